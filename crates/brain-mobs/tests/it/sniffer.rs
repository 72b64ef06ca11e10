//! The sniffer.

use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_host::SnifferState as State;
use brain_host::state::SNIFFER_STATE;
use brain_host::*;
use brain_mobs::sniffer::*;
use brain_testkit::*;

use crate::solo::*;

const UNDER_FEET: BlockPos = BlockPos::new(0, 63, 0);
const UNDER_NOSE: BlockPos = BlockPos::new(0, 63, 2);
const SEED: Effect = Effect::DropLoot(LootTable::SnifferDigging, Vec3::new(0.0, 64.0, 2.0));

/// It faces south, and the only soil is under its nose.
fn sniffer() -> Solo {
    let mut sniffer = Solo::of(TestEntity::of(EntityKey::Sniffer));
    sniffer.crowd.world.set_block(UNDER_NOSE, blocks::grass());
    sniffer
}

/// Its dig starts at time 1, and has the shortest duration.
fn digger() -> Solo {
    let mut sniffer = sniffer();
    sniffer.crowd.world.random.ints_below(21, [0]);
    sniffer.set(SNIFFER_DIGGING, true).enter(DIG);
    sniffer
}

/// It has arrived at its site, and has one more tick of searching.
fn arrive(sniffer: &mut Solo) {
    sniffer.set(SNIFFER_SNIFFING_TARGET, UNDER_NOSE).set(WALK_TARGET, WalkTarget::new(UNDER_NOSE, 1.25));
    sniffer.enter(SNIFF).tick(1);
    assert_eq!(state(sniffer), State::Searching);
    sniffer.erase(WALK_TARGET).tick(1);
}

fn state(sniffer: &Solo) -> State {
    sniffer.get(SNIFFER_STATE.memory()).unwrap_or(State::Idling)
}

fn explored(sniffer: &Solo) -> Vec<BlockPos> {
    sniffer.get(SNIFFER_EXPLORED_POSITIONS).into_iter().flatten().map(|site| site.pos).collect()
}

/// It starts to sniff at time 1, for the shortest duration.
fn sniffing() -> Rig {
    let mut world = TestWorld::new();
    world.random.always_below(41, 0);
    let id = world.spawn(TestEntity::of(EntityKey::Sniffer));
    Rig::task(world, id, Sniffing { ticks: 40..=80, speed: 1.25 })
}

#[test]
fn its_table_stays_as_it_is() {
    insta::assert_snapshot!(sniffer().table_text());
}

#[test]
fn a_whole_dig_brings_up_a_seed_and_ends_in_joy() {
    let mut sniffer = digger();
    let mut story = Vec::from_iter((0..=204).map(|tick| {
        sniffer.tick(1);
        (tick, (state(&sniffer), sniffer.count(SEED), sniffer.ttl(SNIFF_COOLDOWN) == Some(9600), explored(&sniffer)))
    }));
    story.dedup_by_key(|(_, facts)| facts.clone());
    let expected = [
        (0, (State::Digging, 0, false, vec![])),
        (120, (State::Digging, 1, false, vec![])),
        (161, (State::Digging, 1, true, vec![])),
        (162, (State::Rising, 1, false, vec![])),
        (203, (State::Idling, 1, false, vec![UNDER_FEET])),
        (204, (State::FeelingHappy, 1, false, vec![UNDER_FEET])),
    ];
    assert_eq!(story, expected);
    assert_eq!(sniffer.count(Effect::GameEvent(UNDER_NOSE.above().center(), GameEvent::EntityAction)), 16);
}

#[test]
fn food_ends_a_dig_at_no_cost() {
    let mut sniffer = digger();
    sniffer.tick(130);
    let player = sniffer.place(TestEntity::player().holding(stack("torchflower_seeds", 1)).at(4.5, 64.0, 0.5));
    sniffer.set(TEMPTING_PLAYER, player).tick(1);
    assert_eq!((state(&sniffer), sniffer.get(SNIFFER_DIGGING), sniffer.count(SEED)), (State::Idling, None, 1));
    assert_eq!((sniffer.get(SNIFF_COOLDOWN), explored(&sniffer)), (None, vec![]));
}

#[test]
fn only_a_sniff_that_runs_its_time_looks_for_a_site() {
    let mut patient = sniffing();
    patient.tick_through(41);
    assert_eq!(patient.me().random.draws, []);
    assert!(patient.tick().stopped() && !patient.me().random.draws.is_empty());

    let mut leashed = sniffing();
    leashed.tick_through(10);
    leashed.me_mut().body.flags.set(BodyFlag::Leashed, true);
    assert!(leashed.tick().stopped());
    assert_eq!((leashed.get(SNIFFER_STATE.memory()), leashed.me().random.draws.len()), (Some(State::Idling), 0));
}

