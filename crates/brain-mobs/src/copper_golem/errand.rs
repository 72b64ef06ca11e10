//! What a golem does at a chest.

use brain_behaviors::Acts;
use brain_core::Memory;
use brain_host::state::GOLEM_STATE;
use brain_host::{BlockPos, Chest, Cx, Effect, EquipmentSlot, GolemState, MobContext, Sink, Slot, Sound, Source};

/// The chest that it holds open.
pub const OPENED_CHEST: Memory<BlockPos> = Memory::state("opened_chest");
/// How many items it takes at most.
pub(crate) const CARRY_LIMIT: u32 = 16;
/// How many ticks it spends at a chest. The items move in the last.
pub(crate) const VISIT_TICKS: u32 = 60;
/// In which of them it says what it has found.
pub(crate) const SOUND_TICK: u32 = 9;

/// What comes of looking into a chest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    PickUp,
    NothingToPickUp,
    Place,
    CannotPlace,
}

impl Errand {
    pub(super) fn at(cx: &Cx, pos: BlockPos, chest: &Chest) -> Self {
        let mut stacks = slots(pos, chest).filter_map(|slot| cx.host.stack(slot)).peekable();
        let is_empty = stacks.peek().is_none();
        match cx.host.stack(hand(cx)) {
            None if is_empty => Self::NothingToPickUp,
            None => Self::PickUp,
            Some(held) if is_empty || stacks.any(|stack| stack.item == held.item) => Self::Place,
            Some(_) => Self::CannotPlace,
        }
    }

    /// The lid, the gesture and the sound, in one tick of a visit, counted from 1.
    pub(super) fn act_out(self, cx: &mut Cx, pos: BlockPos, tick: u32) {
        let (gesture, sound) = match self {
            Self::PickUp => (GolemState::GettingItem, Sound::CopperGolemNoItemGet),
            Self::NothingToPickUp => (GolemState::GettingNoItem, Sound::CopperGolemNoItemNoGet),
            Self::Place => (GolemState::DroppingItem, Sound::CopperGolemItemDrop),
            Self::CannotPlace => (GolemState::DroppingNoItem, Sound::CopperGolemItemNoDrop),
        };
        match (tick, cx.host.containers()) {
            (1, Some(containers)) => {
                containers.open(pos);
                cx.set(OPENED_CHEST, pos);
                cx.set_shown(GOLEM_STATE, gesture);
            }
            (SOUND_TICK, _) => cx.play(sound, 1.0, 1.0),
            (VISIT_TICKS, Some(containers)) => {
                containers.close(pos);
                cx.erase(OPENED_CHEST);
            }
            _ => {}
        }
    }
}

/// Moves what the chest's contents now call for. True if the hand has been filled or emptied by that.
pub(super) fn move_items(cx: &mut Cx, pos: BlockPos, chest: &Chest) -> bool {
    /// A chance above 1 also spares the item any wear.
    const ALWAYS_DROPS: f32 = 2.0;
    let hand = hand(cx);
    match Errand::at(cx, pos, chest) {
        Errand::PickUp => {
            let is_taken =
                slots(pos, chest).any(|slot| cx.transfer(Source::Slot(slot), Sink::Slot(hand), CARRY_LIMIT) > 0);
            if is_taken {
                cx.host.apply(Effect::SetDropChance(EquipmentSlot::MainHand, ALWAYS_DROPS));
            }
            is_taken
        }
        Errand::Place => slots(pos, chest).any(|slot| {
            cx.transfer(Source::Slot(hand), Sink::Slot(slot), u32::MAX);
            is_fetching(cx)
        }),
        Errand::NothingToPickUp | Errand::CannotPlace => false,
    }
}

/// Whether a chest has a slot that is empty, or has space left beside what is in the hand.
pub(super) fn has_room(cx: &Cx, pos: BlockPos, chest: &Chest) -> bool {
    let held = cx.host.stack(hand(cx)).map(|stack| stack.item);
    slots(pos, chest).any(|slot| cx.host.stack(slot).is_none_or(|it| Some(it.item) == held && it.count < it.limit))
}

/// Lets go of its chest without shutting it. The chest's own recount of its openers does that.
pub(super) fn turn_away(cx: &mut Cx) {
    cx.erase(OPENED_CHEST);
    cx.set_shown(GOLEM_STATE, GolemState::Idle);
}

pub(super) fn is_fetching(cx: &Cx) -> bool {
    cx.host.stack(hand(cx)).is_none()
}

pub(super) fn hand(cx: &Cx) -> Slot {
    Slot::Equipment(cx.id(), EquipmentSlot::MainHand)
}

fn slots(pos: BlockPos, chest: &Chest) -> impl Iterator<Item = Slot> + use<> {
    (0..chest.slots).map(move |index| Slot::Container(pos, index))
}
