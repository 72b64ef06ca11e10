//! Reading a compound as the game does.

use std::sync::Arc;

use brain_core::{Compound, Tag};
use brain_data::{ItemStack, Items, items};
use brain_host::{BlockPos, Direction, Key, KeySet, Uuid};

/// A compound whose keys are read leniently: any number serves as any other, and a value of another kind is missing.
#[derive(Clone, Copy, Debug)]
pub struct Keys<'a>(pub &'a Compound);

impl<'a> Keys<'a> {
    /// Whether a number is other than 0.
    pub fn flag(self, key: &str) -> Option<bool> {
        self.long(key).map(|number| number != 0)
    }

    /// A number's low 16 bits.
    pub fn short(self, key: &str) -> Option<i32> {
        self.int(key).map(|number| (number as i16).into())
    }

    /// A whole number's low 32 bits, or a fraction rounded down.
    pub fn int(self, key: &str) -> Option<i32> {
        match *self.0.get(key)? {
            Tag::Float(number) => Some(number.floor() as i32),
            Tag::Double(number) => Some(number.floor() as i32),
            _ => self.long(key).map(|number| number as i32),
        }
    }

    /// A whole number.
    pub fn long(self, key: &str) -> Option<i64> {
        self.0.get(key)?.as_long()
    }

    /// A finite number, in 32 bits.
    pub fn float(self, key: &str) -> Option<f32> {
        self.double(key).map(|number| number as f32).filter(|number| number.is_finite())
    }

    /// A finite number.
    pub fn double(self, key: &str) -> Option<f64> {
        self.0.get(key)?.as_double().filter(|number| number.is_finite())
    }

    /// A string.
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.0.get(key)?.as_str()
    }

    /// A compound.
    pub fn compound(self, key: &str) -> Option<Self> {
        Self::of(self.0.get(key)?)
    }

    /// A list.
    pub fn list(self, key: &str) -> Option<&'a [Tag]> {
        if let Tag::List(all) = self.0.get(key)? { Some(all) } else { None }
    }

    /// The compounds in a list, which may be missing.
    pub fn compounds(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.list(key).unwrap_or_default().iter().filter_map(Self::of)
    }

    /// A list or array of exactly so many finite numbers.
    pub fn numbers<const N: usize>(self, key: &str) -> Option<[f64; N]> {
        let all: Vec<f64> = match self.0.get(key)? {
            Tag::List(all) => {
                all.iter().map(|tag| tag.as_double().filter(|it| it.is_finite())).collect::<Option<_>>()?
            }
            array => array.as_ints()?.into_iter().map(f64::from).collect(),
        };
        all.try_into().ok()
    }

    /// Three ints.
    pub fn block(self, key: &str) -> Option<BlockPos> {
        self.numbers(key).map(|[x, y, z]| BlockPos::new(x as i32, y as i32, z as i32))
    }

    /// A direction, by its number from down to east.
    pub fn direction(self, key: &str) -> Option<Direction> {
        self.int(key).map(|number| Direction::ALL[number.unsigned_abs() as usize % Direction::ALL.len()])
    }

    /// Four ints.
    pub fn uuid(self, key: &str) -> Option<Uuid> {
        self.numbers(key).map(|ints| Uuid::from_ints(ints.map(|int| int as i32)))
    }

    /// The stack that this compound describes, unless it is empty or its item is unknown.
    pub fn as_stack(self, items: &Items) -> Option<ItemStack> {
        let item = items.find(self.text("id")?).filter(|&item| item != items::AIR)?;
        let count = u32::try_from(self.int("count").unwrap_or(1)).ok().filter(|&count| count > 0)?;
        let namespaced = |(key, value): (&String, &Tag)| {
            (if key.contains(':') { key.clone() } else { format!("minecraft:{key}") }, value.clone())
        };
        let components = self.compound("components").filter(|components| !components.0.is_empty());
        Some(ItemStack {
            item,
            count,
            components: components.map(|all| Arc::new(all.0.iter().map(namespaced).collect())),
        })
    }

    /// Sets or clears each flag whose key it has.
    pub(crate) fn load_flags<K: Key>(self, names: &[(&str, K)], flags: &mut KeySet<K>) {
        for &(key, flag) in names {
            if let Some(is_set) = self.flag(key) {
                flags.set(flag, is_set);
            }
        }
    }

    fn of(tag: &'a Tag) -> Option<Self> {
        if let Tag::Compound(inner) = tag { Some(Self(inner)) } else { None }
    }
}

/// The words of a text component, without their styles.
pub fn plain_text(component: &Tag) -> String {
    match component {
        Tag::String(text) => text.clone(),
        Tag::List(parts) => parts.iter().map(plain_text).collect(),
        Tag::Compound(styled) => {
            let own = ["text", "fallback", "translate", ""].into_iter().find_map(|key| styled.get(key));
            own.into_iter().chain(styled.get("extra")).map(plain_text).collect()
        }
        _ => String::new(),
    }
}

/// Changes a field, if there is a value for it.
pub(crate) fn set<T>(field: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *field = value;
    }
}
