//! Turtle eggs under foot.

use brain_body::species::player;
use brain_body::{Store, StreamName};
use brain_core::{Compound, Random};
use brain_data::property::EGGS;
use brain_data::{blocks, entity_types};
use brain_host::{GameRule, Vec3};
use brain_world::World;

use super::{count, draws, night, rig};
use crate::yard::{cell, run, spot};

fn nest(eggs: u8) -> (World, Vec3) {
    let mut world = night();
    world.rules_mut().random_tick_speed = 0;
    world.set_block(cell(5, 5), blocks::TURTLE_EGG.default_state().with(EGGS, eggs));
    (world, spot(5, 5).up(7.0 / 16.0))
}

#[test]
fn a_landing_draws_for_all_but_zombies_and_then_each_tick_on_them_does() {
    for (kind, griefs, landings, steps) in [
        (entity_types::COW, true, 1, 1),
        (entity_types::HUSK, true, 0, 1),
        (entity_types::COW, false, 0, 0),
        (entity_types::TURTLE, true, 0, 0),
    ] {
        let (mut world, top) = nest(4);
        world.info_mut().rules.set(GameRule::MobGriefing, griefs);
        world.spawn_with(kind, top.up(0.05), &Compound::new());
        world.level_mut().log_draws();
        run(&mut world, 2);
        let drawn = draws(&mut world, StreamName::Level);
        assert_eq!((count(&drawn, "3"), count(&drawn, "100")), (landings, steps), "{kind:?}");
    }
}

#[test]
fn a_player_breaks_them_one_by_one_whatever_the_rules_and_the_last_leaves_nothing() {
    let (mut world, top) = nest(2);
    world.info_mut().rules.set(GameRule::MobGriefing, false);
    player::join(&mut world, "Alex", top);
    for left in [Some(1), None] {
        rig(&mut world.level_mut().random, |level| level.int_below(100) == 0);
        world.step();
        assert_eq!(world.block(cell(5, 5)).get(EGGS), left);
    }
    assert_eq!(world.entities().count(), 1);
}
