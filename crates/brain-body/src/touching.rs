//! What the blocks that a body has moved through do to it.

use brain_core::{Random, closed_set};
use brain_data::property::{AGE, LEVEL};
use brain_data::{BlockState, BlockTrait, Family, FluidKind, blocks, damage_types};
use brain_host::{Aabb, BlockKey, BlockPos, EntityFlag, EntityId, KeySet, Ray, StatusEffect, Vec3};
use smallvec::SmallVec;

use crate::blocks::{BlockGetter, for_each_between};
use crate::damage::{self, DamageSource, suffer};
use crate::marks::Marks;
use crate::physics::sweep::{Touch, touches};
use crate::physics::vicinity::Filling;
use crate::physics::{fluids, for_each_cell, ground, pierces, stretched};
use crate::sounds::{self, BodySound};
use crate::species::item;
use crate::state::{ActiveEffect, EntityBody};
use crate::store::{Group, Parts, Store};
use crate::surroundings::{FIRE_TICKS, ignite};
use crate::{carrying, effects, freezing};

const LAVA_FIRE_TICKS: i32 = 300;
/// Of a projectile's move that is longer, only the end counts.
const LONGEST_FLIGHT: f64 = 16.0;
const FULL_CAULDRON: f64 = 15.0 / 16.0;

closed_set! {
    /// What is gathered for each step of a move, and applied in this order when the pass is over.
    Gathered {
        /// Powder snow.
        Freeze = "freeze",
        /// Plain fire.
        Fire = "fire",
        /// Soul fire.
        SoulFire = "soul_fire",
        /// Lava.
        Lava = "lava",
        /// Water or snow.
        Extinguish = "extinguish",
    }
}

/// Lets the block that a body is on act on it, and then each that it has been in since the last call.
#[inline]
pub fn touch_blocks(store: &mut impl Store, id: EntityId) {
    let Parts { body, blocks, .. } = store.parts(id);
    let sweep = body.motion.sweep.take();
    let marks = if body.fire_ticks > 0 { Marks::HAZARD | Marks::FLUID } else { Marks::HAZARD };
    if !blocks.has_any(marks | Marks::of_key(BlockKey::TurtleEgg)) {
        return;
    }
    let facts = body.facts;
    if facts.has(EntityFlag::OnGround) {
        step_on(store, id);
    }
    let way_back = sweep.map_or(Vec3::ZERO, |sweep| sweep.from - facts.position);
    if may_be_touched(store.body(id), store.blocks(), stretched(facts.bounds(), way_back), marks) {
        pass_through(store, id, way_back, &touches(sweep, facts.position, facts.size));
    }
}

/// False only if nothing in a box acts on a body. That spares it the work of retracing its move.
fn may_be_touched(body: &EntityBody, blocks: &impl BlockGetter, path: Aabb, marks: Marks) -> bool {
    const MOST_CELLS_APART: u32 = 8;
    if body.vicinity.filling(blocks, path) == Some(Filling::Air) {
        return false;
    }
    let Some((low, high)) = blocks.cells_that_may_hold(path, marks) else { return false };
    let mut acts = low.manhattan(high) > MOST_CELLS_APART;
    if !acts {
        for_each_between(low, high, |pos| {
            let block = blocks.info(pos);
            acts |= block.is(BlockTrait::ActsOnTouch) || block.fluid.is_some() && body.fire_ticks != 0;
        });
    }
    acts
}

/// Lets plates, tripwire and turtle eggs feel a body that no block harms or holds. It has come straight from `start`.
pub(crate) fn weigh_on_blocks(store: &mut impl Store, id: EntityId, start: Vec3) {
    let (facts, floor) = (*store.facts(id), ground::floor(store.body(id), store.blocks()));
    if facts.has(EntityFlag::OnGround) && store.blocks().info(floor).family == Family::TurtleEgg {
        step_on(store, id);
    }
    let way_back = start - facts.position;
    if store.blocks().cells_that_may_hold(stretched(facts.bounds(), way_back), Marks::HAZARD).is_none() {
        return;
    }
    for Touch { pos, .. } in touches(None, facts.position, facts.size) {
        if store.blocks().info(pos).is(BlockTrait::ActsOnTouch) && !misses_tripwire(store, id, way_back, pos) {
            store.entity_inside(pos, id);
        }
    }
    // Only a string feels what has passed it. Plates and buttons look at what is there now.
    if way_back != Vec3::ZERO && way_back.length() <= LONGEST_FLIGHT {
        for_each_cell(stretched(facts.bounds(), way_back), |pos| {
            if store.blocks().state(pos).block() == blocks::TRIPWIRE && !misses_tripwire(store, id, way_back, pos) {
                store.entity_inside(pos, id);
            }
        });
    }
}

