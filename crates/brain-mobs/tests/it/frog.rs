//! The frog.

use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_core::{IntoTask, Task};
use brain_host::*;
use brain_mobs::MindQueries;
use brain_mobs::frog::*;
use brain_testkit::*;

use crate::solo::*;

fn frog() -> TestEntity {
    TestEntity::of(EntityKey::Frog)
}

fn slime(distance: f64) -> TestEntity {
    TestEntity::named("slime").at(0.5 + distance, 64.0, 0.5)
}

fn rig(task: Task<Minecraft>) -> Rig {
    let mut world = TestWorld::new();
    let id = world.spawn(frog());
    Rig::task(world, id, task)
}

fn hunting(prey: TestEntity) -> (Rig, EntityId) {
    let mut rig = rig(ShootTongue { tongue_sound: Sound::FrogTongue, eat_sound: Sound::FrogEat }.into_task());
    let prey = rig.world.spawn(prey);
    rig.set(ATTACK_TARGET, prey);
    (rig, prey)
}

#[test]
fn its_table_stays_as_it_is() {
    insta::assert_snapshot!(Solo::of(frog()).table_text());
}

#[test]
fn prey_comes_before_spawn_and_spawn_before_swimming() {
    type Setup = fn(&mut Solo) -> &mut Solo;
    let cases: [(Setup, _); 5] = [
        (|frog| frog.set(ATTACK_TARGET, EntityId(2)).set(IS_PREGNANT, ()), TONGUE),
        (|frog| frog.set(IS_PREGNANT, ()).set(IS_IN_WATER, ()), LAY_SPAWN),
        (|frog| frog.set(IS_IN_WATER, ()), SWIM),
        (|frog| frog, LONG_JUMP),
        (|frog| frog.set(LONG_JUMP_COOLDOWN_TICKS, LONG), IDLE),
    ];
    for (setup, expected) in cases {
        let mut frog = Solo::of(frog());
        frog.place(slime(3.0));
        let is_wet = setup(&mut frog).get(IS_IN_WATER).is_some();
        frog.body().facts.flags.set(EntityFlag::InWater, is_wet);
        frog.tick(1);
        assert_eq!(frog.activity(), expected);
    }
}

#[test]
fn a_jump_that_ends_in_water_lasts_until_it_touches_ground() {
    let mut frog = Solo::of(frog().flagged(EntityFlag::InWater));
    frog.body().facts.flags.set(EntityFlag::OnGround, false);
    frog.enter(LONG_JUMP).set(LONG_JUMP_MID_JUMP, true).tick(40);
    assert_eq!((frog.get(IS_IN_WATER), frog.activity()), (Some(()), LONG_JUMP));
}

#[test]
fn spawning_holds_off_the_first_jump() {
    let mut frog = Solo::of(frog());
    frog.crowd.world.random.ints_below(41, [40]);
    frog.send(Event::Spawned(SpawnReason::Natural));
    assert_eq!(frog.get(LONG_JUMP_COOLDOWN_TICKS), Some(140));
}

#[test]
fn it_targets_only_the_smallest_cubes_nearer_than_ten_blocks() {
    let mut large = slime(3.0);
    large.detail.cube_size = Some(2);
    let magma_cube = TestEntity::named("magma_cube").at(3.5, 64.0, 0.5);
    for (prey, is_eaten) in [(slime(9.9), true), (slime(10.0), false), (large, false), (magma_cube, true)] {
        let mut frog = Solo::of(frog());
        let prey = frog.place(prey);
        frog.set(LONG_JUMP_COOLDOWN_TICKS, LONG).tick(41);
        assert_eq!(frog.summary().target(), is_eaten.then_some(prey));
        assert_eq!(frog.activity(), if is_eaten { TONGUE } else { IDLE });
    }
}

#[test]
fn it_bites_seven_ticks_after_the_catch_and_is_done_after_twelve() {
    let (mut rig, prey) = hunting(slime(1.0));
    rig.tick_at(100);
    assert_eq!(rig.world[prey].body.velocity, Vec3::new(-0.75, 0.0, 0.0));
    assert_eq!(rig.me().pose, Pose::UsingTongue);
    assert!(rig.me().effects.contains(&Effect::Show(Shown::TongueTarget(Some(prey)))));
    rig.tick_through(106);
    assert_eq!(rig.me().strikes, []);
    rig.tick();
    assert_eq!(rig.me().strikes, [(prey, Strike::Melee)]);
    assert!(!rig.tick_through(111).stopped());
    assert!(rig.tick().stopped());
    assert_eq!((rig.me().pose, rig.get(ATTACK_TARGET)), (Pose::Standing, None));
    assert!(!rig.world[prey].is_removed);
}

#[test]
fn prey_that_dies_is_swallowed_and_the_hunt_ends_a_tick_later() {
    let mut frog = Solo::of(frog());
    frog.crowd.world.strikes_hurt = true;
    let mut weak = slime(1.0);
    weak.detail.health = 1.0;
    let prey = frog.place(weak);
    frog.set(ATTACK_TARGET, prey).enter(TONGUE);
    assert_eq!(frog.tick(8).stops_of("ShootTongue"), 0);
    assert_eq!(frog.count(Effect::Remove(prey, Removal::Killed)), 1);
    assert_eq!(frog.sounds(), [Sound::FrogTongue, Sound::FrogEat]);
    assert_eq!(frog.tick(1).stops_of("ShootTongue"), 1);
}

