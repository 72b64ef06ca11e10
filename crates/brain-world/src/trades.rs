//! Trading with villagers. A [right-click](World::use_entity) opens a trade; the screen is the server's.

use std::fmt;

use brain_body::Store;
use brain_body::species::Villager;
use brain_body::trading::{self, Payment, Trade, TradeSet};
use brain_data::ItemStack;
use brain_host::EntityId;

use crate::world::World;

type MakeOffers = dyn FnMut(TradeSet) -> Vec<Trade> + Send + Sync;

/// Where villagers get their offers.
#[derive(Default)]
pub(crate) struct TradeSets(pub(crate) Option<Box<MakeOffers>>);

impl fmt::Debug for TradeSets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TradeSets").field(&self.0.is_some()).finish()
    }
}

impl World {
    /// Has `make` supply a villager's offers: when it is first clicked without any, and at each new level. The game's
    /// trade sets are not built in, so without this a villager has only the `Offers` of its data.
    pub fn set_trade_sets(&mut self, make: impl FnMut(TradeSet) -> Vec<Trade> + Send + Sync + 'static) {
        self.trade_sets = TradeSets(Some(Box::new(make)));
    }

    /// A villager's offers, with the prices of its latest customer.
    pub fn offers(&self, villager: EntityId) -> &[Trade] {
        self.get(villager).and_then(|body| body.own.get::<Villager>()).map_or(&[], |villager| &villager.offers)
    }

    /// The player that a villager trades with.
    pub fn customer(&self, villager: EntityId) -> Option<EntityId> {
        self.get(villager).and_then(|_| trading::customer(self, villager))
    }

    /// The customer has changed the payment slots. Gives the offer that they buy, and has the villager say so.
    ///
    /// They are matched with the `selected` offer alone, or with each in turn if that is the first.
    pub fn show_payment(&mut self, villager: EntityId, selected: usize, payment: &Payment) -> Option<usize> {
        self.get(villager)?;
        trading::show_payment(self, villager, selected, payment)
    }

    /// The customer takes the result of an offer, whose cost leaves the payment. `None` if the offer is out of stock or
    /// not paid for, or no trade is open.
    pub fn complete_trade(&mut self, villager: EntityId, offer: usize, payment: &mut Payment) -> Option<ItemStack> {
        self.is_alive(villager).then(|| trading::complete(self, villager, offer, payment))?
    }

    /// The customer has shut the screen.
    pub fn close_trade(&mut self, villager: EntityId) {
        if self.get(villager).is_some() {
            trading::close(self, villager);
        }
    }
}
