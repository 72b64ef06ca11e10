//! State that minds keep beside their brains.
//!
//! A table registers what its mob has, as in `table.memory(POSE)`, and [shares](brain_core::Table::share) what others
//! read. A [`Showing`] is state that clients see: read it with [`shown`](crate::MobContext::shown), and write it with
//! [`set_shown`](crate::MobContext::set_shown).

use brain_core::vanilla::{Damage, EntityId};
use brain_core::{AnyMemory, Memory, MemoryValue};

use crate::effect::Effect;
use crate::game::Cx;
use crate::shown::{GolemState, Pose, ShellState, Shown, SnifferState};

/// The last damage that landed. It counts for [`DAMAGE_LINGERS`] ticks.
pub const LAST_DAMAGE: Memory<Stamped<Damage>> = Memory::state("last_damage");
/// For how many ticks damage can be sensed.
pub const DAMAGE_LINGERS: i64 = 40;

/// The last living entity whose hit landed and gave cause for anger. It counts for [`ATTACKER_LINGERS`] ticks.
pub const LAST_ATTACKER: Memory<Stamped<EntityId>> = Memory::state("last_attacker");
/// For how many ticks an attacker is known.
pub const ATTACKER_LINGERS: i64 = 100;

/// The body's [`ticks_lived`](crate::Body::ticks_lived) when its last attacker was last set or forgotten. By it, a goal
/// tells a new hit from one that it has answered.
pub const ATTACKER_STAMP: Memory<i32> = Memory::state("attacker_stamp");

/// Present while a panic goal runs, which makes the body count as panicking. Behaviors do not read it.
pub const RUNS_PANIC_GOAL: Memory<()> = Memory::state("runs_panic_goal");

/// The time of the last full hit. The body flinches for [`FLINCH_TICKS`] ticks from it.
pub const LAST_FULL_HIT: Memory<i64> = Memory::state("last_full_hit");
/// For how many ticks a body flinches.
pub const FLINCH_TICKS: i64 = 10;

/// Present while a walker's paths go to their targets as they are, and not to the surface above or below.
pub const PATHS_BELOW_SURFACE: Memory<()> = Memory::state("paths_below_surface");

/// True of a hoglin that piglins leave alone.
pub const CANNOT_BE_HUNTED: Memory<bool> = Memory::saved_state("CannotBeHunted");

/// A value, and the game time that it dates from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamped<T> {
    /// The value.
    pub value: T,
    /// The game time.
    pub time: i64,
}

impl<T: MemoryValue> MemoryValue for Stamped<T> {}

/// The pose that the AI has chosen.
pub const POSE: Showing<Pose> = Showing::new(Memory::state("pose"), Pose::Standing, Shown::Pose);
/// Whether the arms are raised to fight.
pub const AGGRESSIVE: Showing<bool> = Showing::new(Memory::state("aggressive"), false, Shown::Aggressive);
/// Whether a crossbow is being charged.
pub const CHARGING: Showing<bool> = Showing::new(Memory::state("charging"), false, Shown::Charging);
/// Whether an allay or piglin dances. This is not the `dancing` memory.
pub const IS_DANCING: Showing<bool> = Showing::new(Memory::state("is_dancing"), false, Shown::Dancing);
/// Whether an axolotl plays dead, which makes it no enemy to anyone.
pub const PLAYING_DEAD: Showing<bool> = Showing::new(Memory::state("playing_dead"), false, Shown::PlayingDead);
/// How far an armadillo is rolled up.
pub const SHELL: Showing<ShellState> = Showing::new(Memory::saved_state("state"), ShellState::Idle, Shown::Shell);
/// When a camel last changed pose, negated while it sits.
pub const POSE_STAMP: Showing<i64> = Showing::new(Memory::saved_state("LastPoseTick"), 0, Shown::PoseStamp);
/// What a copper golem does at a chest.
pub const GOLEM_STATE: Showing<GolemState> = Showing::new(Memory::state("golem_state"), GolemState::Idle, Shown::Golem);
/// What a sniffer is doing.
pub const SNIFFER_STATE: Showing<SnifferState> =
    Showing::new(Memory::state("sniffer_state"), SnifferState::Idling, Shown::Sniffer);
