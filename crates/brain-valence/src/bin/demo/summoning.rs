//! Adding grown mobs.

use brain_host::{EntityFlag, EntityId};
use brain_valence::{Mobs, SpawnError};
use brain_world::World;
use valence::prelude::DVec3;

/// Draws again where the game's set-up makes a baby, which would do none of what the demo shows: a baby piglin does
/// not barter, and sleepers cannot see a baby zombie behind a fence.
pub(crate) fn summon_grown(mobs: &mut Mobs, mob: &str, position: DVec3) -> Result<EntityId, SpawnError> {
    loop {
        let id = mobs.spawn(mob, position)?;
        let world = mobs.world_mut();
        let Some(baby) = world.entity(id).filter(|body| body.facts.has(EntityFlag::Baby)) else { return Ok(id) };
        let own_mount = baby.ride.vehicle().filter(|&mount| World::serial_of(mount) > World::serial_of(id));
        own_mount.into_iter().chain([id]).for_each(|id| world.remove(id));
    }
}
