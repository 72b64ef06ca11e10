//! The guide's table of mobs against the registry. Its code runs as doctests.

use brain_host::{Capability, EffectKind, Key, KeySet};
use brain_mobs::MobRegistry;

const GUIDE: &str = include_str!("../../../../docs/own-host.md");

/// The members of a set, but for the one that the guide says all mobs need.
fn listed<K: Key>(set: KeySet<K>, common: K) -> String {
    assert!(set.contains(common), "not every mob needs {common:?}");
    Vec::from_iter(set.iter().filter(|&key| key != common).map(K::name)).join(", ")
}

#[test]
fn the_guide_lists_what_each_mob_needs() {
    let section = GUIDE.split("\n## ").find(|section| section.starts_with("What each mob needs")).unwrap();
    let first_cells = |row: &str| Vec::from_iter(row.split('|').skip(1).take(3).map(str::trim)).join(" | ");
    let written = Vec::from_iter(section.lines().filter(|line| line.starts_with("| `")).map(first_cells));

    let known = Vec::from_iter(MobRegistry::vanilla().iter().map(|kind| {
        let capabilities = listed(kind.needed_capabilities(), Capability::Navigation);
        format!("`{}` | {capabilities} | {}", kind.id(), listed(kind.needed_effects(), EffectKind::LookAt))
    }));
    let missing = Vec::from_iter(known.iter().filter(|row| !written.contains(row)));
    assert!(missing.is_empty(), "the guide lacks rows that begin: {missing:#?}");
    assert_eq!(written.len(), known.len(), "the guide has rows for mobs that do not exist");
}
