//! Builds as they were saved: the game's structures, Litematica's schematics and Sponge's, and areas of worlds, in one form.

mod chunks;
mod detect;
mod litematic;
mod sponge;
mod structure;

use brain_host::{BlockPos, Vec3};
use valence_nbt::value::ValueRef;
use valence_nbt::{Compound, List};

use super::nbt::{self, required};
use super::problem::Problem;
use super::{limits, lists};

/// What the files of builds end in.
pub(crate) const EXTENSIONS: [&str; 4] = ["nbt", "litematic", "schem", "snbt"];
/// The farthest that any part of a build is from its corner.
const REACH: f64 = 30_000_000.0;

/// Blocks and entities, with their low corner at 0 0 0. No name in it has been looked up.
#[derive(Debug)]
pub(crate) struct Build {
    /// It is in the game's own format, and no mod's.
    pub(crate) is_structure: bool,
    /// The game's data version, if the file states it.
    pub(crate) version: Option<i32>,
    /// Where its corner was in the world that it was cut from, if the file tells.
    pub(crate) origin: Option<BlockPos>,
    /// The game time at which it was saved. Only a world tells.
    pub(crate) time: Option<i64>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) entities: Vec<(Vec3, Compound)>,
}

/// A box of blocks.
#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) corner: BlockPos,
    pub(crate) size: BlockPos,
    pub(crate) palette: Vec<SavedState>,
    /// Indices into the palette, by x, then z, then y. One beyond it leaves the world as it is.
    cells: Vec<u16>,
    /// The data of its block entities, by their place in the piece.
    pub(crate) data: Vec<(BlockPos, Compound)>,
    /// The ticks that its blocks wait for, the oldest first.
    pub(crate) ticks: Vec<PendingTick>,
    /// The ticks that its fluids wait for, the oldest first.
    pub(crate) fluid_ticks: Vec<PendingTick>,
}

/// A scheduled tick as a file spells it.
#[derive(Debug)]
pub(crate) struct PendingTick {
    /// The place in the piece.
    pub(crate) pos: BlockPos,
    /// The id of what is to tick there.
    pub(crate) name: String,
    pub(crate) delay: i32,
    pub(crate) priority: i8,
}

/// A block state as a file spells it.
#[derive(Clone, Debug, Default)]
pub(crate) struct SavedState {
    pub(crate) name: String,
    pub(crate) properties: Vec<(String, String)>,
}

impl Piece {
    const VOID: u16 = u16::MAX;

    /// The index into the palette of the block at a place in the piece.
    pub(crate) fn cell(&self, pos: BlockPos) -> Option<usize> {
        Some(usize::from(self.cells[self.index(pos)?])).filter(|&cell| cell < self.palette.len())
    }

    /// Every block with its index into the palette: from the bottom up, then by x, then by z.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = (BlockPos, usize)> {
        let BlockPos { x: width, y: height, z: length } = self.size;
        let layer = move |y| (0..width).flat_map(move |x| (0..length).map(move |z| BlockPos::new(x, y, z)));
        (0..height).flat_map(layer).filter_map(|pos| Some((pos, self.cell(pos)?)))
    }

    /// One that is all void, if its size is within `room`, the blocks that the build may still have.
    fn new(size: BlockPos, palette: Vec<SavedState>, room: u64) -> Result<Self, Problem> {
        if size.x < 1 || size.y < 1 || size.z < 1 {
            return Err(Problem::expected("a size of at least 1 1 1", &size.to_string()));
        }
        let volume = [size.x, size.y, size.z].into_iter().fold(1_u64, |all, side| all.saturating_mul(side as u64));
        if volume > room {
            let limit = limits::BLOCKS;
            return Err(Problem::new(format!("its size, {size}, is too large: a build has at most {limit} blocks")));
        }
        if palette.len() >= Self::VOID.into() {
            return Err(Problem::new(format!("its palette is too large: {} states", palette.len())));
        }
        let cells = vec![Self::VOID; volume as usize];
        Ok(Self {
            corner: BlockPos::default(),
            size,
            palette,
            cells,
            data: Vec::new(),
            ticks: Vec::new(),
            fluid_ticks: Vec::new(),
        })
    }

    fn set(&mut self, index: usize, state: i64) -> Result<(), Problem> {
        if !(0..self.palette.len() as i64).contains(&state) {
            return Err(no_such_state(state));
        }
        self.cells[index] = state as u16;
        Ok(())
    }

    fn index(&self, BlockPos { x, y, z }: BlockPos) -> Option<usize> {
        let size = self.size;
        let is_inside = (0..size.x).contains(&x) && (0..size.y).contains(&y) && (0..size.z).contains(&z);
        is_inside.then(|| ((y * size.z + z) * size.x + x) as usize)
    }
}

impl SavedState {
    /// Reads a list of states. A missing one is empty.
    fn palette(list: Option<ValueRef<'_>>) -> Result<Vec<Self>, Problem> {
        let misfit = || Problem::new("a palette must be a list of block states");
        let ValueRef::List(list) = list.unwrap_or(ValueRef::List(&List::End)) else { return Err(misfit()) };
        let read = |entry| match entry {
            ValueRef::Compound(entry) => Self::read(entry),
            ValueRef::String(text) => Self::parse(text),
            _ => Err(misfit()),
        };
        lists::elements(list).map(read).collect()
    }

    /// Reads `name` or `name{property:value,...}`.
    fn parse(text: &str) -> Result<Self, Problem> {
        let malformed = || Problem::expected("a state like `oak_log{axis:x}`", text);
        let (name, rest) = text.split_once('{').unwrap_or((text, "}"));
        let pairs = rest.strip_suffix('}').ok_or_else(malformed)?.split_terminator(',').map(|pair| {
            let (property, value) = pair.split_once(':').ok_or_else(malformed)?;
            Ok((property.trim().to_owned(), value.trim().to_owned()))
        });
        Ok(Self { name: name.to_owned(), properties: pairs.collect::<Result<_, Problem>>()? })
    }

    /// Reads `{id:"...",properties:{...}}`. Before 26.3 the keys were `Name` and `Properties`.
    fn read(entry: &Compound) -> Result<Self, Problem> {
        let spelled = |new, old| if entry.contains_key(old) { old } else { new };
        let name = required(nbt::string, entry, spelled("id", "Name"))?;
        let mut state = Self { name: name.to_owned(), properties: Vec::new() };
        if let Some(properties) = nbt::compound(entry, spelled("properties", "Properties"))? {
            for name in properties.keys() {
                state.properties.push((name.clone(), required(nbt::string, properties, name)?.to_owned()));
            }
        }
        Ok(state)
    }
}

fn no_such_state(state: i64) -> Problem {
    Problem::new(format!("the palette has no state `{state}`"))
}

fn point(nbt: &Compound, key: &str) -> Result<Vec3, Problem> {
    required(nbt::numbers, nbt, key).map(Vec3::from)
}

fn near(pos: Vec3) -> Result<Vec3, Problem> {
    if pos.closer_than(Vec3::ZERO, REACH) {
        Ok(pos)
    } else {
        Err(Problem::expected("a position near the build", &pos.to_string()))
    }
}

fn coordinates(nbt: &Compound) -> Result<BlockPos, Problem> {
    let [x, y, z] = ["x", "y", "z"].map(|key| required(nbt::int, nbt, key));
    Ok(BlockPos::new(x?, y?, z?))
}
