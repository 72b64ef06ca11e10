use brain_core::*;

use crate::lab::*;

fn sensor(name: &'static str) -> Sensor<Lab> {
    Sensor::new(SensorType::new(name), move |cx| note(cx, name))
}

#[test]
fn each_sensor_draws_its_own_phase_from_the_bodys_stream() {
    let sensors = [sensor("a"), sensor("b"), sensor("c"), sensor("d"), sensor("e").every(5)];
    let mut trial = Trial::new(Table::new().sensors(sensors));
    // Time runs faster than the brain, which alone counts.
    let calls: Vec<_> = (1..=30).map(|tick| (tick, trial.tick_at(7 * tick).concat())).collect();
    let scans = |name| calls.iter().filter(|(_, calls)| calls.contains(name)).map(|call| call.0).take(2).collect();
    let scans: [Vec<i64>; 5] = ["a", "b", "c", "d", "e"].map(scans);
    assert_eq!(scans, [[1, 21], [8, 28], [9, 29], [7, 27], [1, 6]]);
    assert_eq!(calls[0].1, "ae");
}

#[test]
fn memories_age_before_sensors_scan_and_behaviors_start_after() {
    let counter = Sensor::<Lab>::with_state(SensorType::new("counter"), |scans: &mut i32, cx| {
        *scans += 1;
        note(cx, format!("found {:?}", cx.get(COUNT)));
        cx.set_for(COUNT, *scans, 0);
    });
    let reader = Task::<Lab>::one_shot("Read", |cx| {
        note(cx, format!("read {:?}", cx.get(COUNT)));
        true
    });
    let mut trial = Trial::new(idle([reader]).sensors([counter.every(1).registers(COUNT)]));
    assert_eq!(trial.tick(), ["found None", "read Some(1)"]);
    assert_eq!(trial.tick(), ["found None", "read Some(2)"]);
}
