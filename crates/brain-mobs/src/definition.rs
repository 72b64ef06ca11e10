//! What sets one kind of mob apart.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use brain_core::{Activity, Memories, Table};
use brain_host::{
    Answers, AnyKey, Capability, Cx, EffectKind, EntityId, EquipmentSlot, Event, Habits, Host, Interaction, Minecraft,
    Sound,
};

use crate::goal_table::GoalTable;
use crate::selectors::GoalUse;
use crate::variant::Variant;

/// A kind of mob: its brain's table, its goals or both, and the rules around them. Each of the game's mobs is one, and
/// one that you [register](crate::MobRegistry::register) is driven, saved, edited and explained as they are.
///
/// ```
/// use brain_behaviors::{AnimalPanic, MoveToTargetSink, RandomStroll};
/// use brain_core::{Activity, ActivityTable, Table};
/// use brain_host::Minecraft;
/// use brain_mobs::{MobDefinition, MobRegistry};
///
/// static DEER: MobDefinition =
///     MobDefinition::new("forest:deer", |_| grazer(1.0)).choosing_activity(|cx| cx.switch_to_default());
///
/// fn grazer(pace: f32) -> Table<Minecraft> {
///     Table::new()
///         .sensors([brain_sensors::hurt_by()])
///         .activity(ActivityTable::new(Activity::CORE).then(AnimalPanic::at(2.0)).then(MoveToTargetSink::USUAL))
///         .activity(ActivityTable::new(Activity::IDLE).then(RandomStroll::stroll(pace)))
/// }
///
/// let mut mobs = MobRegistry::vanilla();
/// mobs.register(&DEER)?;
///
/// // One that is read from a file owns its id, and captures its settings.
/// let (id, pace) = (String::from("forest:elk"), 0.8);
/// mobs.register(MobDefinition::named(id).with_table_by(move |_| grazer(pace)))?;
/// assert!(mobs.get("forest:deer").is_some() && mobs.get("forest:elk").is_some());
/// # Ok::<(), brain_mobs::EditError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct MobDefinition {
    pub(crate) id: Cow<'static, str>,
    pub(crate) rules: Rules,
    captured: Captured,
}

/// All that a `const` definition can say.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    table: Option<fn(Variant) -> Table<Minecraft>>,
    /// The variants whose tables differ from that of [`Variant::ADULT`].
    pub(crate) variants: fn() -> Vec<Variant>,
    pub(crate) variant_of: fn(&mut dyn Host) -> Option<Variant>,
    goals: Option<fn() -> GoalTable>,
    only_adults_run_goals: bool,
    pub(crate) needs: &'static [Capability],
    pub(crate) effects: &'static [EffectKind],
    pub(crate) keys: Option<&'static [AnyKey]>,
    pub(crate) habits: Habits,
    pub(crate) answers: Option<&'static Answers>,
    pub(crate) create: Option<fn(&mut Cx)>,
    pub(crate) after_load: fn(&mut Cx),
    pub(crate) begin_tick: Option<fn(&mut Cx)>,
    pub(crate) after_brain: fn(&mut Cx),
    pub(crate) end_tick: Option<fn(&mut Cx)>,
    pub(crate) end_tick_is_due: fn(&Memories, &dyn Host) -> bool,
    pub(crate) review: Option<fn(&mut Cx)>,
    handle: fn(&mut Cx, Event),
    pub(crate) interact: fn(&mut Cx, EntityId, EquipmentSlot) -> Interaction,
    pub(crate) ambient_sound: fn(&mut Cx) -> Option<Sound>,
    pub(crate) switcher_to: fn(Activity) -> Option<&'static str>,
    remember: fn(Table<Minecraft>) -> Table<Minecraft>,
}

type MakeTable = dyn Fn(Variant) -> Table<Minecraft> + Send + Sync;
type MakeGoals = dyn Fn() -> GoalTable + Send + Sync;
type React = dyn Fn(&mut Cx, Event) + Send + Sync;

/// Closures, which no `const` can hold.
#[derive(Clone)]
struct Captured {
    table: Option<Arc<MakeTable>>,
    goals: Option<Arc<MakeGoals>>,
    reactions: Vec<Arc<React>>,
}

/// Its table and its goals.
impl MobDefinition {
    /// A mob with a brain, which needs only navigation and has no rules outside that brain.
    ///
    /// `table` is called for [`Variant::ADULT`] and [`Variant::BABY`]. A mind takes the table of its body's age when it
    /// is made, and again when a rule [asks for a rebuild](brain_core::Context::request_rebuild).
    pub const fn new(id: &'static str, table: fn(Variant) -> Table<Minecraft>) -> Self {
        let mut definition = Self::blank(Cow::Borrowed(id));
        definition.rules.table = Some(table);
        definition
    }

