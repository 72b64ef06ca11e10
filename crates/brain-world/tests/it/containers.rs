//! Hoppers, droppers and dispensers.

use brain_body::{DrawKind, Store, StreamName, damage, leashes, stacks};
use brain_core::{Compound, Tag};
use brain_data::{ItemStack, blocks, entity_types, items};
use brain_host::{BodyFlag, Dimension, EquipmentSlot, ItemId, Toss, Vec3};

use crate::bench::{Bench, Cell, at, state};
use crate::yard::all_of;

impl Bench {
    pub(crate) fn stock(&mut self, cell: Cell, slot: usize, item: ItemId, count: u32) {
        self.0.edit_container_slots(at(cell), |slots| slots[slot] = Some(ItemStack::new(item, count))).unwrap();
    }

    pub(crate) fn held(&self, cell: Cell) -> Vec<(ItemId, u32)> {
        self.0.container(at(cell)).unwrap().iter().flatten().map(|stack| (stack.item, stack.count)).collect()
    }

    pub(crate) fn lying(&self) -> Vec<(ItemId, u32)> {
        self.0.entities().filter_map(|(_, body)| body.dropped_stack()).map(|stack| (stack.item, stack.count)).collect()
    }

    pub(crate) fn lay(&mut self, cell: Cell, item: ItemId, count: u32) {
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

    /// The kinds of the level's draws since they were last asked for.
    pub(crate) fn level_draws(&mut self) -> Vec<DrawKind> {
        let draws = self.0.level_mut().take_draws().into_iter();
        draws.filter(|draw| matches!(draw.stream, StreamName::Level)).map(|draw| draw.kind).collect()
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

#[test]
fn an_item_that_does_not_stack_counts_as_a_full_slot() {
    let mut bench = hopper_between("air", "stone");
    bench.stock([0, 1, 0], 0, items::SHEARS, 1);
    assert_eq!(bench.0.comparator_reading(at([0, 1, 0])), Some(3));
}

#[test]
fn a_chest_under_a_sitting_cat_reads_as_empty() {
    for (data, reading) in [("{Sitting:0b}", 1), ("{Sitting:1b}", 0)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], "chest");
        bench.stock([0, 0, 0], 0, items::WHEAT, 1);
        bench.summon(entity_types::CAT, [0.5, 0.875, 0.5], data);
        assert_eq!(bench.0.comparator_reading(at([0, 0, 0])), Some(reading));
    }
}

#[test]
fn a_hopper_reaches_the_other_half_of_a_chest_only_if_the_halves_match() {
    for (other, pulled) in [("chest[type=right]", 1), ("trapped_chest[type=right]", 0), ("chest[type=left]", 0)] {
        let mut bench = hopper_between("air", "stone");
        for (cell, half) in [([0, 2, 0], "chest[type=left]"), ([1, 2, 0], other)] {
            bench.0.set_block_with(at(cell), state(half), brain_world::UpdateFlags::STRICT);
        }
        bench.stock([1, 2, 0], 0, items::WHEAT, 1);
        bench.run_to(1);
        assert_eq!(bench.held([0, 1, 0]).len(), pulled, "{other}");
    }
}

#[test]
fn a_composter_needs_21_seeds_or_10_carrots_for_a_bone_meal() {
    const BATCHES: u32 = 500;
    for (item, mean) in [(items::WHEAT_SEEDS, 21.0), (items::CARROT, 10.23)] {
        let (mut bench, mut fed) = (Bench::new(), 0);
        for _ in 0..BATCHES {
            bench.set([0, 0, 0], "composter");
            while bench.0.fields().unwrap().compost(at([0, 0, 0]), item) {
                fed += 1;
            }
        }
        assert!((f64::from(fed) / f64::from(BATCHES) / mean - 1.0).abs() < 0.05, "{fed}");
    }
}

#[test]
fn a_dropper_draws_for_each_filled_slot_and_throws_from_its_mouth() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "dropper[facing=east]");
    [1, 4, 7].into_iter().for_each(|slot| bench.stock([0, 0, 0], slot, items::WHEAT, 1));
    bench.0.level_mut().log_draws();
    bench.fire();
    let draws = [1, 2, 3].map(DrawKind::Int).into_iter().chain([DrawKind::Double; 7]);
    assert_eq!(bench.level_draws(), draws.collect::<Vec<_>>());
    let item = all_of(&bench.0, entity_types::ITEM)[0];
    let first_move = bench.velocity(item) * (1.0 / 0.98);
    assert!((bench.position(item) - first_move - Vec3::new(1.2, 0.343_75, 0.5)).length() < 1e-5);
    assert!((first_move.x - 0.25).abs() <= 0.153_365);
}

#[test]
fn an_item_that_is_stuck_in_a_block_does_not_touch_it() {
    let mut bench = Bench::new();
    bench.set([0, -1, 0], "sand");
    bench.set([0, 0, 0], "cactus");
    let item = bench.summon(entity_types::ITEM, [0.5, 0.5, 0.5], r#"{Item:{id:"wheat"},Health:1s}"#);
    bench.run_to(1);
    assert!(bench.0.entity(item).is_some());
}

#[test]
fn a_filled_bottle_takes_an_early_empty_slot_before_its_like() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "dispenser[facing=east]");
    bench.stock([0, 0, 0], 4, items::GLASS_BOTTLE, 64);
    bench.stock([0, 0, 0], 8, items::HONEY_BOTTLE, 15);
    bench.set([1, 0, 0], "beehive[honey_level=5]");
    while bench.get([1, 0, 0]) != state("beehive") {
        bench.fire();
    }
    assert_eq!(bench.held([0, 0, 0])[0], (items::HONEY_BOTTLE, 1));
}

