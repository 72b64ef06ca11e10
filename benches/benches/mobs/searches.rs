//! Searches for points of interest and for paths.

use std::hint::black_box;

use brain_core::SeededRandom;
use brain_host::{Aabb, BlockPos, Occupancy, PoiKind, PoiKinds, PoiQuery, Vec3};
use brain_nav::{BlockFacts, Mover, Pathfinder, PoiIndex, Profile, Search, Terrain};
use criterion::Criterion;

/// A villager's searches, within 48 blocks, in a town of 2,500 beds and as many lecterns. One in ten is free.
pub(crate) fn pois(criterion: &mut Criterion) {
    let mut index = PoiIndex::new();
    for number in 0..2500 {
        let (x, z) = (number % 50 * 8 - 200, number / 50 * 8 - 200);
        for (pos, kind) in [(BlockPos::new(x, 64, z), PoiKind::Home), (BlockPos::new(x + 2, 64, z), PoiKind::Librarian)]
        {
            index.set(pos, Some(kind));
            if number % 10 != 3 {
                index.take(pos);
            }
        }
    }
    let mut group = criterion.benchmark_group("poi_search");
    let searches: [(_, PoiKinds, _); 3] = [
        ("any_bed", PoiKind::Home.into(), Occupancy::Any),
        ("free_job_site", PoiKind::job_sites(), Occupancy::HasSpace),
        ("bell_where_there_is_none", PoiKind::Meeting.into(), Occupancy::HasSpace),
    ];
    for (name, kinds, occupancy) in searches {
        let (query, mut found) = (PoiQuery::new(kinds, BlockPos::new(0, 64, 0), 48, occupancy), Vec::new());
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                found.clear();
                index.scan(black_box(&query), &mut found);
                found.len()
            });
        });
    }
}

/// A plain with a pillar in every fifth block, a long wall at x = 10, and a sealed cell around [`SEALED`].
struct Yard;

const SEALED: BlockPos = BlockPos::new(-12, 64, 2);

impl Terrain for Yard {
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        let is_pillar = pos.x.rem_euclid(5) == 4 && pos.z.rem_euclid(5) == 4;
        let is_wall = pos.x == 10 && pos.z.abs() < 8;
        let is_cell = (pos.x - SEALED.x).abs().max((pos.z - SEALED.z).abs()) == 1;
        let is_solid = pos.y < 64 || pos.y < 68 && (is_pillar || is_wall || is_cell);
        Some(if is_solid { BlockFacts::STONE } else { BlockFacts::AIR })
    }

    fn collision_boxes(&self, _: BlockPos) -> &[Aabb] {
        const { &[Aabb::new(Vec3::ZERO, Vec3::new(1.0, 1.0, 1.0))] }
    }
}

/// A villager's paths. The one that fails uses up its whole budget of nodes.
pub(crate) fn paths(criterion: &mut Criterion) {
    let profile = Profile::vanilla("minecraft:villager").expect("villagers walk");
    let body = Mover::new(Vec3::new(0.5, 64.0, 0.5), 0.6, 1.95);
    let (mut pathfinder, mut random) = (Pathfinder::new(), SeededRandom::new(1));
    let mut group = criterion.benchmark_group("path");
    for (name, target) in [
        ("found_in_the_open", BlockPos::new(0, 64, 10)),
        ("found_around_a_wall", BlockPos::new(25, 64, 0)),
        ("failed", SEALED),
    ] {
        let mut reaches = || {
            let targets = [black_box(target)];
            pathfinder
                .search(&Yard, &profile, &body, &Search::new(&targets), &mut random)
                .is_some_and(|path| path.reaches())
        };
        assert_eq!(reaches(), target != SEALED, "{name}");
        group.bench_function(name, |bencher| bencher.iter(&mut reaches));
    }
}
