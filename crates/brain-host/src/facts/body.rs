//! What a brain knows of its own body alone.

use brain_core::closed_set;
use brain_core::vanilla::{BlockPos, EntityId, KeySet, Vec3};

/// The facts about the body that a host is bound to, beyond its [`Entity`](super::Entity) facts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Which entity it is.
    pub id: EntityId,
    /// The game's small number for it, which staggers some timers.
    pub number: i32,
    /// Ticks since it was created or loaded.
    pub ticks_lived: i32,
    /// AI steps since it was last hurt or near a player.
    pub no_action_time: i32,
    /// In blocks a tick.
    pub velocity: Vec3,
    /// In degrees: 0 faces south, and 90 west.
    pub body_yaw: f32,
    /// The head's yaw in the previous tick.
    pub previous_head_yaw: f32,
    /// The pitch in the previous tick.
    pub previous_pitch: f32,
    /// What the move control last set: a modifier times the movement speed.
    pub speed: f32,
    /// How deep it stands in `#entity_floatable` fluid, from the feet.
    pub fluid_depth: f64,
    /// The block that it stands on.
    pub supporting_block: Option<BlockPos>,
    /// The area that it is kept in, by a leash or otherwise. This is not the `home` memory.
    pub home: Option<Home>,
    /// Where the move control is steering to.
    pub destination: Option<Vec3>,
    /// Ticks for which it has been using an item, if it is.
    pub item_use_ticks: Option<u32>,
    /// The yes-or-no facts that only its own mind reads.
    pub flags: BodyFlags,
}

impl Body {
    /// A body at rest, with no flags.
    pub fn new(id: EntityId) -> Self {
        Self { id, ..Self::default() }
    }

    /// Whether it has this flag.
    #[inline]
    pub fn has(&self, flag: BodyFlag) -> bool {
        self.flags.contains(flag)
    }
}

/// A sphere that a mob's wandering keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    /// Its middle.
    pub center: BlockPos,
    /// In blocks.
    pub radius: u32,
}

impl Home {
    /// Whether a block is inside.
    pub fn contains(self, block: BlockPos) -> bool {
        self.center.distance_squared(block) < f64::from(self.radius).powi(2)
    }
}

/// A set of [`BodyFlag`]s.
pub type BodyFlags = KeySet<BodyFlag>;

closed_set! {
    /// A fact about a mind's own body.
    BodyFlag {
        /// Its AI is switched off.
        NoAi = "no_ai",
        /// It never despawns.
        Persistent = "persistent",
        /// On a leash.
        Leashed = "leashed",
        /// Touching lava.
        InLava = "in_lava",
        /// Burning.
        OnFire = "on_fire",
        /// It may pick up items.
        PicksUpLoot = "picks_up_loot",
        /// A player rides and controls it.
        SteeredByPlayer = "steered_by_player",
        /// A mob rides and controls it.
        SteeredByMob = "steered_by_mob",
        /// It sits in a boat.
        InBoat = "in_boat",
        /// A piglin or hoglin that is turning into a zombie.
        Converting = "converting",
        /// A happy ghast that a player stands on.
        HoldingStill = "holding_still",
        /// Tame, whether or not its owner is in the level.
        Tame = "tame",
        /// The item in use is the off hand's.
        UsingOffHand = "using_off_hand",
        /// Its last move was cut short sideways.
        HitWall = "hit_wall",
        /// A zombie that can break doors.
        BreaksDoors = "breaks_doors",
        /// An iron golem that a player built.
        PlayerMade = "player_made",
        /// A screaming goat.
        Screaming = "screaming",
        /// A goat that has its left horn.
        LeftHorn = "left_horn",
        /// A goat that has its right horn.
        RightHorn = "right_horn",
    }
}
