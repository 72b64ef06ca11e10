//! The creaking.

use brain_core::vanilla::activities::{FIGHT, IDLE};
use brain_core::vanilla::memories::*;
use brain_host::state::ACTIVE;
use brain_host::*;
use brain_mobs::MindQueries;
use brain_testkit::{TestEntity, TestWorld, blocks, stack};

use crate::solo::Solo;

/// The yaws of a player who stands to the east.
const TOWARDS: f32 = 90.0;
const AWAY: f32 = -90.0;

/// A creaking that has noticed a player, who looks away.
fn noticing(east: f64) -> (Solo, EntityId) {
    let mut creaking = Solo::new(TestWorld::void(), EntityKey::Creaking);
    let player = creaking.add(TestEntity::player(), east);
    turn(&mut creaking, player, AWAY);
    creaking.run(20);
    (creaking, player)
}

/// A creaking that a player has woken, and then turned from.
fn hunting(east: f64) -> (Solo, EntityId) {
    let (mut creaking, player) = noticing(east);
    for yaw in [TOWARDS, AWAY] {
        turn(&mut creaking, player, yaw);
        creaking.run(1);
    }
    assert_eq!(creaking.activity(), FIGHT);
    (creaking, player)
}

fn turn(creaking: &mut Solo, player: EntityId, yaw: f32) {
    creaking.crowd.world[player].detail.head_yaw = yaw;
}

fn is_frozen_by(creaking: &mut Solo, player: EntityId, yaw: f32) -> bool {
    turn(creaking, player, yaw);
    creaking.run(1);
    creaking.summary().refuses_to_move()
}

fn is_active(creaking: &Solo) -> bool {
    creaking.get(ACTIVE.memory()) == Some(true)
}

#[test]
fn the_table_stays_as_it_is() {
    insta::assert_snapshot!(noticing(5.0).0.table_text());
}

#[test]
fn a_gaze_from_within_12_blocks_wakes_and_freezes_it() {
    let (mut creaking, player) = noticing(11.9);
    assert_eq!(creaking.ambient_sound(), Some(Sound::CreakingAmbient));
    assert!(is_frozen_by(&mut creaking, player, TOWARDS) && is_active(&creaking));
    assert_eq!((creaking.get(ATTACK_TARGET), creaking.activity()), (Some(player), IDLE));
    assert_eq!(creaking.sounds(), [Sound::CreakingActivate, Sound::CreakingFreeze]);
    let effects = creaking.body().effects.clone();
    assert_eq!(effects.iter().filter(|it| matches!(it, Effect::GameEvent(_, GameEvent::EntityAction))).count(), 2);
    assert!(effects.contains(&Effect::Halt) && effects.contains(&Effect::Show(Shown::CanMove(false))));
    assert_eq!(creaking.ambient_sound(), None);

    let (mut creaking, player) = noticing(12.0);
    assert!(!is_frozen_by(&mut creaking, player, TOWARDS) && !is_active(&creaking));
}

#[test]
fn once_awake_it_is_frozen_from_any_distance() {
    let (mut creaking, player) = hunting(5.0);
    creaking.crowd.world[player].move_to(30.5, 64.0, 0.5);
    assert!(is_frozen_by(&mut creaking, player, TOWARDS));
}

#[test]
fn a_gaze_through_a_pumpkin_wakes_it_but_does_not_hold_it() {
    let (mut creaking, player) = noticing(5.0);
    let mut pumpkin = stack("carved_pumpkin", 1);
    pumpkin.keys.set(ItemKey::GazeDisguiseEquipment, true);
    creaking.crowd.world[player].equipment.insert(EquipmentSlot::Head, pumpkin);
    assert_eq!([(); 2].map(|()| is_frozen_by(&mut creaking, player, TOWARDS)), [true, false]);
    assert_eq!(creaking.activity(), FIGHT);
}

