//! Structure files: finding, reading and placing them.

use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use brain_host::{BlockPos, Vec3};
use flate2::read::GzDecoder;
use rustc_hash::FxHashMap;
use valence_nbt::{Compound, List, Value};

use super::command::Placement;
use super::entity_data::{Contents, NewEntity, read_contents};
use super::limits;
use super::nbt::{self, required};
use super::problem::{Problem, quoted};
use super::transform::Transform;
use crate::catalog::{BlockState, Catalog, Flag, suggest};
use crate::terrain::{Region, Updates};

/// The places to look for templates, and those read so far.
#[derive(Debug)]
pub(super) struct Library<'a> {
    datapacks: &'a [PathBuf],
    beside: Option<&'a Path>,
    read: FxHashMap<PathBuf, Template>,
}

/// A structure in its own coordinates.
#[derive(Debug)]
pub(super) struct Template {
    size: BlockPos,
    states: Vec<BlockState>,
    /// In placing order, with indices into `states`.
    blocks: Vec<(BlockPos, usize)>,
    containers: Vec<(BlockPos, Contents)>,
    pub(super) entities: Vec<NewEntity>,
    pub(super) has_loot_tables: bool,
}

impl<'a> Library<'a> {
    pub(super) fn new(datapacks: &'a [PathBuf], beside: Option<&'a Path>) -> Self {
        Self { datapacks, beside, read: FxHashMap::default() }
    }

    pub(super) fn get(&mut self, id: &str, catalog: &Catalog) -> Result<&Template, Problem> {
        let candidates = self.candidates(id);
        let path = candidates.iter().find(|path| path.is_file()).ok_or_else(|| self.not_found(id, &candidates))?;
        Ok(match self.read.entry(path.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(read_file(path).and_then(|nbt| Template::read(&nbt, catalog)).map_err(|p| p.within(id))?)
            }
        })
    }

    fn candidates(&self, id: &str) -> Vec<PathBuf> {
        let (namespace, name) = id.split_once(':').unwrap_or(("minecraft", id));
        let file = format!("{}.nbt", name.strip_suffix(".nbt").unwrap_or(name));
        let packs = self.datapacks.iter().map(|pack| pack.join("data").join(namespace).join("structure"));
        packs.chain(self.beside.map(Path::to_owned)).map(|folder| folder.join(&file)).collect()
    }

    fn not_found(&self, id: &str, candidates: &[PathBuf]) -> Problem {
        let neighbors =
            candidates.iter().filter_map(|path| Path::new(".").join(path.parent()?).read_dir().ok()).flatten();
        let stem = |entry: std::fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(".nbt")?.to_owned());
        let mut stems: Vec<String> = neighbors.flatten().filter_map(stem).collect();
        stems.sort();
        let (folder, file) = id.split_at(id.rfind(['/', ':']).map_or(0, |end| end + 1));
        let nearest = suggest(file.trim_end_matches(".nbt"), stems.iter().map(String::as_str));
        let places = match (self.datapacks, self.beside) {
            ([], None) => "without a data pack; give one with --datapack",
            ([], Some(_)) => "beside the scene, and no data pack was given with --datapack",
            (_, None) => "in the data pack",
            (_, Some(_)) => "in the data pack or beside the scene",
        };
        let suggestion = nearest.map(|stem| format!("{folder}{stem}"));
        Problem { message: format!("no template {} {places}", quoted(id)), suggestion }
    }
}

fn read_file(path: &Path) -> Result<Compound, Problem> {
    let unreadable = |error: &dyn std::error::Error| Problem::new(format!("cannot read it as gzipped NBT: {error}"));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| GzDecoder::new(file).take(limits::TEMPLATE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&error))?;
    if bytes.len() as u64 > limits::TEMPLATE_BYTES {
        return Err(Problem::new(format!("it unpacks to more than {} MiB", limits::TEMPLATE_BYTES >> 20)));
    }
    let (nbt, _name) = valence_nbt::from_binary(&mut bytes.as_slice()).map_err(|error| unreadable(&error))?;
    Ok(nbt)
}

impl Template {
    /// The blocks that it spans once placed.
    pub(super) fn region(&self, transform: Transform) -> Region {
        Region::between(transform.origin, transform.block(self.size.offset(-1, -1, -1)))
    }

