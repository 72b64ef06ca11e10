//! Selectors and players' names.

use std::ops::RangeInclusive;

use brain_data::{EntityTypeId, Registry, entity_types};
use brain_host::Uuid;

use super::positions::{coordinate, decimal};
use super::words::{Words, bracketed, number, unquoted};
use super::{Parser, Scope};
use crate::files::problem::{Problem, choose, quoted};
use crate::files::snbt;
use crate::scene::coordinates::Coordinate;
use crate::scene::selector::{Among, Selector, Sort, Test};

const ALL: usize = usize::MAX;
/// Whether it takes players only, its order, and its limit.
const BASES: [(&str, (bool, Sort, usize)); 6] = [
    ("@s", (false, Sort::Arbitrary, 1)),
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
    Dx,
    Dy,
    Dz,
}

const KEYS: [(&str, Key); 12] = [
    ("type", Key::Type),
    ("tag", Key::Tag),
    ("name", Key::Name),
    ("limit", Key::Limit),
    ("sort", Key::Sort),
    ("distance", Key::Distance),
    ("x", Key::X),
    ("y", Key::Y),
    ("z", Key::Z),
    ("dx", Key::Dx),
    ("dy", Key::Dy),
    ("dz", Key::Dz),
];
const LACKING_KEYS: &str = "advancements gamemode level nbt predicate scores team x_rotation y_rotation";

impl Parser<'_> {
    pub(super) fn targets(&self, words: &mut Words<'_>) -> Result<Selector, Problem> {
        let word = words.next("target")?;
        if let Some(bits) = snbt::uuid_bits(word) {
            return Ok(Selector { among: Among::Uuid(Uuid::from_bits(bits)), ..self.base("@n")? });
        }
        if !word.starts_with('@') {
            self.check_player(word)?;
            let names = vec![Test { text: word.to_owned(), negated: false }];
            return Ok(Selector { names, ..self.base("@p")? });
        }
        let (base, options) = bracketed(word)?;
        let mut selector = self.base(base)?;
        for (key, value) in options {
            if LACKING_KEYS.split(' ').any(|lacking| lacking == key) {
                return Err(Problem::new(format!("`{key}` is a selector option of the game that the simulator lacks")));
            }
            self.narrow(&mut selector, choose("selector option", key, &KEYS)?, value)?;
        }
        if selector.kinds.is_empty() {
            return Err(Problem::new(format!("no type of entity can match {}", quoted(word))));
        }
        Ok(selector)
    }

    /// Where the targets are left out, the game means `@s`.
    pub(super) fn targets_or_self(&self, words: &mut Words<'_>) -> Result<Selector, Problem> {
        if words.left() == 0 && self.scope == Scope::Anyone { self.base("@s") } else { self.targets(words) }
    }

    /// A selector that is meant for players.
    pub(super) fn players(&self, words: &mut Words<'_>) -> Result<Selector, Problem> {
        let word = words.peek().unwrap_or_default();
        let selector = self.targets(words)?;
        if selector.among == Among::Everyone && selector.kinds != [entity_types::PLAYER] {
            return Err(Problem::new(format!("{} can find other entities, but players are needed", quoted(word))));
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

    pub(super) fn base(&self, base: &str) -> Result<Selector, Problem> {
        let among = if base == "@s" { Among::Executor } else { Among::Everyone };
        if among == Among::Executor && self.scope != Scope::Anyone {
            return Err(Problem::new("`@s` finds nothing, since no entity runs a scene; write `execute as` before it"));
        }
        let (players_only, sort, limit) = choose("selector", base, &BASES)?;
        let entities = &self.catalog.entities;
        let kinds = entities.iter().filter(|kind| !players_only || kind.name == "player").map(|kind| kind.id).collect();
        Ok(Selector {
            among,
            kinds,
            tags: vec![],
            names: vec![],
            origin: [Coordinate::HERE; 3],
            extent: None,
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
            Key::X => selector.origin[0] = coordinate("x", value)?,
            Key::Y => selector.origin[1] = coordinate("y", value)?,
            Key::Z => selector.origin[2] = coordinate("z", value)?,
            Key::Dx => selector.extent.get_or_insert_default().x = decimal("dx", value)?,
            Key::Dy => selector.extent.get_or_insert_default().y = decimal("dy", value)?,
            Key::Dz => selector.extent.get_or_insert_default().z = decimal("dz", value)?,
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
