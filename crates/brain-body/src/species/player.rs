//! Players. They stay where they are put, and act only when they are told to.

use brain_core::{Compound, Tag};
use brain_data::{ItemStack, entity_types};
use brain_host::{EntityFlag, EntityId, Slot, Toss, Vec3, math};

use super::{Hooks, Orb};
use crate::cue::Cue;
use crate::saving::{Keys, set};
use crate::shape::refresh_body;
use crate::store::{Group, Store};
use crate::{moving, pushing, spawning, stacks, surroundings, tick, touching};

/// What only a player has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Player {
    /// The points of all the orbs that it has picked up.
    pub experience: i32,
    /// The ticks until it can pick up the next orb.
    orb_delay: u8,
}

/// A player's game mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    /// It can be hurt, and spends what it uses.
    Survival,
    /// It cannot be hurt, and keeps what it uses.
    Creative,
    /// To mobs it is as in survival.
    Adventure,
    /// Nothing notices it.
    Spectator,
}

impl Hooks for Player {
    /// Players have their [turns](take_turn) after all others.
    fn tick(_: &mut impl Store, _: EntityId) {}

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(player) = store.body_mut(id).own.get_mut::<Self>() {
            set(&mut player.experience, keys.int("XpTotal"));
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saved.extend(store.body(id).own.get::<Self>().map(|player| ("XpTotal".into(), Tag::Int(player.experience))));
    }
}

/// Adds a player in survival mode.
pub fn join(store: &mut impl Store, name: &str, position: Vec3) -> EntityId {
    let id = spawning::create(store, entity_types::PLAYER, position);
    let body = store.body_mut(id);
    body.name = Some(name.to_owned());
    body.facts.flags.set(EntityFlag::OnGround, true);
    id
}

/// Changes a player's game mode.
pub fn set_game_mode(store: &mut impl Store, player: EntityId, mode: GameMode) {
    let flags = &mut store.body_mut(player).facts.flags;
    flags.set(EntityFlag::Creative, mode == GameMode::Creative);
    flags.set(EntityFlag::Spectator, mode == GameMode::Spectator);
    refresh_body(store, player);
}

/// A player throws a stack the way that it looks, without the game's scatter. Gives the dropped item.
pub fn throw(store: &mut impl Store, player: EntityId, stack: ItemStack) -> EntityId {
    const PICKUP_DELAY: i32 = 40;
    let body = store.body(player);
    let velocity = (math::view_vector(body.steering.pitch, body.steering.yaw) * 0.3).up(0.1);
    let toss = Toss { from: body.facts.eyes().up(-0.3), velocity };
    let stack = stacks::made(store, stack);
    let id = stacks::throw_item(store, toss, stack);
    super::item::set_pickup_delay(store.body_mut(id), PICKUP_DELAY);
    id
}

/// A player pushes mobs, is stung by slimes, and picks up items and orbs.
pub(crate) fn take_turn(store: &mut impl Store, id: EntityId) {
    store.body_mut(id).ticks_lived += 1;
    surroundings::burn(store, id);
    let facts = *store.facts(id);
    if !tick::run_timers(store, id) || !facts.is_alive() || facts.has(EntityFlag::Spectator) {
        return;
    }
    moving::feel_fluids(store, id);
    // No current moves a player.
    store.body_mut(id).steering.velocity = Vec3::ZERO;
    touching::weigh_on_blocks(store, id, facts.position);
    pushing::push_neighbors(store, id);
    store.with_nearby(Group::Living, facts.bounds().grown(1.0, 0.5), |store, mobs| {
        mobs.iter().for_each(|&mob| super::cube::sting(store, mob, id));
    });
    store.with_nearby(Group::Items, facts.bounds().grown(1.0, 0.5), |store, items| {
        for &item in &*items {
            let is_ready = !store.facts(item).has(EntityFlag::PickupDelayed);
            let Some(stack) = stacks::stack(store, Slot::Dropped(item)).filter(|_| is_ready).cloned() else { continue };
            let taken = stacks::stow(store, id, &stack);
            if taken > 0 {
                store.level_mut().cue(Cue::PickedUp { item, by: id, count: taken });
            }
            stacks::take(store, Slot::Dropped(item), taken);
            refresh_body(store, id);
        }
    });
    pick_up_orb(store, id);
}

fn pick_up_orb(store: &mut impl Store, id: EntityId) -> Option<()> {
    const DELAY: u8 = 2;
    let player = store.body_mut(id).own.get_mut::<Player>()?;
    player.orb_delay = player.orb_delay.saturating_sub(1);
    if player.orb_delay > 0 {
        return None;
    }
    let reach = store.facts(id).bounds().grown(1.0, 0.5);
    let value =
        store.with_nearby(Group::Others, reach, |store, found| found.iter().find_map(|&it| Orb::take(store, it)))?;
    let player = store.body_mut(id).own.get_mut::<Player>()?;
    (player.experience, player.orb_delay) = (player.experience.saturating_add(value), DELAY);
    Some(())
}
