//! How many living bodies stand over each block, so that one which is alone needs no box query to know it.

use brain_core::Prefetch;
use brain_host::{Aabb, BlockPos};

/// The table repeats after so many blocks. Bodies that far apart then seem to meet, which costs only a query.
const SIDE: usize = 512;
/// A body that is wider is not counted block by block.
const WIDEST: u32 = 16;

#[derive(Debug)]
pub(super) struct Footprints {
    counts: Box<[u16; SIDE * SIDE]>,
    bodies: usize,
    giants: usize,
}

/// The first and the last column of blocks that a box reaches into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Footprint {
    x: [i32; 2],
    z: [i32; 2],
}

impl Footprint {
    #[inline]
    pub(super) fn of(bounds: Aabb) -> Self {
        let [low, high]: [BlockPos; 2] = [bounds.min, bounds.max].map(|corner| corner.horizontal().block());
        Self { x: [low.x, high.x], z: [low.z, high.z] }
    }

    fn is_giant(self) -> bool {
        self.x[0].abs_diff(self.x[1]).max(self.z[0].abs_diff(self.z[1])) > WIDEST
    }

    #[inline]
    fn for_each_cell(self, mut visit: impl FnMut(usize)) {
        for x in i64::from(self.x[0])..i64::from(self.x[1]) + 1 {
            for z in i64::from(self.z[0])..i64::from(self.z[1]) + 1 {
                visit(cell(x as usize, z as usize));
            }
        }
    }
}

/// Tiles of 4 by 8 blocks fill a cache line each.
#[inline]
fn cell(x: usize, z: usize) -> usize {
    (x % SIDE / 4 * SIDE + z % SIDE) * 4 + x % 4
}

impl Footprints {
    #[inline]
    pub(super) fn prefetch(&self, Footprint { x, z }: Footprint, cache: &mut impl Prefetch) {
        for corner in [0, 1] {
            cache.line(std::ptr::from_ref(&self.counts[cell(x[corner] as usize, z[corner] as usize)]).cast());
        }
    }

    pub(super) fn add(&mut self, footprint: Footprint) {
        self.bodies += 1;
        if footprint.is_giant() {
            self.giants += 1;
        } else {
            footprint.for_each_cell(|cell| self.counts[cell] = self.counts[cell].wrapping_add(1));
        }
    }

    pub(super) fn remove(&mut self, footprint: Footprint) {
        self.bodies -= 1;
        if footprint.is_giant() {
            self.giants -= 1;
        } else {
            footprint.for_each_cell(|cell| self.counts[cell] = self.counts[cell].wrapping_sub(1));
        }
    }

    /// True only if no other body shares a block with a footprint that was added.
    #[inline]
    pub(super) fn is_alone(&self, footprint: Footprint) -> bool {
        if self.giants > 0 || self.bodies > u16::MAX.into() {
            return false;
        }
        let Footprint { x, z } = footprint;
        // Most bodies stand over at most two by two blocks. Their corners are all of those, and need no loop.
        if x[0].abs_diff(x[1]) | z[0].abs_diff(z[1]) <= 1 {
            let [a, b, c, d] =
                [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(i, k)| self.counts[cell(x[i] as usize, z[k] as usize)]);
            return a | b | c | d == 1;
        }
        let mut is_alone = true;
        footprint.for_each_cell(|cell| is_alone &= self.counts[cell] == 1);
        is_alone
    }
}

impl Default for Footprints {
    fn default() -> Self {
        Self { counts: vec![0; SIDE * SIDE].try_into().expect("the vector has that length"), bodies: 0, giants: 0 }
    }
}

#[cfg(test)]
mod tests {
    use brain_host::{Size, Vec3};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_body_that_counts_as_alone_overlaps_no_other(
            bodies in prop::collection::vec((-40..40, -40..40, prop_oneof![40 => 0.1..2.0_f32, 1 => Just(20.0)]), 1..12),
        ) {
            let bounds = |&(x, z, width): &(i32, i32, f32)| {
                Size { width, height: 1.0, eye_height: 1.0 }.bounds_at(Vec3::new(x.into(), 0.0, z.into()) * 0.25)
            };
            let (mut all, mut footprints) = (Vec::from_iter(bodies.iter().map(bounds)), Footprints::default());
            all.iter().for_each(|&body| footprints.add(Footprint::of(body)));
            while let Some(last) = all.pop() {
                let is_alone = footprints.is_alone(Footprint::of(last));
                prop_assert!(!(is_alone && all.iter().any(|other| other.intersects(last))));
                prop_assert!(is_alone || !all.is_empty() || Footprint::of(last).is_giant());
                footprints.remove(Footprint::of(last));
            }
        }
    }
}
