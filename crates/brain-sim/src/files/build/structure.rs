//! The game's structure files, `.nbt`, and the `.snbt` of its test framework.

use brain_host::Vec3;
use indexmap::IndexSet;
use valence_nbt::{Compound, Value};

use super::{Build, Piece, SavedState, near, point};
use crate::files::limits;
use crate::files::nbt::{self, required};
use crate::files::problem::Problem;

const HALF_BLOCK: Vec3 = Vec3::new(0.5, 0.5, 0.5);

pub(super) fn read(mut nbt: Compound) -> Result<Build, Problem> {
    let (palette, blocks) = if nbt.contains_key("data") {
        number_states(nbt::take_compounds(&mut nbt, "data")?)?
    } else {
        (palette(&nbt)?, nbt::take_compounds(&mut nbt, "blocks")?)
    };
    let mut piece = Piece::new(point(&nbt, "size")?.block(), palette, limits::BLOCKS)?;
    for mut block in blocks {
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
    Ok(Build {
        is_structure: true,
        time: None,
        version: nbt::int(&nbt, "DataVersion")?,
        origin,
        pieces: vec![piece],
        entities,
    })
}

/// The one palette, or the first of several.
fn palette(nbt: &Compound) -> Result<Vec<SavedState>, Problem> {
    SavedState::palette(match nbt.get("palettes") {
        Some(Value::List(all)) => all.iter().next(),
        _ => nbt.get("palette").map(Value::as_value_ref),
    })
}

/// The test framework spells out each block's state. This gives them a palette, and numbers into it.
fn number_states(mut blocks: Vec<Compound>) -> Result<(Vec<SavedState>, Vec<Compound>), Problem> {
    let mut states = IndexSet::new();
    for block in &mut blocks {
        let (number, _) = states.insert_full(required(nbt::string, block, "state")?.to_owned());
        block.insert("state", number as i32);
    }
    Ok((states.iter().map(|state| SavedState::parse(state)).collect::<Result<_, _>>()?, blocks))
}
