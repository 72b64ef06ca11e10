//! The nautilus and the zombie nautilus.

use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_host::*;
use brain_mobs::MindQueries;
use brain_testkit::*;

use crate::solo::*;

fn wet(name: &str, x: f64, z: f64) -> TestEntity {
    TestEntity::named(name).at(x, 64.0, z).flagged(EntityFlag::InWater)
}

fn nautilus() -> TestEntity {
    wet("nautilus", 0.0, 0.0)
}

fn zombie() -> TestEntity {
    wet("zombie_nautilus", 0.0, 0.0)
}

/// One that has seen `other`, and has no thought of hunting.
fn beside(body: TestEntity, other: TestEntity) -> (Solo, EntityId) {
    let mut nautilus = Solo::of(body);
    let other = nautilus.place(other);
    nautilus.set(ATTACK_TARGET_COOLDOWN, LONG).look_around();
    (nautilus, other)
}

/// One that is about to charge a drowned.
fn charging(body: TestEntity, x: f64, z: f64) -> (Solo, EntityId) {
    let (mut nautilus, target) = beside(body, wet("drowned", x, z));
    nautilus.set(ATTACK_TARGET, target).enter(FIGHT);
    (nautilus, target)
}

#[test]
fn their_tables_stay_as_they_are() {
    insta::assert_snapshot!("nautilus", Solo::of(nautilus()).table_text());
    insta::assert_snapshot!("zombie_nautilus", Solo::of(zombie()).table_text());
}

#[test]
fn one_that_spawns_has_a_hunting_cooldown_and_one_that_is_born_has_none() {
    let born = SpawnReason::Born(Birth::new(Looks::Parent, None));
    for (reason, expected) in [(SpawnReason::Natural, Some(3600)), (born, None)] {
        let mut nautilus = Solo::of(nautilus());
        nautilus.crowd.world.random.ints_below(1201, [1200]);
        nautilus.send(Event::Spawned(reason));
        assert_eq!(nautilus.get(ATTACK_TARGET_COOLDOWN), expected);
    }
}

#[test]
fn half_of_its_thoughts_of_hunting_end_in_a_hunt() {
    for (float, hunts) in [(0.49, false), (0.5, true)] {
        let (mut nautilus, pufferfish) = beside(nautilus(), wet("pufferfish", 4.0, 0.0));
        nautilus.crowd.world.random.ints_below(1201, [0]).floats([float]);
        nautilus.set(ATTACK_TARGET_COOLDOWN, 0).tick(2);
        assert_eq!(nautilus.get(ATTACK_TARGET), hunts.then_some(pufferfish));
        // The countdown comes later in the same tick, and has already taken one off the 2400 drawn.
        assert_eq!(nautilus.get(ATTACK_TARGET_COOLDOWN), Some(2399));
    }
}

#[test]
fn it_attacks_whoever_hurt_it_if_that_one_is_in_water() {
    for is_in_water in [true, false] {
        let (mut nautilus, player) = beside(zombie(), wet("player", 5.0, 0.0));
        nautilus.crowd.world[player].facts.flags.set(EntityFlag::InWater, is_in_water);
        assert!(nautilus.summary().can_leash());
        nautilus.hit(player, 1.0, HurtOutcome::FullHit);
        assert_eq!(nautilus.ttl(ANGRY_AT), Some(400));
        assert!(!nautilus.summary().can_leash());
        nautilus.tick(1);
        assert_eq!(nautilus.get(ATTACK_TARGET), is_in_water.then_some(player));
        assert_eq!(nautilus.crowd.world.random.count_below(1201), 0);
    }
}

#[test]
fn it_bears_no_grudge_for_a_hit_that_fails_or_against_its_owner() {
    let (mut nautilus, player) = beside(nautilus(), wet("player", 5.0, 0.0));
    nautilus.hit(player, 1.0, HurtOutcome::Failed);
    nautilus.body().detail.owner = Some(player);
    nautilus.hit(player, 1.0, HurtOutcome::FullHit);
    assert_eq!(nautilus.get(ANGRY_AT), None);
}

#[test]
fn a_tame_one_and_a_baby_never_think_of_hunting() {
    for body in [nautilus().body_flagged(BodyFlag::Tame), nautilus().baby()] {
        let (mut nautilus, _) = beside(body, wet("pufferfish", 4.0, 0.0));
        nautilus.erase(ATTACK_TARGET_COOLDOWN).tick(5);
        assert_eq!((nautilus.get(ATTACK_TARGET), nautilus.get(ATTACK_TARGET_COOLDOWN)), (None, None));
        assert!(!nautilus.crowd.world.random.draws.iter().any(|draw| matches!(draw, Draw::Float(_))));
    }
}

