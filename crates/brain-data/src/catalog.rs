//! All tables together.

use std::sync::{Arc, LazyLock};

use brain_host::{GameEvent, KeySet};

use crate::block::{BlockId, Blocks};
use crate::damage::DamageTypes;
use crate::entity::{AddEntityError, EntityFile, EntityRecord, EntityTypeId, EntityTypes};
use crate::files;
use crate::item::Items;
use crate::loot::Loot;
use crate::tag_sets::{Tag, TagSets, Taggable, game_events_in};
use crate::tags::{Registry, TagDefinitions, Tags};

/// Every fact that does not change while a level runs. Build one and share it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Catalog {
    /// The facts of block states.
    pub blocks: Blocks,
    /// One record for each entity type.
    pub entities: EntityTypes,
    /// The facts of damage types.
    pub damage_types: DamageTypes,
    /// The facts of items.
    pub items: Items,
    /// Tags by name. In a tick, ask [`is`](Self::is).
    pub tags: Tags,
    /// The game events that a sneaking player makes without a vibration.
    pub quiet_when_sneaking: KeySet<GameEvent>,
    pub(crate) loot: Loot,
    tag_sets: TagSets,
}

impl Catalog {
    /// The game's facts, with no data pack. They are read on the first call, and shared from then on.
    pub fn vanilla() -> Arc<Self> {
        static VANILLA: LazyLock<Arc<Catalog>> = LazyLock::new(|| Arc::new(Catalog::new()));
        Arc::clone(&VANILLA)
    }

    /// The game's facts, read anew, for a program to add to.
    pub fn new() -> Self {
        Self::under(game_tags())
    }

    /// Adds an entity type of one's own. Its record begins as a copy of another's, without that one's tags, food, loot
    /// and special rules, and `edit` changes the rest. It is in the tags that name it.
    ///
    /// ```
    /// use brain_data::{Catalog, entity_types, items};
    ///
    /// let mut catalog = Catalog::new();
    /// let deer = catalog.add_entity("forest:deer", entity_types::COW, |deer| deer.other_food.push(items::APPLE))?;
    /// assert_eq!(catalog.entities.find("forest:deer"), Some(deer));
    /// # Ok::<(), brain_data::AddEntityError>(())
    /// ```
    ///
    /// # Errors
    /// Its id is taken, or the catalog is full.
    pub fn add_entity(
        &mut self,
        name: &'static str,
        like: EntityTypeId,
        edit: impl FnOnce(&mut EntityRecord),
    ) -> Result<EntityTypeId, AddEntityError> {
        let id = self.entities.add(name, like, &self.tags, edit)?;
        self.tag_sets = TagSets::new(&self.tags, &self.items, &self.entities, &self.damage_types);
        Ok(id)
    }

    /// The game's own tags, for data packs to change.
    pub fn tag_definitions() -> TagDefinitions {
        files::read(files::TAGS)
    }

    /// The game's facts, under other tags. A tag of the game's that is not among them has the game's members.
    pub fn with_tags(mut tags: Tags) -> Self {
        tags.fill_in(&game_tags());
        Self::under(tags)
    }

    fn under(tags: Tags) -> Self {
        let file: EntityFile = files::read(files::ENTITIES);
        let damage_types = DamageTypes::new(&file.damage_types, &tags);
        let entities = EntityTypes::new(file, &tags);
        let items = Items::new(&tags);
        Self {
            blocks: Blocks::new(&tags),
            loot: Loot::default(),
            quiet_when_sneaking: game_events_in(&tags, "ignore_vibrations_sneaking"),
            tag_sets: TagSets::new(&tags, &items, &entities, &damage_types),
            entities,
            damage_types,
            items,
            tags,
        }
    }

    /// Whether a block, block state, item, entity type or damage type is in one of the game's tags. It is one bit test.
    #[inline]
    pub fn is<T: Taggable>(&self, member: impl Into<T>, tag: Tag<T>) -> bool {
        self.tag_sets.holds(tag, member.into())
    }

    /// The names in a registry. Those that the catalog does not list have none.
    pub fn names(&self, registry: Registry) -> Vec<&'static str> {
        match registry {
            Registry::Block => BlockId::all().map(BlockId::name).collect(),
            Registry::Item => self.items.iter().map(|(_, item)| item.name).collect(),
            Registry::EntityType => self.entities.iter().map(|record| record.name).collect(),
            Registry::DamageType => self.damage_types.iter().map(|kind| kind.name).collect(),
            _ => Vec::new(),
        }
    }
}

fn game_tags() -> Tags {
    let (tags, errors) = Catalog::tag_definitions().resolve(|_, _| true);
    assert_eq!(errors, [], "the built-in tags resolve");
    tags
}

impl Default for Catalog {
    fn default() -> Self {
        Self::new()
    }
}
