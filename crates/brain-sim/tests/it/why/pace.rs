//! Clocks that run, but at a pace that the mobs cannot follow.

use super::farms::{built_in, check, diagnose};

/// Takes 36 ticks off the round of 136.
const ROUND_OF_100: &str = "
    fill -3 62 -2 -2 62 -2 repeater[facing=west,delay=1]
    setblock -3 62 -4 repeater[facing=east,delay=1]
";
/// The trapdoor is worked only for the pulse of an observer.
const BLINK: &str = "setblock 2 61 0 glass\nsetblock 2 62 0 redstone_wire\nsetblock 2 63 0 observer[facing=down]";

#[test]
fn a_clock_that_lets_no_villager_sleep_or_summon_is_named() {
    let toggles = "setblock 2 65 0 air\ntick step 50\nsetblock 2 65 0 stone\ntick step 1500\n".repeat(2);
    let wrong_pace = "the clock of the iron trapdoor at 2 65 0 has a wrong pace: the zombie at 3 63 0 is";
    check(
        &built_in("iron-farm"),
        &[
            (BLINK, 900, &format!("{wrong_pace} hidden for at most 2 ticks")),
            (ROUND_OF_100, 1700, &format!("{wrong_pace} in sight for at most 50 ticks")),
            (&toggles, 3100, "is hidden for as many as 1500 ticks"),
        ],
    );
}

#[test]
fn a_quick_clock_that_works_is_not_blamed() {
    let diagnosis = diagnose(&built_in("iron-farm").replace("delay=4", "delay=2"), "", 1700);
    assert!(diagnosis.causes.is_empty() && diagnosis.progress[0].successes > 0, "{diagnosis}");
}

#[test]
fn a_day_that_never_ends_is_named_before_the_farm_stops() {
    let frozen = "tick step 400\ntime set 1000\ngamerule advance_time false";
    check(&built_in("iron-farm"), &[(frozen, 500, "the time of day stands still at 1000")]);
}

#[test]
fn a_dropper_that_outruns_its_piglin_is_named() {
    let station = built_in("barter-station").replace("delay=4", "delay=1");
    check(&station, &[("", 1000, "the dropper at 0 70 0 is too fast: it fires every 40 ticks")]);
}
