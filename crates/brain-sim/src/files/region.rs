//! Region files: a table of 1,024 chunks, each compressed by itself.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use flate2::read::{GzDecoder, ZlibDecoder};
use lz4_java_wrc::Lz4BlockInput;
use valence_nbt::Compound;

use super::limits::{self, MIB, unreadable};
use super::problem::Problem;
use super::{binary, nbt};

const SIDE: i64 = 32;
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

/// Shows `visit` the entities of each chunk.
pub(super) fn read(path: &Path, mut visit: impl FnMut(&Compound) -> Result<(), Problem>) -> Result<(), Problem> {
    let mut region = Region::open(path)?;
    // Building tags is the slow part, so a fault in the last chunk is looked for before the first is built.
    let (mut bytes, mut weight) = (0, 0);
    region.for_each_chunk(|packed, chunk| {
        bytes += packed + chunk.len() as u64;
        weight += binary::weigh(chunk)?.0;
        if bytes > MOST_BYTES {
            Err(Problem::new(format!("the region unpacks to more than {} MiB", MOST_BYTES / MIB)))
        } else if weight > HEAVIEST {
            Err(Problem::new(format!("too many tags: the region's would take more than {} MiB", HEAVIEST / MIB)))
        } else {
            Ok(())
        }
    })?;
    region.for_each_chunk(|_, chunk| entities(&binary::decode(chunk)?)?.iter().try_for_each(&mut visit))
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

    /// `visit` is given the size that a chunk had, and its unpacked bytes.
    fn for_each_chunk(&mut self, mut visit: impl FnMut(u64, &[u8]) -> Result<(), Problem>) -> Result<(), Problem> {
        let mut deflated = 0;
        for (index, place) in (0..).zip(self.places.clone().chunks_exact(4)) {
            let start = u64::from(u32::from_be_bytes([0, place[0], place[1], place[2]])) * SECTOR;
            let (x, z) = (index % SIDE, index / SIDE);
            if place != [0; 4] {
                self.chunk(start, place[3], (x, z))
                    .and_then(|(compression, packed)| {
                        let size = packed.len() as u64;
                        deflated += if matches!(compression, GZIP | ZLIB) { size } else { 0 };
                        if deflated > MOST_DEFLATED {
                            let limit = MOST_DEFLATED / MIB;
                            return Err(Problem::new(format!("the region has more than {limit} MiB of gzip and zlib")));
                        }
                        visit(size, &unpack(compression, packed)?)
                    })
                    .map_err(|problem| problem.inside(format_args!("the region's chunk {x} {z}")))?;
            }
        }
        Ok(())
    }

    fn chunk(&mut self, start: u64, sectors: u8, (x, z): (i64, i64)) -> Result<(u8, Vec<u8>), Problem> {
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

fn unpack(compression: u8, packed: Vec<u8>) -> Result<Vec<u8>, Problem> {
    match compression {
        GZIP => limits::unpack(GzDecoder::new(packed.as_slice())),
        ZLIB => limits::unpack(ZlibDecoder::new(packed.as_slice())),
        UNCOMPRESSED => Ok(packed),
        LZ4 if has_whole_blocks(&packed) => limits::unpack(Lz4BlockInput::new(packed.as_slice())),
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
