//! Minecarts: the plain one, and those with a chest or a hopper.

mod meeting;
mod rolling;

use brain_core::Compound;
use brain_data::property::POWERED;
use brain_data::{blocks, entity_types};
use brain_host::{EntityId, Size, Vec3, math};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::damage::DamageSource;
use crate::saving::{Keys, flag, set};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::surroundings::VOID_DEPTH;
use crate::vehicles::track::Rail;
use crate::vehicles::{self, CHEST_SLOTS, Hull};
use crate::{footing, moving, spawning, touching};

const HOPPER_SLOTS: usize = 5;

/// What only a minecart has.
#[derive(Clone, Debug, Default)]
pub struct Minecart {
    pub(super) hull: Hull,
    /// It rolls backwards.
    is_flipped: bool,
    /// An activator rail has stopped its hopper.
    is_locked: bool,
    /// The ticks until an activator rail can shake it again.
    shaken_ticks: u8,
}

impl Hooks for Minecart {
    fn on_created(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        let slots = match body.record.id {
            entity_types::CHEST_MINECART => CHEST_SLOTS,
            entity_types::HOPPER_MINECART => HOPPER_SLOTS,
            _ => 0,
        };
        if let Some(cart) = body.own.get_mut::<Self>() {
            cart.hull.cargo = vec![None; slots];
        }
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Parts { body, blocks, .. } = store.parts(id);
        let Some(cart) = body.own.get_mut::<Self>() else { return };
        cart.hull.load(keys, &blocks.catalog().items);
        set(&mut cart.is_flipped, keys.flag("FlippedRotation"));
        set(&mut cart.is_locked, keys.flag("Enabled").map(|is_enabled| !is_enabled));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(cart) = store.body(id).own.get::<Self>() else { return };
        cart.hull.save(&store.catalog().items, saved);
        saved.insert("FlippedRotation".into(), flag(cart.is_flipped));
        saved.extend(has_hopper(store.body(id)).then(|| ("Enabled".into(), flag(!cart.is_locked))));
    }

    fn tick(store: &mut impl Store, id: EntityId) {
        let Parts { body, blocks, level } = store.parts(id);
        let (start, rail) = (body.facts.position, Rail::under(blocks, body.facts.position));
        if start.y < f64::from(level.info.min_y) - VOID_DEPTH {
            return spawning::remove(store, id);
        }
        body.ticks_lived += 1;
        if let Some(cart) = body.own.get_mut::<Self>() {
            cart.hull.mend();
            cart.shaken_ticks = cart.shaken_ticks.saturating_sub(1);
        }
        rolling::roll(store, id, rail);
        if let Some(rail) = rail.filter(|rail| rail.state.block() == blocks::ACTIVATOR_RAIL) {
            activate(store, id, rail);
        }
        touch_blocks(store, id);
        if store.get(id).is_none() {
            return;
        }
        turn(store.body_mut(id), start);
        meeting::look_around(store, id);
        moving::feel_fluids(store, id);
        let body = store.body_mut(id);
        if body.motion.lava_depth > 0.0 && body.ticks_lived > 1 {
            body.motion.fall_distance *= 0.5;
            touching::burn_in_lava(store, id);
        }
        if store.get(id).is_some_and(has_hopper) && store.body(id).own.get::<Self>().is_some_and(|cart| !cart.is_locked)
        {
            store.pull_into_vehicle(id);
        }
    }

    fn on_found(store: &mut impl Store, id: EntityId, finder: EntityId) {
        meeting::be_found(store, id, finder);
    }

    fn carry(store: &mut impl Store, _: EntityId, rider: EntityId) {
        vehicles::renew_obstacle(store, rider);
    }

    fn hurt_lifeless(store: &mut impl Store, id: EntityId, source: DamageSource, amount: f32) -> bool {
        vehicles::batter(store, id, source, amount)
    }

    /// Beside it: at its own height, or else one higher, or else one lower.
    fn dismount_spot(store: &impl Store, id: EntityId, rider: EntityId) -> Option<Vec3> {
        let (body, size) = (store.body(id), store.facts(rider).size);
        let forward = footing::compass(body.steering.yaw).clockwise();
        let forward = if body.own.get::<Self>()?.is_flipped { forward.opposite() } else { forward };
        let size = Size { width: size.width.min(1.0), ..size };
        let at_height = |y| footing::beside(store.blocks(), body.facts.block().offset(0, y, 0), forward, size);
        [0, 1, -1].into_iter().find_map(at_height)
    }
}

fn has_hopper(body: &EntityBody) -> bool {
    body.record.id == entity_types::HOPPER_MINECART
}

/// Only the blocks that a cart is in act on it, not those on its way there.
fn touch_blocks(store: &mut impl Store, id: EntityId) {
    store.body_mut(id).motion.sweep = None;
    touching::touch_blocks(store, id);
}

fn activate(store: &mut impl Store, id: EntityId, rail: Rail) {
    const SHAKEN: (u8, f32) = (10, 50.0);
    let (is_on, is_plain) = (rail.state.is(POWERED), store.body(id).record.id == entity_types::MINECART);
    if is_on && is_plain {
        vehicles::eject(store, id);
    }
    let Some(cart) = store.body_mut(id).own.get_mut::<Minecart>() else { return };
    cart.is_locked = is_on;
    if is_on && is_plain && cart.shaken_ticks == 0 {
        (cart.shaken_ticks, cart.hull.damage) = SHAKEN;
    }
}

/// Points a cart along its move. One that reverses keeps its yaw.
fn turn(body: &mut EntityBody, start: Vec3) {
    let Some(cart) = body.own.get_mut::<Minecart>() else { return };
    let (back, before) = ((start - body.facts.position).horizontal(), body.steering.yaw);
    let mut yaw = before;
    if back.length_squared() > 0.001 {
        yaw = (math::atan2(back.z, back.x) * 180.0 / std::f64::consts::PI) as f32;
        yaw += if cart.is_flipped { 180.0 } else { 0.0 };
    }
    if !(-170.0..170.0).contains(&math::wrap_degrees(yaw - before)) {
        (yaw, cart.is_flipped) = (yaw + 180.0, !cart.is_flipped);
    }
    (body.steering.yaw, body.steering.pitch) = (yaw % 360.0, 0.0);
}
