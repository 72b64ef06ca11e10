//! A blueprint as plain data.

use std::ops::RangeInclusive;

use crate::activity::Activity;
use crate::memory::{AnyMemory, Condition};
use crate::observe::BehaviorId;
use crate::sensor::SensorType;
use crate::task::Gate;

/// Everything that a blueprint declares.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// In the order in which they scan.
    pub sensors: Vec<SensorOutline>,
    /// The registered memories, without [state](crate::Memory::state), sorted by name.
    pub memories: Vec<AnyMemory>,
    /// In the order in which they go at equal priority.
    pub activities: Vec<ActivityOutline>,
}

impl Outline {
    /// Every behavior with its activity, each gate followed by its children.
    pub fn behaviors(&self) -> Vec<(Activity, &BehaviorOutline)> {
        fn add<'a>(all: &mut Vec<(Activity, &'a BehaviorOutline)>, activity: Activity, behavior: &'a BehaviorOutline) {
            all.push((activity, behavior));
            behavior.children.iter().for_each(|(_, child)| add(all, activity, child));
        }
        let mut all = Vec::new();
        for entry in &self.activities {
            entry.behaviors.iter().for_each(|(_, behavior)| add(&mut all, entry.activity, behavior));
        }
        all
    }
}

/// A sensor of a blueprint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SensorOutline {
    /// Its kind.
    pub kind: SensorType,
    /// The brain ticks from one scan to the next.
    pub scan_rate: i32,
}

/// An activity of a blueprint.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActivityOutline {
    /// Which one.
    pub activity: Activity,
    /// What must hold for a switch to it.
    pub conditions: Vec<Condition>,
    /// What leaving it erases.
    pub erases: Vec<AnyMemory>,
    /// Each with its priority, in the order in which they start.
    pub behaviors: Vec<(i32, BehaviorOutline)>,
}

/// A behavior of a blueprint.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BehaviorOutline {
    /// Its number, for asking [why](crate::Brain::why).
    pub id: BehaviorId,
    /// Its name.
    pub name: &'static str,
    /// Its own conditions.
    pub conditions: Vec<Condition>,
    /// Whether a test or trigger comes before the conditions.
    pub is_guarded: bool,
    /// The range that its duration is drawn from, if it has one.
    pub duration: Option<RangeInclusive<i32>>,
    /// Whether it is stopped when that duration has passed. Some draw one and run on.
    pub times_out: bool,
    /// What its stop erases.
    pub erases: Vec<AnyMemory>,
    /// How it treats its children, if it is a gate.
    pub gate: Option<Gate>,
    /// Each with its weight, as declared.
    pub children: Vec<(u32, BehaviorOutline)>,
}
