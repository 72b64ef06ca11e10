//! Hoppers, droppers and dispensers.

use brain_body::{Store, stacks};
use brain_core::{Compound, Tag};
use brain_data::{ItemStack, entity_types, items};
use brain_host::{Dimension, EquipmentSlot, ItemId, Toss, Vec3};

use crate::bench::{Bench, Cell, at, state};
use crate::yard::all_of;

impl Bench {
    fn stock(&mut self, cell: Cell, slot: usize, item: ItemId, count: u32) {
        self.0.edit_container_slots(at(cell), |slots| slots[slot] = Some(ItemStack::new(item, count))).unwrap();
    }

    fn held(&self, cell: Cell) -> Vec<(ItemId, u32)> {
        self.0.container(at(cell)).unwrap().iter().flatten().map(|stack| (stack.item, stack.count)).collect()
    }

    fn lying(&self) -> Vec<(ItemId, u32)> {
        self.0.entities().filter_map(|(_, body)| body.dropped_stack()).map(|stack| (stack.item, stack.count)).collect()
    }

    fn lay(&mut self, cell: Cell, item: ItemId, count: u32) {
        let toss = Toss { from: at(cell).center(), velocity: Vec3::ZERO };
        stacks::throw_item(&mut self.0, toss, ItemStack::new(item, count));
    }

    fn cooldown(&self, cell: Cell) -> Tag {
        self.0.save_block_entity(at(cell)).unwrap()["TransferCooldown"].clone()
    }

    /// Runs on, and gives the ticks in which what a container holds has changed.
    fn deliveries_until(&mut self, tick: i64, cell: Cell) -> Vec<i64> {
        let ticks = self.now() + 1..=tick;
        let delivers = |&tick: &i64| {
            let before = self.held(cell);
            self.run_to(tick);
            self.held(cell) != before
        };
        ticks.filter(delivers).collect()
    }

    /// Fires the dispenser at the origin.
    fn fire(&mut self) {
        self.set([-1, 0, 0], "redstone_block");
        self.set([-1, 0, 0], "air");
        self.run_to(self.now() + 4);
    }
}

fn dispenser_of(item: ItemId) -> Bench {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "dispenser[facing=east]");
    bench.stock([0, 0, 0], 0, item, 1);
    bench
}

fn hopper_between(above: &str, below: &str) -> Bench {
    let mut bench = Bench::new();
    for (y, block) in [(0, below), (1, "hopper"), (2, above)] {
        bench.set([0, y, 0], block);
    }
    bench
}

#[test]
fn a_hopper_moves_an_item_every_eight_ticks() {
    let mut bench = hopper_between("chest", "chest");
    bench.stock([0, 2, 0], 0, items::WHEAT, 64);
    assert_eq!(bench.deliveries_until(26, [0, 0, 0]), [9, 17, 25]);
}

#[test]
fn a_line_of_hoppers_takes_seven_ticks_a_step_in_any_order() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut bench = Bench::new();
        order.into_iter().for_each(|x| bench.set([x, 0, 0], "hopper[facing=east]"));
        bench.set([3, 0, 0], "chest");
        bench.stock([0, 0, 0], 0, items::WHEAT, 1);
        assert_eq!(bench.deliveries_until(20, [2, 0, 0]), [8, 15]);
    }
}

#[test]
fn a_hopper_swallows_a_whole_stack_or_as_much_as_fits() {
    let mut bench = hopper_between("air", "stone");
    bench.lay([0, 2, 0], items::WHEAT, 64);
    bench.run_to(1);
    assert_eq!((bench.held([0, 1, 0]), bench.cooldown([0, 1, 0])), (vec![(items::WHEAT, 64)], Tag::Int(8)));
    bench.run_to(10);
    (0..5).for_each(|slot| bench.stock([0, 1, 0], slot, items::WHEAT, if slot == 4 { 60 } else { 64 }));
    bench.lay([0, 2, 0], items::WHEAT, 10);
    bench.run_to(11);
    assert_eq!((bench.lying(), bench.cooldown([0, 1, 0])), (vec![(items::WHEAT, 6)], Tag::Int(0)));
}

#[test]
fn a_saved_hopper_keeps_its_cooldown() {
    let mut bench = hopper_between("chest", "chest");
    bench.stock([0, 2, 0], 0, items::WHEAT, 64);
    bench.run_to(4);
    let saved = bench.0.save_block_entity(at([0, 1, 0])).unwrap();
    let mut copy = hopper_between("air", "chest");
    copy.0.load_block_entity(at([0, 1, 0]), &saved);
    assert_eq!(copy.deliveries_until(20, [0, 0, 0]), [5]);
}

#[test]
fn a_comparator_reads_how_full_a_container_is() {
    let cases = [("hopper", [(22, 1), (23, 2), (45, 2), (46, 3)]), ("chest", [(0, 0), (1, 1), (123, 1), (124, 2)])];
    for (block, readings) in cases {
        for (count, reading) in readings {
            let mut bench = Bench::new();
            bench.set([0, 0, 0], block);
            bench.stock([0, 0, 0], 0, items::WHEAT, count / 2);
            bench.stock([0, 0, 0], 1, items::WHEAT, count - count / 2);
            assert_eq!(bench.0.comparator_reading(at([0, 0, 0])), Some(reading), "{count} in a {block}");
        }
    }
}

