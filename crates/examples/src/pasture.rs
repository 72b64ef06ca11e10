//! The smallest real host: entities in a plain map. It only keeps things, and `brain-body` has the rules.

use std::collections::BTreeMap;
use std::rc::Rc;

use brain_body::{BodyHost, EntityBody, Group, LevelState, Parts, Store, tick};
use brain_data::BlockState;
use brain_host::{Aabb, BlockPos, EntityId};
use brain_mobs::MobRegistry;

use crate::blocks::Blocks;
use crate::minds::Minds;

/// A level.
#[derive(Debug)]
pub struct Pasture<M: Minds = MobRegistry> {
    level: LevelState,
    blocks: Blocks,
    /// An ordered map gives ticks and box queries their stable order.
    bodies: BTreeMap<EntityId, EntityBody>,
    minds: BTreeMap<EntityId, Option<Box<M::Mind>>>,
    mobs: Rc<M>,
    last_id: u64,
}

impl<M: Minds> Pasture<M> {
    /// A level with no entities. The same seed gives the same run.
    pub fn new(blocks: Blocks, mobs: M, seed: u64) -> Self {
        let (bodies, minds) = (BTreeMap::new(), BTreeMap::new());
        Self { level: LevelState::new(seed), blocks, bodies, minds, mobs: Rc::new(mobs), last_id: 0 }
    }

    /// One game tick. What it changes is in the level's `changes` until the next.
    pub fn tick(&mut self) {
        self.level.changes.clear();
        self.level.advance_time();
        for id in Vec::from_iter(self.bodies.keys().copied()) {
            tick::tick_entity(self, id);
        }
        tick::tick_players(self);
        self.bodies.retain(|_, body| !body.is_removed());
        self.minds.retain(|id, _| self.bodies.contains_key(id));
    }

    /// A mob's mind.
    pub fn mind(&mut self, id: EntityId) -> Option<&mut M::Mind> {
        self.minds.get_mut(&id)?.as_deref_mut()
    }
}

impl<M: Minds> Store for Pasture<M> {
    type Blocks = Blocks;
    type Mind = M::Mind;

    fn level(&self) -> &LevelState {
        &self.level
    }

    fn level_mut(&mut self) -> &mut LevelState {
        &mut self.level
    }

    fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    fn contains(&self, id: EntityId) -> bool {
        self.bodies.contains_key(&id)
    }

    fn body(&self, id: EntityId) -> &EntityBody {
        &self.bodies[&id]
    }

    fn parts(&mut self, id: EntityId) -> Parts<'_, Blocks> {
        let body = self.bodies.get_mut(&id).expect("the rules ask only for bodies that are here");
        Parts { body, blocks: &self.blocks, level: &mut self.level }
    }

    fn mind_slot(&mut self, id: EntityId) -> &mut Option<Box<M::Mind>> {
        self.minds.entry(id).or_default()
    }

    fn new_mind(&mut self, id: EntityId, seed: u64) -> Option<M::Mind> {
        let (mobs, kind) = (Rc::clone(&self.mobs), self.body(id).record.name);
        mobs.make(kind, seed, &mut BodyHost::new(self, id))
    }

    fn insert(&mut self, body: EntityBody) -> EntityId {
        self.last_id += 1;
        self.bodies.insert(EntityId(self.last_id), body);
        EntityId(self.last_id)
    }

    fn for_each_overlapping(&self, group: Group, bounds: Aabb, mut visit: impl FnMut(EntityId)) {
        for (&id, body) in &self.bodies {
            if body.is_in_level() && body.group() == group && body.facts.bounds().intersects(bounds) {
                visit(id);
            }
        }
    }

    fn set_block(&mut self, pos: BlockPos, state: BlockState) -> bool {
        self.blocks.set(pos, state)
    }
}
