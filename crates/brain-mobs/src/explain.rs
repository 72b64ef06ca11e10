//! What a mind can say about itself, for a server's debug command.

use std::any::Any;

use brain_behaviors::entity_in_words;
use brain_core::vanilla::{
    BlockPos, Damage, GlobalPos, PathProgress, PosSet, Tracker, Uuid, Vec3, VisibleEntities, WalkTarget, memories,
};
use brain_core::{AnyMemory, Barrier, Cause, Embeds, Explanation, GoalReport, Obstacle};
use brain_host::state::Stamped;
use brain_host::{ANSWERS, EntityId, Level, Minecraft};
use goal_scheduler::{GoalScheduler, ScheduledGoal};

use crate::mind::Mind;
use crate::mob_goal::AnyGoal;
use crate::selectors::Selector;
use crate::villager::Gossips;
use crate::warden::AngerManagement;

/// How many of a list's entries are spelled out.
const LISTED: usize = 3;

/// The memories whose number is a game time.
const TIMES: [AnyMemory; 5] = [
    memories::LAST_SLEPT.any(),
    memories::LAST_WOKEN.any(),
    memories::LAST_WORKED_AT_POI.any(),
    memories::HEARD_BELL_TIME.any(),
    memories::CANT_REACH_WALK_TARGET_SINCE.any(),
];

/// Explaining. Reasons are recorded as they arise, so switch that on first and let the mob think for a while.
///
/// ```
/// use brain_core::Observe;
/// use brain_host::Level;
/// use brain_mobs::Mind;
///
/// fn watch_command(mind: &mut Mind) {
///     mind.brain_mut().observe(Observe::Reasons);
/// }
///
/// fn why_command(mind: &Mind, level: &dyn Level) -> String {
///     mind.explain(level).to_string()
/// }
/// ```
impl<G: Embeds<Minecraft>> Mind<G> {
    /// What the mob is doing, and why it is not doing something else. It changes nothing.
    pub fn explain(&self, level: &dyn Level) -> Explanation {
        self.explain_naming(level, &|id| entity_in_words(level, id))
    }

    /// Like [`explain`](Self::explain), with the server's own words for the entities in its memories.
    pub fn explain_naming(&self, level: &dyn Level, name: &dyn Fn(EntityId) -> String) -> Explanation {
        let mut explanation = self.brain().explain(level.info().time);
        explanation.memories.retain(|entry| entry.memory != ANSWERS.any());
        for entry in &mut explanation.memories {
            entry.value = self.memory_in_words(entry.memory, name).unwrap_or_default();
        }
        self.complete(explanation)
    }

    /// Like [`explain`](Self::explain), without the lists of memories and behaviors, which cost the most.
    pub fn explain_briefly(&self, level: &dyn Level) -> Explanation {
        self.complete(self.brain().explain_briefly(level.info().time))
    }

    /// Adds what the brain does not know.
    fn complete(&self, mut explanation: Explanation) -> Explanation {
        let now = explanation.time;
        explanation.is_brain_ticked = self.ticks_brain();
        let switcher_to = self.kind().definition.rules.switcher_to;
        for entry in explanation.activities.iter_mut().filter(|entry| !entry.is_active) {
            let Some(switcher) = switcher_to(entry.activity) else { continue };
            entry.barriers.push(Barrier::AwaitsSwitch(switcher));
            let mut chain = self.brain().follow(Cause::consequence("waits").ask_behavior(switcher), now);
            chain.pop();
            entry.cause = entry.cause.take().or(chain.into_iter().next());
        }
        explanation.goals.extend(self.explain_goals());
        explanation.obstacles.extend(self.obstacles_of_goals(now));
        explanation
    }

    fn obstacles_of_goals(&self, now: i64) -> impl Iterator<Item = Obstacle> {
        let selectors = [Selector::Targeting, Selector::Ordinary].into_iter().filter_map(|which| self.goals(which));
        let idle = selectors.flat_map(|goals| goals.goals().filter(|goal| !goals.is_running(&goal.name)));
        idle.filter_map(move |goal| {
            let (time, cause) = goal.goal.remark().filter(|(_, cause)| cause.root().kind.is_barrier())?;
            let mut chain = self.brain().follow(cause.clone(), now);
            chain.push(Cause::consequence(format!("{} does not run", goal.name)));
            Obstacle::of(chain).filter(|_| now.saturating_sub(*time) <= Explanation::OBSTACLE_TICKS)
        })
    }

    /// The part of an [explanation](Self::explain) that is about its goals: those that choose a target, and then the
    /// rest, each the strongest first.
    pub fn explain_goals(&self) -> impl Iterator<Item = GoalReport> {
        let selectors = [Selector::Targeting, Selector::Ordinary].into_iter().filter_map(|which| self.goals(which));
        selectors.flat_map(|goals| goals.goals().map(|goal| report_goal(goals, goal)))
    }

