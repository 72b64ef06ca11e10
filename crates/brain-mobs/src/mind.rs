//! What a server holds for each mob.

use std::fmt;
use std::sync::Arc;

use brain_behaviors::advance_navigation;
use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_core::{Brain, Compound, Embeds, Game, LoadProblem, Observe};
use brain_host::state::show_all;
use brain_host::{
    ANSWERS, Cx, EntityId, EquipmentSlot, Event, Host, Interaction, Level, Minecraft, MobContext, Slot, Sound, Summary,
    Think,
};
use goal_scheduler::{Flag, GoalScheduler, ScheduledGoal};

use crate::aims::REVIEW_INTERVAL;
use crate::kind::MobKind;
use crate::mob_goal::{AnyGoal, MobGoal};
use crate::selectors::{Selector, Selectors};
use crate::variant::Variant;
use crate::{common, creaking, saving};

/// One mob's AI: its brain, its goals, and the state that the game keeps beside them.
///
/// It is `Send + Sync + Clone + 'static`, and borrows its host for one call at a time. In each tick call
/// [`begin_tick`](Self::begin_tick), [`think`](Self::think) and [`end_tick`](Self::end_tick), in that order.
// Only its methods ask for `Embeds`: with that bound here, rustdoc 1.95 crashes working out the auto traits.
pub struct Mind<G: Game = Minecraft> {
    kind: Arc<MobKind<G>>,
    brain: Brain<G>,
    selectors: Selectors<G>,
    /// The one that the host holds, and the one before it, whose allocations the next can reuse.
    summaries: [Option<Summary>; 2],
}

impl<G: Embeds<Minecraft>> Mind<G> {
    pub(crate) fn new(kind: Arc<MobKind<G>>, seed: u64, host: &mut G::Host<'_>) -> Self {
        let blueprint = kind.blueprint_for(host).unwrap_or(kind.blueprint(Variant::ADULT));
        let mut brain = Brain::new(blueprint, seed, host);
        brain.cache_mut().set_habits(Arc::clone(&kind.habits));
        brain.memories_mut().set_or_erase(ANSWERS, kind.definition.rules.answers);
        let create = kind.definition.rules.create;
        let selectors = Selectors::new(kind.goal_use, kind.goals(), &mut brain.turn(host).cx);
        let mut mind = Self { kind, brain, selectors, summaries: [None, None] };
        mind.with_context(host, |cx| {
            create.inspect(|create| create(cx));
            show_all(cx);
        });
        mind
    }

    /// The mob's work before its AI step. Call it in every tick, even if that step is skipped.
    pub fn begin_tick(&mut self, host: &mut G::Host<'_>) {
        if let Some(begin_tick) = self.kind.definition.rules.begin_tick {
            self.with_context(host, begin_tick);
        }
    }

    /// The AI step: the goals run, the navigation advances, the brain ticks, and the mob chooses its activity. The
    /// host's move, look and jump controls follow.
    ///
    /// The game skips it for a mob that has no AI, is dying, or is steered by a player.
    pub fn think(&mut self, host: &mut G::Host<'_>) {
        // An outdated table would drop the sites that do not suit it, and their tickets with them.
        if !self.rebuild_if_due(host) {
            return;
        }
        self.step(host, self.kind.definition.rules.after_brain);
    }

    /// The first part of [`think`](Self::think): all but the choice of activity. For a server that has an order of its
    /// own, and calls this and [`choose_activity`](Self::choose_activity) once each in every AI step.
    pub fn tick_brain(&mut self, host: &mut G::Host<'_>) {
        self.step(host, |_| {});
    }

    /// The rest of [`think`](Self::think): the choice of activity, and the mob's other work after its brain has ticked.
    /// A villager's activity is chosen inside its brain.
    pub fn choose_activity(&mut self, host: &mut G::Host<'_>) {
        self.with_context(host, self.kind.definition.rules.after_brain);
    }

    fn step(&mut self, host: &mut G::Host<'_>, after_brain: fn(&mut Cx)) {
        let mut turn = self.brain.turn(host);
        turn.cx.cache.forget_sight();
        self.selectors.follow_age(self.kind.goal_use, self.kind.goals(), &mut turn);
        self.selectors.tick(&mut turn.cx);
        advance_navigation(&mut turn.cx.inner());
        if !self.selectors.replace_brain() {
            turn.tick();
        }
        if turn.wants_rebuild() {
            // The game rebuilds inside the brain's tick, so the new sensors draw before the work that follows it.
            self.rebuild(host);
            return self.with_context(host, after_brain);
        }
        after_brain(&mut turn.cx.inner());
        self.settle(host);
    }

    /// The mob's work after its body has moved, such as picking up items. Call it in every tick.
    pub fn end_tick(&mut self, host: &mut G::Host<'_>) {
        if let Some(end_tick) = self.kind.definition.rules.end_tick {
            if (self.kind.definition.rules.end_tick_is_due)(self.brain.memories(), G::inner(host)) {
                end_tick(&mut self.brain.turn(host).cx.inner());
            }
            self.settle(host);
        }
        self.selectors.review_flags(host);
        if self.brain.observing() != Observe::Off {
            self.review_aims(host);
        }
    }

