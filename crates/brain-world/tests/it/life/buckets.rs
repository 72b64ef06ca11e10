//! Catching mobs in buckets, and letting them out.

use brain_core::Tag;
use brain_core::vanilla::memories::HAS_HUNTING_COOLDOWN;
use brain_data::{blocks, entity_types, items};
use brain_host::BlockPos;
use brain_world::Click;

use super::yard::{Yard, compound};

const POOL: BlockPos = BlockPos::new(5, 64, 5);

#[test]
fn a_bucket_keeps_an_axolotls_name_variant_health_age_and_cooldown() {
    let mut yard = Yard::new();
    let axolotl = yard.summon(
        entity_types::AXOLOTL,
        r#"{CustomName:"Lotl",Variant:3,Health:9f,Age:-500,Glowing:1b,Tags:["lost"],
            Brain:{memories:{"minecraft:has_hunting_cooldown":{value:1b,ttl:700L}}}}"#,
    );
    assert!(yard.give(axolotl, items::WATER_BUCKET));
    assert_eq!(yard.sounds(), ["item.bucket.fill_axolotl"]);
    assert!(yard.world.entity(axolotl).is_none());
    let components = compound(
        r#"{"minecraft:custom_name":"Lotl","minecraft:axolotl/variant":"cyan",
            "minecraft:bucket_entity_data":{Health:9f,Age:-500,AgeLocked:0b,Glowing:1b,HuntingCooldown:700L}}"#,
    );
    assert_eq!(yard.held().unwrap().components.as_deref(), Some(&components));

    let freed = yard.world.empty_bucket(Click::main_hand(yard.player), POOL).unwrap();
    assert!(yard.sounds().contains(&"entity.axolotl.idle_air"));
    assert_eq!((yard.held_item(), yard.world.block(POOL).block()), (Some(items::BUCKET), blocks::WATER));
    let body = yard.body(freed);
    assert_eq!((body.name.as_deref(), body.health(), body.age(), body.tags.len()), (Some("Lotl"), 9.0, -500, 0));
    for (key, value) in [("Variant", Tag::Int(3)), ("FromBucket", Tag::Byte(1)), ("Glowing", Tag::Byte(1))] {
        assert_eq!(yard.saved(freed, key), Some(value), "{key}");
    }
    assert!(
        yard.world.with_mind(freed, |mind, host| mind.with_context(host, |cx| cx.has(HAS_HUNTING_COOLDOWN))).unwrap()
    );
}

#[test]
fn a_tadpole_keeps_its_age_in_a_bucket() {
    let mut yard = Yard::new();
    let tadpole = yard.summon(entity_types::TADPOLE, "{Age:1234}");
    assert!(!yard.give(tadpole, items::BUCKET));
    assert!(yard.give(tadpole, items::WATER_BUCKET));
    assert_eq!(yard.held_item(), Some(items::TADPOLE_BUCKET));
    let freed = yard.world.empty_bucket(Click::main_hand(yard.player), POOL).unwrap();
    assert_eq!((yard.body(freed).record.id, yard.body(freed).age()), (entity_types::TADPOLE, 1234));
}

#[test]
fn a_bucket_is_not_emptied_into_stone() {
    let mut yard = Yard::new();
    yard.hold(yard.stack(r#"{id:"axolotl_bucket"}"#));
    assert_eq!(yard.world.empty_bucket(Click::main_hand(yard.player), POOL.below()), None);
    assert_eq!(yard.held_item(), Some(items::AXOLOTL_BUCKET));
}
