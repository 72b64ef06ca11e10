//! What every entity has.

use std::mem::offset_of;
use std::sync::Arc;

use brain_core::{Compound, Depth, Prefetch, Random};
use brain_data::{EntityRecord, EntityTrait, ItemStack, Stature};
use brain_host::{
    Attribute, BlockPos, BodyFlag, BodyFlags, Entity, EntityFlag, EntityId, EquipmentSlot, StatusEffect, Summary, Uuid,
    Vec3, math,
};
use brain_nav::{Mover, Navigator, Steering};
use smallvec::SmallVec;

use super::living::{Living, Pilot, Posture};
use crate::chance::{RandomStream, StreamName};
use crate::freezing::Frost;
use crate::level::LevelState;
use crate::physics::Sweep;
use crate::physics::vicinity::Vicinity;
use crate::pistons::Shoved;
use crate::species::OwnState;
use crate::store::Group;

/// The state of one entity, without its mind.
// In the order written: what a neighbor's scan reads comes first, and then what every tick does.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct EntityBody {
    /// Its position, size, type and flags, as minds read them.
    pub facts: Entity,
    pub(crate) presence: Presence,
    /// Ticks since it was made or loaded.
    pub ticks_lived: i32,
    /// The facts of its type.
    pub record: Arc<EntityRecord>,
    /// What only the living have.
    pub living: Option<Box<Living>>,
    /// The flags that only its own mind reads.
    pub flags: BodyFlags,
    /// Its angles, inputs and velocity.
    pub steering: Steering,
    /// What its moves leave behind.
    pub motion: Motion,
    pub(crate) vicinity: Vicinity,
    /// What it rides and carries.
    pub ride: Ride,
    /// Its own random stream.
    pub random: RandomStream,
    /// How many entities its level had made before it, whether they were added or not.
    pub made: u64,
    /// The game's small number for it, which staggers some timers.
    pub number: i32,
    /// For how much longer it burns.
    pub fire_ticks: i32,
    pub(crate) frost: Frost,
    /// The ticks of breath that it has left.
    pub air: i32,
    /// What only its type has.
    pub own: OwnState,
    pub(crate) uuid: Uuid,
    /// A player's name, or a custom name as plain text.
    pub name: Option<String>,
    /// It makes no sounds.
    pub is_silent: bool,
    /// The saved keys that no rule reads, such as `data`, which it carries along.
    pub other_keys: Option<Box<Compound>>,
    /// The labels that commands select it by.
    pub tags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// It is being set up, and nobody can find it yet.
    Made,
    InLevel,
    Removed,
}

/// What a body's moves leave behind.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Motion {
    /// The block that it stands on.
    pub support: Option<BlockPos>,
    /// Its last move was cut short sideways.
    pub hit_wall: bool,
    /// Where its tick began, or where it was put down since.
    pub origin: Vec3,
    /// How far its last tick took it.
    pub last_move: Vec3,
    /// How far it has fallen since it last stood, swam or climbed.
    pub fall_distance: f64,
    /// Scales its next move: it is in a cobweb or the like.
    pub snare: Option<Vec3>,
    /// The y below which the boat that it rides keeps fluids off it.
    pub shelter: Option<f64>,
    /// How deep it is in water, from the feet.
    pub water_depth: f64,
    /// How deep it is in lava, from the feet.
    pub lava_depth: f64,
    /// How far it has gone, in steps.
    pub stride: f32,
    /// The stride beyond which it takes its next step.
    pub next_step: f32,
    /// It is on the ground, though no block was found under it.
    pub is_unsupported: bool,
    /// Where its moves began, since blocks last acted on it.
    pub sweep: Option<Sweep>,
    /// The ticks until it can jump again.
    pub jump_delay: u8,
    /// Gravity does not act on it.
    pub is_weightless: bool,
    /// In a long jump, nothing but gravity changes its velocity.
    pub is_frictionless: bool,
    pub(crate) shoved: Shoved,
}

/// What a body rides and carries. All of them are in the level.
#[derive(Clone, Debug, Default)]
pub struct Ride {
    pub(crate) vehicle: Option<EntityId>,
    pub(crate) passengers: SmallVec<[EntityId; 2]>,
    /// Its `ticks_lived` when it last got off.
    pub(crate) dismounted_at: Option<i32>,
}

impl Ride {
    /// What it rides.
    pub fn vehicle(&self) -> Option<EntityId> {
        self.vehicle
    }

    /// Who rides it, in the order of the seats.
    pub fn passengers(&self) -> &[EntityId] {
        &self.passengers
    }
}

