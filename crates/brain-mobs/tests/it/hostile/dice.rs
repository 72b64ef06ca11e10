//! The chance behind one case.

use brain_core::{Random, SeededRandom};
use brain_host::{BlockPos, Key, Vec3};

/// How far the scene reaches from the origin.
pub(super) const EXTENT: i32 = 7;
/// The height at which bodies stand.
pub(super) const GROUND: i32 = 64;

#[rustfmt::skip]
const WILD_NUMBERS: &[f64] = &[
    f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f64::MIN, 1e19, 3e7, -3e7, 0.0, -1.0, 1e-300,
    i32::MAX as f64, i32::MIN as f64, i32::MAX as f64 - 3.5, i32::MIN as f64 + 3.5,
];

pub(super) struct Dice(SeededRandom);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(SeededRandom::new(seed))
    }

    pub(super) fn below(&mut self, bound: i32) -> i32 {
        self.0.int_below(bound)
    }

    pub(super) fn one_in(&mut self, times: i32) -> bool {
        self.0.one_in(times)
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.index(choices.len()).unwrap()]
    }

    pub(super) fn key<K: Key>(&mut self) -> K {
        self.pick(K::ALL)
    }

    /// A place to stand in the scene.
    pub(super) fn block(&mut self) -> BlockPos {
        BlockPos::new(self.0.between(-EXTENT..=EXTENT), GROUND, self.0.between(-EXTENT..=EXTENT))
    }

    pub(super) fn any_block(&mut self) -> BlockPos {
        if self.one_in(4) { self.wild_point().block() } else { self.block() }
    }

    pub(super) fn wild(&mut self) -> f64 {
        self.pick(WILD_NUMBERS)
    }

    pub(super) fn wild_int(&mut self) -> i32 {
        self.pick(&[i32::MIN, i32::MIN + 1, -1, 0, i32::MAX - 1, i32::MAX])
    }

    pub(super) fn wild_long(&mut self) -> i64 {
        self.pick(&[i64::MIN, i64::MIN + 1, -1, 0, 1 << 31, i64::MAX - 30, i64::MAX])
    }

    /// A point in the scene, with one or more coordinates replaced.
    pub(super) fn wild_point(&mut self) -> Vec3 {
        let Vec3 { x, y, z } = self.block().bottom_center();
        let replaced = self.0.between(1..=7);
        let [x, y, z] =
            [(1, x), (2, y), (4, z)].map(|(bit, sane)| if replaced & bit == 0 { sane } else { self.wild() });
        Vec3::new(x, y, z)
    }
}
