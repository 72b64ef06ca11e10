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
use super::problem::{Note, Problem};
use super::text::{self, Fault};
use super::upgrade::{entity_id, plain_name};
use super::{binary, limits, nbt, region, tree};

/// Reads the brain mobs of a region (`.mca`), a structure (`.nbt`), a schematic (`.litematic`, `.schem`), or a text
/// with SNBT such as `/data get entity` prints.
///
/// # Errors
/// The file cannot be read, or is truncated, corrupt or too large. A fault in a brain is no error: it is listed with
/// its mob.
pub fn inspect(path: &Path) -> Result<Inspection, Note> {
    let file = path.display().to_string();
    let mut finder = Finder { registry: MobRegistry::vanilla(), mobs: Vec::new() };
    match finder.file(path) {
        Ok(()) => Ok(Inspection { file, mobs: finder.mobs }),
        Err((line, problem)) => Err(problem.at(&file, line)),
    }
}

/// The brain mobs of a file, in its order. It [displays](std::fmt::Display) as a list for people.
#[derive(Clone, Debug)]
pub struct Inspection {
    file: String,
    mobs: Vec<Mob>,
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
}

impl Finder {
    fn file(&mut self, path: &Path) -> Result<(), (Option<usize>, Problem)> {
        let whole = |problem| (None, problem);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if extension == "mca" {
            return region::read(path, |entity| self.entity(entity, position(entity), None)).map_err(whole);
        }
        let bytes = limits::read_file(path).map_err(whole)?;
        if binary::has_signature(&bytes) || build::EXTENSIONS.contains(&extension.as_str()) {
            let root = binary::read(bytes).map_err(whole)?;
            let is_entity = root.contains_key("id") || root.contains_key("Brain");
            return if is_entity { self.entity(&root, position(&root), None) } else { self.build(root) }.map_err(whole);
        }
        let at_line = |(line, problem): Fault| (Some(line), problem);
        let text = text::decode(&bytes).map_err(|(line, Problem { message, .. })| {
            at_line((line, Problem::new(message + ", and the file is neither NBT nor a region that is named .mca")))
        })?;
        let mut has_data = false;
        let passages = text::passages(text).map_err(at_line)?;
        // Checking brains is the slow part, so a slip in the last passage is looked for first.
        passages.iter().try_for_each(|passage| passage.parse().map(drop)).map_err(at_line)?;
        for passage in passages {
            let nbt = passage.parse().map_err(at_line)?;
            has_data |= self.passage(nbt, passage.speaker).map_err(|problem| (Some(passage.line), problem))?;
        }
        let hint = "it holds no entity's data; paste what `/data get entity TARGET` prints";
        if has_data || !self.mobs.is_empty() { Ok(()) } else { Err(whole(Problem::new(hint))) }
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
        if id.as_ref().map_or(!memories.is_empty(), |id| self.registry.get(id).is_some()) {
            if self.mobs.len() == limits::MOBS {
                return Err(Problem::new(format!("too many brain mobs: the limit is {}", limits::MOBS)));
            }
            let career = nbt::compound(nbt, "VillagerData").ok().flatten();
            self.mobs.push(Mob {
                problems: self.problems(id.as_deref(), nbt),
                id,
                name: plain_name(nbt),
                profession: career.and_then(|career| nbt::string(career, "profession").ok()?).map(namespaced),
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

fn position(entity: &Compound) -> Option<Vec3> {
    nbt::numbers(entity, "Pos").ok()?.map(Vec3::from)
}

fn uuid(value: &Value) -> Option<Uuid> {
    if let Value::IntArray(ints) = value { ints.as_slice().try_into().ok().map(Uuid::from_ints) } else { None }
}
