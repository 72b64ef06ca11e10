use brain_core::vanilla::memories::{ATTACK_TARGET, DOORS_TO_CLOSE, NEAREST_VISIBLE_LIVING_ENTITIES};
use brain_core::vanilla::{EntityId, PosSet, VisibleEntities};
use brain_core::*;

use crate::lab::*;

const LIST: Memory<Vec<i32>> = Memory::new("list");
const MOOD: Memory<i32> = Memory::state("mood");

fn trial() -> Trial {
    Trial::remembering([FLAG.any(), COUNT.any(), LIST.any(), MOOD.any()])
}

#[test]
fn a_value_lasts_through_as_many_ticks_as_its_ttl() {
    for (ttl, expected) in [(2, [Some(2), Some(1), Some(0), None]), (0, [Some(0), None, None, None])] {
        let mut trial = trial();
        trial.memories().set_for(FLAG, true, ttl);
        for left in expected {
            assert_eq!((trial.memories().has(FLAG), trial.memories().ttl(FLAG)), (left.is_some(), left));
            trial.tick();
        }
    }
}

#[test]
fn a_ttl_counts_brain_ticks_and_not_time() {
    let mut trial = trial();
    trial.memories().set_for(FLAG, true, 5);
    trial.tick_at(1000);
    assert_eq!(trial.memories().ttl(FLAG), Some(4));
}

#[test]
fn a_plain_write_removes_the_ttl() {
    let mut trial = trial();
    trial.memories().set_for(COUNT, 1, 5);
    trial.memories().set(COUNT, 2);
    (0..100).for_each(|_| _ = trial.tick());
    assert_eq!((trial.brain.memories().get(COUNT), trial.brain.memories().ttl(COUNT)), (Some(&2), None));
}

#[test]
fn an_empty_list_or_set_erases_but_false_zero_and_an_empty_view_are_values() {
    let view = NEAREST_VISIBLE_LIVING_ENTITIES;
    let keys = [LIST.any(), DOORS_TO_CLOSE.any(), FLAG.any(), COUNT.any(), view.any()];
    let mut trial = Trial::remembering(keys);
    let memories = trial.memories();
    memories.set(LIST, vec![1]);
    memories.set(LIST, vec![]);
    memories.set(DOORS_TO_CLOSE, PosSet::default());
    memories.set(FLAG, false);
    memories.set(COUNT, 0);
    memories.set(view, VisibleEntities::default());
    assert_eq!(keys.map(|key| memories.has(key)), [false, false, true, true, true]);
    assert!(memories.holds(FLAG.present()) && memories.holds(LIST.absent()));
}

#[test]
fn a_list_emptied_in_place_stays_present_with_its_ttl() {
    let mut trial = trial();
    let memories = trial.memories();
    memories.set_for(LIST, vec![1], 9);
    memories.get_mut(LIST).unwrap().clear();
    assert_eq!((memories.get(LIST), memories.ttl(LIST)), (Some(&vec![]), Some(9)));
}

#[test]
fn an_unregistered_memory_ignores_writes_and_fails_every_condition() {
    let mut trial = Trial::remembering([]);
    let memories = trial.memories();
    memories.set_for(ATTACK_TARGET, EntityId(1), 3);
    assert_eq!((memories.get(ATTACK_TARGET), memories.ttl(ATTACK_TARGET)), (None, None));
    let conditions = [ATTACK_TARGET.present(), ATTACK_TARGET.absent(), ATTACK_TARGET.registered()];
    assert_eq!(conditions.map(|condition| memories.holds(condition)), [false; 3]);
}

#[test]
fn clearing_keeps_state_and_registration() {
    let mut trial = trial();
    let memories = trial.memories();
    memories.set_for(COUNT, 1, 5);
    memories.set(MOOD, 2);
    memories.clear();
    assert_eq!(format!("{memories:?}"), "{mood: 2}");
    assert!(memories.holds(COUNT.absent()));
}

#[test]
fn an_erased_list_gives_its_allocation_back() {
    let mut trial = trial();
    trial.memories().set(LIST, vec![0; 100]);
    trial.memories().erase(LIST);
    assert!(trial.memories().recycle(LIST).capacity() >= 100);
    assert!(!trial.memories().has(LIST));
}

#[test]
fn hundreds_of_a_users_own_memories_stand_beside_the_games() {
    #[derive(Clone, Debug, PartialEq)]
    struct Burrow(usize);
    impl MemoryValue for Burrow {}

    let own: Vec<Memory<Burrow>> = (0..300).map(|n| Memory::new(format!("moles:burrow_{n}").leak())).collect();
    let dig = succeeding("Dig").when([own[0].present(), own[150].absent(), own[299].present()]);
    let keys = vanilla::memories::ALL.iter().copied().chain(own.iter().map(|key| key.any()));
    let mut trial = Trial::new(keys.fold(idle([dig]), Table::memory));
    assert_eq!(trial.memories().registered().len(), 415);

    own.iter().enumerate().for_each(|(n, &key)| trial.memories().set(key, Burrow(n)));
    assert!(own.iter().enumerate().all(|(n, &key)| trial.memories().get(key) == Some(&Burrow(n))));
    trial.memories().set_for(own[150], Burrow(0), 1);
    trial.memories().set_for(own[299], Burrow(0), 2);
    assert_eq!([(); 3].map(|()| trial.tick().len()), [0, 1, 0]);
}

fn sharing() -> Trial {
    Trial::new(Table::new().memory(FLAG).memory(COUNT).memory(LIST).share(COUNT).share(LIST))
}

#[test]
fn a_snapshot_holds_the_shared_values_of_one_moment() {
    let mut trial = sharing();
    let memories = trial.memories();
    let mut snapshot = Snapshot::default();
    memories.set(FLAG, true);
    memories.set(LIST, vec![1]);
    memories.share_into(&mut snapshot);
    memories.set(COUNT, 5);
    assert_eq!((snapshot.get(FLAG), snapshot.get(COUNT), snapshot.get(LIST)), (None, None, Some(&vec![1])));

    memories.erase(LIST);
    memories.share_into(&mut snapshot);
    assert_eq!((snapshot.get(COUNT), snapshot.get(LIST)), (Some(&5), None));
}

#[test]
fn a_reused_snapshot_keeps_nothing_of_another_brain() {
    let mut snapshot = Snapshot::default();
    snapshot.insert(FLAG, true);
    snapshot.insert(LIST, vec![1]);
    let mut trial = sharing();
    trial.memories().set(COUNT, 5);
    trial.memories().share_into(&mut snapshot);
    assert_eq!((snapshot.get(FLAG), snapshot.get(COUNT), snapshot.get(LIST)), (None, Some(&5), None));
}

#[test]
fn every_change_to_a_shared_memory_is_noticed_and_no_other() {
    type Change = fn(&mut Trial);
    let changes: [(Change, bool); 7] = [
        (|trial| trial.memories().set(COUNT, 1), true),
        (|trial| trial.memories().erase(LIST), true),
        (|trial| trial.memories().get_mut(LIST).unwrap().push(2), true),
        (|trial| _ = trial.memories().recycle(LIST), true),
        (|trial| _ = trial.tick(), true),
        (|trial| trial.memories().erase(COUNT), false),
        (|trial| trial.memories().set(FLAG, true), false),
    ];
    for (index, (change, is_noticed)) in changes.into_iter().enumerate() {
        let mut trial = sharing();
        trial.memories().set_for(LIST, vec![1], 0);
        trial.memories().share_into(&mut Snapshot::default());
        change(&mut trial);
        assert_eq!(trial.memories().shared_changed(), is_noticed, "change {index}");
    }
}
