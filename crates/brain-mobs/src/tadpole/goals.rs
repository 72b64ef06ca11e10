//! The goals of every fish.

use brain_behaviors::goals::{Declared, Terms};
use brain_behaviors::{Motion, random_pos, water_to_douse_in};
use brain_core::Memory;
use brain_host::{BlockPos, BodyFlag, Cx, DamageKey, EntityId, MobContext, Reach, Vec3};
use brain_sensors::{Targeting, last_damage};
use goal_scheduler::{Flag, Goal, Pace};

/// Makes the body count as panicking. Behaviors do not read it.
pub(super) const RUNS_PANIC_GOAL: Memory<()> = Memory::state("runs_panic_goal");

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
        Terms::new("PanicGoal").holding(Flag::Move)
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

/// Makes off from the nearest player in sight whom the body could attack.
#[derive(Clone, Copy, Debug)]
pub struct AvoidEntityGoal {
    distance: f64,
    player: Option<EntityId>,
}

impl AvoidEntityGoal {
    /// Its speed modifier while the player is [near](Self::NEAR). As in the game, this is the slower of the two.
    pub const NEAR_SPEED: f64 = 1.4;
    /// Its speed modifier otherwise.
    pub const FAR_SPEED: f64 = 1.6;
    /// In blocks.
    pub const NEAR: f64 = 7.0;

    /// From players within a distance.
    pub const fn within(distance: f64) -> Self {
        Self { distance, player: None }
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
        let around = cx.me().bounds().grown(self.distance, HEIGHT);
        let targeting = Targeting::COMBAT.within(self.distance);
        self.player = targeting.nearest_player(cx, |_, _, player| player.bounds().intersects(around));
        let Some(threat) = self.player.and_then(|player| cx.locate(player)).map(|found| found.position) else {
            return cx.refuse_with(|| format!("sees no player within {} blocks", self.distance));
        };
        random_pos::default_away(cx, REACH, threat).is_some_and(|point| {
            threat.distance_squared(point) >= threat.distance_squared(cx.position())
                && cx.path_to(point.block(), 0).is_some()
        }) || cx.refuse("found no way to flee from the player")
    }

    fn start(&mut self, cx: &mut Cx) {
        cx.follow_path(Self::FAR_SPEED);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        is_under_way(cx)
    }

    fn tick(&mut self, cx: &mut Cx) {
        let is_near = self.player.is_some_and(|player| cx.is_within(player, Self::NEAR));
        if let Some(navigation) = cx.host.navigation() {
            navigation.set_speed(if is_near { Self::NEAR_SPEED } else { Self::FAR_SPEED });
        }
    }

    fn stop(&mut self, _: &mut Cx) {
        self.player = None;
    }
}

/// Now and then swims to a random place, unless the body has long been far from any player.
#[derive(Clone, Copy, Debug)]
pub struct FishSwimGoal {
    /// In full passes.
    interval: i32,
    point: Option<Vec3>,
}

impl FishSwimGoal {
    /// The [no-action time](brain_host::Body::no_action_time) at which it no longer starts.
    pub const IDLE_LIMIT: i32 = 100;

    /// One that starts after so many ticks, on average.
    pub const fn every(ticks: u16) -> Self {
        Self { interval: Pace::FullPasses.delay(ticks as u32) as i32, point: None }
    }
}

impl Declared for FishSwimGoal {
    fn declare(&self) -> Terms {
        Terms::new("FishSwimGoal").holding(Flag::Move)
    }
}

impl Goal<Cx<'_, '_>> for FishSwimGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        const REACH: Reach = Reach { horizontal: 10, vertical: 7 };
        let feels_like_it = cx.require(!is_steered(cx), "is steered by a rider")
            && cx.require(cx.body().no_action_time < Self::IDLE_LIMIT, "no player has been near it lately")
            && (cx.body_random().one_in(self.interval) || cx.refuse("sets out only now and then, by chance"));
        if !feels_like_it {
            return false;
        }
        self.point = random_pos::swimmable_around(cx, REACH);
        cx.require(self.point.is_some(), "found no water to swim to")
    }

    fn start(&mut self, cx: &mut Cx) {
        if let Some(point) = self.point {
            cx.navigate_to(point, 1.0);
        }
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        is_under_way(cx) && cx.require(!is_steered(cx), "is steered by a rider")
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.stop_navigation();
    }
}

fn is_steered(cx: &Cx) -> bool {
    cx.body().flags.intersects([BodyFlag::SteeredByPlayer, BodyFlag::SteeredByMob])
}

fn is_under_way(cx: &mut Cx) -> bool {
    !cx.nav_state().is_done() || cx.refuse("has come to the end of its path")
}
