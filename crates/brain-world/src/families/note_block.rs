//! Note blocks.

use brain_body::aim::BlockHit;
use brain_body::{BlockGetter, Store, vibrations};
use brain_data::property::{INSTRUMENT, Instrument, NOTE, POWERED};
use brain_data::{BlockId, BlockState, BlockTrait};
use brain_host::{BlockPos, Direction, EntityId, GameEvent};

use super::BlockBehavior;
use crate::blocks::{BlockEvent, ShapeUpdate};
use crate::world::World;

const NOTES: u8 = 25;

pub(super) struct NoteBlock;

impl BlockBehavior for NoteBlock {
    /// A head above it decides the instrument, or else the block below.
    fn update_shape(
        &self,
        world: &mut World,
        state: BlockState,
        ShapeUpdate { pos, side, .. }: ShapeUpdate,
    ) -> BlockState {
        if !matches!(side, Direction::Down | Direction::Up) {
            return state;
        }
        let instrument_at = |pos| world.catalog().blocks[world.block(pos).block()].instrument;
        let instrument = match (instrument_at(pos.above()), instrument_at(pos.below())) {
            (above, _) if is_head(above) => above,
            (_, below) if is_head(below) => Instrument::Harp,
            (_, below) => below,
        };
        state.with(INSTRUMENT, instrument)
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        let has_power = world.has_neighbor_signal(pos);
        if has_power && !state.is(POWERED) {
            play(world, pos, state, None);
        }
        world.set_block(pos, state.with(POWERED, has_power));
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        world.set_block(hit.pos, state.with(NOTE, state.get(NOTE).map_or(0, |note| (note + 1) % NOTES)));
        play(world, hit.pos, state, Some(player));
        true
    }

    /// A player's head makes no sound, unless it was given one.
    fn on_event(&self, world: &mut World, _: BlockPos, state: BlockState, _: BlockEvent) {
        if state.get(INSTRUMENT) != Some(Instrument::CustomHead) {
            let _seed_of_the_sound = world.level.random.long();
        }
    }
}

fn is_head(instrument: Instrument) -> bool {
    use Instrument::{Creeper, CustomHead, Dragon, Piglin, Skeleton, WitherSkeleton, Zombie};
    matches!(instrument, Zombie | Skeleton | Creeper | Dragon | WitherSkeleton | Piglin | CustomHead)
}

fn play(world: &mut World, pos: BlockPos, state: BlockState, player: Option<EntityId>) {
    if world.states.info(pos.above()).is(BlockTrait::Air) || state.get(INSTRUMENT).is_some_and(is_head) {
        world.post_block_event(pos, BlockEvent::PlayNote);
        vibrations::emit(world, GameEvent::NoteBlockPlay, pos.center(), player);
    }
}
