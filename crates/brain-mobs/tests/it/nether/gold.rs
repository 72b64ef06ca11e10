//! What a piglin wants, takes, keeps and gives.

use brain_host::EquipmentSlot::{Head, MainHand, OffHand};
use brain_mobs::Interaction;

use super::prelude::*;

fn piglin() -> TestEntity {
    east(Piglin, 0.0)
}

fn one(item: &str) -> Stack {
    stack(item, 1)
}

/// A piglin, and a player in gold who holds two ingots.
fn market(piglin: TestEntity) -> (Crowd, EntityId, EntityId) {
    let mut crowd = crowd();
    let player = TestEntity::player().at(3.5, 67.0, 0.5).holding(stack("gold_ingot", 2));
    let ids = (crowd.alert(piglin), crowd.spawn(player.equipped(Head, one("golden_helmet"))));
    (crowd, ids.0, ids.1)
}

fn held(crowd: &Crowd, id: EntityId, slot: EquipmentSlot) -> Option<Stack> {
    crowd.world[id].equipment.get(&slot).copied()
}

fn barters(crowd: &Crowd, id: EntityId) -> Vec<Toss> {
    let toss = |effect: &Effect| match *effect {
        Effect::ThrowLoot(LootTable::PiglinBartering, toss) => Some(toss),
        _ => None,
    };
    crowd.world[id].effects.iter().filter_map(toss).collect()
}

fn describe(crowd: &mut Crowd, item: &str, edit: impl FnOnce(&mut Gear)) {
    edit(crowd.world.gear.entry(one(item).item).or_default());
}

/// A crowd that knows some weapons and armor.
fn armory() -> Crowd {
    let mut crowd = crowd();
    for (item, armor) in
        [("leather_helmet", 1.0), ("golden_helmet", 2.0), ("diamond_helmet", 3.0), ("cursed_helmet", 0.0)]
    {
        describe(&mut crowd, item, |gear| (gear.worn_in, gear.armor, gear.drop_chance) = (Some(Head), armor, 0.085));
    }
    describe(&mut crowd, "cursed_helmet", |gear| gear.is_bound = true);
    describe(&mut crowd, "shield", |gear| (gear.worn_in, gear.blocks_attacks) = (Some(OffHand), true));
    for (item, damage) in [("golden_sword", 3.0), ("iron_sword", 5.0), ("worn_sword", 5.0), ("diamond_sword", 6.0)] {
        describe(&mut crowd, item, |gear| gear.damage = damage);
    }
    describe(&mut crowd, "worn_sword", |gear| gear.wear = 9);
    crowd
}

#[test]
fn it_admires_an_ingot_for_119_ticks_and_throws_its_price_to_the_player() {
    let (mut crowd, piglin, player) = market(piglin());
    assert_eq!(crowd.interact(piglin, player, MainHand), Interaction::Consumed);
    assert_eq!([held(&crowd, player, MainHand), held(&crowd, piglin, OffHand)], [Some(one("gold_ingot")); 2]);
    crowd.tick();
    assert_eq!((crowd.activity(piglin), crowd.world[piglin].sounds()), (ADMIRE_ITEM, vec![Sound::PiglinAdmiringItem]));
    crowd.tick_through(119);
    assert!(crowd.has(piglin, ADMIRING_ITEM) && barters(&crowd, piglin).is_empty());
    crowd.tick();
    assert_eq!((crowd.activity(piglin), held(&crowd, piglin, OffHand)), (IDLE, None));
    let [toss] = barters(&crowd, piglin)[..] else { panic!("it must barter once") };
    assert_near(toss.velocity, Vec3::new(0.18, 0.24, 0.0));
    assert_eq!(crowd.ambient(piglin), Some(Sound::PiglinJealous));
}

#[test]
fn a_hit_costs_the_player_the_ingot_and_the_next_deal() {
    let (mut crowd, piglin, player) = market(piglin());
    crowd.interact(piglin, player, MainHand);
    crowd.tick_through(50);
    crowd.hit(piglin, player);
    assert_eq!((crowd.ttl(piglin, ADMIRING_DISABLED), crowd.ttl(piglin, ANGRY_AT)), (Some(400), Some(600)));
    assert_eq!(crowd.interact(piglin, player, MainHand), Interaction::Pass);
    crowd.tick_through(200);
    assert_eq!((barters(&crowd, piglin), held(&crowd, piglin, OffHand), crowd.world.dropped()), (vec![], None, vec![]));
}

