//! Whatever a mind holds, it holds again after a save and a load.

use std::sync::LazyLock;

use brain_core::vanilla::memories::*;
use brain_core::{AnyMemory, Compound, Memories, Memory, MemoryValue, Tag};
use brain_host::state::{CANNOT_BE_HUNTED, POSE_STAMP, SHELL};
use brain_host::{BlockPos, Dimension, EntityId, GlobalPos, Key, ShellState, Uuid};
use brain_mobs::villager::{self, GossipKind, Gossips};
use brain_mobs::warden::{self, AngerManagement, Suspect};
use brain_mobs::{MobRegistry, allay, piglin};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::formats::{tag, travel};
use super::{Loaded, MOBS, brain};

/// The makings of a value of any type.
#[derive(Clone, Debug)]
pub(crate) struct Makings {
    pub(crate) number: i64,
    pub(crate) uuid: Uuid,
    /// Never empty.
    pub(crate) sites: Vec<GlobalPos>,
    pub(crate) ttl: Option<i64>,
}

fn makings() -> impl Strategy<Value = Makings> {
    let edges = || prop::sample::select(&[i64::MIN, -1, 0, 1, i64::MAX - 1][..]);
    let number = || prop_oneof![edges(), i64::MIN..i64::MAX];
    let dimension = prop_oneof![0..3_u32, any::<u32>()].prop_map(Dimension);
    let site = (dimension, any::<[i32; 3]>())
        .prop_map(|(dimension, [x, y, z])| GlobalPos::new(dimension, BlockPos::new(x, y, z)));
    (number(), any::<u128>(), prop::collection::vec(site, 1..4), prop::option::of(number()))
        .prop_map(|(number, uuid, sites, ttl)| Makings { number, uuid: Uuid::from_bits(uuid), sites, ttl })
}

/// Writes every saved memory and piece of state that is registered, and gives all the keys that it tried.
pub(crate) fn fill(memories: &mut Memories, next: impl FnMut() -> Makings) -> Vec<AnyMemory> {
    let mut filler = Filler { memories, next, tried: Vec::new() };
    filler.write(&[ANGRY_AT, LIKED_PLAYER], |it| it.uuid);
    filler.write(&[BREEZE_JUMP_TARGET], |it| it.sites[0].pos);
    filler.write(&[HOME, JOB_SITE, LIKED_NOTEBLOCK_POSITION, MEETING_POINT, POTENTIAL_JOB_SITE], |it| it.sites[0]);
    filler.write(&[SNIFFER_EXPLORED_POSITIONS], |it| it.sites.repeat(2));
    filler
        .write(&[UNREACHABLE_TRANSPORT_BLOCK_POSITIONS, VISITED_BLOCK_POSITIONS], |it| it.sites.into_iter().collect());
    filler.write(&[LAST_SLEPT, LAST_WOKEN, LAST_WORKED_AT_POI], |it| it.number);
    filler.write(INTS, |it| it.number as i32);
    filler.write(FLAGS, |it| it.number % 2 != 0);
    filler.write(UNITS, |_| ());

    filler.write(&[CANNOT_BE_HUNTED, piglin::CANNOT_HUNT], |it| it.number % 2 != 0);
    filler.write(&[villager::FOOD_LEVEL], |it| it.number as i8);
    filler.write(&[villager::RESTOCKS_TODAY], |it| it.number as i32);
    let times = [allay::DUPLICATION_COOLDOWN, POSE_STAMP.memory(), villager::LAST_GOSSIP_DECAY, villager::LAST_RESTOCK];
    filler.write(&times, |it| it.number);
    filler.write(&[SHELL.memory()], |it| ShellState::ALL[it.number as usize % ShellState::ALL.len()]);
    let amount = |it: &Makings| it.number.rem_euclid(150) as i32 + 2;
    filler.write(&[villager::GOSSIPS], |it| {
        let mut gossips = Gossips::default();
        GossipKind::ALL.iter().for_each(|&kind| gossips.add(it.uuid, kind, amount(&it)));
        gossips
    });
    filler.write(&[warden::ANGER], |it| {
        let mut anger = AngerManagement::default();
        anger.add(Suspect::mob(EntityId(8), it.uuid), amount(&it));
        anger.add(Suspect::player(EntityId(9), Uuid::from_bits(9)), 80);
        anger
    });
    filler.tried
}

