//! Taming, gear, riding and dashing.

use brain_body::species::synced::Field;
use brain_core::Tag;
use brain_data::{ItemStack, entity_types, items};
use brain_host::{BodyFlag, EntityEvent, EntityId, EquipmentSlot, Pose, StatusEffect, Vec3};
use brain_world::Cue;

use super::yard::{MIDDLE, Yard};

const TAME: &str = "{Owner:[I;1,2,3,4]}";
const SADDLED: &str = r#"{Owner:[I;1,2,3,4],equipment:{saddle:{id:"saddle"}}}"#;

/// A mount that has finished getting up, with the player on it.
fn ridden(name: &str, data: &str) -> (Yard, EntityId) {
    let mut yard = Yard::new();
    yard.world.info_mut().time = 1000;
    let mount = yard.summon(yard.kind(name), data);
    yard.run(2);
    assert!(yard.click(mount));
    assert_eq!(yard.body(yard.player).ride.vehicle(), Some(mount));
    (yard, mount)
}

#[test]
fn pufferfish_tame_a_nautilus_for_the_player() {
    let mut yard = Yard::new();
    let nautilus = yard.summon(entity_types::NAUTILUS, "{}");
    assert!(!yard.give(nautilus, items::COD) && !yard.give(nautilus, items::SADDLE));
    while !yard.body(nautilus).has(BodyFlag::Tame) {
        assert!(yard.give(nautilus, items::PUFFERFISH) && yard.held().is_none());
        let is_tame = yard.body(nautilus).has(BodyFlag::Tame);
        assert!(
            yard.has_cue(Cue::Entity(nautilus, if is_tame { EntityEvent::Tamed } else { EntityEvent::TamingFailed }))
        );
    }
    let uuid = yard.body(yard.player).uuid();
    assert_eq!(yard.saved(nautilus, "Owner"), Some(Tag::IntArray(uuid.to_ints().into())));
}

#[test]
fn gear_goes_on_as_a_sure_drop_and_shears_take_it_off() {
    for (name, item, slot, on, off) in [
        ("camel", items::SADDLE, EquipmentSlot::Saddle, "entity.camel.saddle", "item.saddle.unequip"),
        ("camel_husk", items::SADDLE, EquipmentSlot::Saddle, "entity.camel_husk.saddle", "item.saddle.unequip"),
        ("nautilus", items::SADDLE, EquipmentSlot::Saddle, "item.nautilus_saddle_equip", "item.saddle.unequip"),
        (
            "nautilus",
            items::IRON_NAUTILUS_ARMOR,
            EquipmentSlot::Body,
            "item.armor.equip_nautilus",
            "item.armor.unequip_nautilus",
        ),
        (
            "happy_ghast",
            items::RED_HARNESS,
            EquipmentSlot::Body,
            "entity.happy_ghast.equip",
            "entity.happy_ghast.unequip",
        ),
    ] {
        let mut yard = Yard::new();
        let mob = yard.summon(yard.kind(name), TAME);
        yard.run(2);
        assert!(yard.give(mob, item), "{name}");
        assert_eq!((yard.sounds(), yard.held()), (vec![on], None));
        let belongings = &yard.body(mob).living.as_ref().unwrap().belongings;
        assert!(belongings.equipped(slot).is_some() && belongings.is_sure_drop(slot));
        assert!(yard.give(mob, items::SHEARS));
        assert_eq!((yard.sounds(), yard.lying(item), yard.body(mob).equipped(slot)), (vec![off], 1, None));
    }
}

#[test]
fn babies_take_no_gear_and_the_curse_of_binding_keeps_it_on() {
    let mut yard = Yard::new();
    for (name, item) in [("camel", items::SADDLE), ("nautilus", items::SADDLE), ("happy_ghast", items::RED_HARNESS)] {
        let baby = yard.summon(yard.kind(name), "{Age:-99,Owner:[I;1,2,3,4]}");
        yard.give(baby, item);
        assert_eq!(yard.held_item(), Some(item), "{name}");
    }
    let cursed = r#"{equipment:{saddle:{id:"saddle",components:{enchantments:{binding_curse:1}}}}}"#;
    let camel = yard.summon(entity_types::CAMEL, cursed);
    yard.give(camel, items::SHEARS);
    assert!(yard.body(camel).equipped(EquipmentSlot::Saddle).is_some());
}

