//! Carrying what a build's mobs remember of their old world over into the scene.

mod past;
mod saved;

use std::collections::BTreeMap;

use brain_host::{BlockPos, PoiKind, Vec3};
use valence_nbt::{Compound, Value};

pub(super) use self::past::Past;
use self::past::{Origin, Sites};
use self::saved::{block, for_each_position, for_each_time};
use super::transform::Transform;
use crate::files::problem::{Bearing, quoted};
use brain_world::Region;

/// Rebases the entities of one placement, and counts what it does.
pub(super) struct Rebaser<'a> {
    past: Past,
    regions: &'a [Region],
    sites: &'a Sites,
    transform: Transform,
    now: i64,
    /// The points of interest that the mobs remember, once for each mob.
    pub(super) claims: Vec<BlockPos>,
    counts: BTreeMap<Fate, BTreeMap<String, usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    PositionRebased,
    PositionDropped,
    TimeRebased,
    TimeDropped,
}

impl<'a> Rebaser<'a> {
    pub(super) fn new(past: Past, regions: &'a [Region], sites: &'a Sites, transform: Transform, now: i64) -> Self {
        Self { past, regions, sites, transform, now, claims: Vec::new(), counts: BTreeMap::new() }
    }

    /// `pos` is the entity's place in the build.
    pub(super) fn entity(&mut self, pos: Vec3, data: &mut Compound) {
        let first_claim = self.claims.len();
        for_each_position(data, &mut |name, remembered| {
            let inside = self.inside(remembered);
            self.count(if inside.is_some() { Fate::PositionRebased } else { Fate::PositionDropped }, name);
            let placed = self.transform.block(inside?);
            if self.sites.contains_key(&inside?) && !self.claims[first_claim..].contains(&placed) {
                self.claims.push(placed);
            }
            Some(placed)
        });
        // A sleeper lies in its bed, so that is found without knowing the old world.
        if data.remove("sleeping_pos").is_some() {
            let is_in_bed = self.sites.get(&pos.block()) == Some(&PoiKind::Home);
            data.extend(is_in_bed.then(|| ("sleeping_pos".to_owned(), block(self.transform.block(pos.block())))));
            self.count(if is_in_bed { Fate::PositionRebased } else { Fate::PositionDropped }, "sleeping_pos");
        }
        for_each_time(data, &mut |name, time| {
            *time = time.saturating_sub(self.past.latest).saturating_add(self.now);
            self.count(Fate::TimeRebased, name);
        });
        self.drop_deadlines(data);
    }

    /// What became of which memories.
    pub(super) fn remarks(&self) -> impl Iterator<Item = (Bearing, String)> {
        const MOST_NAMED: usize = 20;
        self.counts.iter().map(|(fate, names)| {
            let what = match (fate, self.past.origin) {
                (Fate::PositionRebased, Origin::Recorded(corner)) => {
                    format!("positions were rebased from the corner at {corner}")
                }
                (Fate::PositionRebased, Origin::Matched(corner)) => {
                    format!("positions were rebased from a corner at {corner}, which fits the beds and workstations")
                }
                (Fate::PositionRebased, Origin::Unknown) => "positions were rebased".to_owned(),
                (Fate::PositionDropped, Origin::Unknown) => {
                    "positions were dropped, as nothing tells where the build stood".to_owned()
                }
                (Fate::PositionDropped, _) => "positions outside the build were dropped".to_owned(),
                (Fate::TimeRebased, _) => {
                    format!("times were rebased so that the latest, {}, is tick {}", self.past.latest, self.now)
                }
                (Fate::TimeDropped, _) => "times were dropped".to_owned(),
            };
            let counts = names.iter().take(MOST_NAMED).map(|(name, count)| format!("{count} {}", quoted(name)));
            let more = (names.len() > MOST_NAMED).then(|| "and others".to_owned());
            let bearing = if *fate == Fate::PositionDropped { Bearing::Doubt } else { Bearing::Aside };
            (bearing, format!("remembered {what}: {}", counts.chain(more).collect::<Vec<_>>().join(", ")))
        })
    }

    /// The place in the build of a position of the old world.
    fn inside(&self, remembered: BlockPos) -> Option<BlockPos> {
        let (Origin::Recorded(corner) | Origin::Matched(corner)) = self.past.origin else { return None };
        let pos = past::difference(remembered, corner);
        let holds = |Region { min, max }: &Region| {
            (min.x..=max.x).contains(&pos.x) && (min.y..=max.y).contains(&pos.y) && (min.z..=max.z).contains(&pos.z)
        };
        self.regions.iter().any(holds).then_some(pos)
    }

    /// Times that cannot be shifted: they lie ahead of an unknown present, or their sign has a meaning.
    fn drop_deadlines(&mut self, data: &mut Compound) {
        if data.get("next_weather_age").and_then(Value::as_i64).is_some_and(|deadline| deadline >= 0) {
            data.remove("next_weather_age");
            self.count(Fate::TimeDropped, "next_weather_age");
        }
        if let Some(Value::Long(stamp @ (..=-1 | 1..))) = data.get_mut("LastPoseTick") {
            // A camel sits while it is negative, and goes on sitting.
            *stamp = stamp.signum().min(0);
            self.count(Fate::TimeDropped, "LastPoseTick");
        }
    }

    fn count(&mut self, fate: Fate, name: &str) {
        *self.counts.entry(fate).or_default().entry(name.to_owned()).or_default() += 1;
    }
}
