//! Goals that follow a script and log what is done to them.

use goal_scheduler::{Flags, Goal, GoalScheduler, Order, Pass, ScheduledGoal};

/// Each string lists goals by their letters.
#[derive(Default)]
pub(crate) struct Script {
    pub(crate) unusable: String,
    pub(crate) finished: String,
    pub(crate) stubborn: String,
    pub(crate) log: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Actor(pub(crate) char);

impl Goal<Script> for Actor {
    fn can_start(&mut self, script: &mut Script) -> bool {
        script.log.push(format!("{}?", self.0));
        !script.unusable.contains(self.0)
    }

    fn can_continue(&mut self, script: &mut Script) -> bool {
        script.log.push(format!("{} more?", self.0));
        !script.finished.contains(self.0)
    }

    fn is_interruptible(&mut self, script: &mut Script) -> bool {
        !script.stubborn.contains(self.0)
    }

    fn start(&mut self, script: &mut Script) {
        script.log.push(format!("{} starts", self.0));
    }

    fn tick(&mut self, script: &mut Script) {
        script.log.push(format!("{} ticks", self.0));
    }

    fn stop(&mut self, script: &mut Script) {
        script.log.push(format!("{} stops", self.0));
    }
}

pub(crate) type Entry = ScheduledGoal<Box<Actor>>;

pub(crate) fn goal(letter: char, priority: i32, flags: impl Into<Flags>) -> Entry {
    ScheduledGoal::new(letter.to_string(), priority, Actor(letter)).holding(flags).map(Box::new)
}

pub(crate) struct Stage {
    pub(crate) goals: GoalScheduler<Box<Actor>>,
    pub(crate) script: Script,
}

impl Stage {
    pub(crate) fn new(order: Order, goals: impl IntoIterator<Item = Entry>) -> Self {
        let mut stage = Self { goals: GoalScheduler::with_order(order), script: Script::default() };
        for goal in goals {
            stage.add(goal);
        }
        stage
    }

    pub(crate) fn add(&mut self, goal: Entry) -> Option<Entry> {
        self.goals.add(&mut self.script, goal)
    }

    /// Runs a pass, and compares all that was logged since the last one.
    #[track_caller]
    pub(crate) fn check(&mut self, pass: Pass, expected: &str) {
        self.goals.tick(&mut self.script, pass);
        assert_eq!(std::mem::take(&mut self.script.log).join(", "), expected);
    }
}
