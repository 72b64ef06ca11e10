//! Spawning, hitting and losing mobs and players.

use brain_data::{damage_types, entity_types};
use brain_mobs::MobRegistry;
use brain_valence::{Mob, SpawnError};
use valence::entity::EntityId;
use valence::prelude::*;
use valence::protocol::packets::play::{
    EntityEquipmentUpdateS2c, EntitySpawnS2c, MoveRelativeS2c, PlaySoundS2c, PlayerInteractEntityC2s,
    RotateAndMoveRelativeS2c,
};
use valence::protocol::sound::SoundId;

use crate::server::{MIDDLE, TestServer};

#[test]
fn a_mob_that_the_client_lacks_is_refused_by_name() {
    let mut server = TestServer::new();
    let registry = MobRegistry::vanilla();
    let refused = registry.iter().filter_map(|kind| match server.mobs().spawn(kind.id(), MIDDLE) {
        Err(SpawnError::TooNew(name)) => Some(name),
        spawned => spawned.map(|_| None).unwrap(),
    });
    assert_eq!(
        Vec::from_iter(refused).join(" "),
        "armadillo breeze camel_husk copper_golem creaking happy_ghast nautilus zombie_nautilus"
    );
    for (name, words) in [
        ("minecraft:breeze", "Minecraft 1.20.1 has no `breeze`"),
        ("gaot", "gaot"),
        ("skeleton", "`skeleton` is not among the mobs that have a mind"),
        ("player", "`player` is not among"),
    ] {
        let error = server.mobs().spawn(name, MIDDLE).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_newer_mob_that_is_put_into_the_level_does_not_act_unseen() {
    let mut server = TestServer::new();
    let breeze = server.mobs().world_mut().spawn(entity_types::BREEZE, MIDDLE.into());
    server.run(1);
    assert!(server.mobs().world().entity(breeze).is_none());
}

#[test]
fn every_mob_cries_out_in_its_own_voice() {
    let mut server = TestServer::new();
    let mut client = server.join([2.5, 64.0, 2.5]);
    for kind in MobRegistry::vanilla().iter() {
        let Ok(id) = server.mobs().spawn(kind.id(), MIDDLE) else { continue };
        brain_body::damage::suffer(server.mobs().world_mut(), id, damage_types::GENERIC, 0.5);
        server.mobs().world_mut().remove(id);
        server.run(1);
        let Some(SoundId::Direct { id: name, .. }) = client.all::<PlaySoundS2c>().pop().map(|it| it.id) else {
            panic!("{kind:?}")
        };
        assert!(
            name.path().starts_with(&format!("entity.{}.", kind.id())) && name.path().contains("hurt"),
            "{kind:?}: {name}"
        );
    }
}

#[test]
fn a_client_that_adds_up_the_moves_has_the_mob_where_it_is() {
    let mut server = TestServer::new();
    let mut client = server.join([2.5, 64.0, 2.5]);
    let cow = server.mobs().spawn("cow", MIDDLE).unwrap();
    let player = server.mobs().player(client.entity).unwrap();
    server.get::<Inventory>(client.entity).set_slot(36, ItemStack::new(ItemKind::Wheat, 1, None));
    server.run(100);
    let mut deltas = Vec::from_iter(client.all::<MoveRelativeS2c>().iter().map(|it| it.delta));
    deltas.extend(client.all::<RotateAndMoveRelativeS2c>().iter().map(|it| it.delta));
    let moved: DVec3 = deltas.iter().map(|delta| DVec3::from(delta.map(f64::from)) / 4096.0).sum();
    let seen = client.all::<EntitySpawnS2c>()[0].position + moved;
    let [cow, player] = [cow, player].map(|id| server.mobs().world().entity(id).unwrap().facts.position);
    assert!(cow.closer_than(player, 4.0) && cow.closer_than(seen.to_array().into(), 0.001), "{cow} {seen}");
}

#[test]
fn equipment_is_sent_again_when_a_mob_comes_back_into_view() {
    let mut server = TestServer::new();
    let brute = server.mobs().spawn("piglin_brute", MIDDLE).unwrap();
    server.mobs().world_mut().merge_entity(brute, &[("PersistenceRequired".into(), brain_core::Tag::Byte(1))].into());
    let mut client = server.join([300.5, 64.0, 0.5]);
    for (x, times) in [(300.5, 0), (20.5, 1), (300.5, 1), (20.5, 2)] {
        server.get::<Position>(client.entity).set([x, 100.0, 0.5]);
        server.run(2);
        let axes = client.all::<EntityEquipmentUpdateS2c>().into_iter().filter_map(|it| it.equipment[0].item.clone());
        assert_eq!(axes.filter(|stack| stack.item == ItemKind::GoldenAxe).count(), times);
    }
}

#[test]
fn a_hit_from_too_far_does_nothing() {
    for (x, health) in [(6.5, 9.0), (0.5, 10.0)] {
        let mut server = TestServer::new();
        let (cow, client) = (server.mobs().spawn("cow", MIDDLE).unwrap(), server.join([x, 64.0, 8.5]));
        let entity = server.mobs().entity(cow).unwrap();
        let entity_id = server.get::<EntityId>(entity).get().into();
        client.send(&PlayerInteractEntityC2s { entity_id, interact: EntityInteraction::Attack, sneaking: false });
        server.run(1);
        assert_eq!(server.mobs().world().entity(cow).unwrap().health(), health);
    }
}

#[test]
fn a_mob_and_the_entity_that_shows_it_go_together() {
    let mut server = TestServer::new();
    let [cow, pig, _] = ["cow", "pig", "goat"].map(|mob| server.mobs().spawn(mob, MIDDLE).unwrap());
    let shown = |server: &mut TestServer| server.app.world.query::<&Mob>().iter(&server.app.world).count();
    server.run(1);
    let entity = server.mobs().entity(cow).unwrap();
    server.app.world.entity_mut(entity).insert(Despawned);
    server.mobs().world_mut().remove(pig);
    server.run(1);
    assert_eq!((server.mobs().world().entities().count(), shown(&mut server)), (1, 1));
    server.app.world.entity_mut(server.layer).insert(Despawned);
    server.run(2);
    assert_eq!(shown(&mut server), 0);
}

#[test]
fn a_client_that_leaves_in_a_fight_leaves_no_player_and_no_target() {
    use brain_core::vanilla::memories::ATTACK_TARGET;
    let mut server = TestServer::new();
    let (brute, client) = (server.mobs().spawn("piglin_brute", MIDDLE).unwrap(), server.join([2.5, 64.0, 8.5]));
    let has_target =
        |server: &mut TestServer| server.mobs().world().mind(brute).unwrap().brain().memories().has(ATTACK_TARGET);
    server.run(30);
    assert!(has_target(&mut server));
    server.app.world.entity_mut(client.entity).remove::<Client>();
    server.run(30);
    assert_eq!((has_target(&mut server), server.mobs().world().entities().count()), (false, 1));
}
