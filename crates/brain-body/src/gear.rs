//! Saddles, harnesses and the armor of animals: putting them on, and shearing them off.

use brain_data::{ItemStack, item_tags, items};
use brain_host::{BodyFlag, EntityId, EntityKey, EquipmentSlot, GameEvent, ItemId, Key, Slot};

use crate::click::Click;
use crate::state::SURE_DROP;
use crate::store::Store;
use crate::{seats, sounds, species, stacks, vibrations};

/// What a player can put on a mount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tack {
    Saddle,
    Harness,
    NautilusArmor,
}

impl Tack {
    fn of(store: &impl Store, item: ItemId) -> Option<Self> {
        match item {
            items::SADDLE => Some(Self::Saddle),
            items::COPPER_NAUTILUS_ARMOR
            | items::IRON_NAUTILUS_ARMOR
            | items::GOLDEN_NAUTILUS_ARMOR
            | items::DIAMOND_NAUTILUS_ARMOR
            | items::NETHERITE_NAUTILUS_ARMOR => Some(Self::NautilusArmor),
            _ => store.catalog().is(item, item_tags::HARNESSES).then_some(Self::Harness),
        }
    }

    fn slot(self) -> EquipmentSlot {
        if self == Self::Saddle { EquipmentSlot::Saddle } else { EquipmentSlot::Body }
    }

    /// The sound of putting it on a mob.
    fn sound_on(self, store: &impl Store, id: EntityId) -> &'static str {
        match self {
            Self::Saddle => species::saddle_sound(store, id),
            Self::Harness => "entity.happy_ghast.equip",
            Self::NautilusArmor => "item.armor.equip_nautilus",
        }
    }

    fn sound_off(self) -> &'static str {
        match self {
            Self::Saddle => "item.saddle.unequip",
            Self::Harness => "entity.happy_ghast.unequip",
            Self::NautilusArmor => "item.armor.unequip_nautilus",
        }
    }
}

/// The slot in which a mob would wear an item as a saddle, harness or armor.
pub fn slot_for(store: &impl Store, id: EntityId, item: ItemId) -> Option<EquipmentSlot> {
    let fits = store.catalog().items[item].equippable.as_ref()?.fits(store.body(id).record.id);
    Tack::of(store, item).filter(|_| fits && store.is_alive(id) && species::takes_gear(store, id)).map(Tack::slot)
}

/// Changes a mount's saddle or body slot as its inventory screen does, and gives what was there.
///
/// # Errors
/// The stack is handed back if it is not one item that the mount wears in that slot.
pub fn swap_in_screen(
    store: &mut impl Store,
    id: EntityId,
    slot: EquipmentSlot,
    stack: Option<ItemStack>,
) -> Result<Option<ItemStack>, ItemStack> {
    let Some(stack) = stack else {
        let is_on_screen = matches!(slot, EquipmentSlot::Saddle | EquipmentSlot::Body);
        return Ok(is_on_screen.then(|| stacks::take(store, Slot::Equipment(id, slot), u32::MAX)).flatten());
    };
    if stack.count != 1 || slot_for(store, id, stack.item) != Some(slot) {
        return Err(stack);
    }
    store.body_mut(id).flags.set(BodyFlag::Persistent, true);
    Ok(wear(store, id, slot, stack))
}

/// The sound and the game event of an equipment slot that held `before`, if it has changed. A player's hands make none.
pub(crate) fn on_changed(store: &mut impl Store, id: EntityId, slot: EquipmentSlot, before: Option<&ItemStack>) {
    let body = store.body(id);
    let (now, is_player) = (body.equipped(slot), body.facts.is(EntityKey::Player));
    let is_same = before.zip(now).map_or(before == now, |(before, now)| before.stacks_with(now));
    if is_same || if is_player { EquipmentSlot::HANDS.contains(&slot) } else { body.ticks_lived == 0 } {
        return;
    }
    let item = now.map(|stack| stack.item);
    let worn_in = item.and_then(|item| Some(store.catalog().items[item].equippable.as_ref()?.slot));
    if let Some(item) = item.filter(|_| worn_in == Some(slot) && !body.is_silent) {
        // The seed of the sound.
        store.body_mut(id).random.long();
        sounds::plain(store, id, equip_sound(store, id, item));
    }
    vibrations::emit_from(store, id, if worn_in.is_some() { GameEvent::Equip } else { GameEvent::Unequip });
}

/// A player puts what it holds on a mob whose slot for that is empty.
pub(crate) fn put_on(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let slot = click.item(store).and_then(|item| slot_for(store, id, item));
    let Some(slot) = slot.filter(|&slot| store.body(id).equipped(slot).is_none()) else { return false };
    click.hand_over(store).map(|stack| wear(store, id, slot, stack)).is_some()
}

/// Shears take the armor or harness, or else the saddle, off a mob that nobody rides.
pub(crate) fn shear_off(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let body = store.body(id);
    if !click.holds(store, items::SHEARS) || click.is_sneaking(store) || !body.ride.passengers.is_empty() {
        return false;
    }
    let comes_off = |slot| {
        let worn = body.equipped(slot)?;
        let is_bound = store.catalog().items.gear(worn).is_bound && !click.is_creative(store);
        Tack::of(store, worn.item).filter(|tack| tack.slot() == slot && !is_bound)
    };
    let Some(tack) = [EquipmentSlot::Body, EquipmentSlot::Saddle].into_iter().find_map(comes_off) else { return false };
    click.wear(store, 1);
    let Some(stack) = stacks::take(store, Slot::Equipment(id, tack.slot()), u32::MAX) else { return false };
    store.body_mut(id).flags.set(BodyFlag::Persistent, true);
    let position = store.facts(id).position;
    vibrations::emit(store, GameEvent::Shear, position, Some(click.player));
    sounds::plain(store, id, tack.sound_off());
    stacks::drop_item(store, position + seats::mean_offset(store.body(id)), stack);
    true
}

/// Fills a slot as a sure drop, and gives what was there.
fn wear(store: &mut impl Store, id: EntityId, slot: EquipmentSlot, stack: ItemStack) -> Option<ItemStack> {
    store.body_mut(id).living.as_mut()?.belongings.drop_chances[slot.index()] = SURE_DROP;
    stacks::edit(store, Slot::Equipment(id, slot), |worn| worn.replace(stack))?
}

fn equip_sound(store: &impl Store, id: EntityId, item: ItemId) -> &'static str {
    if let Some(tack) = Tack::of(store, item) {
        return tack.sound_on(store, id);
    }
    match store.catalog().items[item].name.split('_').next() {
        Some("chainmail") => "item.armor.equip_chain",
        Some("copper") => "item.armor.equip_copper",
        Some("diamond") => "item.armor.equip_diamond",
        Some("elytra") => "item.armor.equip_elytra",
        Some("golden") => "item.armor.equip_gold",
        Some("iron") => "item.armor.equip_iron",
        Some("leather") => "item.armor.equip_leather",
        Some("netherite") => "item.armor.equip_netherite",
        Some("turtle") => "item.armor.equip_turtle",
        _ => "item.armor.equip_generic",
    }
}
