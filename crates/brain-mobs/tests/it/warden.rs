//! The warden.

use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_core::{Compound, Tag};
use brain_host::*;
use brain_mobs::MindQueries;
use brain_mobs::warden::{ANGER, DIG_DELAY, Manner, foe, provoke};
use brain_testkit::{TestEntity, TestWorld, blocks};

use crate::solo::Solo;

const SPOT: BlockPos = BlockPos::new(5, 64, 5);

/// Over the void it finds nowhere to stroll.
fn spawned(reason: SpawnReason) -> Solo {
    let mut warden = Solo::new(TestWorld::void(), EntityKey::Warden);
    warden.send(Event::Spawned(reason));
    warden
}

/// A warden that never sniffs, and a player.
fn with_player(east: f64) -> (Solo, EntityId) {
    let mut warden = spawned(SpawnReason::Natural);
    warden.set(SNIFF_COOLDOWN, ());
    let player = warden.add(TestEntity::player(), east);
    (warden, player)
}

fn zombie() -> TestEntity {
    TestEntity::of(EntityKey::Zombie)
}

fn anger_at(warden: &Solo, id: EntityId) -> i32 {
    warden.get(ANGER).unwrap().anger_at(id)
}

fn anger(warden: &mut Solo, at: EntityId, amount: i32) {
    warden.crowd.with(warden.id, |cx| provoke(cx, at, amount, Manner::Silent));
}

fn punch(warden: &mut Solo, attacker: EntityId) {
    let damage = Damage::new(DamageKeys::EMPTY, 1.0).by(attacker);
    warden.send(Event::Hurt(Hurt::new(damage, 500.0, HurtOutcome::FullHit)));
}

/// The arrow does no harm, which makes no difference.
fn shoot(warden: &mut Solo, shooter: EntityId) {
    let mut damage = Damage::new(DamageKeys::EMPTY, 1.0).by(shooter);
    damage.direct = Some(EntityId(999));
    warden.send(Event::Hurt(Hurt::new(damage, 500.0, HurtOutcome::Failed)));
}

fn hears(warden: &mut Solo, source: Option<EntityId>) -> bool {
    warden.summary().hears(&warden.crowd.world.host(warden.id), warden.id, &Vibration::new(SPOT, source))
}

/// A fight in which the sonic boom is ready, from tick 2 on.
fn ready_to_boom(x: f64, y: f64) -> (Solo, EntityId) {
    let (mut warden, player) = with_player(0.0);
    warden.crowd.world[player].move_to(0.5 + x, y, 0.5);
    punch(&mut warden, player);
    warden.erase(SONIC_BOOM_COOLDOWN);
    (warden, player)
}

#[test]
fn the_table_stays_as_it_is() {
    insta::assert_snapshot!(spawned(SpawnReason::Natural).table_text());
}

#[test]
fn it_would_rather_smell_a_player_behind_a_wall_than_a_near_animal() {
    let (mut warden, player) = with_player(20.0);
    warden.add(TestEntity::of(EntityKey::Cat), 2.0);
    warden.crowd.world.fill(BlockPos::new(10, 60, -3), BlockPos::new(10, 70, 3), blocks::stone());
    warden.run(20);
    assert_eq!(warden.get(NEAREST_ATTACKABLE), Some(player));
}

#[test]
fn its_foe_is_the_first_suspect_that_it_can_target() {
    let (mut warden, player) = with_player(8.0);
    let zombie = warden.add(zombie(), 6.0);
    anger(&mut warden, zombie, 79);
    assert_eq!(warden.crowd.with(warden.id, foe), None);
    anger(&mut warden, player, 80);
    assert_eq!(warden.crowd.with(warden.id, foe), Some(player));
    warden.crowd.world[player].facts.flags.set(EntityFlag::Creative, true);
    assert_eq!(warden.crowd.with(warden.id, foe), Some(zombie));
}

