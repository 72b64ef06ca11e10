//! The armadillo.

use brain_core::Tag;
use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_host::ShellState::*;
use brain_host::state::SHELL;
use brain_host::*;
use brain_mobs::{Interaction, MindQueries};
use brain_testkit::*;

use crate::solo::*;

/// The bound of the draw for the time between peeks.
const PEEK_DRAW: i32 = 301;

fn armadillo() -> Solo {
    Solo::of(TestEntity::of(EntityKey::Armadillo))
}

fn shell(armadillo: &Solo) -> ShellState {
    armadillo.get(SHELL.memory()).unwrap()
}

/// In its next tick, its memory of danger has so many ticks left.
fn in_shell(shell: ShellState, danger_left: i64) -> Solo {
    let mut armadillo = armadillo();
    armadillo.crowd.with(armadillo.id, |cx| cx.set_for(DANGER_DETECTED_RECENTLY, true, danger_left.saturating_add(1)));
    armadillo.set(SHELL.memory(), shell).enter(PANIC);
    armadillo
}

fn zombie(armadillo: &mut Solo) -> EntityId {
    armadillo.place(TestEntity::of(EntityKey::Zombie).at(3.5, 64.0, 0.5))
}

fn peeks(armadillo: &mut Solo) -> usize {
    armadillo.count(Effect::EntityEvent(armadillo.id, EntityEvent::ArmadilloPeeks))
}

fn prick(armadillo: &mut Solo) {
    let cactus = Damage::new([DamageKey::PanicCauses, DamageKey::PanicEnvironmentalCauses].into(), 1.0);
    armadillo.send(Event::Hurt(Hurt::new(cactus, 12.0, HurtOutcome::FullHit)));
}

#[test]
fn its_table_stays_as_it_is() {
    insta::assert_snapshot!(armadillo().table_text());
}

#[test]
fn one_fright_keeps_it_in_its_shell_for_eighty_ticks_without_a_peek() {
    let mut armadillo = armadillo();
    let zombie = zombie(&mut armadillo);
    (0..30).find(|_| armadillo.tick(1).wrote(DANGER_DETECTED_RECENTLY)).unwrap();
    armadillo.crowd.world.remove(zombie);
    assert_eq!((armadillo.activity(), shell(&armadillo)), (PANIC, Idle));
    let mut story = Vec::from_iter((1..=90).map(|tick| {
        armadillo.tick(1);
        (tick, shell(&armadillo), armadillo.body().random.count_below(PEEK_DRAW))
    }));
    story.dedup_by_key(|&mut (_, shell, draws)| (shell, draws));
    assert_eq!(story, [(1, Rolling, 1), (5, Rolling, 2), (12, Scared, 2), (51, Unrolling, 2), (81, Idle, 2)]);
    use Sound::*;
    assert_eq!(armadillo.sounds(), [ArmadilloRoll, ArmadilloLand, ArmadilloUnrollStart, ArmadilloUnrollFinish]);
    assert_eq!((peeks(&mut armadillo), armadillo.activity()), (0, IDLE));
}

#[test]
fn it_unrolls_below_thirty_ticks_of_danger_and_hides_again_above() {
    for (before, left, after) in
        [(Unrolling, 30, Unrolling), (Unrolling, 31, Scared), (Scared, 30, Scared), (Scared, 29, Unrolling)]
    {
        let mut armadillo = in_shell(before, left);
        armadillo.tick(1);
        assert_eq!((shell(&armadillo), armadillo.sounds().len()), (after, usize::from(left == 29)));
    }
}

#[test]
fn its_shell_takes_one_off_a_hit_and_halves_the_rest() {
    for (shell, amount, taken) in [(Scared, 7.0, 3.0), (Rolling, 7.0, 3.0), (Scared, 0.5, 0.0), (Idle, 7.0, 7.0)] {
        let mut armadillo = in_shell(shell, 80);
        let zombie = zombie(&mut armadillo);
        assert_eq!(armadillo.damage_taken(zombie, amount), Some(taken));
    }
}

