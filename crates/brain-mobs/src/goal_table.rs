//! A kind of mob's goals, as a list.

use std::fmt;

use brain_behaviors::goals::{Declared, Terms};
use brain_core::Table;
use brain_host::{EffectKinds, Minecraft};
use goal_scheduler::{Flags, Pace, ScheduledGoal};

use crate::mob_goal::MobGoal;
use crate::selectors::Selector;

/// The goals that each mind of a kind begins with. They are asked in the order written, and the lower priority number
/// wins a control.
///
/// Two goals of one name are told apart as `Name` and `Name#2`. Its `Display` form is the list, one goal to a line.
#[derive(Default)]
#[must_use]
pub struct GoalTable(Vec<Row>);

struct Row {
    selector: Selector,
    terms: Terms,
    goal: ScheduledGoal<Box<dyn MobGoal<Minecraft>>>,
}

/// One line of a [`GoalTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoalRow<'a> {
    /// Its name.
    pub name: &'a str,
    /// The lower number is the stronger.
    pub priority: i32,
    /// The controls that it holds while it runs.
    pub flags: Flags,
    /// It is ticked in light passes too.
    pub ticks_every_tick: bool,
}

impl GoalTable {
    /// No goals.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a goal that moves, turns or otherwise drives the mob.
    pub fn at(self, priority: i32, goal: impl MobGoal<Minecraft> + Declared) -> Self {
        self.with(Selector::Ordinary, priority, goal)
    }

    /// Adds a goal that chooses whom to attack.
    pub fn targeting(self, priority: i32, goal: impl MobGoal<Minecraft> + Declared) -> Self {
        self.with(Selector::Targeting, priority, goal)
    }

    /// Takes out the goal of a name, if there is one.
    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|row| row.goal.name != name);
        self
    }

    /// The goals of one selector, in the order written.
    pub fn rows(&self, selector: Selector) -> impl Iterator<Item = GoalRow<'_>> {
        self.0.iter().filter(move |row| row.selector == selector).map(|Row { goal, .. }| GoalRow {
            name: &goal.name,
            priority: goal.priority,
            flags: goal.flags,
            ticks_every_tick: goal.pace == Pace::EveryTick,
        })
    }

    fn with(mut self, selector: Selector, priority: i32, goal: impl MobGoal<Minecraft> + Declared) -> Self {
        let terms = goal.declare();
        let mut goal = terms.schedule(priority, Box::new(goal) as Box<dyn MobGoal<Minecraft>>);
        let (name, mut namesakes) = (goal.name.clone(), 1);
        while self.0.iter().any(|row| row.goal.name == goal.name) {
            namesakes += 1;
            goal.name = format!("{name}#{namesakes}").into();
        }
        self.0.push(Row { selector, terms, goal });
        self
    }

    /// A fresh copy of each goal.
    pub(crate) fn instances(&self) -> impl Iterator<Item = (Selector, ScheduledGoal<Box<dyn MobGoal<Minecraft>>>)> {
        self.0.iter().map(|row| {
            let mut goal = row.terms.schedule(row.goal.priority, (*row.goal.goal).boxed_clone());
            goal.name.clone_from(&row.goal.name);
            (row.selector, goal)
        })
    }

    pub(crate) fn complete(&self, table: Table<Minecraft>) -> Table<Minecraft> {
        self.0.iter().fold(table, |table, row| row.terms.complete(table))
    }

    pub(crate) fn effects(&self) -> EffectKinds {
        self.0.iter().fold(EffectKinds::EMPTY, |all, row| all.union(row.terms.effects()))
    }
}

impl fmt::Display for GoalTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (selector, title) in [(Selector::Ordinary, "goals"), (Selector::Targeting, "targeting goals")] {
            for (index, goal) in self.rows(selector).enumerate() {
                if index == 0 {
                    writeln!(f, "{title}")?;
                }
                let pace = if goal.ticks_every_tick { " every tick" } else { "" };
                writeln!(f, "  {} {} {:?}{pace}", goal.priority, goal.name, goal.flags)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for GoalTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|row| &row.goal.name)).finish()
    }
}
