//! Choosing a target, keeping it and hitting it.

use brain_behaviors::goals::{MeleeAttackGoal, anger, target};
use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_core::{Compound, Tag};
use brain_host::state::AGGRESSIVE;
use brain_host::{BlockPos, Difficulty, EntityFlag, Event, GameRule, LevelInfo, LocalDifficulty};
use brain_testkit::{PathAnswer, TestEntity, blocks, stack};
use goal_scheduler::Goal;

use super::Pen;

#[test]
fn melee_is_considered_once_a_second_and_then_hits_once_a_second() {
    let mut golem = Pen::of("iron_golem");
    golem.crowd.tick_through(101);
    let foe = golem.add("zombie", 1.5);
    golem.crowd.set(golem.id, ATTACK_TARGET, foe);
    let hits = [1, 2, 3].map(|count| golem.tick_until(|golem| golem.me().strikes.len() == count));
    assert_eq!(hits, [120, 140, 160]);
}

#[test]
fn a_far_or_unreachable_target_is_pathed_to_less_often() {
    use PathAnswer::{NoPath, Reaches};
    for (squared, answer, ticks) in
        [(256.0, Reaches, 7), (257.0, Reaches, 12), (1025.0, Reaches, 17), (1025.0, NoPath, 32)]
    {
        let (mut golem, mut goal) = (Pen::of("iron_golem"), MeleeAttackGoal::pursuing(1.0));
        let foe = golem.add("zombie", f64::sqrt(squared));
        golem.crowd.set(golem.id, ATTACK_TARGET, foe);
        golem.me().navigation.answer = answer;
        golem.me().random.always_below(7, 3).always_float(0.0);
        let second_search = (0..40).find(|_| {
            golem.crowd.with(golem.id, |cx| goal.tick(cx));
            golem.me().navigation.requests.len() == 2
        });
        assert_eq!(second_search, Some(ticks));
    }
}

#[test]
fn a_zombie_raises_its_arms_for_the_half_second_before_a_hit() {
    let mut zombie = Pen::of("zombie");
    let foe = zombie.add("villager", 1.0);
    zombie.me().navigation.route = Some(vec![BlockPos::new(0, 64, 0), BlockPos::new(1, 64, 0)]);
    zombie.crowd.set(zombie.id, ATTACK_TARGET, foe);
    let is_raised = |zombie: &mut Pen| zombie.crowd.get(zombie.id, AGGRESSIVE.memory()) == Some(true);
    assert_eq!(zombie.tick_until(|zombie| zombie.me().strikes.len() == 1), 20);
    assert_eq!(zombie.tick_until(is_raised), 31);
    assert_eq!(zombie.tick_until(|zombie| !is_raised(zombie)), 40);
}

#[test]
fn a_target_out_of_sight_is_dropped_after_31_passes_or_151_if_it_struck_first() {
    for (strikes_first, passes) in [(false, 31), (true, 151)] {
        let mut zombie = Pen::of("zombie");
        let player = zombie.add("player", 6.0);
        zombie.crowd.tick();
        if strikes_first {
            zombie.hurt_by(player);
        } else {
            zombie.me().random.ints_below(5, [0]);
        }
        assert_eq!(zombie.tick_until(|zombie| zombie.target() == Some(player)), 2);
        zombie.crowd.world.fill(BlockPos::new(3, 64, -2), BlockPos::new(3, 67, 2), blocks::stone());
        assert_eq!(zombie.tick_until(|zombie| zombie.target().is_none()), 2 + 2 * passes);
    }
}

#[test]
fn an_alert_reaches_the_follow_range_and_ten_blocks_up() {
    let mut zombie = Pen::of("zombie");
    let places = [(36.7, 64.0, true), (36.9, 64.0, false), (-34.7, 64.0, true), (-34.9, 64.0, false)];
    let places = places.into_iter().chain([(0.5, 74.9, true), (0.5, 75.1, false)]);
    let kin: Vec<_> =
        places.map(|(x, y, hears)| (zombie.animate(TestEntity::named("husk").at(x, y, 0.5)), hears)).collect();
    let stranger = zombie.animate(TestEntity::named("zombified_piglin"));
    let player = zombie.add("player", 3.0);
    zombie.crowd.tick();
    zombie.hurt_by(player);
    zombie.crowd.tick();
    for (id, hears) in kin.into_iter().chain([(stranger, false)]) {
        assert_eq!(zombie.crowd.get(id, ATTACK_TARGET), hears.then_some(player), "{:?}", zombie.crowd.world[id].facts);
    }
}

