//! Why a question has no answer.

use brain_data::suggest;

use super::departure::Departure;
use crate::scene::Scene;

/// Why a [`Question`](super::Question) has no answer.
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
    /// No mob with a brain or goals fits.
    #[error("no mob with a brain or goals fits `{}` at tick {tick}; {}", .mob.escape_debug(), listed(.present))]
    #[non_exhaustive]
    NoSuchMob {
        /// What was asked for.
        mob: String,
        /// The tick asked for.
        tick: u64,
        /// Those that are there.
        present: Vec<String>,
    },
    /// The mob was gone before the end of its first tick.
    #[error("{0}, before it had lived a tick")]
    GoneAtOnce(Departure),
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

impl QuestionError {
    /// Tests whether a scene has a tick.
    ///
    /// # Errors
    /// If it has not.
    pub fn check_tick(tick: u64, scene: &Scene) -> Result<(), Self> {
        let last = scene.ticks();
        if (1..=last).contains(&tick) { Ok(()) } else { Err(Self::NoSuchTick { tick, last }) }
    }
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