#[test]
fn a_ripe_composter_is_emptied_at_once_even_if_its_bone_meal_does_not_fit() {
    for (filled_slots, gained) in [(0, 1), (5, 0)] {
        let mut bench = hopper_between("composter[level=7]", "stone");
        (0..filled_slots).for_each(|slot| bench.stock([0, 1, 0], slot, items::WHEAT, 1));
        assert_eq!(bench.changes_until(30, [0, 2, 0]), [20]);
        assert_eq!(bench.get([0, 2, 0]), state("composter[level=0]"));
        assert_eq!(bench.held([0, 1, 0]).len(), filled_slots + gained);
    }
}

#[test]
fn a_furnace_takes_only_fuel_from_the_side_and_gives_only_its_result() {
    let mut bench = hopper_between("furnace", "chest");
    bench.set([1, 2, 0], "hopper[facing=west]");
    bench.stock([1, 2, 0], 0, items::STONE, 1);
    bench.stock([1, 2, 0], 1, items::COAL, 1);
    bench.stock([0, 2, 0], 2, items::IRON_INGOT, 1);
    bench.run_to(40);
    let held = [[1, 2, 0], [0, 2, 0], [0, 0, 0]].map(|cell| bench.held(cell));
    assert_eq!(held, [[(items::STONE, 1)], [(items::COAL, 1)], [(items::IRON_INGOT, 1)]]);
}

#[test]
fn a_broken_container_spills_all_that_it_held() {
    let mut bench = hopper_between("air", "chest");
    bench.stock([0, 0, 0], 3, items::WHEAT, 64);
    bench.0.set_block(at([0, 0, 0]), state("air"));
    let heaps: Vec<_> = bench.lying().into_iter().map(|(_, count)| count).collect();
    assert!(heaps.iter().sum::<u32>() == 64 && heaps.iter().all(|&count| count <= 30), "{heaps:?}");
}

#[test]
fn a_water_bucket_boils_away_in_the_nether() {
    let mut bench = dispenser_of(items::WATER_BUCKET);
    bench.0.info_mut().dimension = Dimension::NETHER;
    bench.0.level_mut().log_draws();
    bench.fire();
    assert_eq!((bench.held([0, 0, 0]), bench.get([1, 0, 0])), (vec![(items::BUCKET, 1)], state("air")));
    assert_eq!(bench.0.level_mut().take_draws().len(), 1 + 26);
}

#[test]
fn a_brush_gives_four_scutes_and_breaks() {
    let mut bench = dispenser_of(items::BRUSH);
    let armadillo = bench.0.spawn(entity_types::ARMADILLO, Vec3::ZERO);
    for _ in 0..5 {
        bench.0.place(armadillo, at([1, 0, 0]).bottom_center());
        bench.fire();
    }
    assert_eq!(bench.lying().iter().map(|&(_, count)| count).sum::<u32>(), 4);
    assert_eq!(bench.held([0, 0, 0]), []);
}

#[test]
fn armor_goes_on_a_mob_that_picks_up_loot_and_is_thrown_at_others() {
    for (kind, is_worn) in [(entity_types::PIGLIN, true), (entity_types::GOAT, false)] {
        let mut bench = dispenser_of(items::IRON_HELMET);
        let mob = bench.0.spawn_with(kind, at([1, 0, 0]).bottom_center(), &Compound::new());
        bench.fire();
        assert_eq!(bench.0.body(mob).equipped(EquipmentSlot::Head).is_some(), is_worn);
        assert_eq!(all_of(&bench.0, entity_types::ITEM).is_empty(), is_worn);
    }
}

#[test]
fn a_dispenser_fills_bottles_lights_fires_and_shears_hives() {
    for (item, before, after, left) in [
        (items::GLASS_BOTTLE, "water", "water", items::POTION),
        (items::GLASS_BOTTLE, "beehive[honey_level=5]", "beehive", items::HONEY_BOTTLE),
        (items::SHEARS, "beehive[honey_level=5]", "beehive", items::SHEARS),
        (items::FLINT_AND_STEEL, "air", "fire", items::FLINT_AND_STEEL),
        (items::FLINT_AND_STEEL, "campfire[lit=false]", "campfire[lit=true]", items::FLINT_AND_STEEL),
        (items::POWDER_SNOW_BUCKET, "air", "powder_snow", items::BUCKET),
        (items::BUCKET, "oak_slab[waterlogged=true]", "oak_slab", items::WATER_BUCKET),
    ] {
        let mut bench = dispenser_of(item);
        bench.set([1, 0, 0], before);
        bench.fire();
        assert_eq!((bench.get([1, 0, 0]), bench.held([0, 0, 0])), (state(after), vec![(left, 1)]));
    }
}

#[test]
fn a_dispenser_puts_vehicles_on_rails_and_water_and_else_throws_them() {
    for (item, front, kind, x) in [
        (items::HOPPER_MINECART, "rail[shape=east_west]", entity_types::HOPPER_MINECART, Some(1.625)),
        (items::OAK_CHEST_BOAT, "water", entity_types::OAK_CHEST_BOAT, Some(1.75)),
        (items::MINECART, "air", entity_types::MINECART, None),
    ] {
        let mut bench = dispenser_of(item);
        bench.set([1, 0, 0], front);
        bench.fire();
        assert_eq!(all_of(&bench.0, kind).first().map(|&id| bench.0.facts(id).position.x), x);
        assert_eq!((bench.held([0, 0, 0]).len(), bench.lying().len()), (0, usize::from(x.is_none())));
    }
}
