//! Who works where, as minds have published it.

use brain_host::{EntityId, GlobalPos};
use rustc_hash::FxHashMap;

use super::slot::slot_of;

/// The job site in each mind's latest summary, and how many name each site.
#[derive(Debug, Default)]
pub(crate) struct Workers {
    /// By slot.
    sites: Vec<Option<GlobalPos>>,
    counts: FxHashMap<GlobalPos, u32>,
    /// How many sites have more than one worker. It is nearly always none.
    contested: usize,
}

impl Workers {
    pub(super) fn set(&mut self, id: EntityId, site: Option<GlobalPos>) {
        if self.sites.len() <= slot_of(id) {
            self.sites.resize(slot_of(id) + 1, None);
        }
        let old = std::mem::replace(&mut self.sites[slot_of(id)], site);
        if old != site {
            old.into_iter().for_each(|site| self.leave(site));
            site.into_iter().for_each(|site| self.join(site));
        }
    }

    /// Whether another than this entity works at the site.
    #[inline]
    pub(crate) fn has_other_than(&self, id: EntityId, site: GlobalPos) -> bool {
        let is_own = self.sites.get(slot_of(id)) == Some(&Some(site));
        (!is_own || self.contested > 0) && self.counts.get(&site).is_some_and(|&count| count > is_own.into())
    }

    fn join(&mut self, site: GlobalPos) {
        let count = self.counts.entry(site).or_default();
        *count += 1;
        self.contested += usize::from(*count == 2);
    }

    fn leave(&mut self, site: GlobalPos) {
        let Some(count) = self.counts.get_mut(&site) else { return };
        self.contested -= usize::from(*count == 2);
        *count -= 1;
        if *count == 0 {
            self.counts.remove(&site);
        }
    }
}

#[cfg(test)]
mod tests {
    use brain_host::{BlockPos, Dimension};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_count_agrees_with_a_look_at_everyone(
            posts in prop::collection::vec((0..5_u64, prop::option::of(0..3)), 0..40),
        ) {
            let site = |x| GlobalPos::new(Dimension::OVERWORLD, BlockPos::new(x, 0, 0));
            let (mut workers, mut plain) = (Workers::default(), [None; 5]);
            for (poster, job) in posts {
                workers.set(EntityId(poster), job.map(site));
                plain[poster as usize] = job;
                for (asker, job) in (0..5).flat_map(|asker| (0..3).map(move |job| (asker, job))) {
                    let is_shared = (0..5).any(|other| other != asker && plain[other as usize] == Some(job));
                    prop_assert_eq!(workers.has_other_than(EntityId(asker), site(job)), is_shared);
                }
            }
        }
    }
}
