//! What the body holds, and how far that reaches.

use brain_host::{
    Aabb, BodyFlag, Cx, Effect, Entity, EntityFlag, EntityId, EquipmentSlot, Gear, ItemKey, MobContext, Slot,
};

/// How far a bare attack reaches beyond the body's box.
const MELEE_REACH: f64 = 0.828_285_648_512_600_4;

/// Whether the body's melee attack, with the item in use or else that in its main hand, can hit an entity.
pub fn is_within_melee_reach(cx: &mut Cx, target: EntityId) -> bool {
    let Some(victim) = cx.host.entity(target) else { return false };
    let hand = if cx.body().has(BodyFlag::UsingOffHand) { EquipmentSlot::OffHand } else { EquipmentSlot::MainHand };
    let (inner, outer) = gear_in(cx, hand).and_then(|gear| gear.reach).unwrap_or((0.0, MELEE_REACH));
    let (mine, theirs) = (attack_bounds(cx), hit_bounds(cx, target, &victim));
    mine.grown(outer, 0.0).intersects(theirs) && (inner <= 0.0 || !mine.grown(inner, 0.0).intersects(theirs))
}

/// A rider strikes from anywhere above its vehicle.
fn attack_bounds(cx: &Cx) -> Aabb {
    let mut bounds = cx.me().bounds();
    if let Some(vehicle) = cx.vehicle_of(cx.id()).and_then(|vehicle| cx.host.entity(vehicle)) {
        let Aabb { min, max } = vehicle.bounds();
        (bounds.min.x, bounds.min.z) = (bounds.min.x.min(min.x), bounds.min.z.min(min.z));
        (bounds.max.x, bounds.max.z) = (bounds.max.x.max(max.x), bounds.max.z.max(max.z));
    }
    bounds
}

/// A rider cannot be hit below its seat.
fn hit_bounds(cx: &Cx, id: EntityId, entity: &Entity) -> Aabb {
    let mut bounds = entity.bounds();
    if entity.has(EntityFlag::Riding)
        && let Some(detail) = cx.host.detail(id)
    {
        bounds.min.y = bounds.min.y.max(detail.seat_height);
    }
    bounds
}

/// Whether an entity is `margin` blocks inside the range of the bow or crossbow that the body
/// [wields](brain_host::Habits::wields) in its main hand; or, without one, [within melee reach](is_within_melee_reach).
pub fn is_within_attack_range(cx: &mut Cx, target: EntityId, margin: f64) -> bool {
    match wielded_in(cx, EquipmentSlot::MainHand).and_then(|gear| gear.projectile_range) {
        Some(range) => cx.is_within(target, f64::from(range) - margin),
        None => is_within_melee_reach(cx, target),
    }
}

/// The body's hand that holds an item. The main hand comes first.
pub fn hand_holding(cx: &Cx, item: ItemKey) -> Option<EquipmentSlot> {
    let holds = |&hand: &_| cx.host.stack(Slot::Equipment(cx.id(), hand)).is_some_and(|stack| stack.is(item));
    EquipmentSlot::HANDS.into_iter().find(holds)
}

pub(super) fn gear_in(cx: &mut Cx, hand: EquipmentSlot) -> Option<Gear> {
    let slot = Slot::Equipment(cx.id(), hand);
    cx.host.items()?.gear(slot)
}

/// What is in a hand, if the mob fights with it in place of its melee attack.
pub(super) fn wielded_in(cx: &mut Cx, hand: EquipmentSlot) -> Option<Gear> {
    let stack = cx.host.stack(Slot::Equipment(cx.id(), hand))?;
    gear_in(cx, hand).filter(|gear| (cx.habits().wields)(stack, gear))
}

pub(crate) fn begin_using(cx: &mut Cx, hand: EquipmentSlot) {
    if cx.body().item_use_ticks.is_none() {
        let body = cx.body_mut();
        body.item_use_ticks = Some(0);
        body.flags.set(BodyFlag::UsingOffHand, hand == EquipmentSlot::OffHand);
        cx.host.apply(Effect::UseItem(hand));
    }
}

/// Ends any use of an item, by releasing it or just stopping.
pub(crate) fn end_using(cx: &mut Cx, by: Effect) {
    if cx.body_mut().item_use_ticks.take().is_some() {
        cx.body_mut().flags.set(BodyFlag::UsingOffHand, false);
        cx.host.apply(by);
    }
}
