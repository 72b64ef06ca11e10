//! SNBT: in a command, in a file of its own, or among the lines of a log.

use valence_nbt::snbt::from_snbt_str;
use valence_nbt::{Compound, Value};

use super::limits::{self, MIB, Weight};
use super::problem::{Problem, quoted};

/// What the game prints between a mob's name and its data.
const ANSWER: &str = " has the following entity data:";
/// What the game prints in place of the rest of a long list.
const FOLDED: &str = "<...>";
const ESCAPE: u8 = 0x1b;
const HEAVIEST_TEXT: u64 = 512 * MIB;

/// A problem and its line.
pub(crate) type Fault = (usize, Problem);

/// A compound somewhere in a text, not yet parsed.
pub(super) struct Passage<'a> {
    pub(super) line: usize,
    /// Whose data the game said it is.
    pub(super) speaker: Option<&'a str>,
    snbt: &'a str,
}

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

/// The answers of `/data get` in a text, whatever else it holds. Without any, all its outermost compounds.
pub(super) fn passages(text: &str) -> Result<Vec<Passage<'_>>, Fault> {
    let is_log = text.contains(ANSWER);
    let (mut found, mut rest, mut line, mut weight) = (Vec::new(), text, 1, 0);
    let breaks = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
    while let Some(at) = if is_log { rest.find(ANSWER) } else { rest.find(['{', '}']) } {
        let value = if is_log { rest[at + ANSWER.len()..].trim_start() } else { &rest[at..] };
        let speaker = rest[..at].rsplit([']', ':', '\n']).next().map(str::trim).filter(|_| is_log);
        line += breaks(&rest[..rest.len() - value.len()]);
        rest = value;
        if value.starts_with('}') {
            return Err((line, Problem::new("bad SNBT: a `}` closes nothing")));
        } else if value.starts_with('{') {
            let (snbt, Weight(own)) = measure(value).map_err(|problem| (line, problem))?;
            weight += own;
            if found.len() == limits::MOBS || weight > HEAVIEST_TEXT {
                return Err((line, Problem::new("too many entities or tags in one file")));
            }
            found.push(Passage { line, speaker, snbt });
            (line, rest) = (line + breaks(snbt), &value[snbt.len()..]);
        }
    }
    Ok(found)
}

impl Passage<'_> {
    pub(super) fn parse(&self) -> Result<Compound, Fault> {
        match parse(self.snbt).map_err(|(line, problem)| (self.line + line - 1, problem))? {
            Value::Compound(compound) => Ok(compound),
            _ => Err((self.line, Problem::expected("`{...}`", self.snbt))),
        }
    }
}

fn parse(text: &str) -> Result<Value, Fault> {
    from_snbt_str(text).map_err(|error| {
        const CONTEXT: usize = 12;
        let line = text.lines().nth(error.line.saturating_sub(1)).unwrap_or_default();
        let near: String = line.chars().skip(error.column.saturating_sub(CONTEXT)).take(2 * CONTEXT).collect();
        let cause = if near.contains(FOLDED) {
            "the game left a part out; ask it for less, such as the path `Brain`".to_owned()
        } else {
            error.error_type.to_string()
        };
        (error.line, Problem::new(format!("bad SNBT near {}: {cause}", quoted(&near))))
    })
}

/// The text up to where its opening bracket closes, if that keeps within the limits.
fn measure(text: &str) -> Result<(&str, Weight), Problem> {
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
            (None, b'}' | b']') => depth -= 1,
            (None, b':') => weight.add(Weight::ENTRY - Weight::ELEMENT)?,
            (None, b',') => weight.add(Weight::ELEMENT)?,
            _ => {}
        }
    }
    Err(Problem::new("bad SNBT: it is truncated, or a bracket or quote is never closed"))
}
