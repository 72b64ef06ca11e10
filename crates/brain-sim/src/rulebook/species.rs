//! What sets one type of body apart from another.

use brain_host::{EntityFlag, EntityFlags, EntityType, KeySet, MobCategory, Size};
use brain_nav::{Controls, Profile};

use super::attributes::Attributes;
use super::waves::Noise;
use crate::catalog::{Catalog, EntityKind, Registry};

/// The bodily facts of an entity type. None of them is a rule of its AI.
#[derive(Debug)]
pub(crate) struct Species {
    pub(crate) kind: EntityKind,
    pub(crate) name: &'static str,
    pub(crate) seam: EntityType,
    /// Whether it is living, and whether a mob.
    pub(crate) flags: EntityFlags,
    pub(crate) adult: Size,
    pub(crate) baby: Size,
    pub(crate) attributes: Attributes,
    /// For the mobs that can follow paths.
    pub(crate) pilot: Option<(Profile, Controls)>,
    pub(crate) locomotion: Locomotion,
    pub(crate) breath: Breath,
    /// The ticks that its breath lasts.
    pub(crate) air: i32,
    pub(crate) growth: Growth,
    /// The item tag of what players can feed it.
    pub(crate) food: Option<&'static str>,
    /// Whether food puts a grown one in love.
    pub(crate) breeds: bool,
    pub(crate) inventory_slots: usize,
    /// What a missing `CanPickUpLoot` reads as.
    pub(crate) picks_up_loot: bool,
    /// Taken off all fall damage.
    pub(crate) fall_allowance: f64,
    /// A slime or magma cube, whose `Size` scales it.
    pub(crate) is_cube: bool,
    pub(crate) is_fireproof: bool,
    pub(crate) is_fall_immune: bool,
    pub(crate) burns_by_day: bool,
    pub(crate) climbs: bool,
    /// No golem is summoned into it.
    pub(crate) blocks_building: bool,
    pub(crate) vanishes_on_peaceful: bool,
    pub(crate) vanishes_when_far: bool,
    /// The game events that reach it as vibrations.
    pub(crate) listens_for: KeySet<Noise>,
    pub(crate) zombifies: bool,
    pub(crate) missile: Option<Missile>,
    pub(crate) deflects_projectiles: bool,
    pub(crate) seats: usize,
    pub(crate) is_boat: bool,
    /// Others collide with it.
    pub(crate) is_solid: bool,
    /// Currents carry it along.
    pub(crate) drifts: bool,
    /// In the first seat of a mob, it steers that mob.
    pub(crate) steers_mounts: bool,
    /// Its riders get off when their heads go under.
    pub(crate) dismounts_underwater: bool,
}

/// The projectiles that are simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missile {
    Arrow,
    WindCharge,
}

impl Missile {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "arrow" | "spectral_arrow" => Some(Self::Arrow),
            "breeze_wind_charge" => Some(Self::WindCharge),
            _ => None,
        }
    }
}

/// How a body travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Locomotion {
    /// Water slows it, and it sinks.
    Walks,
    /// In water it is weightless and moves at its own speed.
    Swims,
    /// In water it has a fish's fixed thrust, and sinks slowly.
    Wriggles,
    /// Weightless everywhere, at its own speed.
    Flies,
    /// Weightless everywhere, with a ghast's fixed thrust.
    Soars,
}

/// Where a body can breathe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breath {
    Air,
    Water,
    Anywhere,
}

/// How a body comes to be a baby or an adult.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Growth {
    /// It has no babies.
    None,
    /// By an age that runs towards 0.
    Ages,
    /// By a flag that never changes.
    Fixed,
    /// Never a baby: its age only counts the rest after breeding.
    BornGrown,
}

const FIXED_BABIES: &[&str] = &["drowned", "husk", "piglin", "zoglin", "zombie", "zombie_villager", "zombified_piglin"];
const PEACEFUL_MONSTERS: &[&str] =
    &["camel_husk", "ender_dragon", "hoglin", "piglin", "shulker", "zombie_horse", "zombie_nautilus"];
const LASTING_MONSTERS: &[&str] = &["elder_guardian", "ender_dragon", "shulker", "warden", "wither"];

