//! `execute` and `function`.

use brain_data::{Registry, bare};

use super::idle::{lacking, refuse_lacking};
use super::words::Words;
use super::{Parsed, Parser, Scope};
use crate::files::problem::Problem;
use crate::scene::command::{Clause, Command, Condition};

#[derive(Clone, Copy)]
enum Keyword {
    As,
    At,
    Positioned,
    In,
    If,
    Unless,
    Run,
}

const KEYWORDS: [(&str, Keyword); 7] = [
    ("as", Keyword::As),
    ("at", Keyword::At),
    ("positioned", Keyword::Positioned),
    ("in", Keyword::In),
    ("if", Keyword::If),
    ("unless", Keyword::Unless),
    ("run", Keyword::Run),
];
const LACKING_CLAUSES: &str = "align anchored facing on rotated store summon";
const LACKING_CONDITIONS: &str = "biome blocks data dimension function items loaded predicate score stopwatch";

impl Parser<'_> {
    pub(super) fn execute(&mut self, words: &mut Words<'_>) -> Parsed {
        if self.scope == Scope::Scene {
            self.scope = Scope::Execute;
        }
        let mut clauses = Vec::new();
        loop {
            refuse_lacking("execute", LACKING_CLAUSES, words)?;
            match words.choice("subcommand", &KEYWORDS)? {
                Keyword::As => {
                    clauses.push(Clause::As(self.targets(words)?));
                    self.scope = Scope::Anyone;
                }
                Keyword::At => clauses.push(Clause::At(self.targets(words)?)),
                Keyword::Positioned if words.accept("as") => clauses.push(Clause::PositionedAs(self.targets(words)?)),
                Keyword::Positioned => {
                    refuse_lacking("execute positioned", "over", words)?;
                    clauses.push(Clause::Positioned(words.centered_point()?));
                }
                Keyword::In => words.dimension()?,
                Keyword::If => clauses.push(Clause::If(self.condition("execute if", words)?)),
                Keyword::Unless => clauses.push(Clause::Unless(self.condition("execute unless", words)?)),
                // A second `execute` only goes on with the first.
                Keyword::Run if words.peek().map(bare) == Some("execute") => _ = words.next("command")?,
                Keyword::Run => {
                    let command = self.command(words)?;
                    return Ok(command.map(|command| Command::Execute { clauses, run: Some(Box::new(command)) }));
                }
            }
            if words.left() == 0 && matches!(clauses.last(), Some(Clause::If(_) | Clause::Unless(_))) {
                return Ok(Some(Command::Execute { clauses, run: None }));
            }
        }
    }

    pub(super) fn function(&mut self, words: &mut Words<'_>) -> Parsed {
        let id = words.next("function")?;
        if words.peek().is_some_and(|word| word == "with" || word.starts_with('{')) {
            return Err(lacking("function NAME ARGUMENTS"));
        }
        let Some(tag) = id.strip_prefix('#') else { return Ok(Some(Command::Call(vec![self.functions.call(id)?]))) };
        let tags = &self.catalog.tags;
        tags.members(Registry::Function, tag)?;
        let members = tags.in_order(Registry::Function, tag).unwrap_or_default().iter();
        Ok(Some(Command::Call(members.map(|id| self.functions.call(id)).collect::<Result<_, _>>()?)))
    }

    fn condition(&self, command: &str, words: &mut Words<'_>) -> Result<Condition, Problem> {
        refuse_lacking(command, LACKING_CONDITIONS, words)?;
        if words.choice("test", &[("block", false), ("entity", true)])? {
            return self.targets(words).map(Condition::Entity);
        }
        Ok(Condition::Block(words.block_pos()?, self.filter(words.next("block")?)?))
    }
}
