//! What has changed in the watched minds.

use std::any::Any;
use std::fmt;

use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_core::{
    Activity, AnyMemory, BehaviorId, BehaviorOutline, Blueprint, Brain, Embeds, Explanation, Game, Memories, Verdict,
    Why,
};
use brain_host::{EntityId, Host, Level, Minecraft};
use brain_mobs::{Mind, Selector};
use rustc_hash::FxHashMap;

use super::cast::Cast;
use super::events::Attack;
use super::memories::read;
use super::{sight, update};
use crate::trace::format::{self, Cell, Line, Memory, cell};

/// No search of the game's finds a longer path.
const LONGEST_PATH: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Minds {
    /// By the trace's id.
    tables: Vec<Table>,
    known: FxHashMap<EntityId, Known>,
    /// What has changed in this tick.
    pub(super) news: Vec<format::Mind>,
    /// The attacks that have begun in this tick.
    pub(super) attacks: Vec<Attack>,
}

#[derive(Debug)]
struct Table {
    /// The address of its blueprint's outline, which tells it from others.
    outline: usize,
    /// Keeps that address from being used again.
    _blueprint: Box<dyn Any>,
    behaviors: Vec<(Activity, BehaviorId)>,
}

/// A mind as the trace has it.
#[derive(Debug, Default)]
struct Known {
    table: Option<usize>,
    activity: Option<Activity>,
    memories: Vec<(AnyMemory, Option<Memory>)>,
    /// By index in the table. `None` while inactive.
    reasons: Vec<Option<Why>>,
    obstacles: Vec<(i64, String)>,
    goals: Vec<String>,
    /// The name and the reason of each goal.
    goal_reasons: Vec<(String, String)>,
    path: Vec<Cell>,
    sight: Vec<(u32, Option<Cell>)>,
    target: Option<EntityId>,
}

impl Minds {
    pub(super) fn changes<G: Embeds<Minecraft>>(
        &mut self,
        host: &mut dyn Host,
        cast: &Cast,
        entity: EntityId,
        mind: &Mind<G>,
        lines: &mut Vec<Line>,
    ) {
        let path = path_of(host);
        let (level, id, brain): (&dyn Level, _, _) = (host, cast.number(entity), mind.brain());
        let table = self.table_of(brain.blueprint(), lines);
        let (known, behaviors) = (self.known.entry(entity).or_default(), &self.tables[table].behaviors);
        let mut news = format::Mind { id, ..Default::default() };

        if known.table.replace(table) != Some(table) {
            (news.table, known.reasons) = (Some(table as u32), vec![None; behaviors.len()]);
        }
        if known.activity.replace(brain.activity()) != known.activity {
            news.activity = Some(if mind.kind().has_brain() { brain.activity().name() } else { "goals" }.into());
        }
        known.compare_memories(level, cast, brain.memories(), &mut news);
        let mut obstacles = known.compare_reasons(brain, behaviors, &mut news);
        obstacles.retain(|(time, _)| level.info().time.saturating_sub(*time) <= Explanation::OBSTACLE_TICKS);
        news.obstacles = update(&mut known.obstacles, obstacles);

        let selectors = [Selector::Targeting, Selector::Ordinary].into_iter().filter_map(|which| mind.goals(which));
        news.goals = update(&mut known.goals, selectors.flat_map(|goals| goals.running()).map(str::to_owned).collect());
        known.compare_goals(mind, &mut news);
        news.path = update(&mut known.path, path);
        news.sight = update(&mut known.sight, sight::lines(level, cast, entity, brain.memories()));
        if let Some(Some(victim)) = update(&mut known.target, brain.memories().get(ATTACK_TARGET).copied()) {
            self.attacks.push(Attack::new(level, entity, victim, mind));
        }

        if news != (format::Mind { id, ..Default::default() }) {
            self.news.push(news);
        }
    }

    pub(super) fn forget(&mut self, id: EntityId) {
        self.known.remove(&id);
    }

    /// Defines a table when it is first used.
    fn table_of<G: Game>(&mut self, blueprint: &Blueprint<G>, lines: &mut Vec<Line>) -> usize {
        let outline = blueprint.outline();
        let address = std::ptr::from_ref(outline).addr();
        if let Some(id) = self.tables.iter().position(|table| table.outline == address) {
            return id;
        }
        let (id, all) = (self.tables.len(), outline.behaviors());
        let activities = outline.activities.iter().map(|entry| format::Activity {
            name: entry.activity.name().into(),
            needs: entry
                .conditions
                .iter()
                .map(|need| (need.memory.name().into(), need.presence.name().into()))
                .collect(),
        });
        let gate_of = |child: &BehaviorOutline| {
            all.iter().position(|(_, gate)| gate.children.iter().any(|(_, own)| own.id == child.id))
        };
        let behaviors = all.iter().map(|&(activity, behavior)| format::Behavior {
            name: behavior.name.into(),
            activity: activity.name().into(),
            gate: gate_of(behavior),
        });
        lines.push(Line::Table { id: id as u32, activities: activities.collect(), behaviors: behaviors.collect() });
        let behaviors = all.iter().map(|&(activity, behavior)| (activity, behavior.id)).collect();
        self.tables.push(Table { outline: address, _blueprint: Box::new(blueprint.clone()), behaviors });
        id
    }
}

