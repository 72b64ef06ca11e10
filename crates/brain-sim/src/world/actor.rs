//! Everything about an entity beyond the facts that minds copy.

use brain_core::SeededRandom;
use brain_host::{
    BlockPos, BodyFlag, BodyFlags, Career, Entity, EntityFlag, EntityId, EquipmentSlot, Home, Profession, Summary,
    Uuid, Vec3,
};
use brain_nav::{Controls, Mover, Navigator, Steering};
use smallvec::SmallVec;

use super::belongings::Belongings;
use super::parts::{Display, Ear, Ghast, Patina};
use crate::catalog::{EffectId, ItemStack};
use crate::rulebook::{Attributes, Species, Stat};
use crate::scene::{ActiveEffect, Trade};

/// The state of one entity.
// In the order written: what every tick reads comes first, and so fills few cache lines.
#[derive(Debug)]
#[repr(C, align(64))]
pub(crate) struct Actor<'a> {
    pub(crate) species: &'a Species,
    pub(crate) ticks_lived: i32,
    pub(crate) idle_ticks: i32,
    pub(crate) flags: BodyFlags,
    /// Its angles, inputs and velocity.
    pub(crate) steering: Steering,
    pub(crate) previous_head_yaw: f32,
    pub(crate) previous_pitch: f32,
    pub(crate) display: Display,
    pub(crate) is_age_locked: bool,
    /// For how long a camel has been grazing, if it is.
    pub(super) grazed_ticks: Option<u8>,
    pub(crate) is_from_bucket: bool,
    /// Below 0 for a baby, above 0 while it may not breed.
    pub(crate) age: i32,
    pub(crate) love_ticks: u32,
    pub(crate) item_use: Option<ItemUse>,
    /// The head of the bed that it sleeps in.
    pub(crate) bed: Option<BlockPos>,
    pub(crate) home: Option<Home>,
    pub(crate) effects: Vec<ActiveEffect>,
    pub(crate) ride: Ride,
    pub(crate) vitals: Vitals,
    pub(crate) motion: Motion,
    pub(crate) random: SeededRandom,
    pub(crate) attributes: Attributes,
    pub(crate) pilot: Option<Pilot>,
    pub(crate) villager: Option<Villager>,
    pub(crate) belongings: Belongings,
    pub(crate) uuid: Uuid,
    pub(super) ghast: Ghast,
    /// A tadpole's `ticks_lived` when it last took a golden dandelion.
    pub(super) dandelion_at: Option<i32>,
    /// The AI steps until an armadillo sheds a scute, once it has had one.
    pub(super) scute_time: Option<i32>,
    pub(super) patina: Patina,
    /// The chest that it last opened, unless it has closed that.
    pub(super) opened_chest: Option<BlockPos>,
    pub(crate) cube_size: Option<u8>,
    /// Who tamed it.
    pub(crate) owner: Option<Uuid>,
    /// What its mind last published.
    pub(crate) summary: Option<Summary>,
    pub(crate) dropped: Dropped,
    pub(super) ear: Ear,
    pub(crate) flight: Flight,
    pub(crate) conversion: Conversion,
    /// Whom the spear in use has lately touched, and in which tick of its use.
    pub(crate) stabbed: Vec<(EntityId, u32)>,
    pub(crate) name: Option<String>,
    pub(crate) tags: Vec<String>,
}

/// What a body's moves leave behind.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Motion {
    /// The block that it stands on.
    pub(crate) support: Option<BlockPos>,
    pub(crate) hit_wall: bool,
    /// How far its last tick took it.
    pub(crate) last_move: Vec3,
    pub(crate) fall_distance: f64,
    /// Scales its next move: it is in a cobweb or the like.
    pub(crate) snare: Option<Vec3>,
    /// From the feet, or 0.
    pub(crate) water_depth: f64,
    pub(crate) lava_depth: f64,
    /// How far it has come since its last step. It takes the next at 1.
    pub(crate) stride: f64,
    pub(crate) jump_delay: u8,
    pub(crate) is_weightless: bool,
    /// In a long jump, nothing but gravity changes its velocity.
    pub(crate) is_frictionless: bool,
}

/// An item that is being used, as a crossbow is while it is charged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ItemUse {
    pub(crate) hand: EquipmentSlot,
    pub(crate) ticks: u32,
}

/// Health, and the timers that threaten it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vitals {
    pub(crate) health: f32,
    pub(crate) absorption: f32,
    pub(crate) air: i32,
    pub(crate) fire_ticks: i32,
    pub(crate) cooldown: u8,
    /// The greatest hit of this cooldown.
    pub(crate) last_amount: f32,
    /// Who caused the last damage, and when.
    pub(crate) last_cause: Option<(EntityId, i64)>,
    pub(crate) death_ticks: u8,
}

/// What steers a mob along its paths.
#[derive(Debug)]
#[repr(C)]
pub(crate) struct Pilot {
    pub(crate) controls: Controls,
    pub(crate) navigator: Navigator,
}

/// A villager's trade.
#[derive(Clone, Debug)]
pub(crate) struct Villager {
    pub(crate) career: Career,
    /// The id of its looks, such as `minecraft:plains`.
    pub(crate) variant: String,
    pub(crate) offers: Vec<Trade>,
    pub(crate) customer: Option<EntityId>,
}

/// The state of a projectile. Its velocity is that of its steering.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flight {
    /// Who shot it.
    pub(crate) owner: Option<EntityId>,
    /// Until then it cannot hit its owner, or anyone of the same ride.
    pub(super) has_left_owner: bool,
    /// For how long an arrow has been in a block.
    pub(super) stuck_ticks: Option<u32>,
}

/// How far a piglin, brute or hoglin is from turning into a zombie.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Conversion {
    pub(super) is_immune: bool,
    pub(super) ticks: i32,
}

