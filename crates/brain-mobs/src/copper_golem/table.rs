//! The copper golem's table.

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
        .then(AnimalPanic::at(1.5))
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(InteractWithDoor)
        .then(CountDownCooldownTicks(GAZE_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(TRANSPORT_ITEMS_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .then(TransportItemsBetweenContainers {
            speed: 1.0,
            sources: BlockKey::CopperChests.into(),
            destinations: [BlockKey::Chest, BlockKey::TrappedChest].into(),
            search: Reach { level: 32, vertical: 8 },
        })
        .then(SetEntityLookTargetSometimes { interval: 40..=80, ..SetEntityLookTargetSometimes::at_players() })
        .then(
            RunOne::new()
                .when(WALK_TARGET.absent())
                .when(TRANSPORT_ITEMS_COOLDOWN_TICKS.present())
                .or(1, RandomStroll { speed: 1.0, medium: Medium::Land(Reach::cube(2)) })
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
