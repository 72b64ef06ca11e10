use brain_core::*;

use crate::lab::*;

/// A host that borrows both the inner game's host and data of its own.
struct Visit<'a> {
    bench: &'a mut Bench,
    coins: &'a mut u32,
}

struct Shop;

impl Game for Shop {
    type Host<'a> = Visit<'a>;
    type Cache = ();

    fn enter(visit: &mut Visit<'_>, cache: &mut ()) -> i64 {
        Lab::enter(visit.bench, cache)
    }

    fn random<'b>(visit: &'b mut Visit<'_>, stream: Stream) -> &'b mut dyn Random {
        Lab::random(visit.bench, stream)
    }
}

impl Embeds<Lab> for Shop {
    fn inner<'b>(visit: &'b mut Visit<'_>) -> &'b mut Bench {
        visit.bench
    }
}

#[test]
fn an_embedded_table_shares_its_memories_with_the_outer_games_behaviors() {
    let counter = Sensor::<Lab>::with_state(SensorType::new("counter"), |scans: &mut i32, cx| {
        *scans += 1;
        cx.set(COUNT, *scans);
    });
    let inner = lasting("A", 0..=0).after(succeeding("guard")).on_stop(|cx| note(cx, "hook"));
    let library = idle([gate(DRAWN, [inner])]).sensors([counter.every(1).registers(COUNT)]);
    let earn = Task::<Shop>::one_shot("Earn", |cx| {
        *cx.host.coins += cx.get(COUNT).unwrap() as u32;
        note(&mut cx.inner(), "earn");
        true
    });
    let blueprint = Blueprint::new(library.embed().activity(ActivityTable::new(Activity::IDLE).at(1, earn))).unwrap();

    let (mut bench, mut coins) = (Bench::new(), 0);
    let mut brain = Brain::new(&blueprint, 1, &mut Visit { bench: &mut bench, coins: &mut coins });
    for time in 1..=2 {
        bench.time = time;
        brain.tick(&mut Visit { bench: &mut bench, coins: &mut coins });
    }
    assert_eq!(bench.calls, ["guard", "start A", "earn", "tick A", "earn", "time out A", "hook"]);
    assert_eq!(coins, 1 + 2);
}
