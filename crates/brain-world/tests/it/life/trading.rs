//! A villager's prices, trades and levels.

use brain_body::effects;
use brain_body::species::synced::Field;
use brain_body::state::ActiveEffect;
use brain_core::Random;
use brain_data::{ItemStack, entity_types, items};
use brain_host::{EntityId, StatusEffect};
use brain_world::{Click, Cue, Payment, Store, Trade};

use super::yard::Yard;

/// A farmer with one offer of an emerald for wheat, and with what it has heard of the player.
fn farmer(yard: &mut Yard, wheat: u32, offer: &str, gossip: &[(&str, i32)]) -> EntityId {
    let [a, b, c, d] = yard.body(yard.player).uuid().to_ints();
    let gossip =
        gossip.iter().map(|(kind, value)| format!(r#"{{Type:"{kind}",Value:{value},Target:[I;{a},{b},{c},{d}]}}"#));
    let data = format!(
        r#"{{VillagerData:{{profession:"farmer",level:1}},Xp:8,NoAI:1b,Gossips:[{}],
            Offers:{{Recipes:[{{buy:{{id:"wheat",count:{wheat}}},sell:{{id:"emerald"}},{offer}}}]}}}}"#,
        gossip.collect::<Vec<_>>().join(",")
    );
    yard.summon(entity_types::VILLAGER, &data)
}

fn price(wheat: u32, offer: &str, gossip: &[(&str, i32)], hero: Option<u8>) -> u32 {
    let mut yard = Yard::new();
    if let Some(amplifier) = hero {
        let effect = ActiveEffect { effect: StatusEffect::HeroOfTheVillage, amplifier, ticks: None };
        effects::give(&mut yard.world, yard.player, effect);
    }
    let villager = farmer(&mut yard, wheat, offer, gossip);
    assert!(yard.click(villager) && yard.has_cue(Cue::Offers { player: yard.player, villager }));
    let villager = yard.reload(villager);
    yard.world.offers(villager)[0].price(&yard.world.catalog().items)
}

fn wheat(count: u32) -> Payment {
    [None, Some(ItemStack::new(items::WHEAT, count))]
}

#[test]
fn prices_follow_demand_reputation_and_heroes() {
    let (in_demand, cured) = ("priceMultiplier:0.05f,demand:12", [("major_positive", 20), ("minor_positive", 25)]);
    assert_eq!(price(20, in_demand, &[], None), 32);
    assert_eq!(price(20, in_demand, &cured, None), 26);
    assert_eq!(price(20, in_demand, &cured, Some(0)), 20);
    assert_eq!(price(10, "priceMultiplier:0.05f,demand:-24", &[("minor_negative", 25)], None), 12);
    assert_eq!(price(1, "priceMultiplier:0.05f", &[], Some(0)), 1);
    assert_eq!(price(60, in_demand, &[], None), 64);
}

#[test]
fn a_trade_that_reaches_the_threshold_levels_up_at_once() {
    let mut yard = Yard::new();
    yard.world.set_trade_sets(|set| {
        vec![Trade::new(ItemStack::new(items::EMERALD, set.level.into()), ItemStack::new(items::BREAD, 1))]
    });
    let villager = farmer(&mut yard, 20, "xp:2,maxUses:1", &[]);
    let mut payment = wheat(45);
    assert_eq!(yard.world.complete_trade(villager, 0, &mut payment), None);
    yard.click(villager);
    let orb = 3 + yard.body(villager).random.clone().int_below(4) + 5;
    assert_eq!(yard.world.complete_trade(villager, 0, &mut payment), Some(ItemStack::new(items::EMERALD, 1)));
    assert_eq!((&payment, yard.orbs()), (&wheat(25), vec![orb]));
    assert_eq!(yard.body(villager).level_of(StatusEffect::Regeneration), Some(1));
    assert_eq!(yard.number(villager, "Xp"), Some(10));
    assert_eq!(yard.world.offers(villager)[1].cost.count, 2);
    assert_eq!(yard.world.complete_trade(villager, 0, &mut payment), None);
}

#[test]
fn a_villager_answers_a_payment_but_not_too_often() {
    let mut yard = Yard::new();
    let villager = farmer(&mut yard, 20, "rewardExp:0b", &[]);
    yard.click(villager);
    assert_eq!(yard.world.show_payment(villager, 0, &wheat(19)), None);
    assert_eq!(yard.world.show_payment(villager, 0, &wheat(20)), Some(0));
    assert_eq!(yard.sounds(), ["entity.villager.no"]);
    yard.run(21);
    yard.world.show_payment(villager, 0, &wheat(20));
    assert_eq!(yard.sounds(), ["entity.villager.yes"]);
    assert!(yard.world.complete_trade(villager, 0, &mut wheat(20)).is_some());
    assert_eq!(yard.orbs(), [0; 0]);
}

#[test]
fn babies_and_the_jobless_shake_their_heads() {
    let mut yard = Yard::new();
    let (baby, jobless) = (yard.summon(entity_types::VILLAGER, "{Age:-99}"), yard.summon(entity_types::VILLAGER, "{}"));
    assert!(yard.world.click_entity(Click::off_hand(yard.player), jobless));
    assert_eq!(yard.sounds(), [""; 0]);
    for villager in [baby, jobless] {
        assert!(yard.click(villager));
        assert_eq!((yard.sounds(), yard.world.customer(villager)), (vec!["entity.villager.no"], None));
        yard.run(1);
        assert!(yard.world.synced_fields(villager).iter().any(|it| (it.index, &it.value) == (18, &Field::Int(39))));
    }
}

#[test]
fn a_hit_raises_the_prices_of_an_open_trade_and_distance_ends_it() {
    let mut yard = Yard::new();
    let villager = farmer(&mut yard, 10, "priceMultiplier:0.2f", &[]);
    yard.click(villager);
    let rival = yard.world.add_player("Bo", super::yard::MIDDLE);
    assert!(!yard.world.use_entity(rival, villager));
    yard.world.attack(yard.player, villager);
    yard.run(1);
    assert_eq!(yard.world.offers(villager)[0].special_price, 5);
    yard.put_player(0.5, 7.7);
    yard.run(1);
    assert_eq!(yard.world.customer(villager), Some(yard.player));
    yard.put_player(0.5, 7.9);
    yard.run(1);
    assert!(yard.world.customer(villager).is_none() && yard.has_cue(Cue::TradeClosed(yard.player)));
}
