//! Fighting with a spear: approach, charge, retreat, and again.
//!
//! The three steer the navigation themselves. They declare only `spear_status`, so a table must register
//! `attack_target`, `look_target` and the other four `spear_*` memories.

use brain_core::vanilla::SpearStatus;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::state::AGGRESSIVE;
use brain_host::{Cx, Effect, EntityFlag, EntityId, EntityKey, EquipmentSlot, Minecraft, MobContext, Vec3};

use super::weapons::{begin_using, end_using, gear_in};
use crate::minecraft::acts::Acts;
use crate::minecraft::motion::Motion;
use crate::minecraft::random_pos;

/// How far up or down a place away from the target may be.
pub(crate) const VERTICAL_REACH: u8 = 7;
const LONGEST_RETREAT: i32 = 100;

/// With a spear in hand, closes in on `attack_target`. However it ends, a [`SpearAttack`] is next.
#[derive(Clone, Copy, Debug)]
pub struct SpearApproach {
    /// A multiple of the movement speed.
    pub speed: f64,
    /// It ends at this distance.
    pub distance: f64,
}

impl Behavior<Minecraft> for SpearApproach {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("SpearApproach").when([SPEAR_STATUS.absent()]).never_timing_out()
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        is_ready(cx, None)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set_shown(AGGRESSIVE, true);
        cx.set(SPEAR_STATUS, SpearStatus::Approach);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        armed_against(cx).is_some_and(|target| {
            cx.distance_squared_to(target) > self.distance * self.distance
                || cx.refuse_with(|| format!("is within {} blocks of its target, near enough to charge", self.distance))
        })
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if let Some(target) = watch_target(cx) {
            run_at(cx, target, self.speed);
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        cx.stop_navigation();
        cx.set(SPEAR_STATUS, SpearStatus::Charging);
    }
}

/// Levels the spear and runs at `attack_target`, away and back again, for as long as the spear can deal damage.
#[derive(Clone, Copy, Debug)]
pub struct SpearAttack {
    /// A multiple of the movement speed, towards the target.
    pub charge_speed: f64,
    /// A multiple of the movement speed, away from the target.
    pub reposition_speed: f64,
    /// Nearer than this, it turns away for another run.
    pub radius: f64,
}

impl Behavior<Minecraft> for SpearAttack {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("SpearAttack").when([SPEAR_STATUS.present()]).never_timing_out()
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        is_ready(cx, Some(SpearStatus::Charging))
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set_shown(AGGRESSIVE, true);
        let duration = kinetic_duration(cx).unwrap_or(0);
        cx.set(SPEAR_ENGAGE_TIME, duration.try_into().unwrap_or(i32::MAX));
        cx.erase(SPEAR_CHARGE_POSITION);
        begin_using(cx, EquipmentSlot::MainHand);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.get(SPEAR_ENGAGE_TIME).is_some_and(|left| left > 0), "has held its spear level as long as it can")
            && armed_against(cx).is_some()
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        let Some(target) = watch_target(cx) else { return };
        cx.set(SPEAR_ENGAGE_TIME, cx.get(SPEAR_ENGAGE_TIME).unwrap_or(0).saturating_sub(1));
        if let Some(run_up) = cx.get(SPEAR_CHARGE_POSITION) {
            cx.navigate_to(run_up, mount_factor(cx) * self.reposition_speed);
            if cx.nav_state().is_done() {
                cx.erase(SPEAR_CHARGE_POSITION);
            }
            return;
        }
        run_at(cx, target, self.charge_speed);
        if target.closer_than(cx.position(), self.radius) || cx.nav_state().is_done() {
            let lead = lead_over(cx, target);
            let run_up = random_pos::land_away_between(cx, 6.0 - lead..=7.0 - lead, VERTICAL_REACH, target);
            cx.memories.set_or_erase(SPEAR_CHARGE_POSITION, run_up);
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        stand_down(cx);
        cx.erase(SPEAR_CHARGE_POSITION);
        cx.erase(SPEAR_ENGAGE_TIME);
        cx.set(SPEAR_STATUS, SpearStatus::Retreat);
    }
}

/// Gains distance after a [`SpearAttack`], and ends the cycle.
///
/// As in the game, it begins no path when it starts, and so ends at once unless one is being followed.
#[derive(Clone, Copy, Debug)]
pub struct SpearRetreat {
    /// A multiple of the movement speed.
    pub speed: f64,
}

