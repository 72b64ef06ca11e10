//! How far each section is from a village. It is asked far more often than it changes, so the answers are stored.

use brain_host::Section;
use rustc_hash::FxHashMap;

const MAX_EXACT: i32 = 5;
/// What a far section reads if it was ever nearer. A zombie still draws places for a walk through the village there.
const DESERTED: u8 = 6;
const FAR: u8 = 7;

/// How many centers lie at each distance from a section, so that removing one needs no search for the next nearest.
type Counts = [u16; MAX_EXACT as usize + 1];

#[derive(Clone, Debug, Default)]
pub(super) struct Villages {
    near: FxHashMap<Section, Counts>,
}

impl Villages {
    #[inline]
    pub(super) fn distance(&self, section: Section) -> u8 {
        let Some(counts) = self.near.get(&section) else { return FAR };
        counts.iter().position(|&count| count > 0).map_or(DESERTED, |distance| distance as u8)
    }

    pub(super) fn add_center(&mut self, center: Section) {
        for (section, distance) in around(center) {
            self.near.entry(section).or_default()[distance] += 1;
        }
    }

    pub(super) fn remove_center(&mut self, center: Section) {
        for (section, distance) in around(center) {
            if let Some(counts) = self.near.get_mut(&section) {
                counts[distance] -= 1;
            }
        }
    }
}

fn around(center: Section) -> impl Iterator<Item = (Section, usize)> {
    let reach = || -MAX_EXACT..=MAX_EXACT;
    let offsets = reach().flat_map(move |x| reach().flat_map(move |y| reach().map(move |z| (x, y, z))));
    offsets.map(move |(x, y, z)| {
        (Section::new(center.x + x, center.y + y, center.z + z), x.abs().max(y.abs()).max(z.abs()) as usize)
    })
}
