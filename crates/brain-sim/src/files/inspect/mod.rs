//! Finding the brain mobs in a file.

mod identify;
mod memories;
mod show;

use std::collections::BTreeMap;
use std::path::Path;

use brain_host::{Uuid, Vec3};
use brain_mobs::MobRegistry;
use valence_nbt::{Compound, Value};

use self::memories::{Memory, memories, namespaced};
use super::build::{self, Build};
use super::passages::{Pasted, garbled_lines};
use super::problem::{Note, Problem};
use super::save::WorldPart;
use super::text::Fault;
use super::upgrade::{entity_id, numbered_profession, plain_name};
use super::{binary, limits, nbt, region, tree};

/// Reads the brain mobs of a region (`.mca`), a structure (`.nbt`), a schematic (`.litematic`, `.schem`), or a text
/// with SNBT such as `/data get entity` prints.
///
/// # Errors
/// The file cannot be read, or is truncated, corrupt or too large. A fault in a brain is no error: it is listed with
/// its mob. A bad chunk or a bad answer in a log is one only if nothing else can be read.
pub fn inspect(path: &Path) -> Result<Inspection, Note> {
    find(path, |finder| finder.file(path))
}

/// Reads the brain mobs in a part of a world.
///
/// # Errors
/// The folder lacks the dimension, or a chunk of the area cannot be read.
pub fn inspect_world(part: &WorldPart) -> Result<Inspection, Note> {
    find(&part.folder, |finder| {
        let read = part.for_each_entity(part.area, |pos, entity| finder.entity(&entity, Some(pos), None));
        read.map_err(|problem| (None, problem))
    })
}

fn find(
    path: &Path,
    search: impl FnOnce(&mut Finder) -> Result<(), (Option<usize>, Problem)>,
) -> Result<Inspection, Note> {
    let file = path.display().to_string();
    let mut finder = Finder { registry: MobRegistry::vanilla(), mobs: Vec::new(), faults: Vec::new() };
    match search(&mut finder) {
        Ok(()) if finder.mobs.len() > limits::MOBS => Err(too_many_mobs().at(&file, None)),
        Ok(()) => {
            finder.faults.sort_by_key(|&(line, _)| line);
            let warnings = finder.faults.into_iter().map(|(line, problem)| problem.at(&file, line)).collect();
            Ok(Inspection { file, mobs: finder.mobs, warnings })
        }
        Err((line, problem)) => Err(problem.at(&file, line)),
    }
}

/// The brain mobs of a file, in its order. It [displays](std::fmt::Display) as a list for people.
#[derive(Clone, Debug)]
pub struct Inspection {
    file: String,
    mobs: Vec<Mob>,
    warnings: Vec<Note>,
}

impl Inspection {
    /// The chunks of a region and the lines of a log that could not be read.
    pub fn warnings(&self) -> &[Note] {
        &self.warnings
    }
}

#[derive(Clone, Debug)]
struct Mob {
    /// Without namespace. The game's answer to `/data get` lacks it, and it cannot always be told.
    id: Option<String>,
    name: Option<String>,
    profession: Option<String>,
    uuid: Option<Uuid>,
    pos: Option<Vec3>,
    /// By namespaced id.
    memories: BTreeMap<String, Memory>,
    problems: Vec<String>,
}

struct Finder {
    registry: MobRegistry,
    mobs: Vec<Mob>,
    /// What was left out, each with its line.
    faults: Vec<(Option<usize>, Problem)>,
}

impl Finder {
    fn file(&mut self, path: &Path) -> Result<(), (Option<usize>, Problem)> {
        let whole = |problem| (None, problem);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if extension == "mca" {
            let faults = region::read(path, |entity| self.entity(entity, position(entity), None)).map_err(whole)?;
            self.faults.extend(faults.into_iter().map(whole));
            return Ok(());
        }
        let bytes = limits::read_file(path).and_then(binary::gunzip).map_err(whole)?;
        if binary::has_signature(&bytes) || extension != "snbt" && build::EXTENSIONS.contains(&extension.as_str()) {
            let root = binary::read(bytes).map_err(whole)?;
            let is_entity = root.contains_key("id") || root.contains_key("Brain");
            return if is_entity { self.entity(&root, position(&root), None) } else { self.build(root) }.map_err(whole);
        }
        self.text(&bytes)
    }

