//! Whole sections, and chunks that are put away and brought back.

use brain_body::{BlockGetter, Store, spawning};
use brain_core::Compound;
use brain_data::{BlockState, entity_types};
use brain_host::{BlockPos, EntityId, Poi, Section};

use crate::blocks::{MAX_Y, MIN_Y, SavedFluidTick, SavedTick, VOLUME};
use crate::mobs::SpawnError;
use crate::world::World;

/// The states of a section, with x varying fastest, then z, then y.
pub type SectionStates = [BlockState; VOLUME];

/// A column of 16 by 16 blocks, by its coordinates in sixteens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ChunkPos {
    /// Eastwards.
    pub x: i32,
    /// Southwards.
    pub z: i32,
}

/// All that a level keeps of one chunk, for a server to store in a format of its own.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SavedChunk {
    /// Which chunk it is.
    pub pos: ChunkPos,
    /// Each section that has blocks, by its y in sixteens.
    pub sections: Vec<(i32, Box<SectionStates>)>,
    /// The block entities, in the order in which they tick.
    pub block_entities: Vec<(BlockPos, Compound)>,
    /// The ticks that its blocks wait for.
    pub ticks: Vec<SavedTick>,
    /// The ticks that its fluids wait for.
    pub fluid_ticks: Vec<SavedFluidTick>,
    /// Its points of interest, with their tickets.
    pub pois: Vec<Poi>,
    /// Its entities with their riders, as the game saves them.
    pub entities: Vec<Compound>,
}

impl ChunkPos {
    /// The chunk that holds a block.
    pub const fn of(block: BlockPos) -> Self {
        Self { x: block.x >> 4, z: block.z >> 4 }
    }
}

impl World {
    /// Sets all blocks of a section at once, as when a chunk arrives. No block reacts, and no change is reported.
    pub fn set_section(&mut self, section: Section, states: &SectionStates) {
        let Some(corner) = corner_of(section).filter(|&corner| self.states.is_loaded(corner)) else { return };
        for (cell, &state) in (0..).zip(states) {
            self.store_quietly(corner.offset(cell & 15, cell >> 8, cell >> 4 & 15), state);
        }
    }

    /// Takes a chunk out of the level, with its mobs. Players stay. Until it is [loaded](Self::load_chunk), nothing in it
    /// ticks or can be set, and minds are told that it is not loaded. `None` if it is not loaded.
    pub fn unload_chunk(&mut self, chunk: ChunkPos) -> Option<SavedChunk> {
        corner_of(Section::new(chunk.x, 0, chunk.z)).filter(|&corner| self.states.is_loaded(corner))?;
        let is_inside = |pos: BlockPos| ChunkPos::of(pos) == chunk;
        let block_entities = self.block_entity_positions(is_inside).into_iter();
        let mut saved = SavedChunk {
            pos: chunk,
            block_entities: block_entities.filter_map(|pos| Some((pos, self.save_block_entity(pos)?))).collect(),
            ticks: self.scheduled_ticks().filter(|tick| is_inside(tick.pos)).collect(),
            fluid_ticks: self.scheduled_fluid_ticks().filter(|tick| is_inside(tick.pos)).collect(),
            pois: self.pois.records().filter(|poi| is_inside(poi.pos)).collect(),
            entities: self.unload_entities(chunk),
            sections: Vec::new(),
        };
        self.cancel_ticks(is_inside);
        for &(pos, _) in &saved.block_entities {
            self.block_entity_mut(pos).into_iter().for_each(|entity| entity.slots.fill(None));
        }
        for y in MIN_Y >> 4..=MAX_Y >> 4 {
            let corner = BlockPos::new(chunk.x << 4, y << 4, chunk.z << 4);
            if let Some(&states) = self.states.section(corner) {
                self.set_section(Section::new(chunk.x, y, chunk.z), &[BlockState::AIR; VOLUME]);
                self.states.release_section(corner);
                saved.sections.push((y, Box::new(states)));
            }
        }
        // Villagers outside keep their claims, and can give them up meanwhile.
        saved.pois.iter().for_each(|&poi| self.pois.restore(poi));
        self.states.mark_unloaded(chunk);
        Some(saved)
    }

    /// Brings a chunk into the level, with its mobs. Gives the reason for each entity that could not be read.
    pub fn load_chunk(&mut self, saved: &SavedChunk) -> Vec<SpawnError> {
        self.states.mark_loaded(saved.pos);
        let pois: Vec<_> = saved.pois.iter().map(|&poi| self.pois.at(poi.pos).unwrap_or(poi)).collect();
        for (y, states) in &saved.sections {
            self.set_section(Section::new(saved.pos.x, *y, saved.pos.z), states);
        }
        for poi in pois {
            if self.states.info(poi.pos).poi == Some(poi.kind) {
                self.pois.restore(poi);
            }
        }
        for (pos, data) in &saved.block_entities {
            self.load_block_entity(*pos, data);
        }
        saved.ticks.iter().for_each(|&tick| self.schedule(tick));
        saved.fluid_ticks.iter().for_each(|&tick| self.schedule_fluid(tick));
        saved.entities.iter().filter_map(|entity| self.load_entity(entity).err()).collect()
    }

    fn unload_entities(&mut self, chunk: ChunkPos) -> Vec<Compound> {
        let roots = self.entities().filter(|(_, body)| {
            body.ride.vehicle().is_none()
                && body.record.id != entity_types::PLAYER
                && ChunkPos::of(body.facts.block()) == chunk
        });
        let roots: Vec<_> = roots.map(|(id, _)| id).collect();
        let saved = roots.iter().filter_map(|&id| self.save_entity(id)).collect();
        roots.into_iter().for_each(|id| self.unload_ride(id));
        saved
    }

    fn unload_ride(&mut self, id: EntityId) {
        if self.body(id).record.id != entity_types::PLAYER {
            self.body(id).ride.passengers().to_vec().into_iter().for_each(|rider| self.unload_ride(rider));
            spawning::unload(self, id);
        }
    }
}

/// `None` for a section outside the build height, or so far out that its blocks have no coordinates.
fn corner_of(section: Section) -> Option<BlockPos> {
    let corner = BlockPos::new(section.x.checked_mul(16)?, section.y.checked_mul(16)?, section.z.checked_mul(16)?);
    (MIN_Y..=MAX_Y).contains(&corner.y).then_some(corner)
}