    pub(super) fn place(&self, transform: Transform, updates: Updates, catalog: &Catalog) -> Placement {
        let states: Vec<_> = self.states.iter().map(|&state| transform.state(state, &catalog.blocks)).collect();
        Placement {
            blocks: self.blocks.iter().map(|&(pos, state)| (transform.block(pos), states[state])).collect(),
            updates,
            containers: self
                .containers
                .iter()
                .map(|(pos, contents)| (transform.block(*pos), contents.clone()))
                .collect(),
            entities: self.entities.iter().map(|entity| moved(entity.clone(), transform)).collect(),
        }
    }

    fn read(nbt: &Compound, catalog: &Catalog) -> Result<Self, Problem> {
        let size = point(nbt, "size")?.block();
        if size.x < 1 || size.y < 1 || size.z < 1 {
            return Err(Problem::expected("a size of at least 1 1 1", &size.to_string()));
        }
        let states = palette(nbt)?.iter().map(|entry| read_state(entry, catalog)).collect::<Result<_, _>>()?;
        let mut template =
            Self { size, states, blocks: vec![], containers: vec![], entities: vec![], has_loot_tables: false };
        template.read_blocks(nbt::compounds(nbt, "blocks")?, catalog)?;
        for entry in nbt::compounds(nbt, "entities")? {
            let mut data = required(nbt::compound, entry, "nbt")?.clone();
            data.retain(|key, _| key != "Pos" && key != "UUID");
            let pos = point(entry, "pos")?;
            if !pos.closer_than(Vec3::ZERO, limits::COORDINATE) {
                return Err(Problem::expected("an entity near the structure", &pos.to_string()));
            }
            template.entities.push(NewEntity::read_with_id(pos, data, catalog)?);
        }
        Ok(template)
    }

    /// Orders them as the game does: plain cubes, then other shapes, then blocks with data, each from the bottom up.
    fn read_blocks(&mut self, entries: &[Compound], catalog: &Catalog) -> Result<(), Problem> {
        let mut ranked = Vec::with_capacity(entries.len());
        for entry in entries {
            let pos = point(entry, "pos")?.block();
            if !((0..self.size.x).contains(&pos.x)
                && (0..self.size.y).contains(&pos.y)
                && (0..self.size.z).contains(&pos.z))
            {
                return Err(Problem::new(format!("the block at `{pos}` is outside the size, {}", self.size)));
            }
            let index = required(nbt::int, entry, "state")?;
            let state = *self
                .states
                .get(index as usize)
                .ok_or_else(|| Problem::new(format!("the palette has no state `{index}`")))?;
            let data = nbt::compound(entry, "nbt")?;
            if let Some(data) = data {
                let contents = read_contents(data, catalog.blocks.block_of(state), catalog)?;
                self.containers.extend(contents.map(|contents| (pos, contents)));
                self.has_loot_tables |= data.contains_key("LootTable");
            }
            if catalog.blocks.name(state) != "structure_void" {
                let group = if data.is_some() { 2 } else { u8::from(!catalog.blocks[state].is(Flag::FullCube)) };
                ranked.push(((group, pos.y, pos.x, pos.z), (pos, index as usize)));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        self.blocks = ranked.into_iter().map(|(_, block)| block).collect();
        self.blocks.dedup_by_key(|&mut (pos, _)| pos);
        Ok(())
    }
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

fn read_state(entry: &Compound, catalog: &Catalog) -> Result<BlockState, Problem> {
    let block = catalog.blocks.named(required(nbt::string, entry, "Name")?)?;
    let mut pairs = Vec::new();
    if let Some(properties) = nbt::compound(entry, "Properties")? {
        for name in properties.keys() {
            pairs.push((name.as_str(), required(nbt::string, properties, name)?));
        }
    }
    Ok(catalog.blocks.pattern(block, pairs)?.state)
}

fn point(nbt: &Compound, key: &str) -> Result<Vec3, Problem> {
    let [x, y, z] = required(nbt::numbers, nbt, key)?;
    Ok(Vec3::new(x, y, z))
}

fn moved(mut entity: NewEntity, transform: Transform) -> NewEntity {
    entity.pos = transform.point(entity.pos);
    if let Some(data) = &mut entity.data {
        let [yaw, pitch] = nbt::numbers(&data.nbt, "Rotation").ok().flatten().unwrap_or_default();
        data.nbt.insert("Rotation", List::Float(vec![transform.yaw(yaw as f32), pitch as f32]));
    }
    entity.passengers = entity.passengers.into_iter().map(|rider| moved(rider, transform)).collect();
    entity
}
