//! Text files, and SNBT within the limits.

use valence_nbt::{Compound, Value};

use super::limits::{self, Weight};
use super::problem::{Problem, quoted};
use super::snbt::{self, SyntaxError};

/// What the game prints in place of the rest of a long list.
const FOLDED: &str = "<...>";
const ESCAPE: u8 = 0x1b;

/// A problem and its line.
pub(crate) type Fault = (usize, Problem);

/// A file's text, or the first line that is not UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Result<&str, Fault> {
    str::from_utf8(bytes).map_err(|error| {
        let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
        (line, Problem::new("this line is not UTF-8 text"))
    })
}

/// Reads any SNBT value.
pub(crate) fn parse_value(text: &str) -> Result<Value, Problem> {
    if text.starts_with(['{', '[']) {
        measure(text)?;
    }
    parse(text).map_err(|(_, problem)| problem)
}

pub(crate) fn parse_compound(text: &str) -> Result<Compound, Problem> {
    match parse_value(text)? {
        Value::Compound(compound) => Ok(compound),
        _ => Err(Problem::expected("`{...}`", text)),
    }
}

/// A file that is one compound.
pub(super) fn parse_file(bytes: &[u8]) -> Result<Compound, Fault> {
    let text = decode(bytes)?.trim_start_matches('\u{feff}');
    measure(text).map_err(|problem| (1, problem))?;
    parse_measured(text)
}

/// A compound that has been [measured](measure).
pub(super) fn parse_measured(text: &str) -> Result<Compound, Fault> {
    match parse(text)? {
        Value::Compound(compound) => Ok(compound),
        _ => Err((1, Problem::expected("`{...}`", text))),
    }
}

fn parse(text: &str) -> Result<Value, Fault> {
    snbt::parse(text).map_err(|SyntaxError { offset, cause }| {
        const CONTEXT: usize = 16;
        let (before, after) = text.split_at(offset);
        let in_line = |c: &char| !matches!(c, '\n' | '\r');
        let lead: Vec<_> = before.chars().rev().take_while(in_line).take(CONTEXT).collect();
        let near: String = lead.into_iter().rev().chain(after.chars().take_while(in_line).take(CONTEXT)).collect();
        let is_folded = after.starts_with(FOLDED);
        let cause =
            if is_folded { "the game left a part out; ask it for less, such as the path `Brain`" } else { cause };
        (1 + before.matches('\n').count(), Problem::new(format!("bad SNBT near {}: {cause}", quoted(&near))))
    })
}

/// The text up to where its opening bracket closes, if that keeps within the limits.
pub(super) fn measure(text: &str) -> Result<(&str, Weight), Problem> {
    let (mut depth, mut quote, mut weight) = (0, None, Weight::default());
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => drop(bytes.next()),
            (Some(open), _) => quote = (byte != open).then_some(open),
            (None, ESCAPE) => {
                return Err(Problem::new("bad SNBT: it has a terminal's color codes; copy it from the log"));
            }
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'{' | b'[') if depth == limits::NESTING => return Err(limits::too_deep()),
            (None, b'{' | b'[') => {
                depth += 1;
                weight.add(Weight::TABLE + Weight::ELEMENT)?;
            }
            (None, b'}' | b']') if depth == 1 => return Ok((&text[..=at], weight)),
            (None, b'}' | b']') if depth > 1 => depth -= 1,
            (None, b':') => weight.add(Weight::ENTRY - Weight::ELEMENT)?,
            (None, b',') => weight.add(Weight::ELEMENT)?,
            _ => {}
        }
    }
    Err(Problem::new("bad SNBT: it is truncated, or a bracket or quote is never closed"))
}
