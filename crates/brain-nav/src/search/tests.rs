//! The search's caches and shortcuts change no result.

use std::cell::Cell;
use std::collections::HashMap;

use brain_core::{Random, SeededRandom};
use brain_host::{Aabb, BlockPos, Vec3};

use super::{Pathfinder, Search, distance, step_length};
use crate::shapes::CUBE;
use crate::{BlockFacts, BlockTraits, Fluid, Mover, PathType, Profile, Terrain};

/// Uneven ground with blocks of every type and height strewn over it, from a hash of the position.
struct Rubble {
    seed: u64,
    one_in: i32,
}

impl Terrain for Rubble {
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        let stream = |x: i32, y: i32, z: i32| {
            SeededRandom::new(self.seed << 48 ^ (x << 20 ^ x >> 16 << 28 ^ y << 10 ^ z & 1023) as u64)
        };
        let mut random = stream(pos.x, pos.y, pos.z);
        Some(if random.one_in(self.one_in) {
            let kind = PathType::ALL[random.index(PathType::ALL.len())?];
            let top = Vec3::new(1.0, [0.1875, 0.5, 1.0, 1.5][random.index(4)?], 1.0);
            BlockFacts::new(kind, BlockTraits::NONE, Fluid::None, &[Aabb::new(Vec3::ZERO, top)])
        } else if pos.y < [59, 62, 63, 64, 64, 64, 64, 65][stream(pos.x >> 2, 0, pos.z >> 2).index(8)?] {
            BlockFacts::STONE
        } else if pos.y < 63 && self.seed.is_multiple_of(2) {
            BlockFacts::WATER
        } else {
            BlockFacts::AIR
        })
    }

    fn collision_boxes(&self, _: BlockPos) -> &[Aabb] {
        &[CUBE]
    }

    fn revision(&self) -> Option<u64> {
        Some(self.seed)
    }
}

#[test]
fn every_node_comes_out_as_it_does_without_caches() {
    // The plain searches are slow, so two threads share them.
    let other_half = std::thread::spawn(|| compare_searches(36..72));
    let nodes_taken = compare_searches(0..36) + other_half.join().unwrap();
    assert!(nodes_taken > 10_000, "the searches should get somewhere, but took {nodes_taken} nodes");
}

/// Gives the number of nodes taken.
fn compare_searches(seeds: std::ops::Range<u64>) -> u32 {
    let (mut fast, mut plain) = (Pathfinder::new(), Pathfinder::new());
    plain.cache.is_off = true;
    let mobs = ["villager", "zoglin", "camel", "warden", "frog", "allay", "tadpole", "axolotl", "axolotl"];
    let mut nodes_taken = 0;
    for seed in seeds {
        let mut random = SeededRandom::new(seed);
        let terrain = Rubble { seed: seed / 3, one_in: 5 + (seed / 3 * 7 % 56) as i32 };
        let mut profile = Profile::vanilla(mobs[seed as usize % mobs.len()]).unwrap();
        profile.node_budget = profile.node_budget.min(256);
        let mut mover = Mover::new(Vec3::ZERO, 0.3 + random.float(), 0.3 + 2.0 * random.float());
        // Each search finds what the one before it learned, from a little way off or from as far as keys repeat.
        for distance in [0, 0, 1 << 18] {
            let start = BlockPos::new(distance + random.between(-3..=3), random.between(61..=65), 0);
            (mover.position, mover.step_height) = (start.bottom_center(), 2.2 * random.float());
            let targets = [BlockPos::new(distance + random.between(-30..=30), 64, random.between(-30..=30))];
            let [fast, plain] = [&mut fast, &mut plain].map(|pathfinder| {
                let search = Search::new(&targets);
                let path = pathfinder.search(&terrain, &profile, &mover, &search, &mut random.clone()).cloned();
                (path, pathfinder.nodes_taken, pathfinder.nodes.outcome())
            });
            assert!(fast == plain, "seed {seed}");
            nodes_taken += fast.1;
        }
    }
    nodes_taken
}

