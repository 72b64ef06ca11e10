//! The night of a villager without a bed.

use brain_behaviors::{one_shot, random_pos};
use brain_core::vanilla::memories::{HOME, WALK_TARGET};
use brain_core::{IntoTask, Task};
use brain_host::{
    BlockFlag, BlockPos, Cx, Minecraft, MobContext, Obstacles, Occupancy, PoiKind, PoiQuery, Reach, Section, WalkTarget,
};
use brain_sensors::{BedSearch, POI_SEARCH_RADIUS};
use smallvec::SmallVec;

use super::body::{is_in_village, sees_sky, village_distance};

/// Walks to some bed that it can reach, taken or not, unless it is beside one already.
#[derive(Clone, Copy, Debug)]
pub struct SetClosestHomeAsWalkTarget {
    /// A multiple of the movement speed.
    pub speed: f32,
}

impl IntoTask<Minecraft> for SetClosestHomeAsWalkTarget {
    fn into_task(self) -> Task<Minecraft> {
        const INTERVAL: i64 = 20;
        const BESIDE: f64 = 2.0;
        one_shot("SetClosestHomeAsWalkTarget").absent(WALK_TARGET).absent(HOME).run_with(
            move |search: &mut BedSearch, cx| {
                if cx.since(search.stamp()) < INTERVAL {
                    return cx.defer("has only just looked for a bed");
                }
                let center = cx.own_block();
                let closest = cx
                    .with_pois(PoiQuery::new(PoiKind::Home, center, POI_SEARCH_RADIUS, Occupancy::Any), |_, beds| {
                        beds.iter().map(|bed| bed.pos.distance_squared(center)).reduce(f64::min)
                    });
                let Some(closest) = closest else { return cx.refuse("there is no bed within 48 blocks") };
                if closest <= BESIDE * BESIDE {
                    return cx.refuse("is beside a bed already");
                }
                if let Some(bed) = search.next_batch(cx) {
                    cx.set(WALK_TARGET, WalkTarget::new(bed, self.speed).within(1));
                } else {
                    cx.refuse("found no path to a bed");
                }
                true
            },
        )
    }
}

/// Indoors, shuffles to a random block nearby that is also indoors.
#[derive(Clone, Copy, Debug)]
pub struct InsideBrownianWalk {
    /// A multiple of the movement speed.
    pub speed: f32,
}

impl IntoTask<Minecraft> for InsideBrownianWalk {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("InsideBrownianWalk").absent(WALK_TARGET).run(move |cx| {
            if sees_sky(cx, cx.own_block()) {
                return cx.refuse("is outdoors");
            }
            let mut around: SmallVec<[BlockPos; 27]> = Reach::cube(1).x_fastest(cx.own_block()).collect();
            cx.shuffle_random().shuffle(&mut around);
            let step = around.into_iter().find(|&pos| cx.block(pos).has(BlockFlag::FullTop) && !sees_sky(cx, pos));
            if let Some(step) = step.filter(|_| !cx.host.collides(cx.me().bounds(), Obstacles::Solids)) {
                cx.set(WALK_TARGET, WalkTarget::new(step, self.speed));
            }
            true
        })
    }
}

/// Outside a village, walks to a random place that is nearer to one, or at least no farther.
#[derive(Clone, Copy, Debug)]
pub struct GoToClosestVillage {
    /// A multiple of the movement speed.
    pub speed: f32,
    /// It stops within this Manhattan distance.
    pub close_enough: u32,
}

impl IntoTask<Minecraft> for GoToClosestVillage {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("GoToClosestVillage").absent(WALK_TARGET).run(move |cx| {
            if is_in_village(cx, cx.own_block()) {
                return cx.refuse("is in a village");
            }
            if let Some(step) = step_towards_village(cx) {
                cx.set(WALK_TARGET, WalkTarget::new(step, self.speed).within(self.close_enough));
            }
            true
        })
    }
}

fn step_towards_village(cx: &mut Cx) -> Option<BlockPos> {
    const TRIES: usize = 5;
    const REACH: Reach = Reach { horizontal: 15, vertical: 7 };
    let distance_of = |cx: &mut Cx, pos| village_distance(cx, Section::of(pos));
    let own = distance_of(cx, cx.own_block());
    let mut no_farther = None;
    for _ in 0..TRIES {
        let Some(step) = random_pos::land_around_by(cx, REACH, |cx, pos| -f64::from(distance_of(cx, pos))) else {
            continue;
        };
        match distance_of(cx, step.block()) {
            distance if distance < own => return Some(step.block()),
            distance if distance == own => no_farther = Some(step.block()),
            _ => {}
        }
    }
    no_farther
}
