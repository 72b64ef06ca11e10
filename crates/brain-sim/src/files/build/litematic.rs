//! Litematica's schematics, `.litematic`. They do not record where in the world they were cut from.

use brain_host::{BlockPos, Vec3};
use valence_nbt::{Compound, Value};

use super::{Build, PendingTick, Piece, SavedState, coordinates, near, point};
use crate::files::limits;
use crate::files::nbt::{self, required};
use crate::files::problem::Problem;

pub(super) fn read(mut nbt: Compound) -> Result<Build, Problem> {
    let version = nbt::int(&nbt, "MinecraftDataVersion")?;
    let mut build =
        Build { is_structure: false, time: None, version, origin: None, pieces: Vec::new(), entities: Vec::new() };
    let mut room = limits::BLOCKS;
    for (name, region) in nbt::take_compound(&mut nbt, "Regions")?.unwrap_or_default() {
        let Value::Compound(region) = region else { return Err(nbt::wrong(&name, "a compound, `{...}`")) };
        let piece = read_region(region, room, &mut build.entities).map_err(|problem| problem.within(&name))?;
        room -= piece.cells.len() as u64;
        build.pieces.push(piece);
    }
    let corners = build.pieces.iter().map(|piece| piece.corner);
    let low = corners.reduce(|a, b| BlockPos::new(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)));
    let low = low.ok_or_else(|| Problem::new("it has no regions"))?;
    build.pieces.iter_mut().for_each(|piece| piece.corner = piece.corner.offset(-low.x, -low.y, -low.z));
    build.entities.iter_mut().for_each(|(pos, _)| *pos = *pos - low.corner());
    Ok(build)
}

/// `Position` is the corner that was chosen first, and a negative size leads down from it. Blocks and block entities
/// count from the low corner, but entities from `Position`.
fn read_region(mut region: Compound, room: u64, entities: &mut Vec<(Vec3, Compound)>) -> Result<Piece, Problem> {
    let first = near(coordinates(required(nbt::compound, &region, "Position")?)?.corner())?;
    let BlockPos { x, y, z } = coordinates(required(nbt::compound, &region, "Size")?)?;
    let palette = SavedState::palette(region.get("BlockStatePalette").map(Value::as_value_ref))?;
    let size = BlockPos::new(x.saturating_abs(), y.saturating_abs(), z.saturating_abs());
    let mut piece = Piece::new(size, palette, room)?;
    piece.corner = first.block().offset((x + 1).min(0), (y + 1).min(0), (z + 1).min(0));
    let Some(Value::LongArray(words)) = region.get("BlockStates") else {
        return Err(nbt::wrong("BlockStates", "an array of longs"));
    };
    unpack(words, &mut piece)?;
    for data in nbt::take_compounds(&mut region, "TileEntities")? {
        piece.data.push((coordinates(&data)?, data));
    }
    piece.ticks = pending_ticks(&region, "PendingBlockTicks", "Block")?;
    piece.fluid_ticks = pending_ticks(&region, "PendingFluidTicks", "Fluid")?;
    for entity in nbt::take_compounds(&mut region, "Entities")? {
        entities.push((near(first + point(&entity, "Pos")?)?, entity));
    }
    Ok(piece)
}

/// `SubTick` tells their age.
fn pending_ticks(region: &Compound, list: &str, name_key: &str) -> Result<Vec<PendingTick>, Problem> {
    let read = |entry: &Compound| {
        let tick = PendingTick {
            pos: coordinates(entry)?,
            name: required(nbt::string, entry, name_key)?.to_owned(),
            delay: nbt::int(entry, "Time")?.unwrap_or(0),
            priority: nbt::int(entry, "Priority")?.unwrap_or(0).clamp(-3, 3) as i8,
        };
        Ok((entry.get("SubTick").and_then(Value::as_i64).unwrap_or(0), tick))
    };
    let ticks: Result<Vec<_>, Problem> = nbt::compounds(region, list)?.iter().map(read).collect();
    let mut ticks = ticks.map_err(|problem| problem.within(list))?;
    ticks.sort_by_key(|&(age, _)| age);
    Ok(ticks.into_iter().map(|(_, tick)| tick).collect())
}

/// Each block has as many bits as the palette needs, and at least two. They run on from one long into the next.
fn unpack(words: &[i64], piece: &mut Piece) -> Result<(), Problem> {
    let bits = piece.palette.len().next_power_of_two().ilog2().max(2) as usize;
    let (needed, found) = ((piece.cells.len() * bits).div_ceil(64), words.len());
    if found < needed {
        return Err(Problem::new(format!("`BlockStates` is truncated: its size needs {needed} longs, not {found}")));
    }
    let word = |index: usize| u128::from(words.get(index).map_or(0, |&word| word as u64));
    (0..piece.cells.len()).try_for_each(|index| {
        let (at, shift) = (index * bits / 64, index * bits % 64);
        piece.set(index, ((word(at + 1) << 64 | word(at)) >> shift) as i64 & ((1 << bits) - 1))
    })
}
