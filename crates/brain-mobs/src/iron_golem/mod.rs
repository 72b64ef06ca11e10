//! The iron golem. Its dust, cracks and repair are the body's.

mod defend;
mod flower;
mod patrol;

use brain_behaviors::Acts;
use brain_behaviors::goals::*;
use brain_host::{
    Attribute, BodyFlag, Cx, DamageKey, Effect, EffectKind, Entity, EntityEvent, EntityFlag, EntityId, EntityKey,
    Event, Habits, MobContext, Sound, Strike, Vec3,
};
use brain_sensors::{Among, can_attack_by_common_rule};

pub use self::defend::DefendVillageTargetGoal;
pub use self::flower::OfferFlowerGoal;
use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;

/// Its goals.
pub fn goals() -> GoalTable {
    let nearest = NearestAttackableTargetGoal::new;
    let monsters = Quarry::new("monster", Among::Any).only(|_, _, other| is_monster(other));
    let patrol = RandomStrollGoal::new("GolemRandomStrollInVillageGoal", 0.6, patrol::choose);
    GoalTable::new()
        .at(1, MeleeAttackGoal::pursuing(1.0))
        .at(2, MoveTowardsTargetGoal::new(0.9, 32.0))
        .at(2, RandomStrollGoal::back_to_village(0.6))
        .at(4, patrol.every(240).even_when_idle())
        .at(5, OfferFlowerGoal::default())
        .at(7, LookAtPlayerGoal::within(6.0))
        .at(8, RandomLookAroundGoal::default())
        .targeting(1, DefendVillageTargetGoal::default())
        .targeting(2, HurtByTargetGoal::ALONE)
        .targeting(3, nearest(Quarry::players().only(anger::is_angry_at)))
        .targeting(3, nearest(monsters).every(5).through_walls())
        .targeting(4, ResetUniversalAngerTargetGoal::ALONE)
}

pub(crate) static DEFINITION: MobDefinition = MobDefinition::of_goals("iron_golem", goals)
    .needing_effects(&[EffectKind::Push])
    .with_habits({
        let mut habits = Habits::PLAIN;
        habits.can_attack = Some(can_attack);
        habits.melee = toss;
        habits
    })
    .on_load(anger::on_load)
    .on_end_tick(anger::update)
    .on_event(|cx, event| match event {
        Event::Touched(other) => bump(cx, other),
        Event::PlayerDied(player) => anger::forgive(cx, player),
        _ => {}
    });

fn is_monster(entity: &Entity) -> bool {
    entity.has(EntityFlag::Hostile) && !entity.is(EntityKey::Creeper)
}

fn can_attack(cx: &mut Cx, target: EntityId) -> bool {
    let spares_players = cx.body().has(BodyFlag::PlayerMade);
    let is_spared = |it: Entity| it.is(EntityKey::Creeper) || spares_players && it.is(EntityKey::Player);
    !cx.host.entity(target).is_some_and(is_spared) && can_attack_by_common_rule(cx, target)
}

fn bump(cx: &mut Cx, other: EntityId) {
    if cx.host.entity(other).is_some_and(|other| is_monster(&other)) && cx.body_random().one_in(20) {
        target::set(cx, other);
    }
}

fn toss(cx: &mut Cx, victim: EntityId) {
    const LIFT: f64 = 0.4_f32 as f64;
    cx.send_entity_event(EntityEvent::Attack);
    let mut damage = cx.attribute(Attribute::AttackDamage) as f32;
    if damage >= 1.0 {
        damage = damage / 2.0 + cx.body_random().int_below(damage as i32) as f32;
    }
    if cx.host.strike(victim, Strike::Exact(DamageKey::MobAttack, damage)).landed {
        let give = (1.0 - cx.host.attribute(victim, Attribute::KnockbackResistance)).max(0.0);
        cx.host.apply(Effect::Push(victim, Vec3::ZERO.up(LIFT * give)));
    }
    cx.play(Sound::IronGolemAttack, 1.0, 1.0);
}
