//! Villagers handing each other food and supplies.

use super::prelude::*;

fn meeting(giver: TestEntity, receiver: TestEntity) -> (Rig, Bystander) {
    let mut rig = rig(giver, TradeWithVillager);
    let receiver = Bystander::new(&mut rig, receiver.at(2.5, 64.0, 0.5), &Compound::new());
    rig.set(INTERACTION_TARGET, receiver.id);
    (rig, receiver)
}

fn thrown_in_one_tick(giver: TestEntity, receiver: TestEntity) -> Vec<Stack> {
    let (mut rig, _) = meeting(giver, receiver);
    assert!(rig.tick().started());
    rig.world.dropped()
}

#[test]
fn it_throws_half_a_large_stack_or_what_it_has_over_24() {
    let thrown = |count| thrown_in_one_tick(villager().carrying([stack("carrot", count)]), villager());
    assert_eq!([64, 33, 32, 25].map(thrown), [32, 16, 8, 1].map(|count| vec![stack("carrot", count)]));
    assert_eq!(thrown(24), []);
}

#[test]
fn only_a_farmer_feeds_one_that_has_enough() {
    let (food, fed) = ([stack("bread", 30)], villager().carrying([stack("bread", 3)]));
    assert_eq!(thrown_in_one_tick(villager().carrying(food), fed.clone()), []);
    assert_eq!(thrown_in_one_tick(farmer().carrying(food), fed), [stack("bread", 6)]);
}

#[test]
fn a_farmer_passes_on_spare_wheat() {
    assert_eq!(thrown_in_one_tick(farmer().carrying([stack("wheat", 32)]), farmer()), []);
    assert_eq!(thrown_in_one_tick(farmer().carrying([stack("wheat", 34)]), villager()), [stack("wheat", 17)]);
}

#[test]
fn a_farmer_gets_its_supplies_from_other_professions() {
    let seeds = [stack("wheat_seeds", 40)];
    assert_eq!(thrown_in_one_tick(villager().carrying(seeds), farmer()), [stack("wheat_seeds", 20)]);
    assert_eq!(thrown_in_one_tick(farmer().carrying(seeds), farmer()), []);
    assert_eq!(thrown_in_one_tick(villager().carrying(seeds), villager()), []);
}

#[test]
fn the_two_approach_each_other_and_share_only_up_close() {
    let (mut rig, mut other) = meeting(villager().carrying([stack("carrot", 64)]), villager());
    rig.world[other.id].move_to(2.8, 64.0, 0.5);
    rig.tick();
    other.read_mail(&mut rig);
    assert_eq!(rig.get(WALK_TARGET), walk(Tracker::eyes(other.id), 0.5, 2));
    assert_eq!(other.get(WALK_TARGET), walk(Tracker::eyes(rig.id), 0.5, 2));
    assert_eq!(rig.world.dropped(), []);

    rig.world[other.id].move_to(2.7, 64.0, 0.5);
    rig.tick();
    let gift = &rig.world[rig.world.all("item")[0]];
    assert!(gift.body.velocity.closer_than(Vec3::new(0.3, 0.0, 0.0), 1e-6));
    assert!(gift.facts.position.closer_than(Vec3::new(0.5, 65.32, 0.5), 1e-6));
    assert_eq!(rig.me().count("carrot"), 32);

    rig.world.remove(other.id);
    assert!(rig.tick().stopped() && !rig.has(INTERACTION_TARGET));
}
