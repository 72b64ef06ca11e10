//! The level as the rules of bodies take it.

use brain_body::aim::BlockHit;
use brain_body::biome::Biome;
use brain_body::trading::{Trade, TradeSet};
use brain_body::{BlockGetter, Chests, EntityBody, Fields, Group, LevelState, Milestone, Parts, Store};
use brain_data::{BlockState, BlockTrait, ItemStack};
use brain_host::{Aabb, BlockPos, Chest, EntityId, ItemId};
use brain_mobs::Mind;
use brain_nav::PoiIndex;

use crate::blocks::{BlockStates, Drops, UpdateFlags};
use crate::families::{behavior_of, bell, chest, composter, creaking_heart, crop, statue};
use crate::world::World;

impl Store for World {
    type Blocks = BlockStates;
    type Mind = Mind;

    #[inline]
    fn level(&self) -> &LevelState {
        &self.level
    }

    #[inline]
    fn level_mut(&mut self) -> &mut LevelState {
        &mut self.level
    }

    #[inline]
    fn blocks(&self) -> &BlockStates {
        &self.states
    }

    #[inline]
    fn contains(&self, id: EntityId) -> bool {
        self.entities.contains(id)
    }

    #[inline]
    fn body(&self, id: EntityId) -> &EntityBody {
        self.entities.body(id)
    }

    #[inline]
    fn parts(&mut self, id: EntityId) -> Parts<'_, BlockStates> {
        Parts { body: self.entities.body_mut(id), blocks: &self.states, level: &mut self.level }
    }

    #[inline]
    fn mind_slot(&mut self, id: EntityId) -> &mut Option<Box<Mind>> {
        self.entities.mind_slot(id)
    }

    fn new_mind(&mut self, id: EntityId, seed: u64) -> Option<Mind> {
        self.make_mind(id, seed)
    }

    fn insert(&mut self, body: EntityBody) -> EntityId {
        self.entities.insert(body)
    }

    #[inline]
    fn for_each_overlapping(&self, group: Group, bounds: Aabb, visit: impl FnMut(EntityId)) {
        self.entities.for_each_overlapping(group, bounds, visit);
    }

    fn sort_as_found(&self, ids: &mut [EntityId]) {
        self.entities.sort_as_found(ids);
    }

    #[inline]
    fn is_alone(&self, id: EntityId) -> bool {
        self.entities.is_alone(id)
    }

    fn on_added(&mut self, id: EntityId) {
        self.entities.on_added(id);
    }

    #[inline]
    fn on_moved(&mut self, id: EntityId) {
        self.entities.on_moved(id);
    }

    fn on_resized(&mut self, id: EntityId) {
        self.entities.on_resized(id);
    }

    fn on_removed(&mut self, id: EntityId) {
        self.entities.on_removed(id);
        self.block_entities.opened_chests.remove(&id);
    }

    #[inline]
    fn around_mind<R>(&mut self, call: impl FnOnce(&mut Self) -> R) -> R {
        // Without its clock meanwhile, a call that this one leads to is not counted twice.
        let Some(now) = self.minds.clock.take() else { return call(self) };
        let start = now();
        let result = call(self);
        self.minds.time.spent += now() - start;
        (self.minds.clock, self.minds.time.calls) = (Some(now), self.minds.time.calls.saturating_add(1));
        result
    }

    fn set_block(&mut self, pos: BlockPos, state: BlockState) -> bool {
        World::set_block(self, pos, state)
    }

    fn set_block_unannounced(&mut self, pos: BlockPos, state: BlockState) -> bool {
        self.set_block_with(pos, state, UpdateFlags::CLIENTS)
    }

    fn fall_on(&mut self, pos: BlockPos, id: EntityId, distance: f64) {
        behavior_of(self.block(pos)).fall_on(self, pos, id, distance);
    }

    fn step_on(&mut self, pos: BlockPos, id: EntityId) {
        behavior_of(self.block(pos)).step_on(self, pos, id);
    }

    fn entity_inside(&mut self, pos: BlockPos, id: EntityId) {
        let state = self.block(pos);
        behavior_of(state).entity_inside(self, pos, state, id);
    }

    fn pull_into_vehicle(&mut self, id: EntityId) {
        crate::families::hopper::pull_into_cart(self, id);
    }

    fn use_block(&mut self, player: EntityId, hit: BlockHit) -> bool {
        let state = self.block(hit.pos);
        behavior_of(state).use_block(self, state, player, hit)
    }

    fn projectile_hit(&mut self, projectile: EntityId, hit: BlockHit) {
        let state = self.block(hit.pos);
        behavior_of(state).projectile_hit(self, state, projectile, hit);
    }

    fn gust(&mut self, pos: BlockPos) {
        let state = self.block(pos);
        behavior_of(state).gust(self, pos, state);
    }

    fn ring_bell(&mut self, pos: BlockPos, ringer: EntityId) {
        bell::ring(self, pos, Some(ringer));
    }

    fn place_statue(&mut self, pos: BlockPos, state: BlockState, name: Option<String>) {
        statue::place(self, pos, state, name);
    }

    fn heart_owns(&self, pos: BlockPos, creaking: EntityId) -> bool {
        // A heart in a chunk that is not loaded cannot answer, and its creaking waits for it.
        !self.states.is_loaded(pos) || self.creaking_of(pos) == Some(creaking)
    }

    fn bleed_heart(&mut self, pos: BlockPos) {
        creaking_heart::bleed(self, pos);
    }

    fn biome(&self, pos: BlockPos) -> Biome {
        self.biomes.at(pos)
    }

    fn make_offers(&mut self, set: TradeSet) -> Vec<Trade> {
        self.trade_sets.0.as_mut().map(|make| make(set)).unwrap_or_default()
    }

    fn pois(&mut self) -> Option<&mut PoiIndex> {
        Some(&mut self.pois)
    }

    fn fields(&mut self) -> Option<&mut dyn Fields> {
        Some(self)
    }

    fn chests(&mut self) -> Option<&mut dyn Chests> {
        Some(self)
    }

    fn container_stack(&self, pos: BlockPos, slot: u8) -> Option<&ItemStack> {
        let (pos, slot) = chest::locate_slot(self, pos, slot)?;
        self.container(pos)?.get(slot)?.as_ref()
    }

    fn edit_container<R>(
        &mut self,
        pos: BlockPos,
        slot: u8,
        edit: impl FnOnce(&mut Option<ItemStack>) -> R,
    ) -> Option<R> {
        let (pos, slot) = chest::locate_slot(self, pos, slot)?;
        self.edit_container_slots(pos, |slots| slots.get_mut(slot).map(edit))?
    }
}

