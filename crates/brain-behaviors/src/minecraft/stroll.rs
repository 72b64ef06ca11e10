//! Wandering, and fleeing at random.

use std::ops::RangeInclusive;

use brain_core::vanilla::memories::{HURT_BY, IS_PANICKING, WALK_TARGET};
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::{
    BlockFlag, BlockPos, BodyFlag, Cx, DamageKey, EntityFlag, FluidKey, Minecraft, MobContext, Reach, Vec3, math,
};

use super::acts::{Acts, one_shot};
use super::motion::Motion;
use super::random_pos::{self, Cone};

/// Picks a random place to walk, fly or swim to. It succeeds even if it finds none.
#[derive(Clone, Copy, Debug)]
pub struct RandomStroll {
    /// A multiple of the movement speed.
    pub speed: f32,
    /// Where it goes.
    pub medium: Medium,
}

/// Where a [`RandomStroll`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// On land, within a reach.
    Land(Reach),
    /// On land, within the usual reach. It fails while the body is in water.
    DryLand,
    /// Through air or water, ahead of the body.
    Air,
    /// Through water, as far as that goes in a random direction. It fails unless the body is in water.
    Water,
}

impl RandomStroll {
    /// How far a stroll or a flight usually goes.
    pub const REACH: Reach = Reach { horizontal: 10, vertical: 7 };

    /// On land, up to 10 blocks away and 7 up or down.
    pub const fn stroll(speed: f32) -> Self {
        Self { speed, medium: Medium::Land(RandomStroll::REACH) }
    }

    /// In [`Medium::Air`].
    pub const fn fly(speed: f32) -> Self {
        Self { speed, medium: Medium::Air }
    }

    /// In [`Medium::Water`].
    pub const fn swim(speed: f32) -> Self {
        Self { speed, medium: Medium::Water }
    }
}

impl IntoTask<Minecraft> for RandomStroll {
    fn into_task(self) -> Task<Minecraft> {
        const FLIGHT_LIFT: i32 = -2;
        one_shot("RandomStroll").absent(WALK_TARGET).run(move |cx| {
            let is_in_water = cx.me().has(EntityFlag::InWater);
            let point = match self.medium {
                Medium::DryLand if is_in_water => return cx.refuse("is in water"),
                Medium::Water if !is_in_water => return cx.refuse("is not in water"),
                Medium::Land(reach) => random_pos::land_around(cx, reach),
                Medium::DryLand => random_pos::land_around(cx, RandomStroll::REACH),
                Medium::Air => ahead_in_the_air(cx, RandomStroll::REACH, FLIGHT_LIFT),
                Medium::Water => farthest_swim(cx),
            };
            cx.stroll_to(point, self.speed);
            true
        })
    }
}

fn ahead_in_the_air(cx: &mut Cx, reach: Reach, lift: i32) -> Option<Vec3> {
    let heading = math::view_vector(cx.body().previous_pitch, cx.body().previous_head_yaw);
    random_pos::air_or_water(cx, reach, Cone { lift, ..Cone::along(heading) })
}

/// Draws a neighboring block, and stretches that direction in stages for as long as it stays in a fluid.
fn farthest_swim(cx: &mut Cx) -> Option<Vec3> {
    const STAGES: [(f64, f64); 5] = [(3.0, 3.0), (5.0, 5.0), (6.0, 5.0), (7.0, 7.0), (10.0, 7.0)];
    let suits = |cx: &Cx, point: Vec3, level: f64| {
        let home = random_pos::confinement(cx, level);
        cx.block(point.block()).has(BlockFlag::AnyFluid)
            && home.is_none_or(|home| home.center.center().closer_than(point, home.radius.into()))
    };
    let mut point = random_pos::swimmable_around(cx, Reach::cube(1)).filter(|&point| suits(cx, point, 1.0))?;
    for (level, vertical) in STAGES {
        let farther = cx.position() + (point - cx.position()).unit().scaled(Vec3::new(level, vertical, level));
        if !suits(cx, farther, level) {
            break;
        }
        point = farther;
    }
    Some(point)
}

/// Runs from one random place to the next for five or six seconds after being hurt, and to water if it burns.
#[derive(Clone, Copy, Debug)]
pub struct AnimalPanic {
    /// A multiple of the movement speed.
    pub speed: f32,
    /// The damage that sets it off.
    pub causes: DamageKey,
    /// Where it runs to.
    pub refuge: Refuge,
}

/// Where an [`AnimalPanic`] leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refuge {
    /// To land, on any side.
    Land,
    /// Through air or water, ahead of the body.
    Air {
        /// Blocks added to the drawn height.
        lift: i32,
    },
}

impl AnimalPanic {
    /// For how long it lasts.
    pub const TICKS: RangeInclusive<i32> = 100..=120;
    /// How far each dash goes.
    pub const REACH: Reach = Reach { horizontal: 5, vertical: 4 };

    /// On land, after damage in `#panic_causes`.
    pub const fn at(speed: f32) -> Self {
        Self { speed, causes: DamageKey::PanicCauses, refuge: Refuge::Land }
    }
}

impl Behavior<Minecraft> for AnimalPanic {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("AnimalPanic").when([IS_PANICKING.registered(), HURT_BY.registered()]).lasting(Self::TICKS)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        let is_hurt = cx.memories.get(HURT_BY).is_some_and(|damage| damage.is(self.causes));
        cx.require(is_hurt || cx.has(IS_PANICKING), "has taken no damage to panic at")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set(IS_PANICKING, true);
        cx.erase(WALK_TARGET);
        cx.stop_navigation();
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if cx.nav_state().is_done() {
            let wide_water = |cx: &Cx, pos| cx.me().size.width.ceil() != 2.0 || is_wide_water(cx, pos);
            let point = water_to_douse_in(cx, wide_water).map(BlockPos::bottom_center).or_else(|| match self.refuge {
                Refuge::Land => random_pos::land_around(cx, Self::REACH),
                Refuge::Air { lift } => ahead_in_the_air(cx, Self::REACH, lift),
            });
            cx.stroll_to(point, self.speed);
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        cx.erase(IS_PANICKING);
    }
}

/// For a burning body in a block with no collision shape, the nearest water within 5 blocks that `suits` it.
pub fn water_to_douse_in(cx: &Cx, suits: impl Fn(&Cx, BlockPos) -> bool) -> Option<BlockPos> {
    const REACH: Reach = Reach { horizontal: 5, vertical: 1 };
    if !cx.body().has(BodyFlag::OnFire) || !cx.block(cx.own_block()).has(BlockFlag::NoCollision) {
        return None;
    }
    REACH.nearest_first(cx.own_block()).find(|&pos| cx.block(pos).holds(FluidKey::Water) && suits(cx, pos))
}

fn is_wide_water(cx: &Cx, corner: BlockPos) -> bool {
    [(0, 1), (1, 0), (1, 1)].into_iter().all(|(x, z)| cx.block(corner.offset(x, 0, z)).holds(FluidKey::Water))
}
