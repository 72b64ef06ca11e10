//! Making minds.

use brain_host::{Capability, Key, Profession};
use brain_mobs::MobRegistry;
use brain_testkit::{TestEntity, TestWorld};

fn create(kind: &str, withheld: &[Capability]) -> Result<(), String> {
    let mut world = TestWorld::new();
    world.withheld = withheld.iter().copied().collect();
    let id = world.spawn(TestEntity::villager(Profession::None));
    MobRegistry::vanilla().create(kind, 1, &mut world.host(id)).map(drop).map_err(|error| error.to_string())
}

#[test]
fn a_missing_capability_is_an_error_that_names_it() {
    use Capability::*;
    for needed in [Navigation, Items, Pois, Village, Farming] {
        let error = create("minecraft:villager", &[needed]).unwrap_err();
        assert!(error.contains(needed.name()) && error.contains("villager"), "{error}");
    }
    assert_eq!(create("villager", &[Containers, Trading, Raids]), Ok(()));
}

#[test]
fn an_unknown_mob_is_an_error_that_names_it() {
    assert!(create("minecraft:vilager", &[]).unwrap_err().contains("vilager"));
}
