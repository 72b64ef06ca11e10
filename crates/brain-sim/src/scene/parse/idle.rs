//! Commands of the game that change nothing here, and those that the simulator lacks.

use super::words::Words;
use super::{Parsed, Parser};
use crate::files::problem::Problem;

const LACKING: &str = "advancement attribute ban ban-ip banlist bossbar clear datapack debug defaultgamemode deop \
    dialog enchant experience fetchprofile fillbiome help jfr kick list locate loot me msg op \
    pardon pardon-ip particle perf playsound publish random recipe reload return rotate save-all save-off save-on \
    schedule scoreboard seed setidletimeout setworldspawn spawnpoint spectate spreadplayers stop stopsound stopwatch \
    team teammsg tell tellraw test title tm transfer trigger version w waypoint whitelist worldborder xp";

pub(super) fn is_lacking(command: &str) -> bool {
    LACKING.split(' ').any(|name| name == command)
}

pub(super) fn lacking(command: &str) -> Problem {
    Problem::new(format!("`{command}` is a command of the game that the simulator lacks"))
}

/// Refuses a form of `command` whose next word is one of `forms`, which have spaces between them.
pub(super) fn refuse_lacking(command: &str, forms: &str, words: &Words<'_>) -> Result<(), Problem> {
    match forms.split(' ').find(|&form| words.peek() == Some(form)) {
        Some(form) => Err(lacking(&format!("{command} {form}"))),
        None => Ok(()),
    }
}

impl Parser<'_> {
    /// Nobody listens.
    pub(super) fn say(&mut self, words: &mut Words<'_>) -> Parsed {
        words.next("message").map(|_| None)
    }

    /// Every chunk is always loaded.
    pub(super) fn forceload(&mut self, words: &mut Words<'_>) -> Parsed {
        let action = words.choice("action", &["add", "remove", "query"].map(|action| (action, action)))?;
        if (action == "remove" && words.accept("all")) || (action == "query" && words.left() == 0) {
            return Ok(None);
        }
        let columns = if action != "query" && words.left() > 2 { 2 } else { 1 };
        for axis in ["x", "z"].repeat(columns) {
            super::positions::coordinate(axis, words.next(axis)?)?;
        }
        Ok(None)
    }

    /// The sky is always clear.
    pub(super) fn weather(&mut self, words: &mut Words<'_>) -> Parsed {
        let weather = words.choice("weather", &["clear", "rain", "thunder"].map(|weather| (weather, weather)))?;
        if weather != "clear" {
            return Err(lacking(&format!("weather {weather}")));
        }
        words.optional(|words| words.time(1..=i32::MAX.into()))?;
        Ok(None)
    }
}
