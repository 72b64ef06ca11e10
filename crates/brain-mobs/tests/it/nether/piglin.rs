//! A piglin's anger, fears, hunts and rides.

use brain_core::Tag;
use brain_host::state::CANNOT_BE_HUNTED;
use brain_mobs::piglin::CANNOT_HUNT;

use super::prelude::*;

const HUNT_DRAW: i32 = 1801;

fn player_in_gold(blocks: f64) -> TestEntity {
    east(Player, blocks).equipped(EquipmentSlot::Feet, stack("golden_boots", 1))
}

#[test]
fn a_new_piglin_rests_from_hunting_at_first() {
    for (draw, ticks) in [(0, 600), (1800, 2400)] {
        let mut crowd = crowd();
        let piglin = crowd.dazed(east(Piglin, 0.0));
        crowd.world.random.ints_below(HUNT_DRAW, [draw]);
        crowd.send(piglin, Event::Spawned(SpawnReason::Natural));
        assert_eq!(crowd.ttl(piglin, HUNTED_RECENTLY), Some(ticks));
    }
}

#[test]
fn only_an_adult_attacks_and_only_a_player_without_gold() {
    let cases = [
        (east(Piglin, 0.0), east(Player, 5.0), FIGHT),
        (east(Piglin, 0.0), player_in_gold(5.0), IDLE),
        (east(Piglin, 0.0).baby(), east(Player, 5.0), IDLE),
        (east(Piglin, 0.0), east(WitherSkeleton, 5.0), FIGHT),
        (east(Piglin, 0.0).baby(), east(WitherSkeleton, 5.0), AVOID),
    ];
    for (index, (piglin, other, activity)) in cases.into_iter().enumerate() {
        let mut crowd = crowd();
        let piglin = crowd.alert(piglin);
        crowd.spawn(other);
        crowd.tick();
        assert_eq!(crowd.activity(piglin), activity, "case {index}");
    }
}

#[test]
fn it_leads_a_retreat_from_hoglins_that_outnumber_its_pack() {
    for (hoglins, draws) in [(2, vec![HUNT_DRAW]), (3, vec![301, HUNT_DRAW, 301, HUNT_DRAW])] {
        let mut crowd = crowd();
        let pack = [east(Piglin, 0.0), east(Piglin, 2.0), east(PiglinBrute, 3.0)].map(|body| crowd.dazed(body));
        let hoglin = crowd.dazed(east(Hoglin, -2.0));
        crowd.set(pack[0], VISIBLE_ADULT_PIGLIN_COUNT, 1).set(pack[0], VISIBLE_ADULT_HOGLIN_COUNT, hoglins);
        crowd.set(pack[0], NEAREST_VISIBLE_ADULT_PIGLINS, pack[1..].to_vec()).hit(pack[0], hoglin);
        let flees = hoglins == 3;
        assert_eq!(pack.map(|id| crowd.has(id, AVOID_TARGET)), [flees, flees, false]);
        assert_eq!((crowd.has(pack[0], ANGRY_AT), crowd.world.random.bounds()), (!flees, draws));
    }
}

#[test]
fn it_ignores_an_attacker_that_is_much_farther_than_its_target() {
    for (distance, retaliates) in [(5.0, true), (5.001, false)] {
        let mut crowd = crowd();
        let piglin = crowd.dazed(east(Piglin, 0.0));
        let [target, attacker] = [3.0, distance].map(|x| crowd.spawn(east(Zombie, x)));
        crowd.set(piglin, ATTACK_TARGET, target).hit(piglin, attacker);
        assert_eq!(crowd.grudge(piglin), retaliates.then_some(attacker));
    }
}

#[test]
fn spread_anger_does_not_refresh_the_same_grudge() {
    let mut crowd = crowd();
    let [piglin, angry, calm] = [0.0, 2.0, 3.0].map(|x| crowd.dazed(east(Piglin, x)));
    let player = crowd.spawn(east(Player, 5.0));
    let uuid = crowd.world[player].detail.uuid;
    crowd.with(angry, |cx| cx.set_for(ANGRY_AT, uuid, 100));
    crowd.set(piglin, NEARBY_ADULT_PIGLINS, vec![angry, calm]).hit(piglin, player);
    assert_eq!([piglin, angry, calm].map(|id| crowd.ttl(id, ANGRY_AT)), [600, 100, 600].map(Some));
}