#[test]
fn a_charge_is_never_aimed_again() {
    let (mut nautilus, target) = charging(nautilus(), 3.0, 4.0);
    for _ in 0..3 {
        nautilus.body().body.velocity = Vec3::ZERO;
        nautilus.tick(1);
        assert_near(nautilus.body().body.velocity, [0.36, 0.0, 0.48]);
        nautilus.crowd.world[target].move_to(-5.0, 64.0, 0.0);
    }
    assert_eq!(nautilus.sounds(), [Sound::NautilusDash]);
}

#[test]
fn a_hit_knocks_back_along_its_facing_unless_it_is_much_slowed() {
    let mut slowed = nautilus();
    slowed.statuses.insert(StatusEffect::Slowness, Status::new(2, None));
    for (body, expected, speed) in [(nautilus(), Some(1.2), 0.36), (zombie(), Some(1.1), 0.3), (slowed, None, 0.6)] {
        let (mut nautilus, target) = charging(body, 0.5, 0.0);
        nautilus.tick(1);
        assert_eq!(nautilus.body().strikes, [(target, Strike::Exact(DamageKey::MobAttack, 3.0))]);
        assert_eq!(nautilus.knockback().is_some(), expected.is_some());
        if let Some(((strength, heading), expected)) = nautilus.knockback().zip(expected) {
            assert!((strength - expected).abs() < 1e-6 && heading.x > 0.999, "{strength} along {heading}");
        }
        assert_near(nautilus.body().body.velocity, [speed, 0.0, 0.0]);
    }
}

#[test]
fn a_charge_turns_it_the_short_way_and_leaves_its_yaw_unwrapped() {
    for (before, after) in [(300.0, 323.13), (10.0, -36.87)] {
        let (mut nautilus, _) = charging(nautilus(), 0.3, 0.4);
        nautilus.body().detail.yaw = before;
        nautilus.tick(1);
        let yaw = nautilus.body().detail.yaw;
        assert!((yaw - after).abs() < 0.01, "{yaw}");
        let (radians, heading) = (f64::from(yaw.to_radians()), nautilus.knockback().unwrap().1);
        assert_eq!((heading.x, heading.z), ((-math::sin(radians)).into(), math::cos(radians).into()));
    }
}

#[test]
fn it_gives_up_at_once_on_a_target_eleven_blocks_away() {
    let (mut nautilus, _) = charging(nautilus(), 11.0, 0.0);
    assert_eq!(nautilus.tick(1).stops_of("ChargeAttack"), 1);
    assert_eq!((nautilus.get(CHARGE_COOLDOWN_TICKS), nautilus.get(ATTACK_TARGET)), (Some(80), None));
    assert_eq!((nautilus.sounds(), nautilus.body().body.velocity), (vec![], Vec3::ZERO));
}

#[test]
fn the_cooldown_after_a_hit_lasts_eighty_ticks() {
    let (mut nautilus, _) = charging(nautilus(), 0.5, 0.0);
    let left = [1, 1, 79, 1].map(|ticks| {
        nautilus.tick(ticks);
        nautilus.get(CHARGE_COOLDOWN_TICKS)
    });
    assert_eq!(left, [Some(80), Some(79), Some(0), None]);
}

#[test]
fn fish_keeps_it_from_fighting_but_not_from_remembering_its_target() {
    let (mut nautilus, player) = beside(nautilus(), wet("player", 5.0, 0.0).holding(stack("cod", 1)));
    nautilus.set(ATTACK_TARGET, player).tick(30);
    assert_eq!((nautilus.activity(), nautilus.get(ATTACK_TARGET)), (IDLE, Some(player)));
}

#[test]
fn only_the_living_kind_panics() {
    for (body, panics) in [(nautilus(), true), (zombie(), false)] {
        let (mut nautilus, player) = beside(body, TestEntity::player().at(5.0, 64.0, 0.0));
        nautilus.hit(player, 1.0, HurtOutcome::FullHit);
        nautilus.tick(21);
        assert_eq!(nautilus.summary().is_panicking(), panics);
    }
}

#[test]
fn a_tame_one_that_is_left_alone_keeps_a_home() {
    let tame = || nautilus().body_flagged(BodyFlag::Tame);
    let saddled = tame().equipped(EquipmentSlot::Saddle, stack("saddle", 1));
    let leashed = tame().body_flagged(BodyFlag::Leashed);
    for (body, radius) in
        [(tame(), Some(32)), (tame().baby(), Some(16)), (saddled, Some(16)), (leashed, None), (nautilus(), None)]
    {
        let mut nautilus = Solo::of(body);
        nautilus.tick(1);
        assert_eq!(nautilus.body().body.home.map(|home| home.radius), radius);
    }
    let mut nautilus = Solo::of(tame());
    let centers = [0.0, 39.0, 40.0].map(|x| {
        nautilus.body().move_to(x, 64.0, 0.0);
        nautilus.tick(1);
        nautilus.body().body.home.unwrap().center.x
    });
    assert_eq!(centers, [0, 0, 40]);
}
