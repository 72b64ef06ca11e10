//! Status effects, and the attributes and size that follow from a body's state.

use brain_host::{EntityFlag, EntityId, EntityKey, EquipmentSlot, Size};

use super::World;
use crate::catalog::EffectId;
use crate::rulebook::{Modifier, Operation, Rulebook, Stat};
use crate::scene::ActiveEffect;

const SLEEPER: Size = Size { width: 0.2, height: 0.2, eye_height: 0.2 };

impl World<'_> {
    /// Gives a living body an effect, unless it has it stronger, or as strong and for longer.
    pub(crate) fn give_effect(&mut self, id: EntityId, given: ActiveEffect) {
        const ABSORPTION_PER_LEVEL: f32 = 4.0;
        let (facts, actor) = self.entities.parts(id);
        let known = &self.book.effects;
        let is_lost_on_it = facts.is(EntityKey::Undead) && [known.poison, known.regeneration].contains(&given.effect);
        let worth = |effect: &ActiveEffect| (effect.amplifier, effect.ticks.unwrap_or(u32::MAX));
        let is_outdone = actor.effects.iter().any(|held| held.effect == given.effect && worth(held) >= worth(&given));
        if !facts.has(EntityFlag::Living) || is_lost_on_it || is_outdone {
            return;
        }
        actor.effects.retain(|held| held.effect != given.effect);
        actor.effects.push(given);
        if given.effect == known.absorption {
            actor.vitals.absorption = ABSORPTION_PER_LEVEL * (f32::from(given.amplifier) + 1.0);
        }
        self.refresh_body(id);
    }

    /// Ends one effect, or all.
    pub(crate) fn clear_effects(&mut self, id: EntityId, only: Option<EffectId>) {
        self.entities[id].effects.retain(|held| only.is_some_and(|only| held.effect != only));
        self.refresh_body(id);
    }

    #[inline]
    pub(super) fn tick_effects(&mut self, id: EntityId) {
        let count = self.entities[id].effects.len();
        for index in 0..count {
            let active = self.entities[id].effects[index];
            self.entities[id].effects[index].ticks = active.ticks.map(|ticks| ticks.saturating_sub(1));
            self.act_on(id, active);
        }
        if count > 0 && self.entities[id].effects.extract_if(.., |active| active.ticks == Some(0)).count() > 0 {
            self.refresh_body(id);
        }
    }

    /// Brings a living body's attributes, size and visibility in line with its gear, effects, age and pose.
    pub(crate) fn refresh_body(&mut self, id: EntityId) {
        let book = self.book;
        let (&facts, actor) = self.entities.parts(id);
        if !facts.has(EntityFlag::Living) {
            return;
        }
        let from_gear = actor.belongings.equipment().flat_map(|(slot, stack)| {
            let gear = book.catalog.items[stack.item].gear;
            let (worn, wielded) = (f64::from(gear.worn_in == Some(slot)), f64::from(slot == EquipmentSlot::MainHand));
            [
                (Stat::Armor, gear.armor * worn),
                (Stat::ArmorToughness, gear.toughness * worn),
                (Stat::AttackDamage, gear.damage * wielded),
            ]
            .map(|(stat, amount)| stat.modified(Operation::Add, amount))
        });
        let from_age = actor.nether_baby_modifier().filter(|_| facts.has(EntityFlag::Baby));
        actor.attributes.refresh(
            from_gear.chain(from_age).chain(actor.effects.iter().filter_map(|active| modifier_of(active, book))),
        );
        actor.vitals.health = actor.vitals.health.min(actor.attributes[Stat::MaxHealth] as f32);
        if actor.level_of(book.effects.absorption).is_none() {
            actor.vitals.absorption = 0.0;
        }

        let Size { width, height, eye_height } = self.posed_size(id);
        let actor = &self.entities[id];
        let scale = actor.attributes[Stat::Scale] as f32 * f32::from(actor.cube_size.unwrap_or(1));
        let standing = Size { width: width * scale, height: height * scale, eye_height: eye_height * scale };
        let is_invisible = actor.level_of(book.effects.invisibility).is_some() || facts.has(EntityFlag::Spectator);
        self.entities.resize(id, if facts.has(EntityFlag::Sleeping) { SLEEPER } else { standing });
        self.entities.set_flag(id, EntityFlag::Invisible, is_invisible);
        if self.entities[id].ticks_lived > 0 && !facts.is(EntityKey::Player) {
            self.make_room(id, facts.size);
        }
    }

    fn act_on(&mut self, id: EntityId, active: ActiveEffect) {
        let (known, harms) = (&self.book.effects, &self.book.harms);
        let (facts, actor) = self.entities.parts(id);
        let (clock, amplifier) = (active.ticks.unwrap_or(actor.ticks_lived as u32), u32::from(active.amplifier));
        let is_due = |interval: u32| clock % interval.checked_shr(amplifier).unwrap_or(0).max(1) == 0;
        let potency = 2.0_f32.powi(active.amplifier.min(30).into());
        match active.effect {
            effect if effect == known.regeneration && is_due(50) => self.heal(id, 1.0),
            effect if effect == known.poison && is_due(25) && actor.vitals.health > 1.0 => {
                self.suffer(id, harms.magic, 1.0)
            }
            effect if effect == known.wither && is_due(40) => self.suffer(id, harms.wither, 1.0),
            effect if effect == known.slow_falling || effect == known.levitation => actor.motion.fall_distance = 0.0,
            effect if effect == known.instant_health || effect == known.instant_damage => {
                if (effect == known.instant_health) != facts.is(EntityKey::Undead) {
                    self.heal(id, 4.0 * potency);
                } else {
                    self.suffer(id, harms.magic, 6.0 * potency);
                }
            }
            _ => {}
        }
    }
}

fn modifier_of(active: &ActiveEffect, book: &Rulebook) -> Option<Modifier> {
    let known = &book.effects;
    let per_level = [
        (known.speed, Stat::MovementSpeed.modified(Operation::MultiplyTotal, 0.2)),
        (known.slowness, Stat::MovementSpeed.modified(Operation::MultiplyTotal, -0.15)),
        (known.strength, Stat::AttackDamage.modified(Operation::Add, 3.0)),
        (known.weakness, Stat::AttackDamage.modified(Operation::Add, -4.0)),
        (known.health_boost, Stat::MaxHealth.modified(Operation::Add, 4.0)),
        (known.jump_boost, Stat::SafeFallDistance.modified(Operation::Add, 1.0)),
    ];
    let (_, modifier) = per_level.into_iter().find(|&(effect, _)| effect == active.effect)?;
    Some(Modifier { amount: modifier.amount * (f64::from(active.amplifier) + 1.0), ..modifier })
}
