//! Named sets of blocks, items and the like: their definitions, which nest, and the flat sets that those resolve into.

use std::collections::BTreeMap;
use std::sync::Arc;

use brain_host::AnyKey;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Deserialize;

const DEEPEST: usize = 64;
/// How many members all tags of a registry may take over from others.
const MOST_MEMBERS: usize = 1 << 21;

/// The id of a tag or a member, without the namespace `minecraft:`.
pub type Name = Arc<str>;
type ByName<T> = IndexMap<Name, T, FxBuildHasher>;

/// What a tag is a set of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registry {
    /// Blocks.
    Block,
    /// Items.
    Item,
    /// Entity types.
    EntityType,
    /// Damage types.
    DamageType,
    /// Fluids.
    Fluid,
    /// Game events.
    GameEvent,
    /// Kinds of points of interest.
    PoiType,
    /// Enchantments.
    Enchantment,
    /// Timelines.
    Timeline,
    /// The functions of data packs.
    Function,
}

impl Registry {
    /// Every registry.
    pub const ALL: [Self; 10] = [
        Self::Block,
        Self::Item,
        Self::EntityType,
        Self::DamageType,
        Self::Fluid,
        Self::GameEvent,
        Self::PoiType,
        Self::Enchantment,
        Self::Timeline,
        Self::Function,
    ];

    /// The registry that a key names a member or a tag of.
    pub fn of(key: AnyKey) -> Option<Self> {
        match key {
            AnyKey::Block(_) => Some(Self::Block),
            AnyKey::Item(_) => Some(Self::Item),
            AnyKey::Entity(_) => Some(Self::EntityType),
            AnyKey::Fluid(_) => Some(Self::Fluid),
            AnyKey::Damage(_) => Some(Self::DamageType),
            _ => None,
        }
    }

    /// Where a data pack keeps its tags.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Block => "block",
            Self::Item => "item",
            Self::EntityType => "entity_type",
            Self::DamageType => "damage_type",
            Self::Fluid => "fluid",
            Self::GameEvent => "game_event",
            Self::PoiType => "point_of_interest_type",
            Self::Enchantment => "enchantment",
            Self::Timeline => "timeline",
            Self::Function => "function",
        }
    }
}

/// One of the `values` of a tag file.
#[derive(Clone, Debug)]
pub struct TagEntry {
    /// A member or a `#tag`, with or without its namespace.
    pub id: Arc<str>,
    /// Whether the tag fails if there is no such thing.
    pub is_required: bool,
    /// The file that it stands in, for errors to name. The game's own entries have none.
    pub file: Option<Arc<str>>,
}

/// Tags as they are written. It deserializes from `data/tags.json`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "TagFile")]
pub struct TagDefinitions([ByName<Definition>; Registry::ALL.len()]);

#[derive(Clone, Debug, Default)]
struct Definition {
    entries: Vec<TagEntry>,
    is_used: bool,
}

impl TagDefinitions {
    /// Adds entries to a tag, which may be new.
    pub fn extend(&mut self, registry: Registry, tag: &str, entries: impl IntoIterator<Item = TagEntry>) {
        self.definition(registry, tag).entries.extend(entries);
    }

    /// Gives a tag, which may be new, these entries and no others.
    pub fn replace(&mut self, registry: Registry, tag: &str, entries: impl IntoIterator<Item = TagEntry>) {
        self.definition(registry, tag).entries = entries.into_iter().collect();
    }

    /// Whether mobs or their world read this tag, so that they cannot do without it.
    pub fn is_used(&self, registry: Registry, tag: &str) -> bool {
        self.0[registry as usize].get(bare(tag)).is_some_and(|definition| definition.is_used)
    }

