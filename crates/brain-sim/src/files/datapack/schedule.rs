//! The timelines of the overworld, which give villagers their schedule.

use brain_core::Schedule;
use brain_core::vanilla::{TimelineError, activities, schedule_from_timeline, schedules};

use super::fingerprint::{self, by_id};
use super::json::{JsonFile, Stack};
use super::refusals::{FIXED_ATTRIBUTES, in_tag_file};
use super::{Datapack, file_of};
use crate::files::problem::{Note, Problem, quoted};
use brain_data::{Registry, Tags, bare};

const USUAL: [Schedule; 2] = [schedules::VILLAGER, schedules::BABY_VILLAGER];

#[derive(Debug)]
pub(crate) struct Schedules {
    pub(crate) adult: Schedule,
    pub(crate) baby: Schedule,
}

/// Goes through the timelines of `#in_overworld`. For adults and for babies, the last one with their track wins.
pub(crate) fn read_schedules(packs: &[Datapack], tags: &Tags, warnings: &mut Vec<Note>) -> Result<Schedules, Note> {
    let in_tag = |message: String| in_tag_file(packs, Registry::Timeline, "in_overworld", message);
    if !tags.has(Registry::Timeline, "in_overworld", "day") {
        return Err(in_tag("the simulator cannot do without the timeline `day`".to_owned()));
    }
    let (mut found, mut stack, mut replaced_at) = ([None, None], Stack::open(packs)?, None);
    for id in tags.in_order(Registry::Timeline, "in_overworld").unwrap_or_default() {
        let is_schedule = &**id == "villager_schedule";
        let Some(file) = stack.read(&file_of("timeline", id, "json"))? else {
            if is_schedule {
                found = USUAL.map(Some);
            }
            continue;
        };
        for (schedule, usual) in found.iter_mut().zip(USUAL) {
            if let Some(read) = read_track(&file, usual.track())? {
                *schedule = Some(read);
            }
        }
        check_other_tracks(id, &file)?;
        if is_schedule {
            replaced_at = Some(file.place);
        }
    }
    let mut or_idle = |schedule: Option<Schedule>, usual: Schedule| {
        schedule.unwrap_or_else(|| {
            let message = format!("there is no track `{}`, so those villagers are idle all day", usual.track());
            warnings.push(match &replaced_at {
                Some(place) => Problem::new(message).at(place, None),
                None => in_tag(message),
            });
            Schedule::new(usual.track().to_owned(), [])
        })
    };
    let [adult, baby] = found;
    Ok(Schedules { adult: or_idle(adult, schedules::VILLAGER), baby: or_idle(baby, schedules::BABY_VILLAGER) })
}

fn read_track(file: &JsonFile, track: &str) -> Result<Option<Schedule>, Note> {
    let schedule = match schedule_from_timeline(&file.text, track, activities::ALL) {
        Err(TimelineError::NoSuchTrack(_)) => return Ok(None),
        other => other.map_err(|error| file.fault(error.to_string()))?,
    };
    let clock = file.json["clock"].as_str().unwrap_or_default();
    if bare(clock) != "overworld" {
        return Err(file.fault(format!("the simulator has only the overworld's clock, and not {}", quoted(clock))));
    }
    Ok(Some(schedule))
}

fn check_other_tracks(id: &str, file: &JsonFile) -> Result<(), Note> {
    if id == "day" {
        if fingerprint::of_day(&file.json, &FIXED_ATTRIBUTES) != fingerprint::DAY {
            return Err(
                file.fault("the simulator cannot change the day's length, named times, light or effects on mobs")
            );
        }
    } else if let Some(track) = FIXED_ATTRIBUTES.iter().find(|track| !by_id(&file.json["tracks"], track).is_null()) {
        return Err(file.fault(format!("the simulator cannot apply the track `{track}`")));
    }
    Ok(())
}
