//! The sniffer's table.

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
        .then(AnimalPanic::at(2.0).into_task().on_start(lose_interest))
        .then(MoveToTargetSink { ticks: 500..=700 })
        .then(CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .when([SNIFFER_DIGGING.absent()])
        .then(AnimalMakeLove::with(EntityKey::Sniffer).into_task().on_start(lose_interest))
        .then(FollowTemptation { speed: 1.25, stop_distance, aim: Aim::Feet }.into_task().on_start(lose_interest))
        .then(LookAtTargetSink::USUAL)
        .then(FeelingHappy { ticks: 40..=100 })
        .then(
            RunOne::new()
                .or(2, SetWalkTargetFromLookTarget { speed: 1.0, close_enough: 3 })
                .or(1, Scenting { ticks: 40..=80 })
                .or(1, Sniffing { ticks: 40..=80, speed: 1.25 })
                .or(1, SetEntityLookTarget { among: EntityKey::Player.into(), max_distance: 6.0 })
                .or(1, RandomStroll::stroll(1.0))
                .or(2, DoNothing { ticks: 5..=20 }),
        );
    let sniff = ActivityTable::new(SNIFF)
        .when([IS_PANICKING.absent(), SNIFFER_SNIFFING_TARGET.present(), WALK_TARGET.present()])
        .then(Searching);
    let dig = ActivityTable::new(DIG)
        .when([IS_PANICKING.absent(), WALK_TARGET.absent(), SNIFFER_DIGGING.present()])
        .at(0, Digging { ticks: 160..=180 })
        .at(0, FinishedDigging { ticks: 40 });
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
