//! What a player's clicks do with leads.

use brain_data::items;
use brain_host::{BlockPos, EntityFlag, EntityId, EntityKey, GameEvent, SoundCategory};

use super::{can_leash, cut_all, drop_lead, holder_of, led_by, led_near, length, middle, tie, untie};
use crate::click::Click;
use crate::species::{self, LeashKnot};
use crate::store::Store;
use crate::{sounds, vibrations};

const TIED: &str = "item.lead.tied";
const UNTIED: &str = "item.lead.untied";

/// A sneaking player ties whatever it leads to an adult.
pub(crate) fn pass_leads_on(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    if !click.is_sneaking(store) || store.facts(id).has(EntityFlag::Baby) || !can_leash(store, id) {
        return false;
    }
    let has_tied = tie_all(store, led_near(store, click.player, middle(store, id)), id);
    if has_tied {
        vibrations::emit(store, GameEvent::EntityAction, store.facts(id).block().center(), Some(click.player));
        sounds::plain(store, id, TIED);
        click.swing(store);
    }
    has_tied
}

/// Shears cut an entity's own lead, and all that it holds.
pub(crate) fn cut(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    if !(click.holds(store, items::SHEARS) && cut_all(store, id)) {
        return false;
    }
    let facts = *store.facts(id);
    vibrations::emit(store, GameEvent::Shear, facts.position, Some(click.player));
    sounds::play_at(store, facts.block().center(), "item.shears.snip", SoundCategory::Players, 1.0, 1.0);
    click.wear(store, 1);
    true
}

/// The player who leads a mob lets it go.
pub(crate) fn let_go(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    if holder_of(store.body(id)) != Some(click.player) {
        return false;
    }
    if click.is_creative(store) {
        untie(store, id);
    } else {
        drop_lead(store, id);
    }
    vibrations::emit(store, GameEvent::EntityInteract, store.facts(id).position, Some(click.player));
    sounds::plain(store, id, UNTIED);
    true
}

/// A player puts a lead on a mob that no other player leads.
pub(crate) fn put_on(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let holder = holder_of(store.body(id)).and_then(|holder| store.get(holder));
    let is_taken = holder.is_some_and(|holder| holder.facts.is(EntityKey::Player));
    if !click.holds(store, items::LEAD) || is_taken || !can_tie(store, id, click.player) {
        return false;
    }
    drop_lead(store, id);
    tie(store, id, click.player);
    sounds::plain(store, id, TIED);
    click.spend(store);
    click.swing(store);
    true
}

/// A player ties whatever it leads to the fence at `pos`. Says whether there was anything.
pub fn tie_to_fence(store: &mut impl Store, player: EntityId, pos: BlockPos) -> bool {
    let led = led_near(store, player, pos.center());
    if led.is_empty() {
        return false;
    }
    let knot = LeashKnot::at(store, pos);
    let has_tied = tie_all(store, led, knot);
    if has_tied {
        sounds::plain(store, knot, TIED);
        vibrations::emit(store, GameEvent::BlockAttach, pos.center(), Some(player));
    }
    LeashKnot::remove_if_unused(store, knot);
    has_tied
}

/// A knot takes the leads of a player who has any, and otherwise gives that player its own.
pub(crate) fn use_knot(store: &mut impl Store, knot: EntityId, click: Click) -> bool {
    if cut(store, knot, click) || tie_to_fence(store, click.player, store.facts(knot).block()) {
        return true;
    }
    let is_taken = !click.is_sneaking(store) && tie_all(store, led_by(store, knot), click.player);
    if is_taken {
        sounds::plain(store, knot, UNTIED);
    }
    is_taken
}

/// Ties each of the mobs that is near enough. Says whether any was.
fn tie_all(store: &mut impl Store, mut mobs: Vec<EntityId>, holder: EntityId) -> bool {
    mobs.retain(|&mob| can_tie(store, mob, holder));
    mobs.iter().for_each(|&mob| tie(store, mob, holder));
    !mobs.is_empty()
}

fn can_tie(store: &impl Store, id: EntityId, holder: EntityId) -> bool {
    id != holder && length(store, id, holder) <= species::tether(store, id).snaps_at && can_leash(store, id)
}
