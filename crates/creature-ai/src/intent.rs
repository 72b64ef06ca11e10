//! What a creature wants its body to do.

use crate::space::Position;

/// What the body should do until the next tick. Its positions are always finite.
///
/// A host may take a variant that it does not know as [`Stand`](Self::Stand).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Stay where it is.
    #[default]
    Stand,
    /// Stay, and turn toward a point.
    Face(Position),
    /// Move toward a point, or as near to it as the body can get.
    Go {
        /// Where to. The height of a made-up point is only a guess.
        to: Position,
        /// How fast.
        gait: Gait,
        /// By which way.
        route: Route,
    },
    /// Run on in the direction that it faces, without a path.
    RunOn,
    /// Leave the world. The host removes the creature.
    Vanish,
}

/// How fast a body moves. The speeds are the host's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gait {
    /// At ease.
    Walk,
    /// At full speed.
    Run,
}

/// How a body gets to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// By the host's path finding.
    Path,
    /// In a straight line.
    Straight,
}

impl Intent {
    pub(crate) fn by_path(to: Position, gait: Gait) -> Self {
        Self::Go { to, gait, route: Route::Path }
    }

    pub(crate) fn is_finite(self) -> bool {
        match self {
            Self::Face(point) | Self::Go { to: point, .. } => point.is_finite(),
            Self::Stand | Self::RunOn | Self::Vanish => true,
        }
    }
}
