//! The experience that deaths, births and trades give.

use brain_core::Random;
use brain_data::EntityTrait;
use brain_host::{EntityId, EquipmentSlot, Vec3};

use crate::species::Orb;
use crate::store::Store;

/// The values in which experience is paid.
const ORB_VALUES: [i32; 11] = [2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1];

/// Pays experience in orbs, each the largest that fits what is left. Each may join an orb of its value that lies there.
pub fn award(store: &mut impl Store, position: Vec3, mut amount: i32) {
    while let Some(value) = ORB_VALUES.into_iter().find(|&value| value <= amount) {
        amount -= value;
        if !Orb::join_any(store, position, value) {
            Orb::add(store, position, value);
        }
    }
}

/// What a mob is worth by its record. Gear that it did not pick up, and has not dropped, adds to that.
pub(crate) fn usual(store: &mut impl Store, id: EntityId) -> i32 {
    const BONUS: std::ops::RangeInclusive<i32> = 1..=3;
    let body = store.body_mut(id);
    let worth = body.stature().experience;
    if body.record.is(EntityTrait::Animal) {
        return if body.age() < 0 { 0 } else { body.random.between(BONUS) };
    }
    let Some(belongings) = body.living.as_ref().map(|living| &living.belongings).filter(|_| worth > 0) else {
        return 0;
    };
    let pieces =
        belongings.equipment().filter(|&(slot, _)| slot != EquipmentSlot::Saddle && !belongings.is_sure_drop(slot));
    worth + (0..pieces.count()).map(|_| body.random.between(BONUS)).sum::<i32>()
}
