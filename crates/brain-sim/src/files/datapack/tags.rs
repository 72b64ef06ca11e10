//! Laying the tag files of data packs over the built-in tags.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::nesting::nesting;
use super::{Datapack, JSON_BYTES};
use crate::catalog::{Catalog, Registry, Tags, bare, suggest};
use crate::files::problem::{Note, Problem, quoted};

const DEEPEST: usize = 64;
/// How many members all tags may take over from others.
const MOST_MEMBERS: usize = 1 << 21;
/// Of faults, and of warnings, for one registry.
const MOST_NOTES: usize = 20;

/// The built-in tags with those of the packs, each pack over the one before.
///
/// A tag that cannot be resolved is a fault if it is built in, for then the simulator reads it. Any other is left out
/// with a warning, as the game leaves it out.
pub(crate) fn read_tags(packs: &[Datapack], catalog: &Catalog, warnings: &mut Vec<Note>) -> Result<Tags, Vec<Note>> {
    let (mut tags, mut faults, mut room) = (catalog.tags.clone(), Vec::new(), JSON_BYTES);
    for registry in Registry::ALL {
        let mut sources = built_in(registry, &catalog.tags);
        for pack in packs {
            add_pack(&mut sources, pack, registry, &mut room, warnings).map_err(|fault| vec![fault])?;
        }
        let mut resolver = Resolver::new(&sources, registry, catalog);
        let (mut fatal, mut harmless) = (Vec::new(), Vec::new());
        for name in sources.keys() {
            let usual = catalog.tags.get(registry, name);
            match resolver.resolve(name) {
                Ok(members) if registry == Registry::PoiType && usual.is_some_and(|usual| *usual != *members) => {
                    let message = format!("points of interest cannot be changed: `#{name}` stays as it is");
                    harmless.push(Problem::new(message).at("the data packs", None));
                }
                Ok(members) => tags.set(registry, name, members.to_vec()),
                Err(fault) if usual.is_some() => add_new(&mut fatal, &fault),
                Err(fault) => {
                    let message = format!("{}, so {} is left out", fault.message, quoted(&format!("#{name}")));
                    add_new(&mut harmless, &Note { message, ..Note::clone(&fault) });
                }
            }
        }
        warnings.append(&mut harmless);
        faults.append(&mut fatal);
    }
    if faults.is_empty() { Ok(tags) } else { Err(faults) }
}

fn add_new(notes: &mut Vec<Note>, note: &Note) {
    if notes.len() < MOST_NOTES && !notes.contains(note) {
        notes.push(note.clone());
    }
}

/// The entries of each tag, by its name without `minecraft:`.
type Sources = BTreeMap<String, Vec<Entry>>;

struct Entry {
    /// A member, or a `#tag`.
    id: String,
    is_required: bool,
    file: Rc<str>,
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

fn built_in(registry: Registry, tags: &Tags) -> Sources {
    let file: Rc<str> = "the game's tags".into();
    let entries = |(name, members): (&str, &[&str])| {
        let nested = nesting(registry).iter().find(|&&(outer, _)| outer == name).map_or(&[][..], |&(_, inner)| inner);
        let own = members.iter().filter(|member| !nested.iter().any(|inner| tags.has(registry, inner, member)));
        let own = own.map(|&id| Entry { id: id.to_owned(), is_required: false, file: Rc::clone(&file) });
        let nested = nested.iter().map(|inner| Entry {
            id: format!("#{inner}"),
            is_required: tags.get(registry, inner).is_some(),
            file: Rc::clone(&file),
        });
        (name.to_owned(), own.chain(nested).collect())
    };
    tags.all(registry).map(entries).collect()
}

fn add_pack(
    sources: &mut Sources,
    pack: &Datapack,
    registry: Registry,
    room: &mut u64,
    warnings: &mut Vec<Note>,
) -> Result<(), Note> {
    let (folder, mut reader, mut outdated) = (registry.folder(), None, None);
    for file in pack.files() {
        let Some((namespace, inside, path)) = split_path(file) else { continue };
        if inside.strip_suffix('s') == Some(folder) && !pack.has(&format!("data/{namespace}/tags/{folder}/{path}.json"))
        {
            outdated.get_or_insert(file);
        }
        if inside != folder {
            continue;
        }
        let place: Rc<str> = pack.place_of(file).into();
        let at = |problem: Problem| problem.at(&place, None);
        let reader = match &mut reader {
            Some(open) => open,
            None => reader.insert(pack.reader().map_err(at)?),
        };
        let json = reader.read_text(file, room).map_err(at)?;
        let TagFile { replace, values } = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| at(Problem::new(format!("it is no tag file: {error}"))))?;
        let entries = sources.entry(bare(&format!("{namespace}:{path}")).to_owned()).or_default();
        if replace {
            entries.clear();
        }
        entries.extend(values.into_iter().map(|written| match written {
            Written::Id(id) => Entry { id, is_required: true, file: Rc::clone(&place) },
            Written::Object { id, required } => {
                Entry { id, is_required: required != Some(false), file: Rc::clone(&place) }
            }
        }));
    }
    let message = || Problem::new(format!("it is not read: since 1.21 the folder is called `{folder}`"));
    warnings.extend(outdated.map(|file| message().at(&pack.place_of(file), None)));
    Ok(())
}

