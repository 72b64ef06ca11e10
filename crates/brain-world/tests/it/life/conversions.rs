//! What a mob keeps when it turns into another.

use brain_body::leashes;
use brain_core::Tag;
use brain_data::{entity_types, items};
use brain_host::{BodyFlag, EntityFlag, EquipmentSlot, StatusEffect};

use super::yard::{MIDDLE, Yard};

#[test]
fn a_piglin_keeps_its_labels_and_gear_but_not_its_inventory() {
    let mut yard = Yard::new();
    yard.summon(
        entity_types::PIGLIN,
        r#"{TimeInOverworld:299,CustomName:"Pigby",Tags:["a"],Silent:1b,LeftHanded:1b,Invulnerable:1b,Health:3f,
            data:{mark:4},PortalCooldown:300,Inventory:[{id:"stick"}],
            equipment:{mainhand:{id:"golden_sword"}},drop_chances:{mainhand:2f}}"#,
    );
    yard.run(3);
    let zombie = yard.all(entity_types::ZOMBIFIED_PIGLIN)[0];
    let body = yard.body(zombie);
    assert_eq!((body.name.as_deref(), &body.tags[..], body.health()), (Some("Pigby"), &["a".to_owned()][..], 20.0));
    assert_eq!(body.stacks().map(|stack| stack.item).collect::<Vec<_>>(), [items::GOLDEN_SWORD]);
    assert!(body.living.as_ref().unwrap().belongings.is_sure_drop(EquipmentSlot::MainHand));
    assert_eq!(body.level_of(StatusEffect::Nausea), Some(1));
    for key in ["Silent", "LeftHanded", "Invulnerable"] {
        assert_eq!(yard.number(zombie, key), Some(1), "{key}");
    }
    assert_eq!(yard.saved(zombie, "data"), Some(Tag::compound([("mark", Tag::Int(4))])));
}

#[test]
fn a_piglet_stays_a_baby_on_its_lead() {
    let mut yard = Yard::new();
    let piglet = yard.summon(entity_types::HOGLIN, "{TimeInOverworld:299,Age:-9000,CanPickUpLoot:1b}");
    yard.give(piglet, items::LEAD);
    yard.run(3);
    let zoglin = yard.body(yard.all(entity_types::ZOGLIN)[0]);
    assert!(zoglin.facts.has(EntityFlag::Baby) && !zoglin.has(BodyFlag::PicksUpLoot));
    assert_eq!((leashes::holder_of(zoglin), yard.lying(items::LEAD)), (Some(yard.player), 0));
}

#[test]
fn a_tadpole_becomes_the_frog_of_its_biome() {
    let mut yard = Yard::new();
    yard.world.set_biome(brain_world::Biome::named("snowy_plains"));
    yard.summon(entity_types::TADPOLE, "{Age:23999}");
    assert!(yard.listen(1).contains(&"entity.tadpole.grow_up"));
    let frog = yard.all(entity_types::FROG)[0];
    assert!(yard.body(frog).has(BodyFlag::Persistent));
    assert_eq!(yard.saved(frog, "variant"), Some(Tag::String("minecraft:cold".into())));
}

#[test]
fn lightning_makes_a_witch_of_a_villager_unless_it_is_peaceful() {
    let mut yard = Yard::new();
    yard.summon(entity_types::VILLAGER, r#"{CustomName:"Agnes"}"#);
    yard.world.spawn(entity_types::LIGHTNING_BOLT, MIDDLE);
    yard.run(1);
    assert_eq!(yard.all(entity_types::VILLAGER), []);
    let witch = yard.body(yard.all(entity_types::WITCH)[0]);
    assert_eq!((witch.name.as_deref(), witch.health(), witch.fire_ticks.max(0)), (Some("Agnes"), 26.0, 0));
    assert!(witch.has(BodyFlag::Persistent));

    let mut yard = Yard::new();
    yard.world.info_mut().difficulty = brain_host::Difficulty::Peaceful;
    let villager = yard.summon(entity_types::VILLAGER, "{}");
    yard.world.spawn(entity_types::LIGHTNING_BOLT, MIDDLE);
    yard.run(1);
    assert_eq!(yard.body(villager).health(), 15.0);
}
