//! Pistons, trapdoors, droppers and note blocks that stand still, and droppers that have nothing to give.

use std::collections::BTreeSet;

use brain_body::Store;
use brain_core::CauseKind;
use brain_data::property::FACING;
use brain_data::{BlockState, BlockTrait, Family, blocks};
use brain_host::BlockPos;
use brain_mobs::aims::{BARTER, CHILD, DELIVERY, GOLEM, HARVEST};
use brain_sensors::causes::plain;
use brain_world::{Region, World};

use super::circuit::{Circuit, named};
use super::containers::is_refilled;
use super::diagnosis::{FarmCause, Severity};
use super::dropoffs::has_collector;
use super::finding::{Finding, Findings, Origin};
use super::history::History;
use super::purpose::Purpose;

/// So many cubes of 16 blocks are searched at most.
const MOST_SECTIONS: usize = 1024;
/// A shutter this near to what hides or shows a mob is taken to be meant for that.
const SHUTTER_RANGE: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum Machine {
    Shutter,
    Dropper,
    NoteBlock,
}

impl Machine {
    fn of(state: BlockState) -> Option<Self> {
        let shutters = [Family::PistonBase, Family::Trapdoor, Family::FenceGate, Family::Door];
        match state {
            _ if shutters.into_iter().any(|family| state.is_a(family)) => Some(Self::Shutter),
            _ if state.is_a(Family::Dispenser) => Some(Self::Dropper),
            _ => state.is_a(Family::Note).then_some(Self::NoteBlock),
        }
    }

    /// Whether the one at `pos` would, if it worked, meet the need that a finding is about.
    fn serves(self, pos: BlockPos, finding: &Finding) -> bool {
        let FarmCause { kind, place, .. } = finding.cause;
        let is_near = place.is_some_and(|place| place.distance_squared(pos) <= SHUTTER_RANGE * SHUTTER_RANGE);
        let is_in_sight_or_not = matches!(kind, CauseKind::Obstruction | CauseKind::Presence | CauseKind::Distance);
        match (self, finding.origin) {
            (Self::Shutter, Origin::Need(GOLEM, Some("a fright" | "sleep"))) => is_near && is_in_sight_or_not,
            (Self::Dropper, Origin::Need(BARTER, Some("gold")) | Origin::Need(DELIVERY, Some("items")))
            | (Self::Dropper, Origin::Need(CHILD, Some("food"))) => kind == CauseKind::Absence,
            (Self::NoteBlock, Origin::Need(DELIVERY, Some("a receiver"))) => {
                place.is_some_and(|it| [pos, pos.above()].contains(&it))
            }
            _ => false,
        }
    }
}

pub(super) fn is_shutter(state: BlockState) -> bool {
    Machine::of(state) == Some(Machine::Shutter)
}

/// The machines, beds and lava in the cubes of 16 blocks around each mob and container.
pub(super) fn parts_near_mobs(world: &World) -> Vec<BlockPos> {
    let mobs = world.entities().filter(|&(id, _)| world.mind(id).is_some()).map(|(_, body)| body.facts.block());
    let centers = BTreeSet::from_iter(
        mobs.chain(world.containers().map(|(pos, _)| pos)).map(|pos| <[i32; 3]>::from(pos).map(|it| it >> 4)),
    );
    let around = centers
        .into_iter()
        .map(BlockPos::from)
        .flat_map(|it| Region::between(it.offset(-1, -1, -1), it.offset(1, 1, 1)).positions());
    let sections = BTreeSet::from_iter(around.map(<[i32; 3]>::from)).into_iter().take(MOST_SECTIONS);
    let corners = sections.map(|section| BlockPos::from(section.map(|it| it << 4)));
    let is_part = |state: BlockState| {
        state.block() != blocks::AIR
            && (state.block() == blocks::LAVA || state.is_a(Family::Bed) || Machine::of(state).is_some())
    };
    let cells = corners.flat_map(|corner| Region::between(corner, corner.offset(15, 15, 15)).positions());
    cells.filter(|&pos| is_part(world.block(pos))).collect()
}

