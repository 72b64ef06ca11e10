use brain_core::vanilla::activities::{FIGHT, REST, WORK};
use brain_core::*;

use crate::lab::*;

fn heard(table: Table<Lab>) -> Trial {
    let mut trial = Trial::new(table);
    trial.brain.observe(Observe::Reasons);
    trial
}

fn barriers(trial: &Trial, activity: Activity) -> Vec<Barrier> {
    trial.brain.explain(0).activities.into_iter().find(|entry| entry.activity == activity).unwrap().barriers
}

#[test]
fn an_obstacle_outlasts_other_remarks_until_it_is_cleared_or_old() {
    let mut trial = heard(idle([Task::one_shot("A", |cx| match cx.now() {
        1 => cx.report_obstacle(|| "a wall".to_owned()),
        2 => cx.refuse("is tired"),
        _ => {
            cx.clear_obstacle();
            true
        }
    })]));
    let listed =
        |trial: &Trial, now| trial.brain.explain(now).obstacles.into_iter().map(|met| met.words).collect::<String>();
    trial.tick();
    trial.tick();
    assert_eq!([2, 601, 602].map(|now| listed(&trial, now)), ["a wall", "a wall", ""]);
    trial.tick();
    assert_eq!(listed(&trial, 3), "");
}

#[test]
fn an_activity_is_kept_out_by_its_conditions_or_a_preferred_one() {
    let table = idle([]).activity(ActivityTable::new(FIGHT)).activity(ActivityTable::new(WORK).when([FLAG.present()]));
    let mut trial = heard(table.memory(FLAG));
    trial.with(|cx| cx.switch_to_first_possible(&[WORK, FIGHT, Activity::IDLE]));
    assert_eq!(barriers(&trial, WORK), [Barrier::Unmet(FLAG.present())]);
    assert_eq!(barriers(&trial, Activity::IDLE), [Barrier::Outranked(FIGHT)]);
}

#[test]
fn a_scheduled_activity_is_given_with_its_hours() {
    let schedule = Schedule::new("day", [(10, Activity::IDLE), (50, REST), (60, Activity::IDLE), (80, REST)]);
    let mut trial = heard(idle([]).activity(ActivityTable::new(REST)).schedule(schedule.repeating(100)));
    (0..30).for_each(|_| _ = trial.tick());
    trial.with(|cx| cx.consult_schedule());
    let over_midnight = std::ops::Range { start: 80, end: 10 };
    assert_eq!(barriers(&trial, REST), [Barrier::Unscheduled(vec![50..60, over_midnight])]);
}

#[test]
fn a_tests_own_reason_wins_over_the_general_one() {
    let task = |name, test: fn(&mut Context<Lab>) -> bool| {
        Task::one_shot(name, move |cx| test(cx) || cx.refuse_unless_said("has no cause"))
    };
    let mut trial = heard(idle([task("A", |cx| cx.refuse("is full")), task("B", |_| false)]));
    trial.tick();
    let behaviors = trial.brain.explain(1).behaviors;
    assert_eq!([behaviors[0].why.reason(), behaviors[1].why.reason()], [Some("is full"), Some("has no cause")]);
}

#[test]
fn with_reasons_alone_no_observations_pile_up() {
    let mut trial = heard(idle([succeeding("A").when([FLAG.registered()]).on_start(|cx| cx.set_for(FLAG, true, 9))]));
    trial.tick();
    assert_eq!(trial.brain.drain_observations().count(), 0);
    assert!(trial.brain.explain(1).to_string().contains("flag  true (9 ticks left)"));
}

#[test]
fn an_unobserved_brain_says_that_it_has_no_reasons() {
    let mut trial = Trial::idling([answering("A", false)]);
    trial.tick();
    assert!(trial.brain.explain(1).to_string().contains("Reasons are not being recorded."));
}

fn chains(trial: &Trial, now: i64) -> Vec<Vec<String>> {
    let words = |met: Obstacle| met.chain.into_iter().map(|link| link.words).collect();
    trial.brain.explain(now).obstacles.into_iter().map(words).collect()
}

#[test]
fn a_missing_memory_leads_to_its_supplier_until_it_is_there() {
    let eat = Task::one_shot("Eat", |cx| cx.report_cause(|_| Cause::consequence("is hungry").for_lack_of(FLAG)));
    let hunt =
        Task::one_shot("Hunt", |cx| cx.refuse_for(|_| Cause::new(CauseKind::Obstruction, "a wall").at([1, 2, 3])));
    let mut trial = heard(idle([eat, hunt.supplying(FLAG)]).memory(FLAG));
    trial.tick();
    assert_eq!(chains(&trial, 1), [["a wall".to_owned(), format!("has no {}", FLAG.name()), "is hungry".to_owned()]]);
    assert_eq!(trial.brain.explain(1).obstacles[0].place, Some([1, 2, 3]));
    trial.brain.memories_mut().set(FLAG, true);
    assert!(chains(&trial, 1).is_empty());
}

#[test]
fn a_supplier_that_needs_what_it_supplies_ends_the_chain() {
    let eat = Task::one_shot("Eat", |cx| cx.report_cause(|_| Cause::consequence("is hungry").for_lack_of(FLAG)));
    let mut trial = heard(idle([eat, succeeding("Ring").when([FLAG.present()]).supplying(FLAG)]));
    trial.tick();
    assert_eq!(chains(&trial, 1)[0].len(), 2);
}

#[test]
fn a_need_that_was_met_is_in_the_way_only_once_it_has_failed_for_long() {
    const NEST: Aim = Aim::new("nest", "builds no nest", "A");
    let mut trial = heard(idle([Task::one_shot("A", |cx| {
        let twigs = (cx.now() > 1).then(|| Cause::new(CauseKind::Absence, "no twigs"));
        cx.review_aim(
            NEST,
            Prospect::Evident,
            [("twigs", twigs), ("a tree", Some(Cause::new(CauseKind::Taken, "no tree")))],
        );
        true
    })]));
    trial.tick();
    trial.tick();
    assert_eq!(chains(&trial, 301), [["no tree", "builds no nest"]]);
    assert_eq!(chains(&trial, 302), [["no twigs", "builds no nest"], ["no tree", "builds no nest"]]);
}

#[test]
fn no_cause_is_made_for_a_brain_that_is_not_observed() {
    let mut trial = Trial::idling([Task::one_shot("A", |cx| {
        cx.explain_absence(FLAG, |_| unreachable!());
        cx.report_loss(FLAG, |_| unreachable!());
        cx.refuse_for(|_| unreachable!()) || cx.report_cause(|_| unreachable!())
    })]);
    trial.tick();
    assert_eq!(trial.brain.explain(1).setbacks, []);
}
