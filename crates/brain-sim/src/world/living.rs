//! The steps of a living body's tick, between which its mind is called.

use brain_core::Random;
use brain_host::{BodyFlag, Difficulty, EntityFlag, EntityId, EntityKey, Event, Vec3};
use brain_nav::{NavContext, Navigator};

use super::camels::is_camel;
use super::{Deed, Happening, World};
use crate::rulebook::Growth;
use crate::terrain::Terrain;

/// A slower component of a velocity is dropped.
const STANDSTILL: f64 = 0.003;
const INPUT_DECAY: f32 = 0.98;
/// A corpse is removed on this tick after its death.
const DEATH_TICKS: u8 = 20;

impl World<'_> {
    /// Everything before the AI step. False if the body has left the world.
    pub(crate) fn prepare_body(&mut self, id: EntityId) -> bool {
        if self.despawns(id) {
            self.discard(id);
            return false;
        }
        let actor = &mut self.entities[id];
        actor.ticks_lived += 1;
        (actor.previous_head_yaw, actor.previous_pitch) = (actor.steering.head_yaw, actor.steering.pitch);
        if self.entities.facts(id).is(EntityKey::Warden) {
            self.advance_vibration(id);
        }
        self.feel_fluids(id);
        self.endure_surroundings(id);
        if !self.run_timers(id) {
            return false;
        }
        self.check_bed(id);
        match self.entities.facts(id) {
            facts if facts.is(EntityKey::Tadpole) => self.flop(id),
            facts if facts.is(EntityKey::HappyGhast) => self.prepare_happy_ghast(id),
            _ => {}
        }

        let is_mobile = !self.is_immobile(id);
        let actor = &mut self.entities[id];
        if let Some(item_use) = &mut actor.item_use {
            item_use.ticks += 1;
            actor.item_use.take_if(|item_use| actor.belongings.equipped(item_use.hand).is_none());
            self.hold_out_spear(id);
        }
        let actor = &mut self.entities[id];
        let steering = &mut actor.steering;
        actor.motion.jump_delay = actor.motion.jump_delay.saturating_sub(1);
        steering.velocity =
            Vec3::from(steering.velocity.to_array().map(|speed| if speed.abs() < STANDSTILL { 0.0 } else { speed }));
        if is_mobile {
            (steering.sideways, steering.forward) = (steering.sideways * INPUT_DECAY, steering.forward * INPUT_DECAY);
        } else {
            (steering.sideways, steering.forward, steering.jumping) = (0.0, 0.0, false);
        }
        true
    }

    /// Whether the body takes its AI step in this tick.
    #[inline]
    pub(crate) fn has_ai_step(&self, id: EntityId) -> bool {
        !self.is_immobile(id) && !self.entities[id].has(BodyFlag::NoAi)
    }

    /// The end of the AI step: the move, look and jump controls.
    pub(crate) fn run_controls(&mut self, id: EntityId) {
        let is_reined_in = is_camel(self.entities.facts(id)) && self.driver(id).is_some();
        let (facts, actor) = self.entities.parts(id);
        let mover = actor.mover(facts);
        let is_paused = actor.display.is_frozen || actor.display.is_playing_dead;
        if let Some(pilot) = actor.pilot.as_mut().filter(|_| !is_paused) {
            if actor.flags.contains(BodyFlag::HoldingStill) && !facts.has(EntityFlag::Baby) {
                return pilot.controls.hold_still(&mut actor.steering);
            }
            let gaze = (actor.steering.head_yaw, actor.steering.pitch);
            pilot.controls.tick(&mut actor.steering, &self.terrain, &mover, pilot.navigator.state(), &mut actor.random);
            if is_reined_in {
                (actor.steering.head_yaw, actor.steering.pitch) = gaze;
            }
        }
    }

    /// Jumping, travel, touched blocks and pushing.
    pub(crate) fn move_body(&mut self, id: EntityId) {
        if !self.entities[id].has(BodyFlag::NoAi) {
            self.jump(id);
            self.keep_camel_in_place(id);
            self.travel(id);
        }
        self.touch_blocks(id);
        self.push_neighbors(id);
    }

    /// Age, love, and the turn of a body that stood at `start` when its tick began.
    pub(crate) fn finish_body(&mut self, id: EntityId, start: Vec3) {
        if self.entities.facts(id).is(EntityKey::Allay) {
            self.advance_vibration(id);
        }
        let (facts, actor) = self.entities.parts(id);
        actor.motion.last_move = facts.position - start;
        if let Some(pilot) = actor.pilot.as_mut().filter(|_| !(actor.display.is_frozen || actor.display.is_rolled_up)) {
            pilot.controls.turn_body(&mut actor.steering, facts.position - start);
        }
        if facts.has(EntityFlag::Sleeping) {
            actor.steering.pitch = 0.0;
        }
        let age = actor.age;
        if actor.love_ticks > 0 {
            let left = if age == 0 { actor.love_ticks - 1 } else { 0 };
            self.set_love(id, left);
        }
        if age != 0 && self.entities.is_alive(id) && !(age < 0 && self.entities[id].is_age_locked) {
            self.set_age(id, age - age.signum());
        }
        match self.entities.facts(id) {
            facts if facts.is(EntityKey::Allay) => self.finish_allay(id),
            facts if facts.is(EntityKey::Armadillo) && self.has_ai_step(id) => self.grow_scute(id),
            facts if facts.is(EntityKey::CopperGolem) => self.oxidize(id),
            facts if is_camel(facts) => self.finish_camel(id),
            facts if facts.is(EntityKey::HappyGhast) => self.finish_happy_ghast(id),
            facts if facts.is(EntityKey::Tadpole) => _ = self.age_tadpole(id, 1),
            _ => {}
        }
    }

    /// Sets the age of a body that has one. Its size follows, and its mind is told.
    pub(crate) fn set_age(&mut self, id: EntityId, age: i32) {
        let (facts, actor) = self.entities.parts(id);
        let age = match actor.species.growth {
            Growth::Ages => age,
            Growth::BornGrown => age.max(0),
            Growth::Fixed | Growth::None => return,
        };
        actor.age = age;
        if facts.has(EntityFlag::Baby) != (age < 0) {
            self.entities.set_flag(id, EntityFlag::Baby, age < 0);
            self.fit_goat_to_age(id);
            self.refresh_body(id);
            self.post(id, Event::AgeChanged);
            if age >= 0 {
                self.note(id, Deed::GrewUp);
            }
        }
    }

    pub(crate) fn set_love(&mut self, id: EntityId, ticks: u32) {
        self.entities[id].love_ticks = ticks;
        self.entities.set_flag(id, EntityFlag::InLove, ticks > 0);
    }

    /// Lends `with` a mob's navigator, and what it needs to search from the body `from`.
    #[inline]
    pub(crate) fn navigate<R>(
        &mut self,
        id: EntityId,
        from: EntityId,
        with: impl FnOnce(&mut Navigator, &mut NavContext<'_, Terrain>) -> R,
    ) -> Option<R> {
        let mover = self.entities.actor(from)?.mover(self.entities.facts(from));
        let actor = &mut self.entities[id];
        let (terrain, pathfinder, time) = (&self.terrain, &mut self.pathfinder, self.info.time);
        let mut cx = NavContext { terrain, pathfinder, mover: &mover, random: &mut actor.random, time };
        Some(with(&mut actor.pilot.as_mut()?.navigator, &mut cx))
    }

    /// One tick along a mob's path.
    #[inline]
    pub(crate) fn advance_on_path(&mut self, id: EntityId) {
        let (facts, actor) = self.entities.parts(id);
        let mover = actor.mover(facts);
        let Some(pilot) = actor.pilot.as_mut().filter(|_| !actor.display.is_frozen) else { return };
        let (terrain, pathfinder, time) = (&self.terrain, &mut self.pathfinder, self.info.time);
        let mut cx = NavContext { terrain, pathfinder, mover: &mover, random: &mut actor.random, time };
        pilot.navigator.advance(&mut cx, &actor.steering, &mut pilot.controls.movement);
    }

    /// Takes an entity out of the world without a death.
    pub(crate) fn discard(&mut self, id: EntityId) {
        let facts = self.entities.facts(id);
        if facts.has(EntityFlag::Living) && facts.is_alive() {
            self.log.push(Happening::Gone(self.entities[id].species.kind));
        }
        self.entities.remove(id);
    }

    /// The damage cooldown, the death timer and status effects. False once the corpse is removed.
    pub(super) fn run_timers(&mut self, id: EntityId) -> bool {
        let (facts, actor) = self.entities.parts(id);
        actor.vitals.cooldown = actor.vitals.cooldown.saturating_sub(1);
        actor.vitals.death_ticks += u8::from(!facts.is_alive());
        if actor.vitals.death_ticks >= DEATH_TICKS {
            self.expire(id);
            return false;
        }
        self.tick_effects(id);
        true
    }

    /// The despawn test, which also keeps the count of idle ticks.
    fn despawns(&mut self, id: EntityId) -> bool {
        const NEAR: f64 = 32.0;
        const FAR: f64 = 128.0;
        const PATIENCE: i32 = 600;
        const ODDS: i32 = 800;
        let position = self.entities.facts(id).position;
        let players = self.entities.players().iter().map(|&player| self.entities.facts(player));
        let present = players.filter(|player| !player.has(EntityFlag::Spectator));
        let distance = present.map(|player| (player.position - position).length()).min_by(f64::total_cmp);
        let actor = &mut self.entities[id];
        if actor.species.vanishes_on_peaceful && self.info.difficulty == Difficulty::Peaceful {
            return true;
        }
        // As measured on 26.1.2, where persistent tadpoles keep swimming. 26.3 lets their count run.
        if actor.has(BodyFlag::Persistent) || distance.is_some_and(|distance| distance < NEAR) {
            actor.idle_ticks = 0;
        }
        let is_bored = actor.idle_ticks > PATIENCE;
        actor.idle_ticks += i32::from(!actor.has(BodyFlag::NoAi));
        let may_vanish = actor.species.vanishes_when_far
            && !actor.flags.intersects([BodyFlag::Persistent, BodyFlag::Tame])
            && !actor.is_from_bucket
            && actor.ride.vehicle.is_none();
        may_vanish && distance.is_some_and(|distance| distance > FAR || (is_bored && actor.random.one_in(ODDS)))
    }
}
