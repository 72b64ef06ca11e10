//! A command as a row of words, and the plain arguments that are read from it.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use brain_data::bare;

use crate::files::problem::{Problem, choose, quoted};
use crate::scene::limits;

/// The commands that end in free text.
const MESSAGES: [&str; 7] = ["me", "msg", "say", "teammsg", "tell", "tm", "w"];

/// The words of one command. Spaces inside brackets, braces and quotes do not end a word.
#[derive(Debug)]
pub(super) struct Words<'a> {
    words: Vec<&'a str>,
    taken: usize,
}

impl<'a> Words<'a> {
    pub(super) fn new(command: &'a str) -> Result<Self, Problem> {
        let (mut words, mut rest) = (Vec::new(), command.trim());
        while !rest.is_empty() {
            // A message need not pair its quotes and brackets, so all of it is one word.
            let is_message = matches!(words[..], [name] | [.., "run", name] if MESSAGES.contains(&bare(name)));
            let (word, after) = if is_message { (rest, "") } else { first_part(rest, char::is_whitespace)? };
            words.push(word);
            rest = after.trim_start();
        }
        Ok(Self { words, taken: 0 })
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
}

pub(super) fn number<T: FromStr + PartialOrd + Display>(
    what: &str,
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T, Problem> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Problem::expected(&format!("{what} from {} to {}", range.start(), range.end()), word))
}

/// The parts between separators that stand outside all brackets, braces and quotes, trimmed and not empty.
pub(super) fn split(mut text: &str, is_separator: impl Fn(char) -> bool) -> Result<Vec<&str>, Problem> {
    let mut parts = Vec::new();
    while !text.is_empty() {
        let (part, rest) = first_part(text, &is_separator)?;
        parts.extend(Some(part.trim()).filter(|part| !part.is_empty()));
        text = rest;
    }
    Ok(parts)
}

/// What stands before and after the first separator outside all brackets, braces and quotes.
fn first_part(text: &str, is_separator: impl Fn(char) -> bool) -> Result<(&str, &str), Problem> {
    let mut closers = Vec::new();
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
            (_, ']' | '}') => return Err(Problem::new(format!("unmatched `{c}` in {}", quoted(&text[..=at])))),
            (None, _) if is_separator(c) => return Ok((&text[..at], &text[at + c.len_utf8()..])),
            _ => {}
        }
    }
    match closers.last() {
        Some(closer) => Err(Problem::new(format!("missing `{closer}` in {}", quoted(text)))),
        None => Ok((text, "")),
    }
}

/// The `key=value` pairs of a list, and the name before it.
pub(super) type Bracketed<'a> = (&'a str, Vec<(&'a str, &'a str)>);

/// Splits `name[key=value,...]`, whose values may nest.
pub(super) fn bracketed(word: &str) -> Result<Bracketed<'_>, Problem> {
    let (name, entries) = entries(word)?;
    let pairs = entries.into_iter().map(|pair| {
        let (key, value) = pair.split_once('=').ok_or_else(|| Problem::expected("`key=value`", pair))?;
        Ok((key.trim(), value.trim()))
    });
    Ok((name, pairs.collect::<Result<_, Problem>>()?))
}

/// Splits `name[entry,...]`, whose entries may nest.
pub(super) fn entries(word: &str) -> Result<(&str, Vec<&str>), Problem> {
    let Some((name, rest)) = word.split_once('[') else { return Ok((word, Vec::new())) };
    let inner = rest.strip_suffix(']').ok_or_else(|| Problem::expected("nothing after the `]`", word))?;
    Ok((name, split(inner, |c| c == ',')?))
}

/// Text without the quotes around it, if it has any.
pub(super) fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}
