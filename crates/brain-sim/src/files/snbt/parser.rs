//! Reading values, by recursive descent.

use valence_nbt::{Compound, Value};

use super::numbers::{self, Width};
use super::{is_plain, starts_a_number, strings};
use crate::files::{limits, lists};

#[derive(Debug, PartialEq, Eq)]
pub(in crate::files) struct SyntaxError {
    /// In bytes from the start of the text.
    pub(in crate::files) offset: usize,
    pub(in crate::files) cause: &'static str,
}

type Parsed<T> = Result<T, &'static str>;

/// Reads a text that is one value.
pub(in crate::files) fn parse(text: &str) -> Result<Value, SyntaxError> {
    let mut parser = Parser { rest: text, depth: 0 };
    let value = parser.value().and_then(|value| match parser.peek() {
        None => Ok(value),
        Some(_) => Err("expected nothing more"),
    });
    value.map_err(|cause| SyntaxError { offset: text.len() - parser.rest.len(), cause })
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn value(&mut self) -> Parsed<Value> {
        if self.accept('{') {
            return self.compound();
        }
        if self.accept('[') {
            return self.list();
        }
        if let Some(text) = self.quoted()? {
            return Ok(text.into());
        }
        let word = self.word().ok_or("expected a value")?;
        if word.starts_with(starts_a_number) {
            numbers::read(word, Width::Int)
        } else if self.accept('(') {
            self.call(word)
        } else if word.eq_ignore_ascii_case("true") {
            Ok(Value::Byte(1))
        } else if word.eq_ignore_ascii_case("false") {
            Ok(Value::Byte(0))
        } else {
            Ok(word.into())
        }
    }

    fn compound(&mut self) -> Parsed<Value> {
        let entries = self.sequence('}', "expected `,` or `}`", |parser| {
            let key = match parser.quoted()? {
                Some(key) => key,
                None => parser.word().ok_or("expected a key")?.to_owned(),
            };
            if !parser.accept(':') {
                return Err("expected `:`");
            }
            Ok((key, parser.value()?))
        })?;
        Ok(Compound::from_iter(entries).into())
    }

    fn list(&mut self) -> Parsed<Value> {
        let start = self.rest;
        match (self.word(), self.accept(';')) {
            (Some("B"), true) => Ok(Value::ByteArray(self.array(Width::Byte, |number| number as i8)?)),
            (Some("I"), true) => Ok(Value::IntArray(self.array(Width::Int, |number| number as i32)?)),
            (Some("L"), true) => Ok(Value::LongArray(self.array(Width::Long, |number| number)?)),
            (_, true) => Err("an array begins with `B;`, `I;` or `L;`"),
            (_, false) => {
                self.rest = start;
                Ok(lists::of(self.sequence(']', "expected `,` or `]`", Self::value)?).into())
            }
        }
    }

    fn array<T>(&mut self, width: Width, narrow: fn(i64) -> T) -> Parsed<Vec<T>> {
        const MISFIT: &str = "expected a whole number that is no wider than the array's type";
        self.sequence(']', "expected `,` or `]`", |parser| {
            let number = match parser.peek() {
                Some(first) if starts_a_number(first) => numbers::read(parser.word().ok_or(MISFIT)?, width)?,
                _ => parser.value()?,
            };
            let fits = Width::of(&number).is_some_and(|own| own <= width);
            number.as_i64().filter(|_| fits).map(narrow).ok_or(MISFIT)
        })
    }

    fn call(&mut self, operation: &str) -> Parsed<Value> {
        let arguments = self.sequence(')', "expected `,` or `)`", Self::value)?;
        match (operation, arguments.as_slice()) {
            ("bool", [number]) => {
                number.as_f64().map(|number| Value::Byte((number != 0.0).into())).ok_or("`bool` takes a number")
            }
            ("uuid", [Value::String(text)]) => uuid(text).ok_or("this is no UUID"),
            _ => Err("the only operations are `bool(NUMBER)` and `uuid(STRING)`"),
        }
    }

    /// The elements up to `closer`. A comma may follow the last.
    fn sequence<T>(
        &mut self,
        closer: char,
        unclosed: &'static str,
        mut element: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        if self.depth == limits::NESTING {
            return Err("it is nested too deep");
        }
        self.depth += 1;
        let mut all = Vec::new();
        while !self.accept(closer) {
            all.push(element(self)?);
            if !self.accept(',') && self.peek() != Some(closer) {
                return Err(unclosed);
            }
        }
        self.depth -= 1;
        Ok(all)
    }

    fn quoted(&mut self) -> Parsed<Option<String>> {
        let quote = ['"', '\''].into_iter().find(|&quote| self.accept(quote));
        quote.map(|quote| strings::read(&mut self.rest, quote)).transpose()
    }

    fn word(&mut self) -> Option<&'a str> {
        self.peek()?;
        let (word, rest) = self.rest.split_at(self.rest.find(|c| !is_plain(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }

    fn accept(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        if is_next {
            self.rest = &self.rest[wanted.len_utf8()..];
        }
        is_next
    }

    /// Passes over white space.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }
}

fn uuid(text: &str) -> Option<Value> {
    uuid_bits(text).map(|bits| Value::IntArray([96, 64, 32, 0].map(|shift| (bits >> shift) as i32).into()))
}

/// As in the game, each of the five groups may lack its leading zeros.
pub(crate) fn uuid_bits(text: &str) -> Option<u128> {
    let (mut groups, mut bits) = (text.split('-'), 0_u128);
    for digits in [8, 4, 4, 4, 12] {
        let group = groups.next().filter(|group| group.len() <= digits)?;
        bits = bits << (4 * digits) | u128::from_str_radix(group, 16).ok()?;
    }
    groups.next().is_none().then_some(bits)
}
