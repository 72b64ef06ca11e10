//! Which ticks do what.

/// How much one [tick](crate::GoalScheduler::tick) of a scheduler does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pass {
    /// Stops the goals that cannot go on, starts those that can, and ticks all that run.
    #[default]
    Full,
    /// Only ticks the running goals of [`Pace::EveryTick`].
    Light,
}

impl Pass {
    /// Java Edition's choice: a full pass in a mob's first tick, which is tick 1, and then in every other. The
    /// entity's number spreads the mobs of a level over the two.
    pub const fn alternating(ticks_lived: i32, entity_number: i32) -> Self {
        if ticks_lived <= 1 || ticks_lived.wrapping_add(entity_number) % 2 == 0 { Self::Full } else { Self::Light }
    }
}

/// In which passes a running goal is ticked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// In full passes only.
    #[default]
    FullPasses,
    /// In light passes too.
    EveryTick,
}

impl Pace {
    /// How many of a goal's own ticks make up a delay in game ticks, when passes [alternate](Pass::alternating).
    pub const fn delay(self, game_ticks: u32) -> u32 {
        match self {
            Self::FullPasses => game_ticks.div_ceil(2),
            Self::EveryTick => game_ticks,
        }
    }
}
