//! Rails, minecarts and boats.

use brain_body::{Group, Store, damage, riding, vehicles};
use brain_data::entity_types::{
    CHEST_MINECART, FALLING_BLOCK, HOPPER_MINECART, ITEM, MINECART, OAK_BOAT, VILLAGER, ZOMBIE,
};
use brain_data::property::POWERED;
use brain_data::{EntityTypeId, ItemStack, damage_types, items};
use brain_host::{EntityFlag, EntityId, Vec3};

use crate::bench::{Bench, state};
use crate::life::yard::compound;
use crate::yard::run_until;

const ON_RAIL: [f64; 3] = [0.5, 0.0625, 0.5];
const EASTWARDS: &str = "{Motion:[0.4d,0d,0d]}";
const STILL: &str = "{NoAI:1b}";

impl Bench {
    pub(crate) fn summon(&mut self, kind: EntityTypeId, position: [f64; 3], data: &str) -> EntityId {
        self.0.spawn_with(kind, position.into(), &compound(data))
    }

    pub(crate) fn position(&self, id: EntityId) -> Vec3 {
        self.0.facts(id).position
    }

    pub(crate) fn velocity(&self, id: EntityId) -> Vec3 {
        self.0.body(id).steering.velocity
    }

    /// Runs on, and holds a body to how far east it goes in each tick.
    #[track_caller]
    pub(crate) fn assert_moves(&mut self, id: EntityId, moves: &[f64]) {
        for &expected in moves {
            let start = self.position(id).x;
            self.0.step();
            assert_near(self.position(id).x - start, expected);
        }
    }

    fn passengers(&self, id: EntityId) -> &[EntityId] {
        self.0.body(id).ride.passengers()
    }
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-5, "{found} is not {expected}");
}

/// Rails from the origin eastwards.
fn track(rail: &str) -> Bench {
    let mut bench = Bench::new();
    bench.fill([0, 0, 0], [17, 0, 0], &format!("{rail}[shape=east_west]"));
    bench
}

/// Sources in the layer y = 0.
fn pond() -> Bench {
    let mut bench = Bench::new();
    bench.fill([-3, 0, -3], [3, 0, 3], "glass");
    bench.fill([-2, 0, -2], [2, 0, 2], "water");
    bench
}

/// Three cells wide, with its sources at x = 0, running east.
pub(crate) fn stream() -> Bench {
    let mut bench = Bench::new();
    bench.fill([-1, 0, -2], [9, 0, 2], "glass");
    bench.fill([0, 0, -1], [8, 0, 1], "air");
    bench.fill([0, 0, -1], [0, 0, 1], "water");
    bench.run_to(50);
    bench
}

#[test]
fn an_empty_cart_coasts_ten_blocks() {
    let mut bench = track("rail");
    let cart = bench.summon(MINECART, ON_RAIL, EASTWARDS);
    bench.assert_moves(cart, &[0.4, 0.384, 0.368_64]);
    bench.run_to(300);
    assert!((bench.position(cart).x - 10.5).abs() < 0.01);
}

#[test]
fn a_rider_takes_a_quarter_off_the_move_and_sits_at_its_own_height() {
    for (kind, feet) in [(VILLAGER, 0.0625), (ZOMBIE, -0.45)] {
        let mut bench = track("rail");
        let (cart, rider) = (bench.summon(MINECART, ON_RAIL, EASTWARDS), bench.summon(kind, ON_RAIL, STILL));
        riding::mount(&mut bench.0, rider, cart);
        bench.assert_moves(cart, &[0.3, 0.2991]);
        assert_near(bench.position(rider).y, feet);
    }
}

#[test]
fn a_full_hopper_cart_slows_faster_than_an_empty_one() {
    for (load, speed) in [(None, 0.398), (Some(ItemStack::new(items::WHEAT, 64)), 0.392)] {
        let mut bench = track("rail");
        let cart = bench.summon(HOPPER_MINECART, ON_RAIL, EASTWARDS);
        vehicles::cargo_mut(bench.0.body_mut(cart)).fill(load);
        bench.0.step();
        assert_near(bench.velocity(cart).x, speed);
    }
}

#[test]
fn a_lever_powers_nine_rails_which_launch_a_cart_from_a_wall() {
    let mut bench = track("powered_rail");
    bench.set([-1, 0, 0], "stone");
    bench.set([0, 0, 1], "lever[face=floor,powered=true]");
    assert_eq!((0..12).filter(|&x| bench.get([x, 0, 0]).is(POWERED)).count(), 9);
    let cart = bench.summon(MINECART, ON_RAIL, "{}");
    bench.assert_moves(cart, &[0.0, 0.02, 0.0792, 0.136_032]);
}

