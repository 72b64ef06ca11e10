//! The goat.

use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_core::{Compound, Tag};
use brain_host::*;
use brain_testkit::*;

use crate::solo::*;

const VICTIMS_BLOCK: BlockPos = BlockPos::new(0, 64, 0);

fn goat(x: f64) -> TestEntity {
    TestEntity::of(EntityKey::Goat).at(x, 64.0, 0.5)
}

/// A goat that has seen `other`, and whose ram cooldown has just run out.
fn ready_to_ram(body: TestEntity, other: TestEntity) -> (Solo, EntityId) {
    let mut goat = Solo::of(body);
    let other = goat.place(other);
    goat.set(RAM_COOLDOWN_TICKS, LONG).set(LONG_JUMP_COOLDOWN_TICKS, LONG).look_around();
    goat.set(RAM_COOLDOWN_TICKS, 0).tick(1);
    goat.erase(WALK_TARGET).crowd.world.clear_records();
    assert_eq!(goat.activity(), RAM);
    (goat, other)
}

fn ready_for_cow(body: TestEntity) -> (Solo, EntityId) {
    ready_to_ram(body, TestEntity::named("cow"))
}

/// A goat that is about to run east, from the origin.
fn charging(body: TestEntity) -> Solo {
    let mut goat = Solo::of(body.in_block(VICTIMS_BLOCK));
    goat.body().body.velocity = Vec3::new(0.5, 0.0, 0.0);
    goat.set(LONG_JUMP_COOLDOWN_TICKS, LONG).set(RAM_TARGET, Vec3::new(5.0, 64.0, 0.0)).enter(RAM);
    goat.crowd.world.clear_records();
    goat
}

fn head_raisings(goat: &mut Solo) -> usize {
    goat.count(Effect::EntityEvent(goat.id, EntityEvent::GoatRaisesHead))
}

#[test]
fn its_table_stays_as_it_is() {
    insta::assert_snapshot!(Solo::of(goat(0.5)).table_text());
}

#[test]
fn spawning_draws_both_cooldowns_as_if_it_did_not_scream() {
    let mut goat = Solo::of(goat(0.5).body_flagged(BodyFlag::Screaming));
    goat.crowd.world.random.ints([0, 5400]);
    goat.send(Event::Spawned(SpawnReason::Natural));
    assert_eq!(goat.crowd.world.random.bounds(), [601, 5401]);
    assert_eq!((goat.get(LONG_JUMP_COOLDOWN_TICKS), goat.get(RAM_COOLDOWN_TICKS)), (Some(600), Some(6000)));
}

#[test]
fn a_pair_has_one_kid_whose_cooldowns_run() {
    let mut goat = Solo::of(goat(0.5).flagged(EntityFlag::InLove));
    let mate = goat.crowd.spawn(self::goat(2.0).flagged(EntityFlag::InLove));
    for parent in [goat.id, mate] {
        goat.crowd.set(parent, RAM_COOLDOWN_TICKS, LONG).set(parent, LONG_JUMP_COOLDOWN_TICKS, LONG);
    }
    goat.tick(140);
    let [_, _, kid] = goat.crowd.world.all("goat")[..] else { panic!("there is not exactly one kid") };
    assert!(goat.crowd.has(kid, RAM_COOLDOWN_TICKS) && goat.crowd.has(kid, LONG_JUMP_COOLDOWN_TICKS));
}

#[test]
fn the_cooldown_that_has_run_out_chooses_the_activity() {
    let mut goat = Solo::of(goat(0.5));
    goat.set(TEMPTATION_COOLDOWN_TICKS, LONG).tick(1);
    assert_eq!(goat.activity(), RAM);
    goat.set(RAM_COOLDOWN_TICKS, LONG).erase(WALK_TARGET).tick(1);
    assert_eq!(goat.activity(), LONG_JUMP);
    goat.set(LONG_JUMP_COOLDOWN_TICKS, LONG).tick(1);
    assert_eq!(goat.activity(), IDLE);
}

