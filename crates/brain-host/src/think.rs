//! What a body asks of its mind.

use brain_core::vanilla::EntityId;
use brain_core::{Compound, LoadProblem};

use crate::event::Event;
use crate::facts::EquipmentSlot;
use crate::host::Host;
use crate::level::Level;
use crate::sound::Sound;

/// The calls that drive a mind. `brain_mobs::Mind` implements it, so that code which moves bodies need not know any
/// mob.
pub trait Think {
    /// The mob's work before its AI step, in every tick.
    fn begin_tick(&mut self, host: &mut dyn Host);

    /// The AI step.
    fn think(&mut self, host: &mut dyn Host);

    /// The mob's work after its body has moved, in every tick.
    fn end_tick(&mut self, host: &mut dyn Host);

    /// False only if [`begin_tick`](Self::begin_tick) would do nothing, and may be left out.
    fn needs_begin_tick(&self) -> bool {
        true
    }

    /// False only if [`end_tick`](Self::end_tick) would do nothing, and may be left out.
    fn needs_end_tick(&self) -> bool {
        true
    }

    /// Acts on an event.
    fn handle(&mut self, host: &mut dyn Host, event: Event);

    /// A player right-clicks the mob with a hand.
    fn interact(&mut self, host: &mut dyn Host, player: EntityId, hand: EquipmentSlot) -> Interaction;

    /// The idle sound of a mob whose mood decides it.
    fn ambient_sound(&mut self, host: &mut dyn Host) -> Option<Sound>;

    /// The mind's keys of the entity's compound.
    fn save(&self, level: &dyn Level) -> Compound;

    /// Takes in its keys of the entity's compound, and reports those that it could not.
    fn load(&mut self, host: &mut dyn Host, saved: &Compound) -> Vec<LoadProblem>;
}

/// What a mind made of a player's right-click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interaction {
    /// Nothing. The host goes on to its own uses, such as feeding and trading.
    Pass,
    /// It acted on it, and the click is used up.
    Consumed,
    /// It will have nothing done to it just now.
    Refused,
}
