//! What a player's crosshair is on.

use brain_host::{Aabb, BlockPos, Direction, EntityFlag, EntityId, Vec3, math};

use crate::blocks::BlockGetter;
use crate::physics::{Entry, entry, for_each_cell, stretched};
use crate::store::{Group, Store};

/// How far a player reaches for an entity, from its eyes.
pub(crate) const ENTITY_REACH: f64 = 3.0;
const BLOCK_REACH: f64 = 4.5;

/// What a player's crosshair is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A living entity.
    Entity(EntityId),
    /// A face of a block.
    Block(BlockHit),
}

/// Where a line of sight meets a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockHit {
    /// The block.
    pub pos: BlockPos,
    /// The face that it meets.
    pub face: Direction,
    /// The point on that face.
    pub point: Vec3,
}

/// What a player's click would meet, if anything is within reach.
pub(crate) fn target_of(store: &impl Store, player: EntityId) -> Option<Target> {
    let (body, blocks) = (store.body(player), store.blocks());
    if body.facts.has(EntityFlag::Spectator) || !body.facts.is_alive() {
        return None;
    }
    let (eyes, view) = (body.facts.eyes(), math::view_vector(body.steering.pitch, body.steering.yaw));
    let block = first_outline(blocks, eyes, view);
    let mut reach = block.map_or(ENTITY_REACH, |(_, entry)| entry.distance.min(ENTITY_REACH));
    let mut nearest = None;
    store.for_each_overlapping(Group::Living, Aabb::new(eyes, eyes).grown(reach, reach), |id| {
        let other = store.facts(id);
        let met = entry(eyes, view, other.bounds()).filter(|met| met.distance < reach);
        if let Some(met) = met.filter(|_| id != player && !other.has(EntityFlag::Spectator)) {
            (reach, nearest) = (met.distance, Some(Target::Entity(id)));
        }
    });
    let hit = |(pos, met): (_, Entry)| BlockHit { pos, face: face_met(met, view), point: eyes + view * met.distance };
    nearest.or(block.map(hit).map(Target::Block))
}

/// The nearest block within reach whose outline a view meets. A lever has one, though nothing collides with it.
fn first_outline(blocks: &impl BlockGetter, eyes: Vec3, view: Vec3) -> Option<(BlockPos, Entry)> {
    let mut first = None::<(BlockPos, Entry)>;
    for_each_cell(stretched(Aabb::new(eyes, eyes), view * BLOCK_REACH), |pos| {
        let outline = blocks.catalog().blocks.outline(blocks.state(pos)).iter();
        for met in outline.filter_map(|part| entry(eyes, view, part.moved(pos.corner()))) {
            if met.distance < first.map_or(BLOCK_REACH, |(_, nearest)| nearest.distance) {
                first = Some((pos, met));
            }
        }
    });
    first
}

/// Where the ray from `origin` along `way` first enters the collision shape of a block.
pub(crate) fn block_entry(blocks: &impl BlockGetter, pos: BlockPos, origin: Vec3, way: Vec3) -> Option<Entry> {
    let parts = blocks.catalog().blocks.shape(blocks.state(pos)).iter();
    parts
        .filter_map(|part| entry(origin, way, part.moved(pos.corner())))
        .min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// The face of a box that a ray along `way` has entered by.
pub(crate) fn face_met(entry: Entry, way: Vec3) -> Direction {
    let low_face = [Direction::West, Direction::Down, Direction::North][entry.axis];
    if way.to_array()[entry.axis] >= 0.0 { low_face } else { low_face.opposite() }
}
