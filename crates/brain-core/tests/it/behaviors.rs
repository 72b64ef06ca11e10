use brain_core::*;

use crate::lab::*;

#[test]
fn a_duration_of_sixty_gives_sixty_one_ticks_and_each_start_draws_once() {
    let mut trial = Trial::idling([lasting("A", 60..=60)]);
    assert_eq!(trial.tick_at(100), ["start A", "tick A"]);
    (101..=160).for_each(|time| assert_eq!(trial.tick_at(time), ["tick A"]));
    assert_eq!(trial.tick_at(161), ["time out A"]);
    assert_eq!(trial.tick_at(162), ["start A", "tick A"]);

    let mut twice = LegacyRandom::new(42);
    _ = (twice.int(), twice.int());
    assert_eq!((trial.bench.level, trial.bench.body), (twice, LegacyRandom::new(0)));
}

#[test]
fn a_duration_is_drawn_from_the_levels_stream() {
    let mut trial = Trial::idling([lasting("A", 30..=60)]);
    trial.tick_at(100);
    assert_eq!(trial.tick_at(136), ["tick A"]);
    assert_eq!(trial.tick_at(137), ["time out A"]);
}

#[test]
fn by_default_a_behavior_starts_and_stops_in_one_tick() {
    struct Brief;
    impl Behavior<Lab> for Brief {
        type State = u32;

        fn declare(&self) -> Declaration {
            Declaration::new("Brief")
        }

        fn start(&self, starts: &mut u32, cx: &mut Context<Lab>) {
            *starts += 1;
            note(cx, format!("start {starts}"));
        }

        fn tick(&self, _: &mut u32, cx: &mut Context<Lab>) {
            note(cx, "tick");
        }

        fn stop(&self, _: &mut u32, cx: &mut Context<Lab>) {
            note(cx, "stop");
        }
    }
    let mut trial = Trial::idling([Task::timed(Brief)]);
    assert_eq!(trial.tick(), ["start 1", "stop"]);
    assert_eq!(trial.tick(), ["start 2", "stop"]);

    trial.brain = Brain::new(&trial.brain.blueprint().clone(), 1, &mut trial.bench);
    assert_eq!(trial.tick(), ["start 1", "stop"], "each brain has its own state");
}

#[test]
fn a_behavior_that_never_times_out_still_draws() {
    let mut trial = Trial::idling([Task::timed(Noting("A", Declaration::new("A").never_timing_out()))]);
    trial.tick();
    assert_eq!(trial.tick_at(i64::MAX), ["tick A"]);
    assert_ne!(trial.bench.level, LegacyRandom::new(42));
}

#[test]
fn all_starts_come_before_all_ticks_and_conditions_count_only_for_starting() {
    let mut trial = Trial::idling([lasting("A", 9..=9).when([FLAG.absent()]), lasting("B", 9..=9)]);
    assert_eq!(trial.tick(), ["start A", "start B", "tick A", "tick B"]);
    trial.memories().set(FLAG, true);
    assert_eq!(trial.tick(), ["tick A", "tick B"]);
}

#[test]
fn time_may_jump_to_either_end() {
    let mut trial = Trial::idling([lasting("A", 5..=i32::MAX).on_start(|cx| cx.consult_schedule())]);
    assert_eq!(trial.tick_at(i64::MIN), ["start A", "tick A"]);
    assert_eq!(trial.tick_at(i64::MAX), ["time out A"]);
    assert_eq!(trial.tick_at(i64::MAX), ["start A", "tick A"]);
    assert_eq!(trial.tick_at(i64::MIN), ["tick A"]);
}

#[test]
fn stopping_all_runs_the_stop_hooks_in_table_order() {
    let nested = gate(ALL, [lasting("B", 9..=9), lasting("C", 9..=9)]).erasing(FLAG);
    let mut trial = Trial::new(idle([lasting("A", 9..=9), nested, lasting("D", 9..=9)]).memory(FLAG));
    trial.memories().set(FLAG, true);
    trial.tick();
    trial.brain.turn(&mut trial.bench).stop_all();
    assert_eq!(trial.bench.calls, ["stop A", "stop B", "stop C", "stop D"]);
    assert!(trial.running().is_empty() && !trial.memories().has(FLAG));
}

#[test]
fn guards_come_before_conditions_the_last_added_first() {
    let guarded = succeeding("A").when([FLAG.present()]).after(succeeding("inner")).after(succeeding("outer"));
    assert_eq!(Trial::idling([guarded]).tick(), ["outer", "inner"]);

    let arming = Task::<Lab>::one_shot("Arm", |cx| {
        cx.set(FLAG, true);
        true
    });
    assert_eq!(Trial::idling([succeeding("A").when([FLAG.present()]).after(arming)]).tick(), ["A"]);
}

#[test]
fn only_if_holds_back_a_start_but_stops_nothing() {
    let mut trial = Trial::idling([lasting("A", 9..=9).only_if(|cx| cx.now() == 2)]);
    assert_eq!([(); 3].map(|()| trial.tick().join(", ")), ["", "start A, tick A", "tick A"]);
}

#[test]
fn hooks_follow_the_behaviors_own_in_the_order_added() {
    let task = lasting("A", 9..=9).on_start(|cx| note(cx, "one")).on_start(|cx| note(cx, "two"));
    let mut trial = Trial::idling([task.stop_if(|cx| cx.now() == 2).on_stop(|cx| note(cx, "three"))]);
    assert_eq!(trial.tick(), ["start A", "one", "two", "tick A"]);
    assert_eq!(trial.tick(), ["stop A", "three"]);
}

#[test]
fn a_one_shots_hooks_run_only_when_it_succeeds() {
    let hooked = |task: Task<Lab>| task.on_start(|cx| note(cx, "started")).on_stop(|cx| note(cx, "stopped"));
    let mut trial = Trial::idling([hooked(succeeding("A")), hooked(answering("B", false))]);
    assert_eq!(trial.tick(), ["A", "started", "B", "stopped"]);
}

#[test]
fn run_for_replaces_a_duration_and_gives_a_gate_one() {
    let limited = gate(FIRST, [lasting("B", 50..=50)]).run_for(1..=1);
    let mut trial = Trial::idling([lasting("A", 50..=50).run_for(1..=1), limited]);
    trial.tick();
    assert_eq!(trial.tick(), ["tick A", "tick B"]);
    assert_eq!(trial.tick(), ["time out A", "stop B"]);
}

#[test]
fn a_brain_can_be_cloned_and_sent_even_if_its_host_cannot() {
    struct Local;
    impl Game for Local {
        type Host<'a> = dyn Random + 'a;
        type Cache = ();

        fn enter(_: &mut Self::Host<'_>, (): &mut ()) -> i64 {
            0
        }

        fn random<'b>(host: &'b mut Self::Host<'_>, _: Stream) -> &'b mut dyn Random {
            host
        }
    }
    fn cloned_on_another_thread<T: Send + Sync + Clone + 'static>(value: &T) -> T {
        std::thread::scope(|scope| scope.spawn(|| value.clone()).join().unwrap())
    }
    let blueprint = cloned_on_another_thread(&Blueprint::<Local>::new(Table::new().memory(COUNT)).unwrap());
    let mut brain = Brain::new(&blueprint, 1, &mut SeededRandom::new(1));
    brain.memories_mut().set(COUNT, 1);
    let clone = cloned_on_another_thread(&brain);
    brain.memories_mut().set(COUNT, 2);
    assert_eq!(clone.memories().get(COUNT), Some(&1));
}