#[test]
fn wheat_does_not_end_a_ram() {
    let (mut goat, player) = ready_to_ram(goat(10.0), TestEntity::player());
    goat.crowd.world[player].equipment.insert(EquipmentSlot::MainHand, stack("wheat", 1));
    goat.tick(30);
    assert!(goat.get(TEMPTING_PLAYER).is_some());
    assert_eq!(goat.activity(), RAM);
}

#[test]
fn with_nobody_to_ram_it_gives_up_at_once() {
    let cases = [
        (goat(5.5), goat(0.5), 600),
        (goat(5.5).body_flagged(BodyFlag::Screaming), goat(0.5), 100),
        (goat(5.5), TestEntity::player().flagged(EntityFlag::Creative), 600),
    ];
    for (body, other, cooldown) in cases {
        let (mut goat, _) = ready_to_ram(body, other);
        let report = goat.tick(1);
        assert_eq!(report.stops_of("PrepareRamNearestTarget"), 1);
        assert_eq!(goat.get(RAM_COOLDOWN_TICKS), Some(cooldown));
        assert_eq!(head_raisings(&mut goat), 1);
    }
}

#[test]
fn it_rams_an_armor_stand_only_where_mobs_may_grief() {
    for may_grief in [true, false] {
        let (mut goat, _) = ready_to_ram(goat(5.5), TestEntity::of(EntityKey::ArmorStand));
        goat.crowd.world.info.rules.set(GameRule::MobGriefing, may_grief);
        goat.tick(1);
        assert_eq!(goat.get(RAM_COOLDOWN_TICKS).is_none(), may_grief);
    }
}

#[test]
fn the_run_up_is_the_nearest_that_is_long_enough_and_can_be_reached() {
    let east = BlockPos::new(7, 64, 0);
    let north = BlockPos::new(0, 64, -7);
    let cases = [
        (None, PathAnswer::Reaches, east),
        (Some(5), PathAnswer::Reaches, BlockPos::new(4, 64, 0)),
        (Some(4), PathAnswer::Reaches, north),
        (None, PathAnswer::Partial, north),
    ];
    for (wall, path_east, expected) in cases {
        let (mut goat, _) = ready_for_cow(goat(10.5));
        wall.into_iter().for_each(|x| goat.crowd.world.set_block(BlockPos::new(x, 64, 0), blocks::stone()));
        goat.body().navigation.answers.insert(east, path_east);
        goat.tick(1);
        assert_eq!(goat.goal(), Some(expected), "wall at {wall:?}");
    }
}

#[test]
fn it_waits_twenty_ticks_and_runs_at_the_far_edge_of_its_victims_block() {
    for (from, edge, block) in [(-6.5, 1.0, 1), (7.5, 0.0, 0)] {
        let (mut goat, _) = ready_for_cow(goat(from));
        goat.tick(20);
        assert_eq!(goat.get(RAM_TARGET), None);
        goat.tick(1);
        assert_eq!(goat.get(RAM_TARGET), Some(Vec3::new(edge, 64.0, 0.5)));
        assert_eq!(goat.sounds(), [Sound::GoatPrepareRam]);
        assert_eq!(goat.tick(1).starts_of("RamTarget"), 1);
        assert_eq!(goat.get(WALK_TARGET), Some(WalkTarget::new(BlockPos::new(block, 64, 0), 3.0)));
    }
}

#[test]
fn a_victim_that_moves_makes_it_line_up_again() {
    let (mut goat, cow) = ready_for_cow(goat(7.5));
    goat.tick(15);
    goat.crowd.world[cow].move_to(0.5, 64.0, 1.5);
    goat.tick(10);
    assert_eq!((goat.goal(), goat.get(RAM_TARGET)), (Some(BlockPos::new(7, 64, 1)), None));
    assert_eq!(head_raisings(&mut goat), 1);
}

