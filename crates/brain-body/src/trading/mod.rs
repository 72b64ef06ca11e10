//! A player trading with a villager. The screen and its slots are the server's.

mod offer;

use brain_core::Random;
use brain_data::ItemStack;
use brain_host::{EntityFlag, EntityId, EquipmentSlot, Event, MindQueries, Profession, StatusEffect};

pub use self::offer::{Payment, Trade};
use crate::aim::ENTITY_REACH;
use crate::biome::VillagerType;
use crate::change::Fate;
use crate::click::Click;
use crate::cue::Cue;
use crate::species::{Orb, Villager};
use crate::state::ActiveEffect;
use crate::store::Store;
use crate::{effects, minds, sounds, stacks};

/// The experience at which a villager leaves each level.
const THRESHOLDS: [i32; 4] = [10, 70, 150, 250];
const HEAD_SHAKE_TICKS: u8 = 40;
const YES: &str = "entity.villager.yes";
const NO: &str = "entity.villager.no";

/// Which offers a villager needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TradeSet {
    /// Its profession.
    pub profession: Profession,
    /// The level that they belong to, from 1 to 5.
    pub level: u8,
    /// Its looks, on which some offers depend.
    pub variant: VillagerType,
}

/// Whom a villager trades with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Customer {
    player: EntityId,
    /// The reputation at which the prices were set.
    reputation: i32,
}

/// The player that a villager trades with.
pub fn customer(store: &impl Store, id: EntityId) -> Option<EntityId> {
    Some(store.body(id).own.get::<Villager>()?.customer?.player)
}

/// Ends a villager's trade, if it is in one.
pub fn close(store: &mut impl Store, id: EntityId) {
    if let Some(customer) = villager_mut(store, id).and_then(|villager| villager.customer.take()) {
        store.level_mut().cue(Cue::TradeClosed(customer.player));
    }
}

/// The payment slots have changed. Gives the offer that they buy, and has the villager say so.
///
/// They are matched with the `selected` offer alone, or with each in turn if that is the first.
pub fn show_payment(store: &mut impl Store, id: EntityId, selected: usize, payment: &Payment) -> Option<usize> {
    const QUIET_BELOW: i32 = -60;
    customer(store, id)?;
    let (offers, items) = (&store.body(id).own.get::<Villager>()?.offers, &store.catalog().items);
    let mut candidates = if (1..offers.len()).contains(&selected) { selected..selected + 1 } else { 0..offers.len() };
    let bought = candidates.find(|&index| offers[index].is_paid_by(payment, items));
    let bought = bought.filter(|&index| offers[index].is_in_stock());
    if payment.iter().any(Option::is_some) && store.body(id).living.as_ref()?.quiet_ticks > QUIET_BELOW {
        sounds::hush(store, id);
        sounds::voice(store, id, if bought.is_some() { YES } else { NO });
    }
    bought
}

/// The customer takes the result of an offer. Its cost leaves the payment, and the stack that it bought is given.
/// `None` if the offer is out of stock, or not paid for.
pub fn complete(store: &mut impl Store, id: EntityId, index: usize, payment: &mut Payment) -> Option<ItemStack> {
    const LEVEL_BONUS: i32 = 5;
    let player = customer(store, id)?;
    let offer = store.body(id).own.get::<Villager>()?.offers.get(index).filter(|offer| offer.is_in_stock())?.clone();
    for spent in offer.take_cost(payment, &store.catalog().items)? {
        store.level_mut().book(&spent, Fate::UsedUp);
    }
    sounds::hush(store, id);
    let body = store.body_mut(id);
    let mut reward = body.random.between(3..=6);
    let villager = body.own.get_mut::<Villager>()?;
    villager.offers[index].uses += 1;
    villager.career.experience = villager.career.experience.saturating_add(offer.experience);
    let career = villager.career;
    minds::tell(store, id, Event::Traded(player));
    if THRESHOLDS.get(usize::from(career.level).wrapping_sub(1)).is_some_and(|&needed| career.experience >= needed) {
        level_up(store, id);
        reward += LEVEL_BONUS;
    }
    if offer.rewards_experience {
        Orb::add(store, store.facts(id).position.up(0.5), reward);
    }
    Some(stacks::made(store, offer.result))
}

