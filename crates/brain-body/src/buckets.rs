//! Mobs in buckets, and water from bottles.

use brain_core::{Compound, Random, Tag};
use brain_data::{EntityTypeId, ItemStack, entity_types, items};
use brain_host::{EntityId, GameEvent, ItemId, Vec3, math};

use crate::click::Click;
use crate::saving::{self, Keys, plain_text};
use crate::store::{Group, Parts, Store};
use crate::{leashes, sounds, spawning, species, vibrations};

const ENTITY_DATA: &str = "minecraft:bucket_entity_data";
const CUSTOM_NAME: &str = "minecraft:custom_name";
const KEPT_VALUES: [&str; 3] = ["Health", "Age", "AgeLocked"];
/// A bucket has these keys only if they are set.
const KEPT_FLAGS: [&str; 5] = ["NoAI", "Silent", "NoGravity", "Glowing", "Invulnerable"];

/// Each mob that a bucket holds, with the item and the sound of catching it.
const CATCHES: [(EntityTypeId, ItemId, &str); 6] = [
    (entity_types::AXOLOTL, items::AXOLOTL_BUCKET, "item.bucket.fill_axolotl"),
    (entity_types::COD, items::COD_BUCKET, "item.bucket.fill_fish"),
    (entity_types::PUFFERFISH, items::PUFFERFISH_BUCKET, "item.bucket.fill_fish"),
    (entity_types::SALMON, items::SALMON_BUCKET, "item.bucket.fill_fish"),
    (entity_types::TROPICAL_FISH, items::TROPICAL_FISH_BUCKET, "item.bucket.fill_fish"),
    (entity_types::TADPOLE, items::TADPOLE_BUCKET, "item.bucket.fill_tadpole"),
];

/// A bucket while it is being filled.
#[derive(Debug)]
pub(crate) struct Catch<'a> {
    /// All that the mob saves.
    pub(crate) saved: Keys<'a>,
    pub(crate) components: &'a mut Compound,
    pub(crate) entity_data: &'a mut Compound,
}

/// The type of mob in a bucket.
pub fn mob_in(bucket: ItemId) -> Option<EntityTypeId> {
    CATCHES.iter().find(|catch| catch.1 == bucket).map(|catch| catch.0)
}

/// Lets the mob out of a bucket, if that holds one. The bucket and its water are for the caller.
pub fn release(store: &mut impl Store, bucket: &ItemStack, position: Vec3, by: Option<EntityId>) -> Option<EntityId> {
    let id = spawning::create(store, mob_in(bucket.item)?, position);
    let Parts { body, level, .. } = store.parts(id);
    body.face(math::wrap_degrees(level.random.float() * 360.0), 0.0);
    let data = match bucket.component(ENTITY_DATA) {
        Some(Tag::Compound(data)) => data.clone(),
        _ => Compound::new(),
    };
    apply_components(store, id, bucket);
    let mut kept = data.clone();
    kept.retain(|key, _| KEPT_VALUES.contains(&key.as_str()) || KEPT_FLAGS.contains(&key.as_str()));
    kept.insert("FromBucket".into(), saving::flag(true));
    saving::load(store, id, &kept);
    species::leave_bucket(store, id, Keys(&data));
    sounds::utter_ambient(store, id);
    vibrations::emit(store, GameEvent::EntityPlace, position, by);
    Some(id)
}

/// A thrown bottle of water bursts at a point, and wets the mobs around.
pub fn splash_water(store: &mut impl Store, point: Vec3) {
    let bottle = store.catalog().entities[entity_types::SPLASH_POTION].adult.size.bounds_at(point);
    store.with_nearby(Group::Living, bottle.grown(4.0, 2.0), |store, found| {
        found.iter().for_each(|&id| species::on_splashed(store, id));
    });
}

/// A player catches a mob with a water bucket.
pub(crate) fn catch(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let catch = CATCHES.iter().find(|catch| catch.0 == store.body(id).record.id);
    let Some(&(_, item, sound)) = catch.filter(|_| click.holds(store, items::WATER_BUCKET)) else { return false };
    sounds::plain(store, id, sound);
    let bucket = fill(store, id, item);
    click.exchange_always(store, bucket);
    leashes::drop_lead(store, id);
    spawning::discard(store, id);
    true
}

/// Gives a new mob the name and the looks of the bucket or egg that it came from.
pub(crate) fn apply_components(store: &mut impl Store, id: EntityId, source: &ItemStack) {
    if let Some(name) = source.component(CUSTOM_NAME) {
        store.body_mut(id).name = Some(plain_text(name));
    }
    if let Some(components) = &source.components {
        species::apply_components(store, id, Keys(components));
    }
}

fn fill(store: &mut impl Store, id: EntityId, item: ItemId) -> ItemStack {
    let saved = saving::save(store, id);
    let is_kept =
        |key: &str| KEPT_VALUES.contains(&key) || KEPT_FLAGS.contains(&key) && Keys(&saved).flag(key) == Some(true);
    let mut entity_data = saved.clone();
    entity_data.retain(|key, _| is_kept(key));
    let mut components = Compound::new();
    components.extend(saved.get("CustomName").map(|name| (CUSTOM_NAME.to_owned(), name.clone())));
    species::enter_bucket(
        store,
        id,
        Catch { saved: Keys(&saved), components: &mut components, entity_data: &mut entity_data },
    );
    components.insert(ENTITY_DATA.into(), Tag::Compound(entity_data));
    ItemStack { item, count: 1, components: Some(components.into()) }
}
