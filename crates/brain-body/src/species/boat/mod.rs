//! Boats and rafts. One with a player in front is moved by that player's client, and so stands still here.

mod bubbles;
mod floating;

use brain_core::Compound;
use brain_data::{EntityTrait, FluidKind, entity_type_tags};
use brain_host::{EntityFlag, EntityId, EntityKey, Vec3, math};

use self::bubbles::Rocking;
use self::floating::Situation;
use super::Hooks;
use crate::blocks::BlockGetter;
use crate::carrying::Bubbles;
use crate::damage::DamageSource;
use crate::physics::fluids;
use crate::saving::Keys;
use crate::store::{Parts, Store};
use crate::vehicles::{self, CHEST_SLOTS, Hull, REACH};
use crate::{footing, moving, pushing, riding, surroundings, touching};

/// Submerged for so long, it throws its riders out.
const CAPSIZING_TICKS: u32 = 60;

/// What only a boat or raft has.
#[derive(Clone, Debug, Default)]
pub struct Boat {
    pub(super) hull: Hull,
    /// As of its last tick.
    situation: Option<Situation>,
    submerged_ticks: u32,
    /// The middle of its top was in water when its tick began, so nobody boards it.
    is_awash: bool,
    /// Its vertical velocity in its last move.
    last_rise: f64,
    rocking: Rocking,
}

