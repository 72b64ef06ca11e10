//! Saving and loading a villager.

use super::prelude::*;

fn loaded(saved: &Compound) -> (Crowd, EntityId, usize) {
    let mut crowd = Crowd::new(TestWorld::new().at_time(3000));
    let id = crowd.world.spawn(farmer());
    let problems = crowd.load(id, saved).len();
    (crowd, id, problems)
}

#[test]
fn memories_are_saved_as_the_game_saves_them() {
    let (mut crowd, id) = alone(villager(), 0);
    crowd.set(id, HOME, overworld(pos(1, 64, -3))).set(id, LAST_SLEPT, 5).set(id, HEARD_BELL_TIME, 3);
    let memories = Tag::compound([
        ("minecraft:home", Tag::compound([("value", site_tag(pos(1, 64, -3)))])),
        ("minecraft:last_slept", Tag::compound([("value", Tag::Long(5))])),
    ]);
    assert_eq!(crowd.save(id)["Brain"], Tag::compound([("memories", memories)]));
}

#[test]
fn a_new_villager_saves_every_key_that_the_game_does() {
    let (mut crowd, id) = alone(villager(), 0);
    let expected = compound([
        ("Brain", Tag::compound([("memories", Tag::compound([]))])),
        ("FoodLevel", Tag::Byte(0)),
        ("Gossips", Tag::List(Vec::new())),
        ("LastGossipDecay", Tag::Long(0)),
        ("LastRestock", Tag::Long(0)),
        ("RestocksToday", Tag::Int(0)),
    ]);
    assert_eq!(crowd.save(id), expected);
}

fn gossip(target: &[(&'static str, Tag)], kind: &str, value: i32) -> Tag {
    Tag::compound([target, &[("Type", Tag::String(kind.into())), ("Value", Tag::Int(value))]].concat())
}

fn target() -> [(&'static str, Tag); 1] {
    [("Target", Tag::IntArray(vec![-132_296_786, 2_112_623_056, -1_486_552_928, -920_753_162]))]
}

#[test]
fn a_save_survives_loading_and_a_worker_goes_back_to_work() {
    let mut saved = remembering("minecraft:job_site", site_tag(ORIGIN));
    saved.extend(compound([
        ("FoodLevel", Tag::Byte(3)),
        ("Gossips", Tag::List(vec![gossip(&target(), "trading", 9)])),
        ("LastGossipDecay", Tag::Long(2000)),
        ("LastRestock", Tag::Long(2500)),
        ("RestocksToday", Tag::Int(1)),
    ]));
    let (mut crowd, id, problems) = loaded(&saved);
    assert_eq!((crowd.save(id), problems, crowd.activity(id)), (saved, 0, WORK));
}

#[test]
fn a_bare_value_from_before_1_16_loads() {
    let memories = Tag::compound([("minecraft:last_slept", Tag::Long(12_345))]);
    let (crowd, id, problems) = loaded(&compound([("Brain", Tag::compound([("memories", memories)]))]));
    assert_eq!((crowd.get(id, LAST_SLEPT), problems), (Some(12_345), 0));
    assert_eq!(crowd.mind(id).brain().memories().ttl(LAST_SLEPT), None);
}

#[track_caller]
fn assert_gossip_loads(entries: Vec<Tag>, trading: i32, expected_problems: usize) {
    let (mut crowd, id, problems) = loaded(&compound([("Gossips", Tag::List(entries))]));
    assert_eq!(crowd.save(id)["Gossips"], Tag::List(vec![gossip(&target(), "trading", trading)]));
    assert_eq!(problems, expected_problems);
}

#[test]
fn a_gossip_target_in_two_halves_loads() {
    let halves =
        [("TargetMost", Tag::Long(-568_210_367_123_287_600)), ("TargetLeast", Tag::Long(-6_384_696_206_158_828_554))];
    assert_gossip_loads(vec![gossip(&halves, "trading", 4)], 4, 0);
}

#[test]
fn bad_gossip_costs_only_itself_and_values_are_not_clamped() {
    assert_gossip_loads(vec![gossip(&target(), "minor_negative", 0), gossip(&target(), "trading", 30)], 30, 1);
    assert_gossip_loads(vec![gossip(&target(), "trading", 3), gossip(&target(), "rumor", 30)], 3, 1);
    assert_gossip_loads(vec![gossip(&target(), "trading", 3), gossip(&target(), "golem", 30)], 3, 0);
    assert_gossip_loads(vec![gossip(&target(), "trading", 9), gossip(&target(), "trading", 4)], 4, 0);
}

#[test]
fn extreme_saved_numbers_do_no_harm() {
    for (int, long) in [(i32::MAX, i64::MAX), (i32::MIN, i64::MIN)] {
        let kinds = ["major_negative", "major_positive", "minor_positive"];
        let mut saved = remembering("last_slept", Tag::Long(long));
        saved.extend(compound([
            ("FoodLevel", Tag::Int(int)),
            ("Gossips", Tag::List(kinds.map(|kind| gossip(&target(), kind, i32::MAX)).into())),
            ("LastGossipDecay", Tag::Long(long)),
            ("LastRestock", Tag::Long(long)),
            ("RestocksToday", Tag::Int(int)),
        ]));
        let (mut crowd, id, _) = loaded(&saved);
        let other = crowd.world.spawn(villager().carrying([stack("bread", 9)]));
        crowd.load(other, &saved);
        crowd.world.add_poi(pos(1, 64, 0), PoiKind::Mason);
        crowd.world[id].career = Some(Career::new(Profession::Nitwit));
        let report = crowd.tick_through(6000);
        assert!(report.starts_of("WorkAtPoi") > 0 && report.starts_of("TradeWithVillager") > 0);
    }
}
