//! What a moving block does to the entities in its way.

use brain_body::physics::{MovingBlock, stretched};
use brain_body::{EntityBody, Group, Store, pistons};
use brain_data::{blocks, entity_types};
use brain_host::{Aabb, BlockPos, Direction, EntityFlag, EntityId, EntityKey, Vec3};
use smallvec::SmallVec;

use crate::world::World;

const STEP: f64 = super::moving::STEP as f64;
/// A body is pushed this much further than it need be.
const CLEARANCE: f64 = 0.01;

/// Moves the entities that the next step of the block at `pos` meets or carries.
pub(super) fn sweep(world: &mut World, pos: BlockPos, block: MovingBlock) {
    let motion = block.motion();
    let shape = world.catalog().blocks.shape(block.pushing_state());
    let boxes: SmallVec<[Aabb; 4]> = shape.iter().map(|part| part.moved(pos.corner() + block.offset())).collect();
    let Some(bounds) = boxes.iter().copied().reduce(|all, part| all.union(part)) else { return };
    for id in entities_in(world, stretched(bounds, motion.vector(STEP))) {
        if block.carried.block() == blocks::SLIME_BLOCK {
            if world.facts(id).is(EntityKey::Player) {
                continue;
            }
            let velocity = &mut world.body_mut(id).steering.velocity;
            *velocity = motion.with_component(*velocity, 1.0);
        }
        let body = world.facts(id).bounds();
        let met = boxes.iter().map(|&part| slab_ahead(part, motion)).filter(|slab| slab.intersects(body));
        let way = met.map(|slab| way_out(body, slab, motion)).fold(0.0, f64::max);
        if way > 0.0 {
            pistons::shove(world, id, motion.vector(way.min(STEP) + CLEARANCE), motion);
            if block.is_source && !block.is_extending {
                keep_out_of_base(world, id, pos, motion);
            }
        }
    }
    if block.carried.block() == blocks::HONEY_BLOCK && Direction::HORIZONTAL.contains(&motion) {
        carry_riders(world, pos, block, bounds.max.y);
    }
}

fn carry_riders(world: &mut World, pos: BlockPos, block: MovingBlock, top: f64) {
    const REACH: f64 = 1.500_001;
    let corner = pos.corner() + block.offset();
    let above = Aabb::new(Vec3 { y: top, ..corner }, corner + Vec3::new(1.0, REACH, 1.0));
    let mut riders = entities_in(world, above);
    riders.retain(|&mut id| {
        let EntityBody { facts, motion, .. } = world.body(id);
        let Vec3 { x, z, .. } = facts.position;
        let is_over = (above.min.x..=above.max.x).contains(&x) && (above.min.z..=above.max.z).contains(&z);
        facts.has(EntityFlag::OnGround) && (is_over || motion.support == Some(pos))
    });
    riders.into_iter().for_each(|id| pistons::shove(world, id, block.motion().vector(STEP), block.motion()));
}

/// Moves a body back out of the base that a retracting head has drawn it into, unless it sticks out behind.
fn keep_out_of_base(world: &mut World, id: EntityId, base: BlockPos, motion: Direction) {
    let (body, cell, out) = (world.facts(id).bounds(), Aabb::of_block(base), motion.opposite());
    let way = way_out(body, cell, out) + CLEARANCE;
    if body.intersects(cell) && way_out(body, cell, out) - 1.0 < CLEARANCE {
        pistons::shove(world, id, out.vector(way.min(STEP) + CLEARANCE), motion);
    }
}

/// The space that a box's leading face crosses in one step.
fn slab_ahead(part: Aabb, motion: Direction) -> Aabb {
    let face = motion.reach_of(part);
    let flat = Aabb::new(motion.with_component(part.min, face), motion.with_component(part.max, face));
    stretched(flat, motion.vector(STEP))
}

/// How far a body must go along `motion` to be past a box.
fn way_out(body: Aabb, obstacle: Aabb, motion: Direction) -> f64 {
    motion.reach_of(obstacle) + motion.opposite().reach_of(body)
}

fn entities_in(world: &World, bounds: Aabb) -> SmallVec<[EntityId; 32]> {
    world.overlapping(&Group::ALL, bounds).filter(|&id| is_pushed(world.body(id))).collect()
}

fn is_pushed(body: &EntityBody) -> bool {
    use entity_types::{AREA_EFFECT_CLOUD, BLOCK_DISPLAY, INTERACTION, ITEM_DISPLAY, MARKER, TEXT_DISPLAY};
    !matches!(body.record.id, AREA_EFFECT_CLOUD | BLOCK_DISPLAY | INTERACTION | ITEM_DISPLAY | MARKER | TEXT_DISPLAY)
        && !body.facts.flags.intersects([EntityFlag::Spectator, EntityFlag::Marker])
}
