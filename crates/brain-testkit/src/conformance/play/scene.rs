//! A walled yard on a live server with one mob in it, and the moves that plays make there.

use brain_core::{AnyMemory, Memories};
use brain_host::{
    Aabb, BlockPos, Body, Class, Entity, EntityFlag, EntityId, EntityKey, EquipmentSlot, Host, Slot, Stack, Vec3,
};

use super::server::LiveServer;
use crate::conformance::stage::{Outcome, on_floor, require};

/// The walls stand this far from the origin.
pub(super) const YARD: i32 = 10;
const WALL_HEIGHT: i32 = 4;
pub(super) const MIDNIGHT: i64 = 18_000;

pub(super) fn spot(x: i32, z: i32) -> Vec3 {
    on_floor(x, z).bottom_center()
}

pub(super) struct Scene<'a> {
    pub(super) server: &'a mut dyn LiveServer,
    pub(super) mob: &'a str,
    /// The mob whose work is played.
    pub(super) me: EntityId,
}

impl<'a> Scene<'a> {
    /// It is midnight, so that nothing burns. The yard of a mob that lives in water is flooded.
    pub(super) fn new(server: &'a mut dyn LiveServer, mob: &'a str, take: u32) -> Result<Self, String> {
        let swims = matches!(mob, "axolotl" | "nautilus" | "tadpole" | "zombie_nautilus");
        let mut scene = Self { server, mob, me: EntityId::default() };
        let columns = || (-YARD..=YARD).flat_map(|x| (-YARD..=YARD).map(move |z| on_floor(x, z)));
        let is_wall = |pos: &BlockPos| pos.x.abs().max(pos.z.abs()) == YARD;
        columns().try_for_each(|pos| scene.place(pos.below(), "stone"))?;
        for y in 0..WALL_HEIGHT {
            columns().filter(is_wall).try_for_each(|pos| scene.place(pos.offset(0, y, 0), "stone"))?;
        }
        for y in (0..2).filter(|_| swims) {
            columns().filter(|pos| !is_wall(pos)).try_for_each(|pos| scene.place(pos.offset(0, y, 0), "water"))?;
        }
        scene.server.set_clock(MIDNIGHT);
        // Each earlier mob uses up random numbers, so that another take goes another way under the same seed.
        for _ in 0..take {
            let stand_in = scene.spawn_adult(mob, spot(0, 0))?;
            scene.server.remove(stand_in);
        }
        scene.me = scene.spawn_adult(mob, spot(0, 0))?;
        Ok(scene)
    }

    pub(super) fn place(&mut self, pos: BlockPos, block: &str) -> Outcome {
        require(self.server.set_block(pos, block), &format!("the server lacks the block `{block}`"))
    }

    /// The spawn set-up makes some mobs babies, and some slimes too small to hurt.
    pub(super) fn spawn_adult(&mut self, kind: &str, at: Vec3) -> Result<EntityId, String> {
        const TRIES: usize = 30;
        for _ in 0..TRIES {
            let id = self.server.spawn(kind, at).ok_or_else(|| format!("the server cannot spawn a `{kind}`"))?;
            let viewer = if kind == self.mob { id } else { self.me };
            let (entity, detail) =
                self.host_of(viewer, |host| host.entity(id).zip(host.detail(id))).ok_or(NOT_FOUND)?;
            if !entity.has(EntityFlag::Baby) && detail.cube_size != Some(1) {
                return Ok(id);
            }
            self.server.remove(id);
        }
        Err(format!("each of {TRIES} new mobs of the type `{kind}` has the flag `Baby`"))
    }

    /// Adds a player, and checks that minds can sense it.
    pub(super) fn add_player(&mut self, at: Vec3) -> Result<EntityId, String> {
        let id = self.server.add_player(at);
        let player = self.entity(id)?;
        require(player.is(EntityKey::Player), "a player's type lacks the key `minecraft:player`")?;
        require(player.has(EntityFlag::Living), "a player lacks the flag `Living`, so no mob senses it")?;
        require(!player.has(EntityFlag::Mob), "a player has the flag `Mob`")?;
        for class in [Class::Players, Class::Living] {
            require(self.all(class).contains(&id), &format!("`entities` leaves a player out of `Class::{class:?}`"))?;
        }
        let shields = [EntityFlag::Creative, EntityFlag::Spectator, EntityFlag::Invulnerable, EntityFlag::Dying];
        match shields.into_iter().find(|&flag| player.has(flag)) {
            Some(flag) => Err(format!("a player in survival mode has the flag `{flag:?}`, so mobs pass it over")),
            None => Ok(id),
        }
    }

