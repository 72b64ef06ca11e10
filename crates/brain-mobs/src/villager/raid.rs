//! Noticing a raid, and celebrating its end.

use std::ops::RangeInclusive;

use brain_behaviors::{Acts, one_shot};
use brain_core::vanilla::activities::{IDLE, PRE_RAID, RAID};
use brain_core::vanilla::memories::WALK_TARGET;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::{BlockPos, Cx, Dye, Effect, Key, Minecraft, MobContext, Raid, RaidId, RaidStage, Sound, WalkTarget};

use super::body::sees_sky;

const LOOKS_ONCE_IN: i32 = 20;

fn raid(cx: &mut Cx) -> Option<Raid> {
    let own_block = cx.own_block();
    cx.host.raids()?.raid_at(own_block)
}

/// The stage of the raid that the villager is in.
pub(super) fn stage(cx: &mut Cx) -> Option<RaidStage> {
    raid(cx).map(|raid| raid.stage)
}

pub(super) fn is_under_way(cx: &mut Cx) -> bool {
    matches!(stage(cx), Some(RaidStage::Gathering | RaidStage::Fighting | RaidStage::BetweenWaves))
}

/// In one tick of twenty, looks for a raid, and makes `pre_raid` or `raid` both the activity and the default.
#[derive(Clone, Copy, Debug)]
pub struct SetRaidStatus;

impl IntoTask<Minecraft> for SetRaidStatus {
    fn into_task(self) -> Task<Minecraft> {
        now_and_then("SetRaidStatus", |cx, stage| {
            let activity = match stage {
                Some(RaidStage::Gathering | RaidStage::BetweenWaves) => PRE_RAID,
                Some(_) => RAID,
                None => return,
            };
            cx.set_default_activity(activity);
            cx.switch_if_possible(activity);
        })
    }
}

/// In one tick of twenty, goes back to the schedule if the raid is over or lost.
#[derive(Clone, Copy, Debug)]
pub struct ResetRaidStatus;

impl IntoTask<Minecraft> for ResetRaidStatus {
    fn into_task(self) -> Task<Minecraft> {
        now_and_then("ResetRaidStatus", |cx, stage| {
            if matches!(stage, None | Some(RaidStage::Stopped | RaidStage::Lost)) {
                cx.set_default_activity(IDLE);
                cx.consult_schedule();
            }
        })
    }
}

fn now_and_then(name: &'static str, act: fn(&mut Cx, Option<RaidStage>)) -> Task<Minecraft> {
    one_shot(name).run(move |cx| {
        if !cx.level_random().one_in(LOOKS_ONCE_IN) {
            return cx.defer("looks for a raid in one tick of twenty");
        }
        let stage = stage(cx);
        let mut remark = |words: &str| cx.remark(|| words.to_owned());
        match stage {
            None => _ = cx.refuse("there is no raid here"),
            Some(RaidStage::Gathering) => remark("a raid is gathering"),
            Some(RaidStage::BetweenWaves) => remark("a raid is between waves"),
            Some(RaidStage::Fighting) => remark("a raid is being fought"),
            Some(RaidStage::Won) => remark("the raid is won"),
            Some(_) => remark("the raid is over"),
        }
        act(cx, stage);
        true
    })
}

/// Indoors, walks to a random place under the open sky.
#[derive(Clone, Copy, Debug)]
pub struct MoveToSkySeeingSpot {
    /// A multiple of the movement speed.
    pub speed: f32,
}

impl IntoTask<Minecraft> for MoveToSkySeeingSpot {
    fn into_task(self) -> Task<Minecraft> {
        const TRIES: usize = 10;
        one_shot("MoveToSkySeeingSpot").absent(WALK_TARGET).run(move |cx| {
            if sees_sky(cx, cx.own_block()) {
                return cx.refuse("is outdoors already");
            }
            let outdoors = (0..TRIES).find_map(|_| {
                let [x, y, z] = [-10..=9, -3..=2, -10..=9].map(|range| cx.body_random().between(range));
                Some(cx.own_block().offset(x, y, z)).filter(|&pos| has_open_sky(cx, pos))
            });
            if let Some(outdoors) = outdoors {
                cx.set(WALK_TARGET, WalkTarget::new(outdoors, self.speed));
            } else {
                cx.refuse("found no place under the open sky");
            }
            true
        })
    }
}

/// The column's height is held against the villager's own y, not the block's.
fn has_open_sky(cx: &Cx, pos: BlockPos) -> bool {
    cx.host.light(pos).is_some_and(|light| light.sees_sky() && f64::from(light.surface) <= cx.position().y)
}

/// After a raid is won, cheers and sets off fireworks under the open sky.
#[derive(Clone, Debug)]
pub struct CelebrateVillagersSurvivedRaid {
    /// For how long.
    pub ticks: RangeInclusive<i32>,
}

impl Behavior<Minecraft> for CelebrateVillagersSurvivedRaid {
    /// The raid that it celebrates.
    type State = Option<RaidId>;

    fn declare(&self) -> Declaration {
        Declaration::new("CelebrateVillagersSurvivedRaid").lasting(self.ticks.clone())
    }

    fn can_start(&self, won: &mut Option<RaidId>, cx: &mut Cx) -> bool {
        *won = raid(cx).filter(|raid| raid.stage == RaidStage::Won).map(|raid| raid.id);
        cx.require(won.is_some(), "knows of no raid that is won")
            && cx.require(has_open_sky(cx, cx.own_block()), "is not under the open sky")
    }

    fn can_continue(&self, won: &mut Option<RaidId>, cx: &mut Cx) -> bool {
        won.and_then(|id| cx.host.raids()?.raid(id)).is_some_and(|raid| raid.stage != RaidStage::Stopped)
            || cx.refuse("the celebration is over")
    }

    fn tick(&self, _: &mut Option<RaidId>, cx: &mut Cx) {
        const CHEERS_ONCE_IN: i32 = 100;
        const FIREWORK_ONCE_IN: i32 = 200;
        if cx.body_random().one_in(CHEERS_ONCE_IN) {
            cx.voice(Sound::VillagerCelebrate);
        }
        if cx.body_random().one_in(FIREWORK_ONCE_IN) && has_open_sky(cx, cx.own_block()) {
            let random = cx.body_random();
            let dye = random.index(Dye::ALL.len()).map_or(Dye::White, |index| Dye::ALL[index]);
            let flight = random.between(0..=2) as u8;
            cx.host.apply(Effect::Firework { from: cx.me().eyes(), dye, flight });
        }
    }

    fn stop(&self, won: &mut Option<RaidId>, cx: &mut Cx) {
        *won = None;
        cx.consult_schedule();
    }
}
