//! Game events, and their travel as vibrations to the wardens and allays that listen for them.

use brain_host::{
    Aabb, BlockPos, BodyFlag, Direction, EntityFlag, EntityId, EntityKey, EquipmentSlot, Event, ItemId, Ray, Vec3,
    Vibration,
};
use brain_mobs::MindQueries;
use brain_nav::BlockFacts;

use super::parts::{Ear, Signal};
use super::{BodyHost, World};
use crate::rulebook::Noise;

/// Between the event's block and the listener's.
const RANGE: f64 = brain_mobs::warden::HEARING_RANGE as f64;

impl World<'_> {
    /// Emits a game event where its source is.
    #[inline]
    pub(crate) fn emit_from(&mut self, source: EntityId, noise: Noise) {
        self.emit(noise, self.entities.facts(source).position, Some(source));
    }

    /// Emits a game event at a point. That of a block is its center.
    #[inline]
    pub(crate) fn emit(&mut self, noise: Noise, point: Vec3, source: Option<EntityId>) {
        if self.listened_for.contains(noise) && !source.is_some_and(|source| self.muffles(source, noise)) {
            self.offer_to_all(noise, point, source);
        }
    }

    /// Emits the game event of a body that meets the block under it.
    #[inline]
    pub(super) fn emit_on_floor(&mut self, id: EntityId, noise: Noise) {
        if self.listened_for.contains(noise) && !self.book.response(self.terrain.info(self.footing(id))).dampens {
            self.emit_from(id, noise);
        }
    }

    /// Counts a move towards a body's next step or stroke.
    #[inline]
    pub(super) fn stride(&mut self, id: EntityId, moved: Vec3) {
        const STEPS_PER_BLOCK: f64 = 0.6_f32 as f64;
        let (facts, actor) = self.entities.parts(id);
        if !self.listened_for.contains(Noise::Step) || !facts.has(EntityFlag::Mob) || facts.has(EntityFlag::Riding) {
            return;
        }
        let (is_on_ground, is_in_water) = (facts.has(EntityFlag::OnGround), facts.has(EntityFlag::InWater));
        actor.motion.stride += moved.horizontal().length() * STEPS_PER_BLOCK;
        if actor.motion.stride > 1.0 && (is_on_ground || is_in_water) {
            actor.motion.stride = actor.motion.stride.fract();
            if is_on_ground { self.emit_on_floor(id, Noise::Step) } else { self.emit_from(id, Noise::Swim) }
        }
    }

    /// Emits the game event of an equipment slot that held `before`, if it has changed. A player's hands make none.
    pub(super) fn emit_equipping(&mut self, id: EntityId, slot: EquipmentSlot, before: Option<ItemId>) {
        let (facts, actor) = (self.entities.facts(id), &self.entities[id]);
        let now = actor.belongings.equipped(slot).map(|stack| stack.item);
        let is_quiet =
            if facts.is(EntityKey::Player) { EquipmentSlot::HANDS.contains(&slot) } else { actor.ticks_lived == 0 };
        if now != before && !is_quiet {
            self.emit_from(id, if now.is_some() { Noise::Equip } else { Noise::Unequip });
        }
    }

    /// Gives a new body its ear, if its type has one.
    pub(super) fn start_listening(&mut self, id: EntityId) {
        let noises = self.entities[id].species.listens_for;
        if !noises.is_empty() {
            self.listeners.retain(|&listener| self.entities.get(listener).is_some());
            self.listeners.push(id);
            self.listened_for = self.listened_for.iter().chain(noises.iter()).collect();
        }
    }

    /// One tick of the vibration that is on its way to a body. It takes a tick for each whole block.
    pub(super) fn advance_vibration(&mut self, id: EntityId) {
        let ear = &mut self.entities[id].ear;
        if let Ear::Choosing { signal, since } = *ear
            && since < self.info.time
        {
            *ear = Ear::Awaiting { vibration: signal.vibration, ticks_left: signal.distance as u32 };
        }
        match *ear {
            Ear::Awaiting { vibration, ticks_left: 0 | 1 } => {
                *ear = Ear::Free;
                self.post(id, Event::Vibration(vibration));
            }
            Ear::Awaiting { ref mut ticks_left, .. } => *ticks_left -= 1,
            _ => {}
        }
    }

    fn offer_to_all(&mut self, noise: Noise, point: Vec3, source: Option<EntityId>) {
        let mut vibration = Vibration::new(point.block(), source);
        vibration.projectile_owner = source.and_then(|source| self.entities[source].flight.owner);
        for index in 0..self.listeners.len() {
            let id = self.listeners[index];
            let Some(actor) = self.entities.actor(id) else { continue };
            let ear = self.entities.facts(id).position.up(actor.species.adult.eye_height.into());
            let signal = Signal { vibration, distance: (point - ear).length() as f32, frequency: noise.frequency() };
            if actor.species.listens_for.contains(noise)
                && vibration.block.distance_squared(ear.block()) <= RANGE * RANGE
                && !actor.has(BodyFlag::NoAi)
                && actor.ear.would_take(signal, self.info.time)
                && self.mind_hears(id, &vibration)
                && !self.is_occluded(vibration.block, ear.block())
            {
                self.entities[id].ear = Ear::Choosing { signal, since: self.info.time };
            }
        }
    }

    fn mind_hears(&mut self, id: EntityId, vibration: &Vibration) -> bool {
        let summary = self.entities[id].summary.clone();
        summary.is_some_and(|summary| summary.hears(&BodyHost { world: self, id }, id, vibration))
    }

    fn muffles(&self, source: EntityId, noise: Noise) -> bool {
        let facts = self.entities.facts(source);
        let stack = self.entities[source].dropped.stack.as_ref();
        facts.has(EntityFlag::Spectator)
            || facts.is(EntityKey::Warden)
            || facts.has(EntityFlag::Sneaking) && self.book.quiet_when_sneaking.contains(noise)
            || stack.is_some_and(|stack| self.book.dampening_items.contains(&stack.item))
    }

    /// The block that a body stands on, even a carpet.
    fn footing(&self, id: EntityId) -> BlockPos {
        self.entities[id].motion.support.unwrap_or_else(|| self.floor(id))
    }

    /// A line along an edge of the wool is let through, so it is tried from six starts that are a hair apart.
    fn is_occluded(&self, from: BlockPos, to: BlockPos) -> bool {
        const HAIR: f64 = 1e-5_f32 as f64;
        Direction::ALL.into_iter().all(|side| {
            let start = from.center() + side.step(BlockPos::default(), 1).corner() * HAIR;
            brain_nav::clip(&Soundproofing(self), Ray::new(start, to.center())).is_some()
        })
    }
}

impl Ear {
    fn would_take(self, new: Signal, now: i64) -> bool {
        match self {
            Self::Free => true,
            Self::Choosing { signal, since } => {
                since == now && (new.distance, signal.frequency) < (signal.distance, new.frequency)
            }
            Self::Awaiting { .. } => false,
        }
    }
}

/// The terrain as vibrations meet it: air, with holes where the wool is. A ray ends at any hole that it enters.
struct Soundproofing<'w, 'a>(&'w World<'a>);

impl brain_nav::Terrain for Soundproofing<'_, '_> {
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        (!self.0.book.response(self.0.terrain.info(pos)).occludes).then_some(BlockFacts::AIR)
    }

    fn collision_boxes(&self, _: BlockPos) -> &[Aabb] {
        &[]
    }
}
