//! A villager's trades.

use brain_core::vanilla::EntityId;

use crate::facts::ItemId;

/// The body's trade offers. A villager on a host without this has none.
pub trait Trading {
    /// The player that it is trading with.
    fn customer(&self) -> Option<EntityId>;

    /// Ends that trade.
    fn dismiss_customer(&mut self);

    /// Its offer of this index, counting from 0 without gaps.
    fn offer(&self, index: usize) -> Option<Offer>;

    /// Sets every offer's uses to 0.
    fn reset_uses(&mut self);

    /// Adds twice its uses, less its most uses, to every offer's demand.
    fn update_demand(&mut self);
}

/// A trade offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The item that it costs.
    pub cost: ItemId,
    /// A second item that it costs.
    pub second_cost: Option<ItemId>,
    /// It has uses left.
    pub is_in_stock: bool,
    /// It has been used since it was last restocked.
    pub is_used: bool,
}

impl Offer {
    /// An unused offer with one cost.
    pub const fn new(cost: ItemId) -> Self {
        Self { cost, second_cost: None, is_in_stock: true, is_used: false }
    }
}