    /// Flattens every tag. `exists` tells whether a registry has a member, named without `minecraft:`.
    ///
    /// As in the game, a tag with a fault is left out, and so is each that requires it. Each of them has an error.
    pub fn resolve(&self, exists: impl Fn(Registry, &str) -> bool) -> (Tags, Vec<TagError>) {
        let mut errors = Vec::new();
        let tags = Registry::ALL.map(|registry| {
            let definitions = &self.0[registry as usize];
            let exists = &|name: &str| exists(registry, name);
            let mut resolver =
                Resolver { definitions, exists, done: FxHashMap::default(), open: Vec::new(), copied: 0 };
            let mut tags = ByName::default();
            for tag in definitions.keys() {
                match resolver.resolve(tag, None) {
                    Ok(members) => _ = tags.insert(Arc::clone(tag), Members::new(members)),
                    Err((file, fault)) => errors.push(TagError { registry, tag: Arc::clone(tag), file, fault }),
                }
            }
            tags
        });
        (Tags(tags), errors)
    }

    fn definition(&mut self, registry: Registry, tag: &str) -> &mut Definition {
        self.0[registry as usize].entry(bare(tag).into()).or_default()
    }
}

/// Why a tag was left out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in the {} tag `#{tag}`: {fault}", registry.folder())]
pub struct TagError {
    /// The tag's registry.
    pub registry: Registry,
    /// The tag.
    pub tag: Name,
    /// The file with the fault, which may be that of a nested tag.
    pub file: Option<Arc<str>>,
    /// What is wrong.
    pub fault: TagFault,
}

/// What can be wrong with the definition of a tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TagFault {
    /// A required member does not exist.
    #[error("unknown member `{0}`")]
    UnknownMember(Arc<str>),
    /// A required `#tag` does not exist.
    #[error("unknown tag `{0}`")]
    UnknownTag(Arc<str>),
    /// Each of these tags includes the next, and the last is the first.
    #[error("a tag includes itself, in a cycle: #{}", .0.join(" > #"))]
    Cycle(Arc<[Name]>),
    /// The limit on nesting is passed.
    #[error("tags are nested more than {DEEPEST} deep")]
    TooDeep,
    /// The limit on members is passed.
    #[error("the tags have more than {MOST_MEMBERS} members in all")]
    TooLarge,
}

/// A tag that was asked for and does not exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown tag `{name}`")]
pub struct UnknownTag {
    /// The name as written.
    pub name: String,
    /// The tags that its registry has.
    pub known: Vec<Name>,
}

/// Tags with their nested tags resolved. Their names are given without `#`.
#[derive(Clone, Debug)]
pub struct Tags([ByName<Members>; Registry::ALL.len()]);

#[derive(Clone, Debug)]
struct Members {
    in_order: Arc<[Name]>,
    sorted: Vec<Name>,
}

impl Members {
    fn new(in_order: Arc<[Name]>) -> Self {
        let mut sorted = in_order.to_vec();
        sorted.sort_unstable();
        Self { in_order, sorted }
    }
}

impl Tags {
    /// The members of a tag, sorted.
    pub fn members(&self, registry: Registry, tag: &str) -> Result<&[Name], UnknownTag> {
        let known = || self.0[registry as usize].keys().cloned().collect();
        self.get(registry, tag).ok_or_else(|| UnknownTag { name: tag.to_owned(), known: known() })
    }

    /// Whether `key`, an id or a `#tag`, covers the thing called `name`. An unknown tag is empty.
    pub fn matches(&self, registry: Registry, key: &str, name: &str) -> bool {
        match key.strip_prefix('#') {
            Some(tag) => self.has(registry, tag, name),
            None => bare(key) == bare(name),
        }
    }

    /// Whether a tag holds the thing called `name`. An unknown tag is empty.
    pub fn has(&self, registry: Registry, tag: &str, name: &str) -> bool {
        let name = bare(name);
        self.get(registry, tag).is_some_and(|all| all.binary_search_by(|member| (**member).cmp(name)).is_ok())
    }

    /// The members of a tag, sorted, if it is known.
    pub fn get(&self, registry: Registry, tag: &str) -> Option<&[Name]> {
        self.0[registry as usize].get(bare(tag)).map(|members| &members.sorted[..])
    }

    /// The members of a tag in the game's order, if it is known: nested tags expand in place, and repeats are dropped.
    pub fn in_order(&self, registry: Registry, tag: &str) -> Option<&[Name]> {
        self.0[registry as usize].get(bare(tag)).map(|members| &members.in_order[..])
    }

