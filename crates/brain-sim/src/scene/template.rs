//! A build with its names looked up, and placing it.

use brain_data::{BlockState, BlockTrait, Catalog, Registry, UnknownName};
use brain_host::{BlockPos, Direction, PoiKind, Vec3};
use brain_world::{FluidType, Region, SavedFluidTick, SavedTick, Structure, Updates};
use rustc_hash::{FxHashMap, FxHashSet};
use valence_nbt::{Compound, List};

use super::edits::Placement;
use super::entity_data::{NewEntity, read_block_data};
use super::limits::Budget;
use super::rebase::{Past, Rebaser};
use super::transform::Transform;
use super::warnings;
use crate::files::build::{Build, Piece};
use crate::files::nbt;
use crate::files::problem::{Bearing, Problem, quoted};
use crate::files::upgrade::Upgrader;

/// A structure or a schematic, with its low corner at 0 0 0.
#[derive(Debug)]
pub(super) struct Template {
    /// Each with the states of its palette.
    pieces: Vec<(Piece, Vec<BlockState>)>,
    block_entities: Vec<(BlockPos, brain_core::Compound)>,
    ticks: Vec<SavedTick>,
    fluid_ticks: Vec<SavedFluidTick>,
    entities: Vec<NewEntity>,
    pub(super) riders: Riders,
    origin: Option<BlockPos>,
    /// The game time of the world that it is an area of.
    time: Option<i64>,
    /// The entities of unknown types, which are left out.
    strangers: Vec<(String, Vec3)>,
    /// What was lost in reading it.
    remarks: Vec<String>,
}

/// What becomes of `Passengers` when a template is placed by a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Riders {
    /// The mods that paste schematics bring them along.
    Kept,
    /// The game makes a structure's entities without them.
    LeftOut,
}

impl Template {
    pub(super) fn read(file: Vec<u8>, catalog: &Catalog) -> Result<Self, Problem> {
        Self::of(Build::from_file(file)?, catalog)
    }

    pub(super) fn of(build: Build, catalog: &Catalog) -> Result<Self, Problem> {
        let Build { is_structure, version, origin, time, pieces, entities } = build;
        let riders = if is_structure { Riders::LeftOut } else { Riders::Kept };
        let mut template = Self {
            pieces: vec![],
            block_entities: vec![],
            ticks: vec![],
            fluid_ticks: vec![],
            entities: vec![],
            riders,
            origin,
            time,
            strangers: vec![],
            remarks: vec![],
        };
        let mut upgrader = Upgrader::new(version, catalog);
        let mut has_loot_tables = false;
        for mut piece in pieces {
            let states = states_of(&piece, &mut upgrader)?;
            for (pos, mut data) in std::mem::take(&mut piece.data) {
                let Some(cell) = piece.cell(pos) else { continue };
                upgrader.stacks(&mut data, "Items");
                has_loot_tables |= data.contains_key("LootTable");
                template.block_entities.push((within(&piece, pos), read_block_data(data, states[cell], catalog)?));
            }
            for tick in std::mem::take(&mut piece.ticks) {
                // One for a block that is no longer there would never run.
                let block = piece.cell(tick.pos).map(|cell| states[cell].block());
                if let Some(block) = block.filter(|block| block.name() == upgrader.block_name(&tick.name)) {
                    let (delay, priority) = (tick.delay, tick.priority);
                    template.ticks.push(SavedTick { pos: within(&piece, tick.pos), block, delay, priority });
                }
            }
            for tick in std::mem::take(&mut piece.fluid_ticks) {
                if let Some(fluid) = FluidType::find(&tick.name).filter(|_| piece.cell(tick.pos).is_some()) {
                    let pos = within(&piece, tick.pos);
                    template.fluid_ticks.push(SavedFluidTick { pos, fluid, delay: tick.delay });
                }
            }
            template.pieces.push((piece, states));
        }
        for (pos, mut data) in entities {
            if upgrader.entity(&mut data) {
                let mut entity = NewEntity::read_with_id(pos, data, catalog)?;
                // A world's area is placed only once, so its mobs can keep knowing each other.
                let is_kept = |key: &str| key != "Pos" && (key != "UUID" || time.is_some());
                entity.for_each_mut(&mut |_, data| data.retain(|key, _| is_kept(key)));
                template.entities.push(entity);
            }
            template.strangers.extend(upgrader.strangers.drain(..).map(|name| (name, pos)));
        }
        template.remarks.extend(upgrader.remarks());
        template.remarks.extend(has_loot_tables.then(|| warnings::NO_CHEST_LOOT.to_owned()));
        Ok(template)
    }

    pub(super) fn entities(&self) -> &[NewEntity] {
        &self.entities
    }

