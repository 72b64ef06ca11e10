//! Random cases.

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

use super::script::*;
use crate::{Activity, Gate, GateKind, Order, Policy, Presence, Stream};

/// Most acts and conditions are about the first few memories, so that they meet.
const BUSY_MEMORIES: usize = 8;

pub(super) fn case() -> impl Strategy<Value = Case> {
    // Registered first, these push the busy memories across the end of a word of the presence set.
    let padding = select(&[0, 0, 60, 124][..]).prop_map(|count| (MEMORIES - count..MEMORIES).collect::<Vec<_>>());
    let sensor = (1..25, vec(memory(), 0..2), hook());
    let sensor = sensor.prop_map(|(rate, registers, scan)| SensorScript { rate, registers, scan });
    let activities = prop_oneof![5 => vec(activity_script(4), 1..8), 1 => vec(activity_script(30), 5..9)];
    let keyframes = weighted(0.6, vec((0..SCHEDULE_PERIOD, activity()), 1..5));
    let agenda = (weighted(0.15, activity()), weighted(0.2, activity()), keyframes, any::<bool>());
    (any::<u64>(), padding, vec(sensor, 0..4), activities, agenda, vec(step(), 0..120)).prop_map(
        |(seed, mut memories, sensors, mut activities, agenda, steps)| {
            let (second_core, default, mut keyframes, has_vanilla_order) = agenda;
            // A blueprint refuses an activity whose conditions could never hold.
            memories.extend(activities.iter().flat_map(|entry| &entry.conditions).map(|&(memory, _)| memory));
            keyframes.iter_mut().for_each(|keyframes| keyframes.sort_by_key(|&(tick, _)| tick));
            let mut next = sensors.len();
            activities.iter_mut().flat_map(|entry| &mut entry.tasks).for_each(|(_, task)| number(task, &mut next));
            let default = default.unwrap_or(Activity::IDLE);
            Case { seed, memories, sensors, activities, second_core, default, keyframes, has_vanilla_order, steps }
        },
    )
}

fn number(task: &mut TaskScript, next: &mut usize) {
    task.number = *next;
    *next += 1;
    task.guards.iter_mut().for_each(|guard| number(guard, next));
    if let Body::Gate(_, children) = &mut task.body {
        children.iter_mut().for_each(|(_, child)| number(child, next));
    }
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        60 => Just(Step::Tick),
        25 => act().prop_map(Step::Act),
        6 => (-3..30_i64).prop_map(Step::Skip),
        // To about where end times no longer fit into 32 bits.
        1 => (-60..10_i64).prop_map(|ticks| Step::Skip(i64::from(i32::MAX) + ticks)),
        2 => Just(Step::StopAll),
        2 => Just(Step::Duplicate),
    ]
}

fn activity_script(most_tasks: usize) -> impl Strategy<Value = ActivityScript> {
    (activity(), conditions(), vec(memory(), 0..3), vec((-1..4, task(2)), 0..=most_tasks))
        .prop_map(|(activity, conditions, erases, tasks)| ActivityScript { activity, conditions, erases, tasks })
}

fn task(depth: u32) -> BoxedStrategy<TaskScript> {
    let lasting = match depth {
        0 => timed(),
        _ => prop_oneof![timed(), gate(GateKind::Running, task(depth - 1))].boxed(),
    };
    let lasting = (modified(lasting, depth), ending(), weighted(0.15, duration()));
    let lasting =
        lasting.prop_map(|(task, ending, run_for)| TaskScript { ending: Ending { run_for, ..ending }, ..task });
    let brief = (trigger(depth), ending()).prop_map(|(task, ending)| TaskScript { ending, ..task });
    prop_oneof![2 => lasting, 1 => brief].boxed()
}

fn trigger(depth: u32) -> BoxedStrategy<TaskScript> {
    let one_shot = hook().prop_map(Body::OneShot).boxed();
    match depth {
        0 => modified(one_shot, 0),
        _ => modified(prop_oneof![3 => one_shot, 1 => gate(GateKind::Trigger, trigger(depth - 1))].boxed(), depth),
    }
}

