//! Asking what a mob is doing at a tick of a scene, and why it does nothing else.
//!
//! ```
//! use brain_sim::Simulator;
//! use brain_sim::why::Question;
//!
//! let commands = "
//!     time set 2000
//!     fill -8 63 -8 8 63 8 stone
//!     fill 2 64 2 4 67 4 glass
//!     setblock 3 64 3 lectern
//!     summon villager 0 64 0
//!     tick step 100";
//!
//! let simulator = Simulator::new();
//! let scene = simulator.parse("library", commands)?;
//! let answer = simulator.why(&scene, &Question::new("villager", 100))?;
//! assert_eq!(answer.explanation.obstacles[0].words, "no path to the lectern at 3 64 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod replay;
mod roster;
#[cfg(test)]
mod tests;

use brain_core::{Explanation, Observe};

pub use self::answer::Answer;
use self::replay::Replay;
use self::roster::Sought;
use crate::catalog::suggest;
use crate::running::Options;
use crate::scene::Scene;
use crate::simulator::Simulator;

/// Which mob to explain, and when.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// A selector like `@n[type=villager]`, a mob's name as reports give it, or a type. It must fit just one mob.
    pub mob: String,
    /// The tick at whose end to look, from 1.
    pub tick: u64,
    /// Keeps only the behaviors and goals of this name.
    pub behavior: Option<String>,
    /// The run is the first that [`Simulator::run`] makes with this seed.
    pub seed: u64,
}

impl Question {
    /// A question about all that a mob does, in the run of the default seed.
    pub fn new(mob: impl Into<String>, tick: u64) -> Self {
        Self { mob: mob.into(), tick, behavior: None, seed: Options::default().seed }
    }
}

/// Why a [`Question`] has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuestionError {
    /// The scene does not have that tick.
    #[error("there is no tick {tick}: {}", span(*.last))]
    #[non_exhaustive]
    NoSuchTick {
        /// The tick asked for.
        tick: u64,
        /// The scene's last.
        last: u64,
    },
    /// The selector is malformed.
    #[error("{0}")]
    Selector(String),
    /// No mob with a brain fits.
    #[error("no mob with a brain fits `{}` at tick {tick}; {}", .mob.escape_debug(), listed(.present))]
    #[non_exhaustive]
    NoSuchMob {
        /// What was asked for.
        mob: String,
        /// The tick asked for.
        tick: u64,
        /// Those that are there.
        present: Vec<String>,
    },
    /// More than one fits.
    #[error("`{}` fits more than one mob, so name one or add `limit=1`; {}", .mob.escape_debug(), listed(.fitting))]
    #[non_exhaustive]
    SeveralMobs {
        /// What was asked for.
        mob: String,
        /// Those that fit.
        fitting: Vec<String>,
    },
    /// The mob has no behavior or goal of that name.
    #[error("{mob} has no behavior `{}`; {}", .behavior.escape_debug(), hint(.behavior, .known))]
    #[non_exhaustive]
    NoSuchBehavior {
        /// The mob's name.
        mob: String,
        /// What was asked for.
        behavior: String,
        /// The names that it has.
        known: Vec<String>,
    },
}

impl Simulator {
    /// Plays a scene up to a tick, and explains one mob.
    ///
    /// # Errors
    /// If the scene has no such tick, the question does not fit just one mob, or that mob has no such behavior.
    pub fn why(&self, scene: &Scene, question: &Question) -> Result<Answer, QuestionError> {
        let &Question { tick, seed, .. } = question;
        if !(1..=scene.ticks()).contains(&tick) {
            return Err(QuestionError::NoSuchTick { tick, last: scene.ticks() });
        }
        let sought = Sought::parse(&question.mob, self)?;
        // Who is meant is known only at that tick. Playing twice is quicker than recording everyone's reasons.
        let mut first = Replay::new(self, seed);
        first.play(scene, tick, |_| {});
        let id = first.roster.find(&sought, &first.simulation.world, tick)?;
        drop(first);

        let mut replay = Replay::new(self, seed);
        replay.play(scene, tick, |replay| replay.observe(id, Observe::Reasons));
        let mut answer = Answer::new(scene, seed, &mut replay, id).expect("the same seed gives the same mobs");
        if let Some(behavior) = &question.behavior {
            answer.explanation = answer.explanation.about(behavior).ok_or_else(|| QuestionError::NoSuchBehavior {
                mob: answer.name.clone(),
                behavior: behavior.clone(),
                known: names(&answer.explanation),
            })?;
        }
        Ok(answer)
    }
}

fn names(explanation: &Explanation) -> Vec<String> {
    let behaviors = explanation.behaviors.iter().map(|behavior| behavior.name.to_owned());
    let mut names: Vec<_> = behaviors.chain(explanation.goals.iter().map(|goal| goal.name.clone())).collect();
    names.sort();
    names.dedup();
    names
}

fn span(last: u64) -> String {
    if last == 0 { "the scene has no `tick step`".to_owned() } else { format!("the scene's ticks are 1 to {last}") }
}

fn listed(mobs: &[String]) -> String {
    const MOST: usize = 20;
    let rest = mobs.len().checked_sub(MOST).filter(|&rest| rest > 0).map(|rest| format!("\n  and {rest} more"));
    match &mobs[..mobs.len().min(MOST)] {
        [] => "there is none at all".to_owned(),
        shown => format!("choose from:\n  {}{}", shown.join("\n  "), rest.unwrap_or_default()),
    }
}

/// The names that hold the word, or else the one most like it, or else all.
fn hint(word: &str, known: &[String]) -> String {
    let all = || known.iter().map(String::as_str);
    let mut alike: Vec<_> = all().filter(|name| name.to_lowercase().contains(&word.to_lowercase())).collect();
    if alike.is_empty() {
        alike.extend(suggest(word, all()));
    }
    if alike.is_empty() {
        format!("it has {}", known.join(", "))
    } else {
        format!("did you mean {}?", alike.join(" or "))
    }
}
