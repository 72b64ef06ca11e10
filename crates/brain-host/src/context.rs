//! The questions and acts that most of Minecraft's behaviors and sensors have in common.

use brain_core::vanilla::{Aim, BlockPos, EntityId, GlobalPos, Tracker, Vec3};
use brain_core::{Memory, MemoryValue};

use crate::capability::{NavState, PathInfo, PathRequest, Poi, PoiLookup, PoiQuery};
use crate::cue::EntityEvent;
use crate::effect::Effect;
use crate::event::Event;
use crate::facts::{Attribute, Block, Body, BodyFlag, Class, Entity, EntityFlag, LevelInfo};
use crate::game::{Cx, Habits, Whereabouts};
use crate::geometry::Aabb;
use crate::nearest::Nearest;
use crate::peer::Message;
use crate::scratch;
use crate::state::Showing;

/// How many entities' last positions a brain keeps.
const WHEREABOUTS_KEPT: usize = 6;

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Cx<'_, '_> {}
}

/// Minecraft's methods on a [`Cx`]. A capability that the host lacks answers as if it had found nothing.
pub trait MobContext: sealed::Sealed {
    /// The level's facts, as of the start of this call.
    fn level(&self) -> &LevelInfo;
    /// The body's own facts, as of the start of this call.
    fn body(&self) -> &Body;
    /// The body as an entity.
    fn me(&self) -> &Entity;
    /// The body as an entity, for a behavior that has just changed the body, which the host may not show yet.
    fn me_mut(&mut self) -> &mut Entity;
    /// The body's own facts, for a behavior that has just changed them.
    fn body_mut(&mut self) -> &mut Body;
    /// The rules of this kind of mob.
    fn habits(&self) -> &Habits;

    /// The body's id.
    #[inline]
    fn id(&self) -> EntityId {
        self.body().id
    }

    /// Where the body's feet are.
    #[inline]
    fn position(&self) -> Vec3 {
        self.me().position
    }

    /// The block that the body's feet are in.
    #[inline]
    fn own_block(&self) -> BlockPos {
        self.me().block()
    }

    /// Whether the body is a baby.
    #[inline]
    fn is_baby(&self) -> bool {
        self.me().has(EntityFlag::Baby)
    }

    /// A block of the body's dimension.
    #[inline]
    fn here(&self, pos: BlockPos) -> GlobalPos {
        GlobalPos::new(self.level().dimension, pos)
    }

    /// Whether a site is in the body's dimension.
    #[inline]
    fn is_here(&self, site: GlobalPos) -> bool {
        site.dimension == self.level().dimension
    }

    /// Whether the body's feet are strictly within `distance` of a block's center.
    #[inline]
    fn is_near(&self, block: BlockPos, distance: f64) -> bool {
        block.center().closer_than(self.position(), distance)
    }

    /// Whether a site is in the body's dimension, and [near](Self::is_near).
    #[inline]
    fn is_at(&self, site: GlobalPos, distance: f64) -> bool {
        self.is_here(site) && self.is_near(site.pos, distance)
    }

    /// Whether the body touches water or lava.
    #[inline]
    fn is_in_liquid(&self) -> bool {
        self.me().has(EntityFlag::InWater) || self.body().has(BodyFlag::InLava)
    }

    /// One of the body's attributes.
    fn attribute(&self, attribute: Attribute) -> f64;
    /// A block. One that is not loaded has no key and no flag, not even that of air.
    fn block(&self, pos: BlockPos) -> Block;
    /// An entity, if it is in the level and not dying.
    fn alive(&self, id: EntityId) -> Option<Entity>;
    /// Where an entity is, or where it was last located if it has vanished since.
    fn locate(&mut self, id: EntityId) -> Option<Whereabouts>;

    /// The squared distance between the body's feet and a [located](Self::locate) entity's; infinite if there is none.
    fn distance_squared_to(&mut self, id: EntityId) -> f64 {
        self.locate(id).map_or(f64::INFINITY, |found| found.position.distance_squared(self.position()))
    }

