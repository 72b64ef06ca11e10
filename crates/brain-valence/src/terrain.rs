//! Keeping a level's blocks equal to its layer's.
//!
//! Valence tells that a layer was changed, but not where. So each such change starts a comparison, which does a few
//! sections in each tick.

use brain_host::Section;
use brain_world::{Change, MAX_Y, MIN_Y, SavedChunk, SectionStates, UpdateFlags, World};
use rustc_hash::{FxHashMap, FxHashSet};
use valence::ecs::component::Tick;
use valence::interact_block::InteractBlockEvent;
use valence::prelude::*;

use crate::level::Mobs;
use crate::names::{FromValence, ToValence, our_block, shown_block};

/// For each of the two sweeps.
const SECTIONS_PER_TICK: usize = 8;
/// The first sweep covers the sections this near to an entity.
const NEAR: i32 = 8;

#[derive(Debug, Default)]
pub(crate) struct Terrain {
    loaded: FxHashSet<ChunkPos>,
    /// The mobs, block entities and tickets of the chunks that the layer has let go.
    put_away: FxHashMap<ChunkPos, SavedChunk>,
    /// When the layer had last been changed, as the previous tick ended.
    last_change: Option<Tick>,
    near_entities: Sweep,
    everywhere: Sweep,
}

#[derive(Debug, Default)]
struct Sweep {
    left: Vec<Section>,
    /// The layer has changed since this round began, so another must follow.
    is_stale: bool,
}

impl Sweep {
    fn advance(&mut self, all: impl FnOnce() -> Vec<Section>) -> Vec<Section> {
        if self.left.is_empty() && std::mem::take(&mut self.is_stale) {
            self.left = all();
        }
        self.left.split_off(self.left.len().saturating_sub(SECTIONS_PER_TICK))
    }
}

impl Terrain {
    pub(crate) fn has(&self, chunk: ChunkPos) -> bool {
        self.loaded.contains(&chunk)
    }

    pub(crate) fn put_away(&mut self, world: &mut World, chunk: ChunkPos) {
        self.loaded.remove(&chunk);
        if let Some(mut saved) = world.unload_chunk(brain_world::ChunkPos { x: chunk.x, z: chunk.z }) {
            saved.sections = Vec::new();
            self.put_away.insert(chunk, saved);
        }
    }

    fn follow_chunks(&mut self, world: &mut World, layer: &ChunkLayer) {
        let gone = Vec::from_iter(self.loaded.iter().copied().filter(|&chunk| layer.chunk(chunk).is_none()));
        gone.into_iter().for_each(|chunk| self.put_away(world, chunk));
        for (chunk, _) in layer.chunks() {
            if self.loaded.insert(chunk) {
                self.load(world, layer, chunk);
            }
        }
    }

    fn load(&mut self, world: &mut World, layer: &ChunkLayer, chunk: ChunkPos) {
        let read = |section: Section| {
            let differences = differences(world, layer, section);
            let mut states = (!differences.is_empty()).then(|| Box::new(states_of(world, section)))?;
            differences.into_iter().for_each(|(cell, state)| states[cell] = state);
            Some((section.y, states))
        };
        let sections = Vec::from_iter(sections_of(chunk).filter_map(read));
        match self.put_away.remove(&chunk) {
            Some(mut saved) => {
                saved.sections = sections;
                for error in world.load_chunk(&saved) {
                    tracing::warn!("an entity of the chunk {}, {} is lost: {error}", chunk.x, chunk.z);
                }
            }
            None => {
                sections.iter().for_each(|(y, states)| world.set_section(Section::new(chunk.x, *y, chunk.z), states))
            }
        }
    }
}