#[test]
fn the_search_widens_until_it_finds_reachable_soil() {
    let (mut rig, site) = (sniffing(), BlockPos::new(5, 63, 5));
    rig.world.set_block(site, blocks::grass());
    // The first twenty attempts fall in mid-air.
    rig.me_mut().random.ints_below(7, [6; 20]).always_below(7, 3).always_below(29, 14 + 5);
    rig.tick_through(42);
    let mut ranges = Vec::from_iter(rig.me().random.bounds().into_iter().filter(|&it| it != 7).map(|it| it / 2));
    ranges.dedup();
    assert_eq!(ranges, [10, 12, 14]);
    assert_eq!(
        (rig.get(SNIFFER_SNIFFING_TARGET), rig.get(WALK_TARGET)),
        (Some(site), Some(WalkTarget::new(site, 1.25)))
    );

    let mut sniffer = sniffer();
    sniffer.set(SNIFFER_SNIFFING_TARGET, site).set(WALK_TARGET, WalkTarget::new(site, 1.25)).tick(1);
    assert_eq!(sniffer.activity(), SNIFF);
}

#[test]
fn it_digs_only_in_fresh_and_reachable_soil_under_its_nose() {
    let changes: [(Change, bool); 5] = [
        (|it| _ = it.set(SNIFFER_EXPLORED_POSITIONS, vec![it.crowd.world.here(UNDER_FEET)]), true),
        (|it| _ = it.set(SNIFFER_EXPLORED_POSITIONS, vec![it.crowd.world.here(UNDER_NOSE)]), false),
        (|it| it.body().detail.yaw = 90.0, false),
        (|it| it.body().navigation.answer = PathAnswer::Partial, false),
        (|it| it.body().set_age(-100), false),
    ];
    for (change, digs) in changes {
        let mut sniffer = sniffer();
        assert_eq!(sniffer.crowd.with(sniffer.id, |cx| head_block(cx)), UNDER_NOSE.above());
        change(&mut sniffer);
        arrive(&mut sniffer);
        assert_eq!((sniffer.activity(), sniffer.get(SNIFFER_SNIFFING_TARGET)), (if digs { DIG } else { IDLE }, None));
    }
}

#[test]
fn it_remembers_its_last_twenty_one_digs() {
    let mut sniffer = digger();
    let old = Vec::from_iter((1..=21).map(|x| BlockPos::new(x, 63, 0)));
    sniffer.set(SNIFFER_EXPLORED_POSITIONS, old.iter().map(|&pos| sniffer.crowd.world.here(pos)).collect()).tick(204);
    assert_eq!(explored(&sniffer), [&[UNDER_FEET], &old[..20]].concat());
}

#[test]
fn with_a_dig_and_a_walk_in_mind_no_activity_qualifies() {
    for mut sniffer in [sniffer(), digger()] {
        let before = sniffer.activity();
        sniffer.set(SNIFFER_DIGGING, true).set(WALK_TARGET, WalkTarget::new(BlockPos::new(9, 64, 0), 1.0)).tick(1);
        assert_eq!(sniffer.activity(), before);
    }
}

#[test]
fn a_panic_while_rising_leaves_it_happy_but_none_the_wiser() {
    let mut sniffer = digger();
    sniffer.tick(170);
    assert_eq!(state(&sniffer), State::Rising);
    assert_eq!(sniffer.set(IS_PANICKING, true).tick(1).stops_of("FinishedDigging"), 1);
    assert_eq!((explored(&sniffer), sniffer.get(SNIFFER_HAPPY)), (vec![], Some(true)));
}

#[test]
fn two_in_love_lay_an_egg_unless_one_is_sniffing() {
    for (mood, eggs) in [(State::Scenting, vec![stack("sniffer_egg", 1)]), (State::Sniffing, vec![])] {
        let lover = || TestEntity::of(EntityKey::Sniffer).flagged(EntityFlag::InLove);
        let mut sniffer = Solo::of(lover());
        sniffer.place(lover().at(2.5, 64.0, 0.5).sharing(SNIFFER_STATE.memory(), mood));
        sniffer.tick(140);
        assert_eq!((sniffer.crowd.world.dropped(), sniffer.crowd.world.all("sniffer").len()), (eggs, 2));
    }
}

#[test]
fn a_sniffer_that_dies_digging_brings_up_no_seed() {
    let mut sniffer = digger();
    sniffer.tick(110);
    sniffer.crowd.world.hurt(sniffer.id, Damage::new(DamageKeys::EMPTY, 100.0));
    sniffer.tick(19);
    assert_eq!((state(&sniffer), sniffer.count(SEED)), (State::Idling, 0));
}
