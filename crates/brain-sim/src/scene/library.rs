//! Finding the file that `place template` names.

use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use brain_data::{Catalog, suggest};
use rustc_hash::FxHashMap;

use super::template::Template;
use crate::files::build::EXTENSIONS;
use crate::files::datapack::Datapack;
use crate::files::limits::read_file;
use crate::files::problem::{Problem, quoted};

/// The places to look for templates, and those read so far.
#[derive(Debug)]
pub(super) struct Library<'a> {
    pub(super) datapacks: &'a [Datapack],
    beside: Option<&'a Path>,
    /// By id. A bad file is read only once, too.
    read: FxHashMap<String, Result<Arc<Template>, Problem>>,
    /// The files that were found beside the scene.
    pub(super) files_beside: Vec<PathBuf>,
}

impl<'a> Library<'a> {
    pub(super) fn new(datapacks: &'a [Datapack], beside: Option<&'a Path>) -> Self {
        Self { datapacks, beside, read: FxHashMap::default(), files_beside: Vec::new() }
    }

    pub(super) fn get(&mut self, id: &str, catalog: &Catalog) -> Result<Arc<Template>, Problem> {
        let search = Search::new(id, self.datapacks, self.beside);
        let template = match self.read.entry(id.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let bytes = search.read().ok_or_else(|| search.not_found())?;
                self.files_beside.extend(search.file_beside());
                new.insert(
                    bytes.and_then(|bytes| Template::read(bytes, catalog).map(Arc::new)).map_err(|p| p.within(id)),
                )
            }
        };
        template.clone()
    }
}

/// Whether a file is named like a structure or a schematic.
pub(crate) fn is_build(path: &Path) -> bool {
    // MCEdit's is opened too, so that its refusal can say what to do.
    let mut known = EXTENSIONS.into_iter().chain(["schematic"]);
    path.extension().is_some_and(|own| known.any(|known| own.eq_ignore_ascii_case(known)))
}

struct Search<'a> {
    id: &'a str,
    /// The folder of structures in a pack, with a closing slash.
    in_pack: String,
    /// The paths to try, in that folder and beside the scene.
    files: Vec<String>,
    datapacks: &'a [Datapack],
    beside: Option<&'a Path>,
}

impl<'a> Search<'a> {
    fn new(id: &'a str, datapacks: &'a [Datapack], beside: Option<&'a Path>) -> Self {
        let (namespace, name) =
            id.split_once(':').filter(|_| !Path::new(id).is_absolute()).unwrap_or(("minecraft", id));
        let files = if is_build(name.as_ref()) {
            vec![name.to_owned()]
        } else {
            EXTENSIONS.iter().map(|extension| format!("{name}.{extension}")).collect()
        };
        Self { id, in_pack: format!("data/{namespace}/structure/"), files, datapacks, beside }
    }

    /// The contents of the first file that exists.
    fn read(&self) -> Option<Result<Vec<u8>, Problem>> {
        let in_pack = self.datapacks.iter().rev().find_map(|pack| {
            let file = self.files.iter().map(|file| format!("{}{file}", self.in_pack)).find(|file| pack.has(file))?;
            Some(pack.reader().and_then(|mut reader| reader.read(&file)))
        });
        in_pack.or_else(|| self.file_beside().map(|path| read_file(&path)))
    }

    fn file_beside(&self) -> Option<PathBuf> {
        self.paths_beside().find(|path| path.is_file())
    }

    fn paths_beside(&self) -> impl Iterator<Item = PathBuf> {
        self.beside
            .into_iter()
            .flat_map(|folder| self.files.iter().map(move |file| Path::new(".").join(folder).join(file)))
    }

    fn not_found(&self) -> Problem {
        let Self { id, datapacks, beside, .. } = *self;
        let in_pack = Path::new(&self.in_pack).join(&self.files[0]);
        let packed = datapacks.iter().flat_map(Datapack::files).map(PathBuf::from);
        let folder = self.paths_beside().next().and_then(|path| path.parent()?.read_dir().ok());
        let neighbors = packed.filter(|file| file.parent() == in_pack.parent());
        let neighbors = neighbors.chain(folder.into_iter().flatten().flatten().map(|entry| entry.path()));
        let stem = |path: &Path| Some(path.file_stem()?.to_str()?.to_owned());
        let mut stems: Vec<_> = neighbors.filter(|path| is_build(path)).filter_map(|path| stem(&path)).collect();
        stems.sort();
        let nearest = suggest(&stem(&in_pack).unwrap_or_default(), stems.iter().map(String::as_str));
        let places = match (datapacks, beside) {
            ([], None) => "without a data pack; give one with --datapack",
            ([], Some(_)) => "beside the scene, and no data pack was given with --datapack",
            (_, None) => "in the data pack",
            (_, Some(_)) => "in the data pack or beside the scene",
        };
        let folder = &id[..id.rfind(['/', ':']).map_or(0, |end| end + 1)];
        let suggestion = nearest.map(|stem| format!("{folder}{stem}"));
        Problem { message: format!("no template {} {places}", quoted(id)), suggestion }
    }
}
