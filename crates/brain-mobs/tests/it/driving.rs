//! Driving a mind in other ways than the usual one.

use brain_core::Embedding;
use brain_core::vanilla::activities::{FIGHT, IDLE, WORK};
use brain_core::vanilla::memories::{ANGRY_AT, ATTACK_TARGET, JOB_SITE};
use brain_host::{BlockPos, EntityId, EntityKey, Host, Level, PoiKind, Profession};
use brain_mobs::{Mind, MindQueries, MobRegistry, piglin};
use brain_testkit::{TestEntity, TestHost, TestWorld};

/// A piglin, its mind, and a player beside it.
fn piglin_and_player(world: &mut TestWorld) -> (EntityId, Mind, EntityId) {
    let body = world.spawn(TestEntity::of(EntityKey::Piglin));
    let player = world.spawn(TestEntity::player().at(1.5, 64.0, 0.5));
    (body, MobRegistry::vanilla().create("piglin", 1, &mut world.host(body)).unwrap(), player)
}

#[test]
fn the_brain_tick_chooses_no_activity_and_the_choice_ticks_no_brain() {
    let mut world = TestWorld::new();
    let (body, mut mind, player) = piglin_and_player(&mut world);
    let host = &mut world.host(body);
    mind.with_context(host, |cx| cx.set_for(ATTACK_TARGET, player, 10));
    mind.tick_brain(host);
    assert_eq!((mind.brain().activity(), mind.brain().memories().ttl(ATTACK_TARGET)), (IDLE, Some(9)));
    mind.choose_activity(host);
    assert_eq!((mind.brain().activity(), mind.brain().memories().ttl(ATTACK_TARGET)), (FIGHT, Some(9)));
}

#[test]
fn the_two_parts_in_the_games_order_do_what_thinking_does() {
    let run = |step: fn(&mut Mind, &mut TestHost)| {
        let mut world = TestWorld::new();
        let (body, mut mind, _) = piglin_and_player(&mut world);
        for time in 1..=100 {
            world.set_time(time);
            step(&mut mind, &mut world.host(body));
        }
        assert!(!world[body].strikes.is_empty());
        (world[body].effects.clone(), world[body].random.draws.clone(), world.random.draws.clone())
    };
    let in_parts = run(|mind, host| {
        mind.tick_brain(host);
        mind.choose_activity(host);
    });
    assert_eq!(in_parts, run(|mind, host| mind.think(host)));
}

#[test]
fn a_mobs_rules_can_be_called_and_peers_see_the_result_at_once() {
    let mut world = TestWorld::new();
    let (body, mut mind, player) = piglin_and_player(&mut world);
    let host = &mut world.host(body);
    assert_eq!(mind.with_context(host, piglin::choose_target), None, "it has not looked around yet");
    mind.with_context(host, |cx| piglin::resent(cx, player));
    assert_eq!(mind.brain().memories().ttl(ANGRY_AT), Some(piglin::ANGER_TICKS));
    assert_eq!(mind.with_context(host, piglin::choose_target), Some(player));
    mind.with_context(host, |cx| cx.set(ATTACK_TARGET, player));
    assert_eq!(host.peer(body).unwrap().target(), Some(player));
}

#[test]
fn a_servers_own_game_keeps_its_villagers_to_the_clock_and_not_the_game_time() {
    struct Server;

    impl Embedding for Server {
        type Inner = brain_host::Minecraft;
        type Host<'a> = TestHost<'a>;

        fn inner_host<'b>(host: &'b mut TestHost<'_>) -> &'b mut dyn Host {
            host
        }
    }

    let mut world = TestWorld::new().at_time(13_000);
    world.info.clock = 3000;
    let site = world.add_claimed_poi(BlockPos::new(2, 64, 0), PoiKind::Mason);
    let mason = world.spawn(TestEntity::villager(Profession::Mason));
    let mut mind = MobRegistry::<Server>::embedded().create("villager", 1, &mut world.host(mason)).unwrap();
    mind.brain_mut().memories_mut().set(JOB_SITE, site);
    world.set_time(13_030);
    mind.think(&mut world.host(mason));
    assert_eq!(mind.brain().activity(), WORK);
}
