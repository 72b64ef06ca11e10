use brain_mobs::MindQueries;

use super::prelude::*;

fn tusked() -> TestEntity {
    east(Hoglin, 0.0).with_attribute(Attribute::AttackKnockback, 1.0)
}

fn gore(crowd: &mut Crowd, hoglin: EntityId, victim: EntityId) {
    crowd.with(hoglin, |cx| (cx.habits().melee)(cx, victim));
    crowd.deliver();
}

#[test]
fn a_repellent_keeps_it_from_fighting_and_from_love() {
    let mut crowd = crowd();
    crowd.world.set_block(BlockPos::new(3, 64, 3), blocks::passable(BlockKey::HoglinRepellents));
    let hoglin = crowd.alert(tusked());
    crowd.spawn(east(Player, 4.0));
    assert!(crowd.world[hoglin].summary.as_ref().unwrap().can_love());
    crowd.tick();
    assert_eq!((crowd.ttl(hoglin, PACIFIED), crowd.has(hoglin, ATTACK_TARGET)), (Some(200), false));
    assert!(!crowd.world[hoglin].summary.as_ref().unwrap().can_love());
    assert_eq!(crowd.ambient(hoglin), Some(Sound::HoglinRetreat));
}

#[test]
fn a_hit_ends_its_peace_and_rallies_those_of_the_herd_that_have_none() {
    let mut crowd = crowd();
    let [hoglin, roused, calm] = [0.0, 3.0, 6.0].map(|x| crowd.dazed(east(Hoglin, x)));
    let player = crowd.spawn(east(Player, -2.0));
    crowd.set(hoglin, NEAREST_VISIBLE_ADULT_HOGLINS, vec![roused, calm]).set(hoglin, PACIFIED, true);
    crowd.set(calm, PACIFIED, true).hit(hoglin, player);
    assert!(!crowd.has(hoglin, PACIFIED));
    let targets = [hoglin, roused, calm].map(|id| crowd.get(id, ATTACK_TARGET).zip(crowd.ttl(id, ATTACK_TARGET)));
    assert_eq!(targets, [Some((player, 200)), Some((player, 200)), None]);
}

#[test]
fn a_baby_that_is_hit_flees_alone() {
    let mut crowd = crowd();
    let (baby, adult) = (crowd.dazed(tusked().baby()), crowd.dazed(east(Hoglin, 3.0)));
    let player = crowd.spawn(east(Player, -2.0));
    crowd.world.random.ints_below(301, [0]);
    crowd.set(baby, NEAREST_VISIBLE_ADULT_HOGLINS, vec![adult]).hit(baby, player);
    assert_eq!((crowd.get(baby, AVOID_TARGET), crowd.ttl(baby, AVOID_TARGET)), (Some(player), Some(100)));
    assert!(!crowd.has(adult, ATTACK_TARGET) && !crowd.has(adult, AVOID_TARGET));
    crowd.tick_through(3);
    assert_eq!((crowd.activity(baby), crowd.world[baby].sounds()), (AVOID, vec![Sound::HoglinRetreat]));
}

#[test]
fn a_blow_against_too_many_piglins_lands_and_puts_the_herd_to_flight() {
    for (piglins, flees) in [(1, false), (2, true)] {
        let mut crowd = crowd();
        let [hoglin, other] = [0.0, 5.0].map(|x| crowd.dazed(east(Hoglin, x)));
        let piglin = crowd.world.spawn(east(Piglin, 1.0));
        crowd.set(hoglin, VISIBLE_ADULT_PIGLIN_COUNT, piglins).set(hoglin, ATTACK_TARGET, piglin);
        crowd.set(hoglin, NEAREST_VISIBLE_ADULT_HOGLINS, vec![other]);
        gore(&mut crowd, hoglin, piglin);
        for id in [hoglin, other] {
            assert_eq!((crowd.has(id, AVOID_TARGET), crowd.has(id, ATTACK_TARGET)), (flees, !flees));
        }
        assert_eq!(crowd.world[hoglin].strikes.len(), 1);
    }
}

#[test]
fn a_hit_from_its_own_kind_only_ends_peace_and_courtship() {
    let mut crowd = crowd();
    let [hoglin, other] = [0.0, 2.0].map(|x| crowd.dazed(east(Hoglin, x)));
    crowd.set(hoglin, PACIFIED, true).set(hoglin, BREED_TARGET, other).hit(hoglin, other);
    let memories = [PACIFIED.any(), BREED_TARGET.any(), ATTACK_TARGET.any(), AVOID_TARGET.any()];
    assert_eq!(memories.map(|memory| crowd.has(hoglin, memory)), [false; 4]);
}

