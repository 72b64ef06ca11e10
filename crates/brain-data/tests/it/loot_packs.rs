//! Loot tables in the game's JSON.

use brain_data::{Catalog, LootContext, LootEntity, LootError, bare, entity_types, loot_tables};
use serde_json::{Value, json};

use crate::loot::{Drops, rolls};

const COW: &str = "entities/cow";

fn with_tables(tables: &[(&str, Value)]) -> Result<Catalog, LootError> {
    let mut catalog = Catalog::with_tags(Catalog::vanilla().tags.clone());
    catalog
        .replace_loot(|id| Ok(tables.iter().find(|(name, _)| *name == bare(id)).map(|(_, json)| json.to_string())))?;
    Ok(catalog)
}

fn table(entry: Value) -> Value {
    json!({"pools": [{"rolls": 1, "entries": [entry]}]})
}

fn including(name: &str) -> Value {
    table(json!({"type": "loot_table", "value": name}))
}

fn of_cow(tables: &[(&str, Value)]) -> Drops {
    let cow = LootContext::of(LootEntity::new(entity_types::COW));
    rolls(&with_tables(tables).unwrap(), loot_tables::ENTITIES_COW, &cow, 1).remove(0)
}

#[test]
fn functions_apply_from_the_inside_out_and_stacks_are_split() {
    let add = |count| json!([{"function": "minecraft:set_count", "count": count, "add": true}]);
    let inner = table(json!({"type": "item", "name": "egg", "functions": [{"function": "set_count", "count": 30}]}));
    let outer = json!({"functions": add(2), "pools": [{
        "rolls": 1.0, "bonus_rolls": 0.0,
        "functions": [{"function": "limit_count", "limit": {"max": 32}}],
        "entries": [{"type": "loot_table", "value": "my:eggs", "functions": add(5)}],
    }]});
    assert_eq!(of_cow(&[(COW, outer), ("my:eggs", inner)]), [("egg", 16), ("egg", 16), ("egg", 2)]);
}

#[test]
fn alternatives_give_the_first_child_that_passes() {
    let is = |kind| json!([{"condition": "entity_properties", "entity": "this", "predicate": {"type": kind}}]);
    let children = json!([
        {"type": "item", "name": "bone", "conditions": is("#undead")},
        {"type": "tag", "name": "piglin_food", "expand": false, "conditions": is("minecraft:cow")},
        {"type": "item", "name": "stick"},
    ]);
    let drops = of_cow(&[(COW, table(json!({"type": "alternatives", "children": children})))]);
    assert_eq!(drops, [("porkchop", 1), ("cooked_porkchop", 1)]);
}

#[test]
fn an_expanded_tag_gives_one_of_its_items() {
    let catalog = with_tables(&[(COW, table(json!({"type": "tag", "name": "piglin_food", "expand": true})))]).unwrap();
    let mut drops = rolls(&catalog, loot_tables::ENTITIES_COW, &LootContext::default(), 20);
    drops.sort();
    drops.dedup();
    assert_eq!(drops, [[("cooked_porkchop", 1)], [("porkchop", 1)]]);
}

#[test]
fn what_cannot_be_applied_is_named_with_its_place() {
    let stick = |key: &str, value| table(json!({"type": "item", "name": "stick", key: [value]}));
    let problem = |json| with_tables(&[(COW, json)]).unwrap_err().problem();
    let cases = [
        (json!([]), "expected an object"),
        (json!({"pools": [{"entries": []}]}), "in `pools[0]`: `rolls` is missing"),
        (table(json!({"type": "item", "name": "dimond"})), "name`: unknown item `dimond`; did you mean `diamond`?"),
        (stick("functions", json!({"function": "set_lore"})), "functions[0].function`: the function `set_lore` cannot"),
        (stick("conditions", json!({"condition": "weather_check"})), "the condition `weather_check` cannot"),
        (
            stick("conditions", json!({"condition": "entity_properties", "entity": "this", "predicate": {"nbt": ""}})),
            "predicate`: the key `nbt` cannot be applied",
        ),
        (including("my:absent"), "the table `my:absent` is neither built in nor in a data pack"),
        (including(COW), "in a cycle"),
        (stick("functions", json!({"function": "set_count", "count": 1e30})), "more than 1000000 steps"),
        (json!({"pools": [{"rolls": {"min": 0, "max": 1e9}, "entries": []}]}), "more than 1000000 steps"),
    ];
    for (json, expected) in cases {
        let problem = problem(json);
        assert!(problem.contains(expected), "{problem}");
    }
}

#[test]
fn a_long_chain_of_tables_is_refused() {
    let names: Vec<_> = (0..40).map(|link| format!("my:link{link}")).collect();
    let mut tables = vec![(COW, including(&names[0])), (&names[39], json!({}))];
    tables.extend(names.windows(2).map(|pair| (pair[0].as_str(), including(&pair[1]))));
    assert!(with_tables(&tables).unwrap_err().cause.contains("more than 32 deep"));
}

#[test]
fn a_table_that_nothing_rolls_is_not_read() {
    let tables = [(COW, including("brush/armadillo")), ("chests/igloo_chest", json!("broken"))];
    assert_eq!(of_cow(&tables), [("armadillo_scute", 1)]);
}
