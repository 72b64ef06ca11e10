//! `execute` and `function`: the commands that run others.

use brain_host::EntityId;
use brain_world::{Region, Store};

use super::Simulation;
use super::commands::Outcome;
use crate::files::problem::Problem;
use crate::scene::{Clause, Command, Condition, Frame, Function, Functions, PlayerAction, Rotation, check_height};

/// As whom and where a command runs. A line of a scene runs as nobody.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Source {
    /// `@s`
    pub(super) executor: Option<EntityId>,
    pub(super) frame: Frame,
}

/// A function and one of its lines. `None` is the scene's own line.
type Place<'a> = Option<(&'a Function, usize)>;

/// What is left to do. These are kept on a stack of their own, so a function may call itself deeply.
enum Task<'a> {
    Command(&'a Command, Place<'a>),
    /// The commands of a function from this index on.
    Rest(&'a Function, usize),
}

impl Simulation<'_> {
    /// Runs a command with all that it sets off, or as much of that as the limits allow.
    pub(super) fn run_sequence(&mut self, command: &Command, functions: &Functions) {
        let mut tasks = vec![(Task::Command(command, None), Source::default())];
        let (limit, mut length) = (self.rules.max_command_sequence_length.max(1), 0);
        while let Some((task, source)) = tasks.pop() {
            let (command, place) = match task {
                Task::Command(command, place) => (command, place),
                Task::Rest(function, index) => {
                    let Some((line, command)) = function.commands.get(index) else { continue };
                    tasks.push((Task::Rest(function, index + 1), source));
                    (command, Some((function, *line)))
                }
            };
            self.recorder.enter(place.map(|(function, line)| (&function.name, line)));
            length += 1;
            if length > limit {
                let rule = "`max_command_sequence_length`";
                return self.recorder.warn(format!("stopped after {limit} commands, which is the limit of {rule}"));
            }
            let waiting = tasks.len();
            match command {
                Command::Call(ids) => tasks.extend(ids.iter().rev().map(|&id| (Task::Rest(&functions[id], 0), source))),
                Command::Execute { clauses, run } => match (self.fork(clauses, source), run) {
                    (Ok(sources), Some(run)) => {
                        tasks.extend(sources.into_iter().rev().map(|source| (Task::Command(run, place), source)));
                    }
                    (Ok(sources), None) => {
                        let answer = if sources.is_empty() { "test failed" } else { "test passed" };
                        self.recorder.print_about(&self.world, "execute", answer);
                    }
                    (Err(problem), _) => self.recorder.warn(problem.message),
                },
                _ => match self.pay_for(command, source.frame) {
                    Ok(()) => self.run(command, source),
                    Err(problem) => self.recorder.warn(problem.message),
                },
            }
            if let Err(problem) = self.budget.spend_commands(1 + tasks.len() - waiting) {
                return self.recorder.warn(problem.message);
            }
        }
    }

    pub(super) fn frame_of(&self, id: EntityId) -> Frame {
        let body = self.world.body(id);
        Frame { pos: body.facts.position, rotation: Rotation { yaw: body.steering.yaw, pitch: body.steering.pitch } }
    }

    /// As in the game, each clause is applied to all sources before the next is, and before anything runs.
    fn fork(&mut self, clauses: &[Clause], source: Source) -> Result<Vec<Source>, Problem> {
        let (mut sources, limit) = (vec![source], self.rules.max_command_forks);
        for clause in clauses {
            for source in std::mem::take(&mut sources) {
                let before = sources.len();
                self.follow(clause, source, &mut sources)?;
                self.budget.spend_commands((sources.len() - before).max(1))?;
                if sources.len() > limit as usize {
                    let rule = "`max_command_forks`";
                    return Err(Problem::new(format!("`execute` forks more than {limit} times, the limit of {rule}")));
                }
            }
        }
        Ok(sources)
    }

    /// Adds what a clause makes of one source.
    fn follow(&mut self, clause: &Clause, source: Source, sources: &mut Vec<Source>) -> Outcome {
        let moved_to = |pos| Source { frame: Frame { pos, ..source.frame }, ..source };
        match clause {
            Clause::As(targets) => {
                sources
                    .extend(self.select(targets, source).into_iter().map(|id| Source { executor: Some(id), ..source }));
            }
            Clause::At(targets) => {
                let found = self.select(targets, source);
                sources.extend(found.into_iter().map(|id| Source { frame: self.frame_of(id), ..source }));
            }
            Clause::PositionedAs(targets) => {
                let found = self.select(targets, source);
                sources.extend(found.into_iter().map(|id| moved_to(self.world.facts(id).position)));
            }
            Clause::Positioned(pos) => sources.push(moved_to(pos.point(source.frame)?)),
            Clause::If(condition) => sources.extend((self.test(condition, source) == Some(true)).then_some(source)),
            Clause::Unless(condition) => {
                sources.extend((self.test(condition, source) == Some(false)).then_some(source))
            }
        }
        Ok(())
    }

    /// A block outside the world gives no answer, so neither `if` nor `unless` passes there.
    fn test(&mut self, condition: &Condition, source: Source) -> Option<bool> {
        match condition {
            Condition::Entity(targets) => Some(!self.select(targets, source).is_empty()),
            Condition::Block(pos, filter) => {
                let pos = pos.block(source.frame).ok()?;
                check_height(Region::between(pos, pos)).ok()?;
                Some(filter.accepts(self.world.block(pos)))
            }
        }
    }

    /// Holds a command to the limits that the scene's own lines were checked against when it was read.
    fn pay_for(&mut self, command: &Command, frame: Frame) -> Outcome {
        match command {
            Command::Fill(filling) => filling.spend(frame, &mut self.budget),
            Command::Clone(cloning) => cloning.spend(frame, &mut self.budget),
            Command::Summon { entity, .. } => self.budget.spend_entities(entity.with_riders().len()),
            Command::Player { action: PlayerAction::Spawn { .. }, .. } => self.budget.spend_entities(1),
            _ => Ok(()),
        }
    }
}
