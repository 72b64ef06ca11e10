//! A command as a row of words, and the plain arguments that are read from it.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use brain_host::{BlockPos, Vec3};

use crate::files::problem::{Problem, choose, quoted};
use crate::scene::command::Rotation;
use crate::scene::limits;

/// The words of one command. Spaces inside brackets, braces and quotes do not end a word.
#[derive(Debug)]
pub(super) struct Words<'a> {
    words: Vec<&'a str>,
    taken: usize,
}

impl<'a> Words<'a> {
    pub(super) fn new(command: &'a str) -> Result<Self, Problem> {
        Ok(Self { words: split(command, char::is_whitespace)?, taken: 0 })
    }

    pub(super) fn peek(&self) -> Option<&'a str> {
        self.words.get(self.taken).copied()
    }

    pub(super) fn left(&self) -> usize {
        self.words.len() - self.taken
    }

    pub(super) fn next(&mut self, what: &str) -> Result<&'a str, Problem> {
        let word = self.peek().ok_or_else(|| {
            Problem::new(format!("missing {what} after {}", quoted(self.words.last().copied().unwrap_or("/"))))
        })?;
        self.taken += 1;
        Ok(word)
    }

    /// Takes the next word if it is `keyword`.
    pub(super) fn accept(&mut self, keyword: &str) -> bool {
        let found = self.peek() == Some(keyword);
        self.taken += usize::from(found);
        found
    }

    pub(super) fn keyword(&mut self, keyword: &str) -> Result<(), Problem> {
        choose("keyword", self.next(&quoted(keyword))?, &[(keyword, ())])
    }

    pub(super) fn choice<T: Copy>(&mut self, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        choose(what, self.next(what)?, choices)
    }

    /// Reads an argument unless the command ends here.
    pub(super) fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.peek().map(|_| read(self)).transpose()
    }

    pub(super) fn end(&self) -> Result<(), Problem> {
        self.peek().map_or(Ok(()), |extra| Err(Problem::expected("the end of the command", extra)))
    }

    pub(super) fn boolean(&mut self) -> Result<bool, Problem> {
        self.choice("value", &[("true", true), ("false", false)])
    }

    pub(super) fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Problem> {
        number(what, self.next(what)?, range)
    }

    /// A time in ticks, written with `t`, `s` or `d`, or no unit.
    pub(super) fn time(&mut self, range: RangeInclusive<i64>) -> Result<i64, Problem> {
        let word = self.next("time")?;
        let units = [('t', 1.0), ('s', 20.0), ('d', 24_000.0)];
        let (amount, unit) =
            units.iter().find_map(|&(suffix, unit)| Some((word.strip_suffix(suffix)?, unit))).unwrap_or((word, 1.0));
        let ticks =
            amount.parse::<f64>().ok().filter(|amount| amount.is_finite()).map(|amount| (amount * unit).round() as i64);
        ticks.filter(|ticks| range.contains(ticks)).ok_or_else(|| {
            Problem::expected(
                &format!("a time like 100, 5s or 1d, from {} to {} ticks", range.start(), range.end()),
                word,
            )
        })
    }

    pub(super) fn block_pos(&mut self) -> Result<BlockPos, Problem> {
        let mut axis = |what| {
            let word = self.next(what)?;
            let value = coordinate(what, word)?;
            if word.starts_with('~') || !word.contains('.') {
                Ok(value)
            } else {
                Err(Problem {
                    suggestion: Some(value.floor().to_string()),
                    ..Problem::expected("a whole number", word)
                })
            }
        };
        Ok(Vec3::new(axis("x")?, axis("y")?, axis("z")?).block())
    }

    /// A point whose whole-number x and z mean the middle of that block, as in the game's commands.
    pub(super) fn centered_point(&mut self) -> Result<Vec3, Problem> {
        let mut axis = |what| {
            let word = self.next(what)?;
            let centered = what != "y" && !word.contains(['.', '~']);
            Ok::<_, Problem>(coordinate(what, word)? + if centered { 0.5 } else { 0.0 })
        };
        Ok(Vec3::new(axis("x")?, axis("y")?, axis("z")?))
    }

    pub(super) fn exact_point(&mut self) -> Result<Vec3, Problem> {
        Ok(Vec3::new(self.coordinate("x")?, self.coordinate("y")?, self.coordinate("z")?))
    }

    pub(super) fn rotation(&mut self) -> Result<Rotation, Problem> {
        Ok(Rotation { yaw: self.coordinate("yaw")? as f32, pitch: self.coordinate("pitch")?.clamp(-90.0, 90.0) as f32 })
    }

    fn coordinate(&mut self, what: &str) -> Result<f64, Problem> {
        coordinate(what, self.next(what)?)
    }
}

