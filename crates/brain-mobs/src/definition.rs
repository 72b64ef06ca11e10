//! A kind of mob of a server's own.

use std::fmt;

use brain_core::Table;
use brain_host::{
    Capability, Cx, EffectKind, EntityFlag, EntityId, EquipmentSlot, Event, Habits, Host, Interaction, Minecraft,
};

use crate::species::{Species, Variant};

/// A kind of mob that the game does not have, to [register](crate::MobRegistry::register) beside those that it does.
/// Its minds are driven, saved, edited and explained like any other.
///
/// ```
/// use brain_behaviors::{AnimalPanic, MoveToTargetSink, RandomStroll};
/// use brain_core::{Activity, ActivityTable, Table};
/// use brain_host::Minecraft;
/// use brain_mobs::{MobDefinition, MobRegistry};
///
/// static DEER: MobDefinition =
///     MobDefinition::new("forest:deer", |_| deer()).choosing_activity(|cx| cx.switch_to_default());
///
/// fn deer() -> Table<Minecraft> {
///     Table::new()
///         .sensors([brain_sensors::hurt_by()])
///         .activity(ActivityTable::new(Activity::CORE).then(AnimalPanic::at(2.0)).then(MoveToTargetSink::USUAL))
///         .activity(ActivityTable::new(Activity::IDLE).then(RandomStroll::stroll(1.0)))
/// }
///
/// let mut mobs = MobRegistry::vanilla();
/// mobs.register(&DEER)?;
/// assert!(mobs.get("forest:deer").is_some());
/// # Ok::<(), brain_mobs::EditError>(())
/// ```
pub struct MobDefinition(pub(crate) Species);

impl MobDefinition {
    /// A mob that needs only navigation, and has no rules outside its brain.
    ///
    /// `table` is called for [`Variant::ADULT`] and [`Variant::BABY`]. A mind takes the table of its body's age when it
    /// is made, and again when a rule [asks for a rebuild](brain_core::Context::request_rebuild).
    pub const fn new(id: &'static str, table: fn(Variant) -> Table<Minecraft>) -> Self {
        Self(Species { variants: || vec![Variant::BABY], variant_of: age_of, ..Species::new(id, table) })
    }

    /// Sets all that a host must offer for it.
    #[must_use]
    pub const fn needing(self, capabilities: &'static [Capability]) -> Self {
        Self(Species { needs: capabilities, ..self.0 })
    }

    /// Sets the effects that a host must carry out for it, beside `LookAt`.
    #[must_use]
    pub const fn needing_effects(self, effects: &'static [EffectKind]) -> Self {
        Self(Species { declared_effects: effects, ..self.0 })
    }

    /// Sets the rules that shared behaviors and sensors ask of it.
    #[must_use]
    pub const fn with_habits(self, habits: Habits) -> Self {
        Self(Species { habits, ..self.0 })
    }

    /// Sets the rule that runs after each brain tick, and [switches](brain_core::Context::switch_to_first_possible)
    /// its activity.
    #[must_use]
    pub const fn choosing_activity(self, choose: fn(&mut Cx)) -> Self {
        Self(Species { after_brain: choose, ..self.0 })
    }

    /// Sets what it does about an event, after what every mob does. Its first memories belong in [`Event::Spawned`].
    #[must_use]
    pub const fn on_event(self, handle: fn(&mut Cx, Event)) -> Self {
        Self(Species { handle, ..self.0 })
    }

    /// Sets what it makes of a player's right-click with a hand.
    #[must_use]
    pub const fn on_interact(self, interact: fn(&mut Cx, EntityId, EquipmentSlot) -> Interaction) -> Self {
        Self(Species { interact, ..self.0 })
    }

    /// Sets its work in every tick, after its body has moved.
    #[must_use]
    pub const fn on_end_tick(self, work: fn(&mut Cx)) -> Self {
        Self(Species { end_tick: Some(work), ..self.0 })
    }
}

fn age_of(host: &mut dyn Host) -> Option<Variant> {
    let is_baby = host.entity(host.body().id).is_some_and(|body| body.has(EntityFlag::Baby));
    Some(if is_baby { Variant::BABY } else { Variant::ADULT })
}

impl fmt::Debug for MobDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MobDefinition").field(&self.0.id).finish()
    }
}
