//! Items that lie about.

use brain_core::Random;
use brain_host::{Direction, EntityFlag, EntityId, Slot, Toss, Vec3};

use super::collision::shrunk;
use super::store::Shelf;
use super::{Happening, World};
use crate::catalog::{Flag, ItemStack, SKIN};

const PICKUP_DELAY: i32 = 10;
/// The pickup delay that never runs out, and the age that never changes.
const NEVER: i32 = 32767;
const AGELESS: i32 = -32768;
const LIFETIME: i32 = 6000;
const DRAG: f32 = 0.98;

impl World<'_> {
    /// Drops a stack with a small hop in a random direction.
    pub(crate) fn drop_item(&mut self, from: Vec3, stack: ItemStack) {
        let mut sideways = || self.random.double() * 0.2 - 0.1;
        let velocity = Vec3::new(sideways(), 0.2, sideways());
        self.throw_item(Toss { from, velocity }, stack);
    }

    pub(crate) fn throw_item(&mut self, toss: Toss, stack: ItemStack) {
        self.log.push(Happening::Dropped { item: stack.item, count: stack.count });
        #[cfg(test)]
        self.book_item(stack.item, stack.count.into());
        let id = self.spawn(self.book.kinds.item, toss.from);
        let actor = &mut self.entities[id];
        (actor.dropped.stack, actor.steering.velocity) = (Some(stack), toss.velocity);
        self.set_pickup_delay(id, PICKUP_DELAY);
    }

    /// One tick of an item entity.
    pub(crate) fn tick_item(&mut self, id: EntityId) {
        const MERGE_INTERVALS: [i32; 2] = [40, 2];
        self.entities[id].ticks_lived += 1;
        self.feel_fluids(id);
        self.endure_surroundings(id);
        let delay = self.entities[id].dropped.pickup_delay;
        if delay > 0 && delay != NEVER {
            self.set_pickup_delay(id, delay - 1);
        }
        let start = self.entities.facts(id).block();
        self.move_item(id);
        if self.entities.get(id).is_none() {
            return;
        }
        let has_changed_block = self.entities.facts(id).block() != start;
        if self.entities[id].ticks_lived % MERGE_INTERVALS[usize::from(has_changed_block)] == 0 {
            self.merge_with_neighbors(id);
        }
        let age = &mut self.entities[id].dropped.age;
        *age += i32::from(*age != AGELESS);
        if *age >= LIFETIME {
            self.expire(id);
        }
    }

    /// Takes an entity out of the world, with its stack or its inventory.
    pub(super) fn expire(&mut self, id: EntityId) {
        #[cfg(test)]
        {
            let actor = &self.entities[id];
            let lost = actor.belongings.inventory().iter().chain([&actor.dropped.stack]).flatten();
            for stack in lost.cloned().collect::<Vec<_>>() {
                self.book_item(stack.item, -i64::from(stack.count));
            }
        }
        self.entities.remove(id);
    }

    pub(super) fn set_pickup_delay(&mut self, id: EntityId, ticks: i32) {
        self.entities[id].dropped.pickup_delay = ticks;
        self.entities.set_flag(id, EntityFlag::PickupDelayed, ticks > 0);
    }

    fn move_item(&mut self, id: EntityId) {
        const GRAVITY: f64 = 0.04;
        const AFLOAT: f64 = 0.1_f32 as f64;
        const RESTING_INTERVAL: i32 = 4;
        let number = self.entities.number(id);
        let (&facts, actor) = self.entities.parts(id);
        let (motion, velocity) = (actor.motion, &mut actor.steering.velocity);
        if motion.water_depth.max(motion.lava_depth) > AFLOAT {
            let drag = if motion.water_depth > AFLOAT { 0.99 } else { 0.95 };
            *velocity = (velocity.horizontal() * drag).up(velocity.y + if velocity.y < 0.06 { 0.0005 } else { 0.0 });
        } else if !motion.is_weightless {
            velocity.y -= GRAVITY;
        }
        let is_stuck = self.terrain.collides(shrunk(facts.bounds(), SKIN));
        if is_stuck {
            self.head_for_open_space(id);
        }
        let actor = &self.entities[id];
        let is_resting =
            facts.has(EntityFlag::OnGround) && actor.steering.velocity.horizontal().length_squared() <= 1e-5;
        if is_resting && actor.ticks_lived.wrapping_add(number) % RESTING_INTERVAL != 0 {
            return;
        }
        if is_stuck {
            self.entities.place(id, facts.position + self.entities[id].steering.velocity);
        } else {
            self.move_entity(id);
        }
        self.touch_blocks(id);
        let level_drag = f64::from(self.friction(id) * DRAG);
        let velocity = &mut self.entities[id].steering.velocity;
        *velocity = velocity.scaled(Vec3::new(level_drag, DRAG.into(), level_drag));
    }

    /// Sends an item that is inside a block towards the nearest side that is not a full cube.
    fn head_for_open_space(&mut self, id: EntityId) {
        use Direction::{East, North, South, Up, West};
        let (facts, actor) = self.entities.parts(id);
        let middle = facts.position.up((facts.size.height / 2.0).into());
        let block = middle.block();
        let way_of = |side: Direction| side.step(block, 1).corner() - block.corner();
        let depth = |side: &Direction| -way_of(*side).dot(middle - block.center());
        let is_open = |side: &Direction| !self.terrain.info(side.step(block, 1)).is(Flag::FullCube);
        let sides = [North, South, West, East, Up].into_iter().filter(is_open);
        let way = way_of(sides.min_by(|a, b| depth(a).total_cmp(&depth(b))).unwrap_or(Up));
        let slowed = actor.steering.velocity * 0.75;
        actor.steering.velocity = slowed + way * (f64::from(actor.random.float() * 0.2 + 0.1) - slowed.dot(way));
    }

    fn merge_with_neighbors(&mut self, id: EntityId) {
        const REACH: f64 = 0.5;
        self.with_nearby(Shelf::Items, self.entities.facts(id).bounds().grown(REACH, 0.0), |world, others| {
            for &other in others.iter().filter(|&&other| other != id) {
                let (Some(own), Some(found)) = (world.mergeable(id), world.mergeable(other)) else { continue };
                if own.stacks_with(found) && own.count + found.count <= world.book.catalog.items[own.item].limit {
                    let (keeper, absorbed) = if found.count < own.count { (id, other) } else { (other, id) };
                    world.absorb(keeper, absorbed);
                }
            }
        });
    }

    fn mergeable(&self, id: EntityId) -> Option<&ItemStack> {
        let dropped = &self.entities.actor(id)?.dropped;
        dropped.stack.as_ref().filter(|_| dropped.pickup_delay != NEVER && dropped.age != AGELESS)
    }

    fn absorb(&mut self, keeper: EntityId, absorbed: EntityId) {
        let gone = std::mem::take(&mut self.entities[absorbed].dropped);
        self.entities.remove(absorbed);
        let kept = &mut self.entities[keeper].dropped;
        kept.age = kept.age.min(gone.age);
        let delay = kept.pickup_delay.max(gone.pickup_delay);
        self.set_pickup_delay(keeper, delay);
        if let Some(stack) = gone.stack {
            self.put(Slot::Dropped(keeper), &stack);
        }
    }
}
