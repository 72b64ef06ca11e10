//! State that a mind owns and clients see.

use brain_core::vanilla::{EntityId, Key};
use brain_core::{Loading, MemoryValue, Names, Persist, Tag, closed_set};

/// A new value for the host to send to clients. Each is reported when it changes, and once for a new or loaded mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shown {
    /// The body's box follows its pose.
    Pose(Pose),
    /// The arms are raised to fight.
    Aggressive(bool),
    /// A crossbow is being charged.
    Charging(bool),
    /// An allay or piglin dances.
    Dancing(bool),
    /// An axolotl plays dead. Its move and look controls do not run meanwhile.
    PlayingDead(bool),
    /// An armadillo's shell. Unless that is idle, its head is locked to its body, which does not turn.
    Shell(ShellState),
    /// When a camel last changed pose, negated while it sits.
    PoseStamp(i64),
    /// What a copper golem does at a chest.
    Golem(GolemState),
    /// What a sniffer is doing. Its box is lower while it digs.
    Sniffer(SnifferState),
    /// While this is false, a creaking's controls do not run, and nothing pushes it.
    CanMove(bool),
    /// A creaking is awake to a player.
    Active(bool),
    /// What a frog's tongue is after. While there is one, its pitch is not leveled.
    TongueTarget(Option<EntityId>),
    /// A zombified piglin is angry and grown, which adds 0.05 to its movement speed.
    Hurried(bool),
    /// A warden's anger, which sets the pace of its heart.
    Anger(i32),
}

closed_set! {
    /// The poses that AI chooses. Sleeping, swimming and dying are the host's.
    Pose {
        Standing = "standing",
        LongJumping = "long_jumping",
        Croaking = "croaking",
        UsingTongue = "using_tongue",
        Sitting = "sitting",
        Roaring = "roaring",
        Sniffing = "sniffing",
        Emerging = "emerging",
        Digging = "digging",
        Sliding = "sliding",
        Shooting = "shooting",
        Inhaling = "inhaling",
    }
}

closed_set! {
    /// How far an armadillo is rolled up, in the protocol's order.
    ShellState {
        Idle = "idle",
        Rolling = "rolling",
        Scared = "scared",
        Unrolling = "unrolling",
    }
}

closed_set! {
    /// What a copper golem does at a chest, in the protocol's order.
    GolemState {
        Idle = "idle",
        GettingItem = "getting_item",
        GettingNoItem = "getting_no_item",
        DroppingItem = "dropping_item",
        DroppingNoItem = "dropping_no_item",
    }
}

closed_set! {
    /// What a sniffer is doing, in the protocol's order.
    SnifferState {
        Idling = "idling",
        FeelingHappy = "feeling_happy",
        Scenting = "scenting",
        Sniffing = "sniffing",
        Searching = "searching",
        Digging = "digging",
        Rising = "rising",
    }
}

impl MemoryValue for Pose {}
impl MemoryValue for ShellState {}
impl MemoryValue for GolemState {}
impl MemoryValue for SnifferState {}

impl Persist for ShellState {
    fn save(&self, _: &dyn Names) -> Tag {
        Tag::String(self.name().to_owned())
    }

    fn load(tag: &Tag, _: &mut Loading<'_>) -> Result<Self, String> {
        let state = if let Tag::String(name) = tag { Self::named(name) } else { None };
        state.ok_or_else(|| "expected idle, rolling, scared or unrolling".to_owned())
    }
}