fn modified(body: BoxedStrategy<Body>, depth: u32) -> BoxedStrategy<TaskScript> {
    let guards = match depth {
        0 => Just(vec![]).boxed(),
        _ => prop_oneof![5 => Just(vec![]), 1 => vec(trigger(depth - 1), 1..3)].boxed(),
    };
    let task = |(guards, conditions, body, on_start)| TaskScript {
        number: 0,
        guards,
        conditions,
        body,
        on_start,
        ending: Ending::default(),
    };
    (guards, conditions(), body, weighted(0.15, hook())).prop_map(task).boxed()
}

fn ending() -> impl Strategy<Value = Ending> {
    (weighted(0.1, hook()), weighted(0.25, memory()), weighted(0.15, hook())).prop_map(|(stop_if, erased, on_stop)| {
        Ending { run_for: None, stop_if, erases: Vec::from_iter(erased), on_stop }
    })
}

fn gate(kind: GateKind, child: BoxedStrategy<TaskScript>) -> BoxedStrategy<Body> {
    let order = select(&[Order::Ordered, Order::Shuffled][..]);
    let policy = select(&[Policy::RunOne, Policy::TryAll][..]);
    let body = move |(order, policy, children): (_, _, Vec<(u32, _)>)| {
        let can_shuffle = children.iter().any(|&(weight, _)| weight > 0);
        Body::Gate(Gate { order: if can_shuffle { order } else { Order::Ordered }, policy, kind }, children)
    };
    (order, policy, vec((0..5_u32, child), 0..5)).prop_map(body).boxed()
}

fn timed() -> BoxedStrategy<Body> {
    let body = |(duration, times_out, [can_start, start, can_continue, tick, stop]): (_, _, [Hook; 5])| {
        Body::Timed(Box::new(Timed { duration, times_out, can_start, start, can_continue, tick, stop }))
    };
    (duration(), prop::bool::weighted(0.8), prop::array::uniform5(hook())).prop_map(body).boxed()
}

fn duration() -> impl Strategy<Value = RangeInclusive<i32>> {
    (0..8, 0..5).prop_map(|(min, spread)| min..=min + spread)
}

fn hook() -> BoxedStrategy<Hook> {
    let answer = prop_oneof![
        4 => Just(Answer::Always(true)),
        1 => Just(Answer::Always(false)),
        3 => (2..8).prop_map(Answer::Mostly),
        1 => memory().prop_map(Answer::Has),
    ];
    let acts = prop_oneof![Just(vec![]), vec(act(), 1..3)];
    (acts, answer).prop_map(|(acts, answer)| Hook { acts, answer }).boxed()
}

fn act() -> BoxedStrategy<Act> {
    let value = weighted(0.9, any::<i8>()).prop_map(Vec::from_iter);
    let ttl = weighted(0.6, prop_oneof![20 => -2..12_i64, 1 => Just(i64::MAX), 1 => Just(i64::MIN)]);
    let rare = prop_oneof![
        1 => Just(Act::Clear),
        1 => Just(Act::RequestRebuild),
        2 => memory().prop_map(Act::Empty),
        3 => activity().prop_map(Act::SetDefault),
        3 => Just(Act::SwitchToDefault),
    ];
    prop_oneof![
        3 => select(&[Stream::Level, Stream::Body][..]).prop_map(Act::Draw),
        12 => (memory(), value, ttl).prop_map(|(memory, value, ttl)| Act::Write { memory, value, ttl }),
        3 => memory().prop_map(Act::Erase),
        2 => activity().prop_map(Act::SwitchIfPossible),
        2 => vec(activity(), 0..4).prop_map(Act::SwitchToFirstPossible),
        2 => Just(Act::ConsultSchedule),
        2 => rare,
    ]
    .boxed()
}

fn conditions() -> impl Strategy<Value = Vec<(usize, Presence)>> {
    let presence = select(&[Presence::Present, Presence::Absent, Presence::Registered][..]);
    prop_oneof![Just(vec![]), vec((memory(), presence), 1..3)]
}

fn memory() -> impl Strategy<Value = usize> {
    prop_oneof![12 => 0..BUSY_MEMORIES, 1 => 0..MEMORIES]
}

fn activity() -> impl Strategy<Value = Activity> {
    prop_oneof![1 => 0..2_usize, 2 => 0..ACTIVITIES.len()].prop_map(|index| ACTIVITIES[index].0)
}