#[test]
fn under_universal_anger_each_blames_the_player_nearest_to_it() {
    let mut crowd = crowd();
    crowd.world.info.rules.set(GameRule::UniversalAnger, true);
    let pack = [0.0, 10.0].map(|x| crowd.alert(east(Piglin, x)));
    let [west, culprit, east] = [-2.0, 5.0, 12.0].map(|x| crowd.spawn(player_in_gold(x)));
    crowd.tick();
    crowd.hit(pack[0], culprit);
    assert_eq!(
        pack.map(|id| crowd.grudge(id).zip(crowd.ttl(id, UNIVERSAL_ANGER))),
        [Some((west, 600)), Some((east, 600))]
    );
}

#[test]
fn a_baby_that_is_hit_flees_and_sets_the_pack_on_its_attacker() {
    let mut crowd = crowd();
    let (baby, adult) = (crowd.dazed(east(Piglin, 0.0).baby()), crowd.dazed(east(Piglin, 2.0)));
    let player = crowd.spawn(east(Player, 5.0));
    crowd.set(baby, NEARBY_ADULT_PIGLINS, vec![adult]).hit(baby, adult);
    assert!(!crowd.has(baby, AVOID_TARGET), "a piglin's blow is nothing");
    crowd.hit(baby, player);
    assert_eq!(
        (crowd.ttl(baby, AVOID_TARGET), crowd.grudge(baby), crowd.grudge(adult)),
        (Some(100), None, Some(player))
    );
}

#[test]
fn a_hunt_takes_in_piglins_and_passes_brutes_by() {
    for (kind, draws, ttl) in [(Piglin, 4, Some(604)), (PiglinBrute, 3, None)] {
        let mut crowd = crowd();
        let (leader, other) =
            (crowd.alert(east(Piglin, 0.0)), crowd.dazed(east(kind, 2.0).body_flagged(BodyFlag::NoAi)));
        let hoglin = crowd.world.spawn(east(Hoglin, 6.0));
        crowd.world.random.ints_below(HUNT_DRAW, [1, 2, 3, 4]);
        crowd.tick();
        assert_eq!(crowd.world.random.count_below(HUNT_DRAW), draws);
        assert_eq!([leader, other].map(|id| crowd.ttl(id, HUNTED_RECENTLY)), [Some(602), ttl]);
        assert_eq!([leader, other].map(|id| crowd.grudge(id)), [Some(hoglin), ttl.map(|_| hoglin)]);
    }
}

#[test]
fn no_hunt_starts_if_anything_forbids_it() {
    let hindrances: [fn(&mut Crowd, [EntityId; 3]); 4] = [
        |crowd, [leader, ..]| _ = crowd.set(leader, CANNOT_HUNT, true),
        |crowd, [_, other, _]| _ = crowd.set(other, HUNTED_RECENTLY, true),
        |crowd, [.., hoglin]| _ = crowd.set(hoglin, CANNOT_BE_HUNTED, true),
        |crowd, _| crowd.world.refuses.contests.push(Contest::Hunt),
    ];
    for (index, hinder) in hindrances.into_iter().enumerate() {
        let mut crowd = crowd();
        let cast = [crowd.alert(east(Piglin, 0.0)), crowd.dazed(east(Piglin, 2.0)), crowd.dazed(east(Hoglin, 6.0))];
        hinder(&mut crowd, cast);
        assert_eq!(crowd.tick_through(5).starts_of("StartHuntingHoglin"), 0, "case {index}");
    }
}