    /// Whether a [located](Self::locate) entity's feet are strictly within `distance` of the body's.
    fn is_within(&mut self, id: EntityId, distance: f64) -> bool {
        self.distance_squared_to(id) < distance * distance
    }

    /// What an entity rides.
    fn vehicle_of(&self, rider: EntityId) -> Option<EntityId>;

    /// The point that a tracker is looked at in.
    fn aim_point(&mut self, tracker: Tracker) -> Option<Vec3> {
        match tracker {
            Tracker::Block(block) => Some(block.center()),
            Tracker::Point(point) => Some(point),
            Tracker::Entity(id, Aim::Feet) => self.locate(id).map(|found| found.position),
            Tracker::Entity(id, _) => self.locate(id).map(|found| found.position.up(found.eye_height.into())),
        }
    }

    /// The block that a tracker is walked to in.
    fn goal_block(&mut self, tracker: Tracker) -> Option<BlockPos> {
        match tracker {
            Tracker::Block(block) => Some(block),
            Tracker::Entity(id, Aim::Eyes) => self.aim_point(Tracker::feet(id)).map(Vec3::block),
            _ => self.aim_point(tracker).map(Vec3::block),
        }
    }

    /// Whether the body has a line of sight to an entity. The answer is kept until the next AI step.
    fn has_line_of_sight(&mut self, id: EntityId) -> bool;
    /// Lends `with` the entities that overlap a box, in a buffer that is reused.
    fn with_entities<R>(
        &mut self,
        bounds: Aabb,
        class: Class,
        with: impl FnOnce(&mut Self, &mut Vec<EntityId>) -> R,
    ) -> R;
    /// Lends `with` the entities that overlap a box, nearest to the body first. `keep` chooses among them by their id,
    /// their facts and their squared distance.
    fn with_nearest<R>(
        &mut self,
        bounds: Aabb,
        class: Class,
        keep: impl Fn(EntityId, &Entity, f64) -> bool,
        with: impl FnOnce(&mut Self, &mut Nearest<'_>) -> R,
    ) -> R;
    /// Lends `with` the points of interest that a query matches, in scan order, in a buffer that is reused.
    fn with_pois<R>(&mut self, query: PoiQuery, with: impl FnOnce(&mut Self, &mut Vec<Poi>) -> R) -> R;
    /// What point of interest is at a site.
    fn poi_at(&mut self, site: GlobalPos) -> PoiLookup;
    /// Searches for a path.
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo>;
    /// Where the navigation has got to.
    fn nav_state(&mut self) -> NavState;
    /// A copy of another mind's shared memory.
    fn peer<T: MemoryValue + Copy>(&self, id: EntityId, memory: Memory<T>) -> Option<T>;
    /// Posts a message to another mind.
    fn tell(&mut self, receiver: EntityId, message: Message);
    /// Sends the body's event to the clients that see it.
    fn send_entity_event(&mut self, event: EntityEvent);
    /// The value of state that clients see.
    fn shown<T: MemoryValue + Copy + PartialEq>(&self, state: Showing<T>) -> T;
    /// Writes state that clients see, and [tells the host](Effect::Show) if that changes it.
    fn set_shown<T: MemoryValue + Copy + PartialEq>(&mut self, state: Showing<T>, value: T);
}

impl MobContext for Cx<'_, '_> {
    #[inline]
    fn level(&self) -> &LevelInfo {
        &self.cache.level
    }

    #[inline]
    fn body(&self) -> &Body {
        &self.cache.body
    }

    #[inline]
    fn me(&self) -> &Entity {
        &self.cache.me
    }

    fn me_mut(&mut self) -> &mut Entity {
        &mut self.cache.me
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.cache.body
    }

    #[inline]
    fn habits(&self) -> &Habits {
        self.cache.habits.as_deref().unwrap_or(&Habits::PLAIN)
    }

    #[inline]
    fn attribute(&self, attribute: Attribute) -> f64 {
        self.host.attribute(self.id(), attribute)
    }

    #[inline]
    fn block(&self, pos: BlockPos) -> Block {
        self.host.block(pos).unwrap_or_default()
    }

