//! Entities joining the level, and leaving it.

use std::sync::Arc;

use brain_core::{Compound, Random};
use brain_data::{EntityTrait, EntityTypeId, Growth, Operation};
use brain_host::{Attribute, EntityFlag, EntityId, EntityKey, Event, SpawnReason, Uuid, Vec3};

use crate::change::{Change, Fate};
use crate::shape::refresh_body;
use crate::state::{EntityBody, Presence};
use crate::store::{Parts, Store};
use crate::{age, minds, riding, saving, species};

/// Adds an entity with the game's spawn set-up, as `/summon` does without data. It can be found at once.
pub fn spawn(store: &mut impl Store, kind: EntityTypeId, position: Vec3) -> EntityId {
    let id = make(store, kind, position);
    store.body_mut(id).face(0.0, 0.0);
    saving::load(store, id, &Compound::new());
    // A mount that the set-up makes joins the level first.
    set_up(store, id, SpawnReason::Natural);
    add(store, id);
    id
}

/// What the members of a group share while it is being spawned.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pack {
    /// How many have had their set-up.
    pub(crate) members: u32,
    /// The variants that its first member has drawn for all.
    pub(crate) variants: Option<[i32; 2]>,
    /// Whether all are babies, as the first of a group of zombies has drawn.
    pub(crate) is_young: Option<bool>,
}

/// Adds a mob at each position, all as one group: some of the later animals are babies.
pub fn spawn_group(store: &mut impl Store, kind: EntityTypeId, positions: impl Iterator<Item = Vec3>) -> Vec<EntityId> {
    store.level_mut().pack = Some(Pack::default());
    let group = positions.map(|position| spawn(store, kind, position)).collect();
    store.level_mut().pack = None;
    group
}

/// Adds an entity from its compound, with no spawn set-up. `position` stands for any `Pos`, and `Passengers` are for
/// the caller.
pub fn spawn_saved(store: &mut impl Store, kind: EntityTypeId, position: Vec3, saved: &Compound) -> EntityId {
    let id = create(store, kind, position);
    store.body_mut(id).face(0.0, 0.0);
    if let Some(uuid) = saving::Keys(saved).uuid("UUID") {
        set_uuid(store, id, uuid);
    }
    saving::load(store, id, saved);
    id
}

/// Adds a healthy adult at rest, with no spawn set-up.
pub fn create(store: &mut impl Store, kind: EntityTypeId, position: Vec3) -> EntityId {
    let id = make(store, kind, position);
    add(store, id);
    id
}

/// Makes an entity with its mind, which nobody can find until it is [added](add).
pub fn make(store: &mut impl Store, kind: EntityTypeId, position: Vec3) -> EntityId {
    let record = Arc::clone(&store.catalog().entities[kind]);
    let body = EntityBody::new(record, position, store.level_mut());
    let id = store.insert(body);
    if store.facts(id).has(EntityFlag::Mob) {
        minds::awaken(store, id);
    }
    species::on_created(store, id);
    id
}

/// The set-up that a new mob gets unless it comes with data of its own.
pub fn set_up(store: &mut impl Store, id: EntityId, reason: SpawnReason) {
    if !store.facts(id).has(EntityFlag::Mob) {
        return;
    }
    species::set_up(store, id);
    minds::tell(store, id, Event::Spawned(reason));
    species::finish_set_up(store, id);
    join_pack(store, id);
    set_up_as_any_mob(store, id);
    species::after_set_up(store, id);
}

/// The part of the set-up that all mobs share: a follow range of its own, and perhaps a left hand.
pub(crate) fn set_up_as_any_mob(store: &mut impl Store, id: EntityId) {
    const BONUS_SPREAD: f64 = 0.114_850_000_000_000_01;
    const LEFT_HANDED_CHANCE: f32 = 0.05;
    let Parts { body, level, .. } = store.parts(id);
    let Some(living) = &mut body.living else { return };
    let bonus = Operation::MultiplyBase.of(Attribute::FollowRange, level.random.triangle(0.0, BONUS_SPREAD));
    living.attributes.permanent.push(("minecraft:random_spawn_bonus".to_owned(), bonus));
    living.is_left_handed = level.random.float() < LEFT_HANDED_CHANCE;
    refresh_body(store, id);
    if let Some(living) = &mut store.body_mut(id).living {
        living.refresh_path_limits();
    }
}