impl EntityBody {
    /// The next entity of a level: a healthy adult at rest.
    pub(crate) fn new(record: Arc<EntityRecord>, position: Vec3, level: &mut LevelState) -> Self {
        let made = level.entities_made;
        level.entities_made += 1;
        let mut random = RandomStream::seeded(level.seeds.body(made), StreamName::Body(made), level.draw_log.as_ref());
        let (uuid, mut steering) = (random_uuid(&mut random), Steering::default());
        let own = OwnState::drawn(&record, &mut random);
        if record.is(EntityTrait::Living) {
            // The game takes these radians for degrees.
            steering.yaw = random.float() * std::f32::consts::TAU;
            steering.head_yaw = steering.yaw;
        }
        let mut facts = Entity::new(record.facts, position, record.adult.size);
        facts.flags.set(EntityFlag::Living, record.is(EntityTrait::Living));
        facts.flags.set(EntityFlag::Mob, record.is(EntityTrait::Mob));
        facts.flags.set(EntityFlag::Hostile, record.is(EntityTrait::Monster));
        let mut flags = BodyFlags::EMPTY;
        flags.set(BodyFlag::PicksUpLoot, record.is(EntityTrait::PicksUpLoot));
        Self {
            facts,
            presence: Presence::Made,
            ticks_lived: 0,
            living: record.is(EntityTrait::Living).then(|| Box::new(Living::new(&record))),
            flags,
            steering,
            motion: Motion { next_step: 1.0, ..Motion::default() },
            vicinity: Vicinity::default(),
            ride: Ride::default(),
            uuid,
            random,
            made,
            number: level.seeds.entity_number(made),
            fire_ticks: 0,
            frost: Frost::default(),
            air: record.air,
            own,
            name: None,
            is_silent: false,
            other_keys: None,
            tags: Vec::new(),
            record,
        }
    }

    /// A healthy adult at rest, for a server that is no [`Store`](crate::Store) and calls the [`physics`](crate::physics)
    /// itself. No hook of its species has run.
    pub fn outside_store(record: Arc<EntityRecord>, position: Vec3, seed: u64) -> Self {
        Self::new(record, position, &mut LevelState::new(seed))
    }

    /// Names the memory at one depth that its next tick will probably read. It changes nothing.
    #[inline]
    pub fn prefetch(&self, depth: Depth, cache: &mut impl Prefetch) {
        /// Enough for the state that most species read in each tick.
        const OWN_STATE: usize = 48;
        if depth == Depth::Own {
            return cache.start_of(self, offset_of!(Self, own) + OWN_STATE);
        }
        let Some(living) = self.living.as_deref() else { return };
        if depth == Depth::Lists {
            cache.start_of(living, offset_of!(Living, pilot));
            cache.start_of(&living.pilot, offset_of!(Pilot, navigator) + Navigator::HOT_BYTES);
            cache.line(std::ptr::from_ref(&living.belongings).cast());
        } else {
            living.pilot.as_ref().inspect(|pilot| pilot.navigator.prefetch_path(cache));
            if self.has(BodyFlag::PicksUpLoot) {
                living.belongings.prefetch_hands(cache);
            }
        }
    }

    /// Its lasting identity.
    pub fn uuid(&self) -> Uuid {
        self.uuid
    }

    /// Whether it has been added to the level, and not removed.
    #[inline]
    pub fn is_in_level(&self) -> bool {
        self.presence == Presence::InLevel
    }

    /// Whether it is gone. Its store may drop it when the tick is over.
    #[inline]
    pub fn is_removed(&self) -> bool {
        self.presence == Presence::Removed
    }

    /// The group in which box queries find it.
    #[inline]
    pub fn group(&self) -> Group {
        match self.own {
            _ if self.facts.has(EntityFlag::Living) => Group::Living,
            OwnState::ItemEntity(_) => Group::Items,
            _ => Group::Others,
        }
    }

    /// Whether it has one of the flags that only its own mind reads.
    #[inline]
    pub fn has(&self, flag: BodyFlag) -> bool {
        self.flags.contains(flag)
    }

    /// The build of its type at its age.
    #[inline]
    pub fn stature(&self) -> &Stature {
        self.record.baby.as_ref().filter(|_| self.facts.has(EntityFlag::Baby)).unwrap_or(&self.record.adult)
    }

    /// An attribute's value, or 0 if it lacks that.
    #[inline]
    pub fn attribute(&self, attribute: Attribute) -> f64 {
        self.living.as_ref().map_or(0.0, |living| living.attributes[attribute])
    }

    /// What it gains downwards in each tick of a free fall.
    #[inline]
    pub fn gravity(&self) -> f64 {
        const LIFELESS: f64 = 0.04;
        const SLOW_FALL: f64 = 0.01;
        match &self.living {
            _ if self.motion.is_weightless => 0.0,
            None => LIFELESS,
            Some(living) if self.steering.velocity.y <= 0.0 && living.level_of(StatusEffect::SlowFalling).is_some() => {
                living.attributes[Attribute::Gravity].min(SLOW_FALL)
            }
            Some(living) => living.attributes[Attribute::Gravity],
        }
    }

