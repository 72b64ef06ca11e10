//! Whole files of commands: a scene, and the functions that it calls.

use std::borrow::Cow;

use super::{Parser, Scope};
use crate::files::problem::{Note, Problem, SceneError, quoted};
use crate::files::text;
use crate::scene::command::Command;
use crate::scene::functions::{Function, Unchecked};
use crate::scene::{limits, warnings};

/// Commands, each with its line.
type Numbered = Vec<(usize, Command)>;

/// The errors so far.
#[derive(Default)]
struct Faults(Vec<Note>);

impl Faults {
    /// Fails once there are too many to go on.
    fn add(&mut self, problem: Problem, file: &str, line: Option<usize>) -> Result<(), SceneError> {
        if self.0.len() < limits::FAULTS {
            self.0.push(problem.at(file, line));
            return Ok(());
        }
        self.0.push(Problem::new("too many errors; the rest was not checked").at(file, line));
        Err(SceneError { faults: std::mem::take(&mut self.0) })
    }
}

impl Parser<'_> {
    /// The commands of the scene called `name`. A function is checked after the line that first calls it.
    pub(in crate::scene) fn scene(&mut self, name: &str, text: &str) -> Result<Numbered, SceneError> {
        let (mut commands, mut faults) = (Vec::new(), Faults::default());
        for (line, text) in lines(&with_line_feeds(text)) {
            match self.line(&text, Scope::Scene) {
                Ok(command) => commands.extend(command.map(|command| (line, command))),
                Err(problem) => faults.add(problem, name, Some(line))?,
            }
            self.warnings.extend(self.cautions.drain(..).map(|message| (line, message)));
            while let Some(function) = self.functions.next_unchecked() {
                let commands = self.function_file(&function, line, &mut faults)?;
                self.functions.define(Function { name: function.name, commands });
            }
        }
        if faults.0.is_empty() { Ok(commands) } else { Err(SceneError { faults: faults.0 }) }
    }

    /// Its warnings go to the line of the scene that `caller` numbers.
    fn function_file(&mut self, file: &Unchecked, caller: usize, faults: &mut Faults) -> Result<Numbered, SceneError> {
        let bytes = file.bytes.as_deref().map_err(|problem| (None, problem.clone()));
        let text = match bytes.and_then(|bytes| text::decode(bytes).map_err(|(line, problem)| (Some(line), problem))) {
            Ok(text) => with_line_feeds(text),
            Err((line, problem)) => return faults.add(problem, &file.place, line).map(|()| Vec::new()),
        };
        let mut commands = Vec::new();
        for (line, text) in lines(&text) {
            let parsed = if text.starts_with('$') {
                Err(Problem::new("the simulator lacks macros, the lines that begin with `$`"))
            } else {
                self.line(&text, Scope::Anyone)
            };
            match parsed {
                Ok(Some(command)) => {
                    self.cautions.extend(warnings::about_command(&command, self.catalog));
                    commands.push((line, command));
                }
                Ok(None) => {}
                Err(problem) => faults.add(problem, &file.place, Some(line))?,
            }
            let placed = |message| (caller, format!("in {}, line {line}: {message}", quoted(&file.name)));
            self.warnings.extend(self.cautions.drain(..).map(placed));
        }
        Ok(commands)
    }
}

/// The game ends a line at a lone CR too.
fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The commands of a file with their line numbers. A line that ends in `\` goes on in the next.
fn lines(text: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    std::iter::from_fn(move || {
        let (number, first) = lines.find(|(_, line)| !line.is_empty() && !line.starts_with('#'))?;
        let mut command = Cow::Borrowed(first);
        while command.ends_with('\\') {
            let Some((_, next)) = lines.next() else { break };
            command.to_mut().pop();
            command.to_mut().push_str(next);
        }
        Some((number, command))
    })
}
