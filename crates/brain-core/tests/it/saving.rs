use brain_core::Tag::{Byte, ByteArray, Double, Float, Int, IntArray, List, Long, LongArray, Short};
use brain_core::vanilla::memories::*;
use brain_core::vanilla::{BlockPos, Dimension, EntityId, GlobalPos, Uuid, WalkTarget, activities, sensors};
use brain_core::{Compound, Loaded, Memory, MemoryValue, Names, Table, Tag};

use crate::lab::{Lab, Trial};

const UUID: Uuid = Uuid::from_bits(0xf81d4fae_7dec_11d0_a765_00a0c91e6bf6);
const UUID_INTS: [i32; 4] = [-132296786, 2112623056, -1486552928, -920753162];
const SITE: GlobalPos = GlobalPos::new(Dimension::OVERWORLD, BlockPos::new(1, 64, -3));

/// The game's namespace, and one dimension beyond its three.
struct Server;

impl Names for Server {
    fn namespace(&self) -> Option<&str> {
        Some("minecraft")
    }

    fn name(&self, number: u32) -> Option<&str> {
        (number == 7).then_some("space:moon")
    }

    fn number(&self, name: &str) -> Option<u32> {
        (name == "space:moon").then_some(7)
    }
}

fn everything() -> Trial {
    Trial::remembering(ALL.iter().copied())
}

fn brain<'a>(entries: impl IntoIterator<Item = (&'a str, Tag)>) -> Compound {
    [("Brain".to_owned(), Tag::compound([("memories", Tag::compound(entries))]))].into()
}

fn entry(value: Tag) -> Tag {
    Tag::compound([("value", value)])
}

fn text(text: &str) -> Tag {
    Tag::String(text.to_owned())
}

fn site(dimension: &str, pos: Tag) -> Tag {
    Tag::compound([("dimension", text(dimension)), ("pos", pos)])
}

fn saved_site() -> Tag {
    site("minecraft:overworld", IntArray(vec![1, 64, -3]))
}

fn load<'a>(trial: &mut Trial, entries: impl IntoIterator<Item = (&'a str, Tag)>) -> Loaded {
    trial.memories().load(&brain(entries), &Server)
}

/// The value that an entry gives, and how many problems are reported.
fn loaded<T: MemoryValue>(memory: Memory<T>, entry: Tag) -> (Option<T>, usize) {
    let mut trial = everything();
    let problems = load(&mut trial, [(memory.name(), entry)]).problems;
    (trial.memories().get(memory).cloned(), problems.len())
}

#[track_caller]
fn round_trip<T: MemoryValue + PartialEq>(memory: Memory<T>, value: T, tag: Tag) {
    let mut trial = everything();
    trial.memories().set(memory, value.clone());
    let name = format!("minecraft:{}", memory.name());
    assert_eq!(trial.memories().save(&Server), brain([(name.as_str(), entry(tag.clone()))]));
    assert_eq!(loaded(memory, entry(tag)), (Some(value), 0));
}

#[test]
fn the_registries_have_the_games_counts_and_order() {
    assert_eq!((ALL.len(), ALL.iter().filter(|memory| memory.is_saved()).count()), (115, 52));
    assert_eq!(everything().memories().registered().len(), 115, "no two keys share an identity");
    let names = [0, 6, 43, 114].map(|number| ALL[number].name());
    assert_eq!(names, ["dummy", "mobs", "long_jump_cooling_down", "breeze_leaving_water"]);
    assert_eq!((activities::ALL.len(), sensors::ALL.len()), (26, 24));
    assert_eq!([0, 10, 25].map(|number| activities::ALL[number].name()), ["core", "fight", "dig"]);
    let names = [0, 9, 23].map(|number| sensors::ALL[number].name());
    assert_eq!(names, ["dummy", "golem_detected", "breeze_attack_entity_sensor"]);
}

#[test]
fn only_persistent_memories_are_saved() {
    let mut trial = everything();
    trial.memories().set(WALK_TARGET, WalkTarget::new(SITE.pos, 1.0));
    trial.memories().set(ATE_RECENTLY, true);
    assert_eq!(trial.memories().save(&Server), brain([]));
}