    #[cold]
    fn review_aims(&mut self, host: &mut G::Host<'_>) {
        if let Some(review) = self.kind.definition.rules.review
            && matches!(self.brain.observing(), Observe::Reasons | Observe::EventsAndReasons)
            && G::inner(host).info().time % REVIEW_INTERVAL == 0
        {
            review(&mut self.brain.turn(host).cx.inner());
        }
    }

    /// Acts on an event, between the other calls. A mob ignores those that mean nothing to its kind.
    pub fn handle(&mut self, host: &mut G::Host<'_>, event: Event) {
        match event {
            Event::AgeChanged => {
                self.selectors.follow_age(self.kind.goal_use, self.kind.goals(), &mut self.brain.turn(host))
            }
            Event::LeashSnapped => self.selectors.disable(Flag::Move),
            // The game rebuilds a cured villager's brain once, and loading its gossip may have done that already.
            Event::Cured(_) if self.is_outdated(host) => self.brain.turn(host).cx.request_rebuild(),
            _ => {}
        }
        let mut turn = self.brain.turn(host);
        common::handle(&mut turn.cx.inner(), event);
        self.kind.definition.handle(&mut turn.cx.inner(), event);
        self.settle(host);
    }

    /// A player right-clicks the mob with a hand. Ask this before the host's own uses of the click.
    pub fn interact(&mut self, host: &mut G::Host<'_>, player: EntityId, hand: EquipmentSlot) -> Interaction {
        let interact = self.kind.definition.rules.interact;
        self.with_context(host, |cx| interact(cx, player, hand))
    }

    /// The idle sound of a mob whose mood decides it, or `None` while that keeps it quiet. Always `None` of the other
    /// kinds, whose sounds are the host's to choose.
    pub fn ambient_sound(&mut self, host: &mut G::Host<'_>) -> Option<Sound> {
        self.with_context(host, self.kind.definition.rules.ambient_sound)
    }

    /// Whether the mob would pick up what is in a slot, as a dispenser must know.
    pub fn wants(&mut self, host: &mut G::Host<'_>, slot: Slot) -> bool {
        self.with_context(host, |cx| (cx.habits().wants)(cx, slot))
    }

    /// A creaking heart's periodic check: whether a player has been caught inside the creaking for so many checks in a
    /// row that the heart must remove it. Always false of other mobs.
    pub fn player_stuck(&mut self, host: &mut G::Host<'_>) -> bool {
        self.with_context(host, creaking::player_stuck)
    }

    /// Calls a rule, such as [`piglin::resent`](crate::piglin::resent), with the context that the mob's behaviors get,
    /// between the other calls. Its peers see the result at once.
    pub fn with_context<R>(&mut self, host: &mut G::Host<'_>, rule: impl FnOnce(&mut Cx) -> R) -> R {
        let result = rule(&mut self.brain.turn(host).cx.inner());
        self.settle(host);
        result
    }

    /// `Brain` and the AI's other keys, as the game saves them in an entity's compound.
    pub fn save(&self, level: &dyn Level) -> Compound {
        saving::save(self.brain.memories(), level)
    }

    /// Takes in what [`save`](Self::save) gave, as the game does on loading and for `/data merge`. With a `Brain` key the
    /// brain is replaced, and its behaviors end without their stop hooks. Observers see none of it.
    pub fn load(&mut self, host: &mut G::Host<'_>, saved: &Compound) -> Vec<LoadProblem> {
        let observing = self.brain.observing();
        self.brain.observe(Observe::Off);
        // A goal mob's target is no memory in the game, so a load leaves it alone.
        let target = self.brain.memories().get(ATTACK_TARGET).copied().filter(|_| !self.kind.has_brain());
        if saved.contains_key("Brain") {
            let blueprint = self.kind.blueprint_for(host).unwrap_or(self.brain.blueprint()).clone();
            self.brain.replace(&blueprint, host);
        }
        let problems = saving::load(self.brain.memories_mut(), saved, G::inner(host));
        if let Some(target) = target {
            self.brain.memories_mut().set(ATTACK_TARGET, target);
        }
        self.with_context(host, common::restamp_attacker);
        self.with_context(host, self.kind.definition.rules.after_load);
        self.with_context(host, show_all);
        self.brain.observe(observing);
        problems
    }

    /// Its kind.
    pub fn kind(&self) -> &MobKind<G> {
        &self.kind
    }

    /// Its brain.
    pub fn brain(&self) -> &Brain<G> {
        &self.brain
    }

    /// Its brain, to write memories or observe it. Peers see a write after the next call that takes the host.
    pub fn brain_mut(&mut self) -> &mut Brain<G> {
        &mut self.brain
    }

    pub(crate) fn ticks_brain(&self) -> bool {
        !self.selectors.replace_brain()
    }

    /// Whether the body's age or profession calls for another table than the brain has.
    fn is_outdated(&self, host: &mut G::Host<'_>) -> bool {
        self.kind.blueprint_for(host).is_none_or(|due| !std::ptr::eq(due.outline(), self.brain.blueprint().outline()))
    }

