//! A breeze's wind charges, and their bursts.

use brain_core::Random;
use brain_host::{Aabb, BlockPos, Entity, EntityFlag, EntityId, Ray, RayHit, Vec3};

use super::World;
use super::damage::Blow;
use super::players::entry;
use super::projectiles::{Impact, pierces};
use super::store::Shelf;
use crate::catalog::Flag;
use crate::rulebook::{Gust, Missile, Noise};

const DAMAGE: f32 = 1.0;
/// A burst moves entities up to twice this far away.
const POWER: f32 = 3.0;
/// Nothing slows a charge, and this world has no edge at which it would be unloaded.
const LIFETIME: i32 = 1200;

impl World<'_> {
    pub(super) fn tick_wind_charge(&mut self, id: EntityId) {
        const OFF_THE_FACE: f64 = 0.25;
        let actor = &self.entities[id];
        let (velocity, owner) = (actor.steering.velocity, actor.flight.owner);
        if actor.ticks_lived > LIFETIME || owner.is_some_and(|owner| self.entities.get(owner).is_none()) {
            return self.entities.remove(id);
        }
        let meets = |_: &Self, body: &Entity, ray: Ray, margin: f64| {
            pierces(ray, body.bounds().grown(margin, margin)).map(|point| (point, point.distance_squared(ray.from)))
        };
        let center = match self.fly(id, meets) {
            None => return,
            Some(Impact::Block(hit)) => hit.point + self.face_met(hit, velocity) * OFF_THE_FACE,
            Some(Impact::Entity(victim)) => {
                let mut blow = Blow::new(self.book.harms.wind_charge, DAMAGE).by(id);
                blow.damage.cause = owner.or(blow.damage.cause);
                blow.origin = Some(self.entities.facts(victim).position - velocity);
                self.hurt(victim, blow);
                self.entities.facts(id).position
            }
        };
        self.emit(Noise::Explode, center, Some(id));
        self.blow_bodies_away(center);
        if self.allows_griefing() {
            for pos in self.blocks_in_burst(center) {
                self.catch_gust(pos);
            }
        }
        self.entities.remove(id);
    }

    /// Lets up the buttons whose time has come.
    pub(super) fn release_buttons(&mut self) {
        while let Some(due) = self.pressed_buttons.iter().position(|&(_, time)| time <= self.info.time) {
            let (pos, _) = self.pressed_buttons.remove(due);
            if matches!(self.book.response(self.terrain.info(pos)).to_wind, Gust::Presses(_)) {
                self.switch_block(pos, "powered", false, Noise::BlockDeactivate);
            }
        }
    }

    /// The outward normal of the face that a flight has hit.
    fn face_met(&self, hit: RayHit, velocity: Vec3) -> Vec3 {
        let parts = self.book.catalog.blocks.shape(self.terrain.get(hit.block)).iter();
        let entries = parts.filter_map(|part| entry(hit.point - velocity, velocity, part.moved(hit.block.corner())));
        let mut normal = [0.0; 3];
        if let Some(first) = entries.min_by(|a, b| a.distance.total_cmp(&b.distance)) {
            normal[first.axis] = -velocity.to_array()[first.axis].signum();
        }
        Vec3::from(normal)
    }

    fn blow_bodies_away(&mut self, center: Vec3) {
        let reach = f64::from(2.0 * POWER);
        for shelf in [Shelf::Living, Shelf::Others] {
            self.with_nearby(shelf, Aabb::new(center, center).grown(reach + 1.0, reach + 1.0), |world, found| {
                for &id in found.iter() {
                    let (facts, actor) = (world.entities.facts(id), &world.entities[id]);
                    let nearness = 1.0 - (facts.position - center).length() / reach;
                    let is_unmoved = actor.display.is_buried() || actor.species.missile == Some(Missile::WindCharge);
                    if nearness > 0.0 && !is_unmoved && !facts.has(EntityFlag::Spectator) {
                        let push = (facts.eyes() - center).unit() * (nearness * world.exposure(facts.bounds(), center));
                        world.change_velocity(id, |velocity| velocity + push);
                    }
                }
            });
        }
    }

    /// The share of a grid of points in a box that have a clear line to a burst.
    fn exposure(&self, bounds: Aabb, center: Vec3) -> f64 {
        let [along_x, along_y, along_z] = (bounds.max - bounds.min).to_array().map(|length| {
            let gaps = 2.0 * length + 1.0;
            (0..=gaps as u32).map(move |point| f64::from(point) * length / gaps)
        });
        let (mut clear, mut all) = (0.0, 0.0);
        for x in along_x {
            for y in along_y.clone() {
                for z in along_z.clone() {
                    let ray = Ray::new(bounds.min + Vec3::new(x, y, z), center);
                    clear += f64::from(brain_nav::clip(&self.terrain, ray).is_none());
                    all += 1.0;
                }
            }
        }
        clear / all
    }

    /// The blocks that answer to wind, on rays of random length through the surface of a cube of 16 points a side.
    fn blocks_in_burst(&mut self, center: Vec3) -> Vec<BlockPos> {
        const STEP: f64 = 0.3;
        const LOSS_PER_STEP: f32 = 0.225;
        let grid = (0..16 * 16 * 16).map(|index| [index >> 8, index >> 4 & 15, index & 15]);
        let mut reached = Vec::new();
        for point in grid.filter(|point| point.contains(&0) || point.contains(&15)) {
            let step = Vec3::from(point.map(|place| f64::from(place) - 7.5)).unit() * STEP;
            let steps = (POWER * (0.7 + 0.6 * self.random.float()) / LOSS_PER_STEP).ceil() as u8;
            for pos in (0..steps).map(|taken| (center + step * taken.into()).block()) {
                match self.book.response(self.terrain.info(pos)).to_wind {
                    Gust::IsStopped => break,
                    Gust::Passes => {}
                    _ if reached.contains(&pos) => {}
                    _ => reached.push(pos),
                }
            }
        }
        reached
    }

    fn catch_gust(&mut self, pos: BlockPos) {
        let (blocks, state, block) = (&self.book.catalog.blocks, self.terrain.get(pos), self.terrain.info(pos));
        let is_powered = blocks.get(state, "powered") == Some("true");
        match self.book.response(block).to_wind {
            // A door is swung by its lower half alone, and so only once.
            Gust::Swings if is_powered || blocks.get(state, "half") == Some("upper") => {}
            Gust::Swings if block.is(Flag::Open) => self.switch_block(pos, "open", false, Noise::BlockClose),
            Gust::Swings => self.switch_block(pos, "open", true, Noise::BlockOpen),
            Gust::Flips if is_powered => self.switch_block(pos, "powered", false, Noise::BlockDeactivate),
            Gust::Flips => self.switch_block(pos, "powered", true, Noise::BlockActivate),
            Gust::Presses(ticks) if !is_powered => {
                self.pressed_buttons.push((pos, self.info.time + i64::from(ticks)));
                self.switch_block(pos, "powered", true, Noise::BlockActivate);
            }
            Gust::Snuffs => self.switch_block(pos, "lit", false, Noise::BlockChange),
            Gust::Rings => self.ring_bell(pos, None),
            _ => {}
        }
    }

    fn switch_block(&mut self, pos: BlockPos, property: &str, value: bool, noise: Noise) {
        if self.terrain.set(pos, self.book.catalog.blocks.with_flag(self.terrain.get(pos), property, value)) {
            self.emit(noise, pos.center(), None);
            self.notice_block_changes();
        }
    }
}