#[test]
fn it_aims_again_at_prey_that_stays_out_of_reach() {
    let (mut rig, _) = hunting(slime(5.0));
    let aims: Vec<_> = (100..125).filter(|&time| rig.tick_at(time).wrote(WALK_TARGET)).collect();
    assert_eq!(aims, [100, 110, 121]);
}

#[test]
fn it_remembers_the_last_five_that_it_could_not_reach() {
    for (unreachable, expected) in [(16, [12, 13, 14, 15, 16]), (13, [11, 12, 13, 14, 15])] {
        let mut prey = slime(8.0);
        prey.detail.uuid = Uuid::from_bits(unreachable);
        let (mut rig, _) = hunting(prey);
        rig.me_mut().navigation.answer = PathAnswer::Partial;
        assert!(!rig.set(UNREACHABLE_TONGUE_TARGETS, (11..=15).map(Uuid::from_bits).collect()).tick().started());
        assert_eq!(rig.get(UNREACHABLE_TONGUE_TARGETS).unwrap(), expected.map(Uuid::from_bits));
        assert_eq!(rig.brain.memories().ttl(UNREACHABLE_TONGUE_TARGETS), Some(100));
        assert!(!rig.has(ATTACK_TARGET));
    }
}

#[test]
fn a_list_of_unreachable_prey_that_has_expired_starts_afresh() {
    let (mut rig, prey) = hunting(slime(8.0));
    rig.me_mut().navigation.answer = PathAnswer::NoPath;
    rig.set(UNREACHABLE_TONGUE_TARGETS, vec![Uuid::from_bits(99)]).erase(UNREACHABLE_TONGUE_TARGETS).tick();
    assert_eq!(rig.get(UNREACHABLE_TONGUE_TARGETS), Some(vec![rig.world[prey].detail.uuid]));
}

#[test]
fn it_croaks_for_sixty_ticks_on_land_and_not_in_water() {
    let mut rig = rig(Croak.into_task());
    rig.tick_at(100);
    rig.tick_through(159);
    assert_eq!(rig.me().pose, Pose::Croaking);
    assert!(rig.tick().stopped());
    assert_eq!(rig.me().pose, Pose::Standing);

    rig.me_mut().facts.flags.set(EntityFlag::InWater, true);
    let report = rig.tick();
    assert!(report.started() && report.stopped());
}

#[test]
fn it_lays_one_spawn_on_still_water_as_it_walks_by() {
    let (north, east) = (BlockPos::new(0, 64, -1), BlockPos::new(1, 64, 0));
    let cases = [
        (blocks::water(), true, vec![north]),
        (blocks::flowing_water(), true, vec![east]),
        (blocks::water(), false, vec![]),
    ];
    for (to_the_north, is_walking, expected) in cases {
        let mut rig = rig(TryLaySpawnOnFluidNearLand { block: BlockKey::Frogspawn }.into_task());
        rig.world.set_block(north.below(), to_the_north);
        rig.world.set_block(east.below(), blocks::water());
        if is_walking {
            rig.set(WALK_TARGET, WalkTarget::new(east, 1.0));
        }
        rig.set(IS_PREGNANT, ()).tick_through(3);
        let laid =
            Vec::from_iter([north, east].into_iter().filter(|&pos| rig.world.block_at(pos).is(BlockKey::Frogspawn)));
        assert_eq!(laid, expected);
        assert_eq!(rig.has(IS_PREGNANT), !is_walking);
    }
}

#[test]
fn of_a_pair_one_gets_pregnant_and_no_child_is_born() {
    let mut frog = Solo::of(frog().flagged(EntityFlag::InLove));
    let mate = frog.crowd.spawn(self::frog().at(2.0, 64.0, 0.5).flagged(EntityFlag::InLove));
    let pair = [frog.id, mate];
    pair.into_iter().for_each(|id| _ = frog.crowd.set(id, LONG_JUMP_COOLDOWN_TICKS, LONG));
    frog.tick(140);
    assert_eq!(pair.into_iter().filter(|&id| frog.crowd.has(id, IS_PREGNANT)).count(), 1);
    assert_eq!(frog.crowd.world.all("frog"), pair);
}

#[test]
fn it_lands_on_leaves_and_firm_ground_but_clear_of_water() {
    let spot = BlockPos::new(3, 64, 0);
    let lily_pad = blocks::passable(BlockKey::FrogPreferJumpTo);
    let cases = [
        (blocks::stone(), true),
        (lily_pad, true),
        (blocks::glass(), false),
        (blocks::water(), false),
        (Block::air(), false),
    ];
    for (floor, expected) in cases {
        let mut frog = Solo::of(frog());
        frog.crowd.world.set_block(spot.below(), floor);
        assert_eq!(frog.crowd.with(frog.id, |cx| can_land(cx, spot)), expected, "{floor:?}");
    }
}
