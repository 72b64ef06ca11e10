//! The piglin's table.

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::activities;
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, IntoTask, Table, Task};
use brain_host::state::{AGGRESSIVE, CHARGING, IS_DANCING};
use brain_host::{BlockPos, Cx, EntityFlag, EntityKey, EquipmentSlot, ItemKey, Minecraft, MobContext, Reach, Slot};
use brain_sensors::*;

use super::admire::*;
use super::foes::{choose_target, is_done_fleeing, is_near_zombified};
use super::hunt::{RememberIfHoglinWasKilled, StartHuntingHoglin, wants_to_dance};
use super::items::{ADMIRE_TICKS, holds_loved_item};
use super::pack::{CANNOT_HUNT, may_hunt};
use super::riding::{RIDE_START_INTERVAL, RIDE_TICKS, is_done_riding, top_of_stack};

type Activity = ActivityTable<Minecraft>;

/// The speed modifier of a piglin or brute that has nothing to do.
pub const IDLE_SPEED: f32 = 0.6;
/// How far it looks at others, and walks up to its own kind.
pub const LOOK_DISTANCE: f32 = 8.0;
/// It goes for a loved item that is nearer than this.
pub const ITEM_RANGE: f64 = 9.0;
/// How far it keeps from soul fire.
pub const REPELLENT_DISTANCE: f64 = 8.0;
/// How far it keeps from what it flees.
pub const AVOID_DISTANCE: f64 = 12.0;
/// For how many ticks it flees a zombified piglin or zoglin, and a baby a wither skeleton or wither.
pub const AVOID_TICKS: RangeInclusive<i32> = 100..=140;
/// For how many ticks it celebrates a kill.
pub const CELEBRATION_TICKS: i32 = 300;
/// The ticks between two blows of a piglin or brute.
pub const MELEE_COOLDOWN: i32 = 20;
/// How far around a player's box a host must post [`GuardedDisturbed`](brain_host::Event::GuardedDisturbed).
pub const GUARD_RANGE: f64 = 16.0;
/// Its speed modifier towards a loved item.
pub const FETCH_SPEED: f32 = 1.0;
/// Its speed modifier when it flees.
pub const RETREAT_SPEED: f32 = 1.0;
/// Its speed modifier away from soul fire.
pub const REPELLED_SPEED: f32 = 1.0;
/// Its speed modifier towards a kill.
pub const CELEBRATION_SPEED: f32 = 1.0;
/// Its speed modifier towards a kill while it dances.
pub const DANCE_SPEED: f32 = 0.6;
/// A baby's speed modifier towards a hoglin to ride.
pub const MOUNT_SPEED: f32 = 0.8;
/// At this distance from the hoglin it gives the ride up.
pub const MOUNT_DISTANCE: f64 = 8.0;
/// With a crossbow, it backs away from a target that is nearer than this.
pub const CROSSBOW_DISTANCE: f64 = 5.0;
/// The backward input with which it does.
pub const BACK_UP_STRAFE: f32 = 0.75;
/// From how far it eyes a player who holds something that it loves.
pub const GOLD_LOOK_DISTANCE: f32 = 14.0;
/// It gives up on items after more ticks than this of failing to reach one.
pub const FETCH_PATIENCE: i32 = 200;
/// For how many ticks it then admires nothing from afar.
pub const FETCH_REST_TICKS: i64 = 200;

