//! The kinds of place that a path can cross.

macro_rules! path_types {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $penalty:literal;)*) => {
        /// What a block, or a place for a whole body, means to a path. The order is the game's, and breaks ties.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum PathType {
            $($(#[$doc])* $variant,)*
        }

        impl PathType {
            /// Every type, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The game's name for it, such as `water_border`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The cost of entering it unless a mob has its own. A negative one forbids it.
            pub const fn default_penalty(self) -> f32 {
                match self {
                    $(Self::$variant => $penalty,)*
                }
            }
        }
    };
}

path_types! {
    /// Cannot be entered.
    Blocked = "blocked", -1.0;
    /// Nothing here, and nothing to stand on.
    Open = "open", 0.0;
    /// Free, with a floor.
    Walkable = "walkable", 0.0;
    /// A shut door that this mob can open.
    WalkableDoor = "walkable_door", 0.0;
    /// A trapdoor, lily pad or big dripleaf.
    Trapdoor = "trapdoor", 0.0;
    /// Powder snow.
    PowderSnow = "powder_snow", -1.0;
    /// Above powder snow.
    OnTopOfPowderSnow = "on_top_of_powder_snow", 0.0;
    /// A fence, wall or shut gate.
    Fence = "fence", -1.0;
    /// Lava.
    Lava = "lava", -1.0;
    /// Water.
    Water = "water", 8.0;
    /// Beside water; for amphibians also water beside a wall.
    WaterBorder = "water_border", 8.0;
    /// A rail.
    Rail = "rail", 0.0;
    /// A rail, for a mob that is not on one already.
    UnpassableRail = "unpassable_rail", -1.0;
    /// Beside fire or lava.
    FireInNeighbor = "fire_in_neighbor", 8.0;
    /// In or on something that burns.
    Fire = "fire", 16.0;
    /// Beside a cactus or berry bush.
    DamagingInNeighbor = "damaging_in_neighbor", 8.0;
    /// In or on a cactus or berry bush.
    Damaging = "damaging", -1.0;
    /// An open door.
    DoorOpen = "door_open", 0.0;
    /// A shut door that opens by hand.
    DoorWoodClosed = "door_wood_closed", -1.0;
    /// A shut iron door.
    DoorIronClosed = "door_iron_closed", -1.0;
    /// Above water, for dolphins.
    Breach = "breach", 4.0;
    /// Leaves.
    Leaves = "leaves", -1.0;
    /// In or on a honey block.
    StickyHoney = "sticky_honey", 8.0;
    /// A cocoa pod.
    Cocoa = "cocoa", 0.0;
    /// In, on or beside a wither rose or pointed dripstone.
    DamageCautious = "damage_cautious", 0.0;
    /// Above a trapdoor.
    OnTopOfTrapdoor = "on_top_of_trapdoor", 0.0;
    /// The edge of a wide body is near a hazard.
    BigMobsCloseToDanger = "big_mobs_close_to_danger", 4.0;
}

impl PathType {
    /// The type with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}
