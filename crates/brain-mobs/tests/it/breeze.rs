//! The breeze.

use brain_core::vanilla::activities::{FIGHT, IDLE};
use brain_core::vanilla::memories::*;
use brain_host::state::POSE;
use brain_host::*;
use brain_mobs::MindQueries;
use brain_testkit::{TestEntity, TestWorld, blocks};

use crate::solo::Solo;

fn breeze() -> Solo {
    Solo::new(TestWorld::new(), EntityKey::Breeze)
}

/// A new breeze, which is in `fight`, with a player for its target.
fn fighting(east: f64) -> (Solo, EntityId) {
    let mut breeze = breeze();
    let player = breeze.add(TestEntity::player(), east);
    breeze.set(ATTACK_TARGET, player);
    (breeze, player)
}

fn wanting_to_shoot(east: f64) -> (Solo, EntityId) {
    let (mut breeze, player) = fighting(east);
    breeze.crowd.with(breeze.id, |cx| cx.set_for(BREEZE_SHOOT, (), 60));
    (breeze, player)
}

/// Has it take off in tick 12 with these draws for its angles, and gives its velocity.
fn launch(breeze: &mut Solo, landing: BlockPos, draws: [i32; 4]) -> Vec3 {
    breeze.set(BREEZE_JUMP_TARGET, landing);
    breeze.body().random.ints(draws);
    breeze.run(12);
    breeze.body().body.velocity
}

fn set_on_ground(breeze: &mut Solo, is_on_ground: bool) {
    breeze.body().facts.flags.set(EntityFlag::OnGround, is_on_ground);
}

fn shots(breeze: &mut Solo) -> Vec<Shot> {
    breeze
        .body()
        .effects
        .iter()
        .filter_map(|it| if let Effect::Shoot(shot) = *it { Some(shot) } else { None })
        .collect()
}

/// Keeps it from jumping, so that it slides.
fn add_ceiling(breeze: &mut Solo) {
    breeze.crowd.world.set_block(BlockPos::new(0, 68, 0), blocks::stone());
}

#[test]
fn the_table_stays_as_it_is() {
    insta::assert_snapshot!(breeze().table_text());
}

#[test]
fn it_begins_in_fight_and_leaves_that_at_once() {
    let mut breeze = breeze();
    assert_eq!(breeze.activity(), FIGHT);
    breeze.run(1);
    assert_eq!(breeze.activity(), IDLE);
    assert_eq!(breeze.ambient_sound(), None, "clients make its idle sounds");
}

#[test]
fn it_attacks_only_players_and_iron_golems() {
    for (kind, is_attacked) in [(EntityKey::Player, true), (EntityKey::IronGolem, true), (EntityKey::Zombie, false)] {
        for (east, hits) in [(5.0, false), (40.0, true)] {
            let mut breeze = breeze();
            let other = breeze.add(TestEntity::of(kind), east);
            if hits {
                breeze.crowd.world.hurt(breeze.id, Damage::new(DamageKey::MobAttack.into(), 1.0).by(other));
            }
            assert_eq!(!breeze.run(22).starts("StartAttacking").is_empty(), is_attacked, "{kind:?} at {east}");
        }
    }
}

#[test]
fn no_breeze_can_hurt_it() {
    let mut breeze = breeze();
    let taken = [EntityKey::Breeze, EntityKey::Player].map(|kind| {
        let damage = Damage::new(DamageKeys::EMPTY, 1.0).by(breeze.add(TestEntity::of(kind), 5.0));
        breeze.summary().damage_taken(&breeze.crowd.world.host(breeze.id), &damage)
    });
    assert_eq!(taken, [None, Some(1.0)]);
}

#[test]
fn it_fires_once_16_ticks_into_a_shot() {
    let mut breeze = wanting_to_shoot(10.0).0;
    let log = breeze.run(22);
    assert_eq!((log.starts("Shoot"), log.stops("Shoot")), (vec![1], vec![22]));
    assert_eq!(log.does(|effect| matches!(effect, Effect::Shoot(_))), [17]);
    assert_eq!((breeze.body().pose, breeze.ambient_sound()), (Pose::Standing, None));
    breeze.run(10);
    assert_eq!(breeze.get(BREEZE_SHOOT_COOLDOWN), Some(()));
    breeze.run(1);
    assert_eq!(breeze.get(BREEZE_SHOOT_COOLDOWN), None);
}

#[test]
fn a_standing_breeze_gives_up_a_shot_at_16_blocks() {
    for (pose, wish) in [(Pose::Standing, None), (Pose::Sliding, Some(()))] {
        let mut breeze = wanting_to_shoot(16.0).0;
        breeze.set(POSE.memory(), pose);
        assert_eq!(breeze.run(1).starts("Shoot"), [0; 0]);
        assert_eq!(breeze.get(BREEZE_SHOOT), wish);
    }
}

