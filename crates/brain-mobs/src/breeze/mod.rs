//! The breeze, which leaps and slides around its target and shoots wind charges at it.
//!
//! Only `idle` can walk. A slide in a fight sets `walk_target`, which drops the breeze into `idle` with its target
//! kept, and it takes up the fight again when the walk ends.

mod geometry;
mod jump;
mod shoot;
mod slide;
mod table;

pub use geometry::{INNER_RADIUS, MIDDLE_RADIUS};
pub use jump::{
    INHALE_TICKS, JUMP_ANGLES, JUMP_COOLDOWN, JUMP_COOLDOWN_WHEN_HURT, JUMP_HEADROOM, JUMP_SPEED_PER_RANGE, LongJump,
    SHOOT_WINDOW_AFTER_JUMP,
};
pub use shoot::{
    CHARGE_TICKS, PROJECTILE_SPEED, RECOVER_TICKS, SHOOT_COOLDOWN, SHOOT_RANGE, SHOOT_WINDOW, Shoot, ShootWhenStuck,
};
pub use slide::{SLIDE_SPEED, Slide, SlideToTargetSink};
pub(crate) use table::DEFINITION;
pub use table::*;