#[test]
fn a_hit_rolls_it_up_at_once_unless_it_is_leashed() {
    for (is_leashed, expected) in [(false, Rolling), (true, Idle)] {
        let mut armadillo = armadillo();
        armadillo.body().body.flags.set(BodyFlag::Leashed, is_leashed);
        let zombie = zombie(&mut armadillo);
        armadillo.hit(zombie, 2.0, HurtOutcome::FullHit);
        assert_eq!((armadillo.ttl(DANGER_DETECTED_RECENTLY), shell(&armadillo)), (Some(80), expected));
    }
}

#[test]
fn rolling_up_stops_it_dead_but_does_not_undo_a_knockback() {
    let moving = Vec3::new(0.4, 0.36, 0.0);
    for (outcome, velocity) in [(HurtOutcome::FullHit, moving), (HurtOutcome::PartialHit, Vec3::ZERO)] {
        let mut armadillo = armadillo();
        armadillo.body().body.velocity = moving;
        let zombie = zombie(&mut armadillo);
        armadillo.hit(zombie, 2.0, outcome);
        assert_eq!(armadillo.body().body.velocity, velocity);
    }
}

#[test]
fn a_cactus_makes_it_roll_out_and_run() {
    let mut armadillo = in_shell(Scared, 70);
    prick(&mut armadillo);
    assert_eq!((shell(&armadillo), armadillo.ttl(DANGER_DETECTED_RECENTLY)), (Idle, Some(71)));
    assert_eq!(armadillo.tick(20).starts_of("ArmadilloPanic"), 1);
    armadillo.tick(1);
    assert_eq!((shell(&armadillo), armadillo.activity(), armadillo.summary().is_panicking()), (Idle, IDLE, true));
}

#[test]
fn it_peeks_after_150_to_450_ticks_of_danger() {
    for (draw, wait) in [(0, 150), (300, 450)] {
        let mut armadillo = in_shell(Scared, i64::MAX);
        armadillo.body().random.always_below(PEEK_DRAW, draw);
        armadillo.tick(wait);
        assert_eq!(peeks(&mut armadillo), 0);
        armadillo.tick(1);
        assert_eq!(peeks(&mut armadillo), 1);
    }
}

#[test]
fn it_does_not_ball_up_in_water() {
    for is_wet in [false, true] {
        let mut armadillo = in_shell(Idle, 80);
        armadillo.body().facts.flags.set(EntityFlag::InWater, is_wet);
        assert_eq!(armadillo.tick(1).starts_of("ArmadilloBallUp"), usize::from(!is_wet));
    }
}

#[test]
fn only_a_sprinting_player_who_is_no_spectator_frightens_it() {
    let runner = TestEntity::player().flagged(EntityFlag::Sprinting);
    let ghost = runner.clone().flagged(EntityFlag::Spectator);
    for (player, expected) in [(TestEntity::player(), IDLE), (runner, PANIC), (ghost, IDLE)] {
        let mut armadillo = armadillo();
        armadillo.place(player.at(1.5, 64.0, 0.5));
        armadillo.tick(30);
        assert_eq!(armadillo.activity(), expected);
    }
}

#[test]
fn in_its_shell_it_keeps_its_walk_for_later_and_puts_up_with_a_brush_alone() {
    let mut armadillo = in_shell(Scared, 80);
    let goal = BlockPos::new(5, 64, 0);
    assert_eq!(armadillo.set(WALK_TARGET, WalkTarget::new(goal, 1.0)).tick(5).starts_of("MoveToTargetSink"), 0);
    assert_eq!((armadillo.goal(), armadillo.summary().can_love()), (Some(goal), false));
    let answers = ["brush", "spider_eye"].map(|item| {
        let player = armadillo.place(TestEntity::player().holding(stack(item, 1)));
        armadillo.crowd.interact(armadillo.id, player, EquipmentSlot::MainHand)
    });
    assert_eq!(answers, [Interaction::Pass, Interaction::Refused]);
}

#[test]
fn its_shell_is_saved_and_shown_again() {
    let mut armadillo = armadillo();
    assert_eq!(armadillo.crowd.save(armadillo.id)["state"], Tag::String("idle".into()));
    let mut scared = in_shell(Scared, 80);
    assert_eq!(armadillo.crowd.load(armadillo.id, &scared.crowd.save(scared.id)), []);
    assert_eq!((shell(&armadillo), armadillo.count(Effect::Show(Shown::Shell(Scared)))), (Scared, 1));
}
