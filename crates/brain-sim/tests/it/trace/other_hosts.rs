//! The recorder on a host that shares no code with the simulator's world.

use brain_core::Observe;
use brain_data::{BlockState, blocks};
use brain_host::{BlockPos, EntityId, EntityKey, ItemId, Level};
use brain_mobs::MobRegistry;
use brain_sim::trace::{Ending, Outputs, Recorder, write_page};
use brain_testkit::{TestEntity, TestWorld};
use brain_world::Region;
use proptest::prelude::*;
use serde_json::{Value, json};

const START: i64 = 5_000_000_000;

/// The records of what `play` shows, once they are known to make the same page again.
fn record(play: impl FnOnce(&mut Recorder<'_>)) -> Vec<Value> {
    let (mut trace, mut page, mut page_again) = (Vec::new(), Vec::new(), Vec::new());
    let mut recorder = Recorder::new("server", Outputs::default().trace(&mut trace).page(&mut page)).unwrap();
    play(&mut recorder);
    recorder.finish().unwrap();
    assert_eq!(write_page(trace.as_slice(), &mut page_again).unwrap(), Ending::Whole);
    assert!(page == page_again);
    serde_json::Deserializer::from_slice(&trace).into_iter().map(Result::unwrap).collect()
}

fn of_kind(records: &[Value], kind: &str) -> Vec<Value> {
    records.iter().filter(|record| record["kind"] == kind).cloned().collect()
}

#[test]
fn a_server_records_its_own_mobs_blocks_items_and_events() {
    let mut world = TestWorld::new().at_time(START);
    let villager = world.spawn(TestEntity::of(EntityKey::Villager));
    let zombie = world.spawn(TestEntity::of(EntityKey::Zombie).at(4.5, 64.0, 0.5));
    let mut mind = MobRegistry::vanilla().create("minecraft:villager", 1, &mut world.host(villager)).unwrap();
    mind.brain_mut().observe(Observe::Reasons);

    let records = record(|recorder| {
        for tick in 0..=40 {
            world.set_time(START + tick);
            let host = &mut world.host(villager);
            mind.begin_tick(host);
            mind.think(host);
            mind.end_tick(host);

            let mut frame = recorder.frame(&host.info());
            let floor = Region::between(BlockPos::new(-1, 63, 0), BlockPos::new(1, 63, 0));
            frame.blocks(floor, |_| blocks::STONE.into());
            frame.container(host, BlockPos::new(0, 64, 2), [(ItemId(u32::MAX), 3)]);
            frame.mind(host, &mind);
            frame.name(villager, "Ada");
            if tick < 40 {
                frame.entity(host, zombie);
            } else {
                frame.event(villager, "was sold");
            }
            frame.end().unwrap();
        }
    });

    assert_eq!(of_kind(&records, "start")[0]["time"], START);
    assert_eq!(of_kind(&records, "tick").last().unwrap()["tick"], 40);
    let rows = of_kind(&records, "blocks").into_iter().map(|record| record["rows"].clone());
    assert_eq!(Value::from_iter(rows), json!([[[-1, 63, 0, 1, 0]], [[0, 63, 0, 2, 0]]]));
    assert_eq!(
        of_kind(&records, "container"),
        [json!({"kind": "container", "at": [0, 64, 2], "items": [["item_4294967295", 3]]})]
    );
    let body = &of_kind(&records, "body")[0];
    assert_eq!([&body["name"], &body["role"]], ["Ada", "jobless"]);
    let minds = of_kind(&records, "mind");
    assert!(minds.iter().any(|mind| mind["activity"] == "panic"));
    assert!(minds.iter().any(|mind| mind["memories"]["nearest_hostile"]["entities"] == json!([2])));
    let events = of_kind(&records, "event").into_iter().map(|event| json!([event["id"], event["text"]]));
    assert_eq!(Value::from_iter(events), json!([[1, "was sold"], [2, "vanished"]]));
}

#[test]
fn blocks_that_no_trace_can_hold_are_refused_and_the_recording_goes_on() {
    let info = TestWorld::new().host(EntityId(1)).info();
    let records = record(|recorder| {
        for (far, cause) in [(30_000_000, "more than 32768 cubes of 16"), (i32::MAX, "outside any world")] {
            let mut frame = recorder.frame(&info);
            frame.blocks(Region::between(BlockPos::new(0, 0, 0), BlockPos::new(far, 0, far)), |_| BlockState::AIR);
            assert!(frame.end().unwrap_err().to_string().contains(cause));
        }
    });
    assert_eq!(of_kind(&records, "tick").len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    /// Entities come and go and come back, are shown twice or do not exist, time jumps about, and frames are dropped.
    #[test]
    fn whatever_frames_show_makes_a_trace_that_opens(
        frames in prop::collection::vec((0..50_i64, prop::collection::vec(0..5_usize, 0..6), any::<bool>()), 1..12),
    ) {
        let mut world = TestWorld::new();
        let mut ids: Vec<_> = (0..4).map(|x| world.spawn(TestEntity::named("goat").at(x.into(), 64.0, 0.0))).collect();
        ids.push(EntityId(99));
        let mut mind = MobRegistry::vanilla().create("minecraft:goat", 1, &mut world.host(ids[0])).unwrap();
        mind.brain_mut().memories_mut().set(brain_core::vanilla::memories::NEAREST_LIVING_ENTITIES, ids.clone());
        let records = record(|recorder| {
            for (time, shown, is_ended) in &frames {
                world.set_time(*time);
                let host = &mut world.host(ids[0]);
                let mut frame = recorder.frame(&host.info());
                for &index in shown {
                    if index == 0 { frame.mind(host, &mind) } else { frame.entity(host, ids[index]) }
                    frame.event(ids[(index + 1) % ids.len()], "was counted");
                }
                if *is_ended {
                    frame.end().unwrap();
                }
            }
        });
        let written = frames.iter().rposition(|&(.., is_ended)| is_ended).map_or(0, |last| last + 1);
        prop_assert_eq!(of_kind(&records, "tick").len(), written);
    }
}
