//! The fields of an entity in a dump.

use brain_data::{EntityTrait, ItemStack, entity_types};
use brain_host::{EntityFlag, EntityId, EntityKey, EquipmentSlot, Key};
use brain_world::{EntityBody, Store, World};
use serde_json::{Value, json};

use super::Object;

/// `vehicle` is the number of what it rides.
pub(super) fn fields(world: &World, id: EntityId, vehicle: Option<usize>) -> Object {
    let (body, mut all) = (world.body(id), Object::new());
    let mut put = |key: &str, value: Value| all.insert(key.to_owned(), value);
    let stack = |stack: &ItemStack| json!([world.catalog().items[stack.item].name, stack.count]);
    put("type", body.record.name.into());
    put("pos", json!(body.facts.position.to_array()));
    put("made", body.made.into());
    let worn = EquipmentSlot::ALL.iter().filter_map(|&slot| Some((slot.name().into(), stack(body.equipped(slot)?))));
    let worn: Object = worn.collect();
    put("equipment", if worn.is_empty() { Value::Null } else { worn.into() });
    if body.facts.is(EntityKey::Player) {
        return all;
    }
    let steering = &body.steering;
    put("vel", json!(steering.velocity.to_array()));
    put("yaw", steering.yaw.into());
    put("pitch", steering.pitch.into());
    put("on_ground", body.facts.has(EntityFlag::OnGround).into());
    put("random", body.random.state().into());
    put("vehicle", vehicle.into());
    if body.record.id == entity_types::ITEM {
        put("item", body.dropped_stack().map_or_else(|| json!(["air", 0]), stack));
    }
    if body.living.is_some() {
        put("head_yaw", steering.head_yaw.into());
        put("body_yaw", steering.body_yaw.into());
        put("health", body.health().into());
    }
    if let Some(mind) = world.mind(id).filter(|_| body.record.is(EntityTrait::Brain)) {
        put("activity", brain_data::bare(mind.brain().activity().name()).into());
        put("running", mind.brain().running().map(|behavior| behavior.name).collect());
    }
    all
}

/// What it carries, unless it is a player.
pub(super) fn inventory(body: &EntityBody) -> Option<&[Option<ItemStack>]> {
    let held = body.living.as_ref().map_or(brain_body::vehicles::cargo(body), |living| living.belongings.inventory());
    (!body.facts.is(EntityKey::Player)).then_some(held)
}