/// What a body rides and carries. All of them are in the world.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ride {
    pub(crate) vehicle: Option<EntityId>,
    /// In the order of the seats.
    pub(crate) passengers: SmallVec<[EntityId; 2]>,
    /// Its `ticks_lived` when it last got off.
    pub(super) dismounted_at: Option<i32>,
}

/// The state of an item entity.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dropped {
    pub(crate) stack: Option<ItemStack>,
    pub(crate) age: i32,
    pub(crate) pickup_delay: i32,
}

const ITEM_HEALTH: f32 = 5.0;

impl<'a> Actor<'a> {
    /// A healthy adult at rest.
    pub(super) fn new(species: &'a Species, seed: u64) -> Self {
        let mut random = SeededRandom::new(seed);
        let is_living = species.flags.contains(EntityFlag::Living);
        let health = if is_living { species.attributes[Stat::MaxHealth] as f32 } else { ITEM_HEALTH };
        let pilot = |(profile, controls)| Pilot { navigator: Navigator::new(profile), controls };
        let mut flags = BodyFlags::EMPTY;
        flags.set(BodyFlag::PicksUpLoot, species.picks_up_loot);
        for horn in [BodyFlag::LeftHorn, BodyFlag::RightHorn] {
            flags.set(horn, species.seam.is(brain_host::EntityKey::Goat));
        }
        Self {
            species,
            uuid: Uuid::from_bits(u128::from(random.next_seed()) << 64 | u128::from(random.next_seed())),
            ticks_lived: 0,
            random,
            flags,
            steering: Steering::default(),
            previous_head_yaw: 0.0,
            previous_pitch: 0.0,
            display: Display::PLAIN,
            item_use: None,
            motion: Motion::default(),
            vitals: Vitals { health, air: species.air, ..Vitals::default() },
            attributes: species.attributes.clone(),
            effects: Vec::new(),
            belongings: Belongings::new(species),
            age: 0,
            is_age_locked: false,
            love_ticks: 0,
            idle_ticks: 0,
            grazed_ticks: None,
            ghast: Ghast::default(),
            dandelion_at: None,
            scute_time: None,
            patina: Patina::NONE,
            opened_chest: None,
            cube_size: None,
            bed: None,
            home: None,
            owner: None,
            is_from_bucket: false,
            summary: None,
            pilot: species.pilot.clone().map(pilot),
            villager: species.seam.is(brain_host::EntityKey::Villager).then(Villager::default),
            dropped: Dropped::default(),
            ear: Ear::Free,
            flight: Flight::default(),
            ride: Ride::default(),
            conversion: Conversion::default(),
            stabbed: Vec::new(),
            name: None,
            tags: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn has(&self, flag: BodyFlag) -> bool {
        self.flags.contains(flag)
    }

    /// Reads a little of each cache line that a tick will, so that in a crowd they arrive together and not in turn.
    #[inline]
    pub(crate) fn fetch_ahead(&self) {
        let (motion, attributes) = (&self.motion, &self.attributes);
        let body = (self.ticks_lived, self.age, self.effects.len(), self.ride.vehicle.is_some(), self.vitals.air);
        let moves = (motion.hit_wall, motion.fall_distance, attributes[Stat::Gravity], attributes[Stat::StepHeight]);
        let pilot = self.pilot.as_ref().map(|pilot| {
            let Pilot { controls, navigator } = pilot;
            (
                controls.movement.destination().is_some(),
                controls.look.head_limit,
                navigator.state().is_stuck,
                navigator.is_following(),
                navigator.profile.floats,
            )
        });
        std::hint::black_box((body, moves, pilot, self.villager.as_ref().map(|villager| villager.career.level)));
    }

    /// The level of a status effect, from 1.
    #[inline]
    pub(crate) fn level_of(&self, effect: EffectId) -> Option<u32> {
        self.effects.iter().find(|active| active.effect == effect).map(|active| u32::from(active.amplifier) + 1)
    }

    /// Turns head and body at once.
    pub(crate) fn face(&mut self, yaw: f32, pitch: f32) {
        let steering = &mut self.steering;
        (steering.yaw, steering.head_yaw, steering.body_yaw, steering.pitch) = (yaw, yaw, yaw, pitch);
    }

    /// Turns so that a ray from `origin` along its view meets `target`.
    pub(crate) fn face_towards(&mut self, origin: Vec3, target: Vec3) {
        let way = target - origin;
        let yaw = way.z.atan2(way.x).to_degrees() as f32 - 90.0;
        let pitch = -way.y.atan2(way.horizontal().length()).to_degrees() as f32;
        self.face(brain_host::math::wrap_degrees(yaw), pitch);
    }

    /// The body as paths and controls see it.
    #[inline]
    pub(crate) fn mover(&self, facts: &Entity) -> Mover {
        let mut mover = Mover::new(facts.position, facts.size.width, facts.size.height);
        mover.eye_height = facts.size.eye_height;
        mover.step_height = self.attributes[Stat::StepHeight] as f32;
        mover.movement_speed = self.attributes[Stat::MovementSpeed];
        mover.flying_speed = self.attributes[Stat::FlyingSpeed];
        mover.on_ground = facts.has(EntityFlag::OnGround);
        mover.in_water = facts.has(EntityFlag::InWater);
        mover.in_lava = self.has(BodyFlag::InLava);
        mover.riding = facts.has(EntityFlag::Riding);
        mover.on_fire = self.vitals.fire_ticks > 0;
        mover
    }
}

impl Default for Villager {
    fn default() -> Self {
        let variant = "minecraft:plains".to_owned();
        Self { career: Career::new(Profession::None), variant, offers: Vec::new(), customer: None }
    }
}
