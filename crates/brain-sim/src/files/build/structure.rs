//! The game's structure files, `.nbt`.

use brain_host::Vec3;
use valence_nbt::{Compound, List, Value};

use super::{Build, Piece, SavedState, near, point};
use crate::files::limits;
use crate::files::nbt::{self, required};
use crate::files::problem::Problem;

const HALF_BLOCK: Vec3 = Vec3::new(0.5, 0.5, 0.5);

pub(super) fn read(mut nbt: Compound) -> Result<Build, Problem> {
    let palette = palette(&nbt)?.iter().map(SavedState::read).collect::<Result<_, _>>()?;
    let mut piece = Piece::new(point(&nbt, "size")?.block(), palette, limits::BLOCKS)?;
    for mut block in nbt::take_compounds(&mut nbt, "blocks")? {
        let (pos, size) = (point(&block, "pos")?.block(), piece.size);
        let outside = || Problem::new(format!("the block at `{pos}` is outside the size, {size}"));
        piece.set(piece.index(pos).ok_or_else(outside)?, required(nbt::int, &block, "state")?.into())?;
        piece.data.extend(nbt::take_compound(&mut block, "nbt")?.map(|data| (pos, data)));
    }
    let (mut entities, mut origin) = (Vec::new(), None);
    for mut entry in nbt::take_compounds(&mut nbt, "entities")? {
        let pos = near(point(&entry, "pos")?)?;
        let data = nbt::take_compound(&mut entry, "nbt")?.ok_or_else(|| nbt::missing("nbt"))?;
        // An entity's own `Pos` is still where it stood in the world.
        origin = origin.or_else(|| Some((point(&data, "Pos").ok()? - pos + HALF_BLOCK).block()));
        entities.push((pos, data));
    }
    Ok(Build { version: nbt::int(&nbt, "DataVersion")?, origin, pieces: vec![piece], entities })
}

/// The one palette, or the first of several.
fn palette(nbt: &Compound) -> Result<&[Compound], Problem> {
    match nbt.get("palettes") {
        Some(Value::List(List::List(all))) => match all.first() {
            Some(List::Compound(first)) => Ok(first),
            _ => Ok(&[]),
        },
        _ => nbt::compounds(nbt, "palette"),
    }
}
