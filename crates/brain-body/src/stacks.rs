//! Moving items between the places that hold them.

use brain_core::{Random, Tag};
use brain_data::{ItemStack, entity_types};
use brain_host::{EntityId, EquipmentSlot, ItemId, Slot, Toss, Vec3};

use crate::blocks::BlockGetter;
use crate::change::Fate;
use crate::shape::refresh_body;
use crate::species::item::{self, ItemEntity};
use crate::state::{EntityBody, split_off, top_up};
use crate::store::{Parts, Store};
use crate::{gear, spawning};

const PICKUP_DELAY: i32 = 10;

/// What is in a slot.
#[inline(always)]
pub fn stack(store: &impl Store, slot: Slot) -> Option<&ItemStack> {
    match slot {
        Slot::Equipment(id, slot) => store.get(id)?.equipped(slot),
        Slot::Inventory(id, index) => {
            store.get(id)?.living.as_ref()?.belongings.inventory().get(usize::from(index))?.as_ref()
        }
        Slot::Dropped(id) => store.get(id)?.dropped_stack(),
        Slot::Container(pos, index) => store.container_stack(pos, index),
        Slot::Carry => store.level().carry.as_ref(),
        _ => None,
    }
}

/// The item in a body's main hand.
pub fn held_item(store: &impl Store, id: EntityId) -> Option<ItemId> {
    store.body(id).equipped(EquipmentSlot::MainHand).map(|stack| stack.item)
}

/// Lets `edit` change a slot, if there is one, and keeps its owner up to date.
pub fn edit<R>(store: &mut impl Store, slot: Slot, edit: impl FnOnce(&mut Option<ItemStack>) -> R) -> Option<R> {
    match slot {
        Slot::Equipment(id, place) => {
            let before = store.get(id)?.equipped(place).cloned();
            let result = edit(store.body_mut(id).living.as_mut()?.belongings.equipment_mut(place));
            gear::on_changed(store, id, place, before.as_ref());
            refresh_body(store, id);
            Some(result)
        }
        Slot::Inventory(id, index) => {
            store.get(id)?;
            let inventory = store.body_mut(id).living.as_mut()?.belongings.inventory_mut();
            let result = edit(inventory.get_mut(usize::from(index))?);
            // A player's first slot is its main hand.
            if index == 0 {
                refresh_body(store, id);
            }
            Some(result)
        }
        Slot::Dropped(id) => {
            store.get(id)?.dropped_stack()?;
            let result = edit(&mut store.body_mut(id).own.get_mut::<ItemEntity>()?.stack);
            if store.body(id).dropped_stack().is_none() {
                spawning::remove(store, id);
            }
            Some(result)
        }
        Slot::Container(pos, index) => store.edit_container(pos, index, edit),
        Slot::Carry => Some(edit(&mut store.level_mut().carry)),
        _ => None,
    }
}

/// Takes up to `count` items out of a slot, for the caller to put elsewhere.
pub fn take(store: &mut impl Store, slot: Slot, count: u32) -> Option<ItemStack> {
    edit(store, slot, |held| split_off(held, count))?
}

/// Spends up to `count` items of a slot.
pub fn use_up(store: &mut impl Store, slot: Slot, count: u32) {
    if let Some(spent) = take(store, slot, count) {
        store.level_mut().book(&spent, Fate::UsedUp);
    }
}

/// A tool after so much more wear, of which `unbreaking` spares it some. `None` if that breaks it.
pub fn worn(store: &mut impl Store, mut tool: ItemStack, amount: u32) -> Option<ItemStack> {
    let items = &store.catalog().items;
    let durability = items[tool.item].durability.filter(|_| tool.component("minecraft:unbreakable").is_none());
    let (Some(durability), before) = (durability, items.gear(&tool).wear) else { return Some(tool) };
    let (unbreaking, random) = (f32::from(tool.enchantment_level("unbreaking")), &mut store.level_mut().random);
    let spared = (0..amount).filter(|_| unbreaking > 0.0 && random.float() < unbreaking / (unbreaking + 1.0));
    let wear = before.saturating_add(amount - spared.count() as u32);
    if wear > before {
        tool.set_component("minecraft:damage", Tag::Int(wear as i32));
    }
    (wear < durability).then_some(tool)
}

