use crate::stage::*;

fn target(stage: &mut Stage) -> Option<Id> {
    stage.tick().mind.target()
}

#[test]
fn checks_come_every_3_s_near_a_player_and_every_10_s_otherwise() {
    for (player, interval) in [(32.0, 3.0), (32.0 + HAIR, 10.0)] {
        at_both_rates("", |mut stage| {
            stage.player(player).tick().enemy(SECOND, 9.0);
            stage.first_at(interval, |stage| stage.mind.target() == Some(SECOND)).enemy(THIRD, 8.0);
            stage.first_at(2.0 * interval, |stage| stage.mind.target() == Some(THIRD));
        });
    }
}

#[test]
fn the_nearest_hostile_that_is_awake_is_the_target() {
    let mut sleeper = Other::creature(Id(4), at(1.0), Attitude::Hostile);
    sleeper.is_asleep = true;
    let mut stage = Stage::new("");
    stage.put(sleeper).put(Other::creature(Id(5), at(2.0), Attitude::Friendly));
    stage.put(Other::player(Id(6), at(3.0), Attitude::Neutral));
    assert_eq!(target(&mut stage.clone()), None);
    assert_eq!(target(stage.clone().player(9.0).enemy(SECOND, -8.0)), Some(SECOND));
    assert_eq!(target(stage.player(7.0).enemy(SECOND, -8.0)), Some(PLAYER));
    assert_eq!(target(stage.hide(PLAYER).hide(SECOND).until(10.0)), Some(PLAYER));
}

#[test]
fn a_target_must_be_seen_or_heard() {
    up_to(30.0, |x| target(Stage::new("").player(x)).is_some());
    assert_eq!(target(Stage::new("").player(1.0).hide(PLAYER)), None);
    up_to(20.0, |x| {
        let mut stage = Stage::new("");
        stage.world.noisy.push(PLAYER);
        target(stage.player(x).hide(PLAYER)).is_some()
    });
}

#[test]
fn one_told_to_stay_only_targets_near_its_post() {
    up_to(10.0, |x| target(Stage::new("").tame(Command::Stay(at(8.0))).enemy(SECOND, 8.0 + x)).is_some());
    assert_eq!(target(Stage::new("").tame(Command::Roam).enemy(SECOND, 25.0)), Some(SECOND));
}

#[test]
fn one_told_to_follow_only_targets_near_its_player() {
    let owner = Other::player(PLAYER, at(8.0), Attitude::Friendly);
    up_to(10.0, |x| target(Stage::new("").tame(Command::Follow(PLAYER)).put(owner).enemy(SECOND, 8.0 + x)).is_some());
}

#[test]
fn a_hunter_finds_an_unsensed_player_within_200_m() {
    up_to(200.0, |x| target(Stage::new("boss = true").player(x).hide(PLAYER)).is_some());
    up_to(200.0, |x| target(Stage::of(Origin::Event, "").player(x).hide(PLAYER)).is_some());
    assert_eq!(target(Stage::new("boss = true").enemy(SECOND, 50.0)), None);
    assert_eq!(target(Stage::new("boss = true").player(5.0).hide(PLAYER).enemy(SECOND, 20.0)), Some(SECOND));
}

#[test]
fn bosses_and_raiders_hunt_and_are_always_alerted() {
    let state = |stage: &mut Stage| (stage.tick().mind.is_hunting(), stage.mind.is_alerted());
    assert_eq!(state(&mut Stage::new("")), (false, false));
    assert_eq!(state(&mut Stage::new("boss = true")), (true, true));
    let mut raider = Stage::of(Origin::Event, "");
    assert_eq!(state(&mut raider), (true, true));
    assert_eq!(state(raider.clone().tame(Command::Roam)), (false, false));
    raider.world.is_event_over = true;
    assert_eq!(state(&mut raider), (false, false));
}

#[test]
fn a_target_in_sight_alerts_it_within_alert_range() {
    up_to(10.0, |x| Stage::new(BITE).player(x).tick().mind.is_alerted());
    let mut stage = Stage::new(BITE);
    stage.world.noisy.push(PLAYER);
    assert_eq!(target(stage.player(5.0).hide(PLAYER)), Some(PLAYER));
    assert!(!stage.mind.is_alerted());
}

#[test]
fn a_blow_alerts_it_and_gives_it_a_target_if_it_has_none() {
    let mut stage = Stage::new("");
    stage.player(50.0).tick().mind.hurt(None);
    assert_eq!((target(&mut stage), stage.mind.is_alerted()), (None, false));
    stage.mind.hurt(Some(PLAYER));
    assert_eq!((target(&mut stage), stage.mind.is_alerted()), (Some(PLAYER), true));
    stage.enemy(SECOND, 40.0).mind.hurt(Some(SECOND));
    assert_eq!(target(&mut stage), Some(PLAYER));
}
