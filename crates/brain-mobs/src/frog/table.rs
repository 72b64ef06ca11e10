//! The frog's table.

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, IDLE, LAY_SPAWN, LONG_JUMP, SWIM, TONGUE};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Order, Policy, Table};
use brain_host::state::{POSE, TONGUE_TARGET};
use brain_host::{BlockFlag, BlockKey, BlockPos, Cx, EntityKey, FluidKey, Minecraft, MobContext, Reach, Sound};
use brain_sensors::*;

use super::croak::Croak;
use super::spawn::TryLaySpawnOnFluidNearLand;
use super::tongue::ShootTongue;
use crate::amphibian::{prey_unless_breeding, stay_in_water, stay_on_ground};

/// The frog's table.
pub fn table() -> Table<Minecraft> {
    let glance = SetEntityLookTargetSometimes::at_players;
    let hunt = StartAttacking { finder: prey_unless_breeding };
    let stroll = RandomStroll::stroll(LAND_SPEED);
    let walk_where_it_looks = SetWalkTargetFromLookTarget { speed: LAND_SPEED, close_enough: 3 };

    let core = ActivityTable::new(CORE)
        .then(AnimalPanic::at(PANIC_SPEED))
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(LONG_JUMP_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .when([LONG_JUMP_MID_JUMP.absent(), IS_IN_WATER.absent()])
        .at(0, glance())
        .at(0, AnimalMakeLove::with(EntityKey::Frog))
        .then(FollowTemptation::at(TEMPTED_SPEED))
        .then(hunt)
        .then(TryFindLand { range: LAND_SEARCH_RANGE, speed: LAND_SPEED })
        .then(
            RunOne::new()
                .when(WALK_TARGET.absent())
                .or(1, stroll)
                .or(1, walk_where_it_looks)
                .or(3, Croak)
                .or(2, stay_on_ground()),
        );
    let swim = ActivityTable::new(SWIM)
        .when([LONG_JUMP_MID_JUMP.absent(), IS_IN_WATER.present()])
        .then(glance())
        .then(FollowTemptation::at(TEMPTED_SPEED))
        .then(hunt)
        .then(TryFindLand { range: SHORE_SEARCH_RANGE, speed: ASHORE_SPEED })
        .at(
            5,
            GateBehavior::new(Order::Ordered, Policy::TryAll)
                .when(WALK_TARGET.absent())
                .or(1, RandomStroll::swim(SWIM_SPEED))
                .or(1, stroll)
                .or(1, walk_where_it_looks)
                .or(5, stay_in_water()),
        );
    let lay_spawn = ActivityTable::new(LAY_SPAWN)
        .when([LONG_JUMP_MID_JUMP.absent(), IS_PREGNANT.present()])
        .then(glance())
        .then(hunt)
        .then(TryFindLandNearLiquid {
            range: SHORE_SEARCH_RANGE,
            speed: LAND_SPEED,
            fluid: FluidKey::FrogTriesToFindLandNear,
        })
        .then(TryLaySpawnOnFluidNearLand { block: BlockKey::Frogspawn })
        .then(RunOne::new().or(2, stroll).or(1, walk_where_it_looks).or(2, Croak).or(1, stay_on_ground()));
    let tongue = ActivityTable::new(TONGUE)
        .gated_by(ATTACK_TARGET)
        .then(StopAttackingIfTargetInvalid::USUAL)
        .then(ShootTongue { tongue_sound: Sound::FrogTongue, eat_sound: Sound::FrogEat });
    let jump = LongJumpToRandomPos {
        cooldown: TIME_BETWEEN_LONG_JUMPS,
        reach: LONG_JUMP_REACH,
        velocity_factor: LONG_JUMP_VELOCITY_FACTOR,
        airborne_scale: 1.0,
        sound: Sound::FrogLongJump,
        can_land,
    };
    let long_jump = ActivityTable::new(LONG_JUMP)
        .when([
            TEMPTING_PLAYER.absent(),
            BREED_TARGET.absent(),
            LONG_JUMP_COOLDOWN_TICKS.absent(),
            IS_IN_WATER.absent(),
        ])
        .then(LongJumpMidJump { cooldown: TIME_BETWEEN_LONG_JUMPS, landing_sound: Sound::FrogStep })
        .then(LongJumpToPreferredBlock { jump, preferred: BlockKey::FrogPreferJumpTo, chance: PREFERENCE_CHANCE });

    let table = Table::new()
        .sensors([nearest_living_entities(), hurt_by(), frog_attackables(), frog_temptations(), is_in_water()])
        .memory(POSE)
        .memory(TONGUE_TARGET);
    [core, idle, swim, lay_spawn, tongue, long_jump].into_iter().fold(table, Table::activity)
}

/// Its speed on land, as a multiple of its movement speed.
pub const LAND_SPEED: f32 = 1.0;
/// Its speed when it swims about.
pub const SWIM_SPEED: f32 = 0.75;
/// Its speed when it swims for the shore.
pub const ASHORE_SPEED: f32 = 1.5;
/// Its speed after a slime ball.
pub const TEMPTED_SPEED: f32 = 1.25;
/// Its speed in a panic.
pub const PANIC_SPEED: f32 = 2.0;
/// How far it looks for dry land when it is idle.
pub const LAND_SEARCH_RANGE: u8 = 6;
/// How far it looks for land when it swims, and for a bank to lay its spawn from.
pub const SHORE_SEARCH_RANGE: u8 = 8;

/// The ticks from one long jump to the next.
pub const TIME_BETWEEN_LONG_JUMPS: RangeInclusive<i32> = 100..=140;
/// How far it looks for a place to land.
pub const LONG_JUMP_REACH: Reach = Reach { horizontal: 4, vertical: 2 };
/// Its greatest take-off speed, as a multiple of its jump strength.
pub const LONG_JUMP_VELOCITY_FACTOR: f32 = 3.571_428_8;
/// The share of its jumps for which it wants a lily pad or a big dripleaf.
pub const PREFERENCE_CHANCE: f32 = 0.5;

/// Whether a frog would end a long jump in a block: clear of fluids, on a leaf, a trapdoor or firm ground.
pub fn can_land(cx: &mut Cx, pos: BlockPos) -> bool {
    let [below, at, above] = [pos.below(), pos, pos.above()].map(|pos| cx.block(pos));
    if [below, at, above].iter().any(|block| block.has(BlockFlag::AnyFluid)) {
        return false;
    }
    at.is(BlockKey::FrogPreferJumpTo)
        || below.is(BlockKey::FrogPreferJumpTo)
        || is_trapdoor(cx, pos)
        || at.has(BlockFlag::Air) && is_trapdoor(cx, pos.below())
        || is_firm_landing(cx, pos)
}

fn is_trapdoor(cx: &mut Cx, pos: BlockPos) -> bool {
    cx.host.navigation().is_some_and(|navigation| navigation.footing(pos).is_trapdoor)
}
