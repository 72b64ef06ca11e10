//! The tadpole's brain and goals.

use brain_behaviors::goals::{AvoidEntityGoal, Quarry, RandomStrollGoal};
use brain_core::vanilla::activities::IDLE;
use brain_core::vanilla::memories::*;
use brain_host::*;
use brain_mobs::{MindQueries, Selector};
use brain_testkit::{Crowd, Draw, PathAnswer, ScriptedRandom, TestEntity, TestWorld, blocks, stack, table_text};
use goal_scheduler::{Flag, Goal};

fn stranded() -> (Crowd, EntityId) {
    let mut crowd = Crowd::new(TestWorld::new());
    let id = crowd.spawn(TestEntity::of(EntityKey::Tadpole));
    crowd.world.clear_records();
    (crowd, id)
}

/// In a pond, with the rules of a swimmer's navigation.
fn swimming() -> (Crowd, EntityId) {
    let (mut crowd, id) = stranded();
    let pond = Reach { horizontal: 16, vertical: 7 }.x_fastest(BlockPos::new(0, 64, 0)).filter(|pos| pos.y >= 64);
    for pos in pond {
        crowd.world.set_block(pos, blocks::water());
        crowd.world[id].navigation.stable.insert(pos, true);
        crowd.world[id].navigation.footings.insert(pos, Footing::new(0.0));
    }
    crowd.world[id].facts.flags.set(EntityFlag::InWater, true);
    (crowd, id)
}

fn mover(crowd: &Crowd, id: EntityId) -> Option<&str> {
    crowd.mind(id).goals(Selector::Ordinary).unwrap().holder_of(Flag::Move)
}

#[test]
fn table() {
    let (crowd, id) = stranded();
    insta::assert_snapshot!(table_text(crowd.mind(id).brain().blueprint().outline()));
}

#[test]
fn a_new_tadpole_has_an_empty_brain_and_three_goals_that_run_in_the_same_step() {
    let (mut crowd, id) = swimming();
    let mind = crowd.mind(id);
    assert!(crowd.activity(id) == IDLE && mind.brain().memories().iter().all(|(memory, _)| memory.is_state()));
    assert!(mind.goals(Selector::Ordinary).unwrap().goals().map(|goal| goal.priority).eq([0, 2, 4]));

    crowd.world[id].random.ints_below(20, [0]);
    assert_eq!(crowd.tick().starts_of("RandomStroll"), 1);
    assert_eq!((mover(&crowd, id), &crowd.world[id].navigation.follows[..]), (Some("FishSwimGoal"), &[1.0][..]));
}

#[test]
fn it_strolls_in_water_and_otherwise_makes_for_what_it_looks_at() {
    for ((mut crowd, id), close_enough) in [(swimming(), 0), (stranded(), 3)] {
        let sight = Tracker::Block(BlockPos::new(9, 64, 0));
        crowd.set(id, LOOK_TARGET, sight).tick();
        let walk = crowd.get(id, WALK_TARGET).unwrap();
        assert_eq!((walk.speed, walk.close_enough, walk.tracker == sight), (0.5, close_enough, close_enough == 3));
    }
}

#[test]
fn its_panic_goal_counts_as_panic_for_the_body_but_not_for_the_brain() {
    let is_panicking = |crowd: &Crowd, id| crowd.world[id].summary.as_ref().unwrap().is_panicking();
    let (mut crowd, id) = swimming();
    let player = crowd.spawn(TestEntity::player().at(9.5, 64.0, 0.5).holding(stack("slime_ball", 1)));
    crowd.world.hurt(id, Damage::new(DamageKey::PanicCauses.into(), 1.0));
    assert_eq!(crowd.set(id, TEMPTING_PLAYER, player).tick().starts_of("FollowTemptation"), 1);
    assert_eq!((mover(&crowd, id), crowd.world[id].navigation.follows[0]), (Some("PanicGoal"), 1.25));
    assert!(is_panicking(&crowd, id) && !crowd.has(id, IS_PANICKING));

    crowd.world[id].navigation.walks = true;
    crowd.tick_through(300);
    assert!(!is_panicking(&crowd, id));
}

#[test]
fn a_burning_tadpole_makes_for_water() {
    let (mut crowd, id) = stranded();
    let puddle = BlockPos::new(4, 63, 1);
    crowd.world.set_block(puddle, blocks::water());
    crowd.world[id].body.flags.set(BodyFlag::OnFire, true);
    crowd.world.hurt(id, Damage::new(DamageKey::PanicCauses.into(), 1.0));
    crowd.tick();
    assert_eq!(crowd.world[id].navigation.requests[0].targets, [puddle]);
}

#[test]
fn it_shies_from_a_player_and_faster_once_that_is_seven_blocks_off() {
    let (mut crowd, id) = swimming();
    crowd.world[id].navigation.answer = PathAnswer::Partial;
    let player = crowd.spawn(TestEntity::player().at(5.5, 64.0, 0.5));
    let mut goal = AvoidEntityGoal::new(Quarry::players(), 8.0).at(1.6, 1.4);
    assert!(crowd.with(id, |cx| goal.can_start(cx)));
    crowd.with(id, |cx| goal.start(cx));
    let navigation = &crowd.world[id].navigation;
    assert!(
        navigation.requests[0].reach == 0 && navigation.requests[0].targets[0].x <= 0 && navigation.follows == [1.6]
    );
    for (x, speed) in [(7.4, 1.4), (7.5, 1.6)] {
        crowd.world[player].move_to(x, 64.0, 0.5);
        crowd.with(id, |cx| goal.tick(cx));
        assert_eq!(crowd.world[id].navigation.speed, speed);
    }
}

#[test]
fn it_makes_no_draw_for_a_player_who_is_harmless_far_off_or_high_up() {
    let near = || TestEntity::player().at(5.5, 64.0, 0.5);
    let cases = [
        (near(), Difficulty::Peaceful),
        (near().flagged(EntityFlag::Creative), Difficulty::Normal),
        (near().at(8.6, 64.0, 0.5), Difficulty::Normal),
        (near().at(0.5, 67.5, 0.5), Difficulty::Normal),
    ];
    for (player, difficulty) in cases {
        let (mut crowd, id) = stranded();
        crowd.spawn(player);
        crowd.world.info.difficulty = difficulty;
        assert!(!crowd.with(id, |cx| AvoidEntityGoal::new(Quarry::players(), 8.0).at(1.6, 1.4).can_start(cx)));
        assert_eq!(crowd.world[id].random.draws, []);
    }
}

#[test]
fn its_swimming_goal_rests_after_a_hundred_idle_ticks() {
    for (idle_ticks, draws) in [(100, vec![]), (99, vec![Draw::Int { bound: 20, result: 10 }])] {
        let (mut crowd, id) = stranded();
        (crowd.world[id].body.no_action_time, crowd.world[id].random) = (idle_ticks, ScriptedRandom::legacy(42));
        assert!(!crowd.with(id, |cx| RandomStrollGoal::swimming(1.0).can_start(cx)));
        assert_eq!(crowd.world[id].random.draws, draws);
    }
}
