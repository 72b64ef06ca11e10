//! Saves that are old or faulty.

use brain_core::vanilla::memories::{DIG_COOLDOWN, HUNTED_RECENTLY, RAM_COOLDOWN_TICKS};
use brain_core::{Compound, Tag};
use brain_host::state::LAST_ATTACKER;
use brain_host::{Damage, DamageKey, EntityKey};
use brain_testkit::{Crowd, TestEntity, TestWorld};

use super::{Loaded, MOBS, brain, entry, site, text};

fn beside(key: &str, tag: Tag) -> Compound {
    [(key.to_owned(), tag)].into()
}

#[test]
fn a_fault_is_named_alike_with_and_without_a_host_and_costs_only_itself() {
    let ttl_only = Tag::compound([("ttl", Tag::Long(5)), ("note", Tag::Int(1))]);
    let suspects = Tag::compound([("suspects", Tag::List(vec![Tag::compound([("anger", Tag::Int(1))])]))]);
    for (mob, saved, problem) in [
        ("goat", beside("Brain", Tag::Int(1)), "Brain: expected a compound with the compound `memories`"),
        ("goat", brain([("ram_cooldown_ticks", entry(text("7")))]), "ram_cooldown_ticks: expected a number"),
        ("goat", brain([("home", entry(Tag::Int(1)))]), "home: expected a compound with `dimension`"),
        ("goat", beside("last_hurt_by_mob", Tag::Int(1)), "last_hurt_by_mob: expected an array of 4 numbers"),
        ("warden", brain([(DIG_COOLDOWN.name(), ttl_only)]), "dig_cooldown: expected a compound with `value`"),
        ("warden", beside("anger", suspects), "anger: suspect 0: expected a compound with `uuid`"),
        ("villager", brain([("home", entry(site("A B")))]), "home: `dimension`: there is no dimension `minecraft:A B`"),
        ("villager", brain([("last_worked_at_poi", entry(text("")))]), "last_worked_at_poi: expected a number"),
        ("villager", beside("Gossips", Tag::Int(1)), "Gossips: expected a list"),
        ("villager", beside("FoodLevel", text("full")), "FoodLevel: expected a number"),
        ("armadillo", beside("state", text("flat")), "state: expected idle, rolling, scared or unrolling"),
        ("camel", beside("LastPoseTick", text("")), "LastPoseTick: expected a number"),
        ("allay", beside("DuplicationCooldown", text("")), "DuplicationCooldown: expected a number"),
        ("hoglin", beside("CannotBeHunted", text("")), "CannotBeHunted: expected a number"),
        ("iron_golem", beside("anger_end_time", text("")), "anger_end_time: expected a number"),
        ("piglin", beside("CannotHunt", text("")), "CannotHunt: expected a number"),
    ] {
        let mut loaded = Loaded::of(mob, &saved);
        assert_eq!(loaded.problems(), [problem]);
        assert_eq!(MOBS.check(mob, &saved).as_ref(), Ok(&loaded.problems));
        assert_eq!(loaded.save(), Loaded::of(mob, &Compound::new()).save(), "{problem}");
    }
    assert!(MOBS.check("bat", &Compound::new()).unwrap_err().to_string().contains("bat"));
}

#[test]
fn a_fraction_too_large_for_an_int_saturates() {
    for (tag, ticks) in [(Tag::Double(1e10), i32::MAX), (Tag::Float(-1e10), i32::MIN), (Tag::Double(f64::NAN), 0)] {
        let goat = Loaded::of("goat", &brain([("ram_cooldown_ticks", entry(tag))]));
        assert_eq!(goat.mind.brain().memories().get(RAM_COOLDOWN_TICKS), Some(&ticks));
    }
}

#[test]
fn a_piglin_whose_rest_has_a_ttl_that_is_no_number_rests_for_ever() {
    let rest = Tag::compound([("value", Tag::Byte(1)), ("ttl", text("x"))]);
    let mut piglin = Loaded::of("piglin", &brain([(HUNTED_RECENTLY.name(), rest)]));
    assert_eq!(piglin.save()["Brain"], brain([("minecraft:hunted_recently", entry(Tag::Byte(1)))])["Brain"]);
}

#[test]
fn a_villager_of_1_14_is_saved_in_todays_form() {
    let memories = [("minecraft:home", site("minecraft:overworld")), ("minecraft:last_slept", Tag::Long(12_345))];
    let gossip = |target: &[(&'static str, Tag)], kind| {
        Tag::compound([target, &[("Type", text(kind)), ("Value", Tag::Int(9))]].concat())
    };
    let halves = [("TargetMost", Tag::Long(1)), ("TargetLeast", Tag::Long(-1))];
    let mut old = brain(memories.clone());
    old.insert("Gossips".into(), Tag::List(vec![gossip(&halves, "golem"), gossip(&halves, "trading")]));

    let mut villager = Loaded::of("villager", &old);
    assert_eq!(villager.problems, []);
    let new = villager.save();
    assert_eq!(new["Brain"], brain(memories.map(|(id, value)| (id, entry(value))))["Brain"]);
    assert_eq!(new["Gossips"], Tag::List(vec![gossip(&[("Target", Tag::IntArray(vec![0, 1, -1, -1]))], "trading")]));
}

#[test]
fn the_last_attacker_is_saved_while_it_counts() {
    let mut crowd = Crowd::new(TestWorld::new());
    let armadillo = crowd.spawn(TestEntity::of(EntityKey::Armadillo));
    let cow = crowd.spawn(TestEntity::named("cow").at(30.5, 64.0, 0.5));
    crowd.world.hurt(armadillo, Damage::new(DamageKey::MobAttack.into(), 1.0).by(cow));
    crowd.deliver();
    crowd.tick_at(100);
    let saved = crowd.save(armadillo);
    assert_eq!(saved["last_hurt_by_mob"], Tag::IntArray(crowd.world[cow].detail.uuid.to_ints().into()));
    assert_eq!(saved["ticks_since_last_hurt_by_mob"], Tag::Int(100));

    crowd.world.set_time(5000);
    assert_eq!(crowd.load(armadillo, &saved), []);
    assert_eq!(crowd.get(armadillo, LAST_ATTACKER).map(|last| (last.value, last.time)), Some((cow, 4900)));
    crowd.tick();
    assert!(!crowd.save(armadillo).contains_key("last_hurt_by_mob"));

    crowd.world.remove(cow);
    assert_eq!((crowd.load(armadillo, &saved), crowd.has(armadillo, LAST_ATTACKER)), (Vec::new(), false));
}
