//! The happy ghast: the baby's brain, the adult's goals, and the step between them.

use brain_core::vanilla::activities::{IDLE, PANIC};
use brain_core::vanilla::memories::*;
use brain_host::*;
use brain_mobs::Selector;
use brain_mobs::happy_ghast::{HappyGhastFloatGoal, RandomFloatAroundGoal, tempt_goal};
use brain_testkit::{Crowd, Draw, ScriptedRandom, TestEntity, TestWorld, stack, table_text};
use goal_scheduler::Goal;

fn adult() -> TestEntity {
    TestEntity::of(EntityKey::HappyGhast).at(0.0, 64.0, 0.0)
}

fn harnessed() -> TestEntity {
    adult().equipped(EquipmentSlot::Body, stack("red_harness", 1))
}

fn tempter(x: f64, item: &str) -> TestEntity {
    TestEntity::player().at(x, 64.0, 0.0).holding(stack(item, 1))
}

/// Its stream is the game's, with seed 0.
fn alone_in(world: TestWorld, body: TestEntity) -> (Crowd, EntityId) {
    let mut crowd = Crowd::new(world);
    let id = crowd.spawn(body);
    crowd.world[id].random = ScriptedRandom::legacy(0);
    (crowd, id)
}

fn alone(body: TestEntity) -> (Crowd, EntityId) {
    alone_in(TestWorld::new(), body)
}

fn goals(crowd: &Crowd, id: EntityId) -> Vec<&str> {
    crowd.mind(id).goals(Selector::Ordinary).unwrap().names().collect()
}

fn is_tempted(crowd: &Crowd, id: EntityId) -> bool {
    crowd.mind(id).goals(Selector::Ordinary).unwrap().is_running("TemptGoal")
}

fn wander(crowd: &mut Crowd, id: EntityId) -> Vec3 {
    crowd.with(id, |cx| RandomFloatAroundGoal { distance_to_blocks: 16 }.start(cx));
    crowd.world[id].body.destination.unwrap()
}

#[test]
fn table() {
    let (crowd, id) = alone(adult().baby());
    insta::assert_snapshot!(table_text(crowd.mind(id).brain().blueprint().outline()));
}

#[test]
fn an_adults_brain_stands_still() {
    let (mut crowd, id) = alone(adult());
    crowd.spawn(tempter(10.0, "snowball"));
    crowd.with(id, |cx| cx.set_for(IS_PANICKING, true, 5));
    assert!(!crowd.tick_through(100).started());
    assert!(!crowd.has(id, TEMPTING_PLAYER) && is_tempted(&crowd, id));
    assert_eq!((crowd.mind(id).brain().memories().ttl(IS_PANICKING), crowd.activity(id)), (Some(5), IDLE));
}

#[test]
fn a_baby_is_in_panic_for_as_long_as_it_panics() {
    let (mut crowd, id) = alone(adult().baby());
    crowd.set(id, IS_PANICKING, true).tick();
    assert_eq!(crowd.activity(id), PANIC);
    crowd.with(id, |cx| cx.erase(IS_PANICKING));
    crowd.tick();
    assert_eq!(crowd.activity(id), IDLE);
}

#[test]
fn a_baby_follows_a_player_from_three_to_seventeen_blocks_before_any_grown_up() {
    for (distance, follows_player) in [(10.0, true), (3.0, true), (2.9, false), (16.9, true), (17.0, false)] {
        let (mut crowd, id) = alone(adult().baby());
        // No sensor may scan in the first tick, for it would forget a player beyond the follow range.
        crowd.world[id].random.always_below(20, 19);
        crowd.animate(id);
        let player = crowd.spawn(TestEntity::player().at(distance, 64.0, 0.0));
        let cow = crowd.spawn(TestEntity::named("cow").at(0.0, 64.0, 5.0));
        crowd.set(id, NEAREST_VISIBLE_PLAYER, player).set(id, NEAREST_VISIBLE_ADULT, cow).tick();
        let leader = Tracker::Entity(if follows_player { player } else { cow }, Aim::Eyes);
        assert_eq!(crowd.get(id, WALK_TARGET), Some(WalkTarget::new(leader, 1.1).within(2)), "{distance}");
    }
}

#[test]
fn growing_up_trades_the_brain_for_three_goals() {
    let (mut crowd, id) = alone(adult().baby());
    crowd.spawn(tempter(10.0, "snowball"));
    assert_eq!(crowd.tick_through(40).starts_of("FollowTemptation"), 1);
    assert!(crowd.has(id, WALK_TARGET) && goals(&crowd, id).is_empty());

    crowd.world[id].set_age(0);
    crowd.send(id, Event::AgeChanged);
    let brain = crowd.mind(id).brain();
    assert_eq!(brain.running().count(), 0);
    assert_eq!(brain.memories().iter().filter(|(memory, _)| !memory.is_state()).count(), 0);
    assert_eq!(goals(&crowd, id), ["HappyGhastFloatGoal", "TemptGoal", "RandomFloatAroundGoal"]);

    // The next AI step notices, even if the event has not come.
    crowd.world[id].set_age(-100);
    assert!(crowd.tick().started() && goals(&crowd, id).is_empty());
}

