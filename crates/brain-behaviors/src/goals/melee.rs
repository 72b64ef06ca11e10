//! Closing in on the target, and hitting it.

use brain_host::state::AGGRESSIVE;
use brain_host::{Cx, Effect, EffectKind, EntityId, EquipmentSlot, MobContext, Reach, Vec3};
use goal_scheduler::{Flag, Goal};

use super::common::{QUICK_TURN, go_to, is_at_home, is_under_way, look_at};
use super::target;
use super::terms::{Declared, Terms};
use crate::random_pos::{self, QUARTER_TURN};
use crate::{Motion, is_within_melee_reach};

const TICKS_BETWEEN_CHECKS: i64 = 20;
const TICKS_BETWEEN_HITS: i32 = 20;

/// Runs at the target, and [hits](brain_host::Habits::melee) it once a second while it is in reach and in sight.
#[derive(Clone, Copy, Debug)]
pub struct MeleeAttackGoal {
    speed: f64,
    pursues: bool,
    last_check: i64,
    /// Where the target was when a path to it was last sought.
    pathed_to: Vec3,
    until_repath: i32,
    until_hit: i32,
}

impl MeleeAttackGoal {
    /// One that ends with its path, and seeks a new one only while it sees the target.
    pub const fn at(speed: f64) -> Self {
        Self { speed, pursues: false, last_check: 0, pathed_to: Vec3::ZERO, until_repath: 0, until_hit: 0 }
    }

    /// One that goes on as long as there is a target, seen or not.
    pub const fn pursuing(speed: f64) -> Self {
        Self { pursues: true, ..Self::at(speed) }
    }

    fn repath_if_due(&mut self, cx: &mut Cx, target: EntityId, position: Vec3) {
        const WHIM: f32 = 0.05;
        self.until_repath = (self.until_repath - 1).max(0);
        let is_due = self.until_repath == 0
            && (self.pursues || cx.has_line_of_sight(target))
            && (self.pathed_to == Vec3::ZERO
                || position.distance_squared(self.pathed_to) >= 1.0
                || cx.body_random().float() < WHIM);
        if !is_due {
            return;
        }
        self.pathed_to = position;
        self.until_repath = cx.body_random().between(4..=10);
        match position.distance_squared(cx.position()) {
            squared if squared > 1024.0 => self.until_repath += 10,
            squared if squared > 256.0 => self.until_repath += 5,
            _ => {}
        }
        if !go_to(cx, target, self.speed) {
            self.until_repath += 15;
        }
    }
}

fn terms(name: &'static str) -> Terms {
    let effects = [EffectKind::LookAtQuickly, EffectKind::Show];
    Terms::new(name).holding([Flag::Move, Flag::Look]).every_tick().registers(AGGRESSIVE).applying(effects)
}

impl Declared for MeleeAttackGoal {
    fn declare(&self) -> Terms {
        terms("MeleeAttackGoal")
    }
}

impl Goal<Cx<'_, '_>> for MeleeAttackGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if (0..TICKS_BETWEEN_CHECKS).contains(&cx.since(self.last_check)) {
            return false;
        }
        self.last_check = cx.now();
        let Some((target, found)) = target::require(cx).and_then(|it| Some((it, cx.locate(it)?))) else { return false };
        cx.path_to(found.position.block(), 0).is_some()
            || is_within_melee_reach(cx, target)
            || cx.refuse("found no path to its target")
    }

    fn start(&mut self, cx: &mut Cx) {
        cx.follow_path(self.speed);
        cx.set_shown(AGGRESSIVE, true);
        (self.until_repath, self.until_hit) = (0, 0);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        let Some(found) = target::require(cx).and_then(|target| cx.locate(target)) else { return false };
        if self.pursues {
            cx.require(is_at_home(cx, found.position.block()), "its target has left its home")
        } else {
            is_under_way(cx)
        }
    }

    fn tick(&mut self, cx: &mut Cx) {
        let Some((target, found)) = target::get(cx).and_then(|it| Some((it, cx.locate(it)?))) else { return };
        look_at(cx, target, QUICK_TURN, QUICK_TURN);
        self.repath_if_due(cx, target, found.position);
        self.until_hit = (self.until_hit - 1).max(0);
        if self.until_hit == 0 && is_within_melee_reach(cx, target) && cx.has_line_of_sight(target) {
            self.until_hit = TICKS_BETWEEN_HITS;
            cx.host.apply(Effect::Swing(EquipmentSlot::MainHand));
            (cx.habits().melee)(cx, target);
        }
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.set_shown(AGGRESSIVE, false);
        cx.stop_navigation();
    }
}

/// A [`MeleeAttackGoal`] whose arms are raised only in the half second before a hit is due.
#[derive(Clone, Copy, Debug)]
pub struct ZombieAttackGoal {
    melee: MeleeAttackGoal,
    ticks: u8,
}

impl ZombieAttackGoal {
    /// One that ends with its path.
    pub const fn at(speed: f64) -> Self {
        Self { melee: MeleeAttackGoal::at(speed), ticks: 0 }
    }
}

impl Declared for ZombieAttackGoal {
    fn declare(&self) -> Terms {
        terms("ZombieAttackGoal")
    }
}

impl Goal<Cx<'_, '_>> for ZombieAttackGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        self.melee.can_start(cx)
    }

    fn start(&mut self, cx: &mut Cx) {
        self.melee.start(cx);
        self.ticks = 0;
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        self.melee.can_continue(cx)
    }

    fn tick(&mut self, cx: &mut Cx) {
        const TICKS_TO_RAISE_ARMS: u8 = 5;
        self.melee.tick(cx);
        self.ticks = self.ticks.saturating_add(1);
        cx.set_shown(AGGRESSIVE, self.ticks >= TICKS_TO_RAISE_ARMS && self.melee.until_hit < TICKS_BETWEEN_HITS / 2);
    }

    fn stop(&mut self, cx: &mut Cx) {
        self.melee.stop(cx);
    }
}

/// Walks to a random place on the side of a target that is near enough.
#[derive(Clone, Copy, Debug)]
pub struct MoveTowardsTargetGoal {
    speed: f64,
    range: f64,
    plan: Option<(EntityId, Vec3)>,
}

impl MoveTowardsTargetGoal {
    /// For a target within `range` blocks.
    pub const fn new(speed: f64, range: f64) -> Self {
        Self { speed, range, plan: None }
    }
}

impl Declared for MoveTowardsTargetGoal {
    fn declare(&self) -> Terms {
        Terms::new("MoveTowardsTargetGoal").holding(Flag::Move)
    }
}

impl Goal<Cx<'_, '_>> for MoveTowardsTargetGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        const REACH: Reach = Reach { horizontal: 16, vertical: 7 };
        let Some((target, found)) = target::require(cx).and_then(|it| Some((it, cx.locate(it)?))) else { return false };
        if found.position.distance_squared(cx.position()) > self.range * self.range {
            return cx.refuse("its target is too far away");
        }
        self.plan = random_pos::default_towards(cx, REACH, found.position, QUARTER_TURN).map(|point| (target, point));
        cx.require(self.plan.is_some(), "found no place on the way to its target")
    }

    fn start(&mut self, cx: &mut Cx) {
        if let Some((_, point)) = self.plan {
            cx.navigate_to(point, self.speed);
        }
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        let is_near = self.plan.is_some_and(|(it, _)| cx.alive(it).is_some() && cx.is_within(it, self.range));
        is_under_way(cx) && cx.require(is_near, "its target is dead or too far away")
    }
}
