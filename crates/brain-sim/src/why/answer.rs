//! A mob's explanation, with who and where it is.

use std::fmt;

use brain_body::{Store, tick};
use brain_core::Explanation;
use brain_host::{EntityId, Vec3};
use serde_json::json;

use super::departure::Departure;
use super::farm::FarmCause;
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
    /// What became of it, if it is gone. All else is then as of its last tick.
    pub departure: Option<Departure>,
    /// The end of the mob that it was before, if it has been another.
    pub former_life: Option<Departure>,
    /// What stops it that its mind cannot know of, such as a lever or a death, the likeliest first.
    pub causes_around: Vec<FarmCause>,
    /// What it holds and carries: each stack's item, and how many.
    pub items: Vec<(String, u32)>,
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
            name: replay.roster.name(id),
            kind: world.body(id).record.name.to_owned(),
            position: world.facts(id).position,
            time_of_day: world.info().clock.rem_euclid(DAY),
            thinks: tick::has_ai_step(world, id),
            departure: None,
            former_life: replay.roster.departures().find(|it| it.successor == Some(id)).cloned(),
            causes_around: Vec::new(),
            items: world
                .body(id)
                .stacks()
                .map(|it| (world.catalog().items[it.item].name.to_owned(), it.count))
                .collect(),
            explanation,
            warnings: Vec::new(),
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
        let departure = |it: &Departure| json!({ "name": it.name, "time": it.tick, "place": <[i32; 3]>::from(it.place), "fate": it.fate, "reason": it.reason });
        value["mob"]["departure"] = self.departure.as_ref().map(departure).into();
        value["mob"]["former_life"] = self.former_life.as_ref().map(departure).into();
        value["mob"]["items"] = self.items.iter().map(|(item, count)| json!({ "id": item, "count": count })).collect();
        value["causes_around"] = json!(self.causes_around);
        format!("{value:#}")
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scene, seed, name, kind, position, time_of_day, explanation, .. } = self;
        let kind = if name.starts_with(kind) { String::new() } else { format!(" ({kind})") };
        let (name, scene) = (printable(name), printable(scene));
        let (place, tick) = (position.block(), explanation.time);
        if let Some(departure) = &self.departure {
            writeln!(f, "It is gone: {}.\nThis was its last tick.\n", printable(&departure.to_string()))?;
        }
        writeln!(f, "{name}{kind} at {place}, tick {tick} of {scene}, time of day {time_of_day}, seed {seed}")?;
        if !self.thinks {
            writeln!(f, "It does not think: it has NoAI, or a player steers it.")?;
        }
        if let Some(former) = &self.former_life {
            writeln!(f, "It has been another: {}.", printable(&former.to_string()))?;
        }
        if !self.items.is_empty() {
            let stacks = Vec::from_iter(self.items.iter().map(|(item, count)| format!("{count} {item}")));
            writeln!(f, "Items: {}", stacks.join(", "))?;
        }
        if !self.causes_around.is_empty() {
            writeln!(f, "\nAround it")?;
            self.causes_around.iter().try_for_each(|cause| writeln!(f, "  ! {cause:#}"))?;
            writeln!(f)?;
        }
        explanation.fmt(f)
    }
}
