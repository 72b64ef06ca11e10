//! The properties of block states, each with the type of its values.
//!
//! The game uses some names for several types. `half`, for one, is [`HALF`] of stairs and [`DOUBLE_BLOCK_HALF`] of a
//! door. Properties that no rule reads have no constant, and are [read by name](crate::BlockState::get_named).

mod values;

use std::marker::PhantomData;

use brain_host::Direction;

use self::values::sealed::Coded;
pub use self::values::*;

/// A property whose values are of the type `T`, to [read](crate::BlockState::get) or
/// [change](crate::BlockState::with).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Property<T> {
    pub(super) number: u8,
    value: PhantomData<T>,
}

macro_rules! properties {
    ($($constant:ident = $name:literal: $type:ty,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "named like the constants that it numbers")]
        enum Number { $($constant,)* }

        $(
            #[doc = concat!("`", $name, "`")]
            pub const $constant: Property<$type> = Property { number: Number::$constant as u8, value: PhantomData };
        )*

        /// The number of the property that has this name and can hold these values, and the code of each.
        pub(super) fn bind(name: &str, values: &[&str]) -> Option<(u8, Vec<u8>)> {
            $(if name == $name && let Some(codes) = codes::<$type>(values) {
                return Some(($constant.number, codes));
            })*
            None
        }
    };
}

fn codes<T: Coded>(values: &[&str]) -> Option<Vec<u8>> {
    values.iter().map(|value| T::parse(value).map(T::code)).collect()
}

properties! {
    ATTACHED = "attached": bool,
    BOTTOM = "bottom": bool,
    DISARMED = "disarmed": bool,
    DOWN = "down": bool,
    DRAG = "drag": bool,
    ENABLED = "enabled": bool,
    EXTENDED = "extended": bool,
    HANGING = "hanging": bool,
    HAS_RECORD = "has_record": bool,
    IN_WALL = "in_wall": bool,
    INVERTED = "inverted": bool,
    LIT = "lit": bool,
    LOCKED = "locked": bool,
    NATURAL = "natural": bool,
    OCCUPIED = "occupied": bool,
    OPEN = "open": bool,
    PERSISTENT = "persistent": bool,
    POWERED = "powered": bool,
    SHORT = "short": bool,
    SNOWY = "snowy": bool,
    TRIGGERED = "triggered": bool,
    UP = "up": bool,
    WATERLOGGED = "waterlogged": bool,
    NORTH = "north": bool,
    EAST = "east": bool,
    SOUTH = "south": bool,
    WEST = "west": bool,
    AGE = "age": u8,
    BITES = "bites": u8,
    DELAY = "delay": u8,
    DISTANCE = "distance": u8,
    EGGS = "eggs": u8,
    HATCH = "hatch": u8,
    HONEY_LEVEL = "honey_level": u8,
    LAYERS = "layers": u8,
    LEVEL = "level": u8,
    MOISTURE = "moisture": u8,
    NOTE = "note": u8,
    POWER = "power": u8,
    ROTATION = "rotation": u8,
    FACING = "facing": Direction,
    VERTICAL_DIRECTION = "vertical_direction": Direction,
    AXIS = "axis": Axis,
    FACE = "face": AttachFace,
    HALF = "half": Half,
    DOUBLE_BLOCK_HALF = "half": DoubleBlockHalf,
    HINGE = "hinge": Hinge,
    NORTH_WALL = "north": WallSide,
    EAST_WALL = "east": WallSide,
    SOUTH_WALL = "south": WallSide,
    WEST_WALL = "west": WallSide,
    NORTH_WIRE = "north": WireSide,
    EAST_WIRE = "east": WireSide,
    SOUTH_WIRE = "south": WireSide,
    WEST_WIRE = "west": WireSide,
    PISTON_TYPE = "type": PistonType,
    CHEST_TYPE = "type": ChestType,
    SLAB_TYPE = "type": SlabType,
    RAIL_SHAPE = "shape": RailShape,
    STAIRS_SHAPE = "shape": StairsShape,
    ATTACHMENT = "attachment": BellAttachment,
    BED_PART = "part": BedPart,
    COMPARATOR_MODE = "mode": ComparatorMode,
    INSTRUMENT = "instrument": Instrument,
    STATUE_POSE = "copper_golem_pose": StatuePose,
    HEART_STATE = "creaking_heart_state": HeartState,
    THICKNESS = "thickness": Thickness,
}

/// The property that says whether a fence, pane, vine or tripwire reaches out to a side.
pub const fn joined(side: Direction) -> Property<bool> {
    match side {
        Direction::Down => DOWN,
        Direction::Up => UP,
        Direction::North => NORTH,
        Direction::South => SOUTH,
        Direction::West => WEST,
        Direction::East => EAST,
    }
}

/// A wall's four arms, in the order of [`Direction::HORIZONTAL`].
pub const WALL_SIDES: [Property<WallSide>; 4] = [NORTH_WALL, EAST_WALL, SOUTH_WALL, WEST_WALL];
/// Redstone dust's four arms, in the order of [`Direction::HORIZONTAL`].
pub const WIRE_SIDES: [Property<WireSide>; 4] = [NORTH_WIRE, EAST_WIRE, SOUTH_WIRE, WEST_WIRE];

/// The value that commands spell so.
pub(super) fn value_named<T: Value>(name: &str) -> Option<T> {
    T::parse(name)
}
