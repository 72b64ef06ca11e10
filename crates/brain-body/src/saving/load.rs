//! Giving a body the state that its compound describes.

use brain_core::{Compound, Tag};
use brain_data::{Attributes, Growth, Items, Operation, damage_types};
use brain_host::{Attribute, EntityFlag, EntityId, EquipmentSlot, Event, Home, Key, StatusEffect, Vec3};

use super::keys::{Keys, plain_text, set};
use super::save::save_mind;
use super::{ENTITY_FLAGS, MOB_FLAGS, OTHER_KEYS};
use crate::blocks::BlockGetter;
use crate::change::Change;
use crate::damage::DamageSource;
use crate::shape::refresh_body;
use crate::state::{ActiveEffect, Belongings, EntityBody};
use crate::store::{Parts, Store};
use crate::{age, death, leashes, minds, sleeping, species};

/// What `/data merge` does. As in the game, a mob's mind is saved, changed and loaded, so it keeps only what it saves.
pub fn merge(store: &mut impl Store, id: EntityId, changes: &Compound) {
    let mut saved = save_mind(store, id);
    overlay(&mut saved, changes);
    let edge = store.level().info.border.radius;
    if let Some(position) = Keys(changes).numbers("Pos") {
        store.place(id, Vec3::from(position.map(|coordinate| coordinate.clamp(-edge, edge))));
    }
    // Loading `Rotation` turns head and body to the yaw, even if that has not changed.
    let body = store.body_mut(id);
    body.face(body.steering.yaw, body.steering.pitch);
    body.steering.yaw %= 360.0;
    load_body_and_mind(store, id, changes, &saved);
    if store.facts(id).has(EntityFlag::Mob) {
        store.level_mut().changes.push(Change::Awakened(id));
    }
}

/// Applies the keys that `saved` has, and leaves the rest of the body alone. As in the game, a key that is unknown or of
/// the wrong type is passed over. `Pos` and `UUID` are for the caller.
pub(crate) fn load(store: &mut impl Store, id: EntityId, saved: &Compound) {
    load_body_and_mind(store, id, saved, saved);
}

fn load_body_and_mind(store: &mut impl Store, id: EntityId, for_body: &Compound, for_mind: &Compound) {
    let (keys, was_baby) = (Keys(for_body), store.facts(id).has(EntityFlag::Baby));
    load_entity(store.body_mut(id), keys);
    load_mob(store.body_mut(id), keys);
    leashes::load(store.body_mut(id), keys);
    species::load(store, id, keys);
    load_living(store, id, keys);
    if store.facts(id).has(EntityFlag::Baby) != was_baby {
        minds::tell(store, id, Event::AgeChanged);
    }
    minds::load(store, id, for_mind);
    if store.body(id).living.is_some() && store.body(id).health() == 0.0 && store.is_alive(id) {
        death::die(store, id, DamageSource::new(damage_types::GENERIC_KILL));
    }
}

pub(crate) fn overlay(base: &mut Compound, changes: &Compound) {
    for (key, change) in changes {
        match (base.get_mut(key), change) {
            (Some(Tag::Compound(inner)), Tag::Compound(changes)) => overlay(inner, changes),
            _ => _ = base.insert(key.clone(), change.clone()),
        }
    }
}

fn load_entity(body: &mut EntityBody, keys: Keys<'_>) {
    const FASTEST: f64 = 10.0;
    let tamed = |speeds: [f64; 3]| Vec3::from(speeds.map(|speed| if speed.abs() > FASTEST { 0.0 } else { speed }));
    set(&mut body.steering.velocity, keys.numbers("Motion").map(tamed));
    if let Some([yaw, pitch]) = keys.numbers("Rotation") {
        body.face((yaw % 360.0) as f32, pitch.clamp(-90.0, 90.0) as f32);
    }
    set(&mut body.motion.is_weightless, keys.flag("NoGravity"));
    set(&mut body.motion.fall_distance, keys.double("fall_distance"));
    set(&mut body.fire_ticks, keys.short("Fire"));
    set(&mut body.is_silent, keys.flag("Silent"));
    for (key, value) in OTHER_KEYS.into_iter().filter_map(|key| Some((key, keys.0.get(key)?))) {
        body.other_keys.get_or_insert_default().insert(key.to_owned(), value.clone());
    }
    body.frost.load(keys.int("TicksFrozen"));
    set(&mut body.air, keys.short("Air"));
    set(&mut body.name, keys.0.get("CustomName").map(|name| Some(plain_text(name))));
    set(&mut body.tags, keys.list("Tags").map(|tags| tags.iter().filter_map(Tag::as_str).map(str::to_owned).collect()));
    keys.load_flags(&ENTITY_FLAGS, &mut body.facts.flags);
    keys.load_flags(&[("Marker", EntityFlag::Marker)], &mut body.facts.flags);
}

