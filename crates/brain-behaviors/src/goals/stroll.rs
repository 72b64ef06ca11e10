//! Wandering.

use brain_host::{Cx, EntityFlag, MobContext, Reach, Section, Vec3};
use goal_scheduler::{Flag, Goal};

use super::common::{is_its_own_master, is_under_way, passes};
use super::terms::{Declared, Terms};
use crate::random_pos::{self, QUARTER_TURN};
use crate::{Motion, villages};

const REACH: Reach = Reach { horizontal: 10, vertical: 7 };

/// Now and then walks or swims to a random place. Most kinds rest while no player is near.
#[derive(Clone, Copy, Debug)]
pub struct RandomStrollGoal {
    name: &'static str,
    speed: f64,
    /// In full passes.
    interval: i32,
    minds_idleness: bool,
    /// Asked before anything is drawn.
    has_cause: fn(&mut Cx) -> bool,
    choose: fn(&mut Cx) -> Option<Vec3>,
    point: Option<Vec3>,
}

impl RandomStrollGoal {
    /// The [no-action time](brain_host::Body::no_action_time) at which it no longer starts.
    pub const IDLE_LIMIT: i32 = 100;

    /// One that goes where `choose` says, every 6 seconds on average.
    pub const fn new(name: &'static str, speed: f64, choose: fn(&mut Cx) -> Option<Vec3>) -> Self {
        Self { name, speed, interval: passes(120), minds_idleness: true, has_cause: |_| true, choose, point: None }
    }

    /// To anywhere that it can stand.
    pub const fn anywhere(speed: f64) -> Self {
        Self::new("RandomStrollGoal", speed, |cx| random_pos::default_around(cx, REACH))
    }

    /// `WaterAvoidingRandomStrollGoal`: nearly always to dry land.
    pub const fn avoiding_water(speed: f64) -> Self {
        Self::new("WaterAvoidingRandomStrollGoal", speed, dry_place)
    }

    /// `FishSwimGoal`: to somewhere in the water, every 2 seconds on average.
    pub const fn swimming(speed: f64) -> Self {
        Self::new("FishSwimGoal", speed, |cx| random_pos::swimmable_around(cx, REACH)).every(40)
    }

    /// `MoveBackToVillageGoal`: from outside a village, towards one that is near.
    pub const fn back_to_village(speed: f64) -> Self {
        let towards_village = |cx: &mut Cx| {
            let section = villages::section_nearer_village(cx, Section::of(cx.own_block()))?;
            random_pos::default_towards(cx, REACH, section.middle().bottom_center(), QUARTER_TURN)
        };
        Self {
            has_cause: |cx| !villages::is_in_village(cx, cx.own_block()) || cx.refuse("is in a village"),
            ..Self::new("MoveBackToVillageGoal", speed, towards_village).every(10).even_when_idle()
        }
    }

    /// Sets the mean ticks until it sets out.
    #[must_use]
    pub const fn every(self, ticks: u16) -> Self {
        Self { interval: passes(ticks as i32), ..self }
    }

    /// Has it set out however long no player has been near.
    #[must_use]
    pub const fn even_when_idle(self) -> Self {
        Self { minds_idleness: false, ..self }
    }
}

fn dry_place(cx: &mut Cx) -> Option<Vec3> {
    const WADING_CHANCE: f32 = 0.001;
    if cx.me().has(EntityFlag::InWater) {
        random_pos::land_around(cx, Reach { horizontal: 15, ..REACH }).or_else(|| random_pos::default_around(cx, REACH))
    } else if cx.body_random().float() >= WADING_CHANCE {
        random_pos::land_around(cx, REACH)
    } else {
        random_pos::default_around(cx, REACH)
    }
}

impl Declared for RandomStrollGoal {
    fn declare(&self) -> Terms {
        Terms::new(self.name).holding(Flag::Move)
    }
}

impl Goal<Cx<'_, '_>> for RandomStrollGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        let is_awake = !self.minds_idleness || cx.body().no_action_time < Self::IDLE_LIMIT;
        let feels_like_it = (self.has_cause)(cx)
            && is_its_own_master(cx)
            && cx.require(is_awake, "no player has been near it lately")
            && (cx.body_random().one_in(self.interval) || cx.refuse("sets out only now and then, by chance"));
        if !feels_like_it {
            return false;
        }
        self.point = (self.choose)(cx);
        cx.require(self.point.is_some(), "found no place to go")
    }

    fn start(&mut self, cx: &mut Cx) {
        if let Some(point) = self.point {
            cx.navigate_to(point, self.speed);
        }
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        is_under_way(cx) && is_its_own_master(cx)
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.stop_navigation();
    }
}

/// Walks back towards the body's [home](brain_host::Body::home) when it is outside it.
#[derive(Clone, Copy, Debug)]
pub struct MoveTowardsRestrictionGoal {
    speed: f64,
    point: Option<Vec3>,
}

impl MoveTowardsRestrictionGoal {
    /// At a multiple of the movement speed.
    pub const fn at(speed: f64) -> Self {
        Self { speed, point: None }
    }
}

impl Declared for MoveTowardsRestrictionGoal {
    fn declare(&self) -> Terms {
        Terms::new("MoveTowardsRestrictionGoal").holding(Flag::Move)
    }
}

impl Goal<Cx<'_, '_>> for MoveTowardsRestrictionGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        let Some(home) = cx.body().home.filter(|home| !home.contains(cx.own_block())) else {
            return cx.refuse("has not strayed from a home");
        };
        let reach = Reach { horizontal: 16, ..REACH };
        self.point = random_pos::default_towards(cx, reach, home.center.bottom_center(), QUARTER_TURN);
        cx.require(self.point.is_some(), "found no place on the way home")
    }

    fn start(&mut self, cx: &mut Cx) {
        if let Some(point) = self.point {
            cx.navigate_to(point, self.speed);
        }
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        is_under_way(cx)
    }
}