#[test]
fn the_time_of_a_hoglins_death_decides_whether_it_dances() {
    for (time, dances) in [(4096, true), (0, false)] {
        let mut crowd = crowd();
        let piglin = crowd.dazed(east(Piglin, 0.0));
        let hoglin = crowd.world.spawn(east(Hoglin, 6.0).flagged(EntityFlag::Dying));
        crowd.set(piglin, ATTACK_TARGET, hoglin).tick_at(time);
        assert_eq!(
            (crowd.ttl(piglin, DANCING), crowd.ttl(piglin, CELEBRATE_LOCATION)),
            (dances.then_some(300), Some(300))
        );
        assert_eq!((crowd.activity(piglin), crowd.world[piglin].sounds()), (CELEBRATE, vec![Sound::PiglinCelebrate]));
        assert_eq!(crowd.world[piglin].effects.contains(&Effect::Show(Shown::Dancing(true))), dances);
        crowd.tick_through(time + 301);
        assert_eq!(
            (crowd.activity(piglin), crowd.get(piglin, state::IS_DANCING.memory()) == Some(true)),
            (IDLE, false)
        );
    }
}

#[test]
fn its_own_killing_blow_renews_its_rest_from_hunting() {
    let mut crowd = crowd();
    crowd.world.strikes_hurt = true;
    let (piglin, hoglin) = (crowd.alert(east(Piglin, 0.0)), crowd.world.spawn(east(Hoglin, 1.0)));
    crowd.world[hoglin].detail.health = 1.0;
    crowd.world.random.ints_below(HUNT_DRAW, [0, 0, 1000]);
    crowd.tick_through(3);
    assert_eq!(crowd.ttl(piglin, HUNTED_RECENTLY), Some(1600));
}

#[test]
fn babies_come_to_want_a_ride_and_stack_three_high() {
    let mut crowd = crowd();
    crowd.world.random.always_below(601, 0).always_below(401, 0);
    let babies = [(); 4].map(|()| crowd.alert(east(Piglin, 0.0).baby()));
    let hoglin = crowd.world.spawn(east(Hoglin, 0.5).baby());
    crowd.tick_through(199);
    assert!(!crowd.has(babies[0], RIDE_TARGET));
    crowd.tick();
    assert_eq!((crowd.activity(babies[0]), crowd.ttl(babies[0], RIDE_TARGET)), (RIDE, Some(200)));
    for (baby, seat) in babies.into_iter().zip([hoglin, babies[0], babies[1], babies[1]]) {
        crowd.with(baby, |cx| cx.erase(WALK_TARGET));
        crowd.world[baby].navigation.finish();
        babies.into_iter().for_each(|other| crowd.world[other].body.flags.set(BodyFlag::NoAi, other != baby));
        crowd.tick();
        assert!(crowd.world[baby].effects.contains(&Effect::Mount(seat)), "{baby:?} on {seat:?}");
    }
}

#[test]
fn a_baby_gets_off_when_it_is_hurt_or_its_time_is_up() {
    for is_hurt in [true, false] {
        let mut crowd = crowd();
        let (baby, hoglin) = (crowd.alert(east(Piglin, 0.0).baby()), crowd.world.spawn(east(Hoglin, 0.0).baby()));
        crowd.world.mount(baby, hoglin);
        crowd.with(baby, |cx| cx.set_for(RIDE_TARGET, hoglin, 30));
        if is_hurt {
            crowd.world.hurt(baby, Damage::new(DamageKeys::EMPTY, 1.0));
        }
        let last_ridden = (1..=40).filter(|_| (crowd.tick(), crowd.world[baby].detail.vehicle).1.is_some()).last();
        assert_eq!(last_ridden, Some(if is_hurt { 1 } else { 30 }));
    }
}

#[test]
fn a_zombie_within_six_blocks_outweighs_any_grudge() {
    for (distance, activity) in [(5.9, AVOID), (6.0, FIGHT)] {
        let mut crowd = crowd();
        let (piglin, player) = (crowd.alert(east(Piglin, 0.0)), crowd.spawn(player_in_gold(-3.0)));
        crowd.world.spawn(east(Zoglin, distance));
        crowd.hit(piglin, player);
        crowd.tick();
        assert_eq!((crowd.activity(piglin), crowd.has(piglin, ATTACK_TARGET)), (activity, activity == FIGHT));
    }
}

