//! Named sets of blocks, items and the like.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;

use super::names::{UnknownName, bare};

/// Tags with their nested tags resolved. Members are sorted names without namespace.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "TagFile", bound(deserialize = "'de: 'static"))]
pub(crate) struct Tags([Members; Registry::ALL.len()]);

type Members = IndexMap<String, Vec<&'static str>, FxBuildHasher>;

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct TagFile {
    block: Members,
    item: Members,
    entity_type: Members,
    damage_type: Members,
    fluid: Members,
    game_event: Members,
    point_of_interest_type: Members,
}

/// What a tag is a set of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Registry {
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
}

impl Registry {
    pub(crate) const ALL: [Self; 7] =
        [Self::Block, Self::Item, Self::EntityType, Self::DamageType, Self::Fluid, Self::GameEvent, Self::PoiType];

    /// Where a data pack keeps its tags.
    pub(crate) fn folder(self) -> &'static str {
        match self {
            Self::Block => "block",
            Self::Item => "item",
            Self::EntityType => "entity_type",
            Self::DamageType => "damage_type",
            Self::Fluid => "fluid",
            Self::GameEvent => "game_event",
            Self::PoiType => "point_of_interest_type",
        }
    }

    /// Whether a name that the catalog lacks is one that the game lacks too.
    pub(crate) fn is_wholly_known(self) -> bool {
        matches!(self, Self::Block | Self::Item | Self::EntityType)
    }
}

impl Tags {
    /// The members of a tag, whose name is given without `#`.
    pub(crate) fn members(&self, registry: Registry, tag: &str) -> Result<&[&'static str], UnknownName> {
        self.get(registry, tag).ok_or_else(|| UnknownName::new("tag", tag, self.all(registry).map(|(known, _)| known)))
    }

    /// Whether `key`, an id or a `#tag`, covers the thing called `name`. An unknown tag is empty.
    pub(crate) fn matches(&self, registry: Registry, key: &str, name: &str) -> bool {
        match key.strip_prefix('#') {
            Some(tag) => self.has(registry, tag, name),
            None => bare(key) == bare(name),
        }
    }

    /// Whether a tag, given without `#`, holds the thing called `name`. An unknown tag is empty.
    pub(crate) fn has(&self, registry: Registry, tag: &str, name: &str) -> bool {
        self.get(registry, tag).is_some_and(|all| all.binary_search(&bare(name)).is_ok())
    }

    /// The members of a tag, if it is known.
    pub(crate) fn get(&self, registry: Registry, tag: &str) -> Option<&[&'static str]> {
        self.0[registry as usize].get(bare(tag)).map(Vec::as_slice)
    }

    /// Every tag of a registry, with its members.
    pub(crate) fn all(&self, registry: Registry) -> impl Iterator<Item = (&str, &[&'static str])> {
        self.0[registry as usize].iter().map(|(tag, members)| (tag.as_str(), members.as_slice()))
    }

    /// Adds or replaces a tag. Its members must be sorted.
    pub(crate) fn set(&mut self, registry: Registry, tag: &str, members: Vec<&'static str>) {
        self.0[registry as usize].insert(bare(tag).to_owned(), members);
    }
}

impl From<TagFile> for Tags {
    fn from(file: TagFile) -> Self {
        let TagFile { block, item, entity_type, damage_type, fluid, game_event, point_of_interest_type } = file;
        Self([block, item, entity_type, damage_type, fluid, game_event, point_of_interest_type])
    }
}
