use brain_core::vanilla::memories::*;
use brain_host::state::CANNOT_BE_HUNTED;
use brain_host::{BlockFlag, BlockKey, EntityFlag, EntityId, EquipmentSlot};
use brain_sensors::*;
use brain_testkit::{Rig, TestEntity, blocks, stack};

use crate::scene::*;

type Offset = (i32, i32, i32);

#[track_caller]
fn repelled_by(repellents: &[Offset], expected: Option<Offset>) {
    let block = |(x, y, z)| ORIGIN.offset(x, y, z);
    let keys = [BlockKey::PiglinRepellents, BlockKey::HoglinRepellents];
    for (sensor, [own, other]) in [(piglin_specific_sensor(), keys), (hoglin_specific_sensor(), [keys[1], keys[0]])] {
        let mut rig = sensing_only(mob("piglin"), [sensor]);
        rig.set(NEAREST_REPELLENT, ORIGIN).world.set_block(ORIGIN, blocks::passable(other));
        repellents.iter().for_each(|&offset| rig.world.set_block(block(offset), blocks::passable(own)));
        assert_eq!(rig.scan(NEAREST_REPELLENT), expected.map(block));
    }
}

#[test]
fn the_repellent_is_the_first_of_the_box_in_the_games_order() {
    repelled_by(&[(1, 0, 0), (0, 0, 1), (0, -1, 0)], Some((0, -1, 0)));
    repelled_by(&[(0, 0, -2), (0, 0, 2)], Some((0, 0, 2)));
    repelled_by(&[(8, 4, 8)], Some((8, 4, 8)));
    repelled_by(&[(9, 0, 0), (0, 5, 0)], None);
}

#[test]
fn a_soul_campfire_repels_only_when_lit() {
    let mut rig = sensing_only(mob("piglin"), [piglin_specific_sensor()]);
    let mut campfire = blocks::passable([BlockKey::SoulCampfire, BlockKey::PiglinRepellents]);
    for is_lit in [false, true] {
        campfire.flags.set(BlockFlag::Lit, is_lit);
        rig.world.set_block(ORIGIN, campfire);
        assert_eq!(rig.scan(NEAREST_REPELLENT).is_some(), is_lit);
    }
}

/// Lines entities up to the west, the first nearest.
fn line_up<const N: usize>(rig: &mut Rig, entities: [TestEntity; N]) -> [EntityId; N] {
    let mut east = 0.0;
    entities.map(|entity| {
        east -= 1.0;
        rig.add(entity, east)
    })
}

fn counts(rig: &mut Rig) -> [Option<i32>; 2] {
    [rig.scan(VISIBLE_ADULT_PIGLIN_COUNT), rig.get(VISIBLE_ADULT_HOGLIN_COUNT)]
}

#[test]
fn a_piglin_counts_brutes_and_a_hoglin_does_not() {
    for (sensor, piglins) in [(piglin_specific_sensor(), 2), (hoglin_specific_sensor(), 1)] {
        let mut rig = sensing(mob("piglin"), sensor);
        assert_eq!(counts(&mut rig), [Some(0); 2]);
        line_up(
            &mut rig,
            [mob("piglin_brute"), mob("piglin"), mob("piglin").baby(), mob("hoglin"), mob("hoglin").baby()],
        );
        assert_eq!(counts(&mut rig), [Some(piglins), Some(1)]);
    }
}

#[test]
fn a_piglin_notes_the_nearest_of_each_kind_and_forgets_them_when_they_go() {
    let mut rig = sensing(mob("piglin"), piglin_specific_sensor());
    let tame = mob("hoglin").sharing(CANNOT_BE_HUNTED, true);
    let golden = mob("player").equipped(EquipmentSlot::Feet, stack("golden_boots", 1));
    let generous = mob("player").flagged(EntityFlag::Creative).holding(stack("gold_ingot", 1));
    let baby = mob("hoglin").baby();
    let row = [tame, golden, generous, mob("hoglin"), baby, mob("zoglin"), mob("wither"), mob("player")];
    let [_, _, generous, first @ ..] = line_up(&mut rig, row);
    let second = ["zombified_piglin", "wither_skeleton"].map(|name| rig.add(mob(name), 12.0));
    let memories = [
        NEAREST_VISIBLE_HUNTABLE_HOGLIN,
        NEAREST_VISIBLE_BABY_HOGLIN,
        NEAREST_VISIBLE_ZOMBIFIED,
        NEAREST_VISIBLE_NEMESIS,
        NEAREST_TARGETABLE_PLAYER_NOT_WEARING_GOLD,
    ];
    assert_eq!(memories.map(|memory| rig.scan(memory)), first.map(Some));
    assert_eq!(
        (rig.get(NEAREST_PLAYER_HOLDING_WANTED_ITEM), rig.get(VISIBLE_ADULT_HOGLIN_COUNT)),
        (Some(generous), Some(2))
    );

    first.into_iter().for_each(|id| rig.world.remove(id));
    assert_eq!(memories.map(|memory| rig.scan(memory)), [None, None, Some(second[0]), Some(second[1]), None]);
}

#[test]
fn the_pack_includes_those_out_of_sight() {
    for (sensor, lists_the_visible) in [(piglin_specific_sensor(), true), (piglin_brute_specific_sensor(), false)] {
        let mut rig = sensing(mob("piglin_brute"), sensor);
        rig.build_wall();
        let row = [mob("piglin"), mob("piglin").baby(), mob("zombified_piglin"), mob("wither_skeleton")];
        let [seen, _, _, nemesis] = line_up(&mut rig, row);
        let [hidden, _] = ["piglin_brute", "wither"].map(|name| rig.add(mob(name), 3.0));
        assert_eq!(rig.scan(NEARBY_ADULT_PIGLINS).unwrap(), [seen, hidden]);
        assert_eq!(rig.get(NEAREST_VISIBLE_ADULT_PIGLINS), lists_the_visible.then(|| vec![seen]));
        assert_eq!(rig.get(NEAREST_VISIBLE_NEMESIS), Some(nemesis));
    }
}

#[test]
fn a_hoglin_notes_the_nearest_piglin_and_its_visible_herd() {
    let mut rig = sensing(mob("hoglin"), hoglin_specific_sensor());
    rig.build_wall();
    rig.add(mob("hoglin"), 3.0);
    let [_, piglin, near, _, far] =
        line_up(&mut rig, ["piglin_brute", "piglin", "hoglin", "piglin", "hoglin"].map(mob));
    assert_eq!(rig.scan(NEAREST_VISIBLE_ADULT_PIGLIN), Some(piglin));
    assert_eq!(rig.get(NEAREST_VISIBLE_ADULT_HOGLINS).unwrap(), [near, far]);
}