#[test]
fn an_adults_damage_is_drawn_and_a_babys_is_not() {
    let piglet = || tusked().baby().with_attribute(Attribute::AttackDamage, 0.5);
    for (body, draw, damage, draws) in
        [(tusked(), 0, 3.0, vec![6, 21]), (tusked(), 5, 8.0, vec![6, 21]), (piglet(), 0, 0.5, vec![])]
    {
        let mut crowd = crowd();
        let (hoglin, player) = (crowd.dazed(body), crowd.spawn(east(Player, 1.0)));
        crowd.world.random.ints_below(6, [draw]);
        gore(&mut crowd, hoglin, player);
        assert_eq!(crowd.world[hoglin].strikes, [(player, Strike::Exact(DamageKey::MobAttack, damage))]);
        assert_eq!(crowd.world.random.bounds(), draws);
    }
}

#[test]
fn it_tosses_whoever_takes_or_blocks_the_blow_and_cannot_resist() {
    let tossed = Vec3::new(0.45, 0.25, 0.0);
    let cases = [
        ((true, false), 0.0, tossed),
        ((false, true), 0.0, tossed),
        ((false, false), 0.0, Vec3::ZERO),
        ((true, false), 1.0, Vec3::ZERO),
    ];
    for (outcome, resistance, velocity) in cases {
        let mut crowd = crowd();
        let hoglin = crowd.dazed(tusked());
        let player = crowd.spawn(east(Player, 1.0).with_attribute(Attribute::KnockbackResistance, resistance));
        (crowd.world.hit.landed, crowd.world.hit.blocked) = outcome;
        crowd.world.random.ints_below(21, [10]).always_float(0.5);
        gore(&mut crowd, hoglin, player);
        assert_near(crowd.world[player].body.velocity, velocity);
        assert_eq!(crowd.world.random.draws.len(), if velocity == tossed { 4 } else { 1 });
    }
}

#[test]
fn a_rallied_hoglin_keeps_only_a_strictly_nearer_target() {
    for (distance, switches) in [(2.0, true), (3.0, false)] {
        let mut crowd = crowd();
        let [member, caller] = [0.0, 5.0].map(|x| crowd.dazed(east(Hoglin, x)));
        let [old, new] = [-2.0, distance].map(|x| crowd.spawn(east(Player, x)));
        crowd.set(member, ATTACK_TARGET, old).set(caller, NEAREST_VISIBLE_ADULT_HOGLINS, vec![member]).hit(caller, new);
        assert_eq!(crowd.get(member, ATTACK_TARGET), Some(if switches { new } else { old }));
        assert_eq!(crowd.ttl(member, ATTACK_TARGET), Some(200));
    }
}

#[test]
fn it_likes_nylium_but_not_near_a_repellent_and_the_others_like_the_dark() {
    let mut crowd = crowd();
    crowd.world.fill(BlockPos::new(7, 63, 0), BlockPos::new(8, 63, 0), blocks::cube(BlockKey::CrimsonNylium));
    let [hoglin, piglin, brute, zoglin] =
        [Hoglin, Piglin, PiglinBrute, Zoglin].map(|kind| crowd.dazed(east(kind, 0.0)));
    crowd.set(hoglin, NEAREST_REPELLENT, BlockPos::new(0, 64, 0));
    let mut score = |(id, x)| crowd.with(id, |cx| (cx.habits().place_score)(cx, BlockPos::new(x, 64, 0)));
    assert_eq!([(hoglin, 7), (hoglin, 8), (hoglin, 9)].map(&mut score), [-1.0, 10.0, 0.0]);
    assert_eq!([(piglin, 8), (brute, 8), (zoglin, 8)].map(&mut score), [-0.5; 3]);
}

#[test]
fn it_enters_a_fight_with_a_roar_unless_it_is_converting() {
    for (body, sound) in
        [(tusked(), Sound::HoglinAngry), (tusked().body_flagged(BodyFlag::Converting), Sound::HoglinRetreat)]
    {
        let mut crowd = crowd();
        let hoglin = crowd.alert(body);
        crowd.spawn(east(Player, 5.0));
        crowd.tick();
        assert_eq!((crowd.activity(hoglin), crowd.world[hoglin].sounds()), (FIGHT, vec![sound]));
    }
}

#[test]
fn two_in_love_leave_a_fight_to_breed() {
    let mut crowd = crowd();
    let pair = [0.0, 2.0].map(|x| crowd.alert(east(Hoglin, x)));
    crowd.spawn(east(Player, 8.0));
    crowd.tick();
    pair.into_iter().for_each(|id| crowd.world[id].facts.flags.set(EntityFlag::InLove, true));
    crowd.tick();
    assert_eq!(pair.map(|id| crowd.activity(id)), [IDLE; 2]);
    crowd.tick_through(115);
    assert_eq!(crowd.world.all("hoglin").len(), 3);
}