/// False while a creaking is frozen by a gaze.
pub const CAN_MOVE: Showing<bool> = Showing::new(Memory::state("can_move"), true, Shown::CanMove);
/// Whether a creaking is awake to a player.
pub const ACTIVE: Showing<bool> = Showing::new(Memory::state("active"), false, Shown::Active);
/// What a frog's tongue is after.
pub const TONGUE_TARGET: Showing<Option<EntityId>> =
    Showing::new(Memory::state("tongue_target"), None, Shown::TongueTarget);
/// Whether a zombified piglin moves faster for its anger.
pub const HURRIED: Showing<bool> = Showing::new(Memory::state("hurried"), false, Shown::Hurried);
/// A warden's active anger, as last published.
pub const SHOWN_ANGER: Showing<i32> = Showing::new(Memory::state("shown_anger"), 0, Shown::Anger);

/// Every key of this module.
pub const ALL: &[AnyMemory] = &[
    LAST_DAMAGE.any(),
    LAST_ATTACKER.any(),
    ATTACKER_STAMP.any(),
    RUNS_PANIC_GOAL.any(),
    LAST_FULL_HIT.any(),
    PATHS_BELOW_SURFACE.any(),
    CANNOT_BE_HUNTED.any(),
    POSE.memory().any(),
    AGGRESSIVE.memory().any(),
    CHARGING.memory().any(),
    IS_DANCING.memory().any(),
    PLAYING_DEAD.memory().any(),
    SHELL.memory().any(),
    POSE_STAMP.memory().any(),
    GOLEM_STATE.memory().any(),
    SNIFFER_STATE.memory().any(),
    CAN_MOVE.memory().any(),
    ACTIVE.memory().any(),
    TONGUE_TARGET.memory().any(),
    HURRIED.memory().any(),
    SHOWN_ANGER.memory().any(),
];

/// Reports every [`Showing`] that the table registers, changed or not, as a new or loaded mind must.
pub fn show_all(cx: &mut Cx) {
    for flag in [AGGRESSIVE, CHARGING, IS_DANCING, PLAYING_DEAD, CAN_MOVE, ACTIVE, HURRIED] {
        flag.report(cx);
    }
    POSE.report(cx);
    SHELL.report(cx);
    POSE_STAMP.report(cx);
    GOLEM_STATE.report(cx);
    SNIFFER_STATE.report(cx);
    TONGUE_TARGET.report(cx);
    SHOWN_ANGER.report(cx);
}

/// A piece of state that clients see, and so the host is told of.
#[derive(Clone, Copy, Debug)]
pub struct Showing<T> {
    memory: Memory<T>,
    initial: T,
    shown: fn(T) -> Shown,
}

impl<T: MemoryValue + Copy + PartialEq> Showing<T> {
    const fn new(memory: Memory<T>, initial: T, shown: fn(T) -> Shown) -> Self {
        Self { memory, initial, shown }
    }

    /// Where it is kept. That is empty until it is first written.
    pub const fn memory(self) -> Memory<T> {
        self.memory
    }

    /// What it is until it is first written.
    pub const fn initial(self) -> T {
        self.initial
    }

    #[inline]
    pub(crate) fn read(self, cx: &Cx) -> T {
        cx.get(self.memory).unwrap_or(self.initial)
    }

    /// A brain that does not register it cannot tell a change, and reports every write.
    #[inline]
    pub(crate) fn write(self, cx: &mut Cx, value: T) {
        if self.read(cx) != value || !self.is_kept(cx) {
            cx.set(self.memory, value);
            cx.host.apply(Effect::Show((self.shown)(value)));
        }
    }

    fn report(self, cx: &mut Cx) {
        if self.is_kept(cx) {
            cx.host.apply(Effect::Show((self.shown)(self.read(cx))));
        }
    }

    fn is_kept(self, cx: &Cx) -> bool {
        cx.memories.holds(self.memory.registered())
    }
}

impl<T> From<Showing<T>> for AnyMemory {
    fn from(showing: Showing<T>) -> Self {
        showing.memory.any()
    }
}
