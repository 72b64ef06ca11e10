//! A host that borrows its world from `bevy_ecs`, with `Mind` as a component. The host is `src/ecs.rs`.
//!
//! Two goats find their way around a wall to a farmer's wheat. A system of the server's feeds them, and they breed.

use bevy_ecs::prelude::*;
use brain_core::vanilla::memories::TEMPTING_PLAYER;
use brain_host::{BlockPos, EntityFlag, ItemId, SpawnReason, Vec3};
use examples::blocks::{Blocks, GROUND};
use examples::ecs::{self, Flesh, Meadow, Thinker};
use examples::figure::Figure;

const FARMER: Vec3 = Vec3::new(4.5, 64.0, 0.5);
const ARMS_LENGTH: f64 = 3.0;

/// The server's own systems can read a mind like any other component.
fn feed(mut goats: Query<(Entity, &Thinker, &mut Flesh)>, meadow: Res<Meadow>) {
    for (goat, Thinker(mind), mut flesh) in &mut goats {
        let figure = &mut flesh.0;
        let is_begging =
            mind.brain().memories().has(TEMPTING_PLAYER) && figure.entity.position.closer_than(FARMER, ARMS_LENGTH);
        if is_begging && figure.age == 0 && !figure.entity.has(EntityFlag::InLove) {
            println!("{:>4}  goat {goat} is fed at {}", meadow.time, figure.entity.block());
            figure.feed();
        }
    }
}

fn main() {
    let mut blocks = Blocks::yard(5);
    blocks.fill(BlockPos::new(0, GROUND, -5), BlockPos::new(0, GROUND + 2, 2));
    let mut world = ecs::world(blocks, 1);
    let farmer = Figure::new("player", FARMER).holding(ItemId(1), &["minecraft:wheat", "#minecraft:goat_food"]);
    world.spawn(ecs::arrival(farmer, SpawnReason::Natural));
    for z in [-1.5, 0.5] {
        world.spawn(ecs::arrival(Figure::new("goat", Vec3::new(-2.5, 64.0, z)), SpawnReason::Natural));
    }

    let mut tick = ecs::systems();
    let mut chores = Schedule::default();
    chores.add_systems(feed);
    let mut goats = world.query_filtered::<&Flesh, With<Thinker>>();
    while goats.iter(&world).count() < 3 {
        tick.run(&mut world);
        chores.run(&mut world);
        assert!(world.resource::<Meadow>().time < 600, "they should have bred by now");
    }

    let (kids, parents): (Vec<_>, Vec<_>) = goats.iter(&world).partition(|goat| goat.0.entity.has(EntityFlag::Baby));
    let time = world.resource::<Meadow>().time;
    println!("{time:>4}  a kid is born at {}, with a mind of its own", kids[0].0.entity.block());
    assert_eq!(kids.len(), 1);
    assert!(parents.iter().all(|goat| goat.0.age > 0 && goat.0.entity.position.x > 1.0), "both are past the wall");
}
