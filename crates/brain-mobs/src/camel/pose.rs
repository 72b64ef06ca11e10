//! Sitting down and standing up.

use brain_behaviors::Acts;
use brain_core::Memory;
use brain_host::state::{POSE, POSE_STAMP};
use brain_host::{Cx, EntityKey, GameEvent, MobContext, Obstacles, Pose, Size, Sound};

/// How long sitting down takes.
pub(crate) const SIT_DOWN_TICKS: i64 = 40;
/// How long standing up takes.
pub(crate) const STAND_UP_TICKS: i64 = 52;

/// When a camel last changed pose, negated while it sits: its [`POSE_STAMP`], which is saved as `LastPoseTick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PoseStamp(pub i64);

impl PoseStamp {
    /// Whether it sits, or is sitting down.
    pub const fn is_sitting(self) -> bool {
        self.0 < 0
    }

    /// The ticks since the change began, at a game time.
    pub const fn pose_ticks(self, now: i64) -> i64 {
        now.saturating_sub(self.0.saturating_abs())
    }

    /// Whether it is still on its way down or up.
    pub const fn is_changing(self, now: i64) -> bool {
        self.pose_ticks(now) < if self.is_sitting() { SIT_DOWN_TICKS } else { STAND_UP_TICKS }
    }

    /// Whether it sits, or is not yet up.
    pub const fn refuses_to_move(self, now: i64) -> bool {
        self.is_sitting() || self.is_changing(now)
    }

    pub(super) fn of(cx: &Cx) -> Self {
        Self(cx.shown(POSE_STAMP))
    }
}

/// What the stamp says just now, for the summary, which knows no time.
pub(super) const REFUSES_TO_MOVE: Memory<()> = Memory::state("refuses_to_move");

pub(super) fn refuses_to_move(cx: &Cx) -> bool {
    PoseStamp::of(cx).refuses_to_move(cx.now())
}

/// Whether it has finished sitting down.
pub(super) fn is_seated(cx: &Cx) -> bool {
    let stamp = PoseStamp::of(cx);
    stamp.is_sitting() && !stamp.is_changing(cx.now())
}

pub(super) fn sit_down(cx: &mut Cx) {
    groan(cx, Sound::CamelSit, Sound::CamelHuskSit);
    change(cx, PoseStamp(cx.now().saturating_neg()));
}

pub(super) fn stand_up(cx: &mut Cx) {
    groan(cx, Sound::CamelStand, Sound::CamelHuskStand);
    change(cx, PoseStamp(cx.now().max(0)));
}

pub(super) fn stand_instantly(cx: &mut Cx) {
    change(cx, just_risen(cx));
}

/// The stamp of a camel that has finished standing up.
pub(super) fn just_risen(cx: &Cx) -> PoseStamp {
    PoseStamp(cx.after(-STAND_UP_TICKS - 1).max(0))
}

/// Takes up a stamp and its pose, in silence.
pub(super) fn adopt(cx: &mut Cx, stamp: PoseStamp) {
    cx.set_shown(POSE, if stamp.is_sitting() { Pose::Sitting } else { Pose::Standing });
    cx.set_shown(POSE_STAMP, stamp.0);
    publish(cx);
}

pub(super) fn publish(cx: &mut Cx) {
    set_if_changed(cx, REFUSES_TO_MOVE, refuses_to_move(cx));
}

/// A write of the same value would still publish a new summary.
pub(super) fn set_if_changed(cx: &mut Cx, flag: Memory<()>, is_set: bool) {
    if cx.has(flag) != is_set {
        cx.memories.set_or_erase(flag, is_set.then_some(()));
    }
}

/// Whether the box of the other pose is clear of blocks.
pub(super) fn has_room_to_change(cx: &Cx) -> bool {
    let (width, standing, sitting) = if cx.is_baby() { (0.95, 1.4, 0.425) } else { (1.7, 2.375, 0.945) };
    let size = cx.me().size;
    let height = if PoseStamp::of(cx).is_sitting() { standing } else { sitting } * (size.width / width);
    !cx.host.collides(Size { height, ..size }.bounds_at(cx.position()), Obstacles::Blocks)
}

fn change(cx: &mut Cx, stamp: PoseStamp) {
    adopt(cx, stamp);
    cx.emit(GameEvent::EntityAction);
}

fn groan(cx: &mut Cx, camel: Sound, husk: Sound) {
    const VOLUME: f32 = 0.8;
    let pitch = cx.voice_pitch();
    cx.play(if cx.me().is(EntityKey::CamelHusk) { husk } else { camel }, VOLUME, pitch);
}
