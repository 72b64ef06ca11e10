//! Summoning iron golems.

use super::prelude::*;

/// Villagers that have just slept, and a zombie that only those within a block of the origin fear.
struct Farm {
    crowd: Crowd,
    villagers: Vec<EntityId>,
}

/// One at the origin and two out of the zombie's range.
const ONE_SCARED: [(f64, f64); 3] = [(0.5, 0.5), (-2.5, 0.5), (-3.5, 0.5)];
const ALL_SCARED: [(f64, f64); 3] = [(0.5, 0.5); 3];

impl Farm {
    /// The villagers first tick, and see the zombie, at `scared_from`. The third looks for golems 108 ticks later.
    fn new(scared_from: i64, places: &[(f64, f64)]) -> Self {
        let mut crowd = Crowd::new(TestWorld::new().at_time(scared_from - 1));
        crowd.spawn(zombie().at(7.5, 64.0, 0.5));
        let mut villagers = Vec::new();
        for &(x, z) in places {
            let id = crowd.world.spawn(villager().at(x, 64.0, z));
            let golem_scan = if villagers.len() == 2 { 109 } else { 190 };
            crowd.world[id].random.ints_below(20, [1; 7]).ints_below(200, [golem_scan]);
            crowd.animate(id).set(id, LAST_SLEPT, 1000);
            villagers.push(id);
        }
        Self { crowd, villagers }
    }

    fn sleepless(mut self, index: usize) -> Self {
        self.crowd.with(self.villagers[index], |cx| cx.erase(LAST_SLEPT));
        self
    }

    /// The times at which golems appear up to `last`. Each is removed at once.
    fn summons_through(&mut self, last: i64) -> Vec<i64> {
        let mut times = Vec::new();
        while self.crowd.world.info.time < last {
            self.crowd.tick();
            for golem in self.crowd.world.all("iron_golem") {
                self.crowd.world.remove(golem);
                times.push(self.crowd.world.info.time);
            }
        }
        times
    }

    fn cooldowns(&self) -> Vec<bool> {
        self.villagers.iter().map(|&id| self.crowd.has(id, GOLEM_DETECTED_RECENTLY)).collect()
    }

    fn search_draws(&self) -> usize {
        self.crowd.world.random.count_below(17)
    }
}

#[test]
fn sleep_counts_for_a_day() {
    let summons = |last_slept| {
        let mut farm = Farm::new(25_000, &ALL_SCARED);
        for id in farm.villagers.clone() {
            farm.crowd.set(id, LAST_SLEPT, last_slept);
        }
        farm.summons_through(25_000).len()
    };
    assert_eq!([1000, 1001, 90_000].map(summons), [0, 1, 1]);
}

#[test]
fn one_scared_villager_of_three_summons_on_the_next_hundred() {
    let mut farm = Farm::new(1002, &ONE_SCARED);
    assert_eq!((farm.summons_through(1099), farm.search_draws()), (vec![], 0));
    assert_eq!(farm.villagers.iter().map(|&id| farm.crowd.activity(id)).collect::<Vec<_>>(), [PANIC, IDLE, IDLE]);
    assert_eq!(farm.summons_through(1100), [1100]);
}

#[test]
fn two_are_not_enough() {
    for mut farm in [Farm::new(1002, &ALL_SCARED[..2]), Farm::new(1002, &ALL_SCARED).sleepless(2)] {
        assert_eq!((farm.summons_through(1100), farm.search_draws()), (vec![], 0));
    }
}

#[test]
fn a_scared_group_summons_one_golem_and_all_of_it_cools_down() {
    assert_eq!(Farm::new(1002, &ALL_SCARED).summons_through(1100), [1100]);
    let mut farm = Farm::new(1002, &[(0.5, 0.5); 4]).sleepless(3);
    assert_eq!((farm.summons_through(1100), farm.cooldowns()), (vec![1100], vec![true; 4]));
}

#[test]
fn the_scared_one_must_want_a_golem_itself() {
    let places = [ONE_SCARED.as_slice(), &[(-4.5, 0.5)]].concat();
    assert_eq!(Farm::new(1002, &places).sleepless(0).summons_through(1100), [0; 0]);
}

#[test]
fn the_group_is_a_box_ten_blocks_beyond_the_summoner() {
    let summons = |third| Farm::new(1002, &[(0.5, 0.5), (-2.5, 0.5), third]).summons_through(1100).len();
    assert_eq!([(-10.0, 0.5), (-10.2, 0.5), (-10.0, -10.0)].map(summons), [1, 0, 1]);
}

#[test]
fn the_cooldown_ends_just_in_time_for_the_next_golem() {
    let mut farm = Farm::new(1102, &ALL_SCARED);
    assert_eq!((farm.summons_through(1798), farm.cooldowns()), (vec![1200], vec![true; 3]));
    assert_eq!((farm.summons_through(1799), farm.cooldowns()), (vec![], vec![true, false, false]));
    assert_eq!(farm.summons_through(1800), [1800]);
}

