//! A camel's body: grazing, and staying put while it sits.

use brain_core::Random;
use brain_host::{BlockKey, Entity, EntityFlag, EntityId, EntityKey, EquipmentSlot, Vec3};
use brain_mobs::MindQueries;

use super::World;

const GRAZES_ONCE_IN: i32 = 300;
const GRAZING_TICKS: u8 = 50;

#[inline]
pub(super) fn is_camel(facts: &Entity) -> bool {
    facts.kind.keys.intersects([EntityKey::Camel, EntityKey::CamelHusk])
}

impl World<'_> {
    /// Whether a body loses its AI step and its inputs. A dying camel goes on, unless it is saddled and ridden.
    #[inline]
    pub(super) fn is_immobile(&self, id: EntityId) -> bool {
        let (facts, actor) = (self.entities.facts(id), &self.entities[id]);
        if !is_camel(facts) {
            return !facts.is_alive();
        }
        let is_mount =
            || !actor.ride.passengers.is_empty() && actor.belongings.equipped(EquipmentSlot::Saddle).is_some();
        actor.grazed_ticks.is_some() || (!facts.is_alive() && is_mount())
    }

    /// Whether it is a camel that sits or is changing its pose.
    #[inline]
    pub(super) fn refuses_to_move(&self, id: EntityId) -> bool {
        is_camel(self.entities.facts(id))
            && self.entities[id].summary.as_ref().is_some_and(MindQueries::refuses_to_move)
    }

    /// Before it travels.
    #[inline]
    pub(super) fn keep_camel_in_place(&mut self, id: EntityId) {
        if self.refuses_to_move(id) && self.entities.facts(id).has(EntityFlag::OnGround) {
            let steering = &mut self.entities[id].steering;
            (steering.velocity, steering.sideways, steering.forward) = (Vec3::ZERO.up(steering.velocity.y), 0.0, 0.0);
        }
    }

    /// The end of a camel's tick.
    pub(super) fn finish_camel(&mut self, id: EntityId) {
        if self.refuses_to_move(id) {
            let steering = &mut self.entities[id].steering;
            steering.head_yaw = steering.body_yaw;
        }
        let (facts, actor) = self.entities.parts(id);
        if !facts.is_alive() {
            return;
        }
        let floor = facts.block().below();
        let is_peckish =
            actor.grazed_ticks.is_none() && actor.ride.passengers.is_empty() && actor.random.one_in(GRAZES_ONCE_IN);
        let begins = is_peckish && self.terrain.info(floor).block.is(BlockKey::GrassBlock);
        let grazed = &mut self.entities[id].grazed_ticks;
        *grazed = grazed.or(begins.then_some(0)).map(|ticks| ticks + 1).filter(|&ticks| ticks <= GRAZING_TICKS);
    }
}
