//! What sets one creature apart from the others of its kind.

use serde::{Deserialize, Serialize};

use crate::space::Position;
use crate::world::Id;

/// How a creature came into the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Origin {
    /// It lives here, and stays.
    Native,
    /// It only comes out at night, and leaves by day.
    Night,
    /// An event, such as a raid, brought it. It hunts while the event lasts, and leaves afterwards.
    Event,
}

/// How far players have won a creature over. The host decides what tames it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tameness {
    /// Not at all.
    #[default]
    Wild,
    /// Taming has begun.
    Taming,
    /// It is tame, and obeys.
    Tame(Command),
}

/// What a tame creature was told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Nothing.
    Roam,
    /// To keep to a place.
    Stay(Position),
    /// To follow a player.
    Follow(Id),
}
