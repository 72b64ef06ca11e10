//! The tree in any `serde` format.
//!
//! A tag is an enum variant named for its type, so no format has to tell a byte from a long by itself. Both directions
//! count their depth, which derived code cannot do.

use std::fmt;

use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::tag::{Compound, Tag};

/// Binary formats write the position in this list, so a new form goes at the end.
#[derive(Clone, Copy, Deserialize)]
#[serde(variant_identifier, rename_all = "snake_case")]
enum Form {
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    String,
    List,
    Compound,
    ByteArray,
    IntArray,
    LongArray,
    /// For infinities and NaN, which JSON has no numbers for.
    FloatBits,
    DoubleBits,
}

const FORM_NAMES: &[&str] = &[
    "byte",
    "short",
    "int",
    "long",
    "float",
    "double",
    "string",
    "list",
    "compound",
    "byte_array",
    "int_array",
    "long_array",
    "float_bits",
    "double_bits",
];

impl Form {
    fn write<S: Serializer>(self, value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_variant("Tag", self as u32, FORM_NAMES[self as usize], value)
    }
}

/// How many lists and compounds enclose a tag.
#[derive(Clone, Copy)]
struct Depth(usize);

impl Depth {
    fn deeper(self) -> Result<Self, String> {
        let too_deep = || format!("lists and compounds are nested more than {} deep", Tag::MAX_DEPTH);
        (self.0 < Tag::MAX_DEPTH).then_some(Self(self.0 + 1)).ok_or_else(too_deep)
    }
}

impl Serialize for Tag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        At(Depth(0), self).serialize(serializer)
    }
}

struct At<'a, T>(Depth, &'a T);

impl Serialize for At<'_, Tag> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let deeper = || self.0.deeper().map_err(ser::Error::custom);
        match self.1 {
            Tag::Byte(number) => Form::Byte.write(number, serializer),
            Tag::Short(number) => Form::Short.write(number, serializer),
            Tag::Int(number) => Form::Int.write(number, serializer),
            Tag::Long(number) => Form::Long.write(number, serializer),
            Tag::Float(number) if number.is_finite() => Form::Float.write(number, serializer),
            Tag::Float(number) => Form::FloatBits.write(&number.to_bits(), serializer),
            Tag::Double(number) if number.is_finite() => Form::Double.write(number, serializer),
            Tag::Double(number) => Form::DoubleBits.write(&number.to_bits(), serializer),
            Tag::String(text) => Form::String.write(text, serializer),
            Tag::List(tags) => Form::List.write(&At(deeper()?, tags), serializer),
            Tag::Compound(entries) => Form::Compound.write(&At(deeper()?, entries), serializer),
            Tag::ByteArray(numbers) => Form::ByteArray.write(numbers, serializer),
            Tag::IntArray(numbers) => Form::IntArray.write(numbers, serializer),
            Tag::LongArray(numbers) => Form::LongArray.write(numbers, serializer),
        }
    }
}

impl Serialize for At<'_, Vec<Tag>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|tag| At(self.0, tag)))
    }
}

impl Serialize for At<'_, Compound> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.1.iter().map(|(name, tag)| (name, At(self.0, tag))))
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Depth(0).deserialize(deserializer)
    }
}

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = Tag;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tag, D::Error> {
        deserializer.deserialize_enum("Tag", FORM_NAMES, self)
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = Tag;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tag under the name of its type")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tag: A) -> Result<Tag, A::Error> {
        let deeper = || self.deeper().map_err(de::Error::custom);
        let (form, value) = tag.variant()?;
        match form {
            Form::Byte => value.newtype_variant().map(Tag::Byte),
            Form::Short => value.newtype_variant().map(Tag::Short),
            Form::Int => value.newtype_variant().map(Tag::Int),
            Form::Long => value.newtype_variant().map(Tag::Long),
            Form::Float => value.newtype_variant().map(Tag::Float),
            Form::FloatBits => value.newtype_variant().map(f32::from_bits).map(Tag::Float),
            Form::Double => value.newtype_variant().map(Tag::Double),
            Form::DoubleBits => value.newtype_variant().map(f64::from_bits).map(Tag::Double),
            Form::String => value.newtype_variant().map(Tag::String),
            Form::List => value.newtype_variant_seed(Elements(deeper()?)).map(Tag::List),
            Form::Compound => value.newtype_variant_seed(Entries(deeper()?)).map(Tag::Compound),
            Form::ByteArray => value.newtype_variant().map(Tag::ByteArray),
            Form::IntArray => value.newtype_variant().map(Tag::IntArray),
            Form::LongArray => value.newtype_variant().map(Tag::LongArray),
        }
    }
}

struct Elements(Depth);

impl<'de> DeserializeSeed<'de> for Elements {
    type Value = Vec<Tag>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Vec<Tag>, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Elements {
    type Value = Vec<Tag>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of tags")
    }

    /// The declared length is not trusted, so nothing is reserved for it.
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Tag>, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(self.0).transpose()).collect()
    }
}

struct Entries(Depth);

impl<'de> DeserializeSeed<'de> for Entries {
    type Value = Compound;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Compound, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Compound;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map of tags by name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Compound, A::Error> {
        std::iter::from_fn(|| map.next_entry_seed(std::marker::PhantomData, self.0).transpose()).collect()
    }
}