pub(super) fn number<T: FromStr + PartialOrd + Display>(
    what: &str,
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T, Problem> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Problem::expected(&format!("{what} from {} to {}", range.start(), range.end()), word))
}

/// Commands run at 0 0 0, so `~` adds nothing.
pub(super) fn coordinate(what: &str, word: &str) -> Result<f64, Problem> {
    let digits = word.strip_prefix('~').unwrap_or(word);
    let limit = limits::COORDINATE;
    let is_decimal = digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'));
    let value = if word == "~" { Some(0.0) } else { digits.parse::<f64>().ok().filter(|_| is_decimal) };
    match value {
        Some(value) if value.abs() <= limit => Ok(value),
        Some(_) => Err(Problem::expected(&format!("{what} from -{limit} to {limit}"), word)),
        None => Err(Problem::expected(&format!("a number or `~` for {what}"), word)),
    }
}

/// The parts between separators that stand outside all brackets, braces and quotes, trimmed and not empty.
pub(super) fn split(text: &str, is_separator: impl Fn(char) -> bool) -> Result<Vec<&str>, Problem> {
    let (mut parts, mut closers, mut start) = (Vec::new(), Vec::new(), 0);
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        match (closers.last(), c) {
            (Some(&closer), _) if c == closer => drop(closers.pop()),
            (Some('"' | '\''), '\\') => drop(chars.next()),
            (Some('"' | '\''), _) => {}
            (_, '"' | '\'') => closers.push(c),
            (_, '[' | '{') if closers.len() == limits::NESTING => {
                return Err(Problem::new(format!("brackets are nested more than {} deep", limits::NESTING)));
            }
            (_, '[') => closers.push(']'),
            (_, '{') => closers.push('}'),
            (_, ']' | '}') => return Err(Problem::new(format!("unmatched `{c}` in {}", quoted(&text[start..=at])))),
            (None, _) if is_separator(c) => {
                parts.push(text[start..at].trim());
                start = at + c.len_utf8();
            }
            _ => {}
        }
    }
    if let Some(closer) = closers.last() {
        return Err(Problem::new(format!("missing `{closer}` in {}", quoted(&text[start..]))));
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    Ok(parts)
}

/// The `key=value` pairs of a list, and the name before it.
pub(super) type Bracketed<'a> = (&'a str, Vec<(&'a str, &'a str)>);

/// Splits `name[key=value,...]`, whose values may nest.
pub(super) fn bracketed(word: &str) -> Result<Bracketed<'_>, Problem> {
    let Some((name, rest)) = word.split_once('[') else { return Ok((word, Vec::new())) };
    let inner = rest.strip_suffix(']').ok_or_else(|| Problem::expected("nothing after the `]`", word))?;
    let pairs = split(inner, |c| c == ',')?.into_iter().map(|pair| {
        let (key, value) = pair.split_once('=').ok_or_else(|| Problem::expected("`key=value`", pair))?;
        Ok((key.trim(), value.trim()))
    });
    Ok((name, pairs.collect::<Result<_, Problem>>()?))
}

/// Text without the quotes around it, if it has any.
pub(super) fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}
