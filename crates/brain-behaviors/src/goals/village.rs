//! Roaming a village by night.

use brain_host::{
    BlockKey, BlockPos, BodyFlag, Cx, Key, MobContext, Occupancy, PoiKind, PoiKinds, PoiQuery, Reach, Section,
};
use goal_scheduler::{Flag, Goal};

use super::common::is_under_way;
use super::terms::{Declared, Terms};
use crate::random_pos::{self, QUARTER_TURN};
use crate::{Motion, villages};

/// A site counts as visited from this near.
const NEAR: f32 = 4.0;
const SITES_REMEMBERED: usize = 15;
/// In sections. Only a place that was once near a village is just so far from one.
const FARTHEST_VILLAGE: u8 = 6;

/// While it is dark, walks to claimed beds, bells and workstations that it has not lately visited, or to the first
/// door on the way.
#[derive(Clone, Debug)]
pub struct MoveThroughVillageGoal {
    speed: f64,
    site: BlockPos,
    /// The oldest first.
    visited: [Option<BlockPos>; SITES_REMEMBERED],
}

impl MoveThroughVillageGoal {
    /// At a multiple of the movement speed.
    pub const fn at(speed: f64) -> Self {
        Self { speed, site: BlockPos::new(0, 0, 0), visited: [None; SITES_REMEMBERED] }
    }

    fn site_near(&self, cx: &mut Cx, pos: BlockPos) -> Option<BlockPos> {
        const RADIUS: u32 = 10;
        let kinds = PoiKind::all().filter(|kind| kind.makes_village()).collect::<PoiKinds>();
        cx.with_pois(PoiQuery::new(kinds, pos, RADIUS, Occupancy::Occupied), |_, sites| {
            sites.iter().map(|site| site.pos).find(|&site| !self.visited.contains(&Some(site)))
        })
    }

    fn choose_site(&self, cx: &mut Cx) -> Option<BlockPos> {
        const REACH: Reach = Reach { horizontal: 15, vertical: 7 };
        let point = random_pos::land_around_by(cx, REACH, |cx, pos| {
            let site = if villages::is_in_village(cx, pos) { self.site_near(cx, pos) } else { None };
            site.map_or(f64::NEG_INFINITY, |site| -site.distance_squared(cx.own_block()))
        })?;
        self.site_near(cx, point.block())
    }
}

/// As in the game, every later search of the mob plans through doors, though it cannot open one.
fn search(cx: &mut Cx, goal: BlockPos) -> bool {
    let set_opens_doors = |cx: &mut Cx, opens| _ = cx.host.navigation().map(|it| it.set_opens_doors(opens));
    set_opens_doors(cx, cx.body().has(BodyFlag::BreaksDoors));
    let is_found = cx.path_to(goal, 0).is_some();
    set_opens_doors(cx, true);
    is_found
}

fn first_doorway(cx: &mut Cx) -> Option<BlockPos> {
    const LONGEST_PATH: usize = 4096;
    for index in 0..LONGEST_PATH {
        let node = cx.host.navigation()?.found_node(index)?;
        if cx.block(node.above()).is(BlockKey::MobInteractableDoors) {
            return Some(node);
        }
    }
    None
}

impl Declared for MoveThroughVillageGoal {
    fn declare(&self) -> Terms {
        Terms::new("MoveThroughVillageGoal").holding(Flag::Move)
    }
}

impl Goal<Cx<'_, '_>> for MoveThroughVillageGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        const STEP: Reach = Reach { horizontal: 10, vertical: 7 };
        if cx.host.is_bright_outside() {
            return cx.refuse("it is bright outside");
        }
        if villages::village_distance(cx, Section::of(cx.own_block())) > FARTHEST_VILLAGE {
            return cx.refuse("no village is near");
        }
        let Some(site) = self.choose_site(cx) else { return cx.refuse("found no place in the village to visit") };
        self.site = site;
        let has_path = search(cx, site)
            || random_pos::default_towards(cx, STEP, site.bottom_center(), QUARTER_TURN)
                .is_some_and(|point| search(cx, point.block()));
        has_path && first_doorway(cx).is_none_or(|doorway| cx.path_to(doorway, 0).is_some())
            || cx.refuse("found no path through the village")
    }

    fn start(&mut self, cx: &mut Cx) {
        cx.follow_path(self.speed);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        let has_arrived = cx.is_near(self.site, (cx.me().size.width + NEAR).into());
        is_under_way(cx) && cx.require(!has_arrived, "has come to the place that it chose")
    }

    fn stop(&mut self, cx: &mut Cx) {
        if cx.nav_state().is_done() || cx.is_near(self.site, NEAR.into()) {
            self.visited.rotate_left(1);
            self.visited[SITES_REMEMBERED - 1] = Some(self.site);
        }
    }
}
