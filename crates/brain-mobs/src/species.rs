//! What sets one kind of mob apart. Each mob's module fills in a [`Species`].

use brain_core::Table;
use brain_host::{
    Answers, Capability, Cx, EffectKind, EntityId, EquipmentSlot, Event, Habits, Host, Interaction, Minecraft,
    Profession, Sound,
};

use crate::selectors::GoalUse;

/// The rules of one kind of mob. Write it as `Species { .., ..Species::new(id, table) }`.
pub(crate) struct Species {
    /// The game's mobs leave out the namespace.
    pub(crate) id: &'static str,
    pub(crate) table: fn(Variant) -> Table<Minecraft>,
    /// The variants whose tables differ from that of [`Variant::ADULT`].
    pub(crate) variants: fn() -> Vec<Variant>,
    /// `None` while the host cannot tell.
    pub(crate) variant_of: fn(&mut dyn Host) -> Option<Variant>,
    pub(crate) needs: &'static [Capability],
    /// Those of a server's own mob. The game's mobs have theirs in one table.
    pub(crate) declared_effects: &'static [EffectKind],
    pub(crate) habits: Habits,
    pub(crate) goals: GoalUse,
    /// Where its answers to [`MindQueries`](crate::MindQueries) are not the plain ones.
    pub(crate) answers: Option<&'static Answers>,
    /// Once for every new mind, loaded or not, before any saved value is written.
    pub(crate) create: Option<fn(&mut Cx)>,
    /// Every tick, before the AI step.
    pub(crate) begin_tick: Option<fn(&mut Cx)>,
    /// In the AI step, after the brain tick: the choice of activity, and the mob's other work.
    pub(crate) after_brain: fn(&mut Cx),
    /// Every tick, after the body has moved.
    pub(crate) end_tick: Option<fn(&mut Cx)>,
    /// After what every mob does about the event.
    pub(crate) handle: fn(&mut Cx, Event),
    pub(crate) interact: fn(&mut Cx, EntityId, EquipmentSlot) -> Interaction,
    /// `None` where the sound does not depend on the mind.
    pub(crate) ambient_sound: fn(&mut Cx) -> Option<Sound>,
    pub(crate) player_stuck: fn(&mut Cx) -> bool,
    pub(crate) after_load: fn(&mut Cx),
}

impl Species {
    /// A mob with one table, which needs only navigation and has no rules outside its brain.
    pub(crate) const fn new(id: &'static str, table: fn(Variant) -> Table<Minecraft>) -> Self {
        Self {
            id,
            table,
            variants: Vec::new,
            variant_of: |_| Some(Variant::ADULT),
            needs: &[Capability::Navigation],
            declared_effects: &[],
            habits: Habits::PLAIN,
            goals: GoalUse::Never,
            answers: None,
            create: None,
            begin_tick: None,
            after_brain: |_| {},
            end_tick: None,
            handle: |_, _| {},
            interact: |_, _, _| Interaction::Pass,
            ambient_sound: |_| None,
            player_stuck: |_| false,
            after_load: |_| {},
        }
    }
}

/// What, beside its kind, decides a mob's table. Of the game's mobs, only the villager's depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variant {
    /// It has not grown up.
    pub is_baby: bool,
    /// A villager's profession.
    pub profession: Profession,
}

impl Variant {
    /// A grown-up with no profession.
    pub const ADULT: Self = Self { is_baby: false, profession: Profession::None };
    /// A baby with no profession.
    pub const BABY: Self = Self { is_baby: true, profession: Profession::None };

    /// The same, with a profession.
    #[must_use]
    pub const fn with_profession(self, profession: Profession) -> Self {
        Self { profession, ..self }
    }
}
