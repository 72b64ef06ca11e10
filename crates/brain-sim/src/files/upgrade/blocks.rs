//! Blocks that were renamed, and properties that changed.

use brain_data::{BlockState, Family, bare};

use super::{Upgrader, VILLAGE_AND_PILLAGE};
use crate::files::build::SavedState;

/// Their items were renamed with them.
const RENAMED: [(&str, &str); 5] = [
    ("chain", "iron_chain"),
    ("grass", "short_grass"),
    ("grass_path", "dirt_path"),
    ("sign", "oak_sign"),
    ("wall_sign", "oak_wall_sign"),
];

impl Upgrader<'_> {
    /// Today's state, if the block is known. As in the game, a property that the block does not have is passed over.
    pub(crate) fn state(&mut self, saved: &SavedState) -> Option<BlockState> {
        let level = saved.properties.iter().find(|(name, _)| name == "level").map(|(_, level)| level.as_str());
        let name = match self.block_name(&saved.name) {
            "cauldron" if level.is_some_and(|level| level != "0") => "water_cauldron",
            name => name,
        };
        let mut state = brain_data::BlockId::find(name)?.default_state();
        let is_wall = state.block().family() == Family::Wall;
        for (property, value) in &saved.properties {
            let (property, value) = match (name, property.as_str(), value.as_str()) {
                (_, side @ ("north" | "east" | "south" | "west"), "true") if is_wall => (side, "low"),
                (_, side @ ("north" | "east" | "south" | "west"), "false") if is_wall => (side, "none"),
                ("creaking_heart", "active", "true") => ("creaking_heart_state", "awake"),
                ("creaking_heart", "active", _) | ("cauldron", "level", _) | ("jigsaw", "facing", _) => continue,
                (_, property, value) => (property, value),
            };
            state = state.with_named(property, value);
            if state.get_named(property) != Some(value) {
                self.left_out.insert(("block property", format!("{name}[{property}={value}]")));
            }
        }
        Some(state)
    }

    pub(crate) fn block_name<'n>(&self, saved: &'n str) -> &'n str {
        match bare(saved) {
            "stone_slab" if self.version < VILLAGE_AND_PILLAGE => "smooth_stone_slab",
            name => RENAMED.iter().find(|&&(old, _)| old == name).map_or(name, |&(_, new)| new),
        }
    }
}
