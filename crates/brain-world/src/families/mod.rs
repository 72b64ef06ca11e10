//! The rules of blocks: one file for each family.

mod bed;
mod behavior;
pub(crate) mod bell;
mod button;
mod candle;
pub(crate) mod chest;
pub(crate) mod composter;
mod container;
pub(crate) mod crop;
mod door;
mod double_plant;
mod farmland;
mod fence;
mod frogspawn;
mod jukebox;
mod note_block;
mod sniffer_egg;
mod stairs;
mod support;
mod wall;

use std::sync::LazyLock;

use brain_body::saving::Keys;
use brain_core::Compound;
use brain_data::{BlockId, BlockState, Catalog, Family};

pub(crate) use self::behavior::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

/// The rules of a family that has its own. Any other follows those of the family that it extends.
fn own_behavior(family: Family) -> Option<&'static dyn BlockBehavior> {
    Some(match family {
        Family::AbstractCandle => &candle::Candle,
        Family::Barrel | Family::EnderChest | Family::ShulkerBox => &container::Guarded,
        Family::Bed | Family::StrawBed => &bed::Bed,
        Family::Bell => &bell::Bell,
        Family::Button => &button::Button,
        Family::Chest => &chest::ChestBlock,
        Family::Composter => &composter::Composter,
        Family::Crop => &crop::Crop,
        Family::DirtPath => &farmland::DirtPath,
        Family::Door => &door::Door,
        Family::DoublePlant => &double_plant::DoublePlant,
        Family::Farmland => &farmland::Farmland,
        Family::Fence | Family::IronBars => &fence::Fence,
        Family::FenceGate | Family::Trapdoor => &door::Flap,
        Family::Frogspawn => &frogspawn::Frogspawn,
        Family::Jukebox => &jukebox::Jukebox,
        Family::Lever => &button::Lever,
        Family::Note => &note_block::NoteBlock,
        Family::SnifferEgg => &sniffer_egg::SnifferEgg,
        Family::Stair => &stairs::Stairs,
        Family::Wall => &wall::Wall,
        _ => return None,
    })
}

/// The rules that a block follows.
#[inline]
pub(crate) fn behavior_of(state: BlockState) -> &'static dyn BlockBehavior {
    static BY_BLOCK: LazyLock<Vec<&dyn BlockBehavior>> = LazyLock::new(|| {
        BlockId::all()
            .map(|block| block.family().lineage().find_map(own_behavior).unwrap_or(&behavior::Inert))
            .collect()
    });
    BY_BLOCK[state.block().index()]
}

/// What a state becomes after a change beside it. Air means that it breaks.
pub(crate) fn reshape(world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
    if state == BlockState::AIR || !support::holds(&world.states, state, update) {
        return BlockState::AIR;
    }
    let behavior = behavior_of(state);
    if behavior.support_side(state) == Some(update.side) && !behavior.can_survive(world, update.pos, state) {
        return BlockState::AIR;
    }
    behavior.update_shape(world, state, update)
}

/// What a block entity keeps beside its slots.
#[derive(Clone, Debug, Default)]
pub(crate) enum BlockData {
    #[default]
    None,
    Bell(bell::Listeners),
    Jukebox(jukebox::Song),
}

impl BlockData {
    pub(crate) fn ticks(&self) -> bool {
        matches!(self, Self::Jukebox(_))
    }

    pub(crate) fn save(&self, catalog: &Catalog, saved: &mut Compound) {
        if let Self::Jukebox(song) = self {
            song.save(catalog, saved);
        }
    }

    pub(crate) fn load(&mut self, catalog: &Catalog, keys: Keys<'_>) {
        if let Self::Jukebox(song) = self {
            song.load(catalog, keys);
        }
    }
}
