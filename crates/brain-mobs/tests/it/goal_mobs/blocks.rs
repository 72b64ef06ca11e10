//! Breaking doors, stamping on eggs, and walking through a village.

use brain_behaviors::Motion;
use brain_behaviors::goals::{MoveThroughVillageGoal, RemoveBlockGoal};
use brain_host::{BlockKey, BlockPos, BodyFlag, Difficulty, PoiKind, Vec3};
use brain_testkit::{Draw, TestEntity, blocks};
use goal_scheduler::Goal;

use super::{Pen, in_words};

const FEET: BlockPos = BlockPos::new(0, 64, 0);

#[test]
fn on_hard_a_door_in_the_way_goes_in_240_ticks() {
    let body = TestEntity::named("zombie").body_flagged(BodyFlag::BreaksDoors).body_flagged(BodyFlag::HitWall);
    let (mut zombie, door) = (Pen::with(body), FEET.offset(1, 1, 0));
    zombie.crowd.world.set_block(door, blocks::door());
    zombie.crowd.with(zombie.id, |cx| cx.navigate_to(Vec3::new(5.5, 64.0, 0.5), 1.0));
    zombie.crowd.tick_through(9);
    assert!(!zombie.runs("BreakDoorGoal"));

    zombie.crowd.world.info.difficulty = Difficulty::Hard;
    let start = zombie.tick_until(|zombie| zombie.runs("BreakDoorGoal"));
    assert_eq!(zombie.tick_until(|zombie| zombie.crowd.world.block_at(door) == blocks::air()), start + 239);
    assert_eq!(zombie.tick_until(|zombie| !zombie.runs("BreakDoorGoal")), start + 242);
    assert_eq!(zombie.me().random.count_below(20), 242);
}

#[test]
fn eggs_are_sought_layer_by_layer_and_ring_by_ring() {
    for (eggs, chosen) in [([[1, 0, 0], [20, -1, 0]], 1), ([[1, -1, 0], [0, -1, -1]], 1)] {
        let (mut zombie, eggs) = (Pen::of("zombie"), eggs.map(|[x, y, z]| FEET.offset(x, y, z)));
        eggs.iter().for_each(|&egg| zombie.crowd.world.set_block(egg, blocks::cube(BlockKey::TurtleEgg)));
        zombie.crowd.tick();
        assert_eq!(zombie.me().navigation.requests[0].targets, [eggs[chosen].above()]);
    }
}

#[test]
fn a_search_that_finds_no_egg_waits_its_drawn_time() {
    let mut zombie = Pen::of("zombie");
    zombie.crowd.tick();
    // The first pass is in tick 1, so the 103rd is in tick 204.
    assert_eq!(zombie.tick_until(|zombie| zombie.me().random.count_below(200) == 2), 204);
}

#[test]
fn an_egg_is_stamped_out_in_62_ticks() {
    let (mut zombie, mut goal) = (Pen::of("zombie"), RemoveBlockGoal::default());
    zombie.crowd.world.set_block(FEET.below(), blocks::cube(BlockKey::TurtleEgg));
    zombie.crowd.with(zombie.id, |cx| {
        assert!(goal.can_start(cx));
        goal.start(cx);
    });
    zombie.me().random.draws.clear();
    for _ in 0..62 {
        assert!(zombie.crowd.with(zombie.id, |cx| goal.can_continue(cx)));
        zombie.crowd.with(zombie.id, |cx| goal.tick(cx));
    }
    assert_eq!(zombie.crowd.world.block_at(FEET.below()), blocks::air());
    let draws = &zombie.me().random.draws;
    assert_eq!((draws.iter().filter(|draw| matches!(draw, Draw::Float(_))).count(), draws.len()), (194, 194 + 60));
    assert_eq!(in_words(&zombie.crowd.world.random.draws), "f");
}

#[test]
fn by_night_a_zombie_makes_for_a_claimed_bed_or_the_first_door_on_the_way() {
    let (bed, doorway) = (FEET.offset(8, 0, 0), FEET.offset(4, 0, 0));
    for (clock, has_door, expected) in [(6000, false, None), (18_000, false, Some(bed)), (18_000, true, Some(doorway))]
    {
        let mut zombie = Pen::of("zombie");
        zombie.crowd.world.info.clock = clock;
        zombie.crowd.world.add_claimed_poi(bed, PoiKind::Home);
        if has_door {
            zombie.crowd.world.set_block(doorway.above(), blocks::door());
        }
        zombie.me().random.always_below(31, 16).always_below(15, 7);
        let starts = zombie.crowd.with(zombie.id, |cx| MoveThroughVillageGoal::at(1.0).can_start(cx));
        assert_eq!(zombie.me().navigation.requests.last().map(|asked| asked.targets[0]), expected);
        assert_eq!(starts, expected.is_some());
    }
}
