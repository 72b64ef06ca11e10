//! Running away.

use brain_host::state::RUNS_PANIC_GOAL;
use brain_host::{BlockPos, Cx, DamageKey, EntityId, MobContext, Reach, Vec3};
use brain_sensors::{Targeting, last_damage};
use goal_scheduler::{Flag, Goal};

use super::common::{Quarry, is_under_way};
use super::terms::{Declared, Terms};
use crate::{Motion, random_pos, water_to_douse_in};

/// Darts to a random place nearby after being hurt, or to water if the body burns.
#[derive(Clone, Copy, Debug)]
pub struct PanicGoal {
    speed: f64,
    refuge: Option<Vec3>,
}

impl PanicGoal {
    /// At a multiple of the movement speed.
    pub const fn at(speed: f64) -> Self {
        Self { speed, refuge: None }
    }
}

impl Declared for PanicGoal {
    fn declare(&self) -> Terms {
        Terms::new("PanicGoal").holding(Flag::Move).shares(RUNS_PANIC_GOAL)
    }
}

impl Goal<Cx<'_, '_>> for PanicGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        const REACH: Reach = Reach { horizontal: 5, vertical: 4 };
        if !last_damage(cx).is_some_and(|damage| damage.is(DamageKey::PanicCauses)) {
            return cx.refuse("has taken no damage to panic at");
        }
        let water = water_to_douse_in(cx, |_, _| true).map(BlockPos::corner);
        self.refuge = water.or_else(|| random_pos::default_around(cx, REACH));
        cx.require(self.refuge.is_some(), "found no place to flee to")
    }

    fn start(&mut self, cx: &mut Cx) {
        if let Some(refuge) = self.refuge {
            cx.navigate_to(refuge, self.speed);
        }
        cx.set(RUNS_PANIC_GOAL, ());
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        is_under_way(cx)
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.erase(RUNS_PANIC_GOAL);
    }
}

/// Makes off from the nearest in sight of those that it shuns, if the body could attack that one.
#[derive(Clone, Copy, Debug)]
pub struct AvoidEntityGoal {
    shunned: Quarry,
    distance: f64,
    far_speed: f64,
    near_speed: f64,
    threat: Option<EntityId>,
}

impl AvoidEntityGoal {
    /// In blocks: nearer than this, it runs at its near speed.
    pub const NEAR: f64 = 7.0;

    /// From those within a distance, at its movement speed, and at 1.2 times that while one is [near](Self::NEAR).
    pub const fn new(shunned: Quarry, distance: f64) -> Self {
        Self { shunned, distance, far_speed: 1.0, near_speed: 1.2, threat: None }
    }

    /// Sets its speed while the threat is far, and while it is [near](Self::NEAR).
    #[must_use]
    pub const fn at(self, far_speed: f64, near_speed: f64) -> Self {
        Self { far_speed, near_speed, ..self }
    }
}

impl Declared for AvoidEntityGoal {
    fn declare(&self) -> Terms {
        Terms::new("AvoidEntityGoal").holding(Flag::Move)
    }
}

impl Goal<Cx<'_, '_>> for AvoidEntityGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        const HEIGHT: f64 = 3.0;
        const REACH: Reach = Reach { horizontal: 16, vertical: 7 };
        let (targeting, noun) = (Targeting::COMBAT.within(self.distance), self.shunned.noun);
        self.threat = self.shunned.nearest(cx, (self.distance, HEIGHT), targeting, cx.position());
        let Some(threat) = self.threat.and_then(|threat| cx.locate(threat)).map(|found| found.position) else {
            return cx.refuse_with(|| format!("sees no {noun} within {} blocks", self.distance));
        };
        random_pos::default_away(cx, REACH, threat).is_some_and(|point| {
            threat.distance_squared(point) >= threat.distance_squared(cx.position())
                && cx.path_to(point.block(), 0).is_some()
        }) || cx.refuse_with(|| format!("found no way to flee from the {noun}"))
    }

    fn start(&mut self, cx: &mut Cx) {
        cx.follow_path(self.far_speed);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        is_under_way(cx)
    }

    fn tick(&mut self, cx: &mut Cx) {
        let is_near = self.threat.is_some_and(|threat| cx.is_within(threat, Self::NEAR));
        if let Some(navigation) = cx.host.navigation() {
            navigation.set_speed(if is_near { self.near_speed } else { self.far_speed });
        }
    }

    fn stop(&mut self, _: &mut Cx) {
        self.threat = None;
    }
}