/// Puts as much of a stack as fits into a slot, and says how much that was.
pub fn put(store: &mut impl Store, slot: Slot, stack: &ItemStack) -> u32 {
    let limit = store.catalog().items[stack.item].limit;
    edit(store, slot, |held| top_up(held, stack, stack.count, limit)).unwrap_or(0)
}

/// Puts as much of a stack as fits into an inventory, onto its like first, and says how much that was.
pub fn stow(store: &mut impl Store, id: EntityId, stack: &ItemStack) -> u32 {
    let Parts { body, blocks, .. } = store.parts(id);
    body.living.as_mut().map_or(0, |living| living.belongings.stow(stack, &blocks.catalog().items))
}

/// Reports a stack as having come into being, and hands it on.
pub fn made(store: &mut impl Store, stack: ItemStack) -> ItemStack {
    store.level_mut().book(&stack, Fate::Made);
    stack
}

/// Drops what is in one of a body's slots where it stands.
pub fn spill(store: &mut impl Store, id: EntityId, slot: Slot) {
    if let Some(stack) = take(store, slot, u32::MAX) {
        drop_at_feet(store, id, stack);
    }
}

/// Drops a stack where a body stands, with a small hop in a random direction.
pub fn drop_at_feet(store: &mut impl Store, id: EntityId, stack: ItemStack) -> EntityId {
    drop_item(store, store.facts(id).position, stack)
}

/// Drops a stack with a small hop in a random direction. It cannot be picked up for half a second.
pub fn drop_item(store: &mut impl Store, from: Vec3, stack: ItemStack) -> EntityId {
    let id = let_fly(store, Toss { from, velocity: Vec3::ZERO }, stack);
    hop(store.body_mut(id));
    id
}

fn hop(item: &mut EntityBody) {
    let mut sideways = || item.random.double() * 0.2 - 0.1;
    item.steering.velocity = Vec3::new(sideways(), 0.2, sideways());
    item::set_pickup_delay(item, PICKUP_DELAY);
}

/// Drops a stack that is given its velocity as it is made. It draws no hop, and can be picked up at once.
pub(crate) fn let_fly(store: &mut impl Store, toss: Toss, stack: ItemStack) -> EntityId {
    store.level_mut().book(&stack, Fate::Dropped);
    let id = spawning::create(store, entity_types::ITEM, toss.from);
    let body = store.body_mut(id);
    body.steering.velocity = toss.velocity;
    if let Some(item) = body.own.get_mut::<ItemEntity>() {
        item.stack = Some(stack);
    }
    id
}

/// [Drops](drop_item) a stack, and then replaces its hop by a velocity of its own.
pub fn throw_item(store: &mut impl Store, toss: Toss, stack: ItemStack) -> EntityId {
    let id = drop_item(store, toss.from, stack);
    store.body_mut(id).steering.velocity = toss.velocity;
    id
}

/// [Throws](throw_item) an item entity that holds nothing, and is gone in its first tick.
pub(crate) fn throw_nothing(store: &mut impl Store, toss: Toss) {
    let id = spawning::create(store, entity_types::ITEM, toss.from);
    hop(store.body_mut(id));
    store.body_mut(id).steering.velocity = toss.velocity;
}

/// Scatters what a container held, in heaps of 10 to 30. Even an empty slot draws its place.
pub fn scatter(store: &mut impl Store, pos: brain_host::BlockPos, slots: Vec<Option<ItemStack>>) {
    const SPREAD: f64 = 0.114_850_001_711_398_36;
    const MARGIN: Vec3 = Vec3::new(0.125, 0.0, 0.125);
    for mut held in slots {
        let from = pos.corner() + Vec3::from([(); 3].map(|()| store.level_mut().random.double() * 0.75)) + MARGIN;
        while held.is_some()
            && let Some(heap) = crate::state::split_off(&mut held, store.level_mut().random.between(10..=30) as u32)
        {
            let velocity = Vec3::from([0.0, 0.2, 0.0].map(|mean| store.level_mut().random.triangle(mean, SPREAD)));
            let id = throw_item(store, Toss { from, velocity }, heap);
            item::set_pickup_delay(store.body_mut(id), 0);
        }
    }
}