#[test]
fn a_dispenser_wears_a_tool_as_its_components_allow() {
    let unbreaking = r#"{enchantments:{"minecraft:unbreaking":3}}"#;
    for (components, wear) in [("{}", 40..=40), (unbreaking, 3..=18), ("{unbreakable:{}}", 0..=0)] {
        let mut bench = dispenser_of(items::SHEARS);
        let shears = format!(r#"{{Items:[{{Slot:0b,id:"shears",components:{components}}}]}}"#);
        bench.0.load_block_entity(at([0, 0, 0]), &crate::life::yard::compound(&shears));
        for _ in 0..40 {
            bench.set([1, 0, 0], "beehive[honey_level=5]");
            bench.fire();
        }
        let shears = bench.0.container(at([0, 0, 0])).unwrap()[0].as_ref().unwrap();
        assert!(wear.contains(&bench.0.catalog().items.gear(shears).wear), "{shears:?}");
    }
}

#[test]
fn shears_cut_a_lead_before_wool_and_take_a_copper_golems_poppy() {
    let mut bench = dispenser_of(items::SHEARS);
    let sheep = bench.summon(entity_types::SHEEP, [1.5, 0.0, 0.5], "{NoAI:1b}");
    let holder = bench.summon(entity_types::PIG, [4.5, 0.0, 0.5], "{NoAI:1b}");
    leashes::tie(&mut bench.0, sheep, holder);
    bench.fire();
    assert_eq!(bench.lying(), [(items::LEAD, 1)]);

    let mut bench = dispenser_of(items::SHEARS);
    bench.summon(entity_types::COPPER_GOLEM, [1.5, 0.0, 0.5], r#"{NoAI:1b,equipment:{saddle:{id:"poppy"}}}"#);
    bench.fire();
    assert_eq!(bench.lying(), [(items::POPPY, 1)]);
}

#[test]
fn a_bucket_of_fish_is_emptied() {
    let mut bench = dispenser_of(items::COD_BUCKET);
    bench.fire();
    assert_eq!((bench.get([1, 0, 0]), bench.held([0, 0, 0])), (state("water"), vec![(items::BUCKET, 1)]));
    assert_eq!(all_of(&bench.0, entity_types::COD).len(), 1);
}

#[test]
fn bone_meal_sows_seagrass_in_still_water() {
    let mut bench = dispenser_of(items::BONE_MEAL);
    bench.set([1, 0, 0], "water");
    bench.fire();
    assert_eq!((bench.get([1, 0, 0]).block(), bench.held([0, 0, 0])), (blocks::SEAGRASS, vec![]));
}

#[test]
fn a_dispensed_pumpkin_completes_a_golem_and_is_otherwise_kept() {
    let cross: &[Cell] = &[[1, -2, 0], [1, -1, -1], [1, -1, 0], [1, -1, 1]];
    let lying: &[Cell] = &[[2, 0, 0], [3, 0, 0]];
    for (block, cells, golem, left) in [
        ("iron_block", cross, Some(entity_types::IRON_GOLEM), "air"),
        ("iron_block", &cross[..3], None, "iron_block"),
        ("snow_block", &[[1, -1, 0], [1, -2, 0]], Some(entity_types::SNOW_GOLEM), "air"),
        ("snow_block", lying, Some(entity_types::SNOW_GOLEM), "air"),
        ("exposed_copper", &lying[..1], Some(entity_types::COPPER_GOLEM), "exposed_copper_chest"),
    ] {
        let mut bench = dispenser_of(items::CARVED_PUMPKIN);
        cells.iter().for_each(|&cell| bench.set(cell, block));
        bench.fire();
        let made: Vec<_> =
            bench.0.entities().map(|(_, body)| (body.record.id, body.has(BodyFlag::PlayerMade))).collect();
        assert_eq!(made, Vec::from_iter(golem.map(|kind| (kind, kind == entity_types::IRON_GOLEM))));
        assert_eq!((bench.get(cells[0]), bench.held([0, 0, 0]).is_empty()), (state(left), golem.is_some()));
    }
}

#[test]
fn a_mob_drops_the_table_that_its_data_names() {
    let drops = |data: &str| {
        let mut bench = Bench::new();
        let cows = [(); 8].map(|()| bench.summon(entity_types::COW, [0.5, 0.0, 0.5], data));
        cows.into_iter().for_each(|cow| damage::kill(&mut bench.0, cow));
        let ingots = bench.lying().into_iter().filter(|&(item, _)| item == items::IRON_INGOT);
        (bench.lying().len(), ingots.map(|(_, count)| count).collect::<std::collections::BTreeSet<_>>().len())
    };
    assert_eq!(drops(r#"{DeathLootTable:"minecraft:empty"}"#), (0, 0));
    assert!(drops(r#"{DeathLootTable:"entities/iron_golem"}"#).1 > 1);
    assert_eq!(drops(r#"{DeathLootTable:"entities/iron_golem",DeathLootTableSeed:7L}"#).1, 1);
}

#[test]
fn a_dispenser_saddles_only_a_tame_nautilus() {
    for (data, is_worn) in [("{NoAI:1b,Owner:[I;1,2,3,4]}", true), ("{NoAI:1b}", false)] {
        let mut bench = dispenser_of(items::SADDLE);
        let nautilus = bench.summon(entity_types::NAUTILUS, [1.5, 0.0, 0.5], data);
        bench.fire();
        assert_eq!(bench.0.body(nautilus).equipped(EquipmentSlot::Saddle).is_some(), is_worn);
    }
}
