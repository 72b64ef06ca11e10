//! Opening doors on a path, and closing them behind.

use brain_core::vanilla::PathProgress;
use brain_core::vanilla::memories::{DOORS_TO_CLOSE, NEAREST_LIVING_ENTITIES, PATH};
use brain_core::{Cause, CauseKind, IntoTask, Task};
use brain_host::{BlockFlag, BlockKey, BlockPos, Cx, Effect, Minecraft, MobContext};
use brain_sensors::causes::block_in_words;
use brain_sensors::find_nearby;

use super::acts::one_shot;

/// After two tries at one node, a change of node is noticed only on this try.
const COOLDOWN: i32 = 20;
/// A door this far behind is left as it is.
const CLOSING_DISTANCE: f64 = 3.0;
/// A door is held for a mob of the same type that is nearer to it than this.
const HOLDING_DISTANCE: f64 = 2.0;

/// Opens the doors at the path's last and next node, and closes those that the body has passed.
#[derive(Clone, Copy, Debug)]
pub struct InteractWithDoor;

#[derive(Clone, Debug, Default)]
struct LastTry {
    next: Option<BlockPos>,
    cooldown: i32,
}

impl IntoTask<Minecraft> for InteractWithDoor {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("InteractWithDoor")
            .present(PATH)
            .writes(DOORS_TO_CLOSE)
            .writes(NEAREST_LIVING_ENTITIES)
            .run_with(interact)
    }
}

fn interact(last: &mut LastTry, cx: &mut Cx, path: PathProgress) -> bool {
    let Some([previous, next]) = path.between() else { return cx.refuse("is at one end of its path") };
    // Backwards as it looks, this is how the game paces it.
    if last.next == Some(next) {
        last.cooldown = COOLDOWN;
    } else {
        last.cooldown = last.cooldown.saturating_sub(1);
        if last.cooldown > 0 {
            return cx.refuse("has only just looked for doors on its path");
        }
    }
    last.next = Some(next);
    if cx.wants_reasons() {
        comment_on_door(cx, next);
    }
    if let Some(door) = door_at(cx, previous) {
        pass_through(cx, previous, door);
    }
    if door_at(cx, next) == Some(Door::Closed) {
        pass_through(cx, next, Door::Closed);
    }
    close_doors_behind(cx, &[previous, next]);
    true
}

/// Paths lead through any door that opens by hand, but only one that has the tag is opened.
fn comment_on_door(cx: &mut Cx, next: BlockPos) {
    let is_door = cx.host.block_name(next).is_some_and(|name| name.ends_with("_door"));
    if is_door && door_at(cx, next).is_none() && !cx.block(next).has(BlockFlag::Open) {
        cx.report_cause(|cx| {
            let words = format!("{} is not in #minecraft:mob_interactable_doors", block_in_words(cx.host, next));
            Cause::consequence("cannot open the door on its path")
                .because(Cause::new(CauseKind::Setting, words).at(next))
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Door {
    Open,
    Closed,
}

fn door_at(cx: &Cx, pos: BlockPos) -> Option<Door> {
    let block = cx.block(pos);
    block.is(BlockKey::MobInteractableDoors).then(|| if block.has(BlockFlag::Open) { Door::Open } else { Door::Closed })
}

fn pass_through(cx: &mut Cx, pos: BlockPos, door: Door) {
    if door == Door::Closed {
        cx.host.apply(Effect::OpenDoor(pos));
    }
    let site = cx.here(pos);
    match cx.memories.get_mut(DOORS_TO_CLOSE) {
        Some(doors) => doors.insert(site),
        None => cx.set(DOORS_TO_CLOSE, [site].into_iter().collect()),
    }
}

/// Forgets every door of `doors_to_close` but those `in_use`, closing each that is near, unless another mob of the
/// body's type is coming through it.
pub fn close_doors_behind(cx: &mut Cx, in_use: &[BlockPos]) {
    let Some(mut doors) = cx.memories.get_mut(DOORS_TO_CLOSE).map(std::mem::take) else { return };
    doors.retain(|door| {
        if in_use.contains(&door.pos) {
            return true;
        }
        if cx.is_at(door, CLOSING_DISTANCE) && door_at(cx, door.pos) == Some(Door::Open) && !is_awaited(cx, door.pos) {
            cx.host.apply(Effect::CloseDoor(door.pos));
        }
        false
    });
    if let Some(remembered) = cx.memories.get_mut(DOORS_TO_CLOSE) {
        *remembered = doors;
    }
}

fn is_awaited(cx: &mut Cx, door: BlockPos) -> bool {
    let comer = find_nearby(cx, |cx, id, other| {
        other.kind.number == cx.me().kind.number
            && door.center().closer_than(other.position, HOLDING_DISTANCE)
            && cx.peer(id, PATH).and_then(PathProgress::between).is_some_and(|nodes| nodes.contains(&door))
    });
    comer.is_some()
}
