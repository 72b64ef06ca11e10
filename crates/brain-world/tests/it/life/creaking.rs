//! A creaking and its heart, and the search for a place that a warden shares with it.

use brain_body::damage;
use brain_core::{Random, Tag};
use brain_data::property::{HEART_STATE, HeartState};
use brain_data::{BlockState, blocks, damage_types, entity_types};
use brain_host::{BlockPos, EntityEvent, EntityId, Pose};
use brain_world::{Cue, Fill, Region, Store};

use super::yard::{Yard, compound};

const HEART: BlockPos = BlockPos::new(0, 65, 0);
const MIDNIGHT: i64 = 18_000;

/// A trunk with a heart in it, by night.
fn garden() -> Yard {
    let mut yard = Yard::new();
    yard.world.set_clock(MIDNIGHT);
    yard.world.fill(&Fill::new(Region::between(HEART.below(), HEART.above()), blocks::PALE_OAK_LOG));
    let heart: BlockState = "creaking_heart[creaking_heart_state=awake,natural=true]".parse().unwrap();
    yard.world.set_block(HEART, heart);
    yard
}

/// A heart with a creaking that stands still 16 blocks from the heart.
fn bound() -> (Yard, EntityId) {
    let mut yard = garden();
    let data = compound("{UUID:[I;1,2,3,4],home_pos:[I;0,65,0],NoAI:1b}");
    let creaking = yard.world.spawn_with(entity_types::CREAKING, HEART.offset(16, 0, 0).bottom_center(), &data);
    yard.world.load_block_entity(HEART, &compound("{creaking:[I;1,2,3,4]}"));
    (yard, creaking)
}

#[test]
fn a_heart_checks_in_its_second_tick_and_then_after_22_and_the_draw() {
    let (mut yard, _) = bound();
    let wait = 22 + yard.world.level().random.clone().int_below(5);
    let draws = |_: &i32| {
        let before = yard.world.level().random.clone().double();
        yard.world.step();
        before != yard.world.level().random.clone().double()
    };
    assert_eq!((1..=30).filter(draws).collect::<Vec<_>>(), [2, 2 + wait]);
    assert_eq!(yard.world.comparator_reading(HEART).unwrap(), 8);
}

#[test]
fn a_heart_spawns_its_creaking_by_night_and_takes_it_back_by_day() {
    let mut yard = garden();
    let sounds = yard.listen(2);
    assert_eq!(sounds, ["entity.creaking.ambient", "entity.creaking.spawn", "block.creaking_heart.spawn"]);
    let creaking = yard.world.creaking_of(HEART).unwrap();
    assert_eq!(yard.saved(creaking, "home_pos"), Some(Tag::IntArray(vec![0, 65, 0])));
    let uuid = Tag::IntArray(yard.body(creaking).uuid().to_ints().into());
    assert_eq!(yard.world.save_block_entity(HEART).unwrap().get("creaking"), Some(&uuid));
    yard.run(60);
    assert_eq!(yard.all(entity_types::CREAKING), [creaking]);
    yard.world.set_clock(1000);
    assert!(yard.listen(27).contains(&"entity.creaking.death"));
    assert_eq!((yard.all(entity_types::CREAKING), yard.world.comparator_reading(HEART).unwrap()), (vec![], 0));
    assert_eq!(yard.world.block(HEART).get(HEART_STATE), Some(HeartState::Dormant));
}

#[test]
fn a_heart_needs_its_logs_a_player_and_the_game_rule() {
    let mut far = garden();
    far.put_player(32.0, 0.0);
    let mut forbidden = garden();
    forbidden.world.rules_mut().spawn_monsters = false;
    let mut felled = garden();
    felled.world.set_block(HEART.above(), blocks::AIR);
    for yard in [&mut far, &mut forbidden, &mut felled] {
        yard.run(60);
        assert_eq!(yard.all(entity_types::CREAKING), []);
    }
    assert_eq!(felled.world.block(HEART).get(HEART_STATE), Some(HeartState::Uprooted));
    felled.world.set_block(HEART.above(), blocks::PALE_OAK_LOG);
    felled.run(1);
    assert_eq!(felled.world.block(HEART).get(HEART_STATE), Some(HeartState::Awake));
}

#[test]
fn a_bound_creaking_sways_rests_eight_ticks_and_its_heart_bleeds_resin() {
    let (mut yard, creaking) = bound();
    assert!(yard.world.attack(yard.player, creaking));
    assert!(yard.has_cue(Cue::Entity(creaking, EntityEvent::CreakingSways)));
    let sounds = yard.sounds();
    assert!((2..=3).contains(&sounds.iter().filter(|&&sound| sound == "block.resin.place").count()));
    assert_eq!(sounds.last(), Some(&"entity.creaking.sway"));
    let around = Region::between(HEART.offset(-1, -1, -1), HEART.offset(1, 2, 1));
    assert!(around.positions().any(|pos| yard.world.block(pos).block() == blocks::RESIN_CLUMP));
    yard.run(7);
    assert!(!yard.world.attack(yard.player, creaking));
    yard.run(1);
    assert!(yard.world.attack(yard.player, creaking));
    assert!(!yard.sounds().contains(&"block.resin.place"));
    assert_eq!(yard.listen(120).iter().filter(|&&sound| sound == "block.creaking_heart.hurt").count(), 9);
    damage::suffer(&mut yard.world, creaking, damage_types::CACTUS, 9.0);
    damage::suffer(&mut yard.world, creaking, damage_types::LAVA, 9.0);
    assert_eq!(yard.body(creaking).health(), 1.0);
    damage::kill(&mut yard.world, creaking);
    assert_eq!(yard.body(creaking).health(), 0.0);
}

#[test]
fn a_player_who_breaks_the_heart_tears_the_creaking_down_in_46_ticks() {
    let (mut yard, creaking) = bound();
    assert!(yard.world.mine_block(yard.player, HEART));
    assert!(yard.sounds().contains(&"entity.creaking.twitch"));
    assert!((20..=24).contains(&yard.orbs().iter().sum::<i32>()));
    yard.run(45);
    assert_eq!(yard.body(creaking).health(), 0.0);
    assert!(yard.listen(1).contains(&"entity.creaking.death"));
    assert!(yard.world.entity(creaking).is_none());
}

#[test]
fn any_other_loss_of_the_heart_crumbles_it_at_once() {
    let (mut yard, creaking) = bound();
    yard.world.break_block(HEART);
    assert!(yard.world.entity(creaking).is_none());
    assert_eq!(yard.orbs(), [0; 0]);
}

#[test]
fn a_creaking_that_no_heart_owns_dies_in_silence() {
    let mut yard = Yard::new();
    let creaking = yard.summon(entity_types::CREAKING, "{home_pos:[I;0,65,0]}");
    assert_eq!(yard.listen(1), [""; 0]);
    assert_eq!(yard.body(creaking).health(), 0.0);
    yard.run(20);
    assert!(yard.world.entity(creaking).is_none());
}

#[test]
fn a_shrieker_calls_a_warden_where_there_is_a_floor() {
    let mut yard = Yard::new();
    assert_eq!(yard.world.summon_warden(BlockPos::new(0, 80, 0)), None);
    let warden = yard.world.summon_warden(BlockPos::new(0, 66, 0)).unwrap();
    let feet = yard.body(warden).facts.block();
    assert!(feet.y == 64 && feet.x.abs() <= 5 && feet.z.abs() <= 5);
    yard.run(2);
    assert_eq!(yard.body(warden).posture().pose, Pose::Emerging);
}
