//! The iron golem.

use brain_behaviors::goals::target;
use brain_host::{BlockPos, BodyFlag, DamageKey, EntityId, EquipmentSlot, Event, MobContext, PoiKind, Strike, Uuid};
use brain_mobs::villager::{GOSSIPS, GossipKind, Gossips};
use brain_testkit::TestEntity;

use super::{Pen, in_words};

fn in_a_village() -> Pen {
    let mut golem = Pen::of("iron_golem");
    for x in 7..10 {
        golem.crowd.world.add_claimed_poi(BlockPos::new(x, 68, 8), PoiKind::Home);
    }
    golem
}

#[test]
fn its_idle_passes_draw_as_the_games_do() {
    assert_eq!(in_a_village().draws_at(1), "5 3 120 8000 f f");
    let mut golem = Pen::of("iron_golem");
    golem.crowd.world.set_time(17_999);
    assert_eq!(golem.draws_at(18_000), "5 3 5 120 f f");
}

#[test]
fn it_deals_half_its_damage_and_a_draw_and_tosses_its_victim() {
    for (drawn, damage) in [(0, 7.5), (14, 21.5)] {
        let mut golem = Pen::of("iron_golem");
        let victim = golem.add("zombie", 1.0);
        golem.me().random.always_below(15, drawn);
        golem.crowd.with(golem.id, |cx| (cx.habits().melee)(cx, victim));
        assert_eq!(golem.me().strikes, [(victim, Strike::Exact(DamageKey::MobAttack, damage))]);
        assert_eq!(golem.crowd.world[victim].body.velocity.y, f64::from(0.4_f32));
    }
}

#[test]
fn the_level_chooses_where_it_strolls() {
    for (floats, expected) in [([0.5, 0.6], "f f 1 3"), ([0.29, 0.6], "f")] {
        let mut golem = in_a_village();
        golem.crowd.world.random.floats(floats);
        golem.me().random.always_below(120, 0);
        golem.crowd.tick();
        assert_eq!(in_words(&golem.crowd.world.random.draws), expected);
    }
}

fn with_hated_player(body: TestEntity, dislike: i32) -> (Pen, EntityId) {
    let mut golem = Pen::with(body);
    let (player, mut gossips) = (golem.add("player", -5.0), Gossips::default());
    let uuid: Uuid = golem.crowd.world[player].detail.uuid;
    gossips.add(uuid, GossipKind::MinorNegative, dislike);
    let villager = golem.crowd.spawn(TestEntity::named("villager").at(5.5, 64.0, 0.5).body_flagged(BodyFlag::NoAi));
    golem.crowd.set(villager, GOSSIPS, gossips).tick();
    (golem, player)
}

#[test]
fn it_attacks_a_player_whom_a_villager_hates_unless_a_player_built_it() {
    let (wild, built) =
        (TestEntity::named("iron_golem"), TestEntity::named("iron_golem").body_flagged(BodyFlag::PlayerMade));
    for (body, dislike, attacks) in [(wild.clone(), 100, true), (wild, 99, false), (built, 100, false)] {
        let (golem, player) = with_hated_player(body, dislike);
        assert_eq!(golem.target(), attacks.then_some(player));
    }
}

#[test]
fn a_suspect_may_stand_eight_blocks_below_it_but_no_lower() {
    for (height, attacks) in [(72.0, true), (72.1, false)] {
        let (golem, player) = with_hated_player(TestEntity::named("iron_golem").at(0.5, height, 0.5), 100);
        assert_eq!(golem.target(), attacks.then_some(player));
    }
}

#[test]
fn it_never_forgets_its_suspect() {
    let (mut golem, player) = with_hated_player(TestEntity::named("iron_golem"), 100);
    golem.crowd.world[player].move_to(-40.0, 64.0, 0.5);
    golem.add("zombie", 5.0);
    golem.me().random.always_below(3, 0);
    golem.crowd.tick_through(40);
    assert_eq!(golem.crowd.with(golem.id, target::get), Some(player));
}

#[test]
fn a_copper_golem_gets_its_poppy_after_20_seconds() {
    let mut golem = Pen::of("iron_golem");
    let friend = golem.add("copper_golem", 3.0);
    golem.me().random.ints_below(8000, [1, 0]);
    let has_poppy = |golem: &mut Pen| golem.crowd.world[friend].equipment.contains_key(&EquipmentSlot::Saddle);
    assert_eq!(golem.tick_until(has_poppy), 2 + 400);
}

#[test]
fn only_a_bump_into_a_monster_draws_and_may_make_it_the_target() {
    let mut golem = Pen::of("iron_golem");
    let others = ["zombie", "creeper", "villager"].map(|name| golem.add(name, 0.5));
    golem.me().random.always_below(20, 0).draws.clear();
    others.iter().for_each(|&other| golem.crowd.send(golem.id, Event::Touched(other)));
    assert_eq!((in_words(&golem.me().random.draws), golem.target()), ("20".into(), Some(others[0])));
}
