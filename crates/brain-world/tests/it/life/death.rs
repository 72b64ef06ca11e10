//! What the dead drop.

use brain_body::damage::{self, DamageSource};
use brain_core::Random;
use brain_data::{damage_types, entity_types, items};
use brain_host::{EntityEvent, EntityId};
use brain_world::{Cue, Store};

use super::yard::Yard;

fn slay(yard: &mut Yard, id: EntityId) {
    damage::hurt(&mut yard.world, id, DamageSource::new(damage_types::PLAYER_ATTACK).by(yard.player), 1000.0);
}

fn perish(yard: &mut Yard, id: EntityId) {
    damage::suffer(&mut yard.world, id, damage_types::GENERIC, 100.0);
}

#[test]
fn a_brute_that_keeps_its_axe_is_worth_more() {
    let mut seen = Vec::new();
    for seed in 0..80 {
        let mut yard = Yard::seeded(seed);
        let brute = yard.summon(entity_types::PIGLIN_BRUTE, r#"{equipment:{mainhand:{id:"golden_axe"}}}"#);
        let mut level = yard.world.level().random.clone();
        slay(&mut yard, brute);
        let orbs = yard.orbs();
        orbs.iter().for_each(|_| _ = level.int_below(40));
        assert_eq!(level.double(), yard.world.level().random.clone().double());
        if let Some(&axe) = yard.all(entity_types::ITEM).first() {
            let wear = yard.body(axe).dropped_stack().unwrap().component("minecraft:damage").unwrap().as_long();
            assert!((4..=32).contains(&wear.unwrap()));
            assert_eq!(orbs, [17, 3]);
        }
        seen.push(orbs);
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen, [vec![17, 3], vec![17, 3, 1], vec![17, 3, 1, 1], vec![17, 3, 3]]);
}

#[test]
fn each_kind_has_its_experience() {
    for (name, data, worth) in [
        ("allay", "{}", 0..=0),
        ("copper_golem", "{}", 0..=0),
        ("creaking", "{}", 0..=0),
        ("tadpole", "{}", 0..=0),
        ("villager", "{}", 0..=0),
        ("goat", "{}", 1..=3),
        ("zombie_nautilus", "{}", 1..=3),
        ("goat", "{Age:-99}", 0..=0),
        ("piglin", r#"{equipment:{head:{id:"golden_helmet"}}}"#, 5..=5),
        ("piglin", "{IsBaby:1b}", 5..=5),
        ("hoglin", "{}", 5..=5),
        ("hoglin", "{Age:-99}", 3..=3),
        ("zoglin", "{IsBaby:1b}", 5..=5),
        ("breeze", "{}", 10..=10),
        ("warden", "{}", 5..=5),
    ] {
        let mut yard = Yard::new();
        let mob = yard.summon(yard.kind(name), data);
        slay(&mut yard, mob);
        assert!(worth.contains(&yard.orbs().iter().sum()), "{name} {data}: {:?}", yard.orbs());
    }
}

#[test]
fn a_death_is_by_a_player_for_a_hundred_ticks_after_its_hit() {
    for (wait, counts) in [(100, true), (101, false)] {
        let mut yard = Yard::new();
        let goat = yard.summon(entity_types::GOAT, "{NoAI:1b}");
        yard.world.attack(yard.player, goat);
        yard.run(wait);
        perish(&mut yard, goat);
        assert!(yard.has_cue(Cue::Entity(goat, EntityEvent::Death)));
        assert_eq!(!yard.orbs().is_empty(), counts);
    }
}

#[test]
fn a_player_gathers_the_orbs() {
    let mut yard = Yard::new();
    let breeze = yard.summon(entity_types::BREEZE, "{}");
    slay(&mut yard, breeze);
    let orb = yard.all(entity_types::EXPERIENCE_ORB)[0];
    yard.reload(orb);
    yard.run(200);
    assert_eq!((yard.orbs(), yard.number(yard.player, "XpTotal")), (vec![], Some(10)));
}

#[test]
fn a_piglin_drops_its_inventory_whoever_kills_it() {
    for mob_drops in [true, false] {
        let mut yard = Yard::new();
        yard.world.rules_mut().mob_drops = mob_drops;
        let piglin = yard.summon(entity_types::PIGLIN, r#"{Inventory:[{id:"gold_nugget",count:10}]}"#);
        yard.run(5);
        perish(&mut yard, piglin);
        assert_eq!(yard.lying(items::GOLD_NUGGET), if mob_drops { 10 } else { 0 });
    }
}

#[test]
fn a_copper_golem_and_an_allay_drop_what_they_carry_whatever_the_rule() {
    let mut yard = Yard::new();
    yard.world.rules_mut().mob_drops = false;
    let sticks = r#"{equipment:{mainhand:{id:"stick",count:16}},drop_chances:{mainhand:2f}}"#;
    let cursed =
        r#"{equipment:{mainhand:{id:"bow",components:{enchantments:{vanishing_curse:1}}}},Inventory:[{id:"bow"}]}"#;
    for (kind, data) in [(entity_types::COPPER_GOLEM, sticks), (entity_types::ALLAY, cursed)] {
        let mob = yard.summon(kind, data);
        perish(&mut yard, mob);
    }
    assert_eq!((yard.lying(items::STICK), yard.lying(items::BOW)), (16, 1));
}

#[test]
fn a_baby_animal_drops_nothing_and_a_baby_monster_does() {
    let gear = r#"equipment:{head:{id:"carved_pumpkin"}},drop_chances:{head:2f}"#;
    for (name, age, dropped) in [("hoglin", "Age:-99", 0), ("hoglin", "Age:0", 1), ("zoglin", "IsBaby:1b", 1)] {
        let mut yard = Yard::new();
        let mob = yard.summon(yard.kind(name), &format!("{{{age},{gear}}}"));
        perish(&mut yard, mob);
        assert_eq!(yard.lying(items::CARVED_PUMPKIN), dropped, "{name} {age}");
    }
}
