//! Checking a request, and choosing what it leaves open.

use std::borrow::Cow;
use std::fmt;

use brain_data::bare;

use super::product::Product;
use super::{DAY, Request};
use crate::files::problem::Problem;
use crate::scene::{MOST_TICKS, NO_LINE, Note, Scene};
use crate::simulator::Simulator;
use crate::survey::{Missing, Survey};

const MEASURED_DAYS: u32 = 3;

/// Why no rate is given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The farm holds things that act in the game and not here.
    Missing {
        /// The scene's name.
        scene: String,
        /// Each of them, but for those that are [ignored](Request::ignore).
        missing: Vec<Missing>,
    },
    /// The request names an unknown product, or asks for too many ticks.
    Request(Note),
}

/// Which ticks of each run are measured.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) warm_up: u32,
    pub(super) ticks: u32,
}

/// A scene that is fit to be measured, and how it will be.
pub(super) struct Farm<'a> {
    pub(super) simulator: &'a Simulator,
    pub(super) scene: &'a Scene,
    pub(super) request: &'a Request,
    pub(super) survey: Survey,
    pub(super) plan: Plan,
    /// The main product, if the request names it.
    pub(super) product: Option<Product>,
}

impl Plan {
    pub(super) fn end(self) -> u32 {
        self.warm_up + self.ticks
    }
}

impl<'a> Farm<'a> {
    pub(super) fn new(simulator: &'a Simulator, scene: &'a Scene, request: &'a Request) -> Result<Self, Refusal> {
        let refuse = |problem: Problem| {
            let note = scene.note(NO_LINE, problem.message);
            Refusal::Request(Note { suggestion: problem.suggestion, ..note })
        };
        let product = request.product.as_deref().map(|key| Product::named(key, &simulator.catalog));
        let product = product.transpose().map_err(|unknown| refuse(unknown.into()))?;

        let survey = simulator.survey(scene);
        let whole_days = |ticks: u64, least: u32| ticks.next_multiple_of(DAY.into()).max((least * DAY).into());
        let warm_up = request.warm_up.map_or(whole_days(survey.first_mob.unwrap_or(0), 1), u64::from);
        let scripted = scene.last_command_tick().saturating_sub(warm_up);
        let ticks = request.ticks.map_or(whole_days(scripted, MEASURED_DAYS), |ticks| ticks.get().into());
        if warm_up + ticks > MOST_TICKS.into() {
            return Err(refuse(Problem::new(format!(
                "too many ticks: {}, and the limit is {MOST_TICKS}",
                warm_up + ticks
            ))));
        }
        let plan = Plan { warm_up: warm_up as u32, ticks: ticks as u32 };
        let farm = Self { simulator, scene, request, survey, plan, product };
        farm.accept(farm.survey.blocks.iter().chain(farm.survey.entities.iter()))?;
        Ok(farm)
    }

    /// Where a run has the corner of a build. Golems and villagers go by the grid of chunks, and a build may be pasted
    /// anywhere, so each of 256 runs has it at another place in a chunk. The first has it at 0 0.
    pub(super) fn corner_of(&self, run: u32) -> Option<(i32, i32)> {
        let step = (run % 256) as i32;
        (step > 0 && self.scene.can_move()).then_some((7 * step % 16, (3 * step + step / 16) % 16))
    }

    pub(super) fn scene_of(&self, run: u32) -> Cow<'a, Scene> {
        let moved = self.corner_of(run).and_then(|corner| self.scene.moved_to(corner, &self.simulator.catalog));
        moved.map_or(Cow::Borrowed(self.scene), Cow::Owned)
    }

    pub(super) fn ignores(&self, name: &str) -> bool {
        self.request.ignore.iter().any(|ignored| bare(ignored) == name)
    }

    /// Refuses to go on if any of these is not ignored.
    pub(super) fn accept<'m>(&self, found: impl Iterator<Item = &'m Missing>) -> Result<(), Refusal> {
        let missing: Vec<_> = found.filter(|missing| !self.ignores(&missing.name)).cloned().collect();
        if missing.is_empty() { Ok(()) } else { Err(Refusal::Missing { scene: self.scene.title(), missing }) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scene, missing) = match self {
            Self::Request(note) => return note.fmt(f),
            Self::Missing { scene, missing } => (crate::printing::printable(scene), missing),
        };
        writeln!(f, "{scene}: no rate is given, since it holds what acts in the game and not here")?;
        missing.iter().try_for_each(|missing| writeln!(f, "  {missing}"))?;
        let mut names: Vec<_> = missing.iter().map(|missing| crate::printing::printable(&missing.name)).collect();
        names.dedup();
        write!(f, "if none of it matters to the farm, add --ignore {}", names.join(","))
    }
}
