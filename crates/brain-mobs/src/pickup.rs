//! Taking items off the ground.

use brain_behaviors::pickup_ban;
use brain_core::{Cause, CauseKind};
use brain_host::{Class, Cx, EntityFlag, GameRule, Habits, Intent, Likeness, MobContext, Slot};
use brain_sensors::causes::{entity_in_words, hidden, items_near};

/// How many of the nearest items a reason looks at.
const ITEMS_WEIGHED: usize = 8;

/// Hands `take` each item within a block of the body's sides that is ready, and that the mob wants at that moment.
pub(crate) fn each_wanted(cx: &mut Cx, vertical_reach: f64, take: fn(&mut Cx, Slot)) {
    let &Habits { picks_up_loot, wants, .. } = cx.habits();
    if !(picks_up_loot(cx) && cx.me().is_alive() && cx.level().allows(GameRule::MobGriefing)) {
        return;
    }
    cx.with_entities(cx.me().bounds().grown(1.0, vertical_reach), Class::Items, |cx, found| {
        for &item in &*found {
            let is_ready = cx.alive(item).is_some_and(|item| !item.has(EntityFlag::PickupDelayed));
            if is_ready && wants(cx, Slot::Dropped(item)) && cx.host.allow(Intent::PickUp(item)) {
                take(cx, Slot::Dropped(item));
            }
        }
    });
}

/// Whether an inventory of so many slots has one that is empty, or has space left on a stack like the one offered.
pub(crate) fn has_room(cx: &mut Cx, slots: u8, offered: Slot) -> bool {
    (0..slots).any(|index| {
        let own = Slot::Inventory(cx.id(), index);
        cx.host.stack(own).is_none_or(|held| {
            held.count < held.limit
                && cx.host.items().is_some_and(|items| items.alike(own, offered, Likeness::Components))
        })
    })
}

/// Why the mob gets none of the items that pass a test, which are called `noun`. It goes for one within `range`.
pub(crate) fn hindrance(cx: &mut Cx, noun: &str, range: f64, test: impl FnMut(&mut Cx, Slot) -> bool) -> Cause {
    if let Some(ban) = pickup_ban(cx) {
        return ban;
    }
    let causes = items_near(cx, test).into_iter().take(ITEMS_WEIGHED).map(|(id, item)| {
        let (name, place) = (entity_in_words(cx.host, id), item.block());
        if !(cx.habits().wants)(cx, Slot::Dropped(id)) {
            Cause::new(CauseKind::Taken, format!("has no room for {name}")).at(place)
        } else if !item.position.closer_than(cx.position(), range) {
            Cause::new(CauseKind::Distance, format!("{name} is {range} blocks away or more")).at(place)
        } else if let Some(cause) = hidden(cx, id) {
            cause
        } else if item.has(EntityFlag::PickupDelayed) {
            Cause::new(CauseKind::Other, format!("{name} has a PickupDelay")).at(place)
        } else {
            Cause::new(CauseKind::Waiting, format!("has yet to pick up {name}")).ask_way_to(place)
        }
    });
    // One that it can get makes the others harmless.
    let nearest = causes.min_by_key(|cause| cause.kind != CauseKind::Waiting);
    nearest.unwrap_or_else(|| Cause::new(CauseKind::Absence, format!("no {noun} lies near")))
}