    #[inline]
    fn alive(&self, id: EntityId) -> Option<Entity> {
        self.host.entity(id).filter(Entity::is_alive)
    }

    fn locate(&mut self, id: EntityId) -> Option<Whereabouts> {
        let known = &mut self.cache.whereabouts;
        let at = known.iter().position(|entry| entry.0 == id);
        let Some(entity) = self.host.entity(id).or_else(|| self.host.departed(id)) else {
            return at.map(|at| known[at].1);
        };
        let is_living = entity.has(EntityFlag::Living);
        let found =
            Whereabouts { position: entity.position, eye_height: entity.size.eye_height, kind: entity.kind, is_living };
        if at.is_none() && known.len() < WHEREABOUTS_KEPT {
            known.reserve_exact(WHEREABOUTS_KEPT - known.len());
            known.push((id, found));
        }
        let replaced = at.unwrap_or(known.len() - 1);
        if replaced > 0 {
            known.copy_within(..replaced, 1);
        }
        known[0] = (id, found);
        Some(found)
    }

    fn vehicle_of(&self, rider: EntityId) -> Option<EntityId> {
        self.host.entity(rider).filter(|rider| rider.has(EntityFlag::Riding))?;
        self.host.detail(rider)?.vehicle
    }

    fn has_line_of_sight(&mut self, id: EntityId) -> bool {
        match self.cache.sight.binary_search_by_key(&id, |entry| entry.0) {
            Ok(at) => self.cache.sight[at].1,
            Err(at) => {
                let is_clear = self.host.line_of_sight(self.id(), id);
                self.cache.sight.insert(at, (id, is_clear));
                is_clear
            }
        }
    }

    fn with_entities<R>(
        &mut self,
        bounds: Aabb,
        class: Class,
        with: impl FnOnce(&mut Self, &mut Vec<EntityId>) -> R,
    ) -> R {
        scratch::lend(|scratch| {
            self.host.entities(bounds, class, &mut scratch.ids);
            with(self, &mut scratch.ids)
        })
    }

    fn with_nearest<R>(
        &mut self,
        bounds: Aabb,
        class: Class,
        keep: impl Fn(EntityId, &Entity, f64) -> bool,
        with: impl FnOnce(&mut Self, &mut Nearest<'_>) -> R,
    ) -> R {
        scratch::lend(|scratch| {
            self.host.entities_with_facts(bounds, class, &mut scratch.entities);
            let mut nearest = Nearest::rank(&scratch.entities, &mut scratch.ranks, self.position(), keep);
            with(self, &mut nearest)
        })
    }

    fn with_pois<R>(&mut self, query: PoiQuery, with: impl FnOnce(&mut Self, &mut Vec<Poi>) -> R) -> R {
        scratch::lend(|scratch| {
            if let Some(pois) = self.host.pois() {
                pois.scan(&query, &mut scratch.pois);
            }
            with(self, &mut scratch.pois)
        })
    }

    #[inline]
    fn poi_at(&mut self, site: GlobalPos) -> PoiLookup {
        self.host.pois().map_or(PoiLookup::Absent, |pois| pois.at(site))
    }

    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        self.host.navigation()?.find_path(request)
    }

    #[inline]
    fn nav_state(&mut self) -> NavState {
        self.host.navigation().map(|navigation| navigation.state()).unwrap_or_default()
    }

    #[inline]
    fn peer<T: MemoryValue + Copy>(&self, id: EntityId, memory: Memory<T>) -> Option<T> {
        self.host.peer(id)?.get(memory)
    }

    fn tell(&mut self, receiver: EntityId, message: Message) {
        self.host.post(receiver, Event::Peer { sender: self.id(), message });
    }

    fn send_entity_event(&mut self, event: EntityEvent) {
        self.host.apply(Effect::EntityEvent(self.id(), event));
    }

    #[inline]
    fn shown<T: MemoryValue + Copy + PartialEq>(&self, state: Showing<T>) -> T {
        state.read(self)
    }

    #[inline]
    fn set_shown<T: MemoryValue + Copy + PartialEq>(&mut self, state: Showing<T>, value: T) {
        state.write(self, value);
    }
}