#[test]
fn three_vibrations_take_it_from_calm_to_angry() {
    let (mut warden, player) = with_player(8.0);
    assert_eq!(warden.ambient_sound(), Some(Sound::WardenAmbient));
    let steps = [1, 2, 3].map(|x| {
        warden.body().effects.clear();
        warden.send(Event::Vibration(Vibration::new(BlockPos::new(x, 64, 0), Some(player))));
        let disturbance = warden.get(DISTURBANCE_LOCATION).unwrap().x;
        (anger_at(&warden, player), disturbance, warden.sounds()[1], warden.ambient_sound().unwrap())
    });
    let expected = [
        (35, 1, Sound::WardenListening, Sound::WardenAmbient),
        (70, 2, Sound::WardenListeningAngry, Sound::WardenAgitated),
        (105, 2, Sound::WardenListeningAngry, Sound::WardenAngry),
    ];
    assert_eq!(steps, expected);
}

#[test]
fn it_walks_to_a_disturbance_for_100_ticks() {
    let mut warden = spawned(SpawnReason::Natural);
    warden.send(Event::Vibration(Vibration::new(SPOT, None)));
    let log = warden.run(100);
    assert_eq!((log.starts("GoToTargetLocation")[0], log.starts("SetWardenLookTarget")[0]), (2, 1));
    assert_eq!(warden.activity(), INVESTIGATE);
    warden.run(1);
    assert_eq!(warden.activity(), IDLE);
}

#[test]
fn a_lesser_suspect_does_not_distract_it() {
    let (mut warden, player) = with_player(8.0);
    let zombie = warden.add(zombie(), 6.0);
    anger(&mut warden, player, 10);
    warden.send(Event::Vibration(Vibration::new(SPOT, Some(zombie))));
    assert_eq!((anger_at(&warden, zombie), warden.get(DISTURBANCE_LOCATION)), (35, None));
}

#[test]
fn a_second_projectile_gives_the_shooter_away() {
    let land = |warden: &mut Solo, shooter| {
        warden.send(Event::Vibration(Vibration::new(SPOT, Some(EntityId(999))).shot_by(shooter)));
        (anger_at(warden, shooter), warden.get(DISTURBANCE_LOCATION).unwrap())
    };
    let (mut warden, player) = with_player(20.0);
    assert_eq!(land(&mut warden, player), (10, SPOT));
    assert_eq!(land(&mut warden, player), (45, BlockPos::new(20, 64, 0)));

    let (mut warden, player) = with_player(30.0);
    assert_eq!(land(&mut warden, player), (0, SPOT));
    assert_eq!(warden.ttl(RECENT_PROJECTILE), Some(100));
}

#[test]
fn it_listens_to_what_it_could_target_and_to_things() {
    let (mut warden, player) = with_player(8.0);
    let creative = warden.add(TestEntity::player().flagged(EntityFlag::Creative), 4.0);
    let item = warden.add(TestEntity::item(brain_testkit::stack("bread", 1)), 4.0);
    let sources = [Some(player), Some(item), None, Some(creative)];
    assert_eq!(sources.map(|source| hears(&mut warden, source)), [true, true, true, false]);

    warden.send(Event::Vibration(Vibration::new(SPOT, None)));
    warden.run(40);
    assert!(!hears(&mut warden, None));
    warden.run(1);
    assert!(hears(&mut warden, None));
    warden.crowd.world.info.border.radius = 3.0;
    assert!(!hears(&mut warden, None));
}

#[test]
fn a_punch_starts_a_fight_at_once_and_a_far_shot_a_roar() {
    let (mut warden, player) = with_player(2.0);
    punch(&mut warden, player);
    assert_eq!((anger_at(&warden, player), warden.get(ATTACK_TARGET)), (100, Some(player)));
    assert_eq!(warden.ttl(SONIC_BOOM_COOLDOWN), Some(200));
    assert_eq!(warden.run(50).starts("Roar"), [0; 0]);

    let (mut warden, player) = with_player(10.0);
    shoot(&mut warden, player);
    assert_eq!((anger_at(&warden, player), warden.get(ATTACK_TARGET)), (100, None));
    warden.run(1);
    assert_eq!(warden.get(ROAR_TARGET), Some(player));

    let (mut warden, player) = with_player(4.9);
    shoot(&mut warden, player);
    assert_eq!(warden.get(ATTACK_TARGET), Some(player));
}

#[test]
fn it_leaves_a_mob_for_a_player_but_not_one_player_for_another() {
    let (mut warden, first) = with_player(2.0);
    let (zombie, second) = (warden.add(zombie(), -2.0), warden.add(TestEntity::player(), 3.0));
    let targets = [zombie, first, second].map(|attacker| {
        punch(&mut warden, attacker);
        warden.get(ATTACK_TARGET).unwrap()
    });
    assert_eq!(targets, [zombie, first, first]);
}