impl Hooks for Boat {
    /// One with a chest has it in place of the second seat.
    fn on_created(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        if let Some(boat) = body.own.get_mut::<Self>().filter(|_| body.record.riders == 1) {
            boat.hull.cargo = vec![None; CHEST_SLOTS];
        }
        vehicles::renew_obstacle(store, id);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Parts { body, blocks, .. } = store.parts(id);
        if let Some(boat) = body.own.get_mut::<Self>() {
            boat.hull.load(keys, &blocks.catalog().items);
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        store.body(id).own.get::<Self>().inspect(|boat| boat.hull.save(&store.catalog().items, saved));
    }

    fn tick(store: &mut impl Store, id: EntityId) {
        let Parts { body, blocks, .. } = store.parts(id);
        let situation = Situation::of(blocks, body.facts.bounds());
        body.ticks_lived += 1;
        let Some(boat) = body.own.get_mut::<Self>() else { return };
        let before = boat.situation.replace(situation);
        boat.is_awash = fluids::is_under_water(blocks, body.facts.eyes());
        boat.hull.mend();
        boat.submerged_ticks = if situation.is_submerged() { boat.submerged_ticks.saturating_add(1) } else { 0 };
        if boat.submerged_ticks >= CAPSIZING_TICKS {
            vehicles::eject(store, id);
        }
        moving::feel_fluids(store, id);
        surroundings::endure(store, id);
        if is_steered(store, id) {
            store.body_mut(id).steering.velocity = Vec3::ZERO;
        } else {
            floating::float(store, id, before, situation);
            vehicles::advance(store, id, store.body(id).steering.velocity);
        }
        for _ in 0..2 {
            touching::touch_blocks(store, id);
        }
        if store.get(id).is_some() {
            bubbles::tick(store, id);
            vehicles::renew_obstacle(store, id);
            look_around(store, id);
            shelter_riders(store, id);
        }
    }

    fn rocks_on_bubbles(store: &mut impl Store, id: EntityId, bubbles: Bubbles) -> bool {
        bubbles::touch_top(store, id, bubbles);
        true
    }

    /// Only what reaches as low as a boat pushes it.
    fn on_found(store: &mut impl Store, id: EntityId, finder: EntityId) {
        let (bounds, other) = (store.facts(id).bounds(), store.body(finder));
        let bottom = other.facts.position.y;
        if bottom <= bounds.min.y || (other.record.is(EntityTrait::Boat) && bottom < bounds.max.y) {
            pushing::push_apart(store, id, &[finder]);
        }
    }

    fn hurt_lifeless(store: &mut impl Store, id: EntityId, source: DamageSource, amount: f32) -> bool {
        vehicles::batter(store, id, source, amount)
    }

    /// A boat turns its riders its own way.
    fn carry(store: &mut impl Store, id: EntityId, rider: EntityId) {
        const TURN_LIMIT: f32 = 105.0;
        let boat = store.body(id);
        let (yaw, is_full) = (boat.steering.yaw, boat.ride.passengers.len() == boat.record.riders);
        let Parts { body, blocks, .. } = store.parts(rider);
        if blocks.catalog().is(body.record.id, entity_type_tags::CAN_TURN_IN_BOATS) {
            return;
        }
        let apart = math::wrap_degrees(body.steering.yaw - yaw);
        let sideways = match (is_full && body.record.is(EntityTrait::Animal), body.number % 2) {
            (false, _) => 0.0,
            (true, 0) => 90.0,
            (true, _) => 270.0,
        };
        let steering = &mut body.steering;
        steering.yaw = steering.yaw + apart.clamp(-TURN_LIMIT, TURN_LIMIT) - apart;
        (steering.body_yaw, steering.head_yaw) = (yaw + sideways, steering.yaw + sideways);
    }

    /// Clear of the boat, the way that the rider faces, unless there is water.
    fn dismount_spot(store: &impl Store, id: EntityId, rider: EntityId) -> Option<Vec3> {
        let (boat, rider, blocks) = (store.facts(id), store.body(rider), store.blocks());
        let diagonal = f64::from(boat.size.width * std::f32::consts::SQRT_2);
        let distance = (diagonal + f64::from(rider.facts.size.width) + f64::from(1e-5_f32)) / 2.0;
        let yaw = f64::from(rider.steering.yaw.to_radians());
        let (x, z) = (-math::sin(yaw), math::cos(yaw));
        let [x, z] = [x, z].map(|part| f64::from(part) * distance / f64::from(x.abs().max(z.abs())));
        let point = Vec3::new(boat.position.x + x, boat.bounds().max.y, boat.position.z + z);
        let cells = [point.block(), point.block().below()];
        let spots = cells.into_iter().filter_map(|cell| Some(Vec3 { y: footing::floor_of(blocks, cell)?, ..point }));
        let mut dry = spots.filter(|_| !blocks.info(cells[1]).holds(FluidKind::Water));
        dry.find(|&spot| !blocks.collides(rider.facts.size.bounds_at(spot)))
    }
}

fn is_submerged(store: &impl Store, id: EntityId) -> bool {
    store.body(id).own.get::<Boat>().and_then(|boat| boat.situation).is_some_and(Situation::is_submerged)
}

/// Unless it is submerged, a boat keeps fluids off its riders up to its top.
fn shelter_riders(store: &mut impl Store, id: EntityId) {
    let shelter = (!is_submerged(store, id)).then_some(store.facts(id).bounds().max.y);
    for rider in store.body(id).ride.passengers.clone() {
        store.body_mut(rider).motion.shelter = shelter;
    }
}

fn is_steered(store: &impl Store, id: EntityId) -> bool {
    store.body(id).ride.passengers.first().is_some_and(|&first| store.facts(first).is(EntityKey::Player))
}

/// Seats what fits, and pushes the rest.
fn look_around(store: &mut impl Store, id: EntityId) {
    let facts = *store.facts(id);
    for other in vehicles::pushable_in(store, id, facts.bounds().grown(REACH, -f64::from(0.01_f32))) {
        let (seated, found) = (&store.body(id).ride.passengers, store.body(other));
        let has_seat = seated.len() < store.body(id).record.riders && !is_steered(store, id);
        let fits = found.facts.has(EntityFlag::Living)
            && !found.facts.has(EntityFlag::Riding)
            && found.facts.size.width < facts.size.width
            && !store.catalog().is(found.record.id, entity_type_tags::CANNOT_BE_PUSHED_ONTO_BOATS);
        if !(has_seat && fits) {
            Boat::on_found(store, id, other);
        } else if store.body(id).own.get::<Boat>().is_some_and(|boat| !boat.is_awash) {
            riding::mount(store, other, id);
        }
    }
}
