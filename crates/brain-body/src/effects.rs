//! Status effects.

use brain_data::{Modifier, Operation, damage_types};
use brain_host::{Attribute, EntityId, EntityKey, StatusEffect};

use crate::shape::refresh_body;
use crate::state::ActiveEffect;
use crate::store::Store;
use crate::{damage, species};

/// Gives a living body an effect, unless it has it stronger, or as strong and for longer.
pub fn give(store: &mut impl Store, id: EntityId, given: ActiveEffect) {
    const ABSORPTION_PER_LEVEL: f32 = 4.0;
    let is_immune = species::resists(store, id, given.effect);
    let body = store.body_mut(id);
    let Some(living) = &mut body.living else { return };
    let is_lost_on_it =
        body.facts.is(EntityKey::Undead) && matches!(given.effect, StatusEffect::Poison | StatusEffect::Regeneration);
    let worth = |effect: &ActiveEffect| (effect.amplifier, effect.ticks.unwrap_or(u32::MAX));
    if is_immune
        || is_lost_on_it
        || living.effects.iter().any(|held| held.effect == given.effect && worth(held) >= worth(&given))
    {
        return;
    }
    match living.effects.iter_mut().find(|held| held.effect == given.effect) {
        Some(held) => *held = given,
        None => living.effects.push(given),
    }
    if given.effect == StatusEffect::Absorption {
        living.vitals.absorption = ABSORPTION_PER_LEVEL * (f32::from(given.amplifier) + 1.0);
    }
    refresh_body(store, id);
}

/// Ends one effect, or all.
pub fn clear(store: &mut impl Store, id: EntityId, only: Option<StatusEffect>) {
    if let Some(living) = &mut store.body_mut(id).living {
        living.effects.retain(|held| only.is_some_and(|only| held.effect != only));
        refresh_body(store, id);
    }
}

#[inline]
pub(crate) fn tick(store: &mut impl Store, id: EntityId) {
    let mut index = 0;
    while let Some(held) = store.body_mut(id).living.as_mut().and_then(|living| living.effects.get_mut(index)) {
        let active = *held;
        held.ticks = active.ticks.map(|ticks| ticks.saturating_sub(1));
        act(store, id, active);
        index += 1;
    }
    if index > 0
        && let Some(living) = &mut store.body_mut(id).living
        && living.effects.extract_if(.., |active| active.ticks == Some(0)).count() > 0
    {
        refresh_body(store, id);
    }
}

pub(crate) fn modifier_of(active: &ActiveEffect) -> Option<Modifier> {
    let per_level = match active.effect {
        StatusEffect::Speed => Operation::MultiplyTotal.of(Attribute::MovementSpeed, 0.2_f32.into()),
        StatusEffect::Slowness => Operation::MultiplyTotal.of(Attribute::MovementSpeed, (-0.15_f32).into()),
        StatusEffect::Strength => Operation::Add.of(Attribute::AttackDamage, 3.0),
        StatusEffect::Weakness => Operation::Add.of(Attribute::AttackDamage, -4.0),
        StatusEffect::HealthBoost => Operation::Add.of(Attribute::MaxHealth, 4.0),
        StatusEffect::JumpBoost => Operation::Add.of(Attribute::SafeFallDistance, 1.0),
        _ => return None,
    };
    Some(Modifier { amount: per_level.amount * (f64::from(active.amplifier) + 1.0), ..per_level })
}

fn act(store: &mut impl Store, id: EntityId, active: ActiveEffect) {
    let body = store.body_mut(id);
    let (clock, amplifier) = (active.ticks.unwrap_or(body.ticks_lived as u32), u32::from(active.amplifier));
    let is_due = |interval: u32| clock % interval.checked_shr(amplifier).unwrap_or(0).max(1) == 0;
    let potency = 2.0_f32.powi(active.amplifier.min(30).into());
    match active.effect {
        StatusEffect::Regeneration if is_due(50) => damage::heal(body, 1.0),
        StatusEffect::Poison if is_due(25) && body.health() > 1.0 => {
            damage::suffer(store, id, damage_types::MAGIC, 1.0)
        }
        StatusEffect::Wither if is_due(40) => damage::suffer(store, id, damage_types::WITHER, 1.0),
        StatusEffect::SlowFalling | StatusEffect::Levitation => body.motion.fall_distance = 0.0,
        StatusEffect::InstantHealth | StatusEffect::InstantDamage => {
            if (active.effect == StatusEffect::InstantHealth) != body.facts.is(EntityKey::Undead) {
                damage::heal(body, 4.0 * potency);
            } else {
                damage::suffer(store, id, damage_types::MAGIC, 6.0 * potency);
            }
        }
        _ => {}
    }
}