#[test]
fn knockback_follows_speed_age_and_shields() {
    let mut swift = goat(0.5);
    swift.statuses.insert(StatusEffect::Speed, Status::new(1, None));
    let cases = [
        (goat(0.5), 0.6, false, 2.475),
        (goat(0.5), 0.6, true, 1.2375),
        (goat(0.5).baby(), 0.6, false, 0.99),
        (swift, 0.0, false, 1.75),
    ];
    for (mut body, speed, is_blocked, expected) in cases {
        body.body.speed = speed;
        let mut goat = charging(body);
        goat.crowd.world.hit.blocked = is_blocked;
        let cow = goat.place(TestEntity::named("cow"));
        goat.tick(1);
        let (strength, heading) = goat.knockback().unwrap();
        assert!((strength - expected).abs() < 1e-6, "{strength} is not {expected}");
        assert_near(heading, [1.0, 0.0, 0.0]);
        assert!(matches!(goat.body().strikes[0], (id, Strike::Exact(DamageKey::MobAttackNoAggro, _)) if id == cow));
        assert_eq!(goat.get(RAM_TARGET), None);
    }
}

#[test]
fn a_hard_block_snaps_a_horn_of_a_grown_goat() {
    use BodyFlag::{LeftHorn, RightHorn};
    let both = || goat(0.5).body_flagged(LeftHorn).body_flagged(RightHorn);
    let cases = [
        (both(), Some(Horn::Left), 4),
        (goat(0.5).body_flagged(RightHorn), Some(Horn::Right), 3),
        (goat(0.5), None, 0),
        (both().baby(), None, 0),
    ];
    for (body, expected, draws) in cases {
        let mut goat = charging(body);
        goat.crowd.world.set_block(BlockPos::new(1, 65, 0), blocks::cube(BlockKey::SnapsGoatHorn));
        goat.body().random.booleans([true]).floats([0.0, 0.375, 0.75]);
        goat.tick(1);
        let dropped = goat.body().effects.iter().find_map(|effect| match *effect {
            Effect::DropHorn(horn, toss) => Some((horn, toss.velocity)),
            _ => None,
        });
        assert_eq!(dropped.map(|(horn, _)| horn), expected);
        if let Some((_, velocity)) = dropped {
            assert_near(velocity, [-0.2, 0.45, 0.1]);
            assert_eq!(velocity.y, 0.449_999_988_079_071_04);
        }
        assert_eq!(goat.sounds().contains(&Sound::GoatHornBreak), expected.is_some());
        assert!(goat.sounds().contains(&Sound::GoatRamImpact));
        assert_eq!(goat.body().random.draws.len(), draws);
        assert_eq!(goat.crowd.world.random.count_below(5401), 1);
    }
}

#[test]
fn a_miss_ends_with_the_walk() {
    let mut goat = charging(goat(0.5).body_flagged(BodyFlag::Screaming));
    goat.body().navigation.walks = true;
    goat.tick(12);
    assert_eq!((goat.get(RAM_TARGET), goat.knockback()), (None, None));
    assert!((90..=300).contains(&goat.get(RAM_COOLDOWN_TICKS).unwrap()));
}

#[test]
fn a_hit_in_the_first_tick_leaves_the_cooldown_of_a_failure() {
    let (mut goat, cow) = ready_for_cow(goat(7.5));
    goat.tick(21);
    goat.crowd.world[cow].move_to(7.5, 64.0, 0.5);
    goat.crowd.world.random.ints_below(5401, [3000]);
    goat.tick(1);
    assert_eq!(goat.crowd.world.random.count_below(5401), 1);
    assert_eq!(goat.get(RAM_COOLDOWN_TICKS), Some(600));
    assert_eq!(head_raisings(&mut goat), 2);
}

