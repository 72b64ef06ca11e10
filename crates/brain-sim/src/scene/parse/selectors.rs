//! Selectors and players' names.

use std::ops::RangeInclusive;

use brain_data::{EntityTypeId, Registry};
use brain_host::Vec3;

use super::Parser;
use super::words::{Words, bracketed, coordinate, number, unquoted};
use crate::files::problem::{Problem, choose, quoted};
use crate::scene::selector::{Selector, Sort, Test};

const ALL: usize = usize::MAX;
/// Whether it takes players only, its order, and its limit.
const BASES: [(&str, (bool, Sort, usize)); 5] = [
    ("@e", (false, Sort::Arbitrary, ALL)),
    ("@n", (false, Sort::Nearest, 1)),
    ("@a", (true, Sort::Arbitrary, ALL)),
    ("@p", (true, Sort::Nearest, 1)),
    ("@r", (true, Sort::Random, 1)),
];
const SORTS: [(&str, Sort); 4] = [
    ("arbitrary", Sort::Arbitrary),
    ("nearest", Sort::Nearest),
    ("furthest", Sort::Furthest),
    ("random", Sort::Random),
];

#[derive(Clone, Copy)]
enum Key {
    Type,
    Tag,
    Name,
    Limit,
    Sort,
    Distance,
    X,
    Y,
    Z,
}

const KEYS: [(&str, Key); 9] = [
    ("type", Key::Type),
    ("tag", Key::Tag),
    ("name", Key::Name),
    ("limit", Key::Limit),
    ("sort", Key::Sort),
    ("distance", Key::Distance),
    ("x", Key::X),
    ("y", Key::Y),
    ("z", Key::Z),
];

impl Parser<'_> {
    pub(super) fn targets(&self, words: &mut Words<'_>) -> Result<Selector, Problem> {
        let word = words.next("target")?;
        if !word.starts_with('@') {
            self.check_player(word)?;
            let names = vec![Test { text: word.to_owned(), negated: false }];
            return Ok(Selector { names, ..self.base("@p")? });
        }
        let (base, options) = bracketed(word)?;
        let mut selector = self.base(base)?;
        for (key, value) in options {
            self.narrow(&mut selector, choose("selector option", key, &KEYS)?, value)?;
        }
        if selector.kinds.is_empty() {
            return Err(Problem::new(format!("no type of entity can match {}", quoted(word))));
        }
        Ok(selector)
    }

    /// A selector that cannot find more than one entity.
    pub(super) fn target(&self, words: &mut Words<'_>) -> Result<Selector, Problem> {
        let word = words.peek().unwrap_or_default();
        let selector = self.targets(words)?;
        if selector.limit > 1 {
            return Err(Problem::new(format!(
                "{} can find several entities, but one is needed; add `limit=1`",
                quoted(word)
            )));
        }
        Ok(selector)
    }

    fn base(&self, base: &str) -> Result<Selector, Problem> {
        if base == "@s" {
            return Err(Problem::new("`@s` finds nothing, since no entity runs a scene"));
        }
        let (players_only, sort, limit) = choose("selector", base, &BASES)?;
        let entities = &self.catalog.entities;
        let kinds = entities.iter().filter(|kind| !players_only || kind.name == "player").map(|kind| kind.id).collect();
        Ok(Selector {
            kinds,
            tags: vec![],
            names: vec![],
            origin: Vec3::ZERO,
            distance: 0.0..=f64::INFINITY,
            sort,
            limit,
        })
    }

    fn narrow(&self, selector: &mut Selector, key: Key, value: &str) -> Result<(), Problem> {
        let (negated, text) = value.strip_prefix('!').map_or((false, value), |rest| (true, rest.trim()));
        let test = Test { text: unquoted(text).to_owned(), negated };
        match key {
            Key::Type => {
                let named = self.kinds(&test.text)?;
                selector.kinds.retain(|kind| named.contains(kind) != negated);
            }
            Key::Tag => selector.tags.push(test),
            Key::Name => selector.names.push(test),
            Key::Limit => selector.limit = number("a limit", value, 1..=i32::MAX as usize)?,
            Key::Sort => selector.sort = choose("sort", value, &SORTS)?,
            Key::Distance => {
                selector.distance =
                    distance(value).ok_or_else(|| Problem::expected("a distance like ..5 or 2..8", value))?;
            }
            Key::X => selector.origin.x = coordinate("x", value)?,
            Key::Y => selector.origin.y = coordinate("y", value)?,
            Key::Z => selector.origin.z = coordinate("z", value)?,
        }
        Ok(())
    }

    fn kinds(&self, key: &str) -> Result<Vec<EntityTypeId>, Problem> {
        let names = match key.strip_prefix('#') {
            Some(tag) => self.catalog.tags.members(Registry::EntityType, tag)?,
            None => &[key.into()],
        };
        Ok(names.iter().map(|name| self.catalog.entities.named(name)).collect::<Result<_, _>>()?)
    }
}

fn distance(text: &str) -> Option<RangeInclusive<f64>> {
    let (near, far) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open: f64| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = bound(near, 0.0)?..=bound(far, f64::INFINITY)?;
    let is_bounded = !near.is_empty() || !far.is_empty();
    (is_bounded && *range.start() >= 0.0 && !range.is_empty()).then_some(range)
}
