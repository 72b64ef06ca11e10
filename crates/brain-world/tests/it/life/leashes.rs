//! Leads.

use brain_body::aim::BlockHit;
use brain_body::leashes::holder_of;
use brain_core::Tag;
use brain_data::{blocks, entity_types, items};
use brain_host::{BlockPos, Direction, EntityId, Home, Pose};
use brain_world::GameMode;

use super::yard::{Yard, compound};

const POST: BlockPos = BlockPos::new(2, 64, 2);

fn lead(yard: &mut Yard, name: &str, data: &str) -> EntityId {
    let mob = yard.summon(yard.kind(name), data);
    assert!(yard.give(mob, items::LEAD));
    assert_eq!((holder_of(yard.body(mob)), yard.held()), (Some(yard.player), None));
    mob
}

fn home(yard: &Yard, id: EntityId) -> Option<Home> {
    yard.body(id).living.as_ref().unwrap().home
}

#[test]
fn a_lead_holds_all_but_seven_kinds() {
    let led = "allay armadillo axolotl camel camel_husk copper_golem frog goat happy_ghast hoglin nautilus sniffer \
               zoglin zombie_nautilus";
    for name in led.split(' ') {
        lead(&mut Yard::new(), name, "{}");
    }
    for name in ["villager", "tadpole", "piglin", "piglin_brute", "breeze", "creaking", "warden"] {
        let mut yard = Yard::new();
        let mob = yard.summon(yard.kind(name), "{}");
        yard.give(mob, items::LEAD);
        assert_eq!(holder_of(yard.body(mob)), None, "{name}");
    }
}

#[test]
fn a_zombie_nautilus_under_a_mob_refuses_a_lead() {
    let mut yard = Yard::new();
    let data = r#"{id:"zombie_nautilus",Pos:[0.5,64.0,0.5],Passengers:[{id:"drowned"}]}"#;
    let mount = yard.world.load_entity(&compound(data)).unwrap();
    yard.run(1);
    assert!(!yard.give(mount, items::LEAD));
}

#[test]
fn a_second_click_drops_the_lead_unless_the_player_is_creative() {
    for (mode, dropped) in [(GameMode::Survival, 1), (GameMode::Creative, 0)] {
        let mut yard = Yard::new();
        let goat = lead(&mut yard, "goat", "{}");
        yard.run(1);
        assert_eq!(home(&yard, goat), Some(Home { center: BlockPos::new(0, 64, 4), radius: 5 }));
        yard.world.set_game_mode(yard.player, mode);
        assert!(yard.click(goat));
        assert_eq!(yard.sounds(), ["item.lead.untied"]);
        assert_eq!((holder_of(yard.body(goat)), home(&yard, goat), yard.lying(items::LEAD)), (None, None, dropped));
    }
}

#[test]
fn a_mob_follows_its_holder_until_the_lead_snaps() {
    let mut yard = Yard::new();
    let goat = lead(&mut yard, "goat", "{}");
    for step in 0..140 {
        yard.put_player(0.5, 4.5 + f64::from(step) * 0.1);
        yard.run(1);
    }
    assert!(yard.body(goat).facts.position.z > 11.0);
    yard.put_player(0.5, -8.0);
    assert!(yard.listen(1).contains(&"item.lead.break"));
    assert_eq!((holder_of(yard.body(goat)), yard.lying(items::LEAD)), (None, 1));
}

#[test]
fn a_happy_ghasts_lead_is_longer() {
    let mut yard = Yard::new();
    let ghast = lead(&mut yard, "happy_ghast", "{NoAI:1b}");
    yard.put_player(0.5, 15.5);
    yard.run(1);
    assert_eq!(home(&yard, ghast).map(|home| home.radius), Some(9));
    yard.put_player(0.5, 17.0);
    yard.run(1);
    assert_eq!(holder_of(yard.body(ghast)), None);
}

#[test]
fn a_taut_lead_gets_a_camel_up() {
    let mut yard = Yard::new();
    yard.world.info_mut().time = 1000;
    let camel = lead(&mut yard, "camel", "{LastPoseTick:-900L}");
    yard.run(5);
    assert_eq!(yard.body(camel).posture().pose, Pose::Sitting);
    yard.put_player(0.5, 10.5);
    yard.run(1);
    assert_eq!(yard.body(camel).posture().pose, Pose::Standing);
}

#[test]
fn a_sneaking_player_ties_its_mobs_to_another_and_shears_cut_them() {
    let mut yard = Yard::new();
    let goats = [(); 2].map(|()| lead(&mut yard, "goat", "{}"));
    let camel = yard.summon(entity_types::CAMEL, "{}");
    yard.world.set_sneaking(yard.player, true);
    assert!(yard.click(camel));
    assert_eq!(goats.map(|goat| holder_of(yard.body(goat))), [Some(camel); 2]);
    assert!(yard.give(camel, items::SHEARS));
    assert_eq!((yard.sounds(), yard.lying(items::LEAD)), (vec!["item.shears.snip"], 2));
}

#[test]
fn a_lead_is_saved_with_its_holder_or_its_fence() {
    let mut yard = Yard::new();
    let goat = lead(&mut yard, "goat", "{NoAI:1b}");
    let goat = yard.reload(goat);
    yard.run(1);
    assert_eq!(holder_of(yard.body(goat)), Some(yard.player));

    yard.world.set_block(POST, blocks::OAK_FENCE);
    assert!(yard.world.use_block(yard.player, BlockHit { pos: POST, face: Direction::Up, point: POST.center() }));
    assert_eq!(yard.saved(goat, "leash"), Some(Tag::IntArray(vec![2, 64, 2])));
    let goat = yard.reload(goat);
    yard.run(1);
    assert_eq!(Vec::from_iter(holder_of(yard.body(goat))), yard.all(entity_types::LEASH_KNOT));
    yard.world.set_block(POST, blocks::AIR);
    yard.put_player(9.0, 9.0);
    yard.run(102);
    assert_eq!((holder_of(yard.body(goat)), yard.lying(items::LEAD)), (None, 1));
}

#[test]
fn the_lead_drops_when_its_holder_never_comes_or_the_mob_dies_or_mounts() {
    let mut yard = Yard::new();
    yard.summon(entity_types::GOAT, "{leash:{UUID:[I;9,9,9,9]},NoAI:1b}");
    yard.run(100);
    assert_eq!(yard.lying(items::LEAD), 0);
    yard.run(1);
    assert_eq!(yard.lying(items::LEAD), 1);
    let [dying, riding] = [(); 2].map(|()| lead(&mut yard, "goat", "{NoAI:1b}"));
    brain_body::damage::kill(&mut yard.world, dying);
    let cart = yard.summon(entity_types::MINECART, "{}");
    brain_body::riding::mount(&mut yard.world, riding, cart);
    yard.run(1);
    assert_eq!(yard.lying(items::LEAD), 3);
}