#[test]
fn it_leaps_to_where_it_cannot_walk() {
    let mut goat = Solo::of(goat(0.5).body_flagged(BodyFlag::Screaming));
    goat.body().navigation.answer = PathAnswer::Partial;
    goat.set(RAM_COOLDOWN_TICKS, LONG).enter(LONG_JUMP).tick(41);
    assert_eq!(goat.sounds(), [Sound::GoatScreamingLongJump]);
    goat.body().facts.flags.set(EntityFlag::OnGround, false);
    goat.body().move_to(0.7, 64.5, 0.5);
    goat.tick(2);
    assert_eq!(goat.body().pose, Pose::LongJumping);
    goat.body().facts.flags.set(EntityFlag::OnGround, true);
    goat.tick(1);
    assert_eq!((goat.body().pose, goat.activity()), (Pose::Standing, IDLE));
}

#[test]
fn a_player_behind_a_wall_tempts_it_from_less_far_when_sneaking() {
    for (distance, is_sneaking, is_tempted) in [(10.0, false, true), (7.9, true, true), (8.1, true, false)] {
        let mut goat = Solo::of(goat(0.5));
        goat.crowd.world.fill(BlockPos::new(3, 64, -3), BlockPos::new(3, 68, 3), blocks::stone());
        let mut player = TestEntity::player().equipped(EquipmentSlot::OffHand, stack("wheat", 1));
        player.facts.flags.set(EntityFlag::Sneaking, is_sneaking);
        goat.place(player.at(0.5 + distance, 64.0, 0.5));
        assert_eq!(goat.look_around().get(TEMPTING_PLAYER).is_some(), is_tempted, "at {distance}");
    }
}

#[test]
fn it_likes_grass_better_than_daylight() {
    let mut goat = Solo::of(goat(0.5));
    let meadow = BlockPos::new(3, 64, 0);
    goat.crowd.world.set_block(meadow.below(), blocks::grass());
    let scores = [meadow, VICTIMS_BLOCK].map(|pos| goat.crowd.with(goat.id, |cx| (cx.habits().place_score)(cx, pos)));
    assert_eq!(scores, [10.0, 0.5]);
}

/// Loads memories, and gives the number of problems.
fn load<const N: usize>(goat: &mut Solo, memories: [(&str, Tag); N]) -> usize {
    let memories = Tag::compound(memories.map(|(name, value)| (name, Tag::compound([("value", value)]))));
    let saved = Compound::from_iter([("Brain".to_owned(), Tag::compound([("memories", memories)]))]);
    goat.crowd.load(goat.id, &saved).len()
}

#[test]
fn loading_reports_what_is_unknown_or_never_saved() {
    let mut goat = Solo::of(goat(0.5));
    let names = ["minecraft:is_tempted", "mod:x", "minecraft:walk_target", "ram_cooldown_ticks"];
    assert_eq!(load(&mut goat, names.map(|name| (name, Tag::Int(7)))), 3);
    assert_eq!(goat.get(RAM_COOLDOWN_TICKS), Some(7));
}

#[test]
fn loading_silently_drops_another_mobs_memory() {
    let mut goat = Solo::of(goat(0.5));
    let fresh = goat.crowd.save(goat.id);
    let dimension = Tag::String("minecraft:overworld".into());
    let home = Tag::compound([("dimension", dimension), ("pos", Tag::IntArray(vec![1, 2, 3]))]);
    assert_eq!(load(&mut goat, [("minecraft:home", home)]), 0);
    assert_eq!(goat.crowd.save(goat.id), fresh);
}

#[test]
fn a_cooldown_loads_from_any_number_but_not_from_text() {
    for (value, expected) in [(Tag::Double(7.9), Some(7)), (Tag::String("7".into()), None)] {
        let mut goat = Solo::of(goat(0.5));
        load(&mut goat, [("ram_cooldown_ticks", value)]);
        assert_eq!(goat.get(RAM_COOLDOWN_TICKS), expected);
    }
}