/// The parts of `data/NAMESPACE/tags/FOLDER/PATH.json`. Hidden files, such as those that macOS adds, are no tags.
fn split_path(file: &str) -> Option<(&str, &str, &str)> {
    let (namespace, rest) = file.strip_prefix("data/")?.strip_suffix(".json")?.split_once('/')?;
    let (folder, path) = rest.strip_prefix("tags/")?.split_once('/')?;
    (!file.contains("/.")).then_some((namespace, folder, path))
}

type Resolved = Result<Rc<[&'static str]>, Rc<Note>>;

struct Resolver<'a> {
    sources: &'a Sources,
    registry: Registry,
    known: FxHashSet<&'static str>,
    done: FxHashMap<&'a str, Resolved>,
    /// The tags being resolved, the outermost first.
    open: Vec<&'a str>,
    members_copied: usize,
    unknowns: usize,
}

impl<'a> Resolver<'a> {
    fn new(sources: &'a Sources, registry: Registry, catalog: &Catalog) -> Self {
        let known = catalog.names(registry).into_iter().collect();
        Self { sources, registry, known, done: FxHashMap::default(), open: Vec::new(), members_copied: 0, unknowns: 0 }
    }

    fn resolve(&mut self, name: &'a str) -> Resolved {
        if let Some(resolved) = self.done.get(name) {
            return resolved.clone();
        }
        self.open.push(name);
        let mut members = Vec::new();
        let gathered = self.sources[name].iter().try_for_each(|entry| self.gather(entry, &mut members));
        self.open.pop();
        members.sort_unstable();
        members.dedup();
        let resolved = gathered.map(|()| members.into());
        self.done.insert(name, resolved.clone());
        resolved
    }

    fn gather(&mut self, entry: &'a Entry, members: &mut Vec<&'static str>) -> Result<(), Rc<Note>> {
        let fault = |problem: Problem| Rc::new(problem.at(&entry.file, None));
        let Some(tag) = entry.id.strip_prefix('#').map(bare) else {
            let member = self.known.get(bare(&entry.id)).copied();
            members.extend(member);
            let is_missed = member.is_none() && entry.is_required && self.registry.is_wholly_known();
            return if is_missed { Err(fault(self.unknown_member(&entry.id))) } else { Ok(()) };
        };
        let nested = if !self.sources.contains_key(tag) {
            Err(fault(Problem::new(format!(
                "the tag {} is in no data pack, nor among the game's that are built in",
                quoted(&entry.id)
            ))))
        } else if let Some(start) = self.open.iter().position(|&outer| outer == tag) {
            let ring: Vec<_> =
                self.open[start..].iter().chain([&tag]).map(|name| quoted(&format!("#{name}"))).collect();
            Err(fault(Problem::new(format!("a tag includes itself, in a cycle: {}", ring.join(" > ")))))
        } else if self.open.len() == DEEPEST {
            return Err(fault(Problem::new(format!("tags are nested more than {DEEPEST} deep"))));
        } else {
            self.resolve(tag)
        };
        let Ok(nested) = nested else { return if entry.is_required { nested.map(drop) } else { Ok(()) } };
        self.members_copied += nested.len();
        if self.members_copied > MOST_MEMBERS {
            return Err(fault(Problem::new(format!("the tags have more than {MOST_MEMBERS} members in all"))));
        }
        members.extend_from_slice(&nested);
        Ok(())
    }

    fn unknown_member(&mut self, id: &str) -> Problem {
        let mut problem = Problem::new(format!("unknown {} {}", self.registry.folder().replace('_', " "), quoted(id)));
        // Searching for a suggestion is slow, and only the first faults are shown.
        self.unknowns += 1;
        if self.unknowns <= MOST_NOTES {
            let mut known: Vec<_> = self.known.iter().copied().collect();
            known.sort_unstable();
            problem.suggestion = suggest(id, known).map(str::to_owned);
        }
        problem
    }
}
