//! The chunks of a world's `region` folder, as the pieces of a build: one for each section that is in the area.

use brain_data::bare;
use brain_host::BlockPos;
use brain_world::Region;
use valence_nbt::{Compound, Value};

use super::{Build, PendingTick, Piece, SavedState, coordinates};
use crate::files::nbt::{self, required};
use crate::files::problem::Problem;

const SECTION_VOLUME: usize = 4096;

impl Build {
    /// An empty one, whose corner is at `origin` in a world at game time `time`.
    pub(crate) fn of_area(origin: BlockPos, time: i64) -> Self {
        let (pieces, entities) = Default::default();
        Self { is_structure: false, version: None, origin: Some(origin), time: Some(time), pieces, entities }
    }

    /// Adds what a chunk has within an area. Says whether the game had finished generating it.
    pub(crate) fn add_chunk(&mut self, mut chunk: Compound, area: Region) -> Result<bool, Problem> {
        if chunk.contains_key("Level") {
            return Err(Problem::new("it is from before 1.18; visit the place in a newer game, which upgrades it"));
        }
        if nbt::string(&chunk, "Status")?.is_some_and(|status| bare(status) != "full") {
            return Ok(false);
        }
        self.version = self.version.into_iter().chain(nbt::int(&chunk, "DataVersion")?).min();
        let [x, z] = [required(nbt::int, &chunk, "xPos")?, required(nbt::int, &chunk, "zPos")?];
        let mut pieces = Vec::new();
        for section in nbt::compounds(&chunk, "sections")? {
            let y = required(nbt::int, section, "Y")?;
            let corner = BlockPos::new(x.saturating_mul(16), y.saturating_mul(16), z.saturating_mul(16));
            let piece = nbt::compound(section, "block_states")?.map(|states| read_section(states, corner, area));
            pieces.extend(piece.transpose().map_err(|problem| problem.inside(format_args!("section {y}")))?.flatten());
        }
        for data in nbt::take_compounds(&mut chunk, "block_entities")? {
            if let Some((piece, pos)) = locate(&mut pieces, coordinates(&data)?, area) {
                piece.data.push((pos, data));
            }
        }
        for (list, is_of_fluids) in [("block_ticks", false), ("fluid_ticks", true)] {
            for entry in nbt::compounds(&chunk, list)? {
                let Some((piece, pos)) = locate(&mut pieces, coordinates(entry)?, area) else { continue };
                let ticks = if is_of_fluids { &mut piece.fluid_ticks } else { &mut piece.ticks };
                ticks.push(PendingTick {
                    pos,
                    name: required(nbt::string, entry, "i")?.to_owned(),
                    delay: nbt::int(entry, "t")?.unwrap_or(0),
                    priority: nbt::int(entry, "p")?.unwrap_or(0).clamp(-3, 3) as i8,
                });
            }
        }
        self.pieces.extend(pieces);
        Ok(true)
    }
}

/// Each block has as many bits as the palette needs, and at least four. None runs on into the next long. Air stays void.
fn read_section(states: &Compound, corner: BlockPos, area: Region) -> Result<Option<Piece>, Problem> {
    let far = BlockPos::new(corner.x.saturating_add(15), corner.y.saturating_add(15), corner.z.saturating_add(15));
    if !area.overlaps(Region::between(corner, far)) {
        return Ok(None);
    }
    let low = BlockPos::new(corner.x.max(area.min.x), corner.y.max(area.min.y), corner.z.max(area.min.z));
    let high = BlockPos::new(far.x.min(area.max.x), far.y.min(area.max.y), far.z.min(area.max.z));
    let palette = SavedState::palette(states.get("palette").map(Value::as_value_ref))?;
    let air = palette.iter().position(|state| bare(&state.name) == "air").map(|index| index as i64);
    let bits = palette.len().next_power_of_two().ilog2().max(4) as usize;
    let is_uniform = palette.len() == 1;
    let mut piece = Piece::new(from(low, high).offset(1, 1, 1), palette, SECTION_VOLUME as u64)?;
    piece.corner = from(area.min, low);

    let (per_word, needed) = (64 / bits, SECTION_VOLUME.div_ceil(64 / bits));
    let words = match states.get("data") {
        _ if is_uniform => &[],
        Some(Value::LongArray(words)) if words.len() == needed => words.as_slice(),
        _ => return Err(nbt::wrong("data", &format!("an array of {needed} longs"))),
    };
    for pos in Region::between(low, high).positions() {
        let cell = ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize;
        let state = words.get(cell / per_word).map_or(0, |word| word >> (cell % per_word * bits) & ((1 << bits) - 1));
        if let Some(index) = piece.index(from(low, pos)).filter(|_| Some(state) != air) {
            piece.set(index, state)?;
        }
    }
    Ok(Some(piece))
}

/// The piece that has a position of the world, and the place in it.
fn locate(pieces: &mut [Piece], pos: BlockPos, area: Region) -> Option<(&mut Piece, BlockPos)> {
    let pos = area.contains(pos).then(|| from(area.min, pos))?;
    let placed = pieces.iter_mut().map(|piece| (from(piece.corner, pos), piece));
    placed.filter(|(pos, piece)| piece.index(*pos).is_some()).map(|(pos, piece)| (piece, pos)).next()
}

fn from(corner: BlockPos, pos: BlockPos) -> BlockPos {
    pos.offset(-corner.x, -corner.y, -corner.z)
}
