//! A whole run: the scene, the ticks, the audit and the report.

use std::collections::BTreeMap;
use std::fmt;
use std::mem::discriminant;
use std::num::NonZeroUsize;
use std::time::Duration;

use thiserror::Error;

use crate::audit::{Fault, audit};
use crate::ledger::Feat;
use crate::reservations::{Guard, Prize, Tally};
use crate::scene::{Arena, MOBS_PER_ARENA};
use crate::turn::lock;
use crate::watchdog::watch;
use crate::world::World;

/// A tick that takes longer counts as a deadlock.
const PATIENCE: Duration = Duration::from_secs(60);
/// The ticks between two audits. The last tick is always audited.
const AUDIT_PERIOD: u32 = 20;

/// What to run.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How many mobs to keep alive, rounded up to a whole arena of 6.
    pub mobs: u32,
    /// For how long.
    pub ticks: u32,
    /// How many threads tick the minds.
    pub threads: NonZeroUsize,
    /// What to switch off.
    pub without: Option<Guard>,
}

impl Plan {
    /// A run that is short enough for a debug build.
    pub const SMALL: Self = Self { mobs: 180, ticks: 1000, threads: NonZeroUsize::new(8).unwrap(), without: None };
}

/// Why a run gave no report.
#[derive(Debug, Error)]
pub enum RunError {
    /// The tick after this many never ended.
    #[error("deadlock: nothing has moved for {PATIENCE:?} since tick {0}")]
    Deadlock(u32),
    /// The threads could not be started.
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

/// Builds the scene and runs it under a watchdog, and audits it as it goes.
pub fn run(plan: Plan) -> Result<Report, RunError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(plan.threads.get()).build()?;
    watch(PATIENCE, move |heartbeat| pool.install(|| play(plan, heartbeat))).map_err(RunError::Deadlock)
}

fn play(plan: Plan, heartbeat: &dyn Fn()) -> Report {
    let arenas = plan.mobs.div_ceil(MOBS_PER_ARENA);
    let mut world = World::new(arenas.saturating_mul(2 * MOBS_PER_ARENA));
    lock(&world.shared.reservations).without = plan.without;
    let arenas: Vec<_> = (0..arenas).map(|number| Arena::build(number, &mut world)).collect();
    world.settle();

    let mut report = Report { fewest_mobs: world.mobs.len(), most_mobs: world.mobs.len(), ..Report::default() };
    while report.ticks < plan.ticks {
        report.mob_ticks += world.mobs.len() as u64;
        world.tick();
        report.ticks += 1;
        if report.ticks.is_multiple_of(AUDIT_PERIOD) || report.ticks == plan.ticks {
            report.note(audit(&world));
            world.sweep();
        }
        if arenas.iter().filter(|arena| arena.tend(&mut world)).count() > 0 {
            world.settle();
        }
        report.fewest_mobs = report.fewest_mobs.min(world.mobs.len());
        report.most_mobs = report.most_mobs.max(world.mobs.len());
        heartbeat();
    }
    report.tallies = lock(&world.shared.reservations).tallies.clone();
    let ledger = lock(&world.shared.ledger);
    (report.feats, report.items_made) = (ledger.feats.clone(), ledger.made.values().sum());
    report
}

/// How a run went. Its `Display` is a report to read.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How many ticks were run.
    pub ticks: u32,
    /// How many turns all minds took in them.
    pub mob_ticks: u64,
    /// The fewest minds at any time.
    pub fewest_mobs: usize,
    /// The most minds at any time, the dying included.
    pub most_mobs: usize,
    /// How many items came into being.
    pub items_made: u64,
    /// What the mobs did, and how often.
    pub feats: BTreeMap<Feat, u64>,
    /// What they competed for.
    pub tallies: BTreeMap<Prize, Tally>,
    /// The first fault of each kind that the audit found.
    pub faults: Vec<Fault>,
}

impl Report {
    /// Whether the audit found nothing, in a run that gave it enough to find.
    pub fn has_passed(&self) -> bool {
        self.faults.is_empty() && self.gaps().is_empty()
    }

    /// What never happened or was never contested, so that the run proves nothing about it.
    pub fn gaps(&self) -> Vec<String> {
        let feats = [Feat::Birth, Feat::Golem, Feat::Pickup, Feat::Barter, Feat::Kill];
        let prizes = [Prize::BreedClaim, Prize::GolemClaim, Prize::HuntClaim, Prize::Ticket, Prize::Stack];
        let undone = feats.into_iter().filter(|feat| !self.feats.contains_key(feat));
        let uncontested = prizes.into_iter().filter(|prize| self.tallies.get(prize).is_none_or(|it| it.refused == 0));
        let undone = undone.map(|feat| format!("there was no {feat:?}"));
        undone.chain(uncontested.map(|prize| format!("no {prize:?} was refused"))).collect()
    }

    fn note(&mut self, faults: Vec<Fault>) {
        for fault in faults {
            if self.faults.iter().all(|known| discriminant(known) != discriminant(&fault)) {
                self.faults.push(fault);
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ticks, mob_ticks, fewest_mobs, most_mobs, items_made, .. } = self;
        writeln!(
            f,
            "{ticks} ticks of {fewest_mobs} to {most_mobs} mobs: {mob_ticks} turns, {items_made} items made\n"
        )?;
        for (feat, count) in &self.feats {
            writeln!(f, "{:<12}{count:>9}", format!("{feat:?}"))?;
        }
        writeln!(f, "\n{:<12}{:>9}{:>9}", "", "granted", "refused")?;
        for (prize, Tally { granted, refused }) in &self.tallies {
            writeln!(f, "{:<12}{granted:>9}{refused:>9}", format!("{prize:?}"))?;
        }
        match (&self.faults[..], self.gaps().join(", ").as_str()) {
            ([], "") => writeln!(f, "\nThe audit found nothing wrong."),
            ([], gaps) => writeln!(f, "\nThe run proves too little, so try more mobs or ticks: {gaps}."),
            (faults, _) => {
                writeln!(f, "\nThe audit failed:")?;
                faults.iter().try_for_each(|fault| writeln!(f, "- {fault}"))
            }
        }
    }
}
