//! How a warden's anger and its brain act on each other.

use brain_behaviors::Acts;
use brain_core::Memory;
use brain_core::vanilla::memories::*;
use brain_host::state::POSE;
use brain_host::{BlockPos, BodyFlag, Border, Cx, EntityId, EntityKey, Intent, Level, MobContext, Pose, Sound, Uuid};
use brain_sensors::{is_warden_prey, warden_can_target};

use super::anger::{AngerLevel, AngerManagement, Census, Standing, Suspect};

/// A warden's anger, saved under the game's key.
pub const ANGER: Memory<AngerManagement> = Memory::saved_state("anger");
/// What a vibration, a touch or a smell adds to its anger.
pub const DEFAULT_ANGER: i32 = 35;
/// After this many undisturbed ticks it burrows.
pub const DIG_DELAY: i64 = 1200;
/// For how many ticks it looks into a disturbance.
pub const DISTURBANCE_TICKS: i64 = 100;
/// For how many ticks it tries to reach a new target before it uses its sonic boom.
pub const FIRST_SONIC_BOOM_DELAY: i64 = 200;

/// Whether a warden lets on that it has noticed something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manner {
    /// It plays its listening sound, unless it is roaring.
    Audible,
    /// It does not.
    Silent,
}

/// Raises the warden's anger at an entity that it can target. A player who makes it angry takes the place of any
/// other kind of target.
pub fn provoke(cx: &mut Cx, entity: EntityId, amount: i32, manner: Manner) {
    const LISTENING_VOLUME: f32 = 10.0;
    if cx.body().has(BodyFlag::NoAi) || !warden_can_target(cx, entity) {
        return;
    }
    let Some(suspect) = suspect(cx.host, entity) else { return };
    postpone_digging(cx);
    let fights_player = current_target(cx).is_some_and(|target| is_player(cx.host, target));
    let anger = edit_anger(cx, |book, _| book.add(suspect, amount));
    if suspect.is_player && !fights_player && AngerLevel::of(anger) == AngerLevel::Angry {
        cx.erase(ATTACK_TARGET);
    }
    if manner == Manner::Audible && cx.shown(POSE) != Pose::Roaring {
        let is_calm = mood(cx) == AngerLevel::Calm;
        bellow(cx, if is_calm { Sound::WardenListening } else { Sound::WardenListeningAngry }, LISTENING_VOLUME);
    }
}

/// Sends the warden to look into a block, unless it has somebody to fight.
pub fn disturb(cx: &mut Cx, block: BlockPos) {
    if !cx.level().border.contains(block) || foe(cx).is_some() || cx.has(ATTACK_TARGET) {
        return;
    }
    postpone_digging(cx);
    cx.set_for(SNIFF_COOLDOWN, (), DISTURBANCE_TICKS);
    cx.set_for(LOOK_TARGET, block.into(), DISTURBANCE_TICKS);
    cx.set_for(DISTURBANCE_LOCATION, block, DISTURBANCE_TICKS);
    cx.erase(WALK_TARGET);
}

/// Makes an entity the attack target at once, without a roar.
pub fn lock_on(cx: &mut Cx, entity: EntityId) {
    if cx.host.allow(Intent::Target(entity)) {
        cx.erase(ROAR_TARGET);
        cx.set(ATTACK_TARGET, entity);
        cx.erase(CANT_REACH_WALK_TARGET_SINCE);
        cx.set_for(SONIC_BOOM_COOLDOWN, (), FIRST_SONIC_BOOM_DELAY);
    }
}

/// Starts the wait before burrowing afresh. Once that has run out, it is too late.
pub fn postpone_digging(cx: &mut Cx) {
    if cx.has(DIG_COOLDOWN) {
        cx.set_for(DIG_COOLDOWN, (), DIG_DELAY);
    }
}

