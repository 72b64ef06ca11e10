//! Points, blocks and dimensions. North is −z, east is +x, and lengths are in blocks.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A point or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    /// Towards the east.
    pub x: f64,
    /// Upwards.
    pub y: f64,
    /// Towards the south.
    pub z: f64,
}

impl Vec3 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    /// A vector from its components.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// The block that contains this point. Coordinates beyond `i32` saturate, and NaN gives 0.
    #[inline]
    pub fn block(self) -> BlockPos {
        const WITHIN_I32: f64 = 2e9;
        if self.x.abs() + self.y.abs() + self.z.abs() < WITHIN_I32 {
            BlockPos::new(floor(self.x), floor(self.y), floor(self.z))
        } else {
            self.far_block()
        }
    }

    #[cold]
    fn far_block(self) -> BlockPos {
        BlockPos::new(self.x.floor() as i32, self.y.floor() as i32, self.z.floor() as i32)
    }

    /// This point, raised by `height`.
    #[inline]
    pub fn up(self, height: f64) -> Self {
        Self { y: self.y + height, ..self }
    }

    /// This vector without its vertical part.
    #[inline]
    pub fn horizontal(self) -> Self {
        Self { y: 0.0, ..self }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The squared length.
    #[inline]
    pub fn length_squared(self) -> f64 {
        self.dot(self)
    }

    /// The length.
    #[inline]
    pub fn length(self) -> f64 {
        self.length_squared().sqrt()
    }

    /// The squared distance to another point.
    #[inline]
    pub fn distance_squared(self, other: Self) -> f64 {
        (other - self).length_squared()
    }

    /// Whether another point is strictly nearer than `distance`.
    #[inline]
    pub fn closer_than(self, other: Self, distance: f64) -> bool {
        self.distance_squared(other) < distance * distance
    }

    /// This direction with length 1, or zero if it is shorter than 0.00001.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length < f64::from(1e-5_f32) {
            Self::ZERO
        } else {
            Self::new(self.x / length, self.y / length, self.z / length)
        }
    }

    /// The product, axis by axis.
    #[inline]
    pub fn scaled(self, by: Self) -> Self {
        Self::new(self.x * by.x, self.y * by.y, self.z * by.z)
    }

    /// Its x, y and z.
    #[inline]
    pub const fn to_array(self) -> [f64; 3] {
        [self.x, self.y, self.z]
    }
}

/// `f64::floor` is a library call on baseline x86-64, and this is among the hottest lines of a tick.
#[inline]
fn floor(value: f64) -> i32 {
    /// Adding it rounds to a whole number, which then stands in the lowest bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    let shifted = value + ROUNDER;
    shifted.to_bits() as i32 - i32::from(value < shifted - ROUNDER)
}

impl From<[f64; 3]> for Vec3 {
    #[inline]
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl From<Vec3> for [f64; 3] {
    #[inline]
    fn from(vector: Vec3) -> Self {
        vector.to_array()
    }
}

impl Add for Vec3 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl AddAssign for Vec3 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec3 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl Neg for Vec3 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        self * -1.0
    }
}

impl fmt::Display for Vec3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} {:.2} {:.2}", self.x, self.y, self.z)
    }
}

/// The coordinates of a block. Arithmetic wraps, so that no position can cause a panic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockPos {
    /// Towards the east.
    pub x: i32,
    /// Upwards.
    pub y: i32,
    /// Towards the south.
    pub z: i32,
}

impl BlockPos {
    /// A block from its coordinates.
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    /// The block so far away on each axis.
    #[inline]
    pub const fn offset(self, x: i32, y: i32, z: i32) -> Self {
        Self::new(self.x.wrapping_add(x), self.y.wrapping_add(y), self.z.wrapping_add(z))
    }

    /// The block on top of this one.
    #[inline]
    pub const fn above(self) -> Self {
        self.offset(0, 1, 0)
    }

    /// The block under this one.
    #[inline]
    pub const fn below(self) -> Self {
        self.offset(0, -1, 0)
    }

    /// The lowest, north-western corner.
    #[inline]
    pub fn corner(self) -> Vec3 {
        Vec3::new(self.x.into(), self.y.into(), self.z.into())
    }

    /// The middle of the cube.
    #[inline]
    pub fn center(self) -> Vec3 {
        self.corner() + Vec3::new(0.5, 0.5, 0.5)
    }

    /// The middle of the bottom face: where a mob in this block stands.
    #[inline]
    pub fn bottom_center(self) -> Vec3 {
        self.corner() + Vec3::new(0.5, 0.0, 0.5)
    }

    /// The squared distance between the two blocks' coordinates.
    #[inline]
    pub fn distance_squared(self, other: Self) -> f64 {
        self.corner().distance_squared(other.corner())
    }

    /// The sum of the distances along the three axes, saturating.
    #[inline]
    pub fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y)).saturating_add(self.z.abs_diff(other.z))
    }
}

impl From<BlockPos> for [i32; 3] {
    fn from(pos: BlockPos) -> Self {
        [pos.x, pos.y, pos.z]
    }
}

impl From<[i32; 3]> for BlockPos {
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl fmt::Display for BlockPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.z)
    }
}

/// A dimension, by the host's number for it. The host names other numbers when a mind is saved.
///
/// A mind that loads a position in a dimension that its host does not have gives that a number from 2³¹ up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Dimension(pub u32);

impl Dimension {
    /// `minecraft:overworld`
    pub const OVERWORLD: Self = Self(0);
    /// `minecraft:the_nether`
    pub const NETHER: Self = Self(1);
    /// `minecraft:the_end`
    pub const END: Self = Self(2);

    const VANILLA_NAMES: [&str; 3] = ["minecraft:overworld", "minecraft:the_nether", "minecraft:the_end"];

    /// The id of one of the game's three dimensions.
    pub fn vanilla_name(self) -> Option<&'static str> {
        Self::VANILLA_NAMES.get(self.0 as usize).copied()
    }

    /// One of the game's three dimensions, by its namespaced id.
    pub fn vanilla_named(name: &str) -> Option<Self> {
        Self::VANILLA_NAMES.iter().position(|&known| known == name).map(|number| Self(number as u32))
    }
}

/// A block in a given dimension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GlobalPos {
    /// The dimension.
    pub dimension: Dimension,
    /// The block.
    pub pos: BlockPos,
}

impl GlobalPos {
    /// A block in a dimension.
    pub const fn new(dimension: Dimension, pos: BlockPos) -> Self {
        Self { dimension, pos }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_points_block_is_its_floor() {
        let wholes = [0.0, 1.0, 2.0, 63.0, 3e7, 6.6e8, 2e9, 2_147_483_648.0, 1e300, f64::INFINITY, f64::NAN];
        for whole in wholes.into_iter().flat_map(|whole| [whole, -whole]) {
            for value in [whole, whole.next_up(), whole.next_down(), whole + 0.5, whole - 0.5, whole + 0.75] {
                let floor = value.floor() as i32;
                assert_eq!(Vec3::new(value, 0.5, -value).block(), BlockPos::new(floor, 0, (-value).floor() as i32));
                assert_eq!(Vec3::ZERO.up(value).block().y, floor);
            }
        }
    }
}
