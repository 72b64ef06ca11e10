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
    /// Where each of them stands. A query sifts these without touching the entities.
    spots: Vec<[u8; 2]>,
}

/// A point's x and z in sixteenths of a block, of which a cube has 256, and its section's y.
#[derive(Clone, Copy)]
struct Fine {
    x: i32,
    z: i32,
    section_y: i32,
}

impl Fine {
    #[inline]
    fn of(point: Vec3) -> Self {
        let fine = point.scaled(Vec3::new(16.0, 1.0, 16.0)).block();
        Self { x: fine.x, z: fine.z, section_y: fine.y >> 4 }
    }

    #[inline]
    fn section(self) -> Section {
        Section::new(self.x >> 8, self.section_y, self.z >> 8)
    }

    #[inline]
    fn spot(self) -> [u8; 2] {
        [self.x as u8, self.z as u8]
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
        cube.spots.push(feet.spot());
        self.len += 1;
    }

    pub(super) fn remove(&mut self, id: EntityId) {
        let (number, place) = self.filed[slot_of(id)];
        let cube = &mut self.cubes[number as usize];
        cube.ids.remove(place as usize);
        cube.spots.remove(place as usize);
        cube.ids[place as usize..].iter().for_each(|&later| self.filed[slot_of(later)].1 -= 1);
        self.len -= 1;
    }

    #[inline]
    pub(super) fn relocate(&mut self, id: EntityId, feet: Vec3) {
        let ((number, place), fine) = (self.filed[slot_of(id)], Fine::of(feet));
        let cube = &mut self.cubes[number as usize];
        if cube.section == fine.section() {
            cube.spots[place as usize] = fine.spot();
        } else {
            self.remove(id);
            self.insert(id, feet);
        }
    }

    /// Shows `visit` each entity that could overlap `bounds`, in the game's order.
    #[inline]
    pub(super) fn visit(&self, bounds: Aabb, mut visit: impl FnMut(EntityId)) {
        const MOST_LOOK_UPS: i64 = 1024;
        if self.len == 0 {
            return;
        }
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
    fn sift(&self, low: Fine, high: Fine, visit: &mut impl FnMut(EntityId)) {
        let range = |low: i32, high: i32, section: i32| {
            let [low, high] = [low, high].map(|end| end.saturating_sub(section << 8).clamp(0, 255) as u8);
            (low, high.wrapping_sub(low))
        };
        let ((west, width), (north, depth)) =
            (range(low.x, high.x, self.section.x), range(low.z, high.z, self.section.z));
        // A mask first, since a branch for each of them would often be mispredicted.
        for (spots, ids) in self.spots.chunks(64).zip(self.ids.chunks(64)) {
            let is_inside = |&[x, z]: &[u8; 2]| (x.wrapping_sub(west) <= width) & (z.wrapping_sub(north) <= depth);
            let mut inside = spots.iter().rev().fold(0, |mask, spot| mask << 1 | u64::from(is_inside(spot)));
            while inside != 0 {
                visit(ids[inside.trailing_zeros() as usize]);
                inside &= inside - 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SIZE: Size = Size { width: 1.4, height: 2.7, eye_height: 2.0 };

    /// On a grid of quarters, so that points often lie on the borders of cubes and boxes.
    fn point() -> impl Strategy<Value = Vec3> {
        [-130..130, -70..70, -130..130].prop_map(|[x, y, z]: [i32; 3]| Vec3::new(x.into(), y.into(), z.into()) * 0.25)
    }

    proptest! {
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
                    (Some(_), Some(to)) => sections.relocate(id, to),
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