    /// The blocks that all its pieces span.
    pub(super) fn size(&self) -> BlockPos {
        let ends = self.pieces.iter().map(|(piece, _)| within(piece, piece.size));
        ends.fold(BlockPos::default(), |a, b| BlockPos::new(a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)))
    }

    /// Also gives what the user should know of it.
    pub(super) fn place(
        &self,
        transform: Transform,
        updates: Updates,
        budget: &mut Budget,
        catalog: &Catalog,
    ) -> Result<(Placement, Vec<String>), Problem> {
        let regions = self
            .pieces
            .iter()
            .map(|(piece, _)| Region::between(piece.corner, within(piece, piece.size.offset(-1, -1, -1))));
        let regions: Vec<_> = regions.collect();
        for region in &regions {
            budget.spend_blocks(Region::between(transform.block(region.min), transform.block(region.max)))?;
        }
        budget.spend_entities(self.entities.iter().map(|entity| entity.with_riders().len()).sum())?;

        let (blocks, sites) = self.blocks(transform, catalog);
        let mut entities = self.entities.clone();
        let past = Past::of(&mut entities, self.origin, self.time, &sites);
        let mut rebaser = Rebaser::new(past, &regions, &sites, transform, budget.ticks_spent().into());
        for entity in &mut entities {
            entity.for_each_mut(&mut |pos, data| {
                rebaser.entity(*pos, data);
                turn(pos, data, transform);
            });
        }
        let mut remarks = self.remarks.clone();
        let mut asides = Vec::new();
        for (bearing, remark) in rebaser.remarks() {
            if bearing == Bearing::Aside { &mut asides } else { &mut remarks }.push(remark);
        }
        let strangers =
            self.strangers.iter().map(|(name, pos)| (name.clone(), transform.point(*pos).block())).collect();
        let mut structure = Structure::default();
        structure.blocks = blocks;
        structure
            .block_entities
            .extend(self.block_entities.iter().map(|(pos, data)| (transform.block(*pos), data.clone())));
        structure.ticks.extend(self.ticks.iter().map(|&tick| SavedTick { pos: transform.block(tick.pos), ..tick }));
        let moved = |&tick: &SavedFluidTick| SavedFluidTick { pos: transform.block(tick.pos), ..tick };
        structure.fluid_ticks.extend(self.fluid_ticks.iter().map(moved));
        Ok((Placement { structure, updates, entities, claims: rebaser.claims, strangers, asides }, remarks))
    }

    /// Its blocks once placed, in the game's order: plain cubes, then other shapes, then those with data. Also its
    /// points of interest, before they are placed.
    fn blocks(
        &self,
        transform: Transform,
        catalog: &Catalog,
    ) -> (Vec<(BlockPos, BlockState)>, FxHashMap<BlockPos, PoiKind>) {
        let (blocks, mut sites) = (&catalog.blocks, FxHashMap::default());
        let with_data: FxHashSet<_> = self.block_entities.iter().map(|&(pos, _)| pos).collect();
        let mut groups: [Vec<_>; 3] = Default::default();
        for (piece, states) in &self.pieces {
            let placed = states.iter().map(|&state| (state.name() != "structure_void").then(|| transform.state(state)));
            let placed: Vec<_> = placed.collect();
            for (pos, cell) in piece.blocks() {
                let Some(state) = placed[cell] else { continue };
                let pos = within(piece, pos);
                let has_data = blocks[state.block()].block_entity.is_some() && with_data.contains(&pos);
                let group = if has_data { 2 } else { usize::from(!blocks[state].is(BlockTrait::FullCube)) };
                groups[group].push((transform.block(pos), state));
                sites.extend(blocks[state].poi.map(|kind| (pos, kind)));
            }
        }
        let [mut all, shapes, last] = groups;
        all.extend(shapes.into_iter().chain(last));
        (all, sites)
    }
}

/// The error names every unknown block.
fn states_of(piece: &Piece, upgrader: &mut Upgrader<'_>) -> Result<Vec<BlockState>, Problem> {
    const MOST_NAMED: usize = 10;
    let (mut states, mut unknown) = (Vec::new(), Vec::<&str>::new());
    for saved in &piece.palette {
        match upgrader.state(saved) {
            Some(state) => states.push(state),
            None if unknown.len() <= MOST_NAMED && !unknown.contains(&saved.name.as_str()) => unknown.push(&saved.name),
            None => {}
        }
    }
    match unknown[..] {
        [] => Ok(states),
        [one] => Err(UnknownName::new("block", one, upgrader.catalog().names(Registry::Block)).into()),
        _ => {
            let named: Vec<_> = unknown.iter().take(MOST_NAMED).map(|name| quoted(name)).collect();
            let more = if unknown.len() > MOST_NAMED { ", and more" } else { "" };
            Err(Problem::new(format!("unknown blocks {}{more}", named.join(", "))))
        }
    }
}

/// A piece's own place, as one of the template.
fn within(piece: &Piece, pos: BlockPos) -> BlockPos {
    piece.corner.offset(pos.x, pos.y, pos.z)
}

fn turn(pos: &mut Vec3, data: &mut Compound, transform: Transform) {
    *pos = transform.point(*pos);
    let [yaw, pitch] = nbt::numbers(data, "Rotation").ok().flatten().unwrap_or_default();
    data.insert("Rotation", List::Float(vec![transform.yaw(yaw as f32), pitch as f32]));
    // An item frame hangs by this key.
    if let Some(facing) = nbt::int(data, "Facing").ok().flatten().and_then(|number| Direction::ALL.get(number as usize))
    {
        data.insert("Facing", transform.direction(*facing) as i8);
    }
    if let Ok(Some([x, y, z])) = nbt::numbers(data, "Motion") {
        let motion = transform.point(Vec3::new(x, y, z)) - transform.point(Vec3::ZERO);
        data.insert("Motion", List::Double(vec![motion.x, y, motion.z]));
    }
}