#[test]
fn it_stops_fleeing_a_zombie_that_has_vanished() {
    let mut crowd = crowd();
    let (piglin, zombie) = (crowd.alert(east(Piglin, 0.0)), crowd.spawn(east(ZombifiedPiglin, 3.0)));
    crowd.tick_through(5);
    assert_eq!((crowd.activity(piglin), crowd.ambient(piglin)), (AVOID, None));
    crowd.world.remove(zombie);
    crowd.tick_through(21);
    assert_eq!((crowd.activity(piglin), crowd.ambient(piglin)), (IDLE, Some(Sound::PiglinAmbient)));
}

#[test]
fn an_idle_piglin_catches_a_thief_that_it_sees_or_need_not_see() {
    for (is_hidden, needs_sight, is_busy, is_caught) in [
        (false, true, false, true),
        (true, true, false, false),
        (true, false, false, true),
        (false, false, true, false),
    ] {
        let mut crowd = crowd();
        let (piglin, player) = (crowd.alert(east(Piglin, 0.0)), crowd.spawn(player_in_gold(5.0)));
        if is_hidden {
            crowd.world.fill(BlockPos::new(3, 64, -1), BlockPos::new(3, 67, 1), blocks::stone());
        }
        if is_busy {
            crowd.set(piglin, CELEBRATE_LOCATION, BlockPos::new(0, 64, 0));
        }
        crowd.tick();
        crowd.send(piglin, Event::GuardedDisturbed { player, needs_sight });
        assert_eq!(crowd.grudge(piglin), is_caught.then_some(player));
    }
}

#[test]
fn a_crossbow_or_a_spear_takes_the_place_of_its_blows() {
    for (weapon, behavior) in
        [("crossbow", "CrossbowAttack"), ("golden_spear", "SpearAttack"), ("golden_sword", "MeleeAttack")]
    {
        let mut crowd = crowd();
        crowd.alert(east(Piglin, 0.0).holding(stack(weapon, 1)));
        crowd.spawn(east(Player, if weapon == "golden_spear" { 2.0 } else { 1.0 }));
        let report = crowd.tick_through(10);
        let started =
            ["CrossbowAttack", "SpearAttack", "MeleeAttack"].into_iter().filter(|name| report.starts_of(name) > 0);
        assert_eq!(started.collect::<Vec<_>>(), [behavior]);
    }
}

#[test]
fn saving_keeps_the_grudge_and_the_flag_but_not_the_fight() {
    let mut crowd = crowd();
    let (piglin, player) = (crowd.dazed(east(Piglin, 0.0)), crowd.spawn(east(Player, 5.0)));
    crowd.set(piglin, CANNOT_HUNT, true).hit(piglin, player);
    crowd.tick_through(10);
    assert_eq!(crowd.activity(piglin), FIGHT);
    let saved = crowd.save(piglin);
    assert_eq!(saved.get("CannotHunt"), Some(&Tag::Byte(1)));
    assert_eq!(crowd.load(piglin, &saved), []);
    assert_eq!((crowd.activity(piglin), crowd.has(piglin, ATTACK_TARGET)), (IDLE, false));
    assert_eq!((crowd.grudge(piglin), crowd.ttl(piglin, ANGRY_AT)), (Some(player), Some(590)));
    assert_eq!(crowd.get(piglin, CANNOT_HUNT), Some(true));
}

#[test]
fn a_rest_that_is_loaded_with_no_time_left_lasts_until_the_next_tick() {
    let mut crowd = crowd();
    let piglin = crowd.dazed(east(Piglin, 0.0));
    crowd.with(piglin, |cx| cx.set_for(HUNTED_RECENTLY, true, 0));
    let saved = crowd.save(piglin);
    crowd.load(piglin, &saved);
    assert!(crowd.has(piglin, HUNTED_RECENTLY));
    crowd.tick();
    assert!(!crowd.has(piglin, HUNTED_RECENTLY));
}
