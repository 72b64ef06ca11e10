//! What every mob has and does.

use brain_behaviors::{goals, hear_shared_message};
use brain_core::Table;
use brain_core::vanilla::activity_rank;
use brain_core::vanilla::memories::{ATTACK_TARGET, IS_PANICKING, PATH};
use brain_host::state::{ATTACKER_STAMP, LAST_ATTACKER, LAST_DAMAGE, LAST_FULL_HIT, POSE, Stamped};
use brain_host::{ANSWERS, Cx, DamageKey, EntityFlag, EntityId, Event, Hurt, HurtOutcome, Minecraft, MobContext, Pose};

use crate::saving;

/// Adds to a mob's own table what all have.
pub(crate) fn complete(table: Table<Minecraft>) -> Table<Minecraft> {
    saving::complete(table)
        .rank_activities_by(activity_rank)
        .memory(LAST_DAMAGE)
        .memory(LAST_ATTACKER)
        .memory(LAST_FULL_HIT)
        .memory(ANSWERS)
        .share(ANSWERS)
        .share(ATTACK_TARGET)
        .share(IS_PANICKING)
        .share(PATH)
}

pub(crate) fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Hurt(hurt) if hurt.landed() => remember(cx, hurt),
        Event::Rallied(foe) => goals::target::set(cx, foe),
        Event::Peer { sender, message } => hear_shared_message(cx, sender, message),
        _ => {}
    }
}

fn remember(cx: &mut Cx, hurt: Hurt) {
    let time = cx.now();
    cx.set(LAST_DAMAGE, Stamped { value: hurt.damage, time });
    if hurt.outcome == HurtOutcome::FullHit {
        cx.set(LAST_FULL_HIT, time);
    }
    if let Some(attacker) = offender(cx, hurt) {
        cx.set(LAST_ATTACKER, Stamped { value: attacker, time });
        cx.set(ATTACKER_STAMP, cx.body().ticks_lived);
    }
}

/// Makes a loaded attacker news to the goals that answer hits. The game adds the hit's age to the tick count.
pub(crate) fn restamp_attacker(cx: &mut Cx) {
    if let Some(age) = cx.get(LAST_ATTACKER).and_then(|last| i32::try_from(cx.since(last.time)).ok()) {
        cx.set(ATTACKER_STAMP, cx.body().ticks_lived.saturating_add(age));
    }
}

/// The living entity that a mob holds a hit against.
pub(crate) fn offender(cx: &Cx, hurt: Hurt) -> Option<EntityId> {
    let is_living = |&id: &EntityId| cx.host.entity(id).is_some_and(|entity| entity.has(EntityFlag::Living));
    hurt.damage.cause.filter(|_| hurt.landed() && !hurt.damage.is(DamageKey::NoAnger)).filter(is_living)
}

/// Stands up, unless something else has changed the pose meanwhile.
pub(crate) fn leave_pose(cx: &mut Cx, pose: Pose) {
    if cx.shown(POSE) == pose {
        cx.set_shown(POSE, Pose::Standing);
    }
}
