//! What a world keeps of itself as a whole: `level.dat`, and the files into which 26.1 moved parts of that.

use std::path::Path;

use brain_data::bare;
use brain_host::Difficulty;
use valence_nbt::{Compound, Value};

use crate::files::nbt::{self, required};
use crate::files::problem::Problem;
use crate::files::{binary, limits};

const DIFFICULTIES: [(&str, Difficulty); 4] = [
    ("peaceful", Difficulty::Peaceful),
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
];

#[derive(Debug)]
pub(crate) struct Level {
    /// The game time.
    pub(crate) time: i64,
    /// The overworld's clock, if a file tells.
    pub(crate) clock: Option<i64>,
    pub(crate) difficulty: Option<Difficulty>,
    /// By name without namespace, old or new. A switch is 0 or 1.
    pub(crate) rules: Vec<(String, i64)>,
    pub(crate) is_raining: bool,
}

impl Level {
    pub(super) fn read(folder: &Path) -> Result<Self, Problem> {
        let root = binary::read(limits::read_file(&folder.join("level.dat"))?)?;
        let data = required(nbt::compound, &root, "Data")?;
        let part = |name: &str| {
            let path = folder.join("data/minecraft").join(name);
            let read = || nbt::take_compound(&mut binary::read(limits::read_file(&path)?)?, "data");
            if path.is_file() { read().map_err(|problem| problem.within(name)) } else { Ok(None) }
        };
        let (clocks, rules, weather) = (part("world_clocks.dat")?, part("game_rules.dat")?, part("weather.dat")?);
        let rules = rules.as_ref().or(inner(data, "game_rules")).or(inner(data, "GameRules"));
        let clock = clocks.as_ref().or(inner(data, "world_clocks")).and_then(overworld_clock);
        Ok(Self {
            time: number(data, "Time").ok_or_else(|| nbt::wrong("Time", "a number"))?,
            clock: clock.or(number(data, "DayTime")),
            difficulty: difficulty(data),
            rules: rules
                .into_iter()
                .flatten()
                .filter_map(|(name, value)| Some((bare(name).to_owned(), setting(value)?)))
                .collect(),
            is_raining: number(weather.as_ref().unwrap_or(data), "raining") == Some(1),
        })
    }
}

fn overworld_clock(clocks: &Compound) -> Option<i64> {
    number(inner(inner(clocks, "clocks").unwrap_or(clocks), "minecraft:overworld")?, "total_ticks")
}

fn difficulty(data: &Compound) -> Option<Difficulty> {
    let named = inner(data, "difficulty_settings").and_then(|settings| nbt::string(settings, "difficulty").ok()?);
    let found = match named {
        Some(name) => DIFFICULTIES.iter().find(|&&(known, _)| known == name),
        None => DIFFICULTIES.get(usize::try_from(number(data, "Difficulty")?).ok()?),
    };
    found.map(|&(_, difficulty)| difficulty)
}

/// Before 1.21.11 every value was text.
fn setting(value: &Value) -> Option<i64> {
    match value {
        Value::String(text) => text.parse().ok().or_else(|| text.parse::<bool>().ok().map(i64::from)),
        number => number.as_i64(),
    }
}

fn inner<'a>(nbt: &'a Compound, key: &str) -> Option<&'a Compound> {
    nbt::compound(nbt, key).ok()?
}

fn number(nbt: &Compound, key: &str) -> Option<i64> {
    nbt.get(key)?.as_i64()
}
