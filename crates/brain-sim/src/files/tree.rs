//! Between the NBT that scenes are written in and the tree that minds save to.

use brain_core::Tag;
use valence_nbt::Value;

use super::lists;

pub(crate) fn to_tags(nbt: valence_nbt::Compound) -> brain_core::Compound {
    nbt.into_iter().map(|(key, value)| (key, to_tag(value))).collect()
}

pub(crate) fn to_nbt(tags: brain_core::Compound) -> valence_nbt::Compound {
    tags.into_iter().map(|(key, tag)| (key, to_value(tag))).collect()
}

fn to_tag(value: Value) -> Tag {
    match value {
        Value::Byte(number) => Tag::Byte(number),
        Value::Short(number) => Tag::Short(number),
        Value::Int(number) => Tag::Int(number),
        Value::Long(number) => Tag::Long(number),
        Value::Float(number) => Tag::Float(number),
        Value::Double(number) => Tag::Double(number),
        Value::String(text) => Tag::String(text),
        Value::ByteArray(numbers) => Tag::ByteArray(numbers),
        Value::IntArray(numbers) => Tag::IntArray(numbers),
        Value::LongArray(numbers) => Tag::LongArray(numbers),
        Value::List(list) => Tag::List(lists::elements(&list).map(|element| to_tag(element.to_value())).collect()),
        Value::Compound(compound) => Tag::Compound(to_tags(compound)),
    }
}

fn to_value(tag: Tag) -> Value {
    match tag {
        Tag::Byte(number) => number.into(),
        Tag::Short(number) => number.into(),
        Tag::Int(number) => number.into(),
        Tag::Long(number) => number.into(),
        Tag::Float(number) => number.into(),
        Tag::Double(number) => number.into(),
        Tag::String(text) => text.into(),
        Tag::ByteArray(numbers) => numbers.into(),
        Tag::IntArray(numbers) => numbers.into(),
        Tag::LongArray(numbers) => numbers.into(),
        Tag::Compound(compound) => to_nbt(compound).into(),
        Tag::List(tags) => lists::of(tags.into_iter().map(to_value).collect()).into(),
    }
}
