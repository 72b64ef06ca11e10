//! Which entities a command is about.

use std::ops::RangeInclusive;

use brain_core::Random;
use brain_data::EntityTypeId;
use brain_host::Vec3;
use brain_world::EntityBody;

/// A selector like `@e[type=cow,limit=1]`, or a player's name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Selector {
    pub(super) kinds: Vec<EntityTypeId>,
    pub(super) tags: Vec<Test>,
    pub(super) names: Vec<Test>,
    pub(super) origin: Vec3,
    pub(super) distance: RangeInclusive<f64>,
    pub(super) sort: Sort,
    pub(super) limit: usize,
}

/// What a selector looks at in an entity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    /// Its type.
    pub(crate) kind: EntityTypeId,
    /// Its feet.
    pub(crate) pos: Vec3,
    /// A player's name, or a mob's custom name.
    pub(crate) name: Option<&'a str>,
    /// Its `Tags`.
    pub(crate) tags: &'a [String],
}

impl<'a> Candidate<'a> {
    pub(crate) fn of(body: &'a EntityBody) -> Self {
        Self { kind: body.record.id, pos: body.facts.position, name: body.name.as_deref(), tags: &body.tags }
    }
}

/// `text` or `!text`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Test {
    pub(super) text: String,
    pub(super) negated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sort {
    Arbitrary,
    Nearest,
    Furthest,
    Random,
}

impl Selector {
    /// The keys of the chosen entities. Give it those that are alive, in the order in which they were added.
    pub(crate) fn select<'a, K>(
        &self,
        entities: impl IntoIterator<Item = (K, Candidate<'a>)>,
        random: &mut dyn Random,
    ) -> Vec<K> {
        let accepted = entities.into_iter().filter(|(_, entity)| self.accepts(entity));
        let mut found: Vec<_> = accepted.map(|(key, entity)| (key, entity.pos.distance_squared(self.origin))).collect();
        match self.sort {
            Sort::Arbitrary => {}
            Sort::Nearest => found.sort_by(|a, b| a.1.total_cmp(&b.1)),
            Sort::Furthest => found.sort_by(|a, b| b.1.total_cmp(&a.1)),
            Sort::Random => random.shuffle(&mut found),
        }
        found.into_iter().take(self.limit).map(|(key, _)| key).collect()
    }

    fn accepts(&self, entity: &Candidate<'_>) -> bool {
        // An empty `tag=` asks for an entity with no tags at all.
        let has_tag = |tag: &String| if tag.is_empty() { entity.tags.is_empty() } else { entity.tags.contains(tag) };
        self.kinds.contains(&entity.kind)
            && self.tags.iter().all(|test| has_tag(&test.text) != test.negated)
            && self.names.iter().all(|test| (entity.name == Some(&test.text)) != test.negated)
            && self.distance.contains(&(entity.pos - self.origin).length())
    }
}
