//! Binding a server's own blocks, items and types to the keys that minds ask about.

use brain_host::{AnyKey, BlockKeys, DamageKeys, EntityKeys, FluidKeys, ItemKeys, Key, KeySet};
use rustc_hash::FxHashSet;

use crate::catalog::Catalog;
use crate::names::bare;
use crate::tags::{Name, Registry, TagEntry, TagError, Tags};

/// Gives each of a server's blocks, items and types its keys, and keeps track of which keys anything has.
///
/// A tag that the server lacks, as one made for an older game does, gets the game's members.
///
/// ```
/// use brain_data::{Binder, Registry};
/// use brain_host::{AnyKey, ItemKey};
///
/// let mut binder = Binder::with_tags([(Registry::Item, "piglin_loved", ["gold_ingot", "ruby"])])?;
/// assert!(binder.item("ruby").contains(ItemKey::PiglinLoved));
/// assert!(binder.item("wheat").contains(ItemKey::GoatFood));
///
/// let missing = binder.check([AnyKey::Item(ItemKey::GoatFood), AnyKey::Item(ItemKey::FrogFood)]).unwrap_err();
/// assert_eq!(missing.to_string(), "nothing that was bound has the item tag `#minecraft:frog_food`");
/// # Ok::<(), brain_data::TagError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Binder {
    tags: Tags,
    filled_in: Vec<(Registry, Name)>,
    bound: FxHashSet<AnyKey>,
}

/// The keys that a mob needs, and that nothing has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("nothing that was bound has {}", Vec::from_iter(.0.iter().map(AnyKey::to_string)).join(", or "))]
pub struct MissingKeys(pub Vec<AnyKey>);

impl Binder {
    /// A binder with the game's tags.
    pub fn new() -> Self {
        Self::with_tags::<&str, [&str; 0]>([]).expect("the built-in tags resolve")
    }

    /// A binder with a server's own tags, each given by its registry, its name and its members. The game's tags stand
    /// in for all others, and where one of those includes a tag of the server's, it has the server's members.
    ///
    /// # Errors
    /// A tag includes itself or a `#tag` that does not exist.
    pub fn with_tags<T: AsRef<str>, M: IntoIterator<Item: AsRef<str>>>(
        own: impl IntoIterator<Item = (Registry, T, M)>,
    ) -> Result<Self, TagError> {
        let (mut definitions, mut given) = (Catalog::tag_definitions(), Vec::new());
        for (registry, tag, members) in own {
            let tag = bare(tag.as_ref().trim_start_matches('#'));
            let entry = |id: M::Item| TagEntry { id: id.as_ref().into(), is_required: true, file: None };
            definitions.replace(registry, tag, members.into_iter().map(entry));
            given.push((registry, Name::from(tag)));
        }
        let (tags, errors) = definitions.resolve(|_, _| true);
        if let Some(error) = errors.into_iter().next() {
            return Err(error);
        }
        let asked = AnyKey::all().filter_map(|key| Some((Registry::of(key)?, Name::from(bare(key.tag()?)))));
        let filled_in = asked.filter(|tag| !given.contains(tag)).collect();
        Ok(Self { tags, filled_in, bound: FxHashSet::default() })
    }

    /// The keys of the block with this id.
    pub fn block(&mut self, id: &str) -> BlockKeys {
        self.bind(Registry::Block, id, AnyKey::Block)
    }

    /// The keys of the item with this id.
    pub fn item(&mut self, id: &str) -> ItemKeys {
        self.bind(Registry::Item, id, AnyKey::Item)
    }

    /// The keys of the entity type with this id.
    pub fn entity_type(&mut self, id: &str) -> EntityKeys {
        self.bind(Registry::EntityType, id, AnyKey::Entity)
    }

    /// The keys of the fluid with this id, such as `water` or `flowing_water`.
    pub fn fluid(&mut self, id: &str) -> FluidKeys {
        self.bind(Registry::Fluid, id, AnyKey::Fluid)
    }

    /// The keys of the damage type with this id.
    pub fn damage_type(&mut self, id: &str) -> DamageKeys {
        self.bind(Registry::DamageType, id, AnyKey::Damage)
    }

    /// Once everything is bound, tells which of a mob's `needed_keys` nothing has.
    ///
    /// # Errors
    /// Those keys, if there are any.
    pub fn check(&self, needed: impl IntoIterator<Item = AnyKey>) -> Result<(), MissingKeys> {
        let missing: Vec<_> = needed.into_iter().filter(|key| !self.bound.contains(key)).collect();
        if missing.is_empty() { Ok(()) } else { Err(MissingKeys(missing)) }
    }

    /// The tags that minds ask about and the server lacks, which have the game's members.
    pub fn filled_in(&self) -> &[(Registry, Name)] {
        &self.filled_in
    }

    /// All its tags, for other questions, such as those of [`brain_nav::PlainBlock::path_type`].
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    fn bind<K: Key>(&mut self, registry: Registry, id: &str, wrap: fn(K) -> AnyKey) -> KeySet<K> {
        let keys = KeySet::matching(|key| self.tags.matches(registry, key, id));
        self.bound.extend(keys.iter().map(wrap));
        keys
    }
}

impl Default for Binder {
    fn default() -> Self {
        Self::new()
    }
}
