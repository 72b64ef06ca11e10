//! The seam: what a creature asks of its game, and does to it.

use std::fmt;

use crate::definition::{Locomotion, Skill};
use crate::space::Position;

/// The world as one creature sees it, borrowed for one call.
///
/// A `range` is in meters from the creature, and only a hint: the rules measure for themselves, so a coarse answer
/// with too much in it is fine. Lists arrive empty, and of two things equally near the first wins. A method with a
/// default can be left out by a game that has no such thing.
#[expect(unused_variables, reason = "the defaults name their arguments for the reader")]
pub trait World {
    /// The creature's own body.
    fn body(&self) -> Body;

    /// Lists the living players and creatures in range, without this one.
    fn others_near(&self, range: f32, found: &mut Vec<Other>);

    /// A player or creature, unless it is dead or gone.
    fn other(&self, id: Id) -> Option<Other>;

    /// Whether a player, creature or structure is in sight. Walls, the field of view and stealth are the host's.
    fn sees(&self, id: Id) -> bool;

    /// Whether a player or creature makes enough noise to be heard from here.
    fn hears(&self, id: Id) -> bool;

    /// Whether the body can get all the way to a point.
    fn has_path(&self, to: Position) -> bool;

    /// Whether the body has turned far enough toward a point to attack it.
    fn is_facing(&self, point: Position) -> bool;

    /// Whether it is daytime.
    fn is_day(&self) -> bool;

    /// Uses a skill, and says whether it did. A refusal starts no cooldown, and the creature tries again next tick.
    fn use_skill(&mut self, skill: SkillUse<'_>) -> bool;

    /// Whether the event that brought this creature has ended. Only asked about [`Origin::Event`](crate::Origin).
    fn is_event_over(&self) -> bool {
        false
    }

    /// Lists the structures in range.
    fn structures_near(&self, range: f32, found: &mut Vec<Structure>) {}

    /// A structure, unless it is destroyed or gone.
    fn structure(&self, id: Id) -> Option<Structure> {
        None
    }

    /// The nearest fire, if there is one in range.
    fn nearest_fire(&self, range: f32) -> Option<Position> {
        None
    }

    /// The no-monster zone whose edge is nearest to `point`, if one covers it or comes within `range` of it.
    fn nearest_no_monster_zone(&self, point: Position, range: f32) -> Option<Zone> {
        None
    }

    /// How many meters the ground at a point lies below the water level: zero or less on land.
    fn water_depth(&self, point: Position) -> f32 {
        0.0
    }

    /// Lists the items in range that this creature eats.
    fn food_near(&self, range: f32, found: &mut Vec<Food>) {}

    /// An item of food, unless it is gone.
    fn food(&self, id: Id) -> Option<Food> {
        None
    }

    /// Eats an item, and says whether this creature got it.
    fn eat(&mut self, id: Id) -> bool {
        false
    }
}

/// The host's number for a player, creature, structure or item. No two of them may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Id(pub u64);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A creature's own body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Where it is.
    pub position: Position,
    /// The share of its health that is left, from 0 to 1.
    pub health: f32,
    /// How it is moving now.
    pub locomotion: Locomotion,
}

impl Body {
    /// An unhurt body on its feet.
    pub fn new(position: Position) -> Self {
        Self { position, health: 1.0, locomotion: Locomotion::Walking }
    }
}

/// A player or another creature.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Other {
    /// Which one.
    pub id: Id,
    /// Where it is.
    pub position: Position,
    /// What it is to the creature that asks.
    pub attitude: Attitude,
    /// Whether it is a player.
    pub is_player: bool,
    /// Whether it sleeps.
    pub is_asleep: bool,
    /// Whether it lacks any health.
    pub is_hurt: bool,
}

impl Other {
    /// A creature, awake and unhurt.
    pub fn creature(id: Id, position: Position, attitude: Attitude) -> Self {
        Self { id, position, attitude, is_player: false, is_asleep: false, is_hurt: false }
    }

    /// A player, awake and unhurt.
    pub fn player(id: Id, position: Position, attitude: Attitude) -> Self {
        Self { is_player: true, ..Self::creature(id, position, attitude) }
    }
}

/// What one being is to another. Factions are the host's, and so is what taming does to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attitude {
    /// It may be targeted.
    Hostile,
    /// It is left alone.
    Neutral,
    /// It may be healed and supported.
    Friendly,
}

/// Something that players built.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Structure {
    /// Which one.
    pub id: Id,
    /// Its point nearest to the creature.
    pub position: Position,
    /// Whether creatures go for it unprovoked, as they do for a workbench, a chest or a boat.
    pub is_priority: bool,
}

impl Structure {
    /// A structure that is only attacked for being in the way, such as a wall.
    pub fn plain(id: Id, position: Position) -> Self {
        Self { id, position, is_priority: false }
    }

    /// A structure that creatures go for unprovoked.
    pub fn priority(id: Id, position: Position) -> Self {
        Self { id, position, is_priority: true }
    }
}

/// An item that the creature eats.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Food {
    /// Which one.
    pub id: Id,
    /// Where it lies.
    pub position: Position,
}

impl Food {
    /// The item `id`, lying at `position`.
    pub fn new(id: Id, position: Position) -> Self {
        Self { id, position }
    }
}

/// A ball of space that creatures keep out of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zone {
    /// Its middle.
    pub center: Position,
    /// In meters.
    pub radius: f32,
}

impl Zone {
    /// The zone within `radius` meters of `center`.
    pub fn new(center: Position, radius: f32) -> Self {
        Self { center, radius }
    }
}

/// One use of a skill. What it does to its target is the host's.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SkillUse<'a> {
    /// Its place in the creature's [skills](crate::Definition::skills).
    pub index: usize,
    /// The skill.
    pub skill: &'a Skill,
    /// The player, creature or structure that it is aimed at. `None` when the creature heals itself.
    pub target: Option<Id>,
}
