//! The built-in tags, as the reader of data packs takes them.

use brain_data::Registry;

use super::stage::CATALOG;

#[test]
fn every_member_of_a_built_in_tag_is_in_the_catalog() {
    let mut warnings = Vec::new();
    let resolved = crate::files::datapack::read_tags(&[], &CATALOG, &mut warnings).unwrap();
    assert_eq!(warnings, []);
    for registry in Registry::ALL {
        assert!(resolved.all(registry).eq(CATALOG.tags.all(registry)), "{registry:?}");
    }
}
