//! Fighting with a spear.

use brain_host::state::AGGRESSIVE;
use brain_host::{Cx, Effect, EffectKind, EntityId, EquipmentSlot, MobContext, Vec3};
use goal_scheduler::{Flag, Goal};

use super::common::{QUICK_TURN, go_to, look_at, passes, turn_to};
use super::target;
use super::terms::{Declared, Terms};
use crate::minecraft::fight::spear::{VERTICAL_REACH, kinetic_duration, lead_over, mount_factor};
use crate::minecraft::fight::weapons::{begin_using, end_using};
use crate::{Motion, random_pos};

/// It levels its spear this near to the target.
const APPROACH: f64 = 10.0;
/// Nearer than this, it turns away for another run.
const IN_RANGE: f64 = 2.0;
const LONGEST_RETREAT: i32 = passes(100);

/// Closes in, runs at the target with a levelled spear for as long as that deals damage, and then retreats.
#[derive(Clone, Copy, Debug)]
pub struct SpearUseGoal {
    speed: f64,
    bout: Bout,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bout {
    /// The full passes for which the spear stays level, once it has been levelled.
    engaged_for: Option<i32>,
    /// The full passes for which it has retreated.
    fled_for: i32,
    away: Option<Vec3>,
    is_over: bool,
}

impl SpearUseGoal {
    /// One that charges and retreats at one speed.
    pub fn at(speed: f64) -> Self {
        Self { speed, bout: Bout::default() }
    }

    fn charge(&mut self, cx: &mut Cx, target: EntityId, position: Vec3) {
        let (speed, lead, bout) = (mount_factor(cx) * self.speed, lead_over(cx, position), &mut self.bout);
        if let Some(left) = bout.engaged_for.as_mut().filter(|left| **left > 0) {
            *left -= 1;
            if *left == 0 {
                end_using(cx, Effect::StopUsingItem);
                let distance = (9.0 - lead).max(0.0)..=(11.0 - lead).max(1.0);
                (bout.away, bout.fled_for) = (random_pos::land_away_between(cx, distance, VERTICAL_REACH, position), 1);
            }
        }
        bout.fled_for += i32::from(bout.fled_for > 0);
        if bout.fled_for > LONGEST_RETREAT {
            bout.is_over = true;
        } else if let Some(away) = bout.away {
            cx.navigate_to(away, speed);
            if cx.nav_state().is_done() {
                (bout.is_over, bout.away) = (bout.fled_for > 0, None);
            }
        } else {
            go_to(cx, target, speed);
            if position.closer_than(cx.position(), IN_RANGE) || cx.nav_state().is_done() {
                bout.away = random_pos::land_away_between(cx, 6.0 - lead..=7.0 - lead, VERTICAL_REACH, position);
            }
        }
    }
}

impl Declared for SpearUseGoal {
    fn declare(&self) -> Terms {
        use EffectKind::*;
        let effects = [LookAtQuickly, SetYaw, SetPitch, Show, UseItem, StopUsingItem];
        Terms::new("SpearUseGoal").holding([Flag::Move, Flag::Look]).registers(AGGRESSIVE).applying(effects)
    }
}

impl Goal<Cx<'_, '_>> for SpearUseGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        is_armed(cx) && cx.require(cx.body().item_use_ticks.is_none(), "is using an item")
    }

    fn start(&mut self, cx: &mut Cx) {
        cx.set_shown(AGGRESSIVE, true);
        self.bout = Bout::default();
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        cx.require(!self.bout.is_over, "has charged and retreated") && is_armed(cx)
    }

    fn tick(&mut self, cx: &mut Cx) {
        let Some((target, found)) = target::get(cx).and_then(|it| Some((it, cx.locate(it)?))) else { return };
        turn_to(cx, target, QUICK_TURN);
        look_at(cx, target, QUICK_TURN, QUICK_TURN);
        if self.bout.engaged_for.is_none() {
            if found.position.distance_squared(cx.position()) > APPROACH * APPROACH {
                go_to(cx, target, mount_factor(cx) * self.speed);
                return;
            }
            self.bout.engaged_for = Some(passes(kinetic_duration(cx).unwrap_or(0).try_into().unwrap_or(i32::MAX)));
            begin_using(cx, EquipmentSlot::MainHand);
        }
        self.charge(cx, target, found.position);
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.stop_navigation();
        cx.set_shown(AGGRESSIVE, false);
        end_using(cx, Effect::StopUsingItem);
    }
}

fn is_armed(cx: &mut Cx) -> bool {
    target::require(cx).is_some() && (kinetic_duration(cx).is_some() || cx.refuse("holds no spear"))
}
