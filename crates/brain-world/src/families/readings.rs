//! What comparators read from blocks that have no other rules for them.

use brain_body::Store;
use brain_data::property::{BITES, HONEY_LEVEL, LEVEL};
use brain_data::{BlockState, Family, ItemStack, Mechanic};
use brain_host::BlockPos;

use crate::world::World;

const LAVA_CAULDRON: u8 = 3;
const WHOLE_CAKE: u8 = 14;

pub(super) fn usual(world: &World, pos: BlockPos, state: BlockState) -> u8 {
    match state.block().family() {
        Family::Composter | Family::LayeredCauldron => state.get(LEVEL).unwrap_or(0),
        Family::LavaCauldron => LAVA_CAULDRON,
        Family::Cake | Family::CandleCake => WHOLE_CAKE - 2 * state.get(BITES).unwrap_or(0),
        Family::Beehive => state.get(HONEY_LEVEL).unwrap_or(0),
        _ => of_fullness(world, world.container(pos).unwrap_or_default()),
    }
}

/// Whether comparators hear that a block has gone, as they do of a container. One that reads a cauldron or a composter
/// through a conductor keeps its level until something else notifies it.
pub(super) fn alerts_when_removed(world: &World, state: BlockState) -> bool {
    use Family::{Beehive, Command, Lectern, SculkSensor};
    world.mechanics(state).is(Mechanic::ComparatorReading)
        && world.catalog().blocks[state.block()].block_entity.is_some()
        && ![Beehive, Command, Lectern, SculkSensor].into_iter().any(|family| state.is_a(family))
}

/// From 0 for none to 15 for nothing but full stacks.
pub(crate) fn of_fullness<'a>(world: &World, slots: impl IntoIterator<Item = &'a Option<ItemStack>>) -> u8 {
    let items = &world.catalog().items;
    let share = |stack: &ItemStack| stack.count as f32 / items[stack.item].limit as f32;
    let (sum, count) =
        slots.into_iter().fold((0.0, 0.0), |(sum, count), slot| (sum + slot.as_ref().map_or(0.0, share), count + 1.0));
    if sum > 0.0 { ((sum / count).min(1.0) * 14.0) as u8 + 1 } else { 0 }
}