#[test]
fn a_creative_player_keeps_the_ingot_and_a_vetoed_barter_gives_it_back() {
    let (mut crowd, piglin, player) = market(piglin());
    crowd.world[player].facts.flags.set(EntityFlag::Creative, true);
    crowd.world.refuses.intents.push(Intent::Barter(Slot::Carry));
    crowd.interact(piglin, player, MainHand);
    crowd.tick_through(120);
    assert_eq!(held(&crowd, player, MainHand), Some(stack("gold_ingot", 2)));
    assert_eq!((barters(&crowd, piglin), crowd.world.dropped()), (vec![], vec![one("gold_ingot")]));
}

#[test]
fn a_baby_takes_no_ingot_from_a_hand_and_keeps_one_that_it_finds() {
    let (mut crowd, baby, player) = market(piglin().baby());
    assert_eq!(crowd.interact(baby, player, MainHand), Interaction::Pass);
    crowd.spawn(TestEntity::item(one("gold_ingot")));
    crowd.tick_through(120);
    assert_eq!(held(&crowd, baby, MainHand), None);
    crowd.tick();
    assert_eq!((held(&crowd, baby, MainHand), barters(&crowd, baby)), (Some(one("gold_ingot")), vec![]));
}

#[test]
fn a_baby_stashes_one_treasure_for_the_next() {
    let (mut crowd, baby, _) = market(piglin().baby().holding(one("clock")).equipped(OffHand, one("bell")));
    crowd.tick();
    assert_eq!((held(&crowd, baby, MainHand), crowd.world[baby].count("clock")), (Some(one("bell")), 1));
}

#[test]
fn what_it_wants_depends_on_its_age_hands_and_room() {
    let full = || piglin().carrying([stack("dirt", 64); 8]);
    let wearing = |item| piglin().equipped(Head, one(item));
    let holding = |item| piglin().holding(one(item));
    #[rustfmt::skip]
    let cases = [
        (piglin().equipped(OffHand, one("shield")), "gold_ingot", true),
        (piglin().equipped(OffHand, one("clock")), "gold_ingot", false),
        (full(), "gold_ingot", true), (full(), "gold_block", false), (full(), "gold_nugget", false), (full(), "porkchop", false),
        (piglin().carrying([one("gold_nugget"); 8]), "gold_nugget", true),
        (piglin(), "leather", true), (piglin().baby(), "leather", false), (piglin(), "soul_torch", false),
        (holding("golden_sword"), "diamond_sword", false), (holding("golden_sword"), "crossbow", true),
        (holding("golden_sword").baby(), "crossbow", false), (holding("crossbow"), "crossbow", false),
        (holding("iron_sword"), "diamond_sword", true), (holding("worn_sword"), "iron_sword", true),
        (holding("iron_sword"), "worn_sword", false),
        (wearing("leather_helmet"), "diamond_helmet", true), (wearing("golden_helmet"), "diamond_helmet", false),
        (wearing("cursed_helmet"), "diamond_helmet", false),
        (piglin().equipped(OffHand, one("dirt")), "shield", false),
    ];
    for (index, (body, item, expected)) in cases.into_iter().enumerate() {
        let mut crowd = armory();
        let (piglin, dropped) = (crowd.dazed(body), crowd.spawn(TestEntity::item(one(item))));
        let wants = crowd.with(piglin, |cx| (cx.habits().wants)(cx, Slot::Dropped(dropped)));
        assert_eq!(wants, expected, "case {index}: {item}");
    }
}

#[test]
fn without_mob_griefing_it_neither_wants_nor_takes_gold() {
    let mut crowd = crowd();
    crowd.world.info.rules.set(GameRule::MobGriefing, false);
    let piglin = crowd.alert(piglin());
    crowd.spawn(TestEntity::item(one("gold_ingot")));
    crowd.tick();
    assert_eq!((crowd.activity(piglin), crowd.world.dropped().len()), (IDLE, 1));
}

