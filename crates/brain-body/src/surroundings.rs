//! The harm that a body takes from where it is.

use brain_core::Random;
use brain_data::property::AGE;
use brain_data::{BlockState, BlockTrait, Breath, EntityTrait, Family, blocks, damage_types, entity_type_tags};
use brain_host::{Aabb, BlockPos, EntityFlag, EntityId, EquipmentSlot, StatusEffect, Vec3};

use crate::blocks::{BlockGetter, for_each_between, sky_darkening};
use crate::damage::suffer;
use crate::marks::Marks;
use crate::physics::{fluids, for_each_cell, ground, shrunk};
use crate::state::{ActiveEffect, EntityBody};
use crate::store::{Parts, Store};
use crate::{effects, spawning, species};

/// This far below the lowest block, nothing lasts.
pub(crate) const VOID_DEPTH: f64 = 64.0;
const FIRE_TICKS: i32 = 160;
const LAVA_FIRE_TICKS: i32 = 300;
const FULL_CAULDRON: f64 = 15.0 / 16.0;

/// Sets a body on fire for at least so long, unless it is fireproof.
pub fn ignite(body: &mut EntityBody, ticks: i32) {
    if !body.record.is(EntityTrait::Fireproof) {
        body.fire_ticks = body.fire_ticks.max(ticks);
    }
}

/// Burning, the void, suffocation and breath.
#[inline]
pub(crate) fn endure(store: &mut impl Store, id: EntityId) {
    const BURN_INTERVAL: i32 = 20;
    let Parts { body, level, .. } = store.parts(id);
    let (facts, void) = (body.facts, f64::from(level.info.min_y) - VOID_DEPTH);
    if body.fire_ticks > 0 {
        let burns = body.fire_ticks % BURN_INTERVAL == 0 && body.motion.lava_depth == 0.0;
        body.fire_ticks -= 1;
        if burns {
            suffer(store, id, damage_types::ON_FIRE, 1.0);
        }
    }
    if !facts.has(EntityFlag::Living) {
        if facts.position.y < void {
            spawning::remove(store, id);
        }
        return;
    }
    if facts.position.y < void {
        suffer(store, id, damage_types::OUT_OF_WORLD, 4.0);
    }
    if facts.is_alive() {
        if !facts.has(EntityFlag::Sleeping) && is_in_wall(store.blocks(), facts.eyes(), facts.size.width) {
            suffer(store, id, damage_types::IN_WALL, 1.0);
        }
        breathe(store, id);
        if store.catalog().is(store.body(id).record.id, entity_type_tags::BURN_IN_DAYLIGHT) {
            bear_sunlight(store, id);
        }
    }
}

/// What the blocks that a body is in, and the one that it is on, do to it.
#[inline]
pub(crate) fn touch_blocks(store: &mut impl Store, id: EntityId) {
    const GRAZE: f64 = 1e-5;
    let facts = *store.facts(id);
    if let Some((low, high)) = store.blocks().cells_that_may_hold(shrunk(facts.bounds(), GRAZE), Marks::HAZARD) {
        for_each_between(low, high, |pos| touch(store, id, pos));
    }
    let walks = facts.has(EntityFlag::OnGround) && facts.has(EntityFlag::Living);
    if walks
        && store.blocks().has_any(Marks::HAZARD)
        && store.blocks().info(ground::floor(store.body(id))).family == Family::Magma
    {
        suffer(store, id, damage_types::HOT_FLOOR, 1.0);
    }
    if store.body(id).motion.lava_depth > 0.0 {
        touch_lava(store, id);
    }
}

fn touch_lava(store: &mut impl Store, id: EntityId) {
    ignite(store.body_mut(id), LAVA_FIRE_TICKS);
    suffer(store, id, damage_types::LAVA, 4.0);
}