#[test]
fn sneaking_opens_the_inventory_whose_slots_take_only_gear() {
    let mut yard = Yard::new();
    let camel = yard.summon(entity_types::CAMEL, "{}");
    yard.world.set_sneaking(yard.player, true);
    assert!(yard.click(camel) && yard.has_cue(Cue::Inventory { player: yard.player, mount: camel }));
    let [stick, saddle] = [items::STICK, items::SADDLE].map(|item| ItemStack::new(item, 1));
    assert_eq!(yard.world.swap_gear(camel, EquipmentSlot::Saddle, Some(stick.clone())), Err(stick));
    assert_eq!(yard.world.swap_gear(camel, EquipmentSlot::Saddle, Some(saddle.clone())), Ok(None));
    assert!(yard.body(camel).has(BodyFlag::Persistent));
    assert_eq!(yard.world.swap_gear(camel, EquipmentSlot::Saddle, None), Ok(Some(saddle)));
}

#[test]
fn a_camel_takes_two_players_and_is_steered_only_with_a_saddle() {
    let (mut yard, camel) = ridden("camel", "{}");
    let others = ["Bo", "Cy"].map(|name| yard.world.add_player(name, MIDDLE));
    others.iter().for_each(|&other| _ = yard.world.use_entity(other, camel));
    assert_eq!(yard.body(camel).ride.passengers(), [yard.player, others[0]]);
    assert!(!yard.world.steer(yard.player, MIDDLE, 0.0, 0.0));

    let (mut yard, camel) = ridden("camel", SADDLED);
    let goal = Vec3::new(3.5, 66.0, 0.5);
    assert!(yard.world.steer(yard.player, goal, 0.0, 0.0));
    yard.run(300);
    assert_eq!(yard.body(camel).facts.position, goal);
    assert!((yard.body(yard.player).facts.position - (goal + Vec3::new(0.0, 1.4, 0.5))).length() < 1e-6);
    yard.world.dismount(yard.player);
    yard.run(20);
    assert_eq!(yard.body(camel).facts.position.y, 64.0);
}

#[test]
fn a_sitting_camel_rises_for_its_rider_and_does_not_dash_before() {
    let (mut yard, camel) = ridden("camel", r#"{LastPoseTick:-900L,equipment:{saddle:{id:"saddle"}}}"#);
    assert!(!yard.world.dash(yard.player));
    yard.world.urge_on(yard.player);
    assert_eq!(yard.body(camel).posture().pose, Pose::Standing);
}

#[test]
fn a_dash_shows_for_seven_ticks_and_is_ready_again_after_its_cooldown() {
    for (name, index, cooldown, dash, ready) in [
        ("camel", 19, 55, "entity.camel.dash", "entity.camel.dash_ready"),
        ("nautilus", 20, 40, "entity.nautilus.dash_land", "entity.nautilus.dash_ready_land"),
    ] {
        let (mut yard, mount) = ridden(name, SADDLED);
        assert!(yard.world.dash(yard.player) && yard.sounds().contains(&dash), "{name}");
        let is_dashing = |yard: &Yard| {
            yard.world.synced_fields(mount).iter().any(|it| (it.index, &it.value) == (index, &Field::Flag(true)))
        };
        yard.run(6);
        assert!(is_dashing(&yard) && !yard.world.dash(yard.player));
        yard.run(1);
        assert!(!is_dashing(&yard));
        assert!(!yard.listen(cooldown - 8).contains(&ready));
        assert!(yard.listen(1).contains(&ready) && yard.world.dash(yard.player));
    }
}

#[test]
fn a_nautilus_lends_its_rider_breath() {
    let (mut yard, _) = ridden("nautilus", TAME);
    yard.run(200);
    assert_eq!(yard.body(yard.player).level_of(StatusEffect::BreathOfTheNautilus), Some(1));
    yard.world.dismount(yard.player);
    yard.run(60);
    assert_eq!(yard.body(yard.player).level_of(StatusEffect::BreathOfTheNautilus), None);
}

#[test]
fn a_harnessed_ghast_wears_its_goggles_while_it_is_ridden() {
    let mut yard = Yard::new();
    let bare = yard.summon(entity_types::HAPPY_GHAST, "{}");
    assert!(!yard.click(bare));

    let (mut yard, ghast) = ridden("happy_ghast", r#"{equipment:{body:{id:"red_harness"}}}"#);
    assert_eq!(yard.sounds(), ["entity.happy_ghast.harness_goggles_down"]);
    yard.world.dismount(yard.player);
    assert_eq!(yard.sounds().last(), Some(&"entity.happy_ghast.harness_goggles_up"));
    assert_eq!(yard.body(yard.player).facts.position, yard.body(ghast).facts.position.up(4.0));
}