    /// Its health, or 0 unless it is living.
    pub fn health(&self) -> f32 {
        self.living.as_ref().map_or(0.0, |living| living.vitals.health)
    }

    /// Whether it is living and has less than its greatest health.
    pub fn is_wounded(&self) -> bool {
        f64::from(self.health()) < self.attribute(Attribute::MaxHealth)
    }

    /// Its age in ticks: below 0 for a baby, above 0 while it may not breed.
    pub fn age(&self) -> i32 {
        self.living.as_ref().map_or(0, |living| living.age.ticks)
    }

    /// The level of a status effect, from 1.
    #[inline]
    pub fn level_of(&self, effect: StatusEffect) -> Option<u32> {
        self.living.as_ref()?.level_of(effect)
    }

    /// What it holds or wears in a slot.
    #[inline]
    pub fn equipped(&self, slot: EquipmentSlot) -> Option<&ItemStack> {
        self.living.as_ref()?.belongings.equipped(slot)
    }

    /// Every stack that it holds, wears, carries or is.
    pub fn stacks(&self) -> impl Iterator<Item = &ItemStack> {
        let cargo = crate::vehicles::cargo(self).iter().flatten();
        self.living.iter().flat_map(|living| living.belongings.stacks()).chain(self.dropped_stack()).chain(cargo)
    }

    /// The stack that it is, if it is a dropped item.
    #[inline]
    pub fn dropped_stack(&self) -> Option<&ItemStack> {
        if let OwnState::ItemEntity(item) = &self.own { item.stack.as_ref() } else { None }
    }

    /// What its mind has shown, as far as that bears on the body.
    #[inline]
    pub fn posture(&self) -> Posture {
        self.living.as_ref().map_or(Posture::STANDING, |living| living.posture)
    }

    /// What its mind last published.
    #[inline]
    pub fn summary(&self) -> Option<&Summary> {
        self.living.as_ref()?.summary.as_ref()
    }

    /// Its navigator and controls, if it can follow paths.
    #[inline]
    pub fn pilot(&self) -> Option<&Pilot> {
        self.living.as_ref()?.pilot.as_ref()
    }

    /// Its navigator and controls, to change them.
    #[inline]
    pub fn pilot_mut(&mut self) -> Option<&mut Pilot> {
        self.living.as_mut()?.pilot.as_mut()
    }

    /// Turns head and body at once. The angles are in degrees.
    pub fn face(&mut self, yaw: f32, pitch: f32) {
        let steering = &mut self.steering;
        (steering.yaw, steering.head_yaw, steering.body_yaw, steering.pitch) = (yaw, yaw, yaw, pitch);
    }

    /// Brings the head to within `limit` degrees of the body.
    pub(crate) fn rein_in_head(&mut self, limit: f32) {
        let steering = &mut self.steering;
        let apart = math::wrap_degrees(steering.body_yaw - steering.head_yaw);
        steering.head_yaw = steering.head_yaw + apart - apart.clamp(-limit, limit);
    }

    /// Turns so that a ray from `origin` along its view meets `target`.
    pub fn face_towards(&mut self, origin: Vec3, target: Vec3) {
        let way = target - origin;
        let yaw = math::degrees(math::atan2(way.z, way.x)) as f32 - 90.0;
        let pitch = -math::degrees(math::atan2(way.y, way.horizontal().length())) as f32;
        self.face(math::wrap_degrees(yaw), math::wrap_degrees(pitch));
    }

    /// The body as paths and controls see it.
    #[inline]
    pub fn mover(&self) -> Mover {
        let facts = &self.facts;
        let mut mover = Mover::new(facts.position, facts.size.width, facts.size.height);
        mover.eye_height = facts.size.eye_height;
        mover.step_height = self.attribute(Attribute::StepHeight) as f32;
        mover.movement_speed = self.attribute(Attribute::MovementSpeed);
        mover.flying_speed = self.attribute(Attribute::FlyingSpeed);
        mover.on_ground = facts.has(EntityFlag::OnGround);
        mover.in_water = facts.has(EntityFlag::InWater);
        mover.in_lava = self.has(BodyFlag::InLava);
        mover.riding = facts.has(EntityFlag::Riding);
        mover.on_fire = self.fire_ticks > 0;
        mover
    }
}

/// A UUID of version 4.
fn random_uuid(random: &mut RandomStream) -> Uuid {
    let high = random.long() as u64 & !0xF000 | 0x4000;
    let low = random.long() as u64 & u64::MAX >> 2 | 1 << 63;
    Uuid::from_bits(u128::from(high) << 64 | u128::from(low))
}