#[test]
fn a_creative_player_is_no_target_until_it_is_back_in_survival() {
    let mut zombie = Pen::of("zombie");
    let player = zombie.add("player", 3.0);
    zombie.crowd.set(zombie.id, ATTACK_TARGET, player);
    for is_creative in [true, false] {
        zombie.crowd.world[player].facts.flags.set(EntityFlag::Creative, is_creative);
        assert_eq!(zombie.crowd.with(zombie.id, target::get), (!is_creative).then_some(player));
    }
}

#[test]
fn a_spear_is_levelled_within_ten_blocks() {
    for (distance, is_levelled) in [(10.0, true), (10.5, false)] {
        let mut zombie = Pen::with(TestEntity::named("zombie").holding(stack("golden_spear", 1)));
        let player = zombie.add("player", distance);
        zombie.crowd.set(zombie.id, ATTACK_TARGET, player).tick();
        assert!(zombie.runs("SpearUseGoal"));
        assert_eq!(zombie.me().body.item_use_ticks.is_some(), is_levelled);
    }
}

fn angry_golem() -> (Pen, brain_host::EntityId) {
    let mut golem = Pen::of("iron_golem");
    let player = golem.add("player", 40.0);
    golem.me().random.always_below(381, 380);
    golem.crowd.set(golem.id, ATTACK_TARGET, player).tick_at(1000);
    golem.crowd.with(golem.id, target::clear);
    (golem, player)
}

#[test]
fn a_grudge_lasts_at_most_780_ticks_after_the_target_is_lost() {
    let (mut golem, _) = angry_golem();
    assert_eq!(golem.tick_until(|golem| !golem.crowd.has(golem.id, anger::GRUDGE)), 1780);
}

#[test]
fn a_dead_player_is_forgiven() {
    let (mut golem, player) = angry_golem();
    golem.crowd.send(golem.id, Event::PlayerDied(player));
    assert!(!golem.crowd.has(golem.id, anger::GRUDGE));
}

#[test]
fn anger_is_saved_and_gives_a_loaded_mob_its_target_back() {
    let (mut golem, player) = angry_golem();
    let saved = golem.crowd.save(golem.id);
    assert_eq!(saved["anger_end_time"], Tag::Long(1780));
    assert_eq!(golem.crowd.load(golem.id, &saved), []);
    assert_eq!((golem.target(), golem.crowd.save(golem.id)), (Some(player), saved));

    golem.crowd.load(golem.id, &Compound::from([("AngerTime".into(), Tag::Int(50))]));
    let saved = golem.crowd.save(golem.id);
    assert_eq!((&saved["anger_end_time"], saved.get("AngerTime")), (&Tag::Long(1050), None));
}

#[test]
fn under_universal_anger_a_hit_sets_a_pack_against_every_player() {
    let mut piglin = Pen::of("zombified_piglin");
    piglin.crowd.world.info.rules.set(GameRule::UniversalAnger, true);
    let other = piglin.animate(TestEntity::named("zombified_piglin").at(-9.5, 64.0, 0.5));
    let (culprit, bystander) = (piglin.add("player", 9.0), piglin.add("player", -12.0));
    piglin.crowd.tick();
    piglin.hurt_by(culprit);
    piglin.crowd.world[other].random.always_below(5, 0);
    piglin.crowd.tick_through(4);
    assert_eq!((piglin.target(), piglin.crowd.get(other, ATTACK_TARGET)), (None, Some(bystander)));
}

#[test]
fn the_local_difficulty_grows_with_the_clock_and_the_moon() {
    for (difficulty, clock, expected) in
        [(Difficulty::Hard, 0, (2.25, 0.125)), (Difficulty::Normal, 1_536_000, (2.5, 0.25))]
    {
        let mut level = LevelInfo::new(clock);
        level.difficulty = difficulty;
        let local = LocalDifficulty::new(&level, 0);
        assert_eq!((local.0, local.special_factor()), expected);
    }
}
