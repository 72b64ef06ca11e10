//! Tracing redstone back from a block that it should work, to what keeps it as it is.

use brain_body::Store;
use brain_core::CauseKind;
use brain_data::property::{AttachFace, FACE, FACING, POWERED};
use brain_data::{BlockState, Family, Mechanic};
use brain_host::{BlockPos, Direction};
use brain_sensors::causes::plain;
use brain_world::World;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::diagnosis::{FarmCause, Severity};
use super::history::History;

const MOST_PARTS: usize = 512;

/// All that could send a signal to one block, nearest first, each with what feeds it. The block itself is the first.
pub(super) struct Circuit<'a> {
    world: &'a World,
    parts: IndexMap<BlockPos, Vec<BlockPos>, FxBuildHasher>,
}

/// A block as a cause names it.
pub(super) fn named(world: &World, pos: BlockPos) -> String {
    format!("the {} at {pos}", plain(world.block(pos).name()))
}

impl<'a> Circuit<'a> {
    pub(super) fn feeding(world: &'a World, block: BlockPos) -> Self {
        let (mut parts, mut next) = (IndexMap::from_iter([(block, feeders(world, block))]), 0);
        while let Some(sources) = parts.get_index(next).filter(|_| next < MOST_PARTS).map(|(_, all)| Vec::clone(all)) {
            sources.into_iter().for_each(|source| _ = parts.entry(source).or_insert_with(|| feeders(world, source)));
            next += 1;
        }
        Self { world, parts }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.parts.len() == 1
    }

    /// The nearest part of a family.
    pub(super) fn first(&self, family: Family) -> Option<BlockPos> {
        self.all(family).next()
    }

    fn all(&self, family: Family) -> impl Iterator<Item = BlockPos> {
        self.parts.keys().copied().skip(1).filter(move |&pos| self.world.block(pos).is_a(family))
    }

    pub(super) fn lever_that_is_on(&self) -> Option<BlockPos> {
        self.all(Family::Lever).find(|&lever| self.world.block(lever).is(POWERED))
    }

    /// A part, other than dust, whose signal comes back to it.
    pub(super) fn clock(&self) -> Option<BlockPos> {
        let is_in_loop = |&part: &BlockPos| !self.is_dust(part) && self.upstream(part).contains(&part);
        self.parts.keys().copied().filter(is_in_loop).find(|&part| !self.only_lengthens_pulses(part))
    }

    /// Whether a part's loop is of dust and comparators that compare, in which a signal can only fade.
    fn only_lengthens_pulses(&self, part: BlockPos) -> bool {
        let mut members = self.upstream(part).into_iter().filter(|&other| !self.is_dust(other));
        members
            .all(|it| self.world.block(it).get_named("mode") == Some("compare") || !self.upstream(it).contains(&part))
    }

    /// A dust that no signal reaches, and the cell that parts it from a live one.
    fn break_in_wire(&self, history: &History) -> Option<(BlockPos, BlockPos)> {
        let is_live = |pos: BlockPos| {
            self.is_dust(pos) && !self.parts.contains_key(&pos) && !history.is_still(pos, self.world.info().time)
        };
        let mut sides = self.all(Family::RedstoneWire).flat_map(|dust| Direction::HORIZONTAL.map(|side| (dust, side)));
        sides.find_map(|(dust, side)| {
            let cell = side.step(dust, 1);
            let onward = Direction::HORIZONTAL.into_iter().any(|turn| is_live(turn.step(cell, 1)));
            (onward && self.world.block(cell).is_a(Family::Air)).then_some((dust, cell))
        })
    }

    fn is_dust(&self, pos: BlockPos) -> bool {
        self.world.block(pos).is_a(Family::RedstoneWire)
    }

    fn upstream(&self, part: BlockPos) -> FxHashSet<BlockPos> {
        let (mut seen, mut waiting) = (FxHashSet::default(), vec![part]);
        while let Some(next) = waiting.pop() {
            waiting.extend(self.parts.get(&next).into_iter().flatten().filter(|&&source| seen.insert(source)));
        }
        seen
    }

    /// The farthest part that nothing feeds but the dust that it is one with.
    fn loose_end(&self) -> Option<BlockPos> {
        self.parts
            .keys()
            .copied()
            .rfind(|&part| self.upstream(part).iter().all(|&it| self.is_dust(it) && self.is_dust(part)))
    }

