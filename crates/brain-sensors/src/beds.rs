//! Finding a bed that can be reached, a few beds at a time.

use brain_core::Sensor;
use brain_core::vanilla::memories::NEAREST_BED;
use brain_core::vanilla::sensors;
use brain_host::{BlockPos, Cx, Minecraft, MobContext, Occupancy, PathRequest, PoiKind, PoiQuery};
use smallvec::SmallVec;

/// How far a villager looks for beds, bells and workstations.
pub const POI_SEARCH_RADIUS: u32 = 48;
/// How many beds one search asks for a path to.
pub const BED_BATCH: usize = 4;
/// For how many ticks a bed that it could not reach is left out.
pub const BED_RETRY_TICKS: i64 = 40;

/// For a baby, writes a reachable bed to `nearest_bed`. It never erases it.
pub fn nearest_bed() -> Sensor<Minecraft> {
    let scan = |search: &mut BedSearch, cx: &mut Cx| {
        if cx.is_baby()
            && let Some(bed) = search.next_batch(cx)
        {
            cx.set(NEAREST_BED, bed);
        }
    };
    Sensor::with_state(sensors::NEAREST_BED, scan).registers(NEAREST_BED)
}

/// A search through the beds in range, taken or not, that leaves out those it has lately tried.
#[derive(Clone, Debug, Default)]
pub struct BedSearch {
    stamp: i64,
    /// Each with the stamp after which it may be forgotten.
    tried: Vec<(BlockPos, i64)>,
}

impl BedSearch {
    const JITTER: i32 = 20;

    /// The time of the last batch, plus up to 19 ticks.
    pub fn stamp(&self) -> i64 {
        self.stamp
    }

    /// Asks for a path to the next four beds in scan order, and gives the one that it reaches.
    pub fn next_batch(&mut self, cx: &mut Cx) -> Option<BlockPos> {
        let jitter = cx.level_random().int_below(Self::JITTER);
        self.stamp = cx.after(jitter);
        let query = PoiQuery::new(PoiKind::Home, cx.own_block(), POI_SEARCH_RADIUS, Occupancy::Any);
        let mut batch: SmallVec<[BlockPos; BED_BATCH + 1]> = cx.with_pois(query, |_, beds| {
            let is_new = |bed: &BlockPos| self.tried.iter().all(|(tried, _)| tried != bed);
            beds.iter().map(|bed| bed.pos).filter(is_new).take(BED_BATCH + 1).collect()
        });
        let is_last_batch = batch.len() <= BED_BATCH;
        batch.truncate(BED_BATCH);
        self.tried.extend(batch.iter().map(|&bed| (bed, self.stamp.saturating_add(BED_RETRY_TICKS))));

        let request = PathRequest::to_any(&batch, PoiKind::Home.reach());
        let path = if batch.is_empty() { None } else { cx.find_path(&request) };
        match path.filter(|path| path.reaches) {
            Some(path) => cx.poi_at(cx.here(path.target)).kind().map(|_| path.target),
            None => {
                if is_last_batch {
                    self.tried.retain(|&(_, expiry)| expiry >= self.stamp);
                }
                None
            }
        }
    }
}
