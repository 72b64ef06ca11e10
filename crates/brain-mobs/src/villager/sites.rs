//! Keeping, reaching and giving up a remembered site.

use brain_behaviors::one_shot;
use brain_behaviors::random_pos::{self, QUARTER_TURN};
use brain_core::vanilla::memories::{CANT_REACH_WALK_TARGET_SINCE, HOME, JOB_SITE, POTENTIAL_JOB_SITE, WALK_TARGET};
use brain_core::{Cause, CauseKind, IntoTask, Memory, Task};
use brain_host::{
    Aabb, BlockFlag, BlockKey, BlockPos, Class, Cx, EntityFlag, EntityKey, GlobalPos, Minecraft, MobContext, PoiKind,
    PoiKinds, PoiLookup, Reach, WalkTarget,
};

use super::body::{held_sites, is_asleep, known_career};
use super::words::block_of_any;

/// Within 16 blocks of a site, forgets it if it is gone, or is a bed that someone else lies in.
#[derive(Clone, Copy, Debug)]
pub struct ValidateNearbyPoi {
    /// The site.
    pub site: Memory<GlobalPos>,
    /// What must be there.
    pub kinds: PoiKinds,
}

impl IntoTask<Minecraft> for ValidateNearbyPoi {
    fn into_task(self) -> Task<Minecraft> {
        const RANGE: f64 = 16.0;
        one_shot("ValidateNearbyPoi").present(self.site).run(move |cx, site| {
            if !cx.is_at(site, RANGE) {
                return cx.refuse_with(|| {
                    format!("is not within {RANGE} blocks of its {} at {}", block_of_any(self.kinds), site.pos)
                });
            }
            match cx.poi_at(site) {
                PoiLookup::Unloaded => {}
                PoiLookup::Found(poi) if self.kinds.contains(poi.kind) => {
                    // No workstation or bell is a bed, so its block need not be read.
                    if matches!(poi.kind, PoiKind::Home | PoiKind::Own(_)) && is_taken_bed(cx, site.pos) {
                        cx.report_loss(self.site, |cx| occupied(cx, site.pos));
                        cx.erase(self.site);
                        if !has_sleeping_villager(cx, site.pos) {
                            release(cx, site);
                        }
                    }
                }
                _ => {
                    cx.report_loss(self.site, |_| {
                        let words = format!("its {} at {} was gone", block_of_any(self.kinds), site.pos);
                        Cause::new(CauseKind::Absence, words).at(site.pos)
                    });
                    cx.erase(self.site);
                }
            }
            true
        })
    }
}

fn is_taken_bed(cx: &Cx, pos: BlockPos) -> bool {
    !is_asleep(cx) && {
        let block = cx.block(pos);
        block.is(BlockKey::VillagersCanSleepOnBed) && block.has(BlockFlag::Occupied)
    }
}

/// That a bed is occupied. One that was copied with its sleeper left out stays so for good.
pub(super) fn occupied(cx: &mut Cx, bed: BlockPos) -> Cause {
    let cause = if has_sleeping_villager(cx, bed) {
        Cause::new(CauseKind::Taken, format!("a villager lies in the bed at {bed}"))
    } else {
        Cause::new(CauseKind::Obstruction, format!("the bed at {bed} has occupied=true, with no villager in it"))
    };
    cause.at(bed)
}

fn has_sleeping_villager(cx: &mut Cx, bed: BlockPos) -> bool {
    cx.with_entities(Aabb::of_block(bed), Class::Living, |cx, found| {
        let mut there = found.iter().filter_map(|&id| cx.host.entity(id));
        there.any(|entity| entity.is(EntityKey::Villager) && entity.has(EntityFlag::Sleeping))
    })
}

