//! What sets one type of body apart from another.

use brain_core::closed_set;
use brain_host::{EntityType, GameEvent, ItemId, KeySet, Pose, Size, SoundCategory, Vec3};
use brain_nav::{Controls, Profile};
use serde::Deserialize;

use super::EntityTypeId;
use crate::attributes::{Attributes, Modifier};
use crate::loot::LootTableId;
use crate::tag_sets::Tag;

/// The bodily facts of an entity type. None of them is a rule of its AI.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EntityRecord {
    /// Its number in the catalog.
    pub id: EntityTypeId,
    /// Its id, without the `minecraft:` namespace.
    pub name: &'static str,
    /// What minds are told of it.
    pub facts: EntityType,
    /// Its yes-or-no facts.
    pub traits: KeySet<EntityTrait>,
    /// Its build when it is grown. For slimes and magma cubes, before their size applies.
    pub adult: Stature,
    /// Its build as a baby, if there are any.
    pub baby: Option<Stature>,
    /// What a new one starts with. Only the living have any.
    pub attributes: Attributes,
    /// What being a baby does to an attribute.
    pub baby_modifier: Option<Modifier>,
    /// A baby's base attack damage, where it is not an adult's.
    pub baby_attack_damage: Option<f64>,
    /// How it finds and follows paths, if it can.
    pub navigation: Option<(Profile, Controls)>,
    /// How it travels.
    pub locomotion: Locomotion,
    /// Where it can breathe.
    pub breath: Breath,
    /// The ticks that its breath lasts.
    pub air: i32,
    /// How it comes to be a baby or an adult.
    pub growth: Growth,
    /// The age of a newborn, in ticks below 0.
    pub newborn_age: i32,
    /// What players can feed it.
    pub food: Option<Tag<ItemId>>,
    /// What they can feed it beside that. It is for a type of one's own, whose food is in no tag of the game's.
    pub other_food: Vec<ItemId>,
    /// The size of its inventory.
    pub inventory_slots: usize,
    /// Taken off all fall damage.
    pub fall_allowance: f64,
    /// How many can ride it.
    pub riders: usize,
    /// The game events that reach it as vibrations.
    pub listens_for: KeySet<GameEvent>,
    /// What it turns into outside the Nether.
    pub zombifies_to: Option<EntityTypeId>,
    /// The volume slider of its sounds.
    pub sound_source: SoundCategory,
    /// The loot table of its drops.
    pub loot_table: Option<LootTableId>,
}

impl EntityRecord {
    /// Whether it has a trait.
    #[inline]
    pub fn is(&self, fact: EntityTrait) -> bool {
        self.traits.contains(fact)
    }
}

/// The build of a type at one age.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stature {
    /// Its box and eyes while it stands.
    pub size: Size,
    /// The poses in which its size is another.
    pub poses: Vec<(Pose, Size)>,
    /// Where its riders sit, from its feet at yaw 0. Without any, they sit on top.
    pub seats: Vec<Vec3>,
    /// How far its feet are below the seat when it rides.
    pub hangs: f64,
    /// The experience that a player gets for killing it, unless it is an animal.
    pub experience: i32,
    /// Its sounds on dry ground, when it is calm.
    pub sounds: Sounds,
}

impl Stature {
    /// Its box and eyes in a pose.
    pub fn size_in(&self, pose: Pose) -> Size {
        self.poses.iter().find(|&&(known, _)| known == pose).map_or(self.size, |&(_, size)| size)
    }
}

/// The ids of a mob's sounds. `None` is silence.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Sounds {
    /// What it utters now and then.
    pub ambient: Option<&'static str>,
    /// The ticks of quiet after an ambient or hurt sound.
    pub ambient_interval: i32,
    /// What a hit that it survives makes it utter.
    pub hurt: Option<&'static str>,
    /// What it utters as it dies.
    pub death: Option<&'static str>,
    /// The volume of its voice, where 1 is normal.
    pub volume: f32,
    /// The sound of its steps.
    pub step: Option<StepSound>,
}

/// The sound of a mob's steps.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepSound {
    /// That of the block it walks on.
    Block,
    /// Its own: the id, the volume and the pitch.
    Own(&'static str, f32, f32),
}

closed_set! {
    /// A yes-or-no fact of an entity type.
    EntityTrait {
        /// It has health and attributes.
        Living = "living",
        /// It is living and has AI.
        Mob = "mob",
        /// Its AI is a brain.
        Brain = "brain",
        /// Its mind says whether it has an ambient sound just now.
        MoodyVoice = "moody_voice",
        /// Its voice always has the pitch 1, and costs no draws.
        SteadyVoice = "steady_voice",
        /// Its steps and strokes make no sound.
        MovesSilently = "moves_silently",
        /// It counts as let out of a bucket, wherever it came from.
        AlwaysFromBucket = "always_from_bucket",
        /// Bright light speeds up its count of idle ticks.
        RestlessInLight = "restless_in_light",
        /// It is of the hostile class.
        Monster = "monster",
        /// It is of the class that food puts in love, even if it has no young.
        Animal = "animal",
        /// It takes a lead.
        Leashable = "leashable",
        /// Fire and lava do not hurt it.
        Fireproof = "fireproof",
        /// It picks up items unless its data says otherwise.
        PicksUpLoot = "picks_up_loot",
        /// Food puts a grown one in love.
        Breeds = "breeds",
        /// One that is bred never despawns.
        BornPersistent = "born_persistent",
        /// Ladders and vines do not hold it.
        NeverClimbs = "never_climbs",
        /// It mounts nothing.
        NeverRides = "never_rides",
        /// No block is placed, and no golem is summoned, in it.
        BlocksBuilding = "blocks_building",
        /// It is removed on peaceful.
        VanishesOnPeaceful = "vanishes_on_peaceful",
        /// It despawns far from players.
        VanishesWhenFar = "vanishes_when_far",
        /// A boat or raft.
        Boat = "boat",
        /// A minecart of any kind.
        Minecart = "minecart",
        /// It sits on the floor of a minecart.
        SitsInMinecarts = "sits_in_minecarts",
        /// Others collide with it.
        Solid = "solid",
        /// Currents do not carry it along.
        IgnoresCurrents = "ignores_currents",
        /// It sets off pressure plates and tripwire.
        PressesPlates = "presses_plates",
        /// It jumps off the bottom of any fluid that leaves its eyes free.
        WadesToItsEyes = "wades_to_its_eyes",
        /// On land it dries out, where other swimmers drown.
        DriesOut = "dries_out",
    }
}

/// How a body travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Locomotion {
    /// Water slows it, and it sinks.
    #[default]
    Walks,
    /// In water it is weightless and moves at its own speed.
    Swims,
    /// In water it has a fish's fixed thrust, and sinks slowly.
    Wriggles,
    /// Weightless everywhere, at its own speed.
    Flies,
    /// Weightless everywhere, with a ghast's fixed thrust.
    Soars,
}

/// Where a body can breathe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breath {
    /// Only with its eyes out of water.
    #[default]
    Air,
    /// Only in water.
    Water,
    /// It never runs short.
    Anywhere,
}

/// How a body comes to be a baby or an adult.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Growth {
    /// It has no babies.
    #[default]
    None,
    /// By an age that runs towards 0.
    Ages,
    /// By a flag that never changes.
    Fixed,
    /// Never a baby: its age only counts the rest after breeding.
    BornGrown,
}
