//! What happens to a mind.

use brain_core::vanilla::{BlockPos, Damage, EntityId};

use crate::peer::Message;

/// News for a mind. It asks for no answer, so it can always be queued.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The body is new, and the game would run its spawn set-up. Not for one that is loaded.
    Spawned(SpawnReason),
    /// Something tried to hurt the body. Post it for every attempt.
    Hurt(Hurt),
    /// The body's health has reached 0. It must be handled before the body is removed.
    Died {
        /// Who is responsible.
        killer: Option<EntityId>,
    },
    /// The body is about to be replaced by another mob, as by lightning. It must be handled before that.
    Converting,
    /// The body has grown up, or become a baby.
    AgeChanged,
    /// The host has woken the body: it was hurt, its bed is gone, or a player wants that bed.
    Woke,
    /// A bell has rung less than 32 blocks away.
    BellHeard,
    /// This player has completed a trade with the body.
    Traded(EntityId),
    /// The body is a zombie villager that has just been cured, by this player if that one is in the level.
    Cured(Option<EntityId>),
    /// The body is an axolotl that has just been let out of a bucket.
    LeftBucket {
        /// The bucket's `HuntingCooldown`, in ticks.
        hunting_cooldown: Option<i64>,
    },
    /// The body's leash has snapped.
    LeashSnapped,
    /// Something bids a sitting camel rise.
    Urged(Urge),
    /// This pushable entity overlaps a warden or an iron golem in that mob's own push step.
    Touched(EntityId),
    /// The body is a zombie that another has called to its aid against this foe.
    Rallied(EntityId),
    /// This player has died. Post it to each mob whose box meets the player's block, grown by 32, and 10 up and down.
    PlayerDied(EntityId),
    /// A vibration that the body's listener accepted has arrived.
    Vibration(Vibration),
    /// A jukebox within 10 blocks of an allay has emitted `jukebox_play` or `jukebox_stop_play`.
    Jukebox {
        /// Where it stands.
        block: BlockPos,
        /// Which of the two.
        is_playing: bool,
    },
    /// A player has broken or opened something that piglins guard. Post it to each piglin whose box meets the player's,
    /// grown by 16.
    GuardedDisturbed {
        /// Who did.
        player: EntityId,
        /// True of opening a container, and false of breaking a block.
        needs_sight: bool,
    },
    /// Another mind has posted this.
    Peer {
        /// Who did.
        sender: EntityId,
        /// What it says.
        message: Message,
    },
}

/// What bids a camel rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Urge {
    /// Its rider presses forward.
    Rider,
    /// Its leash has pulled taut.
    Leash,
}

/// A game event, as a listener gets it. Which events a mob listens for, and their travel, are the host's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vibration {
    /// Where it happened.
    pub block: BlockPos,
    /// Who made it.
    pub source: Option<EntityId>,
    /// If the source is a projectile, who shot it.
    pub projectile_owner: Option<EntityId>,
}

impl Vibration {
    /// A vibration that no projectile made.
    pub const fn new(block: BlockPos, source: Option<EntityId>) -> Self {
        Self { block, source, projectile_owner: None }
    }

    /// A vibration made by a projectile of this entity's.
    #[must_use]
    pub const fn shot_by(self, owner: EntityId) -> Self {
        Self { projectile_owner: Some(owner), ..self }
    }
}

/// How a body came to be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SpawnReason {
    /// Any way not listed here: with a chunk or structure, from an egg, by command.
    Natural,
    /// It was born. The value comes from its parent's mind.
    Born(Birth),
    /// A sculk shrieker called it.
    Triggered,
}

/// What a parent hands down to its child.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Birth {
    /// Whose variant the child has, for the host to apply.
    pub looks: Looks,
    /// The child has its kind's rare variant instead, as a blue axolotl does.
    pub is_rare: bool,
    /// For the child's mind.
    pub legacy: Option<Message>,
}

impl Birth {
    /// A birth from its parts.
    pub const fn new(looks: Looks, legacy: Option<Message>) -> Self {
        Self { looks, is_rare: false, legacy }
    }
}

/// Where a child's variant comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Looks {
    /// The biome that it is born in.
    Biome,
    /// The parent that bears it.
    Parent,
    /// The other parent.
    Partner,
}

/// An attempt to hurt a body, and how it went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hurt {
    /// What it was.
    pub damage: Damage,
    /// The body's health before it.
    pub health_before: f32,
    /// How it went.
    pub outcome: HurtOutcome,
    /// The host knocks the body back only after this event, as the game does an armadillo's. False at first.
    pub precedes_knockback: bool,
}

impl Hurt {
    /// An attempt from its parts.
    pub const fn new(damage: Damage, health_before: f32, outcome: HurtOutcome) -> Self {
        Self { damage, health_before, outcome, precedes_knockback: false }
    }

    /// Whether the body took damage.
    pub const fn landed(&self) -> bool {
        matches!(self.outcome, HurtOutcome::FullHit | HurtOutcome::PartialHit)
    }
}

/// How an attempt to hurt a body went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HurtOutcome {
    /// It landed, and began the damage cooldown.
    FullHit,
    /// It came during the cooldown, and dealt only what it had over the last hit.
    PartialHit,
    /// A shield took all of it.
    Blocked,
    /// The body was immune, dying, or still in the cooldown of a hit as great.
    Failed,
}