    /// Says whether the brain is now up to date. A rebuild waits while the host cannot tell which table is due.
    #[inline]
    fn rebuild_if_due(&mut self, host: &mut G::Host<'_>) -> bool {
        !self.brain.wants_rebuild() || self.rebuild(host)
    }

    #[cold]
    fn rebuild(&mut self, host: &mut G::Host<'_>) -> bool {
        self.kind.blueprint_for(host).map(|blueprint| self.brain.rebuild(blueprint, host)).is_some()
    }

    /// Ends every call: rebuilds the brain if a rule asked for that, and publishes what peers may read.
    #[inline]
    fn settle(&mut self, host: &mut G::Host<'_>) {
        self.rebuild_if_due(host);
        if self.brain.memories().shared_changed() {
            self.publish(host);
        }
    }

    fn publish(&mut self, host: &mut G::Host<'_>) {
        self.summaries.swap(0, 1);
        let summary = self.summaries[0].get_or_insert_default();
        summary.refresh(self.brain.memories_mut());
        G::inner(host).publish(summary);
    }
}

/// Goals. Any mind takes them, and runs them as the game does: in the order added, with a full pass in every other AI
/// step. They are not saved.
///
/// ```
/// use brain_host::{Cx, Effect, Host};
/// use brain_mobs::{Mind, Selector};
/// use goal_scheduler::{Flag, Goal, ScheduledGoal};
///
/// #[derive(Clone)]
/// struct Frolic;
///
/// impl Goal<Cx<'_, '_>> for Frolic {
///     fn can_start(&mut self, cx: &mut Cx) -> bool {
///         cx.body_random().one_in(100)
///     }
///
///     fn start(&mut self, cx: &mut Cx) {
///         cx.host.apply(Effect::Jump);
///     }
/// }
///
/// fn cheer_up(camel: &mut Mind, host: &mut dyn Host) {
///     camel.add_goal(host, Selector::Ordinary, ScheduledGoal::new("frolic", 8, Frolic).holding(Flag::Jump));
/// }
/// ```
impl<G: Embeds<Minecraft>> Mind<G> {
    /// Adds a goal, which stays at any age. One of the same name, even a built-in one, is stopped and replaced.
    pub fn add_goal(&mut self, host: &mut G::Host<'_>, selector: Selector, goal: ScheduledGoal<impl MobGoal<G>>) {
        self.selectors.get_mut(selector).add(&mut self.brain.turn(host).cx, goal.map(AnyGoal::added));
        self.settle(host);
    }

    /// Stops and removes the goal of a name, and says whether there was one.
    pub fn remove_goal(&mut self, host: &mut G::Host<'_>, selector: Selector, name: &str) -> bool {
        let exists = self.goals(selector).is_some_and(|goals| goals.get(name).is_some());
        if exists {
            self.selectors.get_mut(selector).remove(&mut self.brain.turn(host).cx, name);
            self.settle(host);
        }
        exists
    }

    /// One of its selectors. `None` unless its kind has goals, or it was given one.
    pub fn goals(&self, selector: Selector) -> Option<&GoalScheduler<AnyGoal<G>>> {
        self.selectors.get(selector)
    }
}

impl Think for Mind {
    #[inline]
    fn begin_tick(&mut self, host: &mut dyn Host) {
        self.begin_tick(host);
    }

    #[inline]
    fn think(&mut self, host: &mut dyn Host) {
        self.think(host);
    }

    #[inline]
    fn end_tick(&mut self, host: &mut dyn Host) {
        self.end_tick(host);
    }

    #[inline]
    fn needs_begin_tick(&self) -> bool {
        self.kind.definition.rules.begin_tick.is_some()
    }

    #[inline]
    fn needs_end_tick(&self) -> bool {
        self.kind.definition.rules.end_tick.is_some()
            || self.selectors.are_present()
            || self.brain.observing() != Observe::Off
    }

    fn handle(&mut self, host: &mut dyn Host, event: Event) {
        self.handle(host, event);
    }

    fn interact(&mut self, host: &mut dyn Host, player: EntityId, hand: EquipmentSlot) -> Interaction {
        self.interact(host, player, hand)
    }

    fn ambient_sound(&mut self, host: &mut dyn Host) -> Option<Sound> {
        self.ambient_sound(host)
    }

    fn save(&self, level: &dyn Level) -> Compound {
        self.save(level)
    }

    fn load(&mut self, host: &mut dyn Host, saved: &Compound) -> Vec<LoadProblem> {
        self.load(host, saved)
    }
}

impl<G: Embeds<Minecraft>> Clone for Mind<G> {
    fn clone(&self) -> Self {
        Self {
            kind: Arc::clone(&self.kind),
            brain: self.brain.clone(),
            selectors: self.selectors.clone(),
            summaries: self.summaries.clone(),
        }
    }
}

impl<G: Embeds<Minecraft>> fmt::Debug for Mind<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mind").field("kind", &self.kind.id()).field("brain", &self.brain).finish()
    }
}
