//! Items that lie about.

use brain_core::{Compound, Random, Tag};
use brain_data::{BlockTrait, ItemStack, SKIN, damage_type_tags};
use brain_host::{Direction, EntityFlag, EntityId, GameEvent, Slot, Vec3};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::damage::DamageSource;
use crate::physics::{Sweep, ground, shrunk};
use crate::saving::{self, Keys, set};
use crate::state::EntityBody;
use crate::store::{Group, Parts, Store};
use crate::{moving, spawning, stacks, surroundings, touching, vibrations};

/// The pickup delay that never runs out, and the age that never changes.
const NEVER: i32 = 32767;
const AGELESS: i32 = -32768;
const LIFETIME: i32 = 6000;
const DRAG: f32 = 0.98;
/// How far below an item the block lies that gives it friction.
const FRICTION_DEPTH: f32 = 0.999_999;

/// What only a dropped item has.
#[derive(Clone, Debug)]
pub struct ItemEntity {
    /// What lies there. In a store, change it through [`stacks`].
    pub stack: Option<ItemStack>,
    age: i32,
    pickup_delay: i32,
    health: i32,
    /// Its last move and where that ended, which the blocks on the way feel again while it rests.
    last_move: Option<(Sweep, Vec3)>,
    /// Its last tick found it inside a block or a boat.
    is_stuck: bool,
}

impl Default for ItemEntity {
    fn default() -> Self {
        Self { stack: None, age: 0, pickup_delay: 0, health: 5, last_move: None, is_stuck: false }
    }
}

/// Sets for how many ticks a dropped item cannot be picked up.
pub fn set_pickup_delay(body: &mut EntityBody, ticks: i32) {
    if let Some(item) = body.own.get_mut::<ItemEntity>() {
        item.pickup_delay = ticks;
        body.facts.flags.set(EntityFlag::PickupDelayed, ticks > 0);
    }
}

