//! Telling which mob some data is of. The game's answer to `/data get entity` has no `id`.

use std::collections::BTreeMap;

use brain_data::bare;
use brain_host::{Key, Profession};
use brain_mobs::{MobRegistry, Variant};
use valence_nbt::Compound;

use super::memories::Memory;

/// Keys that only one type of entity saves. A zombie villager has a villager's too, and so comes first.
const TELLING_KEYS: [(&str, &str); 10] = [
    ("ConversionTime", "zombie_villager"),
    ("VillagerData", "villager"),
    ("DuplicationCooldown", "allay"),
    ("scute_time", "armadillo"),
    ("weather_state", "copper_golem"),
    ("IsScreamingGoat", "goat"),
    ("still_timeout", "happy_ghast"),
    ("CannotBeHunted", "hoglin"),
    ("CannotHunt", "piglin"),
    ("anger", "warden"),
];

/// By its keys, by the English name that the game called it, or by memories that no other mob has all of.
pub(super) fn identify(
    nbt: &Compound,
    speaker: Option<&str>,
    memories: &BTreeMap<String, Memory>,
    registry: &MobRegistry,
) -> Option<String> {
    let by_keys = || TELLING_KEYS.iter().find(|&&(key, _)| nbt.contains_key(key)).map(|&(_, id)| id);
    let by_name = || {
        let name = speaker.filter(|_| !nbt.contains_key("CustomName"))?.to_lowercase().replace(' ', "_");
        Profession::named(&name).map(|_| "villager").or_else(|| Some(registry.get(&name)?.id()))
    };
    let by_memories = || {
        let mut fitting = registry.brain_mobs().filter(|kind| {
            let own = &kind.blueprint(Variant::ADULT).outline().memories;
            memories.keys().all(|id| own.iter().any(|memory| memory.name() == bare(id)))
        });
        fitting.next().filter(|_| fitting.next().is_none()).map(|kind| kind.id())
    };
    by_keys().or_else(by_name).or_else(by_memories).map(|id| bare(id).to_owned())
}
