//! The villager schedule of a data pack.

use brain_core::Schedule;
use brain_core::vanilla::{TimelineError, activities, schedule_from_timeline, schedules};

use super::{Datapack, JSON_BYTES};
use crate::files::problem::{Note, Problem};

const FILE: &str = "data/minecraft/timeline/villager_schedule.json";

#[derive(Debug)]
pub(crate) struct Schedules {
    pub(crate) adult: Schedule,
    pub(crate) baby: Schedule,
}

/// Those of the last pack that has any. Its file replaces the game's as a whole.
pub(crate) fn read_schedules(packs: &[Datapack], warnings: &mut Vec<Note>) -> Result<Option<Schedules>, Note> {
    let Some(pack) = packs.iter().rfind(|pack| pack.has(FILE)) else { return Ok(None) };
    let place = pack.place_of(FILE);
    let mut room = JSON_BYTES;
    let json = pack.reader().and_then(|mut reader| reader.read_text(FILE, &mut room));
    let json = json.map_err(|problem| problem.at(&place, None))?;
    let note = |message: String| Problem::new(message).at(&place, None);
    let mut read = |usual: Schedule| match schedule_from_timeline(&json, usual.track(), activities::ALL) {
        Err(missing @ TimelineError::NoSuchTrack(_)) => {
            warnings.push(note(format!("{missing}, so those villagers are idle all day")));
            Ok(Schedule::new(usual.track().to_owned(), []))
        }
        other => other.map_err(|error| note(error.to_string())),
    };
    Ok(Some(Schedules { adult: read(schedules::VILLAGER)?, baby: read(schedules::BABY_VILLAGER)? }))
}
