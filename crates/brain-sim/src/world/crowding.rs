//! Bodies that are in each other's way, or in a wall's.

use brain_core::Random;
use brain_host::{Aabb, BlockPos, Entity, EntityFlag, EntityId, EntityKey, Event, Size, Vec3};

use super::World;
use super::actor::Actor;
use super::camels::is_camel;
use super::damage::Blow;
use super::store::Shelf;

impl World<'_> {
    /// Pushes a body and those that overlap it away from each other.
    pub(super) fn push_neighbors(&mut self, id: EntityId) {
        const CRAMMING_DAMAGE: f32 = 6.0;
        self.with_nearby(Shelf::Living, self.entities.facts(id).bounds(), |world, others| {
            others.retain(|&other| other != id && world.is_pushable(other));
            let limit = world.rules.max_entity_cramming as usize;
            if limit > 0 && others.len() >= limit && world.entities[id].random.one_in(4) {
                world.hurt(id, Blow::new(world.book.harms.cramming, CRAMMING_DAMAGE));
            }
            if !others.is_empty() {
                world.push_apart(id, others);
            }
        });
    }

    /// `others` are all pushable.
    fn push_apart(&mut self, id: EntityId, others: &[EntityId]) {
        const STRENGTH: f64 = 0.05_f32 as f64;
        const SAME_SPOT: f64 = 0.01_f32 as f64;
        let (me, ride) = (*self.entities.facts(id), self.root_vehicle(id));
        let gives_way =
            |facts: &Entity, actor: &Actor<'_>| actor.ride.passengers.is_empty() && !facts.is(EntityKey::Player);
        let recoils = self.is_pushable(id) && gives_way(&me, &self.entities[id]);
        let mut velocity = self.entities[id].steering.velocity;
        for &other in others {
            if me.is(EntityKey::Warden) {
                self.post(id, Event::Touched(other));
            }
            let rides_along = self.root_vehicle(other) == ride;
            let (found, actor) = self.entities.parts(other);
            let offset = (found.position - me.position).horizontal();
            let gap = offset.x.abs().max(offset.z.abs());
            if gap < SAME_SPOT || found.has(EntityFlag::Sleeping) || rides_along {
                continue;
            }
            let push = offset * (STRENGTH / gap.sqrt().max(gap));
            if gives_way(found, actor) {
                actor.steering.velocity += push;
            }
            velocity += -push;
        }
        if recoils {
            self.entities[id].steering.velocity = velocity;
        }
    }

    #[inline]
    fn is_pushable(&self, id: EntityId) -> bool {
        let facts = self.entities.facts(id);
        !facts.flags.intersects([EntityFlag::Dying, EntityFlag::Spectator])
            && !facts.is(EntityKey::ArmorStand)
            && !self.entities[id].display.is_frozen
            && !self.entities[id].display.is_buried()
            && (!is_camel(facts) || self.entities[id].ride.passengers.is_empty())
            && !self.is_climbing(id)
    }

    /// Puts what stands in a block that has risen on top of it. A block does not hold up a body that is inside it.
    pub(super) fn lift_onto(&mut self, pos: BlockPos) {
        const RISE: f64 = 1.0 / 16.0;
        let block = Aabb::of_block(pos);
        let risen = Aabb::new(Vec3 { y: block.max.y - RISE, ..block.min }, block.max);
        for shelf in [Shelf::Living, Shelf::Items, Shelf::Others] {
            self.with_nearby(shelf, risen, |world, found| {
                for &id in &*found {
                    let facts = world.entities.facts(id);
                    if facts.position.y >= block.min.y && !facts.is(EntityKey::Player) {
                        world.entities.place(id, Vec3 { y: block.max.y, ..facts.position });
                    }
                }
            });
        }
    }

    /// Shifts a body that has grown out of the walls that it grew into, by no more than it grew. Under a ceiling that
    /// is too low for it, it still keeps out of the walls.
    pub(super) fn make_room(&mut self, id: EntityId, old: Size) {
        const STEPS: i32 = 4;
        let facts = *self.entities.facts(id);
        if facts.size.width <= old.width || !self.terrain.collides(facts.bounds()) {
            return;
        }
        let step = (f64::from(facts.size.width - old.width) / 2.0 + 1e-6) / f64::from(STEPS);
        let nearest_fit = |size: Size| {
            let shifts = (-STEPS..=STEPS).flat_map(|x| (-STEPS..=STEPS).map(move |z| (x, z)));
            let spot = |(x, z): (i32, i32)| facts.position + Vec3::new(x.into(), 0.0, z.into()) * step;
            let fitting = shifts.filter(|&shift| !self.terrain.collides(size.bounds_at(spot(shift))));
            fitting.min_by_key(|(x, z)| x * x + z * z).map(spot)
        };
        if let Some(spot) = nearest_fit(facts.size).or_else(|| nearest_fit(Size { height: old.height, ..facts.size })) {
            self.entities.place(id, spot);
        }
    }
}
