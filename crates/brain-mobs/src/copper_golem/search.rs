//! Choosing the next chest, and remembering those that were no good.

use brain_core::Memory;
use brain_core::vanilla::PosSet;
use brain_core::vanilla::memories::{UNREACHABLE_TRANSPORT_BLOCK_POSITIONS, VISITED_BLOCK_POSITIONS};
use brain_host::{Aabb, BlockKeys, BlockPos, Chest, Cx, EntityFlag, MobContext, Reach, Section};

/// It gives up rather than try more chests than this for one errand.
pub const MOST_VISITED: usize = 10;
/// It gives up when it has found more chests than this out of reach.
pub const MOST_UNREACHABLE: usize = 50;
/// For how many ticks after the last addition it remembers both.
pub const CHEST_MEMORY_TICKS: i64 = 6000;

/// The chest that a golem has chosen, as it was then.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) pos: BlockPos,
    pub(super) keys: BlockKeys,
    pub(super) serial: u64,
}

/// The nearest wanted chest that can be opened and has not been tried. What is in it plays no part.
pub(super) fn nearest_chest(cx: &mut Cx, wanted: BlockKeys, reach: Reach, found: &mut Vec<BlockPos>) -> Option<Target> {
    let reach = if cx.me().has(EntityFlag::Riding) { Reach::cube(1) } else { reach };
    let bounds = Aabb::of_block(cx.own_block()).grown(reach.horizontal.into(), reach.vertical.into());
    found.clear();
    cx.host.containers()?.chests(bounds, found);
    let mut nearest = None;
    for &pos in &*found {
        // The game goes through the chunks row by row, and keeps the first among equals.
        let chunk = Section::of(pos);
        let rank = (pos.center().distance_squared(cx.position()), chunk.z, chunk.x);
        let keys = cx.block(pos).keys;
        if keys.intersects(wanted)
            && nearest.is_none_or(|(best, _)| rank < best)
            && let Some(chest) = chest_at(cx, pos).filter(|chest| is_worth_trying(cx, pos, chest))
        {
            nearest = Some((rank, Target { pos, keys, serial: chest.serial }));
        }
    }
    nearest.map(|(_, target)| target)
}

fn is_worth_trying(cx: &mut Cx, pos: BlockPos, chest: &Chest) -> bool {
    let is_tried = |half: BlockPos| {
        let sets = [VISITED_BLOCK_POSITIONS, UNREACHABLE_TRANSPORT_BLOCK_POSITIONS];
        sets.into_iter().filter_map(|set| cx.memories.get(set)).any(|set| set.contains(&cx.here(half)))
    };
    !(chest.is_locked || chest.is_blocked || is_tried(pos) || chest.other_half.is_some_and(is_tried))
        && other_half(cx, chest).is_none_or(|half| !half.is_blocked)
}

pub(super) fn chest_at(cx: &mut Cx, pos: BlockPos) -> Option<Chest> {
    cx.host.containers()?.chest(pos)
}

fn other_half(cx: &mut Cx, chest: &Chest) -> Option<Chest> {
    chest_at(cx, chest.other_half?)
}

pub(super) fn is_busy(cx: &mut Cx, chest: &Chest) -> bool {
    chest.has_openers || other_half(cx, chest).is_some_and(|half| half.has_openers && !half.is_blocked)
}

/// False if that makes too many.
pub(super) fn note_visited(cx: &mut Cx, pos: BlockPos) -> bool {
    let site = cx.here(pos);
    rewrite(cx, VISITED_BLOCK_POSITIONS, |set| set.insert(site)) <= MOST_VISITED
}

/// False if that makes too many.
pub(super) fn note_unreachable(cx: &mut Cx, pos: BlockPos) -> bool {
    let site = cx.here(pos);
    rewrite(cx, VISITED_BLOCK_POSITIONS, |set| set.retain(|visited| visited != site));
    rewrite(cx, UNREACHABLE_TRANSPORT_BLOCK_POSITIONS, |set| set.insert(site)) <= MOST_UNREACHABLE
}

pub(super) fn forget_chests(cx: &mut Cx) {
    cx.erase(VISITED_BLOCK_POSITIONS);
    cx.erase(UNREACHABLE_TRANSPORT_BLOCK_POSITIONS);
}

/// Edits a set in the allocation that it had, renews it, and gives its size.
fn rewrite(cx: &mut Cx, memory: Memory<PosSet>, edit: impl FnOnce(&mut PosSet)) -> usize {
    let was_present = cx.has(memory);
    let mut set = cx.memories.recycle(memory);
    set.retain(|_| was_present);
    edit(&mut set);
    let size = set.len();
    cx.set_for(memory, set, CHEST_MEMORY_TICKS);
    if size == 0 {
        cx.erase(memory);
    }
    size
}
