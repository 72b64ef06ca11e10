//! One offer, and its price.

use brain_core::Tag;
use brain_data::{ItemStack, Items};

use crate::saving::{self, Keys, set};

/// The two slots that a player pays in.
pub type Payment = [Option<ItemStack>; 2];

/// One of a villager's offers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trade {
    /// Its first cost, at the base count. See [`price`](Self::price) for what it comes to.
    pub cost: ItemStack,
    /// Its second cost, which never changes.
    pub second_cost: Option<ItemStack>,
    /// What it gives.
    pub result: ItemStack,
    /// How often it was used since the last restock.
    pub uses: i32,
    /// How often it can be.
    pub max_uses: i32,
    /// What raises its price.
    pub demand: i32,
    /// How much demand and reputation count.
    pub price_multiplier: f32,
    /// What the last customer paid more than others, or less.
    pub special_price: i32,
    /// The experience that it earns the villager.
    pub experience: i32,
    /// Whether the player gets an orb.
    pub rewards_experience: bool,
}

impl Trade {
    /// An offer with the game's defaults.
    pub fn new(cost: ItemStack, result: ItemStack) -> Self {
        Self {
            cost,
            second_cost: None,
            result,
            uses: 0,
            max_uses: 4,
            demand: 0,
            price_multiplier: 0.0,
            special_price: 0,
            experience: 1,
            rewards_experience: true,
        }
    }

    /// Whether it can be used before the next restock.
    pub fn is_in_stock(&self) -> bool {
        self.uses < self.max_uses
    }

    /// How many of the first cost it takes just now.
    pub fn price(&self, items: &Items) -> u32 {
        let base = self.cost.count as i32;
        let surcharge = ((base.wrapping_mul(self.demand) as f32 * self.price_multiplier).floor() as i32).max(0);
        let price = base.saturating_add(surcharge).saturating_add(self.special_price);
        (price.max(1) as u32).min(items[self.cost.item].limit)
    }

    /// Sets the special price for a player's reputation, and level of `hero_of_the_village`.
    pub fn set_special_price(&mut self, reputation: i32, hero_level: Option<u32>) {
        let share = |level: u32| 0.3 + 0.0625 * level.saturating_sub(1) as f32;
        let for_a_hero = hero_level.map_or(0, |level| ((share(level) * self.cost.count as f32).floor() as i32).max(1));
        let for_reputation = (reputation as f32 * self.price_multiplier).floor() as i32;
        self.special_price = for_reputation.saturating_add(for_a_hero).saturating_neg();
    }

    /// Whether a payment covers it, in either order of the slots.
    pub fn is_paid_by(&self, payment: &Payment, items: &Items) -> bool {
        self.first_slot(payment, items).is_some()
    }

    /// Takes its costs out of a payment that covers them.
    pub(super) fn take_cost(&self, payment: &mut Payment, items: &Items) -> Option<Vec<ItemStack>> {
        let first = self.first_slot(payment, items)?;
        let counts = [(first, self.price(items)), (1 - first, self.second_cost.as_ref().map_or(0, |cost| cost.count))];
        let take = |(slot, count): (usize, u32)| {
            let held = payment[slot].as_mut()?;
            held.count -= count;
            let spent = ItemStack { count, ..held.clone() };
            payment[slot].take_if(|held| held.count == 0);
            Some(spent)
        };
        Some(counts.into_iter().filter_map(take).collect())
    }

    /// Which slot pays the first cost, if the other pays the second.
    fn first_slot(&self, payment: &Payment, items: &Items) -> Option<usize> {
        (0..2).find(|&first| {
            let pays_second = match &self.second_cost {
                Some(cost) => pays(&payment[1 - first], cost, cost.count),
                None => payment[1 - first].is_none(),
            };
            pays_second && pays(&payment[first], &self.cost, self.price(items))
        })
    }

    /// The offer that one of a villager's `Recipes` describes.
    pub fn load(keys: Keys<'_>, items: &Items) -> Option<Self> {
        let stack = |key| keys.compound(key)?.as_stack(items);
        let mut offer = Self { second_cost: stack("buyB"), ..Self::new(stack("buy")?, stack("sell")?) };
        set(&mut offer.uses, keys.int("uses"));
        set(&mut offer.max_uses, keys.int("maxUses"));
        set(&mut offer.demand, keys.int("demand"));
        set(&mut offer.price_multiplier, keys.float("priceMultiplier"));
        set(&mut offer.special_price, keys.int("specialPrice"));
        set(&mut offer.experience, keys.int("xp"));
        set(&mut offer.rewards_experience, keys.flag("rewardExp"));
        Some(offer)
    }

    /// The offer as the game saves it.
    pub fn save(&self, items: &Items) -> Tag {
        let stacks = [("buy", Some(&self.cost)), ("buyB", self.second_cost.as_ref()), ("sell", Some(&self.result))];
        let stacks = stacks.into_iter().filter_map(|(key, stack)| Some((key, saving::save_stack(stack?, items))));
        Tag::compound(stacks.chain([
            ("uses", Tag::Int(self.uses)),
            ("maxUses", Tag::Int(self.max_uses)),
            ("demand", Tag::Int(self.demand)),
            ("priceMultiplier", Tag::Float(self.price_multiplier)),
            ("specialPrice", Tag::Int(self.special_price)),
            ("xp", Tag::Int(self.experience)),
            ("rewardExp", saving::flag(self.rewards_experience)),
        ]))
    }
}

/// A stack pays a cost if it has the item, the count and each component that the cost names.
fn pays(held: &Option<ItemStack>, cost: &ItemStack, count: u32) -> bool {
    held.as_ref().is_some_and(|held| {
        let mut named = cost.components.iter().flat_map(|components| components.iter());
        held.item == cost.item && held.count >= count && named.all(|(id, value)| held.component(id) == Some(value))
    })
}