    /// A mob that has goals and no brain.
    pub const fn of_goals(id: &'static str, goals: fn() -> GoalTable) -> Self {
        Self::blank(Cow::Borrowed(id)).with_one_table().with_goals(goals)
    }

    /// A mob that does nothing until it is given a [table](Self::with_table_by), [goals](Self::with_goals_by) or both.
    pub fn named(id: impl Into<Cow<'static, str>>) -> Self {
        Self::blank(id.into())
    }

    /// Sets its table to what a closure makes.
    pub fn with_table_by(mut self, table: impl Fn(Variant) -> Table<Minecraft> + Send + Sync + 'static) -> Self {
        self.captured.table = Some(Arc::new(table));
        self
    }

    /// Gives all its minds the table of [`Variant::ADULT`].
    pub const fn with_one_table(self) -> Self {
        self.with_variants(Vec::new, |_| Some(Variant::ADULT))
    }

    /// Sets the variants, beside [`Variant::ADULT`], that have tables of their own, and the rule for which one a body
    /// is. That answers `None` while the host cannot tell.
    pub const fn with_variants(mut self, all: fn() -> Vec<Variant>, of: fn(&mut dyn Host) -> Option<Variant>) -> Self {
        (self.rules.variants, self.rules.variant_of) = (all, of);
        self
    }

    /// Sets its goals. If it has a brain too, they run first in each AI step.
    pub const fn with_goals(mut self, goals: fn() -> GoalTable) -> Self {
        self.rules.goals = Some(goals);
        self
    }

    /// Sets its goals to what a closure makes.
    pub fn with_goals_by(mut self, goals: impl Fn() -> GoalTable + Send + Sync + 'static) -> Self {
        self.captured.goals = Some(Arc::new(goals));
        self
    }

    /// Has a baby run only its brain, and an adult only its goals. Growing up stops and empties the brain.
    pub const fn outgrowing_its_brain(mut self) -> Self {
        self.rules.only_adults_run_goals = true;
        self
    }

    /// Registers the memories that its rules keep, and that neither its table nor its goals do.
    pub const fn remembering(mut self, register: fn(Table<Minecraft>) -> Table<Minecraft>) -> Self {
        self.rules.remember = register;
        self
    }

    const fn blank(id: Cow<'static, str>) -> Self {
        let rules = Rules {
            table: None,
            variants: || vec![Variant::BABY],
            variant_of: Variant::by_age,
            goals: None,
            only_adults_run_goals: false,
            needs: &[Capability::Navigation],
            effects: &[],
            keys: None,
            habits: Habits::PLAIN,
            answers: None,
            create: None,
            after_load: |_| {},
            begin_tick: None,
            after_brain: |_| {},
            end_tick: None,
            end_tick_is_due: |_, _| true,
            review: None,
            handle: |_, _| {},
            interact: |_, _, _| Interaction::Pass,
            ambient_sound: |_| None,
            switcher_to: |_| None,
            remember: |table| table,
        };
        Self { id, rules, captured: Captured { table: None, goals: None, reactions: Vec::new() } }
    }
}

/// What it needs, and what others ask of it.
impl MobDefinition {
    /// Sets all that a host must offer for it.
    pub const fn needing(mut self, capabilities: &'static [Capability]) -> Self {
        self.rules.needs = capabilities;
        self
    }

    /// Sets the effects that a host must carry out for it, beside `LookAt` and those that its goals declare.
    pub const fn needing_effects(mut self, effects: &'static [EffectKind]) -> Self {
        self.rules.effects = effects;
        self
    }

    /// Sets the ids and tags that its rules ask about. Without this, one that has the id of a mob of the game's needs what
    /// that mob needs.
    pub const fn needing_keys(mut self, keys: &'static [AnyKey]) -> Self {
        self.rules.keys = Some(keys);
        self
    }

    /// Sets the rules that shared behaviors, goals and sensors ask of it.
    pub const fn with_habits(mut self, habits: Habits) -> Self {
        self.rules.habits = habits;
        self
    }

    /// Sets its answers to [`MindQueries`](crate::MindQueries).
    pub const fn answering(mut self, answers: &'static Answers) -> Self {
        self.rules.answers = Some(answers);
        self
    }

