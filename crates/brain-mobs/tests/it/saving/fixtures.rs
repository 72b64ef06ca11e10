//! Saves on disk: the game's, and our own of every version. No file here is ever rewritten.

use std::collections::BTreeSet;
use std::io::Write;

use brain_core::vanilla::memories::{HOME, LAST_SLEPT};
use brain_core::{Compound, Tag};
use brain_host::{BlockPos, Dimension, GlobalPos, Uuid};
use brain_mobs::villager::{GOSSIPS, GossipKind};
use brain_mobs::{SavedMind, warden};

use super::round_trip::{Makings, fill};
use super::{Loaded, MOBS, brain, entry};

/// The AI's keys of twenty mobs as 26.1.2 saved them in a live run, and again with all their saved memories set.
const MEASURED: &str = include_str!("../../fixtures/measured-26.1.2.jsonl");
const VERSION_1_JSON: &str = include_str!("../../fixtures/version-1.jsonl");
const VERSION_1_POSTCARD: &[u8] = include_bytes!("../../fixtures/version-1.postcard");

const SUBJECT: Uuid = Uuid::from_bits(0xf81d4fae_7dec_11d0_a765_00a0c91e6bf6);
const BED: GlobalPos = GlobalPos::new(Dimension::NETHER, BlockPos::new(1, 64, -3));

fn lines(file: &str) -> Vec<SavedMind> {
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn what_the_game_saved_is_saved_back_the_same() {
    let saves = lines(MEASURED);
    assert_eq!(saves.len(), 40);
    for SavedMind { mob, mut data, .. } in saves {
        let mut loaded = Loaded::of(&mob, &data);
        // 26.3 no longer has this memory.
        assert!(
            loaded.problems.iter().all(|it| it.is_kept && it.entry == "is_tempted"),
            "{mob}: {:?}",
            loaded.problems
        );
        assert_eq!(MOBS.check(&mob, &data).as_ref(), Ok(&loaded.problems));
        data.retain(|key, _| key != "Age" && key != "VillagerData");
        assert_eq!(loaded.save(), data, "{mob}");
    }
}

#[test]
fn version_1_opens_and_loses_nothing() {
    let saves = lines(VERSION_1_JSON);
    assert_eq!(postcard::from_bytes::<Vec<SavedMind>>(VERSION_1_POSTCARD).unwrap(), saves);
    assert_eq!(BTreeSet::from_iter(saves.iter().map(|saved| &saved.mob)).len(), 21);
    for saved in &saves {
        let mut loaded = Loaded::of(&saved.mob, &saved.data);
        assert!(loaded.losses().is_empty(), "{}: {:?}", saved.mob, loaded.problems);
        assert_eq!(loaded.save(), saved.data, "{}", saved.mob);
    }

    let open = |mob| Loaded::of(mob, &saves.iter().find(|saved| saved.mob == mob).unwrap().data).mind;
    let villager = open("villager");
    let memories = villager.brain().memories();
    assert_eq!((memories.get(HOME), memories.get(LAST_SLEPT), memories.ttl(HOME)), (Some(&BED), Some(&21), Some(600)));
    assert_eq!(memories.get(GOSSIPS).unwrap().value(SUBJECT, GossipKind::Trading), 23);
    let anger = Vec::from_iter(open("warden").brain().memories().get(warden::ANGER).unwrap().absent());
    assert_eq!(anger, [(Uuid::from_bits(9), 80), (SUBJECT, 23)]);
}

#[test]
#[ignore = "run it once for each new version of the saved form"]
fn write_the_fixtures_of_the_current_version() {
    let full = |mob: &str| {
        let mut saved = brain([("magic:mana", entry(Tag::Float(0.25)))]);
        saved.extend(Compound::from([("last_hurt_by_mob".into(), Tag::IntArray(SUBJECT.to_ints().into()))]));
        let mut loaded = Loaded::of(mob, &saved);
        let sites = vec![BED, GlobalPos::new(Dimension(7), BlockPos::new(-30_000_000, -64, 0))];
        let mut ttls = [None, Some(600)].into_iter().cycle();
        let next = || Makings { number: 21, uuid: SUBJECT, sites: sites.clone(), ttl: ttls.next().unwrap() };
        fill(loaded.mind.brain_mut().memories_mut(), next);
        SavedMind::new(mob, loaded.save())
    };
    let saves: Vec<_> = MOBS.iter().map(|kind| full(kind.id())).collect();
    let version = &serde_json::to_value(&saves[0]).unwrap()["version"];
    let json: String = saves.iter().map(|saved| serde_json::to_string(saved).unwrap() + "\n").collect();
    for (extension, bytes) in [("jsonl", json.into_bytes()), ("postcard", postcard::to_allocvec(&saves).unwrap())] {
        let path = format!("{}/tests/fixtures/version-{version}.{extension}", env!("CARGO_MANIFEST_DIR"));
        std::fs::File::create_new(path).unwrap().write_all(&bytes).unwrap();
    }
}
