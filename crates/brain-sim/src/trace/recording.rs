//! Running a scene while its trace and page are written.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use brain_body::species::Villager;
use brain_body::{BodyHost, Change, Store, vehicles};
use brain_core::Activity;
use brain_data::ItemStack;
use brain_host::{EntityId, ItemId};

use super::capture::{cube_of, section_of};
use super::format::{FORMAT, Header, Line, VERSION, without_folders};
use super::recorder::Recorder;
use super::writers::Outputs;
use crate::record::{self, Figures, Record};
use crate::report::Report;
use crate::running::Options;
use crate::scene::{Command, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;
use crate::why::Departure;

impl Simulator {
    /// Like [`run_with_progress`](Self::run_with_progress), with the same report. It writes down every tick of the
    /// first run, and the main figures of each run.
    ///
    /// # Errors
    /// The first error of an output, which ends the run.
    pub fn record(
        &self,
        scene: &Scene,
        options: &Options,
        outputs: Outputs<'_>,
        progress: impl Fn(u64) + Sync,
    ) -> io::Result<Report> {
        if outputs.is_empty() {
            return Ok(self.run_with_progress(scene, options, progress));
        }
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            scene: scene.title(),
            ticks: scene.ticks() as u32,
            runs: options.runs.get(),
            seed: options.seed.to_string(),
        };
        let mut recorder = Recorder::begin(&header, Arc::clone(&self.catalog), outputs)?;
        let first = self.record_first_run(scene, options, &mut recorder, &progress)?;
        let report = self.run_all(scene, options, Some(first), &progress, |run| recorder.write(&main_figures(run)))?;
        for warning in report.warnings() {
            recorder.write(&Line::Warning { text: without_folders(&warning.to_string()).to_owned() })?;
        }
        recorder.finish()?;
        Ok(report)
    }

    fn record_first_run(
        &self,
        scene: &Scene,
        options: &Options,
        recorder: &mut Recorder<'_>,
        progress: &dyn Fn(u64),
    ) -> io::Result<Record> {
        let seed = options.seeds().next().expect("there is at least one run");
        let tally = record::Recorder::for_trace(options.watch.as_deref(), scene.ticks());
        let mut simulation = Simulation::new(self, seed, tally);
        for step in &scene.steps {
            let Command::Tick(ticks) = step.command else {
                simulation.execute(step, progress);
                continue;
            };
            simulation.recorder.begin_line(step.line);
            for _ in 0..ticks {
                if !recorder.has_begun() {
                    show(&mut simulation, recorder)?;
                }
                simulation.tick();
                show(&mut simulation, recorder)?;
                progress(1);
            }
        }
        if scene.ticks() == 0 {
            show(&mut simulation, recorder)?;
        }
        Ok(simulation.recorder.finish(&simulation.world))
    }
}

/// Shows the recorder a simulation as it is now, through the calls that any server has.
fn show(simulation: &mut Simulation<'_>, recorder: &mut Recorder<'_>) -> io::Result<()> {
    let Simulation { world, recorder: tally, .. } = simulation;
    let (news, mut frame) = (tally.take_news(), recorder.frame(world.info()));
    for section in news.blocks.iter().map(|&pos| section_of(pos)).collect::<BTreeSet<_>>() {
        frame.blocks(cube_of(section), |pos| world.block(pos));
    }
    let filled = world.containers().map(|(pos, slots)| (pos, contents(slots))).filter(|(_, stacks)| !stacks.is_empty());
    for (pos, stacks) in Vec::from_iter(filled) {
        // Only a host's own methods ask which body it is bound to.
        frame.container(&BodyHost::new(world, EntityId::default()), pos, stacks);
    }
    for id in Vec::from_iter(world.entities().map(|(id, _)| id)) {
        let cargo = contents(vehicles::cargo(world.body(id)));
        let level = &BodyHost::new(world, id);
        frame.entity(level, id);
        frame.cargo(level, id, cargo);
        let body = world.body(id);
        body.name.iter().for_each(|name| frame.name(id, name));
        body.own.get::<Villager>().iter().for_each(|villager| frame.profession(id, villager.career.profession));
    }
    for id in Vec::from_iter(world.entities().map(|(id, _)| id).filter(|&id| tally.is_watching(id))) {
        world.with_mind(id, |mind, host| frame.mind(host, mind));
    }
    for &change in &news.lives {
        match change {
            Change::Milestone(id, milestone) => frame.milestone(id, milestone),
            Change::LifeEnded(id, _) if world.contains(id) => {
                let activity = world.mind(id).map_or(Activity::CORE, |mind| mind.brain().activity());
                let end = Departure::of(id, String::new(), world.body(id), activity, &news.lives, world);
                frame.fate(id, end.fate, end.reason);
            }
            _ => {}
        }
    }
    frame.end()
}

fn contents(slots: &[Option<ItemStack>]) -> Vec<(ItemId, u32)> {
    slots.iter().flatten().map(|stack| (stack.item, stack.count)).collect()
}

/// All but the many figures of single behaviors, memories and blocks.
fn main_figures(run: &Figures) -> Line {
    let is_main = |path: &[String]| match path[0].as_str() {
        "mobs" => matches!(path[2].as_str(), "activity_share" | "distance"),
        section => matches!(section, "spawned" | "gone" | "items_dropped"),
    };
    let figures = run.iter().filter(|(path, (_, value))| is_main(path) && value.is_finite());
    Line::Run { figures: figures.map(|(path, &(_, value))| (path.join("."), value)).collect() }
}
