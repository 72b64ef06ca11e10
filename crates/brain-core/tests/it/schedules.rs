use brain_core::vanilla::activities::{ALL, IDLE, MEET, PLAY, REST, WORK};
use brain_core::vanilla::schedules::{BABY_VILLAGER, VILLAGER};
use brain_core::vanilla::{TimelineError, schedule_from_timeline};
use brain_core::*;

use crate::lab::{FLAG, Trial};

#[test]
fn a_villagers_day_follows_the_clock() {
    let clocks = [0, 9, 10, 1999, 2000, 9000, 11000, 12000, 26000, -1, -22000];
    let expected = [REST, REST, IDLE, IDLE, WORK, MEET, IDLE, REST, WORK, REST, WORK];
    assert_eq!(clocks.map(|clock| VILLAGER.at(clock)), expected);
    assert_eq!([9999, 10000].map(|clock| BABY_VILLAGER.at(clock)), [IDLE, PLAY]);
}

#[test]
fn a_schedule_with_no_period_holds_its_first_and_last_activity() {
    let once = Schedule::new("once", [(20, REST), (10, WORK)]);
    assert_eq!([i64::MIN, 0, 19, 20, i64::MAX].map(|clock| once.at(clock)), [WORK, WORK, WORK, REST, REST]);
    assert_eq!(Schedule::new("empty", []).at(5), IDLE);
}

fn scheduled() -> Trial {
    let schedule = Schedule::new("day", [(0, REST), (50, WORK), (110, MEET), (200, PLAY)]);
    let table = Table::new().schedule(schedule).memory(FLAG).activity(ActivityTable::new(PLAY).gated_by(FLAG));
    Trial::new([REST, WORK, MEET].map(ActivityTable::new).into_iter().fold(table, Table::activity))
}

fn consult_at(trial: &mut Trial, time: i64) -> Activity {
    trial.bench.time = time;
    trial.with(|cx| cx.consult_schedule())
}

#[test]
fn the_schedule_is_read_at_birth_and_then_once_in_twenty_one_ticks() {
    let mut trial = scheduled();
    assert_eq!(trial.brain.activity(), REST);
    assert_eq!([100, 120, 121].map(|time| consult_at(&mut trial, time)), [WORK, WORK, MEET]);
}

#[test]
fn a_scheduled_activity_that_is_not_possible_gives_the_default() {
    assert_eq!(consult_at(&mut scheduled(), 200), IDLE);
}

const TRACK: &str = "minecraft:gameplay/villager_activity";

const FILE: &str = r#"{
  "clock": "minecraft:overworld",
  "period_ticks": 100,
  "time_markers": { "noon": 50 },
  "tracks": {
    "minecraft:visual/sky_color": { "keyframes": [{ "ticks": 0, "value": 0.5 }], "modifier": "multiply" },
    "gameplay/villager_activity": {
      "ease": "linear",
      "modifier": "override",
      "keyframes": [{ "ticks": 10, "value": "minecraft:work" }, { "ticks": 60, "value": "rest" }]
    }
  }
}"#;

fn read(json: &str) -> Result<Schedule, TimelineError> {
    schedule_from_timeline(json, TRACK, ALL)
}

/// A file of period 100 whose keyframes are at these ticks.
fn read_ticks(ticks: &[u32]) -> Result<(), TimelineError> {
    let keyframes: Vec<_> = ticks.iter().map(|ticks| serde_json::json!({ "ticks": ticks, "value": "idle" })).collect();
    let tracks = serde_json::json!({ TRACK: { "keyframes": keyframes } });
    read(&serde_json::json!({ "clock": "overworld", "period_ticks": 100, "tracks": tracks }).to_string()).map(drop)
}

#[test]
fn a_timeline_reads_the_same_however_it_was_saved() {
    let once = Schedule::new(TRACK, [(10, WORK), (60, REST)]);
    for file in [FILE.to_owned(), FILE.replace('\n', "\r\n"), format!("\u{feff}\n\n{FILE}\n\n")] {
        assert_eq!(read(&file), Ok(once.clone().repeating(100)));
    }
    assert_eq!(read(&FILE.replace(r#""period_ticks": 100,"#, "")), Ok(once));
}

#[test]
fn a_timeline_may_name_a_users_own_activity() {
    let nap = Activity::new("cats:nap");
    let schedule = schedule_from_timeline(&FILE.replace("rest", "cats:nap"), TRACK, &[WORK, nap]);
    assert_eq!(schedule.unwrap().at(60), nap);
}

#[test]
fn keyframes_are_held_to_the_games_rules() {
    for good in [&[0][..], &[5, 100], &[5, 5], &[5, 5, 5, 6], &[4, 5, 5, 5]] {
        assert_eq!(read_ticks(good), Ok(()), "{good:?}");
    }
    assert_eq!(read_ticks(&[]), Err(TimelineError::NoKeyframes));
    assert_eq!(read_ticks(&[5, 4]), Err(TimelineError::OutOfOrder { ticks: 4 }));
    assert_eq!(read_ticks(&[5, 101]), Err(TimelineError::BeyondPeriod { ticks: 101, period: 100 }));
    assert_eq!(read_ticks(&[5, 5, 5]), Err(TimelineError::Crowded { ticks: 5 }));
    assert_eq!(read_ticks(&[1, 5, 5, 5, 5]), Err(TimelineError::Crowded { ticks: 5 }));
}

#[test]
fn a_bad_timeline_is_refused_with_the_place_and_cause() {
    for (good, bad, message) in [
        (r#""clock""#, r#""watch""#, "missing field `clock`"),
        ("100,", "0,", "nonzero u32 at line 3"),
        ("100,", "100", "at line 4"),
        ("gameplay/", "other/", "there is no track `minecraft:gameplay/villager_activity`"),
        ("override", "add", "the modifier `add` does not apply"),
        (r#""rest""#, r#""nap""#, "the keyframe at 60 has the unknown activity `nap`"),
        ("60", "-60", "keyframe 2 of `minecraft:gameplay/villager_activity`: invalid value: integer `-60`"),
        (r#""rest""#, "5", "keyframe 2 of `minecraft:gameplay/villager_activity`: invalid type: integer `5`"),
        ("\n      \"keyframes", "\"frames", "`minecraft:gameplay/villager_activity`: missing field `keyframes`"),
    ] {
        let error = read(&FILE.replace(good, bad)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert!(matches!(read(&FILE.replace("0.5", &"[".repeat(100_000))), Err(TimelineError::Syntax(_))));
}

#[test]
fn whole_numbers_may_be_written_with_a_point() {
    let read = |period: &str, ticks: &str| {
        let keyframes = format!(r#"[{{"ticks": 0, "value": "idle"}}, {{"ticks": {ticks}, "value": "rest"}}]"#);
        let file =
            format!(r#"{{"clock": "c", "period_ticks": {period}, "tracks": {{"a:b": {{"keyframes": {keyframes}}}}}}}"#);
        let schedule = brain_core::vanilla::schedule_from_timeline(&file, "a:b", brain_core::vanilla::activities::ALL);
        schedule.map(|schedule| [49, 50, 200].map(|time| schedule.at(time).name())).ok()
    };
    assert_eq!(read("200.0", "5e1"), Some(["idle", "rest", "idle"]));
    assert_eq!([read("200.5", "50"), read("200", "-50.0"), read("0.0", "0")], [None; 3]);
}
