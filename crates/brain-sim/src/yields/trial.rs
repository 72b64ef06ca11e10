//! Playing one run of a farm, and keeping its books.

use std::collections::{BTreeMap, BTreeSet};

use brain_data::{DamageTypeId, EntityTypeId, entity_types};
use brain_host::{BlockPos, EntityFlag, EntityId, ItemId};
use brain_world::{Change, Fate, Gap, ItemCounts, Ledger, Milestone, Seeds, Store, World};
use rustc_hash::FxHashSet;

use super::books::Books;
use super::plan::{Farm, Refusal};
use super::product::Product;
use crate::record::Recorder;
use crate::scene::{Command, NO_LINE, Scene, Step};
use crate::simulation::Simulation;
use crate::survey::{Findings, is_of_note};

/// The ticks between two looks into the containers.
const STOCKTAKING_INTERVAL: u32 = 100;
/// What a tick costs beside its entities, counted in entities.
const WORK_OF_A_TICK: u64 = 4;

pub(super) struct Trial<'a> {
    pub(super) farm: &'a Farm<'a>,
    pub(super) simulation: Simulation<'static>,
    /// The steps that have not begun.
    steps: &'a [Step],
    /// The ticks until the next of them.
    waiting: u32,
    pub(super) tick: u32,
    pub(super) books: Books,
    pub(super) ledger: Ledger,
    /// What the containers held at the last look.
    in_containers: ItemCounts,
    /// The items that were dropped at some time.
    pub(super) handled: BTreeSet<ItemId>,
    /// Of the mobs that the run did not make.
    pub(super) losses: BTreeMap<EntityTypeId, Losses>,
    offspring: FxHashSet<EntityId>,
    /// What has turned out to be missing while time passed.
    pub(super) findings: Findings,
    /// In entity ticks.
    pub(super) work: u64,
    /// A buffer.
    changes: Vec<Change>,
}

/// The mobs of one type that are gone, and how the last went.
#[derive(Clone, Copy, Debug)]
pub(super) struct Losses {
    pub(super) count: u32,
    pub(super) tick: u32,
    pub(super) pos: Option<BlockPos>,
    /// `None` if it vanished or turned into another.
    pub(super) cause: Option<DamageTypeId>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(farm: &'a Farm<'a>, scene: &'a Scene, run: u32) -> Self {
        let seeds = Seeds::of_run(farm.request.seed, run.into());
        Self {
            farm,
            simulation: Simulation::new(farm.simulator, seeds, Recorder::for_dump(0)),
            steps: &scene.steps,
            waiting: 0,
            tick: 0,
            books: Books::default(),
            ledger: Ledger::default(),
            in_containers: ItemCounts::new(),
            handled: BTreeSet::new(),
            losses: BTreeMap::new(),
            offspring: FxHashSet::default(),
            findings: Findings::default(),
            work: 0,
            changes: Vec::new(),
        }
    }

    pub(super) fn world(&self) -> &World {
        &self.simulation.world
    }

    /// Plays to the end of a tick, with the commands after it. Time goes on when the scene is over.
    pub(super) fn play_until(&mut self, end: u32) -> Result<(), Refusal> {
        self.run_commands();
        while self.tick < end {
            self.simulation.tick();
            (self.tick, self.waiting) = (self.tick + 1, self.waiting.saturating_sub(1));
            self.book_changes();
            if self.tick.is_multiple_of(STOCKTAKING_INTERVAL) || self.tick == end {
                self.take_stock();
                self.look_for_gaps();
                self.farm.accept(self.findings.iter())?;
            }
            self.run_commands();
        }
        Ok(())
    }

    /// What they make, as `kill` makes loot, is the farm's product. What they bring or take away is not.
    fn run_commands(&mut self) {
        if self.waiting > 0 || self.steps.is_empty() {
            return;
        }
        self.take_stock();
        while self.waiting == 0
            && let Some(step) = self.steps.split_off_first()
        {
            if let Command::Tick(ticks) = step.command {
                self.simulation.recorder.begin_line(step.line);
                self.waiting = ticks;
            } else {
                self.simulation.execute(step, &|_| {});
            }
        }
        if self.tick == 0 {
            // Building the farm is no product of it, and has been surveyed.
            self.simulation.world.drain_changes().for_each(drop);
        }
        self.book_changes();
        self.ledger.accept_edits(&self.simulation.world);
        self.in_containers = self.world().count_stored_items();
    }

