//! Coordinates as commands write them, and where they lead from the place at which a command runs.

use brain_host::{BlockPos, Vec3, math};
use brain_world::Region;

use super::limits;
use crate::files::problem::Problem;

/// Where a command runs, and which way it faces. A line of a scene runs at 0 0 0, facing south.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub(crate) pos: Vec3,
    pub(crate) rotation: Rotation,
}

/// A view direction, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rotation {
    /// 0 is south and 90 is west.
    pub(crate) yaw: f32,
    /// Positive is down.
    pub(crate) pitch: f32,
}

/// One number of a position or a rotation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Coordinate {
    Absolute(f64),
    /// With `~`.
    Relative(f64),
}

/// Three coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Position {
    /// Along the world's axes.
    World([Coordinate; 3]),
    /// With `^`: along the frame's own axes.
    Local { left: f64, up: f64, forward: f64 },
}

/// A yaw and a pitch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Angles {
    pub(super) yaw: Coordinate,
    pub(super) pitch: Coordinate,
}

/// Two opposite corners of a box of blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Corners(pub(super) Position, pub(super) Position);

impl Coordinate {
    /// `~`
    pub(super) const HERE: Self = Self::Relative(0.0);

    pub(super) fn resolve(self, here: f64) -> f64 {
        match self {
            Self::Absolute(value) => value,
            Self::Relative(offset) => here + offset,
        }
    }
}

impl Position {
    /// `~ ~ ~`
    pub(super) const HERE: Self = Self::World([Coordinate::HERE; 3]);

    /// Whether it is the same in every frame.
    pub(super) fn is_absolute(self) -> bool {
        matches!(self, Self::World(all) if all.iter().all(|one| matches!(one, Coordinate::Absolute(_))))
    }

    pub(crate) fn point(self, frame: Frame) -> Result<Vec3, Problem> {
        let here = frame.pos;
        let point = match self {
            Self::World([x, y, z]) => Vec3::new(x.resolve(here.x), y.resolve(here.y), z.resolve(here.z)),
            Self::Local { left, up, forward } => here + frame.rotation.offset(left, up, forward),
        };
        // The middle of the last block is still within reach.
        if point.to_array().iter().all(|at| at.abs() <= limits::COORDINATE + 0.5) {
            return Ok(point);
        }
        Err(Problem::new(format!("the position is beyond the edge of the world, at {}", limits::COORDINATE)))
    }

    pub(crate) fn block(self, frame: Frame) -> Result<BlockPos, Problem> {
        self.point(frame).map(Vec3::block)
    }
}

impl From<BlockPos> for Position {
    fn from(pos: BlockPos) -> Self {
        Self::World(pos.corner().to_array().map(Coordinate::Absolute))
    }
}

impl Angles {
    /// `~ ~`
    pub(super) const HERE: Self = Self { yaw: Coordinate::HERE, pitch: Coordinate::HERE };

    pub(crate) fn rotation(self, frame: Frame) -> Rotation {
        let Rotation { yaw, pitch } = frame.rotation;
        let pitch = self.pitch.resolve(pitch.into()).clamp(-90.0, 90.0);
        Rotation { yaw: self.yaw.resolve(yaw.into()) as f32, pitch: pitch as f32 }
    }
}

impl Corners {
    pub(crate) fn region(self, frame: Frame) -> Result<Region, Problem> {
        Ok(Region::between(self.0.block(frame)?, self.1.block(frame)?))
    }

    pub(super) fn is_absolute(self) -> bool {
        self.0.is_absolute() && self.1.is_absolute()
    }
}

impl Rotation {
    /// The way that leads so far to the left, upwards and ahead of one who looks in this direction.
    fn offset(self, left: f64, up: f64, forward: f64) -> Vec3 {
        let radians = |degrees: f32| f64::from(degrees * (std::f32::consts::PI / 180.0));
        let heading = radians(self.yaw + 90.0);
        let raised_by = |degrees| {
            let (level, rise) = (math::cos(radians(degrees)), math::sin(radians(degrees)));
            Vec3::new((math::cos(heading) * level).into(), rise.into(), (math::sin(heading) * level).into())
        };
        let (ahead, above) = (raised_by(-self.pitch), raised_by(90.0 - self.pitch));
        let beside = Vec3::new(
            above.y * ahead.z - above.z * ahead.y,
            above.z * ahead.x - above.x * ahead.z,
            above.x * ahead.y - above.y * ahead.x,
        );
        ahead * forward + above * up + beside * left
    }
}