#[test]
fn it_strikes_only_when_the_player_looks_away() {
    let (mut creaking, player) = hunting(1.2);
    assert!(is_frozen_by(&mut creaking, player, TOWARDS));
    assert_eq!((creaking.activity(), creaking.get(ATTACK_TARGET)), (IDLE, Some(player)));
    assert!(!is_frozen_by(&mut creaking, player, AWAY));
    assert_eq!((creaking.activity(), creaking.body().strikes.len()), (FIGHT, 0));
    assert_eq!(creaking.run(42).plays(Sound::CreakingAttack), [25, 66]);
    assert_eq!(creaking.body().strikes, [(player, Strike::Melee); 2]);
}

#[test]
fn it_rests_when_no_player_is_left_to_hunt() {
    let (mut creaking, player) = hunting(5.0);
    creaking.crowd.world.remove(player);
    creaking.erase(NEAREST_PLAYERS);
    creaking.run(1);
    assert_eq!((creaking.get(ATTACK_TARGET), is_active(&creaking)), (None, false));
    assert_eq!(creaking.sounds(), [Sound::CreakingDeactivate]);

    let (mut creaking, player) = hunting(5.0);
    creaking.crowd.world[player].facts.flags.set(EntityFlag::Creative, true);
    assert!(!is_frozen_by(&mut creaking, player, TOWARDS) && !is_active(&creaking));
}

#[test]
fn it_feels_a_gaze_within_60_degrees() {
    let (mut creaking, player) = hunting(5.0);
    creaking.crowd.world[player].move_to(30.5, 64.0, 0.5);
    assert_eq!([59.3, 60.0].map(|off| is_frozen_by(&mut creaking, player, TOWARDS + off)), [true, false]);
}

#[test]
fn it_is_watched_through_glass_and_under_a_wall() {
    for (block, bottom, is_seen) in
        [(blocks::stone(), 64, false), (blocks::glass(), 64, true), (blocks::stone(), 65, true)]
    {
        let (mut creaking, player) = noticing(8.0);
        creaking.crowd.world.fill(BlockPos::new(1, bottom, 0), BlockPos::new(1, 68, 0), block);
        assert_eq!(is_frozen_by(&mut creaking, player, TOWARDS), is_seen, "from {bottom}");
    }
}

#[test]
fn losing_sight_of_its_target_leaves_it_awake() {
    let (mut creaking, player) = hunting(5.0);
    creaking.crowd.world.fill(BlockPos::new(2, 64, 0), BlockPos::new(2, 68, 0), blocks::stone());
    creaking.run(21);
    assert_eq!((creaking.get(ATTACK_TARGET), is_active(&creaking)), (None, true));
    creaking.crowd.world.blocks.clear();
    assert_eq!(creaking.run(20).starts("StartAttacking").len(), 1);
    assert_eq!(creaking.get(ATTACK_TARGET), Some(player));
}

#[test]
fn frozen_it_does_not_begin_to_swim() {
    let (mut creaking, player) = hunting(5.0);
    creaking.body().body.fluid_depth = 1.0;
    turn(&mut creaking, player, TOWARDS);
    assert_eq!(creaking.run(3).starts("Swim"), [0; 0]);
    turn(&mut creaking, player, AWAY);
    assert_eq!(creaking.run(1).starts("Swim"), [26]);
}

#[test]
fn a_player_is_stuck_in_it_on_the_fifth_check_in_a_row() {
    let (mut creaking, player) = noticing(0.2);
    let mut mind = creaking.crowd.mind(creaking.id).clone();
    let answers = [0.7, 0.7, 3.0, 0.7, 0.7, 0.7, 0.7, 0.7].map(|x| {
        creaking.crowd.world[player].move_to(x, 64.0, 0.5);
        mind.player_stuck(&mut creaking.crowd.world.host(creaking.id))
    });
    assert_eq!(answers, [false, false, false, false, false, false, false, true]);
}
