use crate::stage::*;

const FISH: &str = "[fleeing]\navoids_land = true";
const TIMID: &str = "[fleeing]\navoids_conflict = true";
const FRAIL: &str = "[fleeing]\nbelow_health = 0.25";

fn flees(stage: &mut Stage) -> bool {
    stage.tick().mind.activity() == FLEE
}

#[test]
fn the_seven_reasons_come_in_order() {
    let file = "[fleeing]\navoids_land = true\navoids_conflict = true\nfears_fire = true\nbelow_health = 0.5";
    let mut stage = Stage::of(Origin::Night, file);
    stage.world.noisy.push(PLAYER);
    stage.player(15.0).hide(PLAYER).until(31.0).mind.hurt(None);
    stage.body().health = 0.1;
    (stage.world.is_day, stage.world.fire, stage.world.zone) = (true, Some(at(1.0)), Some(Zone::new(at(-9.0), 1.0)));
    type Removal = fn(&mut Stage);
    let reasons: [(&str, Removal); 7] = [
        ("ReturnToWater", |stage| stage.body().locomotion = Locomotion::Swimming),
        ("Despawn", |stage| stage.world.is_day = false),
        ("AvoidConflict", |stage| stage.mind.hurt(Some(PLAYER))),
        ("FleeAtLowHealth", |stage| stage.body().health = 1.0),
        ("FleeFire", |stage| stage.world.fire = None),
        ("FleeNoMonsterZone", |stage| stage.world.zone = None),
        ("FleeUnreachableTarget", |stage| stage.world.others.clear()),
    ];
    for (index, (reason, remove)) in reasons.iter().enumerate() {
        assert!(flees(&mut stage) && stage.did(reason), "{reason}: {}", stage.why(reason));
        for (later, _) in &reasons[index + 1..] {
            assert_eq!(stage.mind.why(later).unwrap().verdict, Verdict::Preceded(reason));
        }
        remove(&mut stage);
    }
    assert!(!flees(&mut stage));
}

#[test]
fn on_land_it_runs_straight_for_the_deepest_of_10_points_4_to_20_m_away() {
    let (mut least, mut most) = (f32::MAX, 0.0_f32);
    for seed in 0..60 {
        let mut stage = Stage::seeded(FISH, seed);
        stage.world.depth = Some(|point| 30.0 + point.x);
        let points = stage.tick().world.soundings.take();
        let to = *points.iter().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap();
        assert_eq!((points.len(), stage.intent), (10, Intent::Go { to, gait: Gait::Run, route: Route::Straight }));
        for distance in points.iter().map(|point| point.distance(at(0.0))) {
            (least, most) = (least.min(distance), most.max(distance));
        }
    }
    assert!((3.999..4.2).contains(&least) && (19.8..20.001).contains(&most), "{least} to {most}");
}

#[test]
fn with_no_water_found_it_keeps_its_direction() {
    let mut stage = Stage::new(FISH);
    assert_eq!(stage.clone().tick().intent, Intent::RunOn);
    stage.world.depth = Some(|_| HAIR);
    assert!(matches!(stage.tick().intent, Intent::Go { .. }));
    stage.body().locomotion = Locomotion::Swimming;
    assert!(!flees(&mut stage) && !flees(&mut Stage::new("")));
}

#[test]
fn it_looks_for_water_every_half_second_and_every_2_s_once_found() {
    at_both_rates(FISH, |mut stage| {
        stage.tick().world.depth = Some(|_| 1.0);
        stage.first_at(0.5, |stage| stage.world.soundings.borrow().len() > 10);
        stage.first_at(2.5, |stage| stage.world.soundings.borrow().len() > 20);
    });
}

fn leaver(origin: Origin) -> Stage {
    let mut stage = Stage::of(origin, BITE);
    (stage.world.is_day, stage.world.is_event_over) = (true, true);
    stage
}

#[test]
fn night_creatures_leave_by_day_unless_taming_has_begun() {
    assert_eq!(leaver(Origin::Night).tick().intent, Intent::Vanish);
    assert!(!flees(&mut Stage::of(Origin::Night, "")) && !flees(&mut leaver(Origin::Native)));
    for tameness in [Tameness::Taming, Tameness::Tame(Command::Roam)] {
        let mut stage = leaver(Origin::Night);
        stage.mind.set_tameness(tameness);
        assert!(!flees(&mut stage));
    }
}