    /// Gives the stack as minds see it.
    pub(super) fn equip(&mut self, id: EntityId, slot: EquipmentSlot, item: &str) -> Result<Stack, String> {
        require(self.server.equip(id, slot, item), &format!("the server lacks the item `{item}`"))?;
        self.held(id, slot).ok_or_else(|| format!("`stack` does not show the `{item}` in an entity's slot `{slot:?}`"))
    }

    pub(super) fn held(&mut self, id: EntityId, slot: EquipmentSlot) -> Option<Stack> {
        self.host(|host| host.stack(Slot::Equipment(id, slot)))
    }

    /// Steps until something holds, or fails with these words.
    pub(super) fn wait(&mut self, ticks: u32, otherwise: &str, holds: impl FnMut(&mut Self) -> bool) -> Outcome {
        require(self.happens(ticks, holds), &format!("{otherwise} (waited {ticks} ticks)"))
    }

    pub(super) fn happens(&mut self, ticks: u32, mut holds: impl FnMut(&mut Self) -> bool) -> bool {
        (0..ticks).any(|_| {
            self.server.step();
            holds(self)
        })
    }

    pub(super) fn host<R>(&mut self, call: impl FnOnce(&mut dyn Host) -> R) -> R {
        self.host_of(self.me, call)
    }

    fn host_of<R>(&mut self, mob: EntityId, call: impl FnOnce(&mut dyn Host) -> R) -> R {
        let (mut call, mut result) = (Some(call), None);
        self.server.with_host(mob, &mut |host| result = call.take().map(|call| call(host)));
        result.expect("`with_host` did not make its call")
    }

    pub(super) fn memories<R>(&mut self, call: impl FnOnce(&mut Memories) -> R) -> R {
        let (mut call, mut result) = (Some(call), None);
        self.server.with_memories(self.me, &mut |memories| result = call.take().map(|call| call(memories)));
        result.expect("`with_memories` did not make its call, so the mob has no mind")
    }

    pub(super) fn remembers(&mut self, memory: impl Into<AnyMemory>) -> bool {
        self.memories(|memories| memories.has(memory))
    }

    pub(super) fn body(&mut self) -> Body {
        self.host(|host| host.body())
    }

    pub(super) fn entity(&mut self, id: EntityId) -> Result<Entity, String> {
        self.host(|host| host.entity(id)).ok_or_else(|| NOT_FOUND.into())
    }

    pub(super) fn has(&mut self, id: EntityId, flag: EntityFlag) -> bool {
        self.entity(id).is_ok_and(|entity| entity.has(flag))
    }

    /// 0 for an entity that is gone.
    pub(super) fn health(&mut self, id: EntityId) -> f32 {
        self.host(|host| host.detail(id)).map_or(0.0, |detail| detail.health)
    }

    /// Whether the mob is nearer than `distance` to a point, by x and z.
    pub(super) fn is_near(&mut self, point: Vec3, distance: f64) -> bool {
        self.entity(self.me).is_ok_and(|me| (me.position - point).horizontal().length() < distance)
    }

    /// Everything of a class in the yard and above it.
    pub(super) fn all(&mut self, class: Class) -> Vec<EntityId> {
        let (mut found, reach) = (Vec::new(), f64::from(YARD * 2));
        self.host(|host| host.entities(Aabb::of_block(on_floor(0, 0)).grown(reach, reach), class, &mut found));
        found
    }

    pub(super) fn count(&mut self, holds: impl Fn(Entity) -> bool) -> usize {
        self.all(Class::Living).into_iter().filter(|&id| self.entity(id).is_ok_and(&holds)).count()
    }
}

const NOT_FOUND: &str = "`entity` or `detail` does not find an entity that is in the level";
