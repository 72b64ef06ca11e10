//! The sounds that bodies make of themselves. Most draw a pitch, so they matter even where nobody listens.

use brain_core::Random;
use brain_data::EntityTrait;
use brain_host::{Effect, EntityEvent, EntityFlag, EntityId, LevelEvent, Think};

use crate::chance::DrawKind;
use crate::change::Change;
use crate::store::{Parts, Store};
use crate::{minds, species};

/// An occasion for a body's sound. Its record has the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BodySound {
    /// What it utters now and then.
    Ambient,
    /// It is hit, and lives.
    Hurt,
    /// It is hit, and dies.
    Death,
    /// It enters water.
    Splash,
    /// It makes a stroke.
    Swim,
    /// It is fed.
    Eat,
    /// It sheds a scute.
    Shed,
    /// Lava hurts it.
    Burn,
    /// Its fire is put out.
    Extinguish,
    /// A slime or magma cube sets off on a hop.
    Jump,
    /// A slime or magma cube lands.
    Squish,
    /// A slime's or magma cube's touch hurts.
    Attack,
    /// An iron golem cracks further.
    Crack,
    /// An iron golem is mended.
    Repair,
    /// A chicken lays an egg.
    Egg,
}

/// Reports a sound, if the level [reports effects](crate::LevelState::reports_effects).
pub fn play(store: &mut impl Store, id: EntityId, sound: BodySound, pitch: f32) {
    let level = store.level_mut();
    if level.reports_effects {
        level.changes.push(Change::Sound { source: id, sound, pitch });
    }
}

/// Reports a level event at a body, as if its mind had applied it.
pub(crate) fn announce(store: &mut impl Store, id: EntityId, event: LevelEvent) {
    report(store, id, Effect::LevelEvent(store.facts(id).block(), event));
}

/// Reports a body's event, as if its mind had applied it.
pub(crate) fn send_entity_event(store: &mut impl Store, id: EntityId, event: EntityEvent) {
    report(store, id, Effect::EntityEvent(id, event));
}

fn report(store: &mut impl Store, id: EntityId, effect: Effect) {
    let level = store.level_mut();
    if level.reports_effects {
        level.changes.push(Change::Effect(id, effect));
    }
}

/// Plays a sound in a body's own voice, which is higher for a baby. Two body floats.
#[track_caller]
pub fn voice(store: &mut impl Store, id: EntityId, sound: BodySound) {
    let body = store.body_mut(id);
    let usual = if body.facts.has(EntityFlag::Baby) { 1.5 } else { 1.0 };
    let pitch = if body.record.is(EntityTrait::SteadyVoice) { 1.0 } else { usual + waver(&mut body.random) * 0.2 };
    play(store, id, sound, pitch);
}

/// The difference of two floats, by which most pitches vary.
#[track_caller]
pub fn waver(random: &mut impl Random) -> f32 {
    random.float() - random.float()
}

/// The longer a mob has been quiet, the likelier it is to utter its ambient sound.
#[inline]
pub(crate) fn tick_ambient(store: &mut impl Store, id: EntityId) {
    const ODDS: i32 = 1000;
    let body = store.body_mut(id);
    let is_due = body.facts.is_alive() && body.facts.has(EntityFlag::Mob);
    let Some(living) = body.living.as_mut().filter(|_| is_due) else { return };
    living.quiet_ticks = living.quiet_ticks.saturating_add(1);
    if body.random.int_below(ODDS) < living.quiet_ticks - 1 {
        hush(store, id);
        if has_ambient_sound(store, id) {
            voice(store, id, BodySound::Ambient);
        }
    }
}

/// Puts off a mob's next ambient sound by its whole interval.
pub fn hush(store: &mut impl Store, id: EntityId) {
    let interval = species::ambient_interval(store, id);
    if let Some(living) = &mut store.body_mut(id).living {
        living.quiet_ticks = -interval;
    }
}

/// The eating sound of a goat or a sniffer. One level float.
pub(crate) fn munch(store: &mut impl Store, id: EntityId) {
    let pitch = 0.8 + store.level_mut().random.float() * 0.4;
    play(store, id, BodySound::Eat, pitch);
}

/// The splash of entering water, with its bubbles and drops.
pub(crate) fn splash(store: &mut impl Store, id: EntityId) {
    const DOUBLES_PER_DROP: u32 = 5;
    slosh(store, id, BodySound::Splash);
    let Parts { body, .. } = store.parts(id);
    let drops = (1.0 + body.facts.size.width * 20.0).ceil() as u32;
    body.random.discard(drops * DOUBLES_PER_DROP, DrawKind::Double);
}

/// A sound of water. Two body floats.
pub(crate) fn slosh(store: &mut impl Store, id: EntityId, sound: BodySound) {
    let pitch = 1.0 + waver(&mut store.body_mut(id).random) * 0.4;
    play(store, id, sound, pitch);
}

fn has_ambient_sound(store: &mut impl Store, id: EntityId) -> bool {
    let body = store.body(id);
    if body.record.is(EntityTrait::MoodyVoice) {
        return minds::call(store, id, |mind, host| mind.ambient_sound(host)).flatten().is_some();
    }
    body.stature().sounds.ambient.is_some() && !body.facts.has(EntityFlag::Sleeping) && !body.posture().is_engrossed
}
