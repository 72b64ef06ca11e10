//! A world's folder, as the game has kept it since 1.18. It is only ever read.

mod level;
mod tickets;

use std::path::{Path, PathBuf};

use brain_host::{BlockPos, Dimension, Vec3};
use brain_world::{ChunkPos, MAX_Y, MIN_Y, Region};
use valence_nbt::Compound;

pub(crate) use self::level::Level;
use super::build::Build;
use super::problem::Problem;
use super::{limits, nbt, region};

const MOST_CHUNKS: usize = 1024;
const MOST_BLOCKS: u64 = 1 << 23;
const BORDER: u32 = 29_999_983;

/// A part of a saved world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorldPart {
    /// The folder that holds `level.dat`.
    pub folder: PathBuf,
    /// The blocks to read. Without it, all that the dimension has.
    pub area: Option<Region>,
    /// The overworld or the Nether.
    pub dimension: Dimension,
}

/// What an area holds.
#[derive(Debug)]
pub(crate) struct Save {
    pub(crate) area: Region,
    pub(crate) level: Level,
    pub(crate) build: Build,
    /// Each point of interest, with the tickets that are out.
    pub(crate) tickets: Vec<(BlockPos, u8)>,
    /// How many chunks of the area the game has not generated.
    pub(crate) absent_chunks: usize,
}

impl WorldPart {
    /// The whole overworld of a folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), area: None, dimension: Dimension::OVERWORLD }
    }

    /// Whether a path is a world's folder.
    pub fn is_world(path: &Path) -> bool {
        path.join("level.dat").is_file()
    }

    pub(crate) fn read(&self) -> Result<Save, Problem> {
        let level = Level::read(&self.folder).map_err(|problem| problem.within("level.dat"))?;
        let area = self.checked_area()?;
        let mut build = Build::of_area(area.min, level.time);
        let mut absent_chunks = chunks_of(area).count();
        self.for_each_chunk("region", Some(area), |chunk| {
            absent_chunks = absent_chunks.saturating_sub(build.add_chunk(chunk, area)?.into());
            Ok(())
        })?;
        if absent_chunks == chunks_of(area).count() {
            return Err(Problem::new(format!("the game has generated nothing from {} to {}", area.min, area.max)));
        }
        self.for_each_entity(Some(area), |pos, entity| {
            build.entities.push((pos - area.min.corner(), entity));
            Ok(())
        })?;
        let mut tickets = Vec::new();
        self.for_each_chunk("poi", Some(area), |chunk| tickets::read(&chunk, &mut tickets))?;
        tickets.retain(|&(pos, _)| area.contains(pos));
        Ok(Save { area, level, build, tickets, absent_chunks })
    }

    /// Riders stay inside their vehicles.
    pub(super) fn for_each_entity(
        &self,
        area: Option<Region>,
        mut visit: impl FnMut(Vec3, Compound) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.for_each_chunk("entities", area, |mut chunk| {
            nbt::take_compounds(&mut chunk, "Entities")?.into_iter().try_for_each(|entity| {
                let pos = Vec3::from(nbt::required(nbt::numbers, &entity, "Pos")?);
                if area.is_none_or(|area| area.contains(pos.block())) { visit(pos, entity) } else { Ok(()) }
            })
        })
    }

    fn for_each_chunk(
        &self,
        kind: &str,
        area: Option<Region>,
        mut visit: impl FnMut(Compound) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let span = area.map(|area| [area.min, area.max].map(ChunkPos::of));
        let reaches = |first: ChunkPos, last: ChunkPos| {
            span.is_none_or(|[low, high]| last.x >= low.x && first.x <= high.x && last.z >= low.z && first.z <= high.z)
        };
        for (corner, path) in self.regions(kind)? {
            if reaches(corner, ChunkPos { x: corner.x + region::LAST, z: corner.z + region::LAST }) {
                let read = region::read_chunks(&path, corner, |chunk| reaches(chunk, chunk), &mut visit);
                read.map_err(|problem| self.blame(problem, &path))?;
            }
        }
        Ok(())
    }

    /// The files of one kind, each with its first chunk.
    fn regions(&self, kind: &str) -> Result<Vec<(ChunkPos, PathBuf)>, Problem> {
        let folder = self.dimension_folder()?.join(kind);
        let entries = match folder.read_dir() {
            Ok(entries) => entries,
            Err(_) if !folder.exists() => return Ok(Vec::new()),
            Err(error) => return Err(self.blame(limits::unreadable(error), &folder)),
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let mut regions: Vec<_> = paths.filter_map(|path| Some((region::first_chunk(&path)?, path))).collect();
        regions.sort_by_key(|(corner, _)| (corner.z, corner.x));
        Ok(regions)
    }

    /// 26.1 moved every dimension into `dimensions`.
    fn dimension_folder(&self) -> Result<PathBuf, Problem> {
        let (name, places) = if self.dimension == Dimension::NETHER {
            ("Nether", ["dimensions/minecraft/the_nether", "DIM-1"])
        } else {
            ("overworld", ["dimensions/minecraft/overworld", ""])
        };
        let found =
            places.into_iter().map(|place| self.folder.join(place)).find(|folder| folder.join("region").is_dir());
        found.ok_or_else(|| Problem::new(format!("it has no `region` folder for the {name}")))
    }

    /// The area within the build height, if it is not too large.
    fn checked_area(&self) -> Result<Region, Problem> {
        let Region { mut min, mut max } = self.area.map_or_else(|| self.extent(), Ok)?;
        (min.y, max.y) = (min.y.max(MIN_Y), max.y.min(MAX_Y));
        let area = Region { min, max };
        if min.y > max.y {
            Err(Problem::new(format!("the area is outside the build height, {MIN_Y} to {MAX_Y}")))
        } else if [min.x, min.z, max.x, max.z].iter().any(|coordinate| coordinate.unsigned_abs() > BORDER) {
            Err(Problem::new("the area reaches beyond the world's border"))
        } else if area.volume() > MOST_BLOCKS || chunks_of(area).count() > MOST_CHUNKS {
            let what = if self.area.is_some() { "the area is" } else { "the world is" };
            Err(Problem::new(format!(
                "{what} too large, from {min} to {max}: choose at most {MOST_BLOCKS} blocks in {MOST_CHUNKS} chunks \
                 with `--area X1 Y1 Z1 X2 Y2 Z2`"
            )))
        } else {
            Ok(area)
        }
    }

    /// The box around all chunks.
    fn extent(&self) -> Result<Region, Problem> {
        let mut extent = None::<Region>;
        for (corner, path) in self.regions("region")? {
            for chunk in region::chunks(&path, corner).map_err(|problem| self.blame(problem, &path))? {
                let low = BlockPos::new(chunk.x << 4, MIN_Y, chunk.z << 4);
                let Region { min, max } = extent.unwrap_or(Region::between(low, low));
                extent = Some(Region::between(
                    BlockPos::new(min.x.min(low.x), MIN_Y, min.z.min(low.z)),
                    BlockPos::new(max.x.max(low.x + 15), MAX_Y, max.z.max(low.z + 15)),
                ));
            }
        }
        extent.ok_or_else(|| Problem::new("it has no chunks"))
    }

    fn blame(&self, problem: Problem, path: &Path) -> Problem {
        problem.within(&path.strip_prefix(&self.folder).unwrap_or(path).display().to_string())
    }
}

fn chunks_of(area: Region) -> impl Iterator<Item = ChunkPos> {
    let [low, high] = [area.min, area.max].map(ChunkPos::of);
    (low.z..=high.z).flat_map(move |z| (low.x..=high.x).map(move |x| ChunkPos { x, z }))
}
