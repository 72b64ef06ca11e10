//! A breeze's wind charges, and their bursts.

use brain_core::Random;
use brain_data::{BlockTrait, block_tags, damage_types};
use brain_host::{Aabb, BlockPos, Entity, EntityFlag, EntityId, GameEvent, Ray, Vec3, math};
use rustc_hash::FxHashSet;

use super::Hooks;
use crate::blocks::BlockGetter;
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
    blow_bodies_away(store, center);
    if store.level().allows_griefing() {
        let Parts { blocks, level, .. } = store.parts(id);
        for pos in blocks_in_burst(blocks, center, &mut level.random) {
            store.gust(pos);
        }
    }
}

fn blow_bodies_away(store: &mut impl Store, center: Vec3) {
    let reach = f64::from(2.0 * POWER);
    for group in [Group::Living, Group::Others] {
        store.with_nearby(group, Aabb::new(center, center).grown(reach + 1.0, reach + 1.0), |store, found| {
            for &id in found.iter() {
                let body = store.body(id);
                let nearness = 1.0 - (body.facts.position - center).length() / reach;
                let is_unmoved = body.posture().is_buried() || body.own.get::<WindCharge>().is_some();
                if nearness > 0.0 && !is_unmoved && !body.facts.has(EntityFlag::Spectator) {
                    let force = nearness * exposure(store.blocks(), body.facts.bounds(), center);
                    let push = (body.facts.eyes() - center).unit() * force;
                    moving::change_velocity(store, id, |velocity| velocity + push);
                }
            }
        });
    }
}

/// The share of a grid of points in a box that have a clear line to a burst.
fn exposure(blocks: &impl BlockGetter, bounds: Aabb, center: Vec3) -> f64 {
    let [along_x, along_y, along_z] = (bounds.max - bounds.min).to_array().map(|length| {
        let gaps = 2.0 * length + 1.0;
        (0..=gaps as u32).map(move |point| f64::from(point) * length / gaps)
    });
    let (mut clear, mut all) = (0.0, 0.0);
    for x in along_x {
        for y in along_y.clone() {
            for z in along_z.clone() {
                let ray = Ray::new(bounds.min + Vec3::new(x, y, z), center);
                clear += f64::from(brain_nav::clip(&blocks.terrain(), ray).is_none());
                all += 1.0;
            }
        }
    }
    clear / all
}

/// The blocks on rays of random length through the surface of a cube of 16 points a side.
fn blocks_in_burst(blocks: &impl BlockGetter, center: Vec3, random: &mut impl Random) -> Vec<BlockPos> {
    const STEP: f64 = 0.3;
    const LOSS_PER_STEP: f32 = 0.225;
    let grid = (0..16 * 16 * 16).map(|index| [index >> 8, index >> 4 & 15, index & 15]);
    let (mut reached, mut seen) = (Vec::new(), FxHashSet::default());
    for point in grid.filter(|point| point.contains(&0) || point.contains(&15)) {
        let step = Vec3::from(point.map(|place| f64::from(place) - 7.5)).unit() * STEP;
        let steps = (POWER * (0.7 + 0.6 * random.float()) / LOSS_PER_STEP).ceil() as u8;
        for pos in (0..steps).map(|taken| (center + step * taken.into()).block()) {
            let block = blocks.info(pos);
            if blocks.catalog().is(block.id, block_tags::BLOCKS_WIND_CHARGE_EXPLOSIONS) {
                break;
            }
            if !block.is(BlockTrait::Air) && seen.insert(pos) {
                reached.push(pos);
            }
        }
    }
    reached
}
