//! The sections of a creature file.

use serde::{Deserialize, Serialize};

use crate::units::{Fraction, Meters, Seconds};

/// How far a creature notices and chases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Senses {
    /// How far it sees, and looks for friends and priority structures. Default: 30.
    pub view_range: Meters,
    /// How far it hears. Default: 20.
    pub hearing_range: Meters,
    /// How near a target in sight must come to alert it. Default: 10.
    pub alert_range: Meters,
    /// How far from the spawn point a target can hide without being given up at once. Default: no limit.
    pub chase_range: Option<Meters>,
}

impl Default for Senses {
    fn default() -> Self {
        Self { view_range: Meters(30.0), hearing_range: Meters(20.0), alert_range: Meters(10.0), chase_range: None }
    }
}

/// What a creature runs from, beside the things that all of them do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Fleeing {
    /// It makes for water whenever it is not swimming.
    pub avoids_land: bool,
    /// It runs from its target until it is alerted.
    pub avoids_conflict: bool,
    /// It runs from fire.
    pub fears_fire: bool,
    /// It runs when it is hit with less than this share of its health left. Default: never.
    pub below_health: Option<Fraction>,
    /// How far ahead it aims as it runs. Default: 10.
    pub distance: Meters,
    /// How long it runs on once clear of a fire or a no-monster zone, so as not to dither at the edge. Default: 1.
    pub linger: Seconds,
}

impl Default for Fleeing {
    fn default() -> Self {
        Self {
            avoids_land: false,
            avoids_conflict: false,
            fears_fire: false,
            below_health: None,
            distance: Meters(10.0),
            linger: Seconds(1.0),
        }
    }
}

/// How a creature eats. What counts as its food is the host's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Eating {
    /// How far it looks for food. Default: 10.
    pub search_range: Meters,
    /// How often it looks. Default: 5.
    pub search_interval: Seconds,
    /// How near it must be to eat. Default: 1.
    pub reach: Meters,
    /// How long a meal lasts it. Default: 60.
    pub full_for: Seconds,
}

impl Default for Eating {
    fn default() -> Self {
        Self { search_range: Meters(10.0), search_interval: Seconds(5.0), reach: Meters(1.0), full_for: Seconds(60.0) }
    }
}

/// When a creature circles its target. By default it never does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Circling {
    /// It circles, at its [wandering range](Wandering::range), while its next skill cools down.
    pub on_cooldown: bool,
    /// It breaks off to circle at regular times.
    pub periodic: Option<PeriodicCircling>,
}

/// Circling at regular times, counted from when the target was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PeriodicCircling {
    /// From one start to the next.
    pub every: Seconds,
    /// How long each time. Less than `every`.
    pub lasting: Seconds,
    /// How far from the target.
    pub radius: Meters,
}

/// How a tame creature follows a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Following {
    /// It stops this near. Default: 3.
    pub stop_within: Meters,
    /// It runs when it is further than this. Not less than `stop_within`. Default: 10.
    pub run_beyond: Meters,
}

impl Default for Following {
    fn default() -> Self {
        Self { stop_within: Meters(3.0), run_beyond: Meters(10.0) }
    }
}

/// How a creature moves about at random, when idle or searching.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Wandering {
    /// How far from the center it goes. Default: 5.
    pub range: Meters,
    /// How often it picks a new spot. Default: 5.
    pub interval: Seconds,
    /// How near counts as having reached a spot. Default: 1.
    pub arrival: Meters,
}

impl Default for Wandering {
    fn default() -> Self {
        Self { range: Meters(5.0), interval: Seconds(5.0), arrival: Meters(1.0) }
    }
}

/// Something that a creature can do in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Skill {
    /// What it is called, in at most 256 bytes, which no other skill of the creature is.
    pub name: String,
    /// Whom it is for.
    pub kind: SkillKind,
    /// From how far it works. Only an attack can have a minimum.
    pub range: SkillRange,
    /// From one use to the earliest next.
    pub cooldown: Seconds,
    /// The ways of moving in which it works. Default: all three. None may be listed twice.
    #[serde(default = "every_mode")]
    pub modes: Vec<Locomotion>,
    /// When it is available, it goes before the skills that are not marked so.
    #[serde(default)]
    pub priority: bool,
}

fn every_mode() -> Vec<Locomotion> {
    vec![Locomotion::Walking, Locomotion::Swimming, Locomotion::Flying]
}

/// The distances at which a skill works, both included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SkillRange {
    /// The least. Default: 0.
    #[serde(default = "touching")]
    pub min: Meters,
    /// The greatest.
    pub max: Meters,
}

fn touching() -> Meters {
    Meters(0.0)
}

/// Whom a skill is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SkillKind {
    /// The target.
    Attack,
    /// A hurt friend, or the creature itself.
    Heal,
    /// Any friend.
    Support,
}

/// A way of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Locomotion {
    /// On the ground.
    Walking,
    /// In water.
    Swimming,
    /// In the air.
    Flying,
}