#[test]
fn dead_powered_rails_stop_a_cart() {
    let mut bench = track("powered_rail");
    let cart = bench.summon(MINECART, ON_RAIL, EASTWARDS);
    bench.assert_moves(cart, &[0.2, 0.096, 0.046_08, 0.022_118, 0.0]);
}

#[test]
fn a_cart_on_a_slope_sets_off_downhill() {
    let mut bench = track("rail");
    bench.set([-1, 0, 0], "stone");
    bench.set([-1, 1, 0], "rail");
    assert_eq!(bench.get([0, 0, 0]), state("rail[shape=ascending_west]"));
    let cart = bench.summon(MINECART, [0.5, 0.5625, 0.5], "{}");
    bench.assert_moves(cart, &[0.007_812_5]);
    assert_near(bench.velocity(cart).x, 0.007_891);
}

#[test]
fn a_cart_that_finds_another_shares_its_speed() {
    let mut bench = track("rail");
    // The drag leaves it 0.3 at the end of its move.
    let finder = bench.summon(MINECART, ON_RAIL, "{Motion:[0.3125d,0d,0d]}");
    let found = bench.summon(MINECART, [1.8125, 0.0625, 0.5], "{}");
    brain_body::tick::tick_entity(&mut bench.0, finder);
    assert_near(bench.velocity(finder).x, 0.16);
    assert_near(bench.velocity(found).x, 0.2);
}

#[test]
fn an_activator_rail_puts_a_villager_down_on_the_right_and_leaves_a_boat_where_it_is() {
    for (kind, z) in [(VILLAGER, 1.5), (OAK_BOAT, 0.5)] {
        let mut bench = track("rail");
        bench.set([2, -1, 0], "redstone_block");
        bench.set([2, 0, 0], "activator_rail[shape=east_west]");
        let (rider, cart) = (bench.summon(kind, ON_RAIL, STILL), bench.summon(MINECART, ON_RAIL, EASTWARDS));
        riding::mount(&mut bench.0, rider, cart);
        run_until(&mut bench.0, 20, |world| world.body(cart).ride.passengers().is_empty());
        assert_eq!((bench.position(rider).block().x, bench.position(rider).z), (2, z));
    }
}

#[test]
fn a_hopper_cart_takes_an_item_in_every_tick() {
    let mut bench = track("rail");
    bench.set([0, 1, 0], "chest");
    (0..6).for_each(|slot| bench.stock([0, 1, 0], slot, items::WHEAT, 64));
    let cart = bench.summon(HOPPER_MINECART, ON_RAIL, "{}");
    for (tick, count) in [(1, 1), (319, 319), (320, 320), (330, 320)] {
        bench.run_to(tick);
        assert_eq!(bench.0.body(cart).stacks().map(|stack| stack.count).sum::<u32>(), count);
    }
}

#[test]
fn a_cobweb_holds_a_cart_back() {
    let mut bench = Bench::new();
    bench.fill([0, 3, 0], [1, 3, 0], "cobweb");
    let cart = bench.summon(MINECART, [0.5, 3.1, 0.5], EASTWARDS);
    bench.assert_moves(cart, &[0.4, 0.095, 0.0]);
}

#[test]
fn a_cart_that_slides_down_honey_draws_for_each_touch() {
    let mut bench = Bench::new();
    bench.set([0, 5, 0], "honey_block");
    bench.summon(MINECART, [1.45, 5.5, 0.5], "{Motion:[0d,-0.3d,0d]}");
    let before = bench.0.level().random.state();
    bench.0.step();
    assert_ne!(bench.0.level().random.state(), before);
}

