//! The zombie, the husk, the zombie villager and the zombified piglin.
//!
//! Their spawn set-up, sunlight, reinforcements, drowning, infection and cure are the body's.

mod piglin;

use brain_behaviors::goals::*;
use brain_behaviors::place_score;
use brain_host::{
    BodyFlag, Capability, Cx, Effect, EffectKind, Entity, EntityFlag, EntityId, EntityKey, EquipmentSlot, Habits,
    ItemKey, MobContext, Slot, Status, StatusEffect, Strike,
};
use brain_sensors::Among;

pub(crate) use self::piglin::PIGLIN;
pub use self::piglin::piglin_goals;
use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;
use crate::pickup;
use crate::piglin::gear;

/// The goals of a zombie, a husk or a zombie villager that alerts these types when it is hurt.
pub fn goals(kin: impl Into<Among>) -> GoalTable {
    let nearest = NearestAttackableTargetGoal::new;
    let villagers = Quarry::new("villager", [EntityKey::Villager, EntityKey::WanderingTrader]);
    pastimes()
        .at(2, SpearUseGoal::at(1.0))
        .at(3, ZombieAttackGoal::at(1.0))
        .at(6, MoveThroughVillageGoal::at(1.0))
        .at(7, RandomStrollGoal::avoiding_water(1.0))
        .at(1, BreakDoorGoal::default())
        .targeting(1, HurtByTargetGoal::alerting(kin))
        .targeting(2, nearest(Quarry::players()))
        .targeting(3, nearest(villagers).through_walls())
        .targeting(3, nearest(Quarry::new("iron golem", EntityKey::IronGolem)))
        .targeting(5, nearest(Quarry::new("baby turtle", EntityKey::Turtle).only(is_baby_on_land)))
}

/// What all four list first. So the two looks can start, draw and be stopped within one pass.
fn pastimes() -> GoalTable {
    GoalTable::new()
        .at(4, RemoveBlockGoal::default())
        .at(8, LookAtPlayerGoal::within(8.0))
        .at(8, RandomLookAroundGoal::default())
}

pub(crate) static ZOMBIE: MobDefinition =
    zombie("zombie", || goals([EntityKey::Zombie, EntityKey::Husk, EntityKey::Drowned, EntityKey::ZombieVillager]));
pub(crate) static HUSK: MobDefinition = zombie("husk", || goals(EntityKey::Husk));
pub(crate) static VILLAGER: MobDefinition = zombie("zombie_villager", || goals(EntityKey::ZombieVillager));

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.wants = wants;
    habits.place_score = place_score::monster;
    habits.melee = melee;
    habits
};

const fn zombie(id: &'static str, goals: fn() -> GoalTable) -> MobDefinition {
    use EffectKind::*;
    MobDefinition::of_goals(id, goals)
        .needing(&[Capability::Navigation, Capability::Items])
        .needing_effects(&[SetAlight, AddStatus, SetDropChance, SetPersistent])
        .with_habits(HABITS)
        .on_end_tick(|cx| pickup::each_wanted(cx, 0.0, gear::put_on))
        .ending_tick_only_if(|_, host| host.may_touch_items())
}

fn is_baby_on_land(_: &mut Cx, _: EntityId, turtle: &Entity) -> bool {
    turtle.has(EntityFlag::Baby) && !turtle.has(EntityFlag::InWater)
}

fn wants(cx: &mut Cx, offered: Slot) -> bool {
    let (is_jockey, is_piglin) =
        (cx.is_baby() && cx.me().has(EntityFlag::Riding), cx.me().is(EntityKey::ZombifiedPiglin));
    cx.host.stack(offered).is_some_and(|stack| {
        let is_refused = is_jockey && stack.is(ItemKey::Eggs) || !is_piglin && stack.is(ItemKey::GlowInkSac);
        !is_refused
    })
}

/// A bare hand passes on the zombie's fire, and a husk's hunger.
fn melee(cx: &mut Cx, victim: EntityId) {
    const FIRE_CHANCE: f32 = 0.3;
    const FIRE_TICKS: u32 = 40;
    const HUNGER_TICKS: u32 = 140;
    let landed = cx.host.strike(victim, Strike::Melee).landed;
    if !landed || cx.host.stack(Slot::Equipment(cx.id(), EquipmentSlot::MainHand)).is_some() {
        return;
    }
    let difficulty = cx.host.local_difficulty(cx.own_block()).0;
    let scaled = |ticks: u32| ticks.saturating_mul(difficulty as u32);
    if cx.body().has(BodyFlag::OnFire) && cx.body_random().float() < difficulty * FIRE_CHANCE {
        cx.host.apply(Effect::SetAlight(victim, scaled(FIRE_TICKS)));
    }
    if cx.me().is(EntityKey::Husk) {
        cx.host.apply(Effect::AddStatus(victim, StatusEffect::Hunger, Status::new(0, Some(scaled(HUNGER_TICKS)))));
    }
}
