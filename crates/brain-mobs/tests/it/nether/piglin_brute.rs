use super::prelude::*;

#[test]
fn it_makes_its_home_where_it_spawns() {
    let mut crowd = crowd();
    crowd.world.info.dimension = Dimension::NETHER;
    let brute = crowd.dazed(TestEntity::of(PiglinBrute).at(10.7, 64.0, -3.2));
    crowd.send(brute, Event::Spawned(SpawnReason::Natural));
    assert_eq!(crowd.get(brute, HOME), Some(GlobalPos::new(Dimension::NETHER, BlockPos::new(10, 64, -4))));
    assert_eq!(crowd.ttl(brute, HOME), None);
}

#[test]
fn it_prefers_a_grudge_to_a_player_in_gold_and_that_to_a_nemesis() {
    for has_grudge in [false, true] {
        let mut crowd = crowd();
        let brute = crowd.alert(east(PiglinBrute, 0.0));
        let skeleton = crowd.spawn(east(WitherSkeleton, 3.0));
        let player = crowd.spawn(east(Player, 6.0).equipped(EquipmentSlot::Head, stack("golden_helmet", 1)));
        if has_grudge {
            crowd.hit(brute, skeleton);
        }
        crowd.tick();
        assert_eq!(crowd.get(brute, ATTACK_TARGET), Some(if has_grudge { skeleton } else { player }));
    }
}

#[test]
fn its_anger_reaches_piglins_but_is_never_at_them() {
    let mut crowd = crowd();
    let [brute, piglin] = [east(PiglinBrute, 0.0), east(Piglin, 2.0)].map(|body| crowd.dazed(body));
    let player = crowd.spawn(east(Player, 5.0));
    crowd.set(brute, NEARBY_ADULT_PIGLINS, vec![piglin]).hit(brute, piglin);
    assert_eq!([brute, piglin].map(|id| crowd.grudge(id)), [None; 2]);
    crowd.hit(brute, player);
    assert_eq!([brute, piglin].map(|id| crowd.grudge(id).zip(crowd.ttl(id, ANGRY_AT))), [Some((player, 600)); 2]);
}

#[test]
fn it_has_no_place_for_universal_anger() {
    let mut crowd = crowd();
    crowd.world.info.rules.set(GameRule::UniversalAnger, true);
    let (brute, player) = (crowd.dazed(east(PiglinBrute, 0.0)), crowd.spawn(east(Player, 5.0)));
    crowd.hit(brute, player);
    assert_eq!((crowd.grudge(brute), crowd.has(brute, UNIVERSAL_ANGER)), (Some(player), false));
}

#[test]
fn it_draws_for_a_roar_in_every_tick_and_roars_only_in_a_fight() {
    let mut crowd = crowd();
    let (brute, player) = (crowd.dazed(east(PiglinBrute, 0.0)), crowd.spawn(east(Player, 9.0)));
    let roars_at = |crowd: &mut Crowd, draw| {
        crowd.world.clear_records();
        crowd.world.random.floats([draw]);
        crowd.tick();
        assert!(crowd.world.random.draws.contains(&Draw::Float(draw)));
        crowd.world[brute].sounds().iter().filter(|&&sound| sound == Sound::PiglinBruteAngry).count()
    };
    assert_eq!((roars_at(&mut crowd, 0.0), crowd.ambient(brute)), (0, Some(Sound::PiglinBruteAmbient)));
    crowd.hit(brute, player);
    crowd.world[brute].random.draws.clear();
    assert_eq!(roars_at(&mut crowd, 0.0), 2);
    let body_floats = crowd.world[brute].random.draws.iter().filter(|draw| matches!(draw, Draw::Float(_)));
    assert_eq!(body_floats.count(), 4, "two for the pitch of each roar");
    assert_eq!([0.01, 0.02].map(|draw| roars_at(&mut crowd, draw)), [1, 0]);
    assert_eq!(crowd.ambient(brute), None);
}

#[test]
fn it_fights_back_against_a_hoglin_alone() {
    let mut crowd = crowd();
    let [brute, other] = [0.0, 2.0].map(|x| crowd.dazed(east(PiglinBrute, x)));
    let hoglin = crowd.dazed(east(Hoglin, -2.0));
    crowd.set(brute, NEARBY_ADULT_PIGLINS, vec![other]).hit(brute, hoglin);
    assert_eq!([brute, other].map(|id| crowd.grudge(id)), [Some(hoglin), None]);
    assert_eq!(crowd.world.random.draws, []);
}

#[test]
fn it_picks_up_one_golden_axe_and_nothing_else() {
    let mut crowd = crowd();
    let brute = crowd.dazed(east(PiglinBrute, 0.0));
    let [ingot, axe] = ["gold_ingot", "golden_axe"].map(|item| stack(item, 1));
    [ingot, axe, axe].into_iter().for_each(|stack| _ = crowd.spawn(TestEntity::item(stack)));
    crowd.tick();
    assert_eq!(crowd.world[brute].equipment.get(&EquipmentSlot::MainHand), Some(&axe));
    assert_eq!(crowd.world.dropped(), [ingot, axe]);
}
