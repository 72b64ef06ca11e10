//! The creaking, which moves only while no player watches it.
//!
//! The mind decides when it is frozen, and says so with [`Shown::CanMove`](brain_host::Shown::CanMove) and
//! [`refuses_to_move`](crate::MindQueries::refuses_to_move). The host then holds the body still: it advances neither
//! the navigation nor the controls, and ignores pushes and knockback. The creaking heart is the host's too.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, FIGHT, IDLE};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, IntoTask, Memory, Table};
use brain_host::math::view_vector;
use brain_host::state::{ACTIVE, CAN_MOVE};
use brain_host::{
    Aabb, Answers, Attribute, Cx, EffectKind, Entity, EntityEvent, EntityFlag, EntityId, EquipmentSlot, GameEvent,
    Habits, Intent, ItemKey, Minecraft, MobContext, Ray, Slot, Sound, Strike,
};
use brain_sensors::{can_attack, is_ally, nearest_living_entities, nearest_players};

use crate::definition::MobDefinition;

/// The creaking's table.
#[rustfmt::skip]
pub fn table() -> Table<Minecraft> {
    Table::new()
        .sensors([nearest_living_entities(), nearest_players()])
        .activity(ActivityTable::new(CORE)
            .at(0, Swim::USUAL.into_task().only_if(can_move))
            .at(1, LookAtTargetSink::USUAL)
            .at(2, MoveToTargetSink::USUAL))
        .activity(ActivityTable::new(IDLE)
            .at(10, StartAttacking { finder: prey })
            .at(11, SetEntityLookTargetSometimes::at_anything(LOOK_DISTANCE))
            .at(12, RunOne::new()
                .or(2, RandomStroll::stroll(IDLE_SPEED))
                .or(2, SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 })
                .or(1, DoNothing { ticks: 30..=60 })))
        .activity(ActivityTable::new(FIGHT).when([ATTACK_TARGET.present()])
            .at(10, SetWalkTargetFromAttackTargetIfTargetOutOfReach { speed: FIGHT_SPEED })
            .at(11, MeleeAttack { cooldown: MELEE_COOLDOWN }.into_task().only_if(can_move))
            .at(12, StopAttackingIfTargetInvalid { stop_when: has_lost_sight_of, ..StopAttackingIfTargetInvalid::USUAL }))
        .memory(CAN_MOVE).memory(ACTIVE).memory(STUCK_CHECKS)
        .share(CAN_MOVE)
}

/// Its pace when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 0.3;
/// Its pace in a chase.
pub const FIGHT_SPEED: f32 = 1.0;
/// The ticks for which it rests after a blow.
pub const MELEE_COOLDOWN: i32 = 40;
/// From how many blocks away it looks at others.
pub const LOOK_DISTANCE: f32 = 8.0;
/// A gaze from nearer than this wakes it.
pub const ACTIVATION_RANGE: f64 = 12.0;
/// It is watched while the cosine of its angle from a player's line of view is above this.
pub const GAZE_COSINE: f64 = 0.5;
/// A player counts as [stuck](crate::Mind::player_stuck) in it after more checks in a row than this.
pub const STUCK_CHECKS_ALLOWED: u32 = 4;

const STUCK_CHECKS: Memory<u32> = Memory::state("creaking_stuck_checks");

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("creaking", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .answering(&Answers { refuses_to_move: |summary| summary.get(CAN_MOVE.memory()) == Some(false), ..Answers::PLAIN })
    .on_begin_tick(freeze_if_watched)
    .choosing_activity(|cx| {
        if cx.shown(CAN_MOVE) { cx.switch_to_first_possible(&[FIGHT, IDLE]) } else { cx.switch_to_default() }
    })
    .with_ambient_sound(|cx| (!cx.shown(ACTIVE)).then_some(Sound::CreakingAmbient));

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Halt, SetVelocity, Jump, Show, GameEvent]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.melee = strike;
    habits
};

fn can_move(cx: &mut Cx) -> bool {
    cx.require(cx.shown(CAN_MOVE), "is frozen by a player's gaze")
}

fn prey(cx: &mut Cx) -> Option<EntityId> {
    cx.get(NEAREST_VISIBLE_ATTACKABLE_PLAYER)
        .filter(|_| cx.require(cx.shown(ACTIVE), "no player has woken it by looking at it from within 12 blocks"))
}

