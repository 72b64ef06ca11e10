//! Which of the game's tags include which. The built-in tags are flat, but a change to one reaches all that include it.

use crate::catalog::Registry;

/// Each tag with those that it includes, as of 26.1.2. Tags that later versions added include what stands in for them.
pub(super) fn nesting(registry: Registry) -> &'static [(&'static str, &'static [&'static str])] {
    match registry {
        Registry::Block => &[
            ("buttons", &["stone_buttons", "wooden_buttons"]),
            ("dampens_vibrations", &["wool", "wool_carpets"]),
            ("doors", &["wooden_doors"]),
            ("fences", &["wooden_fences"]),
            ("flowers", &["small_flowers"]),
            ("guarded_by_piglins", &["copper_chests", "gold_ores", "shulker_boxes"]),
            ("logs", &["crimson_stems", "logs_that_burn", "warped_stems"]),
            ("maintains_farmland", &["fence_gates"]),
            ("mob_interactable_doors", &["wooden_doors"]),
            ("occludes_vibration_signals", &["wool"]),
            ("pressure_plates", &["stone_pressure_plates", "wooden_pressure_plates"]),
            ("prevent_mob_spawning_inside", &["rails"]),
            ("slabs", &["wooden_slabs"]),
            ("snaps_goat_horn", &["overworld_natural_logs"]),
            ("sniffer_diggable_block", &["dirt", "moss_blocks", "mud"]),
            ("stairs", &["wooden_stairs"]),
            ("supports_crimson_fungus", &["supports_warped_fungus"]),
            ("supports_vegetation", &["dirt", "grass_blocks", "moss_blocks", "mud", "substrate_overworld"]),
            ("supports_warped_fungus", &["nylium", "supports_vegetation"]),
            ("trapdoors", &["wooden_trapdoors"]),
            ("villager_babies_can_jump_on_bed", &["beds"]),
            ("villagers_can_sleep_on_bed", &["beds"]),
            ("wall_post_override", &["banners", "pressure_plates", "signs"]),
        ],
        Registry::Item => &[
            ("dampens_vibrations", &["wool", "wool_carpets"]),
            ("happy_ghast_tempt_items", &["happy_ghast_food", "harnesses"]),
            ("nautilus_food", &["fishes", "nautilus_bucket_food"]),
            ("piglin_loved", &["gold_ores"]),
            ("villager_picks_up", &["villager_plantable_seeds"]),
        ],
        Registry::EntityType => &[
            ("can_breathe_under_water", &["undead"]),
            ("illager_friends", &["illager"]),
            ("undead", &["skeletons", "zombies"]),
        ],
        Registry::DamageType => &[("panic_causes", &["is_player_attack", "panic_environmental_causes"])],
        Registry::GameEvent => &[("warden_can_listen", &["shrieker_can_listen"])],
        Registry::PoiType => &[("village", &["acquirable_job_site"])],
        Registry::Fluid => &[],
    }
}
