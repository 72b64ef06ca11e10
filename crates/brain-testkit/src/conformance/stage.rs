//! A server's level with a floor, and the moves that checks make on it.

use brain_host::{Aabb, Block, BlockPos, Body, Class, Detail, Effect, Entity, EntityId, Event, Host, Vec3};

use super::server::Server;

/// `Err` says what is wrong.
pub(super) type Outcome = Result<(), String>;

pub(super) fn require(holds: bool, otherwise: &str) -> Outcome {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

/// The height at which mobs stand.
const GROUND: i32 = 64;
/// The floor reaches this far from the origin.
const FLOOR: i32 = 10;

/// A block just above the floor.
pub(super) const fn on_floor(x: i32, z: i32) -> BlockPos {
    BlockPos::new(x, GROUND, z)
}

pub(super) struct Stage<'a> {
    pub(super) server: &'a mut dyn Server,
    pub(super) mob: &'a str,
}

impl<'a> Stage<'a> {
    pub(super) fn new(server: &'a mut dyn Server, mob: &'a str) -> Self {
        for (x, z) in (-FLOOR..=FLOOR).flat_map(|x| (-FLOOR..=FLOOR).map(move |z| (x, z))) {
            server.set_block(on_floor(x, z).below(), "stone");
        }
        Self { server, mob }
    }

    /// A mob on the floor, this far from the middle of the origin's block.
    pub(super) fn spawn(&mut self, x: f64, z: f64) -> EntityId {
        let id = self.server.spawn(self.mob, Vec3::new(x + 0.5, GROUND.into(), z + 0.5));
        self.server.land();
        id
    }

    /// Two mobs that are clear of each other.
    pub(super) fn pair(&mut self) -> [EntityId; 2] {
        [self.spawn(0.0, 0.0), self.spawn(5.0, 0.0)]
    }

    pub(super) fn host<R>(&mut self, body: EntityId, call: impl FnOnce(&mut dyn Host) -> R) -> R {
        let (mut call, mut result) = (Some(call), None);
        self.server.with_host(body, &mut |host| result = call.take().map(|call| call(host)));
        result.expect("`with_host` did not make its call")
    }

    /// Applies an effect as a body, and lands it.
    pub(super) fn apply(&mut self, body: EntityId, effect: Effect) -> Vec<(EntityId, Event)> {
        self.host(body, |host| host.apply(effect));
        self.server.land()
    }

    pub(super) fn body(&mut self, id: EntityId) -> Body {
        self.host(id, |host| host.body())
    }

    pub(super) fn entity(&mut self, id: EntityId) -> Result<Entity, String> {
        self.host(id, |host| host.entity(id)).ok_or_else(|| "`entity` does not find a mob that is in the level".into())
    }

    pub(super) fn detail(&mut self, id: EntityId) -> Result<Detail, String> {
        self.host(id, |host| host.detail(id)).ok_or_else(|| "`detail` does not find a mob that is in the level".into())
    }

    /// A block as a body sees it; one with no facts if it is not loaded.
    pub(super) fn block(&mut self, viewer: EntityId, pos: BlockPos) -> Block {
        self.host(viewer, |host| host.block(pos)).unwrap_or_default()
    }

    pub(super) fn within(&mut self, viewer: EntityId, bounds: Aabb, class: Class) -> Vec<EntityId> {
        let mut found = Vec::new();
        self.host(viewer, |host| host.entities(bounds, class, &mut found));
        found
    }

    /// Everything of a class on the floor.
    pub(super) fn all(&mut self, viewer: EntityId, class: Class) -> Vec<EntityId> {
        self.within(viewer, Aabb::of_block(on_floor(0, 0)).grown(FLOOR.into(), 8.0), class)
    }
}