fn has_lost_sight_of(cx: &mut Cx, target: EntityId) -> bool {
    !cx.memories.get(NEAREST_VISIBLE_ATTACKABLE_PLAYERS).is_some_and(|players| players.contains(&target))
}

fn strike(cx: &mut Cx, victim: EntityId) {
    if cx.host.entity(victim).is_some_and(|entity| entity.has(EntityFlag::Living)) {
        cx.send_entity_event(EntityEvent::Attack);
        if cx.host.strike(victim, Strike::Melee).landed {
            cx.voice(Sound::CreakingAttack);
        }
    }
}

fn freeze_if_watched(cx: &mut Cx) {
    let is_held = heed_gazes(cx);
    if is_held != cx.shown(CAN_MOVE) {
        return;
    }
    cx.emit(GameEvent::EntityAction);
    if is_held {
        cx.stop_in_place();
    }
    cx.voice(if is_held { Sound::CreakingFreeze } else { Sound::CreakingUnfreeze });
    cx.set_shown(CAN_MOVE, !is_held);
}

/// Wakes it or puts it to rest, and says whether a gaze holds it.
fn heed_gazes(cx: &mut Cx) -> bool {
    let mut has_prey = false;
    for place in 0.. {
        let Some(&id) = cx.memories.get(NEAREST_PLAYERS).and_then(|players| players.get(place)) else { break };
        let Some(player) = cx.host.entity(id).filter(|_| can_attack(cx, id) && !is_ally(cx, id)) else { continue };
        has_prey = true;
        if cx.shown(ACTIVE) {
            if !is_disguised(cx, id) && is_watched_by(cx, id, &player) {
                return true;
            }
        } else if player.position.closer_than(cx.position(), ACTIVATION_RANGE)
            && is_watched_by(cx, id, &player)
            && cx.host.allow(Intent::Target(id))
        {
            hunt(cx, Some(id));
            return true;
        }
    }
    if !has_prey && cx.shown(ACTIVE) {
        hunt(cx, None);
    }
    false
}

/// Activates it on a player, or deactivates it.
fn hunt(cx: &mut Cx, player: Option<EntityId>) {
    cx.memories.set_or_erase(ATTACK_TARGET, player);
    cx.emit(GameEvent::EntityAction);
    cx.voice(if player.is_some() { Sound::CreakingActivate } else { Sound::CreakingDeactivate });
    cx.set_shown(ACTIVE, player.is_some());
}

fn is_disguised(cx: &Cx, player: EntityId) -> bool {
    cx.host
        .stack(Slot::Equipment(player, EquipmentSlot::Head))
        .is_some_and(|worn| worn.is(ItemKey::GazeDisguiseEquipment))
}

fn is_watched_by(cx: &Cx, id: EntityId, player: &Entity) -> bool {
    const FARTHEST_SIGHT: f64 = 128.0;
    let Some(detail) = cx.host.detail(id) else { return false };
    let (eyes, view) = (player.eyes(), view_vector(detail.pitch, detail.head_yaw).unit());
    let eye_height = f64::from(cx.me().size.eye_height);
    [eye_height, 0.5 * cx.attribute(Attribute::Scale), eye_height / 2.0].into_iter().any(|height| {
        let ray = Ray::visual(eyes, cx.position().up(height));
        let line = ray.to - eyes;
        line.unit().dot(view) > GAZE_COSINE && line.length() <= FARTHEST_SIGHT && cx.host.clip(ray).is_none()
    })
}

pub(crate) fn player_stuck(cx: &mut Cx) -> bool {
    if !cx.memories.holds(STUCK_CHECKS.registered()) {
        return false;
    }
    let bounds = cx.me().bounds();
    let is_inside = |&id: &EntityId| {
        cx.host.entity(id).is_some_and(|player| bounds.intersects(Aabb::new(player.eyes(), player.eyes())))
    };
    let is_anyone_inside = cx.memories.get(NEAREST_PLAYERS).is_some_and(|players| players.iter().any(is_inside));
    let checks = if is_anyone_inside { cx.get(STUCK_CHECKS).unwrap_or(0).saturating_add(1) } else { 0 };
    cx.set(STUCK_CHECKS, checks);
    checks > STUCK_CHECKS_ALLOWED
}