#[test]
fn event_creatures_leave_after_the_event() {
    assert_eq!(leaver(Origin::Event).tick().intent, Intent::Vanish);
    assert!(!flees(&mut Stage::of(Origin::Event, "")) && !flees(leaver(Origin::Event).tame(Command::Roam)));
}

#[test]
fn a_target_in_sight_keeps_it_from_leaving() {
    for origin in [Origin::Night, Origin::Event] {
        let mut stage = leaver(origin);
        stage.world.noisy.push(PLAYER);
        assert!(!flees(stage.player(5.0)) && flees(stage.hide(PLAYER)));
    }
}

#[test]
fn it_leaves_in_steps_of_5_m_until_no_player_is_within_40_m() {
    let mut stage = leaver(Origin::Night);
    stage.put(Other::player(SECOND, at(-45.0), Attitude::Hostile));
    assert_eq!(stage.player(40.0).tick().intent, run_to(-5.0));
    assert_eq!(stage.player(-35.0).tick().intent, run_to(5.0));
    assert_eq!(stage.player(40.0 + HAIR).tick().intent, Intent::Vanish);
}

#[test]
fn a_timid_one_runs_from_a_target_beyond_alert_range_until_alerted() {
    up_to(10.0, |x| !flees(Stage::new(TIMID).player(x)));
    assert_eq!(Stage::new(TIMID).player(15.0).tick().intent, run_to(-10.0));
    assert!(!flees(Stage::new(TIMID).player(5.0).tick().player(15.0)));
    assert!(!flees(Stage::new("").player(15.0)));
    let mut raider = Stage::of(Origin::Event, TIMID);
    raider.world.is_event_over = true;
    assert!(!flees(raider.player(15.0)));
}

#[test]
fn at_low_health_it_runs_for_20_s_after_a_hit() {
    for (file, health, expected) in [(FRAIL, 0.25, false), (FRAIL, 0.249, true), ("", 0.01, false)] {
        let mut stage = Stage::new(file);
        stage.body().health = health;
        assert!(!flees(stage.player(5.0)));
        stage.mind.hurt(None);
        assert_eq!(flees(&mut stage), expected);
    }
    at_both_rates(FRAIL, |mut stage| {
        stage.body().health = 0.1;
        stage.player(5.0).until(1.0).mind.hurt(None);
        assert_eq!(stage.tick().intent, run_to(-10.0));
        stage.first_at(21.0, |stage| stage.mind.activity() != FLEE);
    });
}

#[test]
fn one_that_fears_fire_runs_from_it_within_3_m() {
    let beside_fire = |file, x| {
        let mut stage = Stage::new(file);
        stage.world.fire = Some(at(x));
        stage.tick().intent == run_to(-10.0)
    };
    up_to(3.0, |x| beside_fire("fleeing.fears_fire = true", x));
    assert!(!beside_fire("", 1.0));
}

#[test]
fn it_runs_on_for_a_moment_once_clear() {
    at_both_rates("fleeing = { fears_fire = true, linger = 1.5 }", |mut stage| {
        stage.world.fire = Some(at(1.0));
        stage.until(2.0).world.fire = None;
        stage.first_at(3.5, |stage| stage.mind.activity() != FLEE);
    });
}

#[test]
fn it_runs_from_a_no_monster_zone_within_15_m() {
    up_to(15.0, |gap| {
        let mut stage = Stage::new("");
        stage.world.zone = Some(Zone::new(at(4.0 + gap), 4.0));
        stage.tick().intent == run_to(-10.0)
    });
}

#[test]
fn it_runs_from_a_target_inside_a_no_monster_zone() {
    up_to(4.0, |offset| {
        let mut stage = Stage::new(BITE);
        stage.world.zone = Some(Zone::new(at(-28.0), 4.0));
        stage.player(-28.0 + offset).tick().intent == run_to(10.0)
    });
}

#[test]
fn hit_within_20_s_and_30_s_without_an_attack_it_runs_unless_a_boss() {
    at_both_rates(BITE, |mut stage| {
        assert!(!flees(stage.clone().player(5.0).until(35.0)));
        stage.player(5.0).until(25.0).mind.hurt(Some(PLAYER));
        assert_eq!(stage.first_at(30.0, |stage| stage.mind.activity() == FLEE).intent, run_to(-10.0));
        stage.first_at(45.0, |stage| stage.mind.activity() != FLEE);
    });
    for (mut stage, expected) in [(Stage::new("boss = true"), false), (Stage::of(Origin::Event, ""), true)] {
        stage.player(5.0).until(35.0).mind.hurt(Some(PLAYER));
        assert_eq!(flees(&mut stage), expected);
    }
}