fn touch(store: &mut impl Store, id: EntityId, pos: BlockPos) {
    const WITHERING_TICKS: u32 = 40;
    let Parts { body, blocks, .. } = store.parts(id);
    let (block, is_living) = (blocks.info(pos), body.facts.has(EntityFlag::Living));
    let amount = if matches!(block.id, blocks::SOUL_FIRE | blocks::SOUL_CAMPFIRE) { 2.0 } else { 1.0 };
    match block.family {
        Family::Web => snare(body, Vec3::new(0.25, 0.05, 0.25)),
        Family::PowderSnow => {
            snare(body, Vec3::new(0.9, 1.5, 0.9));
            body.fire_ticks = 0;
        }
        Family::SweetBerryBush if is_living => {
            snare(body, Vec3::new(0.8, 0.75, 0.8));
            if body.steering.velocity.horizontal() != Vec3::ZERO && blocks.state(pos).get(AGE) > Some(0) {
                suffer(store, id, damage_types::SWEET_BERRY_BUSH, amount);
            }
        }
        Family::Cactus => suffer(store, id, damage_types::CACTUS, amount),
        Family::Campfire if is_living && block.is(BlockTrait::Lit) => suffer(store, id, damage_types::CAMPFIRE, amount),
        Family::Fire | Family::SoulFire => {
            ignite(body, FIRE_TICKS);
            suffer(store, id, damage_types::IN_FIRE, amount);
        }
        Family::LavaCauldron if body.facts.position.y < pos.corner().y + FULL_CAULDRON => touch_lava(store, id),
        Family::WitherRose if is_living => {
            let withering = ActiveEffect { effect: StatusEffect::Wither, amplifier: 0, ticks: Some(WITHERING_TICKS) };
            effects::give(store, id, withering);
        }
        _ => {}
    }
}

fn snare(body: &mut EntityBody, scale: Vec3) {
    (body.motion.snare, body.motion.fall_distance) = (Some(scale), 0.0);
}

#[inline]
fn is_in_wall(blocks: &impl BlockGetter, eyes: Vec3, width: f32) -> bool {
    let (head, facts) = (Aabb::new(eyes, eyes).grown((width * 0.4).into(), 5e-7), &blocks.catalog().blocks);
    let mut is_in_wall = false;
    for_each_cell(head, |pos| {
        let state = blocks.state(pos);
        if state != BlockState::AIR && facts[state].is(BlockTrait::Suffocating) {
            is_in_wall |= facts.shape(state).iter().any(|part| part.moved(pos.corner()).intersects(head));
        }
    });
    is_in_wall
}

#[inline]
fn breathe(store: &mut impl Store, id: EntityId) {
    const GASP: i32 = 4;
    const LAST_BREATH: i32 = -20;
    let breath = species::breath(store, id);
    let Parts { body, blocks, .. } = store.parts(id);
    let in_water = body.facts.has(EntityFlag::InWater);
    let (chokes, refill) = match breath {
        Breath::Anywhere => return,
        Breath::Water => (!in_water, body.record.air),
        Breath::Air => {
            let is_helped = || body.level_of(StatusEffect::WaterBreathing).is_some();
            (in_water && fluids::is_under_water(blocks, body.facts.eyes()) && !is_helped(), GASP)
        }
    };
    body.air = if chokes { body.air - 1 } else { body.record.air.min(body.air + refill) };
    if body.air <= LAST_BREATH {
        body.air = 0;
        let kind = if body.record.is(EntityTrait::DriesOut) { damage_types::DRY_OUT } else { damage_types::DROWN };
        suffer(store, id, kind, 2.0);
    }
}

/// The undead catch fire under an open sky by day, unless they are wet or wear something on the head.
fn bear_sunlight(store: &mut impl Store, id: EntityId) {
    const DAYLIGHT: u8 = 13;
    const ODDS: i32 = 25;
    let Parts { body, blocks, level } = store.parts(id);
    let is_exposed = !body.facts.has(EntityFlag::InWater) && body.equipped(EquipmentSlot::Head).is_none();
    if is_exposed
        && 15 - sky_darkening(level.info.clock) >= DAYLIGHT
        && body.random.one_in(ODDS)
        && blocks.light(body.facts.eyes().block()).sky == 15
    {
        ignite(body, FIRE_TICKS);
    }
}
