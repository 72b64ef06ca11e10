//! What has changed in the watched minds.

use std::any::Any;

use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_core::{Activity, AnyMemory, BehaviorId, BehaviorOutline, Blueprint, Embeds, Game, Memories};
use brain_host::{EntityId, Host, Level, Minecraft};
use brain_mobs::{Mind, Selector};
use rustc_hash::FxHashMap;

use super::attacks::Attack;
use super::cast::Cast;
use super::memories::read;
use super::reasons::Reasons;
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
    reasons: Reasons,
    goals: Vec<String>,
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
            news.table = Some(table as u32);
            known.reasons.reset(behaviors.len());
        }
        if known.activity.replace(brain.activity()) != known.activity {
            news.activity = Some(if mind.kind().has_brain() { brain.activity().name() } else { "goals" }.into());
        }
        known.compare_memories(level, cast, brain.memories(), &mut news);
        known.reasons.compare(level, mind, behaviors, &mut news);

        let selectors = [Selector::Targeting, Selector::Ordinary].into_iter().filter_map(|which| mind.goals(which));
        news.goals = update(&mut known.goals, selectors.flat_map(|goals| goals.running()).map(str::to_owned).collect());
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
}

/// The blocks of the path that the host's body follows.
fn path_of(host: &mut dyn Host) -> Vec<Cell> {
    let Some(navigation) = host.navigation().filter(|navigation| !navigation.state().is_done()) else {
        return Vec::new();
    };
    (0..LONGEST_PATH).map_while(|index| navigation.node(index)).map(cell).collect()
}