/// Whether the block at `pos` is a string that a body's last move has passed over or beside.
fn misses_tripwire(store: &impl Store, id: EntityId, way_back: Vec3, pos: BlockPos) -> bool {
    let state = store.blocks().state(pos);
    if state.block() != blocks::TRIPWIRE {
        return false;
    }
    let body = store.facts(id).bounds();
    !store.catalog().blocks.outline(state).iter().map(|part| part.moved(pos.corner())).any(|string| {
        let touching_moves = Aabb::new(string.min - body.max, string.max - body.min);
        string.intersects(body) || pierces(Ray::new(Vec3::ZERO, way_back), touching_moves).is_some()
    })
}

fn step_on(store: &mut impl Store, id: EntityId) {
    const STICKY_BELOW: f64 = 0.1;
    let Parts { body, blocks, .. } = store.parts(id);
    let rise = body.steering.velocity.y.abs();
    let floor = ground::floor(body, blocks);
    match blocks.info(floor).family {
        _ if body.facts.has(EntityFlag::Sneaking) => {}
        Family::TurtleEgg => store.step_on(floor, id),
        Family::Magma if body.facts.has(EntityFlag::Living) => suffer(store, id, damage_types::HOT_FLOOR, 1.0),
        Family::Slime if rise < STICKY_BELOW => {
            let grip = 0.4 + rise * 0.2;
            body.steering.velocity = body.steering.velocity.scaled(Vec3::new(grip, 1.0, grip));
        }
        _ => {}
    }
}

fn pass_through(store: &mut impl Store, id: EntityId, way_back: Vec3, touches: &[Touch]) {
    let (was_burning, was_freezing) = (store.body(id).fire_ticks > 0, store.body(id).frost.ticks > 0);
    let mut steps = SmallVec::<[(u32, KeySet<Gathered>); 4]>::new();
    for touch in touches {
        let block = store.blocks().info(touch.pos);
        if !store.is_alive(id) || !(block.is(BlockTrait::ActsOnTouch) || block.fluid.is_some()) {
            continue;
        }
        let is_touched = block.is(BlockTrait::ActsOnTouch) && !misses_tripwire(store, id, way_back, touch.pos);
        let of_block = is_touched.then(|| touch_block(store, id, touch)).flatten();
        let of_snow = (of_block == Some(Gathered::Freeze)).then_some(Gathered::Extinguish);
        let of_fluid = touch_fluid(store.blocks(), touch.pos, touch.bounds);
        let gathered = [of_block, of_snow, of_fluid].into_iter().flatten().collect();
        match steps.last_mut() {
            Some((step, earlier)) if *step == touch.step => *earlier = earlier.union(gathered),
            _ => steps.push((touch.step, gathered)),
        }
    }
    for effect in steps.into_iter().flat_map(|(_, gathered)| gathered.iter()) {
        if store.is_alive(id) {
            apply(store, id, effect);
        }
    }
    let body = store.body_mut(id);
    if was_burning && body.fire_ticks <= 0 || was_freezing && body.frost.ticks == 0 {
        let pitch = 1.6 + sounds::waver(&mut body.random) * 0.4;
        sounds::play(store, id, BodySound::Extinguish, pitch);
    }
}

fn touch_fluid(blocks: &impl BlockGetter, pos: BlockPos, bounds: Aabb) -> Option<Gathered> {
    let fluid = blocks.info(pos).fluid.filter(|&fluid| bounds.min.y < fluids::surface(blocks, pos, fluid))?;
    Some(if fluid.kind == FluidKind::Lava { Gathered::Lava } else { Gathered::Extinguish })
}

