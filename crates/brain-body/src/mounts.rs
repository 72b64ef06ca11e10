//! Players who ride: mounting, steering and dashing.

use brain_host::{BodyFlag, EntityFlag, EntityId, EntityKey, Event, GameEvent, Urge, Vec3};

use crate::blocks::BlockGetter;
use crate::click::Click;
use crate::store::{Parts, Store};
use crate::{minds, riding, sounds, species, vibrations};

/// The dash of a camel or nautilus.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dash {
    /// Clients show it dashing.
    pub is_under_way: bool,
    /// The ticks until its rider can dash again.
    pub cooldown: u8,
}

impl Dash {
    /// The flag stays up for at least so many ticks of the cooldown.
    const SHORTEST: u8 = 5;

    /// Raises or lowers the flag. A change starts the cooldown, unless that runs.
    pub(crate) fn set(&mut self, is_under_way: bool, cooldown: u8) {
        if std::mem::replace(&mut self.is_under_way, is_under_way) != is_under_way && self.cooldown == 0 {
            self.cooldown = cooldown;
        }
    }

    /// Lowers the flag if it has been up for long enough.
    pub(crate) fn end_if_due(&mut self, cooldown: u8) {
        if self.cooldown < cooldown - Self::SHORTEST {
            self.set(false, cooldown);
        }
    }

    /// One tick of the cooldown. Says whether that was its last.
    pub(crate) fn cool_down(&mut self) -> bool {
        let is_last = self.cooldown == 1;
        self.cooldown = self.cooldown.saturating_sub(1);
        is_last
    }
}

/// The player who steers a mob: one in the first seat, on a saddle or harness. That player's client moves the mob, which
/// has no AI step and no travel of its own meanwhile.
#[inline]
pub(crate) fn steering_player(store: &impl Store, id: EntityId) -> Option<EntityId> {
    let rider = *store.body(id).ride.passengers.first()?;
    (store.facts(rider).is(EntityKey::Player) && species::obeys_rider(store, id)).then_some(rider)
}

/// The mob that a player steers.
pub(crate) fn steered_by(store: &impl Store, player: EntityId) -> Option<EntityId> {
    store.body(player).ride.vehicle.filter(|&mount| steering_player(store, mount) == Some(player))
}

/// Puts the mob that a player steers where the player's client has moved it. Says whether there is one.
pub fn steer(store: &mut impl Store, player: EntityId, position: Vec3, yaw: f32, pitch: f32) -> bool {
    const FOOTING: f64 = 1e-3;
    let Some(mount) = steered_by(store, player) else { return false };
    let Parts { body, blocks, .. } = store.parts(mount);
    body.facts.flags.set(EntityFlag::OnGround, blocks.collides(body.facts.size.bounds_at(position.up(-FOOTING))));
    body.face(yaw, pitch);
    body.steering.velocity = Vec3::ZERO;
    store.place(mount, position);
    true
}

/// A steering player presses forward, which gets a sitting camel up.
pub fn urge_on(store: &mut impl Store, player: EntityId) {
    if let Some(mount) = steered_by(store, player) {
        minds::tell(store, mount, Event::Urged(Urge::Rider));
    }
}

/// A steering player jumps. Says whether the mount dashes.
pub fn dash(store: &mut impl Store, player: EntityId) -> bool {
    let Some(mount) = steered_by(store, player) else { return false };
    let Some(sound) = species::start_dash(store, mount) else { return false };
    sounds::voice(store, mount, sound);
    vibrations::emit_from(store, mount, GameEvent::EntityAction);
    true
}

/// A player who clicks a mount gets on, if it can.
pub(crate) fn climb_on(store: &mut impl Store, id: EntityId, click: Click) {
    if !click.is_sneaking(store) && store.body(click.player).ride.vehicle != Some(id) {
        riding::mount(store, click.player, id);
    }
}

/// Lets a mount's mind know whether a player steers it.
#[inline]
pub(crate) fn note_steering(store: &mut impl Store, id: EntityId) {
    let is_steered = steering_player(store, id).is_some();
    store.body_mut(id).flags.set(BodyFlag::SteeredByPlayer, is_steered);
}