    /// Sets the rule for its idle sound, where its mood decides that.
    pub const fn with_ambient_sound(mut self, sound: fn(&mut Cx) -> Option<Sound>) -> Self {
        self.rules.ambient_sound = sound;
        self
    }

    /// Tells explanations the name of the behavior that alone switches to an activity, if one does.
    pub const fn switched_by(mut self, behavior: fn(Activity) -> Option<&'static str>) -> Self {
        self.rules.switcher_to = behavior;
        self
    }
}

/// Its rules outside its table and its goals, in the order of a life and of a tick.
impl MobDefinition {
    /// Sets what every new mind does once, loaded or not, before any saved value is written.
    pub const fn on_create(mut self, work: fn(&mut Cx)) -> Self {
        self.rules.create = Some(work);
        self
    }

    /// Sets what a mind does once its saved values are written.
    pub const fn on_load(mut self, work: fn(&mut Cx)) -> Self {
        self.rules.after_load = work;
        self
    }

    /// Sets its work in every tick, before its AI step.
    pub const fn on_begin_tick(mut self, work: fn(&mut Cx)) -> Self {
        self.rules.begin_tick = Some(work);
        self
    }

    /// Sets the rule that ends each AI step, after the goals and the brain. It
    /// [switches](brain_core::Context::switch_to_first_possible) the activity, and does the mob's other work.
    pub const fn choosing_activity(mut self, choose: fn(&mut Cx)) -> Self {
        self.rules.after_brain = choose;
        self
    }

    /// Sets its work in every tick, after its body has moved.
    pub const fn on_end_tick(mut self, work: fn(&mut Cx)) -> Self {
        self.rules.end_tick = Some(work);
        self
    }

    /// Sets a cheap test that is false only if [that work](Self::on_end_tick) would do nothing, and can be left out.
    pub const fn ending_tick_only_if(mut self, is_due: fn(&Memories, &dyn Host) -> bool) -> Self {
        self.rules.end_tick_is_due = is_due;
        self
    }

    /// Sets how it [reviews its aims](brain_core::Context::review_aim). That is called at the end of every
    /// [twentieth tick](crate::aims::REVIEW_INTERVAL) while reasons are recorded, and must not draw or write.
    pub const fn reviewing_aims(mut self, review: fn(&mut Cx)) -> Self {
        self.rules.review = Some(review);
        self
    }

    /// Sets what it does about an event, after what every mob does. Its first memories belong in [`Event::Spawned`].
    pub const fn on_event(mut self, handle: fn(&mut Cx, Event)) -> Self {
        self.rules.handle = handle;
        self
    }

    /// Adds a closure that hears of each event, after [`on_event`](Self::on_event)'s rule.
    pub fn reacting(mut self, react: impl Fn(&mut Cx, Event) + Send + Sync + 'static) -> Self {
        self.captured.reactions.push(Arc::new(react));
        self
    }

    /// Sets what it makes of a player's right-click with a hand.
    pub const fn on_interact(mut self, interact: fn(&mut Cx, EntityId, EquipmentSlot) -> Interaction) -> Self {
        self.rules.interact = interact;
        self
    }
}

impl MobDefinition {
    pub(crate) fn has_brain(&self) -> bool {
        self.rules.table.is_some() || self.captured.table.is_some()
    }

    pub(crate) fn goal_use(&self) -> GoalUse {
        if self.rules.goals.is_none() && self.captured.goals.is_none() {
            GoalUse::Never
        } else if !self.has_brain() {
            GoalUse::Only
        } else if self.rules.only_adults_run_goals {
            GoalUse::InPlaceOfAdultBrain
        } else {
            GoalUse::BesideBrain
        }
    }

    pub(crate) fn table(&self, variant: Variant) -> Table<Minecraft> {
        (self.rules.remember)(match &self.captured.table {
            Some(table) => table(variant),
            None => self.rules.table.map_or_else(Table::new, |table| table(variant)),
        })
    }

    pub(crate) fn goals(&self) -> GoalTable {
        match &self.captured.goals {
            Some(goals) => goals(),
            None => self.rules.goals.map_or_else(GoalTable::new, |goals| goals()),
        }
    }

    pub(crate) fn handle(&self, cx: &mut Cx, event: Event) {
        (self.rules.handle)(cx, event);
        self.captured.reactions.iter().for_each(|react| react(cx, event));
    }
}

impl From<&Self> for MobDefinition {
    fn from(definition: &Self) -> Self {
        definition.clone()
    }
}

impl fmt::Debug for MobDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MobDefinition").field(&self.id).finish()
    }
}
