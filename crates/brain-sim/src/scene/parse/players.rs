//! `player` and `gamemode`.

use brain_data::suggest;
use brain_world::GameMode;

use super::words::Words;
use super::{Parsed, Parser};
use crate::files::problem::{Problem, quoted};
use crate::scene::command::{Command, PlayerAction};

const LONGEST_NAME: usize = 16;
const MODES: [(&str, GameMode); 4] = [
    ("survival", GameMode::Survival),
    ("creative", GameMode::Creative),
    ("adventure", GameMode::Adventure),
    ("spectator", GameMode::Spectator),
];

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Spawn,
    Look,
    Use,
    Attack,
    Kill,
}

const VERBS: [(&str, Verb); 5] =
    [("spawn", Verb::Spawn), ("look", Verb::Look), ("use", Verb::Use), ("attack", Verb::Attack), ("kill", Verb::Kill)];

impl Parser<'_> {
    pub(super) fn player(&mut self, words: &mut Words<'_>) -> Parsed {
        let name = words.next("name")?;
        let verb = words.choice("action", &VERBS)?;
        // Joining comes before the rest of the line is read, so that a slip there does not fault every later line.
        if verb == Verb::Spawn { self.join(name) } else { self.check_player(name) }?;
        let action = match verb {
            Verb::Spawn => {
                let pos = words.optional(|words| words.keyword("at").and_then(|()| words.exact_point()))?;
                let rotation = words.optional(|words| words.keyword("facing").and_then(|()| words.rotation()))?;
                PlayerAction::Spawn { pos: pos.unwrap_or_default(), rotation: rotation.unwrap_or_default() }
            }
            Verb::Look => PlayerAction::LookAt(words.keyword("at").and_then(|()| words.exact_point())?),
            Verb::Use | Verb::Attack => {
                words.optional(|words| words.keyword("once"))?;
                if verb == Verb::Use { PlayerAction::Use } else { PlayerAction::Attack }
            }
            Verb::Kill => PlayerAction::Kill,
        };
        if verb == Verb::Kill {
            self.players.shift_remove(name);
        }
        Ok(Some(Command::Player { name: name.to_owned(), action }))
    }

    pub(super) fn gamemode(&mut self, words: &mut Words<'_>) -> Parsed {
        let mode = words.choice("game mode", &MODES)?;
        Ok(Some(Command::GameMode { targets: self.targets(words)?, mode }))
    }

    pub(super) fn check_player(&self, name: &str) -> Result<(), Problem> {
        if self.players.contains(name) {
            return Ok(());
        }
        Err(Problem {
            message: format!("there is no player {} at this point", quoted(name)),
            suggestion: suggest(name, self.players.iter().map(String::as_str)).map(str::to_owned),
        })
    }

    fn join(&mut self, name: &str) -> Result<(), Problem> {
        if name.len() > LONGEST_NAME || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err(Problem::expected(&format!("a name of up to {LONGEST_NAME} letters, digits and `_`"), name));
        }
        self.budget.spend_entities(1)?;
        if self.players.insert(name.to_owned()) {
            Ok(())
        } else {
            Err(Problem::new(format!("the player `{name}` is there already")))
        }
    }
}
