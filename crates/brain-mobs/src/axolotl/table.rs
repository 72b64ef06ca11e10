//! The axolotl's table.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, FIGHT, IDLE, PLAY_DEAD};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, IntoTask, Order, Policy, Table};
use brain_host::state::PLAYING_DEAD;
use brain_host::{Aim, Cx, EntityFlag, EntityKey, FluidKey, ItemKey, Minecraft, MobContext};
use brain_sensors::*;

use super::hunting::reward_killer;
use super::play_dead::{PlayDead, ValidatePlayDead};
use crate::amphibian::{prey_unless_breeding, stay_in_water, stay_on_ground};

/// The axolotl's table.
pub fn table() -> Table<Minecraft> {
    let idle_speed = ByBody(|cx| speed(cx, SWIM_SPEED));
    let chase_speed = ByBody(|cx| speed(cx, CHASE_SPEED));
    let walk_where_it_looks = SetWalkTargetFromLookTarget { speed: idle_speed, close_enough: 3 };

    let core = ActivityTable::new(CORE)
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(ValidatePlayDead)
        .then(CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS));
    let idle = ActivityTable::new(IDLE)
        .then(SetEntityLookTargetSometimes::at_players())
        .then(AnimalMakeLove {
            with: EntityKey::Axolotl.into(),
            approach: Approach { speed: COURTING_SPEED, close_enough: 2 },
        })
        .then(
            RunOne::new()
                .or(1, FollowTemptation { speed: idle_speed, stop_distance: 2.5, aim: Aim::Feet })
                .or(1, BabyFollowAdult::at(chase_speed)),
        )
        .at(3, StartAttacking { finder: prey_unless_breeding })
        .at(3, TryFindLiquid { range: 6, speed: LAND_SPEED, fluid: FluidKey::AxolotlTriesToFind })
        .then(
            GateBehavior::new(Order::Ordered, Policy::TryAll)
                .when(WALK_TARGET.absent())
                .or(2, RandomStroll::swim(SWIM_SPEED))
                .or(2, RandomStroll { speed: LAND_SPEED, medium: Medium::DryLand })
                .or(3, walk_where_it_looks.into_task().only_if(looks_into_its_own_element))
                .or(5, stay_in_water())
                .or(5, stay_on_ground()),
        );
    let fight = ActivityTable::new(FIGHT)
        .gated_by(ATTACK_TARGET)
        .then(StopAttackingIfTargetInvalid { on_erased: reward_killer, ..StopAttackingIfTargetInvalid::USUAL })
        .then(SetWalkTargetFromAttackTargetIfTargetOutOfReach { speed: chase_speed })
        .then(MeleeAttack { cooldown: MELEE_COOLDOWN })
        .then(EraseMemoryIf { memory: ATTACK_TARGET, test: is_breeding });
    let play_dead = ActivityTable::new(PLAY_DEAD)
        .gated_by(PLAY_DEAD_TICKS)
        .then(PlayDead)
        .then(EraseMemoryIf { memory: PLAY_DEAD_TICKS, test: is_breeding });

    let table = Table::new()
        .sensors([nearest_living_entities(), nearest_adult(), hurt_by(), axolotl_attackables()])
        .sensors([food_temptations(ItemKey::AxolotlFood)])
        .memory(PLAYING_DEAD)
        .share(PLAYING_DEAD);
    [core, idle, fight, play_dead].into_iter().fold(table, Table::activity)
}

/// Its speed out of water, whatever it is after, as a multiple of its movement speed.
pub const LAND_SPEED: f32 = 0.15;
/// Its speed when it swims about or after food.
pub const SWIM_SPEED: f32 = 0.5;
/// Its speed when it swims after prey or a parent.
pub const CHASE_SPEED: f32 = 0.6;
/// Its speed towards a mate.
pub const COURTING_SPEED: f32 = 0.2;
/// The ticks between two bites.
pub const MELEE_COOLDOWN: i32 = 20;

/// `in_water` while it is in water, and otherwise [`LAND_SPEED`].
pub fn speed(cx: &Cx, in_water: f32) -> f32 {
    if cx.me().has(EntityFlag::InWater) { in_water } else { LAND_SPEED }
}

/// A mere look neither draws it out of the water nor into it.
fn looks_into_its_own_element(cx: &mut Cx) -> bool {
    let Some(block) = cx.get(LOOK_TARGET).and_then(|target| cx.goal_block(target)) else {
        return cx.refuse("looks at nothing");
    };
    let is_alike = cx.block(block).holds(FluidKey::Water) == cx.me().has(EntityFlag::InWater);
    cx.require(is_alike, "looks at something across the waterline")
}
