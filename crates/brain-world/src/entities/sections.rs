//! Entities filed by the 16-block cube that their feet are in.

use brain_host::{Aabb, EntityId, Section, Size, Vec3};
use rustc_hash::FxHashMap;

use super::slot::slot_of;

/// An index of entities by place. Cubes stay once they are made, so that moving between them allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Sections {
    cubes: Vec<Cube>,
    /// By x and z: each cube's y and number, in [`rank`] order of y.
    columns: FxHashMap<(i32, i32), Vec<(i32, u32)>>,
    /// By slot: the cube that the entity is in, and its place there.
    filed: Vec<(u32, u32)>,
    len: usize,
    /// How far a box can reach from its feet: sideways, and up.
    overhang: (f64, f64),
}

#[derive(Debug)]
struct Cube {
    section: Section,
    /// In the order in which they entered.
    ids: Vec<EntityId>,
    /// Where each of them stands, eight to an entry: their x, and their z. A query sifts these and touches no entity.
    spots: Vec<[[u8; 8]; 2]>,
}

/// A point's x and z in eighths of a block, of which a cube has 128, and its section's y.
#[derive(Clone, Copy)]
struct Fine {
    x: i32,
    z: i32,
    section_y: i32,
}

impl Fine {
    #[inline]
    fn of(point: Vec3) -> Self {
        let fine = point.scaled(Vec3::new(8.0, 1.0, 8.0)).block();
        Self { x: fine.x, z: fine.z, section_y: fine.y >> 4 }
    }

    #[inline]
    fn section(self) -> Section {
        Section::new(self.x >> 7, self.section_y, self.z >> 7)
    }

    #[inline]
    fn spot(self) -> [u8; 2] {
        [self.x as u8 & 127, self.z as u8 & 127]
    }
}

/// The game visits z and y from 0 upwards, and then from the lowest up to −1.
fn rank(coordinate: i32) -> u32 {
    coordinate as u32
}

impl Sections {
    /// Makes queries wide enough for a body of this size.
    pub(super) fn allow_for(&mut self, size: Size) {
        let (sideways, up) = self.overhang;
        self.overhang = (sideways.max((size.width / 2.0).into()), up.max(size.height.into()));
    }

    pub(super) fn insert(&mut self, id: EntityId, feet: Vec3) {
        let feet = Fine::of(feet);
        let number = self.number_of(feet.section());
        let cube = &mut self.cubes[number as usize];
        if self.filed.len() <= slot_of(id) {
            self.filed.resize(slot_of(id) + 1, (0, 0));
        }
        self.filed[slot_of(id)] = (number, cube.ids.len() as u32);
        cube.ids.push(id);
        cube.spots.resize(cube.ids.len().div_ceil(8), [[0; 8]; 2]);
        cube.set_spot(cube.ids.len() - 1, feet.spot());
        self.len += 1;
    }

    pub(super) fn remove(&mut self, id: EntityId) {
        let (number, place) = self.filed[slot_of(id)];
        let cube = &mut self.cubes[number as usize];
        cube.ids.remove(place as usize);
        for place in place as usize..cube.ids.len() {
            cube.set_spot(place, cube.spots[(place + 1) / 8].map(|axis| axis[(place + 1) % 8]));
            self.filed[slot_of(cube.ids[place])].1 -= 1;
        }
        cube.spots.truncate(cube.ids.len().div_ceil(8));
        self.len -= 1;
    }

    /// Says whether it has entered another cube.
    #[inline]
    pub(super) fn relocate(&mut self, id: EntityId, feet: Vec3) -> bool {
        let ((number, place), fine) = (self.filed[slot_of(id)], Fine::of(feet));
        let cube = &mut self.cubes[number as usize];
        if cube.section == fine.section() {
            cube.set_spot(place as usize, fine.spot());
            return false;
        }
        self.remove(id);
        self.insert(id, feet);
        true
    }

    /// The place of an entity's cube in the order of a query.
    pub(super) fn rank_of(&self, id: EntityId) -> (i32, u32, u32) {
        let section = self.cubes[self.filed[slot_of(id)].0 as usize].section;
        (section.x, rank(section.z), rank(section.y))
    }

    /// Shows `visit` each entity that could overlap `bounds`, in the game's order.
    #[inline]
    pub(super) fn visit(&self, bounds: Aabb, visit: impl FnMut(EntityId)) {
        if self.len > 0 {
            self.search(bounds, visit);
        }
    }

