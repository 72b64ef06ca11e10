//! The copper golem's table.

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, IDLE};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Table};
use brain_host::state::{GOLEM_STATE, PATHS_BELOW_SURFACE};
use brain_host::{BlockKey, Minecraft, Reach};
use brain_sensors::{hurt_by, nearest_living_entities};

use super::errand::OPENED_CHEST;
use super::transport::TransportItemsBetweenContainers;

/// The copper golem's table.
pub fn table() -> Table<Minecraft> {
    let core = ActivityTable::new(CORE)
        .then(AnimalPanic::at(PANIC_SPEED))
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(InteractWithDoor)
        .then(CountDownCooldownTicks(GAZE_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(TRANSPORT_ITEMS_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .then(TransportItemsBetweenContainers {
            speed: IDLE_SPEED,
            sources: SOURCES.into(),
            destinations: DESTINATIONS.into(),
            search: SEARCH_REACH,
        })
        .then(SetEntityLookTargetSometimes { interval: GAZE_INTERVAL, ..SetEntityLookTargetSometimes::at_players() })
        .then(
            RunOne::new()
                .when(WALK_TARGET.absent())
                .when(TRANSPORT_ITEMS_COOLDOWN_TICKS.present())
                .or(1, RandomStroll { speed: IDLE_SPEED, medium: Medium::Land(Reach::cube(2)) })
                .or(1, DoNothing { ticks: 30..=60 }),
        );
    Table::new()
        .sensors([nearest_living_entities(), hurt_by()])
        .activity(core)
        .activity(idle)
        .memory(GOLEM_STATE)
        .memory(OPENED_CHEST)
        .memory(PATHS_BELOW_SURFACE)
        .share(OPENED_CHEST)
}

/// Its speed at work and when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 1.0;
/// Its speed in a panic.
pub const PANIC_SPEED: f32 = 1.5;
/// The chests that it takes from.
pub const SOURCES: BlockKey = BlockKey::CopperChests;
/// The chests that it fills.
pub const DESTINATIONS: [BlockKey; 2] = [BlockKey::Chest, BlockKey::TrappedChest];
/// How far it looks for a chest.
pub const SEARCH_REACH: Reach = Reach { horizontal: 32, vertical: 8 };
/// It looks at a player once in so many tries.
pub const GAZE_INTERVAL: RangeInclusive<i32> = 40..=80;
