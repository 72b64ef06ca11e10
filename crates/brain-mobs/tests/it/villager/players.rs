//! Customers and heroes.

use super::prelude::*;

fn hero() -> TestEntity {
    TestEntity::player().with_status(StatusEffect::HeroOfTheVillage).at(2.5, 64.0, 0.5)
}

/// A villager whose first gift is due in the next tick.
fn admirer(body: TestEntity, player: TestEntity) -> (Rig, EntityId) {
    let mut rig = rig(body, GiveGiftToHero { ticks: 100 });
    let player = rig.world.spawn(player);
    assert!(!rig.tick_through(600).started());
    (rig, player)
}

fn gifts(rig: &Rig) -> Vec<LootTable> {
    let effects = rig.me().effects.iter();
    effects.filter_map(|effect| if let Effect::ThrowLoot(table, _) = *effect { Some(table) } else { None }).collect()
}

#[test]
fn a_hero_gets_a_gift_after_half_a_minute() {
    let (mut rig, hero) = admirer(farmer(), hero());
    rig.world.random.ints_below(6001, [5]);
    assert!(rig.tick().started());
    assert_eq!(rig.get(INTERACTION_TARGET), Some(hero));
    rig.tick_through(601 + 20);
    assert_eq!(gifts(&rig), []);
    assert!(!rig.tick().stopped());
    assert_eq!(gifts(&rig), [LootTable::FarmerGift]);
    assert!(rig.tick().stopped() && !rig.has(INTERACTION_TARGET) && !rig.has(LOOK_TARGET));
    assert!(!rig.tick_through(623 + 605).started() && rig.tick().started());
}

#[test]
fn the_gift_depends_on_the_giver() {
    let gift = |body| {
        let (mut rig, _) = admirer(body, hero());
        rig.tick_through(630);
        gifts(&rig)[0].name().rsplit('/').next().unwrap()
    };
    assert_eq!(gift(farmer().baby()), "baby_gift");
    for &profession in Profession::ALL {
        let giver = profession.workstation().map_or("unemployed", |_| profession.path());
        assert_eq!(gift(TestEntity::villager(profession)), format!("{giver}_gift"));
    }
}

#[test]
fn a_distant_hero_is_approached_and_a_plain_player_is_not() {
    let (mut rig, hero) = admirer(farmer(), hero().at(5.5, 64.0, 0.5));
    rig.tick_through(650);
    assert_eq!((rig.get(WALK_TARGET), gifts(&rig)), (walk(Tracker::eyes(hero), 0.5, 5), vec![]));
    assert!(!admirer(farmer(), TestEntity::player()).0.tick().started());
}

/// A librarian whose third offer also costs an emerald, but is sold out.
fn librarian() -> TestEntity {
    let for_emerald = |item| TestOffer::new(stack("emerald", 1), stack(item, 1));
    let mut second = TestOffer::new(stack("paper", 1), stack("map", 1));
    second.second_cost = Some(stack("emerald", 1).item);
    let body = TestEntity::villager(Profession::Librarian);
    body.offering(for_emerald("lantern")).offering(second).offering(for_emerald("clock").used(12))
}

fn showing_to(player: TestEntity) -> (Rig, EntityId) {
    let mut rig = rig(librarian(), ShowTradesToPlayer { ticks: 400..=1600 });
    let player = rig.world.spawn(player.at(4.5, 64.0, 1.5));
    assert!(rig.set(INTERACTION_TARGET, player).tick_at(0).started());
    (rig, player)
}

#[test]
fn an_empty_hand_holds_its_attention_for_two_seconds() {
    let (mut rig, player) = showing_to(TestEntity::player());
    assert_eq!(rig.get(LOOK_TARGET), Some(Tracker::eyes(player)));
    assert!(!rig.tick_through(39).stopped() && in_hand(rig.me()).is_none());
    assert!(rig.tick().stopped() && !rig.has(INTERACTION_TARGET));
}

#[test]
fn offers_in_stock_for_the_held_item_are_shown_in_turn() {
    let (mut rig, player) = showing_to(TestEntity::player().holding(stack("emerald", 9)));
    let mut held_at = |time| {
        rig.tick_through(time);
        in_hand(rig.me())
    };
    let expected = ["lantern", "lantern", "map", "map", "lantern"].map(|item| Some(stack(item, 1)));
    assert_eq!([0, 38, 39, 78, 79].map(&mut held_at), expected);
    assert_eq!(rig.me().effects.last(), Some(&Effect::SetDropChance(EquipmentSlot::MainHand, 0.0)));

    rig.world[player].equipment.clear();
    assert!(!rig.tick_through(119).stopped() && in_hand(rig.me()).is_none());
    assert_eq!(rig.me().effects.last(), Some(&Effect::SetDropChance(EquipmentSlot::MainHand, 0.085)));
    assert!(rig.tick().stopped());
}

#[test]
fn the_hand_is_emptied_when_the_player_walks_off() {
    let (mut rig, player) = showing_to(TestEntity::player().holding(stack("paper", 1)));
    assert_eq!(in_hand(rig.me()), Some(stack("map", 1)));
    rig.world[player].move_to(4.6, 64.0, 1.5);
    assert!(rig.tick().stopped() && in_hand(rig.me()).is_none());
}

#[test]
fn trades_are_shown_when_idle_but_not_at_the_bell() {
    let shows_at = |time| {
        let (mut crowd, id) = alone(experienced(librarian(), 1), time);
        let bell = crowd.world.add_claimed_poi(pos(0, 64, 3), PoiKind::Meeting);
        crowd.set(id, MEETING_POINT, bell).tick_through(time + 21);
        crowd.spawn(TestEntity::player().holding(stack("paper", 1)).at(2.5, 64.0, 0.5));
        crowd.tick_through(time + 100);
        (crowd.activity(id), in_hand(&crowd.world[id]).is_some())
    };
    assert_eq!([100, 9000].map(shows_at), [(IDLE, true), (MEET, false)]);
}

#[test]
fn it_follows_its_customer_unless_hurt_wet_or_left_behind() {
    let distractions: [fn(&mut Rig); 4] = [
        |rig| rig.me_mut().move_to(0.4, 64.0, 0.5),
        |rig| rig.me_mut().customer = None,
        |rig| rig.me_mut().facts.flags.set(EntityFlag::InWater, true),
        |rig| _ = rig.set(state::LAST_FULL_HIT, 2000),
    ];
    for distract in distractions {
        let mut rig = rig(librarian(), LookAndFollowTradingPlayerSink { speed: 0.5 });
        let player = rig.world.spawn(TestEntity::player().at(4.5, 64.0, 0.5));
        rig.me_mut().customer = Some(player);
        assert!(rig.tick().started() && !rig.tick_at(2000).stopped());
        assert_eq!(rig.get(WALK_TARGET), walk(Tracker::feet(player), 0.5, 2));
        distract(&mut rig);
        assert!(rig.tick().stopped() && !rig.has(WALK_TARGET) && !rig.has(LOOK_TARGET));
    }
}

#[test]
fn a_customer_is_dismissed_when_there_are_no_offers() {
    for (body, stays) in [(librarian(), true), (farmer(), false)] {
        let (mut crowd, id) = alone(experienced(body, 1), 100);
        crowd.world[id].customer = Some(crowd.spawn(TestEntity::player()));
        crowd.tick();
        assert_eq!(crowd.world[id].customer.is_some(), stays);
    }
}
