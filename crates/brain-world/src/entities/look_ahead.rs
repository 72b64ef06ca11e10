//! Fetching the next mobs into the processor's cache while the present one ticks.

use brain_core::{Depth, Prefetch};
use brain_host::EntityId;

use super::slot::slot_of;
use super::{Entities, Slot};
use crate::blocks::BlockStates;

/// So few stay in the cache from tick to tick.
const FEW: usize = 24;
/// Up to so many stay in the outer cache, which is near enough that naming all their memory costs more than it saves.
const MANY: usize = 1000;

struct Processor;

impl Prefetch for Processor {
    #[inline(always)]
    fn line(&mut self, address: *const u8) {
        branches::prefetch_read_data::<_, 0>(address);
    }
}

impl Entities {
    /// Has the entities after `index` in the order fetched. This changes nothing.
    #[inline]
    pub(crate) fn look_ahead(&self, index: usize, blocks: &BlockStates) {
        let ahead = |by: usize| self.order.get(index + by).and_then(|&id: &EntityId| self.slots.get(slot_of(id)));
        if self.order.len() > MANY {
            self.fetch_all(ahead, blocks);
        } else if self.order.len() > FEW {
            let mind_ahead = |by| ahead(by)?.mind.as_deref();
            mind_ahead(2).inspect(|mind| Processor.whole(*mind));
            mind_ahead(1).inspect(|mind| mind.brain().prefetch(Depth::Lists, &mut Processor));
        }
    }

    /// Each of the next four entities has its next depth fetched.
    #[inline(never)]
    fn fetch_all<'a>(&self, ahead: impl Fn(usize) -> Option<&'a Slot>, blocks: &BlockStates) {
        if let Some(slot) = ahead(4) {
            Processor.line(std::ptr::from_ref(slot).cast());
            slot.body.prefetch(Depth::Own, &mut Processor);
        }
        if let Some(Slot { body, mind, footprint, .. }) = ahead(3) {
            body.prefetch(Depth::Lists, &mut Processor);
            mind.as_deref().inspect(|mind| Processor.whole(*mind));
            footprint.inspect(|&footprint| self.footprints.prefetch(footprint, &mut Processor));
            body.motion.support.inspect(|&floor| blocks.prefetch(floor, &mut Processor));
        }
        if let Some(Slot { body, mind: Some(mind), .. }) = ahead(2) {
            body.prefetch(Depth::Values, &mut Processor);
            let way = || Some(body.pilot()?.navigator.state().next?.below());
            let bed = body.living.as_ref().and_then(|living| living.bed);
            bed.or_else(way).inspect(|&pos| blocks.prefetch(pos, &mut Processor));
            mind.brain().prefetch(Depth::Lists, &mut Processor);
        }
        if let Some(Slot { mind: Some(mind), .. }) = ahead(1) {
            mind.brain().prefetch(Depth::Values, &mut Processor);
        }
    }
}
