//! Checks on moving items.

use brain_host::{Aabb, Class, EntityId, EquipmentSlot, Host, ItemKey, Sink, Slot, Source, Vec3};

use super::rule::Check;
use super::stage::{Outcome, Stage, on_floor, require};

pub(super) const ITEMS: &[Check] = &[
    Check { subject: "transfers", run: transfers_keep_count },
    Check { subject: "a contested stack", run: a_stack_goes_to_one_taker },
];

pub(super) const CONTAINERS: &[Check] = &[Check { subject: "chests", run: chests_hold_items }];

const GOLD: Source = Source::New(ItemKey::GoldIngot);
const WHEAT: Source = Source::New(ItemKey::Wheat);

pub(super) fn transfer(host: &mut dyn Host, from: Source, to: Sink, count: u32) -> u32 {
    host.items().map_or(0, |items| items.transfer(from, to, count))
}

pub(super) fn count(host: &dyn Host, slot: Slot) -> u32 {
    host.stack(slot).map_or(0, |stack| stack.count)
}

pub(super) fn hand(of: EntityId) -> Slot {
    Slot::Equipment(of, EquipmentSlot::MainHand)
}

fn transfers_keep_count(stage: &mut Stage<'_>) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    stage.host(me, |host| {
        let (hand, carry) = (hand(me), Slot::Carry);
        require(transfer(host, GOLD, Sink::Slot(hand), 60) == 60, "60 new gold ingots do not go into an empty hand")?;
        require(count(host, hand) == 60, "`stack` does not show a transfer at once")?;
        require(
            host.stack(hand).is_some_and(|stack| stack.is(ItemKey::GoldIngot)),
            "a gold ingot lacks its `ItemKey`",
        )?;
        require(transfer(host, GOLD, Sink::Slot(hand), 10) == 4, "a transfer does not stop at the stack's limit")?;
        require(transfer(host, Source::Slot(hand), Sink::Slot(carry), 24) == 24, "items do not go into `Slot::Carry`")?;
        require((count(host, hand), count(host, carry)) == (40, 24), "a transfer loses or doubles items")?;
        require(transfer(host, WHEAT, Sink::Void, 1) == 1, "`Source::New` makes no wheat")?;
        require(transfer(host, WHEAT, Sink::Slot(hand), 1) == 0, "unlike items share a slot")?;
        require(transfer(host, Source::Slot(carry), Sink::Void, 99) == 24, "a transfer moves more than there is")?;
        require(host.stack(carry).is_none(), "an emptied slot must read as `None`")
    })
}

/// Without these facts a piglin neither barters nor shoots, and nothing says why.
pub(super) fn gold_and_crossbows_are_known(stage: &mut Stage<'_>) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    stage.host(me, |host| {
        transfer(host, GOLD, Sink::Slot(Slot::Carry), 1);
        let is_loved = host.stack(Slot::Carry).is_some_and(|stack| stack.is(ItemKey::PiglinLoved));
        require(is_loved, "a gold ingot lacks the key `#minecraft:piglin_loved`")?;
        transfer(host, Source::New(ItemKey::Crossbow), Sink::Slot(hand(me)), 1);
        let gear = host.items().and_then(|items| items.gear(hand(me)));
        let can_shoot = gear.is_some_and(|gear| gear.projectile_range.is_some() && gear.charge_time.is_some());
        require(can_shoot, "the `gear` of a crossbow needs a `projectile_range` and a `charge_time`")
    })
}

fn a_stack_goes_to_one_taker(stage: &mut Stage<'_>) -> Outcome {
    let takers = stage.pair();
    stage.host(takers[0], |host| transfer(host, GOLD, Sink::Drop(Vec3::new(2.5, 64.0, 0.5)), 5));
    stage.server.land();
    let [item] = stage.all(takers[0], Class::Items)[..] else {
        return Err("a dropped stack is not one item entity".into());
    };
    let take =
        |taker| stage.host(taker, |host| transfer(host, Source::Slot(Slot::Dropped(item)), Sink::Slot(hand(taker)), 5));
    require(takers.map(take) == [5, 0], "two mobs that take one stack in one tick must get 5 and 0 of its 5 items")?;
    stage.server.land();
    require(stage.all(takers[0], Class::Items).is_empty(), "an item entity outlasts its stack")
}

fn chests_hold_items(stage: &mut Stage<'_>) -> Outcome {
    let (me, pos) = (stage.spawn(0.0, 0.0), on_floor(2, 0));
    stage.server.set_block(pos, "chest");
    stage.host(me, |host| {
        let containers = host.containers().ok_or("the host has no containers")?;
        let mut found = Vec::new();
        containers.chests(Aabb::of_block(pos).grown(4.0, 4.0), &mut found);
        require(found == [pos], "`chests` does not give the one chest in a box")?;
        let chest = containers.chest(pos).ok_or("`chest` does not find a chest")?;
        require(chest.slots == 27 && !chest.has_openers, "a new chest must have 27 slots and no opener")?;
        containers.open(pos);
        require(containers.chest(pos).is_some_and(|chest| chest.has_openers), "an opened chest has no opener")?;
        containers.close(pos);
        require(containers.chest(pos).is_some_and(|chest| !chest.has_openers), "a closed chest still has an opener")?;
        let last = Slot::Container(pos, 26);
        require(
            transfer(host, GOLD, Sink::Slot(last), 3) == 3 && count(host, last) == 3,
            "items do not go into a chest",
        )
    })
}
