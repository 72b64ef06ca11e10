//! The figures of one run.

use std::collections::BTreeMap;

use brain_core::{AnyMemory, Observation, Place};
use brain_data::{Catalog, entity_types};
use brain_mobs::Mind;
use brain_world::{Change, Fate, Store, World};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// Each figure by its path in the report, such as `spawned`, `iron_golem`, `count`.
pub(crate) type Figures = BTreeMap<Vec<String>, (Measure, f64)>;

/// What a figure means for a run that lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// It is 0 there.
    Amount,
    /// That run is left out.
    Tick,
}

type Table<K, V> = IndexMap<K, V, FxBuildHasher>;
type Name = &'static str;

#[derive(Debug, Default)]
pub(super) struct Tally {
    mobs: Table<Name, Mobs>,
    spawned: Table<Name, Occasions>,
    gone: Table<Name, Occasions>,
    dropped: Table<Name, u64>,
    blocks: Table<(Name, Name), Occasions>,
}

/// The watched mobs of one type, taken together.
#[derive(Debug, Default)]
pub(super) struct Mobs {
    ticks: u64,
    distance: f64,
    activities: Table<Name, Occasions>,
    starts: Table<Name, u64>,
    child_starts: Table<Name, u64>,
    memory_first_ticks: Table<Name, u64>,
    /// A buffer.
    written: Vec<AnyMemory>,
}

#[derive(Clone, Copy, Debug)]
struct Occasions {
    count: u64,
    first_tick: u64,
    last_tick: u64,
}

fn occur<K: std::hash::Hash + Eq>(table: &mut Table<K, Occasions>, key: K, tick: u64) {
    let occasions = table.entry(key).or_insert(Occasions { count: 0, first_tick: tick, last_tick: tick });
    (occasions.count, occasions.last_tick) = (occasions.count + 1, tick);
}

impl Tally {
    pub(super) fn count(&mut self, change: Change, catalog: &Catalog, tick: u64) {
        match change {
            Change::Added(_, entity_types::PLAYER) | Change::LifeEnded(_, entity_types::PLAYER) => {}
            Change::Added(_, kind) => occur(&mut self.spawned, catalog.entities[kind].name, tick),
            Change::LifeEnded(_, kind) => occur(&mut self.gone, catalog.entities[kind].name, tick),
            Change::Items { item, count, fate: Fate::Dropped } => {
                *self.dropped.entry(catalog.items[item].name).or_default() += u64::from(count)
            }
            Change::Block { old, new, .. } => occur(&mut self.blocks, (old.name(), new.name()), tick),
            _ => {}
        }
    }

    /// Counts one tick of a mob, and gives the tally of its type.
    pub(super) fn sample_body(&mut self, kind: Name, distance: f64) -> &mut Mobs {
        let mobs = self.mobs.entry(kind).or_default();
        mobs.ticks += 1;
        mobs.distance += distance;
        mobs
    }

    pub(super) fn figures(&self, world: &World) -> Figures {
        use Measure::{Amount, Tick};
        let mut figures = Figures::new();
        let mut add = |path: &[&str], measure, value: f64| {
            figures.entry(path.iter().map(|&part| part.to_owned()).collect()).or_insert((measure, 0.0)).1 += value;
        };
        for (kind, mobs) in &self.mobs {
            add(&["mobs", kind, "mob_ticks"], Amount, mobs.ticks as f64);
            add(&["mobs", kind, "distance"], Amount, mobs.distance);
            for (activity, ticks) in &mobs.activities {
                add(&["mobs", kind, "activity_share", activity], Amount, ticks.count as f64 / mobs.ticks as f64);
                add(&["mobs", kind, "activity_first_tick", activity], Tick, ticks.first_tick as f64);
            }
            for (group, measure, table) in [
                ("starts", Amount, &mobs.starts),
                ("child_starts", Amount, &mobs.child_starts),
                ("memory_first_tick", Tick, &mobs.memory_first_ticks),
            ] {
                table.iter().for_each(|(name, &value)| add(&["mobs", kind, group, name], measure, value as f64));
            }
        }
        let spawned = self.spawned.iter().map(|(&kind, occasions)| ("spawned", kind.to_owned(), occasions));
        let gone = self.gone.iter().map(|(&kind, occasions)| ("gone", kind.to_owned(), occasions));
        let blocks =
            self.blocks.iter().map(|((old, new), occasions)| ("blocks_changed", format!("{old}>{new}"), occasions));
        for (section, name, occasions) in spawned.chain(gone).chain(blocks) {
            add(&[section, &name, "count"], Amount, occasions.count as f64);
            add(&[section, &name, "first_tick"], Tick, occasions.first_tick as f64);
        }
        self.spawned
            .iter()
            .for_each(|(kind, occasions)| add(&["spawned", kind, "last_tick"], Tick, occasions.last_tick as f64));
        self.dropped.iter().for_each(|(item, &count)| add(&["items_dropped", item], Amount, count as f64));
        for stack in world.entities().filter_map(|(_, body)| body.dropped_stack()) {
            add(&["items_left", world.catalog().items[stack.item].name], Amount, stack.count.into());
        }
        for (pos, slots) in world.containers() {
            let items = slots.iter().flatten().map(|stack| stack.count).sum::<u32>();
            add(&["container_items", &pos.to_string()], Amount, items.into());
        }
        figures
    }
}

impl Mobs {
    /// Counts what a mind did in this tick. Of one that `is_new`, every memory is looked at.
    pub(super) fn sample_mind(&mut self, mind: &mut Mind, is_new: bool, tick: u64) {
        occur(&mut self.activities, mind.brain().activity().name(), tick);
        for observation in mind.brain_mut().drain_observations() {
            match observation {
                Observation::Started(behavior) => match behavior.place {
                    Place::TopLevel => *self.starts.entry(behavior.name).or_default() += 1,
                    Place::InGate => *self.child_starts.entry(behavior.name).or_default() += 1,
                    _ => {}
                },
                Observation::Written(memory) => self.written.push(memory),
                _ => {}
            }
        }
        let memories = mind.brain().memories();
        if is_new {
            self.written.extend(memories.iter().map(|(memory, _)| memory));
        }
        for memory in self.written.drain(..).filter(|&memory| !memory.is_state() && memories.has(memory)) {
            self.memory_first_ticks.entry(memory.name()).or_insert(tick);
        }
    }
}
