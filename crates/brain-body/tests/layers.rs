//! The physics goes by a body's record and state, never by its type.

use std::fs;
use std::path::Path;

#[test]
fn the_physics_names_no_species() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/physics")).unwrap();
    for path in files.map(|file| file.unwrap().path()) {
        let source = fs::read_to_string(&path).unwrap();
        // A falling block is a block in motion, and no species.
        let source = source.replace("entity_types::FALLING_BLOCK", "");
        for name in ["entity_types::", "EntityKey", "OwnState", "species::"] {
            assert!(!source.contains(name), "{} uses `{name}`", path.display());
        }
    }
}
