//! The values of memories, as the trace has them.

use std::any::Any;

use brain_core::vanilla::{Damage, PathProgress, PosSet, Tracker, VisibleEntities, WalkTarget};
use brain_core::{AnyMemory, Memories};
use brain_host::{BlockPos, EntityId, GlobalPos, Level, Uuid, Vec3};

use super::cast::Cast;
use crate::trace::format::{Memory, cell, rounded};

/// A crowd's lists of each other would be most of a trace. They are sorted nearest first.
const LONGEST_LIST: usize = 8;

/// A memory's value and expiry, if it holds one.
pub(super) fn read(level: &dyn Level, cast: &Cast, memories: &Memories, key: AnyMemory) -> Option<Memory> {
    let value = in_parts(level, cast, memories.get_any(key)?).or_else(|| {
        let (_, value) = memories.iter().find(|&(other, _)| other == key)?;
        Some(Memory { text: format!("{value:?}"), ..Memory::default() })
    })?;
    Some(Memory { until: memories.ttl(key).map(|ttl| level.info().time.saturating_add(ttl)), ..value })
}

/// `None` for a type that has no parts to point at.
fn in_parts(level: &dyn Level, cast: &Cast, value: &dyn Any) -> Option<Memory> {
    fn of<T: Any>(value: &dyn Any, parts: impl FnOnce(&T) -> Memory) -> Option<Memory> {
        value.downcast_ref().map(parts)
    }
    let walk = |walk: &WalkTarget| Memory {
        text: format!("speed {}, within {}", rounded(walk.speed), walk.close_enough),
        ..tracker(cast, walk.tracker)
    };
    let hurt =
        |damage: &Damage| Memory { text: format!("{} damage", rounded(damage.amount)), ..entities(cast, damage.cause) };
    of(value, |(): &()| Memory::default())
        .or_else(|| of(value, |&flag| Memory { flag: Some(flag), ..Memory::default() }))
        .or_else(|| of(value, |&number| Memory { number: Some(number), ..Memory::default() }))
        .or_else(|| of(value, |&tick| Memory { tick: Some(tick), ..Memory::default() }))
        .or_else(|| of(value, |&id| entities(cast, [id])))
        .or_else(|| of(value, |ids: &Vec<EntityId>| entities(cast, ids.iter().copied())))
        .or_else(|| of(value, |visible| sightings(cast, visible)))
        .or_else(|| of(value, |&uuid| uuids(level, cast, &[uuid])))
        .or_else(|| of(value, |all: &Vec<Uuid>| uuids(level, cast, all)))
        .or_else(|| of(value, |&pos| blocks([pos])))
        .or_else(|| of(value, |site: &GlobalPos| blocks([site.pos])))
        .or_else(|| of(value, |sites: &Vec<GlobalPos>| blocks(sites.iter().map(|site| site.pos))))
        .or_else(|| of(value, |sites: &PosSet| blocks(sites.iter().map(|site| site.pos))))
        .or_else(|| of(value, |progress: &PathProgress| blocks(progress.next)))
        .or_else(|| of(value, |&at| point(at)))
        .or_else(|| of(value, |&target| tracker(cast, target)))
        .or_else(|| of(value, walk))
        .or_else(|| of(value, hurt))
}

fn entities(cast: &Cast, ids: impl IntoIterator<Item = EntityId>) -> Memory {
    let mut ids = ids.into_iter();
    let entities = ids.by_ref().take(LONGEST_LIST).map(|id| cast.number(id)).collect();
    Memory { entities, more: ids.count(), ..Memory::default() }
}

fn uuids(level: &dyn Level, cast: &Cast, uuids: &[Uuid]) -> Memory {
    let absent = uuids.iter().filter(|&&uuid| level.by_uuid(uuid).is_none());
    let text = absent.map(|uuid| uuid.to_string()).collect::<Vec<_>>().join(", ");
    Memory { text, ..entities(cast, uuids.iter().filter_map(|&uuid| level.by_uuid(uuid))) }
}

/// A mind looks for a line of sight only when it needs to, and looking on its behalf would change what it does.
fn sightings(cast: &Cast, visible: &VisibleEntities) -> Memory {
    let seen = visible.sightings().filter(|sighting| sighting.is_visible == Some(true));
    let is_open = visible.sightings().any(|sighting| sighting.is_visible.is_none());
    let text = if is_open { "(some not checked)".to_owned() } else { String::new() };
    Memory { text, ..entities(cast, seen.map(|sighting| sighting.id)) }
}

fn blocks(positions: impl IntoIterator<Item = BlockPos>) -> Memory {
    let mut positions = positions.into_iter();
    let blocks = positions.by_ref().take(LONGEST_LIST).map(cell).collect();
    Memory { blocks, more: positions.count(), ..Memory::default() }
}

fn point(at: Vec3) -> Memory {
    Memory { point: Some([at.x, at.y, at.z].map(rounded)), ..Memory::default() }
}

fn tracker(cast: &Cast, tracker: Tracker) -> Memory {
    match tracker {
        Tracker::Block(pos) => blocks([pos]),
        Tracker::Point(at) => point(at),
        Tracker::Entity(id, _) => entities(cast, [id]),
    }
}
