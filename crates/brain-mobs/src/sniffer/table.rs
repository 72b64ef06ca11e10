//! The sniffer's table.

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, DIG, IDLE, SNIFF};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, IntoTask, Table};
use brain_host::state::SNIFFER_STATE;
use brain_host::{Aim, EntityKey, ItemKey, Minecraft, MobContext};
use brain_sensors::{food_temptations, hurt_by, nearest_living_entities, nearest_players};

use super::dig::{Digging, FinishedDigging};
use super::mood::{FeelingHappy, SEED_TICK, Scenting, lose_interest};
use super::sniff::{Searching, Sniffing};

/// The sniffer's table.
pub fn table() -> Table<Minecraft> {
    let stop_distance = ByBody(|cx| if cx.is_baby() { 2.5 } else { 3.5 });
    let core = ActivityTable::new(CORE)
        .then(Swim::USUAL)
        .then(AnimalPanic::at(PANIC_SPEED).into_task().on_start(lose_interest))
        .then(MoveToTargetSink { ticks: WALK_TICKS })
        .then(CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .when([SNIFFER_DIGGING.absent()])
        .then(AnimalMakeLove::with(EntityKey::Sniffer).into_task().on_start(lose_interest))
        .then(
            FollowTemptation { speed: TEMPTED_SPEED, stop_distance, aim: Aim::Feet }
                .into_task()
                .on_start(lose_interest),
        )
        .then(LookAtTargetSink::USUAL)
        .then(FeelingHappy { ticks: HAPPY_TICKS })
        .then(
            RunOne::new()
                .or(2, SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 })
                .or(1, Scenting { ticks: SCENT_TICKS })
                .or(1, Sniffing { ticks: SNIFF_TICKS, speed: SEARCH_SPEED })
                .or(1, SetEntityLookTarget { among: EntityKey::Player.into(), max_distance: LOOK_DISTANCE })
                .or(1, RandomStroll::stroll(IDLE_SPEED))
                .or(2, DoNothing { ticks: 5..=20 }),
        );
    let sniff = ActivityTable::new(SNIFF)
        .when([IS_PANICKING.absent(), SNIFFER_SNIFFING_TARGET.present(), WALK_TARGET.present()])
        .then(Searching);
    let dig = ActivityTable::new(DIG)
        .when([IS_PANICKING.absent(), WALK_TARGET.absent(), SNIFFER_DIGGING.present()])
        .at(0, Digging { ticks: DIG_TICKS })
        .at(0, FinishedDigging { ticks: RISE_TICKS });
    Table::new()
        .sensors([nearest_living_entities(), hurt_by(), nearest_players(), food_temptations(ItemKey::SnifferFood)])
        .activity(core)
        .activity(idle)
        .activity(sniff)
        .activity(dig)
        .memory(SNIFFER_EXPLORED_POSITIONS)
        .memory(SNIFFER_STATE)
        .memory(SEED_TICK)
        .share(SNIFFER_STATE)
}

/// Its speed when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 1.0;
/// Its speed in a panic.
pub const PANIC_SPEED: f32 = 2.0;
/// Its speed after food.
pub const TEMPTED_SPEED: f32 = 1.25;
/// Its speed towards a place to dig.
pub const SEARCH_SPEED: f32 = 1.25;
/// From how many blocks away it looks at a player.
pub const LOOK_DISTANCE: f32 = 6.0;
/// For how many ticks it keeps to one walk.
pub const WALK_TICKS: RangeInclusive<i32> = 500..=700;
/// For how many ticks it raises its nose.
pub const SCENT_TICKS: RangeInclusive<i32> = 40..=80;
/// For how many ticks it sniffs the ground.
pub const SNIFF_TICKS: RangeInclusive<i32> = 40..=80;
/// For how many ticks it digs.
pub const DIG_TICKS: RangeInclusive<i32> = 160..=180;
/// How long it then takes to get up.
pub const RISE_TICKS: i32 = 40;
/// For how many ticks it then shows its joy.
pub const HAPPY_TICKS: RangeInclusive<i32> = 40..=100;
