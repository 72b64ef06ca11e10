//! The round from chest to chest.

use brain_behaviors::{Acts, Approach, Motion};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Cause, CauseKind, Declaration};
use brain_host::state::PATHS_BELOW_SURFACE;
use brain_host::{BlockKeys, BlockPos, BodyFlag, Chest, Cx, Minecraft, MobContext, Reach};

use super::errand::{self, Errand, VISIT_TICKS};
use super::reach::{arms_length, can_get_at, is_within};
use super::search::{self, Target};
use crate::aims;

/// For how many ticks it rests when it has run out of chests to try.
pub const IDLE_COOLDOWN: i32 = 140;
/// It waits at this distance from a chest that someone else has open.
pub const QUEUE_DISTANCE: f64 = 3.0;
/// Pushed farther than this from an open chest, it walks back and begins again.
const WORKING_DISTANCE: f64 = 2.0;

/// With an empty hand, tries the nearest source chests until one has something. With a full one, tries the nearest
/// destinations until one is empty or holds the same item.
///
/// It keeps its chest when it is stopped, so that it takes the job up again after a panic.
#[derive(Clone, Copy, Debug)]
pub struct TransportItemsBetweenContainers {
    /// A multiple of the movement speed.
    pub speed: f32,
    /// The chests that it takes from.
    pub sources: BlockKeys,
    /// The chests that it fills.
    pub destinations: BlockKeys,
    /// How far it looks, from its own block. A passenger looks only next to itself.
    pub search: Reach,
}

/// The job in hand.
#[derive(Clone, Debug, Default)]
pub struct Job {
    target: Option<Target>,
    phase: Phase,
    /// Room for a search.
    chests: Vec<BlockPos>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Traveling,
    Queuing,
    /// What it found on arriving, and the ticks since.
    Visiting(Errand, u32),
}

impl Behavior<Minecraft> for TransportItemsBetweenContainers {
    type State = Job;

    fn declare(&self) -> Declaration {
        Declaration::new("TransportItemsBetweenContainers")
            .when([VISITED_BLOCK_POSITIONS.registered(), UNREACHABLE_TRANSPORT_BLOCK_POSITIONS.registered()])
            .when([TRANSPORT_ITEMS_COOLDOWN_TICKS.absent(), IS_PANICKING.absent()])
            .never_timing_out()
    }

    fn can_start(&self, _: &mut Job, cx: &mut Cx) -> bool {
        cx.require(!cx.body().has(BodyFlag::Leashed), "is on a leash")
    }

    fn start(&self, _: &mut Job, cx: &mut Cx) {
        cx.set(PATHS_BELOW_SURFACE, ());
    }

    fn can_continue(&self, job: &mut Job, cx: &mut Cx) -> bool {
        (!cx.has(TRANSPORT_ITEMS_COOLDOWN_TICKS) || cx.defer("has given up for now"))
            && cx.require(!cx.has(IS_PANICKING), "is panicking")
            && self.can_start(job, cx)
    }

    fn tick(&self, job: &mut Job, cx: &mut Cx) {
        let Some((pos, chest)) = self.valid_target(job, cx) else { return self.choose_target(job, cx) };
        if job.phase == Phase::Queuing && !search::is_busy(cx, &chest) {
            job.phase = Phase::Traveling;
            self.walk(cx, pos);
        }
        if job.phase == Phase::Traveling {
            self.travel(job, cx, pos, &chest);
        }
        job.visit(cx, pos, &chest);
    }

    fn stop(&self, job: &mut Job, cx: &mut Cx) {
        job.set_out(cx);
        cx.erase(PATHS_BELOW_SURFACE);
    }
}

impl TransportItemsBetweenContainers {
    fn wanted(&self, cx: &Cx) -> BlockKeys {
        if errand::is_fetching(cx) { self.sources } else { self.destinations }
    }

    fn valid_target(&self, job: &mut Job, cx: &mut Cx) -> Option<(BlockPos, Chest)> {
        let Target { pos, serial, .. } = job.target.filter(|target| target.keys.intersects(self.wanted(cx)))?;
        let chest = search::chest_at(cx, pos).filter(|chest| chest.serial == serial && !chest.is_blocked)?;
        if job.phase != Phase::Traveling || can_get_at(cx, pos, &chest) {
            return Some((pos, chest));
        }
        cx.remark(|| format!("cannot get at the chest at {pos}"));
        if !search::note_unreachable(cx, pos) {
            job.give_up(cx, |_| Cause::new(CauseKind::Other, "has found too many chests out of reach"));
        }
        None
    }

    fn choose_target(&self, job: &mut Job, cx: &mut Cx) {
        job.drop_target(cx);
        job.target = search::nearest_chest(cx, self.wanted(cx), self.search, &mut job.chests);
        match job.target {
            Some(target) if search::note_visited(cx, target.pos) => return job.set_out(cx),
            Some(_) => job.give_up(cx, |_| Cause::new(CauseKind::Other, "has tried too many chests")),
            None => job.give_up(cx, |cx| {
                let errand = if errand::is_fetching(cx) { "take from" } else { "put its items in" };
                let cause = search::explain_lack(cx, self.wanted(cx), self.search);
                Cause::consequence(format!("finds no chest to {errand}")).because(cause)
            }),
        }
        self.stop(job, cx);
    }

    fn travel(&self, job: &mut Job, cx: &mut Cx, pos: BlockPos, chest: &Chest) {
        let reach = arms_length(cx);
        if is_within(cx, cx.position(), chest, QUEUE_DISTANCE) && search::is_busy(cx, chest) {
            cx.remark(|| format!("waits its turn at the chest at {pos}"));
            cx.stop_horizontally();
            job.phase = Phase::Queuing;
        } else if is_within(cx, cx.position(), chest, reach) {
            job.phase = Phase::Visiting(Errand::at(cx, pos, chest), 0);
        } else {
            self.walk(cx, pos);
        }
    }

    fn walk(&self, cx: &mut Cx, pos: BlockPos) {
        cx.approach(pos, Approach { speed: self.speed, close_enough: 0 });
    }
}

impl Job {
    fn visit(&mut self, cx: &mut Cx, pos: BlockPos, chest: &Chest) {
        let Phase::Visiting(errand, ticks) = &mut self.phase else { return };
        if !is_within(cx, cx.position(), chest, WORKING_DISTANCE) {
            return self.set_out(cx);
        }
        *ticks += 1;
        cx.set(LOOK_TARGET, pos.into());
        cx.stop_horizontally();
        errand.act_out(cx, pos, *ticks);
        if *ticks >= VISIT_TICKS {
            if errand::move_items(cx, pos, chest) {
                cx.clear_obstacle();
                if errand::is_fetching(cx) {
                    cx.achieve(aims::SORTING);
                }
                search::forget_chests(cx);
            }
            self.drop_target(cx);
            self.set_out(cx);
        }
    }

    fn set_out(&mut self, cx: &mut Cx) {
        errand::turn_away(cx);
        self.phase = Phase::Traveling;
    }

    fn drop_target(&mut self, cx: &mut Cx) {
        self.target = None;
        cx.stop_navigation();
        cx.erase(WALK_TARGET);
    }

    fn give_up(&mut self, cx: &mut Cx, cause: impl FnOnce(&mut Cx) -> Cause) {
        cx.report_cause(cause);
        self.drop_target(cx);
        cx.set(TRANSPORT_ITEMS_COOLDOWN_TICKS, IDLE_COOLDOWN);
        search::forget_chests(cx);
    }
}
