//! Behaviors that only wait, or choose the activity.

use std::ops::RangeInclusive;

use brain_core::{Activity, Behavior, Context, Declaration, Game, IntoTask, Task};

/// Keeps its gate busy for a while.
#[derive(Clone, Debug)]
pub struct DoNothing {
    /// For how long.
    pub ticks: RangeInclusive<i32>,
}

impl<G: Game> Behavior<G> for DoNothing {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("DoNothing").lasting(self.ticks.clone())
    }

    fn can_continue(&self, (): &mut (), _: &mut Context<G>) -> bool {
        true
    }
}

/// [Consults the schedule](Context::consult_schedule), and always succeeds.
#[derive(Clone, Copy, Debug)]
pub struct UpdateActivityFromSchedule;

impl<G: Game> IntoTask<G> for UpdateActivityFromSchedule {
    fn into_task(self) -> Task<G> {
        Task::one_shot("UpdateActivityFromSchedule", |cx| {
            cx.consult_schedule();
            true
        })
    }
}

/// [Switches](Context::switch_if_possible) to an activity, or else to the default one, and always succeeds.
#[derive(Clone, Copy, Debug)]
pub struct SetActivity(pub Activity);

impl<G: Game> IntoTask<G> for SetActivity {
    fn into_task(self) -> Task<G> {
        Task::one_shot("SetActivity", move |cx| {
            cx.switch_if_possible(self.0);
            true
        })
    }
}
