//! What piglins, hoglins and their kin have in common: weighing up foes, and telling their own.

use brain_behaviors::{Acts, is_much_farther_than_target, nearer_of};
use brain_core::vanilla::memories::{ATTACK_TARGET, AVOID_TARGET, CANT_REACH_WALK_TARGET_SINCE};
use brain_core::{Activity, Memory};
use brain_host::state::AGGRESSIVE;
use brain_host::{Cx, EntityFlag, EntityId, EntityKeys, Event, Hurt, Intent, Message, MobContext, Sound};

/// Takes up the first activity that is possible, voices a change, and shows whether the body has a target.
pub(crate) fn choose_activity(cx: &mut Cx, preference: &[Activity], voice: fn(&mut Cx) -> Option<Sound>) {
    let before = cx.activity();
    cx.switch_to_first_possible(preference);
    if cx.activity() != before
        && let Some(sound) = voice(cx)
    {
        cx.voice(sound);
    }
    cx.set_shown(AGGRESSIVE, cx.has(ATTACK_TARGET));
}

/// The living entity whose hit landed. Unlike other mobs, these resent even damage that is meant to anger nobody.
pub(crate) fn attacker(cx: &Cx, hurt: Hurt) -> Option<EntityId> {
    let is_living = |&id: &EntityId| cx.host.entity(id).is_some_and(|entity| entity.has(EntityFlag::Living));
    hurt.damage.cause.filter(|_| hurt.landed()).filter(is_living)
}

/// Whether an entity is, or was when it vanished, of one of these types.
pub(crate) fn is_a(cx: &mut Cx, id: EntityId, keys: impl Into<EntityKeys>) -> bool {
    cx.locate(id).is_some_and(|found| found.kind.keys.intersects(keys.into()))
}

/// The nearest of `threat`, what the body already flees, and what it attacks.
pub(crate) fn nearest_threat(cx: &mut Cx, threat: EntityId) -> EntityId {
    let threat = nearer_of(cx, cx.get(AVOID_TARGET), threat);
    nearer_of(cx, cx.get(ATTACK_TARGET), threat)
}

/// Whether the body has a target that it would not leave for `other`.
pub(crate) fn is_much_farther(cx: &mut Cx, other: EntityId) -> bool {
    const MARGIN: f64 = 4.0;
    is_much_farther_than_target(cx, other, MARGIN)
}

/// Attacks for a while, and says whether the host let it.
pub(crate) fn attack_for(cx: &mut Cx, target: EntityId, ticks: i64) -> bool {
    let is_allowed = cx.host.allow(Intent::Target(target));
    if is_allowed {
        cx.erase(CANT_REACH_WALK_TARGET_SINCE);
        cx.set_for(ATTACK_TARGET, target, ticks);
    }
    is_allowed
}

/// Whether the foes that the body sees are more than its own side, itself counted.
pub(crate) fn outnumber(cx: &Cx, foes: Memory<i32>, friends: Memory<i32>) -> bool {
    cx.get(foes).unwrap_or(0) > cx.get(friends).unwrap_or(0).saturating_add(1)
}

/// Posts a message to everyone in a list, in its order.
pub(crate) fn tell_all(cx: &mut Cx, list: Memory<Vec<EntityId>>, message: Message) {
    let sender = cx.id();
    for &receiver in cx.memories.get(list).into_iter().flatten() {
        cx.host.post(receiver, Event::Peer { sender, message });
    }
}
