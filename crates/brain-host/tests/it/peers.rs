use std::fmt::Debug;

use brain_core::Table;
use brain_core::vanilla::memories::LAST_SLEPT;
use brain_host::*;
use brain_testkit::{Rig, TestEntity, TestWorld};

#[track_caller]
fn arrives_whole<P: Payload + Debug + PartialEq>(payload: P) {
    let message = MessageKind::new("mine").with(payload);
    assert_eq!(["mine", "other"].map(|name| message.read(MessageKind::new(name))), [Some(payload), None]);
}

#[test]
fn a_message_is_read_back_only_by_its_own_kind() {
    arrives_whole(());
    arrives_whole(EntityId(u64::MAX));
    arrives_whole(Uuid::from_ints([-1, 2, i32::MIN, 4]));
    arrives_whole(GlobalPos::new(Dimension(u32::MAX), BlockPos::new(i32::MIN, -64, i32::MAX)));
}

#[test]
fn refreshing_a_summary_leaves_its_published_clones_as_they_were() {
    let mut world = TestWorld::new();
    let villager = world.spawn(TestEntity::named("villager"));
    let mut rig = Rig::table(world, villager, Table::new().memory(LAST_SLEPT).share(LAST_SLEPT));
    let mut summary = Summary::default();
    let published = [1, 2].map(|time| {
        summary.refresh(rig.set(LAST_SLEPT, time).brain.memories_mut());
        summary.clone()
    });
    assert_eq!(published.map(|summary| summary.get(LAST_SLEPT)), [Some(1), Some(2)]);
}
