//! Turning `walk_target` into a path, and seeing it through.

use std::ops::RangeInclusive;

use brain_core::vanilla::PathProgress;
use brain_core::vanilla::memories::{CANT_REACH_WALK_TARGET_SINCE, PATH, WALK_TARGET};
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::{BlockPos, Cx, EntityFlag, Minecraft, MobContext, PathInfo, Reach, WalkTarget};
use brain_sensors::causes::no_path;

use super::motion::Motion;
use super::random_pos::{self, QUARTER_TURN};
use super::words::purpose;

/// With no path at all, the mob tries a random step of this reach towards its goal.
const DETOUR: Reach = Reach { horizontal: 10, vertical: 7 };
/// A goal that has moved farther than this is planned for again.
const REPLAN_DISTANCE: f64 = 2.0;

/// Walks to `walk_target`, and erases it on arriving or giving up.
///
/// A path that falls short is still followed, and stamps `cant_reach_walk_target_since`.
#[derive(Clone, Debug)]
pub struct MoveToTargetSink {
    /// For how long it keeps to one walk.
    pub ticks: RangeInclusive<i32>,
}

impl MoveToTargetSink {
    /// As most mobs of the game have it.
    pub const USUAL: Self = Self { ticks: 150..=250 };
    /// A mob that got stuck sits out fewer tries than this.
    pub const STUCK_PAUSE: i32 = 40;

    /// This sink, calling `hook` whenever it has set off: at its start, and again for a goal that has moved.
    pub fn on_setting_off(self, hook: fn(&mut Cx)) -> Task<Minecraft> {
        Task::timed(Sink { ticks: self.ticks, on_setting_off: hook })
    }
}

impl IntoTask<Minecraft> for MoveToTargetSink {
    fn into_task(self) -> Task<Minecraft> {
        self.on_setting_off(|_| {})
    }
}

struct Sink {
    ticks: RangeInclusive<i32>,
    on_setting_off: fn(&mut Cx),
}

/// The walk in hand.
#[derive(Clone, Debug, Default)]
struct Walk {
    pause: i32,
    path_serial: Option<u64>,
    goal: BlockPos,
    speed: f32,
    /// The path or the goal had changed when it was last asked whether it can continue.
    has_news: bool,
}

impl Behavior<Minecraft> for Sink {
    type State = Walk;

    fn declare(&self) -> Declaration {
        Declaration::new("MoveToTargetSink")
            .when([CANT_REACH_WALK_TARGET_SINCE.registered(), PATH.absent(), WALK_TARGET.present()])
            .lasting(self.ticks.clone())
    }

    fn can_start(&self, walk: &mut Walk, cx: &mut Cx) -> bool {
        if walk.pause > 0 {
            walk.pause -= 1;
            return cx.refuse("is pausing after getting stuck");
        }
        let Some((target, goal)) = goal_ahead(cx) else {
            cx.erase(WALK_TARGET);
            cx.erase(CANT_REACH_WALK_TARGET_SINCE);
            return cx.refuse("has arrived");
        };
        let has_path = walk.plan(cx, target, goal);
        if !has_path {
            cx.erase(WALK_TARGET);
        }
        has_path
    }

    fn start(&self, walk: &mut Walk, cx: &mut Cx) {
        walk.set_off(cx);
        (self.on_setting_off)(cx);
    }

    fn can_continue(&self, walk: &mut Walk, cx: &mut Cx) -> bool {
        let is_spectator = |cx: &Cx, id| cx.host.entity(id).is_some_and(|entity| entity.has(EntityFlag::Spectator));
        if walk.path_serial.is_none() {
            return cx.refuse("has lost its path");
        }
        let state = cx.nav_state();
        if state.is_done() {
            let goal = walk.goal;
            return cx.refuse_with(|| {
                format!("{} its path to {goal}", if state.is_stuck { "got stuck on" } else { "has come to the end of" })
            });
        }
        let Some((target, goal)) = goal_ahead(cx) else {
            return cx.refuse(if cx.has(WALK_TARGET) { "has arrived" } else { "no longer wants to go there" });
        };
        walk.has_news = state.path.map(|path| path.serial) != walk.path_serial || walk.is_far_from(goal);
        cx.require(!target.tracker.entity().is_some_and(|id| is_spectator(cx, id)), "does not follow a spectator")
    }

