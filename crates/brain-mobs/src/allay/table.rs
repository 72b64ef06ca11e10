//! The allay's table.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, IDLE};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Table};
use brain_host::Minecraft;
use brain_host::state::IS_DANCING;
use brain_sensors::{hurt_by, nearest_items, nearest_living_entities, nearest_players};

use super::dance::{DUPLICATION_COOLDOWN, JUKEBOX};
use super::delivery::{GoAndGiveItemsToTarget, deposit_target, throw_one};
use super::items::{PICKUP_COOLDOWN, has_cargo};

/// The allay's table.
pub fn table() -> Table<Minecraft> {
    let core = ActivityTable::new(CORE)
        .then(Swim::USUAL)
        .then(AnimalPanic::at(2.5))
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(CountDownCooldownTicks(LIKED_NOTEBLOCK_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(ITEM_PICKUP_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .then(GoToWantedItem { speed: 1.75, max_distance: 32.0, walking: Walking::Interrupt })
        .then(GoAndGiveItemsToTarget {
            target: deposit_target,
            speed: 2.25,
            ticks: 20,
            has_item: has_cargo,
            throw: throw_one,
            cooldown: ITEM_PICKUP_COOLDOWN_TICKS,
            cooldown_ticks: PICKUP_COOLDOWN,
        })
        .then(StayCloseToTarget {
            finder: deposit_target,
            test: |cx| cx.require(!cx.has(NEAREST_VISIBLE_WANTED_ITEM), "sees an item to fetch first"),
            too_far: 16.0,
            approach: Approach { speed: 2.25, close_enough: 4 },
        })
        .then(SetEntityLookTargetSometimes::at_anything(6.0))
        .then(
            RunOne::new()
                .or(2, RandomStroll::fly(1.0))
                .or(2, SetWalkTargetFromLookTarget { speed: 1.0, close_enough: 3 })
                .or(1, DoNothing { ticks: 30..=60 }),
        );
    Table::new()
        .sensors([nearest_living_entities(), nearest_players(), hurt_by(), nearest_items()])
        .activity(core)
        .activity(idle)
        .memory(LIKED_PLAYER)
        .memory(LIKED_NOTEBLOCK_POSITION)
        .memory(IS_DANCING)
        .memory(JUKEBOX)
        .memory(DUPLICATION_COOLDOWN)
        .share(LIKED_PLAYER)
        .share(LIKED_NOTEBLOCK_POSITION)
}
