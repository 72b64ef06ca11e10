//! The mobs of one layer.

use brain_data::{EntityTrait, UnknownName};
use brain_host::EntityId;
use brain_world::{Change, Store, World};
use rustc_hash::FxHashMap;
use valence::prelude::*;

use crate::mirror::Mirror;
use crate::names::{self, FromValence};
use crate::players::Player;
use crate::terrain::Terrain;

/// The mobs of one layer, with the level that they live in. Put it on the entity that has the `LayerBundle`.
///
/// The level takes its blocks from the layer, and its players from the clients whose `EntityLayerId` is that layer.
#[derive(Component, Debug)]
pub struct Mobs {
    pub(crate) world: World,
    pub(crate) terrain: Terrain,
    pub(crate) mirrors: FxHashMap<EntityId, Mirror>,
    /// In the order in which they joined.
    pub(crate) players: Vec<Player>,
    /// What has changed in this tick.
    pub(crate) changes: Vec<Change>,
}

/// Marks the Valence entity that shows a mob, a dropped item or a projectile. Give it `Despawned` to remove that.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mob {
    /// The entity that has the [`Mobs`].
    pub layer: Entity,
    /// Its id in [`Mobs::world`].
    pub id: EntityId,
}

/// Something has happened in a layer's level, such as a birth, a death or a villager's offer to trade.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct MobChange {
    /// The entity that has the [`Mobs`].
    pub layer: Entity,
    /// What has happened.
    pub change: Change,
}

/// Why no mob was spawned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnError {
    /// No entity type has that name.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// The mob came to the game after the version that Valence speaks.
    #[error("Minecraft {version} has no `{0}`, so no client could show one", version = valence::MINECRAFT_VERSION)]
    TooNew(&'static str),
    /// The type has no rules here, so it would only stand still.
    #[error("`{0}` is not among the mobs that have a mind")]
    NoMind(&'static str),
}

impl Mobs {
    /// A level with no mobs yet. The same seed and the same input give the same run.
    pub fn new(seed: u64) -> Self {
        World::new(seed).into()
    }

    /// Adds a mob, such as a `goat`, as `/summon` does. One in a chunk that the layer lacks is put away until the chunk
    /// comes, and then has another id.
    ///
    /// # Errors
    /// The name is not that of a mob which has a mind here and exists in Minecraft 1.20.1.
    pub fn spawn(&mut self, mob: &str, position: impl Into<DVec3>) -> Result<EntityId, SpawnError> {
        let entities = &self.world.catalog().entities;
        let record = &entities[entities.named(mob)?];
        let (kind, name) = (record.id, record.name);
        names::entity_kind(name).ok_or(SpawnError::TooNew(name))?;
        if !record.is(EntityTrait::Mob) {
            return Err(SpawnError::NoMind(name));
        }
        let id = self.world.spawn(kind, position.into().ours());
        if self.world.mind(id).is_none() {
            self.world.remove(id);
            return Err(SpawnError::NoMind(name));
        }
        Ok(id)
    }

    /// Sets a block so that its neighbors react, as when a player places it. The layer shows it in the same tick.
    pub fn set_block(&mut self, pos: impl Into<BlockPos>, state: BlockState) {
        self.world.set_block(pos.into().ours(), names::our_block(state));
    }

    /// A client's id in the [level](Self::world), from the end of the tick in which it enters the layer.
    pub fn player(&self, client: Entity) -> Option<EntityId> {
        self.players.iter().find(|player| player.client == client).map(|player| player.id)
    }

    /// The Valence entity that shows a mob, from the end of the tick in which that is added.
    pub fn entity(&self, id: EntityId) -> Option<Entity> {
        self.mirrors.get(&id).map(|mirror| mirror.entity)
    }

    /// The level, to read its entities and minds.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The level, to set its clock and rules, fill regions, and save or edit mobs. Leave stepping it and draining its
    /// changes to the plugin.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The number by which one client knows an entity. Each client is 0 to itself.
    pub(crate) fn number_for(&self, viewer: &Player, id: EntityId) -> Option<i32> {
        if viewer.id == id {
            return Some(0);
        }
        match self.mirrors.get(&id) {
            Some(mirror) => mirror.viewers.contains(&viewer.client).then_some(mirror.number),
            None => self.players.iter().find(|player| player.id == id).map(|player| player.number),
        }
    }
}

/// For a level with changed mobs or tags, made by [`World::with`].
impl From<World> for Mobs {
    fn from(mut world: World) -> Self {
        world.report_to_clients();
        Self {
            world,
            terrain: Terrain::default(),
            mirrors: FxHashMap::default(),
            players: Vec::new(),
            changes: Vec::new(),
        }
    }
}

pub(crate) fn step(mut levels: Query<&mut Mobs>) {
    for mobs in &mut levels {
        let Mobs { world, changes, .. } = mobs.into_inner();
        world.step();
        changes.extend(world.drain_changes().filter(|change| !matches!(change, Change::Effect(..))));
    }
}

pub(crate) fn announce(mut levels: Query<(Entity, &mut Mobs)>, mut events: EventWriter<MobChange>) {
    for (layer, mut mobs) in &mut levels {
        events.send_batch(mobs.changes.drain(..).map(|change| MobChange { layer, change }));
    }
}
