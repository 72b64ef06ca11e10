//! A villager's memories, each with the number by which the port looks it up.

use brain_core::vanilla::{BlockPos, EntityId, Tracker, WalkTarget};
use brain_core::{Condition, Memory, MemoryValue};

#[derive(Clone)]
pub(super) struct Key<T> {
    pub(super) memory: Memory<T>,
    pub(super) number: u32,
}

impl<T: Clone> Copy for Key<T> {}

/// A condition, with its memory's number.
pub(super) type Need = (u32, Condition);

impl<T: Clone> Key<T> {
    pub(super) fn present(self) -> Need {
        (self.number, self.memory.present())
    }

    pub(super) fn absent(self) -> Need {
        (self.number, self.memory.absent())
    }

    pub(super) fn registered(self) -> Need {
        (self.number, self.memory.registered())
    }
}

/// A living entity that a scan found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbor {
    pub(super) id: EntityId,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Villager,
    Cat,
    Player,
    Other,
}

const fn key<T: MemoryValue>(name: &'static str, number: u32) -> Key<T> {
    Key { memory: Memory::new(name), number }
}

macro_rules! keys {
    ($($number:literal $name:ident: $value:ty,)*) => {
        $(pub(super) const $name: Key<$value> = key(stringify!($name), $number);)*

        pub(super) fn all() -> Vec<Need> {
            vec![$($name.registered()),*]
        }
    };
}

keys! {
    0 BREED_TARGET: EntityId,
    1 CANT_REACH_SINCE: i64,
    2 DOORS_TO_CLOSE: Vec<BlockPos>,
    3 GOLEM_DETECTED: bool,
    4 HEARD_BELL_TIME: i64,
    5 HIDING_PLACE: BlockPos,
    6 HOME: BlockPos,
    7 HURT_BY: i32,
    8 HURT_BY_ENTITY: EntityId,
    9 INTERACTION_TARGET: EntityId,
    10 PICKUP_COOLDOWN: i32,
    11 JOB_SITE: BlockPos,
    12 LAST_SLEPT: i64,
    13 LAST_WOKEN: i64,
    14 LOOK_TARGET: Tracker,
    15 MEETING_POINT: BlockPos,
    16 MOBS: Vec<Neighbor>,
    17 NEAREST_BED: BlockPos,
    18 NEAREST_HOSTILE: EntityId,
    19 NEAREST_PLAYERS: Vec<EntityId>,
    20 VISIBLE_PLAYER: EntityId,
    21 TARGETABLE_PLAYER: EntityId,
    22 TARGETABLE_PLAYERS: Vec<EntityId>,
    23 WANTED_ITEM: EntityId,
    24 PATH: u64,
    25 POTENTIAL_JOB_SITE: BlockPos,
    26 SECONDARY_JOB_SITE: Vec<BlockPos>,
    27 VISIBLE_MOBS: Vec<Neighbor>,
    28 VISIBLE_BABIES: Vec<EntityId>,
    29 WALK_TARGET: WalkTarget,
}