/// A player's click on a villager that is awake and free. It opens the trade, or is refused.
pub(crate) fn open(store: &mut impl Store, id: EntityId, click: Click) {
    if store.facts(id).has(EntityFlag::Baby) {
        return refuse(store, id);
    }
    make_first_offers(store, id);
    let Some(villager) = villager_mut(store, id) else { return };
    if !villager.offers.is_empty() {
        villager.customer = Some(Customer { player: click.player, reputation: 0 });
        set_prices(store, id);
    } else if click.hand == EquipmentSlot::MainHand {
        refuse(store, id);
    }
}

/// Ends a trade whose customer has gone, and follows what the villager thinks of one that has not.
#[inline]
pub(crate) fn tick(store: &mut impl Store, id: EntityId) {
    const RANGE: f64 = ENTITY_REACH + 4.0;
    let Some(customer) = store.body(id).own.get::<Villager>().and_then(|villager| villager.customer) else { return };
    let is_near = |player: EntityId| {
        let eyes = store.facts(player).eyes();
        store.facts(id).bounds().nearest_to(eyes).closer_than(eyes, RANGE)
    };
    if !(store.is_alive(id) && store.is_alive(customer.player) && is_near(customer.player)) {
        close(store, id);
    } else if reputation(store, id, customer.player) != customer.reputation {
        set_prices(store, id);
    }
}

/// Works out the special prices for the customer, if there is one, who is then sent the offers.
pub(crate) fn set_prices(store: &mut impl Store, id: EntityId) {
    let Some(player) = customer(store, id).filter(|&player| store.get(player).is_some()) else { return };
    let (reputation, hero) =
        (reputation(store, id, player), store.body(player).level_of(StatusEffect::HeroOfTheVillage));
    let Some(villager) = villager_mut(store, id) else { return };
    villager.customer = Some(Customer { player, reputation });
    villager.offers.iter_mut().for_each(|offer| offer.set_special_price(reputation, hero));
    store.level_mut().cue(Cue::Offers { player, villager: id });
}

fn refuse(store: &mut impl Store, id: EntityId) {
    if let Some(villager) = villager_mut(store, id) {
        villager.head_shake = HEAD_SHAKE_TICKS;
    }
    sounds::voice(store, id, NO);
}

fn level_up(store: &mut impl Store, id: EntityId) {
    if let Some(villager) = villager_mut(store, id) {
        villager.career.level += 1;
    }
    add_offers(store, id);
    effects::give(store, id, ActiveEffect { effect: StatusEffect::Regeneration, amplifier: 0, ticks: Some(200) });
    set_prices(store, id);
}

fn make_first_offers(store: &mut impl Store, id: EntityId) {
    if villager_mut(store, id).is_some_and(|villager| villager.offers.is_empty()) {
        add_offers(store, id);
    }
}

/// Appends the offers of its present level.
fn add_offers(store: &mut impl Store, id: EntityId) {
    let Some(&mut Villager { career, variant, .. }) = villager_mut(store, id) else { return };
    if matches!(career.profession, Profession::None | Profession::Nitwit) {
        return;
    }
    let offers = store.make_offers(TradeSet { profession: career.profession, level: career.level, variant });
    if let Some(villager) = villager_mut(store, id) {
        villager.offers.extend(offers);
    }
}

fn reputation(store: &impl Store, id: EntityId, player: EntityId) -> i32 {
    store.body(id).summary().map_or(0, |summary| summary.reputation(store.body(player).uuid()))
}

fn villager_mut(store: &mut impl Store, id: EntityId) -> Option<&mut Villager> {
    store.body_mut(id).own.get_mut()
}
