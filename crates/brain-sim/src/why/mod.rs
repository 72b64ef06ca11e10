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
//! let cause = &answer.explanation.obstacles[0].words;
//! assert!(cause.starts_with("the glass at") && cause.ends_with("the lectern at 3 64 3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod departure;
mod error;
mod farm;
mod replay;
mod roster;
#[cfg(test)]
mod tests;

use brain_core::{Explanation, Observe};

pub use self::answer::Answer;
pub use self::departure::Departure;
pub use self::error::QuestionError;
use self::farm::Watch;
pub use self::farm::{Diagnosis, FarmCause, FarmQuestion, Progress, Severity};
use self::replay::Replay;
use self::roster::Sought;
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

impl Simulator {
    /// Plays a scene up to a tick, and explains one mob. One that is gone by then is explained as of its last tick.
    ///
    /// # Errors
    /// If the scene has no such tick, the question does not fit just one mob, or that mob has no such behavior.
    pub fn why(&self, scene: &Scene, question: &Question) -> Result<Answer, QuestionError> {
        let &Question { tick, seed, .. } = question;
        QuestionError::check_tick(tick, scene)?;
        let sought = Sought::parse(&question.mob, self)?;
        // Who is meant is known only at that tick. Playing twice is quicker than recording everyone's reasons.
        let mut first = Replay::new(self, seed);
        first.play(scene, tick, |_| {});
        let id = first.roster.find(&sought, &first.simulation.world, tick)?;
        let departure = first.roster.departure(id).cloned();
        let tick = match (first.roster.last_tick(id), &departure) {
            (None, Some(departure)) => return Err(QuestionError::GoneAtOnce(departure.clone())),
            (last, _) => last.unwrap_or(tick),
        };
        drop(first);

        let (mut replay, mut watch) = (Replay::new(self, seed), Watch::default());
        replay.play(scene, tick, |replay| {
            replay.observe(id, Observe::Reasons);
            watch.note(replay);
        });
        let mut answer = Answer::new(scene, seed, &mut replay, id).expect("the same seed gives the same mobs");
        answer.warnings = self.warnings(scene);
        (answer.departure, answer.causes_around) = (departure, watch.causes_around(&replay));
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
