use brain_host::{EntityFlag, EntityId, EntityKey, MobCategory};
use brain_sensors::*;
use brain_testkit::Rig;

use crate::scene::*;

/// A view of a cow, a zombie and a sheep, of which nothing has been asked.
fn scanned() -> (Rig, [EntityId; 3]) {
    let mut rig = sensing(mob("villager"), dummy());
    let ids = [("cow", 3.0), ("zombie", 5.0), ("sheep", 7.0)].map(|(name, east)| rig.add(mob(name), east));
    rig.tick();
    (rig, ids)
}

fn sees(rig: &mut Rig, ids: [EntityId; 3]) -> [bool; 3] {
    rig.brain.cache_mut().forget_sight();
    ids.map(|id| rig.with(|cx| cx.sees(id)))
}

#[test]
fn visibility_is_settled_when_first_asked_and_kept_until_the_next_scan() {
    let (mut rig, ids) = scanned();
    assert!(rig.with(|cx| cx.sees(ids[0])));
    rig.build_wall();
    assert_eq!(sees(&mut rig, ids), [true, false, false]);
    rig.world.blocks.clear();
    assert_eq!(sees(&mut rig, ids), [true, false, false]);
    rig.tick();
    assert_eq!(sees(&mut rig, ids), [true; 3]);
}

#[test]
fn a_query_asks_about_sight_only_where_its_filter_passes_and_stops_at_the_first() {
    let (mut rig, ids) = scanned();
    assert_eq!(rig.with(|cx| cx.first_visible(Among::Any, |_, id, _| id != ids[0])), Some(ids[1]));
    rig.build_wall();
    assert_eq!(sees(&mut rig, ids), [false, true, false]);
}

#[test]
fn an_entity_that_dies_or_vanishes_is_visible_only_if_it_was_seen_before() {
    let (mut rig, ids) = scanned();
    rig.with(|cx| cx.sees(ids[0]));
    rig.world.remove(ids[0]);
    rig.world.remove(ids[1]);
    rig.world[ids[2]].facts.flags.set(EntityFlag::Dying, true);
    assert_eq!(sees(&mut rig, ids), [true, false, false]);
}

#[test]
fn queries_keep_the_order_of_the_scan_and_know_no_newcomer() {
    let (mut rig, [cow, zombie, sheep]) = scanned();
    rig.world[cow].move_to(10.0, 64.0, 0.5);
    let newcomer = rig.add(mob("cow"), 1.0);
    assert!(!rig.with(|cx| cx.sees(newcomer)));
    for (among, expected) in [
        (Among::Any, vec![cow, zombie, sheep]),
        (MobCategory::Creature.into(), vec![cow, sheep]),
        (EntityKey::Undead.into(), vec![zombie]),
        (Among::Type(rig.world[sheep].facts.kind), vec![sheep]),
    ] {
        let mut found = Vec::new();
        rig.with(|cx| cx.each_visible(among, |_, _, _| true, |_, id, _| found.push(id)));
        assert_eq!(found, expected);
    }
}

#[test]
fn before_the_first_scan_nothing_is_visible() {
    let mut rig = sensing(mob("villager"), dummy());
    let cow = rig.add(mob("cow"), 3.0);
    assert_eq!(rig.with(|cx| (cx.sees(cow), cx.first_visible(Among::Any, |_, _, _| true))), (false, None));
}
