//! The axolotl.

use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_host::*;
use brain_mobs::MindQueries;
use brain_mobs::axolotl::*;
use brain_testkit::*;

use crate::solo::*;

fn swimming() -> Solo {
    Solo::of(TestEntity::of(EntityKey::Axolotl).flagged(EntityFlag::InWater))
}

fn swimmer(name: &str, x: f64) -> TestEntity {
    TestEntity::named(name).at(x, 64.0, 0.5).flagged(EntityFlag::InWater)
}

/// An axolotl in a fight with a cod.
fn fighting() -> (Solo, EntityId) {
    let mut axolotl = swimming();
    let cod = axolotl.place(swimmer("cod", 3.5));
    axolotl.set(ATTACK_TARGET, cod).enter(FIGHT);
    (axolotl, cod)
}

fn plays_dead(axolotl: &mut Solo) -> bool {
    !axolotl.summary().is_attackable()
}

#[test]
fn its_table_stays_as_it_is() {
    insta::assert_snapshot!(swimming().table_text());
}

#[test]
fn a_hit_makes_it_play_dead_by_chance_if_it_is_hard_or_finds_it_weak() {
    let cases: [(f32, f32, &[i32], bool); 6] = [
        (14.0, 2.0, &[0, 1], true),
        (14.0, 2.0, &[0, 2], false),
        (14.0, 2.0, &[1], false),
        (6.0, 1.0, &[0, 2], true),
        (7.0, 1.0, &[0, 2], false),
        (2.0, 2.0, &[0, 0], false),
    ];
    for (health, amount, draws, expected) in cases {
        let mut axolotl = swimming();
        let attacker = axolotl.place(swimmer("drowned", 2.0));
        axolotl.crowd.world.clear_records();
        axolotl.body().detail.health = health;
        axolotl.body().random.ints(draws.iter().copied());
        axolotl.hit(attacker, amount, HurtOutcome::Failed);
        assert_eq!(axolotl.get(PLAY_DEAD_TICKS), expected.then_some(200), "{amount} off {health}, {draws:?}");
        assert_eq!(axolotl.body().random.draws.len(), draws.len());
    }
}

#[test]
fn it_does_not_play_dead_on_land_or_for_nobody() {
    let mut axolotl = swimming();
    axolotl.body().random.always_int(0);
    axolotl.send(Event::Hurt(Hurt::new(Damage::new(DamageKeys::EMPTY, 3.0), 14.0, HurtOutcome::FullHit)));
    axolotl.body().facts.flags.set(EntityFlag::InWater, false);
    let attacker = axolotl.place(TestEntity::player());
    axolotl.hit(attacker, 3.0, HurtOutcome::FullHit);
    assert_eq!(axolotl.get(PLAY_DEAD_TICKS), None);
}

#[test]
fn it_plays_dead_and_regenerates_for_two_hundred_ticks() {
    let mut axolotl = swimming();
    let attacker = axolotl.place(TestEntity::player());
    axolotl.set(PLAY_DEAD_TICKS, 200).set(HURT_BY_ENTITY, attacker).tick(1);
    assert_eq!((axolotl.get(PLAY_DEAD_TICKS), axolotl.activity()), (Some(199), PLAY_DEAD));
    assert!(plays_dead(&mut axolotl));
    axolotl.tick(199);
    assert_eq!(axolotl.body().statuses[&StatusEffect::Regeneration], Status::new(0, Some(200)));
    assert_eq!((axolotl.get(PLAY_DEAD_TICKS), axolotl.activity()), (Some(0), PLAY_DEAD));
    assert!(!plays_dead(&mut axolotl));
    axolotl.tick(1);
    assert_eq!((axolotl.get(PLAY_DEAD_TICKS), axolotl.get(HURT_BY_ENTITY), axolotl.activity()), (None, None, IDLE));
}

#[test]
fn without_an_attacker_it_plays_dead_but_does_not_regenerate() {
    let mut axolotl = swimming();
    axolotl.set(PLAY_DEAD_TICKS, 200).tick(10);
    assert!(plays_dead(&mut axolotl));
    assert!(axolotl.body().statuses.is_empty());
}