impl Species {
    pub(super) fn new(kind: EntityKind, catalog: &Catalog) -> Self {
        let info = &catalog.entities[kind];
        let (name, category) = (info.name, info.seam.category);
        let tagged = |tag| catalog.tags.has(Registry::EntityType, tag, name);
        let is_monster = category == MobCategory::Monster;
        let is_fish = category == MobCategory::WaterAmbient || name == "tadpole";
        let has_gills = is_fish || matches!(name, "axolotl" | "nautilus" | "squid" | "glow_squid");
        let locomotion = match name {
            "allay" => Locomotion::Flies,
            "ghast" | "happy_ghast" => Locomotion::Soars,
            "axolotl" | "frog" | "nautilus" | "zombie_nautilus" => Locomotion::Swims,
            _ if is_fish => Locomotion::Wriggles,
            _ => Locomotion::Walks,
        };
        let mut flags = EntityFlags::EMPTY;
        flags.set(EntityFlag::Living, info.is_living);
        flags.set(EntityFlag::Mob, info.is_mob);
        Self {
            kind,
            name,
            seam: info.seam,
            flags,
            adult: info.size,
            baby: info.baby.unwrap_or(info.size),
            attributes: Attributes::of(info),
            pilot: Profile::vanilla(name).zip(Controls::vanilla(name)),
            locomotion,
            breath: match (has_gills, tagged("can_breathe_under_water") || name == "iron_golem") {
                (true, _) => Breath::Water,
                (false, true) => Breath::Anywhere,
                (false, false) => Breath::Air,
            },
            air: if name == "axolotl" { 6000 } else { 300 },
            growth: match info.baby {
                None if name == "frog" => Growth::BornGrown,
                None => Growth::None,
                Some(_) if FIXED_BABIES.contains(&name) => Growth::Fixed,
                Some(_) => Growth::Ages,
            },
            food: match name {
                "armadillo" => Some("armadillo_food"),
                "axolotl" => Some("axolotl_food"),
                "camel" => Some("camel_food"),
                "camel_husk" => Some("camel_husk_food"),
                "frog" | "tadpole" => Some("frog_food"),
                "goat" => Some("goat_food"),
                "happy_ghast" => Some("happy_ghast_food"),
                "hoglin" => Some("hoglin_food"),
                "nautilus" | "zombie_nautilus" => Some("nautilus_food"),
                "sniffer" => Some("sniffer_food"),
                _ => None,
            },
            breeds: !matches!(name, "camel_husk" | "happy_ghast" | "tadpole" | "zombie_nautilus"),
            inventory_slots: match name {
                "player" => 36,
                "villager" | "piglin" => 8,
                "allay" => 1,
                _ => 0,
            },
            picks_up_loot: matches!(name, "piglin" | "piglin_brute"),
            fall_allowance: match name {
                "frog" => 5.0,
                "goat" => 10.0,
                _ => 0.0,
            },
            is_cube: matches!(name, "slime" | "magma_cube"),
            is_fireproof: info.is_fireproof,
            is_fall_immune: tagged("fall_damage_immune"),
            burns_by_day: tagged("burn_in_daylight"),
            climbs: !matches!(name, "camel" | "camel_husk" | "happy_ghast"),
            blocks_building: info.is_living
                || tagged("boat")
                || name.ends_with("minecart")
                || matches!(name, "tnt" | "falling_block" | "end_crystal"),
            vanishes_on_peaceful: is_monster && !PEACEFUL_MONSTERS.contains(&name),
            vanishes_when_far: has_gills || (is_monster && !LASTING_MONSTERS.contains(&name)),
            listens_for: Noise::tagged(catalog, &format!("{name}_can_listen")),
            zombifies: matches!(name, "hoglin" | "piglin" | "piglin_brute"),
            missile: Missile::named(name),
            deflects_projectiles: tagged("deflects_projectiles"),
            seats: match name {
                "happy_ghast" => 4,
                "camel" | "camel_husk" => 3,
                _ => 1,
            },
            is_boat: tagged("boat"),
            is_solid: tagged("boat") || name == "shulker",
            drifts: locomotion != Locomotion::Swims && name != "tadpole",
            steers_mounts: info.is_mob && !tagged("non_controlling_rider"),
            dismounts_underwater: tagged("dismounts_underwater"),
        }
    }
}
