//! A mob's lines of sight.

use brain_core::Memories;
use brain_core::vanilla::memories::{ATTACK_TARGET, NEAREST_VISIBLE_LIVING_ENTITIES};
use brain_host::{EntityId, Level, Ray};

use super::cast::Cast;
use crate::trace::format::{Cell, cell};

const MOST_LINES: usize = 4;
/// No mob sees farther.
const FARTHEST: f64 = 128.0;

/// The lines from a mob's eyes to those of its target and of the nearest entities of other types that it has sensed,
/// each with the block that stops it. They are cast anew, since asking the mind would make it keep the answer.
pub(super) fn lines(level: &dyn Level, cast: &Cast, id: EntityId, memories: &Memories) -> Vec<(u32, Option<Cell>)> {
    let Some(viewer) = level.entity(id) else { return Vec::new() };
    let target = memories.get(ATTACK_TARGET).copied();
    let sensed = memories.get(NEAREST_VISIBLE_LIVING_ENTITIES).into_iter().flat_map(|visible| visible.sightings());
    let strangers = sensed.filter(|other| other.kind != viewer.kind && Some(other.id) != target).map(|other| other.id);
    let line_to = |other| {
        let eyes =
            level.entity(other).map(|other| other.eyes()).filter(|eyes| eyes.closer_than(viewer.eyes(), FARTHEST))?;
        Some((cast.number(other), level.clip(Ray::new(viewer.eyes(), eyes)).map(|hit| cell(hit.block))))
    };
    let mut lines: Vec<_> = target.into_iter().chain(strangers).filter_map(line_to).take(MOST_LINES).collect();
    lines.sort_unstable();
    lines
}
