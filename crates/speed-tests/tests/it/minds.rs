use std::sync::Mutex;

use brain_host::Profession;
use brain_mobs::MobRegistry;
use brain_sim::{Options, Simulator};
use brain_testkit::{TestEntity, TestWorld};
use stats_alloc::{Region, Stats};

use crate::ALLOCATOR;

const MOBS: usize = 3;
/// Five minutes, in which each mob has done all that it does in a pen.
const WARM_UP: usize = 6000;
const COUNTED: usize = 500;

pub(crate) fn a_new_villager_takes_at_most_1500_bytes() {
    let (mobs, mut world) = (MobRegistry::vanilla(), TestWorld::new());
    let id = world.spawn(TestEntity::villager(Profession::Farmer));
    // The first makes room in the host's own records, so that the second allocates only for itself.
    let _first = mobs.create("villager", 1, &mut world.host(id)).unwrap();
    world.clear_records();
    let region = Region::new(ALLOCATOR);
    let mind = mobs.create("villager", 1, &mut world.host(id)).unwrap();
    let (own, heap) = (size_of_val(&mind), region.change().bytes_allocated);
    println!("a new villager's mind takes {own} bytes, and {heap} more on the heap");
    assert!(heap > 0 && own + heap <= 1500);
}

/// A mind keeps whatever it allocates, for reuse. The count covers the whole simulator, not the minds alone.
pub(crate) fn settled_mobs_allocate_nothing() {
    let simulator = Simulator::new();
    let registry = MobRegistry::vanilla();
    let mut scenes = Vec::from_iter(registry.brain_mobs().map(|kind| (kind.id(), 3000)));
    scenes.extend([10_000, 11_500, 13_000].map(|clock| ("villager", clock)));
    let mut faults = Vec::new();
    for (mob, clock) in scenes {
        let setting = format!("{}time set {clock}\ntick step {WARM_UP}\n", benches::pen(mob, MOBS));
        let ticks = count_each_tick(&simulator, setting);
        let freed: usize = ticks.iter().map(|tick| tick.deallocations).sum();
        let growing = ticks.iter().filter(|tick| tick.allocations + tick.reallocations > 0).count();
        let finding = format!("{mob} at {clock}: {growing} of {COUNTED} ticks allocate, and {freed} blocks are freed");
        println!("{finding}");
        if freed + growing > 0 {
            faults.push(finding);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn count_each_tick(simulator: &Simulator, setting: String) -> Vec<Stats> {
    let commands = setting + &"tick step 1\n".repeat(COUNTED + 1);
    let scene = simulator.parse("pen", &commands).unwrap();
    let mut options = Options::default();
    options.watch = Some("nobody".to_owned());
    let totals = Mutex::new(Vec::with_capacity(COUNTED + 1));
    simulator.run_with_progress(&scene, &options, |ticks| {
        if ticks == 1 {
            totals.lock().unwrap().push(ALLOCATOR.stats());
        }
    });
    let ticks = Vec::from_iter(totals.into_inner().unwrap().windows(2).map(|pair| pair[1] - pair[0]));
    assert_eq!(ticks.len(), COUNTED);
    ticks
}
