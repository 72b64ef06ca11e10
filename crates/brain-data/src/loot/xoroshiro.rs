//! The generator of Minecraft's named random sequences.

use brain_core::Random;

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
const SILVER_RATIO: u64 = 0x6A09_E667_F3BC_C909;

/// xoroshiro128++, with the game's seeding and draws.
#[derive(Clone, Debug, PartialEq)]
pub struct XoroshiroRandom {
    state: [u64; 2],
}

impl XoroshiroRandom {
    /// The stream for a world's seed and a salt. A named sequence's salt is the MD5 digest of its name, read big-endian.
    pub(super) fn salted(seed: u64, salt: u128) -> Self {
        let low = seed ^ SILVER_RATIO;
        let state = [low ^ (salt >> 64) as u64, low.wrapping_add(GOLDEN_RATIO) ^ salt as u64].map(stir);
        Self { state: if state == [0, 0] { [GOLDEN_RATIO, SILVER_RATIO] } else { state } }
    }

    fn next(&mut self) -> u64 {
        let [a, b] = self.state;
        let mixed = a ^ b;
        self.state = [a.rotate_left(49) ^ mixed ^ (mixed << 21), mixed.rotate_left(28)];
        a.wrapping_add(b).rotate_left(17).wrapping_add(a)
    }
}

impl Random for XoroshiroRandom {
    fn int_below(&mut self, bound: i32) -> i32 {
        let bound = bound.max(1) as u32;
        loop {
            let product = u64::from(self.next() as u32) * u64::from(bound);
            if product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as i32;
            }
        }
    }

    fn float(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    fn double(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn boolean(&mut self) -> bool {
        self.next() & 1 == 1
    }

    /// No loot table draws one, so it need not be the game's: this is the transform of Box and Muller.
    fn gaussian(&mut self) -> f64 {
        (-2.0 * (1.0 - self.double()).ln()).sqrt() * (std::f64::consts::TAU * self.double()).cos()
    }
}

/// The finalizer of SplitMix64.
fn stir(z: u64) -> u64 {
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}
