//! Digging, placing and using blocks, which Valence leaves to each server.

use brain_valence::Mobs;
use brain_world::BlockHit;
use valence::interact_block::InteractBlockEvent;
use valence::inventory::HeldItem;
use valence::prelude::*;

const REACH: f64 = 8.0;

fn within_reach(feet: &Position, pos: BlockPos) -> Option<brain_host::BlockPos> {
    Some(brain_host::BlockPos::new(pos.x, pos.y, pos.z))
        .filter(|pos| pos.center().closer_than(feet.0.to_array().into(), REACH))
}

/// A client says when it has dug through a block, unless that breaks at once, as all do that nothing collides with.
pub(crate) fn dig(
    mut digs: EventReader<DiggingEvent>,
    clients: Query<&Position>,
    mut level: Query<(&mut Mobs, &ChunkLayer)>,
) {
    for dig in digs.iter() {
        let (mut mobs, layer) = level.single_mut();
        let is_frail = layer.block(dig.position).is_some_and(|block| block.state.collision_shapes().len() == 0);
        let is_through = dig.state == DiggingState::Stop || (dig.state == DiggingState::Start && is_frail);
        let pos = clients.get(dig.client).ok().and_then(|feet| within_reach(feet, dig.position)).filter(|_| is_through);
        if let Some((player, pos)) = mobs.player(dig.client).zip(pos) {
            mobs.world_mut().mine_block(player, pos);
        }
    }
}

/// A placed block goes straight into the layer, as in any Valence server, and the mobs learn of it from there.
pub(crate) fn use_or_place(
    mut clicks: EventReader<InteractBlockEvent>,
    mut clients: Query<(&Position, &HeldItem, &mut Inventory)>,
    mut level: Query<(&mut Mobs, &mut ChunkLayer)>,
) {
    for click in clicks.iter().filter(|click| click.hand == Hand::Main) {
        let (mut mobs, mut layer) = level.single_mut();
        let Ok((feet, held, mut inventory)) = clients.get_mut(click.client) else { continue };
        let Some((player, pos)) = mobs.player(click.client).zip(within_reach(feet, click.position)) else { continue };
        let point = pos.corner() + click.cursor_pos.as_dvec3().to_array().into();
        if mobs.world_mut().use_block(player, BlockHit { pos, face: face(click.face), point }) {
            continue;
        }
        let target = click.position.get_in_direction(click.face);
        let is_free = layer.block(target).is_some_and(|block| block.state.is_replaceable());
        let Some(stack) = inventory.slot(held.slot()).filter(|_| is_free).cloned() else { continue };
        if let Some(block) = BlockKind::from_item_kind(stack.item) {
            layer.set_block(target, block.to_state());
            let left = stack.count() - 1;
            inventory.set_slot(held.slot(), (left > 0).then(|| stack.with_count(left)));
        }
    }
}

fn face(face: Direction) -> brain_host::Direction {
    match face {
        Direction::Down => brain_host::Direction::Down,
        Direction::Up => brain_host::Direction::Up,
        Direction::North => brain_host::Direction::North,
        Direction::South => brain_host::Direction::South,
        Direction::West => brain_host::Direction::West,
        Direction::East => brain_host::Direction::East,
    }
}
