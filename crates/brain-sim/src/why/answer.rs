//! A mob's explanation, with who and where it is.

use std::fmt;

use brain_body::{Store, tick};
use brain_core::Explanation;
use brain_host::{EntityId, Vec3};
use serde_json::json;

use super::replay::Replay;
use crate::printing::printable;
use crate::scene::{Note, Scene};

const DAY: i64 = 24_000;

/// What a mob is doing at the end of a tick. `Display` gives the page that `brain-sim why` prints.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The scene's name.
    pub scene: String,
    /// The question's seed.
    pub seed: u64,
    /// The mob's name, as reports give it.
    pub name: String,
    /// Its type, without `minecraft:`.
    pub kind: String,
    /// Where its feet are.
    pub position: Vec3,
    /// The time of day, from 0 to 23999.
    pub time_of_day: i64,
    /// False of a mob whose AI step is skipped, as with `NoAI`.
    pub thinks: bool,
    /// What its mind says.
    pub explanation: Explanation,
    /// Where the scene relies on something that is not simulated.
    pub warnings: Vec<Note>,
}

impl Answer {
    pub(super) fn new(scene: &Scene, seed: u64, replay: &mut Replay<'_>, id: EntityId) -> Option<Self> {
        let explanation = replay.explain(id)?;
        let world = &replay.simulation.world;
        Some(Self {
            scene: scene.title(),
            seed,
            name: replay.roster.name(world, id),
            kind: world.body(id).record.name.to_owned(),
            position: world.facts(id).position,
            time_of_day: world.info().clock.rem_euclid(DAY),
            thinks: tick::has_ai_step(world, id),
            explanation,
            warnings: scene.warnings.clone(),
        })
    }

    /// The answer as indented JSON, without the warnings.
    pub fn to_json(&self) -> String {
        let Vec3 { x, y, z } = self.position;
        let mut value = json!(self.explanation);
        value["scene"] = json!(self.scene);
        value["seed"] = json!(self.seed);
        value["time_of_day"] = json!(self.time_of_day);
        value["mob"] = json!({ "name": self.name, "type": self.kind, "position": [x, y, z], "thinks": self.thinks });
        format!("{value:#}")
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scene, seed, name, kind, position, time_of_day, explanation, .. } = self;
        let kind = if name.starts_with(kind) { String::new() } else { format!(" ({kind})") };
        let (name, scene) = (printable(name), printable(scene));
        let (place, tick) = (position.block(), explanation.time);
        writeln!(f, "{name}{kind} at {place}, tick {tick} of {scene}, time of day {time_of_day}, seed {seed}")?;
        if !self.thinks {
            writeln!(f, "It does not think: it has NoAI, or a player steers it.")?;
        }
        explanation.fmt(f)
    }
}