    /// What keeps its signal from changing.
    pub(super) fn fault(&self, history: &History) -> FarmCause {
        let (world, clock) = (self.world, self.clock());
        let at = |kind, pos, words| FarmCause::new(kind, words, Some(pos), Severity::Stops);
        let is = |kind, pos, state: &str| at(kind, pos, format!("{} {state}", named(world, pos)));
        let moving = self.parts.keys().copied().skip(1).find(|&pos| !history.is_still(pos, world.info().time));
        if let Some(lever) = self.lever_that_is_on() {
            is(CauseKind::Setting, lever, "is on")
        } else if let Some(block) = self.all(Family::Powered).find(|block| self.parts[block].is_empty()) {
            is(CauseKind::Obstruction, block, "powers the circuit for good")
        } else if let Some(part) = moving {
            is(CauseKind::Obstruction, part, "is as far as a changing signal gets")
        } else if let Some(sensor) = self.first(Family::DaylightDetector) {
            is(CauseKind::Other, sensor, "has not changed")
        } else if let Some(part) = clock {
            let lever = self.first(Family::Lever).map(|lever| format!(", and {} is off", named(world, lever)));
            let is_empty = |pos| world.container(pos).is_some_and(|slots| slots.iter().all(Option::is_none));
            match self.first(Family::Hopper).filter(|_| self.all(Family::Hopper).all(is_empty)) {
                Some(hopper) => is(CauseKind::Taken, hopper, "is part of a clock that holds no items"),
                None => is(
                    CauseKind::Other,
                    part,
                    &format!("is part of a clock that stands still{}", lever.unwrap_or_default()),
                ),
            }
        } else if let Some(lever) = self.first(Family::Lever) {
            is(CauseKind::Setting, lever, "is off")
        } else if let Some(switch) = self.first(Family::Button).or(self.first(Family::BasePressurePlate)) {
            is(CauseKind::Other, switch, "is not pressed")
        } else if let Some((dust, cell)) = self.break_in_wire(history) {
            at(CauseKind::Absence, cell, format!("nothing feeds {}: the wire has a gap at {cell}", named(world, dust)))
        } else {
            let end = self.loose_end().unwrap_or(*self.parts.keys().next().expect("it holds the block itself"));
            let is_wiring = self.is_dust(end) || input_of(world.block(end), end).is_some();
            if is_wiring || self.is_empty() {
                at(CauseKind::Absence, end, format!("nothing feeds {}{}", named(world, end), self.gap(end)))
            } else {
                is(CauseKind::Other, end, "gives no changing signal")
            }
        }
    }

    /// What is where a loose end's feeder should be.
    fn gap(&self, end: BlockPos) -> String {
        let world = self.world;
        let mut around = Direction::HORIZONTAL.into_iter().map(|side| side.step(end, 1));
        let is_stray_diode = |pos: &BlockPos| world.block(*pos).is_a(Family::Diode) && !self.parts.contains_key(pos);
        match (input_of(world.block(end), end), around.find(is_stray_diode)) {
            (Some(input), _) if is_stray_diode(&input) => format!(": {} does not point at it", named(world, input)),
            (Some(input), _) => format!(": its input is {}", named(world, input)),
            (None, Some(diode)) => format!(": {} does not point at it", named(world, diode)),
            (None, None) => String::new(),
        }
    }
}

/// The one cell that a diode, an observer or a torch reads.
fn input_of(state: BlockState, pos: BlockPos) -> Option<BlockPos> {
    if state.is_a(Family::RedstoneTorch) {
        return Some(state.get(FACING).map_or(Direction::Down, Direction::opposite).step(pos, 1));
    }
    state
        .get(FACING)
        .filter(|_| state.is_a(Family::Diode) || state.is_a(Family::Observer))
        .map(|side| side.step(pos, 1))
}

fn neighbors(pos: BlockPos) -> impl Iterator<Item = BlockPos> {
    Direction::ALL.into_iter().map(move |side| side.step(pos, 1))
}

