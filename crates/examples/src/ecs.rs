//! A store that owns nothing, and borrows its entities from a `bevy_ecs` world.
//!
//! Bodies and minds are components, which the server's own systems can query. The tick is an exclusive system, since one
//! mob's turn may push, hurt or add another.

use std::sync::Arc;

use bevy_ecs::prelude::{Component, Entity as Handle, Mut, Resource, World};
use brain_body::{BodyHost, EntityBody, Group, LevelState, Parts, Store, tick};
use brain_data::BlockState;
use brain_host::{Aabb, BlockPos, EntityId};
use brain_mobs::Mind;

use crate::blocks::Blocks;
use crate::minds::Minds;

/// What an entity is, and where.
#[derive(Component, Debug)]
pub struct Body(pub EntityBody);

/// A mob's AI. It is empty for an entity that has none, and while the mind runs.
#[derive(Component, Debug)]
pub struct Thinker<T: Send + Sync + 'static = Mind>(pub Option<Box<T>>);

/// Minds that threads can share, as the parts of an ECS must be.
pub trait SharedMinds: Minds<Mind: Send + Sync> + Send + Sync + 'static {}

impl<M: Minds<Mind: Send + Sync> + Send + Sync + 'static> SharedMinds for M {}

/// What the entities of a level share.
#[derive(Resource, Debug)]
pub struct Meadow<M: SharedMinds> {
    /// The clocks, rules and changes.
    pub level: LevelState,
    blocks: Blocks,
    mobs: Arc<M>,
    /// The order of ticks and box queries. That of an ECS query changes whenever an entity gains or loses a component.
    order: Vec<Handle>,
}

impl<M: SharedMinds> Meadow<M> {
    /// A level with no entities. The same seed gives the same run.
    pub fn new(blocks: Blocks, mobs: M, seed: u64) -> Self {
        Self { level: LevelState::new(seed), blocks, mobs: Arc::new(mobs), order: Vec::new() }
    }
}

/// The system that runs one game tick.
pub fn tick<M: SharedMinds>(world: &mut World) {
    with_store(world, |store: &mut EcsStore<M>| {
        store.meadow.level.changes.clear();
        store.meadow.level.advance_time();
        for handle in store.meadow.order.clone() {
            tick::tick_entity(store, id_of(handle));
        }
        tick::tick_players(store);
        store.despawn_removed();
    });
}

/// Lends a world that has a [`Meadow`] as a store, on which any rule of `brain-body` can be called.
pub fn with_store<M: SharedMinds, R>(world: &mut World, call: impl FnOnce(&mut EcsStore<M>) -> R) -> R {
    world.resource_scope(|world, mut meadow: Mut<Meadow<M>>| call(&mut EcsStore { world, meadow: &mut meadow }))
}

/// A handle's bits hold its generation, so an id is not used again when its index is.
pub fn id_of(handle: Handle) -> EntityId {
    EntityId(handle.to_bits())
}

/// An id that is no handle's gives one that finds nothing.
pub fn handle_of(id: EntityId) -> Handle {
    Handle::try_from_bits(id.0).unwrap_or(Handle::PLACEHOLDER)
}

/// A world and its [`Meadow`], borrowed together.
#[derive(Debug)]
pub struct EcsStore<'w, M: SharedMinds> {
    world: &'w mut World,
    meadow: &'w mut Meadow<M>,
}

const IS_HERE: &str = "the rules ask only for bodies that are here";

impl<M: SharedMinds> EcsStore<'_, M> {
    fn despawn_removed(&mut self) {
        for handle in std::mem::take(&mut self.meadow.order) {
            if self.body(id_of(handle)).is_removed() {
                self.world.despawn(handle);
            } else {
                self.meadow.order.push(handle);
            }
        }
    }
}

impl<M: SharedMinds> Store for EcsStore<'_, M> {
    type Blocks = Blocks;
    type Mind = M::Mind;

    fn level(&self) -> &LevelState {
        &self.meadow.level
    }

    fn level_mut(&mut self) -> &mut LevelState {
        &mut self.meadow.level
    }

    fn blocks(&self) -> &Blocks {
        &self.meadow.blocks
    }

    fn contains(&self, id: EntityId) -> bool {
        self.world.get::<Body>(handle_of(id)).is_some()
    }

    fn body(&self, id: EntityId) -> &EntityBody {
        &self.world.get::<Body>(handle_of(id)).expect(IS_HERE).0
    }

    fn parts(&mut self, id: EntityId) -> Parts<'_, Blocks> {
        let body = &mut self.world.get_mut::<Body>(handle_of(id)).expect(IS_HERE).into_inner().0;
        Parts { body, blocks: &self.meadow.blocks, level: &mut self.meadow.level }
    }

    fn mind_slot(&mut self, id: EntityId) -> &mut Option<Box<M::Mind>> {
        &mut self.world.get_mut::<Thinker<M::Mind>>(handle_of(id)).expect(IS_HERE).into_inner().0
    }

    fn new_mind(&mut self, id: EntityId, seed: u64) -> Option<M::Mind> {
        let (mobs, kind) = (Arc::clone(&self.meadow.mobs), self.body(id).record.name);
        mobs.make(kind, seed, &mut BodyHost::new(self, id))
    }

    fn insert(&mut self, body: EntityBody) -> EntityId {
        let handle = self.world.spawn((Body(body), Thinker::<M::Mind>(None))).id();
        self.meadow.order.push(handle);
        id_of(handle)
    }

    fn for_each_overlapping(&self, group: Group, bounds: Aabb, mut visit: impl FnMut(EntityId)) {
        for id in self.meadow.order.iter().copied().map(id_of) {
            let body = self.body(id);
            if body.is_in_level() && body.group() == group && body.facts.bounds().intersects(bounds) {
                visit(id);
            }
        }
    }

    fn set_block(&mut self, pos: BlockPos, state: BlockState) -> bool {
        self.meadow.blocks.set(pos, state)
    }
}
