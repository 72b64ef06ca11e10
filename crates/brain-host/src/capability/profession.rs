//! Villagers' professions.

use brain_core::vanilla::Key;

use super::pois::PoiKind;
use crate::cue::LootTable;
use crate::own_keys::{DefineError, OwnKeys, open_set};
use crate::sound::Sound;

/// What sets a profession of one's own apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocation {
    /// Where it works: a [kind of one's own](PoiKind::define).
    pub workstation: PoiKind,
    /// What is heard when it works.
    pub work_sound: Option<Sound>,
    /// What it throws to a hero of the village.
    pub gift: LootTable,
}

static OWN_PROFESSIONS: OwnKeys<Vocation, 40> = OwnKeys::new();

open_set! {
    /// A villager's profession.
    Profession and OWN_PROFESSIONS {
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
    /// A profession of one's own, such as `forest:forester`. Define it before you build the registry of mobs, whose
    /// villagers then look for its workstation too. The same name and vocation give the same profession again.
    ///
    /// # Errors
    /// The name has no namespace of its own or has another vocation already, the workstation is not free, or 40
    /// professions are defined already.
    pub fn define(name: &str, vocation: Vocation) -> Result<Self, DefineError> {
        let is_free = Self::working_at(vocation.workstation).is_none_or(|holder| holder.name() == name);
        if !(is_free && matches!(vocation.workstation, PoiKind::Own(_))) {
            return Err(DefineError::WorkstationTaken(vocation.workstation.name()));
        }
        OWN_PROFESSIONS.define(name, vocation).map(Self::Own)
    }

    /// What it was [defined](Self::define) with. `None` for the game's professions.
    pub fn vocation(self) -> Option<Vocation> {
        if let Self::Own(key) = self { OWN_PROFESSIONS.facts(key) } else { None }
    }

    /// The kind of workstation that it works at.
    #[inline]
    pub fn workstation(self) -> Option<PoiKind> {
        match self {
            Self::Own(_) => self.vocation().map(|vocation| vocation.workstation),
            _ => PoiKind::ALL.get(self.index().checked_sub(Self::Armorer.index())?).copied(),
        }
    }

    /// The profession that works at a kind of workstation.
    pub fn working_at(kind: PoiKind) -> Option<Self> {
        let own = || OWN_PROFESSIONS.iter().find(|(_, vocation)| vocation.workstation == kind);
        Self::ALL.get(kind.index() + Self::Armorer.index()).copied().or_else(|| Some(Self::Own(own()?.0)))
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
