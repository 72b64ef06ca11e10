//! Taking items off the ground.

use brain_host::{Class, Cx, EntityFlag, GameRule, Intent, Likeness, MobContext, Slot};

/// Hands `take` each item within a block of the body's sides that is ready, and that the mob wants at that moment.
pub(crate) fn each_wanted(cx: &mut Cx, vertical_reach: f64, take: fn(&mut Cx, Slot)) {
    let habits = *cx.habits();
    if !((habits.picks_up_loot)(cx) && cx.me().is_alive() && cx.level().allows(GameRule::MobGriefing)) {
        return;
    }
    cx.with_entities(cx.me().bounds().grown(1.0, vertical_reach), Class::Items, |cx, found| {
        for &item in &*found {
            let is_ready = cx.alive(item).is_some_and(|item| !item.has(EntityFlag::PickupDelayed));
            if is_ready && (habits.wants)(cx, Slot::Dropped(item)) && cx.host.allow(Intent::PickUp(item)) {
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
