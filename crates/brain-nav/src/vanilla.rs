//! The profiles and controls of the game's mobs. `cargo xtask codegen` writes their table from `data/entities.json`.

use crate::controls::{Controls, LookControl, LookStyle, MoveControl, MoveStyle};
use crate::profile::{Profile, Travel};
use crate::terrain::PathType;

struct Row {
    id: &'static str,
    /// It is for a baby that navigates unlike its parents.
    is_baby: bool,
    travel: Travel,
    follow_range: f32,
    required_path_length: Option<f32>,
    penalties: &'static [(PathType, f32)],
    set_traits: fn(&mut Profile),
    movement: MoveStyle,
    look: LookStyle,
    set_head: fn(&mut LookControl),
}

const ROWS: &[Row] = &include!("../generated/mobs.rs");

impl Row {
    fn of(id: &str) -> Option<&'static Self> {
        let id = id.strip_prefix("minecraft:").unwrap_or(id);
        ROWS.iter().find(|row| row.id == id && !row.is_baby)
    }

    fn of_baby_happy_ghast() -> &'static Self {
        ROWS.iter().find(|row| row.id == "happy_ghast" && row.is_baby).expect("the table has the baby")
    }

    fn profile(&self) -> Profile {
        let mut profile = Profile::new(self.travel).with(self.penalties);
        (self.set_traits)(&mut profile);
        profile.start_with(self.follow_range, self.required_path_length);
        profile
    }

    fn controls(&self) -> Controls {
        let mut look = LookControl::new(self.look);
        (self.set_head)(&mut look);
        Controls::new(MoveControl::new(self.movement), look)
    }
}

impl Profile {
    /// The profile of one of the game's mobs that has AI here, by its id with or without `minecraft:`.
    ///
    /// Only the happy ghast's depends on age; this gives the adult's, and [`Self::baby_happy_ghast`] the other.
    pub fn vanilla(id: &str) -> Option<Self> {
        Row::of(id).map(Row::profile)
    }

    /// The profile of a happy ghast until it grows up.
    pub fn baby_happy_ghast() -> Self {
        Row::of_baby_happy_ghast().profile()
    }
}

impl Controls {
    /// The controls of one of the game's mobs that has AI here, by its id with or without `minecraft:`.
    ///
    /// Only the happy ghast's depend on age; this gives the adult's, and [`Self::baby_happy_ghast`] the other.
    pub fn vanilla(id: &str) -> Option<Self> {
        Row::of(id).map(Row::controls)
    }

    /// The controls of a happy ghast until it grows up.
    pub fn baby_happy_ghast() -> Self {
        Row::of_baby_happy_ghast().controls()
    }
}
