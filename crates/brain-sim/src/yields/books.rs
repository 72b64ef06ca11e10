//! The counts of one run over time.

use std::collections::BTreeMap;

use brain_host::ItemId;

use super::product::Product;

/// A count that starts at 0, with each tick in which it changed.
#[derive(Clone, Debug, Default)]
pub(super) struct Series(Vec<(u32, i64)>);

/// The ticks at which a count rose above all that it had been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rises {
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) count: u32,
    /// The most ticks from one to the next.
    pub(super) longest_pause: u32,
}

#[derive(Debug, Default)]
pub(super) struct Books {
    /// What was made, less what was used up. What commands bring or take does not count.
    pub(super) net: BTreeMap<Product, Series>,
    /// The gain of all containers together.
    pub(super) stored: BTreeMap<ItemId, Series>,
}

impl Series {
    /// `tick` is no earlier than that of the last change.
    pub(super) fn add(&mut self, tick: u32, change: i64) {
        let count = self.now() + change;
        self.0.pop_if(|&mut (last, _)| last == tick);
        self.0.push((tick, count));
    }

    pub(super) fn now(&self) -> i64 {
        self.0.last().map_or(0, |&(_, count)| count)
    }

    /// The count when a tick had ended.
    pub(super) fn at(&self, tick: u32) -> i64 {
        self.0[..self.0.partition_point(|&(at, _)| at <= tick)].last().map_or(0, |&(_, count)| count)
    }

    pub(super) fn last_change(&self) -> Option<u32> {
        self.0.last().map(|&(tick, _)| tick)
    }

    pub(super) fn rises(&self) -> Option<Rises> {
        let (mut peak, mut rises) = (0, None::<Rises>);
        for &(tick, count) in &self.0 {
            if count > peak {
                peak = count;
                let rises = rises.get_or_insert(Rises { first: tick, last: tick, count: 0, longest_pause: 0 });
                rises.longest_pause = rises.longest_pause.max(tick - rises.last);
                (rises.last, rises.count) = (tick, rises.count + 1);
            }
        }
        rises
    }
}

impl Books {
    pub(super) fn net_at(&self, product: Product, tick: u32) -> i64 {
        self.net.get(&product).map_or(0, |series| series.at(tick))
    }

    pub(super) fn stored_at(&self, product: Product, tick: u32) -> i64 {
        let Product::Item(item) = product else { return 0 };
        self.stored.get(&item).map_or(0, |series| series.at(tick))
    }
}

#[test]
fn only_a_new_height_is_a_rise() {
    let mut series = Series::default();
    for (tick, change) in [(10, 2), (20, -2), (30, 2), (40, 1), (40, 1), (45, 3), (90, -1)] {
        series.add(tick, change);
    }
    assert_eq!([9, 10, 25, 40, 99].map(|tick| series.at(tick)), [0, 2, 0, 4, 6]);
    assert_eq!(series.rises(), Some(Rises { first: 10, last: 45, count: 3, longest_pause: 30 }));
}
