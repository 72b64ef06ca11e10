//! Words for what villagers' reasons speak of.

use brain_host::{Key, PoiKind, PoiKinds};

/// The block that makes a point of interest, as a player calls it.
pub(super) fn block_of(kind: PoiKind) -> &'static str {
    match kind {
        PoiKind::Armorer => "blast furnace",
        PoiKind::Butcher => "smoker",
        PoiKind::Cartographer => "cartography table",
        PoiKind::Cleric => "brewing stand",
        PoiKind::Farmer => "composter",
        PoiKind::Fisherman => "barrel",
        PoiKind::Fletcher => "fletching table",
        PoiKind::Leatherworker => "cauldron",
        PoiKind::Librarian => "lectern",
        PoiKind::Mason => "stonecutter",
        PoiKind::Shepherd => "loom",
        PoiKind::Toolsmith => "smithing table",
        PoiKind::Weaponsmith => "grindstone",
        PoiKind::Home => "bed",
        PoiKind::Meeting => "bell",
        other => other.path(),
    }
}

/// What to call a block of any of several kinds, which only workstations come in.
pub(super) fn block_of_any(kinds: PoiKinds) -> &'static str {
    let mut kinds = kinds.iter();
    match (kinds.next(), kinds.next()) {
        (Some(only), None) => block_of(only),
        _ => "workstation",
    }
}
