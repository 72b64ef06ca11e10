//! The adult's goals of staying afloat and following food.

use brain_behaviors::goals::{Declared, Terms};
use brain_behaviors::{Motion, Swim, TEMPTATION_COOLDOWN, is_submerged};
use brain_core::Behavior;
use brain_host::{Attribute, BodyFlag, Cx, Effect, EntityId, ItemKey, MobContext};
use brain_sensors::{Targeting, holds};
use goal_scheduler::{Flag, Goal, Pace};

use super::home::is_harnessed;

/// Rises out of water and lava, unless the ghast is holding still.
#[derive(Clone, Copy, Debug)]
pub struct HappyGhastFloatGoal;

impl Declared for HappyGhastFloatGoal {
    fn declare(&self) -> Terms {
        Terms::new("HappyGhastFloatGoal").holding(Flag::Jump).every_tick()
    }
}

impl Goal<Cx<'_, '_>> for HappyGhastFloatGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        cx.require(!cx.body().has(BodyFlag::HoldingStill), "is holding still for a player")
            && cx.require(is_submerged(cx), "is not deep in water")
    }

    fn tick(&mut self, cx: &mut Cx) {
        Swim::USUAL.tick(&mut (), cx);
    }
}

/// Drifts towards the nearest player who holds a snowball or, if the ghast has none on, a harness.
#[derive(Clone, Copy, Debug)]
pub struct TemptGoal {
    stop_distance: f64,
    player: Option<EntityId>,
    /// In full passes.
    calm_down: u32,
}

impl TemptGoal {
    /// One that only looks, once it is nearer than a distance.
    pub const fn stopping_at(stop_distance: f64) -> Self {
        Self { stop_distance, player: None, calm_down: 0 }
    }
}

impl Declared for TemptGoal {
    fn declare(&self) -> Terms {
        Terms::new("TemptGoal").holding([Flag::Move, Flag::Look])
    }
}

impl Goal<Cx<'_, '_>> for TemptGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if self.calm_down > 0 {
            self.calm_down -= 1;
            return cx.refuse("was tempted only a moment ago");
        }
        let bait = if is_harnessed(cx) { ItemKey::HappyGhastFood } else { ItemKey::HappyGhastTemptItems };
        let targeting = Targeting::NON_COMBAT.ignoring_sight().within(cx.attribute(Attribute::TemptRange));
        self.player = targeting.nearest_player(cx, |cx, player, _| holds(cx, player, bait));
        cx.require(self.player.is_some(), "no player near it holds what tempts it")
    }

    fn tick(&mut self, cx: &mut Cx) {
        const YAW_RATE: f32 = 95.0;
        const PITCH_RATE: f32 = 40.0;
        let Some(player) = self.player.and_then(|player| cx.host.entity(player)) else { return };
        cx.host.apply(Effect::LookAtQuickly { point: player.eyes(), yaw_rate: YAW_RATE, pitch_rate: PITCH_RATE });
        if player.position.closer_than(cx.position(), self.stop_distance) {
            cx.stop_steering();
        } else {
            let share = cx.body_random().double();
            cx.steer_to(cx.position() + (player.eyes() - cx.position()) * share, 1.0);
        }
    }

    fn stop(&mut self, cx: &mut Cx) {
        self.player = None;
        self.calm_down = Pace::FullPasses.delay(TEMPTATION_COOLDOWN.unsigned_abs());
        cx.stop_steering();
    }
}
