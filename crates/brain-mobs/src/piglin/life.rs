//! The piglin's rules outside its brain: its choice of activity, its voice, and its answers to events.

use brain_behaviors::{Acts, place_score};
use brain_core::Activity;
use brain_core::vanilla::activities::{ADMIRE_ITEM, AVOID, CELEBRATE, FIGHT, IDLE, RIDE};
use brain_core::vanilla::memories::*;
use brain_host::state::IS_DANCING;
use brain_host::{BodyFlag, Capability, Cx, Event, Habits, ItemKey, MobContext, Sound};

use super::pack::{self, CANNOT_HUNT};
use super::table::{AVOID_DISTANCE, table};
use super::{foes, items, riding};
use crate::species::Species;
use crate::{pickup, rivals};

pub(crate) static SPECIES: Species = Species {
    needs: &[Capability::Navigation, Capability::Items],
    habits: {
        let mut habits = Habits::PLAIN;
        habits.wants = items::wants;
        habits.place_score = place_score::monster;
        habits.wields = |stack, gear| stack.is(ItemKey::Crossbow) || gear.kinetic_duration.is_some();
        habits
    },
    create: Some(|cx| cx.set(CANNOT_HUNT, false)),
    after_brain,
    end_tick: Some(|cx| pickup::each_wanted(cx, 0.0, items::pick_up)),
    handle,
    interact: items::accept_gold,
    ambient_sound: |cx| cx.is_active(IDLE).then(|| mood(cx)),
    ..Species::new("piglin", |_| table())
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
