//! Taking fright, and calming down.

use brain_behaviors::{entity_in_words, one_shot};
use brain_core::vanilla::activities::PANIC;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Cause, Declaration, IntoTask, Task};
use brain_host::{Cx, Minecraft, MobContext};

use super::golem::{PANIC_QUORUM, summon_golem_if_needed};

/// A scared villager tries for a golem whenever the game time is a multiple of this.
const SUMMON_PERIOD: i64 = 100;

/// Switches a hurt or threatened villager to `panic`, and has it try to summon an iron golem.
///
/// It times out and starts again every 62 ticks, and the tick on which it times out makes no attempt.
#[derive(Clone, Copy, Debug)]
pub struct VillagerPanicTrigger;

impl Behavior<Minecraft> for VillagerPanicTrigger {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("VillagerPanicTrigger")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        if !is_scared(cx) {
            return;
        }
        if !cx.is_active(PANIC) {
            if cx.wants_reasons() {
                let fear = cx.get(NEAREST_HOSTILE).map(|id| format!("is scared of {}", entity_in_words(cx.host, id)));
                cx.remark(|| fear.unwrap_or_else(|| "has been hurt".into()));
            }
            cx.erase(WALK_TARGET);
            drop_everything(cx);
        }
        cx.switch_if_possible(PANIC);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        is_scared(cx)
            || cx.refuse_for(|_| {
                Cause::consequence("is not hurt, and sees nothing to fear").for_lack_of(NEAREST_HOSTILE)
            })
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if cx.now() % SUMMON_PERIOD == 0 {
            summon_golem_if_needed(cx, PANIC_QUORUM);
        }
    }
}

/// Goes back to the schedule once the villager is neither scared nor within 6 blocks of whoever hurt it.
#[derive(Clone, Copy, Debug)]
pub struct VillagerCalmDown;

impl IntoTask<Minecraft> for VillagerCalmDown {
    fn into_task(self) -> Task<Minecraft> {
        const SAFE_DISTANCE: f64 = 6.0;
        one_shot("VillagerCalmDown").writes(HURT_BY).registered(HURT_BY_ENTITY).writes(NEAREST_HOSTILE).run(
            |cx, attacker| {
                if !is_scared(cx)
                    && attacker.is_none_or(|id| cx.distance_squared_to(id) > SAFE_DISTANCE * SAFE_DISTANCE)
                {
                    cx.erase(HURT_BY);
                    cx.erase(HURT_BY_ENTITY);
                    cx.consult_schedule();
                } else {
                    cx.refuse("is still scared, or near its attacker");
                }
                true
            },
        )
    }
}

fn is_scared(cx: &Cx) -> bool {
    cx.has(HURT_BY) || cx.has(NEAREST_HOSTILE)
}

/// Forgets its path, and whatever it was looking at or dealing with.
pub(super) fn drop_everything(cx: &mut Cx) {
    cx.erase(PATH);
    cx.erase(LOOK_TARGET);
    cx.erase(BREED_TARGET);
    cx.erase(INTERACTION_TARGET);
}
