//! Choosing the next chest, and remembering those that were no good.

use brain_core::vanilla::PosSet;
use brain_core::vanilla::memories::{UNREACHABLE_TRANSPORT_BLOCK_POSITIONS, VISITED_BLOCK_POSITIONS};
use brain_core::{Cause, CauseKind, Memory};
use brain_host::{Aabb, BlockKeys, BlockPos, Chest, Cx, EntityFlag, MobContext, Reach, Section};
use brain_sensors::causes::{block_in_words, plain};

use super::errand::{self, Errand};

/// It gives up rather than try more chests than this for one errand.
pub(crate) const MOST_VISITED: usize = 10;
/// It gives up when it has found more chests than this out of reach.
pub(crate) const MOST_UNREACHABLE: usize = 50;
/// For how many ticks after the last addition it remembers both.
pub(crate) const CHEST_MEMORY_TICKS: i64 = 6000;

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

/// Why none of the wanted chests will do.
pub(super) fn explain_lack(cx: &mut Cx, wanted: BlockKeys, reach: Reach) -> Cause {
    let reach = if cx.me().has(EntityFlag::Riding) { Reach::cube(1) } else { reach };
    let bounds = Aabb::of_block(cx.own_block()).grown(reach.horizontal.into(), reach.vertical.into());
    let mut chests = Vec::new();
    cx.host.containers().into_iter().for_each(|containers| containers.chests(bounds, &mut chests));
    chests.retain(|&pos| cx.block(pos).keys.intersects(wanted));
    chests.sort_by_key(|pos| pos.manhattan(cx.own_block()));
    let held = cx.host.stack(errand::hand(cx));
    let noun = held.map(|stack| plain(cx.host.item_name(stack.item).unwrap_or("item")));
    let causes = chests.into_iter().filter_map(|pos| {
        let (chest, name) = (chest_at(cx, pos)?, block_in_words(cx.host, pos));
        let unreachable = cx.memories.get(UNREACHABLE_TRANSPORT_BLOCK_POSITIONS);
        let (kind, words) = match Errand::at(cx, pos, &chest) {
            Errand::NothingToPickUp => (CauseKind::Taken, format!("{name} is empty")),
            Errand::CannotPlace => {
                (CauseKind::Absence, format!("{name} is not empty and holds no {}", noun.as_deref()?))
            }
            _ if chest.is_locked => (CauseKind::Setting, format!("{name} is locked")),
            _ if chest.is_blocked => (CauseKind::Obstruction, format!("something on top keeps {name} shut")),
            _ if unreachable.is_some_and(|set| set.contains(&cx.here(pos))) => {
                (CauseKind::Obstruction, format!("it cannot get at {name}"))
            }
            Errand::Place if !errand::has_room(cx, pos, &chest) => (CauseKind::Taken, format!("{name} is full")),
            _ => return None,
        };
        Some(Cause::new(kind, words).at(pos))
    });
    let sought = if held.is_some() { "chest" } else { "copper chest" };
    let none = || Cause::new(CauseKind::Absence, format!("it finds no {sought} within {} blocks", reach.horizontal));
    causes.min_by_key(|cause| cause.kind).unwrap_or_else(none)
}
