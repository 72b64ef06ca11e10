//! Working out where and when a build was cut from its world.

use std::collections::BTreeSet;

use brain_host::{BlockPos, PoiKind, PoiKinds};
use rustc_hash::FxHashMap;

use super::saved::{for_each_position, for_each_time};
use crate::scene::NewEntity;

/// A build's points of interest, by their place in it.
pub(in crate::scene) type Sites = FxHashMap<BlockPos, PoiKind>;

/// One remembered position fits any site of its kind, and so proves nothing.
const FEWEST_MATCHES: usize = 2;
/// How many pairs of a remembered position and a site are tried.
const MOST_PAIRS: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub(in crate::scene) struct Past {
    pub(super) origin: Origin,
    /// The game time. A build does not record it, and the latest time that any mob remembers is the nearest to it.
    pub(super) latest: i64,
}

/// Where the build's low corner was.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Recorded(BlockPos),
    /// The one place from which most of the remembered beds, workstations and bells are in the build.
    Matched(BlockPos),
    Unknown,
}

impl Past {
    pub(in crate::scene) fn of(
        entities: &mut [NewEntity],
        recorded: Option<BlockPos>,
        time: Option<i64>,
        sites: &Sites,
    ) -> Self {
        let (mut latest, mut remembered) = (i64::MIN, BTreeSet::new());
        for entity in entities {
            entity.for_each_mut(&mut |_, data| {
                for_each_time(data, &mut |_, time| latest = latest.max(*time));
                for_each_position(data, &mut |name, pos| {
                    remembered.extend(Site::of_memory(name).map(|site| (pos, site)));
                    Some(pos)
                });
            });
        }
        let origin = recorded.map(Origin::Recorded).or_else(|| best_fit(&remembered, sites).map(Origin::Matched));
        Self { origin: origin.unwrap_or(Origin::Unknown), latest: time.unwrap_or(latest) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Site {
    Bed,
    Workstation,
    Bell,
}

impl Site {
    fn of_memory(name: &str) -> Option<Self> {
        match name {
            "home" => Some(Self::Bed),
            "job_site" | "potential_job_site" => Some(Self::Workstation),
            "meeting_point" => Some(Self::Bell),
            _ => None,
        }
    }

    fn kinds(self) -> PoiKinds {
        match self {
            Self::Bed => PoiKind::Home.into(),
            Self::Workstation => PoiKind::job_sites(),
            Self::Bell => PoiKind::Meeting.into(),
        }
    }
}

/// Each pair of a remembered position and a site of its kind votes for the corner that would make them one.
fn best_fit(remembered: &BTreeSet<(BlockPos, Site)>, sites: &Sites) -> Option<BlockPos> {
    let mut votes = FxHashMap::<BlockPos, usize>::default();
    for &(pos, site) in remembered.iter().take(MOST_PAIRS / sites.len().max(1)) {
        let kinds = site.kinds();
        for (&place, _) in sites.iter().filter(|&(_, &kind)| kinds.contains(kind)) {
            *votes.entry(difference(pos, place)).or_default() += 1;
        }
    }
    let most = votes.values().copied().max().filter(|&most| most >= FEWEST_MATCHES)?;
    let mut winners = votes.iter().filter(|&(_, &count)| count == most).map(|(&corner, _)| corner);
    winners.next().filter(|_| winners.next().is_none())
}

pub(super) fn difference(a: BlockPos, b: BlockPos) -> BlockPos {
    BlockPos::new(a.x.wrapping_sub(b.x), a.y.wrapping_sub(b.y), a.z.wrapping_sub(b.z))
}
