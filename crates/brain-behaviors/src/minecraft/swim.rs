//! Staying afloat.

use brain_core::{Behavior, Declaration};
use brain_host::{BodyFlag, Cx, Effect, EntityKey, Minecraft, MobContext};

/// Keeps jumping while the body is deep in water, or in lava.
#[derive(Clone, Copy, Debug)]
pub struct Swim {
    /// Of a jump in each tick.
    pub chance: f32,
}

impl Swim {
    /// As every mob of the game has it.
    pub const USUAL: Self = Self { chance: 0.8 };
}

impl Behavior<Minecraft> for Swim {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Swim")
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(is_submerged(cx), "is not deep in water")
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        self.can_start(&mut (), cx)
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if cx.body_random().float() < self.chance {
            cx.host.apply(Effect::Jump);
        }
    }
}

/// Whether the body is in lava, or so deep in water that it would [`Swim`].
pub fn is_submerged(cx: &Cx) -> bool {
    const WADING_DEPTH: f64 = 0.4;
    let threshold = match f64::from(cx.me().size.eye_height) {
        eye_height if cx.me().is(EntityKey::Breeze) => eye_height,
        eye_height if eye_height < WADING_DEPTH => 0.0,
        _ => WADING_DEPTH,
    };
    cx.body().fluid_depth > threshold || cx.body().has(BodyFlag::InLava)
}
