//! A camel's body: grazing, eating, and staying put while it sits.

use brain_core::{Compound, Random};
use brain_host::{BlockKey, EntityFlag, EntityId, EquipmentSlot, MindQueries, Vec3, math};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::saving::{Keys, flag};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{damage, feeding, riding};

const HEAD_LIMIT: f32 = 30.0;
const HEALS_ONCE_IN: i32 = 900;
const GRAZES_ONCE_IN: i32 = 300;
const GRAZING_TICKS: u8 = 50;
const HEALING_FROM_FOOD: f32 = 2.0;
const GROWTH_FROM_FOOD: i32 = 200;

/// What only a camel or camel husk has.
#[derive(Clone, Debug, Default)]
pub struct Camel {
    /// For how long it has been grazing, if it is.
    grazed_ticks: Option<u8>,
}

impl Hooks for Camel {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some((camel, grazes)) = store.body_mut(id).own.get_mut::<Self>().zip(keys.flag("EatingHaystack")) {
            camel.grazed_ticks = grazes.then_some(0);
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saved.insert("EatingHaystack".into(), flag(is_grazing(store.body(id))));
    }

    /// A dying camel goes on, unless it is saddled and ridden.
    fn is_immobile(store: &impl Store, id: EntityId) -> bool {
        let body = store.body(id);
        let is_mount = !body.ride.passengers.is_empty() && body.equipped(EquipmentSlot::Saddle).is_some();
        is_grazing(body) || (!body.facts.is_alive() && is_mount)
    }

    /// Now and then it swishes its tail.
    fn before_ai_step(store: &mut impl Store, id: EntityId) {
        store.body_mut(id).random.discard(1, DrawKind::Int(200));
    }

    fn keeps_gaze(store: &impl Store, id: EntityId) -> bool {
        riding::driver(store, id).is_some()
    }

    fn keeps_heading(store: &impl Store, id: EntityId) -> bool {
        refuses_to_move(store.body(id))
    }

    fn before_travel(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        if refuses_to_move(body) && body.facts.has(EntityFlag::OnGround) {
            let steering = &mut body.steering;
            (steering.velocity, steering.sideways, steering.forward) = (Vec3::ZERO.up(steering.velocity.y), 0.0, 0.0);
        }
    }

    fn after_tick(store: &mut impl Store, id: EntityId) {
        let Parts { body, blocks, .. } = store.parts(id);
        if refuses_to_move(body) {
            let apart = math::wrap_degrees(body.steering.body_yaw - body.steering.head_yaw);
            body.steering.head_yaw = body.steering.head_yaw + apart - apart.clamp(-HEAD_LIMIT, HEAD_LIMIT);
        }
        if body.facts.is_alive() && body.random.one_in(HEALS_ONCE_IN) {
            damage::heal(body, 1.0);
        }
        let Some(camel) = body.own.get_mut::<Self>().filter(|_| body.facts.is_alive()) else { return };
        if camel.grazed_ticks.is_none()
            && body.ride.passengers.is_empty()
            && body.random.one_in(GRAZES_ONCE_IN)
            && blocks.info(body.facts.block().below()).block.is(BlockKey::GrassBlock)
        {
            camel.grazed_ticks = Some(0);
        }
        camel.grazed_ticks = camel.grazed_ticks.map(|ticks| ticks + 1).filter(|&ticks| ticks <= GRAZING_TICKS);
    }

    fn interact(store: &mut impl Store, id: EntityId, player: EntityId) -> bool {
        feeding::offer_food(store, id, player, |store, _| {
            let heals = store.body(id).is_wounded();
            damage::heal(store.body_mut(id), HEALING_FROM_FOOD);
            feeding::digest(store, id, |_| GROWTH_FROM_FOOD) || heals
        })
    }

    fn is_pushable(store: &impl Store, id: EntityId) -> bool {
        store.body(id).ride.passengers.is_empty()
    }
}

fn is_grazing(body: &EntityBody) -> bool {
    body.own.get::<Camel>().is_some_and(|camel| camel.grazed_ticks.is_some())
}

/// Whether it sits or is changing its pose.
fn refuses_to_move(body: &EntityBody) -> bool {
    body.summary().is_some_and(MindQueries::refuses_to_move)
}
