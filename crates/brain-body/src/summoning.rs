//! Finding a place near a block for the mob that it calls.

use brain_core::Random;
use brain_data::{BlockTrait, EntityTrait, EntityTypeId, Patch, block_tags};
use brain_host::{Aabb, BlockPos, Direction, EntityFlag, EntityId, SpawnReason, math};

use crate::blocks::{BlockGetter, for_each_between};
use crate::store::{Group, Parts, Store};
use crate::{sounds, spawning};

/// How a place is sought.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    tries: u32,
    sideways: i32,
    up_and_down: i32,
    stands_on_leaves: bool,
    /// Whether a place with no room is given up before the mob is made.
    looks_for_room_first: bool,
    reason: SpawnReason,
}

impl Search {
    /// That of a creaking heart.
    pub const CREAKING: Self = Self {
        tries: 5,
        sideways: 16,
        up_and_down: 8,
        stands_on_leaves: false,
        looks_for_room_first: true,
        reason: SpawnReason::Natural,
    };

    /// That of a sculk shrieker.
    pub const WARDEN: Self = Self {
        tries: 20,
        sideways: 5,
        up_and_down: 6,
        stands_on_leaves: true,
        looks_for_room_first: false,
        reason: SpawnReason::Triggered,
    };
}

/// Adds a mob at the first place near `origin` that a try finds fit.
pub fn summon_near(store: &mut impl Store, kind: EntityTypeId, origin: BlockPos, search: Search) -> Option<EntityId> {
    (0..search.tries).find_map(|_| try_once(store, kind, origin, search))
}

fn try_once(store: &mut impl Store, kind: EntityTypeId, origin: BlockPos, search: Search) -> Option<EntityId> {
    let [x, z] = [(); 2].map(|()| store.level_mut().random.between(-search.sideways..=search.sideways));
    let mut column = (-search.up_and_down..=search.up_and_down).rev().map(|y| origin.offset(x, y, z));
    let feet = column.find(|&pos| can_stand(store.blocks(), pos, search))?;
    let bounds = store.catalog().entities[kind].adult.size.bounds_at(feet.bottom_center());
    let has_room = !store.blocks().collides(bounds);
    if !store.level().info.border.contains(feet) || (search.looks_for_room_first && !has_room) {
        return None;
    }
    let fits = has_room && is_clear(store, bounds);
    let id = spawning::make(store, kind, feet.bottom_center());
    let Parts { body, level, .. } = store.parts(id);
    body.face(math::wrap_degrees(level.random.float() * 360.0), 0.0);
    spawning::set_up(store, id, search.reason);
    if !fits {
        spawning::unload(store, id);
        return None;
    }
    spawning::add(store, id);
    sounds::utter_ambient(store, id);
    Some(id)
}

fn can_stand(blocks: &impl BlockGetter, pos: BlockPos, search: Search) -> bool {
    let (floor, catalog) = (blocks.state(pos.below()), blocks.catalog());
    !blocks.info(pos).is(BlockTrait::Collides)
        && catalog.blocks.faces(floor).covers(Direction::Up, Patch::Whole)
        && (search.stands_on_leaves || !catalog.is(floor, block_tags::LEAVES))
}

/// Whether there is neither liquid nor another body in a box.
fn is_clear(store: &impl Store, bounds: Aabb) -> bool {
    let mut is_clear = true;
    for_each_between(bounds.min.block(), bounds.max.block(), |pos| {
        is_clear &= store.blocks().info(pos).fluid.is_none()
    });
    for group in [Group::Living, Group::Others] {
        store.for_each_overlapping(group, bounds, |id| {
            let body = store.body(id);
            is_clear &= !body.record.is(EntityTrait::BlocksBuilding) || body.facts.has(EntityFlag::Spectator);
        });
    }
    is_clear
}