fn touch_block(store: &mut impl Store, id: EntityId, &Touch { pos, is_firm, .. }: &Touch) -> Option<Gathered> {
    const WITHERING_TICKS: u32 = 40;
    const PRICKING_MOVE: f64 = 0.003_f32 as f64;
    let Parts { body, blocks, .. } = store.parts(id);
    let (block, is_living) = (blocks.info(pos), body.facts.has(EntityFlag::Living));
    match block.family {
        Family::Fire => return Some(Gathered::Fire),
        Family::SoulFire => return Some(Gathered::SoulFire),
        Family::LavaCauldron if body.facts.position.y < pos.corner().y + FULL_CAULDRON => return Some(Gathered::Lava),
        Family::PowderSnow => {
            if !is_living || blocks.info(body.facts.block()).family == Family::PowderSnow {
                snare(body, Vec3::new(0.9_f32.into(), 1.5, 0.9_f32.into()));
            }
            if body.fire_ticks > 0 && store.level().allows_griefing() {
                store.set_block(pos, BlockState::AIR);
            }
            return Some(Gathered::Freeze);
        }
        Family::LayeredCauldron if body.fire_ticks > 0 => {
            let level = blocks.state(pos).get(LEVEL)?;
            if body.facts.position.y < pos.corner().y + f64::from(6 + 3 * level) / 16.0 {
                let less = blocks::WATER_CAULDRON.default_state().with(LEVEL, level - 1);
                store.set_block(pos, if level > 1 { less } else { blocks::CAULDRON.into() });
                return Some(Gathered::Extinguish);
            }
        }
        Family::BubbleColumn if is_firm => carrying::ride_bubbles(store, id, pos),
        Family::Honey => carrying::slide_on_honey(store.parts(id), pos),
        Family::Web => snare(body, Vec3::new(0.25, 0.05_f32.into(), 0.25)),
        Family::SweetBerryBush if is_living => {
            snare(body, Vec3::new(0.8_f32.into(), 0.75, 0.8_f32.into()));
            let moved = body.facts.position - body.motion.origin;
            if moved.x.abs().max(moved.z.abs()) >= PRICKING_MOVE && blocks.state(pos).get(AGE) > Some(0) {
                suffer(store, id, damage_types::SWEET_BERRY_BUSH, 1.0);
            }
        }
        Family::Cactus => suffer(store, id, damage_types::CACTUS, 1.0),
        Family::Campfire if is_living && block.is(BlockTrait::Lit) => {
            let amount = if block.id == blocks::SOUL_CAMPFIRE { 2.0 } else { 1.0 };
            suffer(store, id, damage_types::CAMPFIRE, amount);
        }
        Family::WitherRose if is_living => {
            let withering = ActiveEffect { effect: StatusEffect::Wither, amplifier: 0, ticks: Some(WITHERING_TICKS) };
            effects::give(store, id, withering);
        }
        _ => store.entity_inside(pos, id),
    }
    None
}

fn apply(store: &mut impl Store, id: EntityId, effect: Gathered) {
    if matches!(effect, Gathered::Fire | Gathered::SoulFire | Gathered::Lava) {
        store.body_mut(id).frost.ticks = 0;
    }
    match effect {
        Gathered::Freeze => freezing::chill(store, id),
        Gathered::Fire | Gathered::SoulFire | Gathered::Lava if item::is_fireproof(store, id) => {}
        Gathered::Fire | Gathered::SoulFire => {
            ignite(store.body_mut(id), FIRE_TICKS);
            suffer(store, id, damage_types::IN_FIRE, if effect == Gathered::SoulFire { 2.0 } else { 1.0 });
        }
        Gathered::Lava => burn_in_lava(store, id),
        Gathered::Extinguish => store.body_mut(id).fire_ticks = 0,
    }
}

/// Sets a body alight, and hurts it.
pub(crate) fn burn_in_lava(store: &mut impl Store, id: EntityId) {
    const ITEM_HISS_INTERVAL: i32 = 10;
    ignite(store.body_mut(id), LAVA_FIRE_TICKS);
    let is_hurt = damage::hurt(store, id, DamageSource::new(damage_types::LAVA), 4.0);
    let is_quiet = |body: &EntityBody| body.group() == Group::Items && body.ticks_lived % ITEM_HISS_INTERVAL != 0;
    if is_hurt && !store.body(id).is_silent && !store.get(id).is_some_and(is_quiet) {
        let pitch = 2.0 + store.body_mut(id).random.float() * 0.4;
        sounds::play(store, id, BodySound::Burn, pitch);
    }
}

fn snare(body: &mut EntityBody, scale: Vec3) {
    (body.motion.snare, body.motion.fall_distance) = (Some(scale), 0.0);
}
