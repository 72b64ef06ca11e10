//! Which entities a command is about.

use std::ops::RangeInclusive;

use brain_core::Random;
use brain_data::EntityTypeId;
use brain_host::{Aabb, Uuid, Vec3};
use brain_world::EntityBody;

use super::coordinates::Coordinate;

/// A selector like `@e[type=cow,limit=1]`, a player's name or a UUID.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Selector {
    pub(super) among: Among,
    pub(super) kinds: Vec<EntityTypeId>,
    pub(super) tags: Vec<Test>,
    pub(super) names: Vec<Test>,
    pub(super) origin: [Coordinate; 3],
    /// `dx`, `dy` and `dz`, if any is given.
    pub(super) extent: Option<Vec3>,
    pub(super) distance: RangeInclusive<f64>,
    pub(super) sort: Sort,
    pub(super) limit: usize,
}

/// The entities that a selector tests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Among {
    Everyone,
    /// `@s`
    Executor,
    Uuid(Uuid),
}

/// A name or a tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label<'a> {
    Name(&'a str),
    Tag(&'a str),
}

/// What a selector looks at in an entity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    /// Its type.
    pub(crate) kind: EntityTypeId,
    /// Its feet.
    pub(crate) pos: Vec3,
    /// Its box.
    pub(crate) bounds: Aabb,
    /// A player's name, or a mob's custom name.
    pub(crate) name: Option<&'a str>,
    /// Its `Tags`.
    pub(crate) tags: &'a [String],
}

impl<'a> Candidate<'a> {
    pub(crate) fn of(body: &'a EntityBody) -> Self {
        let (pos, bounds) = (body.facts.position, body.facts.bounds());
        Self { kind: body.record.id, pos, bounds, name: body.name.as_deref(), tags: &body.tags }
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
    pub(crate) fn among(&self) -> Among {
        self.among
    }

    /// The names and tags that every entity which it finds must have.
    pub(crate) fn labels(&self) -> impl Iterator<Item = Label<'_>> {
        let is_required = |test: &&Test| !test.negated && !test.text.is_empty();
        let names = self.names.iter().filter(is_required).map(|test| Label::Name(&test.text));
        names.chain(self.tags.iter().filter(is_required).map(|test| Label::Tag(&test.text)))
    }

    /// The keys of the entities that are chosen by a command which runs `here`. Give it those that it is
    /// [among](Self::among), in the order in which they were added.
    pub(crate) fn select<'a, K>(
        &self,
        entities: impl IntoIterator<Item = (K, Candidate<'a>)>,
        here: Vec3,
        random: &mut dyn Random,
    ) -> Vec<K> {
        let [x, y, z] = self.origin;
        let origin = Vec3::new(x.resolve(here.x), y.resolve(here.y), z.resolve(here.z));
        let volume = self.extent.map(|extent| volume(origin, extent));
        let accepted = entities.into_iter().filter(|(_, entity)| {
            self.accepts(entity, origin) && volume.is_none_or(|volume| volume.intersects(entity.bounds))
        });
        let needed = if self.sort == Sort::Arbitrary { self.limit } else { usize::MAX };
        let mut found: Vec<_> =
            accepted.take(needed).map(|(key, entity)| (key, entity.pos.distance_squared(origin))).collect();
        match self.sort {
            Sort::Arbitrary => {}
            Sort::Nearest => found.sort_by(|a, b| a.1.total_cmp(&b.1)),
            Sort::Furthest => found.sort_by(|a, b| b.1.total_cmp(&a.1)),
            Sort::Random => random.shuffle(&mut found),
        }
        found.into_iter().take(self.limit).map(|(key, _)| key).collect()
    }

    fn accepts(&self, entity: &Candidate<'_>, origin: Vec3) -> bool {
        // An empty `tag=` asks for an entity with no tags at all.
        let has_tag = |tag: &String| if tag.is_empty() { entity.tags.is_empty() } else { entity.tags.contains(tag) };
        self.kinds.contains(&entity.kind)
            && self.tags.iter().all(|test| has_tag(&test.text) != test.negated)
            && self.names.iter().all(|test| (entity.name == Some(&test.text)) != test.negated)
            && self.distance.contains(&(entity.pos - origin).length())
    }
}

/// As in the game, the box reaches one block further on its high sides, so `dx=0` is a block wide.
fn volume(origin: Vec3, extent: Vec3) -> Aabb {
    let sides = extent.to_array();
    let (low, high) = (sides.map(|side| side.min(0.0)), sides.map(|side| side.max(0.0) + 1.0));
    Aabb::new(origin + Vec3::from(low), origin + Vec3::from(high))
}
