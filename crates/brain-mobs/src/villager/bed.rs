//! Going to bed and getting up.

use brain_behaviors::{close_doors_behind, one_shot};
use brain_core::vanilla::activities::REST;
use brain_core::vanilla::memories::{CANT_REACH_WALK_TARGET_SINCE, HOME, LAST_SLEPT, LAST_WOKEN, WALK_TARGET};
use brain_core::{Behavior, Cause, CauseKind, Declaration, IntoTask, Task};
use brain_host::{BlockFlag, BlockKey, Cx, EntityFlag, Minecraft, MobContext, Vec3};
use brain_sensors::causes::block_in_words;

use super::body::is_asleep;
use super::sites::occupied;
use crate::aims::own_trait;

/// It lies down from nearer than this to the bed's center.
const BEDSIDE: f64 = 2.0;
/// A villager that was woken stays up this long.
const AWAKE_FOR: i64 = 100;
/// After this behavior has woken it, a start does nothing for this long.
const PAUSE_AFTER: i32 = 40;
/// It is in bed while it is higher than this above the bed's block, and nearer than this to its center.
const IN_BED_HEIGHT: f64 = 0.4;
const IN_BED_DISTANCE: f64 = 1.14;

/// Lies down at `home`, and stays there while `rest` is active.
#[derive(Clone, Copy, Debug)]
pub struct SleepInBed;

impl Behavior<Minecraft> for SleepInBed {
    /// The end of the pause after getting up.
    type State = i64;

    fn declare(&self) -> Declaration {
        Declaration::new("SleepInBed").never_timing_out().when([
            HOME.present(),
            LAST_WOKEN.registered(),
            LAST_SLEPT.registered(),
            WALK_TARGET.registered(),
            CANT_REACH_WALK_TARGET_SINCE.registered(),
        ])
    }

    fn can_start(&self, _: &mut i64, cx: &mut Cx) -> bool {
        let Some(home) = cx.get(HOME) else { return cx.refuse("has no bed") };
        let was_just_woken = cx.get(LAST_WOKEN).is_some_and(|time| (1..AWAKE_FOR).contains(&cx.since(time)));
        let place = home.pos;
        if cx.me().has(EntityFlag::Riding) {
            cx.refuse_for(|cx| own_trait(cx, "cannot lie down while it rides"))
        } else if was_just_woken {
            cx.refuse_for(|_| Cause::new(CauseKind::Waiting, "was woken less than 100 ticks ago"))
        } else if !cx.is_at(home, BEDSIDE) {
            let words = || format!("is not within {BEDSIDE} blocks of its bed at {place}");
            cx.refuse_for(|_| Cause::new(CauseKind::Distance, words()).at(place).ask_way_to(place))
        } else if !cx.block(place).is(BlockKey::VillagersCanSleepOnBed) {
            cx.refuse_for(|cx| {
                let words =
                    format!("{} is not in #minecraft:villagers_can_sleep_on_bed", block_in_words(cx.host, place));
                Cause::new(CauseKind::Setting, words).at(place)
            })
        } else {
            !cx.block(place).has(BlockFlag::Occupied) || cx.refuse_for(|cx| occupied(cx, place))
        }
    }

    fn start(&self, paused_until: &mut i64, cx: &mut Cx) {
        let Some(home) = cx.get(HOME).filter(|_| cx.now() > *paused_until) else { return };
        close_doors_behind(cx, &[]);
        if let Some(position) = cx.host.village().and_then(|village| village.lie_down(home.pos)) {
            moved_to(cx, position);
            cx.me_mut().flags.set(EntityFlag::Sleeping, true);
            cx.set(LAST_SLEPT, cx.now());
        }
        cx.erase(WALK_TARGET);
        cx.erase(CANT_REACH_WALK_TARGET_SINCE);
    }

    fn can_continue(&self, _: &mut i64, cx: &mut Cx) -> bool {
        let activity = cx.activity();
        let is_in_bed = cx.get(HOME).is_some_and(|home| {
            cx.position().y > f64::from(home.pos.y) + IN_BED_HEIGHT && cx.is_near(home.pos, IN_BED_DISTANCE)
        });
        (cx.is_active(REST) || cx.refuse_with(|| format!("got up for the activity {activity}")))
            && cx.require(is_in_bed, "is not lying in its bed")
    }

    fn stop(&self, paused_until: &mut i64, cx: &mut Cx) {
        if is_asleep(cx) {
            wake(cx);
            *paused_until = cx.after(PAUSE_AFTER);
        }
    }
}

/// Gets a sleeper up when `rest` is not active.
#[derive(Clone, Copy, Debug)]
pub struct WakeUp;

impl IntoTask<Minecraft> for WakeUp {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("WakeUp").run(|cx| {
            let wakes = cx.require(is_asleep(cx), "is awake") && cx.require(!cx.is_active(REST), "it is time to rest");
            if wakes {
                wake(cx);
            }
            wakes
        })
    }
}

fn wake(cx: &mut Cx) {
    if let Some(position) = cx.host.village().map(|village| village.wake()) {
        moved_to(cx, position);
        cx.me_mut().flags.set(EntityFlag::Sleeping, false);
        cx.set(LAST_WOKEN, cx.now());
    }
}

/// The rest of this tick must see the new position, even on a host that queues the move.
fn moved_to(cx: &mut Cx, position: Vec3) {
    let size = cx.host.entity(cx.id()).map_or(cx.me().size, |me| me.size);
    let me = cx.me_mut();
    (me.position, me.size) = (position, size);
}
