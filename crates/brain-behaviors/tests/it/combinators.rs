use brain_behaviors::*;
use brain_core::vanilla::activities::{IDLE, REST, WORK};
use brain_core::vanilla::memories::*;
use brain_core::vanilla::schedules::VILLAGER;
use brain_core::{ActivityTable, Blueprint, IntoTask, Order, Policy, Table, Task};
use brain_host::{Cx, Minecraft};
use brain_testkit::{Rig, ScriptedRandom, open_table};

use crate::stage::*;

/// Appends a digit to `play_dead_ticks`, and gives `result`.
fn digit(digit: i32, result: bool) -> Task<Minecraft> {
    one_shot("Digit").registered(PLAY_DEAD_TICKS).run(move |cx, digits| {
        cx.set(PLAY_DEAD_TICKS, digits.unwrap_or(0) * 10 + digit);
        result
    })
}

/// The digits of one tick, and whether the behavior started.
fn digits(rig: &mut Rig) -> (i32, bool) {
    let started = rig.erase(PLAY_DEAD_TICKS).tick().started();
    (rig.get(PLAY_DEAD_TICKS).unwrap_or(0), started)
}

fn registered<Kind>(behavior: impl IntoTask<Minecraft, Kind>) -> Vec<&'static str> {
    let blueprint = Blueprint::new(Table::new().activity(ActivityTable::new(IDLE).then(behavior))).unwrap();
    blueprint.outline().memories.iter().map(|memory| memory.name()).collect()
}

#[test]
fn a_built_body_runs_only_when_all_its_conditions_hold() {
    let built = || {
        let conditions = one_shot("Sum").present(RAM_COOLDOWN_TICKS).absent(DANCING).needs(PACIFIED);
        conditions.registered(GAZE_COOLDOWN_TICKS).writes(PLAY_DEAD_TICKS).run(|cx, ram, gaze| {
            cx.set(PLAY_DEAD_TICKS, ram + gaze.unwrap_or(0));
            ram > 0
        })
    };
    assert_eq!(
        registered(built()),
        ["dancing", "gaze_cooldown_ticks", "pacified", "play_dead_ticks", "ram_cooldown_ticks"]
    );
    let mut rig = doing(built());
    assert_eq!(digits(rig.set(PACIFIED, false)), (0, false));
    assert_eq!(digits(rig.set(RAM_COOLDOWN_TICKS, 1)), (1, true));
    assert_eq!(digits(rig.set(GAZE_COOLDOWN_TICKS, 20)), (21, true));
    assert_eq!(digits(rig.set(RAM_COOLDOWN_TICKS, -1)), (19, false), "effects stay when the body fails");
    assert_eq!(digits(rig.set(DANCING, false)), (0, false));
    assert_eq!(digits(rig.erase(DANCING).erase(PACIFIED)), (0, false));
}

#[test]
fn a_built_body_can_keep_a_state() {
    let mut rig = doing(one_shot("Alternate").run_with(|is_on: &mut bool, _| !std::mem::replace(is_on, !*is_on)));
    assert_eq!([(); 3].map(|()| rig.tick().started()), [true, false, true]);
}

#[test]
fn a_sequence_goes_on_only_after_a_success_and_gives_the_last_result() {
    for (first, second, expected) in [(false, true, (1, false)), (true, false, (12, false)), (true, true, (12, true))] {
        assert_eq!(digits(&mut doing(sequence(digit(1, first), digit(2, second)))), expected);
    }
    let mut rig = doing(sequence(trigger_if(|cx: &mut Cx| cx.now() == 2), digit(1, true)));
    assert_eq!([(); 2].map(|()| digits(&mut rig)), [(0, false), (1, true)]);
}

#[test]
fn gates_follow_their_policy_and_start_even_if_no_child_does() {
    for (policy, results, expected) in
        [(Policy::RunOne, [false, true, true], 12), (Policy::RunOne, [false; 3], 123), (Policy::TryAll, [true; 3], 123)]
    {
        let [a, b, c] = [0, 1, 2].map(|index| digit(index as i32 + 1, results[index]));
        let gate = GateBehavior::new(Order::Ordered, policy).or(1, a.clone()).or(5, b.clone()).or(9, c.clone());
        let triggers = TriggerGate::new(Order::Ordered, policy).or(1, a).or(5, b).or(9, c);
        assert_eq!([doing(gate), doing(triggers)].map(|mut rig| digits(&mut rig)), [(expected, true); 2]);
    }
}

#[test]
fn the_shuffled_forms_choose_one_child_by_weight_on_every_tick() {
    let run_one = RunOne::new().or(3, digit(1, true)).or(1, digit(2, true)).when(DANCING.absent());
    let triggers = TriggerGate::one_shuffled().or(3, digit(1, true)).or(1, digit(2, true)).when(DANCING.absent());
    for mut rig in [doing(run_one), doing(triggers)] {
        let chosen: Vec<_> = (0..1000).map(|_| digits(&mut rig).0).collect();
        let [heavy, light] = [1, 2].map(|digit| chosen.iter().filter(|&&it| it == digit).count());
        assert!((700..800).contains(&heavy) && heavy + light == 1000, "{heavy} and {light}");
        assert_eq!(digits(rig.set(DANCING, true)), (0, false));
    }
}

#[test]
fn triggers_register_no_memories() {
    let child = || one_shot("Child").absent(DANCING).run(|_| true);
    assert_eq!(registered(RunOne::new().or(1, child())), ["dancing"]);
    assert_eq!(registered(TriggerGate::one_shuffled().or(1, child())), [""; 0]);
    assert_eq!(registered(sequence(child(), digit(1, true))), ["play_dead_ticks"]);
}

#[test]
fn doing_nothing_keeps_its_gate_busy_for_the_drawn_time() {
    let mut rig = doing(RunOne::new().or(1, DoNothing { ticks: 30..=60 }));
    rig.world.random = ScriptedRandom::legacy(42);
    rig.tick_at(100);
    assert!(!rig.tick_through(136).stopped());
    assert!(rig.tick().stopped());
}

#[test]
fn the_activity_follows_the_clock_and_not_the_time() {
    let core = ActivityTable::new(brain_core::Activity::CORE).then(UpdateActivityFromSchedule);
    let mut rig = staged(open_table().schedule(VILLAGER).activity(core));
    rig.world.info.clock = 3000;
    for (time, activity) in [(20, REST), (21, WORK)] {
        assert!(rig.tick_at(time).started());
        assert_eq!(rig.brain.activity(), activity);
    }
}