#[test]
fn cargo_spills_however_a_cart_ends_and_before_its_item_drops() {
    type End = fn(&mut Bench, EntityId);
    let hit: End = |bench, cart| damage::suffer(&mut bench.0, cart, damage_types::GENERIC, 5.0);
    let kill: End = |bench, cart| damage::kill(&mut bench.0, cart);
    let all = [(items::WHEAT, 3), (items::CHEST_MINECART, 1)];
    for (end, entity_drops, left) in [(hit, true, &all[..]), (hit, false, &all[..1]), (kill, true, &all[..1])] {
        let mut bench = Bench::new();
        bench.0.rules_mut().entity_drops = entity_drops;
        let cart = bench.summon(CHEST_MINECART, ON_RAIL, r#"{Items:[{Slot:0b,id:"wheat",count:3}]}"#);
        end(&mut bench, cart);
        assert_eq!(bench.lying(), left);
    }
}

#[test]
fn a_boat_settles_on_still_water() {
    let mut bench = pond();
    let boat = bench.summon(OAK_BOAT, [0.5, 1.0, 0.5], "{}");
    bench.run_to(200);
    assert_near(bench.position(boat).y, 0.523_264);
}

#[test]
fn a_stream_carries_a_boat_unless_a_player_steers_it() {
    for (is_steered, moves) in [(false, [0.0126, 0.023_94]), (true, [0.0; 2])] {
        let mut bench = stream();
        let boat = bench.summon(OAK_BOAT, [1.8, 0.4, 0.5], "{}");
        if is_steered {
            let player = bench.0.add_player("Alex", Vec3::ZERO);
            riding::mount(&mut bench.0, player, boat);
        }
        bench.assert_moves(boat, &moves);
    }
}

#[test]
fn a_boat_seats_a_mob_unless_the_middle_of_its_top_is_in_water() {
    // The water is 6/9 deep at x = 2, and 5/9 at x = 3: just below the top of a boat on the bed.
    for (x, seated) in [(2.9, 0), (3.1, 1)] {
        let mut bench = stream();
        let boat = bench.summon(OAK_BOAT, [x, 0.0, 0.5], "{}");
        bench.summon(VILLAGER, [x + 1.1, 0.0, 0.5], STILL);
        bench.0.step();
        assert_eq!(bench.passengers(boat).len(), seated);
    }
}

#[test]
fn a_mob_is_dry_from_the_tick_in_which_it_boards() {
    let mut bench = pond();
    let boat = bench.summon(OAK_BOAT, [0.5, 0.52, 0.5], "{}");
    let villager = bench.summon(VILLAGER, [1.6, 0.0, 0.5], STILL);
    brain_body::tick::tick_entity(&mut bench.0, boat);
    assert_eq!(bench.passengers(boat), [villager]);
    assert!(!bench.0.facts(villager).has(EntityFlag::InWater));
}

#[test]
fn mobs_and_vehicles_are_found_in_the_order_in_which_they_entered_a_cube() {
    let mut bench = Bench::new();
    let kinds = [VILLAGER, OAK_BOAT, VILLAGER, MINECART];
    let all = kinds.map(|kind| bench.summon(kind, [1.5, 0.0, 1.5], STILL));
    bench.0.place(all[0], Vec3::new(-1.0, 0.0, 1.5));
    bench.0.place(all[0], Vec3::new(1.5, 0.0, 1.5));
    let found = Vec::from_iter(bench.0.overlapping(&Group::ALL, bench.0.facts(all[0]).bounds()));
    assert_eq!(found, [all[1], all[2], all[3], all[0]]);
}

#[test]
fn a_rider_leaves_a_boat_the_way_that_it_faces() {
    let mut bench = Bench::new();
    let [boat, villager] = [OAK_BOAT, VILLAGER].map(|kind| bench.summon(kind, [0.5, 0.0, 0.5], STILL));
    bench.0.step();
    assert_eq!(bench.passengers(boat), [villager]);
    bench.0.dismount(villager);
    assert_near(bench.position(villager).z - 0.5, 1.272_277);
}

#[test]
fn an_item_inside_a_boat_heads_for_the_nearest_side_of_its_cell() {
    let mut bench = Bench::new();
    bench.summon(OAK_BOAT, [0.5, 0.0, 0.5], "{}");
    let item = bench.summon(ITEM, [0.8, 0.2, 0.5], r#"{Item:{id:"wheat"}}"#);
    bench.0.step();
    assert!((0.9..1.1).contains(&bench.position(item).x));
}

#[test]
fn only_the_living_trample_farmland_and_a_boat_does_not_even_draw_for_it() {
    for (kind, draws) in [(MINECART, 1), (FALLING_BLOCK, 1), (OAK_BOAT, 0)] {
        let mut bench = Bench::new();
        bench.fill([-1, -1, -1], [1, -1, 1], "farmland");
        bench.summon(kind, [0.5, 4.0, 0.5], "{DropItem:0b}");
        bench.0.level_mut().log_draws();
        bench.run_to(30);
        assert_eq!((bench.get([0, -1, 0]), bench.level_draws().len()), (state("farmland"), draws));
    }
}
