//! The piglin's rules outside its brain: its choice of activity, its voice, and its answers to events.

use brain_behaviors::{Acts, place_score};
use brain_core::Activity;
use brain_core::vanilla::activities::{ADMIRE_ITEM, AVOID, CELEBRATE, FIGHT, IDLE, RIDE};
use brain_core::vanilla::memories::*;
use brain_host::state::IS_DANCING;
use brain_host::{BodyFlag, Capability, Cx, EffectKind, Event, Habits, ItemKey, MobContext, Sound, SpawnReason};

use super::pack::{self, CANNOT_HUNT};
use super::table::{AVOID_DISTANCE, table};
use super::{foes, items, riding};
use crate::definition::MobDefinition;
use crate::{pickup, rivals};

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("piglin", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .needing(&[Capability::Navigation, Capability::Items])
    .with_habits(HABITS)
    .on_create(|cx| cx.set(CANNOT_HUNT, false))
    .choosing_activity(after_brain)
    .on_end_tick(|cx| pickup::each_wanted(cx, 0.0, items::pick_up))
    .ending_tick_only_if(|_, host| host.may_touch_items())
    .reviewing_aims(super::aims::review_all)
    .on_event(handle)
    .on_interact(items::accept_gold)
    .with_ambient_sound(|cx| cx.is_active(IDLE).then(|| mood(cx)));

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[
        OpenDoor,
        CloseDoor,
        SetDropChance,
        SetPersistent,
        UseItem,
        ReleaseItem,
        StopUsingItem,
        Shoot,
        Strafe,
        SetYaw,
        Show,
        Mount,
        Dismount,
        ThrowLoot,
    ]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.wants = items::wants;
    habits.place_score = place_score::monster;
    habits.wields = |stack, gear| stack.is(ItemKey::Crossbow) || gear.kinetic_duration.is_some();
    habits
};

const PREFERENCE: [Activity; 6] = [ADMIRE_ITEM, FIGHT, AVOID, CELEBRATE, RIDE, IDLE];

fn after_brain(cx: &mut Cx) {
    rivals::choose_activity(cx, &PREFERENCE, |cx| Some(mood(cx)));
    riding::end_play(cx);
    if !cx.has(CELEBRATE_LOCATION) {
        cx.erase(DANCING);
    }
    cx.set_shown(IS_DANCING, cx.has(DANCING));
}

fn mood(cx: &mut Cx) -> Sound {
    let is_chased = |cx: &mut Cx| cx.get(AVOID_TARGET).is_some_and(|threat| cx.is_within(threat, AVOID_DISTANCE));
    if cx.is_active(FIGHT) {
        Sound::PiglinAngry
    } else if cx.body().has(BodyFlag::Converting) || cx.is_active(AVOID) && is_chased(cx) {
        Sound::PiglinRetreat
    } else if cx.is_active(ADMIRE_ITEM) {
        Sound::PiglinAdmiringItem
    } else if cx.is_active(CELEBRATE) {
        Sound::PiglinCelebrate
    } else if cx.has(NEAREST_PLAYER_HOLDING_WANTED_ITEM) {
        Sound::PiglinJealous
    } else if cx.has(NEAREST_REPELLENT) {
        Sound::PiglinRetreat
    } else {
        Sound::PiglinAmbient
    }
}

fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Spawned(SpawnReason::Born(_)) => {}
        Event::Spawned(_) => pack::rest_from_hunting(cx),
        Event::Hurt(hurt) => rivals::attacker(cx, hurt).into_iter().for_each(|attacker| foes::be_hurt_by(cx, attacker)),
        Event::GuardedDisturbed { player, needs_sight } => foes::catch_thief(cx, player, needs_sight),
        Event::Converting => {
            cx.voice(Sound::PiglinConvertedToZombified);
            items::drop_belongings(cx);
        }
        Event::Peer { message, .. } => pack::hear(cx, message),
        _ => {}
    }
}
