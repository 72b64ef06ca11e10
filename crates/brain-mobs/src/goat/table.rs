//! The goat's table.

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, IDLE, LONG_JUMP, RAM};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Table};
use brain_host::state::POSE;
use brain_host::{BodyFlag, Cx, EntityId, EntityKey, ItemKey, Minecraft, MobContext, Reach, Sound};
use brain_sensors::*;

use super::prepare::PrepareRamNearestTarget;
use super::ram::RamTarget;
use crate::collision::may_run_into;

/// The goat's table.
pub fn table() -> Table<Minecraft> {
    let core = ActivityTable::new(CORE)
        .then(Swim::USUAL)
        .then(AnimalPanic::at(PANIC_SPEED))
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(LONG_JUMP_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(RAM_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .when([RAM_COOLDOWN_TICKS.present(), LONG_JUMP_COOLDOWN_TICKS.present()])
        .at(0, SetEntityLookTargetSometimes::at_players())
        .at(0, AnimalMakeLove::with(EntityKey::Goat))
        .then(FollowTemptation::at(FOLLOW_SPEED))
        .then(BabyFollowAdult::at(FOLLOW_SPEED))
        .then(
            RunOne::new()
                .or(2, RandomStroll::stroll(IDLE_SPEED))
                .or(2, SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 })
                .or(1, DoNothing { ticks: 30..=60 }),
        );
    let long_jump = ActivityTable::new(LONG_JUMP)
        .when([TEMPTING_PLAYER.absent(), BREED_TARGET.absent()])
        .when([WALK_TARGET.absent(), LONG_JUMP_COOLDOWN_TICKS.absent()])
        .then(LongJumpMidJump { cooldown: TIME_BETWEEN_LONG_JUMPS, landing_sound: Sound::GoatStep })
        .then(LongJumpToRandomPos {
            cooldown: TIME_BETWEEN_LONG_JUMPS,
            reach: LONG_JUMP_REACH,
            velocity_factor: LONG_JUMP_VELOCITY_FACTOR,
            airborne_scale: LONG_JUMP_SCALE,
            sound: ByBody(|cx| by_voice(cx, Sound::GoatLongJump, Sound::GoatScreamingLongJump)),
            can_land: is_firm_landing,
        });
    let ram = ActivityTable::new(RAM)
        .when([TEMPTING_PLAYER.absent(), BREED_TARGET.absent(), RAM_COOLDOWN_TICKS.absent()])
        .then(RamTarget {
            cooldown: time_between_rams,
            is_victim,
            speed: RAM_SPEED,
            force: |cx| if cx.is_baby() { BABY_RAM_FORCE } else { ADULT_RAM_FORCE },
            impact_sound: |cx| by_voice(cx, Sound::GoatRamImpact, Sound::GoatScreamingRamImpact),
            horn_break_sound: Sound::GoatHornBreak,
        })
        .then(PrepareRamNearestTarget {
            cooldown_on_failure: |cx| *time_between_rams(cx).start(),
            run_up: RUN_UP,
            speed: PREPARE_SPEED,
            is_victim,
            prepare_ticks: PREPARE_TICKS,
            sound: |cx| by_voice(cx, Sound::GoatPrepareRam, Sound::GoatScreamingPrepareRam),
        });
    Table::new()
        .sensors([nearest_living_entities(), nearest_players(), nearest_items(), nearest_adult(), hurt_by()])
        .sensors([food_temptations(ItemKey::GoatFood)])
        .memory(POSE)
        .activity(core)
        .activity(idle)
        .activity(long_jump)
        .activity(ram)
}

/// Its speed when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 1.0;
/// Its speed after wheat or a parent.
pub const FOLLOW_SPEED: f32 = 1.25;
/// Its speed in a panic.
pub const PANIC_SPEED: f32 = 2.0;

/// The ticks from one long jump to the next.
pub const TIME_BETWEEN_LONG_JUMPS: RangeInclusive<i32> = 600..=1200;
/// How far it looks for a place to land.
pub const LONG_JUMP_REACH: Reach = Reach { horizontal: 5, vertical: 5 };
/// Its greatest take-off speed, as a multiple of its jump strength.
pub const LONG_JUMP_VELOCITY_FACTOR: f32 = 3.571_428_8;
/// The factor on its size in mid-jump.
pub const LONG_JUMP_SCALE: f32 = 0.7;

/// The ticks from one ram to the next. An attempt that fails waits the least of them.
pub const TIME_BETWEEN_RAMS: RangeInclusive<i32> = 600..=6000;
/// The ticks from one ram of a screaming goat to the next.
pub const SCREAMING_TIME_BETWEEN_RAMS: RangeInclusive<i32> = 100..=300;
/// How many blocks from its victim a ram may start.
pub const RUN_UP: RangeInclusive<i32> = 4..=7;
/// Its speed on the way there.
pub const PREPARE_SPEED: f32 = 1.25;
/// For how many ticks it stands there with its head down.
pub const PREPARE_TICKS: i64 = 20;
/// Its speed in a ram.
pub const RAM_SPEED: f32 = 3.0;
/// The factor on the knockback of a grown goat's ram.
pub const ADULT_RAM_FORCE: f64 = 2.5;
/// The factor on the knockback of a kid's ram.
pub const BABY_RAM_FORCE: f64 = 1.0;

/// Whether it would ram an entity. It spares goats.
pub fn is_victim(cx: &mut Cx, id: EntityId) -> bool {
    may_run_into(cx, id, |entity| !entity.is(EntityKey::Goat))
}

fn time_between_rams(cx: &Cx) -> RangeInclusive<i32> {
    by_voice(cx, TIME_BETWEEN_RAMS, SCREAMING_TIME_BETWEEN_RAMS)
}

fn by_voice<T>(cx: &Cx, usual: T, screaming: T) -> T {
    if cx.body().has(BodyFlag::Screaming) { screaming } else { usual }
}
