//! A chicken's body: its slow fall and its eggs.

use std::ops::RangeInclusive;

use brain_core::{Compound, Random, Tag};
use brain_data::{LootEntity, loot_tables};
use brain_host::{EntityFlag, EntityId, GameEvent};

use super::Breed;
use crate::saving::{Keys, flag, set};
use crate::sounds;
use crate::species::{Hooks, Parents};
use crate::state::EntityBody;
use crate::store::Store;
use crate::{experience, loot, stacks, vibrations};

const TICKS_BETWEEN_EGGS: RangeInclusive<i32> = 6000..=11_999;
const FLUTTER: f64 = 0.6;
const JOCKEYS_EXPERIENCE: i32 = 10;

/// What only a chicken has.
#[derive(Clone, Debug, Default)]
pub struct Chicken {
    pub(super) breed: Breed,
    until_egg: i32,
    is_jockeys: bool,
}

impl Chicken {
    /// Marks a chicken as a baby zombie's mount, which lays nothing and despawns.
    pub(crate) fn make_jockeys(body: &mut EntityBody) {
        if let Some(chicken) = body.own.get_mut::<Self>() {
            chicken.is_jockeys = true;
        }
    }
}

impl Hooks for Chicken {
    fn on_created(store: &mut impl Store, id: EntityId) {
        await_next_egg(store.body_mut(id));
    }

    fn set_up(store: &mut impl Store, id: EntityId) {
        Breed::set_up(store, id);
    }

    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        Breed::inherit(store, id, parents);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        Breed::load(store, id, keys);
        let Some(chicken) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(&mut chicken.until_egg, keys.int("EggLayTime"));
        set(&mut chicken.is_jockeys, keys.flag("IsChickenJockey"));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        Breed::save(store, id, saved);
        let Some(chicken) = store.body(id).own.get::<Self>() else { return };
        saved.insert("EggLayTime".into(), Tag::Int(chicken.until_egg));
        saved.insert("IsChickenJockey".into(), flag(chicken.is_jockeys));
    }

    fn after_tick(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        if !body.facts.has(EntityFlag::OnGround) && body.steering.velocity.y < 0.0 {
            body.steering.velocity.y *= FLUTTER;
        }
        let is_hen = body.facts.is_alive() && !body.facts.has(EntityFlag::Baby);
        let Some(chicken) = body.own.get_mut::<Self>().filter(|it| is_hen && !it.is_jockeys) else { return };
        chicken.until_egg = chicken.until_egg.saturating_sub(1);
        if chicken.until_egg <= 0 {
            lay(store, id);
        }
    }

    fn carry(store: &mut impl Store, id: EntityId, rider: EntityId) {
        store.body_mut(rider).steering.body_yaw = store.body(id).steering.body_yaw;
    }

    fn experience(store: &mut impl Store, id: EntityId) -> i32 {
        if is_jockeys(store.body(id)) { JOCKEYS_EXPERIENCE } else { experience::usual(store, id) }
    }

    fn vanishes_when_far(store: &impl Store, id: EntityId) -> bool {
        is_jockeys(store.body(id))
    }

    fn describe_for_loot(store: &impl Store, id: EntityId, entity: &mut LootEntity) {
        Breed::describe_for_loot(store, id, entity);
    }
}

fn is_jockeys(body: &EntityBody) -> bool {
    body.own.get::<Chicken>().is_some_and(|chicken| chicken.is_jockeys)
}

fn lay(store: &mut impl Store, id: EntityId) {
    let eggs = loot::roll_for(store, id, loot_tables::GAMEPLAY_CHICKEN_LAY);
    let has_laid = !eggs.is_empty();
    for egg in eggs {
        stacks::drop_at_feet(store, id, egg);
    }
    if has_laid {
        sounds::voice(store, id, "entity.chicken.egg");
        vibrations::emit_from(store, id, GameEvent::EntityPlace);
    }
    await_next_egg(store.body_mut(id));
}

fn await_next_egg(body: &mut EntityBody) {
    if let Some(chicken) = body.own.get_mut::<Chicken>() {
        chicken.until_egg = body.random.between(TICKS_BETWEEN_EGGS);
    }
}
