//! Picking up items, being hurt, and dying.

use super::prelude::*;

/// Whether an item is gone after a tick.
fn picks_up(body: TestEntity, item: TestEntity) -> bool {
    let (mut crowd, _) = alone(experienced(body, 1), 100);
    crowd.spawn(item);
    crowd.tick();
    crowd.world.dropped().is_empty()
}

fn item(name: &str) -> TestEntity {
    TestEntity::item(stack(name, 5))
}

#[test]
fn it_picks_up_food_seeds_and_what_its_profession_asks_for() {
    let names = ["bread", "wheat", "pitcher_pod", "bone_meal", "emerald"];
    assert_eq!(names.map(|name| picks_up(villager(), item(name))), [true, true, true, false, false]);
    assert_eq!(names.map(|name| picks_up(farmer(), item(name))), [true, true, true, true, false]);
}

#[test]
fn it_reaches_one_block_sideways_and_not_up() {
    let reaches = |(x, y)| picks_up(villager(), item("bread").at(x, y, 0.5));
    assert_eq!([(1.9, 64.0), (1.95, 64.0), (0.5, 65.9), (0.5, 66.0)].map(reaches), [true, false, true, false]);
}

#[test]
fn picking_up_can_be_prevented() {
    let obstacles: [fn(&mut TestWorld, EntityId, EntityId); 5] = [
        |world, _, item| world[item].facts.flags.set(EntityFlag::PickupDelayed, true),
        |world, _, item| world.refuses.intents.push(Intent::PickUp(item)),
        |world, _, _| world.info.rules.set(GameRule::MobGriefing, false),
        |world, me, _| world[me].body.flags.set(BodyFlag::PicksUpLoot, false),
        |world, me, _| world[me].facts.flags.set(EntityFlag::Dying, true),
    ];
    for obstruct in obstacles {
        let (mut crowd, id) = alone(villager(), 100);
        let bread = crowd.spawn(item("bread"));
        obstruct(&mut crowd.world, id, bread);
        crowd.tick();
        assert_eq!(crowd.world[id].count("bread"), 0);
    }
}

#[test]
fn what_does_not_fit_stays_on_the_ground_and_is_not_wanted() {
    let (mut crowd, id) =
        alone(villager().carrying([[stack("wheat", 64); 7].as_slice(), &[stack("bread", 62)]].concat()), 100);
    crowd.spawn(item("bread"));
    crowd.tick_through(140);
    assert_eq!((crowd.world[id].count("bread"), crowd.world.dropped()), (64, vec![stack("bread", 3)]));
    assert!(!crowd.has(id, NEAREST_VISIBLE_WANTED_ITEM));
}

#[test]
fn it_fetches_food_that_lies_near() {
    let (mut crowd, id) = alone(villager(), 100);
    let bread = crowd.spawn(item("bread").at(3.5, 64.0, 0.5));
    crowd.tick_through(120);
    assert_eq!(crowd.get(id, NEAREST_VISIBLE_WANTED_ITEM), Some(bread));
    crowd.with(id, |cx| cx.erase(WALK_TARGET));
    crowd.world[id].navigation.walks = true;
    crowd.tick_through(135);
    assert_eq!(crowd.world[id].count("bread"), 5);
}

#[test]
fn a_blow_wakes_it_and_the_next_scan_makes_it_panic() {
    let (mut crowd, id) = alone(villager(), 13_000);
    let bed = crowd.world.add_claimed_poi(pos(1, 64, 0), PoiKind::Home);
    let player = crowd.spawn(TestEntity::player());
    crowd.set(id, HOME, bed).tick_through(13_200);
    crowd.world.hurt(id, punch(player, 1.0));
    crowd.deliver();
    assert_eq!((crowd.get(id, LAST_WOKEN), crowd.get(id, HURT_BY)), (Some(13_200), None));
    assert_eq!(shown(&crowd.world[id]), [(id, EntityEvent::VillagerAngry)]);
    crowd.tick_through(13_220);
    assert_eq!((crowd.activity(id), crowd.get(id, HURT_BY_ENTITY)), (PANIC, Some(player)));
}

#[test]
fn only_a_player_whose_blow_it_survives_makes_it_angry() {
    for (attacker, amount) in [(zombie(), 1.0), (TestEntity::player(), 20.0)] {
        let (mut crowd, id) = alone(villager(), 100);
        let attacker = crowd.spawn(attacker);
        crowd.world.hurt(id, punch(attacker, amount));
        crowd.deliver();
        assert_eq!(shown(&crowd.world[id]), []);
    }
}

#[test]
fn dying_or_converting_releases_every_site_that_fits() {
    for (event, job, job_tickets) in [
        (Event::Died { killer: None }, PoiKind::Farmer, 1),
        (Event::Converting, PoiKind::Farmer, 1),
        (Event::Converting, PoiKind::Mason, 0),
    ] {
        let (mut crowd, id) = alone(farmer(), 100);
        let sites = [
            (HOME, PoiKind::Home),
            (JOB_SITE, job),
            (POTENTIAL_JOB_SITE, PoiKind::Cleric),
            (MEETING_POINT, PoiKind::Meeting),
        ];
        for (x, (memory, kind)) in (1..).zip(sites) {
            let site = crowd.world.add_claimed_poi(pos(x, 64, 0), kind);
            crowd.set(id, memory, site);
        }
        crowd.send(id, event);
        assert_eq!([1, 2, 3, 4].map(|x| free_tickets(&crowd.world, pos(x, 64, 0))), [1, job_tickets, 1, 32]);
    }
}
