//! Attributes and their modifiers.

use std::ops::{Index, RangeInclusive};

use brain_core::closed_set;
use brain_host::{Attribute, Key};

const COUNT: usize = Attribute::ALL.len();

/// The attributes of one body, or those that a type starts with. Index it by an [`Attribute`]: that is an array
/// look-up, since values are worked out when something changes.
#[derive(Clone, Debug)]
pub struct Attributes {
    values: [f64; COUNT],
    /// `None` for those that the body lacks.
    bases: Box<[Option<f64>; COUNT]>,
    /// The modifiers that are saved with the body, each with its id.
    pub permanent: Vec<(String, Modifier)>,
}

/// A change to an attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modifier {
    /// What it changes.
    pub attribute: Attribute,
    /// How.
    pub operation: Operation,
    /// By how much.
    pub amount: f64,
}

closed_set! {
    /// How a modifier applies.
    Operation {
        Add = "add_value",
        MultiplyBase = "add_multiplied_base",
        MultiplyTotal = "add_multiplied_total",
    }
}

impl Operation {
    /// A modifier that applies in this way.
    pub const fn of(self, attribute: Attribute, amount: f64) -> Modifier {
        Modifier { attribute, operation: self, amount }
    }
}

impl Attributes {
    /// Attributes with no modifiers. `base` answers `None` for those that the body lacks, which read as 0.
    pub fn new(base: impl Fn(Attribute) -> Option<f64>) -> Self {
        let bases = std::array::from_fn(|index| base(Attribute::ALL[index]));
        Self { values: bases.map(Option::unwrap_or_default), bases: Box::new(bases), permanent: Vec::new() }
    }

    /// An attribute's value before any modifier, if the body has that attribute.
    pub fn base(&self, attribute: Attribute) -> Option<f64> {
        self.bases[attribute.index()]
    }

    /// Changes a base value, if the body has that attribute. It counts from the next [`refresh`](Self::refresh).
    pub fn set_base(&mut self, attribute: Attribute, value: f64) {
        if let Some(base) = &mut self.bases[attribute.index()] {
            *base = value;
        }
    }

    /// Works the values out anew, from the permanent modifiers and the `transient` ones of gear, effects and age.
    pub fn refresh(&mut self, transient: impl Iterator<Item = Modifier>) {
        let (mut added, mut base_factor, mut total_factor) = ([0.0; COUNT], [1.0; COUNT], [1.0; COUNT]);
        for modifier in self.permanent.iter().map(|&(_, modifier)| modifier).chain(transient) {
            let index = modifier.attribute.index();
            match modifier.operation {
                Operation::Add => added[index] += modifier.amount,
                Operation::MultiplyBase => base_factor[index] += modifier.amount,
                Operation::MultiplyTotal => total_factor[index] *= 1.0 + modifier.amount,
            }
        }
        for (index, &attribute) in Attribute::ALL.iter().enumerate() {
            let Some(base) = self.bases[index] else { continue };
            let value = (base + added[index]) * base_factor[index] * total_factor[index];
            // Unlike `clamp`, this turns NaN into the least value.
            self.values[index] = value.max(*range(attribute).start()).min(*range(attribute).end());
        }
    }
}

impl Index<Attribute> for Attributes {
    type Output = f64;

    #[inline]
    fn index(&self, attribute: Attribute) -> &f64 {
        &self.values[attribute.index()]
    }
}

fn range(attribute: Attribute) -> RangeInclusive<f64> {
    match attribute {
        Attribute::Armor => 0.0..=30.0,
        Attribute::ArmorToughness => 0.0..=20.0,
        Attribute::AttackKnockback => 0.0..=5.0,
        Attribute::FallDamageMultiplier => 0.0..=100.0,
        Attribute::FlyingSpeed | Attribute::MovementSpeed => 0.0..=1024.0,
        Attribute::Gravity => -1.0..=1.0,
        Attribute::JumpStrength => 0.0..=32.0,
        Attribute::KnockbackResistance | Attribute::SpawnReinforcements => 0.0..=1.0,
        Attribute::MaxHealth => 1.0..=1024.0,
        Attribute::SafeFallDistance => -1024.0..=1024.0,
        Attribute::Scale => 0.0625..=16.0,
        Attribute::StepHeight => 0.0..=10.0,
        _ => 0.0..=2048.0,
    }
}
