//! Valence's NBT as our tags, and back.

use brain_core::{Compound, Tag};
use valence::nbt::{self, List, Value};

/// Both directions, for the variants that hold the same thing on either side.
macro_rules! convert {
    ($($plain:ident)*) => {
        fn our_tag(value: &Value) -> Tag {
            match value {
                $(Value::$plain(held) => Tag::$plain(held.to_owned()),)*
                Value::Compound(compound) => Tag::Compound(ours(compound)),
                Value::List(list) => our_list(list),
            }
        }

        fn our_list(list: &List) -> Tag {
            Tag::List(match list {
                List::End => Vec::new(),
                $(List::$plain(all) => all.iter().map(|held| Tag::$plain(held.to_owned())).collect(),)*
                List::Compound(all) => all.iter().map(ours).map(Tag::Compound).collect(),
                List::List(all) => all.iter().map(our_list).collect(),
            })
        }

        fn shown_value(tag: &Tag) -> Value {
            match tag {
                $(Tag::$plain(held) => Value::$plain(held.to_owned()),)*
                Tag::Compound(compound) => Value::Compound(shown(compound)),
                Tag::List(tags) => Value::List(tags.iter().map(shown_value).fold(List::End, push)),
            }
        }

        /// A list of 1.20.1 holds one kind of value, and any other is left out.
        fn push(mut list: List, value: Value) -> List {
            match (&mut list, value) {
                (List::End, value) => return value.into(),
                $((List::$plain(all), Value::$plain(held)) => all.push(held),)*
                (List::Compound(all), Value::Compound(held)) => all.push(held),
                (List::List(all), Value::List(held)) => all.push(held),
                _ => {}
            }
            list
        }
    };
}

convert!(Byte Short Int Long Float Double String ByteArray IntArray LongArray);

pub(super) fn ours(compound: &nbt::Compound) -> Compound {
    compound.iter().map(|(key, value)| (key.clone(), our_tag(value))).collect()
}

pub(super) fn shown(compound: &Compound) -> nbt::Compound {
    compound.iter().map(|(key, tag)| (key.clone(), shown_value(tag))).collect()
}