/// Takes an entity out of the level without a death.
pub fn discard(store: &mut impl Store, id: EntityId) {
    let Parts { body, level, .. } = store.parts(id);
    if body.facts.has(EntityFlag::Living) && body.facts.is_alive() && body.is_in_level() {
        level.changes.push(Change::LifeEnded(id, body.record.id));
    }
    remove(store, id);
}

/// Takes an entity out of the level, with all that it still holds.
pub fn remove(store: &mut impl Store, id: EntityId) {
    let Parts { body, level, .. } = store.parts(id);
    if !body.is_removed() {
        body.stacks().for_each(|stack| level.book(stack, Fate::Lost));
        unload(store, id);
    }
}

/// Takes an entity out of the level to be [saved](saving::save) and brought back later, so that nothing of it counts as
/// lost.
pub fn unload(store: &mut impl Store, id: EntityId) {
    if store.get(id).is_none() {
        return;
    }
    riding::unseat(store, id);
    for rider in store.body(id).ride.passengers.clone() {
        riding::unseat(store, rider);
    }
    let Parts { body, level, .. } = store.parts(id);
    if std::mem::replace(&mut body.presence, Presence::Removed) != Presence::InLevel {
        return;
    }
    level.by_uuid.remove(&body.uuid);
    level.departed.keep(id, body.facts, level.info.time);
    level.players.retain(|&player| player != id);
    level.colliders.solids.retain(|&(solid, _)| solid != id);
    level.solid_entities -= usize::from(body.record.is(EntityTrait::Solid));
    level.vehicles -= usize::from(crate::vehicles::is_vehicle(body));
    if let Some(living) = &mut body.living {
        level.job_sites.assign(&mut living.job_site, None);
    }
    level.changes.push(Change::Removed(id, body.record.id));
    store.on_removed(id);
}

/// Lets a body that has been made be found, and tick.
pub fn add(store: &mut impl Store, id: EntityId) {
    if store.body(id).presence != Presence::Made {
        return;
    }
    if !store.body(id).record.listens_for.is_empty() {
        let mut listeners = std::mem::take(&mut store.level_mut().listeners);
        listeners.retain(|&listener| store.get(listener).is_some());
        listeners.push(id);
        store.level_mut().listeners = listeners;
    }
    let Parts { body, level, .. } = store.parts(id);
    body.presence = Presence::InLevel;
    level.by_uuid.insert(body.uuid, id);
    level.listened_for = level.listened_for.union(body.record.listens_for);
    level.solid_entities += usize::from(body.record.is(EntityTrait::Solid));
    level.vehicles += usize::from(crate::vehicles::is_vehicle(body));
    if body.facts.is(EntityKey::Player) {
        level.players.push(id);
    }
    level.changes.push(Change::Added(id, body.record.id));
    store.on_added(id);
}

fn join_pack(store: &mut impl Store, id: EntityId) {
    let chance = species::baby_chance(store, id);
    let Parts { body, level, .. } = store.parts(id);
    let Some(pack) = &mut level.pack else { return };
    pack.members += 1;
    let is_young = pack.members > 1 && chance.is_some_and(|chance| level.random.float() <= chance);
    if is_young && body.record.growth == Growth::Ages {
        age::make_newborn(store, id);
    }
}

/// Gives an entity another UUID, unless that one is taken.
fn set_uuid(store: &mut impl Store, id: EntityId, uuid: Uuid) {
    let Parts { body, level, .. } = store.parts(id);
    if level.by_uuid(uuid).is_none() {
        level.by_uuid.remove(&std::mem::replace(&mut body.uuid, uuid));
        level.by_uuid.insert(uuid, id);
    }
}
