//! A mob's two goal selectors, and the game's rules for running them.

use brain_core::{Context, Embeds, Game, Turn};
use brain_host::{BodyFlag, Minecraft, MobContext};
use goal_scheduler::{Flag, Flags, GoalScheduler, Order, Pass};

use crate::goal_table::GoalTable;
use crate::mob_goal::AnyGoal;

/// One of a mob's two sets of goals. Each has its own names and flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selector {
    /// The goals that choose whom to attack. They run first, and their flags are never disabled.
    Targeting,
    /// All other goals.
    Ordinary,
}

/// How a kind of mob uses goals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GoalUse {
    Never,
    /// It has no brain.
    Only,
    BesideBrain,
    /// The baby has only its brain.
    InPlaceOfAdultBrain,
}

/// A mind's goals. Most minds have none, and pay one pointer.
pub(crate) struct Selectors<G: Game>(Option<Box<Pair<G>>>);

struct Pair<G: Game> {
    /// By [`Selector`].
    schedulers: [GoalScheduler<AnyGoal<G>>; 2],
    replaces_brain: bool,
}

impl<G: Embeds<Minecraft>> Selectors<G> {
    pub(crate) fn new(usage: GoalUse, goals: &GoalTable, cx: &mut Context<G>) -> Self {
        let mut selectors = Self(None);
        if usage != GoalUse::Never {
            let waits = usage == GoalUse::InPlaceOfAdultBrain && cx.inner().is_baby();
            selectors.pair().replaces_brain = !waits && usage != GoalUse::BesideBrain;
            if !waits {
                selectors.install(cx, goals);
            }
        }
        selectors
    }

    /// The goals' part of an AI step.
    pub(crate) fn tick(&mut self, cx: &mut Context<G>) {
        let Some(pair) = &mut self.0 else { return };
        let body = *cx.inner().body();
        for scheduler in &mut pair.schedulers {
            scheduler.tick(cx, Pass::alternating(body.ticks_lived, body.number));
        }
    }

    /// Hands the mob from its brain to its goals or back, if it has changed age and its kind asks for that.
    pub(crate) fn follow_age(&mut self, usage: GoalUse, goals: &GoalTable, turn: &mut Turn<G>) {
        if usage != GoalUse::InPlaceOfAdultBrain {
            return;
        }
        let is_adult = !turn.cx.inner().is_baby();
        if std::mem::replace(&mut self.pair().replaces_brain, is_adult) == is_adult {
            return;
        }
        for scheduler in &mut self.pair().schedulers {
            scheduler.abandon(|entry| entry.goal.is_built_in());
        }
        if is_adult {
            self.install(&mut turn.cx, goals);
            turn.stop_all();
            turn.cx.memories.clear();
        }
    }

    /// Every few ticks, takes the controls from the goals of a mob that is not its own master, or gives them back.
    pub(crate) fn review_flags(&mut self, host: &mut G::Host<'_>) {
        const INTERVAL: i32 = 5;
        let Some(pair) = &mut self.0 else { return };
        let body = G::inner(host).body();
        if body.ticks_lived % INTERVAL == 0 {
            pair.schedulers[Selector::Ordinary as usize].set_disabled(if body.has(BodyFlag::SteeredByMob) {
                Flags::from([Flag::Move, Flag::Look, Flag::Jump])
            } else if body.has(BodyFlag::InBoat) {
                Flag::Jump.into()
            } else {
                Flags::EMPTY
            });
        }
    }

    /// Until the next review.
    pub(crate) fn disable(&mut self, flag: Flag) {
        if let Some(pair) = &mut self.0 {
            let scheduler = &mut pair.schedulers[Selector::Ordinary as usize];
            scheduler.set_disabled(scheduler.disabled().with(flag));
        }
    }

    pub(crate) fn are_present(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn replace_brain(&self) -> bool {
        self.0.as_ref().is_some_and(|pair| pair.replaces_brain)
    }

    pub(crate) fn get(&self, selector: Selector) -> Option<&GoalScheduler<AnyGoal<G>>> {
        self.0.as_ref().map(|pair| &pair.schedulers[selector as usize])
    }

    pub(crate) fn get_mut(&mut self, selector: Selector) -> &mut GoalScheduler<AnyGoal<G>> {
        &mut self.pair().schedulers[selector as usize]
    }

    /// A goal that the host has added under the same name stays.
    fn install(&mut self, cx: &mut Context<G>, goals: &GoalTable) {
        for (selector, goal) in goals.instances() {
            let scheduler = self.get_mut(selector);
            if scheduler.get(&goal.name).is_none() {
                scheduler.add(cx, goal.map(AnyGoal::built_in));
            }
        }
    }

    fn pair(&mut self) -> &mut Pair<G> {
        self.0.get_or_insert_with(|| {
            Box::new(Pair {
                schedulers: [(); 2].map(|()| GoalScheduler::with_order(Order::Added)),
                replaces_brain: false,
            })
        })
    }
}

impl<G: Embeds<Minecraft>> Clone for Selectors<G> {
    fn clone(&self) -> Self {
        Self(self.0.as_ref().map(|pair| Box::new(Pair { schedulers: pair.schedulers.clone(), ..**pair })))
    }
}
