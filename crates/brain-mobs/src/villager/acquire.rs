//! Claiming a bed, a bell or a workstation.

use brain_behaviors::one_shot;
use brain_core::vanilla::activities;
use brain_core::vanilla::memories::{HOME, JOB_SITE, MEETING_POINT, POTENTIAL_JOB_SITE};
use brain_core::{Activity, Cause, CauseKind, IntoTask, Memory, Task};
use brain_host::{
    BlockFlag, BlockKey, BlockPos, Cx, EntityEvent, GlobalPos, Minecraft, MobContext, Occupancy, PathRequest, Poi,
    PoiKind, PoiKinds, PoiQuery,
};
use brain_sensors::POI_SEARCH_RADIUS;
use brain_sensors::causes::no_path;
use smallvec::SmallVec;

use super::aims::sites;
use super::sites::occupied;
use super::words::{block_of, block_of_any};

/// Scans are this far apart, and up to as much again.
const SCAN_INTERVAL: i32 = 20;
/// One path is asked for, to the nearest this many.
const CANDIDATES: usize = 5;
/// Each failure puts a site off for this much longer than the last, and up to as much again.
const RETRY_STEP: i32 = 40;
/// No site is put off for longer, and a failure this old is forgotten.
const RETRY_LIMIT: i64 = 400;

/// Every 20 to 39 ticks, looks for the nearest free site that the villager has a path to, and takes a ticket there.
#[derive(Clone, Copy, Debug)]
pub struct AcquirePoi(pub Claim);

/// What an [`AcquirePoi`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// A bed that nobody lies in, for `home`.
    Home,
    /// A bell, for an adult's `meeting_point`.
    MeetingPoint,
    /// A workstation of these kinds, for the `potential_job_site` of an adult without a `job_site`.
    JobSite(PoiKinds),
}

impl Claim {
    fn kinds(self) -> PoiKinds {
        match self {
            Self::Home => PoiKind::Home.into(),
            Self::MeetingPoint => PoiKind::Meeting.into(),
            Self::JobSite(kinds) => kinds,
        }
    }

    fn memory(self) -> Memory<GlobalPos> {
        match self {
            Self::Home => HOME,
            Self::MeetingPoint => MEETING_POINT,
            Self::JobSite(_) => POTENTIAL_JOB_SITE,
        }
    }

    /// The activity that needs it.
    fn activity(self) -> Activity {
        match self {
            Self::Home => activities::REST,
            Self::MeetingPoint => activities::MEET,
            Self::JobSite(_) => activities::WORK,
        }
    }

    /// Says why a scan found nothing. That there is none at all is an obstacle only in the hours that call for one.
    fn explain_lack(self, cx: &mut Cx) {
        let all = sites(cx, self.kinds());
        let none = |_: &mut Cx| {
            Cause::new(
                CauseKind::Absence,
                format!("no {} within {POI_SEARCH_RADIUS} blocks", block_of_any(self.kinds())),
            )
        };
        cx.clear_obstacle();
        match all.iter().find(|poi| poi.has_space()).or(all.first()) {
            Some(&poi) => cx.report_cause(|cx| explain_unfit(cx, poi, all.len())),
            None if self.kinds().is_empty() => cx.refuse("is a nitwit, and takes no workstation"),
            None if cx.scheduled() == Some(self.activity()) => cx.report_cause(none),
            None => cx.refuse_for(none),
        };
    }

    fn accepts(self, cx: &Cx, pos: BlockPos) -> bool {
        let block = cx.block(pos);
        self != Self::Home || block.is(BlockKey::VillagersCanSleepOnBed) && !block.has(BlockFlag::Occupied)
    }
}

/// Why it cannot have the best of the `count` sites in range.
fn explain_unfit(cx: &mut Cx, poi: Poi, count: usize) -> Cause {
    let (kind, state) = match poi.has_space() {
        false if count > 1 => (CauseKind::Taken, format!("is taken, and none of the {count} in range is free")),
        false => (CauseKind::Taken, "is taken".to_owned()),
        true if !cx.block(poi.pos).is(BlockKey::VillagersCanSleepOnBed) => {
            (CauseKind::Setting, "is not in #minecraft:villagers_can_sleep_on_bed".to_owned())
        }
        true => return occupied(cx, poi.pos),
    };
    Cause::new(kind, format!("the {} at {} {state}", block_of(poi.kind), poi.pos)).at(poi.pos)
}

impl IntoTask<Minecraft> for AcquirePoi {
    fn into_task(self) -> Task<Minecraft> {
        let Self(claim) = self;
        let task = one_shot("AcquirePoi").absent(claim.memory());
        let task = if matches!(claim, Claim::JobSite(_)) { task.absent(JOB_SITE) } else { task };
        task.run_with(move |search: &mut Search, cx| {
            let scans = cx.require(claim == Claim::Home || !cx.is_baby(), "is a baby")
                && (search.is_due(cx) || cx.defer("looks every 20 to 40 ticks"));
            if scans {
                search.scan(cx, claim);
            }
            scans
        })
        .supplying(claim.memory())
    }
}

