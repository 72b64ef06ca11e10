//! The camel's rules outside its brain: what gets it up, and whom it mates with.

use brain_behaviors::place_score;
use brain_core::Memory;
use brain_core::vanilla::activities::IDLE;
use brain_host::state::POSE_STAMP;
use brain_host::{
    Answers, Attribute, BodyFlag, Cx, EffectKind, EntityFlag, EntityId, EntityKey, Event, Habits, MobContext,
    SpawnReason, Urge,
};

use super::pose::{self, PoseStamp, REFUSES_TO_MOVE};
use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Jump, Show, Breed, GameEvent]
};

const HUSK_EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Jump, Show, GameEvent]
};

pub(super) const fn camel(plain: MobDefinition) -> MobDefinition {
    let mut habits = Habits::PLAIN;
    habits.place_score = place_score::animal;
    habits.can_mate = |cx, partner| can_be_parent(cx, cx.id()) && can_be_parent(cx, partner);
    plain
        .with_one_table()
        .needing_effects(EFFECTS)
        .with_habits(habits)
        .with_goals(GoalTable::new)
        .answering(&ANSWERS)
        .on_create(|cx| {
            // The game saves the stamp even if it has never changed.
            cx.set(POSE_STAMP.memory(), 0);
            pose::publish(cx);
        })
        .on_begin_tick(pose::publish)
        .choosing_activity(after_brain)
        .on_end_tick(end_tick)
        .on_event(handle)
        .on_load(|cx| pose::adopt(cx, PoseStamp::of(cx)))
}

pub(super) const fn husk(plain: MobDefinition) -> MobDefinition {
    const HUSK_ANSWERS: Answers =
        Answers { can_love: |_| false, can_leash: |summary| summary.get(MOB_CONTROLLED).is_none(), ..ANSWERS };
    let mut habits = Habits::PLAIN;
    habits.place_score = place_score::animal;
    habits.can_mate = |_, _| false;
    camel(plain).needing_effects(HUSK_EFFECTS).with_habits(habits).answering(&HUSK_ANSWERS)
}

const ANSWERS: Answers =
    Answers { refuses_to_move: |summary| summary.get(REFUSES_TO_MOVE).is_some(), ..Answers::PLAIN };

/// For the summary: [`is_mob_controlled`], as of the end of the last tick.
pub(super) const MOB_CONTROLLED: Memory<()> = Memory::state("mob_controlled");

/// Whether it is a husk with a mob in its front seat.
pub(super) fn is_mob_controlled(cx: &Cx) -> bool {
    let rider = || cx.host.entity(cx.host.detail(cx.id())?.first_passenger?);
    cx.me().is(EntityKey::CamelHusk) && rider().is_some_and(|rider| rider.has(EntityFlag::Mob))
}

fn after_brain(cx: &mut Cx) {
    cx.switch_to_first_possible(&[IDLE]);
    // The navigation has advanced since this call read the body.
    let is_asked_to_move = pose::is_seated(cx) && cx.host.body().destination.is_some();
    if is_asked_to_move && !cx.body().has(BodyFlag::Leashed) && pose::has_room_to_change(cx) {
        pose::stand_up(cx);
    }
}

fn end_tick(cx: &mut Cx) {
    if PoseStamp::of(cx).is_sitting() && cx.me().has(EntityFlag::InWater) {
        pose::stand_instantly(cx);
    }
    pose::set_if_changed(cx, MOB_CONTROLLED, is_mob_controlled(cx));
}

fn handle(cx: &mut Cx, event: Event) {
    const REARS_ONCE_IN: i32 = 3;
    match event {
        Event::Spawned(SpawnReason::Born(_)) => {}
        Event::Spawned(_) => pose::adopt(cx, pose::just_risen(cx)),
        Event::Hurt(hurt) if hurt.landed() => {
            pose::stand_instantly(cx);
            // A horse would rear. A camel makes the same draw, and never does.
            cx.body_random().one_in(REARS_ONCE_IN);
        }
        Event::Urged(urge) if pose::is_seated(cx) && (urge == Urge::Rider || pose::has_room_to_change(cx)) => {
            pose::stand_up(cx);
        }
        _ => {}
    }
}

fn can_be_parent(cx: &Cx, camel: EntityId) -> bool {
    cx.host.entity(camel).zip(cx.host.detail(camel)).is_some_and(|(entity, detail)| {
        !entity.flags.intersects([EntityFlag::Baby, EntityFlag::Riding])
            && detail.first_passenger.is_none()
            && detail.health >= cx.host.attribute(camel, Attribute::MaxHealth) as f32
    })
}
