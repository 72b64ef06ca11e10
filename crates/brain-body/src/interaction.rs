//! A player's clicks.

use brain_data::damage_types;
use brain_host::{EntityId, EquipmentSlot, GameEvent, Interaction, Think};

use crate::aim::{self, Target};
use crate::store::Store;
use crate::{damage, minds, species, vibrations};

/// One right-click at whatever a player looks at. Says whether it did anything.
pub fn right_click(store: &mut impl Store, player: EntityId) -> bool {
    match aim::target_of(store, player) {
        Some(Target::Entity(id)) => use_entity(store, player, id),
        Some(Target::Block(hit)) => store.use_block(player, hit),
        None => false,
    }
}

/// One left-click at whatever a player looks at. Says whether it met an entity.
pub fn left_click(store: &mut impl Store, player: EntityId) -> bool {
    let Some(Target::Entity(victim)) = aim::target_of(store, player) else { return false };
    attack(store, player, victim);
    true
}

/// A player right-clicks an entity with the main hand. Its mind has the first word. Says whether that did anything.
pub fn use_entity(store: &mut impl Store, player: EntityId, id: EntityId) -> bool {
    if !store.is_alive(id) {
        return false;
    }
    let answer = minds::call(store, id, |mind, host| mind.interact(host, player, EquipmentSlot::MainHand));
    let is_used = answer.is_some_and(|answer| answer != Interaction::Pass) || species::interact(store, id, player);
    if is_used {
        vibrations::emit(store, GameEvent::EntityInteract, store.facts(id).position, Some(player));
    }
    is_used
}

/// A player hits an entity at full strength. Says whether the hit landed.
pub fn attack(store: &mut impl Store, player: EntityId, victim: EntityId) -> bool {
    damage::attack(store, player, victim, damage_types::PLAYER_ATTACK)
}