#[test]
fn each_type_has_the_games_encoding() {
    round_trip(HOME, SITE, saved_site());
    round_trip(ANGRY_AT, UUID, IntArray(UUID_INTS.into()));
    round_trip(LAST_SLEPT, 5, Long(5));
    round_trip(RAM_COOLDOWN_TICKS, 0, Int(0));
    round_trip(IS_PANICKING, false, Byte(0));
    round_trip(IS_PREGNANT, (), Tag::compound([]));
    round_trip(BREEZE_JUMP_TARGET, SITE.pos, IntArray(vec![1, 64, -3]));
    round_trip(SNIFFER_EXPLORED_POSITIONS, vec![SITE; 2], List(vec![saved_site(); 2]));
    round_trip(VISITED_BLOCK_POSITIONS, [SITE].into_iter().collect(), List(vec![saved_site()]));
}

#[test]
fn dimensions_are_saved_by_name_and_none_is_lost() {
    for (number, name) in [(1, "minecraft:the_nether"), (2, "minecraft:the_end"), (7, "space:moon"), (8, "unnamed:8")] {
        round_trip(HOME, GlobalPos::new(Dimension(number), SITE.pos), site(name, IntArray(vec![1, 64, -3])));
    }
}

#[test]
fn a_ttl_is_saved_as_it_stands() {
    let mut trial = everything();
    trial.memories().set_for(DIG_COOLDOWN, (), 1200);
    (0..3).for_each(|_| _ = trial.tick());
    let entry = Tag::compound([("value", Tag::compound([])), ("ttl", Long(1197))]);
    assert_eq!(trial.memories().save(&Server), brain([("minecraft:dig_cooldown", entry)]));
}

#[test]
fn a_ttl_is_any_number_and_otherwise_never_expires() {
    for (ttl, left, outlasts_a_tick) in [
        (Long(0), Some(0), false),
        (Int(-5), Some(-5), false),
        (Float(1.9), Some(1), true),
        (text("x"), None, true),
        (Long(i64::MAX), None, true),
    ] {
        let mut trial = everything();
        load(&mut trial, [("hunted_recently", Tag::compound([("value", Byte(1)), ("ttl", ttl)]))]);
        assert_eq!((trial.memories().has(HUNTED_RECENTLY), trial.memories().ttl(HUNTED_RECENTLY)), (true, left));
        trial.tick();
        assert_eq!(trial.memories().has(HUNTED_RECENTLY), outlasts_a_tick);
    }
}

#[test]
fn an_entry_that_does_not_fit_costs_only_itself() {
    let mut trial = Trial::remembering([WALK_TARGET.any(), RAM_COOLDOWN_TICKS.any()]);
    let strays = ["minecraft:home", "minecraft:is_tempted", "mod:x"];
    let own = [("minecraft:walk_target", entry(Int(1))), ("ram_cooldown_ticks", entry(Int(7)))];
    let loaded = load(&mut trial, strays.map(|name| (name, entry(saved_site()))).into_iter().chain(own));
    assert_eq!(Vec::from_iter(loaded.unregistered.keys()), strays);
    let problems = Vec::from_iter(loaded.problems.iter().map(ToString::to_string));
    assert_eq!(problems, ["walk_target: this memory is never saved"]);
    assert_eq!(trial.memories().save(&Server), brain([("minecraft:ram_cooldown_ticks", entry(Int(7)))]));
}

#[test]
fn a_missing_brain_is_no_problem_and_a_misshapen_one_is() {
    let mut trial = everything();
    assert_eq!(trial.memories().load(&Compound::new(), &Server), Loaded::default());
    for bad in [Int(1), Tag::compound([]), Tag::compound([("memories", List(vec![]))])] {
        assert_eq!(trial.memories().load(&[("Brain".to_owned(), bad)].into(), &Server).problems.len(), 1);
    }
}

#[test]
fn numbers_convert_and_nothing_else_does() {
    for (tag, number) in [(Double(7.9), 7), (Float(-7.9), -7), (Short(7), 7), (Long((1 << 32) + 7), 7)] {
        assert_eq!(loaded(RAM_COOLDOWN_TICKS, entry(tag)), (Some(number), 0));
    }
    assert_eq!(loaded(IS_PANICKING, entry(Int(256))), (Some(false), 0));
    assert_eq!(loaded(IS_PANICKING, entry(Int(257))), (Some(true), 0));
    assert_eq!(loaded(RAM_COOLDOWN_TICKS, entry(text("7"))), (None, 1));
}

