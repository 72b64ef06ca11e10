//! An iron golem's body: its dust, its bumps, its cracks and its repair.

use brain_core::{Compound, Random};
use brain_data::{BlockTrait, blocks, items};
use brain_host::{Attribute, BodyFlag, EntityId, Event};

use super::{Hooks, cube};
use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::click::Click;
use crate::damage::{self, DamageSource};
use crate::minds;
use crate::physics::ground;
use crate::saving::{self, Keys};
use crate::sounds;
use crate::store::{Parts, Store};

const FLAGS: [(&str, BodyFlag); 1] = [("PlayerCreated", BodyFlag::PlayerMade)];
/// It cracks further as its share of health falls below each of these.
const CRACKS: [f32; 3] = [0.75, 0.5, 0.25];
const HEALTH_PER_INGOT: f32 = 25.0;

/// An iron golem has no state of its own.
#[derive(Clone, Debug, Default)]
pub struct IronGolem {}

impl Hooks for IronGolem {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        keys.load_flags(&FLAGS, &mut store.body_mut(id).flags);
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saving::save_flags(&FLAGS, store.body(id).flags, saved);
    }

    /// It kicks up dust as it walks, which only clients see. The draws for that are the body's.
    fn before_base_tick(store: &mut impl Store, id: EntityId) {
        const AT_REST: f64 = 2.500_000_3e-7_f32 as f64;
        let Parts { body, blocks, .. } = store.parts(id);
        if body.steering.velocity.horizontal().length_squared() <= AT_REST || !body.random.one_in(5) {
            return;
        }
        let floor = blocks.info(ground::floor(body, blocks));
        let is_unseen = floor.is(BlockTrait::Air)
            || floor.is(BlockTrait::Liquid)
            || matches!(floor.id, blocks::BARRIER | blocks::LIGHT | blocks::STRUCTURE_VOID | blocks::MOVING_PISTON)
            || matches!(floor.id, blocks::END_PORTAL | blocks::END_GATEWAY);
        if !is_unseen {
            body.random.discard(2, DrawKind::Double);
        }
    }

    fn on_touch(store: &mut impl Store, id: EntityId, other: EntityId) {
        minds::tell(store, id, Event::Touched(other));
        cube::sting(store, other, id);
    }

    fn after_hurt(store: &mut impl Store, id: EntityId, _: DamageSource, health_before: f32) {
        let body = store.body(id);
        let stage = |health: f32| {
            let share = health / body.attribute(Attribute::MaxHealth) as f32;
            CRACKS.iter().filter(|&&limit| share < limit).count()
        };
        if stage(health_before) != stage(body.health()) {
            sounds::plain(store, id, "entity.iron_golem.damage");
        }
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        let is_repaired = click.holds(store, items::IRON_INGOT) && store.body(id).is_wounded();
        if is_repaired {
            damage::heal(store.body_mut(id), HEALTH_PER_INGOT);
            sounds::voice(store, id, "entity.iron_golem.repair");
            click.spend(store);
        }
        is_repaired
    }
}