#[test]
fn a_host_can_veto_its_target() {
    let (mut warden, player) = with_player(2.0);
    warden.crowd.world.refuses.intents.push(Intent::Target(player));
    punch(&mut warden, player);
    assert_eq!(warden.run(200).starts("WardenAi"), [0; 0]);
}

#[test]
fn a_roar_is_heard_after_26_ticks_and_turns_to_a_fight_after_85() {
    let (mut warden, player) = with_player(10.0);
    shoot(&mut warden, player);
    assert_eq!(warden.run(2).starts("Roar"), [2]);
    assert_eq!((anger_at(&warden, player), warden.body().pose, warden.ambient_sound()), (120, Pose::Roaring, None));
    assert_eq!(warden.run(84).plays(Sound::WardenRoar), [28]);
    assert_eq!(warden.activity(), ROAR);
    warden.run(1);
    assert_eq!(
        (warden.activity(), warden.get(ATTACK_TARGET), warden.body().pose),
        (FIGHT, Some(player), Pose::Standing)
    );
}

#[test]
fn it_fights_until_its_anger_falls_below_80_however_far_the_target() {
    let (mut warden, player) = with_player(40.0);
    warden.body().navigation.answer = brain_testkit::PathAnswer::Partial;
    punch(&mut warden, player);
    let log = warden.run(420);
    assert_eq!((warden.activity(), anger_at(&warden, player)), (FIGHT, 79));
    assert_eq!(log.does(|effect| *effect == Effect::Show(Shown::Anger(80))), [400]);
    warden.run(1);
    assert_eq!((warden.activity(), warden.ttl(DIG_COOLDOWN)), (IDLE, Some(DIG_DELAY)));
}

#[test]
fn each_blow_puts_off_the_sonic_boom() {
    let (mut warden, player) = with_player(1.0);
    warden.run(20);
    punch(&mut warden, player);
    let log = warden.run(40);
    assert_eq!(log.plays(Sound::WardenAttackImpact), [22, 41, 60]);
    assert_eq!(warden.body().strikes, [(player, Strike::Melee); 3]);
    assert_eq!(warden.ttl(SONIC_BOOM_COOLDOWN), Some(40));
}

#[test]
fn a_sonic_boom_lands_after_35_ticks_and_repeats_after_102() {
    let (mut warden, player) = ready_to_boom(10.0, 64.0);
    let log = warden.run(110);
    assert_eq!((log.starts("SonicBoom"), log.stops("SonicBoom")), (vec![2, 104], vec![63]));
    assert_eq!(log.plays(Sound::WardenSonicBoom), [37]);
    assert_eq!(warden.body().strikes, [(player, Strike::Exact(DamageKey::SonicBoom, 10.0))]);
}

#[test]
fn a_sonic_boom_reaches_less_than_15_across_and_20_up() {
    for (x, y, starts) in [(15.0, 64.0, false), (14.9, 83.9, true), (1.0, 84.0, false)] {
        assert_eq!(ready_to_boom(x, y).0.run(2).starts("SonicBoom") == [2], starts, "{x} {y}");
    }
    let (mut warden, player) = ready_to_boom(10.0, 64.0);
    warden.run(10);
    warden.crowd.world[player].move_to(16.0, 64.0, 0.5);
    assert_eq!(warden.run(60).plays(Sound::WardenSonicBoom), [0; 0], "the target got away");
}

#[test]
fn a_sonic_boom_throws_back_whoever_it_hurts() {
    for (landed, resistance, speed) in [(true, 0.0, 2.5), (true, 0.6, 1.0), (false, 0.0, 0.0)] {
        let (mut warden, player) = ready_to_boom(10.0, 63.98);
        warden.crowd.world.hit.landed = landed;
        warden.crowd.world[player].attributes.insert(Attribute::KnockbackResistance, resistance);
        assert_eq!(warden.run(40).does(|effect| matches!(effect, Effect::Particle(..))).len(), 16);
        let velocity = warden.crowd.world[player].body.velocity;
        assert!(velocity.closer_than(Vec3::new(speed, 0.0, 0.0), 1e-6), "{velocity}");
    }
}

