//! Entities filed by the 16-block cube that their feet are in.

use brain_host::{Aabb, EntityId, Section, Size, Vec3};
use rustc_hash::FxHashMap;

/// An index of entities by place. Cubes stay once they are made, so that moving between them allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Sections {
    /// By x and z; each in [`rank`] order of y.
    columns: FxHashMap<(i32, i32), Vec<Cube>>,
    len: usize,
    /// How far a box can reach from its feet: sideways, and up.
    overhang: (f64, f64),
}

#[derive(Debug)]
struct Cube {
    y: i32,
    /// In the order in which they entered.
    ids: Vec<EntityId>,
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

    pub(super) fn insert(&mut self, section: Section, id: EntityId) {
        self.cube(section).push(id);
        self.len += 1;
    }

    pub(super) fn remove(&mut self, section: Section, id: EntityId) {
        self.cube(section).retain(|&other| other != id);
        self.len -= 1;
    }

    /// Shows `visit` each cube whose entities could overlap `bounds`, in the game's order.
    #[inline]
    pub(super) fn visit(&self, bounds: Aabb, mut visit: impl FnMut(&[EntityId])) {
        if self.len == 0 {
            return;
        }
        let (sideways, up) = self.overhang;
        let low = Section::of((bounds.min - Vec3::new(sideways, up, sideways)).block());
        let high = Section::of((bounds.max + Vec3::new(sideways, 0.0, sideways)).block());
        let mut visit_column = |cubes: &Vec<Cube>| {
            cubes.iter().filter(|cube| (low.y..=high.y).contains(&cube.y)).for_each(|cube| visit(&cube.ids));
        };
        const MOST_LOOK_UPS: i64 = 1024;
        if i64::from(high.x - low.x + 1).max(1) * i64::from(high.z - low.z + 1).max(1) > MOST_LOOK_UPS {
            let is_inside = |&(x, z): &(i32, i32)| (low.x..=high.x).contains(&x) && (low.z..=high.z).contains(&z);
            let mut columns: Vec<_> = self.columns.iter().filter(|(place, _)| is_inside(place)).collect();
            columns.sort_unstable_by_key(|&(&(x, z), _)| (x, rank(z)));
            return columns.into_iter().for_each(|(_, cubes)| visit_column(cubes));
        }
        for x in low.x..high.x + 1 {
            for z in (low.z.max(0)..high.z + 1).chain(low.z..(high.z + 1).min(0)) {
                self.columns.get(&(x, z)).into_iter().for_each(&mut visit_column);
            }
        }
    }

    fn cube(&mut self, section: Section) -> &mut Vec<EntityId> {
        let cubes = self.columns.entry((section.x, section.z)).or_default();
        let index = cubes.binary_search_by_key(&rank(section.y), |cube| rank(cube.y)).unwrap_or_else(|index| {
            cubes.insert(index, Cube { y: section.y, ids: Vec::new() });
            index
        });
        &mut cubes[index].ids
    }
}
