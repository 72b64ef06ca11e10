//! What a mind does to the world.

use brain_core::vanilla::{BlockPos, DamageKey, EntityId, Vec3};

use crate::cue::{Advancement, Dye, EntityEvent, GameEvent, LevelEvent, LootTable, Particle};
use crate::event::Birth;
use crate::facts::{BlockKey, EquipmentSlot, Home, ItemId, ItemKey, Slot, Status, StatusEffect};
use crate::shown::Shown;
use crate::sound::{Sound, SoundCategory};

/// Something for the host to do, as the body. It may be queued or refused, and no mind reads its result back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Asks the look control to face a point.
    LookAt(Vec3),
    /// Asks the look control to face a point, turning at other rates than its own.
    LookAtQuickly {
        /// What to face.
        point: Vec3,
        /// In degrees a tick.
        yaw_rate: f32,
        /// In degrees a tick.
        pitch_rate: f32,
    },
    /// Asks the jump control to jump.
    Jump,
    /// Asks the move control for one tick of these inputs, without turning.
    Strafe {
        /// Below 0 it backs away.
        forward: f32,
        /// Positive to the left.
        sideways: f32,
    },
    /// Gives the move control a destination, with no path.
    Steer {
        /// Where to.
        to: Vec3,
        /// A multiple of the movement speed.
        speed: f64,
    },
    /// Takes the move control's destination away.
    StopSteering,
    /// Gives a slime's move control its heading.
    Head {
        /// In degrees.
        yaw: f32,
        /// It waits only a third as long between hops.
        is_eager: bool,
    },
    /// Asks a slime's move control for one tick of hopping along its heading.
    Hop {
        /// A multiple of the movement speed.
        speed: f64,
    },
    /// Zeroes the speed value and the movement inputs. The velocity stays.
    Halt,
    /// Turns the entity, its body and its head at once, so that its eyes face a point.
    Face(Vec3),
    /// Sets the entity's yaw, in degrees. The head and the body follow in their own time.
    SetYaw(f32),
    /// Sets the entity's pitch, in degrees.
    SetPitch(f32),
    /// Sets the body's velocity, in blocks a tick.
    SetVelocity(Vec3),
    /// Switches the body's friction and air drag.
    SetFriction(Friction),
    /// Sets how far the body counts as having fallen.
    SetFallDistance(f64),
    /// Sets the area that the body is kept in.
    SetHome(Home),

    /// Starts riding an entity, if the host lets it.
    Mount(EntityId),
    /// Stops riding.
    Dismount,
    /// Throws off all passengers.
    EjectPassengers,
    /// Zeroes the love timer.
    ClearLove,
    /// Keeps the body from ever despawning.
    SetPersistent,
    /// Begins using the item in a hand, unless one is in use. A spear in use deals its own damage.
    UseItem(EquipmentSlot),
    /// Releases the item in use, which loads a crossbow that has been charged.
    ReleaseItem,
    /// Stops using an item, without releasing it.
    StopUsingItem,
    /// A sheep has eaten: its wool grows back, a lamb gets a minute older, and the game event `eat` is emitted.
    Graze,
    /// A goat loses a horn, which becomes a dropped item.
    DropHorn(Horn, Toss),
    /// Adds a persistent mob of the body's type at its position, whose mind is [`Spawned`](crate::Event::Spawned)
    /// with this birth.
    Duplicate(Birth),
    /// Sets the chance that the body drops what is in a slot when it dies.
    SetDropChance(EquipmentSlot, f32),

    /// Adds to an entity's velocity, and tells its clients.
    Push(EntityId, Vec3),
    /// Sets an entity's velocity.
    Fling(EntityId, Vec3),
    /// Knocks an entity back as a hit does, less its knockback resistance.
    Knockback {
        /// Who is knocked.
        victim: EntityId,
        /// An ordinary hit has 0.4.
        strength: f64,
        /// The way that it flies. Only the direction of x and z counts.
        heading: Vec3,
    },
    /// Gives an entity a status effect, with the body as its source. Darkness shows no particles.
    AddStatus(EntityId, StatusEffect, Status),
    /// Has an entity burn for at least so many ticks.
    SetAlight(EntityId, u32),
    /// Puts one new item into another mob's slot, from which it is sure to drop.
    Gift {
        /// Who gets it.
        to: EntityId,
        /// Where.
        slot: EquipmentSlot,
        /// Always an item, never a tag.
        item: ItemKey,
    },
    /// Takes a status effect off an entity.
    RemoveStatus(EntityId, StatusEffect),
    /// Takes an entity out of the level at once. It may be the body itself.
    Remove(EntityId, Removal),

    /// Reports state that the mind owns and clients see. Some of it bears on the body: see [`Shown`].
    Show(Shown),
    /// Swings the arm of a hand.
    Swing(EquipmentSlot),
    /// Shows one particle at a point.
    Particle(Vec3, Particle),
    /// Plays a sound that moves with the body, even if that is silent.
    AttachedSound {
        /// Which one.
        sound: Sound,
        /// Which volume slider applies.
        category: SoundCategory,
        /// 1 is normal.
        volume: f32,
        /// 1 is normal.
        pitch: f32,
        /// A player whose client plays it by itself.
        except: Option<EntityId>,
    },
    /// Plays a sound.
    Sound {
        /// Which one.
        sound: Sound,
        /// Where. `None` is at the body, unless that is silent.
        at: Option<Vec3>,
        /// 1 is normal.
        volume: f32,
        /// 1 is normal.
        pitch: f32,
    },
    /// Sends an entity's event to the clients that see it.
    EntityEvent(EntityId, EntityEvent),
    /// Sends a block's event to the clients near it.
    LevelEvent(BlockPos, LevelEvent),
    /// Emits a game event at a point, with the body as its source.
    GameEvent(Vec3, GameEvent),

    /// Opens both halves of a door, with its sound and game event. Nothing happens if it is open.
    OpenDoor(BlockPos),
    /// Closes both halves of a door, with its sound and game event. Nothing happens if it is closed.
    CloseDoor(BlockPos),
    /// Places a block in its default state, with the usual updates. The key is always a block, never a tag.
    PlaceBlock(BlockPos, BlockKey),
    /// Removes a block without drops, with the usual updates.
    RemoveBlock(BlockPos, Breakage),
    /// Shows a stage of cracks, from 0, on a block that the body is breaking. `None` clears them.
    Cracks(BlockPos, Option<u8>),
    /// Rolls a loot table and throws each stack.
    ThrowLoot(LootTable, Toss),
    /// Rolls a loot table, and lets each stack hop from a point with a pickup delay of 10.
    DropLoot(LootTable, Vec3),
    /// Lets one new item hop from a point with a pickup delay of 10. The key is always an item, never a tag.
    DropItem(ItemKey, Vec3),
    /// Launches a projectile that the body owns.
    Shoot(Shot),
    /// Gives both animals the age 6000 and ends their love, with the usual hearts and experience.
    Breed {
        /// The other parent.
        partner: EntityId,
        /// If there is one, a baby appears at the body, whose mind is [`Spawned`](crate::Event::Spawned) with it.
        child: Option<Birth>,
    },
    /// Fires an advancement trigger.
    Advancement {
        /// Which one.
        trigger: Advancement,
        /// For whom.
        player: EntityId,
        /// The block that it is about.
        block: BlockPos,
        /// The item that it is about.
        item: ItemId,
    },
    /// Launches a firework with one burst of a dye's color.
    Firework {
        /// Where it starts.
        from: Vec3,
        /// Its color.
        dye: Dye,
        /// Its flight duration, from 0.
        flight: u8,
    },
}

