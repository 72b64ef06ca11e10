//! What powder snow does to a body that stays in it.

use brain_data::{BlockTrait, Modifier, Operation, damage_types, entity_type_tags, item_tags};
use brain_host::{Attribute, EntityId, EquipmentSlot};

use crate::blocks::BlockGetter;
use crate::damage::suffer;
use crate::physics::ground;
use crate::shape::refresh_body;
use crate::store::{Parts, Store};

/// After this many ticks in the snow, a body is frozen through.
const FROZEN: u8 = 140;
const THAW_PER_TICK: u8 = 2;
const HURT_INTERVAL: i32 = 40;
const DUSTING: u8 = 3;

/// How cold a body is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frost {
    /// From 0 to 140.
    pub(crate) ticks: u8,
    /// It has touched powder snow in this tick, and feels the cold.
    is_chilled: bool,
    /// The count by which its speed is lowered at present.
    numbness: u8,
    /// Above 0 at the end of a tick if it has touched powder snow in that one or the one before, cold or not.
    dusting: u8,
}

impl Frost {
    pub(crate) fn load(&mut self, ticks: Option<i32>) {
        self.ticks = ticks.map_or(self.ticks, |ticks| ticks.clamp(0, FROZEN.into()) as u8);
    }

    /// Whether it has been in powder snow in this tick or the last, which keeps the sun from setting it alight.
    pub(crate) fn is_dusted(self) -> bool {
        self.dusting > 0
    }

    pub(crate) fn modifier(self) -> Option<Modifier> {
        let slowing = -0.05 * (f32::from(self.numbness) / f32::from(FROZEN));
        (self.numbness > 0).then(|| Operation::Add.of(Attribute::MovementSpeed, slowing.into()))
    }
}

/// One touch of powder snow.
pub(crate) fn chill(store: &mut impl Store, id: EntityId) {
    use EquipmentSlot::{Body, Chest, Feet, Head, Legs};
    let Parts { body, blocks, .. } = store.parts(id);
    let catalog = blocks.catalog();
    body.frost.dusting = DUSTING;
    let mut clothes = [Feet, Legs, Chest, Head, Body].into_iter().filter_map(|slot| body.equipped(slot));
    if !catalog.is(body.record.id, entity_type_tags::FREEZE_IMMUNE_ENTITY_TYPES)
        && !clothes.any(|worn| catalog.is(worn.item, item_tags::FREEZE_IMMUNE_WEARABLES))
    {
        (body.frost.ticks, body.frost.is_chilled) = (FROZEN.min(body.frost.ticks + 1), true);
    }
}

/// Thaws, slows and hurts a living body, after it has touched its blocks.
#[inline]
pub(crate) fn tick(store: &mut impl Store, id: EntityId) {
    let Parts { body, blocks, .. } = store.parts(id);
    if body.frost == Frost::default() {
        return;
    }
    body.frost.dusting = body.frost.dusting.saturating_sub(1);
    if !std::mem::take(&mut body.frost.is_chilled) {
        body.frost.ticks = body.frost.ticks.saturating_sub(THAW_PER_TICK);
    }
    let is_aloft = blocks.info(ground::floor(body, blocks)).is(BlockTrait::Air);
    let numbness = if is_aloft { 0 } else { body.frost.ticks };
    let is_hurt = body.frost.ticks == FROZEN && body.ticks_lived % HURT_INTERVAL == 0;
    let is_frail = blocks.catalog().is(body.record.id, entity_type_tags::FREEZE_HURTS_EXTRA_TYPES);
    if std::mem::replace(&mut body.frost.numbness, numbness) != numbness {
        refresh_body(store, id);
    }
    if is_hurt {
        suffer(store, id, damage_types::FREEZE, if is_frail { 5.0 } else { 1.0 });
    }
}
