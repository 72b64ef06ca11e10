//! The sounds that bodies make of themselves. Most draw a pitch, so they matter even where nobody listens.

mod contact;
mod doors;

use brain_core::Random;
use brain_data::EntityTrait;
use brain_host::{EntityFlag, EntityId, Key, LevelEvent, SoundCategory, Think, Vec3};

pub(crate) use self::contact::{Chime, hard_landing, step};
pub use self::doors::creak;
use crate::chance::DrawKind;
use crate::change::Change;
use crate::cue::Cue;
use crate::store::{Parts, Store};
use crate::{minds, species};

/// The mean pitch of most babies' voices.
pub(crate) const BABY_PITCH: f32 = 1.5;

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
    /// It sheds a scute.
    Shed,
    /// Lava hurts it.
    Burn,
    /// Its fire is put out, or fire thaws it.
    Extinguish,
    /// A slime or magma cube sets off on a hop.
    Jump,
    /// A slime or magma cube lands.
    Squish,
    /// A slime's or magma cube's touch hurts.
    Attack,
    /// Any other, by its id.
    Named(&'static str),
}

impl From<&'static str> for BodySound {
    fn from(id: &'static str) -> Self {
        Self::Named(id)
    }
}

/// A sound, as clients are sent it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SoundEvent {
    /// Its id, without the `minecraft:` namespace.
    pub id: &'static str,
    /// The body that made it, if one did.
    pub source: Option<EntityId>,
    /// Where.
    pub position: Vec3,
    /// Which volume slider applies.
    pub category: SoundCategory,
    /// 1 is normal.
    pub volume: f32,
    /// 1 is normal.
    pub pitch: f32,
    /// A player whose client plays it by itself.
    pub except: Option<EntityId>,
}

/// Plays one of a body's sounds at the volume that goes with it.
pub fn play(store: &mut impl Store, id: EntityId, sound: BodySound, pitch: f32) {
    if store.level().reports_effects {
        play_with(store, id, sound, contact::volume_of(store.body(id), sound), pitch);
    }
}

/// Plays a sound at a body, with the volume and pitch 1.
pub fn plain(store: &mut impl Store, id: EntityId, sound: &'static str) {
    play_with(store, id, sound, 1.0, 1.0);
}

/// Plays a sound at a body, unless that is silent. Like all sounds, it is among the changes only while the level
/// [reports effects](crate::LevelState::reports_effects).
pub fn play_with(store: &mut impl Store, id: EntityId, sound: impl Into<BodySound>, volume: f32, pitch: f32) {
    let body = store.body(id);
    if store.level().reports_effects
        && !body.is_silent
        && let Some(sound) = id_of(store, id, sound.into(), volume)
    {
        let (position, category) = (body.facts.position, body.record.sound_source);
        let event = SoundEvent { id: sound, source: Some(id), position, category, volume, pitch, except: None };
        store.level_mut().changes.push(Change::Sound(event));
    }
}

/// Plays a sound at a point.
pub fn play_at(
    store: &mut impl Store,
    position: Vec3,
    id: &'static str,
    category: SoundCategory,
    volume: f32,
    pitch: f32,
) {
    if store.level().reports_effects {
        let event = SoundEvent { id, source: None, position, category, volume, pitch, except: None };
        store.level_mut().changes.push(Change::Sound(event));
    }
}

/// Plays a sound at a player, for everyone else.
pub(crate) fn play_around(store: &mut impl Store, player: EntityId, id: &'static str) {
    if store.level().reports_effects {
        let (position, category, except) = (store.facts(player).position, SoundCategory::Players, Some(player));
        let event = SoundEvent { id, source: except, position, category, volume: 1.0, pitch: 1.0, except };
        store.level_mut().changes.push(Change::Sound(event));
    }
}

/// Reports a level event at a body, unless that is silent.
pub(crate) fn announce(store: &mut impl Store, id: EntityId, event: LevelEvent) {
    let Parts { body, level, .. } = store.parts(id);
    if !body.is_silent {
        level.cue(Cue::Level(body.facts.block(), event));
    }
}

/// The sound of chewing, whose pitch is one level float.
#[track_caller]
pub(crate) fn munch(store: &mut impl Store, id: EntityId, sound: &'static str) {
    let pitch = 0.8 + store.level_mut().random.float() * 0.4;
    play_with(store, id, sound, 1.0, pitch);
}

/// Plays a sound in a body's own voice, which is higher for a baby. Two body floats.
#[track_caller]
pub fn voice(store: &mut impl Store, id: EntityId, sound: impl Into<BodySound>) {
    let usual = if store.facts(id).has(EntityFlag::Baby) { species::baby_pitch(store, id) } else { 1.0 };
    let body = store.body_mut(id);
    let pitch = if body.record.is(EntityTrait::SteadyVoice) { 1.0 } else { usual + waver(&mut body.random) * 0.2 };
    play_with(store, id, sound.into(), species::voice_volume(store, id), pitch);
}

/// The difference of two floats, by which most pitches vary.
#[track_caller]
pub(crate) fn waver(random: &mut impl Random) -> f32 {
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
        utter_ambient(store, id);
    }
}

/// Puts off a mob's next ambient sound by its whole interval.
pub(crate) fn hush(store: &mut impl Store, id: EntityId) {
    let interval = species::ambient_interval(store, id);
    if let Some(living) = &mut store.body_mut(id).living {
        living.quiet_ticks = -interval;
    }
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

/// Voices a mob's ambient sound, if it has one just now.
pub(crate) fn utter_ambient(store: &mut impl Store, id: EntityId) {
    let chosen = minds::call(store, id, |mind, host| mind.ambient_sound(host)).flatten();
    let body = store.body(id);
    let is_quiet = body.record.is(EntityTrait::MoodyVoice)
        || body.stature().sounds.ambient.is_none()
        || body.facts.has(EntityFlag::Sleeping)
        || body.posture().is_engrossed;
    match chosen {
        Some(sound) => voice(store, id, sound.path()),
        None if !is_quiet => voice(store, id, BodySound::Ambient),
        None => {}
    }
}

fn id_of(store: &impl Store, id: EntityId, sound: BodySound, volume: f32) -> Option<&'static str> {
    const LOUD_SPLASH: f32 = 0.25;
    if sound == BodySound::Splash && volume >= LOUD_SPLASH {
        return Some("entity.generic.splash");
    }
    let (body, own) = (store.body(id), species::own_sound(store, id, sound));
    let (listed, is_hostile) = (body.stature().sounds, body.record.sound_source == SoundCategory::Hostile);
    own.or(match sound {
        BodySound::Ambient => listed.ambient,
        BodySound::Hurt => listed.hurt,
        BodySound::Death => listed.death,
        BodySound::Splash => Some(if is_hostile { "entity.hostile.splash" } else { "entity.generic.splash" }),
        BodySound::Swim => Some(if is_hostile { "entity.hostile.swim" } else { "entity.generic.swim" }),
        BodySound::Shed => Some("entity.armadillo.scute_drop"),
        BodySound::Burn => Some("entity.generic.burn"),
        BodySound::Extinguish => Some("entity.generic.extinguish_fire"),
        BodySound::Jump | BodySound::Squish | BodySound::Attack => None,
        BodySound::Named(id) => Some(id),
    })
}
