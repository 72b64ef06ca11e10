//! A tree of saved data.

use std::collections::BTreeMap;

/// Named values, in no meaningful order.
pub type Compound = BTreeMap<String, Tag>;

/// A saved value. The variants are NBT's tag types, and `serde` keeps them apart in any format.
///
/// ```
/// use brain_core::Tag;
///
/// let entry = Tag::compound([("value", Tag::Byte(1))]);
/// assert_eq!(serde_json::to_string(&entry)?, r#"{"compound":{"value":{"byte":1}}}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant is the NBT tag of that name")]
pub enum Tag {
    Byte(i8),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(String),
    List(Vec<Tag>),
    Compound(Compound),
    ByteArray(Vec<i8>),
    IntArray(Vec<i32>),
    LongArray(Vec<i64>),
}

impl Tag {
    /// `serde` neither writes nor reads lists and compounds that are nested deeper than this. The game's brains reach
    /// 5, and this many still fit within the limit that `serde_json` has of its own.
    pub const MAX_DEPTH: usize = 48;

    /// A compound of these entries.
    pub fn compound<'a>(entries: impl IntoIterator<Item = (&'a str, Tag)>) -> Self {
        Self::Compound(entries.into_iter().map(|(name, tag)| (name.to_owned(), tag)).collect())
    }

    /// An entry of a compound.
    pub fn get(&self, name: &str) -> Option<&Tag> {
        match self {
            Self::Compound(entries) => entries.get(name),
            _ => None,
        }
    }

    /// Any number as a long. A fraction is cut towards zero.
    pub fn as_long(&self) -> Option<i64> {
        match *self {
            Self::Byte(number) => Some(number.into()),
            Self::Short(number) => Some(number.into()),
            Self::Int(number) => Some(number.into()),
            Self::Long(number) => Some(number),
            Self::Float(number) => Some(number as i64),
            Self::Double(number) => Some(number as i64),
            _ => None,
        }
    }

    /// Any number as an int, as Java casts it: a long keeps its low 32 bits, and a fraction too large saturates.
    pub(crate) fn as_int(&self) -> Option<i32> {
        match *self {
            Self::Float(number) => Some(number as i32),
            Self::Double(number) => Some(number as i32),
            _ => self.as_long().map(|number| number as i32),
        }
    }

    /// Any number as a double.
    pub fn as_double(&self) -> Option<f64> {
        match *self {
            Self::Float(number) => Some(number.into()),
            Self::Double(number) => Some(number),
            _ => self.as_long().map(|number| number as f64),
        }
    }

    /// The text of a string.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// The numbers of any array, or of a list of numbers, as ints. A long keeps its low 32 bits.
    pub fn as_ints(&self) -> Option<Vec<i32>> {
        match self {
            Self::ByteArray(numbers) => Some(numbers.iter().map(|&number| number.into()).collect()),
            Self::IntArray(numbers) => Some(numbers.clone()),
            Self::LongArray(numbers) => Some(numbers.iter().map(|&number| number as i32).collect()),
            Self::List(tags) => tags.iter().map(Self::as_int).collect(),
            _ => None,
        }
    }
}
