//! Dealing with a player who trades, or might.

use std::ops::RangeInclusive;

use brain_behaviors::{Acts, Approach};
use brain_core::vanilla::memories::{INTERACTION_TARGET, LOOK_TARGET, WALK_TARGET};
use brain_core::{Behavior, Declaration, Memory};
use brain_host::state::{FLINCH_TICKS, LAST_FULL_HIT};
use brain_host::{
    Cx, Effect, EntityEvent, EntityFlag, EntityId, EntityKey, EquipmentSlot, ItemId, Minecraft, MobContext, Offer,
    Slot, Source, Trading,
};

use super::{gossip, inventory};

/// The player who has completed a trade since the last AI step. However many, they count as one.
pub(super) const LAST_CUSTOMER: Memory<EntityId> = Memory::state("villager/last_customer");

pub(super) fn remember_customer(cx: &mut Cx) {
    if let Some(customer) = cx.get(LAST_CUSTOMER) {
        cx.erase(LAST_CUSTOMER);
        gossip::note(cx, customer, gossip::TRADED);
        cx.send_entity_event(EntityEvent::VillagerHappy);
    }
}

pub(super) fn close_empty_shop(cx: &mut Cx) {
    if let Some(trading) =
        cx.host.trading().filter(|trading| trading.customer().is_some() && trading.offer(0).is_none())
    {
        trading.dismiss_customer();
    }
}

pub(super) fn offers(trading: &dyn Trading) -> impl Iterator<Item = Offer> {
    /// Far more than a trading screen can show, and an end whatever a host answers.
    const MOST_OFFERS: usize = 4096;
    (0..MOST_OFFERS).map_while(|index| trading.offer(index))
}

/// Stays with the player that it is trading with.
#[derive(Clone, Copy, Debug)]
pub struct LookAndFollowTradingPlayerSink {
    /// A multiple of the movement speed.
    pub speed: f32,
}

impl Behavior<Minecraft> for LookAndFollowTradingPlayerSink {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("LookAndFollowTradingPlayerSink")
            .when([WALK_TARGET.registered(), LOOK_TARGET.registered()])
            .lasting(i32::MAX..=i32::MAX)
            .never_timing_out()
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        customer_at_hand(cx).is_some() || cx.refuse("no player near it has its trades open")
    }

    fn start(&self, state: &mut (), cx: &mut Cx) {
        self.tick(state, cx);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        self.can_start(&mut (), cx)
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if let Some(customer) = customer_at_hand(cx) {
            cx.follow(customer, Approach { speed: self.speed, close_enough: 2 });
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        cx.erase(WALK_TARGET);
        cx.erase(LOOK_TARGET);
    }
}

fn customer_at_hand(cx: &mut Cx) -> Option<EntityId> {
    const RANGE: f64 = 4.0;
    cx.host.trading()?.customer().filter(|&customer| {
        let is_flinching = cx.get(LAST_FULL_HIT).is_some_and(|time| (0..FLINCH_TICKS).contains(&cx.since(time)));
        cx.me().is_alive()
            && !cx.me().has(EntityFlag::InWater)
            && !is_flinching
            && cx.distance_squared_to(customer) <= RANGE * RANGE
    })
}

/// Holds up, in turn, what the villager would give for the item that the player in `interaction_target` holds.
#[derive(Clone, Debug)]
pub struct ShowTradesToPlayer {
    /// For how long at most.
    pub ticks: RangeInclusive<i32>,
}

/// Its attention for a player who holds nothing that it wants, and for one who does.
const GLANCE: i32 = 40;
const SALES_PITCH: i32 = 900;
const TICKS_AN_OFFER: i32 = 40;
/// The chance of any mob's dropping what it holds.
const USUAL_DROP_CHANCE: f32 = 0.085;

