//! Random places to wander or flee to.
//!
//! Each draw makes ten attempts on the body's stream, and gives the bottom center of the block that the mob
//! [likes](brain_host::Habits::place_score) best. Nothing checks that it can be reached.
//!
//! - `default_*` takes a block as it falls, if it is stable and free of path penalties.
//! - `land_*` first climbs out of solid blocks, and refuses water.
//! - The rest are for fliers.

use std::ops::RangeInclusive;

use brain_host::{BlockFlag, BlockPos, Cx, FluidKey, Home, MobContext, Reach, Vec3, math};

use super::motion::{Motion, is_free, is_stable};

/// The game's π/2, which is a 32-bit float. The little that it has over the true one shows in results.
pub const QUARTER_TURN: f64 = std::f32::consts::FRAC_PI_2 as f64;

const ATTEMPTS: usize = 10;
/// The tallest world that the game allows. No climb is longer, whatever a host says.
const TALLEST_WORLD: i32 = 4064;

/// A fan of directions to draw from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    /// Its middle. Only x and z count, and zero means east.
    pub heading: Vec3,
    /// How far it opens to each side, in radians.
    pub spread: f64,
    /// Blocks added to the drawn height.
    pub lift: i32,
}

impl Cone {
    /// A quarter turn to each side of a heading.
    pub const fn along(heading: Vec3) -> Self {
        Self { heading, spread: QUARTER_TURN, lift: 0 }
    }
}

/// Anywhere in a box.
pub fn default_around(cx: &mut Cx, reach: Reach) -> Option<Vec3> {
    Area::around(reach).best(cx, as_it_falls)
}

/// [Anywhere in a box](default_around), drawn again up to ten times while it cannot be swum through. The last draw
/// stands whatever it gives.
pub fn swimmable_around(cx: &mut Cx, reach: Reach) -> Option<Vec3> {
    let mut point = default_around(cx, reach)?;
    for _ in 0..ATTEMPTS {
        if cx.block(point.block()).has(BlockFlag::Swimmable) {
            break;
        }
        point = default_around(cx, reach)?;
    }
    Some(point)
}

/// In a cone towards a point, opening `spread` radians to each side.
pub fn default_towards(cx: &mut Cx, reach: Reach, point: Vec3, spread: f64) -> Option<Vec3> {
    Area::within(reach, Cone { spread, ..Cone::along(point - cx.position()) }).best(cx, as_it_falls)
}

/// On the side away from a point.
pub fn default_away(cx: &mut Cx, reach: Reach, point: Vec3) -> Option<Vec3> {
    Area::within(reach, Cone::along(cx.position() - point)).best(cx, as_it_falls)
}

/// On land, anywhere in a box.
pub fn land_around(cx: &mut Cx, reach: Reach) -> Option<Vec3> {
    Area::around(reach).best(cx, on_land)
}

/// A random place on land around the body, chosen by a score. The highest wins, and the earliest among equals.
pub fn land_around_by(cx: &mut Cx, reach: Reach, score: impl FnMut(&mut Cx, BlockPos) -> f64) -> Option<Vec3> {
    Area::around(reach).best_by(cx, on_land, score)
}

/// On land, on the side towards a point.
pub fn land_towards(cx: &mut Cx, reach: Reach, point: Vec3) -> Option<Vec3> {
    Area::within(reach, Cone::along(point - cx.position())).best(cx, on_land)
}

/// On land, on the side away from a point.
pub fn land_away(cx: &mut Cx, reach: Reach, point: Vec3) -> Option<Vec3> {
    land_away_between(cx, 0.0..=reach.horizontal.into(), reach.vertical, point)
}

/// A random place on land away from a point, at a level distance drawn from a range.
pub fn land_away_between(cx: &mut Cx, distance: RangeInclusive<f64>, vertical: u8, point: Vec3) -> Option<Vec3> {
    let mut heading = cx.position() - point;
    if heading.length() == 0.0 {
        let random = cx.body_random();
        heading = Vec3::new(random.double() - 0.5, 0.0, random.double() - 0.5);
    }
    let (nearest, farthest) = distance.into_inner();
    Area { nearest, farthest, vertical, cone: Some(Cone::along(heading)) }.best(cx, on_land)
}

/// In air or water, in a cone.
pub fn air_or_water(cx: &mut Cx, reach: Reach, cone: Cone) -> Option<Vec3> {
    Area::within(reach, cone).best(cx, aloft)
}

/// In the air, in a cone.
pub fn air(cx: &mut Cx, reach: Reach, cone: Cone) -> Option<Vec3> {
    Area::within(reach, cone).best(cx, |cx, pos| aloft(cx, pos).filter(|&pos| !is_water(cx, pos)))
}

/// In a cone, at a drawn height above something to land on.
pub fn hover(cx: &mut Cx, reach: Reach, cone: Cone, height: RangeInclusive<i32>) -> Option<Vec3> {
    Area::within(reach, cone).best(cx, |cx, pos| {
        is_stable(cx, pos).then_some(())?;
        let height = cx.body_random().between(height.clone());
        Some(climb_and_hover(cx, pos, height)).filter(|&pos| !is_water(cx, pos) && is_free(cx, pos))
    })
}

/// The body's home, if it is near enough for that to limit a draw of this level reach. Farther out, a mob is free to
/// wander, or it could never move at all.
pub fn confinement(cx: &Cx, horizontal_reach: f64) -> Option<Home> {
    cx.body().home.filter(|home| cx.is_near(home.center, f64::from(home.radius) + horizontal_reach + 1.0))
}

