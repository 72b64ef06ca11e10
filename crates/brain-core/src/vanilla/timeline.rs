//! Schedules from a data pack's timeline files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::NonZeroU32;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use crate::{Activity, Schedule};

/// Reads one activity track of a timeline file, such as `minecraft:gameplay/villager_activity`. Other tracks may hold
/// anything. `known` lists the activities that it may name, usually [`activities::ALL`](super::activities::ALL).
///
/// # Errors
/// Whatever the game would reject the file for, or the track is missing.
pub fn schedule_from_timeline(json: &str, track: &str, known: &[Activity]) -> Result<Schedule, TimelineError> {
    let timeline: Timeline = serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(syntax)?;
    let found = timeline.tracks.iter().find(|(id, _)| unqualified(id) == unqualified(track));
    let (_, found) = found.ok_or_else(|| TimelineError::NoSuchTrack(track.to_owned()))?;
    let Track { keyframes, modifier } =
        Track::deserialize(found).map_err(|error| syntax(format_args!("`{track}`: {error}")))?;
    let read = |(number, keyframe)| {
        Keyframe::deserialize(keyframe).map_err(|error| syntax(format_args!("keyframe {number} of `{track}`: {error}")))
    };
    let keyframes = (1..).zip(keyframes).map(read).collect::<Result<Vec<_>, _>>()?;
    if let Some(modifier) = modifier.filter(|modifier| modifier != "override") {
        return Err(TimelineError::Modifier(modifier));
    }
    let period = timeline.period_ticks.map(|Period(ticks)| ticks);
    check_ticks(&keyframes, period)?;
    let resolve = |Keyframe { ticks, value }| match known.iter().find(|known| known.name() == unqualified(&value)) {
        Some(&activity) => Ok((ticks, activity)),
        None => Err(TimelineError::UnknownActivity { ticks, id: value }),
    };
    let keyframes = keyframes.into_iter().map(resolve).collect::<Result<Vec<_>, _>>()?;
    Ok(Schedule::new(track.to_owned(), keyframes).repeating(period.map_or(0, NonZeroU32::get)))
}

/// What is wrong with a timeline file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum TimelineError {
    #[error("{0}")]
    Syntax(String),
    #[error("there is no track `{0}`")]
    NoSuchTrack(String),
    #[error("the modifier `{0}` does not apply to activities; only `override` does")]
    Modifier(String),
    #[error("the track has no keyframes")]
    NoKeyframes,
    #[error("the keyframe at {ticks} comes after a later one")]
    OutOfOrder { ticks: u32 },
    #[error("the keyframe at {ticks} lies beyond the period of {period}")]
    BeyondPeriod { ticks: u32, period: u32 },
    #[error("too many keyframes share the tick {ticks}")]
    Crowded { ticks: u32 },
    #[error("the keyframe at {ticks} has the unknown activity `{id}`")]
    UnknownActivity { ticks: u32, id: String },
}

#[derive(Deserialize)]
struct Timeline {
    #[serde(rename = "clock")]
    _clock: String,
    period_ticks: Option<Period>,
    #[serde(default)]
    tracks: BTreeMap<String, serde_json::Value>,
}

#[derive(Clone, Copy, Deserialize)]
struct Period(#[serde(deserialize_with = "whole")] NonZeroU32);

#[derive(Deserialize)]
struct Track {
    keyframes: Vec<serde_json::Value>,
    modifier: Option<String>,
}

#[derive(Deserialize)]
struct Keyframe {
    #[serde(deserialize_with = "whole")]
    ticks: u32,
    value: String,
}

/// Many tools that write JSON write 200 as `200.0`.
fn whole<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    let written = serde_json::Value::deserialize(deserializer)?;
    let exact = written.as_f64().filter(|&number| number == f64::from(number as u32));
    T::deserialize(exact.map_or(written, |number| (number as u32).into())).map_err(D::Error::custom)
}

fn check_ticks(keyframes: &[Keyframe], period: Option<NonZeroU32>) -> Result<(), TimelineError> {
    let last = keyframes.last().ok_or(TimelineError::NoKeyframes)?.ticks;
    if let Some(pair) = keyframes.windows(2).find(|pair| pair[1].ticks < pair[0].ticks) {
        return Err(TimelineError::OutOfOrder { ticks: pair[1].ticks });
    }
    if let Some(period) = period.map(NonZeroU32::get).filter(|&period| last > period) {
        return Err(TimelineError::BeyondPeriod { ticks: last, period });
    }
    let most_on_one_tick = if keyframes.len() == 3 { 2 } else { 3 };
    match keyframes.chunk_by(|a, b| a.ticks == b.ticks).find(|run| run.len() > most_on_one_tick) {
        Some(run) => Err(TimelineError::Crowded { ticks: run[0].ticks }),
        None => Ok(()),
    }
}

fn unqualified(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

fn syntax(error: impl Display) -> TimelineError {
    TimelineError::Syntax(error.to_string())
}
