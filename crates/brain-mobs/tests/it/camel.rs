//! The camel and the camel husk.

use brain_core::vanilla::memories::*;
use brain_core::{Compound, Tag};
use brain_host::state::POSE_STAMP;
use brain_host::*;
use brain_mobs::MindQueries;
use brain_mobs::camel::{self, LEAST_POSE_TICKS, PoseStamp, RandomSitting};
use brain_testkit::{Crowd, Rig, TestEntity, TestWorld, blocks, stack, table_text};

fn camel() -> TestEntity {
    TestEntity::of(EntityKey::Camel)
}

fn husk() -> TestEntity {
    TestEntity::of(EntityKey::CamelHusk)
}

/// A camel loaded with a stamp, at a game time.
fn loaded(body: TestEntity, stamp: i64, time: i64) -> (Crowd, EntityId) {
    let mut crowd = Crowd::new(TestWorld::new().at_time(time));
    let id = crowd.world.spawn(body);
    assert_eq!(crowd.load(id, &Compound::from([("LastPoseTick".to_owned(), Tag::Long(stamp))])), []);
    crowd.world.clear_records();
    (crowd, id)
}

/// A camel that does nothing but sit down and stand up.
fn whimsical(body: TestEntity, stamp: i64) -> Rig {
    let mut world = TestWorld::new();
    let id = world.spawn(body);
    let whim = brain_core::ActivityTable::new(brain_core::Activity::IDLE)
        .then(RandomSitting { least_pose_ticks: LEAST_POSE_TICKS });
    let mut rig = Rig::table(world, id, brain_testkit::open_table().memory(POSE_STAMP).activity(whim));
    rig.set(POSE_STAMP.memory(), stamp);
    rig
}

fn stamp(crowd: &Crowd, id: EntityId) -> i64 {
    crowd.get(id, POSE_STAMP.memory()).unwrap()
}

fn summary(crowd: &Crowd, id: EntityId) -> &Summary {
    crowd.world[id].summary.as_ref().unwrap()
}

fn sounds(body: &TestEntity) -> Vec<Sound> {
    body.effects
        .iter()
        .filter_map(|it| if let Effect::Sound { sound, .. } = it { Some(*sound) } else { None })
        .collect()
}

fn hit() -> Damage {
    Damage::new(DamageKey::PanicCauses.into(), 1.0)
}

#[test]
fn table() {
    let text = |body| {
        let (crowd, id) = loaded(body, 0, 0);
        table_text(crowd.mind(id).brain().blueprint().outline())
    };
    assert_eq!(text(camel()), text(husk()));
    insta::assert_snapshot!(text(camel()));
}

#[test]
fn sitting_down_takes_forty_ticks_and_standing_up_fifty_two() {
    assert_eq!([1039, 1040].map(|now| PoseStamp(-1000).is_changing(now)), [true, false]);
    assert_eq!([1039, 1040].map(|now| PoseStamp(-1000).refuses_to_move(now)), [true, true]);
    assert_eq!([2051, 2052].map(|now| PoseStamp(2000).refuses_to_move(now)), [true, false]);
    assert!(PoseStamp(i64::MIN).refuses_to_move(i64::MIN));
}

#[test]
fn a_hit_has_it_up_at_once_and_in_silence() {
    for (time, expected) in [(5000, 4947), (2000, 1947)] {
        let (mut crowd, id) = loaded(camel(), -1000, time);
        assert_eq!(crowd.world[id].pose, Pose::Sitting);
        crowd.world.hurt(id, hit());
        crowd.deliver();
        assert_eq!((stamp(&crowd, id), crowd.world[id].pose), (expected, Pose::Standing));
        assert!(!summary(&crowd, id).refuses_to_move());
        assert_eq!((sounds(&crowd.world[id]), crowd.world[id].random.bounds()), (vec![], vec![3]));
    }
}

#[test]
fn no_camel_moves_in_a_worlds_first_fifty_two_ticks() {
    let (mut crowd, id) = loaded(camel(), -5, 10);
    crowd.world.hurt(id, hit());
    crowd.deliver();
    assert_eq!(stamp(&crowd, id), 0);
    for (time, refuses) in [(51, true), (52, false)] {
        crowd.tick_at(time);
        assert_eq!(summary(&crowd, id).refuses_to_move(), refuses);
    }
}

#[test]
fn a_spawned_camel_is_up_already_and_a_newborn_has_no_stamp() {
    for (reason, expected) in [(SpawnReason::Natural, 947), (SpawnReason::Born(Birth::new(Looks::Parent, None)), 0)] {
        let mut crowd = Crowd::new(TestWorld::new().at_time(1000));
        let id = crowd.spawn(camel());
        crowd.send(id, Event::Spawned(reason));
        assert_eq!(crowd.save(id)["LastPoseTick"], Tag::Long(expected));
    }
}

#[test]
fn it_keeps_each_pose_for_twenty_seconds() {
    for (body, voice) in
        [(camel(), [Sound::CamelSit, Sound::CamelStand]), (husk(), [Sound::CamelHuskSit, Sound::CamelHuskStand])]
    {
        let mut rig = whimsical(body, 1000);
        for (time, expected) in [(1399, 1000), (1400, -1400), (1799, -1400), (1800, 1800)] {
            rig.tick_at(time);
            assert_eq!(rig.get(POSE_STAMP.memory()), Some(expected));
        }
        assert_eq!(sounds(rig.me()), voice);
    }
}