    /// Adds each of the `defaults` that is not among them.
    pub(crate) fn fill_in(&mut self, defaults: &Self) {
        for (own, defaults) in self.0.iter_mut().zip(&defaults.0) {
            for (tag, members) in defaults {
                own.entry(Arc::clone(tag)).or_insert_with(|| members.clone());
            }
        }
    }

    /// Every tag of a registry, with its members sorted.
    pub fn all(&self, registry: Registry) -> impl Iterator<Item = (&str, &[Name])> {
        self.0[registry as usize].iter().map(|(tag, members)| (&**tag, &members.sorted[..]))
    }
}

/// A fault, with the file that it is in.
type Failure = (Option<Arc<str>>, TagFault);
type Gathered = IndexSet<Name, FxBuildHasher>;

struct Resolver<'a> {
    definitions: &'a ByName<Definition>,
    exists: &'a dyn Fn(&str) -> bool,
    done: FxHashMap<&'a str, Result<Arc<[Name]>, Failure>>,
    /// The tags being resolved, the outermost first.
    open: Vec<&'a str>,
    copied: usize,
}

impl<'a> Resolver<'a> {
    /// `via` is the last file on the way here. It takes the blame for a cycle that one of the game's entries closes.
    fn resolve(&mut self, tag: &'a str, via: Option<&'a Arc<str>>) -> Result<Arc<[Name]>, Failure> {
        if let Some(resolved) = self.done.get(tag) {
            return resolved.clone();
        }
        self.open.push(tag);
        let mut members = Gathered::default();
        let mut entries = self.definitions[tag].entries.iter();
        let gathered = entries.try_for_each(|entry| self.gather(entry, entry.file.as_ref().or(via), &mut members));
        self.open.pop();
        let resolved = gathered.map(|()| members.into_iter().collect());
        self.done.insert(tag, resolved.clone());
        resolved
    }

    fn gather(
        &mut self,
        entry: &'a TagEntry,
        file: Option<&'a Arc<str>>,
        members: &mut Gathered,
    ) -> Result<(), Failure> {
        let fail = |fault| (file.cloned(), fault);
        let Some(tag) = entry.id.strip_prefix('#').map(bare) else {
            let name = bare(&entry.id);
            if (self.exists)(name) {
                members.insert(if name == &*entry.id { Arc::clone(&entry.id) } else { name.into() });
            } else if entry.is_required {
                return Err(fail(TagFault::UnknownMember(Arc::clone(&entry.id))));
            }
            return Ok(());
        };
        let nested = if !self.definitions.contains_key(tag) {
            Err(fail(TagFault::UnknownTag(Arc::clone(&entry.id))))
        } else if let Some(start) = self.open.iter().position(|&outer| outer == tag) {
            Err(fail(TagFault::Cycle(self.open[start..].iter().chain([&tag]).map(|&name| name.into()).collect())))
        } else if self.open.len() == DEEPEST {
            return Err(fail(TagFault::TooDeep));
        } else {
            self.resolve(tag, file)
        };
        let Ok(nested) = nested else { return if entry.is_required { nested.map(drop) } else { Ok(()) } };
        self.copied += nested.len();
        if self.copied > MOST_MEMBERS {
            return Err(fail(TagFault::TooLarge));
        }
        members.extend(nested.iter().cloned());
        Ok(())
    }
}

#[derive(Deserialize)]
struct TagFile {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(rename = "source")]
    _source: Vec<String>,
    used: BTreeMap<String, Vec<String>>,
    #[serde(flatten)]
    registries: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

impl From<TagFile> for TagDefinitions {
    fn from(mut file: TagFile) -> Self {
        let mut definitions = Self::default();
        for registry in Registry::ALL {
            for (tag, ids) in file.registries.remove(registry.folder()).unwrap_or_default() {
                let entries = ids.into_iter().map(|id| TagEntry { id: id.into(), is_required: true, file: None });
                definitions.replace(registry, &tag, entries);
            }
            for tag in file.used.remove(registry.folder()).unwrap_or_default() {
                definitions.definition(registry, &tag).is_used = true;
            }
        }
        definitions
    }
}

fn bare(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}