    /// One memory's value as an explanation words it, if it holds one. `name` gives the words for an entity.
    pub fn memory_in_words(&self, memory: AnyMemory, name: &dyn Fn(EntityId) -> String) -> Option<String> {
        let memories = self.brain().memories();
        let value = memories.get_any(memory)?;
        let time = value.downcast_ref::<i64>().filter(|_| TIMES.contains(&memory)).map(|time| format!("tick {time}"));
        time.or_else(|| in_words(value, name))
            .or_else(|| memories.iter().find(|(key, _)| *key == memory).map(|(_, value)| format!("{value:?}")))
    }
}

fn report_goal<G: Embeds<Minecraft>>(all: &GoalScheduler<AnyGoal<G>>, goal: &ScheduledGoal<AnyGoal<G>>) -> GoalReport {
    let mut report = GoalReport::new(goal.name.clone(), goal.priority);
    report.is_running = all.is_running(&goal.name);
    report.remark = goal.goal.remark().map(|(time, cause)| (*time, cause.to_string()));
    report.blocked_by = goal.flags.iter().filter(|_| !report.is_running).find_map(|flag| {
        let control = format!("{flag:?}").to_lowercase();
        if all.disabled().contains(flag) {
            return Some(format!("its {control} control is switched off"));
        }
        let holder = all.get(all.holder_of(flag)?).filter(|holder| holder.priority <= goal.priority)?;
        Some(format!("{} holds the {control} control", holder.name))
    });
    report
}

/// `None` for a type whose `Debug` form will do.
fn in_words(value: &dyn Any, name: &dyn Fn(EntityId) -> String) -> Option<String> {
    fn of<T: Any>(value: &dyn Any, words: impl FnOnce(&T) -> String) -> Option<String> {
        value.downcast_ref().map(words)
    }
    let tracked = |tracker: &Tracker| match *tracker {
        Tracker::Block(block) => block.to_string(),
        Tracker::Point(point) => point.to_string(),
        Tracker::Entity(id, _) => name(id),
    };
    let hurt = |damage: &Damage| {
        format!("{} damage{}", damage.amount, damage.cause.map(|id| format!(" from {}", name(id))).unwrap_or_default())
    };
    let sites = |sites: &[GlobalPos]| list(sites.iter().map(|site| site.pos.to_string()));
    of(value, |(): &()| "set".to_owned())
        .or_else(|| of(value, BlockPos::to_string))
        .or_else(|| of(value, Vec3::to_string))
        .or_else(|| of(value, |site: &GlobalPos| site.pos.to_string()))
        .or_else(|| of(value, |all: &Vec<GlobalPos>| sites(all)))
        .or_else(|| of(value, |all: &PosSet| sites(all)))
        .or_else(|| of(value, |&id: &EntityId| name(id)))
        .or_else(|| of(value, |id: &Option<EntityId>| id.map_or("nobody".to_owned(), name)))
        .or_else(|| of(value, |all: &Vec<EntityId>| list(all.iter().map(|&id| name(id)))))
        .or_else(|| of(value, |all: &Vec<Uuid>| list(all.iter().map(Uuid::to_string))))
        .or_else(|| {
            of(value, |seen: &VisibleEntities| {
                let unhidden = seen.sightings().filter(|one| one.is_visible != Some(false));
                list(
                    unhidden
                        .map(|one| name(one.id) + if one.is_visible.is_none() { " (sight not tested)" } else { "" }),
                )
            })
        })
        .or_else(|| of(value, tracked))
        .or_else(|| {
            of(value, |walk: &WalkTarget| {
                format!("{}, to within {}, at speed {}", tracked(&walk.tracker), walk.close_enough, walk.speed)
            })
        })
        .or_else(|| {
            of(value, |path: &PathProgress| path.next.map_or("at its end".to_owned(), |next| format!("next {next}")))
        })
        .or_else(|| of(value, hurt))
        .or_else(|| of(value, |last: &Stamped<Damage>| format!("{} at tick {}", hurt(&last.value), last.time)))
        .or_else(|| of(value, |last: &Stamped<EntityId>| format!("{} at tick {}", name(last.value), last.time)))
        .or_else(|| {
            of(value, |gossips: &Gossips| {
                list(gossips.iter().map(|one| format!("{:?} {} about {:?}", one.kind, one.value, one.subject)))
            })
        })
        .or_else(|| {
            of(value, |book: &AngerManagement| {
                list(book.suspects().map(|(at, anger)| format!("{anger} at {}", name(at.id))))
            })
        })
}

fn list(mut entries: impl Iterator<Item = String>) -> String {
    let first: Vec<_> = entries.by_ref().take(LISTED).collect();
    match entries.count() {
        _ if first.is_empty() => "none".to_owned(),
        0 => first.join(", "),
        more => format!("{}, and {more} more", first.join(", ")),
    }
}
