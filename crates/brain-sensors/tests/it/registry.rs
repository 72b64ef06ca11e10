use brain_core::vanilla::sensors;
use brain_core::{Blueprint, Sensor, Table};
use brain_host::{Attribute, Capabilities, ItemKey, Minecraft};
use brain_sensors::*;

use crate::scene::*;

/// Every sensor in the game's order, with its rate and the memories that it registers.
fn all() -> [(Sensor<Minecraft>, i32, &'static str); 24] {
    let players = "nearest_players nearest_visible_player nearest_visible_targetable_player \
        nearest_visible_targetable_players";
    let piglin = "mobs nearby_adult_piglins nearest_player_holding_wanted_item nearest_repellent \
        nearest_targetable_player_not_wearing_gold nearest_visible_adult_piglins nearest_visible_baby_hoglin \
        nearest_visible_huntable_hoglin nearest_visible_nemesis visible_adult_hoglin_count \
        visible_adult_piglin_count visible_mobs";
    let hoglin = "nearest_repellent nearest_visible_adult_hoglins nearest_visible_adult_piglin \
        visible_adult_hoglin_count visible_adult_piglin_count visible_mobs";
    [
        (dummy(), 20, ""),
        (nearest_items(), 20, "nearest_visible_wanted_item"),
        (nearest_living_entities(), 20, "mobs visible_mobs"),
        (nearest_players(), 20, players),
        (nearest_bed(), 20, "nearest_bed"),
        (hurt_by(), 20, "hurt_by hurt_by_entity"),
        (villager_hostiles(), 20, "nearest_hostile visible_mobs"),
        (villager_babies(), 20, "visible_villager_babies"),
        (secondary_pois(), 40, "secondary_job_site"),
        (golem_detected(), 200, "golem_detected_recently mobs"),
        (armadillo_scare_detected(), 5, "mobs"),
        (piglin_specific_sensor(), 20, piglin),
        (piglin_brute_specific_sensor(), 20, "nearby_adult_piglins nearest_visible_nemesis visible_mobs"),
        (hoglin_specific_sensor(), 20, hoglin),
        (nearest_adult(), 20, "nearest_visible_adult visible_mobs"),
        (nearest_adult_any_type(), 20, "nearest_visible_adult visible_mobs"),
        (axolotl_attackables(), 20, "has_hunting_cooldown nearest_attackable visible_mobs"),
        (food_temptations(ItemKey::GoatFood), 20, "tempting_player"),
        (frog_temptations(), 20, "tempting_player"),
        (nautilus_temptations(), 20, "tempting_player"),
        (frog_attackables(), 20, "nearest_attackable unreachable_tongue_targets visible_mobs"),
        (is_in_water(), 20, "is_in_water"),
        (warden_entity_sensor(), 20, "mobs nearest_attackable visible_mobs"),
        (breeze_attack_entity_sensor(), 20, "mobs nearest_attackable visible_mobs"),
    ]
}

#[test]
fn each_sensor_has_the_games_name_rate_and_memories() {
    for ((sensor, rate, memories), &kind) in all().into_iter().zip(sensors::ALL) {
        let blueprint = Blueprint::new(Table::new().sensors([sensor])).unwrap();
        let outline = blueprint.outline();
        let names = Vec::from_iter(outline.memories.iter().map(|memory| memory.name())).join(" ");
        assert_eq!((outline.sensors[0].kind, outline.sensors[0].scan_rate, names.as_str()), (kind, rate, memories));
    }
}

#[test]
fn whatever_the_host_answers_the_only_draw_is_that_of_the_bed_search() {
    for strange in [0.0, -1.0, f64::NAN, f64::INFINITY, -1e300, i32::MAX.into()] {
        for withheld in [Capabilities::EMPTY, Capabilities::matching(|_| true)] {
            let body = mob("villager").baby().at(strange, strange, strange);
            let body =
                body.with_attribute(Attribute::FollowRange, strange).with_attribute(Attribute::TemptRange, strange);
            let mut rig = sensing_only(body, all().map(|(sensor, ..)| sensor));
            rig.world.withheld = withheld;
            for name in ["player", "zombie", "hoglin", "slime"] {
                rig.add(mob(name), 3.0);
                rig.add(mob(name), strange);
            }
            rig.tick_at(i64::MAX);
            rig.world.remove(rig.id);
            rig.tick_at(i64::MIN);
            assert_eq!((rig.world.random.bounds(), rig.me().random.draws.len()), (vec![20, 20], 0));
        }
    }
}
