//! The conditions of pools, entries and functions.

use brain_core::Random;
use brain_host::Dye;
use serde::Deserialize;

use super::built_in;
use super::context::{Climate, LootContext, LootEntity};
use super::table::Number;
use crate::block::BlockState;
use crate::damage::DamageTypeId;
use crate::entity::EntityTypeId;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Condition {
    Not(Box<Condition>),
    AnyOf(Vec<Condition>),
    AllOf(Vec<Condition>),
    Chance(Number),
    /// The chances without looting, at its first level, and for each further level.
    LootingChance(f32, f32, f32),
    KilledByPlayer,
    SurvivesExplosion,
    Block(#[serde(deserialize_with = "built_in::states")] Vec<BlockState>),
    Above(#[serde(deserialize_with = "built_in::states")] Vec<BlockState>),
    Below(#[serde(deserialize_with = "built_in::states")] Vec<BlockState>),
    This(Vec<Fact>),
    Attacker(Vec<Fact>),
    DirectAttacker(Vec<Fact>),
    #[serde(skip)]
    Damage(Vec<DamageTypeId>),
}

/// Something that holds of an entity, or does not.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fact {
    Type(#[serde(deserialize_with = "built_in::entity_types")] Vec<EntityTypeId>),
    Vehicle(#[serde(deserialize_with = "built_in::entity_types")] Vec<EntityTypeId>),
    Baby(bool),
    OnFire(bool),
    /// From the least to the greatest.
    CubeSize(i32, i32),
    Variant(#[serde(deserialize_with = "built_in::key")] Climate),
    Color(#[serde(deserialize_with = "built_in::key")] Dye),
    Sheared(bool),
    /// Its weapon has one of these enchantments.
    Wields(Vec<String>),
}

impl Condition {
    pub(super) const NEVER: Self = Self::AnyOf(Vec::new());

    fn passes(&self, context: &LootContext, random: &mut dyn Random) -> bool {
        match self {
            Self::Not(term) => !term.passes(context, random),
            Self::AnyOf(terms) => terms.iter().any(|term| term.passes(context, random)),
            Self::AllOf(terms) => all_pass(terms, context, random),
            Self::Chance(chance) => {
                let chance = chance.float(random);
                random.float() < chance
            }
            &Self::LootingChance(without, first, further) => match context.looting() {
                0 => random.float() < without,
                level => random.float() < first + further * f32::from(level - 1),
            },
            Self::KilledByPlayer => context.is_killed_by_player,
            Self::SurvivesExplosion => survives_explosion(context, random),
            Self::Block(states) => is_among(context.block, states),
            Self::Above(states) => is_among(context.above, states),
            Self::Below(states) => is_among(context.below, states),
            Self::This(facts) => all_hold(facts, context.this.as_ref()),
            Self::Attacker(facts) => all_hold(facts, context.attacker.as_ref()),
            Self::DirectAttacker(facts) => all_hold(facts, context.direct_attacker.as_ref()),
            Self::Damage(kinds) => is_among(context.damage, kinds),
        }
    }

    /// A bound on the steps of one test.
    pub(super) fn cost(&self) -> u64 {
        match self {
            Self::Not(term) => term.cost(),
            Self::AnyOf(terms) | Self::AllOf(terms) => terms.iter().map(Self::cost).fold(1, u64::saturating_add),
            Self::Chance(chance) => chance.bound().max(1),
            _ => 1,
        }
    }
}

/// It stops at the first that fails, so that later ones draw nothing.
pub(super) fn all_pass(conditions: &[Condition], context: &LootContext, random: &mut dyn Random) -> bool {
    conditions.iter().all(|condition| condition.passes(context, random))
}

pub(super) fn survives_explosion(context: &LootContext, random: &mut dyn Random) -> bool {
    context.explosion_radius.is_none_or(|radius| random.float() <= 1.0 / radius)
}

fn is_among<T: PartialEq>(found: Option<T>, wanted: &[T]) -> bool {
    found.is_some_and(|found| wanted.contains(&found))
}

fn all_hold(facts: &[Fact], entity: Option<&LootEntity>) -> bool {
    let Some(entity) = entity else { return false };
    facts.iter().all(|fact| match fact {
        Fact::Type(kinds) => kinds.contains(&entity.kind),
        Fact::Vehicle(kinds) => is_among(entity.vehicle, kinds),
        &Fact::Baby(is_baby) => entity.is_baby == is_baby,
        &Fact::OnFire(is_on_fire) => entity.is_on_fire == is_on_fire,
        &Fact::CubeSize(least, most) => entity.cube_size.is_some_and(|size| (least..=most).contains(&size.into())),
        &Fact::Variant(variant) => entity.variant == variant,
        &Fact::Color(color) => entity.wool.is_some_and(|wool| wool.color == color),
        &Fact::Sheared(is_sheared) => entity.wool.is_some_and(|wool| wool.is_sheared == is_sheared),
        Fact::Wields(names) => {
            entity.weapon.as_ref().is_some_and(|it| names.iter().any(|name| it.enchantment_level(name) > 0))
        }
    })
}