impl Known {
    fn compare_goals<G: Embeds<Minecraft>>(&mut self, mind: &Mind<G>, news: &mut format::Mind) {
        for (index, goal) in mind.explain_goals().enumerate() {
            let reason = match (goal.blocked_by, goal.remark) {
                _ if goal.is_running => String::new(),
                (Some(reason), _) | (None, Some((_, reason))) => reason,
                (None, None) => "not running".to_owned(),
            };
            self.goal_reasons.resize(self.goal_reasons.len().max(index + 1), Default::default());
            let now = (goal.name, reason);
            if self.goal_reasons[index] != now {
                news.goal_reasons.push((index, now.0.clone().into(), now.1.clone()));
                self.goal_reasons[index] = now;
            }
        }
    }

    /// Every value is read, since one that is changed in place leaves no observation.
    fn compare_memories(&mut self, level: &dyn Level, cast: &Cast, memories: &Memories, news: &mut format::Mind) {
        for (key, _) in memories.iter().filter(|(key, _)| !key.is_state()) {
            if !self.memories.iter().any(|&(known, _)| known == key) {
                self.memories.push((key, None));
            }
        }
        for (key, known) in &mut self.memories {
            if let Some(value) = update(known, read(level, cast, memories, *key)) {
                news.memories.insert(key.name().into(), value);
            }
        }
    }

    /// Gives the obstacles that the active behaviors have met and not got past.
    fn compare_reasons<G: Game>(
        &mut self,
        brain: &Brain<G>,
        all: &[(Activity, BehaviorId)],
        news: &mut format::Mind,
    ) -> Vec<(i64, String)> {
        let mut obstacles = Vec::new();
        let running: Vec<_> = brain.running().map(|behavior| behavior.id).collect();
        for (index, (&(activity, id), known)) in all.iter().zip(&mut self.reasons).enumerate() {
            let matters = activity == brain.activity() || activity == Activity::CORE || running.contains(&id);
            let mut why = matters.then(|| brain.why(id)).flatten();
            obstacles.extend(why.as_mut().and_then(|why| why.obstacle.take()));
            if why.as_ref().map(Gist::of) != known.as_ref().map(Gist::of) {
                let (status, reason) =
                    why.as_ref().map_or(("inactive", String::new()), |why| (status(why), Gist::of(why).to_string()));
                news.behaviors.push((index, status.into(), reason));
                *known = why;
            }
        }
        obstacles
    }
}

/// The blocks of the path that the host's body follows.
fn path_of(host: &mut dyn Host) -> Vec<Cell> {
    let Some(navigation) = host.navigation().filter(|navigation| !navigation.state().is_done()) else {
        return Vec::new();
    };
    (0..LONGEST_PATH).map_while(|index| navigation.node(index)).map(cell).collect()
}

/// What the trace says of a [`Why`]. It leaves out the time of the attempt, which moves on in every tick.
#[derive(PartialEq)]
struct Gist<'a> {
    verdict: Verdict,
    reason: Option<&'a str>,
    /// What it said in an earlier attempt, and when.
    earlier: Option<&'a (i64, String)>,
}

impl<'a> Gist<'a> {
    fn of(why: &'a Why) -> Self {
        let reason = why.reason();
        let is_news = |(_, words): &&(i64, String)| Some(words.as_str()) != reason;
        Self { verdict: why.verdict, reason, earlier: why.remark.as_ref().filter(is_news) }
    }
}

impl fmt::Display for Gist<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.verdict)?;
        self.reason.iter().try_for_each(|reason| write!(f, ": {reason}"))?;
        self.earlier.iter().try_for_each(|(time, words)| write!(f, " (at {time}: {words})"))
    }
}

fn status(why: &Why) -> &'static str {
    match why.verdict {
        Verdict::Running => "running",
        Verdict::Succeeded => "succeeded",
        Verdict::Stopped(_) => "stopped",
        Verdict::ActivityInactive(_) => "inactive",
        Verdict::Unmet(_) => "unmet",
        Verdict::LostDraw(_) | Verdict::Preceded(_) => "passed_over",
        Verdict::Untried => "untried",
        _ => "refused",
    }
}
