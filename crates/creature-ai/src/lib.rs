//! Survival-game creatures that hunt, flee, eat and fight, on the `brain-core` kernel.
//!
//! A kind of creature is a data file, with its rules in seconds and meters. Your game implements [`World`], ticks each
//! [`Creature`] at a rate of its choosing, and moves the body as the returned [`Intent`] asks.
//!
//! ```
//! use creature_ai::*;
//!
//! /// A meadow with one player in it, as the boar sees it.
//! struct Meadow { player: Other }
//!
//! impl World for Meadow {
//!     fn body(&self) -> Body { Body::new(Position::new(0.0, 0.0, 0.0)) }
//!     fn others_near(&self, _: f32, found: &mut Vec<Other>) { found.push(self.player) }
//!     fn other(&self, id: Id) -> Option<Other> { (id == self.player.id).then_some(self.player) }
//!     fn sees(&self, _: Id) -> bool { true }
//!     fn hears(&self, _: Id) -> bool { false }
//!     fn has_path(&self, _: Position) -> bool { true }
//!     fn is_facing(&self, _: Position) -> bool { true }
//!     fn is_day(&self) -> bool { true }
//!     fn use_skill(&mut self, _: SkillUse<'_>) -> bool { true }
//! }
//!
//! let file = "
//!     version = 1
//!     name = 'boar'
//!     senses.alert_range = 6
//!     fleeing.avoids_conflict = true
//!     skills = [{ name = 'gore', kind = 'attack', range.max = 1.5, cooldown = 4 }]
//! ";
//! let boars = Species::new(Definition::from_toml("boar.toml", file)?, TickRate::try_from(50.0)?)?;
//! let mut meadow = Meadow { player: Other::player(Id(1), Position::new(12.0, 0.0, 0.0), Attitude::Hostile) };
//! let mut boar = Creature::new(&boars, Origin::Native, 7, &mut meadow);
//! boar.observe(Observe::Reasons);
//!
//! let intent = boar.tick(&mut meadow);
//! assert_eq!(intent, Intent::Go { to: Position::new(-10.0, 0.0, 0.0), gait: Gait::Run, route: Route::Path });
//! assert_eq!(boar.why("AvoidConflict").unwrap().to_string(), "succeeded: is calm, and #1 is 12.0 m away");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Definition`] has every field of a file, and [`samples`] five whole ones.
//!
//! The rules follow a public description of Valheim's creatures, and were not measured on the game. We are not
//! affiliated with Iron Gate.

mod creature;
mod definition;
mod intent;
mod memories;
mod rules;
mod saving;
mod scene;
mod situation;
mod space;
mod species;
mod standing;
mod table;
mod units;
mod world;

pub use brain_core::{Activity, Explanation, Observation, Observe, Verdict, Why};
pub use creature::Creature;
pub use definition::{
    Circling, Definition, DefinitionError, Eating, Fleeing, Following, Locomotion, PeriodicCircling, Senses, Skill,
    SkillKind, SkillRange, Wandering,
};
pub use intent::{Gait, Intent, Route};
pub use saving::SavedCreature;
pub use space::Position;
pub use species::Species;
pub use standing::{Command, Origin, Tameness};
pub use table::activities;
pub use units::{Fraction, Meters, OutOfRange, Seconds, TickRate};
pub use world::{Attitude, Body, Food, Id, Other, SkillUse, Structure, World, Zone};

/// Five creature files, to load with [`Definition::from_toml`] or to copy. Their numbers are ours, and may change.
pub mod samples {
    /// Timid, afraid of fire, and fond of food.
    pub const BOAR: &str = include_str!("../creatures/boar.toml");
    /// Breaks structures, and throws rocks from afar.
    pub const TROLL: &str = include_str!("../creatures/troll.toml");
    /// Heals and shields its friends, and runs when badly hurt.
    pub const HEALER: &str = include_str!("../creatures/healer.toml");
    /// Keeps to the water, and circles its prey.
    pub const SERPENT: &str = include_str!("../creatures/serpent.toml");
    /// Always hunts, with one attack for the ground and one for the air.
    pub const BOSS: &str = include_str!("../creatures/boss.toml");
}
