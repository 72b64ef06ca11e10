//! Villagers' professions.

use brain_core::closed_set;
use brain_core::vanilla::Key;

use super::pois::PoiKind;

closed_set! {
    /// A villager's profession.
    Profession {
        None = "minecraft:none",
        Nitwit = "minecraft:nitwit",
        Armorer = "minecraft:armorer",
        Butcher = "minecraft:butcher",
        Cartographer = "minecraft:cartographer",
        Cleric = "minecraft:cleric",
        Farmer = "minecraft:farmer",
        Fisherman = "minecraft:fisherman",
        Fletcher = "minecraft:fletcher",
        Leatherworker = "minecraft:leatherworker",
        Librarian = "minecraft:librarian",
        Mason = "minecraft:mason",
        Shepherd = "minecraft:shepherd",
        Toolsmith = "minecraft:toolsmith",
        Weaponsmith = "minecraft:weaponsmith",
    }
}

impl Profession {
    /// The kind of workstation that it works at.
    pub fn workstation(self) -> Option<PoiKind> {
        PoiKind::ALL.get(self.index().checked_sub(Self::Armorer.index())?).copied()
    }

    /// The profession that works at a kind of workstation.
    pub fn working_at(kind: PoiKind) -> Option<Self> {
        Self::ALL.get(kind.index() + Self::Armorer.index()).copied()
    }
}

#[test]
fn each_workstation_has_the_name_of_its_profession() {
    for &profession in Profession::ALL {
        assert_eq!(profession.workstation(), PoiKind::named(profession.name()));
    }
    for &kind in PoiKind::ALL {
        assert_eq!(Profession::working_at(kind), Profession::named(kind.name()));
    }
}
