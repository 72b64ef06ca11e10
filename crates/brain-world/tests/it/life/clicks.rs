//! The order of a right-click, and the uses that any mob has.

use brain_core::Tag;
use brain_data::{ItemStack, entity_types, items};
use brain_host::{BodyFlag, EntityFlag, EquipmentSlot};
use brain_world::{Click, Cue, GameMode};

use super::yard::Yard;

const NAME_TAG: &str = r#"{id:"name_tag",count:2,components:{custom_name:"Billy"}}"#;

#[test]
fn a_name_tag_comes_before_a_mobs_own_tests() {
    let mut yard = Yard::new();
    let allay = yard.summon(entity_types::ALLAY, "{}");
    yard.hold(yard.stack(NAME_TAG));
    assert!(yard.click(allay));
    let body = yard.body(allay);
    assert_eq!((body.name.as_deref(), body.has(BodyFlag::Persistent)), (Some("Billy"), true));
    assert_eq!((body.equipped(EquipmentSlot::MainHand), yard.held().unwrap().count), (None, 1));
}

#[test]
fn a_blank_name_tag_a_spectator_and_a_corpse_do_nothing() {
    let mut yard = Yard::new();
    let goat = yard.summon(entity_types::GOAT, "{}");
    assert!(!yard.give(goat, items::NAME_TAG));
    yard.hold(yard.stack(NAME_TAG));
    yard.world.set_game_mode(yard.player, GameMode::Spectator);
    assert!(!yard.click(goat));
    yard.world.set_game_mode(yard.player, GameMode::Survival);
    brain_body::damage::kill(&mut yard.world, goat);
    assert!(!yard.click(goat));
    assert_eq!(yard.body(goat).name, None);
}

#[test]
fn a_mobs_own_egg_gives_a_baby_of_the_kinds_that_have_any() {
    for (name, has_babies) in [
        ("goat", true),
        ("villager", true),
        ("sniffer", true),
        ("happy_ghast", true),
        ("piglin", true),
        ("zoglin", true),
        ("frog", false),
        ("camel_husk", false),
        ("zombie_nautilus", false),
        ("warden", false),
    ] {
        let mut yard = Yard::new();
        let kind = yard.kind(name);
        let parent = yard.summon(kind, "{}");
        yard.hold(yard.stack(&format!(r#"{{id:"{name}_spawn_egg",components:{{custom_name:"Junior"}}}}"#)));
        yard.click(parent);
        let family = yard.all(kind);
        assert_eq!((family.len(), yard.held().is_none()), (1 + usize::from(has_babies), has_babies), "{name}");
        for &baby in &family[1..] {
            assert!(yard.body(baby).facts.has(EntityFlag::Baby), "{name}");
            assert_eq!(yard.body(baby).name.as_deref(), Some("Junior"));
            assert!(yard.has_cue(Cue::Swing(yard.player, EquipmentSlot::MainHand)));
        }
        assert_eq!((yard.body(parent).age(), yard.orbs()), (0, vec![]));
    }
}

#[test]
fn any_click_keeps_a_nautilus_or_husk_from_despawning() {
    let mut yard = Yard::new();
    yard.world.set_sneaking(yard.player, true);
    for (kind, stays) in [
        (entity_types::NAUTILUS, true),
        (entity_types::ZOMBIE_NAUTILUS, true),
        (entity_types::CAMEL_HUSK, true),
        (entity_types::CAMEL, false),
        (entity_types::HOGLIN, false),
    ] {
        let mob = yard.summon(kind, "{}");
        yard.give(mob, items::STICK);
        assert_eq!(yard.body(mob).has(BodyFlag::Persistent), stays, "{}", yard.body(mob).record.name);
    }
}

#[test]
fn milk_goes_to_the_hand_or_else_to_the_inventory() {
    let mut yard = Yard::new();
    let goat = yard.summon(entity_types::GOAT, "{IsScreamingGoat:1b}");
    let milk = |yard: &Yard| yard.body(yard.player).stacks().filter(|it| it.item == items::MILK_BUCKET).count();
    yard.hold(ItemStack::new(items::BUCKET, 2));
    assert!(yard.click(goat));
    assert_eq!(yard.sounds(), ["entity.goat.screaming.milk"]);
    assert_eq!((yard.held_item(), milk(&yard)), (Some(items::BUCKET), 1));
    assert!(yard.click(goat));
    assert_eq!((yard.held_item(), milk(&yard)), (Some(items::MILK_BUCKET), 2));

    let kid = yard.summon(entity_types::GOAT, "{Age:-100}");
    assert!(!yard.give(kid, items::BUCKET));
}

#[test]
fn a_creative_player_keeps_the_bucket_and_gains_milk_once() {
    let mut yard = Yard::new();
    let goat = yard.summon(entity_types::GOAT, "{}");
    yard.world.set_game_mode(yard.player, GameMode::Creative);
    yard.world.equip(yard.player, EquipmentSlot::OffHand, Some(ItemStack::new(items::BUCKET, 1)));
    for _ in 0..2 {
        assert!(yard.world.click_entity(Click::off_hand(yard.player), goat));
    }
    let items: Vec<_> = yard.body(yard.player).stacks().map(|stack| stack.item).collect();
    assert_eq!(items, [items::BUCKET, items::MILK_BUCKET]);
}

#[test]
fn a_brush_wears_out_on_an_armadillo() {
    let mut yard = Yard::new();
    let armadillo = yard.summon(entity_types::ARMADILLO, "{}");
    assert!(yard.give(armadillo, items::BRUSH));
    assert_eq!(yard.sounds(), ["entity.armadillo.brush"]);
    assert_eq!(yard.held().unwrap().component("minecraft:damage"), Some(&Tag::Int(16)));
    while yard.click(armadillo) {}
    assert_eq!((yard.lying(items::ARMADILLO_SCUTE), yard.held()), (4, None));
}

#[test]
fn a_horns_instrument_follows_from_the_goats_uuid() {
    use brain_host::{Effect, Horn, Host, Toss, Vec3};
    for (screams, instrument) in [(0, "minecraft:seek_goat_horn"), (1, "minecraft:yearn_goat_horn")] {
        let mut yard = Yard::new();
        let goat = yard.summon(entity_types::GOAT, &format!("{{UUID:[I;1,2,4,7],IsScreamingGoat:{screams}b}}"));
        let toss = Toss { from: super::yard::MIDDLE, velocity: Vec3::ZERO };
        brain_body::BodyHost::new(&mut yard.world, goat).apply(Effect::DropHorn(Horn::Left, toss));
        let horn = yard.body(yard.all(entity_types::ITEM)[0]).dropped_stack().unwrap();
        assert_eq!(horn.component("minecraft:instrument"), Some(&Tag::String(instrument.into())));
    }
}
