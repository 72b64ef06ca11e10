//! `player` and `gamemode`.

use brain_data::suggest;
use brain_world::GameMode;

use super::words::Words;
use super::{Parsed, Parser, Scope};
use crate::files::problem::{Problem, quoted};
use crate::scene::command::{Command, PlayerAction};
use crate::scene::coordinates::{Angles, Position};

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
    Stop,
    Kill,
}

const VERBS: [(&str, Verb); 6] = [
    ("spawn", Verb::Spawn),
    ("look", Verb::Look),
    ("use", Verb::Use),
    ("attack", Verb::Attack),
    ("stop", Verb::Stop),
    ("kill", Verb::Kill),
];

impl Parser<'_> {
    pub(super) fn player(&mut self, words: &mut Words<'_>) -> Parsed {
        let name = words.next("name")?;
        let verb = words.choice("action", &VERBS)?;
        // Joining comes before the rest of the line is read, so that a slip there does not fault every later line.
        if verb == Verb::Spawn { self.join(name) } else { self.check_player(name) }?;
        let action = match verb {
            Verb::Spawn => {
                let pos = words.optional(|words| words.keyword("at").and_then(|()| words.exact_point()))?;
                let angles = words.optional(|words| words.keyword("facing").and_then(|()| words.angles()))?;
                PlayerAction::Spawn { pos: pos.unwrap_or(Position::HERE), angles: angles.unwrap_or(Angles::HERE) }
            }
            Verb::Look => PlayerAction::LookAt(words.keyword("at").and_then(|()| words.exact_point())?),
            Verb::Use => {
                let holds = words.optional(|words| words.choice("manner", &[("once", false), ("continuous", true)]))?;
                if holds == Some(true) { PlayerAction::KeepUsing } else { PlayerAction::Use }
            }
            Verb::Attack => {
                words.optional(|words| words.keyword("once"))?;
                PlayerAction::Attack
            }
            Verb::Stop => PlayerAction::Stop,
            Verb::Kill => PlayerAction::Kill,
        };
        if verb == Verb::Kill {
            self.players.shift_remove(name);
            self.possible_players.extend((self.scope != Scope::Scene).then(|| name.to_owned()));
        }
        Ok(Some(Command::Player { name: name.to_owned(), action }))
    }

    pub(super) fn gamemode(&mut self, words: &mut Words<'_>) -> Parsed {
        let mode = words.choice("game mode", &MODES)?;
        Ok(Some(Command::GameMode { targets: self.targets_or_self(words)?, mode }))
    }

    pub(super) fn check_player(&self, name: &str) -> Result<(), Problem> {
        // A function may be called again once the player is there.
        if self.players.contains(name) || self.possible_players.contains(name) || self.scope == Scope::Anyone {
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
        if self.scope != Scope::Scene {
            self.possible_players.insert(name.to_owned());
            return Ok(());
        }
        self.budget.spend_entities(1)?;
        if self.players.insert(name.to_owned()) {
            Ok(())
        } else {
            Err(Problem::new(format!("the player `{name}` is there already")))
        }
    }
}
