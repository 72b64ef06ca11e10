//! Ringing the bell, and hiding when it is heard.

use brain_behaviors::one_shot;
use brain_core::vanilla::activities::HIDE;
use brain_core::vanilla::memories::*;
use brain_core::{IntoTask, Task};
use brain_host::{BlockKey, BlockPos, Cx, Minecraft, MobContext, Occupancy, PoiKind, PoiQuery, WalkTarget};

use super::panic::drop_everything;
use super::raid;

/// Beside its bell, rings it in one tick of twenty.
#[derive(Clone, Copy, Debug)]
pub struct RingBell;

impl IntoTask<Minecraft> for RingBell {
    fn into_task(self) -> Task<Minecraft> {
        const CHANCE_OF_WAITING: f32 = 0.95;
        const RANGE: f64 = 3.0;
        one_shot("RingBell").present(MEETING_POINT).run(|cx, bell| {
            if cx.level_random().float() <= CHANCE_OF_WAITING {
                return cx.defer("acts in one tick of twenty");
            }
            if bell.pos.distance_squared(cx.own_block()) < RANGE * RANGE
                && cx.block(bell.pos).is(BlockKey::Bell)
                && let Some(raids) = cx.host.raids()
            {
                raids.ring_bell(bell.pos);
            } else {
                cx.refuse_with(|| format!("is not within {RANGE} blocks of a bell at {}", bell.pos));
            }
            true
        })
    }
}

/// Switches a villager that has heard a bell to `hide`, unless there is a raid.
#[derive(Clone, Copy, Debug)]
pub struct ReactToBell;

impl IntoTask<Minecraft> for ReactToBell {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("ReactToBell").needs(HEARD_BELL_TIME).run(|cx| {
            if raid::stage(cx).is_none() {
                cx.switch_if_possible(HIDE);
            } else {
                cx.remark(|| "heard the bell, but the raid comes first".into());
            }
            true
        })
    }
}

/// Ends the hiding 300 ticks after the bell, or once the villager has spent long enough at its hiding place.
#[derive(Clone, Copy, Debug)]
pub struct SetHiddenState {
    /// How long is long enough.
    pub seconds: u32,
    /// It is at its hiding place when nearer than this.
    pub close_enough: u32,
}

impl IntoTask<Minecraft> for SetHiddenState {
    fn into_task(self) -> Task<Minecraft> {
        const ALARM_TICKS: i64 = 300;
        one_shot("SetHiddenState").present(HIDING_PLACE).present(HEARD_BELL_TIME).run_with(
            move |ticks_hidden: &mut u64, cx, place, heard| {
                if *ticks_hidden > u64::from(self.seconds) * 20 || cx.since(heard) >= ALARM_TICKS {
                    cx.erase(HEARD_BELL_TIME);
                    cx.erase(HIDING_PLACE);
                    cx.consult_schedule();
                    *ticks_hidden = 0;
                } else if place.pos.distance_squared(cx.own_block()) < f64::from(self.close_enough).powi(2) {
                    *ticks_hidden += 1;
                }
                true
            },
        )
    }
}

/// Chooses a bed to hide by, and walks there: the one it is at, or a random one, or its own.
#[derive(Clone, Copy, Debug)]
pub struct LocateHidingPlace {
    /// How far a random bed may be.
    pub radius: u32,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// It is at a bed when nearer than this.
    pub close_enough: u32,
}

impl IntoTask<Minecraft> for LocateHidingPlace {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("LocateHidingPlace")
            .absent(WALK_TARGET)
            .registered(HOME)
            .writes(HIDING_PLACE)
            .writes(PATH)
            .writes(LOOK_TARGET)
            .writes(BREED_TARGET)
            .writes(INTERACTION_TARGET)
            .run(move |cx, home| {
                let Some(bed) = self.bed_at_hand(cx).or_else(|| self.random_bed(cx)).or(home.map(|home| home.pos))
                else {
                    cx.refuse("has no bed to hide by");
                    return true;
                };
                drop_everything(cx);
                cx.set(HIDING_PLACE, cx.here(bed));
                if !cx.is_near(bed, self.close_enough.into()) {
                    cx.set(WALK_TARGET, WalkTarget::new(bed, self.speed).within(self.close_enough));
                }
                true
            })
    }
}

impl LocateHidingPlace {
    /// Only the first in scan order is tested, even if a later one is nearer.
    fn bed_at_hand(&self, cx: &mut Cx) -> Option<BlockPos> {
        let first =
            cx.with_pois(beds(cx, self.close_enough.saturating_add(1)), |_, beds| beds.first().map(|bed| bed.pos));
        first.filter(|&bed| cx.is_near(bed, self.close_enough.into()))
    }

    fn random_bed(&self, cx: &mut Cx) -> Option<BlockPos> {
        cx.with_pois(beds(cx, self.radius), |cx, beds| {
            cx.body_random().shuffle(beds);
            beds.first().map(|bed| bed.pos)
        })
    }
}

fn beds(cx: &Cx, radius: u32) -> PoiQuery {
    PoiQuery::new(PoiKind::Home, cx.own_block(), radius, Occupancy::Any)
}