    fn text(&mut self, bytes: &[u8]) -> Result<(), (Option<usize>, Problem)> {
        const MOST_GARBLED: usize = 100;
        let at_line = |(line, problem): Fault| (Some(line), problem);
        let pasted = Pasted::new(bytes).map_err(|(line, Problem { message, .. })| {
            at_line((line, Problem::new(message + ", and the file is neither NBT nor a region that is named .mca")))
        })?;
        let passages = pasted.passages().map_err(at_line)?;
        if !pasted.is_log {
            // Checking brains is the slow part, so a slip in the last passage is looked for first.
            passages.iter().try_for_each(|passage| passage.parse().map(drop)).map_err(at_line)?;
        }
        let mut has_data = false;
        for passage in passages {
            let read = |nbt| self.passage(nbt, passage.speaker).map_err(|problem| (passage.line, problem));
            match passage.parse().and_then(read) {
                Ok(is_data) => has_data |= is_data,
                Err(fault) if pasted.is_log => self.faults.push(at_line(fault)),
                Err(fault) => return Err(at_line(fault)),
            }
        }
        if !has_data && self.mobs.is_empty() {
            let hint = "it holds no entity's data; paste what `/data get entity TARGET` prints";
            return Err(self.faults.drain(..).next().unwrap_or((None, Problem::new(hint))));
        }
        let garbled = Problem::new("this line is not UTF-8 text, so some of its characters are lost");
        self.faults.extend(garbled_lines(bytes).take(MOST_GARBLED).map(|line| (Some(line), garbled.clone())));
        Ok(())
    }

    /// An entity, its `Brain`, its `Brain.memories` or a structure. Returns whether it was any of them.
    fn passage(&mut self, mut nbt: Compound, speaker: Option<&str>) -> Result<bool, Problem> {
        if !nbt.contains_key("id") && Build::is_root(&nbt) {
            return self.build(nbt).map(|()| true);
        }
        let within = |key: &str, inner: Compound| Compound::from_iter([(key.to_owned(), inner.into())]);
        if !nbt.is_empty() && nbt.keys().all(|key| key.contains(':')) {
            nbt = within("memories", nbt);
        }
        if nbt.contains_key("memories") {
            nbt = within("Brain", nbt);
        }
        self.entity(&nbt, position(&nbt), speaker)?;
        Ok(["id", "Brain", "Pos"].iter().any(|&key| nbt.contains_key(key)))
    }

    fn build(&mut self, root: Compound) -> Result<(), Problem> {
        Build::read(root)?.entities.into_iter().try_for_each(|(pos, entity)| self.entity(&entity, Some(pos), None))
    }

    /// Riders are listed at the place of their vehicle.
    fn entity(&mut self, nbt: &Compound, pos: Option<Vec3>, speaker: Option<&str>) -> Result<(), Problem> {
        let memories = memories(nbt);
        let id = entity_id(nbt).or_else(|| identify::identify(nbt, speaker, &memories, &self.registry));
        if id.as_ref().map_or(!memories.is_empty(), |id| self.registry.get(id).is_some_and(|kind| kind.has_brain())) {
            if self.mobs.len() > limits::MOBS {
                return Err(too_many_mobs());
            }
            let career = nbt::compound(nbt, "VillagerData").ok().flatten();
            let profession = career.and_then(|career| nbt::string(career, "profession").ok()?);
            self.mobs.push(Mob {
                problems: self.problems(id.as_deref(), nbt),
                id,
                name: plain_name(nbt, None),
                profession: profession.or_else(|| numbered_profession(nbt)).map(namespaced),
                uuid: nbt.get("UUID").and_then(uuid),
                pos,
                memories,
            });
        }
        nbt::compounds(nbt, "Passengers")?.iter().try_for_each(|rider| self.entity(rider, pos, None))
    }

    fn problems(&self, id: Option<&str>, nbt: &Compound) -> Vec<String> {
        let Some(id) = id else {
            return vec!["the text does not tell which mob this is, so nothing was checked; add its `id`".to_owned()];
        };
        let own = nbt.iter().filter(|&(key, _)| key != "Passengers").map(|(key, value)| (key.clone(), value.clone()));
        self.registry.check(id, &tree::to_tags(own.collect())).iter().flatten().map(ToString::to_string).collect()
    }
}

fn too_many_mobs() -> Problem {
    Problem::new(format!("too many brain mobs: the limit is {}", limits::MOBS))
}

fn position(entity: &Compound) -> Option<Vec3> {
    nbt::numbers(entity, "Pos").ok()?.map(Vec3::from)
}

fn uuid(value: &Value) -> Option<Uuid> {
    if let Value::IntArray(ints) = value { ints.as_slice().try_into().ok().map(Uuid::from_ints) } else { None }
}
