//! Taming a nautilus, and healing a tame one.

use brain_core::{Compound, Random, Tag};
use brain_data::{entity_types, item_tags};
use brain_host::{BodyFlag, EntityFlag, EntityId, EquipmentSlot, ItemId, Uuid};

use super::{Hooks, Parents};
use crate::chance::DrawKind;
use crate::saving::Keys;
use crate::state::EntityBody;
use crate::store::Store;
use crate::{damage, feeding};

/// One pufferfish in so many tames it.
const TAMING_ODDS: i32 = 3;

/// What only a nautilus of either kind has.
#[derive(Clone, Debug, Default)]
pub struct Nautilus {
    owner: Option<Uuid>,
}

impl Nautilus {
    /// Who tamed it.
    pub fn owner(&self) -> Option<Uuid> {
        self.owner
    }
}

impl Hooks for Nautilus {
    /// A zombie's variant is picked among those that suit the biome, and one does.
    fn set_up(store: &mut impl Store, id: EntityId) {
        if store.body(id).record.id == entity_types::ZOMBIE_NAUTILUS {
            store.level_mut().random.discard(1, DrawKind::Int(1));
        }
    }

    /// The faster it swims, the more bubbles it leaves.
    fn after_tick(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        let chance = (body.steering.velocity.length() * 2.0).clamp(0.15_f32.into(), 1.0);
        if body.facts.has(EntityFlag::InWater) && f64::from(body.random.float()) < chance {
            body.random.discard(1, DrawKind::Double);
            body.random.discard(3, DrawKind::Float);
        }
    }

    fn sunshade(_: &impl Store, _: EntityId) -> EquipmentSlot {
        EquipmentSlot::Body
    }

    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        if let Some(owner) = store.body(parents.parent).own.get().and_then(Self::owner) {
            tame(store.body_mut(id), owner);
        }
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(owner) = keys.uuid("Owner") {
            tame(store.body_mut(id), owner);
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let owner = store.body(id).own.get().and_then(Self::owner);
        saved.extend(owner.map(|owner| ("Owner".into(), Tag::IntArray(owner.to_ints().into()))));
    }

    fn interact(store: &mut impl Store, id: EntityId, player: EntityId) -> bool {
        feeding::offer_food(store, id, player, |store, food| eat(store, id, player, food))
    }
}

/// Says whether it took the food.
fn eat(store: &mut impl Store, id: EntityId, player: EntityId, food: ItemId) -> bool {
    let body = store.body(id);
    let is_adult = !body.facts.has(EntityFlag::Baby);
    if is_adult && !body.has(BodyFlag::Tame) {
        let (is_taming_item, owner) =
            (store.catalog().is(food, item_tags::NAUTILUS_TAMING_ITEMS), store.body(player).uuid);
        let body = store.body_mut(id);
        if is_taming_item && body.random.one_in(TAMING_ODDS) {
            tame(body, owner);
            if let Some(pilot) = body.pilot_mut() {
                pilot.navigator.stop();
            }
        }
        is_taming_item
    } else if is_adult && body.is_wounded() {
        let healing = (2 * store.catalog().items[food].nutrition).max(1);
        damage::heal(store.body_mut(id), healing.into());
        true
    } else {
        feeding::digest(store, id, feeding::growth_from_food)
    }
}

fn tame(body: &mut EntityBody, owner: Uuid) {
    if let Some(nautilus) = body.own.get_mut::<Nautilus>() {
        nautilus.owner = Some(owner);
        body.flags.set(BodyFlag::Tame, true);
    }
}
