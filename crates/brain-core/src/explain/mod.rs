//! Everything that a brain can say about itself at one moment.

mod chain;
mod gather;
mod grounds;
mod json;
mod obstacles;
mod text;

use std::ops::Range;

use crate::activity::Activity;
use crate::cause::{Aim, Cause, CauseKind, Prospect};
use crate::memory::{AnyMemory, Condition};
use crate::observe::{BehaviorId, Why};

/// What a creature is doing, and why it is not doing something else. [`Brain::explain`](crate::Brain::explain) makes
/// one.
///
/// `Display` gives a page for people, and [`to_json`](Self::to_json) or `Serialize` the same for programs. The words
/// may change in any release.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The time that it was made at.
    pub time: i64,
    /// Whether [reasons are recorded](crate::Observe::Reasons). If not, it tells only what is so now.
    pub has_reasons: bool,
    /// The active activity that is not a core one.
    pub activity: Activity,
    /// The switch to it, if that was recorded.
    pub switch: Option<Switch>,
    /// When the schedule was last read, and what it asked for.
    pub scheduled: Option<(i64, Activity)>,
    /// Why that activity runs: its conditions that hold, and how it was chosen.
    pub grounds: Vec<String>,
    /// What stands in the way: of its evident aims first, and then what has
    /// [lately been met](crate::Context::report_obstacle), in the order of the behaviors' priority.
    pub obstacles: Vec<Obstacle>,
    /// What it has [had to give up](crate::Context::report_loss), the latest first.
    pub setbacks: Vec<Obstacle>,
    /// What it could bring about.
    pub aims: Vec<AimReport>,
    /// Every activity of the table.
    pub activities: Vec<ActivityReport>,
    /// The memories that hold a value, by name.
    pub memories: Vec<MemoryReport>,
    /// Every behavior, activity by activity, each gate followed by its children.
    pub behaviors: Vec<BehaviorReport>,
    /// The goals that run beside the brain. The brain's owner fills these in.
    pub goals: Vec<GoalReport>,
    /// False if the brain's owner does not tick it, as when goals have taken over.
    pub is_brain_ticked: bool,
}

impl Explanation {
    /// For how many ticks an obstacle is listed after it was last met.
    pub const OBSTACLE_TICKS: i64 = 600;
    /// For how many ticks a need that has been met before must fail until it counts as in the way.
    pub const LASTING_TICKS: i64 = 300;

    /// The part about the behaviors and goals of one name, in any case: they, the gates around them and what is in
    /// them, their activities and their obstacles. `None` if nothing has that name.
    pub fn about(&self, name: &str) -> Option<Self> {
        let all = &self.behaviors;
        let is_named = |index: usize| all[index].name.eq_ignore_ascii_case(name);
        let family = |index: usize| {
            let children = all[index + 1..].iter().take_while(|later| later.depth > all[index].depth);
            index..index + 1 + children.count()
        };
        let is_kept = |index| {
            family(index).any(is_named) || (0..index).any(|gate| is_named(gate) && family(gate).contains(&index))
        };

        let mut part = self.clone();
        part.behaviors = (0..all.len()).filter(|&index| is_kept(index)).map(|index| all[index].clone()).collect();
        part.goals.retain(|goal| goal.name.eq_ignore_ascii_case(name));
        let is_involved = |obstacle: &Obstacle| {
            let has_spoken = |name| obstacle.behavior == name || obstacle.chain.iter().any(|it| it.by == Some(name));
            part.behaviors.iter().any(|kept| !kept.is_gate && has_spoken(kept.name))
        };
        part.obstacles.retain(is_involved);
        part.setbacks.retain(is_involved);
        part.aims.retain(|report| part.behaviors.iter().any(|kept| kept.name == report.aim.behavior));
        part.activities.retain(|entry| part.behaviors.iter().any(|kept| kept.activity == entry.activity));
        (!(part.behaviors.is_empty() && part.goals.is_empty())).then_some(part)
    }
}

/// A change of activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Switch {
    /// When.
    pub time: i64,
    /// The activity left.
    pub from: Activity,
    /// The behavior that switched. `None` if the brain's owner did.
    pub by: Option<&'static str>,
}

