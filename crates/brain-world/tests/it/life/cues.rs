//! The cues and sounds that clients are sent.

use brain_body::Cue;
use brain_data::{BlockState, ItemStack, blocks, damage_types, entity_types, items};
use brain_host::{BlockPos, Breakage, Direction, Effect, EntityEvent, EquipmentSlot, Key, Particle, Sound, Vec3};
use brain_world::{BlockHit, Change, Store};

use super::yard::{MIDDLE, Yard};

#[test]
fn what_a_mind_shows_comes_as_cues_and_sounds() {
    let mut yard = Yard::new();
    let (goat, floor) = (yard.summon(entity_types::GOAT, "{}"), BlockPos::new(3, 63, 3));
    for (effect, cue) in [
        (Effect::Swing(EquipmentSlot::MainHand), Cue::Swing(goat, EquipmentSlot::MainHand)),
        (Effect::EntityEvent(goat, EntityEvent::GoatLowersHead), Cue::Entity(goat, EntityEvent::GoatLowersHead)),
        (Effect::Particle(MIDDLE, Particle::SonicBoom), Cue::Particle(MIDDLE, Particle::SonicBoom)),
        (Effect::RemoveBlock(floor, Breakage::Shown), Cue::Broken(floor, blocks::STONE.into())),
        (Effect::Push(yard.player, Vec3::new(1.0, 0.5, 0.0)), Cue::Thrown(yard.player, Vec3::new(1.0, 0.5, 0.0))),
    ] {
        yard.world.with_mind(goat, |_, host| host.apply(effect));
        assert!(yard.has_cue(cue), "{effect:?}");
    }
    let sound = Sound::named("entity.goat.prepare_ram").unwrap();
    yard.world.with_mind(goat, |_, host| host.apply(Effect::Sound { sound, at: None, volume: 1.0, pitch: 1.0 }));
    assert_eq!(yard.sounds(), ["entity.goat.prepare_ram"]);
}

#[test]
fn a_hit_is_shown_and_throws_a_player_away_from_its_attacker() {
    let mut yard = Yard::new();
    let (zombie, victim) = (yard.summon(entity_types::ZOMBIE, "{}"), yard.player);
    let before = yard.body(victim).facts.position;
    brain_body::damage::attack(&mut yard.world, zombie, victim, damage_types::MOB_ATTACK);
    assert!(yard.has_cue(Cue::Hurt {
        victim,
        kind: damage_types::MOB_ATTACK,
        cause: Some(zombie),
        direct: Some(zombie)
    }));
    let is_thrown_south = |change: &Change| matches!(change, Change::Cue(Cue::Thrown(id, way)) if *id == victim && way.z > 0.3 && way.y > 0.3);
    assert!(yard.world.level().changes.iter().any(is_thrown_south));
    yard.run(5);
    assert_eq!(yard.body(victim).facts.position, before);
}

#[test]
fn a_thrown_item_flies_ahead_and_is_picked_up_after_two_seconds() {
    let mut yard = Yard::new();
    yard.put_player(0.5, 0.5);
    let item = yard.world.throw_item(yard.player, ItemStack::new(items::WHEAT, 3)).unwrap();
    yard.run(30);
    let landed = yard.body(item).facts.position;
    assert!(landed.z > 2.0 && (landed.x - 0.5).abs() < 0.01, "{landed}");
    yard.put_player(landed.x, landed.z);
    yard.run(9);
    assert_eq!(yard.held(), None);
    yard.run(1);
    assert!(yard.has_cue(Cue::PickedUp { item, by: yard.player, count: 3 }));
}

#[test]
fn doors_trapdoors_and_gates_sound_as_what_they_are_made_of() {
    let (mut yard, pos) = (Yard::new(), BlockPos::new(0, 64, 2));
    for (block, sound) in [
        ("oak_door", "block.wooden_door.open"),
        ("cherry_door[open=true]", "block.cherry_wood_door.close"),
        ("waxed_exposed_copper_trapdoor", "block.copper_trapdoor.open"),
        ("spruce_fence_gate", "block.fence_gate.open"),
        ("warped_fence_gate", "block.nether_wood_fence_gate.open"),
    ] {
        yard.world.set_block(pos, block.parse::<BlockState>().unwrap());
        yard.world.drain_changes().for_each(drop);
        yard.world.use_block(yard.player, BlockHit { pos, face: Direction::South, point: pos.center() });
        assert_eq!(yard.sounds(), [sound]);
    }
}

#[test]
fn a_spear_that_strikes_is_shown() {
    let mut yard = Yard::new();
    yard.put_player(0.5, 9.5);
    let piglin = yard.summon(entity_types::PIGLIN, r#"{equipment:{mainhand:{id:"golden_spear"}}}"#);
    let strikes = Cue::Entity(piglin, EntityEvent::SpearStrikes);
    for _ in 0..280 {
        assert!(!yard.has_cue(strikes));
        yard.run(1);
        if yard.body(yard.player).health() < 20.0 {
            break;
        }
    }
    assert!(yard.has_cue(strikes));
}
