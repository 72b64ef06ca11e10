//! Our own saved form, for servers that do not store the game's NBT.

use brain_core::Compound;
use serde::{Deserialize, Serialize};

/// A saved mind for any `serde` format. It carries a version: later releases open it, and an earlier one refuses it.
///
/// ```
/// use brain_host::Host;
/// use brain_mobs::{Mind, MobRegistry, SavedMind};
///
/// fn store(mind: &Mind, host: &dyn Host) -> serde_json::Result<String> {
///     serde_json::to_string(&SavedMind::new(mind.kind().id(), mind.save(host)))
/// }
///
/// fn open(mobs: &MobRegistry, json: &str, host: &mut dyn Host) -> Result<Mind, Box<dyn std::error::Error>> {
///     let saved: SavedMind = serde_json::from_str(json)?;
///     let (mind, problems) = mobs.load(&saved.mob, &saved.data, 1, host)?;
///     problems.iter().for_each(|problem| eprintln!("{problem}"));
///     Ok(mind)
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMind {
    /// First, so that it is read before anything that a later version may have changed.
    version: Version,
    /// The kind's id.
    pub mob: String,
    /// What [`Mind::save`](crate::Mind::save) gave.
    pub data: Compound,
}

impl SavedMind {
    /// What [`Mind::save`](crate::Mind::save) gave for a mob of a kind, in the current version.
    pub fn new(mob: impl Into<String>, data: Compound) -> Self {
        Self { version: Version::CURRENT, mob: mob.into(), data }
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
        let unknown = || format!("the mind is saved in version {number}, and this release reads 1 to {current}");
        (1..=current).contains(&number).then_some(Self(number)).ok_or_else(unknown)
    }
}

impl From<Version> for u32 {
    fn from(version: Version) -> Self {
        version.0
    }
}