/// The display in hand.
#[derive(Clone, Debug, Default)]
pub struct Display {
    /// What the player held when the offers were listed.
    listed_for: Option<ItemId>,
    /// By their index with the host.
    offers: Vec<usize>,
    shown: usize,
    ticks_shown: i32,
    attention: i32,
}

impl Behavior<Minecraft> for ShowTradesToPlayer {
    type State = Display;

    fn declare(&self) -> Declaration {
        Declaration::new("ShowTradesToPlayer").when([INTERACTION_TARGET.present()]).lasting(self.ticks.clone())
    }

    fn can_start(&self, _: &mut Display, cx: &mut Cx) -> bool {
        cx.require(!cx.is_baby(), "is a baby")
            && cx.require(onlooker(cx).is_some(), "the one it attends to is not a player within 4 blocks")
    }

    fn start(&self, display: &mut Display, cx: &mut Cx) {
        if let Some(player) = onlooker(cx) {
            cx.look_at(player);
        }
        (display.shown, display.ticks_shown, display.attention) = (0, 0, GLANCE);
    }

    fn can_continue(&self, display: &mut Display, cx: &mut Cx) -> bool {
        cx.require(onlooker(cx).is_some(), "the player has left")
            && cx.require(display.attention > 0, "has lost interest in the player")
    }

    fn tick(&self, display: &mut Display, cx: &mut Cx) {
        let Some(player) = cx.get(INTERACTION_TARGET) else { return };
        cx.look_at(player);
        let held = cx.host.stack(Slot::Equipment(player, EquipmentSlot::MainHand)).map(|stack| stack.item);
        if held.is_none() || held != display.listed_for {
            display.list_offers_for(cx, held);
        }
        match display.offers.len() {
            0 => {
                put_away(cx);
                display.attention = display.attention.min(GLANCE);
            }
            1 => {}
            _ => display.cycle(cx),
        }
        display.attention -= 1;
    }

    fn stop(&self, display: &mut Display, cx: &mut Cx) {
        cx.erase(INTERACTION_TARGET);
        put_away(cx);
        display.listed_for = None;
    }
}

impl Display {
    fn list_offers_for(&mut self, cx: &mut Cx, held: Option<ItemId>) {
        self.listed_for = held;
        self.offers.clear();
        if let (Some(item), Some(trading)) = (held, cx.host.trading()) {
            let takes_it = |offer: &Offer| offer.is_in_stock && (offer.cost == item || offer.second_cost == held);
            self.offers
                .extend(offers(trading).enumerate().filter(|(_, offer)| takes_it(offer)).map(|(index, _)| index));
        }
        if let Some(&first) = self.offers.first() {
            self.attention = SALES_PITCH;
            hold_up(cx, first);
        }
    }

    fn cycle(&mut self, cx: &mut Cx) {
        self.ticks_shown += 1;
        if self.ticks_shown >= TICKS_AN_OFFER {
            self.ticks_shown = 0;
            self.shown = if self.shown + 1 < self.offers.len() { self.shown + 1 } else { 0 };
            hold_up(cx, self.offers[self.shown]);
        }
    }
}

fn onlooker(cx: &Cx) -> Option<EntityId> {
    const RANGE_SQUARED: f64 = 17.0;
    cx.get(INTERACTION_TARGET).filter(|&id| {
        let player = cx.alive(id).filter(|entity| entity.is(EntityKey::Player));
        player.is_some_and(|player| player.position.distance_squared(cx.position()) <= RANGE_SQUARED)
            && cx.me().is_alive()
            && !cx.is_baby()
    })
}

fn hold_up(cx: &mut Cx, offer: usize) {
    inventory::display(cx, Source::Offer(offer), u32::MAX);
    cx.host.apply(Effect::SetDropChance(EquipmentSlot::MainHand, 0.0));
}

fn put_away(cx: &mut Cx) {
    inventory::empty_hand(cx);
    cx.host.apply(Effect::SetDropChance(EquipmentSlot::MainHand, USUAL_DROP_CHANCE));
}
