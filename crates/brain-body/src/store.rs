//! What the rules ask of whoever keeps the entities.

use std::sync::Arc;

use brain_data::{BlockState, Catalog, ItemStack};
use brain_host::{Aabb, BlockPos, Chest, Entity, EntityId, ItemId, Think, Vec3};
use brain_nav::PoiIndex;
use smallvec::SmallVec;

use crate::aim::BlockHit;
use crate::biome::Biome;
use crate::blocks::BlockGetter;
use crate::level::LevelState;
use crate::state::EntityBody;
use crate::trading::{Trade, TradeSet};

/// The entities of one level, with their minds and their blocks.
///
/// A body that the rules have removed must stay in the store, marked as [removed](EntityBody::is_removed), until the
/// tick is over. No id is used twice.
///
/// The required methods keep things. Of the others, the first few let a store keep an index, the next let blocks answer
/// to bodies, and the last follow from the rest.
pub trait Store: Sized {
    /// The level's blocks.
    type Blocks: BlockGetter;
    /// The minds of its mobs: `brain_mobs::Mind`.
    type Mind: Think;

    /// What all bodies share.
    fn level(&self) -> &LevelState;

    /// What all bodies share, to change it.
    fn level_mut(&mut self) -> &mut LevelState;

    /// The blocks.
    fn blocks(&self) -> &Self::Blocks;

    /// Whether it has a body under this id, removed or not.
    fn contains(&self, id: EntityId) -> bool;

    /// A body that it [contains](Self::contains).
    fn body(&self, id: EntityId) -> &EntityBody;

    /// A body that it [contains](Self::contains), with the blocks and the shared state.
    fn parts(&mut self, id: EntityId) -> Parts<'_, Self::Blocks>;

    /// The place of the mind of a body that it [contains](Self::contains). It is empty while that mind runs.
    fn mind_slot(&mut self, id: EntityId) -> &mut Option<Box<Self::Mind>>;

    /// Makes a mind for a mob that has just been inserted. `None` if its type has none.
    fn new_mind(&mut self, id: EntityId, seed: u64) -> Option<Self::Mind>;

    /// Keeps a new body, and gives it an id.
    fn insert(&mut self, body: EntityBody) -> EntityId;

    /// Shows `visit` each entity of a group that is [in the level](EntityBody::is_in_level) and whose box overlaps
    /// `bounds`. The order must be stable.
    fn for_each_overlapping(&self, group: Group, bounds: Aabb, visit: impl FnMut(EntityId));

    /// Puts entities of several groups, all in the level, into the order in which a single box query would find them.
    fn sort_as_found(&self, _ids: &mut [EntityId]) {}

    /// True only if no other living body overlaps this one, which is living and in the level. A store that can tell
    /// that cheaply spares most bodies a box query in each tick.
    #[inline]
    fn is_alone(&self, _id: EntityId) -> bool {
        false
    }

    /// Hears that a body has joined the level.
    fn on_added(&mut self, _id: EntityId) {}

    /// Hears that a body in the level has moved.
    fn on_moved(&mut self, _id: EntityId) {}

    /// Hears that the size of a body in the level has changed.
    fn on_resized(&mut self, _id: EntityId) {}

    /// Hears that a body has left the level.
    fn on_removed(&mut self, _id: EntityId) {}

    /// Runs each call on a mind, so that a store can time them.
    #[inline]
    fn around_mind<R>(&mut self, call: impl FnOnce(&mut Self) -> R) -> R {
        call(self)
    }

    /// Sets a block with the usual updates, and says whether it changed. Without this, mobs change no block.
    fn set_block(&mut self, _pos: BlockPos, _state: BlockState) -> bool {
        false
    }

    /// Sets a block without notifying its neighbors, as when a door swings. They still adapt their shapes.
    fn set_block_unannounced(&mut self, pos: BlockPos, state: BlockState) -> bool {
        self.set_block(pos, state)
    }

    /// A body has landed on a block after falling so far. What that does to the body is not the store's concern.
    fn fall_on(&mut self, _pos: BlockPos, _id: EntityId, _distance: f64) {}

    /// A body that does not sneak stands or walks on turtle eggs.
    fn step_on(&mut self, _pos: BlockPos, _id: EntityId) {}

    /// A body touches a block that [acts on touch](brain_data::BlockTrait::ActsOnTouch), such as a pressure plate.
    fn entity_inside(&mut self, _pos: BlockPos, _id: EntityId) {}

    /// A hopper minecart takes its turn to pull.
    fn pull_into_vehicle(&mut self, _id: EntityId) {}

    /// A player right-clicks a block. Says whether that did anything.
    fn use_block(&mut self, _player: EntityId, _hit: BlockHit) -> bool {
        false
    }

    /// A projectile has hit a block.
    fn projectile_hit(&mut self, _projectile: EntityId, _hit: BlockHit) {}

    /// A wind charge's burst has reached a block.
    fn gust(&mut self, _pos: BlockPos) {}

    /// A mob rings the bell at a position.
    fn ring_bell(&mut self, _pos: BlockPos, _ringer: EntityId) {}

    /// Sets a copper golem's statue, which keeps the golem's name.
    fn place_statue(&mut self, pos: BlockPos, state: BlockState, _name: Option<String>) {
        self.set_block(pos, state);
    }

    /// Whether the creaking heart at a position owns this creaking. One that is bound to any other place dies.
    fn heart_owns(&self, _pos: BlockPos, _creaking: EntityId) -> bool {
        false
    }

    /// A player has hit the creaking of the heart at a position.
    fn bleed_heart(&mut self, _pos: BlockPos) {}