pub(crate) fn read_blocks(
    mut levels: Query<(&mut Mobs, &mut ChunkLayer)>,
    mut digs: EventReader<DiggingEvent>,
    mut uses: EventReader<InteractBlockEvent>,
) {
    // A server most often changes the blocks that players click, so those do not wait for a sweep.
    let used = uses.iter().flat_map(|click| [click.position, click.position.get_in_direction(click.face)]);
    let clicked = Vec::from_iter(digs.iter().map(|dig| dig.position).chain(used));
    for (mobs, mut layer) in &mut levels {
        let Mobs { world, terrain, changes, .. } = mobs.into_inner();
        let was_changed = terrain.last_change != Some(layer.last_changed());
        // What the server has done to the level itself goes out first, or it would be taken for a difference.
        for change in world.drain_changes().filter(|change| !matches!(change, Change::Effect(..))) {
            changes.extend(show(&mut layer, change));
        }
        if was_changed {
            let has_had_chunks = !terrain.loaded.is_empty();
            terrain.follow_chunks(world, &layer);
            terrain.near_entities.is_stale |= has_had_chunks;
            terrain.everywhere.is_stale |= has_had_chunks;
            for (pos, block) in clicked.iter().filter_map(|&pos| Some((pos.ours(), layer.block(pos)?))) {
                if shown_block(world.block(pos)) != block.state {
                    world.set_block_with(pos, our_block(block.state), UpdateFlags::STRICT);
                }
            }
        }
        let near = terrain.near_entities.advance(|| sections_near_entities(world));
        let far = terrain.everywhere.advance(|| terrain.loaded.iter().flat_map(|&chunk| sections_of(chunk)).collect());
        for section in near.into_iter().chain(far) {
            for (cell, state) in differences(world, &layer, section) {
                world.set_block_with(block_in(section, cell), state, UpdateFlags::STRICT);
            }
        }
    }
}

pub(crate) fn write_blocks(mut levels: Query<(&Mobs, &mut ChunkLayer)>) {
    for (mobs, mut layer) in &mut levels {
        mobs.changes.iter().for_each(|&change| _ = show(&mut layer, change));
    }
}

/// Valence itself changes every layer in every tick, which must start no sweep.
pub(crate) fn note_last_change(mut levels: Query<(&mut Mobs, Ref<ChunkLayer>)>) {
    for (mut mobs, layer) in &mut levels {
        if mobs.terrain.last_change.is_some() || !mobs.terrain.loaded.is_empty() {
            mobs.terrain.last_change = Some(layer.last_changed());
        }
    }
}

/// Writes a change of a block to the layer, and hands any other back. A block that stays of its kind keeps its data.
fn show(layer: &mut ChunkLayer, change: Change) -> Option<Change> {
    let Change::Block { pos, new, .. } = change else { return Some(change) };
    let (pos, state) = (pos.shown(), shown_block(new));
    let old = layer.block(pos).filter(|old| old.state != state)?;
    let nbt = old.nbt.filter(|_| old.state.to_kind() == state.to_kind()).cloned();
    layer.set_block(pos, Block::new(state, nbt.or_else(|| state.block_entity_kind().map(|_| Compound::new()))));
    None
}

fn sections_of(chunk: ChunkPos) -> impl Iterator<Item = Section> {
    (MIN_Y >> 4..=MAX_Y >> 4).map(move |y| Section::new(chunk.x, y, chunk.z))
}

fn sections_near_entities(world: &World) -> Vec<Section> {
    let corners =
        [-NEAR, NEAR].into_iter().flat_map(|x| [-NEAR, NEAR].map(|z| [(x, -NEAR, z), (x, NEAR, z)])).flatten();
    let around = |feet: brain_host::BlockPos| corners.clone().map(move |(x, y, z)| Section::of(feet.offset(x, y, z)));
    FxHashSet::from_iter(world.entities().flat_map(|(_, body)| around(body.facts.block()))).into_iter().collect()
}

fn block_in(section: Section, cell: usize) -> brain_host::BlockPos {
    let cell = cell as i32;
    brain_host::BlockPos::new(section.x << 4, section.y << 4, section.z << 4).offset(
        cell & 15,
        cell >> 8,
        cell >> 4 & 15,
    )
}

fn states_of(world: &World, section: Section) -> SectionStates {
    std::array::from_fn(|cell| world.block(block_in(section, cell)))
}

/// The cells of a section in which the layer has another block than the level would show, with the layer's.
fn differences(world: &World, layer: &ChunkLayer, section: Section) -> Vec<(usize, brain_data::BlockState)> {
    let bottom = u32::try_from((section.y << 4) - layer.min_y()).ok().filter(|bottom| bottom + 16 <= layer.height());
    let Some((chunk, bottom)) = layer.chunk([section.x, section.z]).zip(bottom) else { return Vec::new() };
    let mut differences = Vec::new();
    for (cell, ours) in (0_u32..).zip(states_of(world, section)) {
        let theirs = chunk.block_state(cell & 15, bottom + (cell >> 8), cell >> 4 & 15);
        if theirs != shown_block(ours) {
            differences.push((cell as usize, our_block(theirs)));
        }
    }
    differences
}
