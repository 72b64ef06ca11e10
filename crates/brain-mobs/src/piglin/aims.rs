//! What a piglin needs for a barter.

use brain_core::vanilla::memories::{ADMIRING_DISABLED, ATTACK_TARGET, AVOID_TARGET};
use brain_core::{Cause, CauseKind};
use brain_host::{BodyFlag, Cx, MobContext, Slot};
use brain_sensors::causes::{entity_in_words, items_near};

use super::items::{BARTERING_ITEM, off_hand};
use super::table::ITEM_RANGE;
use crate::aims::{self, evident_if, own_trait, review};
use crate::pickup;

pub(super) fn review_all(cx: &mut Cx) {
    const CONVERTING: &str = "is outside the Nether and lacks IsImmuneToZombification, so it turns into a zombie";
    let has_gold = is_gold(cx, off_hand(cx));
    let prospect = evident_if(has_gold || !items_near(cx, is_gold).is_empty());
    review(cx, aims::BARTER, prospect, |cx| {
        let no_gold = (!has_gold).then(|| {
            Cause::consequence("holds no gold ingot").because(pickup::hindrance(cx, "gold ingot", ITEM_RANGE, is_gold))
        });
        vec![
            ("age", cx.is_baby().then(|| own_trait(cx, "is a baby, and keeps the gold"))),
            ("a lasting life", cx.body().has(BodyFlag::Converting).then(|| own_trait(cx, CONVERTING))),
            ("peace", distraction(cx).filter(|_| !has_gold)),
            ("gold", no_gold),
        ]
    });
}

fn is_gold(cx: &mut Cx, slot: Slot) -> bool {
    cx.host.stack(slot).is_some_and(|stack| stack.is(BARTERING_ITEM))
}

fn distraction(cx: &Cx) -> Option<Cause> {
    let foe = cx.get(ATTACK_TARGET).filter(|_| cx.has(ADMIRING_DISABLED)).map(|foe| (foe, "was hit, and fights"));
    let (other, deed) = foe.or(cx.get(AVOID_TARGET).map(|threat| (threat, "flees from")))?;
    let words = format!("{deed} {}", entity_in_words(cx.host, other));
    Some(Cause::new(CauseKind::Presence, words).at(cx.host.entity(other)?.block()))
}