/// Rubble in which single blocks are changed, one to a revision.
struct Worksite {
    rubble: Rubble,
    changed: Vec<BlockPos>,
    facts: HashMap<BlockPos, BlockFacts>,
    reads: Cell<u32>,
}

impl Worksite {
    fn new(seed: u64) -> Self {
        Self { rubble: Rubble { seed, one_in: 40 }, changed: Vec::new(), facts: HashMap::new(), reads: Cell::new(0) }
    }

    fn change(&mut self, pos: BlockPos, facts: BlockFacts) {
        self.changed.push(pos);
        self.facts.insert(pos, facts);
    }
}

impl Terrain for Worksite {
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        self.reads.set(self.reads.get() + 1);
        self.facts.get(&pos).copied().or_else(|| self.rubble.facts(pos))
    }

    fn collision_boxes(&self, _: BlockPos) -> &[Aabb] {
        &[CUBE]
    }

    fn revision(&self) -> Option<u64> {
        Some(self.changed.len() as u64)
    }

    fn changes_since(&self, revision: u64) -> Option<&[BlockPos]> {
        self.changed.get(revision as usize..)
    }
}

#[test]
fn a_changed_block_spoils_all_that_depends_on_it() {
    for (seed, mob) in (0..).zip(["villager", "camel", "warden", "frog", "allay", "axolotl"]) {
        let (mut fast, mut plain) = (Pathfinder::new(), Pathfinder::new());
        plain.cache.is_off = true;
        let (mut random, mut terrain) = (SeededRandom::new(seed), Worksite::new(seed));
        let mut profile = Profile::vanilla(mob).unwrap();
        profile.node_budget = 48;
        let mover = Mover::new(Vec3::new(0.5, 64.0, 0.5), 0.5 + seed as f32 % 3.0 * 0.6, 0.6 + seed as f32 % 3.0);
        for round in 0..24 {
            let pos = BlockPos::new(random.between(-5..=5), random.between(62..=67), random.between(-5..=5));
            terrain.change(pos, [BlockFacts::STONE, BlockFacts::WATER, BlockFacts::AIR][round % 3]);
            let [fast, plain] = [&mut fast, &mut plain].map(|pathfinder| {
                let targets = [BlockPos::new(0, 90, 0)];
                pathfinder.search(&terrain, &profile, &mover, &Search::new(&targets), &mut random.clone());
                pathfinder.nodes.outcome()
            });
            assert!(fast == plain, "{mob}, round {round}");
        }
    }
}

#[test]
fn a_change_far_away_spoils_nothing() {
    let (mut pathfinder, mut terrain) = (Pathfinder::new(), Worksite::new(1));
    terrain.rubble.one_in = i32::MAX;
    let (profile, mover) = (Profile::vanilla("villager").unwrap(), Mover::new(Vec3::new(0.5, 64.0, 0.5), 0.6, 1.95));
    let mut reads_of_a_search = |terrain: &Worksite| {
        let targets = [BlockPos::new(20, 64, 0)];
        pathfinder.search(terrain, &profile, &mover, &Search::new(&targets), &mut SeededRandom::new(0));
        terrain.reads.take()
    };
    let (cold, warm) = (reads_of_a_search(&terrain), reads_of_a_search(&terrain));
    terrain.change(BlockPos::new(100, 64, 100), BlockFacts::STONE);
    assert!(warm < cold);
    assert_eq!(reads_of_a_search(&terrain), warm);
}

#[test]
fn a_steps_length_is_its_distance() {
    let from = BlockPos::new(-7, 64, 100);
    for (x, y, z) in (-1..=1).flat_map(|x| (-5..=5).flat_map(move |y| (-1..=1).map(move |z| (x, y, z)))) {
        assert_eq!(step_length(from, from.offset(x, y, z)), distance(from, from.offset(x, y, z)));
    }
}
