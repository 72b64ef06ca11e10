//! Playing commands in a simulation whose insides a test can reach.

use std::sync::LazyLock;

use brain_body::{BodyHost, Group, tick};
use brain_host::{Aabb, EntityId, Vec3};
use brain_world::{Store, World};

use super::stage::parse;
use crate::Simulator;
use crate::record::Recorder;
use crate::simulation::Simulation;

pub(super) static SIMULATOR: LazyLock<Simulator> = LazyLock::new(Simulator::new);

pub(super) const FLOOR: &str = "fill -16 63 -16 16 63 16 stone";

/// A simulation after these commands, which may be separated by `; `.
#[track_caller]
pub(super) fn play(commands: &str) -> Simulation<'static> {
    play_seeded(1, commands)
}

#[track_caller]
pub(super) fn play_seeded(seed: u64, commands: &str) -> Simulation<'static> {
    let mut simulation = Simulation::new(&SIMULATOR, seed, Recorder::new(None, 0));
    simulation.play(commands);
    simulation
}

/// Like [`play`], on a stone floor whose top is at y = 64.
#[track_caller]
pub(super) fn on_floor(commands: &str) -> Simulation<'static> {
    play(&format!("{FLOOR}; {commands}"))
}

impl Simulation<'static> {
    #[track_caller]
    pub(super) fn play(&mut self, commands: &str) {
        parse(&commands.replace("; ", "\n")).steps.iter().for_each(|step| self.execute(step, &|_| {}));
    }

    /// The entities of a type, in the order in which they were added.
    pub(super) fn all(&self, kind: &str) -> Vec<EntityId> {
        self.world.entities().filter(|(_, body)| body.record.name == kind).map(|(id, _)| id).collect()
    }

    #[track_caller]
    pub(super) fn first(&self, kind: &str) -> EntityId {
        self.all(kind)[0]
    }

    /// How many items whose names end like this lie about.
    pub(super) fn lying(&self, name: &str) -> u32 {
        let stacks = self.world.entities().filter_map(|(_, body)| body.dropped_stack());
        stacks.filter(|stack| self.world.catalog().items[stack.item].name.ends_with(name)).map(|it| it.count).sum()
    }

    pub(super) fn position(&self, id: EntityId) -> Vec3 {
        self.world.facts(id).position
    }

    pub(super) fn velocity(&self, id: EntityId) -> Vec3 {
        self.world.body(id).steering.velocity
    }

    pub(super) fn health(&self, id: EntityId) -> f32 {
        self.world.body(id).health()
    }

    pub(super) fn host(&mut self, id: EntityId) -> BodyHost<'_, World> {
        BodyHost::new(&mut self.world, id)
    }

    /// Those that a box query finds, in its order.
    pub(super) fn overlapping(&self, bounds: Aabb) -> Vec<EntityId> {
        let mut found = Vec::new();
        self.world.for_each_overlapping(Group::Living, bounds, |id| found.push(id));
        found
    }

    /// One tick of a body alone, in which `steer` stands in for its mind.
    pub(super) fn drive(&mut self, id: EntityId, steer: impl FnOnce(&mut brain_nav::Controls)) {
        let mind = self.world.mind_slot(id).take();
        steer(&mut self.world.body_mut(id).pilot_mut().unwrap().controls);
        tick::tick_entity(&mut self.world, id);
        *self.world.mind_slot(id) = mind;
    }

    /// What `data get` answers for the first entity of a type.
    #[track_caller]
    pub(super) fn data(&mut self, kind: &str, path: &str) -> String {
        self.recorder = Recorder::new(None, 0);
        self.play(&format!("data get entity @e[type={kind},limit=1] {path}"));
        let record = std::mem::replace(&mut self.recorder, Recorder::new(None, 0)).finish(&self.world);
        record.story.printed[0].split_once(": ").unwrap().1.to_owned()
    }
}

#[track_caller]
pub(super) fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-4, "{actual} is not {expected}");
}
