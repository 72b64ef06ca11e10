//! Region files: a table of 1,024 chunks, each compressed by itself.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use brain_world::ChunkPos;
use flate2::read::{GzDecoder, ZlibDecoder};
use lz4_java_wrc::Lz4BlockInput;
use valence_nbt::Compound;

use super::limits::{self, MIB, unreadable};
use super::problem::Problem;
use super::{binary, nbt};

const SIDE: i64 = 32;
/// How far a region's last chunk is from its first, along each side.
pub(super) const LAST: i32 = SIDE as i32 - 1;
const SECTOR: u64 = 4096;
/// The chunks' places, and then their dates.
const HEADER: u64 = 2 * SECTOR;
const GZIP: u8 = 1;
const ZLIB: u8 = 2;
const UNCOMPRESSED: u8 = 3;
const LZ4: u8 = 4;
/// Marks the compression of a chunk that is kept in a file of its own.
const EXTERNAL: u8 = 128;
/// Of all chunks together, packed and unpacked.
const MOST_BYTES: u64 = 128 * MIB;
/// Of its gzip and zlib chunks together. A stream that is padded with empty blocks is slow for its size.
const MOST_DEFLATED: u64 = 16 * MIB;
const HEAVIEST: u64 = 512 * MIB;
/// From this data version on, entities have regions of their own.
const ENTITIES_APART: i32 = 2681;

/// Shows `visit` the entities of each chunk. Returns the faults of the chunks that were left out, unless all were.
pub(super) fn read(
    path: &Path,
    mut visit: impl FnMut(&Compound) -> Result<(), Problem>,
) -> Result<Vec<Problem>, Problem> {
    let mut region = Region::open(path)?;
    // Building tags is the slow part, so the limits are checked before the first is built.
    let (mut spent, mut chunks) = (Spent::default(), Vec::new());
    for place in region.places() {
        chunks.push((place, region.unpacked(place, &mut spent)));
        spent.check().map_err(|problem| place.blame(problem))?;
    }
    let (count, mut faults) = (chunks.len(), Vec::new());
    for (place, chunk) in chunks {
        let read = chunk.and_then(|chunk| entities(&binary::decode(&chunk)?)?.iter().try_for_each(&mut visit));
        faults.extend(read.err().map(|problem| place.blame(problem)));
    }
    if count > 0 && faults.len() == count { Err(faults.swap_remove(0)) } else { Ok(faults) }
}

/// Shows `visit` each chunk that is wanted. `first` is the region's first chunk. A bad chunk is an error.
pub(super) fn read_chunks(
    path: &Path,
    first: ChunkPos,
    is_wanted: impl Fn(ChunkPos) -> bool,
    mut visit: impl FnMut(Compound) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let (mut region, mut spent) = (Region::open(path)?, Spent::default());
    region.places().into_iter().filter(|place| is_wanted(place.chunk(first))).try_for_each(|place| {
        // Each chunk's tags are let go of before the next is built.
        spent.weight = 0;
        let chunk = region.unpacked(place, &mut spent).and_then(|chunk| binary::decode(&chunk));
        chunk.and_then(&mut visit).map_err(|problem| place.blame(problem))
    })
}

/// The chunks that a region has.
pub(super) fn chunks(path: &Path, first: ChunkPos) -> Result<Vec<ChunkPos>, Problem> {
    Ok(Region::open(path)?.places().into_iter().map(|place| place.chunk(first)).collect())
}

/// The first chunk of a file that is named `r.X.Z.mca`, unless that is beyond the world's border.
pub(super) fn first_chunk(path: &Path) -> Option<ChunkPos> {
    const FARTHEST: u32 = 1 << 16;
    let (x, z) = path.file_name()?.to_str()?.strip_prefix("r.")?.strip_suffix(".mca")?.split_once('.')?;
    let first =
        |text: &str| text.parse::<i32>().ok().filter(|at| at.unsigned_abs() < FARTHEST).map(|at| at * SIDE as i32);
    Some(ChunkPos { x: first(x)?, z: first(z)? })
}

/// What the chunks so far have cost in bytes, the bad ones included.
#[derive(Default)]
struct Spent {
    bytes: u64,
    deflated: u64,
    weight: u64,
}

impl Spent {
    fn check(&self) -> Result<(), Problem> {
        if self.deflated > MOST_DEFLATED {
            Err(Problem::new(format!("the region has more than {} MiB of gzip and zlib", MOST_DEFLATED / MIB)))
        } else if self.bytes > MOST_BYTES {
            Err(Problem::new(format!("the region unpacks to more than {} MiB", MOST_BYTES / MIB)))
        } else if self.weight > HEAVIEST {
            Err(Problem::new(format!("too many tags: the region's would take more than {} MiB", HEAVIEST / MIB)))
        } else {
            Ok(())
        }
    }

    fn unpack(&mut self, decoder: impl Read) -> Result<Vec<u8>, Problem> {
        let mut metered = decoder.take(u64::MAX);
        let bytes = limits::unpack(&mut metered);
        self.bytes += u64::MAX - metered.limit();
        bytes
    }
}

/// A chunk's entry in the header.
#[derive(Clone, Copy)]
struct Place {
    x: i64,
    z: i64,
    start: u64,
    sectors: u8,
}

impl Place {
    fn chunk(self, first: ChunkPos) -> ChunkPos {
        ChunkPos { x: first.x + self.x as i32, z: first.z + self.z as i32 }
    }

