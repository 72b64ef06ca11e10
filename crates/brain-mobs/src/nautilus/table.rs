//! The tables of the nautilus and the zombie nautilus.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, FIGHT, IDLE};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Order, Policy, Table};
use brain_host::{Aim, EntityKey, Minecraft, MobContext, Sound};
use brain_sensors::*;

use super::charge::ChargeAttack;
use super::life::MOB_CONTROLLED;
use super::target::choose_target;
use crate::collision::may_run_into;

/// The nautilus's table.
pub fn table() -> Table<Minecraft> {
    let court = AnimalMakeLove {
        with: EntityKey::Nautilus.into(),
        approach: Approach { speed: COURTING_SPEED, close_enough: 2 },
    };
    let core = ActivityTable::new(CORE).at(0, AnimalPanic::at(PANIC_SPEED));
    let idle = ActivityTable::new(IDLE).at(1, court);
    complete(core, idle.at(2, follow_temptation(TEMPTED_SPEED)), charge(CHARGE_SPEED, Sound::NautilusDash))
}

/// The zombie nautilus's table.
pub fn zombie_table() -> Table<Minecraft> {
    let idle = ActivityTable::new(IDLE).at(1, follow_temptation(ZOMBIE_TEMPTED_SPEED));
    complete(ActivityTable::new(CORE), idle, charge(ZOMBIE_CHARGE_SPEED, Sound::ZombieNautilusDash))
}

/// Adds the rows that both kinds end with.
fn complete(core: ActivityTable<Minecraft>, idle: ActivityTable<Minecraft>, charge: ChargeAttack) -> Table<Minecraft> {
    let core = core
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL)
        .then(CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(CHARGE_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(ATTACK_TARGET_COOLDOWN));
    let idle = idle.then(StartAttacking { finder: choose_target }).then(
        GateBehavior::new(Order::Ordered, Policy::TryAll)
            .when(WALK_TARGET.absent())
            .or(2, RandomStroll::swim(SWIM_SPEED))
            .or(3, SetWalkTargetFromLookTarget { speed: SWIM_SPEED, close_enough: 3 }),
    );
    let fight = ActivityTable::new(FIGHT)
        .when([
            ATTACK_TARGET.present(),
            TEMPTING_PLAYER.absent(),
            BREED_TARGET.absent(),
            CHARGE_COOLDOWN_TICKS.absent(),
        ])
        .then(charge);
    Table::new()
        .sensors([nearest_living_entities(), nearest_adult(), nearest_players(), hurt_by(), nautilus_temptations()])
        .memory(ANGRY_AT)
        .share(ANGRY_AT)
        .memory(MOB_CONTROLLED)
        .share(MOB_CONTROLLED)
        .activity(core)
        .activity(idle)
        .activity(fight)
}

fn follow_temptation(speed: f32) -> FollowTemptation<f32, ByBody<f64>> {
    FollowTemptation { speed, stop_distance: ByBody(|cx| if cx.is_baby() { 2.5 } else { 3.5 }), aim: Aim::Feet }
}

fn charge(speed: f32, sound: Sound) -> ChargeAttack {
    ChargeAttack {
        cooldown: TIME_BETWEEN_CHARGES,
        is_victim: |cx, id| may_run_into(cx, id, |_| true),
        speed,
        force: CHARGE_FORCE,
        max_length: MAX_CHARGE_LENGTH,
        max_target_distance: MAX_TARGET_DISTANCE,
        sound,
    }
}

/// Its speed when it swims about, as a multiple of its movement speed.
pub const SWIM_SPEED: f32 = 1.0;
/// Its speed after fish.
pub const TEMPTED_SPEED: f32 = 1.3;
/// A zombie nautilus's speed after fish.
pub const ZOMBIE_TEMPTED_SPEED: f32 = 0.9;
/// Its speed towards a mate.
pub const COURTING_SPEED: f32 = 0.4;
/// Its speed in a panic.
pub const PANIC_SPEED: f32 = 1.6;

/// The speed of a charge, in blocks a tick.
pub const CHARGE_SPEED: f32 = 0.6;
/// The speed of a zombie nautilus's charge, in blocks a tick.
pub const ZOMBIE_CHARGE_SPEED: f32 = 0.5;
/// The factor on a charge's knockback.
pub const CHARGE_FORCE: f32 = 2.0;
/// The ticks from one charge to the next.
pub const TIME_BETWEEN_CHARGES: i32 = 80;
/// How many blocks a charge covers at most.
pub const MAX_CHARGE_LENGTH: f64 = 12.0;
/// It charges only at a target that is nearer than this.
pub const MAX_TARGET_DISTANCE: f64 = 11.0;