#[test]
fn its_home_moves_when_it_is_far_away_or_of_the_wrong_size() {
    #[track_caller]
    fn check(body: TestEntity, radius: u32, x: i32, expected: (i32, u32)) {
        let home = |(x, radius)| Some(Home { center: BlockPos::new(x, 64, 0), radius });
        let (mut crowd, id) = alone(body.in_block(BlockPos::new(x, 64, 0)));
        crowd.world[id].body.home = home((0, radius));
        crowd.tick();
        assert_eq!(crowd.world[id].body.home, home(expected));
    }
    check(adult().baby(), 32, 47, (0, 32));
    check(adult().baby(), 32, 48, (48, 32));
    check(adult(), 64, 79, (0, 64));
    check(adult(), 64, 80, (80, 64));
    check(adult(), 32, 5, (5, 64));
    check(harnessed(), 64, 5, (5, 32));
    check(adult().body_flagged(BodyFlag::Leashed), 32, 5, (0, 32));
}

#[test]
fn it_likes_to_hover_one_block_up() {
    let (mut crowd, id) = alone(adult().baby());
    let scores = [63, 64, 65, 66].map(|y| crowd.with(id, |cx| (cx.habits().place_score)(cx, BlockPos::new(0, y, 0))));
    assert_eq!(scores, [0.0, 5.0, 10.0, 5.0]);
}

#[test]
fn an_adult_in_water_jumps_in_four_ticks_of_five_unless_it_holds_still() {
    let (mut crowd, id) = alone(adult());
    crowd.world[id].body.fluid_depth = 0.5;
    crowd.world[id].body.destination = Some(Vec3::new(10.0, 64.0, 0.0));
    let jumps = [(); 3].map(|()| {
        crowd.world.clear_records();
        crowd.tick();
        crowd.world[id].effects.contains(&Effect::Jump)
    });
    assert_eq!(jumps, [true, false, true]);
    crowd.world[id].body.flags.set(BodyFlag::HoldingStill, true);
    assert!(!crowd.with(id, |cx| HappyGhastFloatGoal.can_start(cx)));
}

#[test]
fn a_harness_tempts_only_an_adult_that_has_none() {
    let cases = [
        (adult(), "red_harness", true),
        (harnessed(), "red_harness", false),
        (adult(), "snowball", true),
        (harnessed(), "snowball", true),
    ];
    for (body, item, expected) in cases {
        let (mut crowd, id) = alone(body);
        crowd.spawn(tempter(10.0, item));
        crowd.tick();
        assert_eq!(is_tempted(&crowd, id), expected, "{item}");
    }
}

#[test]
fn a_tempted_adult_heads_part_of_the_way_to_the_nearest_player_and_waits_within_seven_blocks() {
    let (mut crowd, id) = alone(adult());
    crowd.spawn(tempter(-12.0, "snowball"));
    let player = crowd.spawn(tempter(10.0, "snowball"));
    let mut goal = tempt_goal();
    let mut tick = |crowd: &mut Crowd| {
        assert!(crowd.with(id, |cx| goal.can_start(cx)));
        crowd.with(id, |cx| goal.tick(cx));
        crowd.world[id].body.destination
    };
    assert!((tick(&mut crowd).unwrap().x - 7.309_677_873_766_57).abs() < 1e-12);
    crowd.world[player].move_to(6.9, 64.0, 0.0);
    assert_eq!(tick(&mut crowd), None);
    assert_eq!(crowd.world[id].random.draws, [Draw::Double(0.730_967_787_376_657)]);
}

#[test]
fn an_adult_that_has_lost_its_tempter_wanders_off_for_a_hundred_ticks() {
    let (mut crowd, id) = alone(adult());
    let player = crowd.spawn(tempter(10.0, "snowball"));
    crowd.tick_through(2);
    crowd.world[player].move_to(17.0, 64.0, 0.0);
    crowd.tick();
    assert!(crowd.mind(id).goals(Selector::Ordinary).unwrap().running().eq(["RandomFloatAroundGoal"]));
    crowd.world[player].move_to(10.0, 64.0, 0.0);
    crowd.tick_through(102);
    assert!(!is_tempted(&crowd, id));
    crowd.tick();
    assert!(is_tempted(&crowd, id));
}

#[test]
fn it_wanders_to_the_first_air_that_has_a_block_near() {
    let (mut crowd, id) = alone(adult());
    assert_eq!(wander(&mut crowd, id), Vec3::new(7.390_968_322_753_906, 74.606_111_526_489_26, -8.302_835_464_477_539));
}

#[test]
fn in_empty_air_it_takes_its_last_sample_or_one_more_if_that_is_outside_its_home() {
    for (home, draws) in [(None, 192), (Some(Home { center: BlockPos::new(99, 64, 0), radius: 5 }), 195)] {
        let (mut crowd, id) = alone_in(TestWorld::void(), adult());
        crowd.world[id].body.home = home;
        wander(&mut crowd, id);
        assert_eq!(crowd.world[id].random.draws.len(), draws);
    }
}

#[test]
fn high_over_ground_it_heads_down() {
    for (world, expected) in [(TestWorld::new(), 192.0), (TestWorld::void(), 208.0)] {
        let (mut crowd, id) = alone_in(world, adult().at(0.0, 200.0, 0.0));
        crowd.world[id].random.always_float(0.75);
        assert_eq!(wander(&mut crowd, id).y, expected);
    }
}

#[test]
fn it_keeps_a_destination_that_is_one_to_sixty_blocks_away() {
    let (mut crowd, id) = alone(adult());
    for (distance, is_kept) in [(0.9, false), (1.0, true), (60.0, true), (60.1, false)] {
        crowd.world[id].body.destination = Some(Vec3::new(distance, 64.0, 0.0));
        assert_eq!(crowd.with(id, |cx| RandomFloatAroundGoal { distance_to_blocks: 16 }.can_start(cx)), !is_kept);
    }
}
