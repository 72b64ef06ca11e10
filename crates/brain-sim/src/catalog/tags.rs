//! Named sets of blocks, items and the like.

use serde::Deserialize;

use super::names::{self, Table, UnknownName, bare};

/// Tags with their nested tags resolved. Members are sorted names without namespace.
#[derive(Debug, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Tags {
    block: Members,
    item: Members,
    entity_type: Members,
    damage_type: Members,
    fluid: Members,
    game_event: Members,
}

type Members = Table<Vec<&'static str>>;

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
}

impl Tags {
    /// The members of a tag, whose name is given without `#`.
    pub(crate) fn members(&self, registry: Registry, tag: &str) -> Result<&[&'static str], UnknownName> {
        let table = self.table(registry);
        Ok(&table[usize::from(names::find(table, "tag", tag)?)])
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
        self.table(registry).get(bare(tag)).is_some_and(|all| all.binary_search(&bare(name)).is_ok())
    }

    fn table(&self, registry: Registry) -> &Members {
        match registry {
            Registry::Block => &self.block,
            Registry::Item => &self.item,
            Registry::EntityType => &self.entity_type,
            Registry::DamageType => &self.damage_type,
            Registry::Fluid => &self.fluid,
            Registry::GameEvent => &self.game_event,
        }
    }
}
