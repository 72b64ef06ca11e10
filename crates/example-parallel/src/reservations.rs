//! The one place where minds compete during a tick.
//!
//! The world does not change until the tick ends, yet `take`, `transfer` or `strike` must answer now. So each reserves
//! its share of what there was when the tick began, and queues a write that can no longer fail.

use std::collections::BTreeMap;

use brain_host::{BlockPos, Contest, EntityId};
use rustc_hash::{FxHashMap, FxHashSet};

/// A part of the host that a run can switch off, to show that the audit notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// Without it, every claim is granted.
    Claims,
    /// Without it, every mind is answered as if it were the only one to ask.
    Reservations,
}

/// A kind of thing that minds compete for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Prize {
    /// The claim on a pair that has a child.
    BreedClaim,
    /// The claim on a group that summons a golem.
    GolemClaim,
    /// The claim on a pack that starts a hunt.
    HuntClaim,
    /// A claim for gossip or a workstation.
    OtherClaim,
    /// A ticket of a point of interest.
    Ticket,
    /// The items of a dropped stack.
    Stack,
    /// The right to change a block, lie in it, or put a golem there.
    Block,
    /// A victim's health.
    Health,
    /// Room in the level for a child.
    Room,
}

/// How often something was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Requests that got all that there was to get when the tick began.
    pub granted: u64,
    /// Requests that got less, because another came first in the same tick.
    pub refused: u64,
}

/// Something of which there is a limited amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stock {
    Tickets(BlockPos),
    Items(EntityId),
    Block(BlockPos),
    Health(EntityId),
    Room,
}

pub(crate) struct Grant {
    pub(crate) amount: u32,
    /// What is left for others.
    pub(crate) left: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Reservations {
    marks: FxHashSet<(Contest, EntityId)>,
    reserved: FxHashMap<Stock, u32>,
    pub(crate) without: Option<Guard>,
    pub(crate) tallies: BTreeMap<Prize, Tally>,
}

impl Reservations {
    /// Marks all of `entities`, or none.
    pub(crate) fn claim(&mut self, contest: Contest, entities: &[EntityId]) -> bool {
        let is_free = entities.iter().all(|&id| !self.marks.contains(&(contest, id)));
        if is_free && self.without != Some(Guard::Claims) {
            self.marks.extend(entities.iter().map(|&id| (contest, id)));
        }
        let prize = match contest {
            Contest::Breed => Prize::BreedClaim,
            Contest::Golem => Prize::GolemClaim,
            Contest::Hunt => Prize::HuntClaim,
            _ => Prize::OtherClaim,
        };
        self.count(prize, is_free);
        is_free
    }

    /// Reserves as much of `wanted` as others have left of the `supply` that the snapshot shows.
    pub(crate) fn reserve(&mut self, stock: Stock, wanted: u32, supply: u32) -> Grant {
        let reserved = self.reserved.entry(stock).or_default();
        let free = supply.saturating_sub(*reserved);
        let amount = wanted.min(free);
        if self.without != Some(Guard::Reservations) {
            *reserved += amount;
        }
        let prize = match stock {
            Stock::Tickets(_) => Prize::Ticket,
            Stock::Items(_) => Prize::Stack,
            Stock::Block(_) => Prize::Block,
            Stock::Health(_) => Prize::Health,
            Stock::Room => Prize::Room,
        };
        if wanted.min(supply) > 0 {
            self.count(prize, amount == wanted.min(supply));
        }
        Grant { amount, left: free - amount }
    }

    /// The writes have landed, so the snapshot shows what is left.
    pub(crate) fn end_reservations(&mut self) {
        self.reserved.clear();
    }

    /// The claimants' events have been handled too.
    pub(crate) fn end_claims(&mut self) {
        self.marks.clear();
    }

    fn count(&mut self, prize: Prize, is_granted: bool) {
        let tally = self.tallies.entry(prize).or_default();
        *(if is_granted { &mut tally.granted } else { &mut tally.refused }) += 1;
    }
}