/// Walks to a site, in stages if it is far, and gives it up if it is out of reach for too long.
#[derive(Clone, Copy, Debug)]
pub struct SetWalkTargetFromBlockMemory {
    /// The site.
    pub site: Memory<GlobalPos>,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// It stops within this Manhattan distance.
    pub close_enough: u32,
    /// Beyond this Manhattan distance it walks to a random place on the way.
    pub too_far: u32,
    /// It gives up once walks, to anywhere, have fallen short for more ticks than this.
    pub patience: i64,
}

impl IntoTask<Minecraft> for SetWalkTargetFromBlockMemory {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("SetWalkTargetFromBlockMemory")
            .registered(CANT_REACH_WALK_TARGET_SINCE)
            .absent(WALK_TARGET)
            .present(self.site)
            .run(move |cx, failing_since, site| {
                let distance = site.pos.manhattan(cx.own_block());
                let goal = if !cx.is_here(site) || failing_since.is_some_and(|time| cx.since(time) > self.patience) {
                    None
                } else if distance > self.too_far {
                    self.stage_towards(cx, site.pos)
                } else if distance > self.close_enough {
                    Some(site.pos)
                } else {
                    cx.clear_obstacle();
                    return true;
                };
                match goal {
                    Some(goal) => cx.set(WALK_TARGET, WalkTarget::new(goal, self.speed).within(self.close_enough)),
                    None => {
                        cx.report_loss(self.site, |cx| self.explain_giving_up(cx, site, failing_since));
                        give_up(cx, self.site);
                        cx.set(CANT_REACH_WALK_TARGET_SINCE, cx.now());
                    }
                }
                true
            })
    }
}

impl SetWalkTargetFromBlockMemory {
    fn explain_giving_up(&self, cx: &Cx, site: GlobalPos, failing_since: Option<i64>) -> Cause {
        let why = match failing_since.filter(|&time| cx.since(time) > self.patience) {
            _ if !cx.is_here(site) => "which is in another dimension".to_owned(),
            Some(time) => format!(
                "as its cant_reach_walk_target_since, which a failed walk to anywhere set at tick {time}, was over {} ticks old",
                self.patience
            ),
            None => "as it found no way towards it".to_owned(),
        };
        let words = format!("it gave up its {} at {}, {why}", self.site.name(), site.pos);
        Cause::new(CauseKind::Other, words).at(site.pos)
    }

    fn stage_towards(&self, cx: &mut Cx, site: BlockPos) -> Option<BlockPos> {
        const TRIES: usize = 1000;
        const REACH: Reach = Reach { horizontal: 15, vertical: 7 };
        for tries in 1..=TRIES {
            let stage = random_pos::default_towards(cx, REACH, site.bottom_center(), QUARTER_TURN).map(|at| at.block());
            // The game makes its last try, and gives up without looking at the result.
            if tries < TRIES && stage.is_some_and(|stage| stage.manhattan(cx.own_block()) <= self.too_far) {
                return stage;
            }
        }
        None
    }
}

/// Forgets a site, and gives back its ticket if what stands there fits the memory.
pub(super) fn give_up(cx: &mut Cx, memory: Memory<GlobalPos>) {
    let Some(site) = cx.get(memory) else { return };
    let fitting = match memory.any() {
        key if key == HOME.any() => PoiKind::Home.into(),
        key if key == JOB_SITE.any() => {
            known_career(cx, cx.id()).map_or_else(PoiKind::job_sites, |career| held_sites(career.profession))
        }
        key if key == POTENTIAL_JOB_SITE.any() => PoiKind::job_sites(),
        _ => PoiKind::Meeting.into(),
    };
    let may_fit = match cx.poi_at(site) {
        PoiLookup::Found(poi) => fitting.contains(poi.kind),
        PoiLookup::Absent => false,
        // A ticket that is never given back is lost for good, so the host gets the chance.
        PoiLookup::Unloaded => true,
    };
    if may_fit {
        release(cx, site);
    }
    cx.erase(memory);
}

pub(super) fn release(cx: &mut Cx, site: GlobalPos) {
    if let Some(pois) = cx.host.pois() {
        pois.release(site);
    }
}
