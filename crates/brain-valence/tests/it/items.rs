//! Players' inventories.

use brain_data::items;
use brain_host::{EquipmentSlot, Slot};
use valence::nbt::{List, compound};
use valence::prelude::*;
use valence::protocol::Packet;
use valence::protocol::packets::play::player_action_c2s::PlayerAction;
use valence::protocol::packets::play::{PlayerActionC2s, UpdateSelectedSlotC2s};

use crate::server::{MIDDLE, TestClient, TestServer};

const HAND: u16 = 36;

fn held(server: &mut TestServer, client: &TestClient) -> Option<brain_data::ItemStack> {
    let player = server.mobs().player(client.entity)?;
    server.mobs().world().entity(player)?.equipped(EquipmentSlot::MainHand).cloned()
}

/// Throws the held stack, and goes after it.
fn throw_and_fetch(server: &mut TestServer, client: &TestClient) {
    let (position, direction) = (BlockPos::new(0, 0, 0), Direction::Down);
    client.send(&PlayerActionC2s { action: PlayerAction::DropAllItems, position, direction, sequence: 0.into() });
    server.run(30);
    assert_eq!(server.get::<Inventory>(client.entity).slot(HAND), None);
    let lying =
        server.mobs().world().entities().find(|(_, body)| body.dropped_stack().is_some()).unwrap().1.facts.position;
    server.get::<Position>(client.entity).set(lying.to_array());
    server.run(15);
}

#[test]
fn every_item_of_the_client_is_known() {
    let mut server = TestServer::new();
    let client = server.join(MIDDLE);
    for kinds in ItemKind::ALL[1..].chunks(36) {
        let inventory = server.get::<Inventory>(client.entity);
        (9..).zip(kinds).for_each(|(slot, &kind)| inventory.set_slot(slot, ItemStack::new(kind, 1, None)));
        server.run(1);
        let (player, world) = (server.mobs().player(client.entity).unwrap(), server.mobs().world());
        let stacks = (0..36).filter_map(|index| brain_body::stacks::stack(world, Slot::Inventory(player, index)));
        let names = Vec::from_iter(stacks.map(|stack| brain_data::Catalog::vanilla().items[stack.item].name));
        assert_eq!(kinds.iter().find(|kind| !names.iter().any(|name| name.ends_with(kind.to_str()))), None);
    }
}

#[test]
fn a_stack_keeps_its_data_on_the_ground_and_mobs_read_it() {
    let mut server = TestServer::new();
    let client = server.join(MIDDLE);
    let data = compound! {
        "Damage" => 7,
        "Enchantments" => List::Compound(vec![compound! { "id" => "minecraft:looting", "lvl" => 2_i16 }]),
        "display" => compound! { "Name" => r#"{"text":"Sting","color":"red"}"# },
        "shop" => compound! { "prices" => List::Int(vec![1, 2]) },
    };
    let sword = ItemStack::new(ItemKind::IronSword, 1, Some(data));
    server.get::<Inventory>(client.entity).set_slot(HAND, sword.clone());
    server.run(1);
    let ours = held(&mut server, &client).unwrap();
    assert_eq!(ours.enchantment_level("looting"), 2);
    assert_eq!(ours.component("minecraft:custom_name"), Some(&brain_core::Tag::String("Sting".into())));
    throw_and_fetch(&mut server, &client);
    assert_eq!(server.get::<Inventory>(client.entity).slot(HAND), Some(&sword));
}

#[test]
fn a_newer_item_is_shown_as_paper_and_stays_what_it_is() {
    let mut server = TestServer::new();
    let (client, spear) = (server.join(MIDDLE), brain_data::ItemStack::new(items::GOLDEN_SPEAR, 1));
    let player = server.mobs().player(client.entity).unwrap();
    server.mobs().world_mut().equip(player, EquipmentSlot::MainHand, Some(spear.clone()));
    server.run(1);
    assert_eq!(server.get::<Inventory>(client.entity).slot(HAND).unwrap().item, ItemKind::Paper);
    throw_and_fetch(&mut server, &client);
    assert_eq!(held(&mut server, &client), Some(spear));
}

#[test]
fn the_main_hand_follows_the_chosen_slot() {
    let mut server = TestServer::new();
    let client = server.join(MIDDLE);
    server.get::<Inventory>(client.entity).set_slot(HAND + 3, ItemStack::new(ItemKind::Wheat, 5, None));
    server.run(1);
    assert_eq!(held(&mut server, &client), None);
    client.send_body(UpdateSelectedSlotC2s::ID, 3_i16.to_be_bytes().into());
    server.run(1);
    assert_eq!(held(&mut server, &client), Some(brain_data::ItemStack::new(items::WHEAT, 5)));
    assert_eq!(server.get::<Inventory>(client.entity).slots().flatten().count(), 1);
}
