//! Telling whether a pack's file says what the game's own does, without carrying the game's file.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use brain_data::bare;

/// Each loot table that the simulator rolls, with the [fingerprint](of_loot_table) of its file in 26.1.2.
pub(super) const LOOT_TABLES: &[(&str, u64)] = &[
    ("blocks/beetroots", 0x7b64_5b1d_ad62_fea7),
    ("blocks/carrots", 0x74c3_0a28_b61f_dcfc),
    ("blocks/potatoes", 0xd6c2_e3af_73a1_0d6b),
    ("blocks/torchflower_crop", 0x2906_6cd5_7a2d_003f),
    ("blocks/wheat", 0x498e_5e6b_50eb_c190),
    ("gameplay/hero_of_the_village/armorer_gift", 0x0f77_4108_23c6_db99),
    ("gameplay/hero_of_the_village/baby_gift", 0x4083_4ef9_0606_4858),
    ("gameplay/hero_of_the_village/butcher_gift", 0xbc89_31f5_3933_3ec2),
    ("gameplay/hero_of_the_village/cartographer_gift", 0x1a6b_77df_16eb_a798),
    ("gameplay/hero_of_the_village/cleric_gift", 0xf8ff_ee19_a13c_368f),
    ("gameplay/hero_of_the_village/farmer_gift", 0xf4f6_c406_e995_4517),
    ("gameplay/hero_of_the_village/fisherman_gift", 0x6567_55ae_eb30_b404),
    ("gameplay/hero_of_the_village/fletcher_gift", 0xceb3_a6d1_38e6_3350),
    ("gameplay/hero_of_the_village/leatherworker_gift", 0x225c_7d94_f70c_11ad),
    ("gameplay/hero_of_the_village/librarian_gift", 0x81c0_61fa_44d7_2e7d),
    ("gameplay/hero_of_the_village/mason_gift", 0xf219_8081_ff62_1239),
    ("gameplay/hero_of_the_village/shepherd_gift", 0x0899_2a5f_953d_d079),
    ("gameplay/hero_of_the_village/toolsmith_gift", 0xa527_d920_bae0_8f8e),
    ("gameplay/hero_of_the_village/unemployed_gift", 0x63a0_84ff_8545_94e6),
    ("gameplay/hero_of_the_village/weaponsmith_gift", 0xe3f6_8c33_dd80_cca5),
    ("gameplay/piglin_bartering", 0x2c03_390c_d5e2_09af),
    ("gameplay/sniffer_digging", 0xa4df_fb72_b56e_a61d),
];

/// The [fingerprint](of_day) of the timeline `day` in 26.1.2.
pub(super) const DAY: u64 = 0xbc81_355a_a3de_9faf;

/// Leaves out the table's type and random sequence, which do not change what it gives.
pub(super) fn of_loot_table(table: &Value) -> u64 {
    of(&json!({"pools": table["pools"], "functions": table["functions"]}))
}

/// Covers the clock, the times that `time set` knows by name, and the given tracks.
pub(super) fn of_day(timeline: &Value, tracks: &[&str]) -> u64 {
    let markers = ["day", "noon", "night", "midnight"].map(|name| {
        let marker = by_id(&timeline["time_markers"], name);
        marker.get("ticks").unwrap_or(marker)
    });
    let tracks: Vec<_> = tracks.iter().map(|track| by_id(&timeline["tracks"], track)).collect();
    of(&json!([timeline["clock"], timeline["period_ticks"], markers, tracks]))
}

/// The value under a key that may have the namespace `minecraft:`, or null.
pub(super) fn by_id<'a>(object: &'a Value, id: &str) -> &'a Value {
    object.get(id).unwrap_or_else(|| &object[format!("minecraft:{id}")])
}

/// FNV-1a, which is the same on every platform and in every release.
fn of(value: &Value) -> u64 {
    canonical(value)
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// One spelling for all that differ only in layout, order of keys, form of numbers, `minecraft:` or stated defaults.
fn canonical(value: &Value) -> String {
    match value {
        Value::Number(number) => (number.as_f64().unwrap_or_default() as f32).to_bits().to_string(),
        Value::String(text) => Value::from(bare(text)).to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(canonical).collect::<Vec<_>>().join(",")),
        Value::Object(fields) => {
            let stated = fields.iter().filter(|(key, value)| !is_default(key, value));
            let sorted: BTreeMap<_, _> = stated.map(|(key, value)| (bare(key), canonical(value))).collect();
            format!("{{{}}}", sorted.iter().map(|(key, value)| format!("{key}:{value},")).collect::<String>())
        }
        Value::Null | Value::Bool(_) => value.to_string(),
    }
}

fn is_default(key: &str, value: &Value) -> bool {
    match key {
        "bonus_rolls" | "quality" => value.as_f64() == Some(0.0),
        "weight" => value.as_f64() == Some(1.0),
        "add" => value == false,
        "ease" => value == "linear",
        "conditions" | "functions" => value.is_null() || value.as_array().is_some_and(Vec::is_empty),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use brain_host::{Key, LootTable};

    #[test]
    fn every_table_that_a_mob_rolls_has_a_fingerprint() {
        for table in LootTable::ALL {
            assert!(super::LOOT_TABLES.iter().any(|&(id, _)| id == table.path()), "{table:?}");
        }
    }
}
