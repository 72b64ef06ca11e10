//! Where the villages are. A host without points of interest has none.

use brain_host::{BlockPos, Cx, Reach, Section};

/// The steps from a section to the nearest with a claimed bed, bell or workstation.
pub fn village_distance(cx: &mut Cx, section: Section) -> u8 {
    cx.host.pois().map_or(u8::MAX, |pois| pois.village_distance(section))
}

/// Whether a block's section has, or touches one that has, a claimed bed, bell or workstation.
pub fn is_in_village(cx: &mut Cx, pos: BlockPos) -> bool {
    village_distance(cx, Section::of(pos)) <= 1
}

/// The sections within two of one, x fastest and z slowest.
pub fn sections_around(own: Section) -> impl Iterator<Item = Section> {
    Reach::cube(2).x_fastest(BlockPos::new(own.x, own.y, own.z)).map(|BlockPos { x, y, z }| Section::new(x, y, z))
}

/// The section within two of `own` that is nearest to a village, if it is nearer than `own`.
pub fn section_nearer_village(cx: &mut Cx, own: Section) -> Option<Section> {
    let mut best = (village_distance(cx, own), None);
    for section in sections_around(own) {
        let distance = village_distance(cx, section);
        if distance < best.0 {
            best = (distance, Some(section));
        }
    }
    best.1
}
