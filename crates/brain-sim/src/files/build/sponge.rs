//! Sponge schematics, `.schem`, as WorldEdit writes them: versions 1 to 3.

use brain_data::split_state;
use brain_host::{BlockPos, Vec3};
use rustc_hash::FxHashMap;
use valence_nbt::{Compound, Value};

use super::{Build, Piece, SavedState, near, no_such_state, point};
use crate::files::limits;
use crate::files::nbt::{self, required};
use crate::files::problem::Problem;

const LATEST: i32 = 3;
/// Version 1 states no data version. WorldEdit takes it to be that of 1.13.2.
const FIRST_DATA_VERSION: i32 = 1631;

pub(super) fn read(mut nbt: Compound) -> Result<Build, Problem> {
    if matches!(nbt.get("Blocks"), Some(Value::ByteArray(_))) {
        return Err(Problem::new("it is an MCEdit schematic, from before 1.13; save it again as a .schem"));
    }
    let format = required(nbt::int, &nbt, "Version")?;
    if !(1..=LATEST).contains(&format) {
        return Err(Problem::new(format!("Sponge schematics are read up to version {LATEST}, and this is {format}")));
    }
    let [width, height, length] = ["Width", "Height", "Length"].map(|key| side(&nbt, key));
    let size = BlockPos::new(width?, height?, length?);
    let piece = match nbt::take_compound(&mut nbt, "Blocks")? {
        Some(mut blocks) => read_blocks(&mut blocks, "Data", size)?,
        None if format == LATEST => Piece::new(size, Vec::new(), limits::BLOCKS)?,
        None => read_blocks(&mut nbt, "BlockData", size)?,
    };
    let entities = nbt::take_compounds(&mut nbt, "Entities")?.into_iter().map(unwrap);
    let mut entities = entities.collect::<Result<Vec<_>, _>>()?;

    let offset = point(&nbt, "Offset").unwrap_or(Vec3::ZERO);
    let metadata = nbt::compound(&nbt, "Metadata")?;
    let origin = if format == LATEST {
        let copied_from = || point(nbt::compound(metadata?, "WorldEdit").ok()??, "Origin").ok();
        copied_from().map(|player| player + offset)
    } else {
        // WorldEdit leaves entities at their places in the world, against the format. Other programs follow it.
        let is_world_edit = metadata.is_some_and(|metadata| metadata.contains_key("WEOffsetX"));
        let inside =
            |from: Vec3| entities.iter().filter(|(pos, _)| piece.index((*pos - from).block()).is_some()).count();
        let is_absolute = inside(offset) + usize::from(is_world_edit) > inside(Vec3::ZERO);
        entities.iter_mut().filter(|_| is_absolute).for_each(|(pos, _)| *pos = *pos - offset);
        is_absolute.then_some(offset)
    };
    entities.iter().try_for_each(|&(pos, _)| near(pos).map(drop))?;
    let version = nbt::int(&nbt, "DataVersion")?.or((format == 1).then_some(FIRST_DATA_VERSION));
    Ok(Build {
        is_structure: false,
        time: None,
        version,
        origin: origin.map(Vec3::block),
        pieces: vec![piece],
        entities,
    })
}

/// A side is a short without a sign.
fn side(nbt: &Compound, key: &str) -> Result<i32, Problem> {
    match nbt.get(key) {
        Some(&Value::Short(side)) => Ok((side as u16).into()),
        _ => required(nbt::int, nbt, key),
    }
}

fn read_blocks(nbt: &mut Compound, key: &str, size: BlockPos) -> Result<Piece, Problem> {
    let (mut palette, mut numbers) = (Vec::new(), FxHashMap::default());
    for (text, number) in required(nbt::compound, nbt, "Palette")? {
        let (name, properties) = split_state(text)?;
        let properties = properties.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        numbers.insert(number.as_i64().ok_or_else(|| nbt::wrong(text, "a number"))?, palette.len() as i64);
        palette.push(SavedState { name: name.to_owned(), properties });
    }
    let mut piece = Piece::new(size, palette, limits::BLOCKS)?;
    let Some(Value::ByteArray(bytes)) = nbt.get(key) else { return Err(nbt::wrong(key, "an array of bytes")) };
    let (mut bytes, volume) = (bytes.iter().copied(), piece.cells.len());
    for index in 0..volume {
        let short = || Problem::new(format!("`{key}` is truncated or corrupt: it has {index} of {volume} blocks"));
        let number = varint(&mut bytes).ok_or_else(short)?;
        piece.set(index, *numbers.get(&number).ok_or_else(|| no_such_state(number))?)?;
    }
    for key in ["BlockEntities", "TileEntities"] {
        for entry in nbt::take_compounds(nbt, key)? {
            piece.data.push(unwrap(entry).map(|(pos, data)| (pos.block(), data))?);
        }
    }
    Ok(piece)
}

/// Seven bits to a byte, the lowest first. The eighth says that more follow.
fn varint(bytes: &mut impl Iterator<Item = i8>) -> Option<i64> {
    let mut number = 0;
    for shift in [0, 7, 14, 21, 28] {
        let byte = bytes.next()?;
        number |= i64::from(byte & 0x7f) << shift;
        if byte >= 0 {
            return Some(number);
        }
    }
    None
}

/// An entity or a block entity as the game saves it. Version 3 keeps that under `Data`, and earlier ones beside `Id`.
fn unwrap(mut entry: Compound) -> Result<(Vec3, Compound), Problem> {
    let (pos, id) = (point(&entry, "Pos")?, entry.remove("Id"));
    let is_wrapped = entry.len() == 2 && matches!(entry.get("Data"), Some(Value::Compound(_)));
    let mut data = if is_wrapped { nbt::take_compound(&mut entry, "Data")?.unwrap_or_default() } else { entry };
    data.extend(id.map(|id| ("id".to_owned(), id)));
    Ok((pos, data))
}
