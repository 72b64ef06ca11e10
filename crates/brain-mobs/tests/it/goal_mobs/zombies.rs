//! The zombies, and the slimes.

use brain_behaviors::goals::target;
use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_host::state::HURRIED;
use brain_host::{BodyFlag, Difficulty, Effect, EquipmentSlot, MobContext, StatusEffect};
use brain_testkit::{TestEntity, stack};

use super::Pen;

#[test]
fn a_zombies_idle_passes_draw_as_the_games_do() {
    let mut zombie = Pen::of("zombie");
    assert_eq!(zombie.draws_at(1), "5 5 5 5 200 f f 60");
    assert_eq!(zombie.draws_at(2), "5 5 5 5 f f 60");
    assert_eq!(zombie.draws_at(3), "");
}

#[test]
fn a_zombie_after_a_villager_still_looks_for_players() {
    let mut zombie = Pen::of("zombie");
    let villager = zombie.add("villager", 9.0);
    zombie.me().random.ints_below(5, [1, 0]);
    assert_eq!(zombie.draws_at(2), "5 f f 60");
    assert_eq!(zombie.target(), Some(villager));
}

#[test]
fn a_bare_hand_passes_on_hunger_and_fire_by_the_difficulty() {
    for (difficulty, hunger, fire) in [(Difficulty::Hard, 280, 80), (Difficulty::Easy, 0, 0)] {
        let mut husk = Pen::with(TestEntity::named("husk").body_flagged(BodyFlag::OnFire));
        let victim = husk.add("villager", 1.0);
        husk.crowd.world.info.difficulty = difficulty;
        husk.me().random.always_float(0.2);
        husk.crowd.with(husk.id, |cx| (cx.habits().melee)(cx, victim));
        assert_eq!(husk.crowd.world[victim].statuses[&StatusEffect::Hunger].ticks_left, Some(hunger));
        assert!(husk.me().effects.contains(&Effect::SetAlight(victim, fire)));
    }
}

#[test]
fn a_zombie_takes_a_whole_stack_of_anything_but_glow_ink() {
    for (item, count) in [("wheat", Some(9)), ("glow_ink_sac", None)] {
        let mut zombie = Pen::with(TestEntity::named("zombie").body_flagged(BodyFlag::PicksUpLoot));
        zombie.crowd.world.spawn(TestEntity::item(stack(item, 9)));
        zombie.crowd.tick();
        assert_eq!(zombie.me().equipment.get(&EquipmentSlot::MainHand).map(|held| held.count), count);
        assert_eq!(zombie.me().body.has(BodyFlag::Persistent), count.is_some());
    }
}

#[test]
fn an_angered_piglin_hurries_from_its_next_tick_and_calls_its_kind_after_80() {
    let mut piglin = Pen::of("zombified_piglin");
    let other = piglin.animate(TestEntity::named("zombified_piglin").at(-9.5, 64.0, 0.5));
    let foe = piglin.add("cow", 9.0);
    piglin.me().random.always_below(41, 0);
    piglin.crowd.with(piglin.id, |cx| target::set(cx, foe));
    assert_eq!(piglin.tick_until(|piglin| piglin.crowd.get(piglin.id, HURRIED.memory()) == Some(true)), 2);
    assert_eq!(piglin.tick_until(|piglin| piglin.crowd.has(other, ATTACK_TARGET)), 81);
}

#[test]
fn a_slime_keeps_a_heading_for_its_drawn_time() {
    let mut slime = Pen::of("slime");
    assert_eq!(slime.draws_at(1), "5 5 60 360");
    // The first pass is in tick 1, so the 22nd is in tick 42.
    assert_eq!(slime.tick_until(|slime| slime.me().random.count_below(360) == 2), 42);
}

#[test]
fn a_slime_chooses_no_player_more_than_four_blocks_above_it() {
    for (height, is_chosen) in [(4.0, true), (4.5, false)] {
        let mut slime = Pen::of("slime");
        let player = slime.crowd.world.spawn(TestEntity::player().at(3.5, 64.0 + height, 0.5));
        slime.me().random.always_below(5, 0);
        slime.crowd.tick();
        assert_eq!(slime.target(), is_chosen.then_some(player));
    }
}

#[test]
fn only_a_cube_that_can_hurt_is_eager() {
    for (mob, size, expected) in [("slime", 1, false), ("slime", 2, true), ("magma_cube", 1, true)] {
        let mut cube = Pen::of(mob);
        let player = cube.add("player", 5.0);
        cube.me().detail.cube_size = Some(size);
        cube.crowd.set(cube.id, ATTACK_TARGET, player).tick();
        assert!(cube.me().effects.contains(&Effect::Head { yaw: -10.0, is_eager: expected }), "{mob} {size}");
    }
}