#[test]
fn it_aims_low_unless_the_target_rides() {
    for (is_riding, rise) in [(false, -0.645), (true, 0.255)] {
        let (mut breeze, player) = wanting_to_shoot(10.0);
        breeze.crowd.world[player].facts.flags.set(EntityFlag::Riding, is_riding);
        breeze.run(17);
        let [shot] = shots(&mut breeze)[..] else { panic!("it must fire once") };
        assert!(shot.from.closer_than(Vec3::new(0.5, 65.185, 0.5), 1e-6), "{shot:?}");
        assert!(shot.heading.closer_than(Vec3::new(10.0, rise, 0.0), 1e-6), "{shot:?}");
        assert_eq!((shot.projectile, shot.speed, shot.inaccuracy), (Projectile::BreezeWindCharge, 0.7, -3.0));
    }
}

#[test]
fn it_takes_off_after_11_ticks_and_shoots_on_landing() {
    let mut breeze = fighting(8.0).0;
    breeze.body().random.gaussians([0.0]);
    let log = breeze.run(12);
    assert_eq!((log.starts("LongJump"), log.plays(Sound::BreezeJump)), (vec![1], vec![12]));
    assert_eq!((breeze.body().pose, breeze.body().friction), (Pose::LongJumping, Friction::Off));
    set_on_ground(&mut breeze, false);
    breeze.run(7);
    set_on_ground(&mut breeze, true);
    assert_eq!(breeze.run(1).plays(Sound::BreezeLand), [20]);
    assert_eq!((breeze.ttl(BREEZE_JUMP_COOLDOWN), breeze.ttl(BREEZE_SHOOT)), (Some(10), Some(100)));
    assert_eq!(breeze.body().friction, Friction::On);
    let log = breeze.run(2);
    assert_eq!((log.stops("LongJump"), log.starts("Shoot")), (vec![21], vec![22]));
}

#[test]
fn hurt_it_is_ready_to_jump_again_sooner() {
    let (mut breeze, player) = fighting(8.0);
    launch(&mut breeze, BlockPos::new(10, 64, 0), [4, 3, 2, 1]);
    set_on_ground(&mut breeze, false);
    breeze.crowd.world.hurt(breeze.id, Damage::new(DamageKey::MobAttack.into(), 1.0).by(player));
    breeze.run(20);
    set_on_ground(&mut breeze, true);
    breeze.run(1);
    assert_eq!(breeze.ttl(BREEZE_JUMP_COOLDOWN), Some(2));
}

#[test]
fn it_jumps_at_no_target_within_4_blocks_and_drops_one_at_24() {
    let mut breeze = fighting(24.0).0;
    breeze.run(1);
    assert_eq!(breeze.get(ATTACK_TARGET), None);

    let mut breeze = fighting(4.0).0;
    breeze.set(POSE.memory(), Pose::Sliding);
    breeze.body().random.draws.clear();
    assert_eq!(breeze.run(1).starts("LongJump"), [0; 0]);
    assert_eq!(breeze.body().random.draws, []);
}

#[test]
fn it_jumps_to_a_safe_spot_behind_its_target() {
    let landing = |change: fn(&mut TestWorld)| {
        let mut breeze = fighting(8.0).0;
        change(&mut breeze.crowd.world);
        breeze.body().random.gaussians([0.0]).floats([0.5]);
        breeze.run(1);
        breeze.get(BREEZE_JUMP_TARGET)
    };
    const BEHIND: BlockPos = BlockPos::new(8, 64, -6);
    assert_eq!(landing(|_| {}), Some(BEHIND));
    let magma = |world: &mut TestWorld| {
        let mut block = blocks::stone();
        block.flags.set(BlockFlag::Dangerous, true);
        world.set_block(BEHIND.below(), block);
    };
    assert_eq!(landing(magma), None);
    assert_eq!(landing(|world| world.set_block(BlockPos::new(0, 68, 0), blocks::stone())), None, "a ceiling");
    assert_eq!(
        landing(|world| world.fill(BlockPos::new(0, 64, -3), BlockPos::new(9, 64, -3), blocks::stone())),
        Some(BEHIND)
    );
    assert_eq!(landing(|world| world.fill(BlockPos::new(0, 64, -3), BlockPos::new(9, 70, -3), blocks::stone())), None);
}

#[test]
fn the_spot_behind_its_target_follows_the_sine_table() {
    let mut breeze = fighting(8.0).0;
    // These put it at z = 3.00026. The next entry of the table would give 2.99970.
    breeze.body().random.gaussians([-2.51]).floats([0.603]);
    breeze.run(1);
    assert_eq!(breeze.get(BREEZE_JUMP_TARGET), Some(BlockPos::new(2, 64, 3)));
}

