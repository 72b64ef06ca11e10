//! Points of interest: their records, tickets and villages.

mod recent;
mod villages;

use brain_host::{BlockPos, Occupancy, Poi, PoiKind, PoiKinds, PoiQuery, Section};
use rustc_hash::FxHashMap;

pub use self::recent::RecentPois;
use self::recent::Revisions;
use self::villages::Villages;

/// The points of interest of one dimension. Each method of [`Pois`](brain_host::Pois) has its namesake here.
///
/// Tell it of every block change with [`set`](Self::set).
#[derive(Clone, Debug, Default)]
pub struct PoiIndex {
    chunks: FxHashMap<ChunkPos, Chunk>,
    /// The records again, by block. Each villager asks for its sites in every tick.
    by_block: FxHashMap<BlockPos, Poi>,
    revisions: Revisions,
    villages: Villages,
}

/// Ordered as chunks are scanned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct ChunkPos {
    z: i32,
    x: i32,
}

/// Never empty.
#[derive(Clone, Debug, Default)]
struct Chunk {
    /// In scan order: see [`order`].
    records: Vec<Poi>,
    /// The kinds here, and those with a free ticket. Most scans that find nothing stop at these.
    kinds: PoiKinds,
    kinds_with_space: PoiKinds,
}

/// A wider scan goes through the chunks that have records instead of those in its range.
const NEAR_RADIUS: u32 = 256;

impl PoiIndex {
    /// An index without records.
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes the kind of the block now at `pos`. A record keeps its tickets as long as its kind stays the same.
    pub fn set(&mut self, pos: BlockPos, kind: Option<PoiKind>) {
        if self.at(pos).map(|poi| poi.kind) != kind {
            self.replace(pos, kind.map(|kind| Poi::new(pos, kind)));
        }
    }

    /// Puts back a saved record, tickets included.
    pub fn restore(&mut self, mut poi: Poi) {
        poi.free_tickets = poi.free_tickets.min(poi.kind.tickets());
        self.replace(poi.pos, Some(poi));
    }

    /// The record at a block.
    #[inline]
    pub fn at(&self, pos: BlockPos) -> Option<Poi> {
        self.by_block.get(&pos).copied()
    }

    /// Takes a ticket. False if there is no record or no free ticket.
    pub fn take(&mut self, pos: BlockPos) -> bool {
        self.change_tickets(pos, -1)
    }

    /// Gives a ticket back, whoever took it. False if there is no record or no ticket is out.
    pub fn release(&mut self, pos: BlockPos) -> bool {
        self.change_tickets(pos, 1)
    }

    /// Appends the records that a query matches.
    ///
    /// The order is the game's: chunks by z and then by x, and their sections from the bottom up.
    pub fn scan(&self, query: &PoiQuery, found: &mut Vec<Poi>) {
        let PoiQuery { kinds, center, radius, occupancy, .. } = *query;
        let mut scan_chunk = |chunk: &Chunk| {
            let candidates = if occupancy == Occupancy::HasSpace { chunk.kinds_with_space } else { chunk.kinds };
            if candidates.intersects(kinds) {
                found.extend(chunk.records.iter().filter(|poi| query.matches(poi)));
            }
        };
        if radius > NEAR_RADIUS {
            return self.chunks_in_order().for_each(scan_chunk);
        }
        let chunks_near = |at: i32| at.saturating_sub_unsigned(radius) >> 4..=at.saturating_add_unsigned(radius) >> 4;
        for z in chunks_near(center.z) {
            chunks_near(center.x).filter_map(|x| self.chunks.get(&ChunkPos { z, x })).for_each(&mut scan_chunk);
        }
    }

    /// Sections to the nearest one with a claimed bed, bell or job site: 0 to 5. As in the game, anything further
    /// reads 6 if it was ever nearer, and otherwise 7.
    #[inline]
    pub fn village_distance(&self, section: Section) -> u8 {
        self.villages.distance(section)
    }

    /// Every record, in scan order, as for saving.
    pub fn records(&self) -> impl Iterator<Item = Poi> {
        self.chunks_in_order().flat_map(|chunk| chunk.records.iter().copied())
    }

    fn chunks_in_order(&self) -> impl Iterator<Item = &Chunk> {
        let mut chunks: Vec<_> = self.chunks.iter().collect();
        chunks.sort_unstable_by_key(|&(pos, _)| pos);
        chunks.into_iter().map(|(_, chunk)| chunk)
    }

    fn change_tickets(&mut self, pos: BlockPos, change: i8) -> bool {
        let Some(mut poi) = self.at(pos) else { return false };
        let free = poi.free_tickets.checked_add_signed(change).filter(|&free| free <= poi.kind.tickets());
        let Some(free) = free else { return false };
        poi.free_tickets = free;
        self.replace(pos, Some(poi));
        true
    }

    /// Every change goes through here, which keeps the chunk's summaries and the villages true.
    fn replace(&mut self, pos: BlockPos, record: Option<Poi>) {
        let (chunk_pos, section) = (ChunkPos::of(pos), Section::of(pos));
        let chunk = self.chunks.entry(chunk_pos).or_default();
        let was_center = chunk.has_village_center(section);
        chunk.replace(pos, record);
        self.revisions.note(pos);
        match record {
            Some(poi) => self.by_block.insert(pos, poi),
            None => self.by_block.remove(&pos),
        };
        match (was_center, chunk.has_village_center(section)) {
            (false, true) => self.villages.add_center(section),
            (true, false) => self.villages.remove_center(section),
            _ => {}
        }
        if chunk.records.is_empty() {
            self.chunks.remove(&chunk_pos);
        }
    }
}

impl ChunkPos {
    #[inline]
    fn of(pos: BlockPos) -> Self {
        Self { z: pos.z >> 4, x: pos.x >> 4 }
    }
}

impl Chunk {
    fn replace(&mut self, pos: BlockPos, record: Option<Poi>) {
        match (self.records.binary_search_by_key(&order(pos), |poi| order(poi.pos)), record) {
            (Ok(index), Some(poi)) => self.records[index] = poi,
            (Ok(index), None) => _ = self.records.remove(index),
            (Err(index), Some(poi)) => self.records.insert(index, poi),
            (Err(_), None) => {}
        }
        self.kinds = self.records.iter().map(|poi| poi.kind).collect();
        self.kinds_with_space = self.records.iter().filter(|poi| poi.has_space()).map(|poi| poi.kind).collect();
    }

    fn has_village_center(&self, section: Section) -> bool {
        let is_center = |poi: &Poi| poi.is_occupied() && poi.kind.makes_village();
        self.records.iter().any(|poi| Section::of(poi.pos) == section && is_center(poi))
    }
}

/// A block's rank in its chunk: by y, then z, then x. The game fixes only that lower sections come first.
#[inline]
fn order(pos: BlockPos) -> i64 {
    i64::from(pos.y) << 8 | i64::from((pos.z & 15) << 4 | pos.x & 15)
}