/// Where attempts fall, relative to the body.
#[derive(Clone, Copy)]
struct Area {
    nearest: f64,
    farthest: f64,
    vertical: u8,
    /// `None` for the whole box.
    cone: Option<Cone>,
}

impl Area {
    fn around(reach: Reach) -> Self {
        Self { nearest: 0.0, farthest: reach.horizontal.into(), vertical: reach.vertical, cone: None }
    }

    fn within(reach: Reach, cone: Cone) -> Self {
        Self { cone: Some(cone), ..Self::around(reach) }
    }

    fn best(self, cx: &mut Cx, settle: impl Fn(&mut Cx, BlockPos) -> Option<BlockPos>) -> Option<Vec3> {
        self.best_by(cx, settle, cx.habits().place_score)
    }

    fn best_by(
        self,
        cx: &mut Cx,
        settle: impl Fn(&mut Cx, BlockPos) -> Option<BlockPos>,
        mut score: impl FnMut(&mut Cx, BlockPos) -> f64,
    ) -> Option<Vec3> {
        let home = confinement(cx, self.farthest);
        let bearing = self.cone.map(|cone| (cone, math::atan2(cone.heading.z, cone.heading.x) - QUARTER_TURN));
        let (mut best, mut best_score) = (None, f64::NEG_INFINITY);
        for _ in 0..ATTEMPTS {
            let offset = match bearing {
                Some((cone, bearing)) => self.cone_offset(cx, cone, bearing),
                None => Some(self.box_offset(cx)),
            };
            let Some(offset) = offset else { continue };
            let pos = self.place(cx, offset);
            let is_allowed =
                (cx.level().min_y..=cx.level().max_y).contains(&pos.y) && home.is_none_or(|home| home.contains(pos));
            if is_allowed && let Some(pos) = settle(cx, pos) {
                let score = score(cx, pos);
                if score > best_score {
                    (best, best_score) = (Some(pos), score);
                }
            }
        }
        best.map(BlockPos::bottom_center)
    }

    fn box_offset(self, cx: &mut Cx) -> Vec3 {
        let (level, vertical) = (self.farthest as i32, i32::from(self.vertical));
        let [x, y, z] = [level, vertical, level].map(|reach| cx.body_random().between(-reach..=reach).into());
        Vec3::new(x, y, z)
    }

    fn cone_offset(self, cx: &mut Cx, cone: Cone, bearing: f64) -> Option<Vec3> {
        let random = cx.body_random();
        let angle = bearing + f64::from(2.0 * random.float() - 1.0) * cone.spread;
        // Long enough to reach the corners of the box; what overshoots its sides is dropped.
        let length = (self.nearest + random.double().sqrt() * (self.farthest - self.nearest))
            * f64::from(std::f32::consts::SQRT_2);
        let (x, z) = (-length * angle.sin(), length * angle.cos());
        if x.abs() > self.farthest || z.abs() > self.farthest {
            return None;
        }
        let vertical = i32::from(self.vertical);
        let y = random.between(-vertical..=vertical).saturating_add(cone.lift);
        Some(Vec3::new(x.floor(), y.into(), z.floor()))
    }

    fn place(self, cx: &mut Cx, mut offset: Vec3) -> BlockPos {
        let me = cx.position();
        if let Some(home) = cx.body().home.filter(|_| self.farthest > 1.0) {
            let mut pull = |from: f64, to: i32| {
                let distance = cx.body_random().double() * self.farthest / 2.0;
                if from > f64::from(to) { -distance } else { distance }
            };
            offset.x += pull(me.x, home.center.x);
            offset.z += pull(me.z, home.center.z);
        }
        (offset + me).block()
    }
}

fn as_it_falls(cx: &mut Cx, pos: BlockPos) -> Option<BlockPos> {
    cx.is_walkable(pos).then_some(pos)
}

fn on_land(cx: &mut Cx, pos: BlockPos) -> Option<BlockPos> {
    let pos = is_stable(cx, pos).then(|| climb_out(cx, pos))?;
    (!is_water(cx, pos) && is_free(cx, pos)).then_some(pos)
}

fn aloft(cx: &mut Cx, pos: BlockPos) -> Option<BlockPos> {
    Some(climb_out(cx, pos)).filter(|&pos| is_free(cx, pos))
}

fn climb_out(cx: &Cx, mut pos: BlockPos) -> BlockPos {
    for _ in 0..TALLEST_WORLD {
        if !is_solid(cx, pos) || pos.y > cx.level().max_y {
            break;
        }
        pos = pos.above();
    }
    pos
}

fn climb_and_hover(cx: &Cx, from: BlockPos, height: i32) -> BlockPos {
    if !is_solid(cx, from) {
        return from;
    }
    let mut pos = climb_out(cx, from);
    for _ in 0..height.min(TALLEST_WORLD) {
        if pos.y > cx.level().max_y || is_solid(cx, pos.above()) {
            break;
        }
        pos = pos.above();
    }
    pos
}

fn is_solid(cx: &Cx, pos: BlockPos) -> bool {
    cx.block(pos).has(BlockFlag::Solid)
}

fn is_water(cx: &Cx, pos: BlockPos) -> bool {
    cx.block(pos).holds(FluidKey::Water)
}
