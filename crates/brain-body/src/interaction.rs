//! A player's clicks.

use brain_data::{damage_types, items};
use brain_host::{BodyFlag, EntityFlag, EntityId, GameEvent, Interaction, Think};

use crate::aim::{self, Target};
use crate::click::Click;
use crate::saving::plain_text;
use crate::store::Store;
use crate::{age, buckets, damage, gear, leashes, minds, species, vibrations};

/// One right-click at whatever a player looks at, with the main hand. Says whether it did anything.
pub fn right_click(store: &mut impl Store, player: EntityId) -> bool {
    match aim::target_of(store, player) {
        Some(Target::Entity(id)) => use_entity(store, Click::main_hand(player), id),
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

/// A player right-clicks an entity. The first use that applies takes the click. Says whether one did.
pub fn use_entity(store: &mut impl Store, click: Click, id: EntityId) -> bool {
    if store.get(id).is_none() || store.facts(click.player).has(EntityFlag::Spectator) {
        return false;
    }
    species::on_clicked(store, id);
    if !store.is_alive(id) {
        return false;
    }
    if !store.facts(id).has(EntityFlag::Mob) {
        return species::interact(store, id, click);
    }
    if !(name(store, id, click) || hatch_egg(store, id, click)) {
        if use_leads_or_shears(store, id, click) {
            return true;
        }
        if !own_tests(store, id, click) {
            return false;
        }
    }
    vibrations::emit(store, GameEvent::EntityInteract, store.facts(id).position, Some(click.player));
    true
}

/// A player hits an entity at full strength. Says whether the hit landed.
pub fn attack(store: &mut impl Store, player: EntityId, victim: EntityId) -> bool {
    damage::attack(store, player, victim, damage_types::PLAYER_ATTACK)
}

fn name(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let tag = click.stack(store).filter(|stack| stack.item == items::NAME_TAG);
    let Some(name) = tag.and_then(|tag| tag.component("minecraft:custom_name")).map(plain_text) else { return false };
    let body = store.body_mut(id);
    body.name = Some(name);
    body.flags.set(BodyFlag::Persistent, true);
    click.spend(store);
    true
}

/// Whether the hand holds the spawn egg of a mob's own type.
pub(crate) fn holds_own_egg(store: &impl Store, id: EntityId, click: Click) -> bool {
    let kind = click.item(store).and_then(|item| store.catalog().items[item].name.strip_suffix("_spawn_egg"));
    kind == Some(store.body(id).record.name)
}

fn hatch_egg(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let Some(egg) = click.stack(store).filter(|_| holds_own_egg(store, id, click)).cloned() else { return false };
    let Some(baby) = age::bear_alone(store, id) else { return false };
    buckets::apply_components(store, baby, &egg);
    click.spend(store);
    click.swing(store);
    true
}

fn use_leads_or_shears(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    leashes::pass_leads_on(store, id, click)
        || leashes::cut(store, id, click)
        || gear::shear_off(store, id, click)
        || leashes::let_go(store, id, click)
        || leashes::put_on(store, id, click)
}

/// The mind has the first word.
fn own_tests(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    match minds::call(store, id, |mind, host| mind.interact(host, click.player, click.hand)) {
        Some(Interaction::Consumed) => true,
        Some(Interaction::Refused) => false,
        _ => species::interact(store, id, click),
    }
}