    fn book_changes(&mut self) {
        let mut changes = std::mem::take(&mut self.changes);
        changes.extend(self.simulation.world.drain_changes());
        for change in changes.drain(..) {
            self.ledger.book(change);
            self.book(change);
            let gap = match change {
                Change::Block { pos, .. } if is_of_note(&change) => self.world().gap_at(pos),
                Change::Added(id, entity_types::FROG) if self.tick > 0 && self.farm.scene.is_saved => {
                    self.findings.add_unknown_biome(self.world().entity(id).map(|frog| frog.facts.block()));
                    None
                }
                Change::Added(id, _) => self.world().gap_of(id),
                Change::Omitted(omission, pos) => Some(Gap::of_omission(omission, pos)),
                _ => None,
            };
            gap.into_iter().for_each(|gap| self.findings.add(gap, NO_LINE));
        }
        self.changes = changes;
    }

    fn book(&mut self, change: Change) {
        let kind_of = |id| self.world().contains(id).then(|| self.world().body(id).record.id);
        match change {
            Change::Items { item, count, fate: Fate::Made } => self.gain(Product::Item(item), count.into()),
            Change::Items { item, count, fate: Fate::UsedUp } => self.gain(Product::Item(item), -i64::from(count)),
            Change::Items { item, fate: Fate::Dropped, .. } => _ = self.handled.insert(item),
            Change::Milestone(_, Milestone::SummonedGolem) => self.gain(Product::Mob(entity_types::IRON_GOLEM), 1),
            Change::Milestone(id, Milestone::WasBorn) => {
                kind_of(id).into_iter().for_each(|kind| self.gain(Product::Mob(kind), 1));
                self.offspring.insert(id);
            }
            Change::LifeEnded(id, kind) if !self.offspring.contains(&id) && kind != entity_types::IRON_GOLEM => {
                let pos = self.world().contains(id).then(|| self.world().facts(id).block());
                let count = self.losses.get(&kind).map_or(0, |losses| losses.count) + 1;
                self.losses.insert(kind, Losses { count, tick: self.tick, pos, cause: None });
            }
            Change::Milestone(id, Milestone::Died(cause)) if !self.offspring.contains(&id) => {
                if let Some(losses) = kind_of(id).and_then(|kind| self.losses.get_mut(&kind)) {
                    losses.cause = Some(cause);
                }
            }
            Change::Removed(id, _) => _ = self.offspring.remove(&id),
            Change::FrontierReached(pos) => self.simulation.recorder.warn_of_frontier(&self.simulation.world, pos),
            _ => {}
        }
    }

    fn gain(&mut self, product: Product, count: i64) {
        self.books.net.entry(product).or_default().add(self.tick, count);
    }

    /// The count has the last word over the reported changes, so the net gain is true even if one went unreported.
    fn take_stock(&mut self) {
        let unexplained = self.ledger.audit(self.world());
        if !unexplained.is_empty() {
            unexplained.into_iter().for_each(|(item, surplus)| self.gain(Product::Item(item), surplus));
            self.ledger.accept_edits(&self.simulation.world);
        }
        let now = self.world().count_stored_items();
        let count = |counts: &ItemCounts, item| counts.get(&item).map_or(0, |&count| count as i64);
        for item in now.keys().chain(self.in_containers.keys()).copied().collect::<BTreeSet<_>>() {
            let gain = count(&now, item) - count(&self.in_containers, item);
            if gain != 0 {
                self.books.stored.entry(item).or_default().add(self.tick, gain);
            }
        }
        self.in_containers = now;
    }

    /// Containers and entities change with no word of it.
    fn look_for_gaps(&mut self) {
        let world = &self.simulation.world;
        let in_blocks = world.containers().filter(|&(pos, _)| Gap::is_possible(world.block(pos)));
        let in_blocks = in_blocks.filter_map(|(pos, _)| world.gap_at(pos));
        let of_entities = world.entities().filter_map(|(id, _)| world.gap_of(id));
        for gap in in_blocks.chain(of_entities) {
            // One that drifts about would be found at ever new places.
            if !self.farm.ignores(gap.name) || self.findings.iter().all(|known| known.name != gap.name) {
                self.findings.add(gap, NO_LINE);
            }
        }
        self.work += u64::from(STOCKTAKING_INTERVAL) * (WORK_OF_A_TICK + world.entities().count() as u64);
    }

    pub(super) fn living(&self, kind: EntityTypeId) -> usize {
        let mobs = self.world().entities().filter(|(_, body)| body.facts.has(EntityFlag::Mob));
        mobs.filter(|(_, body)| body.record.id == kind && body.facts.is_alive()).count()
    }
}
