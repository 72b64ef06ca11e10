//! Following food.

use brain_host::{Attribute, Cx, EffectKind, EntityId, MobContext};
use brain_sensors::{ItemSet, Targeting};
use goal_scheduler::{Flag, Goal};

use super::common::{go_to, look_at, passes};
use super::terms::{Declared, Terms};
use crate::{Motion, TEMPTATION_COOLDOWN, TEMPTED_DISTANCE};

/// Follows the nearest player within the tempt range, seen or not, who holds its bait.
#[derive(Clone, Debug)]
pub struct TemptGoal {
    speed: f64,
    bait: ItemSet,
    stop_distance: f64,
    uses_paths: bool,
    player: Option<EntityId>,
    /// In full passes.
    calm_down: i32,
}

impl TemptGoal {
    /// One that walks to within 2.5 blocks.
    pub fn new(speed: f64, bait: impl Into<ItemSet>) -> Self {
        Self { speed, bait: bait.into(), stop_distance: TEMPTED_DISTANCE, uses_paths: true, player: None, calm_down: 0 }
    }

    /// Sets the distance within which it only looks.
    #[must_use]
    pub fn stopping_at(self, stop_distance: f64) -> Self {
        Self { stop_distance, ..self }
    }

    /// Has it drift straight at the player, for a flier that uses no paths.
    #[must_use]
    pub fn drifting(self) -> Self {
        Self { uses_paths: false, ..self }
    }

    fn halt(&self, cx: &mut Cx) {
        if self.uses_paths { cx.stop_navigation() } else { cx.stop_steering() }
    }
}

impl Declared for TemptGoal {
    fn declare(&self) -> Terms {
        let steering = [EffectKind::Steer, EffectKind::StopSteering].into_iter().filter(|_| !self.uses_paths);
        Terms::new("TemptGoal").holding([Flag::Move, Flag::Look]).applying(steering.chain([EffectKind::LookAtQuickly]))
    }
}

impl Goal<Cx<'_, '_>> for TemptGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if self.calm_down > 0 {
            self.calm_down -= 1;
            return cx.refuse("was tempted only a moment ago");
        }
        let targeting = Targeting::NON_COMBAT.ignoring_sight().within(cx.attribute(Attribute::TemptRange));
        self.player = targeting.nearest_player(cx, |cx, player, _| self.bait.is_held_by(cx, player));
        cx.require(self.player.is_some(), "no player near it holds what tempts it")
    }

    fn tick(&mut self, cx: &mut Cx) {
        const YAW_RATE: f32 = 95.0;
        const PITCH_RATE: f32 = 40.0;
        let Some((id, player)) = self.player.and_then(|id| Some((id, cx.host.entity(id)?))) else { return };
        look_at(cx, id, YAW_RATE, PITCH_RATE);
        if player.position.closer_than(cx.position(), self.stop_distance) {
            self.halt(cx);
        } else if self.uses_paths {
            go_to(cx, id, self.speed);
        } else {
            let share = cx.body_random().double();
            cx.steer_to(cx.position() + (player.eyes() - cx.position()) * share, self.speed);
        }
    }

    fn stop(&mut self, cx: &mut Cx) {
        (self.player, self.calm_down) = (None, passes(TEMPTATION_COOLDOWN));
        self.halt(cx);
    }
}
