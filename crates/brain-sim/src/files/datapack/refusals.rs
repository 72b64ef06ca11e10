//! Refusing the files of data packs that would change a run, and that the simulator cannot apply.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::fingerprint::by_id;
use super::json::{JsonFile, Stack};
use super::{Datapack, file_of, metadata};
use crate::files::problem::{Note, Problem, quoted};
use brain_data::{Catalog, LootTableId, Registry, Tags, bare};

/// The attributes of the environment that bear on a run, and that the simulator has only as the game sets them.
pub(super) const FIXED_ATTRIBUTES: [&str; 4] =
    ["gameplay/fast_lava", "gameplay/monsters_burn", "gameplay/piglins_zombify", "gameplay/sky_light_level"];

/// Names each such file but the timelines. `tags` are those under the packs, and `usual` is the catalog without them.
pub(crate) fn check_applicable(packs: &[Datapack], tags: &Tags, usual: &Catalog) -> Result<(), Vec<Note>> {
    let mut faults = Vec::from_iter(points_of_interest(packs, tags, usual));
    faults.extend(["load", "tick"].into_iter().filter_map(|tag| automatic_functions(packs, tags, tag)));
    faults.extend((0..packs.len()).filter_map(|first| hidden_file(&packs[first..], usual)));
    let mut stack = Stack::open(packs).map_err(|fault| vec![fault])?;
    let mut check = |folder, id, objection: &dyn Fn(&Value) -> Option<String>| {
        let object = |file: JsonFile| objection(&file.json).map(|message| file.fault(message));
        faults.extend(stack.read(&file_of(folder, id, "json")).map_or_else(Some, |file| file.and_then(object)));
    };
    for id in usual.names(Registry::DamageType) {
        check("damage_type", id, &|damage_type| changed_scaling(id, damage_type));
    }
    check("dimension", "overworld", &|dimension| changed(dimension, "type", &json!("overworld")));
    check("dimension_type", "overworld", &changed_overworld);
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// A fault in the last pack's file for one of the game's tags.
pub(super) fn in_tag_file(packs: &[Datapack], registry: Registry, tag: &str, message: String) -> Note {
    let file = file_of(&format!("tags/{}", registry.folder()), tag, "json");
    let place = packs.iter().rfind(|pack| pack.has(&file)).map(|pack| pack.place_of(&file));
    Problem::new(message).at(place.as_deref().unwrap_or("the data packs"), None)
}

fn points_of_interest(packs: &[Datapack], tags: &Tags, usual: &Catalog) -> Option<Note> {
    // No block here is a mod's point of interest.
    let of_the_game = |tags: &Tags, tag| {
        let members = tags.in_order(Registry::PoiType, tag).unwrap_or_default().iter();
        members.filter(|member| !member.contains(':')).cloned().collect::<BTreeSet<_>>()
    };
    // `village` includes the job sites, so those come first.
    let mut used = ["acquirable_job_site", "village"].into_iter();
    let changed = used.find(|tag| of_the_game(tags, tag) != of_the_game(&usual.tags, tag))?;
    let message = format!("the simulator cannot change which points of interest are in `#{changed}`");
    Some(in_tag_file(packs, Registry::PoiType, changed, message))
}

fn automatic_functions(packs: &[Datapack], tags: &Tags, tag: &str) -> Option<Note> {
    let first = tags.in_order(Registry::Function, tag)?.first()?;
    let message = format!("the simulator does not run the functions of `#{tag}`, such as {}", quoted(first));
    Some(in_tag_file(packs, Registry::Function, tag, message))
}

/// The filter of the first of `packs` must not take away a file of the game's that is built in.
fn hidden_file(packs: &[Datapack], usual: &Catalog) -> Option<Note> {
    let pack = packs.first()?;
    let loot_tables = LootTableId::all().map(|table| ("loot_table", table.name()));
    let whole = loot_tables.chain([("timeline", "day"), ("timeline", "villager_schedule")]);
    let unreplaced =
        whole.map(|(folder, id)| file_of(folder, id, "json")).filter(|file| !packs.iter().any(|pack| pack.has(file)));
    let tags = Registry::ALL.into_iter().flat_map(|registry| {
        let filled = usual.tags.all(registry).filter(|(_, members)| !members.is_empty());
        filled.map(move |(tag, _)| file_of(&format!("tags/{}", registry.folder()), tag, "json"))
    });
    let hidden = unreplaced.chain(tags).find(|file| pack.filter.hides(file))?;
    let message = format!("its filter hides the game's `{hidden}`, which the simulator cannot leave out");
    Some(Problem::new(message).at(&pack.place_of(metadata::FILE), None))
}

/// The rest of a damage type is its message, its sound and a player's hunger.
fn changed_scaling(id: &str, damage_type: &Value) -> Option<String> {
    let always_scales = ["bad_respawn_point", "explosion", "player_explosion", "sonic_boom"].contains(&id);
    changed(damage_type, "scaling", &json!(if always_scales { "always" } else { "when_caused_by_living_non_player" }))
}

fn changed_overworld(dimension_type: &Value) -> Option<String> {
    let usual = [
        ("ambient_light", json!(0)),
        ("default_clock", json!("overworld")),
        ("has_ceiling", json!(false)),
        ("has_fixed_time", json!(false)),
        ("has_skylight", json!(true)),
        ("height", json!(384)),
        ("min_y", json!(-64)),
    ];
    if let Some(message) = usual.iter().find_map(|(key, usual)| changed(dimension_type, key, usual)) {
        return Some(message);
    }
    if dimension_type["timelines"].as_str().and_then(|tag| tag.strip_prefix('#')).map(bare) != Some("in_overworld") {
        return Some("the simulator needs `timelines` to be `#minecraft:in_overworld`".to_owned());
    }
    // An activity that is set here would count only where no timeline has its track.
    let activities = ["gameplay/villager_activity", "gameplay/baby_villager_activity"];
    let is_set = |attribute: &&str| !by_id(&dimension_type["attributes"], attribute).is_null();
    let attribute = FIXED_ATTRIBUTES.into_iter().chain(activities).find(is_set)?;
    Some(format!("the simulator cannot apply the attribute `{attribute}`"))
}

/// An objection, if the file gives `key` another value than the game does.
fn changed(file: &Value, key: &str, usual: &Value) -> Option<String> {
    let is_usual = match file.get(key)? {
        Value::String(id) => usual == bare(id),
        Value::Number(number) => usual.as_f64() == number.as_f64(),
        other => other == usual,
    };
    (!is_usual).then(|| format!("the simulator cannot change `{key}` from the game's {usual}"))
}