/// The table of a piglin of any age.
#[rustfmt::skip]
pub fn table() -> Table<Minecraft> {
    Table::new()
        .sensors([nearest_living_entities(), nearest_players(), nearest_items(), hurt_by(), piglin_specific_sensor()])
        .activity(Activity::new(activities::CORE)
            .at(0, LookAtTargetSink::USUAL)
            .then(MoveToTargetSink::USUAL)
            .then(InteractWithDoor)
            .then(CopyMemoryWithExpiry { from: NEAREST_VISIBLE_NEMESIS, to: AVOID_TARGET, ticks: AVOID_TICKS, test: is_baby, interval: None })
            .then(CopyMemoryWithExpiry { from: NEAREST_VISIBLE_ZOMBIFIED, to: AVOID_TARGET, ticks: AVOID_TICKS, test: fears_zombified, interval: None })
            .then(StopHoldingItemIfNoLongerAdmiring)
            .then(StartAdmiringItemIfSeen { ticks: ADMIRE_TICKS })
            .then(StartCelebratingIfTargetDead { ticks: CELEBRATION_TICKS, dances: wants_to_dance })
            .then(StopBeingAngryIfTargetDead))
        .activity(Activity::new(activities::IDLE)
            .at(10, eye_gold(GOLD_LOOK_DISTANCE))
            .then(ATTACK_IF_ADULT)
            .then(StartHuntingHoglin.into_task().only_if(|cx| may_hunt(cx) || cx.refuse("never hunts")))
            .then(AVOID_REPELLENT)
            .then(CopyMemoryWithExpiry { from: NEAREST_VISIBLE_BABY_HOGLIN, to: RIDE_TARGET, ticks: RIDE_TICKS, test: is_baby, interval: Some(RIDE_START_INTERVAL) })
            .then(idle_look())
            .then(idle_move())
            .then(SetLookAndInteract { with: EntityKey::Player.into(), range: 4.0 }))
        .activity(Activity::new(activities::ADMIRE_ITEM).gated_by(ADMIRING_ITEM)
            .at(10, go_to_loved_item())
            .then(StopAdmiringIfItemTooFarAway { distance: ITEM_RANGE })
            .then(StopAdmiringIfTiredOfTryingToReachItem { patience: FETCH_PATIENCE, rest: FETCH_REST_TICKS }))
        .activity(Activity::new(activities::FIGHT).gated_by(ATTACK_TARGET)
            .at(10, StopAttackingIfTargetInvalid { stop_when: |cx, target| choose_target(cx) != Some(target), ..StopAttackingIfTargetInvalid::USUAL })
            .then(BackUpIfTooClose { distance: CROSSBOW_DISTANCE, strafe: BACK_UP_STRAFE }.into_task().only_if(has_crossbow))
            .then(SetWalkTargetFromAttackTargetIfTargetOutOfReach { speed: 1.0 })
            .then(SpearApproach { speed: 1.0, distance: 10.0 })
            .then(SpearAttack { charge_speed: 1.0, reposition_speed: 1.0, radius: 2.0 })
            .then(SpearRetreat { speed: 1.0 })
            .then(MeleeAttack { cooldown: MELEE_COOLDOWN })
            .then(CrossbowAttack::USUAL)
            .then(RememberIfHoglinWasKilled)
            .then(EraseMemoryIf { memory: ATTACK_TARGET, test: fears_zombified }))
        .activity(Activity::new(activities::CELEBRATE).gated_by(CELEBRATE_LOCATION)
            .at(10, AVOID_REPELLENT)
            .then(eye_gold(GOLD_LOOK_DISTANCE))
            .then(ATTACK_IF_ADULT)
            .then(go_to_kill(Approach { speed: CELEBRATION_SPEED, close_enough: 2 }).only_if(|cx| !cx.shown(IS_DANCING) || cx.refuse("is dancing")))
            .then(go_to_kill(Approach { speed: DANCE_SPEED, close_enough: 4 }).only_if(|cx| cx.shown(IS_DANCING) || cx.refuse("is not dancing")))
            .then(RunOne::new()
                .or(1, look(EntityKey::Piglin))
                .or(1, RandomStroll { speed: IDLE_SPEED, medium: Medium::Land(Reach { horizontal: 2, vertical: 1 }) })
                .or(1, DoNothing { ticks: 10..=20 })))
        .activity(Activity::new(activities::AVOID).gated_by(AVOID_TARGET)
            .at(10, SetWalkTargetAwayFrom { threat: AVOID_TARGET, speed: RETREAT_SPEED, distance: AVOID_DISTANCE, walking: Walking::Interrupt })
            .then(idle_look())
            .then(idle_move())
            .then(EraseMemoryIf { memory: AVOID_TARGET, test: |cx: &mut Cx| is_done_fleeing(cx) || cx.refuse("still has cause to flee") }))
        .activity(Activity::new(activities::RIDE).gated_by(RIDE_TARGET)
            .at(10, Mount { speed: MOUNT_SPEED, seat: top_of_stack })
            .then(eye_gold(LOOK_DISTANCE))
            .then(look_from_the_saddle())
            .then(DismountOrSkipMounting { max_distance: MOUNT_DISTANCE, refuses: is_done_riding }))
        .memory(UNIVERSAL_ANGER).memory(ATE_RECENTLY)
        .memory(SPEAR_FLEEING_TIME).memory(SPEAR_FLEEING_POSITION).memory(SPEAR_CHARGE_POSITION).memory(SPEAR_ENGAGE_TIME)
        .memory(CANNOT_HUNT).memory(AGGRESSIVE).memory(CHARGING).memory(IS_DANCING)
        .share(HUNTED_RECENTLY).share(HURT_BY)
}

