//! A body as a compound, under the game's keys.

use brain_core::{Compound, Tag};
use brain_data::{Attributes, EntityRecord, Growth, ItemStack, Items};
use brain_host::{Attribute, BlockPos, EntityFlag, EntityId, EquipmentSlot, Key, KeySet, Think};

use super::{ENTITY_FLAGS, MOB_FLAGS};
use crate::state::{ActiveEffect, Age, Belongings, EntityBody, Living};
use crate::store::Store;
use crate::{leashes, minds, species};

/// An entity's compound, with its mind's keys but without `id` and `Passengers`.
pub fn save(store: &mut impl Store, id: EntityId) -> Compound {
    let mut saved = save_mind(store, id);
    let body = store.body(id);
    save_entity(body, &mut saved);
    if let Some(living) = &body.living {
        save_living(living, &body.record, &mut saved);
        save_belongings(&living.belongings, &store.catalog().items, &mut saved);
    }
    if body.facts.has(EntityFlag::Mob) {
        save_flags(&MOB_FLAGS, body.flags, &mut saved);
        leashes::save(store, id, &mut saved);
    }
    if body.record.growth == Growth::Fixed {
        save_flags(&[("IsBaby", EntityFlag::Baby)], body.facts.flags, &mut saved);
    }
    species::save(store, id, &mut saved);
    saved
}

/// A stack as the game saves it.
pub fn save_stack(stack: &ItemStack, items: &Items) -> Tag {
    let id = Tag::String(format!("minecraft:{}", items[stack.item].name));
    let components = stack.components.as_deref().map(|components| ("components", Tag::Compound(components.clone())));
    Tag::compound([("id", id), ("count", Tag::Int(stack.count as i32))].into_iter().chain(components))
}

pub(super) fn save_mind(store: &mut impl Store, id: EntityId) -> Compound {
    minds::call(store, id, |mind, host| mind.save(host)).unwrap_or_default()
}

pub(crate) fn save_flags<K: Key>(names: &[(&str, K)], flags: KeySet<K>, saved: &mut Compound) {
    saved.extend(names.iter().map(|&(key, member)| (key.to_owned(), flag(flags.contains(member)))));
}

pub(crate) fn save_age(age: Age, saved: &mut Compound) {
    saved.extend([("Age".into(), Tag::Int(age.ticks)), ("AgeLocked".into(), flag(age.is_locked))]);
}

pub(crate) fn flag(is_set: bool) -> Tag {
    Tag::Byte(is_set.into())
}

fn save_entity(body: &EntityBody, saved: &mut Compound) {
    save_flags(&ENTITY_FLAGS, body.facts.flags, saved);
    saved.extend(body.other_keys.as_deref().cloned().unwrap_or_default());
    let mut put = |key: &str, value: Option<Tag>| saved.extend(value.map(|value| (key.to_owned(), value)));
    put("Pos", list(body.facts.position.to_array().map(Tag::Double)));
    put("Motion", list(body.steering.velocity.to_array().map(Tag::Double)));
    put("Rotation", list([body.steering.yaw, body.steering.pitch].map(Tag::Float)));
    put("UUID", Some(Tag::IntArray(body.uuid.to_ints().into())));
    put("Air", Some(Tag::Short(body.air as i16)));
    put("TicksFrozen", (body.frost.ticks > 0).then(|| Tag::Int(body.frost.ticks.into())));
    put("Fire", Some(Tag::Short(body.fire_ticks as i16)));
    put("fall_distance", Some(Tag::Double(body.motion.fall_distance)));
    put("NoGravity", body.motion.is_weightless.then(|| flag(true)));
    put("Silent", body.is_silent.then(|| flag(true)));
    put("Marker", body.facts.has(EntityFlag::Marker).then(|| flag(true)));
    put("CustomName", body.name.clone().map(Tag::String));
    put("Tags", list(body.tags.iter().cloned().map(Tag::String)));
}

fn save_living(living: &Living, record: &EntityRecord, saved: &mut Compound) {
    if matches!(record.growth, Growth::Ages | Growth::BornGrown) {
        save_age(living.age, saved);
        saved.insert("ForcedAge".into(), Tag::Int(living.age.forced));
    }
    let attributes = Attribute::ALL.iter().filter_map(|&it| save_attribute(&living.attributes, &record.attributes, it));
    let mut put = |key: &str, value: Option<Tag>| saved.extend(value.map(|value| (key.to_owned(), value)));
    put("Health", Some(Tag::Float(living.vitals.health)));
    put("attributes", Some(Tag::List(attributes.collect())));
    put("active_effects", list(living.effects.iter().map(save_effect)));
    put("sleeping_pos", living.bed.map(ints));
    put("InLove", (living.age.love_ticks > 0).then_some(Tag::Int(living.age.love_ticks as i32)));
    put("LoveCause", living.love_cause.map(|uuid| Tag::IntArray(uuid.to_ints().into())));
    put("LeftHanded", living.is_left_handed.then(|| flag(true)));
    put("FromBucket", living.is_from_bucket.then(|| flag(true)));
    put("home_pos", living.home.map(|home| ints(home.center)));
    put("home_radius", living.home.map(|home| Tag::Int(home.radius as i32)));
}

fn save_belongings(belongings: &Belongings, items: &Items, saved: &mut Compound) {
    let equipment = belongings.equipment().map(|(slot, stack)| (slot.name().to_owned(), save_stack(stack, items)));
    let chances = EquipmentSlot::ALL
        .iter()
        .filter_map(|&slot| Some((slot.name().to_owned(), Tag::Float(belongings.unusual_drop_chance(slot)?))));
    for (key, slots) in [("equipment", equipment.collect::<Compound>()), ("drop_chances", chances.collect())] {
        if !slots.is_empty() {
            saved.insert(key.into(), Tag::Compound(slots));
        }
    }
    if !belongings.inventory().is_empty() {
        let stacks = belongings.inventory().iter().flatten().map(|stack| save_stack(stack, items));
        saved.insert("Inventory".into(), Tag::List(stacks.collect()));
    }
}

fn save_effect(active: &ActiveEffect) -> Tag {
    Tag::compound([
        ("id", Tag::String(active.effect.name().into())),
        ("amplifier", Tag::Byte(active.amplifier as i8)),
        ("duration", Tag::Int(active.ticks.map_or(-1, |ticks| ticks as i32))),
    ])
}

/// An attribute that differs from the type's.
fn save_attribute(own: &Attributes, usual: &Attributes, attribute: Attribute) -> Option<Tag> {
    let base = own.base(attribute)?;
    let modifiers: Vec<_> = own
        .permanent
        .iter()
        .filter(|(_, modifier)| modifier.attribute == attribute)
        .map(|(id, modifier)| {
            let (amount, operation) = (Tag::Double(modifier.amount), Tag::String(modifier.operation.name().into()));
            Tag::compound([("id", Tag::String(id.clone())), ("amount", amount), ("operation", operation)])
        })
        .collect();
    let (id, differs) =
        (Tag::String(attribute.name().into()), !modifiers.is_empty() || usual.base(attribute) != Some(base));
    differs.then(|| Tag::compound([("id", id), ("base", Tag::Double(base)), ("modifiers", Tag::List(modifiers))]))
}

/// `None` if it would be empty.
fn list(tags: impl IntoIterator<Item = Tag>) -> Option<Tag> {
    Some(Vec::from_iter(tags)).filter(|tags| !tags.is_empty()).map(Tag::List)
}

fn ints(pos: BlockPos) -> Tag {
    Tag::IntArray(vec![pos.x, pos.y, pos.z])
}
