//! Stand-in players: they stay where they are put, and act only when a scene tells them to.

use brain_host::{Aabb, BlockKey, BlockPos, Direction, EntityFlag, EntityId, Ray, Slot, Vec3, math};

use super::World;
use super::store::Shelf;
use crate::catalog::{Family, Flag, Registry};
use crate::rulebook::Noise;
use crate::scene::GameMode;

const ENTITY_REACH: f64 = 3.0;
const BLOCK_REACH: f64 = 4.5;

/// What a player's crosshair is on.
#[derive(Clone, Copy, Debug)]
enum Aimed {
    Entity(EntityId),
    Block { pos: BlockPos, entry: Entry },
}

/// Where a ray enters a box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) distance: f64,
    /// The axis that the face is square to: 0 for x, 1 for y and 2 for z.
    pub(super) axis: usize,
    height: f64,
}

impl World<'_> {
    /// Adds a player in survival mode.
    pub(crate) fn join(&mut self, name: &str, position: Vec3) -> EntityId {
        let id = self.spawn(self.book.kinds.player, position);
        self.entities[id].name = Some(name.to_owned());
        self.entities.set_flag(id, EntityFlag::OnGround, true);
        id
    }

    pub(crate) fn player_named(&self, name: &str) -> Option<EntityId> {
        self.entities.players().iter().copied().find(|&id| self.entities[id].name.as_deref() == Some(name))
    }

    pub(crate) fn set_game_mode(&mut self, player: EntityId, mode: GameMode) {
        self.entities.set_flag(player, EntityFlag::Creative, mode == GameMode::Creative);
        self.entities.set_flag(player, EntityFlag::Spectator, mode == GameMode::Spectator);
        self.refresh_body(player);
    }

    /// A player's turn: it pushes mobs and picks up items.
    pub(crate) fn tick_player(&mut self, id: EntityId) {
        self.entities[id].ticks_lived += 1;
        let facts = *self.entities.facts(id);
        if !self.run_timers(id) || !facts.is_alive() || facts.has(EntityFlag::Spectator) {
            return;
        }
        self.feel_fluids(id);
        // No current moves a player.
        self.entities[id].steering.velocity = Vec3::ZERO;
        self.push_neighbors(id);
        self.with_nearby(Shelf::Items, facts.bounds().grown(1.0, 0.5), |world, items| {
            for &item in &*items {
                let is_ready = !world.entities.facts(item).has(EntityFlag::PickupDelayed);
                let Some(stack) = world.stack(Slot::Dropped(item)).filter(|_| is_ready).cloned() else { continue };
                let taken = world.stow(id, &stack);
                world.use_up(Slot::Dropped(item), taken);
                world.refresh_body(id);
            }
        });
    }

    /// The mob that a player's click would meet.
    pub(crate) fn entity_aimed_at(&self, player: EntityId) -> Option<EntityId> {
        match self.aimed_at(player)? {
            Aimed::Entity(id) => Some(id),
            Aimed::Block { .. } => None,
        }
    }

    /// One right-click that no mind has dealt with. Returns whether it met something that the simulator can use.
    pub(crate) fn player_uses(&mut self, player: EntityId) -> bool {
        match self.aimed_at(player) {
            Some(Aimed::Entity(id)) => self.start_trade(player, id) || self.brush(player, id) || self.feed(player, id),
            Some(Aimed::Block { pos, entry }) => self.open_guarded(player, pos) || self.use_block(player, pos, entry),
            None => false,
        }
    }

    /// One left-click at full strength. Returns whether it met an entity.
    pub(crate) fn player_attacks(&mut self, player: EntityId) -> bool {
        let Some(victim) = self.entity_aimed_at(player) else { return false };
        self.attack(player, victim, self.book.harms.player_attack);
        true
    }

    /// The player that a villager trades with, as long as that one stays near.
    pub(crate) fn customer(&self, villager: EntityId) -> Option<EntityId> {
        const TRADING_RANGE: f64 = ENTITY_REACH + 4.0;
        let is_near = |&player: &EntityId| {
            let around = self.entities.facts(villager).bounds().grown(TRADING_RANGE, TRADING_RANGE);
            self.entities.is_alive(player) && self.entities.facts(player).bounds().intersects(around)
        };
        self.entities[villager].villager.as_ref()?.customer.filter(is_near)
    }

    fn start_trade(&mut self, player: EntityId, id: EntityId) -> bool {
        let is_free = self.customer(id).is_none();
        let (facts, actor) = self.entities.parts(id);
        let Some(villager) = &mut actor.villager else { return false };
        let can_trade = !facts.flags.intersects([EntityFlag::Baby, EntityFlag::Sleeping, EntityFlag::Dying]);
        if is_free && can_trade && !villager.offers.is_empty() {
            villager.customer = Some(player);
        }
        true
    }

    fn use_block(&mut self, player: EntityId, pos: BlockPos, entry: Entry) -> bool {
        let (catalog, state, block) = (&*self.book.catalog, self.terrain.get(pos), *self.terrain.info(pos));
        let name = catalog.blocks.name(state);
        let is_trapdoor = catalog.tags.has(Registry::Block, "trapdoors", name) && name != "iron_trapdoor";
        if block.block.is(BlockKey::Bell) {
            let swings = self.swings_bell(pos, entry);
            if swings {
                self.ring_bell(pos, Some(player));
            }
            swings
        } else if block.family == Family::Bed && block.is(Flag::Occupied) {
            self.wake_sleeper(pos);
            true
        } else if block.block.is(BlockKey::MobInteractableDoors) || block.family == Family::FenceGate || is_trapdoor {
            self.terrain.set(pos, catalog.blocks.with_flag(state, "open", !block.is(Flag::Open)));
            self.emit(
                if block.is(Flag::Open) { Noise::BlockClose } else { Noise::BlockOpen },
                pos.center(),
                Some(player),
            );
            self.notice_block_changes();
            true
        } else {
            self.use_instrument(player, pos)
        }
    }

    /// A bell rings when it is struck from a side that it can swing to, below its bar.
    fn swings_bell(&self, pos: BlockPos, entry: Entry) -> bool {
        const BAR: f64 = 0.8124;
        let (blocks, state) = (&self.book.catalog.blocks, self.terrain.get(pos));
        let faces_x = matches!(blocks.facing(state), Some(Direction::East | Direction::West));
        let is_head_on = faces_x == (entry.axis == 0);
        let can_swing = match blocks.get(state, "attachment") {
            Some("floor") => is_head_on,
            Some("ceiling") => true,
            _ => !is_head_on,
        };
        can_swing && entry.axis != 1 && entry.height - f64::from(pos.y) <= BAR
    }

    fn wake_sleeper(&mut self, pos: BlockPos) {
        let (blocks, state) = (&self.book.catalog.blocks, self.terrain.get(pos));
        let to_head = blocks.facing(state).filter(|_| blocks.get(state, "part") == Some("foot"));
        let head = to_head.map_or(pos, |facing| facing.step(pos, 1));
        self.with_nearby(Shelf::Living, Aabb::of_block(head), |world, found| {
            if let Some(&sleeper) = found.iter().find(|&&id| world.entities[id].bed.is_some()) {
                world.rouse(sleeper);
            }
        });
    }

    fn aimed_at(&self, player: EntityId) -> Option<Aimed> {
        let facts = self.entities.facts(player);
        if facts.has(EntityFlag::Spectator) || !facts.is_alive() {
            return None;
        }
        let (eyes, steering) = (facts.eyes(), &self.entities[player].steering);
        let view = math::view_vector(steering.pitch, steering.yaw);
        let nearer = |a: &Entry, b: &Entry| a.distance.total_cmp(&b.distance);
        let block = brain_nav::clip(&self.terrain, Ray::new(eyes, eyes + view * BLOCK_REACH)).and_then(|hit| {
            let parts = self.book.catalog.blocks.shape(self.terrain.get(hit.block)).iter();
            let entries = parts.filter_map(|part| entry(eyes, view, part.moved(hit.block.corner())));
            Some((hit.block, entries.min_by(nearer)?))
        });
        let reach = block.map_or(ENTITY_REACH, |(_, entry)| entry.distance.min(ENTITY_REACH));
        let mut near = Vec::new();
        self.entities.overlapping(Shelf::Living, Aabb::new(eyes, eyes).grown(reach, reach), &mut near);
        let others = near.into_iter().filter(|&id| id != player && !self.entities.facts(id).has(EntityFlag::Spectator));
        let entries = others.filter_map(|id| Some((id, entry(eyes, view, self.entities.facts(id).bounds())?)));
        let entity = entries.filter(|(_, entry)| entry.distance < reach).min_by(|a, b| nearer(&a.1, &b.1));
        entity.map(|(id, _)| Aimed::Entity(id)).or(block.map(|(pos, entry)| Aimed::Block { pos, entry }))
    }
}

/// Where the ray from `origin` along `way` enters a box, in lengths of `way`. From inside, that is at once.
pub(super) fn entry(origin: Vec3, way: Vec3, bounds: Aabb) -> Option<Entry> {
    let (mut enters, mut leaves, mut face) = (0.0, f64::INFINITY, 1);
    for axis in 0..3 {
        let distance_to = |corner: Vec3| (corner - origin).to_array()[axis] / way.to_array()[axis];
        let (a, b) = (distance_to(bounds.min), distance_to(bounds.max));
        if a.min(b) > enters {
            (enters, face) = (a.min(b), axis);
        }
        leaves = leaves.min(a.max(b));
    }
    (enters <= leaves && enters.is_finite()).then_some(Entry {
        distance: enters,
        axis: face,
        height: origin.y + way.y * enters,
    })
}
