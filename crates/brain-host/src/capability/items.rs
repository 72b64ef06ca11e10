//! Moving items.

use brain_core::vanilla::{EntityId, Vec3};

use crate::effect::Toss;
use crate::facts::{Gear, ItemKey, Slot};

/// Stacks, which stay with the host. A mind only says what moves where.
pub trait Items {
    /// Moves as many as there are and as fit, `count` at most, and says how many. It is atomic, and
    /// [`Level::stack`](crate::Level::stack) shows the result at once.
    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32;

    /// The stack in a slot, as a weapon or armor.
    fn gear(&self, slot: Slot) -> Option<Gear>;

    /// Whether two slots hold the same item, alike in the given way.
    fn alike(&self, a: Slot, b: Slot, likeness: Likeness) -> bool;

    /// Throws an empty stack. The game makes an item entity of it, which takes an id and is gone in its first tick, so
    /// only a host that repeats the game's runs needs this.
    fn throw_nothing(&mut self, toss: Toss) {
        let _ = toss;
    }
}

/// Where items come from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Source {
    /// A slot, which loses them.
    Slot(Slot),
    /// Copies of what is in a slot, which keeps its stack, as a creative player's hand does.
    CopyOf(Slot),
    /// Newly made. The key is always an item, never a tag.
    New(ItemKey),
    /// A copy of the result of the body's trade offer of this index.
    Offer(usize),
}

/// Where items go.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Sink {
    /// A slot that is empty or holds their like.
    Slot(Slot),
    /// The body's inventory: onto stacks of their like first, then into empty slots.
    Inventory,
    /// A player's inventory.
    Player(EntityId),
    /// A dropped item that hops from this point as loot does, with a pickup delay of 10.
    Drop(Vec3),
    /// A dropped item that the body has thrown, with a pickup delay of 10.
    Throw(Toss),
    /// Nowhere: they are used up.
    Void,
}

/// What two stacks of one item must share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Likeness {
    /// All components, so that they stack.
    Components,
    /// Their potion contents.
    Potion,
}
