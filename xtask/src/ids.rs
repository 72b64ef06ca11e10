//! The lists from which `brain-data` makes a constant for each block, item, type, loot table and tag.

use anyhow::Result;
use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

type Names = IndexMap<String, IgnoredAny>;

/// The tables that a file of `data/` may have.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Tables {
    blocks: Option<Names>,
    families: Option<IndexMap<String, Option<String>>>,
    items: Option<Names>,
    entities: Option<Names>,
    damage_types: Option<Vec<String>>,
    loot_tables: Option<Names>,
    block: Option<Names>,
    item: Option<Names>,
    entity_type: Option<Names>,
    damage_type: Option<Names>,
}

/// The name and the source of each list that is made from one file of `data/`.
pub(crate) fn modules(json: &str) -> Result<Vec<(&'static str, String)>> {
    let tables: Tables = serde_json::from_str(json)?;
    let keys = |names: Option<Names>| names.map(|names| names.into_keys().collect());
    let lists = [
        ("block_ids", "ids! { crate::BlockId, crate::BlockId;", keys(tables.blocks)),
        ("item_ids", "ids! { brain_host::ItemId, brain_host::ItemId;", keys(tables.items)),
        ("entity_types", "ids! { crate::EntityTypeId, crate::EntityTypeId;", keys(tables.entities)),
        ("damage_types", "ids! { crate::DamageTypeId, crate::DamageTypeId;", tables.damage_types),
        ("loot_tables", "ids! { crate::LootTableId, crate::LootTableId;", keys(tables.loot_tables)),
        ("block_tags", "tags! { crate::BlockId;", keys(tables.block)),
        ("item_tags", "tags! { brain_host::ItemId;", keys(tables.item)),
        ("entity_type_tags", "tags! { crate::EntityTypeId;", keys(tables.entity_type)),
        ("damage_type_tags", "tags! { crate::DamageTypeId;", keys(tables.damage_type)),
    ];
    let constants = lists.into_iter().filter_map(|(module, head, names)| Some((module, list(head, names?))));
    Ok(constants.chain(tables.families.map(|parents| ("families", families(&parents)))).collect())
}

fn list(head: &str, names: Vec<String>) -> String {
    let lines: String = names.iter().map(|name| format!("    {} = {name:?}\n", name.to_shouty_snake_case())).collect();
    format!("{head}\n{lines}}}\n")
}

fn families(parents: &IndexMap<String, Option<String>>) -> String {
    let line = |(name, parent): (&String, &Option<String>)| {
        let parent = parent.as_ref().map(|parent| format!(": {}", parent.to_upper_camel_case())).unwrap_or_default();
        format!("    {} = {name:?}{parent},\n", name.to_upper_camel_case())
    };
    format!("families! {{\n{}}}\n", parents.iter().map(line).collect::<String>())
}
