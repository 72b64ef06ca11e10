//! The schedule, and rebuilding the brain.

use super::prelude::*;

/// The activity of a villager with a job site and a bell, one consult after the clock has jumped to `clock`.
fn activity_at(body: TestEntity, clock: i64) -> Activity {
    let (mut crowd, id) = alone(body, 0);
    let site = crowd.world.add_claimed_poi(pos(2, 64, 0), PoiKind::Farmer);
    let bell = crowd.world.add_claimed_poi(pos(0, 64, 2), PoiKind::Meeting);
    crowd.set(id, JOB_SITE, site).set(id, MEETING_POINT, bell);
    crowd.world.info.clock = clock - 21;
    crowd.tick_at(21);
    crowd.activity(id)
}

#[test]
fn the_day_follows_the_clock() {
    let adult = [9, 10, 2000, 8999, 9000, 11_000, 12_000, 26_000].map(|clock| activity_at(farmer(), clock));
    assert_eq!(adult, [REST, IDLE, WORK, WORK, MEET, IDLE, REST, WORK]);
    let baby = [2999, 3000, 6000, 10_000].map(|clock| activity_at(villager().baby(), clock));
    assert_eq!(baby, [IDLE, PLAY, IDLE, PLAY]);
}

#[test]
fn consults_are_21_ticks_apart() {
    let (mut crowd, id) = alone(villager(), 1000);
    crowd.world.info.clock = 13_000;
    crowd.tick_through(1020);
    assert_eq!(crowd.activity(id), IDLE);
    crowd.tick();
    assert_eq!(crowd.activity(id), REST);
}

#[test]
fn without_a_job_site_work_gives_way_to_the_default_activity() {
    for default in [IDLE, RAID] {
        let (mut crowd, id) = alone(villager(), 0);
        assert_eq!(crowd.activity(id), REST);
        crowd.world.random.always_below(20, 1);
        crowd.with(id, |cx| cx.set_default_activity(default));
        crowd.tick_at(2000);
        assert_eq!(crowd.activity(id), default);
    }
}

#[test]
fn growing_up_keeps_only_saved_memories_and_draws_new_sensor_delays() {
    let (mut crowd, id) = alone(villager().baby(), 3000);
    assert_eq!(crowd.activity(id), PLAY);
    crowd.set(id, HOME, overworld(ORIGIN)).set(id, WALK_TARGET, WalkTarget::new(ORIGIN, 0.5));
    crowd.set(id, HEARD_BELL_TIME, 2990).with(id, |cx| cx.set_for(GOLEM_DETECTED_RECENTLY, true, 300));
    crowd.world.clear_records();
    crowd.world[id].set_age(0);
    crowd.send(id, Event::AgeChanged);

    let memories = crowd.mind(id).brain().memories();
    let kept: Vec<_> = memories.iter().map(|(memory, _)| memory).filter(|memory| !memory.is_state()).collect();
    assert!(kept.len() == 2 && kept.contains(&HOME.any()), "{kept:?}");
    assert_eq!(memories.ttl(GOLEM_DETECTED_RECENTLY), Some(300));
    assert_eq!(crowd.world[id].random.bounds(), [20, 20, 20, 20, 20, 20, 20, 40, 200]);
    assert_eq!(crowd.world[id].random.draws.len(), 9);
    assert_eq!(crowd.activity(id), IDLE);
    assert!(crowd.with(id, |cx| !cx.is_possible(PLAY)));
}

#[test]
fn a_rebuild_wakes_a_sleeper() {
    let (mut crowd, id) = alone(villager().baby(), 13_000);
    let bed = crowd.world.add_claimed_poi(pos(1, 64, 0), PoiKind::Home);
    crowd.set(id, HOME, bed).tick();
    assert_eq!(crowd.world[id].bed, Some(bed.pos));
    crowd.world[id].set_age(0);
    crowd.send(id, Event::AgeChanged);
    assert_eq!(crowd.world[id].bed, None);
    assert_eq!(crowd.get(id, LAST_WOKEN), Some(13_001));
}

#[test]
fn a_cure_rebuilds_the_brain_for_the_profession_that_came_with_the_body() {
    let (mut crowd, id) = alone(villager(), 100);
    crowd.world[id].career = Some(Career::new(Profession::Farmer));
    let composts = |crowd: &Crowd| table_text(crowd.mind(id).brain().blueprint().outline()).contains("WorkAtComposter");
    assert!(!composts(&crowd));
    crowd.send(id, Event::Cured(None));
    assert!(composts(&crowd));
}

#[test]
fn in_one_day_a_newcomer_finds_a_job_a_bell_and_a_bed() {
    let (mut crowd, id) = alone(villager(), 10);
    crowd.world[id].navigation.walks = true;
    let [lectern, bell, bed] = [pos(20, 64, 3), pos(-20, 64, 8), pos(4, 64, -25)];
    for (site, kind) in [(lectern, PoiKind::Librarian), (bell, PoiKind::Meeting), (bed, PoiKind::Home)] {
        crowd.world.add_poi(site, kind);
    }
    assert!(crowd.tick_through(8999).starts_of("WorkAtPoi") > 0);
    assert_eq!((profession(&crowd.world[id]), crowd.activity(id)), (Profession::Librarian, WORK));
    let mut nearest = u32::MAX;
    while crowd.world.info.time < 10_999 {
        crowd.tick();
        nearest = nearest.min(crowd.world[id].facts.block().manhattan(bell));
    }
    assert!(nearest <= 6 && crowd.activity(id) == MEET, "it came within {nearest} of the bell");
    crowd.tick_through(13_000);
    assert_eq!(crowd.world[id].bed, Some(bed));
    crowd.tick_through(24_040);
    assert_eq!((crowd.world[id].bed, crowd.activity(id)), (None, IDLE));
    assert_eq!([lectern, bell, bed].map(|site| free_tickets(&crowd.world, site)), [0, 31, 0]);
}
