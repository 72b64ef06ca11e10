//! Attributes and their modifiers.

use std::ops::{Index, RangeInclusive};

use brain_core::closed_set;
use brain_host::{Attribute, Key};

use crate::catalog::EntityInfo;

const STATS: usize = Stat::ALL.len();

/// A body's attributes. Reading one is an array look-up: values are worked out when something changes.
#[derive(Clone, Debug)]
pub(crate) struct Attributes {
    values: [f64; STATS],
    /// `None` for those that the body lacks.
    bases: Box<[Option<f64>; STATS]>,
    /// The modifiers that are saved with the body, each with its id.
    pub(crate) lasting: Vec<(String, Modifier)>,
}

/// A change to an attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Modifier {
    pub(crate) stat: Stat,
    pub(crate) operation: Operation,
    pub(crate) amount: f64,
}

closed_set! {
    /// The attributes that bodies or brains read.
    Stat {
        Armor = "minecraft:armor",
        ArmorToughness = "minecraft:armor_toughness",
        AttackDamage = "minecraft:attack_damage",
        AttackKnockback = "minecraft:attack_knockback",
        FallDamageMultiplier = "minecraft:fall_damage_multiplier",
        FlyingSpeed = "minecraft:flying_speed",
        FollowRange = "minecraft:follow_range",
        Gravity = "minecraft:gravity",
        JumpStrength = "minecraft:jump_strength",
        KnockbackResistance = "minecraft:knockback_resistance",
        MaxHealth = "minecraft:max_health",
        MovementSpeed = "minecraft:movement_speed",
        SafeFallDistance = "minecraft:safe_fall_distance",
        Scale = "minecraft:scale",
        StepHeight = "minecraft:step_height",
        TemptRange = "minecraft:tempt_range",
    }
}

closed_set! {
    /// How a modifier applies.
    Operation {
        Add = "add_value",
        MultiplyBase = "add_multiplied_base",
        MultiplyTotal = "add_multiplied_total",
    }
}

impl Attributes {
    /// The attributes that a type starts with.
    pub(crate) fn of(kind: &EntityInfo) -> Self {
        let bases = std::array::from_fn(|index| kind.attribute(Stat::ALL[index].name()));
        Self { values: bases.map(Option::unwrap_or_default), bases: Box::new(bases), lasting: Vec::new() }
    }

    pub(crate) fn base(&self, stat: Stat) -> Option<f64> {
        self.bases[stat.index()]
    }

    /// Changes a base value, if the body has that attribute. It counts from the next [`refresh`](Self::refresh).
    pub(crate) fn set_base(&mut self, stat: Stat, value: f64) {
        if let Some(base) = &mut self.bases[stat.index()] {
            *base = value;
        }
    }

    /// Works the values out anew, from the lasting modifiers and the `passing` ones of gear and effects.
    pub(crate) fn refresh(&mut self, passing: impl Iterator<Item = Modifier>) {
        let (mut added, mut base_factor, mut total_factor) = ([0.0; STATS], [1.0; STATS], [1.0; STATS]);
        for Modifier { stat, operation, amount } in self.lasting.iter().map(|&(_, modifier)| modifier).chain(passing) {
            match operation {
                Operation::Add => added[stat.index()] += amount,
                Operation::MultiplyBase => base_factor[stat.index()] += amount,
                Operation::MultiplyTotal => total_factor[stat.index()] *= 1.0 + amount,
            }
        }
        for (index, stat) in Stat::ALL.iter().enumerate() {
            let Some(base) = self.bases[index] else { continue };
            let value = (base + added[index]) * base_factor[index] * total_factor[index];
            // Unlike `clamp`, this turns NaN into the least value.
            self.values[index] = value.max(*stat.range().start()).min(*stat.range().end());
        }
    }
}

impl Index<Stat> for Attributes {
    type Output = f64;

    #[inline]
    fn index(&self, stat: Stat) -> &f64 {
        &self.values[stat.index()]
    }
}

impl Stat {
    /// The same attribute as a mind names it.
    #[inline]
    pub(crate) fn asked_as(attribute: Attribute) -> Option<Self> {
        Some(match attribute {
            Attribute::AttackDamage => Self::AttackDamage,
            Attribute::AttackKnockback => Self::AttackKnockback,
            Attribute::FollowRange => Self::FollowRange,
            Attribute::Gravity => Self::Gravity,
            Attribute::JumpStrength => Self::JumpStrength,
            Attribute::KnockbackResistance => Self::KnockbackResistance,
            Attribute::MaxHealth => Self::MaxHealth,
            Attribute::MovementSpeed => Self::MovementSpeed,
            Attribute::Scale => Self::Scale,
            Attribute::TemptRange => Self::TemptRange,
            later => return Self::named(later.name()),
        })
    }

    pub(crate) fn modified(self, operation: Operation, amount: f64) -> Modifier {
        Modifier { stat: self, operation, amount }
    }

    fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Armor => 0.0..=30.0,
            Self::ArmorToughness => 0.0..=20.0,
            Self::AttackDamage | Self::FollowRange | Self::TemptRange => 0.0..=2048.0,
            Self::AttackKnockback => 0.0..=5.0,
            Self::FallDamageMultiplier => 0.0..=100.0,
            Self::FlyingSpeed | Self::MovementSpeed => 0.0..=1024.0,
            Self::Gravity => -1.0..=1.0,
            Self::JumpStrength => 0.0..=32.0,
            Self::KnockbackResistance => 0.0..=1.0,
            Self::MaxHealth => 1.0..=1024.0,
            Self::SafeFallDistance => -1024.0..=1024.0,
            Self::Scale => 0.0625..=16.0,
            Self::StepHeight => 0.0..=10.0,
        }
    }
}
