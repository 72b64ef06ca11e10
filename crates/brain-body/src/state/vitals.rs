//! Health, and what a hit does to it.

use brain_host::EntityId;

/// A full hit starts this cooldown, and only a greater hit counts during its first half.
const COOLDOWN: u8 = 20;

/// Health, and the timers of damage.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Vitals {
    /// In half hearts.
    pub health: f32,
    /// Extra health, which is lost first.
    pub absorption: f32,
    /// The ticks until hits count in full again, plus ten.
    pub cooldown: u8,
    /// The greatest hit of this cooldown.
    pub last_amount: f32,
    /// Who caused the last damage, and at which game time.
    pub last_cause: Option<(EntityId, i64)>,
    /// The game time at which a player last hurt it.
    pub last_hurt_by_player: Option<i64>,
    /// For how long it has been dying.
    pub death_ticks: u8,
}

/// What lessens a hit. Leave at 0 what the type of damage bypasses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defenses {
    /// The armor attribute.
    pub armor: f32,
    /// The armor toughness attribute.
    pub toughness: f32,
    /// The level of the resistance effect.
    pub resistance: u32,
}

/// What a hit that landed has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    /// It began the cooldown. Otherwise it came during that, and dealt only what it had over the last hit.
    pub is_full: bool,
    /// What was left of it after armor, resistance and absorption.
    pub health_lost: f32,
}

impl Vitals {
    /// Takes a hit. `None` if it fails, since it comes in the cooldown of one as great.
    pub fn take_hit(&mut self, amount: f32, defenses: Defenses) -> Option<Wound> {
        let is_full = self.cooldown <= COOLDOWN / 2;
        if !is_full && amount <= self.last_amount {
            return None;
        }
        let dealt = defenses.lessen(if is_full { amount } else { amount - self.last_amount });
        self.last_amount = amount;
        if is_full {
            self.cooldown = COOLDOWN;
        }
        let absorbed = dealt.min(self.absorption);
        self.absorption -= absorbed;
        self.health = (self.health - (dealt - absorbed)).max(0.0);
        Some(Wound { is_full, health_lost: dealt - absorbed })
    }
}

impl Defenses {
    fn lessen(self, amount: f32) -> f32 {
        const FULL_PROTECTION: f32 = 25.0;
        const MOST_ARMOR: f32 = 20.0;
        const LEAST_SHARE: f32 = 0.2;
        const RESISTANCE_PER_LEVEL: f32 = 5.0;

        let armor = (self.armor - amount / (2.0 + self.toughness / 4.0)).max(self.armor * LEAST_SHARE).min(MOST_ARMOR);
        let amount = amount * (1.0 - armor / FULL_PROTECTION);
        match self.resistance as f32 * RESISTANCE_PER_LEVEL {
            0.0 => amount,
            resisted => (amount * (FULL_PROTECTION - resisted) / FULL_PROTECTION).max(0.0),
        }
    }
}