    fn search(&self, bounds: Aabb, mut visit: impl FnMut(EntityId)) {
        const MOST_LOOK_UPS: i64 = 1024;
        let (sideways, up) = self.overhang;
        let low = Fine::of(bounds.min - Vec3::new(sideways, up, sideways));
        let high = Fine::of(bounds.max + Vec3::new(sideways, 0.0, sideways));
        let mut visit_column = |column: &Vec<(i32, u32)>| {
            for &(_, number) in column.iter().filter(|(y, _)| (low.section_y..=high.section_y).contains(y)) {
                self.cubes[number as usize].sift(low, high, &mut visit);
            }
        };
        let (low, high) = (low.section(), high.section());
        if i64::from(high.x - low.x + 1).max(1) * i64::from(high.z - low.z + 1).max(1) > MOST_LOOK_UPS {
            let is_inside = |&(x, z): &(i32, i32)| (low.x..=high.x).contains(&x) && (low.z..=high.z).contains(&z);
            let mut columns: Vec<_> = self.columns.iter().filter(|(place, _)| is_inside(place)).collect();
            columns.sort_unstable_by_key(|&(&(x, z), _)| (x, rank(z)));
            return columns.into_iter().for_each(|(_, column)| visit_column(column));
        }
        let (first_z, count_z) = (low.z.max(0).min(high.z + 1), high.z + 1 - low.z);
        for x in low.x..high.x + 1 {
            for z in (first_z..first_z + count_z).map(|z| if z > high.z { z - count_z } else { z }) {
                if let Some(column) = self.columns.get(&(x, z)) {
                    visit_column(column);
                }
            }
        }
    }

    fn number_of(&mut self, section: Section) -> u32 {
        let column = self.columns.entry((section.x, section.z)).or_default();
        let index = column.binary_search_by_key(&rank(section.y), |&(y, _)| rank(y)).unwrap_or_else(|index| {
            column.insert(index, (section.y, self.cubes.len() as u32));
            self.cubes.push(Cube { section, ids: Vec::new(), spots: Vec::new() });
            index
        });
        column[index].1
    }
}

impl Cube {
    #[inline]
    fn set_spot(&mut self, place: usize, [x, z]: [u8; 2]) {
        let [xs, zs] = &mut self.spots[place / 8];
        (xs[place % 8], zs[place % 8]) = (x, z);
    }

    /// Compares eight bytes in one word: a byte's top bit outlasts a subtraction unless that takes more than it had.
    #[inline]
    fn sift(&self, low: Fine, high: Fine, visit: &mut impl FnMut(EntityId)) {
        const TOPS: u64 = u64::from_le_bytes([128; 8]);
        let spread =
            |end: i32, section: i32| u64::from_le_bytes([end.saturating_sub(section << 7).clamp(0, 127) as u8; 8]);
        let (west, east) = (spread(low.x, self.section.x), spread(high.x, self.section.x));
        let (north, south) = (spread(low.z, self.section.z), spread(high.z, self.section.z));
        let at_least = |a: u64, b: u64| (a | TOPS) - b;
        for (spots, ids) in self.spots.iter().zip(self.ids.chunks(8)) {
            let [x, z] = spots.map(u64::from_le_bytes);
            let mut inside = at_least(x, west) & at_least(east, x) & at_least(z, north) & at_least(south, z) & TOPS;
            while let Some(&id) = ids.get(inside.trailing_zeros() as usize / 8) {
                visit(id);
                inside &= inside - 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SIZE: Size = Size { width: 1.4, height: 2.7, eye_height: 2.0 };

    /// On a grid of quarters, so that points often lie on the borders of cubes and boxes.
    fn point() -> impl Strategy<Value = Vec3> {
        [-130..130, -70..70, -130..130].prop_map(|[x, y, z]: [i32; 3]| Vec3::new(x.into(), y.into(), z.into()) * 0.25)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_query_finds_what_a_plain_list_does_in_the_same_order(
            moves in prop::collection::vec((0..24_u64, prop::option::weighted(0.9, point())), 0..120),
            center in point(),
            reach in prop_oneof![0.0..4.0, 0.0..40.0, Just(f64::INFINITY)],
        ) {
            let (mut sections, mut plain) = (Sections::default(), Vec::<(EntityId, Vec3)>::new());
            sections.allow_for(SIZE);
            let section = |feet: Vec3| Section::of(feet.block());
            for (id, to) in moves.into_iter().map(|(id, to)| (EntityId(id), to)) {
                let at = plain.iter().position(|entry| entry.0 == id);
                match (at, to) {
                    (None, None) => {}
                    (None, Some(to)) => sections.insert(id, to),
                    (Some(_), None) => sections.remove(id),
                    (Some(_), Some(to)) => _ = sections.relocate(id, to),
                }
                if let Some((at, to)) = at.zip(to).filter(|&(at, to)| section(plain[at].1) == section(to)) {
                    plain[at].1 = to;
                } else {
                    plain.retain(|entry| entry.0 != id);
                    plain.extend(to.map(|to| (id, to)));
                }
            }
            let bounds = Aabb::new(center, center).grown(reach, reach);
            plain.retain(|&(_, feet)| SIZE.bounds_at(feet).intersects(bounds));
            plain.sort_by_key(|&(_, feet)| (section(feet).x, rank(section(feet).z), rank(section(feet).y)));
            let mut found = Vec::new();
            sections.visit(bounds, |id| found.extend(plain.iter().find(|entry| entry.0 == id).copied()));
            prop_assert_eq!(found, plain);
        }
    }
}