    fn blame(self, problem: Problem) -> Problem {
        problem.inside(format_args!("the region's chunk {} {}", self.x, self.z))
    }
}

fn entities(chunk: &Compound) -> Result<&[Compound], Problem> {
    let is_split = nbt::int(chunk, "DataVersion")?.is_some_and(|version| version >= ENTITIES_APART);
    let level = nbt::compound(chunk, "Level")?;
    if chunk.contains_key("sections") || is_split && level.is_some() {
        return Err(Problem::new("it holds blocks; since 1.17, mobs are in the file of this name in `entities/`"));
    }
    nbt::compounds(level.unwrap_or(chunk), "Entities")
}

struct Region<'a> {
    path: &'a Path,
    file: File,
    length: u64,
    /// Four bytes for each chunk: its first sector, and how many it has.
    places: Vec<u8>,
}

impl<'a> Region<'a> {
    fn open(path: &'a Path) -> Result<Self, Problem> {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        let mut region = Self { path, file, length, places: Vec::new() };
        // The game leaves an empty file where it never had a chunk to save.
        if length > 0 {
            region.places = region.bytes(0, HEADER).map_err(|problem| problem.inside("the region's header"))?;
            region.places.truncate(SECTOR as usize);
        }
        Ok(region)
    }

    fn places(&self) -> Vec<Place> {
        let used = (0..).zip(self.places.chunks_exact(4)).filter(|(_, entry)| *entry != [0; 4]);
        let place = |(index, entry): (i64, &[u8])| {
            let start = u64::from(u32::from_be_bytes([0, entry[0], entry[1], entry[2]])) * SECTOR;
            Place { x: index % SIDE, z: index / SIDE, start, sectors: entry[3] }
        };
        used.map(place).collect()
    }

    /// A chunk's NBT, ready to be decoded.
    fn unpacked(&mut self, place: Place, spent: &mut Spent) -> Result<Vec<u8>, Problem> {
        let (compression, packed) = self.chunk(place)?;
        spent.bytes += packed.len() as u64;
        if matches!(compression, GZIP | ZLIB) {
            spent.deflated += packed.len() as u64;
        }
        spent.check()?;
        let mut chunk = unpack(compression, &packed, spent)?;
        spent.weight += binary::prepare(&mut chunk)?.0;
        Ok(chunk)
    }

    fn chunk(&mut self, Place { x, z, start, sectors }: Place) -> Result<(u8, Vec<u8>), Problem> {
        if start < HEADER {
            return Err(Problem::new("the header is corrupt: it points into itself"));
        }
        let head = self.bytes(start, 5)?;
        let (length, compression) = (u64::from(u32::from_be_bytes([head[0], head[1], head[2], head[3]])), head[4]);
        let room = u64::from(sectors) * SECTOR;
        if !(1..=room).contains(&length) {
            return Err(Problem::new(format!("it is corrupt: it declares a length of {length} bytes, in {room}")));
        }
        if compression < EXTERNAL {
            return Ok((compression, self.bytes(start + 5, length - 1)?));
        }
        let unnamed = || Problem::new("it is in a file of its own, which is found only if this one is named r.X.Z.mca");
        let (east, south) = self.coordinates().ok_or_else(unnamed)?;
        let name = format!("c.{}.{}.mcc", i64::from(east) * SIDE + x, i64::from(south) * SIDE + z);
        let packed = limits::read_file(&self.path.with_file_name(&name)).map_err(|problem| problem.within(&name))?;
        Ok((compression - EXTERNAL, packed))
    }

    fn coordinates(&self) -> Option<(i32, i32)> {
        let mut parts = self.path.file_stem()?.to_str()?.rsplit('.');
        let (z, x) = (parts.next()?, parts.next()?);
        Some((x.parse().ok()?, z.parse().ok()?))
    }

    fn bytes(&mut self, start: u64, count: u64) -> Result<Vec<u8>, Problem> {
        let (end, length) = (start + count, self.length);
        if end > length {
            return Err(Problem::new(format!("the file is truncated or corrupt: it has {length} bytes, not {end}")));
        }
        let mut bytes = vec![0; count as usize];
        self.file.seek(SeekFrom::Start(start)).and_then(|_| self.file.read_exact(&mut bytes)).map_err(unreadable)?;
        Ok(bytes)
    }
}

fn unpack(compression: u8, packed: &[u8], spent: &mut Spent) -> Result<Vec<u8>, Problem> {
    match compression {
        GZIP => spent.unpack(GzDecoder::new(packed)),
        ZLIB => spent.unpack(ZlibDecoder::new(packed)),
        UNCOMPRESSED => spent.unpack(packed),
        LZ4 if has_whole_blocks(packed) => spent.unpack(Lz4BlockInput::new(packed)),
        LZ4 => Err(Problem::new("its compressed data is truncated or corrupt: an LZ4 block is longer than the chunk")),
        _ => Err(Problem::new(format!("compression {compression} is none of the game's: gzip, zlib, none and LZ4"))),
    }
}

/// The LZ4 reader sets aside whatever length a block declares, before it reads any of it.
fn has_whole_blocks(mut packed: &[u8]) -> bool {
    const BLOCK_HEADER: usize = 21;
    while let Some((head, rest)) = packed.split_first_chunk::<BLOCK_HEADER>() {
        let length = u32::from_le_bytes([head[9], head[10], head[11], head[12]]);
        let Some(next) = rest.get(length as usize..) else { return false };
        packed = next;
    }
    true
}
