//! Binary NBT, checked against the limits before it is decoded.

use std::mem::take;

use flate2::read::GzDecoder;
use valence_nbt::Compound;

use super::limits::{self, Weight};
use super::problem::Problem;

const END: u8 = 0;
const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;
const INT_ARRAY: u8 = 11;
const LONG_ARRAY: u8 = 12;
/// The bytes of each type of number, from the byte to the double.
const NUMBER_WIDTHS: [u64; 6] = [1, 2, 4, 8, 4, 8];
const GZIP: [u8; 2] = [0x1f, 0x8b];

/// Reads the contents of an NBT file, gzipped or not.
pub(crate) fn read(bytes: Vec<u8>) -> Result<Compound, Problem> {
    let mut bytes = gunzip(bytes)?;
    prepare(&mut bytes)?;
    decode(&bytes)
}

/// The contents of a file that may be gzipped.
pub(super) fn gunzip(bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    if bytes.starts_with(&GZIP) { limits::unpack(GzDecoder::new(bytes.as_slice())) } else { Ok(bytes) }
}

/// Whether an unpacked file begins as NBT does, and as no text does.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(&[COMPOUND, 0])
}

/// Checks and weighs unpacked NBT without building anything. Half a surrogate pair, which the game's strings can hold
/// and ours cannot, becomes U+FFFD.
pub(super) fn prepare(bytes: &mut [u8]) -> Result<Weight, Problem> {
    let Some((&mut COMPOUND, rest)) = bytes.split_first_mut() else {
        return Err(Problem::new(if bytes.is_empty() { "it is empty" } else { "it is not NBT" }));
    };
    let mut scale = Scale { rest, weight: Weight::default() };
    scale.string()?;
    scale.value(COMPOUND, 0)?;
    Ok(scale.weight)
}

/// Builds what has been [prepared](prepare).
pub(super) fn decode(mut bytes: &[u8]) -> Result<Compound, Problem> {
    valence_nbt::from_binary(&mut bytes).map(|(nbt, _name)| nbt).map_err(corrupt)
}

struct Scale<'a> {
    rest: &'a mut [u8],
    weight: Weight,
}

impl Scale<'_> {
    fn value(&mut self, tag: u8, depth: usize) -> Result<(), Problem> {
        match tag {
            LIST | COMPOUND if depth == limits::NESTING => Err(limits::too_deep()),
            LIST => self.list(depth),
            COMPOUND => self.compound(depth),
            STRING => self.string(),
            BYTE_ARRAY => self.array(1),
            INT_ARRAY => self.array(4),
            LONG_ARRAY => self.array(8),
            _ => self.skip(number_width(tag).ok_or_else(|| corrupt(format_args!("there is no tag type {tag}")))?),
        }
    }

    fn compound(&mut self, depth: usize) -> Result<(), Problem> {
        let mut table = Weight::TABLE;
        loop {
            let [tag] = self.take()?;
            if tag == END {
                return Ok(());
            }
            self.weight.add(Weight::ENTRY + take(&mut table))?;
            self.string()?;
            self.value(tag, depth + 1)?;
        }
    }

    fn list(&mut self, depth: usize) -> Result<(), Problem> {
        let [tag] = self.take()?;
        if let Some(width) = number_width(tag) {
            return self.array(width);
        }
        let length = self.length(1)?;
        // A list starts with room for four.
        self.weight.add(if length == 0 { 0 } else { Weight::ELEMENT * length.max(4) })?;
        (0..length).try_for_each(|_| self.value(tag, depth + 1))
    }

    fn array(&mut self, width: u64) -> Result<(), Problem> {
        let length = self.length(width)?;
        self.skip(length * width)
    }

    fn string(&mut self) -> Result<(), Problem> {
        let length = u16::from_be_bytes(self.take()?);
        mend_surrogates(self.rest.get_mut(..length.into()).ok_or_else(cut_short)?);
        self.skip(length.into())
    }

    /// A count of elements that take at least `width` bytes each.
    fn length(&mut self, width: u64) -> Result<u64, Problem> {
        let (declared, left) = (i32::from_be_bytes(self.take()?), self.rest.len() as u64);
        u64::try_from(declared).ok().filter(|length| length * width <= left).ok_or_else(|| {
            corrupt(format_args!("a list declares a length of {declared}, and only {left} bytes are left"))
        })
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let (taken, rest) = take(&mut self.rest).split_first_chunk_mut().ok_or_else(cut_short)?;
        self.rest = rest;
        Ok(*taken)
    }

    fn skip(&mut self, bytes: u64) -> Result<(), Problem> {
        self.rest = take(&mut self.rest).get_mut(bytes as usize..).ok_or_else(cut_short)?;
        self.weight.add(bytes)
    }
}

fn mend_surrogates(text: &mut [u8]) {
    let mut at = 0;
    while at < text.len() {
        at += match text[at..] {
            [0xed, 0xa0..=0xaf, _, 0xed, 0xb0..=0xbf, _, ..] => 6,
            [0xed, 0xa0..=0xbf, _, ..] => char::REPLACEMENT_CHARACTER.encode_utf8(&mut text[at..]).len(),
            _ => 1,
        };
    }
}

fn number_width(tag: u8) -> Option<u64> {
    NUMBER_WIDTHS.get(usize::from(tag).checked_sub(1)?).copied()
}

fn cut_short() -> Problem {
    corrupt("it ends inside a tag")
}

fn corrupt(cause: impl std::fmt::Display) -> Problem {
    Problem::new(format!("its NBT is truncated or corrupt: {cause}"))
}
