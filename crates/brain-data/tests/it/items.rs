//! The facts of items.

use brain_data::{Catalog, blocks, entity_types, items};
use brain_host::{Attribute, EquipmentSlot, ItemId};

fn added(item: ItemId, slot: EquipmentSlot, attribute: Attribute) -> f64 {
    let catalog = Catalog::vanilla();
    catalog.items[item].modifiers_in(slot).iter().filter(|it| it.attribute == attribute).map(|it| it.amount).sum()
}

#[test]
fn animal_armor_protects_only_on_the_body() {
    let catalog = Catalog::vanilla();
    let materials = [
        ("copper", 4.0, 0.0),
        ("iron", 5.0, 0.0),
        ("golden", 7.0, 0.0),
        ("diamond", 11.0, 2.0),
        ("netherite", 19.0, 3.0),
    ];
    for (material, armor, toughness) in materials {
        for animal in ["horse", "nautilus"] {
            let item = catalog.items.named(&format!("{material}_{animal}_armor")).unwrap();
            assert_eq!(added(item, EquipmentSlot::Body, Attribute::Armor), armor);
            assert_eq!(added(item, EquipmentSlot::Body, Attribute::ArmorToughness), toughness);
            assert_eq!(added(item, EquipmentSlot::MainHand, Attribute::Armor), 0.0);
        }
    }
    assert_eq!(added(items::LEATHER_HORSE_ARMOR, EquipmentSlot::Body, Attribute::Armor), 3.0);
    assert_eq!(added(items::WOLF_ARMOR, EquipmentSlot::Body, Attribute::Armor), 11.0);
}

#[test]
fn netherite_resists_knockback_and_fire() {
    assert_eq!(added(items::NETHERITE_BOOTS, EquipmentSlot::Feet, Attribute::KnockbackResistance), f64::from(0.1_f32));
    let facts = &Catalog::vanilla().items;
    assert!(facts[items::NETHERITE_BOOTS].is_fire_resistant && !facts[items::DIAMOND_BOOTS].is_fire_resistant);
}

#[test]
fn carpets_harnesses_and_saddles_fit_only_their_animals() {
    let facts = &Catalog::vanilla().items;
    for (item, slot, wearer) in [
        (items::RED_CARPET, EquipmentSlot::Body, entity_types::LLAMA),
        (items::RED_HARNESS, EquipmentSlot::Body, entity_types::HAPPY_GHAST),
        (items::SADDLE, EquipmentSlot::Saddle, entity_types::CAMEL),
    ] {
        let worn = facts[item].equippable.as_ref().unwrap();
        assert!(worn.slot == slot && worn.fits(wearer) && !worn.fits(entity_types::PIGLIN));
    }
    assert!(facts[items::IRON_HELMET].equippable.as_ref().unwrap().fits(entity_types::PIGLIN));
}

#[test]
fn items_know_what_they_place_and_leave() {
    let facts = &Catalog::vanilla().items;
    assert_eq!(
        (facts[items::TORCH].block, facts[items::TORCH].wall_block),
        (Some(blocks::TORCH), Some(blocks::WALL_TORCH))
    );
    assert_eq!(facts[items::REDSTONE].block, Some(blocks::REDSTONE_WIRE));
    assert_eq!(facts[items::HONEY_BOTTLE].remainder, Some(items::GLASS_BOTTLE));
    assert_eq!((facts[items::BRUSH].durability, facts[items::STICK].durability), (Some(64), None));
    assert_eq!(facts[items::OAK_LEAVES].compost_chance, 0.3);
    assert!(facts[items::SHEARS].has_dispenser_use && !facts[items::STICK].has_dispenser_use);
}
