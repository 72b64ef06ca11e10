//! Who works where, as minds have published it.

use brain_host::GlobalPos;
use rustc_hash::FxHashMap;

/// How many minds name each job site.
#[derive(Debug, Default)]
pub(crate) struct JobSites {
    counts: FxHashMap<GlobalPos, u32>,
    /// How many sites have more than one worker. It is nearly always none.
    contested: usize,
}

impl JobSites {
    /// Gives a worker, whose site is kept in `own`, another.
    pub(crate) fn assign(&mut self, own: &mut Option<GlobalPos>, site: Option<GlobalPos>) {
        if *own == site {
            return;
        }
        if let Some(old) = std::mem::replace(own, site) {
            self.leave(old);
        }
        if let Some(site) = site {
            let count = self.counts.entry(site).or_default();
            *count += 1;
            self.contested += usize::from(*count == 2);
        }
    }

    /// Whether another than the worker whose site is `own` works at `site`.
    #[inline]
    pub(crate) fn has_other_worker(&self, own: Option<GlobalPos>, site: GlobalPos) -> bool {
        let is_own = own == Some(site);
        (!is_own || self.contested > 0) && self.counts.get(&site).is_some_and(|&count| count > is_own.into())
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
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_count_agrees_with_a_look_at_everyone(
            posts in prop::collection::vec((0..5_usize, prop::option::of(0..3)), 0..40),
        ) {
            let site = |x| GlobalPos::new(Dimension::OVERWORLD, BlockPos::new(x, 0, 0));
            let (mut sites, mut own) = (JobSites::default(), [None; 5]);
            for (poster, job) in posts {
                sites.assign(&mut own[poster], job.map(site));
                for (asker, job) in (0..5).flat_map(|asker| (0..3).map(move |job| (asker, site(job)))) {
                    let is_shared = (0..5).any(|other| other != asker && own[other] == Some(job));
                    prop_assert_eq!(sites.has_other_worker(own[asker], job), is_shared);
                }
            }
        }
    }
}
