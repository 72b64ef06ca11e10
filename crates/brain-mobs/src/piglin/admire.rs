//! Going after gold, and admiring it.

use brain_behaviors::one_shot;
use brain_core::vanilla::memories::*;
use brain_core::{IntoTask, Task};
use brain_host::{Cx, ItemKey, Minecraft, MobContext, Slot};

use super::items::{self, Payment, off_hand};

/// Begins to admire the item that it wants, however far away, if that is one that piglins love.
#[derive(Clone, Copy, Debug)]
pub struct StartAdmiringItemIfSeen {
    /// For how long.
    pub ticks: i64,
}

impl IntoTask<Minecraft> for StartAdmiringItemIfSeen {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("StartAdmiringItemIfSeen")
            .present(NEAREST_VISIBLE_WANTED_ITEM)
            .absent(ADMIRING_ITEM)
            .absent(ADMIRING_DISABLED)
            .absent(DISABLE_WALK_TO_ADMIRE_ITEM)
            .run(move |cx, item| {
                if !cx.host.stack(Slot::Dropped(item)).is_some_and(|stack| stack.is(ItemKey::PiglinLoved)) {
                    return cx.refuse("does not love the item that it wants");
                }
                cx.set_for(ADMIRING_ITEM, true, self.ticks);
                true
            })
            .supplying(ADMIRING_ITEM)
    }
}

/// Once it has finished admiring, barters for what is in its off hand, or wears it, or puts it away.
#[derive(Clone, Copy, Debug)]
pub struct StopHoldingItemIfNoLongerAdmiring;

impl IntoTask<Minecraft> for StopHoldingItemIfNoLongerAdmiring {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("StopHoldingItemIfNoLongerAdmiring").absent(ADMIRING_ITEM).run(|cx| {
            let hand = off_hand(cx);
            if cx.host.stack(hand).is_none() {
                return cx.refuse("has nothing in its off hand");
            }
            if cx.host.items().and_then(|items| items.gear(hand)).is_some_and(|gear| gear.blocks_attacks) {
                return cx.refuse("keeps its shield");
            }
            items::release_off_hand(cx, Payment::Due);
            true
        })
    }
}

/// Stops admiring an item that it has yet to pick up, and that is gone or too far away.
#[derive(Clone, Copy, Debug)]
pub struct StopAdmiringIfItemTooFarAway {
    /// In blocks. This far is too far.
    pub distance: f64,
}

impl IntoTask<Minecraft> for StopAdmiringIfItemTooFarAway {
    fn into_task(self) -> Task<Minecraft> {
        let admiring = one_shot("StopAdmiringIfItemTooFarAway").needs(ADMIRING_ITEM);
        admiring.registered(NEAREST_VISIBLE_WANTED_ITEM).run(move |cx, item| {
            let is_near = item.is_some_and(|item| cx.is_within(item, self.distance));
            let stops = is_empty_handed(cx)
                && (!is_near || cx.refuse_with(|| format!("the item is within {} blocks", self.distance)));
            if stops {
                cx.erase(ADMIRING_ITEM);
            }
            stops
        })
    }
}

/// Counts the ticks that it has spent on items that it has not reached, and gives up on them for a while.
#[derive(Clone, Copy, Debug)]
pub struct StopAdmiringIfTiredOfTryingToReachItem {
    /// It gives up once the count is past this. Only picking up a loved item resets it.
    pub patience: i32,
    /// For how many ticks it then admires nothing from afar.
    pub rest: i64,
}

impl IntoTask<Minecraft> for StopAdmiringIfTiredOfTryingToReachItem {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("StopAdmiringIfTiredOfTryingToReachItem")
            .needs(ADMIRING_ITEM)
            .needs(NEAREST_VISIBLE_WANTED_ITEM)
            .registered(TIME_TRYING_TO_REACH_ADMIRE_ITEM)
            .writes(DISABLE_WALK_TO_ADMIRE_ITEM)
            .run(move |cx, tried| {
                if !is_empty_handed(cx) {
                    return false;
                }
                if tried.is_some_and(|tried| tried > self.patience) {
                    cx.erase(ADMIRING_ITEM);
                    cx.erase(TIME_TRYING_TO_REACH_ADMIRE_ITEM);
                    cx.report_obstacle(|| format!("did not reach the item that it loves in {} ticks", self.patience));
                    cx.set_for(DISABLE_WALK_TO_ADMIRE_ITEM, true, self.rest);
                } else {
                    cx.set(TIME_TRYING_TO_REACH_ADMIRE_ITEM, tried.map_or(0, |tried| tried.saturating_add(1)));
                }
                true
            })
    }
}

fn is_empty_handed(cx: &mut Cx) -> bool {
    cx.host.stack(off_hand(cx)).is_none() || cx.refuse("already holds something in its off hand")
}