#[test]
fn it_takes_all_nuggets_one_ingot_and_one_meal() {
    for (item, left, stashed, admires) in
        [("gold_nugget", None, 10, false), ("gold_ingot", Some(9), 0, true), ("porkchop", Some(9), 0, false)]
    {
        let mut crowd = crowd();
        let piglin = crowd.dazed(piglin().holding(one("golden_sword")));
        crowd.spawn(TestEntity::item(stack(item, 10)));
        crowd.tick_through(3);
        assert_eq!(crowd.world.dropped().first().map(|stack| stack.count), left, "{item}");
        assert_eq!((crowd.world[piglin].count(item), crowd.has(piglin, ADMIRING_ITEM)), (stashed, admires), "{item}");
    }
}

#[test]
fn it_wears_gold_after_admiring_it_and_seldom_drops_what_that_replaces() {
    for (draw, dropped) in [(0.18, vec![one("diamond_helmet")]), (0.19, vec![])] {
        let mut crowd = armory();
        let piglin = crowd.dazed(piglin().equipped(Head, one("diamond_helmet")));
        crowd.world[piglin].random.always_float(draw);
        crowd.spawn(TestEntity::item(one("golden_helmet")));
        crowd.tick_through(121);
        assert_eq!((held(&crowd, piglin, Head), crowd.world.dropped()), (Some(one("golden_helmet")), dropped));
        assert!(crowd.world[piglin].effects.contains(&Effect::SetDropChance(Head, 2.0)));
        assert!(crowd.world[piglin].body.has(BodyFlag::Persistent));
    }
}

#[test]
fn it_keeps_a_shield_until_gold_comes() {
    let mut crowd = armory();
    let piglin = crowd.dazed(piglin().equipped(OffHand, one("shield")));
    crowd.tick();
    assert_eq!(held(&crowd, piglin, OffHand), Some(one("shield")));
    crowd.spawn(TestEntity::item(one("gold_ingot")));
    crowd.tick();
    assert_eq!((held(&crowd, piglin, OffHand), crowd.world.dropped()), (Some(one("gold_ingot")), vec![one("shield")]));
}

#[test]
fn it_gives_up_on_gold_that_it_cannot_reach() {
    let mut crowd = crowd();
    let piglin = crowd.alert(piglin());
    crowd.spawn(TestEntity::item(one("gold_block")).at(5.5, 64.0, 0.5));
    for (tick, count) in [(1, None), (2, Some(0)), (203, Some(201)), (204, None)] {
        crowd.tick_through(tick);
        assert_eq!(crowd.get(piglin, TIME_TRYING_TO_REACH_ADMIRE_ITEM), count, "tick {tick}");
    }
    assert_eq!((crowd.has(piglin, ADMIRING_ITEM), crowd.ttl(piglin, DISABLE_WALK_TO_ADMIRE_ITEM)), (false, Some(200)));
}

#[test]
fn gold_nine_blocks_away_is_admired_in_every_other_tick() {
    for (x, second) in [(9.5, IDLE), (9.49, ADMIRE_ITEM)] {
        let mut crowd = crowd();
        let piglin = crowd.alert(piglin());
        crowd.spawn(TestEntity::item(one("gold_block")).at(x, 64.0, 0.5));
        assert_eq!([(); 3].map(|()| (crowd.tick(), crowd.activity(piglin)).1), [ADMIRE_ITEM, second, ADMIRE_ITEM]);
    }
}

#[test]
fn before_it_converts_it_drops_what_it_admires_and_carries() {
    let (mut crowd, piglin, player) = market(piglin().holding(one("crossbow")).carrying([one("clock")]));
    crowd.interact(piglin, player, MainHand);
    crowd.send(piglin, Event::Converting);
    assert_eq!(crowd.world.dropped(), [one("gold_ingot"), one("clock")]);
    assert_eq!(held(&crowd, piglin, MainHand), Some(one("crossbow")));
    assert_eq!(crowd.world[piglin].sounds(), [Sound::PiglinConvertedToZombified]);
}
