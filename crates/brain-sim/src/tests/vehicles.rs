//! Minecarts and boats.

use brain_data::property::POWERED;
use brain_host::{BlockPos, Vec3};

use super::play::{on_floor, play};
use crate::simulation::Simulation;

const TRACK: &str = "fill -15 64 0 15 64 0 rail[shape=east_west]";
const POND: &str = "fill -6 58 -6 6 63 6 stone; fill -5 59 -5 5 63 5 water";

/// How far east the first entity of a type moves in each of the next ticks.
#[track_caller]
fn assert_moves(run: &mut Simulation<'static>, kind: &str, expected: &[f64]) {
    let id = run.first(kind);
    for expected in expected {
        let before = run.position(id).x;
        run.play("tick step 1");
        assert_close(run.position(id).x - before, *expected);
    }
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-5, "{actual} is not {expected}");
}

fn rolling(rails: &str, kind: &str, data: &str) -> Simulation<'static> {
    on_floor(&format!("{rails}; summon {kind} 0.5 64.0625 0.5 {{Motion:[0.4d,0d,0d],{data}}}"))
}

#[test]
fn a_cart_rolls_ten_blocks_and_slower_with_a_rider() {
    let mut run = rolling(TRACK, "minecart", "");
    assert_moves(&mut run, "minecart", &[0.4, 0.384, 0.36864]);
    run.play("tick step 400");
    assert_close(run.position(run.first("minecart")).x, 10.5);
    assert_moves(&mut rolling(TRACK, "minecart", "Passengers:[{id:villager,NoAI:1b}]"), "minecart", &[0.3, 0.2991]);
}

#[test]
fn cargo_slows_a_hopper_cart() {
    let full = Vec::from_iter((0..5).map(|slot| format!("{{Slot:{slot}b,id:stone,count:64}}"))).join(",");
    for (items, speed) in [("", 0.398), (&*full, 0.392)] {
        let mut run = rolling(TRACK, "hopper_minecart", &format!("Items:[{items}]"));
        run.play("tick step 1");
        assert_close(run.velocity(run.first("hopper_minecart")).x, speed);
    }
}

#[test]
fn a_live_rail_starts_a_cart_from_a_wall_and_a_dead_one_stops_it() {
    let rails = "fill 0 64 0 5 64 0 powered_rail[shape=east_west]";
    let mut run = on_floor(&format!(
        "{rails}; setblock -1 64 0 stone; setblock 0 63 0 redstone_block; summon minecart 0.5 64.0625 0.5"
    ));
    assert_moves(&mut run, "minecart", &[0.0, 0.02, 0.0792, 0.136032]);
    assert_moves(&mut rolling(rails, "minecart", ""), "minecart", &[0.2, 0.096, 0.04608, 0.022118, 0.0]);
}

#[test]
fn a_cart_starts_down_a_slope() {
    let slope = "setblock -1 64 0 stone; setblock -1 65 0 rail; setblock 0 64 0 rail; setblock 1 64 0 rail";
    let mut run = on_floor(&format!("{slope}; summon minecart 0.5 64.5625 0.5"));
    assert_moves(&mut run, "minecart", &[0.0078125]);
    assert_close(run.velocity(run.first("minecart")).x, 0.007891);
}

#[test]
fn a_lever_powers_nine_rails() {
    let run =
        on_floor("fill 0 64 0 11 64 0 powered_rail[shape=east_west]; setblock 0 64 1 lever[face=floor,powered=true]");
    assert_eq!((0..12).filter(|&x| run.world.block(BlockPos::new(x, 64, 0)).is(POWERED)).count(), 9);
}

#[test]
fn riders_sit_as_deep_as_in_the_game() {
    for (rider, feet) in [("villager", 64.0625), ("zombie", 63.55)] {
        let run =
            on_floor(&format!("{TRACK}; summon minecart 0.5 64.0625 0.5 {{Passengers:[{{id:{rider}}}]}}; tick step 2"));
        assert_close(run.position(run.first(rider)).y, feet);
    }
}

#[test]
fn a_rider_gets_off_beside_a_cart_and_ahead_of_a_boat() {
    let mut run = on_floor(&format!(
        "{TRACK}; summon minecart 0.5 64.0625 0.5 {{Motion:[0.1d,0d,0d],Passengers:[{{id:villager,NoAI:1b}}]}}; tick step 1"
    ));
    run.play("ride @n[type=villager] dismount");
    assert_eq!(run.position(run.first("villager")), Vec3::new(0.5, 64.0, 1.5));

    let run = on_floor(
        "summon oak_boat 0.5 64 0.5 {Passengers:[{id:villager,NoAI:1b,Rotation:[0f,0f]}]}; tick step 1; \
         ride @n[type=villager] dismount",
    );
    assert_close(run.position(run.first("villager")).z - 0.5, 1.272277);
}

#[test]
fn a_hopper_cart_takes_an_item_in_each_tick() {
    let chest = "setblock 0 65 0 chest{Items:[{Slot:0b,id:stone,count:64}]}";
    let run = on_floor(&format!("{TRACK}; {chest}; summon hopper_minecart 0.5 64.0625 0.5; tick step 40"));
    let cart = run.world.entity(run.first("hopper_minecart")).unwrap();
    assert_eq!(cart.stacks().map(|stack| stack.count).sum::<u32>(), 40);
}

#[test]
fn a_boat_settles_on_still_water() {
    let run = play(&format!("{POND}; summon oak_boat 0.5 63.6 0.5; tick step 300"));
    assert_close(run.position(run.first("oak_boat")).y, 63.523264);
}

#[test]
fn a_dragging_column_sinks_a_boat_after_three_seconds() {
    let boat = "summon oak_boat 0.5 63.523 0.5 {Passengers:[{id:villager,NoAI:1b}]}";
    let mut run = play(&format!("{POND}; fill -2 58 -2 2 58 2 magma_block; tick step 30; {boat}; tick step 59"));
    let boat = run.first("oak_boat");
    assert!(run.position(boat).y > 63.4 && run.world.entity(boat).unwrap().ride.passengers().len() == 1);
    run.play("tick step 1");
    assert!(run.velocity(boat).y < -0.6 && run.world.entity(boat).unwrap().ride.passengers().is_empty());
}

#[test]
fn a_cart_passes_a_fall_on_to_its_rider_and_a_boat_does_not() {
    for (vehicle, is_hurt) in [("minecart", true), ("oak_boat", false)] {
        let run = on_floor(&format!("summon {vehicle} 0.5 74 0.5 {{Passengers:[{{id:villager}}]}}; tick step 60"));
        assert_eq!(run.health(run.first("villager")) < 20.0, is_hurt, "{vehicle}");
    }
}

#[test]
fn a_broken_vehicle_drops_itself_as_the_rule_says_and_always_spills_its_cargo() {
    for (rule, dropped) in [(true, (1, 5)), (false, (0, 5))] {
        let cart = "summon chest_minecart 0.5 64 0.5 {Items:[{Slot:0b,id:apple,count:5}]}";
        let run = on_floor(&format!("gamerule entity_drops {rule}; {cart}; damage @n 5"));
        assert_eq!((run.lying("chest_minecart"), run.lying("apple")), dropped);
    }
}