#[test]
fn a_unit_is_any_compound_but_needs_its_value() {
    assert_eq!(loaded(DIG_COOLDOWN, entry(saved_site())), (Some(()), 0));
    assert_eq!(loaded(DIG_COOLDOWN, entry(Byte(1))), (None, 1));
    assert_eq!(loaded(DIG_COOLDOWN, Tag::compound([("ttl", Long(5))])), (None, 1));
    assert_eq!(loaded(DIG_COOLDOWN, Tag::compound([])), (None, 1));
}

#[test]
fn lists_keep_their_good_elements_and_sets_drop_repeats() {
    assert_eq!(loaded(SNIFFER_EXPLORED_POSITIONS, entry(List(vec![]))), (None, 0));
    assert_eq!(loaded(SNIFFER_EXPLORED_POSITIONS, entry(List(vec![Int(1), saved_site()]))), (Some(vec![SITE]), 1));
    let (set, problems) = loaded(VISITED_BLOCK_POSITIONS, entry(List(vec![saved_site(); 2])));
    assert_eq!((&set.unwrap()[..], problems), (&[SITE][..], 0));
}

#[test]
fn a_position_is_any_array_of_at_least_three_numbers() {
    let home = |dimension, pos| loaded(HOME, entry(site(dimension, pos)));
    for pos in [ByteArray(vec![1, 64, -3]), LongArray(vec![1, 64, -3]), List(vec![Double(1.5), Int(64), Byte(-3)])] {
        assert_eq!(home("overworld", pos), (Some(SITE), 0));
    }
    assert_eq!(home("overworld", IntArray(vec![1, 64, -3, 4])), (Some(SITE), 1));
    assert_eq!(home("overworld", IntArray(vec![1, 2])), (None, 1));
    assert_eq!(home("space:mars", IntArray(vec![1, 2, 3])), (None, 1));
}

#[test]
fn the_forms_of_older_saves_load() {
    assert_eq!(loaded(LAST_SLEPT, Long(12345)), (Some(12345), 0));
    assert_eq!(loaded(HOME, saved_site()), (Some(SITE), 0));
    assert_eq!(loaded(ANGRY_AT, entry(text("f81d4fae-7dec-11d0-a765-00a0c91e6bf6"))), (Some(UUID), 0));
    for bad in ["Steve", "", "f81d4fae7dec11d0a76500a0c91e6bf6", "f81d4fae-7dec-11d0-a765-00a0c91e6bfg"] {
        assert_eq!(loaded(ANGRY_AT, entry(text(bad))), (None, 1), "{bad}");
    }
}

#[test]
fn a_loaded_fighter_is_idle_and_still_angry() {
    let table = || Table::<Lab>::new().memory(ANGRY_AT).memory(ATTACK_TARGET);
    let mut old = Trial::new(table().default_activity(activities::FIGHT));
    old.memories().set(ATTACK_TARGET, EntityId(1));
    old.memories().set_for(ANGRY_AT, UUID, 600);
    let mut new = Trial::new(table());
    new.memories().load(&old.memories().save(&Server), &Server);
    assert_eq!(format!("{:?}", new.memories()), "{angry_at: f81d4fae-7dec-11d0-a765-00a0c91e6bf6}");
    assert_eq!((new.brain.activity(), new.memories().ttl(ANGRY_AT)), (activities::IDLE, Some(600)));
}

#[test]
fn state_and_a_users_own_memories_survive_serde_with_their_tag_types() {
    const FOOD: Memory<i8> = Memory::saved_state("FoodLevel");
    const NAPS: Memory<i64> = Memory::saved("cats:naps");
    let [mut old, mut new] = [(); 2].map(|()| Trial::remembering([FOOD.any(), NAPS.any()]));
    old.memories().set(FOOD, 3);
    old.memories().set(NAPS, 4);
    let saved: Compound = serde_json::from_str(&serde_json::to_string(&old.memories().save(&Server)).unwrap()).unwrap();
    let mut expected = brain([("cats:naps", entry(Long(4)))]);
    expected.insert("FoodLevel".to_owned(), Byte(3));
    assert_eq!(saved, expected);
    new.memories().load(&saved, &Server);
    assert_eq!(format!("{:?}", new.memories()), "{FoodLevel: 3, cats:naps: 4}");
}
