//! A host that borrows its entities from `bevy_ecs`, with bodies and minds as components. The host is `src/ecs.rs`.
//!
//! Two goats find their way around a wall to a farmer's wheat. A system of the server's feeds them, and they breed.

use bevy_ecs::prelude::*;
use brain_body::species::player;
use brain_body::{Click, Store, interaction, spawning, stacks};
use brain_core::vanilla::memories::TEMPTING_PLAYER;
use brain_data::{ItemStack, blocks, entity_types, items};
use brain_host::{BlockPos, EntityFlag, EntityId, EquipmentSlot, Slot, Vec3};
use brain_mobs::MobRegistry;
use examples::blocks::{Blocks, GROUND};
use examples::ecs::{self, Body, EcsStore, Meadow, Thinker};

const FARMER: Vec3 = Vec3::new(4.5, 64.0, 0.5);
const ARMS_LENGTH: f64 = 3.0;

/// The server's own systems read a mind like any other component. Gives each beggar with the player that it begs of.
fn find_beggars(mobs: Query<(Entity, &Thinker, &Body)>) -> Vec<(EntityId, EntityId)> {
    let near = mobs.iter().filter(|(_, _, Body(body))| body.facts.position.closer_than(FARMER, ARMS_LENGTH));
    near.filter_map(|(goat, Thinker(mind), _)| {
        Some((ecs::id_of(goat), *mind.as_ref()?.brain().memories().get(TEMPTING_PLAYER)?))
    })
    .collect()
}

fn feed(In(beggars): In<Vec<(EntityId, EntityId)>>, world: &mut World) {
    ecs::with_store(world, |store: &mut EcsStore<MobRegistry>| {
        for (goat, farmer) in beggars {
            if interaction::use_entity(store, Click::main_hand(farmer), goat) {
                println!("{:>4}  a goat is fed at {}", store.level().info.time, store.facts(goat).block());
            }
        }
    });
}

fn main() {
    let mut yard = Blocks::yard(5);
    yard.fill(BlockPos::new(0, GROUND, -5), BlockPos::new(0, GROUND + 2, 2), blocks::STONE.into());
    let mut world = World::new();
    world.insert_resource(Meadow::new(yard, MobRegistry::vanilla(), 1));
    ecs::with_store(&mut world, |store: &mut EcsStore<MobRegistry>| {
        let farmer = player::join(store, "Farmer", FARMER);
        stacks::put(store, Slot::Equipment(farmer, EquipmentSlot::MainHand), &ItemStack::new(items::WHEAT, 8));
        for z in [-1.5, 0.5] {
            spawning::spawn(store, entity_types::GOAT, Vec3::new(-2.5, 64.0, z));
        }
    });

    let mut schedule = Schedule::default();
    schedule.add_systems((ecs::tick::<MobRegistry>, find_beggars.pipe(feed)).chain());
    let time = |world: &World| world.resource::<Meadow<MobRegistry>>().level.info.time;
    let mut entities = world.query::<(&Body, &Thinker)>();
    while entities.iter(&world).filter(|(_, thinker)| thinker.0.is_some()).count() < 3 {
        schedule.run(&mut world);
        assert!(time(&world) < 600, "they should have bred by now");
    }

    let goats = entities.iter(&world).filter(|(_, thinker)| thinker.0.is_some()).map(|(Body(body), _)| body);
    let (kids, parents): (Vec<_>, Vec<_>) = goats.partition(|goat| goat.facts.has(EntityFlag::Baby));
    println!("{:>4}  a kid is born at {}, with a mind of its own", time(&world), kids[0].facts.block());
    assert_eq!(kids.len(), 1);
    assert!(parents.iter().all(|goat| goat.age() > 0 && goat.facts.position.x > 1.0), "both are past the wall");
}
