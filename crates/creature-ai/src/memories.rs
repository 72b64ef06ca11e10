//! Everything that a creature remembers. The names are what an observer reads, as in "needs target present".

use brain_core::{AnyMemory, Memory, MemoryValue};

use crate::intent::Intent;
use crate::space::Position;
use crate::standing::{Origin, Tameness};
use crate::world::{Food, Id, Other, Structure, Zone};

macro_rules! memories {
    ($($(#[$doc:meta])* $key:ident: $value:ty = $name:literal;)*) => {
        $($(#[$doc])* pub(crate) const $key: Memory<$value> = Memory::new($name);)*
        pub(crate) const ALL: &[AnyMemory] = &[$($key.any()),*];
    };
}

memories! {
    ORIGIN: Origin = "origin";
    TAMENESS: Tameness = "tameness";
    SPAWN_POINT: Position = "spawn_point";
    PATROL_POINT: Position = "patrol_point";
    /// Where the player that it follows is.
    LEADER: Position = "leader";
    RECENT_DAMAGE: () = "recent_damage";
    ATTACKER: Id = "attacker";

    HUNTING: () = "hunting";
    ALERTED: () = "alerted";
    TARGET_CHECK_WAIT: () = "target_check_wait";
    /// The player or creature that it is after, as it is now.
    TARGET: Other = "target";
    TARGET_SINCE: i64 = "target_since";
    TARGET_IN_SIGHT: () = "target_in_sight";
    /// The first tick in which the target was neither seen nor heard.
    TARGET_HIDDEN: i64 = "target_hidden";
    TARGET_GONE: () = "target_gone";
    LAST_KNOWN_LOCATION: Position = "last_known_location";
    /// It has been to the last known location, and found nobody.
    SEARCHING: () = "searching";
    /// While there is one, it is fought in place of the target.
    TARGET_STRUCTURE: Structure = "target_structure";
    /// The last attack, or when it took its first target if there has been none.
    NO_ATTACK_SINCE: i64 = "no_attack_since";
    UNABLE_TO_ATTACK: () = "unable_to_attack";

    NEXT_SKILL: Choice = "next_skill";
    SKILL_CHOICE_WAIT: () = "skill_choice_wait";
    /// For each skill, the first tick in which it can be used again.
    SKILLS_READY_AT: Vec<i64> = "skills_ready_at";

    /// How it gets away from whatever it flees.
    ESCAPE: Intent = "escape";
    FIRE_NEARBY: Position = "fire_nearby";
    ZONE_NEARBY: Zone = "no_monster_zone_nearby";
    TARGET_IN_ZONE: () = "target_in_no_monster_zone";
    WATER: Position = "water";
    WATER_SEARCH_WAIT: () = "water_search_wait";

    MEAL: Food = "meal";
    FULL: () = "full";
    FOOD_SEARCH_WAIT: () = "food_search_wait";

    WANDER_SPOT: Position = "wander_spot";
}

/// The skill that a creature means to use next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub(crate) index: usize,
    /// Whom it will heal or support, if not itself.
    pub(crate) friend: Option<Id>,
}

impl MemoryValue for Choice {}
impl MemoryValue for Food {}
impl MemoryValue for Id {}
impl MemoryValue for Intent {}
impl MemoryValue for Origin {}
impl MemoryValue for Other {}
impl MemoryValue for Position {}
impl MemoryValue for Structure {}
impl MemoryValue for Tameness {}
impl MemoryValue for Zone {}
