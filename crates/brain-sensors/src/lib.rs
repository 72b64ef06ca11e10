//! Minecraft's 24 brain sensors, its targeting tests, and the queries on what a mob can see.
//!
//! ```
//! use brain_core::{Blueprint, Table};
//! use brain_sensors::{hurt_by, nearest_living_entities};
//!
//! let blueprint = Blueprint::new(Table::new().sensors([nearest_living_entities(), hurt_by()]))?;
//! let names: Vec<_> = blueprint.outline().memories.iter().map(|memory| memory.name()).collect();
//! assert_eq!(names, ["hurt_by", "hurt_by_entity", "mobs", "visible_mobs"]);
//! # Ok::<(), brain_core::BlueprintError>(())
//! ```

mod animals;
mod attackables;
mod beds;
mod body;
pub mod causes;
mod item_set;
mod nearby;
mod nether;
mod targeting;
mod village;
mod vision;

pub use animals::{
    ARMADILLO_SCAN_RATE, ARMADILLO_SCARE_TICKS, MobSensor, armadillo_scare_detected, can_roll_up, food_temptations,
    frog_temptations, holds, nautilus_temptations, nearest_adult, nearest_adult_any_type,
};
pub use attackables::{
    AXOLOTL_HUNTING_RANGE, FROG_HUNTING_RANGE, axolotl_attackables, breeze_attack_entity_sensor, frog_attackables,
    frog_can_eat, is_warden_prey, warden_can_target, warden_entity_sensor,
};
pub use beds::{BED_BATCH, BED_RETRY_TICKS, BedSearch, POI_SEARCH_RADIUS, nearest_bed};
pub use body::{dummy, hurt_by, is_in_water, last_attacker, last_damage};
pub use item_set::ItemSet;
pub use nearby::{ITEM_REACH, find_nearby, nearest_items, nearest_living_entities, nearest_players};
pub use nether::{
    REPELLENT_REACH, hoglin_specific_sensor, piglin_brute_specific_sensor, piglin_specific_sensor, wears_gold,
};
pub use targeting::{
    RecentlyAttackable, Targeting, can_attack, can_attack_by_common_rule, is_ally, is_attackable,
    is_attackable_ignoring_sight, is_targetable,
};
pub use village::{
    GOLEM_DETECTED_TICKS, GOLEM_SCAN_RATE, HOSTILE_DISTANCES, SECONDARY_POI_REACH, SECONDARY_POI_SCAN_RATE,
    golem_detected, secondary_pois, villager_babies, villager_hostiles,
};
pub use vision::{Among, Vision};