#[test]
fn playing_dead_ends_a_fight_and_starts_the_hunting_cooldown() {
    let (mut axolotl, _) = fighting();
    axolotl.set(PLAY_DEAD_TICKS, 200).tick(1);
    assert_eq!((axolotl.activity(), axolotl.get(ATTACK_TARGET)), (PLAY_DEAD, None));
    assert_eq!(axolotl.ttl(HAS_HUNTING_COOLDOWN), Some(2400));
}

#[test]
fn being_courted_ends_a_fight() {
    let (mut axolotl, _) = fighting();
    let mate = axolotl.place(swimmer("axolotl", 2.0));
    axolotl.set(BREED_TARGET, mate).tick(40);
    assert_eq!((axolotl.activity(), axolotl.get(ATTACK_TARGET)), (IDLE, None));
}

#[test]
fn being_courted_leaves_it_stuck_in_the_activity_as_in_the_game() {
    let mut axolotl = swimming();
    let mate = axolotl.place(swimmer("axolotl", 2.0));
    axolotl.set(PLAY_DEAD_TICKS, 200).enter(PLAY_DEAD).set(BREED_TARGET, mate).tick(1);
    assert_eq!(axolotl.get(PLAY_DEAD_TICKS), None);
    axolotl.tick(1000);
    assert_eq!(axolotl.activity(), PLAY_DEAD);
    assert!(!plays_dead(&mut axolotl));
}

#[test]
fn it_bites_prey_in_reach() {
    let mut axolotl = swimming();
    let cod = axolotl.place(swimmer("cod", 1.0));
    axolotl.tick(43);
    assert_eq!(axolotl.body().strikes[0], (cod, Strike::Melee));
    assert!(axolotl.sounds().contains(&Sound::AxolotlAttack));
}

#[test]
fn the_hunting_cooldown_spares_fish_but_not_foes_even_on_peaceful() {
    for (name, is_resting, is_target) in [("cod", false, true), ("cod", true, false), ("drowned", true, true)] {
        let mut axolotl = swimming();
        axolotl.crowd.world.info.difficulty = Difficulty::Peaceful;
        let other = axolotl.place(swimmer(name, 3.5));
        if is_resting {
            axolotl.set(HAS_HUNTING_COOLDOWN, true);
        }
        assert_eq!(axolotl.look_around().get(NEAREST_ATTACKABLE), is_target.then_some(other), "{name}");
    }
}

/// The regeneration that a tired player has after killing an axolotl's target, and whether it is still tired.
fn after_a_kill(x: f64, regeneration: Option<Status>) -> (Option<Status>, bool) {
    let (mut axolotl, cod) = fighting();
    let mut player = TestEntity::player().at(x, 64.0, 0.5).with_status(StatusEffect::MiningFatigue);
    player.statuses.extend(regeneration.map(|status| (StatusEffect::Regeneration, status)));
    let player = axolotl.place(player);
    axolotl.crowd.world.hurt(cod, Damage::new(DamageKeys::EMPTY, 100.0).by(player));
    axolotl.tick(1);
    let statuses = &axolotl.crowd.world[player].statuses;
    (statuses.get(&StatusEffect::Regeneration).copied(), statuses.contains_key(&StatusEffect::MiningFatigue))
}

#[test]
fn a_player_nearby_who_kills_its_target_is_rewarded() {
    let lasting = |ticks| Some(Status::new(0, Some(ticks)));
    assert_eq!(after_a_kill(5.0, None), (lasting(100), false));
    assert_eq!(after_a_kill(5.0, lasting(500)), (lasting(600), false));
    assert_eq!(after_a_kill(5.0, lasting(2350)), (lasting(2400), false));
    for untouched in [Status::new(1, Some(2400)), Status::new(1, None)] {
        assert_eq!(after_a_kill(5.0, Some(untouched)), (Some(untouched), false));
    }
    assert_eq!(after_a_kill(22.0, None), (None, true));
}

#[test]
fn the_hunting_cooldown_travels_in_a_bucket() {
    let mut axolotl = swimming();
    axolotl.crowd.with(axolotl.id, |cx| release_from_bucket(cx.memories, Some(500)));
    axolotl.tick(100);
    assert_eq!(bucketed_hunting_cooldown(axolotl.crowd.mind(axolotl.id).brain().memories()), Some(400));
    axolotl.crowd.with(axolotl.id, |cx| release_from_bucket(cx.memories, None));
    assert_eq!(bucketed_hunting_cooldown(axolotl.crowd.mind(axolotl.id).brain().memories()), None);
}
