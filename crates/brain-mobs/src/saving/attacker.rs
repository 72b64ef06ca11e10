//! The last attacker, which a mind knows by its id and a time, and a save by its UUID and an age.

use brain_core::{Compound, LoadProblem, Memories, Memory, Persist, Tag};
use brain_host::state::{ATTACKER_LINGERS, LAST_ATTACKER, Stamped};
use brain_host::{Level, Uuid};

const WHO: Memory<Uuid> = Memory::saved_state("last_hurt_by_mob");
const TICKS_AGO: Memory<i32> = Memory::saved_state("ticks_since_last_hurt_by_mob");

pub(super) fn save(memories: &Memories, level: &dyn Level, saved: &mut Compound) {
    if let Some(last) = memories.get(LAST_ATTACKER)
        && let Ok(ticks_ago) = i32::try_from(level.info().time.saturating_sub(last.time))
        && i64::from(ticks_ago) <= ATTACKER_LINGERS
        && level.entity(last.value).is_some_and(|attacker| attacker.is_alive())
        && let Some(attacker) = level.detail(last.value)
    {
        saved.insert(WHO.name().into(), attacker.uuid.save(&()));
        saved.insert(TICKS_AGO.name().into(), Tag::Int(ticks_ago));
    }
}

/// An attacker who is not in the level is forgotten.
pub(super) fn load(memories: &mut Memories, saved: &Compound, level: Option<&dyn Level>) -> Vec<LoadProblem> {
    let own = [WHO.name(), TICKS_AGO.name()].into_iter().filter_map(|name| saved.get_key_value(name));
    let own: Compound = own.map(|(name, tag)| (name.clone(), tag.clone())).collect();
    let mut read = Memories::from_iter([WHO.any(), TICKS_AGO.any()]);
    let problems = read.load(&own, &()).problems;
    if let Some(level) = level
        && let Some(value) = read.get(WHO).and_then(|&uuid| level.by_uuid(uuid))
    {
        let time = level.info().time.saturating_sub(read.get(TICKS_AGO).map_or(0, |&ticks| ticks.into()));
        memories.set(LAST_ATTACKER, Stamped { value, time });
    }
    problems
}