#[rustfmt::skip]
const INTS: &[Memory<i32>] = &[
    ATTACK_TARGET_COOLDOWN, CHARGE_COOLDOWN_TICKS, GAZE_COOLDOWN_TICKS, ITEM_PICKUP_COOLDOWN_TICKS,
    LIKED_NOTEBLOCK_COOLDOWN_TICKS, LONG_JUMP_COOLDOWN_TICKS, PLAY_DEAD_TICKS, RAM_COOLDOWN_TICKS,
    TEMPTATION_COOLDOWN_TICKS,
];
#[rustfmt::skip]
const FLAGS: &[Memory<bool>] = &[
    ADMIRING_DISABLED, ADMIRING_ITEM, DANGER_DETECTED_RECENTLY, GOLEM_DETECTED_RECENTLY, HAS_HUNTING_COOLDOWN,
    HUNTED_RECENTLY, IS_PANICKING, UNIVERSAL_ANGER,
];
#[rustfmt::skip]
const UNITS: &[Memory<()>] = &[
    BREEZE_JUMP_COOLDOWN, BREEZE_JUMP_INHALING, BREEZE_LEAVING_WATER, BREEZE_SHOOT, BREEZE_SHOOT_CHARGING,
    BREEZE_SHOOT_COOLDOWN, BREEZE_SHOOT_RECOVERING, DIG_COOLDOWN, IS_EMERGING, IS_IN_WATER, IS_PREGNANT, IS_SNIFFING,
    RECENT_PROJECTILE, ROAR_SOUND_COOLDOWN, ROAR_SOUND_DELAY, SNIFF_COOLDOWN, SONIC_BOOM_COOLDOWN,
    SONIC_BOOM_SOUND_COOLDOWN, SONIC_BOOM_SOUND_DELAY, TOUCH_COOLDOWN, VIBRATION_COOLDOWN,
];

struct Filler<'a, Next> {
    memories: &'a mut Memories,
    next: Next,
    tried: Vec<AnyMemory>,
}

impl<Next: FnMut() -> Makings> Filler<'_, Next> {
    fn write<T: MemoryValue>(&mut self, keys: &[Memory<T>], value: impl Fn(Makings) -> T) {
        for &key in keys {
            let makings = (self.next)();
            let ttl = makings.ttl.filter(|_| !key.any().is_state());
            self.memories.set_for(key, value(makings), ttl.unwrap_or(i64::MAX));
            self.tried.push(key.any());
        }
    }
}

/// Every key that the game or any brain mob saves.
static SAVED_KEYS: LazyLock<Vec<AnyMemory>> = LazyLock::new(|| {
    let of_mobs = MOBS.brain_mobs().flat_map(|kind| kind.blueprint(brain_mobs::Variant::ADULT).registered());
    Memories::from_iter(ALL.iter().chain(of_mobs).copied().filter(|key| key.is_saved())).registered().to_vec()
});

/// A zoglin has no saved memory of its own, and does nothing on loading.
static OMNISCIENT: LazyLock<MobRegistry> = LazyLock::new(|| {
    let mut mobs = MobRegistry::vanilla();
    mobs.edit("zoglin", |table, _| SAVED_KEYS.iter().fold(table, |table, &key| table.memory(key))).unwrap();
    mobs
});

/// The saved memories with their times to live, as text. A warden's suspects lose their ids by design.
fn contents(memories: &Memories) -> Vec<String> {
    let saved = memories.iter().filter(|&(key, _)| key.is_saved() && key != warden::ANGER.any());
    saved.map(|(key, value)| format!("{key:?} = {value:?} for {:?}", memories.ttl(key))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_saved_memory_comes_back_through_either_format(makings in prop::collection::vec(makings(), SAVED_KEYS.len())) {
        let mut old = Loaded::with_registry(&OMNISCIENT, "zoglin", &Compound::new());
        let mut makings = makings.into_iter();
        let tried = fill(old.mind.brain_mut().memories_mut(), || makings.next().unwrap());
        prop_assert_eq!(SAVED_KEYS.iter().find(|key| !tried.contains(key)), None, "`fill` must know every saved key");
        let expected = contents(old.mind.brain().memories());
        prop_assert_eq!(expected.len(), SAVED_KEYS.len() - 1);

        let saved = old.save();
        for back in travel(saved.clone()) {
            let mut new = Loaded::with_registry(&OMNISCIENT, "zoglin", &back);
            prop_assert_eq!(&new.problems, &[]);
            prop_assert_eq!(&contents(new.mind.brain().memories()), &expected);
            prop_assert_eq!(&new.save(), &saved);
        }
    }

    #[test]
    fn whatever_junk_is_loaded_the_next_save_is_clean(junk in prop::collection::vec(tag(), SAVED_KEYS.len())) {
        let (state, memories): (Vec<_>, Vec<_>) = SAVED_KEYS.iter().zip(junk).partition(|(key, _)| key.is_state());
        let mut saved = brain(memories.into_iter().map(|(key, junk)| (key.name(), junk)));
        saved.extend(state.into_iter().map(|(key, junk): (_, Tag)| (key.name().to_owned(), junk)));

        let mut first = Loaded::with_registry(&OMNISCIENT, "zoglin", &saved);
        prop_assert_eq!(OMNISCIENT.check("zoglin", &saved).unwrap().len(), first.problems.len());
        let cleaned = first.save();
        let mut second = Loaded::with_registry(&OMNISCIENT, "zoglin", &cleaned);
        prop_assert_eq!(&second.problems, &[]);
        prop_assert_eq!(second.save(), cleaned);
    }
}
