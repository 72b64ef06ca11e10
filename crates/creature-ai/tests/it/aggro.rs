use crate::stage::*;

const LEASHED: &str = "[senses]\nchase_range = 15";

fn has_dropped(stage: &Stage) -> bool {
    stage.mind.target().is_none()
}

#[test]
fn a_target_unsensed_for_30_s_is_dropped() {
    for file in ["", "boss = true"] {
        at_both_rates(file, |mut stage| {
            stage.player(5.0).until(2.0).hide(PLAYER).first_at(32.0, has_dropped);
        });
    }
    at_both_rates("", |mut stage| {
        stage.player(5.0).until(2.0).hide(PLAYER).until(10.0).world.noisy.push(PLAYER);
        stage.until(11.0).world.noisy.clear();
        stage.first_at(41.0, has_dropped);
    });
}

#[test]
fn after_60_s_without_an_attack_only_a_hunter_keeps_its_target() {
    at_both_rates(BITE, |mut stage| {
        stage.clone().player(5.0).first_at(60.0, has_dropped);
        stage.player(1.0).until(5.0).player(5.0).first_at(4.0 + 60.0, has_dropped);
    });
    assert!(!has_dropped(Stage::new("boss = true").player(5.0).until(62.0)));
    assert!(!has_dropped(Stage::of(Origin::Event, "").player(5.0).until(62.0)));
}

#[test]
fn a_target_beyond_the_chase_range_is_dropped_after_1_s_unsensed() {
    let lose = |stage: &mut Stage, x| has_dropped(stage.player(x).until(2.0).hide(PLAYER).until(10.0));
    up_to(15.0, |x| !lose(&mut Stage::new(LEASHED), x));
    assert!(!lose(&mut Stage::new(""), 25.0));
    assert!(!lose(&mut Stage::new(&format!("boss = true\n{LEASHED}")), 25.0));
    assert!(!lose(&mut Stage::of(Origin::Event, LEASHED), 25.0));
    at_both_rates(LEASHED, |mut stage| {
        // The range is from the spawn point, however close the creature has come.
        stage.body().position = at(24.0);
        stage.player(25.0).until(2.0).hide(PLAYER).first_at(3.0, has_dropped);
    });
}

#[test]
fn dropping_calms_it_resets_the_timer_and_delays_the_next_check_by_5_s() {
    at_both_rates(BITE, |mut stage| {
        assert!(stage.player(5.0).until(60.0).mind.is_alerted());
        assert!(!stage.tick().mind.is_alerted());
        stage.first_at(65.0, |stage| !has_dropped(stage));
        stage.first_at(65.0 + 15.0, |stage| stage.mind.is_unable_to_attack());
    });
    let mut boss = Stage::new("boss = true");
    boss.player(5.0).hide(PLAYER).first_at(30.0, has_dropped);
    assert!(boss.mind.is_alerted());
}

#[test]
fn a_target_that_dies_or_turns_friendly_is_dropped_at_once() {
    let mut stage = Stage::new(BITE);
    let mut befriended = stage.player(5.0).tick().clone();
    assert!(has_dropped(befriended.put(Other::player(PLAYER, at(5.0), Attitude::Friendly)).tick()));
    stage.world.others.clear();
    assert!(has_dropped(stage.tick()));
}

#[test]
fn it_goes_to_the_last_known_location_and_searches_around_it() {
    let mut stage = Stage::new(BITE);
    stage.player(5.0).tick().player(9.0).tick().hide(PLAYER).player(25.0).tick();
    assert_eq!((stage.mind.last_known_location(), stage.intent), (Some(at(9.0)), run_to(9.0)));
    up_to(1.0, |gap| {
        let mut stage = stage.clone();
        stage.body().position = at(9.0 - gap);
        stage.tick().did("Search")
    });

    stage.body().position = at(9.0);
    stage.tick().body().position = at(-9.0);
    let spots = [1.0, 6.0, 11.0].map(|time| stage.until(time).destination());
    assert!(spots.iter().all(|spot| spot.distance(at(9.0)) <= 5.0) && spots[0] != spots[1], "{spots:?}");
    stage.first_at(15.0, |stage| stage.mind.is_unable_to_attack());

    stage.player(-20.0).world.noisy.push(PLAYER);
    assert_eq!(stage.tick().mind.last_known_location(), Some(at(-20.0)));
    stage.world.noisy.clear();
    assert_eq!(stage.tick().intent, run_to(-20.0));
}