/// What is seen and heard of a block's removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakage {
    /// Nothing.
    Quiet,
    /// Its particles and its sound.
    Shown,
    /// Those, and the game event `block_destroy`.
    Destroyed,
}

/// How a thrown item leaves the body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Toss {
    /// Where it appears.
    pub from: Vec3,
    /// In blocks a tick.
    pub velocity: Vec3,
}

/// Whether a body slows down by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Friction {
    /// As usual.
    On,
    /// It keeps its velocity, and only gravity acts: for a long jump.
    Off,
}

/// One of a goat's horns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horn {
    /// The left one.
    Left,
    /// The right one.
    Right,
}

/// Why an entity leaves the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Removal {
    /// It has died, and its death is not played out.
    Killed,
    /// It is just gone, with no death and no drops.
    Discarded,
}

/// A projectile's launch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// What flies.
    pub projectile: Projectile,
    /// Where it appears.
    pub from: Vec3,
    /// Its direction before any scatter, of any length.
    pub heading: Vec3,
    /// In blocks a tick.
    pub speed: f32,
    /// The game's measure of scatter, which the host draws. Its sign makes no difference.
    pub inaccuracy: f32,
}

/// What a mob shoots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Projectile {
    /// Whatever the crossbow in this hand is loaded with. The host empties and wears it, plays its sound, and zeroes
    /// the body's no-action time.
    FromCrossbow(EquipmentSlot),
    /// `minecraft:breeze_wind_charge`
    BreezeWindCharge,
}

/// An attack by the body, whose outcome a rule reads back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Strike {
    /// The ordinary attack, with the body's damage, enchantments and knockback.
    Melee,
    /// Damage of a type and amount, followed by enchantments' effects. The key is always a type, never a tag.
    Exact(DamageKey, f32),
    /// No damage: only lets the victim block an attack of this amount.
    BlockOnly(f32),
}

/// The outcome of a [`Strike`]. The default is a miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The victim took it.
    pub landed: bool,
    /// The victim blocked some or all of it.
    pub blocked: bool,
    /// The victim is dying.
    pub killed: bool,
}

/// What several minds can try at once, though only one may succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contest {
    /// A pair having a child.
    Breed,
    /// Villagers settling who has a workstation.
    JobSite,
    /// A pair of villagers gossiping.
    Gossip,
    /// A group summoning an iron golem.
    Golem,
    /// A pack starting a hunt.
    Hunt,
}

/// What a mind is about to do, which a server's plugins may veto.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Take an entity as its attack target.
    Target(EntityId),
    /// Pick up a dropped item.
    PickUp(EntityId),
    /// Barter for what is in a slot.
    Barter(Slot),
}
