//! The piglin brute: a guard that keeps near its home, and that neither gold nor zombies put off.
//!
//! It bears and spreads grudges as a [piglin](crate::piglin) does, and shares that mob's constants for them.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, FIGHT, IDLE};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Table};
use brain_host::state::AGGRESSIVE;
use brain_host::{
    Capability, Cx, EffectKind, EntityId, EntityKey, Event, Habits, ItemKey, Minecraft, MobContext, Sink, Slot, Sound,
    Source,
};
use brain_sensors::*;

use crate::definition::MobDefinition;
use crate::piglin::{IDLE_SPEED, MELEE_COOLDOWN, gear, look, pack, visit};
use crate::{pickup, rivals};

/// The table of a piglin brute.
#[rustfmt::skip]
pub fn table() -> Table<Minecraft> {
    Table::new()
        .sensors([nearest_living_entities(), nearest_players(), nearest_items(), hurt_by(), piglin_brute_specific_sensor()])
        .activity(ActivityTable::new(CORE)
            .at(0, LookAtTargetSink::USUAL)
            .then(MoveToTargetSink::USUAL)
            .then(InteractWithDoor)
            .then(StopBeingAngryIfTargetDead))
        .activity(ActivityTable::new(IDLE)
            .at(10, StartAttacking { finder: choose_target })
            .then(RunOne::new()
                .or(1, look(EntityKey::Player))
                .or(1, look(EntityKey::Piglin))
                .or(1, look(EntityKey::PiglinBrute))
                .or(1, look(Among::Any))
                .or(1, DoNothing { ticks: 30..=60 }))
            .then(RunOne::new()
                .or(2, RandomStroll::stroll(IDLE_SPEED))
                .or(2, visit(EntityKey::Piglin))
                .or(2, visit(EntityKey::PiglinBrute))
                .or(2, StrollToPoi { site: HOME, speed: IDLE_SPEED, close_enough: HOME_DISTANCE, max_distance: HOME_RANGE })
                .or(2, StrollAroundPoi { site: HOME, speed: IDLE_SPEED, max_distance: HOME_STROLL_RANGE })
                .or(1, DoNothing { ticks: 30..=60 }))
            .then(SetLookAndInteract { with: EntityKey::Player.into(), range: 4.0 }))
        .activity(ActivityTable::new(FIGHT).gated_by(ATTACK_TARGET)
            .at(10, StopAttackingIfTargetInvalid { stop_when: |cx, target| choose_target(cx) != Some(target), ..StopAttackingIfTargetInvalid::USUAL })
            .then(SetWalkTargetFromAttackTargetIfTargetOutOfReach { speed: 1.0 })
            .then(MeleeAttack { cooldown: MELEE_COOLDOWN }))
        .memory(NEAREST_VISIBLE_ADULT_PIGLINS).memory(AGGRESSIVE)
}

/// From this far away it no longer walks home.
pub const HOME_RANGE: f64 = 100.0;
/// It strolls about its home while it is nearer than this.
pub const HOME_STROLL_RANGE: f64 = 5.0;
/// The chance that it roars in any one tick of a fight.
pub const ANGRY_SOUND_CHANCE: f64 = 0.0125;
/// Walking home, it stops within this Manhattan distance.
pub const HOME_DISTANCE: u32 = 2;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("piglin_brute", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .needing(&[Capability::Navigation, Capability::Items])
    .with_habits(HABITS)
    .choosing_activity(after_brain)
    .on_end_tick(|cx| pickup::each_wanted(cx, 0.0, pick_up))
    .ending_tick_only_if(|_, host| host.may_touch_items())
    .on_event(handle)
    .with_ambient_sound(|cx| cx.is_active(IDLE).then_some(Sound::PiglinBruteAmbient));

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[OpenDoor, CloseDoor, SetDropChance, SetPersistent, Show]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.wants = |cx, offered| cx.host.stack(offered).is_some_and(|stack| stack.is(ItemKey::GoldenAxe));
    habits.place_score = place_score::monster;
    habits
};

/// Whom it would attack: its grudge, any player, or a nemesis.
pub fn choose_target(cx: &mut Cx) -> Option<EntityId> {
    pack::grudge_target(cx).or(cx.get(NEAREST_VISIBLE_ATTACKABLE_PLAYER)).or(cx.get(NEAREST_VISIBLE_NEMESIS))
}

fn after_brain(cx: &mut Cx) {
    rivals::choose_activity(cx, &[FIGHT, IDLE], |cx| cx.is_active(FIGHT).then_some(Sound::PiglinBruteAngry));
    if f64::from(cx.level_random().float()) < ANGRY_SOUND_CHANCE && cx.is_active(FIGHT) {
        cx.voice(Sound::PiglinBruteAngry);
    }
}

fn pick_up(cx: &mut Cx, item: Slot) {
    if let Some(slot) = gear::slot_for(cx, item)
        && cx.transfer(Source::Slot(item), Sink::Slot(Slot::Carry), 1) > 0
    {
        gear::equip(cx, slot);
    }
}

fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Spawned(_) => cx.set(HOME, cx.here(cx.own_block())),
        Event::Hurt(hurt) => {
            if let Some(attacker) = rivals::attacker(cx, hurt)
                && !rivals::is_a(cx, attacker, [EntityKey::Piglin, EntityKey::PiglinBrute])
            {
                pack::retaliate(cx, attacker);
            }
        }
        Event::Converting => cx.voice(Sound::PiglinBruteConvertedToZombified),
        Event::Peer { message, .. } => pack::hear(cx, message),
        _ => {}
    }
}