#[test]
fn called_by_a_shrieker_it_emerges_out_of_harms_way() {
    let mut warden = spawned(SpawnReason::Triggered);
    let player = warden.add(TestEntity::player(), 40.0);
    warden.run(1);
    assert_eq!(warden.activity(), EMERGE);
    assert_eq!(warden.run(133).starts("Emerging"), [2]);

    punch(&mut warden, player);
    assert_eq!((anger_at(&warden, player), hears(&mut warden, None)), (0, false));
    let taken = [DamageKey::MobAttack, DamageKey::BypassesInvulnerability]
        .map(|key| warden.summary().damage_taken(&warden.crowd.world.host(warden.id), &Damage::new(key.into(), 4.0)));
    assert_eq!(taken, [None, Some(4.0)]);

    assert_eq!(warden.activity(), EMERGE);
    warden.run(1);
    assert_eq!(warden.activity(), IDLE);
    assert_eq!(warden.run(5).does(|effect| *effect == Effect::Show(Shown::Pose(Pose::Standing))), [137]);
}

#[test]
fn left_in_peace_for_a_minute_it_digs_away() {
    let mut warden = spawned(SpawnReason::Natural);
    warden.run(1200);
    assert_eq!(warden.activity(), IDLE);
    warden.run(1);
    assert_eq!(warden.activity(), DIG);
    let log = warden.run(102);
    assert_eq!(log.starts("Digging"), [1202]);
    assert_eq!(log.does(|effect| *effect == Effect::Remove(warden.id, Removal::Discarded)), [1303]);
}

#[test]
fn a_persistent_one_stays() {
    let mut warden = spawned(SpawnReason::Natural);
    warden.body().body.flags.set(BodyFlag::Persistent, true);
    warden.run(50);
    assert_eq!(warden.ttl(DIG_COOLDOWN), Some(DIG_DELAY - 1));
}

#[test]
fn nothing_brings_back_a_dig_cooldown_that_has_run_out() {
    let (mut warden, player) = with_player(2.0);
    warden.erase(DIG_COOLDOWN);
    punch(&mut warden, player);
    warden.run(1);
    assert_eq!((warden.get(DIG_COOLDOWN), warden.activity()), (None, DIG));
}

#[test]
fn afloat_in_a_boat_it_gets_out_and_vanishes_at_once() {
    let mut warden = Solo::new(TestWorld::void(), EntityKey::Warden);
    let vehicle = warden.add(zombie(), 0.0);
    warden.crowd.world.mount(warden.id, vehicle);
    warden.body().facts.flags.set(EntityFlag::OnGround, false);
    warden.body().facts.flags.set(EntityFlag::InWater, true);
    let log = warden.run(2);
    assert_eq!((log.starts("ForceUnmount"), log.does(|effect| *effect == Effect::Dismount)), (vec![2], vec![2]));
    assert_eq!(log.does(|effect| matches!(effect, Effect::Remove(..))), [2]);
}

#[test]
fn a_touch_counts_once_in_21_ticks() {
    let (mut warden, player) = with_player(0.5);
    let provoked = (1..=43).filter(|_| {
        warden.run(1);
        let before = anger_at(&warden, player);
        warden.send(Event::Touched(player));
        anger_at(&warden, player) == before + 35
    });
    assert_eq!(Vec::from_iter(provoked), [1, 22, 43]);
}

#[test]
fn without_ai_it_takes_no_offense() {
    let (mut warden, player) = with_player(0.5);
    warden.body().body.flags.set(BodyFlag::NoAi, true);
    warden.send(Event::Touched(player));
    punch(&mut warden, player);
    assert_eq!((anger_at(&warden, player), warden.get(ATTACK_TARGET), warden.get(TOUCH_COOLDOWN)), (0, None, None));
}

#[test]
fn a_sniff_finds_anyone_and_angers_it_at_the_near() {
    for (east, expected) in [(5, 35), (6, 0)] {
        let (mut warden, player) = with_player(east.into());
        warden.run(20);
        warden.erase(SNIFF_COOLDOWN);
        warden.crowd.world.random.ints_below(101, [0]);
        assert_eq!(warden.run(1).starts("TryToSniff"), [21]);
        assert_eq!((warden.ttl(SNIFF_COOLDOWN), warden.body().pose), (Some(100), Pose::Sniffing));
        let log = warden.run(86);
        assert_eq!((log.starts("Sniffing"), log.stops("Sniffing")), (vec![22], vec![107]));
        assert_eq!(anger_at(&warden, player), expected);
        assert_eq!(warden.get(DISTURBANCE_LOCATION), Some(BlockPos::new(east, 64, 0)));
    }
}

