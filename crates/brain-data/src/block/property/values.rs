//! The types of the values that properties have.

use brain_host::Direction;

/// A type that a [`Property`](super::Property) can have.
pub trait Value: sealed::Coded {}

pub(super) mod sealed {
    /// A value is kept as one byte.
    pub trait Coded: Copy {
        fn parse(text: &str) -> Option<Self>;
        fn code(self) -> u8;
        fn from_code(code: u8) -> Self;
    }
}

impl<T: sealed::Coded> Value for T {}

impl sealed::Coded for bool {
    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn code(self) -> u8 {
        self.into()
    }

    fn from_code(code: u8) -> Self {
        code != 0
    }
}

impl sealed::Coded for u8 {
    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn code(self) -> u8 {
        self
    }

    fn from_code(code: u8) -> Self {
        code
    }
}

/// The variants must be listed in the order of their declaration.
macro_rules! coded {
    ($type:ident { $($variant:ident = $name:literal,)* }) => {
        impl sealed::Coded for $type {
            fn parse(text: &str) -> Option<Self> {
                match text {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn code(self) -> u8 {
                self as u8
            }

            fn from_code(code: u8) -> Self {
                [$(Self::$variant),*][usize::from(code)]
            }
        }
    };
}

macro_rules! values {
    ($($(#[$doc:meta])* $type:ident { $($variant:ident = $name:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        coded! { $type { $($variant = $name,)* } }
    )*};
}

coded! { Direction { Down = "down", Up = "up", North = "north", South = "south", West = "west", East = "east", } }

values! {
    /// An axis of the world.
    Axis { X = "x", Y = "y", Z = "z" }
    /// What a lever or button is fixed to.
    AttachFace { Floor = "floor", Wall = "wall", Ceiling = "ceiling" }
    /// Which half of its cell stairs or a trapdoor take.
    Half { Top = "top", Bottom = "bottom" }
    /// Which block of a door or tall plant it is.
    DoubleBlockHalf { Upper = "upper", Lower = "lower" }
    /// The side of a door's hinge.
    Hinge { Left = "left", Right = "right" }
    /// How a wall reaches out to one side.
    WallSide { None = "none", Low = "low", Tall = "tall" }
    /// How redstone dust reaches out to one side.
    WireSide { Up = "up", Side = "side", None = "none" }
    /// Whether a piston pulls.
    PistonType { Normal = "normal", Sticky = "sticky" }
    /// Which part of a chest it is.
    ChestType { Single = "single", Left = "left", Right = "right" }
    /// Which half of its cell a slab takes.
    SlabType { Top = "top", Bottom = "bottom", Double = "double" }
    /// Where a rail leads.
    RailShape {
        NorthSouth = "north_south",
        EastWest = "east_west",
        AscendingEast = "ascending_east",
        AscendingWest = "ascending_west",
        AscendingNorth = "ascending_north",
        AscendingSouth = "ascending_south",
        SouthEast = "south_east",
        SouthWest = "south_west",
        NorthWest = "north_west",
        NorthEast = "north_east"
    }
    /// How stairs turn.
    StairsShape {
        Straight = "straight",
        InnerLeft = "inner_left",
        InnerRight = "inner_right",
        OuterLeft = "outer_left",
        OuterRight = "outer_right"
    }
    /// What a bell hangs from.
    BellAttachment { Floor = "floor", Ceiling = "ceiling", SingleWall = "single_wall", DoubleWall = "double_wall" }
    /// Which block of a bed it is.
    BedPart { Head = "head", Foot = "foot" }
    /// What a comparator does with its side input.
    ComparatorMode { Compare = "compare", Subtract = "subtract" }
    /// What a note block plays.
    Instrument {
        Harp = "harp",
        Basedrum = "basedrum",
        Snare = "snare",
        Hat = "hat",
        Bass = "bass",
        Flute = "flute",
        Bell = "bell",
        Guitar = "guitar",
        Chime = "chime",
        Xylophone = "xylophone",
        IronXylophone = "iron_xylophone",
        CowBell = "cow_bell",
        Didgeridoo = "didgeridoo",
        Bit = "bit",
        Banjo = "banjo",
        Pling = "pling",
        Trumpet = "trumpet",
        TrumpetExposed = "trumpet_exposed",
        TrumpetOxidized = "trumpet_oxidized",
        TrumpetWeathered = "trumpet_weathered",
        Zombie = "zombie",
        Skeleton = "skeleton",
        Creeper = "creeper",
        Dragon = "dragon",
        WitherSkeleton = "wither_skeleton",
        Piglin = "piglin",
        CustomHead = "custom_head"
    }
    /// How a copper golem's statue stands.
    StatuePose { Standing = "standing", Sitting = "sitting", Running = "running", Star = "star" }
    /// Whether a creaking heart is at work.
    HeartState { Uprooted = "uprooted", Dormant = "dormant", Awake = "awake" }
    /// Which part of a dripstone it is.
    Thickness { TipMerge = "tip_merge", Tip = "tip", Frustum = "frustum", Middle = "middle", Base = "base" }
}