#[derive(Clone, Debug, Default)]
struct Search {
    /// 0 until the first try.
    next_scan: i64,
    failures: Vec<Failure>,
}

/// A site that no path reached.
#[derive(Clone, Copy, Debug)]
struct Failure {
    pos: BlockPos,
    last_attempt: i64,
    delay: i64,
}

impl Failure {
    fn renew(&mut self, cx: &mut Cx) {
        let step = RETRY_STEP.saturating_add(cx.level_random().int_below(RETRY_STEP));
        (self.last_attempt, self.delay) = (cx.now(), (self.delay + i64::from(step)).min(RETRY_LIMIT));
    }
}

impl Search {
    /// It gives no reason for waiting, so that what the last scan found stays the behavior's remark.
    fn is_due(&mut self, cx: &mut Cx) -> bool {
        let is_first_try = self.next_scan == 0;
        if !is_first_try && cx.now() < self.next_scan {
            return false;
        }
        let jitter = cx.level_random().int_below(SCAN_INTERVAL);
        self.next_scan = cx.after(if is_first_try { jitter } else { SCAN_INTERVAL.saturating_add(jitter) });
        !is_first_try
    }

    fn scan(&mut self, cx: &mut Cx, claim: Claim) {
        self.failures.retain(|failure| cx.since(failure.last_attempt) < RETRY_LIMIT);
        let mut nearest = self.nearest(cx, claim.kinds());
        nearest.retain(|poi| claim.accepts(cx, poi.pos));
        let Some(&first) = nearest.first() else {
            if cx.wants_reasons() && self.failures.is_empty() {
                claim.explain_lack(cx);
            }
            return;
        };

        let targets: SmallVec<[BlockPos; CANDIDATES]> = nearest.iter().map(|poi| poi.pos).collect();
        let reach = nearest.iter().map(|poi| poi.kind.reach()).fold(1, u32::max);
        let best = cx.find_path(&PathRequest::to_any(&targets, reach));
        if let Some(path) = best.filter(|path| path.reaches) {
            if cx.host.pois().is_some_and(|pois| pois.take(path.target)) {
                cx.set(claim.memory(), cx.here(path.target));
                if !matches!(claim, Claim::JobSite(_)) {
                    cx.send_entity_event(EntityEvent::VillagerHappy);
                }
                self.failures.clear();
                cx.clear_obstacle();
                let kind = nearest.iter().find(|poi| poi.pos == path.target).unwrap_or(&first).kind;
                cx.remark(|| format!("claimed the {} at {}", block_of(kind), path.target));
            } else {
                cx.remark(|| format!("another villager was quicker to claim {}", path.target));
            }
            return;
        }
        cx.report_cause(|cx| {
            let poi = nearest.iter().find(|poi| best.is_some_and(|path| path.target == poi.pos)).unwrap_or(&first);
            no_path(cx, &format!("the {}", block_of(poi.kind)), poi.pos, best.map(|path| path.end))
        });
        for pos in targets {
            if self.failures.iter().all(|failure| failure.pos != pos) {
                let mut failure = Failure { pos, last_attempt: 0, delay: 0 };
                failure.renew(cx);
                self.failures.push(failure);
            }
        }
    }

    /// The nearest free sites that are not put off, nearest first and otherwise in scan order.
    fn nearest(&mut self, cx: &mut Cx, kinds: PoiKinds) -> SmallVec<[Poi; CANDIDATES + 1]> {
        let center = cx.own_block();
        cx.with_pois(PoiQuery::new(kinds, center, POI_SEARCH_RADIUS, Occupancy::HasSpace), |cx, free| {
            let mut nearest = SmallVec::<[Poi; CANDIDATES + 1]>::new();
            for &poi in free.iter().filter(|poi| self.may_retry(cx, poi.pos)) {
                let distance = center.distance_squared(poi.pos);
                nearest.insert(nearest.partition_point(|near| center.distance_squared(near.pos) <= distance), poi);
                nearest.truncate(CANDIDATES);
            }
            nearest
        })
    }

    /// A retry counts as a new failure at once, even for a site that is too far down the list to be tried.
    fn may_retry(&mut self, cx: &mut Cx, pos: BlockPos) -> bool {
        let Some(failure) = self.failures.iter_mut().find(|failure| failure.pos == pos) else { return true };
        let is_due = cx.since(failure.last_attempt) >= failure.delay;
        if is_due {
            failure.renew(cx);
        }
        is_due
    }
}
