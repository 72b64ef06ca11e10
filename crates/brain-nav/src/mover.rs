//! The body that paths and controls work for.

use brain_host::{Aabb, Entity, EntityFlag, Vec3};

/// A mob's body as it is just now. The host fills one in for each call.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mover {
    /// The bottom center of its box.
    pub position: Vec3,
    /// The width of its box. Anything over 16 counts as 16.
    pub width: f32,
    /// The height of its box. Anything over 32 counts as 32.
    pub height: f32,
    /// The height of its eyes above its feet.
    pub eye_height: f32,
    /// Its `step_height` attribute.
    pub step_height: f32,
    /// Its `movement_speed` attribute.
    pub movement_speed: f64,
    /// Its `flying_speed` attribute.
    pub flying_speed: f64,
    /// Whether its last move down was blocked.
    pub on_ground: bool,
    /// Whether it touches water.
    pub in_water: bool,
    /// Whether it touches lava.
    pub in_lava: bool,
    /// Whether it burns.
    pub on_fire: bool,
    /// Whether it is a passenger.
    pub riding: bool,
}

impl Mover {
    const MAX_WIDTH: f32 = 16.0;
    const MAX_HEIGHT: f32 = 32.0;

    /// A dry body that stands on the ground, with the game's default eye height and attributes.
    pub fn new(position: Vec3, width: f32, height: f32) -> Self {
        Self {
            position,
            width,
            height,
            eye_height: height * 0.85,
            step_height: 0.6,
            movement_speed: 0.7,
            flying_speed: 0.4,
            on_ground: true,
            in_water: false,
            in_lava: false,
            on_fire: false,
            riding: false,
        }
    }

    /// A body with an entity's place, size and flags. Its other attributes, lava and fire are as in [`new`](Self::new).
    pub fn of(entity: &Entity, movement_speed: f64) -> Self {
        Self {
            eye_height: entity.size.eye_height,
            movement_speed,
            on_ground: entity.has(EntityFlag::OnGround),
            in_water: entity.has(EntityFlag::InWater),
            riding: entity.has(EntityFlag::Riding),
            ..Self::new(entity.position, entity.size.width, entity.size.height)
        }
    }

    pub(crate) fn in_liquid(&self) -> bool {
        self.in_water || self.in_lava
    }

    /// Width and height within their limits, so that no size makes a loop over the box endless.
    pub(crate) fn size(&self) -> (f32, f32) {
        let bounded = |size: f32, limit: f32| if size > 0.0 { size.min(limit) } else { 0.0 };
        (bounded(self.width, Self::MAX_WIDTH), bounded(self.height, Self::MAX_HEIGHT))
    }

    /// How many cells a path node covers: across, and up.
    pub(crate) fn footprint(&self) -> (i32, i32) {
        let (width, height) = self.size();
        ((width + 1.0) as i32, (height + 1.0) as i32)
    }

    pub(crate) fn bounds(&self) -> Aabb {
        let (width, height) = self.size();
        let half = f64::from(width / 2.0);
        Aabb {
            min: self.position - Vec3::new(half, 0.0, half),
            max: self.position + Vec3::new(half, height.into(), half),
        }
    }

    pub(crate) fn mean_extent(&self) -> f64 {
        let (width, height) = self.size();
        (2.0 * f64::from(width) + f64::from(height)) / 3.0
    }
}
