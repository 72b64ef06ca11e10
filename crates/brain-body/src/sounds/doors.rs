//! The sounds of doors, trapdoors and fence gates.

use brain_core::Random;
use brain_data::property::OPEN;
use brain_data::{BlockState, Family};
use brain_host::{BlockPos, EntityId, SoundCategory};

use super::SoundEvent;
use crate::change::Change;
use crate::store::Store;

/// The sounds of closing and of opening, for a door, a trapdoor and a fence gate.
macro_rules! hinges {
    ($material:literal) => {
        hinges!($material, concat!($material, "_fence_gate"))
    };
    ($material:literal, $gate:expr) => {
        [
            [concat!("block.", $material, "_door.close"), concat!("block.", $material, "_door.open")],
            [concat!("block.", $material, "_trapdoor.close"), concat!("block.", $material, "_trapdoor.open")],
            [concat!("block.", $gate, ".close"), concat!("block.", $gate, ".open")],
        ]
    };
}

/// The sound of a door, trapdoor or fence gate that leaves the position which `old` has. One level float.
#[track_caller]
pub fn creak(store: &mut impl Store, pos: BlockPos, old: BlockState, mover: Option<EntityId>) {
    let level = store.level_mut();
    let pitch = level.random.float() * 0.1 + 0.9;
    if level.reports_effects {
        let except = mover.filter(|mover| level.players().contains(mover));
        let (id, position, category) = (id_of(old), pos.center(), SoundCategory::Blocks);
        level.changes.push(Change::Sound(SoundEvent {
            id,
            source: None,
            position,
            category,
            volume: 1.0,
            pitch,
            except,
        }));
    }
}

fn id_of(old: BlockState) -> &'static str {
    let [door, trapdoor, gate] = match old.name().split('_').next() {
        _ if old.name().contains("copper") => hinges!("copper"),
        Some("iron") => hinges!("iron"),
        Some("bamboo") => hinges!("bamboo_wood"),
        Some("cherry") => hinges!("cherry_wood"),
        Some("crimson" | "warped") => hinges!("nether_wood"),
        _ => hinges!("wooden", "fence_gate"),
    };
    let sounds = match old {
        _ if old.is_a(Family::Door) => door,
        _ if old.is_a(Family::FenceGate) => gate,
        _ => trapdoor,
    };
    sounds[usize::from(!old.is(OPEN))]
}