/// The anger at its target, or without one its highest.
pub fn active_anger(cx: &Cx) -> i32 {
    let Some(book) = cx.memories.get(ANGER) else { return 0 };
    current_target(cx).map_or_else(|| book.highest(), |target| book.anger_at(target))
}

/// Whom it would roar at: the first suspect that it can target, if it is angry.
pub fn foe(cx: &mut Cx) -> Option<EntityId> {
    if mood(cx) == AngerLevel::Angry { prime_suspect(cx) } else { None }
}

/// Plays a sound in the warden's voice, which carries farther than other mobs'.
pub(super) fn bellow(cx: &mut Cx, sound: Sound, volume: f32) {
    let pitch = cx.voice_pitch();
    cx.play(sound, volume, pitch);
}

pub(super) fn mood(cx: &Cx) -> AngerLevel {
    AngerLevel::of(active_anger(cx))
}

pub(super) fn prime_suspect(cx: &Cx) -> Option<EntityId> {
    cx.memories.get(ANGER)?.suspects().map(|(suspect, _)| suspect.id).find(|&id| warden_can_target(cx, id))
}

pub(super) fn gives_up_on(cx: &mut Cx, target: EntityId) -> bool {
    mood(cx) != AngerLevel::Angry || !warden_can_target(cx, target)
}

pub(super) fn let_go_of(cx: &mut Cx, target: EntityId) {
    // One that has vanished is left for the next step of decay, which keeps the anger for its return.
    if cx.host.entity(target).is_some() && !warden_can_target(cx, target) {
        edit_anger(cx, |book, _| book.forget(target));
    }
    postpone_digging(cx);
}

/// A host does not say why an entity has vanished, so deaths are noted while the body is still there.
pub(super) fn note_deaths(cx: &mut Cx) {
    let is_dying = |id| cx.host.entity(id).is_some_and(|entity| !entity.is_alive());
    let dying =
        |book: &AngerManagement| book.suspects().map(|(suspect, _)| suspect.id).filter(|&id| is_dying(id)).collect();
    let dead: smallvec::SmallVec<[EntityId; 8]> = cx.memories.get(ANGER).map(dying).unwrap_or_default();
    for id in dead {
        edit_anger(cx, |book, _| book.note_death(id));
    }
}

pub(super) fn calm_down(cx: &mut Cx) {
    edit_anger(cx, |book, cx| book.decay(&Surroundings { level: cx.host, border: cx.level().border, warden: cx.id() }));
}

pub(super) fn edit_anger<R>(cx: &mut Cx, edit: impl FnOnce(&mut AngerManagement, &mut Cx) -> R) -> R {
    let mut book = cx.memories.get_mut(ANGER).map(std::mem::take).unwrap_or_default();
    let result = edit(&mut book, cx);
    match cx.memories.get_mut(ANGER) {
        Some(place) => *place = book,
        None => cx.set(ANGER, book),
    }
    result
}

fn current_target(cx: &Cx) -> Option<EntityId> {
    cx.get(ATTACK_TARGET).filter(|&target| warden_can_target(cx, target))
}

fn is_player(level: &dyn Level, id: EntityId) -> bool {
    level.entity(id).is_some_and(|entity| entity.is(EntityKey::Player))
}

fn suspect(level: &dyn Level, id: EntityId) -> Option<Suspect> {
    Some(Suspect { id, uuid: level.detail(id)?.uuid, is_player: is_player(level, id) })
}

struct Surroundings<'a> {
    level: &'a dyn Level,
    border: Border,
    warden: EntityId,
}

impl Census for Surroundings<'_> {
    fn find(&self, uuid: Uuid) -> Option<Suspect> {
        suspect(self.level, self.level.by_uuid(uuid)?)
    }

    fn standing(&self, id: EntityId) -> Standing {
        match self.level.entity(id) {
            None => Standing::Away,
            Some(_) if is_warden_prey(self.level, self.border, self.warden, id) => Standing::Target,
            Some(_) => Standing::Gone,
        }
    }
}