impl Fields for World {
    fn harvest(&mut self, farmer: EntityId, pos: BlockPos) {
        if self.destroy_block(pos, Drops::Loot, Some(farmer)) {
            self.level.note(farmer, Milestone::Harvested);
        }
    }

    fn plant(&mut self, pos: BlockPos, seed: ItemId) -> bool {
        let crop = self.catalog().items[seed].plants;
        self.states.info(pos).is(BlockTrait::Air) && crop.is_some_and(|crop| self.set_block(pos, crop))
    }

    fn fertilize(&mut self, pos: BlockPos) -> bool {
        crop::fertilize(self, pos)
    }

    fn compost(&mut self, pos: BlockPos, item: ItemId) -> bool {
        composter::add(self, pos, item)
    }

    fn empty_composter(&mut self, farmer: EntityId, pos: BlockPos) {
        if composter::empty(self, pos) {
            self.level.note(farmer, Milestone::Composted);
        }
    }
}

impl Chests for World {
    fn find(&self, bounds: Aabb, found: &mut Vec<BlockPos>) {
        let is_wanted = |&pos: &BlockPos| Aabb::of_block(pos).intersects(bounds) && chest::is_chest(self.block(pos));
        found.extend(self.containers().map(|(pos, _)| pos).filter(is_wanted));
    }

    fn chest(&self, pos: BlockPos) -> Option<Chest> {
        chest::facts(self, pos)
    }

    fn open(&mut self, opener: EntityId, pos: BlockPos) {
        chest::open(self, opener, pos);
    }

    fn close(&mut self, opener: EntityId, pos: BlockPos) {
        chest::close(self, opener, pos);
    }
}