#[test]
fn a_perfect_farm_gives_120_golems_an_hour() {
    let mut farm = Farm::new(1102, &ALL_SCARED);
    let mut golems = 0;
    for last in (2199..=73_199).step_by(1000) {
        golems += farm.summons_through(last).len();
        farm.crowd.world.clear_records();
        for &id in &farm.villagers {
            farm.crowd.set(id, LAST_SLEPT, last);
        }
    }
    assert_eq!(golems, 120);
}

#[test]
fn a_golem_that_one_of_them_notices_delays_the_next() {
    let mut farm = Farm::new(1102, &ALL_SCARED);
    assert!(farm.crowd.tick_through(1209).wrote(GOLEM_DETECTED_RECENTLY));
    assert_eq!(farm.summons_through(1900), [1210, 1900], "the first is removed after the scan at 1210");
}

#[test]
fn the_tick_in_which_the_trigger_times_out_is_skipped() {
    assert_eq!(Farm::new(1039, &ONE_SCARED).summons_through(1200), [1200]);
}

#[test]
fn a_refused_golem_sets_no_cooldown() {
    let refusals: [fn(&mut Refusals); 2] = [|no| no.golems = true, |no| no.contests.push(Contest::Golem)];
    for refuse in refusals {
        let mut farm = Farm::new(1100, &ALL_SCARED);
        refuse(&mut farm.crowd.world.refuses);
        assert_eq!((farm.summons_through(1100), farm.cooldowns()), (vec![], vec![false; 3]));
    }
}

/// A farm whose summoner makes all its tries in one column, which holds only these blocks.
fn searching(column: &[(i32, Block)]) -> Farm {
    let mut farm = Farm::new(1100, &ONE_SCARED);
    let world = &mut farm.crowd.world;
    world.floor = None;
    column.iter().for_each(|&(y, block)| world.set_block(pos(8, y, -8), block));
    world.random.ints_below(17, [16, 0].repeat(10));
    farm
}

fn golem_height(mut farm: Farm) -> Option<f64> {
    farm.crowd.tick();
    let feet = farm.crowd.world[*farm.crowd.world.all("iron_golem").first()?].facts.position;
    assert_eq!((feet.x, feet.z), (8.5, -7.5));
    Some(feet.y)
}

#[test]
fn floors_count_from_five_above_to_seven_below() {
    let heights = [63, 69, 70, 57, 56].map(|y| golem_height(searching(&[(y, blocks::stone())])));
    assert_eq!(heights, [Some(64.0), Some(70.0), None, Some(58.0), None]);
}

#[test]
fn only_the_highest_floor_is_tried() {
    let with_upper = |block| golem_height(searching(&[(63, blocks::stone()), (68, block)]));
    assert_eq!([blocks::stone(), blocks::glass(), blocks::slab()].map(with_upper), [Some(69.0), Some(64.0), None]);
}

#[test]
fn a_golem_needs_three_clear_blocks_of_which_the_lowest_may_be_water() {
    let fits = |above: &[(i32, Block)]| golem_height(searching(&[&[(63, blocks::stone())], above].concat())).is_some();
    let mut lever = blocks::passable(BlockKeys::EMPTY);
    lever.flags.set(BlockFlag::SignalSource, true);
    assert!(fits(&[(64, blocks::water())]) && fits(&[(67, blocks::glass())]));
    assert!(!fits(&[(64, blocks::water()), (65, blocks::water())]) && !fits(&[(64, blocks::lava())]));
    assert!(!fits(&[(66, blocks::glass())]) && !fits(&[(65, lever)]));
    assert!(!fits(&[(65, blocks::passable(BlockKey::PreventMobSpawningInside))]));
}

#[test]
fn bodies_and_the_border_keep_a_golem_out_but_items_do_not() {
    let fits_beside = |entity: TestEntity| {
        let mut farm = searching(&[(63, blocks::stone())]);
        farm.crowd.spawn(entity.at(9.3, 64.0, -7.5));
        golem_height(farm).is_some()
    };
    assert!(fits_beside(TestEntity::item(stack("poppy", 1))) && !fits_beside(TestEntity::named("cow")));
    let mut farm = searching(&[(63, blocks::stone())]);
    farm.crowd.world.info.border.radius = 8.0;
    assert_eq!(golem_height(farm), None);
}

#[test]
fn over_glass_all_ten_tries_fail_and_nobody_cools_down() {
    let mut farm = searching(&[(63, blocks::glass())]);
    assert!(!farm.crowd.with(farm.villagers[0], |cx| summon_golem_if_needed(cx, PANIC_QUORUM)));
    assert_eq!((farm.crowd.world.random.draws.len(), farm.search_draws()), (20, 20));
    assert_eq!((farm.crowd.world.all("iron_golem"), farm.cooldowns()), (vec![], vec![false; 3]));
}

#[test]
fn gossip_summons_when_five_want_a_golem() {
    for (others, golems) in [(3, 0), (4, 1)] {
        let mut rig = rig(villager(), TradeWithVillager);
        let slept = remembering("last_slept", Tag::Long(1000));
        let others: Vec<_> = (0..others).map(|_| Bystander::new(&mut rig, villager(), &slept).id).collect();
        rig.set(LAST_SLEPT, 1000).set(INTERACTION_TARGET, others[0]).tick_at(1234);
        assert_eq!(rig.world.all("iron_golem").len(), golems);
    }
}
