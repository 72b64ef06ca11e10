//! Laying the tag files of data packs over the built-in tags.

use std::sync::Arc;

use brain_data::{Catalog, Registry, TagDefinitions, TagEntry, TagError, TagFault, Tags};
use brain_data::{UnknownName, UnknownTag, suggest};
use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{Datapack, JSON_BYTES, file_of};
use crate::files::problem::{Note, Problem, quoted};

/// Of faults, and of warnings.
const MOST_NOTES: usize = 20;
const GAMES_TIMELINES: [&str; 4] = ["day", "early_game", "moon", "villager_schedule"];

/// The built-in tags with those of the packs, each pack over the one before.
///
/// A tag that cannot be resolved is a fault if the simulator reads it. Any other is left out with a warning, as the game
/// leaves it out.
pub(crate) fn read_tags(packs: &[Datapack], catalog: &Catalog, warnings: &mut Vec<Note>) -> Result<Tags, Vec<Note>> {
    let (mut definitions, mut room) = (Catalog::tag_definitions(), JSON_BYTES);
    for pack in packs {
        add_pack(&mut definitions, pack, &mut room, warnings).map_err(|fault| vec![fault])?;
    }
    let known = Registry::ALL.map(|registry| FxHashSet::from_iter(catalog.names(registry)));
    let in_packs = |file: String| packs.iter().any(|pack| pack.has(&file));
    let (tags, errors) = definitions.resolve(|registry, name| match registry {
        Registry::Block | Registry::Item | Registry::EntityType => known[registry as usize].contains(name),
        Registry::Timeline => GAMES_TIMELINES.contains(&name) || in_packs(file_of("timeline", name, "json")),
        Registry::Function => in_packs(file_of("function", name, "mcfunction")),
        // The catalog does not list all that the game has of these.
        _ => true,
    });
    let (fatal, harmless): (Vec<_>, _) =
        errors.into_iter().partition(|error| definitions.is_used(error.registry, &error.tag));
    // Enchantments are not simulated, and few of their tags are built in.
    for error in harmless.iter().filter(|error| error.registry != Registry::Enchantment).take(MOST_NOTES) {
        let note = describe(error, catalog);
        let message = format!("{}, so {} is left out", note.message, quoted(&format!("#{}", error.tag)));
        warnings.push(Note { message, ..note });
    }
    let mut faults = Vec::new();
    for note in fatal.iter().map(|error| describe(error, catalog)) {
        if faults.len() < MOST_NOTES && !faults.contains(&note) {
            faults.push(note);
        }
    }
    if faults.is_empty() { Ok(tags) } else { Err(faults) }
}

fn describe(error: &TagError, catalog: &Catalog) -> Note {
    let problem = match &error.fault {
        TagFault::UnknownMember(id) => {
            UnknownName::new(&error.registry.folder().replace('_', " "), id, catalog.names(error.registry)).into()
        }
        TagFault::UnknownTag(id) => {
            let known = catalog.tags.all(error.registry).map(|(tag, _)| tag);
            Problem {
                message: format!("the tag {} is neither the game's nor in a data pack", quoted(id)),
                suggestion: suggest(id.trim_start_matches('#'), known).map(|tag| format!("#{tag}")),
            }
        }
        TagFault::Cycle(ring) => {
            let ring: Vec<_> = ring.iter().map(|tag| quoted(&format!("#{tag}"))).collect();
            Problem::new(format!("a tag includes itself, in a cycle: {}", ring.join(" > ")))
        }
        limit @ (TagFault::TooDeep | TagFault::TooLarge) => Problem::new(limit.to_string()),
    };
    problem.at(error.file.as_deref().unwrap_or("the data packs"), None)
}

impl From<UnknownTag> for Problem {
    fn from(unknown: UnknownTag) -> Self {
        UnknownName::new("tag", &unknown.name, unknown.known.iter().map(|tag| &**tag)).into()
    }
}

#[derive(Deserialize)]
struct TagFile {
    #[serde(default)]
    replace: bool,
    values: Vec<Written>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected an id, or an object with `id` and `required`,")]
enum Written {
    Id(String),
    Object { id: String, required: Option<bool> },
}

fn add_pack(
    definitions: &mut TagDefinitions,
    pack: &Datapack,
    room: &mut u64,
    warnings: &mut Vec<Note>,
) -> Result<(), Note> {
    let mut reader = pack.reader().map_err(|problem| problem.at(&pack.place_of(""), None))?;
    for registry in Registry::ALL {
        let (folder, mut outdated) = (registry.folder(), None);
        for file in pack.files() {
            let Some((namespace, inside, path)) = split_path(file) else { continue };
            let is_plural = inside.strip_suffix('s') == Some(folder);
            if is_plural && !pack.has(&format!("data/{namespace}/tags/{folder}/{path}.json")) {
                outdated.get_or_insert(file);
            }
            if inside != folder {
                continue;
            }
            let place: Arc<str> = pack.place_of(file).into();
            let at = |problem: Problem| problem.at(&place, None);
            let json = reader.read_text(file, room).map_err(at)?;
            let TagFile { replace, values } = serde_json::from_str(json.trim_start_matches('\u{feff}'))
                .map_err(|error| at(Problem::new(format!("it is no tag file: {error}"))))?;
            let entries = values.into_iter().map(|written| {
                let (id, is_required) = match written {
                    Written::Id(id) => (id, true),
                    Written::Object { id, required } => (id, required != Some(false)),
                };
                TagEntry { id: id.into(), is_required, file: Some(Arc::clone(&place)) }
            });
            let tag = format!("{namespace}:{path}");
            if replace {
                definitions.replace(registry, &tag, entries);
            } else {
                definitions.extend(registry, &tag, entries);
            }
        }
        let message = || Problem::new(format!("it is not read: since 1.21 the folder is called `{folder}`"));
        warnings.extend(outdated.map(|file| message().at(&pack.place_of(file), None)));
    }
    Ok(())
}

/// The parts of `data/NAMESPACE/tags/FOLDER/PATH.json`. Hidden files, such as those that macOS adds, are no tags.
fn split_path(file: &str) -> Option<(&str, &str, &str)> {
    let (namespace, rest) = file.strip_prefix("data/")?.strip_suffix(".json")?.split_once('/')?;
    let (folder, path) = rest.strip_prefix("tags/")?.split_once('/')?;
    (!file.contains("/.")).then_some((namespace, folder, path))
}
