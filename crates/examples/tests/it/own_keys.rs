//! Sounds, loot tables, points of interest and professions of one's own, in a whole level.

use std::sync::Arc;

use brain_body::species::Villager;
use brain_body::{Change, Store};
use brain_data::{Catalog, LootContext, RandomSequences, blocks, entity_types, items};
use brain_host::{BlockPos, DefineError, Effect, Key, LootTable, PoiKind, PoiRules, Profession, Sound, Vec3, Vocation};
use brain_mobs::MobRegistry;
use brain_world::World;

fn forester() -> (Profession, Vocation) {
    let vocation = Vocation {
        workstation: PoiKind::define("forest:chopping_block", PoiRules::WORKSTATION).unwrap(),
        work_sound: Some(Sound::define("forest:entity.villager.work_forester").unwrap()),
        gift: LootTable::define("forest:gameplay/forester_gift").unwrap(),
    };
    (Profession::define("forest:forester", vocation).unwrap(), vocation)
}

#[test]
fn a_villager_takes_up_a_profession_of_ones_own_and_keeps_it_through_a_save() {
    let ((forester, vocation), mut catalog) = (forester(), Catalog::new());
    catalog.blocks.set_point_of_interest(blocks::STRIPPED_OAK_LOG, Some(vocation.workstation));
    let mut world = World::with(Arc::new(catalog), Arc::new(MobRegistry::vanilla()), 1);
    for (x, z) in (-8..=8).flat_map(|x| (-8..=8).map(move |z| (x, z))) {
        world.set_block(BlockPos::new(x, 63, z), blocks::STONE);
    }
    world.set_block(BlockPos::new(3, 64, 0), blocks::STRIPPED_OAK_LOG);
    world.set_clock(2000);
    world.level_mut().reports_effects = true;
    let villager = world.spawn(entity_types::VILLAGER, Vec3::new(0.5, 64.0, 0.5));

    let is_work =
        |change| matches!(change, Change::Effect(_, Effect::Sound { sound, .. }) if Some(sound) == vocation.work_sound);
    assert!((0..6000).any(|_| {
        world.step();
        world.drain_changes().any(is_work)
    }));
    let saved = world.save_entity(villager).unwrap();
    world.remove(villager);
    let loaded = world.load_entity(&saved).unwrap();
    assert_eq!(world.entity(loaded).unwrap().own.get::<Villager>().unwrap().career.profession, forester);
    assert_eq!(forester.name(), "forest:forester");
}

#[test]
fn a_loot_table_of_ones_own_gives_what_was_read_for_it() {
    const JSON: &str = r#"{"pools": [{"rolls": 1, "entries": [{"type": "item", "name": "apple"}]}]}"#;
    let (gift, mut catalog) = (forester().1.gift, Catalog::new());
    let roll = |catalog: &Catalog| {
        let (sequences, random) = (&mut RandomSequences::new(1), &mut brain_core::LegacyRandom::new(1));
        let stacks = catalog.roll_loot(gift.into(), &LootContext::of_block(blocks::STONE.into()), sequences, random);
        Vec::from_iter(stacks.iter().map(|stack| stack.item))
    };
    assert_eq!(roll(&catalog), []);
    catalog.replace_loot(|table| Ok((table == gift.name()).then(|| JSON.to_owned()))).unwrap();
    assert_eq!(roll(&catalog), [items::APPLE]);
}

#[test]
fn a_workstation_serves_one_profession() {
    let vocation = forester().1;
    for workstation in [vocation.workstation, PoiKind::Librarian, PoiKind::Home] {
        let rival = Profession::define("forest:ranger", Vocation { workstation, ..vocation });
        assert_eq!(rival, Err(DefineError::WorkstationTaken(workstation.name())));
    }
}