impl Hooks for ItemEntity {
    /// The first draw is the phase of its bobbing.
    fn on_created(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        body.random.discard(1, DrawKind::Float);
        body.steering.yaw = body.random.float() * 360.0;
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Parts { body, blocks, .. } = store.parts(id);
        let Some(item) = body.own.get_mut::<Self>() else { return };
        set(&mut item.stack, keys.compound("Item").and_then(|stack| stack.as_stack(&blocks.catalog().items)).map(Some));
        set(&mut item.age, keys.short("Age"));
        set(&mut item.health, keys.short("Health"));
        if let Some(delay) = keys.short("PickupDelay") {
            set_pickup_delay(body, delay);
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(item) = store.body(id).own.get::<Self>() else { return };
        saved.extend(
            item.stack.as_ref().map(|stack| ("Item".into(), saving::save_stack(stack, &store.catalog().items))),
        );
        for (key, number) in [("Age", item.age), ("PickupDelay", item.pickup_delay), ("Health", item.health)] {
            saved.insert(key.into(), Tag::Short(number as i16));
        }
    }

    fn tick(store: &mut impl Store, id: EntityId) {
        const MERGE_INTERVALS: [i32; 2] = [40, 2];
        if store.body(id).dropped_stack().is_none() {
            return spawning::remove(store, id);
        }
        store.body_mut(id).ticks_lived += 1;
        moving::feel_fluids(store, id);
        surroundings::endure(store, id);
        if let Some(delay @ 1..NEVER) = store.body(id).own.get::<Self>().map(|item| item.pickup_delay) {
            set_pickup_delay(store.body_mut(id), delay - 1);
        }
        let start = store.facts(id).block();
        drift(store, id);
        let Some(body) = store.get(id) else { return };
        if body.ticks_lived % MERGE_INTERVALS[usize::from(body.facts.block() != start)] == 0 {
            merge_with_neighbors(store, id);
        }
        let Some(item) = store.body_mut(id).own.get_mut::<Self>() else { return };
        item.age += i32::from(item.age != AGELESS);
        let has_expired = item.age >= LIFETIME;
        moving::feel_fluids_again(store, id);
        if has_expired {
            spawning::remove(store, id);
        }
    }

    fn shrugs_off(store: &impl Store, id: EntityId, source: DamageSource) -> bool {
        store.catalog().is(source.kind, damage_type_tags::IS_FIRE) && is_fireproof(store, id)
    }

    fn hurt_lifeless(store: &mut impl Store, id: EntityId, source: DamageSource, amount: f32) -> bool {
        let Some(item) = store.body_mut(id).own.get_mut::<Self>() else { return false };
        item.health = (item.health as f32 - amount) as i32;
        let is_destroyed = item.health <= 0;
        vibrations::emit(store, GameEvent::EntityDamage, store.facts(id).position, source.cause);
        if is_destroyed {
            spawning::remove(store, id);
        }
        true
    }
}

/// Whether a body is a dropped stack that does not burn, such as netherite.
pub(crate) fn is_fireproof(store: &impl Store, id: EntityId) -> bool {
    store.body(id).dropped_stack().is_some_and(|stack| store.catalog().items[stack.item].is_fire_resistant)
}

/// Whether a body is a dropped stack that passes through blocks until its next tick.
pub(crate) fn is_stuck(body: &EntityBody) -> bool {
    body.own.get::<ItemEntity>().is_some_and(|item| item.is_stuck)
}

/// One that is stuck in a block or a boat moves without collision, and touches nothing.
fn drift(store: &mut impl Store, id: EntityId) {
    const AFLOAT: f64 = 0.1_f32 as f64;
    const RESTING_INTERVAL: i32 = 4;
    let Parts { body, blocks, level } = store.parts(id);
    let (motion, gravity, velocity) = (body.motion, body.gravity(), &mut body.steering.velocity);
    if motion.water_depth.max(motion.lava_depth) > AFLOAT {
        let drag = if motion.water_depth > AFLOAT { 0.99_f32 } else { 0.95 };
        let lift = if velocity.y < 0.06_f32.into() { 0.0005_f32 } else { 0.0 };
        *velocity = (velocity.horizontal() * f64::from(drag)).up(velocity.y + f64::from(lift));
    } else {
        velocity.y -= gravity;
    }
    let inner = shrunk(body.facts.bounds(), SKIN);
    let is_stuck = blocks.collides(inner) || level.colliders.solids.iter().any(|(_, solid)| solid.intersects(inner));
    if let Some(item) = body.own.get_mut::<ItemEntity>() {
        item.is_stuck = is_stuck;
    }
    if is_stuck {
        head_for_open_space(body, blocks);
    }
    let is_resting =
        body.facts.has(EntityFlag::OnGround) && body.steering.velocity.horizontal().length_squared() <= 1e-5_f32.into();
    if is_resting && body.ticks_lived.wrapping_add(body.number) % RESTING_INTERVAL != 0 {
        if !is_stuck {
            let last_move = body.own.get::<ItemEntity>().and_then(|item| item.last_move);
            body.motion.sweep = last_move.filter(|&(_, end)| end == body.facts.position).map(|(sweep, _)| sweep);
            touching::touch_blocks(store, id);
        }
        return;
    }
    if is_stuck {
        let position = body.facts.position + body.steering.velocity;
        store.place(id, position);
    } else {
        moving::move_entity(store, id);
        let body = store.body_mut(id);
        if let Some(item) = body.own.get_mut::<ItemEntity>() {
            item.last_move = body.motion.sweep.map(|sweep| (sweep, body.facts.position));
        }
        touching::touch_blocks(store, id);
    }
    let Parts { body, blocks, .. } = store.parts(id);
    let level_drag = f64::from(ground::friction(body, blocks, FRICTION_DEPTH) * DRAG);
    body.steering.velocity = body.steering.velocity.scaled(Vec3::new(level_drag, DRAG.into(), level_drag));
    if body.facts.has(EntityFlag::OnGround) && body.steering.velocity.y < 0.0 {
        body.steering.velocity.y *= -0.5;
    }
}

/// Sends an item that is inside a block or a boat towards the nearest side that is not a full cube.
fn head_for_open_space(body: &mut EntityBody, blocks: &impl BlockGetter) {
    use Direction::{East, North, South, Up, West};
    let middle = body.facts.position.up((body.facts.size.height / 2.0).into());
    let block = middle.block();
    let way_of = |side: Direction| side.step(block, 1).corner() - block.corner();
    let depth = |side: &Direction| -way_of(*side).dot(middle - block.center());
    let is_open = |side: &Direction| !blocks.info(side.step(block, 1)).is(BlockTrait::FullCube);
    let sides = [North, South, West, East, Up].into_iter().filter(is_open);
    let way = way_of(sides.min_by(|a, b| depth(a).total_cmp(&depth(b))).unwrap_or(Up));
    let slowed = body.steering.velocity * 0.75;
    let across = Vec3::from(way.to_array().map(|component| 1.0 - component.abs()));
    body.steering.velocity = slowed.scaled(across) + way * f64::from(body.random.float() * 0.2 + 0.1);
}

fn merge_with_neighbors(store: &mut impl Store, id: EntityId) {
    const REACH: f64 = 0.5;
    store.with_nearby(Group::Items, store.facts(id).bounds().grown(REACH, 0.0), |store, others| {
        for &other in others.iter().filter(|&&other| other != id) {
            let (Some(own), Some(found)) = (mergeable(store, id), mergeable(store, other)) else { continue };
            if own.stacks_with(found) && own.count + found.count <= store.catalog().items[own.item].limit {
                let (keeper, absorbed) = if found.count < own.count { (id, other) } else { (other, id) };
                absorb(store, keeper, absorbed);
            }
        }
    });
}

fn mergeable(store: &impl Store, id: EntityId) -> Option<&ItemStack> {
    let item = store.get(id)?.own.get::<ItemEntity>()?;
    item.stack.as_ref().filter(|_| item.pickup_delay != NEVER && item.age != AGELESS)
}

fn absorb(store: &mut impl Store, keeper: EntityId, absorbed: EntityId) -> Option<u32> {
    let gone = std::mem::take(store.body_mut(absorbed).own.get_mut::<ItemEntity>()?);
    spawning::remove(store, absorbed);
    let kept = store.body_mut(keeper).own.get_mut::<ItemEntity>()?;
    kept.age = kept.age.min(gone.age);
    let delay = kept.pickup_delay.max(gone.pickup_delay);
    set_pickup_delay(store.body_mut(keeper), delay);
    Some(stacks::put(store, Slot::Dropped(keeper), &gone.stack?))
}
