//! Fertilizing crops.

use brain_behaviors::Acts;
use brain_core::vanilla::memories::{LOOK_TARGET, WALK_TARGET};
use brain_core::{Behavior, Declaration};
use brain_host::{BlockFlag, BlockPos, Cx, Effect, ItemKey, LevelEvent, Minecraft, MobContext, Reach, Source};

use super::harvest::{PLANT_REACH, TO_PLANT};
use super::inventory;

/// It starts only on every tenth tick of the body's life.
const START_PERIOD: i32 = 10;
const PAUSE_BETWEEN_USES: i32 = 40;
const PAUSE_AFTER: i32 = 160;
/// Only a longer duration than the game's ever lets it work this many ticks.
const MOST_WORK: u32 = 80;

/// A villager with bone meal, of any profession, uses it on the unripe crops right around it.
#[derive(Clone, Copy, Debug)]
pub struct UseBonemeal;

/// The fertilizing in hand.
#[derive(Clone, Debug, Default)]
pub struct Fertilizing {
    /// In the body's ticks lived; 0 for never.
    last_stop: i32,
    target: Option<BlockPos>,
    next_use: i64,
    ticks_worked: u32,
}

impl Behavior<Minecraft> for UseBonemeal {
    type State = Fertilizing;

    fn declare(&self) -> Declaration {
        Declaration::new("UseBonemeal").when([LOOK_TARGET.absent(), WALK_TARGET.absent()])
    }

    fn can_start(&self, work: &mut Fertilizing, cx: &mut Cx) -> bool {
        let age = cx.body().ticks_lived;
        let is_rested = work.last_stop == 0 || age.saturating_sub(work.last_stop) >= PAUSE_AFTER;
        if !is_rested {
            return cx.defer("rests for 160 ticks after using bone meal");
        }
        if age % START_PERIOD != 0 {
            return cx.defer("acts in one tick of ten");
        }
        if inventory::find(cx, ItemKey::BoneMeal).is_none() {
            return cx.refuse("has no bone meal");
        }
        work.target = pick_crop(cx);
        cx.require(work.target.is_some(), "has no unripe crop beside it")
    }

    fn start(&self, work: &mut Fertilizing, cx: &mut Cx) {
        work.approach(cx);
        inventory::display(cx, Source::New(ItemKey::BoneMeal), 1);
        (work.next_use, work.ticks_worked) = (cx.now(), 0);
    }

    fn can_continue(&self, work: &mut Fertilizing, cx: &mut Cx) -> bool {
        cx.require(work.ticks_worked < MOST_WORK, "has worked long enough")
            && cx.require(work.target.is_some(), "has no unripe crop left beside it")
    }

    fn tick(&self, work: &mut Fertilizing, cx: &mut Cx) {
        let Some(crop) = work.target.filter(|&crop| cx.now() >= work.next_use && cx.is_near(crop, PLANT_REACH)) else {
            return;
        };
        if let Some(bone_meal) = inventory::find(cx, ItemKey::BoneMeal)
            && cx.host.farming().is_some_and(|farming| farming.fertilize(crop, bone_meal))
        {
            cx.host.apply(Effect::LevelEvent(crop, LevelEvent::PlantGrowth));
            work.target = pick_crop(cx);
            work.approach(cx);
            work.next_use = cx.after(PAUSE_BETWEEN_USES);
        }
        work.ticks_worked += 1;
    }

    fn stop(&self, work: &mut Fertilizing, cx: &mut Cx) {
        inventory::empty_hand(cx);
        work.last_stop = cx.body().ticks_lived;
    }
}

impl Fertilizing {
    fn approach(&self, cx: &mut Cx) {
        if let Some(crop) = self.target {
            cx.approach(crop, TO_PLANT);
        }
    }
}

/// One of the unripe crops around, each as likely, with a draw for each.
fn pick_crop(cx: &mut Cx) -> Option<BlockPos> {
    let (mut picked, mut count) = (None, 0);
    for pos in Reach::cube(1).z_fastest(cx.own_block()) {
        let block = cx.block(pos);
        if block.has(BlockFlag::Crop) && !block.has(BlockFlag::Ripe) {
            count += 1;
            if cx.level_random().one_in(count) {
                picked = Some(pos);
            }
        }
    }
    picked
}
