//! Values that change over time, laid out to compress well. `series.js` reads them.
//!
//! Most changes touch only the numbers in a value: a step, a countdown, a time in a reason. So a value's JSON is split
//! into a pattern and its whole numbers, and those are kept as differences from the last use of that pattern.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

/// Stands for a number in a pattern. JSON never holds it unescaped.
const HOLE: char = '\u{1}';
/// JavaScript holds such numbers and their differences exactly.
const MOST_DIGITS: usize = 15;

/// One chunk of a stream, which needs no other to be read.
#[derive(Debug, Default, Serialize)]
pub(super) struct Series {
    patterns: IndexSet<String, FxBuildHasher>,
    tracks: IndexMap<String, Track, FxBuildHasher>,
    #[serde(skip)]
    size: usize,
}

/// The changes of one value.
#[derive(Debug, Default, Serialize)]
struct Track {
    /// For each change, the ticks since the one before.
    waits: Vec<u32>,
    patterns: Vec<u32>,
    differences: Vec<i64>,
    #[serde(skip)]
    tick: u32,
    /// By pattern.
    #[serde(skip)]
    numbers: FxHashMap<usize, Vec<i64>>,
}

impl Series {
    /// Ticks must not go back.
    pub(super) fn set(&mut self, tick: u32, key: &str, value: &impl Serialize) {
        let (pattern, numbers) = split(&serde_json::to_string(value).expect("all keys are strings"));
        let length = pattern.len();
        let (pattern, is_new) = self.patterns.insert_full(pattern);
        self.size += 2 * (2 + numbers.len()) + if is_new { length } else { 0 };

        let index = self.tracks.get_index_of(key);
        let index = index.unwrap_or_else(|| self.tracks.insert_full(key.to_owned(), Track::default()).0);
        let track = &mut self.tracks[index];
        track.waits.push(tick - std::mem::replace(&mut track.tick, tick));
        track.patterns.push(pattern as u32);
        let last = track.numbers.entry(pattern).or_insert_with(|| vec![0; numbers.len()]);
        track.differences.extend(numbers.iter().zip(last.iter()).map(|(new, old)| new - old));
        *last = numbers;
    }

    /// About how many bytes [`take`](Self::take) would give.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The chunk as JSON. The next begins empty.
    pub(super) fn take(&mut self) -> Vec<u8> {
        serde_json::to_vec(&std::mem::take(self)).expect("all keys are strings")
    }
}

/// Takes out each number that would be written back the same, so not `007` or `-0`.
fn split(mut json: &str) -> (String, Vec<i64>) {
    let (mut pattern, mut numbers) = (String::with_capacity(json.len()), Vec::new());
    while let Some(start) = json.bytes().position(|byte| byte.is_ascii_digit()) {
        let length = json[start..].bytes().take_while(u8::is_ascii_digit).count();
        let (before, digits) = (&json[..start], &json[start..start + length]);
        match digits.parse::<i64>().ok().filter(|_| length <= MOST_DIGITS && (length == 1 || !digits.starts_with('0')))
        {
            Some(number) => {
                let unsigned = before.strip_suffix('-').filter(|_| number != 0);
                pattern.push_str(unsigned.unwrap_or(before));
                pattern.push(HOLE);
                numbers.push(if unsigned.is_some() { -number } else { number });
            }
            None => pattern.push_str(&json[..start + length]),
        }
        json = &json[start + length..];
    }
    (pattern + json, numbers)
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_pattern_and_its_numbers_give_the_text_back(text in r"([-0.é\\ ]|[0-9]{1,20}){0,12}") {
        let (pattern, numbers) = split(&text);
        let filled = numbers.iter().fold(pattern, |text, number| text.replacen(HOLE, &number.to_string(), 1));
        proptest::prop_assert_eq!(filled, text);
        proptest::prop_assert!(numbers.iter().all(|number| number.abs() < 1 << 52));
    }
}
