//! Spoiling good input in ways that mostly keep its syntax.

use brain_core::{Random, SeededRandom};

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "-1", "1", "2", "0.5", "-0.0", "64", "127", "255", "-128", "320", "32767", "65536", "29999984", "2147483647",
    "-2147483648", "9223372036854775807L", "-9223372036854775808L", "1e308", "-1e308", "3e38f", "1e-320", "1b", "-1s",
    "NaN", "Infinity",
];
const ODDITIES: &[&str] =
    &["", "\"\"", "{}", "[]", "[I;]", "[[]]", "{a:{}}", "~", "^", "#", "@", "..", "!", "é", "\u{0}", "\\", ":"];

/// A text, cut into words, numbers and single signs.
pub(super) struct Tokens<'a>(Vec<&'a str>);

impl<'a> Tokens<'a> {
    pub(super) fn of(mut text: &'a str) -> Self {
        let mut tokens = Vec::new();
        while let Some(first) = text.chars().next() {
            let word = text.find(|sign| !is_in_word(sign)).unwrap_or(text.len());
            let (token, rest) = text.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            text = rest;
        }
        Self(tokens)
    }

    /// The text with a few changes, which may bring in words of `donor`.
    pub(super) fn spoiled(&self, donor: &Self, random: &mut SeededRandom) -> String {
        let mut tokens = self.0.clone();
        for _ in 0..random.between(1..=3) {
            let mut places = (0..8).filter_map(|_| random.index(tokens.len())).collect::<Vec<_>>().into_iter();
            let Some(anywhere) = places.next() else { break };
            let at = places.find(|&at| tokens[at].starts_with(is_in_word)).unwrap_or(anywhere);
            let is_number = tokens[at].starts_with(|sign: char| sign.is_ascii_digit() || sign == '-');
            let span = anywhere..tokens.len().min(anywhere + 1 + random.index(8).unwrap_or(0));
            match random.int_below(12) {
                0 => drop(tokens.drain(span)),
                1 => drop(tokens.splice(anywhere..anywhere, tokens[span].to_vec())),
                2 => tokens[at] = pick(ODDITIES, random),
                _ if is_number => tokens[at] = pick(NUMBERS, random),
                _ => tokens[at] = (0..8).map(|_| pick(&donor.0, random)).find(|word| word.len() > 1).unwrap_or("a"),
            }
        }
        tokens.concat()
    }
}

fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || "_-.".contains(sign)
}

pub(super) fn pick<T: Copy>(choices: &[T], random: &mut SeededRandom) -> T {
    choices[random.index(choices.len()).unwrap()]
}

/// In one case of three, overwrites a few bytes or cuts the end off.
pub(super) fn scratch(bytes: &mut Vec<u8>, random: &mut SeededRandom) {
    for _ in 0..if random.one_in(3) { random.between(1..=3) } else { 0 } {
        let Some(at) = random.index(bytes.len()) else { return };
        match random.int_below(8) {
            0 => bytes.truncate(at),
            1..4 => bytes[at] = pick(&[0, 1, 9, 10, 127, 128, 255], random),
            _ => bytes[at] ^= 1 << random.int_below(8),
        }
    }
}
