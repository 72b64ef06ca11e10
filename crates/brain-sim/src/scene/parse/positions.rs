//! Positions and angles, with `~` and `^`.

use brain_data::bare;

use super::words::Words;
use crate::files::problem::{Problem, quoted};
use crate::scene::coordinates::{Angles, Coordinate, Position};
use crate::scene::limits;

const AXES: [&str; 3] = ["x", "y", "z"];

impl Words<'_> {
    pub(super) fn block_pos(&mut self) -> Result<Position, Problem> {
        self.position(|axis, word| match coordinate(axis, word)? {
            Coordinate::Absolute(value) if word.contains('.') => Err(Problem {
                suggestion: Some(value.floor().to_string()),
                ..Problem::expected("a whole number", word)
            }),
            fitting => Ok(fitting),
        })
    }

    /// A point whose whole-number x and z mean the middle of that block, as in the game's commands.
    pub(super) fn centered_point(&mut self) -> Result<Position, Problem> {
        self.position(|axis, word| match coordinate(axis, word)? {
            Coordinate::Absolute(value) if axis != "y" && !word.contains('.') => Ok(Coordinate::Absolute(value + 0.5)),
            exact => Ok(exact),
        })
    }

    pub(super) fn exact_point(&mut self) -> Result<Position, Problem> {
        self.position(coordinate)
    }

    pub(super) fn angles(&mut self) -> Result<Angles, Problem> {
        Ok(Angles { yaw: coordinate("yaw", self.next("yaw")?)?, pitch: coordinate("pitch", self.next("pitch")?)? })
    }

    /// The name of the only dimension that there is.
    pub(super) fn dimension(&mut self) -> Result<(), Problem> {
        match self.next("dimension")? {
            name if bare(name) == "overworld" => Ok(()),
            name => Err(Problem::new(format!("the simulator has only the overworld, and no {}", quoted(name)))),
        }
    }

    fn position(&mut self, read: impl Fn(&str, &str) -> Result<Coordinate, Problem>) -> Result<Position, Problem> {
        let is_local = self.peek().is_some_and(|word| word.starts_with('^'));
        let (mut coordinates, mut distances) = ([Coordinate::HERE; 3], [0.0; 3]);
        for (index, axis) in AXES.into_iter().enumerate() {
            let word = self.next(axis)?;
            match word.strip_prefix('^') {
                Some(digits) if is_local => distances[index] = offset(axis, digits, word)?,
                None if !is_local => coordinates[index] = read(axis, word)?,
                _ => return Err(Problem::expected("`^` before all three coordinates or before none", word)),
            }
        }
        let [left, up, forward] = distances;
        Ok(if is_local { Position::Local { left, up, forward } } else { Position::World(coordinates) })
    }
}

pub(super) fn coordinate(what: &str, word: &str) -> Result<Coordinate, Problem> {
    match word.strip_prefix('~') {
        Some(digits) => offset(what, digits, word).map(Coordinate::Relative),
        None => within_world(what, word, word, "a number or `~`").map(Coordinate::Absolute),
    }
}

pub(super) fn decimal(what: &str, word: &str) -> Result<f64, Problem> {
    within_world(what, word, word, "a number")
}

/// What follows the `~` or `^` of `word`.
fn offset(what: &str, digits: &str, word: &str) -> Result<f64, Problem> {
    if digits.is_empty() { Ok(0.0) } else { within_world(what, digits, word, "a number or nothing after the sign") }
}

fn within_world(what: &str, digits: &str, word: &str, wanted: &str) -> Result<f64, Problem> {
    let limit = limits::COORDINATE;
    let is_decimal = digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'));
    match digits.parse::<f64>().ok().filter(|_| is_decimal) {
        Some(value) if value.abs() <= limit => Ok(value),
        Some(_) => Err(Problem::expected(&format!("{what} from -{limit} to {limit}"), word)),
        None => Err(Problem::expected(&format!("{wanted} for {what}"), word)),
    }
}
