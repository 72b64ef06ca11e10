//! What is in a villager's brain.

use brain_core::Outline;

use super::prelude::*;

fn outline(body: TestEntity) -> Outline {
    let (crowd, id) = alone(body, 0);
    crowd.mind(id).brain().blueprint().outline().clone()
}

#[test]
fn tables_stay_as_they_are() {
    insta::assert_snapshot!("adult", table_text(&outline(villager())));
    insta::assert_snapshot!("baby", table_text(&outline(villager().baby())));
    insta::assert_snapshot!("farmer", table_text(&outline(farmer())));
}

#[test]
fn every_villager_registers_the_same_thirty_memories() {
    let expected = outline(villager()).memories;
    assert_eq!(expected.len(), 30);
    assert!(!expected.contains(&LAST_WORKED_AT_POI.any()));
    let mut crowd = Crowd::new(TestWorld::new());
    for adult in Profession::ALL.iter().copied().map(TestEntity::villager) {
        for id in [crowd.spawn(adult.clone()), crowd.spawn(adult.baby())] {
            assert_eq!(crowd.mind(id).brain().blueprint().outline().memories, expected);
        }
    }
}

/// `expected` has the priorities that several activities share.
#[track_caller]
fn assert_activity_order(body: TestEntity, expected: [(i32, &str); 7]) {
    let activities = outline(body).activities;
    let order_at = |priority| {
        let sharing = activities.iter().filter(|entry| entry.behaviors.iter().any(|(at, _)| *at == priority));
        (priority, sharing.map(|entry| entry.activity.name()).collect::<Vec<_>>().join(" "))
    };
    let shared: Vec<_> = (0..=99).map(order_at).filter(|(_, order)| order.contains(' ')).collect();
    assert_eq!(shared, expected.map(|(priority, order)| (priority, order.to_owned())));
}

/// Measured on 26.1.2.
#[test]
fn activities_of_equal_priority_go_in_the_games_order() {
    let adult = [
        (0, "core hide pre_raid raid panic"),
        (1, "core hide panic"),
        (2, "rest core meet idle work raid"),
        (3, "rest core meet idle work panic"),
        (5, "rest core hide meet pre_raid idle work raid panic"),
        (10, "core meet work"),
        (99, "rest meet pre_raid idle work raid"),
    ];
    let baby = [
        (0, "play core hide pre_raid raid panic"),
        (1, "core hide panic"),
        (2, "rest core meet idle raid"),
        (3, "rest core meet idle panic"),
        (5, "play rest core hide meet pre_raid idle raid panic"),
        (10, "core meet"),
        (99, "play rest meet pre_raid idle raid"),
    ];
    assert_activity_order(villager(), adult);
    assert_activity_order(farmer(), adult);
    assert_activity_order(villager().baby(), baby);
}
