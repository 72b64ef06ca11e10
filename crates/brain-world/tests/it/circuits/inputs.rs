//! Buttons, plates, tripwire, targets and daylight detectors.

use brain_body::{Milestone, moving, stacks};
use brain_core::{Compound, Tag};
use brain_data::property::{ATTACHED, POWERED};
use brain_data::{ItemStack, entity_types, items};
use brain_host::{EntityId, Vec3};
use brain_world::{Change, Store};

use super::Bench;

impl Bench {
    pub(super) fn add_statue(&mut self, position: Vec3) -> EntityId {
        self.0.spawn_with(entity_types::VILLAGER, position, &Compound::from([("NoAI".into(), Tag::Byte(1))]))
    }

    fn shoot_east(&mut self, from: Vec3) {
        let arrow = self.0.spawn(entity_types::ARROW, from);
        self.0.body_mut(arrow).steering.velocity = Vec3::new(2.0, 0.0, 0.0);
    }
}

#[test]
fn a_button_springs_back_by_its_material() {
    for (button, ticks) in [("stone_button[face=floor]", 20), ("oak_button[face=floor]", 30)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], button);
        bench.click([0, 0, 0]);
        assert_eq!(bench.changes_until(40, [0, 0, 0]), [ticks]);
    }
}

#[test]
fn an_arrow_holds_only_a_wooden_button() {
    for (button, is_held) in [("stone_button[facing=west]", false), ("oak_button[facing=west]", true)] {
        let mut bench = Bench::new();
        bench.set([1, 0, 0], "stone");
        bench.set([0, 0, 0], button);
        bench.shoot_east(Vec3::new(-0.5, 0.4, 0.5));
        bench.run_to(100);
        assert_eq!(bench.get([0, 0, 0]).is(POWERED), is_held, "{button}");
    }
}

#[test]
fn a_plate_that_is_on_looks_only_every_second() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "stone_pressure_plate");
    bench.run_to(4);
    let mob = bench.add_statue(Vec3::new(0.5, 0.0, 0.5));
    assert_eq!(bench.changes_until(29, [0, 0, 0]), [5]);
    moving::teleport(&mut bench.0, mob, Vec3::new(4.5, 0.0, 0.5));
    assert_eq!(bench.changes_until(80, [0, 0, 0]), [45]);
}

#[test]
fn weighted_plates_count_entities() {
    for (plate, level) in [("heavy_weighted_pressure_plate", 2), ("light_weighted_pressure_plate", 11)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], plate);
        for _ in 0..11 {
            let item = stacks::drop_item(&mut bench.0, Vec3::new(0.5, 0.0, 0.5), ItemStack::new(items::IRON_SWORD, 1));
            bench.0.body_mut(item).steering.velocity = Vec3::ZERO;
        }
        bench.run_to(15);
        assert_eq!(bench.power([0, 0, 0]), level, "{plate}");
    }
}

#[test]
fn tripwire_joins_hooks_up_to_41_apart_and_trips_when_it_is_cut() {
    for (far, is_attached) in [(41, true), (42, false)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], "tripwire_hook[facing=east]");
        bench.set([far, 0, 0], "tripwire_hook[facing=west]");
        bench.fill([1, 0, 0], [far - 1, 0, 0], "tripwire");
        bench.run_to(20);
        assert_eq!([0, 7, far].map(|x| bench.get([x, 0, 0]).is(ATTACHED)), [is_attached; 3]);
        bench.set([7, 0, 0], "air");
        assert_eq!(bench.get([far, 0, 0]).is(POWERED), is_attached);
        bench.run_to(30);
        assert!(!bench.get([far, 0, 0]).is(POWERED) && !bench.get([far, 0, 0]).is(ATTACHED));
    }
}

#[test]
fn a_target_rates_a_hit_by_its_distance_from_the_center() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "target");
    bench.shoot_east(Vec3::new(-1.0, 0.5, 0.75));
    bench.run_to(1);
    assert_eq!(bench.power([0, 0, 0]), 8);
    assert_eq!(bench.changes_until(60, [0, 0, 0]), [21]);
}

#[test]
fn a_daylight_detector_follows_the_sun() {
    for (clock, plain, inverted) in [(6000, 15, 0), (1000, 10, 0), (11_000, 10, 0), (18_000, 0, 11)] {
        let mut bench = Bench::new();
        bench.0.set_clock(clock - 20);
        bench.set([0, 0, 0], "daylight_detector");
        bench.set([2, 0, 0], "daylight_detector[inverted=true]");
        bench.run_to(20);
        assert_eq!([bench.power([0, 0, 0]), bench.power([2, 0, 0])], [plain, inverted], "at {clock}");
    }
}

#[test]
fn a_player_presses_a_plate_and_springs_a_trapped_chest() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "stone_pressure_plate");
    bench.set([3, 0, 0], "trapped_chest");
    bench.set([4, 0, 0], "redstone_wire");
    let player = bench.0.add_player("Alex", Vec3::new(0.5, 0.0, 0.5));
    bench.click([3, 0, 0]);
    bench.run_to(12);
    assert_eq!((bench.get([0, 0, 0]).is(POWERED), bench.power([4, 0, 0])), (true, 1));
    bench.0.move_player(player, Vec3::new(-11.5, 0.0, 0.5), 0.0, 0.0);
    assert_eq!(bench.changes_until(30, [4, 0, 0]), [15]);
}

#[test]
fn a_taut_string_feels_only_what_comes_down_to_it() {
    for (height, trips) in [(0.1, true), (0.3, false)] {
        let mut bench = Bench::new();
        bench.set_strictly([0, 0, 0], "tripwire[attached=true]");
        bench.add_statue(Vec3::new(0.5, height, 0.5));
        bench.run_to(2);
        assert_eq!(bench.get([0, 0, 0]).is(POWERED), trips);
    }
}

#[test]
fn an_arrow_rings_a_bell_from_a_side_that_it_can_swing_to() {
    for (bell, rings) in [("bell[facing=east]", true), ("bell[facing=north]", false)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], bell);
        let villager = bench.add_statue(Vec3::new(0.5, 0.0, 3.5));
        bench.shoot_east(Vec3::new(-1.0, 0.5, 0.5));
        bench.run_to(2);
        let heard = |change| matches!(change, Change::Milestone(id, Milestone::HeardBell) if id == villager);
        assert_eq!(bench.0.drain_changes().any(heard), rings, "{bell}");
    }
}

#[test]
fn an_arrow_trips_a_string_that_it_flies_through_within_a_tick() {
    for (height, trips) in [(0.2, true), (0.7, false)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], "tripwire");
        bench.shoot_east(Vec3::new(-0.5, height, 0.5));
        bench.run_to(1);
        assert_eq!(bench.get([0, 0, 0]).is(POWERED), trips);
    }
}
