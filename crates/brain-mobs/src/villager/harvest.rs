//! Harvesting and replanting.

use brain_behaviors::{Acts, Approach};
use brain_core::vanilla::memories::{LOOK_TARGET, SECONDARY_JOB_SITE, WALK_TARGET};
use brain_core::{Behavior, Declaration};
use brain_host::{
    BlockFlag, BlockKey, BlockPos, Cx, Effect, GameEvent, GameRule, ItemKey, Minecraft, MobContext, Profession, Reach,
    Sound,
};

use super::body::{SPEED, profession};
use super::inventory;
use crate::aims;

/// How a farmer steps up to a plant.
pub(super) const TO_PLANT: Approach = Approach { speed: SPEED, close_enough: 1 };
/// It works a plant from nearer than this to its center.
pub(super) const PLANT_REACH: f64 = 1.0;

const PAUSE_BETWEEN_PLOTS: i32 = 20;
const PAUSE_AFTER: i32 = 40;
/// Only a longer duration than the game's ever lets it work this many ticks.
const MOST_WORK: u32 = 200;

/// A farmer breaks the ripe crops right around it, and sows empty farmland.
#[derive(Clone, Copy, Debug)]
pub struct HarvestFarmland;

/// The harvest in hand.
#[derive(Clone, Debug, Default)]
pub struct Harvest {
    plots: Vec<BlockPos>,
    target: Option<BlockPos>,
    paused_until: i64,
    ticks_worked: u32,
}

impl Behavior<Minecraft> for HarvestFarmland {
    type State = Harvest;

    fn declare(&self) -> Declaration {
        Declaration::new("HarvestFarmland").when([
            LOOK_TARGET.absent(),
            WALK_TARGET.absent(),
            SECONDARY_JOB_SITE.present(),
        ])
    }

    fn can_start(&self, harvest: &mut Harvest, cx: &mut Cx) -> bool {
        if !cx.level().allows(GameRule::MobGriefing) {
            return cx.refuse("the game rule mob_griefing is off");
        }
        if profession(cx) != Profession::Farmer {
            return cx.refuse("is not a farmer");
        }
        let needs_work = |&pos: &BlockPos| cx.block(pos).has(BlockFlag::Ripe) || is_fallow(cx, pos);
        harvest.plots.clear();
        harvest.plots.extend(Reach::cube(1).z_fastest(cx.own_block()).filter(needs_work));
        harvest.choose_plot(cx);
        cx.require(harvest.target.is_some(), "has no ripe crop or empty farmland beside it")
    }

    fn start(&self, harvest: &mut Harvest, cx: &mut Cx) {
        if let Some(target) = harvest.target.filter(|_| cx.now() > harvest.paused_until) {
            cx.approach(target, TO_PLANT);
        }
    }

    fn can_continue(&self, harvest: &mut Harvest, cx: &mut Cx) -> bool {
        cx.require(harvest.ticks_worked < MOST_WORK, "has worked long enough")
    }

    fn tick(&self, harvest: &mut Harvest, cx: &mut Cx) {
        if harvest.target.is_some_and(|target| !cx.is_near(target, PLANT_REACH)) {
            return;
        }
        if let Some(target) = harvest.target.filter(|_| cx.now() > harvest.paused_until) {
            harvest.work(cx, target);
        }
        harvest.ticks_worked += 1;
    }

    fn stop(&self, harvest: &mut Harvest, cx: &mut Cx) {
        cx.erase(LOOK_TARGET);
        cx.erase(WALK_TARGET);
        (harvest.ticks_worked, harvest.paused_until) = (0, cx.after(PAUSE_AFTER));
    }
}

impl Harvest {
    fn choose_plot(&mut self, cx: &mut Cx) {
        self.target = cx.level_random().index(self.plots.len()).map(|index| self.plots[index]);
    }

    fn work(&mut self, cx: &mut Cx, plot: BlockPos) {
        let block = cx.block(plot);
        if block.has(BlockFlag::Ripe) {
            if let Some(farming) = cx.host.farming() {
                farming.harvest(plot);
            }
            cx.achieve(aims::HARVEST);
        } else if is_fallow(cx, plot) {
            sow(cx, plot);
        } else if block.has(BlockFlag::Crop) {
            self.plots.retain(|&other| other != plot);
            self.choose_plot(cx);
            if let Some(next) = self.target {
                self.paused_until = cx.after(PAUSE_BETWEEN_PLOTS);
                cx.approach(next, TO_PLANT);
            }
        }
    }
}

fn is_fallow(cx: &Cx, pos: BlockPos) -> bool {
    cx.block(pos).has(BlockFlag::Air) && cx.block(pos.below()).is(BlockKey::Farmland)
}

fn sow(cx: &mut Cx, plot: BlockPos) {
    let Some(seeds) = inventory::find(cx, ItemKey::VillagerPlantableSeeds) else {
        return cx.remark(|| "has no seeds to sow".into());
    };
    if cx.host.farming().is_some_and(|farming| farming.plant(plot, seeds)) {
        cx.host.apply(Effect::GameEvent(plot.center(), GameEvent::BlockPlace));
        cx.host.apply(Effect::Sound { sound: Sound::CropPlant, at: Some(plot.corner()), volume: 1.0, pitch: 1.0 });
    }
}
