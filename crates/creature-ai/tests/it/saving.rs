//! Saving a creature, and loading it again.

use crate::stage::*;

/// Later releases must open this as it stands.
const VERSION_1: &str = r#"{"version":1,"species":"test","origin":"night","tameness":{"tame":{"follow":2}},
    "spawn_point":{"x":0.0,"y":0.0,"z":0.0},"patrol_point":{"x":7.0,"y":0.0,"z":0.0},"is_alerted":true,
    "chase":{"target":3,"last_known_location":{"x":5.0,"y":0.0,"z":0.0}},"full_for":30.0,"cooldowns":{"bite":2.5}}"#;

fn load(stage: &mut Stage, json: &str) {
    let saved = serde_json::from_str(json).unwrap();
    stage.mind = Creature::load(&stage.mind.species().clone(), &saved, 1, &mut stage.world);
}

#[test]
fn version_1_opens_whole_at_any_tick_rate() {
    at_both_rates(BITE, |mut stage| {
        load(stage.enemy(THIRD, 6.0), VERSION_1);
        let mind = &stage.mind;
        assert_eq!((mind.tameness(), mind.patrol_point()), (Tameness::Tame(Command::Follow(SECOND)), Some(at(7.0))));
        assert_eq!((mind.target(), mind.last_known_location(), mind.is_alerted()), (Some(THIRD), Some(at(5.0)), true));
        assert_eq!(mind.save(), serde_json::from_str(VERSION_1).unwrap());
    });
}

#[test]
fn a_fight_goes_on_with_what_is_left_of_the_cooldown() {
    let mut stage = Stage::new(BITE);
    stage.player(1.0);
    (0..21).for_each(|_| _ = stage.tick());
    let mut unsaved = stage.clone();
    let json = serde_json::to_string(&stage.mind.save()).unwrap();
    load(&mut stage, &json);
    for _ in 0..100 {
        assert_eq!(stage.tick().world.used, unsaved.tick().world.used);
    }
    assert_eq!(stage.world.used.len(), 2);
}

#[test]
fn a_target_or_a_skill_that_is_gone_is_forgotten() {
    let mut stage = Stage::new("");
    load(&mut stage, VERSION_1);
    assert_eq!((stage.mind.target(), stage.mind.is_alerted(), stage.mind.patrol_point()), (None, false, Some(at(7.0))));
}

#[test]
fn a_later_version_and_an_impossible_time_are_refused() {
    let refusal =
        |from, to| serde_json::from_str::<SavedCreature>(&VERSION_1.replace(from, to)).unwrap_err().to_string();
    assert!(refusal(r#""version":1"#, r#""version":2"#).contains("saved in version 2"));
    assert!(refusal("2.5", "-1").contains("must be from 0.001"));
}