#[test]
fn a_panicking_camel_has_the_whim_but_stays_up() {
    let mut rig = whimsical(camel(), 1000);
    assert!(rig.set(IS_PANICKING, true).tick_at(1500).started());
    assert_eq!((rig.get(POSE_STAMP.memory()), sounds(rig.me())), (Some(1000), vec![]));
}

#[test]
fn it_keeps_its_pose_when_wet_leashed_steered_or_under_a_roof() {
    let flagged = [BodyFlag::Leashed, BodyFlag::SteeredByMob].map(|flag| camel().body_flagged(flag));
    for body in flagged.into_iter().chain([camel().flagged(EntityFlag::InWater)]) {
        assert!(!whimsical(body, 0).tick_at(1000).started());
    }
    for (body, roof, has_room) in [(camel(), 66, false), (camel(), 67, true), (camel().baby(), 66, true)] {
        let mut rig = whimsical(body, -1);
        rig.world.set_block(BlockPos::new(0, roof, 0), blocks::stone());
        assert_eq!(rig.tick_at(1000).started(), has_room);
    }
}

#[test]
fn a_sitting_camel_does_not_even_look_for_a_place_to_stroll_to() {
    let strolls = |stamp| {
        let (mut crowd, id) = loaded(camel().body_flagged(BodyFlag::Leashed), stamp, 1000);
        (crowd.tick_through(2000).starts_of("RandomStroll") > 0, crowd.world[id].random.count_below(21) > 0)
    };
    assert_eq!((strolls(-1), strolls(1)), ((false, false), (true, true)));
}

#[test]
fn a_destination_a_rider_or_a_leash_raises_a_seated_camel() {
    let rises = |body, sat_at: i64, is_roofed, urge: Option<Urge>| {
        let (mut crowd, id) = loaded(body, -sat_at, 1000);
        crowd.world.set_block(BlockPos::new(0, if is_roofed { 66 } else { 70 }, 0), blocks::stone());
        match urge {
            Some(urge) => crowd.send(id, Event::Urged(urge)),
            None => {
                crowd.world[id].body.destination = Some(Vec3::new(5.0, 64.0, 0.0));
                crowd.tick_at(1000);
            }
        }
        stamp(&crowd, id) == 1000
    };
    for urge in [None, Some(Urge::Rider), Some(Urge::Leash)] {
        assert!(rises(camel(), 960, false, urge));
        assert!(!rises(camel(), 961, false, urge));
        assert_eq!(rises(camel(), 960, true, urge), urge == Some(Urge::Rider));
    }
    assert!(!rises(camel().body_flagged(BodyFlag::Leashed), 960, false, None));
}

#[test]
fn water_raises_it_at_once() {
    let (mut crowd, id) = loaded(camel().flagged(EntityFlag::InWater), -999, 1000);
    crowd.tick();
    assert_eq!(stamp(&crowd, id), 948);
}

#[test]
fn only_a_husk_is_ruled_by_a_mob_on_its_back() {
    for (body, is_ridden, is_ruled) in [(camel(), true, false), (husk(), true, true), (husk(), false, false)] {
        let (mut crowd, id) = loaded(body, 0, 1000);
        let rider = crowd.spawn(TestEntity::of(EntityKey::Zombie));
        if is_ridden {
            crowd.world.mount(rider, id);
        }
        crowd.world.hurt(id, hit());
        assert_eq!(crowd.tick_through(1030).starts_of("CamelPanic") == 0, is_ruled);
        assert_eq!(summary(&crowd, id).can_leash(), !is_ruled);
    }
}

#[test]
fn only_healthy_unridden_camels_mate() {
    let calves = |kind: fn() -> TestEntity, spoil: fn(&mut Crowd, EntityId)| {
        let mut crowd = Crowd::new(TestWorld::new());
        let [_, second] = [0.5, 2.5].map(|x| crowd.spawn(kind().at(x, 64.0, 0.5).flagged(EntityFlag::InLove)));
        spoil(&mut crowd, second);
        crowd.tick_through(150);
        crowd.world.iter().filter(|(_, entity)| entity.facts.has(EntityFlag::Baby)).count()
    };
    assert_eq!(calves(camel, |_, _| {}), 1);
    assert_eq!(calves(husk, |_, _| {}), 0);
    assert_eq!(calves(camel, |crowd, id| crowd.world[id].detail.health = 31.0), 0);
    let burden = |crowd: &mut Crowd, id| {
        let rider = crowd.spawn(TestEntity::player());
        crowd.world.mount(rider, id);
    };
    assert_eq!(calves(camel, burden), 0);
}

#[test]
fn each_follows_its_own_food_and_a_calf_comes_nearer() {
    let pace = |body, food, x| {
        let (mut crowd, id) = loaded(body, 0, 100);
        let player = crowd.spawn(TestEntity::player().at(x, 64.0, 0.5).holding(stack(food, 1)));
        crowd.tick_through(250);
        crowd.get(id, WALK_TARGET).filter(|walk| walk.tracker == Tracker::feet(player)).map(|walk| walk.speed)
    };
    let tempted = Some(camel::TEMPTED_SPEED);
    assert_eq!([pace(camel(), "cactus", 8.5), pace(camel(), "rabbit_foot", 8.5)], [tempted, None]);
    assert_eq!([pace(husk(), "cactus", 8.5), pace(husk(), "rabbit_foot", 8.5)], [None, tempted]);
    assert_eq!([pace(camel(), "cactus", 3.5), pace(camel().baby(), "cactus", 3.5)], [None, tempted]);
}
