//! Finding what a scene holds that acts in the game and not here.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use brain_host::{BlockPos, EntityFlag};
use brain_world::{Change, Gap, World};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::files::problem::{Bearing, quoted, rank};
use crate::record::Recorder;
use crate::scene::{Command, NO_LINE, Note, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;

pub(crate) const NO_MOBS: &str = "it holds no mobs; `--with FILE` adds commands that summon them";

/// Something in a scene that acts in the game and not in the simulator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missing {
    /// The id of the block, item or entity type, such as `spawner`.
    pub name: String,
    /// What is lacking, as a clause such as "nothing is smelted".
    pub lack: &'static str,
    /// Everywhere that it is.
    pub places: BTreeSet<BlockPos>,
    /// The line that brings the first.
    line: usize,
}

/// What is missing, by name and lack.
#[derive(Debug, Default)]
pub(crate) struct Findings(BTreeMap<(String, &'static str), Missing>);

/// What a scene's commands build, when they are played with no time between them.
#[derive(Debug, Default)]
pub(crate) struct Survey {
    pub(crate) blocks: Findings,
    pub(crate) entities: Findings,
    /// The tick after which the first mob is added.
    pub(crate) first_mob: Option<u64>,
}

impl Simulator {
    pub(crate) fn survey(&self, scene: &Scene) -> Survey {
        let mut simulation = Simulation::new(self, 0, Recorder::for_dump(0));
        let mut survey = Survey::default();
        // Each with the line that set it.
        let mut suspects = IndexMap::<BlockPos, usize, FxBuildHasher>::default();
        let (mut examined, mut tick) = (0, 0);
        for step in &scene.steps {
            if let Command::Tick(ticks) = step.command {
                survey.examine(&simulation.world, suspects.iter().skip(examined));
                (examined, tick) = (suspects.len(), tick + u64::from(ticks));
                continue;
            }
            simulation.execute(step, &|_| {});
            for (name, pos) in simulation.strangers.drain(..) {
                survey.entities.enter(&name, "it is no entity of the game's, and is left out", Some(pos), step.line);
            }
            let changes: Vec<_> = simulation.world.drain_changes().filter(is_of_note).collect();
            for change in changes {
                match change {
                    Change::Block { pos, .. } => _ = suspects.insert(pos, step.line),
                    Change::Added(id, _) => {
                        let world = &simulation.world;
                        world.gap_of(id).into_iter().for_each(|gap| survey.entities.add(gap, step.line));
                        if world.entity(id).is_some_and(|body| body.facts.has(EntityFlag::Mob)) {
                            survey.first_mob.get_or_insert(tick);
                        }
                    }
                    _ => {}
                }
            }
        }
        survey.examine(&simulation.world, suspects.iter());
        if scene.is_raining {
            survey.blocks.enter("rain", "the sky here is always clear", None, NO_LINE);
        }
        survey
    }

    /// All that is known to be amiss with a scene before it runs.
    pub(crate) fn warnings(&self, scene: &Scene) -> Vec<Note> {
        let mut warnings = self.survey(scene).warnings(scene);
        warnings.extend(scene.warn_of_zombification(&self.catalog));
        rank(&mut warnings);
        warnings
    }
}

/// Whether a change brings something that may be missing.
pub(crate) fn is_of_note(change: &Change) -> bool {
    match *change {
        Change::Block { new, .. } => Gap::is_possible(new),
        Change::Added(..) => true,
        _ => false,
    }
}

impl Survey {
    pub(crate) fn lacks_mobs(&self, scene: &Scene) -> bool {
        scene.is_saved && self.first_mob.is_none()
    }

    /// The scene's own warnings, which tell of its entities, and those that only a survey finds.
    pub(crate) fn warnings(&self, scene: &Scene) -> Vec<Note> {
        let no_mobs = self.lacks_mobs(scene).then(|| scene.note(NO_LINE, NO_MOBS.to_owned()).with(Bearing::Result));
        let blocks = self.blocks.iter().map(|missing| missing.note(scene));
        no_mobs.into_iter().chain(blocks).chain(scene.warnings.iter().cloned()).collect()
    }

    fn examine<'a>(&mut self, world: &World, suspects: impl Iterator<Item = (&'a BlockPos, &'a usize)>) {
        for (&pos, &line) in suspects {
            world.gap_at(pos).into_iter().for_each(|gap| self.blocks.add(gap, line));
        }
    }
}

impl Findings {
    pub(crate) fn add(&mut self, gap: Gap, line: usize) {
        self.enter(gap.name, gap.lack, Some(gap.pos), line);
    }

    pub(crate) fn add_unknown_biome(&mut self, frog: Option<BlockPos>) {
        self.enter("biome", "it is not read, so a frog that grows up is a temperate one", frog, NO_LINE);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Missing> {
        self.0.values()
    }

    fn enter(&mut self, name: &str, lack: &'static str, pos: Option<BlockPos>, line: usize) {
        let new = || Missing { name: name.to_owned(), lack, places: BTreeSet::new(), line };
        self.0.entry((name.to_owned(), lack)).or_insert_with(new).places.extend(pos);
    }
}

impl Missing {
    pub(crate) fn note(&self, scene: &Scene) -> Note {
        scene.note(self.line, self.to_string()).with(Bearing::Result)
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_PLACES: usize = 4;
        write!(f, "{}", quoted(&self.name))?;
        for (index, pos) in self.places.iter().take(MOST_PLACES).enumerate() {
            write!(f, "{} {pos}", if index == 0 { " at" } else { "," })?;
        }
        if self.places.len() > MOST_PLACES {
            write!(f, " and {} more places", self.places.len() - MOST_PLACES)?;
        }
        write!(f, ": {}", self.lack)
    }
}
