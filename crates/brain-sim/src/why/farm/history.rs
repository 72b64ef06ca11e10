//! What blocks and items have done in a run.

use std::collections::BTreeMap;

use brain_data::entity_types;
use brain_host::{BlockPos, EntityId, ItemId};
use brain_world::{Change, Fate, World};
use rustc_hash::FxHashMap;

use super::containers::is_store;
use super::filter_log::FilterLog;
use super::glimpses::Glimpses;
use super::journeys::Journeys;
use crate::why::replay::Replay;

#[derive(Default)]
pub(super) struct History {
    blocks: FxHashMap<BlockPos, Rhythm>,
    /// The dropped items as they were after the last tick: where, and for how many ticks.
    dropped: FxHashMap<EntityId, (BlockPos, i32)>,
    /// By item number, so that findings come in a fixed order.
    pub(super) items: BTreeMap<u32, ItemHistory>,
    /// When something last arrived in a store.
    pub(super) last_stored: Option<i64>,
    /// What the stores held at the last look. `None` after a command, which may have filled them.
    stock: Option<FxHashMap<(BlockPos, ItemId), u32>>,
    pub(super) glimpses: Glimpses,
    pub(super) journeys: Journeys,
    pub(super) filters: FilterLog,
    /// A tick has passed since the last command.
    is_under_way: bool,
}

/// How a block has changed by itself.
#[derive(Clone, Copy)]
pub(super) struct Rhythm {
    pub(super) changes: u32,
    pub(super) last: i64,
    longest_pause: i64,
    /// The ticks before its last change, and before the one before that.
    pauses: [i64; 2],
}

impl Rhythm {
    /// The ticks that it last took to go there and back.
    pub(super) fn period(self) -> Option<i64> {
        (self.changes > 2).then(|| self.pauses.iter().sum())
    }
}

#[derive(Default)]
pub(super) struct ItemHistory {
    pub(super) stored: u32,
    /// How often a stack of it was put on the ground.
    pub(super) drops: u32,
    pub(super) expired: Loss,
    pub(super) destroyed: Loss,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    pub(super) count: u32,
    pub(super) last_place: Option<BlockPos>,
}

impl History {
    pub(super) fn note(&mut self, replay: &Replay<'_>) {
        /// An item that was this old a tick ago has expired.
        const LAST_AGE: i32 = 5900;
        let world = &replay.simulation.world;
        if !replay.has_ticked {
            (self.stock, self.is_under_way) = (None, false);
            return;
        }
        if !std::mem::replace(&mut self.is_under_way, true) {
            self.filters.survey(world);
        }
        self.filters.note(world);
        self.glimpses.note(replay);
        self.journeys.note(world);
        let now = world.info().time;
        for (index, change) in replay.changes.iter().enumerate() {
            match (*change, replay.changes.get(index + 1)) {
                (Change::Block { pos, .. }, _) => {
                    let rhythm = self.blocks.entry(pos).or_insert(Rhythm {
                        changes: 0,
                        last: now,
                        longest_pause: 0,
                        pauses: [0; 2],
                    });
                    let longest_pause = rhythm.longest_pause.max(now - rhythm.last);
                    let pauses = [now - rhythm.last, rhythm.pauses[0]];
                    *rhythm = Rhythm { changes: rhythm.changes.saturating_add(1), last: now, longest_pause, pauses };
                }
                (Change::Items { item, count, fate: Fate::Lost }, Some(&Change::Removed(id, entity_types::ITEM))) => {
                    let (seen, history) = (self.dropped.get(&id), self.items.entry(item.0).or_default());
                    let has_expired = seen.is_some_and(|&(_, age)| age >= LAST_AGE);
                    let loss = if has_expired { &mut history.expired } else { &mut history.destroyed };
                    loss.count = loss.count.saturating_add(count);
                    loss.last_place = seen.map(|&(place, _)| place).or(loss.last_place);
                }
                (Change::Items { item, fate: Fate::Dropped, .. }, _) => {
                    let history = self.items.entry(item.0).or_default();
                    history.drops = history.drops.saturating_add(1);
                }
                _ => {}
            }
        }
        self.dropped.clear();
        let items = world.entities().filter(|(_, body)| body.dropped_stack().is_some());
        self.dropped.extend(items.map(|(id, body)| (id, (body.facts.block(), body.ticks_lived))));
    }

    /// Counts what has arrived in the stores since the last look.
    pub(super) fn take_stock(&mut self, world: &World) {
        let mut stock = FxHashMap::<_, u32>::default();
        for (pos, slots) in world.containers().filter(|&(pos, _)| is_store(world, pos)) {
            slots.iter().flatten().for_each(|stack| *stock.entry((pos, stack.item)).or_default() += stack.count);
        }
        for (key, count) in stock.iter().filter(|_| self.stock.is_some()) {
            let before = self.stock.as_ref().and_then(|stock| stock.get(key)).copied().unwrap_or(0);
            if *count > before {
                self.items.entry(key.1.0).or_default().stored += count - before;
                self.last_stored = Some(world.info().time);
            }
        }
        self.stock = Some(stock);
    }

    pub(super) fn rhythm(&self, pos: BlockPos) -> Option<Rhythm> {
        self.blocks.get(&pos).copied()
    }

    /// Whether a block has not changed for much longer than it ever paused.
    pub(super) fn is_still(&self, pos: BlockPos, now: i64) -> bool {
        const LEAST: i64 = 400;
        self.rhythm(pos).is_none_or(|rhythm| now - rhythm.last > LEAST.max(2 * rhythm.longest_pause))
    }
}
