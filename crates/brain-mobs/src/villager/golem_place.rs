//! Where a golem can appear, and what spoils the places where it cannot.

use std::cmp::Reverse;

use brain_core::{Cause, CauseKind};
use brain_host::{Block, BlockFlag, BlockKey, BlockPos, Cx, MobContext, Obstacles, Reach, Size};
use brain_sensors::causes::block_in_words;

const GOLEM: Size = Size { width: 1.4, height: 2.7, eye_height: 2.295 };
const TRIES: usize = 10;
const ACROSS: u8 = 8;
const UP_AND_DOWN: i32 = 6;

/// The block for the golem's feet. Only the highest floor of each random column is considered.
pub(super) fn find(cx: &mut Cx) -> Option<BlockPos> {
    (0..TRIES).find_map(|_| {
        let (random, across) = (cx.level_random(), i32::from(ACROSS));
        let (x, z) = (random.between(-across..=across), random.between(-across..=across));
        let column = Some(cx.own_block().offset(x, 0, z)).filter(|&column| cx.level().border.contains(column))?;
        let feet = heights(column).find(|&feet| is_on_floor(cx, feet))?;
        if flaw_of_room(cx, feet).is_none() {
            return Some(feet);
        }
        if let Some(village) = cx.host.village() {
            village.discard_golem(feet);
        }
        None
    })
}

fn heights(column: BlockPos) -> impl Iterator<Item = BlockPos> {
    (-UP_AND_DOWN..=UP_AND_DOWN).rev().map(move |y| column.offset(0, y, 0))
}

fn is_open(block: Block) -> bool {
    block.flags.intersects([BlockFlag::Air, BlockFlag::Liquid])
}

fn is_on_floor(cx: &Cx, feet: BlockPos) -> bool {
    let floor = cx.block(feet.below());
    is_open(cx.block(feet))
        && (floor.has(BlockFlag::Solid) || floor.is(BlockKey::PowderSnow))
        && !floor.has(BlockFlag::BadGolemFloor)
}

/// What is wrong with a column.
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    BadFloor,
    Covered,
    PartialFloor,
    Cramped,
    Crowded,
}

/// Blocks in other columns are not tested, so a golem can appear partly inside a wall.
fn flaw_of_room(cx: &Cx, feet: BlockPos) -> Option<(Flaw, BlockPos)> {
    let is_in_the_way = |&pos: &BlockPos| {
        let block = cx.block(pos);
        block.flags.intersects([BlockFlag::FullCube, BlockFlag::SignalSource, BlockFlag::Dangerous])
            || block.is(BlockKey::PreventMobSpawningInside)
            || pos != feet && block.has(BlockFlag::AnyFluid)
    };
    if !cx.block(feet.below()).has(BlockFlag::FullTop) {
        return Some((Flaw::PartialFloor, feet.below()));
    }
    let cramped = (0..3).map(|y| feet.offset(0, y, 0)).find(is_in_the_way).map(|pos| (Flaw::Cramped, pos));
    let is_crowded = || cx.host.collides(GOLEM.bounds_at(feet.bottom_center()), Obstacles::Bodies);
    cramped.or_else(|| is_crowded().then_some((Flaw::Crowded, feet)))
}

/// What lies on top of a column that has no floor.
fn flaw_of_surface(cx: &Cx, column: BlockPos) -> Option<(Flaw, BlockPos)> {
    let top = heights(column).find(|&feet| is_open(cx.block(feet)) && !is_open(cx.block(feet.below())))?.below();
    let (block, under) = (cx.block(top), cx.block(top.below()));
    let covers =
        !block.has(BlockFlag::FullCube) && under.has(BlockFlag::FullTop) && !under.has(BlockFlag::BadGolemFloor);
    Some((if covers { Flaw::Covered } else { Flaw::BadFloor }, top))
}

/// Why a search has failed, from a look at every column that it could have tried.
pub(super) fn explain_lack(cx: &Cx) -> Cause {
    /// With so many places, more than one search in three succeeds.
    const ENOUGH: usize = 12;
    let center = cx.own_block();
    let (mut columns, mut places, mut flaws) = (0, 0, Vec::<(Flaw, BlockPos, usize)>::new());
    for column in (Reach { horizontal: ACROSS, vertical: 0 }).nearest_first(center) {
        columns += 1;
        let floor = heights(column).find(|&feet| is_on_floor(cx, feet));
        let Some((flaw, pos)) = floor.map_or_else(|| flaw_of_surface(cx, column), |feet| flaw_of_room(cx, feet)) else {
            places += usize::from(floor.is_some());
            continue;
        };
        let sort = |flaw, pos: BlockPos| (flaw, pos.y < center.y, cx.host.block_name(pos));
        match flaws.iter_mut().find(|known| sort(known.0, known.1) == sort(flaw, pos)) {
            Some((.., count)) => *count += 1,
            None => flaws.push((flaw, pos, 1)),
        }
    }
    let range = format!("within {ACROSS} blocks across and {UP_AND_DOWN} up or down of {center}");
    let words = format!("no place for one in {TRIES} tries: {places} of the {columns} columns {range} have one");
    if places >= ENOUGH {
        return Cause::new(CauseKind::Waiting, words);
    }
    // Builders use glass where they want no golem, above all for the ground, so other flaws are likelier to be the fault.
    let weight = |flaw, pos: BlockPos| match flaw {
        Flaw::BadFloor if pos.y < center.y => 1,
        Flaw::BadFloor => 4,
        _ => 8,
    };
    flaws.sort_by_key(|&(flaw, pos, count)| Reverse(count * weight(flaw, pos)));
    let describe = |&(flaw, pos, count): &(Flaw, BlockPos, usize)| {
        let block = block_in_words(cx.host, pos);
        let what = match flaw {
            Flaw::BadFloor => format!("{block} is no floor for a golem"),
            Flaw::Covered => format!("{block} covers the floor that a golem needs"),
            Flaw::PartialFloor => format!("{block} lacks the full top that a golem needs"),
            Flaw::Cramped => format!("{block} leaves a golem no room"),
            Flaw::Crowded => format!("someone stands where a golem would, at {pos}"),
        };
        format!("{what}, as in {count} of {columns} columns")
    };
    let cause = flaws.first().map(|worst| Cause::new(CauseKind::Obstruction, describe(worst)).at(worst.1));
    let runner_up = flaws.get(1).map(|next| format!("; also, {}", describe(next))).unwrap_or_default();
    Cause::new(CauseKind::Absence, words + &runner_up).at(center).because(cause)
}
