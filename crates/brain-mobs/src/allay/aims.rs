//! What an allay needs for a delivery.

use brain_core::vanilla::memories::{LIKED_NOTEBLOCK_COOLDOWN_TICKS, LIKED_NOTEBLOCK_POSITION, LIKED_PLAYER};
use brain_core::{Cause, CauseKind, Prospect};
use brain_host::{BlockFlag, BlockKey, Cx, Likeness, MobContext, Reach};
use brain_sensors::causes::{block_in_words, plain};

use super::delivery::{NOTE_BLOCK_TICKS, PLAYER_RANGE, THROW_DISTANCE, liked_player};
use super::items::{has_cargo, sample};
use super::table::ITEM_RANGE;
use crate::aims::{self, own_trait, review};
use crate::pickup;

const EARSHOT: Reach = Reach { horizontal: 16, vertical: 8 };

pub(super) fn review_all(cx: &mut Cx) {
    review(cx, aims::DELIVERY, Prospect::Evident, |cx| {
        let (model, has_cargo) = (sample(cx), has_cargo(cx));
        let held = cx.host.stack(model).map(|stack| plain(cx.host.item_name(stack.item).unwrap_or("such item")));
        let no_sample = held.is_none().then(|| own_trait(cx, "holds no item that shows it what to collect"));
        let no_cargo = held.filter(|_| !has_cargo).map(|noun| {
            let is_alike =
                |cx: &mut Cx, slot| cx.host.items().is_some_and(|items| items.alike(model, slot, Likeness::Potion));
            Cause::consequence("has nothing to give").because(pickup::hindrance(cx, &noun, ITEM_RANGE, is_alike))
        });
        let goal = cx.get(LIKED_NOTEBLOCK_POSITION).filter(|_| cx.has(LIKED_NOTEBLOCK_COOLDOWN_TICKS));
        let aimless = (goal.is_none() && liked_player(cx).is_none())
            .then(|| Cause::consequence("has nowhere to bring items").because(silence(cx)));
        let is_far = |&spot: &_| has_cargo && !cx.is_near(spot, THROW_DISTANCE);
        let far = goal
            .map(|site| site.pos.above())
            .filter(is_far)
            .map(|spot| Cause::new(CauseKind::Waiting, "has not reached its note block").ask_way_to(spot));
        vec![("a sample", no_sample), ("items", no_cargo), ("a receiver", aimless), ("a way", far)]
    });
}

fn silence(cx: &Cx) -> Cause {
    if cx.has(LIKED_PLAYER) {
        return Cause::new(CauseKind::Distance, format!("its player is not within {PLAYER_RANGE} blocks"));
    }
    let Some(pos) = EARSHOT.nearest_first(cx.own_block()).find(|&pos| cx.block(pos).is(BlockKey::NoteBlock)) else {
        return Cause::new(CauseKind::Absence, "it has no player, and there is no note block near");
    };
    if cx.block(pos.above()).has(BlockFlag::Air) {
        let words = format!("it has heard nothing from the note block at {pos} in the last {NOTE_BLOCK_TICKS} ticks");
        return Cause::new(CauseKind::Absence, words).at(pos);
    }
    let words = format!("{} covers the note block at {pos}", block_in_words(cx.host, pos.above()));
    Cause::new(CauseKind::Obstruction, words).at(pos.above())
}