    fn tick(&self, walk: &mut Walk, cx: &mut Cx) {
        if !walk.has_news {
            return;
        }
        if let Some(progress) = cx.nav_state().progress().filter(|progress| Some(progress.serial) != walk.path_serial) {
            walk.path_serial = Some(progress.serial);
            cx.set(PATH, progress);
        }
        if let Some((target, goal)) = goal_ahead(cx)
            && walk.is_far_from(goal)
            && walk.plan(cx, target, goal)
        {
            self.start(walk, cx);
        }
    }

    fn stop(&self, walk: &mut Walk, cx: &mut Cx) {
        if goal_ahead(cx).is_some() && cx.nav_state().is_stuck {
            walk.pause = cx.level_random().int_below(MoveToTargetSink::STUCK_PAUSE);
        }
        cx.stop_navigation();
        cx.erase(WALK_TARGET);
        cx.erase(PATH);
        walk.path_serial = None;
    }
}

/// The walk target and its block, unless the body has arrived. An entity that was never located is no goal.
fn goal_ahead(cx: &mut Cx) -> Option<(WalkTarget, BlockPos)> {
    let target = cx.get(WALK_TARGET)?;
    let goal = cx.goal_block(target.tracker)?;
    (goal.manhattan(cx.own_block()) > target.close_enough).then_some((target, goal))
}

/// A stroll that leads nowhere is no obstacle. A bed, a foe or the like that is out of reach is one.
fn comment_on_path(cx: &mut Cx, target: WalkTarget, goal: BlockPos, path: Option<PathInfo>) {
    let gets_there = path.is_some_and(|path| path.reaches || path.end.manhattan(goal) <= target.close_enough.max(1));
    match (purpose(cx, target.tracker), path) {
        (Some(_), _) if gets_there => cx.clear_obstacle(),
        (None, _) if gets_there => {}
        (Some(purpose), Some(path)) => {
            cx.report_cause(|cx| no_path(cx, purpose, goal, Some(path.end)));
        }
        (_, Some(_)) => cx.remark(|| format!("no path to {goal}")),
        (_, None) => cx.remark(|| format!("cannot set out for {goal} from where it is")),
    }
}

impl Walk {
    fn is_far_from(&self, goal: BlockPos) -> bool {
        goal.distance_squared(self.goal) > REPLAN_DISTANCE * REPLAN_DISTANCE
    }

    fn plan(&mut self, cx: &mut Cx, target: WalkTarget, goal: BlockPos) -> bool {
        cx.memories.reserve(CANT_REACH_WALK_TARGET_SINCE);
        let direct = cx.path_to(goal, 0);
        if cx.wants_reasons() {
            comment_on_path(cx, target, goal, direct);
        }
        if direct.is_some_and(|path| path.reaches) {
            cx.erase(CANT_REACH_WALK_TARGET_SINCE);
        } else if !cx.has(CANT_REACH_WALK_TARGET_SINCE) {
            cx.set(CANT_REACH_WALK_TARGET_SINCE, cx.now());
        }
        let path = direct.or_else(|| {
            let step = random_pos::default_towards(cx, DETOUR, goal.bottom_center(), QUARTER_TURN)?;
            cx.path_to(step.block(), 0)
        });
        (self.path_serial, self.goal, self.speed) = (path.map(|path| path.serial), goal, target.speed);
        path.is_some()
    }

    fn set_off(&self, cx: &mut Cx) {
        let (Some(serial), Some(navigation)) = (self.path_serial, cx.host.navigation()) else { return };
        navigation.follow(self.speed.into());
        // The navigation may have kept an equal path that it was already on. The next tick adopts that one.
        let progress = navigation.state().progress().filter(|progress| progress.serial == serial);
        cx.set(PATH, progress.unwrap_or(PathProgress::new(serial, None, None)));
    }
}

/// One tick of [following the path](brain_host::Navigation::advance), after which the `path` memory shows how far the
/// body has come. It belongs just before the brain tick.
pub fn advance_navigation(cx: &mut Cx) {
    let Some(navigation) = cx.host.navigation() else { return };
    navigation.advance();
    if let Some(&remembered) = cx.memories.get(PATH)
        && let Some(progress) = navigation.state().progress()
        && progress.serial == remembered.serial
        && progress != remembered
        && let Some(path) = cx.memories.get_mut(PATH)
    {
        *path = progress;
    }
}
