//! A farmer's work at its composter.

use brain_behaviors::Acts;
use brain_host::{BlockKey, BlockPos, Cx, Effect, ItemKey, LevelEvent, MobContext, Sink, Source};

use super::inventory::{self, stacks};

/// A composter at this level takes no more, and soon turns ready.
const FULL: u8 = 7;
const READY: u8 = 8;

pub(super) fn work(cx: &mut Cx, composter: BlockPos) {
    if cx.block(composter).is(BlockKey::Composter) {
        bake_bread(cx);
        compost_seeds(cx, composter);
    }
}

fn bake_bread(cx: &mut Cx) {
    const ENOUGH_BREAD: u32 = 36;
    const WHEAT_A_LOAF: u32 = 3;
    const MOST_LOAVES: u32 = 3;
    if inventory::count(cx, ItemKey::Bread) > ENOUGH_BREAD {
        return;
    }
    let loaves = (inventory::count(cx, ItemKey::Wheat) / WHEAT_A_LOAF).min(MOST_LOAVES);
    let mut wheat_owed = loaves * WHEAT_A_LOAF;
    for (slot, _) in stacks(cx, cx.id()).rev().filter(|(_, stack)| stack.is(ItemKey::Wheat)) {
        wheat_owed -= cx.transfer(Source::Slot(slot), Sink::Void, wheat_owed);
    }
    let kept = cx.transfer(Source::New(ItemKey::Bread), Sink::Inventory, loaves);
    cx.transfer(Source::New(ItemKey::Bread), Sink::Drop(cx.position().up(0.5)), loaves - kept);
}

fn compost_seeds(cx: &mut Cx, composter: BlockPos) {
    let mut before = cx.block(composter).composter_level;
    if let Some(farming) = cx.host.farming().filter(|_| before == READY) {
        farming.empty_composter(composter);
        before = 0;
    }
    let after = insert_spare_seeds(cx, composter, before);
    let event = if after == before { LevelEvent::ComposterFilled } else { LevelEvent::ComposterRose };
    cx.host.apply(Effect::LevelEvent(composter, event));
}

/// Gives the composter's level afterwards.
fn insert_spare_seeds(cx: &mut Cx, composter: BlockPos, mut level: u8) -> u8 {
    /// Of each kind, for planting.
    const SEEDS_KEPT: u32 = 10;
    const MOST_INSERTED: u32 = 20;
    let mut budget = MOST_INSERTED;
    let mut totals = [(ItemKey::WheatSeeds, 0_u32), (ItemKey::BeetrootSeeds, 0)];
    for (slot, stack) in stacks(cx, cx.id()).rev() {
        let Some((_, total)) = totals.iter_mut().find(|(seeds, _)| stack.is(*seeds)) else { continue };
        *total = total.saturating_add(stack.count);
        let spare = total.saturating_sub(SEEDS_KEPT).min(budget).min(stack.count);
        budget -= spare;
        for _ in 0..spare {
            match cx.host.farming() {
                Some(farming) if level < FULL => level = farming.compost(composter, slot),
                _ => return level,
            }
        }
    }
    level
}
