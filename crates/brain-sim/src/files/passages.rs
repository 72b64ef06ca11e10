//! Finding SNBT in a text: the answers of `/data get` in a log, or else every outermost compound.

use std::borrow::Cow;

use valence_nbt::Compound;

use super::limits::{self, MIB, Weight};
use super::problem::Problem;
use super::text::{self, Fault};

/// What the game prints between a mob's name and its data.
const ANSWER: &str = " has the following entity data:";
const HEAVIEST_TEXT: u64 = 512 * MIB;

/// A text that may hold entities.
pub(super) struct Pasted<'a> {
    text: Cow<'a, str>,
    /// A log's answers stand alone, so a bad one does not spoil the others.
    pub(super) is_log: bool,
}

/// A compound somewhere in a text, not yet parsed.
pub(super) struct Passage<'a> {
    pub(super) line: usize,
    /// Whose data the game said it is.
    pub(super) speaker: Option<&'a str>,
    snbt: Result<&'a str, Problem>,
}

impl<'a> Pasted<'a> {
    /// Only a log may have lines that are not UTF-8.
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, Fault> {
        let text = String::from_utf8_lossy(bytes);
        let is_log = text.contains(ANSWER);
        if !is_log {
            text::decode(bytes)?;
        }
        Ok(Self { text, is_log })
    }

    pub(super) fn passages(&self) -> Result<Vec<Passage<'_>>, Fault> {
        let (mut found, mut weight) = (Vec::new(), 0);
        for (mut line, mut rest) in self.sections() {
            while let Some(at) = if self.is_log { rest.find(ANSWER) } else { rest.find(['{', '}']) } {
                let value = if self.is_log { rest[at + ANSWER.len()..].trim_start() } else { &rest[at..] };
                let speaker = rest[..at].rsplit([']', ':', '\n']).next().map(str::trim).filter(|_| self.is_log);
                line += breaks(&rest[..rest.len() - value.len()]);
                rest = value;
                let measured = match value.chars().next() {
                    Some('{') => text::measure(value),
                    Some('}') => Err(Problem::new("bad SNBT: a `}` closes nothing")),
                    _ => continue,
                };
                let taken = measured.as_ref().map_or(value, |&(snbt, _)| snbt);
                weight += measured.as_ref().map_or(0, |&(_, Weight(own))| own);
                if found.len() == limits::MOBS || weight > HEAVIEST_TEXT {
                    return Err((line, Problem::new("too many entities or tags in one file")));
                }
                found.push(Passage { line, speaker, snbt: measured.map(|(snbt, _)| snbt) });
                (line, rest) = (line + breaks(taken), &value[taken.len()..]);
            }
        }
        Ok(found)
    }

    /// The text cut before each line with an answer, so that one which is cut short ends there. Each has its line.
    fn sections(&self) -> Vec<(usize, &str)> {
        let (mut sections, mut first_line, mut start, mut end) = (Vec::new(), 1, 0, 0);
        for (number, line) in (1..).zip(self.text.split_inclusive('\n')) {
            if line.contains(ANSWER) {
                sections.push((first_line, &self.text[start..end]));
                (first_line, start) = (number, end);
            }
            end += line.len();
        }
        sections.push((first_line, &self.text[start..]));
        sections
    }
}

impl Passage<'_> {
    pub(super) fn parse(&self) -> Result<Compound, Fault> {
        let snbt = self.snbt.clone().map_err(|problem| (self.line, problem))?;
        text::parse_measured(snbt).map_err(|(line, problem)| (self.line + line - 1, problem))
    }
}

/// The numbers of the lines that are not UTF-8.
pub(super) fn garbled_lines(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
    lines.filter(|(_, line)| str::from_utf8(line).is_err()).map(|(number, _)| number)
}

fn breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
