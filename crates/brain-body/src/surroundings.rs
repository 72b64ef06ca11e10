//! The harm that a body takes from where it is.

use brain_core::{Random, Tag};
use brain_data::{BlockState, BlockTrait, Breath, EntityTrait, Family, damage_types, entity_type_tags};
use brain_host::{Aabb, BlockPos, Dimension, EntityFlag, EntityId, EquipmentSlot, LevelInfo, Slot, StatusEffect};

use crate::blocks::{BlockGetter, sky_darkening};
use crate::damage::suffer;
use crate::physics::{fluids, for_each_cell};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{spawning, species, stacks};

/// This far below the lowest block, nothing lasts.
pub(crate) const VOID_DEPTH: f64 = 64.0;
pub(crate) const FIRE_TICKS: i32 = 160;

/// Sets a body on fire for at least so long, unless it is fireproof.
pub fn ignite(body: &mut EntityBody, ticks: i32) {
    if !body.record.is(EntityTrait::Fireproof) {
        (body.fire_ticks, body.frost.ticks) = (body.fire_ticks.max(ticks), 0);
    }
}

/// Burning, the void, suffocation and breath.
#[inline]
pub(crate) fn endure(store: &mut impl Store, id: EntityId) {
    let Parts { body, level, .. } = store.parts(id);
    let (flags, is_in_void) = (body.facts.flags, body.facts.position.y < f64::from(level.info.min_y) - VOID_DEPTH);
    burn(store, id);
    let motion = &mut store.body_mut(id).motion;
    if motion.lava_depth > 0.0 {
        motion.fall_distance *= 0.5;
    }
    if !flags.contains(EntityFlag::Living) {
        if is_in_void {
            spawning::remove(store, id);
        }
        return;
    }
    if is_in_void {
        suffer(store, id, damage_types::OUT_OF_WORLD, 4.0);
    }
    if !flags.contains(EntityFlag::Dying) {
        if !flags.contains(EntityFlag::Sleeping) && is_in_wall(store.body(id), store.blocks()) {
            suffer(store, id, damage_types::IN_WALL, 1.0);
        }
        breathe(store, id);
    }
}

/// One tick of a body's fire, if it has one.
#[inline]
pub(crate) fn burn(store: &mut impl Store, id: EntityId) {
    const BURN_INTERVAL: i32 = 20;
    let body = store.body_mut(id);
    if body.fire_ticks > 0 {
        let burns = body.fire_ticks % BURN_INTERVAL == 0 && body.motion.lava_depth == 0.0;
        body.fire_ticks -= 1;
        if burns {
            suffer(store, id, damage_types::ON_FIRE, 1.0);
        }
    }
}

#[inline]
fn is_in_wall(body: &EntityBody, blocks: &impl BlockGetter) -> bool {
    let eyes = body.facts.eyes();
    let head = Aabb::new(eyes, eyes).grown((body.facts.size.width * 0.4).into(), 5e-7);
    body.vicinity.filling(blocks, head).is_none() && meets_wall(blocks, head)
}

fn meets_wall(blocks: &impl BlockGetter, head: Aabb) -> bool {
    let (facts, mut is_in_wall) = (&blocks.catalog().blocks, false);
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
    if species::breath(store, id) == Breath::Air {
        let body = store.body(id);
        let chokes = body.facts.has(EntityFlag::InWater)
            && fluids::is_under_water(store.blocks(), body.facts.eyes())
            && store.blocks().info(body.facts.eyes().block()).family != Family::BubbleColumn
            && body.level_of(StatusEffect::WaterBreathing).is_none();
        if chokes { lose_air(store, id) } else { regain_air(store.body_mut(id), GASP) }
    }
}

/// What breathes only water runs out of air on land.
#[inline]
pub(crate) fn dry_out(store: &mut impl Store, id: EntityId) {
    let body = store.body(id);
    if body.record.breath != Breath::Water || !body.facts.is_alive() || species::breath(store, id) != Breath::Water {
        return;
    }
    if species::is_wet(store, id) { regain_air(store.body_mut(id), i32::MAX) } else { lose_air(store, id) }
}

#[inline]
fn regain_air(body: &mut EntityBody, ticks: i32) {
    body.air = body.record.air.min(body.air.saturating_add(ticks));
}

fn lose_air(store: &mut impl Store, id: EntityId) {
    const LAST_BREATH: i32 = -20;
    let body = store.body_mut(id);
    body.air -= 1;
    if body.air <= LAST_BREATH {
        body.air = 0;
        let kind = if body.record.is(EntityTrait::DriesOut) { damage_types::DRY_OUT } else { damage_types::DROWN };
        suffer(store, id, kind, 2.0);
    }
}

/// How bright a block seems to mobs, from 0 to 1. It passes a half at the light level 12.
pub(crate) fn glare(blocks: &impl BlockGetter, level: &LevelInfo, pos: BlockPos) -> f32 {
    let share = f32::from(blocks.light(pos).brightness(sky_darkening(level.clock))) / 15.0;
    let glare = share / (4.0 - 3.0 * share);
    glare + level.ambient_light * (1.0 - glare)
}

/// The undead catch fire under an open sky by day, unless they are wet or wear a shade.
#[inline]
pub(crate) fn bear_sunlight(store: &mut impl Store, id: EntityId) {
    const DAY: i64 = 24_000;
    const NIGHT: std::ops::Range<i64> = 12_542..23_460;
    if !store.catalog().is(store.body(id).record.id, entity_type_tags::BURN_IN_DAYLIGHT) || !store.is_alive(id) {
        return;
    }
    let shade = species::sunshade(store, id);
    let Parts { body, blocks, level } = store.parts(id);
    let eyes = body.facts.eyes().block();
    let glare = glare(blocks, &level.info, eyes);
    if level.info.dimension == Dimension::OVERWORLD
        && !NIGHT.contains(&level.info.clock.rem_euclid(DAY))
        && glare > 0.5
        && body.random.float() * 30.0 < (glare - 0.4) * 2.0
        && blocks.light(eyes).sky == 15
        && !is_damp(store, id)
    {
        match store.body(id).equipped(shade) {
            Some(_) => wear_out_shade(store, id, shade),
            None => ignite(store.body_mut(id), FIRE_TICKS),
        }
    }
}

fn is_damp(store: &impl Store, id: EntityId) -> bool {
    let (body, facts) = (store.body(id), store.facts(id));
    let ends = [facts.position, facts.position.up(facts.size.height.into())];
    facts.has(EntityFlag::InWater) || body.frost.is_dusted() || ends.iter().any(|end| store.is_rained_on(end.block()))
}

/// Each time that it keeps the sun off, an item that can wear out may lose a point.
fn wear_out_shade(store: &mut impl Store, id: EntityId, shade: EquipmentSlot) {
    const DAMAGE: &str = "minecraft:damage";
    let Parts { body, blocks, .. } = store.parts(id);
    let Some(stack) = body.living.as_mut().and_then(|it| it.belongings.equipment_mut(shade).as_mut()) else { return };
    let items = &blocks.catalog().items;
    let Some(durability) = items[stack.item].durability.filter(|_| stack.component("minecraft:unbreakable").is_none())
    else {
        return;
    };
    let wear = items.gear(stack).wear.saturating_add(body.random.int_below(2).unsigned_abs());
    if wear >= durability {
        stacks::use_up(store, Slot::Equipment(id, shade), 1);
    } else if wear > 0 {
        stack.set_component(DAMAGE, Tag::Int(wear as i32));
    }
}
