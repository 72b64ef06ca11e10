use super::prelude::*;

#[test]
fn it_attacks_the_nearest_that_is_no_zoglin_or_creeper() {
    let mut crowd = crowd();
    let zoglin = crowd.alert(east(Zoglin, 0.0));
    let bodies =
        [east(Creeper, 2.0), east(Zoglin, 3.0), TestEntity::named("cow").at(5.5, 64.0, 0.5), east(Player, 6.0)];
    let [_, _, cow, _] = bodies.map(|body| crowd.world.spawn(body));
    crowd.tick();
    assert_eq!((crowd.get(zoglin, ATTACK_TARGET), crowd.ttl(zoglin, ATTACK_TARGET)), (Some(cow), None));
}

#[test]
fn it_roars_in_the_tick_that_it_finds_a_target_and_strikes_in_the_next() {
    let mut crowd = crowd();
    let zoglin = crowd.alert(east(Zoglin, 0.0));
    crowd.spawn(east(Player, 1.0));
    assert_eq!(crowd.ambient(zoglin), Some(Sound::ZoglinAmbient));
    crowd.tick();
    assert_eq!((crowd.activity(zoglin), crowd.world[zoglin].sounds()), (FIGHT, vec![Sound::ZoglinAngry]));
    assert!(crowd.world[zoglin].effects.contains(&Effect::Show(Shown::Aggressive(true))));
    assert_eq!((crowd.world[zoglin].strikes.len(), crowd.ambient(zoglin)), (0, Some(Sound::ZoglinAngry)));
    crowd.tick();
    assert_eq!(crowd.world[zoglin].strikes.len(), 1);
    assert!(crowd.world[zoglin].effects.contains(&Effect::EntityEvent(zoglin, EntityEvent::Attack)));
}

#[test]
fn it_fights_back_against_another_zoglin_for_two_hundred_ticks() {
    let mut crowd = crowd();
    let zoglin = crowd.alert(east(Zoglin, 0.0));
    let other = crowd.world.spawn(east(Zoglin, 1.0));
    crowd.hit(zoglin, other);
    assert_eq!(crowd.ttl(zoglin, ATTACK_TARGET), Some(200));
    crowd.tick_through(200);
    assert_eq!(crowd.get(zoglin, ATTACK_TARGET), Some(other));
    crowd.tick();
    assert_eq!((crowd.get(zoglin, ATTACK_TARGET), crowd.activity(zoglin)), (None, IDLE));
}

#[test]
fn it_turns_on_an_attacker_that_is_not_much_farther_and_no_ghast() {
    for (kind, offset, turns) in
        [(Player, [4.0, 0.0, 2.0], true), (Player, [4.0, 1.0, 2.0], false), (Ghast, [1.0; 3], false)]
    {
        let mut crowd = crowd();
        let zoglin = crowd.dazed(east(Zoglin, 0.0));
        let target = crowd.spawn(east(Player, 2.0));
        let attacker = crowd.spawn(TestEntity::of(kind).at(0.5 + offset[0], 64.0 + offset[1], 0.5 + offset[2]));
        crowd.set(zoglin, ATTACK_TARGET, target).hit(zoglin, attacker);
        assert_eq!(
            crowd.get(zoglin, ATTACK_TARGET),
            Some(if turns { attacker } else { target }),
            "{kind:?} {offset:?}"
        );
    }
}

#[test]
fn a_host_can_veto_its_revenge() {
    let mut crowd = crowd();
    let zoglin = crowd.dazed(east(Zoglin, 0.0));
    let player = crowd.spawn(east(Player, 2.0));
    crowd.world.refuses.intents.push(Intent::Target(player));
    crowd.hit(zoglin, player);
    assert!(!crowd.has(zoglin, ATTACK_TARGET));
}

#[test]
fn an_adult_strikes_every_41_ticks_and_a_baby_every_16() {
    for kind in [Hoglin, Zoglin] {
        for (body, expected) in [(east(kind, 0.0), vec![2, 43]), (east(kind, 0.0).baby(), vec![2, 18, 34])] {
            let mut crowd = crowd();
            crowd.alert(body);
            crowd.spawn(east(Player, 1.0));
            let blows: Vec<_> = (1..=45).filter(|_| crowd.tick().starts_of("MeleeAttack") > 0).collect();
            assert_eq!(blows, expected, "{kind:?}");
        }
    }
}
