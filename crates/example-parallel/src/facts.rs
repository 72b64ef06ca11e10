//! All that there is to know about an entity, but for its mind.

use std::sync::Arc;

use brain_body::EntityBody;
use brain_body::species::ItemEntity;
use brain_body::state::Living;
use brain_data::{EntityRecord, EntityTypeId, ItemStack};
use brain_host::{BlockPos, Body, BodyFlag, Detail, EntityFlag, EntityId, Slot, Uuid, Vec3};

/// A body, and what this server keeps beside it.
#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub(crate) body: EntityBody,
    pub(crate) vehicle: Option<EntityId>,
    pub(crate) passenger: Option<EntityId>,
    /// When it appeared, or when it died.
    pub(crate) since: i64,
}

impl Facts {
    pub(crate) fn new(record: &Arc<EntityRecord>, at: Vec3, seed: u64) -> Self {
        let mut body = EntityBody::outside_store(Arc::clone(record), at, seed);
        body.facts.flags.set(EntityFlag::OnGround, true);
        // Every mob that has a use for items here picks them up.
        body.flags.set(BodyFlag::PicksUpLoot, true);
        Self { body, vehicle: None, passenger: None, since: 0 }
    }

    pub(crate) fn is(&self, kind: EntityTypeId) -> bool {
        self.body.record.id == kind
    }

    /// What only the mob's own mind is told.
    pub(crate) fn own_view(&self, id: EntityId) -> Body {
        let (mut view, steering) = (Body::new(id), &self.body.steering);
        (view.number, view.ticks_lived, view.flags) = (id.0 as i32, self.body.ticks_lived, self.body.flags);
        (view.velocity, view.body_yaw, view.speed) = (steering.velocity, steering.body_yaw, steering.speed);
        view.supporting_block = self.body.motion.support;
        view.item_use_ticks = self.body.living.as_ref().and_then(|living| living.item_use).map(|used| used.ticks);
        view
    }

    pub(crate) fn detail(&self, id: EntityId) -> Detail {
        let (mut detail, steering) =
            (Detail::new(Uuid::from_bits(id.0.into()), self.body.health()), &self.body.steering);
        (detail.yaw, detail.pitch, detail.head_yaw) = (steering.yaw, steering.pitch, steering.head_yaw);
        (detail.age, detail.vehicle, detail.first_passenger) = (self.body.age(), self.vehicle, self.passenger);
        detail
    }

    /// For a mob only.
    pub(crate) fn living(&mut self) -> &mut Living {
        self.body.living.as_mut().expect("a mob is living")
    }

    pub(crate) fn bed(&self) -> Option<BlockPos> {
        self.body.living.as_ref()?.bed
    }

    pub(crate) fn set_bed(&mut self, bed: Option<BlockPos>) {
        self.living().bed = bed;
        self.body.facts.flags.set(EntityFlag::Sleeping, bed.is_some());
    }

    pub(crate) fn set_age(&mut self, age: i32) {
        self.living().age.ticks = age;
        self.body.facts.flags.set(EntityFlag::Baby, age < 0);
        self.body.facts.size = self.body.stature().size;
    }

    /// What is in a slot that names this entity.
    pub(crate) fn stack(&self, slot: Slot) -> Option<&ItemStack> {
        match slot {
            Slot::Equipment(_, place) => self.body.equipped(place),
            Slot::Inventory(_, index) => {
                self.body.living.as_ref()?.belongings.inventory().get(usize::from(index))?.as_ref()
            }
            _ => self.body.dropped_stack(),
        }
    }

    /// A slot that names this entity, to change it.
    pub(crate) fn slot_mut(&mut self, slot: Slot) -> Option<&mut Option<ItemStack>> {
        match slot {
            Slot::Equipment(_, place) => Some(self.body.living.as_mut()?.belongings.equipment_mut(place)),
            Slot::Inventory(_, index) => {
                self.body.living.as_mut()?.belongings.inventory_mut().get_mut(usize::from(index))
            }
            _ => Some(&mut self.body.own.get_mut::<ItemEntity>()?.stack),
        }
    }
}