/// Something that keeps a creature from what it is trying to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The number of the behavior that met it, or [`BehaviorId::NONE`].
    pub id: BehaviorId,
    /// The name of that behavior, or of the sensor.
    pub behavior: &'static str,
    /// When it was last met.
    pub time: i64,
    /// Since when the creature has been held up, by this cause or by others before it.
    pub since: i64,
    /// The deepest cause that is known.
    pub words: String,
    /// What sort of cause that is.
    pub kind: CauseKind,
    /// The place of that cause, or else of the nearest link that has one.
    pub place: Option<[i32; 3]>,
    /// That cause, and then each thing that follows from it.
    pub chain: Vec<Cause>,
    /// The aim that it stands in the way of.
    pub aim: Option<Aim>,
    /// Which of that aim's needs it leaves unmet.
    pub need: Option<&'static str>,
    /// False of a need that was met less than [`Explanation::LASTING_TICKS`] ago.
    pub is_lasting: bool,
}

impl Obstacle {
    /// The obstacle that a [chain](crate::Brain::follow) tells of. `None` if that is empty.
    pub fn of(chain: Vec<Cause>) -> Option<Self> {
        let root = chain.first()?;
        let time = chain.iter().rev().find_map(|link| link.time).unwrap_or_default();
        Some(Self {
            id: BehaviorId::NONE,
            behavior: chain.iter().rev().find_map(|link| link.by).unwrap_or_default(),
            time,
            since: time,
            words: root.words.clone(),
            kind: root.kind,
            place: chain.iter().find_map(|link| link.place),
            aim: None,
            need: None,
            is_lasting: true,
            chain,
        })
    }
}

/// One aim of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AimReport {
    /// Which one.
    pub aim: Aim,
    /// How much the creature's surroundings suggest it.
    pub prospect: Prospect,
    /// How often it has been brought about while reasons were recorded.
    pub successes: u32,
    /// When it last was.
    pub last_success: Option<i64>,
    /// Each need that was not met at the last review, and the obstacle of its last step.
    pub hindrances: Vec<Obstacle>,
}

/// One activity of an [`Explanation`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActivityReport {
    /// Which one.
    pub activity: Activity,
    /// Whether it is the current one or a core one.
    pub is_active: bool,
    /// What keeps it out. Empty if it is active, or if nothing has asked for it.
    pub barriers: Vec<Barrier>,
    /// The deepest cause that is known of its first unmet condition, or of the switch that it awaits.
    pub cause: Option<Cause>,
}

/// Something that keeps an activity out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Barrier {
    /// One of its conditions does not hold.
    Unmet(Condition),
    /// The schedule asked for another. It has this one in these stretches of its clock, which may wrap around.
    Unscheduled(Vec<Range<u32>>),
    /// The brain's owner takes the first possible activity of a list, in which this one comes earlier.
    Outranked(Activity),
    /// It begins when the behavior of this name switches to it. The brain's owner adds these.
    AwaitsSwitch(&'static str),
}

/// One memory of an [`Explanation`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MemoryReport {
    /// Which one.
    pub memory: AnyMemory,
    /// Its value, for people.
    pub value: String,
    /// The brain ticks until it expires, if it does.
    pub ticks_left: Option<i64>,
}

/// One behavior of an [`Explanation`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BehaviorReport {
    /// Its number.
    pub id: BehaviorId,
    /// Its name, which others may share.
    pub name: &'static str,
    /// The activity that it belongs to.
    pub activity: Activity,
    /// How many gates are around it.
    pub depth: usize,
    /// Whether it is a gate.
    pub is_gate: bool,
    /// Why it is running or not.
    pub why: Why,
    /// The deepest cause that is known, if it lacks a memory.
    pub cause: Option<Cause>,
}

/// One goal of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoalReport {
    /// Its name.
    pub name: String,
    /// The lower number is the stronger.
    pub priority: i32,
    /// Whether it is running.
    pub is_running: bool,
    /// What keeps it from being tried, such as a stronger goal.
    pub blocked_by: Option<String>,
    /// What it last said for itself, and when.
    pub remark: Option<(i64, String)>,
}

impl GoalReport {
    /// A goal that is not running, and has said nothing.
    pub fn new(name: impl Into<String>, priority: i32) -> Self {
        Self { name: name.into(), priority, is_running: false, blocked_by: None, remark: None }
    }
}
