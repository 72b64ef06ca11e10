//! A level, bound to one body.

use brain_core::vanilla::EntityId;
use brain_core::{Random, Stream};

use crate::capability::{
    Capabilities, Capability, Containers, Farming, Items, Navigation, Pois, Raids, Trading, Village,
};
use crate::effect::{Contest, Effect, Hit, Intent, Strike};
use crate::event::Event;
use crate::facts::{Body, Entity, EntityFlag, LevelInfo};
use crate::level::Level;
use crate::peer::Summary;

/// The world as one mob's mind gets it, for one call.
///
/// What a host has to tell a mind is an [`Event`]. To keep the game's order between mobs, hand it at once to a mind that is
/// not running, even from inside one of these methods, and queue it for one that is. A host may also queue them all.
pub trait Host: Level {
    /// The body that it is bound to. It is asked once in each call on a mind.
    fn body(&self) -> Body;

    /// Writes what every call on a mind begins by asking. As a method of the host it is one dynamic call in place of
    /// three, and there is no need to implement it.
    fn introduce(&self, level: &mut LevelInfo, body: &mut Body, me: &mut Entity) {
        (*level, *body) = (self.info(), self.body());
        match self.entity(body.id) {
            Some(entity) => *me = entity,
            None => me.flags.set(EntityFlag::Dying, true),
        }
    }

    /// False only if no dropped item is within a block of the body's box. A host that can tell that cheaply spares a mob
    /// that picks things up most of its work after each move.
    fn may_touch_items(&self) -> bool {
        true
    }

    /// The level's stream, or the body's.
    fn random(&mut self, stream: Stream) -> &mut dyn Random;

    /// The stream that all mobs share for shuffling lists. Without one, each mind uses its own.
    fn shuffle_random(&mut self) -> Option<&mut dyn Random> {
        None
    }

    /// Hears that a gate of an observed mind has drawn one float for each of its children, for a host that logs draws.
    fn on_gate_shuffled(&mut self, _gate: u16, _children: usize) {}

    /// Does something as the body: now, later, or not at all.
    fn apply(&mut self, effect: Effect);

    /// The body attacks. A host that queues its writes answers what will happen.
    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit;

    /// Keeps a clone of the body's summary for [`Level::peer`], outside any lock on its mind.
    fn publish(&mut self, summary: &Summary);

    /// Queues an event for an entity's mind, and drops it if there is none.
    ///
    /// A sequential host delivers the queue, first in first out, before the next mob ticks. A parallel host delivers
    /// it between ticks, by sender and then in the order posted.
    fn post(&mut self, receiver: EntityId, event: Event);

    /// Marks all of `entities` for a contest, atomically, or none if any is marked already. A mark lasts until the
    /// claimant's events and effects have landed, so a sequential host just answers true.
    fn claim(&mut self, contest: Contest, entities: &[EntityId]) -> bool;

    /// Whether the body may go ahead.
    fn allow(&mut self, intent: Intent) -> bool {
        let _ = intent;
        true
    }

    /// Every mob needs this.
    fn navigation(&mut self) -> Option<&mut dyn Navigation> {
        None
    }

    /// For mobs that carry items.
    fn items(&mut self) -> Option<&mut dyn Items> {
        None
    }

    /// For copper golems.
    fn containers(&mut self) -> Option<&mut dyn Containers> {
        None
    }

    /// For villagers.
    fn pois(&mut self) -> Option<&mut dyn Pois> {
        None
    }

    /// For villagers.
    fn village(&mut self) -> Option<&mut dyn Village> {
        None
    }

    /// For villagers.
    fn farming(&mut self) -> Option<&mut dyn Farming> {
        None
    }

    /// For villagers, which can do without it.
    fn trading(&mut self) -> Option<&mut dyn Trading> {
        None
    }

    /// For villagers, which can do without it.
    fn raids(&mut self) -> Option<&mut dyn Raids> {
        None
    }
}

impl dyn Host + '_ {
    /// The capabilities that it offers.
    pub fn capabilities(&mut self) -> Capabilities {
        let mut offered = Capabilities::EMPTY;
        offered.set(Capability::Navigation, self.navigation().is_some());
        offered.set(Capability::Items, self.items().is_some());
        offered.set(Capability::Containers, self.containers().is_some());
        offered.set(Capability::Pois, self.pois().is_some());
        offered.set(Capability::Village, self.village().is_some());
        offered.set(Capability::Farming, self.farming().is_some());
        offered.set(Capability::Trading, self.trading().is_some());
        offered.set(Capability::Raids, self.raids().is_some());
        offered
    }
}
