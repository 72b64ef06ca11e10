//! The kernel against a direct port, its observer, and the goal scheduler.

use std::hint::black_box;
use std::time::{Duration, Instant};

use benches::kernel::{Design, Kernel, Port, Village};
use brain_core::{Observe, Random, SeededRandom};
use criterion::{Criterion, SamplingMode, Throughput};
use goal_scheduler::{Flag, Goal, GoalScheduler, Order, Pass, ScheduledGoal};

const BRAINS: usize = 10_000;
/// By then every villager has its places and has taken up its schedule.
const SETTLING_TICKS: usize = 60;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    against_the_port(&mut criterion, BRAINS);
    against_the_port(&mut criterion, 200);
    observer(&mut criterion);
    goals(&mut criterion);
    criterion.final_summary();
}

fn settled<D: Design>(brains: usize) -> Village<D> {
    let mut village = Village::new(brains);
    (0..SETTLING_TICKS).for_each(|_| village.tick());
    village
}

/// The time of a brain tick, in nanoseconds, over the next ticks of a village.
fn time<D: Design>(village: &mut Village<D>, ticks: usize) -> f64 {
    let start = Instant::now();
    (0..ticks).for_each(|_| village.tick());
    start.elapsed().as_nanos() as f64 / (ticks * village.brains.len()) as f64
}

fn against_the_port(criterion: &mut Criterion, brains: usize) {
    let (mut ours, mut port) = (None::<Village<Kernel>>, None::<Village<Port>>);
    let mut group = criterion.benchmark_group(format!("tick_{brains}_brains"));
    group.throughput(Throughput::Elements(brains as u64)).sampling_mode(SamplingMode::Flat);
    group.bench_function("kernel", |bencher| {
        let ours = ours.get_or_insert_with(|| settled(brains));
        bencher.iter(|| ours.tick());
    });
    group.bench_function("port", |bencher| {
        let port = port.get_or_insert_with(|| settled(brains));
        bencher.iter(|| port.tick());
    });
    group.finish();
    if ours.is_some() && port.is_some() {
        // New villages, of one age. The old ones stay, so that neither is built in the holes that they would leave.
        compare_in_turns(settled(brains), settled(brains));
    }
}

/// A shared machine's pace changes from second to second, so the two take turns, and each round gives its own ratio.
fn compare_in_turns(mut ours: Village<Kernel>, mut port: Village<Port>) {
    const ROUNDS: usize = 9;
    const TICKS: usize = 20;
    let mut rounds = [(); ROUNDS].map(|()| (time(&mut ours, TICKS), time(&mut port, TICKS)));
    assert!(ours.agrees_with(&port), "the kernel and the port did different things");
    let ratio = |(ours, port): (f64, f64)| port / ours;
    rounds.sort_by(|&a, &b| ratio(a).total_cmp(&ratio(b)));
    let [least, median, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|rank| ratio(rounds[rank]));
    let (brains, (ours, port)) = (ours.brains.len(), rounds[ROUNDS / 2]);
    println!(
        "{brains} brains, in the median of {ROUNDS} rounds: the kernel takes {ours:.0} ns a brain tick and the port \
         {port:.0}, {median:.1} times as long ({least:.1} to {most:.1})\n"
    );
}

fn observer(criterion: &mut Criterion) {
    const BRAINS: usize = 200;
    let mut group = criterion.benchmark_group("observer_of_200_brains");
    group.throughput(Throughput::Elements(BRAINS as u64));
    for (name, level) in [("off", Observe::Off), ("events", Observe::Events), ("reasons", Observe::EventsAndReasons)] {
        let mut village = settled::<Kernel>(BRAINS);
        village.brains.iter_mut().for_each(|brain| brain.observe(level));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                village.tick();
                village.brains.iter_mut().map(Kernel::drain).sum::<usize>()
            });
        });
    }
}

/// Starts once in so many tries, and lasts 20 passes on average.
struct Whim(i32);

impl Goal<SeededRandom> for Whim {
    fn can_start(&mut self, random: &mut SeededRandom) -> bool {
        random.one_in(self.0)
    }

    fn can_continue(&mut self, random: &mut SeededRandom) -> bool {
        !random.one_in(20)
    }

    fn tick(&mut self, random: &mut SeededRandom) {
        black_box(random);
    }
}

/// About a farm animal's goals.
fn goals(criterion: &mut Criterion) {
    use Flag::{Jump, Look, Move};
    let terms: [(&str, i32, &[Flag]); 8] = [
        ("float", 1000, &[Jump]),
        ("panic", 1000, &[Move]),
        ("breed", 1000, &[Move, Look]),
        ("tempt", 500, &[Move, Look]),
        ("follow", 200, &[]),
        ("stroll", 60, &[Move]),
        ("watch", 50, &[Look]),
        ("glance", 50, &[Move, Look]),
    ];
    let mut random = SeededRandom::new(1);
    let mut scheduler = GoalScheduler::<Box<dyn Goal<SeededRandom>>>::with_order(Order::Added);
    for (priority, (name, rarity, flags)) in (0..).zip(terms) {
        let goal = ScheduledGoal::new(name, priority, Box::new(Whim(rarity)) as _);
        scheduler.add(&mut random, goal.holding(flags.iter().copied().collect::<goal_scheduler::Flags>()));
    }
    let mut group = criterion.benchmark_group("eight_goals");
    for (name, pass) in [("full_pass", Pass::Full), ("light_pass", Pass::Light)] {
        group.bench_function(name, |bencher| bencher.iter(|| scheduler.tick(&mut random, pass)));
    }
}