#[test]
fn it_keeps_near_players_in_darkness() {
    let (mut warden, near) = with_player(19.9);
    let far = warden.add(TestEntity::player(), 20.0);
    let creative = warden.add(TestEntity::player().flagged(EntityFlag::Creative), 3.0);
    let [fading, dark] = [199, 200].map(|left| {
        let mut player = TestEntity::player();
        player.statuses.insert(StatusEffect::Darkness, Status::new(0, Some(left)));
        warden.add(player, 10.0)
    });
    warden.run(120);
    let left = |id| warden.crowd.world[id].statuses.get(&StatusEffect::Darkness).and_then(|it| it.ticks_left);
    assert_eq!([near, far, creative, fading, dark].map(left), [Some(260), None, None, Some(260), Some(200)]);
}

#[test]
fn it_waits_for_a_suspect_that_was_unloaded_but_not_for_one_that_died() {
    let mut warden = with_player(40.0).0;
    let [unloaded, killed] = [4.0, 5.0].map(|east| warden.add(zombie(), east));
    let uuid = warden.crowd.world[unloaded].detail.uuid;
    anger(&mut warden, unloaded, 50);
    anger(&mut warden, killed, 50);
    warden.crowd.world[killed].facts.flags.set(EntityFlag::Dying, true);
    warden.run(1);
    warden.crowd.world.remove(unloaded);
    warden.crowd.world.remove(killed);
    warden.run(19);
    assert_eq!(Vec::from_iter(warden.get(ANGER).unwrap().absent()), [(uuid, 49)]);
}

#[test]
fn its_anger_outlives_its_brain() {
    let (mut warden, player) = with_player(30.0);
    anger(&mut warden, player, 60);
    warden.crowd.with(warden.id, |cx| {
        cx.memories.clear();
        cx.request_rebuild();
    });
    assert_eq!(anger_at(&warden, player), 60);
}

fn suspects<const N: usize>(entries: [(Uuid, i32); N]) -> Tag {
    let entry = |(uuid, anger): (Uuid, i32)| {
        Tag::compound([("uuid", Tag::IntArray(uuid.to_ints().into())), ("anger", Tag::Int(anger))])
    };
    Tag::compound([("suspects", Tag::List(entries.map(entry).into()))])
}

#[test]
fn it_is_saved_as_in_the_game_and_finds_its_suspects_again() {
    let (mut warden, player) = with_player(30.0);
    assert_eq!(warden.crowd.save(warden.id)["anger"], suspects([]));
    anger(&mut warden, player, 60);
    warden.run(3);
    let saved = warden.crowd.save(warden.id);
    assert_eq!(saved["anger"], suspects([(warden.crowd.world[player].detail.uuid, 60)]));
    let cooldown = saved["Brain"].get("memories").unwrap().get("minecraft:dig_cooldown");
    assert_eq!(cooldown, Some(&Tag::compound([("value", Tag::compound([])), ("ttl", Tag::Long(1197))])));

    assert_eq!(warden.crowd.load(warden.id, &saved), []);
    assert_eq!(anger_at(&warden, player), 0);
    warden.run(37);
    assert_eq!(anger_at(&warden, player), 58);
}

#[test]
fn one_bad_suspect_empties_the_list_and_of_twins_the_last_counts() {
    let [a, b] = [1, 2].map(Uuid::from_bits);
    let mut warden = spawned(SpawnReason::Natural);
    for (saved, kept, faults) in [([(a, 90), (b, -1)], vec![], 1), ([(a, 90), (a, 200)], vec![(a, 200)], 0)] {
        let problems = warden.crowd.load(warden.id, &Compound::from([("anger".to_owned(), suspects(saved))]));
        assert_eq!((Vec::from_iter(warden.get(ANGER).unwrap().absent()), problems.len()), (kept, faults));
    }
}

#[test]
fn it_does_not_mind_daylight() {
    let mut warden = spawned(SpawnReason::Natural);
    assert_eq!(warden.crowd.with(warden.id, |cx| (cx.habits().place_score)(cx, SPOT)), 0.0);
}
