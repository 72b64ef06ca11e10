//! A copper golem's oxidation, wax and statue.

use brain_body::aim::BlockHit;
use brain_core::{Random, Tag};
use brain_data::property::{FACING, STATUE_POSE};
use brain_data::{ItemStack, blocks, entity_types, items};
use brain_host::{BlockPos, Direction, EntityId, LevelEvent};
use brain_world::{Cue, Store};

use super::yard::{MIDDLE, Yard};

const SPOT: BlockPos = BlockPos::new(0, 64, 0);

fn weathering(yard: &mut Yard, golem: EntityId) -> (String, i64) {
    let stage = yard.saved(golem, "weather_state").unwrap().as_str().unwrap().to_owned();
    (stage, yard.number(golem, "next_weather_age").unwrap())
}

#[test]
fn each_stage_lasts_a_span_from_the_end_of_the_last() {
    let mut yard = Yard::new();
    yard.world.info_mut().time = 99;
    let golem = yard.summon(entity_types::COPPER_GOLEM, "{NoAI:1b}");
    let mut level = yard.world.level().random.clone();
    let first = 100 + 504_000 + i64::from(level.int_below(48_001));
    yard.run(1);
    assert_eq!(weathering(&mut yard, golem), ("unaffected".into(), first));
    yard.world.info_mut().time = first - 2;
    yard.run(1);
    assert_eq!(weathering(&mut yard, golem).0, "unaffected");
    yard.run(1);
    assert_eq!(weathering(&mut yard, golem), ("exposed".into(), first + 504_000 + i64::from(level.int_below(48_001))));
}

#[test]
fn an_axe_takes_off_the_wax_and_then_each_stage() {
    let mut yard = Yard::new();
    let golem = yard.summon(entity_types::COPPER_GOLEM, r#"{weather_state:"exposed"}"#);
    assert!(yard.give(golem, items::HONEYCOMB));
    assert!(yard.has_cue(Cue::Level(SPOT, LevelEvent::WaxOn)) && yard.held().is_none());
    assert_eq!(weathering(&mut yard, golem), ("exposed".into(), -2));
    assert!(!yard.give(golem, items::HONEYCOMB));
    yard.hold(ItemStack::new(items::IRON_AXE, 1));
    for (stage, event) in [("exposed", LevelEvent::WaxOff), ("unaffected", LevelEvent::Scraped)] {
        assert!(yard.click(golem) && yard.has_cue(Cue::Level(SPOT, event)));
        assert_eq!(yard.sounds(), ["item.axe.scrape"]);
        assert_eq!(weathering(&mut yard, golem), (stage.into(), -1));
    }
    assert!(!yard.click(golem));
    assert_eq!(yard.held().unwrap().component("minecraft:damage"), Some(&Tag::Int(2)));
}

#[test]
fn shears_take_its_poppy() {
    let mut yard = Yard::new();
    let golem = yard.summon(entity_types::COPPER_GOLEM, r#"{equipment:{saddle:{id:"poppy"}}}"#);
    assert!(yard.give(golem, items::SHEARS));
    assert_eq!(yard.sounds(), ["entity.copper_golem.shear"]);
    assert_eq!(yard.body(yard.all(entity_types::ITEM)[0]).facts.position, MIDDLE.up(1.5));
    assert!(!yard.click(golem));
}

#[test]
fn lightning_takes_off_one_stage_and_the_wax() {
    let mut yard = Yard::new();
    let golem = yard.summon(entity_types::COPPER_GOLEM, r#"{weather_state:"weathered",next_weather_age:-2L,NoAI:1b}"#);
    yard.world.spawn(entity_types::LIGHTNING_BOLT, MIDDLE);
    yard.run(1);
    assert_eq!((weathering(&mut yard, golem), yard.body(golem).health()), (("exposed".into(), -1), 7.0));
}

#[test]
fn a_statue_faces_the_golems_way_and_an_axe_wakes_it_again() {
    let mut poses = Vec::new();
    for seed in 0..12 {
        let mut yard = Yard::seeded(seed);
        let golem = yard.summon(
            entity_types::COPPER_GOLEM,
            r#"{weather_state:"oxidized",next_weather_age:0L,NoAI:1b,Rotation:[80f,0f],CustomName:"Rusty",
                equipment:{mainhand:{id:"stick",count:3}},drop_chances:{mainhand:2f}}"#,
        );
        yard.give(golem, items::LEAD);
        assert!((0..5000).any(|_| yard.listen(1).contains(&"entity.copper_golem_become_statue")));
        let statue = yard.world.block(SPOT);
        assert_eq!((statue.block(), statue.get(FACING)), (blocks::OXIDIZED_COPPER_GOLEM_STATUE, Some(Direction::West)));
        assert_eq!((yard.lying(items::STICK), yard.lying(items::LEAD)), (3, 1));
        poses.push(statue.get(STATUE_POSE));

        yard.hold(ItemStack::new(items::IRON_AXE, 1));
        for _ in 0..4 {
            assert!(yard.world.use_block(yard.player, BlockHit { pos: SPOT, face: Direction::Up, point: MIDDLE }));
        }
        let woken = yard.body(yard.all(entity_types::COPPER_GOLEM)[0]);
        assert_eq!((woken.name.as_deref(), woken.steering.yaw), (Some("Rusty"), 90.0));
        assert_eq!(yard.world.block(SPOT).block(), blocks::AIR);
    }
    poses.dedup();
    assert!(poses.len() > 1);
}