impl Behavior<Minecraft> for SpearRetreat {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("SpearRetreat").when([SPEAR_STATUS.present()]).lasting(LONGEST_RETREAT..=LONGEST_RETREAT)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        if !is_ready(cx, Some(SpearStatus::Retreat)) {
            return false;
        }
        let refuge = cx.get(ATTACK_TARGET).and_then(|target| cx.locate(target)).and_then(|target| {
            let lead = lead_over(cx, target.position);
            let distance = (9.0 - lead).max(0.0)..=(11.0 - lead).max(1.0);
            random_pos::land_away_between(cx, distance, VERTICAL_REACH, target.position)
        });
        let Some(refuge) = refuge else { return cx.refuse("found no place to retreat to") };
        cx.set(SPEAR_FLEEING_POSITION, refuge);
        true
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set_shown(AGGRESSIVE, true);
        cx.set(SPEAR_FLEEING_TIME, 0);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.get(SPEAR_FLEEING_TIME).is_some_and(|ticks| ticks < LONGEST_RETREAT), "has retreated long enough")
            && cx.require(cx.has(SPEAR_FLEEING_POSITION), "has no place to retreat to")
            && (!cx.nav_state().is_done() || cx.refuse("has come to the end of its path"))
            && armed_against(cx).is_some()
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        watch_target(cx);
        cx.set(SPEAR_FLEEING_TIME, cx.get(SPEAR_FLEEING_TIME).unwrap_or(0).saturating_add(1));
        if let Some(refuge) = cx.get(SPEAR_FLEEING_POSITION) {
            cx.navigate_to(refuge, mount_factor(cx) * self.speed);
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        stand_down(cx);
        cx.set_shown(AGGRESSIVE, false);
        cx.erase(SPEAR_FLEEING_TIME);
        cx.erase(SPEAR_FLEEING_POSITION);
        cx.erase(SPEAR_STATUS);
    }
}

pub(crate) fn kinetic_duration(cx: &mut Cx) -> Option<u32> {
    gear_in(cx, EquipmentSlot::MainHand)?.kinetic_duration
}

/// The attack target, if the main hand holds a spear.
fn armed_against(cx: &mut Cx) -> Option<EntityId> {
    let target = cx.get(ATTACK_TARGET);
    let is_armed = cx.require(target.is_some(), "has no target")
        && (kinetic_duration(cx).is_some() || cx.refuse("holds no spear"));
    target.filter(|_| is_armed)
}

fn is_ready(cx: &mut Cx, status: Option<SpearStatus>) -> bool {
    if cx.get(SPEAR_STATUS) != status {
        return cx.refuse("is at another stage of its attack");
    }
    armed_against(cx).is_some() && cx.require(cx.body().item_use_ticks.is_none(), "is using an item")
}

/// Looks at the attack target, and says where it is.
fn watch_target(cx: &mut Cx) -> Option<Vec3> {
    let target = cx.get(ATTACK_TARGET)?;
    cx.look_at(target);
    cx.locate(target).map(|found| found.position)
}

/// If no path is found, the old one is kept.
fn run_at(cx: &mut Cx, target: Vec3, speed: f64) {
    if cx.path_to(target.block(), 1).is_some() {
        cx.follow_path(mount_factor(cx) * speed);
    }
}

fn stand_down(cx: &mut Cx) {
    cx.stop_navigation();
    end_using(cx, Effect::StopUsingItem);
}

/// How much of a run-up the body has already. A rider needs a longer one.
pub(crate) fn lead_over(cx: &Cx, target: Vec3) -> f64 {
    const RIDING_EXTRA: f64 = 2.0;
    (target - cx.position()).length() - if cx.me().has(EntityFlag::Riding) { RIDING_EXTRA } else { 0.0 }
}

/// How much faster the bottom mount of a stack charges than it walks.
pub(crate) fn mount_factor(cx: &Cx) -> f64 {
    const TALLEST_STACK: usize = 64;
    let root = std::iter::successors(Some(cx.id()), |&rider| cx.vehicle_of(rider)).take(TALLEST_STACK).last();
    match root.and_then(|root| cx.host.entity(root)) {
        Some(root) if root.is(EntityKey::CamelHusk) => 4.0,
        Some(root) if root.is(EntityKey::ZombieHorse) => 1.4_f32.into(),
        _ => 1.0,
    }
}
