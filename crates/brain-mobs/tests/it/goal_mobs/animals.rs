//! The farm animals, and the goals of looking.

use brain_host::{BlockKey, BlockPos, Effect, EntityFlag, GameRule};
use brain_testkit::{TestEntity, blocks, stack};

use super::Pen;

#[test]
fn their_idle_passes_draw_as_the_games_do() {
    assert_eq!(Pen::of("cow").draws_at(1), "60 f f");
    assert_eq!(Pen::of("sheep").draws_at(1), "500 60 f f");
    assert_eq!(Pen::with(TestEntity::named("sheep").baby()).draws_at(1), "25 60 f f");
    let mut lonely = Pen::of("cow");
    lonely.me().body.no_action_time = 100;
    assert_eq!(lonely.draws_at(1), "f f");
}

#[test]
fn a_look_at_a_player_lasts_20_to_40_passes() {
    for (drawn, passes) in [(0, 20), (1, 21), (39, 40)] {
        let mut cow = Pen::of("cow");
        cow.add("player", 3.0);
        cow.crowd.tick();
        cow.me().random.floats([0.0]).always_below(40, drawn);
        assert_eq!(cow.tick_until(|cow| !cow.runs("LookAtPlayerGoal")), 2 + 2 * passes);
    }
}

#[test]
fn the_two_shortest_looks_around_end_in_the_same_pass() {
    for drawn in [0, 1] {
        let mut cow = Pen::of("cow");
        cow.crowd.tick();
        cow.me().random.floats([0.5, 0.0]).always_below(20, drawn);
        assert_eq!(cow.tick_until(|cow| !cow.runs("RandomLookAroundGoal")), 2 + 22);
    }
}

#[test]
fn two_in_love_have_a_child_58_ticks_after_they_meet() {
    let mut cow = Pen::with(TestEntity::named("cow").flagged(EntityFlag::InLove));
    cow.crowd.tick();
    cow.crowd.world.spawn(TestEntity::named("cow").at(2.5, 64.0, 0.5).flagged(EntityFlag::InLove));
    assert_eq!(cow.tick_until(|cow| cow.crowd.world.all("cow").len() == 3), 2 + 58);
}

#[test]
fn each_follows_its_own_food_at_its_own_speed() {
    for (mob, food, speed) in [
        ("cow", "wheat", Some(1.25)),
        ("cow", "carrot", None),
        ("sheep", "wheat", Some(1.1)),
        ("pig", "carrot", Some(1.2)),
        ("pig", "carrot_on_a_stick", Some(1.2)),
        ("chicken", "melon_seeds", Some(1.0)),
    ] {
        let mut animal = Pen::of(mob);
        animal.crowd.world.spawn(TestEntity::player().at(8.5, 64.0, 0.5).holding(stack(food, 1)));
        animal.crowd.tick();
        assert_eq!(animal.me().navigation.follows.first().copied(), speed, "{mob} {food}");
    }
}

#[test]
fn a_baby_walks_after_a_grown_up_that_is_three_blocks_off() {
    for (distance, follows) in [(3.0, true), (2.9, false)] {
        let mut calf = Pen::with(TestEntity::named("cow").baby());
        calf.add("cow", distance);
        calf.crowd.tick();
        assert_eq!(calf.runs("FollowParentGoal"), follows);
    }
}

#[test]
fn a_sheep_bites_34_ticks_into_its_grazing_and_leaves_dirt_only_if_mobs_may() {
    for griefs in [true, false] {
        let (mut sheep, ground) = (Pen::of("sheep"), BlockPos::new(0, 63, 0));
        sheep.crowd.world.set_block(ground, blocks::grass());
        sheep.crowd.world.info.rules.set(GameRule::MobGriefing, griefs);
        sheep.me().random.ints_below(500, [1, 0]);
        assert_eq!(sheep.tick_until(|sheep| sheep.me().effects.contains(&Effect::Graze)), 2 + 34);
        assert_eq!(sheep.crowd.world.block_at(ground).is(BlockKey::Dirt), griefs);
        assert_eq!(sheep.tick_until(|sheep| !sheep.runs("EatBlockGoal")), 2 + 40);
    }
}
