//! The adult's wandering.

use std::ops::RangeInclusive;

use brain_behaviors::Motion;
use brain_behaviors::goals::{Declared, Terms};
use brain_host::{BlockFlag, BlockPos, Cx, Direction, MobContext, Vec3};
use goal_scheduler::{Flag, Goal};

/// A destination at any other distance is replaced.
const WORTHWHILE_DISTANCE: RangeInclusive<f64> = 1.0..=60.0;
const SAMPLES: usize = 64;
const SAMPLE_REACH: f32 = 16.0;

/// Gives a ghast that has nowhere to go a point in the air to drift to, inside its home.
#[derive(Clone, Copy, Debug)]
pub struct RandomFloatAroundGoal {
    /// It looks for a point with some block nearer than this, along an axis.
    pub distance_to_blocks: u8,
}

impl Declared for RandomFloatAroundGoal {
    fn declare(&self) -> Terms {
        Terms::new("RandomFloatAroundGoal").holding(Flag::Move)
    }
}

impl Goal<Cx<'_, '_>> for RandomFloatAroundGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        cx.body().destination.is_none_or(|point| !WORTHWHILE_DISTANCE.contains(&(point - cx.position()).length()))
            || cx.refuse("is still on its way to the last point that it chose")
    }

    fn can_continue(&mut self, _: &mut Cx) -> bool {
        false
    }

    fn start(&mut self, cx: &mut Cx) {
        let point = self.choose(cx);
        cx.steer_to(point, 1.0);
    }
}

impl RandomFloatAroundGoal {
    fn choose(self, cx: &mut Cx) -> Vec3 {
        let home = cx.body().home;
        let is_at_home =
            |&point: &Vec3| home.is_none_or(|home| home.center.center().closer_than(point, home.radius.into()));
        let mut last = None;
        for _ in 0..SAMPLES {
            last = Some(sample(cx)).filter(is_at_home);
            if let Some(point) = last.filter(|point| self.is_air_near_blocks(cx, point.block())) {
                return point;
            }
        }
        let point = last.unwrap_or_else(|| sample(cx));
        turned_earthward(cx, point)
    }

    fn is_air_near_blocks(self, cx: &Cx, pos: BlockPos) -> bool {
        let is_filled = |pos| cx.host.block(pos).is_some_and(|block| !block.has(BlockFlag::Air));
        let meets_block =
            |way: Direction| (1..self.distance_to_blocks).any(|steps| is_filled(way.step(pos, steps.into())));
        cx.block(pos).has(BlockFlag::Air) && Direction::ALL.into_iter().any(meets_block)
    }
}

fn sample(cx: &mut Cx) -> Vec3 {
    let [x, y, z] = [(); 3].map(|()| ((2.0 * cx.body_random().float() - 1.0) * SAMPLE_REACH).into());
    cx.position() + Vec3::new(x, y, z)
}

/// Over ground, a point above the body is mirrored to below it.
fn turned_earthward(cx: &Cx, point: Vec3) -> Vec3 {
    let (block, height) = (point.block(), cx.position().y);
    let is_over_ground = cx.host.light(block).is_some_and(|it| it.surface < block.y && it.surface > cx.level().min_y);
    if is_over_ground { Vec3 { y: height - (height - point.y).abs(), ..point } } else { point }
}
