use brain_core::vanilla::memories::{ATTACK_TARGET, LIKED_PLAYER};
use brain_host::EntityFlag::{self, Creative, Dying, Invisible, Invulnerable, Marker, Sneaking, Spectator};
use brain_host::state::PLAYING_DEAD;
use brain_host::{Difficulty, EntityId, EquipmentSlot, Habits, MobContext};
use brain_sensors::*;
use brain_testkit::{Rig, TestEntity, stack};

use crate::scene::*;

fn facing(body: &str, target: TestEntity, east: f64) -> (Rig, EntityId) {
    let mut rig = sensing_only(mob(body), []);
    let target = rig.add(target, east);
    (rig, target)
}

fn player(flags: &[EntityFlag], armor_pieces: usize) -> TestEntity {
    let player = flags.iter().copied().fold(mob("player"), TestEntity::flagged);
    EquipmentSlot::ARMOR[..armor_pieces].iter().fold(player, |player, &slot| player.equipped(slot, stack("armor", 1)))
}

#[track_caller]
fn noticed(body: &str, target: &TestEntity, at: f64, but_not_at: f64) {
    let results = [at, but_not_at].map(|east| {
        let (mut rig, target) = facing(body, target.clone(), east);
        rig.with(|cx| is_targetable(cx, target))
    });
    assert_eq!(results, [true, false]);
}

/// Whether it is targetable, attackable, and attackable through walls.
fn verdicts((rig, target): &mut (Rig, EntityId)) -> [bool; 3] {
    [is_targetable, is_attackable, is_attackable_ignoring_sight].map(|test| rig.with(|cx| test(cx, *target)))
}

#[test]
fn the_range_is_the_bodys_follow_range_itself_included() {
    noticed("goat", &mob("player"), 16.0, 16.01);
    noticed("piglin_brute", &mob("player"), 12.0, 12.01);
}

#[test]
fn sneaking_and_invisibility_shorten_the_range_and_armor_gives_some_back() {
    noticed("goat", &player(&[Sneaking], 0), 12.7, 12.9);
    noticed("goat", &player(&[Invisible], 0), 2.0, 2.01);
    noticed("goat", &player(&[Invisible], 2), 5.5, 5.7);
    noticed("goat", &player(&[Sneaking, Invisible], 4), 8.9, 9.0);
}

#[test]
fn a_piglin_head_fools_only_piglins() {
    let disguised = mob("player").equipped(EquipmentSlot::Head, stack("piglin_head", 1));
    noticed("piglin", &disguised, 8.0, 9.0);
    noticed("piglin_brute", &disguised, 6.0, 6.1);
    noticed("hoglin", &disguised, 9.0, 17.0);
}

#[test]
fn the_attack_target_cannot_hide() {
    let mut scene = facing("goat", player(&[Sneaking, Invisible], 0), 16.0);
    scene.0.set(ATTACK_TARGET, scene.1);
    assert_eq!(verdicts(&mut scene), [true; 3]);
}

#[test]
fn some_entities_are_seen_but_never_attacked_and_some_are_not_even_seen() {
    let (enemy, spared, unseen) = ([true; 3], [true, false, false], [false; 3]);
    for (target, expected) in [
        (mob("cow"), enemy),
        (mob("happy_ghast"), enemy),
        (mob("axolotl"), enemy),
        (mob("armor_stand"), enemy),
        (mob("ghast"), spared),
        (mob("axolotl").sharing(PLAYING_DEAD.memory(), true), spared),
        (mob("cow").flagged(Invulnerable), spared),
        (player(&[Creative], 0), spared),
        (player(&[Spectator], 0), unseen),
        (mob("cow").flagged(Dying), unseen),
        (mob("armor_stand").flagged(Marker), unseen),
        (mob("armor_stand").flagged(Invisible), unseen),
    ] {
        let about = (target.name(), target.facts.flags);
        assert_eq!(verdicts(&mut facing("goat", target, 1.5)), expected, "{about:?}");
    }
    let (rig, _) = facing("goat", mob("cow"), 3.0);
    for nobody in [rig.id, EntityId(99)] {
        assert_eq!(verdicts(&mut (rig.clone(), nobody)), unseen);
    }
}

#[test]
fn teammates_liked_players_and_players_on_peaceful_are_not_attackable() {
    let truces: [fn(&mut Rig, EntityId); 3] = [
        |rig, player| [rig.id, player].into_iter().for_each(|id| rig.world[id].team = Some("red".into())),
        |rig, player| _ = rig.set(LIKED_PLAYER, rig.world[player].detail.uuid),
        |rig, _| rig.world.info.difficulty = Difficulty::Peaceful,
    ];
    for truce in truces {
        let mut scene = facing("allay", mob("player"), 3.0);
        assert_eq!(verdicts(&mut scene), [true; 3]);
        truce(&mut scene.0, scene.1);
        assert_eq!(verdicts(&mut scene), [true, false, false]);
    }
}

#[test]
fn a_wall_counts_from_the_next_ai_step() {
    let mut scene = facing("goat", mob("player"), 3.0);
    verdicts(&mut scene);
    scene.0.build_wall();
    assert_eq!(verdicts(&mut scene), [true; 3]);
    scene.0.tick();
    assert_eq!(verdicts(&mut scene), [false, false, true]);
}

#[test]
fn a_mobs_own_rule_replaces_the_common_one() {
    static GHASTS_ONLY: Habits = {
        let mut habits = Habits::PLAIN;
        habits.can_attack = Some(|cx, id| cx.alive(id).is_some_and(|it| it.is(brain_host::EntityKey::Ghast)));
        habits
    };
    for (target, expected) in [("ghast", true), ("cow", false)] {
        let mut scene = facing("goat", mob(target), 5.0);
        scene.0.brain.cache_mut().set_habits(GHASTS_ONLY);
        assert_eq!(verdicts(&mut scene), [true, expected, expected]);
    }
}

#[test]
fn targeting_has_no_range_until_it_is_given_one() {
    let (mut rig, target) = facing("goat", player(&[Sneaking], 0), 100.0);
    let bounded = Targeting::COMBAT.within(100.0);
    let tests = [Targeting::COMBAT, bounded, bounded.ignoring_visibility()];
    assert_eq!(tests.map(|targeting| rig.with(|cx| targeting.test(cx, target))), [true, false, true]);
    assert!(!rig.with(|cx| Targeting::COMBAT.test_if(cx, target, |_, player| !player.has(Sneaking))));
}

#[test]
fn a_target_stays_recently_attackable_for_so_many_calls() {
    let (mut rig, target) = facing("breeze", mob("player"), 3.0);
    let mut recently = RecentlyAttackable::default();
    let results = [false, true, false, false, false].map(|is_attackable| {
        rig.world[target].facts.flags.set(Creative, !is_attackable);
        rig.with(|cx| recently.test(cx, target, 2))
    });
    assert_eq!(results, [false, true, true, true, false]);
}
