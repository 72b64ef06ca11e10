//! A farmer in its field.

use super::prelude::*;

fn in_field<Kind>(body: TestEntity, task: impl IntoTask<Minecraft, Kind>, crops: &[(BlockPos, Block)]) -> Rig {
    let mut rig = rig(body, task);
    for &(pos, crop) in crops {
        rig.world.set_block(pos, crop);
        rig.world.set_block(pos.below(), blocks::farmland());
    }
    rig.set(SECONDARY_JOB_SITE, vec![overworld(ORIGIN.below())]);
    rig
}

#[test]
fn ripe_wheat_is_broken_and_planted_again() {
    let body = farmer().carrying([stack("bread", 1), stack("wheat_seeds", 3)]);
    let mut rig = in_field(body, HarvestFarmland, &[(ORIGIN, blocks::ripe_wheat())]);
    rig.tick_at(100);
    assert_eq!((rig.world.block_at(ORIGIN), rig.world.dropped().len()), (blocks::air(), 2));
    assert_eq!(rig.get(WALK_TARGET), walk(ORIGIN, 0.5, 1));
    rig.tick();
    assert_eq!((rig.world.block_at(ORIGIN), rig.me().count("wheat_seeds")), (blocks::young_wheat(), 2));
    let [Effect::GameEvent(_, GameEvent::BlockPlace), sound] = rig.me().effects[..] else {
        panic!("{:?}", rig.me().effects)
    };
    assert_eq!(sound, Effect::Sound { sound: Sound::CropPlant, at: Some(ORIGIN.corner()), volume: 1.0, pitch: 1.0 });

    rig.tick();
    rig.world.set_block(ORIGIN, blocks::ripe_wheat());
    assert!(!rig.tick_through(160).stopped());
    assert_eq!(rig.world.block_at(ORIGIN), blocks::ripe_wheat(), "it has dropped this target");
    assert!(rig.tick().stopped() && !rig.has(WALK_TARGET) && !rig.has(LOOK_TARGET));

    rig.tick_through(201);
    assert_eq!(rig.world.block_at(ORIGIN), blocks::ripe_wheat(), "it rests for 40 ticks");
    rig.tick();
    assert_eq!(rig.world.block_at(ORIGIN), blocks::air());
}

#[test]
fn a_crop_out_of_reach_is_walked_to_first() {
    let [near, far] = [pos(-1, 64, 1), pos(1, 64, -1)];
    let mut rig = in_field(farmer(), HarvestFarmland, &[(far, blocks::ripe_wheat()), (near, blocks::air())]);
    rig.world.random.ints([1]);
    rig.tick_through(10);
    assert_eq!((goal(&rig), rig.world.block_at(far)), (Some(far), blocks::ripe_wheat()));
    rig.me_mut().facts.position = far.bottom_center();
    rig.tick();
    rig.world.set_block(far, blocks::young_wheat());
    rig.tick();
    assert_eq!(goal(&rig), Some(near));
}

#[test]
fn only_a_farmer_that_may_grief_harvests() {
    let ripe = [(ORIGIN, blocks::ripe_wheat())];
    assert!(!in_field(villager(), HarvestFarmland, &ripe).tick().started());
    assert!(!in_field(farmer(), HarvestFarmland, &[(ORIGIN, blocks::young_wheat())]).tick().started());
    let mut rig = in_field(farmer(), HarvestFarmland, &ripe);
    rig.world.info.rules.set(GameRule::MobGriefing, false);
    assert!(!rig.tick().started());
}

#[test]
fn bone_meal_goes_on_one_growing_crop_after_another() {
    let next = pos(1, 64, 0);
    let crops = [(ORIGIN, blocks::young_wheat()), (next, blocks::young_wheat())];
    let mut rig = in_field(villager().carrying([stack("bone_meal", 5)]), UseBonemeal, &crops);
    rig.world.random.always_below(2, 1);
    assert!(!rig.tick_through(9).started());
    assert!(rig.tick().started());
    assert_eq!((rig.world.block_at(ORIGIN), rig.me().count("bone_meal")), (blocks::ripe_wheat(), 4));
    assert_eq!((in_hand(rig.me()), rig.get(WALK_TARGET)), (Some(stack("bone_meal", 1)), walk(next, 0.5, 1)));
    assert_eq!(rig.me().effects, [Effect::LevelEvent(ORIGIN, LevelEvent::PlantGrowth)]);

    rig.me_mut().facts.position = next.bottom_center();
    rig.tick_through(49);
    assert_eq!(rig.world.block_at(next), blocks::young_wheat());
    rig.tick();
    assert_eq!(rig.world.block_at(next), blocks::ripe_wheat());
    assert!(rig.tick().stopped() && in_hand(rig.me()).is_none());

    rig.erase(WALK_TARGET).erase(LOOK_TARGET).world.set_block(next, blocks::young_wheat());
    assert!(!rig.tick_through(219).started());
    assert!(rig.tick().started());
}

#[test]
fn without_bone_meal_nothing_is_fertilized() {
    assert!(!in_field(farmer(), UseBonemeal, &[(ORIGIN, blocks::young_wheat())]).tick_through(20).started());
}

#[test]
fn a_farmer_near_its_composter_strolls_to_farmland_every_five_seconds() {
    let task =
        StrollToPoiList { sites: SECONDARY_JOB_SITE, speed: 0.5, close_enough: 1, max_distance: 6.0, anchor: JOB_SITE };
    let mut rig = rig(farmer(), task);
    let fields = [pos(3, 63, 0), pos(0, 63, 3)];
    rig.set(SECONDARY_JOB_SITE, fields.map(overworld).into()).set(JOB_SITE, overworld(pos(6, 64, 0)));
    rig.world.random.always_below(2, 1);
    assert!(!rig.tick_at(9).started());
    rig.set(JOB_SITE, overworld(pos(5, 64, 0))).tick();
    assert_eq!(rig.get(WALK_TARGET), walk(fields[1], 0.5, 1));
    assert!(rig.erase(WALK_TARGET).tick_at(110).started() && !rig.has(WALK_TARGET));
    assert!(rig.tick().wrote(WALK_TARGET));
}
