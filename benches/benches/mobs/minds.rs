//! Whole minds, and their sensors.

use brain_core::{Blueprint, Brain, Table};
use brain_host::{BlockPos, EntityKey, PoiKind, Profession};
use brain_mobs::MobRegistry;
use brain_sensors::{nearest_living_entities, piglin_specific_sensor, villager_babies, villager_hostiles};
use brain_sim::Simulator;
use brain_testkit::{Crowd, TestEntity, TestWorld};
use criterion::{BatchSize, Criterion, SamplingMode};

/// The mean time of one mind's tick, with its searches and the host's answers, over a short scene of 16 mobs.
pub(crate) fn each_mob(criterion: &mut Criterion) {
    const WARM_UP: u64 = 200;
    let simulator = Simulator::new();
    let mut group = criterion.benchmark_group("mind_tick");
    group.sampling_mode(SamplingMode::Flat);
    for kind in MobRegistry::vanilla().brain_mobs() {
        let commands = benches::pen(kind.id(), 16) + "tick step 800";
        let scene = simulator.parse(kind.id(), &commands).expect("the scene is well formed");
        let play = |_| {
            let timings = simulator.bench(&scene, 1, WARM_UP);
            timings.minds.div_f64(timings.mob_ticks as f64)
        };
        group.bench_function(kind.id(), |bencher| bencher.iter_custom(|plays| (0..plays).map(play).sum()));
    }
}

/// Creating, saving and loading a villager that has a job, a bed and a bell.
pub(crate) fn lifecycle(criterion: &mut Criterion) {
    let mut crowd = Crowd::new(TestWorld::new().at_time(3000));
    for (x, kind) in (1..).zip([PoiKind::Librarian, PoiKind::Home, PoiKind::Meeting]) {
        crowd.world.add_poi(BlockPos::new(x, 64, 0), kind);
    }
    let id = crowd.spawn(TestEntity::villager(Profession::Librarian));
    crowd.tick_through(3400);
    let (mobs, saved, mind) = (MobRegistry::vanilla(), crowd.save(id), crowd.mind(id).clone());
    let world = &mut crowd.world;

    let mut group = criterion.benchmark_group("villager");
    group.bench_function("create", |bencher| {
        let create = |()| {
            world.clear_records();
            mobs.create("villager", 1, &mut world.host(id)).expect("the host has all capabilities")
        };
        bencher.iter_batched(|| (), create, BatchSize::NumIterations(100));
    });
    group.bench_function("save", |bencher| bencher.iter(|| mind.save(&world.host(id))));
    group.bench_function("load", |bencher| {
        let load = |()| {
            world.clear_records();
            mobs.load("villager", &saved, 1, &mut world.host(id)).expect("the host has all capabilities")
        };
        bencher.iter_batched(|| (), load, BatchSize::NumIterations(100));
    });
}

/// One scan from the middle of 300 mobs that are all in range, on the test kit's plain host.
pub(crate) fn sensors(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("scan_among_300");
    for (name, key, further) in [
        ("living_entities", EntityKey::Villager, vec![]),
        ("villager", EntityKey::Villager, vec![villager_hostiles(), villager_babies()]),
        ("piglin", EntityKey::Piglin, vec![piglin_specific_sensor()]),
    ] {
        let mut world = TestWorld::new();
        let id = world.spawn(TestEntity::of(key));
        for number in 1..300 {
            let (angle, distance) = (f64::from(number), f64::from(number * 7 % 100) / 10.0);
            world.spawn(TestEntity::of(key).at(angle.cos() * distance, 64.0, angle.sin() * distance));
        }
        let sensors = [nearest_living_entities()].into_iter().chain(further).map(|sensor| sensor.every(1));
        let blueprint = Blueprint::new(Table::new().sensors(sensors)).expect("the table is well formed");
        let mut brain = Brain::new(&blueprint, 1, &mut world.host(id) as &mut dyn brain_host::Host);
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                world.clear_records();
                brain.cache_mut().forget_sight();
                brain.tick(&mut world.host(id));
            });
        });
    }
}
