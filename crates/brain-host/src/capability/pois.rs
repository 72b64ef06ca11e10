//! Points of interest: beds, bells and workstations.

use brain_core::vanilla::{BlockPos, GlobalPos, Key, KeySet};

use super::profession::Profession;
use crate::geometry::Section;
use crate::own_keys::{DefineError, OwnKeys, open_set};

/// The level's points of interest and their tickets. Tickets are anonymous: anyone may release one.
pub trait Pois {
    /// Appends what a query matches, in scan order: chunks by z and then x, ascending, and sections from the bottom up.
    fn scan(&mut self, query: &PoiQuery, found: &mut Vec<Poi>);

    /// What is at a position, in any dimension.
    fn at(&mut self, pos: GlobalPos) -> PoiLookup;

    /// Takes a ticket, atomically. False if there is no point of interest, or no ticket left.
    fn take(&mut self, pos: BlockPos) -> bool;

    /// Gives a ticket back. Nothing happens if there is no point of interest, or none was taken.
    fn release(&mut self, pos: GlobalPos);

    /// Steps, diagonal ones included, to the nearest section with a claimed bed, bell or workstation: 0 to 5, and 7
    /// for anything farther. The game answers 6 for a far section that was ever nearer, which changes zombies' draws.
    fn village_distance(&mut self, section: Section) -> u8;
}

/// A search for points of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PoiQuery {
    /// Which kinds.
    pub kinds: PoiKinds,
    /// The middle of the sphere.
    pub center: BlockPos,
    /// The greatest distance between block coordinates, itself included.
    pub radius: u32,
    /// Which state of tickets.
    pub occupancy: Occupancy,
}

impl PoiQuery {
    /// A search of a sphere.
    pub fn new(kinds: impl Into<PoiKinds>, center: BlockPos, radius: u32, occupancy: Occupancy) -> Self {
        Self { kinds: kinds.into(), center, radius, occupancy }
    }

    /// Whether it asks for this one.
    #[inline]
    pub fn matches(&self, poi: &Poi) -> bool {
        let has_fitting_tickets = match self.occupancy {
            Occupancy::Any => true,
            Occupancy::HasSpace => poi.has_space(),
            Occupancy::Occupied => poi.is_occupied(),
        };
        self.kinds.contains(poi.kind)
            && has_fitting_tickets
            && self.center.distance_squared(poi.pos) <= f64::from(self.radius).powi(2)
    }
}

/// A filter on tickets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupancy {
    /// No filter.
    Any,
    /// A ticket is free.
    HasSpace,
    /// A ticket is taken.
    Occupied,
}

/// A point of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Poi {
    /// Its block.
    pub pos: BlockPos,
    /// Its kind.
    pub kind: PoiKind,
    /// How many tickets are left.
    pub free_tickets: u8,
}

impl Poi {
    /// One with all its tickets free.
    pub fn new(pos: BlockPos, kind: PoiKind) -> Self {
        Self { pos, kind, free_tickets: kind.tickets() }
    }

    /// Whether a ticket is free.
    pub const fn has_space(&self) -> bool {
        self.free_tickets > 0
    }

    /// Whether a ticket is taken.
    pub fn is_occupied(&self) -> bool {
        self.free_tickets != self.kind.tickets()
    }
}

/// The answer of [`Pois::at`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoiLookup {
    /// There is one.
    Found(Poi),
    /// There is none.
    Absent,
    /// The host cannot tell just now. A villager keeps its memory of the place.
    Unloaded,
}

impl PoiLookup {
    /// The kind of what was found.
    pub const fn kind(self) -> Option<PoiKind> {
        match self {
            Self::Found(poi) => Some(poi.kind),
            _ => None,
        }
    }
}

/// A set of [`PoiKind`]s.
pub type PoiKinds = KeySet<PoiKind>;

/// The rules of a kind of point of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PoiRules {
    /// How many mobs can claim one.
    pub tickets: u8,
    /// How near a path must come to reach one, as a Manhattan distance.
    pub reach: u32,
    /// Whether a claimed one makes a village.
    pub makes_village: bool,
}

impl PoiRules {
    /// Those of a workstation or a bed.
    pub const WORKSTATION: Self = Self { tickets: 1, reach: 1, makes_village: true };
}

/// With the game's kinds, as many as a [`PoiKinds`] holds.
static OWN_KINDS: OwnKeys<PoiRules, 40> = OwnKeys::new();

open_set! {
    /// A kind of point of interest.
    PoiKind and OWN_KINDS {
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
        Home = "minecraft:home",
        Meeting = "minecraft:meeting",
        Beehive = "minecraft:beehive",
        BeeNest = "minecraft:bee_nest",
        NetherPortal = "minecraft:nether_portal",
        Lodestone = "minecraft:lodestone",
        TestInstance = "minecraft:test_instance",
        LightningRod = "minecraft:lightning_rod",
    }
}

impl PoiKind {
    /// A kind of one's own, such as `forest:salt_lick`. The same name and rules give the same kind again.
    ///
    /// # Errors
    /// The name has no namespace of its own or has other rules already, or 40 kinds are defined already.
    pub fn define(name: &str, rules: PoiRules) -> Result<Self, DefineError> {
        OWN_KINDS.define(name, rules).map(Self::Own)
    }

    /// The workstations of all professions: `#minecraft:acquirable_job_site`.
    pub fn job_sites() -> PoiKinds {
        Profession::all().filter_map(Profession::workstation).collect()
    }

    /// Whether a claimed one makes a village: `#minecraft:village`.
    pub fn makes_village(self) -> bool {
        self.rules().makes_village
    }

    /// How many villagers can claim one.
    pub fn tickets(self) -> u8 {
        self.rules().tickets
    }

    /// How near a path must come to reach one, as a Manhattan distance.
    pub fn reach(self) -> u32 {
        self.rules().reach
    }

    #[inline]
    fn rules(self) -> PoiRules {
        const LANDMARK: PoiRules = PoiRules { tickets: 0, reach: 1, makes_village: false };
        match self {
            Self::Own(key) => OWN_KINDS.facts(key).unwrap_or(LANDMARK),
            Self::Meeting => PoiRules { tickets: 32, reach: 6, makes_village: true },
            _ if self <= Self::Home => PoiRules::WORKSTATION,
            _ => LANDMARK,
        }
    }
}