/// The parts whose signal could reach a block, whether they give one now or not.
fn feeders(world: &World, pos: BlockPos) -> Vec<BlockPos> {
    let state = world.block(pos);
    let is = |pos, family| world.block(pos).is_a(family);
    let from_all_sides = |pos| neighbors(pos).flat_map(move |cell| through(world, cell, pos));
    let mut found: Vec<_> = match input_of(state, pos) {
        Some(watched) if state.is_a(Family::Observer) => Vec::from_iter((!is(watched, Family::Air)).then_some(watched)),
        Some(input) if state.is_a(Family::Diode) => {
            let is_comparator = state.is_a(Family::Comparator);
            let beyond = state.get(FACING).map(|side| side.step(input, 1));
            let read =
                [input].into_iter().chain(beyond).find(|&it| is_comparator && world.comparator_reading(it).is_some());
            let steers = |&side: &BlockPos| {
                let counts = is(side, Family::Diode) || is_comparator && is_source(world, side);
                side != input
                    && side.y == pos.y
                    && !points_at(world, pos, side)
                    && counts
                    && points_at(world, side, pos)
            };
            let dust = is(input, Family::RedstoneWire).then_some(input);
            through(world, input, pos)
                .into_iter()
                .chain(dust)
                .chain(read)
                .chain(neighbors(pos).filter(steers))
                .collect()
        }
        Some(support) => through(world, support, pos),
        None if state.is_a(Family::RedstoneWire) => {
            let steps = Direction::HORIZONTAL.into_iter().map(|side| side.step(pos, 1));
            let dust =
                steps.flat_map(|cell| [cell, cell.above(), cell.below()]).filter(|&it| is(it, Family::RedstoneWire));
            from_all_sides(pos).filter(|&source| !is(source, Family::RedstoneWire)).chain(dust).collect()
        }
        None if state.is_a(Family::Powered) => {
            let in_line = Direction::ALL.into_iter().flat_map(|side| [1, 2].map(|steps| (side, side.step(pos, steps))));
            let pushes = |&(side, cell): &(Direction, _)| {
                is(cell, Family::PistonBase) && world.block(cell).get(FACING) == Some(side.opposite())
            };
            in_line.filter(pushes).map(|(_, piston)| piston).collect()
        }
        None if is_source(world, pos) => Vec::new(),
        None if state.is_a(Family::PistonBase) || state.is_a(Family::Dispenser) => {
            from_all_sides(pos).chain(from_all_sides(pos.above())).collect()
        }
        None => from_all_sides(pos).collect(),
    };
    found.retain(|&source| source != pos);
    found
}

/// A target block is built in for the signal that it conducts.
fn is_source(world: &World, pos: BlockPos) -> bool {
    let state = world.block(pos);
    world.catalog().blocks.mechanics(state).is(Mechanic::SignalSource) && !state.is_a(Family::Target)
}

/// The sources whose signal comes from `cell` to its neighbor `to`: the cell itself, or what powers it as a conductor.
fn through(world: &World, cell: BlockPos, to: BlockPos) -> Vec<BlockPos> {
    if is_source(world, cell) {
        return Vec::from_iter(points_at(world, cell, to).then_some(cell));
    }
    let conducts = world.catalog().blocks.mechanics(world.block(cell)).is(Mechanic::Conductor);
    neighbors(cell)
        .filter(|&source| conducts && is_source(world, source) && powers_block(world, source, cell))
        .collect()
}

fn points_at(world: &World, source: BlockPos, to: BlockPos) -> bool {
    let state = world.block(source);
    match input_of(state, source) {
        Some(support) if state.is_a(Family::RedstoneTorch) => to != support,
        Some(_) => state.get(FACING).is_some_and(|input| input.step(to, 1) == source),
        None if state.is_a(Family::RedstoneWire) => {
            let sides = [
                (Direction::North, "north"),
                (Direction::South, "south"),
                (Direction::West, "west"),
                (Direction::East, "east"),
            ];
            to == source.below()
                || sides
                    .into_iter()
                    .any(|(side, name)| side.step(source, 1) == to && state.get_named(name) != Some("none"))
        }
        None => true,
    }
}

fn powers_block(world: &World, source: BlockPos, block: BlockPos) -> bool {
    let state = world.block(source);
    match state.get(FACE) {
        Some(AttachFace::Floor) => block == source.below(),
        Some(AttachFace::Ceiling) => block == source.above(),
        Some(_) => state.get(FACING).is_some_and(|facing| facing.step(block, 1) == source),
        None if state.is_a(Family::RedstoneTorch) => block == source.above(),
        None if state.is_a(Family::BasePressurePlate) || state.is_a(Family::DetectorRail) => block == source.below(),
        None => {
            (input_of(state, source).is_some() || state.is_a(Family::RedstoneWire)) && points_at(world, source, block)
        }
    }
}
