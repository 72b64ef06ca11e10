//! What each section has ever held, so that most looks for something rare end before they read a block.

use std::ops::BitOr;

use brain_host::{BlockKey, Key};

use crate::catalog::{Flag, StateInfo};

/// A set of things that a block can be: each [`BlockKey`], the few that bodies look for, and an obstacle in one
/// of the sixteen layers of its section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u64);

const LOWEST_LAYER: usize = 44;

impl Marks {
    pub(crate) const FLUID: Self = Self(1 << 63);
    /// It may harm or hold a body that is in it or on it.
    pub(crate) const HAZARD: Self = Self(1 << 62);
    pub(crate) const CLIMBABLE: Self = Self(1 << 61);
    pub(crate) const SLOWING: Self = Self(1 << 60);
    /// Its shape reaches out of its own cube.
    pub(super) const OVERSIZED: Self = Self(1 << (LOWEST_LAYER - 1));
    pub(super) const ALL: Self = Self(u64::MAX);

    #[inline]
    pub(crate) fn of_key(key: BlockKey) -> Self {
        const { assert!(BlockKey::ALL.len() < LOWEST_LAYER) };
        Self(1 << key.index())
    }

    /// Anything that collides, from the height `low` to `high`.
    #[inline]
    pub(crate) fn obstacles(low: i32, high: i32) -> Self {
        let layers = u16::MAX >> (15 - low.abs_diff(high).min(15));
        Self(u64::from(layers.rotate_left(low as u32)) << LOWEST_LAYER)
    }

    pub(super) fn of(block: &StateInfo, y: i32) -> Self {
        let own = [
            (Self::obstacles(y, y), block.is(Flag::Collides)),
            (Self::FLUID, block.fluid.is_some()),
            (Self::HAZARD, block.is(Flag::ActsOnTouch)),
            (Self::OVERSIZED, block.is(Flag::Oversized)),
            (Self::CLIMBABLE, block.is(Flag::Climbable)),
            (Self::SLOWING, block.speed_factor != 1.0),
        ];
        let own = own.into_iter().filter_map(|(mark, applies)| applies.then_some(mark));
        own.chain(block.block.keys.iter().map(Self::of_key)).fold(Self::default(), Self::bitor)
    }

    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Marks {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[cfg(test)]
mod tests {
    use brain_core::{Random, SeededRandom};
    use brain_host::{BlockPos, Size, Vec3};

    use super::*;
    use crate::catalog::Catalog;
    use crate::terrain::{Terrain, for_each_between};

    #[test]
    fn what_the_marks_rule_out_is_not_there() {
        let (mut terrain, mut random) = (Terrain::new(Catalog::built_in()), SeededRandom::new(1));
        let mut somewhere = |reach: i32| [(); 3].map(|()| random.between(-reach..=reach));
        for name in ["stone", "oak_fence", "water", "soul_torch", "glass"].repeat(60) {
            let [x, y, z] = somewhere(24);
            terrain.set(BlockPos::new(x, y, z), terrain.plain(name));
        }
        let mut ruled_out = 0;
        for _ in 0..3000 {
            let ([x, y, z], [east, up, south]) = (somewhere(24), somewhere(7));
            let (low, key) = (BlockPos::new(x, y, z), BlockKey::PiglinRepellents);
            let high = low.offset(east.abs(), up.abs() / 3, south.abs());
            let (is_clear, may_hold) = (terrain.is_clear(low, high), |marks| terrain.may_hold(low, high, marks));
            let (may_be_wet, may_repel) = (may_hold(Marks::FLUID), may_hold(Marks::of_key(key)));
            ruled_out += usize::from(is_clear);
            for_each_between(low, high, |pos| {
                let block = terrain.info(pos);
                assert!(!(is_clear && block.is(Flag::Collides)), "{pos}");
                assert!((may_be_wet || block.fluid.is_none()) && (may_repel || !block.block.is(key)), "{pos}");
            });
            let (eye, other) = (low.center(), high.corner() + Vec3::new(0.25, 0.0, 0.0));
            assert_eq!(terrain.line_of_sight(eye, other), brain_nav::line_of_sight(&terrain, eye, other));
        }
        assert!(ruled_out > 500, "only {ruled_out} boxes were known to be clear");
    }

    #[test]
    fn a_box_collides_with_what_a_look_at_every_block_finds() {
        for names in [["stone", "oak_slab"], ["stone", "oak_fence"]] {
            let (mut terrain, mut random) = (Terrain::new(Catalog::built_in()), SeededRandom::new(1));
            let mut somewhere = |reach: i32| [(); 3].map(|()| random.between(-reach..=reach));
            for name in names.repeat(150) {
                let [x, y, z] = somewhere(8);
                terrain.set(BlockPos::new(x, y * 2, z), terrain.plain(name));
            }
            let mut hits = 0;
            for _ in 0..3000 {
                let feet = Vec3::from(somewhere(32).map(f64::from)) * 0.25;
                let bounds = Size { width: 1.0, height: 0.75, eye_height: 0.5 }.bounds_at(feet);
                assert_eq!(terrain.collides(bounds), brain_nav::collides(&terrain, bounds), "{bounds:?}");
                hits += usize::from(terrain.collides(bounds));
            }
            assert!(hits > 100, "only {hits} boxes collided");
        }
    }
}
