//! The files of `data/` that a server jar can give.

mod entries;
mod list;
mod tags;
mod value;

use anyhow::{Context, Result, ensure};

pub(crate) use entries::{Key, Memory, Mob, Plain, Schedule};
pub(crate) use list::{Format, List, Origin};
pub(crate) use tags::{Definitions, Tags};
pub(crate) use value::Value;

use crate::files::{Repository, TextFile};

pub(crate) struct Facts {
    pub(crate) memories: List<Key<Memory>>,
    pub(crate) sensors: List<Key<Plain>>,
    pub(crate) activities: List<Key<Plain>>,
    pub(crate) schedules: List<Key<Schedule>>,
    pub(crate) mobs: List<Mob>,
    pub(crate) tags: Tags,
}

impl Facts {
    pub(crate) fn read(repository: &Repository) -> Result<Self> {
        let facts = Self {
            memories: repository.read_json(&path("memories"))?,
            sensors: repository.read_json(&path("sensors"))?,
            activities: repository.read_json(&path("activities"))?,
            schedules: repository.read_json(&path("schedules"))?,
            mobs: repository.read_json(&path("mobs"))?,
            tags: repository.read_json(&path("tags"))?,
        };
        facts.validate().context("data/ is not valid")?;
        Ok(facts)
    }

    pub(crate) fn files(&self) -> Result<Vec<TextFile>> {
        let texts = [
            ("memories", self.memories.to_json()?),
            ("sensors", self.sensors.to_json()?),
            ("activities", self.activities.to_json()?),
            ("schedules", self.schedules.to_json()?),
            ("mobs", self.mobs.to_json()?),
            ("tags", self.tags.to_json()?),
        ];
        Ok(texts.map(|(name, text)| TextFile { path: path(name), text }).into())
    }

    /// Makes sure that every name can go into Rust source, and that every reference leads somewhere.
    pub(crate) fn validate(&self) -> Result<()> {
        self.memories.validate().context("in the memories")?;
        self.sensors.validate().context("in the sensors")?;
        self.activities.validate().context("in the activities")?;
        self.schedules.validate().context("in the schedules")?;
        self.tags.validate()?;
        for Key { id, details, .. } in &self.schedules.entries {
            details.validate().with_context(|| format!("in the schedule {id}"))?;
            for (_, activity) in &details.keyframes {
                let usable = self.activities.get(activity).is_some();
                ensure!(usable, "the schedule {id} has the unknown activity {activity}");
            }
        }
        for Mob { id, sensors, .. } in &self.mobs.entries {
            for sensor in sensors {
                ensure!(self.sensors.get(sensor).is_some(), "{id} has the unknown sensor {sensor}");
            }
        }
        Ok(())
    }
}

/// Where a file of `data/` is.
pub(crate) fn path(name: &str) -> String {
    format!("data/{name}.json")
}
