//! What boats and minecarts share: their damage, their cargo, and how they meet other bodies.

pub mod track;

use brain_core::{Compound, Tag};
use brain_data::{EntityTrait, ItemStack, Items};
use brain_host::{Aabb, EntityFlag, EntityId, GameEvent, Vec3};
use smallvec::SmallVec;

use crate::damage::DamageSource;
use crate::physics::{nearest_room, stretched};
use crate::saving::{self, Keys};
use crate::state::EntityBody;
use crate::store::{Group, Parts, Store};
use crate::{moving, pushing, riding, spawning, stacks, vibrations};

/// A vehicle looks this far to its sides for riders.
pub(crate) const REACH: f64 = 0.2_f32 as f64;
pub(crate) const CHEST_SLOTS: usize = 27;

/// The state that every vehicle has.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hull {
    /// It breaks above 40, and mends by 1 in each tick.
    pub(crate) damage: f32,
    pub(crate) cargo: Vec<Option<ItemStack>>,
}

impl Hull {
    pub(crate) fn mend(&mut self) {
        self.damage -= f32::from(self.damage > 0.0);
    }

    pub(crate) fn load(&mut self, keys: Keys<'_>, items: &Items) {
        if keys.list("Items").is_some() {
            self.cargo.fill(None);
        }
        for stack in keys.compounds("Items") {
            if let Some(slot) = self.cargo.get_mut(stack.int("Slot").unwrap_or(0) as usize) {
                *slot = stack.as_stack(items);
            }
        }
    }

    pub(crate) fn save(&self, items: &Items, saved: &mut Compound) {
        let in_slot = |(slot, stack): (usize, &Option<ItemStack>)| {
            let Tag::Compound(mut keys) = saving::save_stack(stack.as_ref()?, items) else { return None };
            keys.insert("Slot".into(), Tag::Byte(slot as i8));
            Some(Tag::Compound(keys))
        };
        if !self.cargo.is_empty() {
            saved.insert("Items".into(), Tag::List(self.cargo.iter().enumerate().filter_map(in_slot).collect()));
        }
    }
}

/// Whether a body is a boat or a minecart.
#[inline]
pub fn is_vehicle(body: &EntityBody) -> bool {
    body.record.traits.intersects([EntityTrait::Boat, EntityTrait::Minecart])
}

/// The slots of a vehicle's chest or hopper. Any other body has none.
pub fn cargo(body: &EntityBody) -> &[Option<ItemStack>] {
    body.own.hull().map_or(&[], |hull| &hull.cargo)
}

/// The [`cargo`], to change it.
pub fn cargo_mut(body: &mut EntityBody) -> &mut [Option<ItemStack>] {
    body.own.hull_mut().map_or(&mut [], |hull| &mut hull.cargo)
}

/// What a comparator reads from a vehicle's cargo, from 0 to 15.
pub fn cargo_reading(body: &EntityBody, items: &Items) -> u8 {
    let slots = cargo(body);
    let filled: f32 = slots.iter().flatten().map(|stack| stack.count as f32 / items[stack.item].limit as f32).sum();
    if filled > 0.0 { (filled / slots.len() as f32 * 14.0) as u8 + 1 } else { 0 }
}

/// The other bodies in a box that can be pushed, living or vehicles, in the order of a query.
pub(crate) fn pushable_in(store: &impl Store, id: EntityId, bounds: Aabb) -> SmallVec<[EntityId; 8]> {
    let gives_way = |other| match store.body(other) {
        body if body.group() == Group::Living => pushing::is_pushable(store, other),
        body => is_vehicle(body),
    };
    store
        .overlapping(&[Group::Living, Group::Others], bounds)
        .filter(|&other| other != id && gives_way(other))
        .collect()
}

/// The bodies in a box that stop a vehicle as a block does.
pub(crate) fn obstacles_in(store: &impl Store, id: EntityId, bounds: Aabb) -> impl Iterator<Item = EntityId> {
    let ride = riding::root_vehicle(store, id);
    pushable_in(store, id, bounds).into_iter().filter(move |&other| riding::root_vehicle(store, other) != ride)
}

/// If a body is a boat, lets others collide with it where it is now.
pub(crate) fn renew_obstacle(store: &mut impl Store, id: EntityId) {
    let Parts { body, level, .. } = store.parts(id);
    if body.record.is(EntityTrait::Boat) && !body.is_removed() {
        level.colliders.solids.retain(|&(solid, _)| solid != id);
        level.colliders.solids.push((id, body.facts.bounds()));
    }
}

/// Moves a vehicle, as far as blocks and bodies allow. A cobweb or powder snow slows it.
pub(crate) fn advance(store: &mut impl Store, id: EntityId, mut by: Vec3) {
    let body = store.body_mut(id);
    if let Some(snare) = body.motion.snare.take() {
        (by, body.steering.velocity) = (by.scaled(snare), Vec3::ZERO);
    }
    let path = stretched(body.facts.bounds(), by);
    let obstacles = obstacles_in(store, id, path).map(|other| (other, store.facts(other).bounds())).collect();
    moving::move_among(store, id, by, obstacles);
}

/// Throws the riders out, the last first.
pub(crate) fn eject(store: &mut impl Store, id: EntityId) {
    store.body(id).ride.passengers.clone().into_iter().rev().for_each(|rider| riding::dismount(store, rider));
}

/// A hit, which breaks a vehicle that is battered enough. One from a player in creative mode leaves no item.
pub(crate) fn batter(store: &mut impl Store, id: EntityId, source: DamageSource, amount: f32) -> bool {
    const STURDINESS: f32 = 40.0;
    let is_creative = source.cause.and_then(|it| store.get(it)).is_some_and(|it| it.facts.has(EntityFlag::Creative));
    let Some(hull) = store.body_mut(id).own.hull_mut() else { return false };
    hull.damage += amount * 10.0;
    let is_broken = hull.damage > STURDINESS;
    vibrations::emit(store, GameEvent::EntityDamage, store.facts(id).position, source.cause);
    if is_creative {
        remove(store, id);
    } else if is_broken {
        wreck(store, id);
    }
    true
}

/// Takes a vehicle out of the level. Its cargo spills whatever the game rules say, and its riders look for room.
pub(crate) fn remove(store: &mut impl Store, id: EntityId) {
    let body = store.body_mut(id);
    let (position, riders) = (body.facts.position, body.ride.passengers.clone());
    let cargo = cargo_mut(body).iter_mut().map(Option::take).collect();
    stacks::scatter(store, position.block(), cargo);
    spawning::remove(store, id);
    for rider in riders {
        let facts = *store.facts(rider);
        if facts.has(EntityFlag::Living) {
            let feet = Vec3 { y: facts.position.y.max(position.y), ..facts.position };
            store.place(rider, nearest_room(store.blocks(), feet, facts.size).unwrap_or(feet));
        }
    }
}

fn wreck(store: &mut impl Store, id: EntityId) {
    remove(store, id);
    let body = store.body(id);
    let (position, slots) = (body.facts.position, cargo(body).len());
    if let Some(item) = store.catalog().items.find(body.record.name).filter(|_| store.level().rules.entity_drops) {
        let stack = stacks::made(store, ItemStack::new(item, 1));
        stacks::drop_item(store, position, stack);
        // The game spills the emptied slots once more, which draws a place for each.
        stacks::scatter(store, position.block(), vec![None; slots]);
    }
}
