//! What lava does beside flowing: it hardens, and it sets things alight.

use brain_body::{BlockGetter, Store};
use brain_core::Random;
use brain_data::{BlockTrait, Fluid, FluidKind, Mechanic, blocks};
use brain_host::Direction::{East, North, South, Up, West};
use brain_host::{BlockPos, Direction, EntityFlag};

use crate::families::fire;
use crate::world::World;

/// Turns lava that touches water, or blue ice over soul soil, into rock. Says whether it did.
pub(super) fn harden(world: &mut World, pos: BlockPos, lava: Fluid) -> bool {
    let is_on_soul_soil = world.block(pos.below()).block() == blocks::SOUL_SOIL;
    let rock = [Up, North, South, West, East].into_iter().find_map(|side| {
        let neighbor = world.states.info(side.step(pos, 1));
        if neighbor.holds(FluidKind::Water) {
            Some(if lava.source { blocks::OBSIDIAN } else { blocks::COBBLESTONE })
        } else {
            (is_on_soul_soil && neighbor.id == blocks::BLUE_ICE).then_some(blocks::BASALT)
        }
    });
    rock.is_some_and(|rock| world.set_block(pos, rock))
}

/// One random tick.
pub(super) fn throw_sparks(world: &mut World, pos: BlockPos) {
    if !is_near_player(world, pos) {
        return;
    }
    let rises = world.level.random.int_below(3);
    if rises == 0 {
        for _ in 0..3 {
            let fuel = stray(world, pos);
            if is_air(world, fuel.above()) && catches_fire(world, fuel) {
                fire::light(world, fuel.above());
            }
        }
    }
    let mut spark = pos;
    for _ in 0..rises {
        spark = stray(world, spark.above());
        if is_air(world, spark) && Direction::ALL.into_iter().any(|side| catches_fire(world, side.step(spark, 1))) {
            return fire::light(world, spark);
        }
        if world.states.info(spark).is(BlockTrait::BlocksMotion) {
            return;
        }
    }
}

fn is_near_player(world: &World, pos: BlockPos) -> bool {
    let Some(radius) = world.level.rules.fire_spread_radius_around_player else { return true };
    world.level.players().iter().map(|&id| world.facts(id)).any(|player| {
        !player.has(EntityFlag::Spectator) && player.position.closer_than(pos.corner(), f64::from(radius))
    })
}

fn stray(world: &mut World, from: BlockPos) -> BlockPos {
    let mut offset = || world.level.random.int_below(3) - 1;
    from.offset(offset(), 0, offset())
}

fn is_air(world: &World, pos: BlockPos) -> bool {
    world.states.info(pos).is(BlockTrait::Air)
}

fn catches_fire(world: &World, pos: BlockPos) -> bool {
    world.mechanics(world.block(pos)).is(Mechanic::IgnitedByLava)
}