fn load_mob(body: &mut EntityBody, keys: Keys<'_>) {
    let Some(living) = &mut body.living else { return };
    keys.load_flags(&MOB_FLAGS, &mut body.flags);
    if let Some((center, radius)) = keys.block("home_pos").zip(keys.int("home_radius")) {
        living.home = u32::try_from(radius).ok().map(|radius| Home { center, radius });
    }
    for &slot in EquipmentSlot::ALL {
        let chance = keys.compound("drop_chances").and_then(|chances| chances.float(slot.name()));
        set(&mut living.belongings.drop_chances[slot.index()], chance);
    }
    set(&mut living.is_left_handed, keys.flag("LeftHanded"));
    set(&mut living.is_from_bucket, keys.flag("FromBucket"));
    set(&mut living.age.forced, keys.int("ForcedAge"));
    set(&mut living.love_cause, keys.uuid("LoveCause").map(Some));
    set(&mut living.age.is_locked, keys.flag("AgeLocked"));
    let is_baby = match body.record.growth {
        Growth::Ages => {
            set(&mut living.age.ticks, keys.int("Age"));
            Some(living.age.ticks < 0)
        }
        Growth::BornGrown => {
            set(&mut living.age.ticks, keys.int("Age").map(|age| age.max(0)));
            None
        }
        Growth::Fixed => keys.flag("IsBaby"),
        Growth::None => None,
    };
    if let Some(is_baby) = is_baby {
        age::set_baby(body, is_baby);
    }
    if let Some(ticks) = keys.int("InLove") {
        age::set_love(body, ticks.max(0) as u32);
    }
}

fn load_living(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
    let Parts { body, blocks, .. } = store.parts(id);
    let Some(living) = &mut body.living else { return };
    load_belongings(&mut living.belongings, keys, &blocks.catalog().items);
    if keys.list("active_effects").is_some() {
        living.effects = keys.compounds("active_effects").filter_map(read_effect).collect();
    }
    let entries = keys.compounds("attributes");
    let touched: Vec<_> = entries.filter_map(|entry| load_attribute(&mut living.attributes, entry)).collect();
    // Without a health of its own, a new body has its greatest: refreshing brings this down to it.
    let full = (body.ticks_lived == 0 && touched.contains(&Attribute::MaxHealth)).then_some(f32::MAX);
    set(&mut living.vitals.health, keys.float("Health").map(|health| health.max(0.0)).or(full));
    refresh_body(store, id);
    if let Some(living) = store.body_mut(id).living.as_mut().filter(|_| touched.contains(&Attribute::FollowRange)) {
        living.refresh_path_limits();
    }
    if let Some(bed) = keys.block("sleeping_pos") {
        sleeping::take_lying_pose(store, id, bed);
    }
}

fn load_belongings(belongings: &mut Belongings, keys: Keys<'_>, items: &Items) {
    for &slot in EquipmentSlot::ALL {
        let stack = keys.compound("equipment").and_then(|equipment| equipment.compound(slot.name()));
        set(belongings.equipment_mut(slot), stack.map(|stack| stack.as_stack(items)));
    }
    if keys.list("Inventory").is_some() {
        belongings.inventory_mut().fill(None);
        for stack in keys.compounds("Inventory").filter_map(|stack| stack.as_stack(items)) {
            belongings.stow(&stack, items);
        }
    }
}

fn read_effect(keys: Keys<'_>) -> Option<ActiveEffect> {
    Some(ActiveEffect {
        effect: StatusEffect::named(keys.text("id")?)?,
        // The game stores it in a signed byte.
        amplifier: keys.int("amplifier").unwrap_or(0) as u8,
        ticks: u32::try_from(keys.int("duration").unwrap_or(0)).ok(),
    })
}

fn load_attribute(attributes: &mut Attributes, entry: Keys<'_>) -> Option<Attribute> {
    let attribute = Attribute::named(entry.text("id")?)?;
    if let Some(base) = entry.double("base") {
        attributes.set_base(attribute, base);
    }
    attributes.permanent.retain(|(_, modifier)| modifier.attribute != attribute);
    attributes.permanent.extend(entry.compounds("modifiers").filter_map(|modifier| {
        let operation = Operation::named(modifier.text("operation")?)?;
        Some((modifier.text("id")?.to_owned(), operation.of(attribute, modifier.double("amount")?)))
    }));
    Some(attribute)
}
