//! The warden's rules outside its brain.

use brain_behaviors::Acts;
use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::{DIG_COOLDOWN, IS_EMERGING, SONIC_BOOM_COOLDOWN};
use brain_core::{Cause, CauseKind};
use brain_host::state::{self, POSE};
use brain_host::{
    Answers, BodyFlag, Class, Cx, DamageKey, Effect, EffectKind, EntityEvent, EntityFlag, EntityId, Event, Habits,
    MobContext, Pose, Sound, SpawnReason, Status, StatusEffect, Strike,
};
use brain_sensors::{is_ally, warden_can_target};

use super::anger::AngerLevel;
use super::burrow::{BURROW_VOLUME, is_buried};
use super::sonic_boom::SONIC_BOOM_COOLDOWN_TICKS;
use super::table::{EMERGE_TICKS, table};
use super::{senses, temper};
use crate::aims::own_trait;
use crate::definition::MobDefinition;

/// Once in this many ticks, its anger at everyone falls by 1.
pub const ANGER_DECAY_INTERVAL: i32 = 20;
/// Once in this many ticks, it spreads darkness.
pub const DARKNESS_INTERVAL: i32 = 120;
/// The darkness reaches players nearer than this.
pub const DARKNESS_RADIUS: f64 = 20.0;
/// How long the darkness lasts.
pub const DARKNESS_TICKS: u32 = 260;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("warden", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .answering(&Answers {
        damage_taken: |summary, _, damage| {
            let is_out_of_reach = summary.get(POSE.memory()).is_some_and(is_buried);
            (!is_out_of_reach || damage.is(DamageKey::BypassesInvulnerability)).then_some(damage.amount)
        },
        hears: senses::hears,
        ..Answers::PLAIN
    })
    .on_create(begin_calm)
    .on_begin_tick(begin_tick)
    .choosing_activity(after_brain)
    .reviewing_aims(|cx| cx.explain_absence(DIG_COOLDOWN, explain_digging))
    .on_event(handle)
    .with_ambient_sound(ambient_sound)
    .on_load(begin_calm);

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Jump, Show, AddStatus, Push, Dismount, EjectPassengers, Remove]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.can_attack = Some(|cx, target| warden_can_target(cx, target));
    habits.melee = strike;
    habits
};

/// A warden always has its record of anger, and saves it even when it is empty.
fn begin_calm(cx: &mut Cx) {
    temper::edit_anger(cx, |_, _| {});
}

fn begin_tick(cx: &mut Cx) {
    if cx.body().flags.intersects([BodyFlag::Persistent, BodyFlag::Leashed]) || cx.me().has(EntityFlag::Riding) {
        temper::postpone_digging(cx);
    }
}

fn after_brain(cx: &mut Cx) {
    let age = cx.body().ticks_lived;
    if age.wrapping_add(cx.body().number) % DARKNESS_INTERVAL == 0 {
        spread_darkness(cx);
    }
    temper::note_deaths(cx);
    if age % ANGER_DECAY_INTERVAL == 0 {
        temper::calm_down(cx);
        show_anger(cx);
    }
    cx.switch_to_first_possible(&[EMERGE, DIG, ROAR, FIGHT, INVESTIGATE, SNIFF, IDLE]);
}

fn show_anger(cx: &mut Cx) {
    cx.set_shown(state::SHOWN_ANGER, temper::active_anger(cx));
}

fn spread_darkness(cx: &mut Cx) {
    const RENEWED_BELOW: u32 = 200;
    cx.with_entities(cx.me().bounds().grown(DARKNESS_RADIUS, DARKNESS_RADIUS), Class::Players, |cx, players| {
        for &player in players.iter() {
            let is_exposed = cx.host.entity(player).is_some_and(|entity| {
                !entity.flags.intersects([EntityFlag::Creative, EntityFlag::Spectator])
                    && entity.position.closer_than(cx.position(), DARKNESS_RADIUS)
            });
            let is_fading = |darkness: Status| darkness.ticks_left.is_some_and(|left| left < RENEWED_BELOW);
            if is_exposed
                && !is_ally(cx, player)
                && cx.host.status(player, StatusEffect::Darkness).is_none_or(is_fading)
            {
                cx.host.apply(Effect::AddStatus(player, StatusEffect::Darkness, Status::new(0, Some(DARKNESS_TICKS))));
            }
        }
    });
}

fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Spawned(reason) => spawn(cx, reason),
        Event::Vibration(vibration) => senses::receive(cx, vibration),
        Event::Touched(other) => senses::feel_touch(cx, other),
        Event::Hurt(hurt) => senses::feel_blow(cx, hurt.damage),
        _ => {}
    }
}

/// A warden has the cooldown from its spawn on, so a young one that lacks it came with data of its own.
fn explain_digging(cx: &mut Cx) -> Cause {
    if i64::from(cx.body().ticks_lived) < temper::DIG_DELAY {
        own_trait(cx, "it was summoned or loaded with data, and that held no lasting dig_cooldown")
    } else {
        Cause::new(CauseKind::Absence, format!("nothing has disturbed it for {} ticks", temper::DIG_DELAY))
    }
}

fn spawn(cx: &mut Cx, reason: SpawnReason) {
    cx.set_for(DIG_COOLDOWN, (), temper::DIG_DELAY);
    if reason == SpawnReason::Triggered {
        cx.set_shown(POSE, Pose::Emerging);
        cx.set_for(IS_EMERGING, (), EMERGE_TICKS.into());
        cx.play(Sound::WardenAgitated, BURROW_VOLUME, 1.0);
    }
}

fn strike(cx: &mut Cx, victim: EntityId) {
    const IMPACT_VOLUME: f32 = 10.0;
    cx.send_entity_event(EntityEvent::Attack);
    temper::bellow(cx, Sound::WardenAttackImpact, IMPACT_VOLUME);
    cx.set_for(SONIC_BOOM_COOLDOWN, (), SONIC_BOOM_COOLDOWN_TICKS);
    cx.host.strike(victim, Strike::Melee);
}

fn ambient_sound(cx: &mut Cx) -> Option<Sound> {
    let is_busy = cx.shown(POSE) == Pose::Roaring || is_buried(cx.shown(POSE));
    (!is_busy).then(|| match temper::mood(cx) {
        AngerLevel::Calm => Sound::WardenAmbient,
        AngerLevel::Agitated => Sound::WardenAgitated,
        AngerLevel::Angry => Sound::WardenAngry,
    })
}