#[test]
fn it_launches_at_the_first_of_its_shuffled_angles_that_reaches() {
    let velocity = |draws| {
        let mut breeze = fighting(8.0).0;
        breeze.body().move_to(0.0, 64.0, 0.5);
        launch(&mut breeze, BlockPos::new(10, 64, 0), draws)
    };
    assert!(velocity([4, 3, 2, 1]).closer_than(Vec3::new(0.655_914, 0.550_377, 0.0), 1e-5));
    let degrees = |draws| velocity(draws).unit().y.asin().to_degrees().round();
    assert_eq!(degrees([0, 0, 0, 0]), 55.0);
    assert_eq!(degrees([0, 3, 2, 1]), 55.0, "80 comes first, and would be too fast");
}

#[test]
fn its_angles_are_shuffled_from_the_last_to_the_first() {
    let order = |draws: [i32; 4]| {
        let (mut breeze, mut angles) = (breeze(), brain_mobs::breeze::JUMP_ANGLES);
        breeze.body().random.ints(draws);
        breeze.crowd.with(breeze.id, |cx| cx.body_random().shuffle(&mut angles));
        angles
    };
    assert_eq!([order([4, 3, 2, 1]), order([0; 4])], [[40.0, 55.0, 60.0, 75.0, 80.0], [55.0, 60.0, 75.0, 80.0, 40.0]]);
}

#[test]
fn it_stands_up_again_if_no_angle_reaches() {
    let mut breeze = fighting(8.0).0;
    assert_eq!(launch(&mut breeze, BlockPos::new(0, 64, 30), [0; 4]), Vec3::ZERO);
    assert_eq!((breeze.body().pose, breeze.get(BREEZE_JUMP_COOLDOWN)), (Pose::Standing, None));
}

#[test]
fn it_does_not_land_in_the_water_that_it_leaves() {
    let mut breeze = fighting(8.0).0;
    set_on_ground(&mut breeze, false);
    breeze.body().facts.flags.set(EntityFlag::InWater, true);
    launch(&mut breeze, BlockPos::new(10, 64, 0), [4, 3, 2, 1]);
    let landings = [true, false, true].map(|is_in_water| {
        breeze.body().facts.flags.set(EntityFlag::InWater, is_in_water);
        breeze.run(1).plays(Sound::BreezeLand).len()
    });
    assert_eq!(landings, [0, 0, 1]);
}

#[test]
fn levitating_it_shoots_from_where_it_is() {
    let mut breeze = fighting(8.0).0;
    set_on_ground(&mut breeze, false);
    assert_eq!(breeze.run(1).starts("ShootWhenStuck"), [0; 0]);
    breeze.body().statuses.insert(StatusEffect::Levitation, Status::new(0, None));
    let log = breeze.run(2);
    assert_eq!((log.starts("ShootWhenStuck"), log.starts("Shoot")), (vec![2], vec![3]));
}

#[test]
fn a_slide_passes_through_idle_and_ends_in_a_shot() {
    let (mut breeze, player) = fighting(20.0);
    add_ceiling(&mut breeze);
    breeze.body().random.booleans([false]).doubles([0.5]);
    breeze.run(1);
    assert_eq!(breeze.get(WALK_TARGET), Some(WalkTarget::new(BlockPos::new(14, 64, 0), 0.6).within(1)));
    assert_eq!((breeze.activity(), breeze.get(ATTACK_TARGET)), (IDLE, Some(player)));
    assert_eq!(breeze.run(1).plays(Sound::BreezeSlide), [2]);
    assert_eq!(breeze.body().pose, Pose::Sliding);
    breeze.body().move_to(13.5, 64.0, 0.5);
    breeze.run(1);
    assert_eq!((breeze.activity(), breeze.ttl(BREEZE_SHOOT)), (FIGHT, Some(60)));
    assert_eq!(breeze.run(1).starts("Shoot"), [4]);
}

#[test]
fn it_slides_away_from_a_target_that_is_too_close() {
    let mut breeze = fighting(2.0).0;
    breeze.body().random.always_below(11, 5);
    breeze.run(1);
    let Some(Tracker::Block(goal)) = breeze.get(WALK_TARGET).map(|walk| walk.tracker) else { panic!("it must slide") };
    assert!(goal.x <= 0 && goal.distance_squared(BlockPos::new(2, 64, 0)) > 4.0, "{goal}");
}

#[test]
fn it_keeps_a_hidden_target_for_100_ticks_of_fighting() {
    for (was_seen, expected) in [(true, 101), (false, 1)] {
        let mut breeze = fighting(8.0).0;
        set_on_ground(&mut breeze, false);
        breeze.run(was_seen.into());
        breeze.crowd.world.fill(BlockPos::new(4, 64, 0), BlockPos::new(4, 68, 0), blocks::stone());
        let dropped_in = (1..200).find(|_| {
            breeze.run(1);
            breeze.get(ATTACK_TARGET).is_none()
        });
        assert_eq!(dropped_in, Some(expected));
    }
}
