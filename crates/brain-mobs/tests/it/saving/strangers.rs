//! What other mods, other versions and other servers have saved.

use brain_core::vanilla::memories::{HOME, JOB_SITE, MEETING_POINT, RAM_COOLDOWN_TICKS};
use brain_core::{Memory, Observation, Observe, Tag};
use brain_host::{Dimension, Event};
use brain_mobs::MobRegistry;

use super::{Loaded, brain, entry, nested, site, text};

fn mana() -> (&'static str, Tag) {
    let value = Tag::compound([("pool", Tag::Short(3)), ("runes", Tag::LongArray(vec![i64::MIN]))]);
    ("magic:mana", Tag::compound([("value", value), ("ttl", Tag::Long(2)), ("since", Tag::Float(0.5))]))
}

#[test]
fn of_a_goats_strange_entries_the_unknown_are_kept_and_the_unsaved_dropped() {
    let kept = ["minecraft:is_tempted", "mod:x", "minecraft:ram_cooldown_ticks"].map(|id| (id, entry(Tag::Int(7))));
    let dropped = ["minecraft:walk_target", "minecraft:dancing", "Mod:X y"].map(|id| (id, entry(Tag::Int(7))));
    let mut goat = Loaded::of("goat", &brain(kept.iter().chain(&dropped).cloned()));
    assert_eq!(goat.mind.brain().memories().get(RAM_COOLDOWN_TICKS), Some(&7));
    let expected = [
        "walk_target: this memory is never saved",
        "Mod:X y: this is not a well-formed id",
        "dancing: this memory is never saved",
        "is_tempted: this memory is unknown, and is kept as it is",
        "mod:x: this memory is unknown, and is kept as it is",
    ];
    assert_eq!(goat.problems(), expected);
    assert_eq!(goat.losses().len(), dropped.len());
    assert_eq!(goat.save(), brain(kept));
}

#[test]
fn another_mods_memory_outlasts_ticks_clearing_rebuilding_and_cloning() {
    let saved = brain([mana()]);
    let mut villager = Loaded::of("villager", &saved);
    villager.mind.brain_mut().observe(Observe::Events);
    let host = &mut villager.world.host(villager.id);
    (0..5).for_each(|_| villager.mind.think(host));
    villager.mind.brain_mut().memories_mut().clear();
    villager.mind.handle(host, Event::AgeChanged);
    assert!(villager.mind.brain_mut().drain_observations().any(|seen| seen == Observation::Rebuilt));
    villager.mind = villager.mind.clone();
    assert_eq!(villager.save()["Brain"], saved["Brain"]);
}

#[test]
fn a_mod_that_comes_back_finds_its_memory() {
    const MEALS: Memory<i32> = Memory::saved("farm:meals");
    let saved = Loaded::of("goat", &brain([("farm:meals", entry(Tag::Int(3)))])).save();
    let mut mobs = MobRegistry::vanilla();
    mobs.edit("goat", |table, _| table.memory(MEALS)).unwrap();
    let mut goat = Loaded::with_registry(&mobs, "goat", &saved);
    assert_eq!((goat.mind.brain().memories().get(MEALS), &goat.problems[..]), (Some(&3), &[][..]));
    assert_eq!(mobs.check("goat", &saved), Ok(Vec::new()));
    goat.mind.brain_mut().memories_mut().erase(MEALS);
    assert_eq!(goat.save(), brain([]));
}

#[test]
fn an_entry_too_deep_to_save_again_is_not_kept() {
    for (depth, is_kept) in [(Tag::MAX_DEPTH - 2, true), (Tag::MAX_DEPTH - 1, false)] {
        let mut goat = Loaded::of("goat", &brain([("mod:x", nested(depth))]));
        assert_eq!(Vec::from_iter(goat.problems.iter().map(|problem| problem.is_kept)), [is_kept]);
        assert_eq!(serde_json::to_string(&goat.save()).unwrap().contains("mod:x"), is_kept);
    }
}

#[test]
fn positions_in_dimensions_that_the_host_lacks_load_and_keep_their_names() {
    let sites = [
        ("minecraft:home", "space:moon"),
        ("minecraft:job_site", "space:mars"),
        ("minecraft:meeting_point", "space:moon"),
    ];
    let saved = brain(sites.map(|(id, dimension)| (id, entry(site(dimension)))));
    let mut villager = Loaded::of("villager", &saved);
    assert_eq!(villager.problems, []);
    let dimension = |loaded: &Loaded, memory| {
        loaded.mind.brain().memories().get::<brain_host::GlobalPos>(memory).unwrap().dimension
    };
    let [moon, mars, moon_again] = [HOME, JOB_SITE, MEETING_POINT].map(|memory| dimension(&villager, memory));
    assert!(moon == moon_again && moon != mars && moon.min(mars) >= Dimension(1 << 31));
    assert_eq!(villager.save()["Brain"], saved["Brain"]);

    let neighbor = Loaded::of("villager", &brain([("home", entry(site("space:mars")))]));
    assert_eq!(dimension(&neighbor, HOME), mars, "minds agree on the number");
}

#[test]
fn no_two_unknown_dimensions_share_a_number() {
    // These two hash alike.
    let sites = Tag::List(["space:vefnnk", "space:qbnkks", "space:vefnnk"].map(site).into());
    let saved = brain([("minecraft:sniffer_explored_positions", entry(sites))]);
    assert_eq!(Loaded::of("sniffer", &saved).save(), saved);
}

#[test]
fn an_id_may_leave_out_the_games_namespace() {
    for (id, dimension) in [("home", "the_end"), (":home", ":the_end")] {
        let mut brute = Loaded::of("piglin_brute", &brain([(id, entry(site(dimension))), ("future", text("x"))]));
        let expected = [("minecraft:home", entry(site("minecraft:the_end"))), ("minecraft:future", text("x"))];
        assert_eq!(brute.save(), brain(expected));
    }
}
