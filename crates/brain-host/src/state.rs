//! State that every mind keeps beside its brain.

use brain_core::vanilla::{Damage, EntityId};
use brain_core::{Memory, MemoryValue};

/// The last damage that landed. It counts for [`DAMAGE_LINGERS`] ticks.
pub const LAST_DAMAGE: Memory<Stamped<Damage>> = Memory::state("last_damage");
/// For how many ticks damage can be sensed.
pub const DAMAGE_LINGERS: i64 = 40;

/// The last living entity whose hit landed and gave cause for anger. It counts for [`ATTACKER_LINGERS`] ticks.
pub const LAST_ATTACKER: Memory<Stamped<EntityId>> = Memory::state("last_attacker");
/// For how many ticks an attacker is known.
pub const ATTACKER_LINGERS: i64 = 100;

/// The time of the last full hit. The body flinches for [`FLINCH_TICKS`] ticks from it.
pub const LAST_FULL_HIT: Memory<i64> = Memory::state("last_full_hit");
/// For how many ticks a body flinches.
pub const FLINCH_TICKS: i64 = 10;

/// Present while an axolotl plays dead, which makes it no enemy to anyone.
pub const PLAYING_DEAD: Memory<()> = Memory::state("playing_dead");

/// True of a hoglin that piglins leave alone.
pub const CANNOT_BE_HUNTED: Memory<bool> = Memory::saved_state("CannotBeHunted");

/// A value, and the game time that it dates from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamped<T> {
    /// The value.
    pub value: T,
    /// The game time.
    pub time: i64,
}

impl<T: MemoryValue> MemoryValue for Stamped<T> {}
