//! Blocks and chunks, in both directions.

use brain_data::{blocks, entity_types};
use brain_host::BlockPos as OurPos;
use valence::prelude::*;

use crate::server::{MIDDLE, TestServer, lawn};

#[test]
fn every_block_state_of_the_client_is_known_with_its_properties() {
    let mut server = TestServer::new();
    let place = |state: BlockState| {
        (i32::from(state.to_raw()) % 16, i32::from(state.to_raw()) / 256, i32::from(state.to_raw()) / 16 % 16)
    };
    let states = Vec::from_iter((0..).map_while(BlockState::from_raw));
    server.mobs().world_mut().rules_mut().random_tick_speed = 0;
    server.blocks().insert_chunk([5, 0], UnloadedChunk::new());
    for (&state, (x, y, z)) in states.iter().zip(states.iter().copied().map(place)) {
        server.blocks().set_block([80 + x, y, z], state);
    }
    server.run(1);
    for (&state, (x, y, z)) in states.iter().zip(states.iter().copied().map(place)) {
        let (ours, kind) = (server.mobs().world().block(OurPos::new(80 + x, y, z)), state.to_kind());
        assert!(ours.name().ends_with(kind.to_str()), "{state:?} is {ours}");
        // Hoppers, sensors and the like have had their first tick.
        if state.block_entity_kind().is_none() {
            for &name in kind.props() {
                assert_eq!(ours.get_named(name.to_str()), state.get(name).map(PropValue::to_str), "{state:?}");
            }
        }
    }
}

#[test]
fn what_the_server_sets_in_the_layer_reaches_the_level() {
    let mut server = TestServer::new();
    server.mobs().spawn("cow", MIDDLE).unwrap();
    server.run(1);
    server.blocks().set_block([2, 64, 2], BlockState::LECTERN);
    server.blocks().set_block([2, 300, 2], BlockState::STONE);
    server.run(1);
    assert!(server.mobs().world().points_of_interest().at(OurPos::new(2, 64, 2)).is_some());
    server.run(3);
    assert_eq!(server.mobs().world().block(OurPos::new(2, 300, 2)), blocks::STONE.into());
}

#[test]
fn what_happens_in_the_level_reaches_the_layer() {
    let mut server = TestServer::new();
    server.mobs().set_block([8, 67, 8], BlockState::SAND);
    server.run(40);
    let [high, low] = [67, 64].map(|y| server.blocks().block([8, y, 8]).unwrap().state);
    assert_eq!([high, low], [BlockState::AIR, BlockState::SAND]);
}

#[test]
fn a_newer_block_is_shown_as_stone_and_stays_what_it_is() {
    let (mut server, pos) = (TestServer::new(), OurPos::new(3, 64, 3));
    server.mobs().world_mut().set_block(pos, blocks::PALE_OAK_PLANKS);
    server.run(1);
    assert_eq!(server.blocks().block([3, 64, 3]).unwrap().state, BlockState::STONE);
    server.run(10);
    assert_eq!(server.mobs().world().block(pos), blocks::PALE_OAK_PLANKS.into());
}

#[test]
fn mobs_wait_for_a_chunk_that_the_layer_lacks() {
    let mut server = TestServer::new();
    let heights = |server: &mut TestServer| {
        let goats = server.mobs().world().entities().filter(|(_, body)| body.record.id == entity_types::GOAT);
        Vec::from_iter(goats.map(|(_, body)| body.facts.position.y))
    };
    server.mobs().spawn("goat", MIDDLE).unwrap();
    server.mobs().spawn("goat", [40.5, 64.0, 8.5]).unwrap();
    server.run(5);
    server.blocks().remove_chunk([0, 0]);
    server.run(30);
    assert!(heights(&mut server).is_empty());
    server.blocks().insert_chunk([0, 0], lawn());
    server.blocks().insert_chunk([2, 0], lawn());
    server.run(10);
    assert_eq!(heights(&mut server), [64.0, 64.0]);
}
