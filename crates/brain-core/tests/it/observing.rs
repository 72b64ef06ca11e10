use brain_core::vanilla::activities::FIGHT;
use brain_core::*;

use crate::lab::*;

fn observed(table: Table<Lab>) -> Trial {
    let mut trial = Trial::new(table);
    trial.brain.observe(Observe::EventsAndReasons);
    trial
}

fn events(trial: &mut Trial) -> Vec<String> {
    let describe = |observation| match observation {
        Observation::Started(behavior) => format!("Started({}, {:?})", behavior.name, behavior.place),
        Observation::Stopped(behavior, cause) => format!("Stopped({}, {cause:?})", behavior.name),
        other => format!("{other:?}"),
    };
    trial.brain.drain_observations().map(describe).collect()
}

fn why(trial: &Trial, name: &str) -> String {
    let behaviors = trial.brain.blueprint().outline().behaviors();
    let (_, behavior) = behaviors.iter().find(|(_, behavior)| behavior.name == name).unwrap();
    trial.brain.why(behavior.id).unwrap().to_string()
}

#[test]
fn events_come_in_the_order_in_which_they_happened() {
    let child = lasting("A", 0..=0).on_start(|cx| cx.set_for(COUNT, 1, 0));
    let switch = succeeding("Switch").on_start(|cx| cx.switch_if_possible(FIGHT));
    let table = idle([gate(FIRST, [child]), gate(TRIGGER, [switch]).named("Triggers")]).memory(COUNT).memory(FLAG);
    let table = table.activity(ActivityTable::new(Activity::IDLE).erasing(FLAG)).activity(ActivityTable::new(FIGHT));
    let mut trial = observed(table);
    trial.memories().set(FLAG, true);
    trial.tick();
    let first_tick = [
        "Written(flag)",
        "Written(count)",
        "Started(A, InGate)",
        "Started(Gate, TopLevel)",
        "Erased(flag)",
        "Switched { from: idle, to: fight }",
        "Started(Switch, Trigger)",
        "Started(Triggers, TopLevel)",
    ];
    assert_eq!(events(&mut trial), first_tick);
    trial.tick();
    assert_eq!(events(&mut trial), ["Expired(count)", "Stopped(A, TimedOut)", "Stopped(Gate, Finished)"]);
}

#[test]
fn a_test_that_passes_is_not_a_start_of_what_it_guards() {
    let mut trial = observed(idle([
        answering("Unwilling", false).only_if(|_| true),
        succeeding("Willing").only_if(|_| true),
        succeeding("Second").after(succeeding("First")),
    ]));
    trial.tick();
    assert_eq!(
        events(&mut trial),
        ["Started(Willing, TopLevel)", "Started(First, Trigger)", "Started(Second, TopLevel)"]
    );
}

#[test]
fn each_level_records_what_it_says() {
    for (level, count, reason) in
        [(Observe::Off, 0, "not tried"), (Observe::Events, 2, "not tried"), (Observe::EventsAndReasons, 2, "succeeded")]
    {
        let mut trial = observed(idle([succeeding("A").when([FLAG.present()])]));
        trial.brain.observe(level);
        trial.memories().set(FLAG, true);
        trial.tick();
        assert_eq!((events(&mut trial).len(), why(&trial, "A").as_str()), (count, reason));
    }
}

#[test]
fn why_gives_every_verdict_and_tries_nothing_again() {
    let table = idle([
        lasting("Running", 9..=9),
        lasting("Late", 0..=0),
        lasting("Brief", 9..=9).stop_if(|_| true),
        gate(FIRST, [lasting("Cut", 9..=9)]).run_for(0..=0),
        succeeding("Waiting").when([COUNT.registered(), FLAG.present()]),
        answering("Silent", false),
        Task::one_shot("Fussy", |cx| cx.require(true, "never") && cx.refuse("is a baby")),
        succeeding("Guarded").only_if(|cx| cx.refuse_with(|| "too dark".to_owned())),
        gate(FIRST, [succeeding("Winner"), succeeding("Loser")]),
        Task::gate(
            "Draw",
            Gate { order: Order::Shuffled, ..FIRST },
            [(0, succeeding("Unlucky")), (1, succeeding("Lucky"))],
        ),
        gate(FIRST, [succeeding("Shut in")]).when([FLAG.present()]),
    ]);
    let mut trial = observed(table.activity(ActivityTable::new(FIGHT).at(0, succeeding("Bite"))));
    trial.tick();
    trial.tick();
    for (name, reason) in [
        ("Running", "running"),
        ("Late", "timed out"),
        ("Brief", "finished"),
        ("Cut", "interrupted"),
        ("Waiting", "needs flag present"),
        ("Silent", "did not start"),
        ("Fussy", "did not start: is a baby"),
        ("Guarded", "did not start: too dark"),
        ("Winner", "succeeded"),
        ("Loser", "Winner comes first"),
        ("Unlucky", "lost the draw to Lucky"),
        ("Shut in", "not tried"),
        ("Bite", "fight is not active"),
    ] {
        assert_eq!(why(&trial, name), reason);
    }
    assert!(trial.bench.calls.is_empty());
}

#[test]
fn a_refusal_is_forgotten_once_the_behavior_starts() {
    let mut trial = observed(idle([Task::one_shot("A", |cx| cx.now() > 1 || cx.refuse("too early"))]));
    trial.tick();
    trial.tick();
    assert_eq!(why(&trial, "A"), "succeeded");
}

#[test]
fn putting_work_off_keeps_the_last_remark_with_its_time() {
    let scan = |cx: &mut Context<Lab>| if cx.now() == 1 { cx.refuse("found nothing") } else { cx.defer("waits") };
    let mut trial = observed(idle([Task::one_shot("A", scan)]));
    trial.tick();
    trial.tick();
    assert_eq!(why(&trial, "A"), "did not start: waits (at 1: found nothing)");
}

#[test]
fn a_remark_belongs_to_the_behavior_that_made_it() {
    let remarking = gate(FIRST, [lasting("A", 9..=9)]).on_start(|cx| cx.remark(|| "opened".to_owned()));
    let mut trial = observed(idle([remarking]));
    trial.tick();
    trial.with(|cx| cx.remark(|| "nobody's".to_owned()));
    assert_eq!([why(&trial, "Gate"), why(&trial, "A")], ["running: opened", "running"]);
}

#[test]
fn words_are_made_only_while_reasons_are_recorded() {
    let mut trial = Trial::idling([Task::one_shot("A", |cx| cx.refuse_with(|| panic!("nobody is listening")))]);
    trial.brain.observe(Observe::Events);
    assert!(trial.tick().is_empty());
}

#[test]
fn observing_goes_on_after_a_rebuild() {
    for (old, stops) in [(idle([lasting("A", 9..=9)]), &["Stopped(A, Interrupted)"][..]), (Table::new(), &[])] {
        let mut trial = observed(old);
        trial.tick();
        events(&mut trial);
        let new = idle([succeeding("B").when([FLAG.absent()]), succeeding("C").on_start(|cx| cx.set(FLAG, true))]);
        trial.brain.rebuild(&Blueprint::new(new).unwrap(), &mut trial.bench);
        assert_eq!(events(&mut trial), [stops, &["Rebuilt"]].concat());
        trial.tick();
        assert_eq!(events(&mut trial), ["Started(B, TopLevel)", "Written(flag)", "Started(C, TopLevel)"]);
        assert_eq!(why(&trial, "C"), "succeeded");
    }
}
