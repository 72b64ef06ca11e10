//! The villagers' schedules, from their timeline.

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;
use serde::Deserialize;

use super::archive::Archive;
use super::tags::without_namespace;
use crate::facts::{Key, Schedule};

const PATH: &str = "data/minecraft/timeline/villager_schedule.json";

pub(super) fn read(game: &mut Archive) -> Result<Vec<Key<Schedule>>> {
    let Timeline { period_ticks, tracks } = game.read_json(PATH)?;
    let mut schedules = Vec::new();
    for (id, track) in &tracks {
        let id = without_namespace(id);
        // A timeline may drive other things than activities, with other kinds of value.
        let Some(name) = id.strip_prefix("gameplay/").and_then(|name| name.strip_suffix("_activity")) else { continue };
        let track = Track::deserialize(track).with_context(|| format!("{PATH} has the bad track {id}"))?;
        let keyframes = track.keyframes.iter().map(|frame| (frame.ticks, without_namespace(&frame.value).into()));
        let schedule = Schedule { period: period_ticks, keyframes: keyframes.collect() };
        schedules.push(Key::new(id, &name.to_ascii_uppercase(), schedule));
    }
    ensure!(!schedules.is_empty(), "{PATH} has no track of activities");
    // The order of the tracks means nothing, so it must not show up as a change.
    schedules.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(schedules)
}

#[derive(Deserialize)]
struct Timeline {
    #[serde(default)]
    period_ticks: u32,
    tracks: IndexMap<String, serde_json::Value>,
}

#[derive(Deserialize)]
struct Track {
    keyframes: Vec<Keyframe>,
}

#[derive(Deserialize)]
struct Keyframe {
    ticks: u32,
    value: String,
}
