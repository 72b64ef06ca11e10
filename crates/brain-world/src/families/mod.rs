//! The rules of blocks: one file for each family.

mod bed;
mod behavior;
pub(crate) mod bell;
mod bubble_column;
mod button;
mod cactus;
mod candle;
mod carved_pumpkin;
pub(crate) mod chest;
mod comparator;
pub(crate) mod composter;
mod container;
pub(crate) mod creaking_heart;
pub(crate) mod crop;
mod daylight_detector;
mod diode;
pub(crate) mod dispenser;
mod door;
mod double_plant;
mod dust;
mod dust_shape;
mod falling;
mod farmland;
mod fence;
mod fire;
pub(crate) mod fluid;
mod frogspawn;
mod furnace;
pub(crate) mod hopper;
mod inventory;
mod jukebox;
mod lamp;
mod lantern;
mod leaves;
mod lectern;
mod lever;
mod lily_pad;
mod note_block;
mod observer;
pub(crate) mod piston;
mod pressure_plate;
mod rail;
pub(crate) mod readings;
mod redstone_block;
pub(crate) mod redstone_torch;
mod repeater;
mod seagrass;
mod skull;
mod sniffer_egg;
mod snow;
mod stairs;
pub(crate) mod statue;
mod sugar_cane;
mod support;
mod switch;
mod target;
mod trapped_chest;
mod tripwire;
mod tripwire_hook;
mod turtle_egg;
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
        Family::AbstractSkull => &skull::Skull,
        Family::Barrel | Family::EnderChest | Family::ShulkerBox => &container::Guarded,
        Family::BaseFire => &fire::Fire,
        Family::BasePressurePlate => &pressure_plate::PressurePlate,
        Family::BaseRail => &rail::Track,
        Family::Bed | Family::StrawBed => &bed::Bed,
        Family::Bell => &bell::Bell,
        Family::BubbleColumn => &bubble_column::BubbleColumn,
        Family::Button => &button::Button,
        Family::CarvedPumpkin => &carved_pumpkin::CarvedPumpkin,
        Family::Cactus => &cactus::Cactus,
        Family::Chest => &chest::ChestBlock,
        Family::Comparator => &comparator::Comparator,
        Family::Composter => &composter::Composter,
        Family::CopperBulb => &lamp::Bulb,
        Family::CopperGolemStatue => &statue::Statue,
        Family::CreakingHeart => &creaking_heart::CreakingHeart,
        Family::Crop => &crop::Crop,
        Family::DaylightDetector => &daylight_detector::DaylightDetector,
        Family::DirtPath => &farmland::DirtPath,
        Family::Dispenser => &dispenser::Dispenser,
        Family::Door => &door::Door,
        Family::DoublePlant => &double_plant::DoublePlant,
        Family::Falling => &falling::Falling,
        Family::Farmland => &farmland::Farmland,
        Family::Fence | Family::IronBars => &fence::Fence,
        Family::FenceGate => &door::FenceGate,
        Family::Frogspawn => &frogspawn::Frogspawn,
        Family::Hopper => &hopper::Hopper,
        Family::Jukebox => &jukebox::Jukebox,
        Family::Lantern => &lantern::Lantern,
        Family::Leaves => &leaves::Leaves,
        Family::Lectern => &lectern::Lectern,
        Family::Lever => &lever::Lever,
        Family::LilyPad => &lily_pad::LilyPad,
        Family::Liquid => &fluid::Liquid,
        Family::MovingPiston => &piston::MovingPiston,
        Family::Note => &note_block::NoteBlock,
        Family::Observer => &observer::Observer,
        Family::PistonBase => &piston::Piston,
        Family::PistonHead => &piston::PistonHead,
        Family::Powered => &redstone_block::RedstoneBlock,
        Family::RedstoneLamp => &lamp::Lamp,
        Family::RedstoneTorch => &redstone_torch::RedstoneTorch,
        Family::RedstoneWire => &dust::Dust,
        Family::Repeater => &repeater::Repeater,
        Family::SnifferEgg => &sniffer_egg::SnifferEgg,
        Family::SnowLayer => &snow::SnowLayer,
        Family::Snowy => &snow::SnowySoil,
        Family::Stair => &stairs::Stairs,
        Family::SugarCane => &sugar_cane::SugarCane,
        Family::Target => &target::Target,
        Family::Trapdoor => &door::Trapdoor,
        Family::TrappedChest => &trapped_chest::TrappedChest,
        Family::Tripwire => &tripwire::Tripwire,
        Family::TripwireHook => &tripwire_hook::TripwireHook,
        Family::TurtleEgg => &turtle_egg::TurtleEgg,
        Family::Wall => &wall::Wall,
        _ => return None,
    })
}

/// Whether a family has rules of its own.
pub(crate) fn has_rules(family: Family) -> bool {
    own_behavior(family).is_some()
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
    fluid::stir_held_water(world, update.pos, state);
    behavior.update_shape(world, state, update)
}

/// What a block entity keeps beside its slots.
#[derive(Clone, Debug, Default)]
pub(crate) enum BlockData {
    #[default]
    None,
    Bell(bell::Listeners),
    Comparator(comparator::Output),
    DaylightDetector,
    Heart(creaking_heart::Heart),
    Hopper(hopper::Timing),
    Jukebox(jukebox::Song),
    Statue(statue::Plaque),
    Lectern(lectern::OpenBook),
    Moving(piston::Transit),
    /// How many have a trapped chest open.
    Viewers(u8),
}

impl BlockData {
    pub(crate) fn ticks(&self) -> bool {
        matches!(self, Self::DaylightDetector | Self::Heart(_) | Self::Hopper(_) | Self::Jukebox(_) | Self::Moving(_))
    }

    pub(crate) fn save(&self, catalog: &Catalog, saved: &mut Compound) {
        match self {
            Self::Comparator(output) => output.save(saved),
            Self::Heart(heart) => heart.save(saved),
            Self::Hopper(timing) => timing.save(saved),
            Self::Jukebox(song) => song.save(catalog, saved),
            Self::Statue(plaque) => plaque.save(saved),
            Self::Lectern(book) => book.save(catalog, saved),
            Self::Moving(transit) => transit.save(saved),
            _ => {}
        }
    }

    pub(crate) fn load(&mut self, catalog: &Catalog, keys: Keys<'_>) {
        match self {
            Self::Comparator(output) => output.load(keys),
            Self::Heart(heart) => heart.load(keys),
            Self::Hopper(timing) => timing.load(keys),
            Self::Jukebox(song) => song.load(catalog, keys),
            Self::Statue(plaque) => plaque.load(keys),
            Self::Lectern(book) => book.load(catalog, keys),
            Self::Moving(transit) => transit.load(keys),
            _ => {}
        }
    }
}
