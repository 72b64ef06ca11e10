//! From `data/` to the generated files.

use std::fs;

use serde_json::json;

use crate::checkout::{Checkout, GENERATED};

#[test]
fn the_check_names_each_file_that_drifted_and_codegen_mends_it() {
    let checkout = Checkout::filled();
    let (sensors, loot) = (format!("{GENERATED}/sensors.rs"), "crates/brain-data/generated/loot.json");
    checkout.write(&sensors, "// Edited");
    fs::remove_file(checkout.path(loot)).unwrap();
    checkout.edit_data("memories", "/entries/0/value", "int");

    checkout.refuses("--check", &format!("  {GENERATED}/memories.rs\n  {sensors}\n  {loot}\n"));
    checkout.refuses("--jar server.jar --check", "retyped   memory dummy: int -> none");
    checkout.succeeds("");
    checkout.succeeds("--check");
    assert!(checkout.read(&format!("{GENERATED}/memories.rs")).contains("DUMMY: Memory<i32>"));
}

#[test]
fn line_endings_and_byte_order_marks_are_no_drift() {
    let checkout = Checkout::filled();
    for path in ["data/memories.json", "data/tags.json", &format!("{GENERATED}/sensors.rs")] {
        checkout.write(path, format!("\u{feff}{}", checkout.read(path).replace('\n', "\r\n")));
    }
    checkout.succeeds("--check");
}

#[test]
fn bad_data_is_refused() {
    for (name, pointer, value, cause) in [
        ("memories", "/format", json!(2), "data/memories.json is not valid: it has format 2, and only 1 is known"),
        ("memories", "/entries/1/value", json!("float"), "data/memories.json is not valid: unknown variant `float`"),
        ("sensors", "/entries/1/field", json!("DUMMY"), "in the sensors: the field DUMMY occurs twice"),
        ("activities", "/game_version", json!("1\nfn"), "is not a game version"),
        ("mobs", "/entries/0/sensors/0", json!("smell"), "camel has the unknown sensor smell"),
    ] {
        let checkout = Checkout::filled();
        checkout.edit_data(name, pointer, value);
        checkout.refuses("", cause);
    }
}

#[test]
fn one_file_that_cannot_be_written_keeps_all_as_they_were() {
    let checkout = Checkout::empty();
    fs::create_dir_all(checkout.path("crates/brain-data/generated/tags.staged")).unwrap();
    checkout.refuses("--jar server.jar", "cannot write crates/brain-data/generated/tags.json");
}