const ATTACK_IF_ADULT: StartAttacking =
    StartAttacking { finder: |cx| cx.require(!cx.is_baby(), "is a baby").then(|| choose_target(cx))? };

const AVOID_REPELLENT: SetWalkTargetAwayFrom<BlockPos> = SetWalkTargetAwayFrom {
    threat: NEAREST_REPELLENT,
    speed: REPELLED_SPEED,
    distance: REPELLENT_DISTANCE,
    walking: Walking::Wait,
};

fn idle_look() -> RunOne<Minecraft> {
    looks().into_iter().fold(RunOne::new(), |gate, look| gate.or(1, look)).or(1, DoNothing { ticks: 30..=60 })
}

fn look_from_the_saddle() -> Task<Minecraft> {
    let gate = looks().into_iter().fold(TriggerGate::one_shuffled(), |gate, look| gate.or(1, look));
    let gate = gate.or(1, Task::one_shot("PiglinAi", |_| true)).into_task();
    gate.only_if(|cx| cx.require(cx.me().has(EntityFlag::Riding), "is not riding"))
}

fn idle_move() -> RunOne<Minecraft> {
    let follow_gaze = SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 }.into_task();
    RunOne::new()
        .or(2, RandomStroll::stroll(IDLE_SPEED))
        .or(2, visit(EntityKey::Piglin))
        .or(2, follow_gaze.only_if(|cx| !cx.has(NEAREST_PLAYER_HOLDING_WANTED_ITEM) || cx.refuse("is eyeing gold")))
        .or(1, DoNothing { ticks: 30..=60 })
}

fn looks() -> [SetEntityLookTarget; 3] {
    [look(EntityKey::Player), look(EntityKey::Piglin), look(Among::Any)]
}

pub(crate) fn look(among: impl Into<Among>) -> SetEntityLookTarget {
    SetEntityLookTarget { among: among.into(), max_distance: LOOK_DISTANCE }
}

pub(crate) fn visit(with: EntityKey) -> InteractWith {
    let approach = Approach { speed: IDLE_SPEED, close_enough: 2 };
    InteractWith {
        with: with.into(),
        range: LOOK_DISTANCE.into(),
        remember_as: INTERACTION_TARGET,
        approach,
        both_must: None,
    }
}

fn eye_gold(max_distance: f32) -> Task<Minecraft> {
    SetEntityLookTarget { among: EntityKey::Player.into(), max_distance }.filtered(|cx, player| {
        let mut held = EquipmentSlot::HANDS.into_iter().filter_map(|hand| cx.host.stack(Slot::Equipment(player, hand)));
        held.any(|stack| stack.is(ItemKey::PiglinLoved))
    })
}

fn go_to_loved_item() -> Task<Minecraft> {
    GoToWantedItem { speed: FETCH_SPEED, max_distance: ITEM_RANGE, walking: Walking::Interrupt }
        .provided(|cx| !holds_loved_item(cx) || cx.refuse("already holds something that it loves"))
}

fn go_to_kill(approach: Approach) -> Task<Minecraft> {
    GoToTargetLocation { location: CELEBRATE_LOCATION, approach }.into_task()
}

fn has_crossbow(cx: &mut Cx) -> bool {
    hand_holding(cx, ItemKey::Crossbow).is_some() || cx.refuse("holds no crossbow")
}

fn is_baby(cx: &mut Cx) -> bool {
    cx.require(cx.is_baby(), "is not a baby")
}

fn fears_zombified(cx: &mut Cx) -> bool {
    is_near_zombified(cx) || cx.refuse("sees no zombified piglin or zoglin within 6 blocks")
}
