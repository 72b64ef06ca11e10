//! A breeze's wind charges, and their bursts.

use brain_core::Random;
use brain_data::{BlockTrait, block_tags, damage_types};
use brain_host::{Aabb, BlockPos, Entity, EntityFlag, EntityId, GameEvent, Ray, Vec3, math};
use rustc_hash::FxHashSet;

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::level::LevelState;
use crate::physics::pierces;
use crate::projectile::{self, Flight, Impact};
use crate::store::{Group, Parts, Store};
use crate::{aim, damage, moving, spawning, vibrations};

const DAMAGE: f32 = 1.0;
/// A burst moves entities up to twice this far away.
const POWER: f32 = 3.0;
/// Nothing slows a charge, and a level may have no edge at which it would be unloaded.
const LIFETIME: i32 = 1200;

/// What only a wind charge has.
#[derive(Clone, Debug, Default)]
pub struct WindCharge {
    pub(super) flight: Flight,
}

impl Hooks for WindCharge {
    fn tick(store: &mut impl Store, id: EntityId) {
        if !projectile::begin_tick(store, id) {
            return;
        }
        let is_orphaned = projectile::owner_of(store, id).is_some_and(|owner| store.get(owner).is_none());
        if store.body(id).ticks_lived > LIFETIME || is_orphaned {
            spawning::remove(store, id);
        } else if let Some(center) = fly(store, id) {
            burst(store, id, center);
            spawning::remove(store, id);
        }
    }
}

/// Gives the place of the burst, if it has hit something.
fn fly<S: Store>(store: &mut S, id: EntityId) -> Option<Vec3> {
    const OFF_THE_FACE: f64 = 0.25;
    let velocity = store.body(id).steering.velocity;
    let degrees = |y, x| math::degrees(math::atan2(y, x)) as f32;
    let angles = (degrees(velocity.z, velocity.x) + 90.0, degrees(velocity.horizontal().length(), velocity.y) - 90.0);
    projectile::ease_towards(store.body_mut(id), angles);
    let meets = |_: &S::Blocks, body: &Entity, ray: Ray, margin: f64| {
        pierces(ray, body.bounds().grown(margin, margin)).map(|point| (point, point.distance_squared(ray.from)))
    };
    Some(match projectile::fly(store, id, meets)? {
        Impact::Block(hit) => {
            let entry = aim::block_entry(store.blocks(), hit.block, hit.point - velocity, velocity);
            let normal = entry.map(|entry| aim::face_met(entry, velocity).step(BlockPos::default(), 1).corner());
            hit.point + normal.unwrap_or(Vec3::ZERO) * OFF_THE_FACE
        }
        Impact::Entity(victim) => {
            let source = projectile::damage_source(store, id, damage_types::WIND_CHARGE);
            damage::hurt(store, victim, source, DAMAGE);
            store.facts(id).position
        }
    })
}

fn burst(store: &mut impl Store, id: EntityId, center: Vec3) {
    vibrations::emit(store, GameEvent::Explode, center, Some(id));
    let Parts { blocks, level, .. } = store.parts(id);
    let mut cells = cells_in_burst(blocks, center, level);
    cells.retain(|&pos| level.allows_griefing() && !blocks.info(pos).is(BlockTrait::Air));
    blow_bodies_away(store, center);
    cells.into_iter().for_each(|pos| store.gust(pos));
}

fn blow_bodies_away(store: &mut impl Store, center: Vec3) {
    let reach = f64::from(2.0 * POWER);
    let bounds = Aabb::new(center, center).grown(reach + 1.0, reach + 1.0);
    for id in store.overlapping(&[Group::Living, Group::Others], bounds) {
        let body = store.body(id);
        let nearness = 1.0 - (body.facts.position - center).length() / reach;
        let is_unmoved = body.posture().is_buried() || body.own.get::<WindCharge>().is_some();
        if nearness > 0.0 && !is_unmoved && !body.facts.has(EntityFlag::Spectator) {
            let force = nearness * f64::from(exposure(store.blocks(), body.facts.bounds(), center));
            let push = (body.facts.eyes() - center).unit() * force;
            moving::change_velocity(store, id, |velocity| velocity + push);
        }
    }
}

/// The share of a grid of points in a box that have a clear line to a burst. The grid is centered along x and z.
fn exposure(blocks: &impl BlockGetter, bounds: Aabb, center: Vec3) -> f32 {
    let [along_x, along_y, along_z] = [0, 1, 2].map(|axis| {
        let (low, high) = (bounds.min.to_array()[axis], bounds.max.to_array()[axis]);
        let gap = 1.0 / ((high - low) * 2.0 + 1.0);
        let shift = if axis == 1 { 0.0 } else { (1.0 - (1.0 / gap).floor() * gap) / 2.0 };
        let shares = std::iter::successors(Some(0.0), move |share| Some(share + gap).filter(|&share| share <= 1.0));
        shares.map(move |share| low + share * (high - low) + shift)
    });
    let (mut clear, mut all) = (0.0, 0.0);
    for x in along_x {
        for y in along_y.clone() {
            for z in along_z.clone() {
                clear += f32::from(brain_nav::clip(&blocks.terrain(), Ray::new(Vec3::new(x, y, z), center)).is_none());
                all += 1.0;
            }
        }
    }
    clear / all
}

/// The cells on rays of random length through the surface of a cube of 16 points a side, shuffled. Air counts, since
/// the shuffle draws for every cell.
fn cells_in_burst(blocks: &impl BlockGetter, center: Vec3, level: &mut LevelState) -> Vec<BlockPos> {
    const STEP: f64 = 0.3_f32 as f64;
    const LOSS_PER_STEP: f32 = 0.225_000_01;
    let grid = (0..16 * 16 * 16_u16).map(|index| [index >> 8, index >> 4 & 15, index & 15]);
    let (mut reached, mut seen) = (Vec::new(), FxHashSet::default());
    for point in grid.filter(|point| point.contains(&0) || point.contains(&15)) {
        let step = Vec3::from(point.map(|place| f64::from(f32::from(place) / 15.0 * 2.0 - 1.0))).unit() * STEP;
        let (mut front, mut strength) = (center, POWER * (0.7 + level.random.float() * 0.6));
        while strength > 0.0 {
            let pos = front.block();
            let is_shielded = blocks.catalog().is(blocks.state(pos), block_tags::BLOCKS_WIND_CHARGE_EXPLOSIONS);
            if is_shielded || !(level.info.min_y..=level.info.max_y).contains(&pos.y) {
                break;
            }
            if seen.insert(pos) {
                reached.push(pos);
            }
            (front, strength) = (front + step, strength - LOSS_PER_STEP);
        }
    }
    (&mut level.random as &mut dyn Random).shuffle(&mut reached);
    reached
}