    /// The biome at a position, which decides the variants of the mobs that begin there.
    fn biome(&self, _pos: BlockPos) -> Biome {
        Biome::PLAINS
    }

    /// Whether rain or snow falls on a position. It keeps an axolotl wet, and heals a happy ghast.
    fn is_rained_on(&self, _pos: BlockPos) -> bool {
        false
    }

    /// The offers that a villager gains at a level.
    fn make_offers(&mut self, _set: TradeSet) -> Vec<Trade> {
        Vec::new()
    }

    /// The points of interest, which villagers need.
    fn pois(&mut self) -> Option<&mut PoiIndex> {
        None
    }

    /// The crops and composters, which villagers need.
    fn fields(&mut self) -> Option<&mut dyn Fields> {
        None
    }

    /// The chests, which copper golems need.
    fn chests(&mut self) -> Option<&mut dyn Chests> {
        None
    }

    /// What is in a slot of a container.
    fn container_stack(&self, _pos: BlockPos, _slot: u8) -> Option<&ItemStack> {
        None
    }

    /// Lets `edit` change a slot of a container, if there is one.
    fn edit_container<R>(
        &mut self,
        _pos: BlockPos,
        _slot: u8,
        _edit: impl FnOnce(&mut Option<ItemStack>) -> R,
    ) -> Option<R> {
        None
    }

    /// The facts that the level runs on.
    #[inline]
    fn catalog(&self) -> &Arc<Catalog> {
        self.blocks().catalog()
    }

    /// The body of an id, unless it is unknown or removed.
    #[inline]
    fn get(&self, id: EntityId) -> Option<&EntityBody> {
        self.contains(id).then(|| self.body(id)).filter(|body| !body.is_removed())
    }

    /// A body that it [contains](Self::contains), to change it. To move it, call [`place`](Self::place).
    #[inline]
    fn body_mut(&mut self, id: EntityId) -> &mut EntityBody {
        self.parts(id).body
    }

    /// What minds know of a body that it [contains](Self::contains).
    #[inline]
    fn facts(&self, id: EntityId) -> &Entity {
        &self.body(id).facts
    }

    /// Whether an id is that of an entity which is neither removed nor dying.
    #[inline]
    fn is_alive(&self, id: EntityId) -> bool {
        self.get(id).is_some_and(|body| body.facts.is_alive())
    }

    /// Puts a body's feet at a position.
    #[inline]
    fn place(&mut self, id: EntityId, position: Vec3) {
        let body = self.body_mut(id);
        if std::mem::replace(&mut body.facts.position, position) != position && body.is_in_level() {
            self.on_moved(id);
        }
    }

    /// The entities of several groups whose boxes overlap `bounds`, in the order of the game's one query for them all.
    /// The store is free to change while they are gone through.
    fn overlapping(&self, groups: &[Group], bounds: Aabb) -> impl Iterator<Item = EntityId> + use<Self> {
        let mut found = SmallVec::<[EntityId; 32]>::new();
        groups.iter().for_each(|&group| self.for_each_overlapping(group, bounds, |id| found.push(id)));
        self.sort_as_found(&mut found);
        found.into_iter()
    }

    /// Lends `with` the entities of a group that overlap a box, in a buffer that is kept from call to call.
    #[inline]
    fn with_nearby<R>(
        &mut self,
        group: Group,
        bounds: Aabb,
        with: impl FnOnce(&mut Self, &mut Vec<EntityId>) -> R,
    ) -> R {
        let mut found = std::mem::take(&mut self.level_mut().nearby);
        self.for_each_overlapping(group, bounds, |id| found.push(id));
        let result = with(self, &mut found);
        found.clear();
        self.level_mut().nearby = found;
        result
    }
}

/// One body with what its rules need, all borrowed at once.
#[derive(Debug)]
pub struct Parts<'a, B> {
    /// The body.
    pub body: &'a mut EntityBody,
    /// The level's blocks.
    pub blocks: &'a B,
    /// What all bodies share.
    pub level: &'a mut LevelState,
}

/// The groups of entities that box queries tell apart. [`EntityBody::group`] gives a body's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Mobs, players and armor stands.
    Living,
    /// Dropped items.
    Items,
    /// Projectiles, vehicles and the rest.
    Others,
}

impl Group {
    /// Every group.
    pub const ALL: [Self; 3] = [Self::Living, Self::Items, Self::Others];
}

/// What a farmer does to blocks. The items that it spends are not the store's concern.
pub trait Fields {
    /// Breaks a crop, with its drops.
    fn harvest(&mut self, farmer: EntityId, pos: BlockPos);

    /// Plants a seed in an empty block, and says whether it did.
    fn plant(&mut self, pos: BlockPos, seed: ItemId) -> bool;

    /// Applies bone meal, and says whether there was an unripe crop to use it up.
    fn fertilize(&mut self, pos: BlockPos) -> bool;

    /// Offers a composter one item, and says whether that is used up.
    fn compost(&mut self, pos: BlockPos, item: ItemId) -> bool;

    /// Empties a composter that is ready, which drops one bone meal.
    fn empty_composter(&mut self, farmer: EntityId, pos: BlockPos);
}

/// What a copper golem asks about chests.
pub trait Chests {
    /// Appends the chests in a box.
    fn find(&self, bounds: Aabb, found: &mut Vec<BlockPos>);

    /// The chest at a position.
    fn chest(&self, pos: BlockPos) -> Option<Chest>;

    /// Someone opens a chest, and so closes any other.
    fn open(&mut self, opener: EntityId, pos: BlockPos);

    /// Someone closes a chest.
    fn close(&mut self, opener: EntityId, pos: BlockPos);
}