pub(super) fn find(parts: &[BlockPos], purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    let machines = parts.iter().filter_map(|&pos| Some((pos, Machine::of(world.block(pos))?)));
    for (pos, machine) in machines {
        let Some((cause, is_plain_fault)) = inspect(pos, machine, history, world) else {
            if machine == Machine::Dropper {
                find_wrong_stock(pos, world, findings);
            }
            continue;
        };
        let items = stock(pos, world);
        let serves = |finding: &Finding| {
            let is_fed_by_farmers = finding.is_need_of(&[CHILD]) && purpose.includes(HARVEST);
            let could_supply = items.is_empty() || items.iter().any(|item| finding.cause.words.contains(item));
            machine.serves(pos, finding) && could_supply && !is_fed_by_farmers
        };
        let Some(cause) = findings.explain(cause, serves) else { continue };
        // A covered note block is silent, which only matters to allays: observers still see it change.
        let matters = match machine {
            Machine::NoteBlock => purpose.includes(DELIVERY) && (is_plain_fault || has_collector(pos, world)),
            _ => is_plain_fault,
        };
        if matters {
            findings.add(Origin::Suspect, FarmCause { severity: Severity::stops_if(!purpose.is_running()), ..cause });
        }
    }
}

/// The kinds of item in a block, as reasons name them.
fn stock(pos: BlockPos, world: &World) -> Vec<String> {
    let stacks = world.container(pos).into_iter().flatten().flatten();
    Vec::from_iter(BTreeSet::from_iter(stacks.map(|stack| plain(world.catalog().items[stack.item].name))))
}

/// A dropper that works, but holds none of what a mob misses.
fn find_wrong_stock(pos: BlockPos, world: &World, findings: &mut Findings) {
    let items = stock(pos, world);
    let words = format!("{} holds only {}", named(world, pos), items.join(", "));
    findings.explain(FarmCause::new(CauseKind::Absence, words, Some(pos), Severity::Stops), |finding| {
        finding.is_need_of(&[BARTER, DELIVERY])
            && Machine::Dropper.serves(pos, finding)
            && items.iter().all(|item| !finding.cause.words.contains(item))
    });
}

/// Why a machine does nothing, and whether that is a fault even if no mob waits for it.
fn inspect(pos: BlockPos, machine: Machine, history: &History, world: &World) -> Option<(FarmCause, bool)> {
    const DAY: i64 = 24_000;
    /// A machine that has changed this often was running.
    const RUN_IN: u32 = 4;
    let (now, name, rhythm) = (world.info().time, named(world, pos), history.rhythm(pos));
    if let Some(cause) = (machine == Machine::Dropper).then(|| supply_fault(pos, world)).flatten() {
        // One that a hopper or another dropper fills is empty between two items.
        return Some((cause, rhythm.is_some() && !is_refilled(pos, world)));
    }
    if machine == Machine::NoteBlock && rhythm.is_some() && !world.block(pos.above()).is_a(Family::Air) {
        let words = format!("{} covers {name}", named(world, pos.above()));
        return Some((FarmCause::new(CauseKind::Obstruction, words, Some(pos.above()), Severity::Stops), true));
    }
    if !history.is_still(pos, now) {
        return None;
    }
    let circuit = Circuit::feeding(world, pos);
    let state = world.block(pos);
    let needs_power =
        machine != Machine::Shutter || state.is_a(Family::PistonBase) || state.block() == blocks::IRON_TRAPDOOR;
    let since = rhythm.map(|rhythm| rhythm.last);
    let waits_for_dusk = circuit.first(Family::DaylightDetector).is_some() && now - since.unwrap_or(0) < DAY;
    if circuit.is_empty() && !needs_power || waits_for_dusk && world.level().rules.advance_time {
        return None;
    }
    let stillness = since.map_or(format!("{name} has never been worked"), |last| {
        format!("{name} has not been worked since tick {last}")
    });
    let was_running = rhythm.is_some_and(|rhythm| rhythm.changes >= RUN_IN) && !circuit.is_empty();
    let is_clocked = || circuit.clock().is_some() && circuit.first(Family::Button).is_none();
    let fault = circuit.fault(history);
    let is_broken_clock = fault.kind == CauseKind::Absence && circuit.first(Family::Diode).is_some();
    Some((FarmCause { since, effects: vec![stillness], ..fault }, was_running || is_broken_clock || is_clocked()))
}

fn supply_fault(pos: BlockPos, world: &World) -> Option<FarmCause> {
    let fault = |kind, words| Some(FarmCause::new(kind, words, Some(pos), Severity::Stops));
    if world.container(pos)?.iter().all(Option::is_none) {
        return fault(CauseKind::Taken, format!("{} is empty", named(world, pos)));
    }
    let mouth = world.block(pos).get(FACING)?.step(pos, 1);
    let is_walled =
        world.catalog().blocks[world.block(mouth)].is(BlockTrait::FullCube) && world.container(mouth).is_none();
    fault(CauseKind::Obstruction, format!("{} points into {}", named(world, pos), named(world, mouth)))
        .filter(|_| is_walled)
}
