//! The allay's table.

use std::ops::RangeInclusive;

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
        .then(AnimalPanic::at(PANIC_SPEED))
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(CountDownCooldownTicks(LIKED_NOTEBLOCK_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(ITEM_PICKUP_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .then(GoToWantedItem { speed: FETCH_SPEED, max_distance: ITEM_RANGE, walking: Walking::Interrupt })
        .then(GoAndGiveItemsToTarget {
            target: deposit_target,
            speed: DELIVERY_SPEED,
            ticks: DELIVERY_TICKS,
            has_item: has_cargo,
            throw: throw_one,
            cooldown: ITEM_PICKUP_COOLDOWN_TICKS,
            cooldown_ticks: PICKUP_COOLDOWN,
        })
        .then(StayCloseToTarget {
            finder: deposit_target,
            test: |cx| cx.require(!cx.has(NEAREST_VISIBLE_WANTED_ITEM), "sees an item to fetch first"),
            too_far: STRAY_DISTANCE,
            approach: Approach { speed: DELIVERY_SPEED, close_enough: RETURN_DISTANCE },
        })
        .then(SetEntityLookTargetSometimes::at_anything(LOOK_DISTANCE))
        .then(
            RunOne::new()
                .or(2, RandomStroll::fly(IDLE_SPEED))
                .or(2, SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 })
                .or(1, DoNothing { ticks: WAIT_TICKS }),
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

/// Its speed when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 1.0;
/// Its speed in a panic.
pub const PANIC_SPEED: f32 = 2.5;
/// Its speed towards an item.
pub const FETCH_SPEED: f32 = 1.75;
/// Its speed towards its player or note block.
pub const DELIVERY_SPEED: f32 = 2.25;
/// It goes for an item that is nearer than this.
pub const ITEM_RANGE: f64 = 32.0;
/// After so many ticks of a delivery it sets off afresh.
pub const DELIVERY_TICKS: i32 = 20;
/// At this distance from its player or note block it goes back.
pub const STRAY_DISTANCE: f64 = 16.0;
/// It then stops within this Manhattan distance.
pub const RETURN_DISTANCE: u32 = 4;
/// From how many blocks away it looks at others.
pub const LOOK_DISTANCE: f32 = 6.0;
/// For how many ticks it hovers between two flights.
pub const WAIT_TICKS: RangeInclusive<i32> = 30..=60;
