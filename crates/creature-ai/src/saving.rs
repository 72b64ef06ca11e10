//! The saved form of a creature.

use std::collections::BTreeMap;

use brain_core::Memories;
use serde::{Deserialize, Serialize};

use crate::memories::*;
use crate::space::Position;
use crate::species::Species;
use crate::standing::{Origin, Tameness};
use crate::units::Seconds;
use crate::world::{Id, World};

/// What lasts of a [`Creature`](crate::Creature), for any `serde` format that names its fields. It carries a version:
/// later releases open it, and an earlier one refuses it.
///
/// Times are in seconds and skills go by their names, so it still fits after the tick rate or the creature's file has
/// changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedCreature {
    /// First, so that it is read before anything that a later version may have changed.
    version: Version,
    species: String,
    pub(crate) origin: Origin,
    tameness: Tameness,
    spawn_point: Option<Position>,
    patrol_point: Option<Position>,
    is_alerted: bool,
    chase: Option<Chase>,
    full_for: Option<Seconds>,
    cooldowns: BTreeMap<String, Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Chase {
    target: Id,
    last_known_location: Position,
}

impl SavedCreature {
    /// The name in the file of its kind, by which a game finds the [`Species`] to load it with.
    pub fn species(&self) -> &str {
        &self.species
    }

    pub(crate) fn of(species: &Species, memories: &Memories, now: i64) -> Self {
        let seconds = |ticks| species.tick_rate().seconds(ticks);
        let skills = species.definition().skills.iter().zip(memories.get(SKILLS_READY_AT).into_iter().flatten());
        let chase = |target: &crate::Other| Chase {
            target: target.id,
            last_known_location: memories.get(LAST_KNOWN_LOCATION).copied().unwrap_or(target.position),
        };
        Self {
            version: Version::CURRENT,
            species: species.definition().name.clone(),
            origin: memories.get(ORIGIN).copied().unwrap_or(Origin::Native),
            tameness: memories.get(TAMENESS).copied().unwrap_or_default(),
            spawn_point: memories.get(SPAWN_POINT).copied(),
            patrol_point: memories.get(PATROL_POINT).copied(),
            is_alerted: memories.has(ALERTED),
            chase: memories.get(TARGET).map(chase),
            full_for: memories.ttl(FULL).and_then(seconds),
            cooldowns: skills.filter_map(|(skill, ready)| Some((skill.name.clone(), seconds(ready - now)?))).collect(),
        }
    }

    /// Writes it into the memories of a creature that has not ticked yet.
    pub(crate) fn restore(&self, species: &Species, memories: &mut Memories, world: &dyn World) {
        let (rate, skills) = (species.tick_rate(), &species.definition().skills);
        memories.set(TAMENESS, self.tameness);
        self.spawn_point.inspect(|&point| memories.set(SPAWN_POINT, point));
        memories.set_or_erase(PATROL_POINT, self.patrol_point);
        self.full_for.inspect(|&time| memories.set_for(FULL, (), rate.ticks(time)));
        let ready_at = skills.iter().map(|skill| self.cooldowns.get(&skill.name).map_or(0, |&time| rate.ticks(time)));
        memories.set(SKILLS_READY_AT, ready_at.collect());
        let target = self.chase.and_then(|chase| Some((world.other(chase.target)?, chase.last_known_location)));
        if let Some((target, last_known_location)) = target {
            memories.set(TARGET, target);
            memories.set(LAST_KNOWN_LOCATION, last_known_location);
            memories.set(TARGET_SINCE, 0);
            memories.set(NO_ATTACK_SINCE, 0);
        }
        // Losing its target calms a creature, and so it does here.
        if self.is_alerted && target.is_some() == self.chase.is_some() {
            memories.set(ALERTED, ());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Version(u32);

impl Version {
    const CURRENT: Self = Self(1);
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let Self(current) = Self::CURRENT;
        let unknown = || format!("the creature is saved in version {number}, and this release reads 1 to {current}");
        (1..=current).contains(&number).then_some(Self(number)).ok_or_else(unknown)
    }
}

impl From<Version> for u32 {
    fn from(version: Version) -> Self {
        version.0
    }
}
