//! The harm that a body takes from where it is.

use brain_core::Random;
use brain_host::{Aabb, BlockPos, EntityFlag, EntityId, EntityKey, EquipmentSlot, Vec3};

use super::World;
use super::collision::{for_each_cell, shrunk};
use super::damage::Blow;
use crate::catalog::{BlockState, Flag};
use crate::rulebook::{Breath, Contact, Harm};
use crate::scene::ActiveEffect;
use crate::terrain::{MIN_Y, Marks, for_each_between, sky_darkening};

/// Below this, nothing lasts.
const VOID: f64 = MIN_Y as f64 - 64.0;
const FIRE_TICKS: i32 = 160;
const LAVA_FIRE_TICKS: i32 = 300;
const FULL_CAULDRON: f64 = 15.0 / 16.0;

impl World<'_> {
    /// Burning, the void, suffocation and breath.
    pub(super) fn endure_surroundings(&mut self, id: EntityId) {
        const BURN_INTERVAL: i32 = 20;
        let harms = &self.book.harms;
        let (&facts, actor) = self.entities.parts(id);
        if actor.vitals.fire_ticks > 0 {
            let burns = actor.vitals.fire_ticks % BURN_INTERVAL == 0 && actor.motion.lava_depth == 0.0;
            actor.vitals.fire_ticks -= 1;
            if burns {
                self.suffer(id, harms.on_fire, 1.0);
            }
        }
        if !facts.has(EntityFlag::Living) {
            if facts.position.y < VOID {
                self.expire(id);
            }
            return;
        }
        if facts.position.y < VOID {
            self.suffer(id, harms.out_of_world, 4.0);
        }
        if facts.is_alive() {
            if !facts.has(EntityFlag::Sleeping) && self.is_in_wall(facts.eyes(), facts.size.width) {
                self.suffer(id, harms.in_wall, 1.0);
            }
            self.breathe(id);
            if self.entities[id].species.burns_by_day {
                self.bear_sunlight(id);
            }
        }
    }

    /// What the blocks that a body is in, and the one that it is on, do to it.
    pub(super) fn touch_blocks(&mut self, id: EntityId) {
        const GRAZE: f64 = 1e-5;
        let (facts, harms) = (*self.entities.facts(id), &self.book.harms);
        if let Some((low, high)) = self.terrain.cells_that_may_hold(shrunk(facts.bounds(), GRAZE), Marks::HAZARD) {
            for_each_between(low, high, |pos| {
                let contact = self.book.contact(self.terrain.info(pos));
                if contact != Contact::Plain {
                    self.touch(id, pos, contact);
                }
            });
        }
        let walks = facts.has(EntityFlag::OnGround) && facts.has(EntityFlag::Living);
        if walks
            && self.terrain.has_any(Marks::HAZARD)
            && self.book.contact(self.terrain.info(self.floor(id))) == Contact::Magma
        {
            self.suffer(id, harms.hot_floor, 1.0);
        }
        if self.entities[id].motion.lava_depth > 0.0 {
            self.touch_lava(id);
        }
    }

    fn touch_lava(&mut self, id: EntityId) {
        self.ignite(id, LAVA_FIRE_TICKS);
        self.suffer(id, self.book.harms.lava, 4.0);
    }

    fn touch(&mut self, id: EntityId, pos: BlockPos, contact: Contact) {
        const WITHERING_TICKS: u32 = 40;
        let (harms, block) = (&self.book.harms, self.terrain.get(pos));
        let is_living = self.entities.facts(id).has(EntityFlag::Living);
        let is_lit = self.terrain.info(pos).is(Flag::Lit);
        let amount = if matches!(contact, Contact::SoulFire | Contact::SoulCampfire) { 2.0 } else { 1.0 };
        match contact {
            Contact::Cobweb => self.snare(id, Vec3::new(0.25, 0.05, 0.25)),
            Contact::PowderSnow => {
                self.snare(id, Vec3::new(0.9, 1.5, 0.9));
                self.entities[id].vitals.fire_ticks = 0;
            }
            Contact::BerryBush if is_living => {
                let is_moving = self.entities[id].steering.velocity.horizontal() != Vec3::ZERO;
                self.snare(id, Vec3::new(0.8, 0.75, 0.8));
                if is_moving && self.book.catalog.blocks.number(block, "age") > Some(0) {
                    self.suffer(id, harms.sweet_berry_bush, amount);
                }
            }
            Contact::Cactus => self.suffer(id, harms.cactus, amount),
            Contact::Campfire | Contact::SoulCampfire if is_living && is_lit => self.suffer(id, harms.campfire, amount),
            Contact::Fire | Contact::SoulFire => {
                self.ignite(id, FIRE_TICKS);
                self.suffer(id, harms.in_fire, amount);
            }
            Contact::LavaCauldron if self.entities.facts(id).position.y < pos.corner().y + FULL_CAULDRON => {
                self.touch_lava(id);
            }
            Contact::WitherRose if is_living => {
                let effect = self.book.effects.wither;
                self.give_effect(id, ActiveEffect { effect, amplifier: 0, ticks: Some(WITHERING_TICKS) });
            }
            _ => {}
        }
    }

    fn snare(&mut self, id: EntityId, scale: Vec3) {
        let motion = &mut self.entities[id].motion;
        (motion.snare, motion.fall_distance) = (Some(scale), 0.0);
    }

    fn ignite(&mut self, id: EntityId, ticks: i32) {
        let actor = &mut self.entities[id];
        if !actor.species.is_fireproof {
            actor.vitals.fire_ticks = actor.vitals.fire_ticks.max(ticks);
        }
    }

    pub(super) fn suffer(&mut self, id: EntityId, harm: Harm, amount: f32) {
        self.hurt(id, Blow::new(harm, amount));
    }

    fn is_in_wall(&self, eyes: Vec3, width: f32) -> bool {
        let head = Aabb::new(eyes, eyes).grown((width * 0.4).into(), 5e-7);
        let mut is_in_wall = false;
        for_each_cell(head, |pos| {
            let state = self.terrain.get(pos);
            if state != BlockState::AIR && self.book.catalog.blocks[state].is(Flag::Suffocating) {
                let mut parts = self.book.catalog.blocks.shape(state).iter();
                is_in_wall |= parts.any(|part| part.moved(pos.corner()).intersects(head));
            }
        });
        is_in_wall
    }

    fn breathe(&mut self, id: EntityId) {
        const GASP: i32 = 4;
        const LAST_BREATH: i32 = -20;
        let (facts, actor) = (self.entities.facts(id), &self.entities[id]);
        let (species, in_water, harms) = (actor.species, facts.has(EntityFlag::InWater), &self.book.harms);
        let (chokes, refill) = match species.breath {
            Breath::Anywhere => return,
            Breath::Air if facts.is(EntityKey::HappyGhast) && facts.has(EntityFlag::Baby) => return,
            Breath::Water => (!in_water, species.air),
            Breath::Air => {
                let is_helped = || actor.level_of(self.book.effects.water_breathing).is_some();
                (in_water && self.is_under_water(facts.eyes()) && !is_helped(), GASP)
            }
        };
        let harm = if facts.is(EntityKey::Axolotl) { harms.dry_out } else { harms.drown };
        let air = &mut self.entities[id].vitals.air;
        *air = if chokes { *air - 1 } else { species.air.min(*air + refill) };
        if *air <= LAST_BREATH {
            *air = 0;
            self.suffer(id, harm, 2.0);
        }
    }

    /// The undead catch fire under an open sky by day, unless they are wet or wear something on the head.
    fn bear_sunlight(&mut self, id: EntityId) {
        const DAYLIGHT: u8 = 13;
        const ODDS: i32 = 25;
        let (facts, actor) = self.entities.parts(id);
        let is_exposed = !facts.has(EntityFlag::InWater) && actor.belongings.equipped(EquipmentSlot::Head).is_none();
        if is_exposed
            && 15 - sky_darkening(self.info.clock) >= DAYLIGHT
            && actor.random.one_in(ODDS)
            && self.terrain.light(facts.eyes().block()).sky == 15
        {
            self.ignite(id, FIRE_TICKS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Catalog;
    use crate::rulebook::Rulebook;
    use crate::terrain::Terrain;

    #[test]
    fn every_block_that_acts_on_touch_is_marked_as_a_hazard() {
        let book = Rulebook::new(Catalog::built_in());
        let only_to_land_on = [Contact::Plain, Contact::Bed, Contact::Cushion, Contact::Farmland, Contact::Slime];
        let blocks = &book.catalog.blocks;
        for state in blocks.states().filter(|&state| !only_to_land_on.contains(&book.contact(&blocks[state]))) {
            let (mut terrain, pos) = (Terrain::new(book.catalog.clone()), BlockPos::new(-1, 64, 16));
            terrain.set(pos, state);
            assert!(terrain.may_hold(pos, pos, Marks::HAZARD), "{}", blocks.name(state));
            assert!(!terrain.may_hold(pos.offset(1, 0, 0), pos.offset(9, 9, 9), Marks::HAZARD));
        }
    }
}
