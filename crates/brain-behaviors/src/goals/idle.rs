//! Looking about, and staying afloat.

use std::f64::consts::TAU;

use brain_core::Behavior;
use brain_host::{Cx, Effect, EffectKind, EntityId, MobContext, Vec3};
use brain_sensors::Targeting;
use goal_scheduler::{Flag, Goal};

use super::common::{EVERYWHERE, Quarry, passes};
use super::terms::{Declared, Terms};
use crate::{Swim, is_submerged};

/// Of a look in each full pass.
const CHANCE: f32 = 0.02;

fn feels_like_looking(cx: &mut Cx) -> bool {
    cx.body_random().float() < CHANCE || cx.refuse("looks only now and then, by chance")
}

/// Now and then watches the nearest player in sight for 2 to 4 seconds.
#[derive(Clone, Copy, Debug)]
pub struct LookAtPlayerGoal {
    range: f64,
    player: EntityId,
    passes_left: i32,
}

impl LookAtPlayerGoal {
    /// For players within so many blocks.
    pub const fn within(range: f64) -> Self {
        Self { range, player: EntityId(0), passes_left: 0 }
    }
}

impl Declared for LookAtPlayerGoal {
    fn declare(&self) -> Terms {
        Terms::new("LookAtPlayerGoal").holding(Flag::Look)
    }
}

impl Goal<Cx<'_, '_>> for LookAtPlayerGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        const TALLEST_STACK: usize = 64;
        if !feels_like_looking(cx) {
            return false;
        }
        let bystanders = Quarry::players().only(|cx, player, _| {
            let mounts = std::iter::successors(cx.vehicle_of(player), |&rider| cx.vehicle_of(rider));
            mounts.take(TALLEST_STACK).all(|mount| mount != cx.id())
        });
        let targeting = Targeting::NON_COMBAT.within(self.range);
        let Some(player) = bystanders.nearest(cx, EVERYWHERE, targeting, cx.me().eyes()) else {
            return cx.refuse_with(|| format!("sees no player within {} blocks", self.range));
        };
        self.player = player;
        true
    }

    fn start(&mut self, cx: &mut Cx) {
        self.passes_left = passes(cx.body_random().between(40..=79));
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        let is_near = cx.alive(self.player).is_some() && cx.distance_squared_to(self.player) <= self.range.powi(2);
        cx.require(is_near, "the player has left") && cx.require(self.passes_left > 0, "has looked long enough")
    }

    fn tick(&mut self, cx: &mut Cx) {
        if let Some(player) = cx.alive(self.player) {
            cx.host.apply(Effect::LookAt(player.eyes()));
            self.passes_left -= 1;
        }
    }
}

/// Now and then gazes in a random direction for a second or two.
#[derive(Clone, Copy, Debug, Default)]
pub struct RandomLookAroundGoal {
    direction: Vec3,
    ticks_left: i32,
}

impl Declared for RandomLookAroundGoal {
    fn declare(&self) -> Terms {
        Terms::new("RandomLookAroundGoal").holding([Flag::Move, Flag::Look]).every_tick()
    }
}

impl Goal<Cx<'_, '_>> for RandomLookAroundGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        feels_like_looking(cx)
    }

    fn start(&mut self, cx: &mut Cx) {
        let angle = TAU * cx.body_random().double();
        self.direction = Vec3::new(angle.cos(), 0.0, angle.sin());
        self.ticks_left = cx.body_random().between(20..=39);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        cx.require(self.ticks_left >= 0, "has looked long enough")
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        cx.host.apply(Effect::LookAt(cx.me().eyes() + self.direction));
    }
}

/// Keeps jumping while the body is deep in water or in lava. The body's navigation should float too.
#[derive(Clone, Copy, Debug)]
pub struct FloatGoal;

impl Declared for FloatGoal {
    fn declare(&self) -> Terms {
        Terms::new("FloatGoal").holding(Flag::Jump).every_tick().applying([EffectKind::Jump])
    }
}

impl Goal<Cx<'_, '_>> for FloatGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        cx.require(is_submerged(cx), "is not deep in water")
    }

    fn tick(&mut self, cx: &mut Cx) {
        Swim::USUAL.tick(&mut (), cx);
    }
}
