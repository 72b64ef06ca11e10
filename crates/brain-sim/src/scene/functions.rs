//! The functions of data packs that a scene calls.

use std::ops::Index;
use std::sync::Arc;

use brain_data::{bare, suggest};
use indexmap::IndexMap;

use super::command::Command;
use super::limits::FUNCTION_BYTES;
use crate::files::datapack::{Datapack, Reader, file_of};
use crate::files::problem::{Problem, quoted};

/// A function's place among the [`Functions`] of its scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FunctionId(usize);

/// A checked file of commands.
#[derive(Debug, PartialEq)]
pub(crate) struct Function {
    /// Its id.
    pub(crate) name: Arc<str>,
    /// Each with its line.
    pub(crate) commands: Vec<(usize, Command)>,
}

/// Every function that a scene calls, directly or not.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Functions(Vec<Function>);

impl Index<FunctionId> for Functions {
    type Output = Function;

    fn index(&self, id: FunctionId) -> &Function {
        &self.0[id.0]
    }
}

/// Gives a function its place when it is first called, and hands out its file later, so that it may call itself.
pub(super) struct Linker<'a> {
    datapacks: &'a [Datapack],
    /// For each pack that has been opened.
    readers: Vec<Option<Reader<'a>>>,
    /// The id and the pack of each function that is called, by its file.
    called: IndexMap<String, (Arc<str>, usize)>,
    /// The first of those.
    checked: Vec<Function>,
    bytes: usize,
}

/// The file of a function that is yet to be checked.
pub(super) struct Unchecked {
    pub(super) name: Arc<str>,
    /// Where the user finds it.
    pub(super) place: String,
    pub(super) bytes: Result<Vec<u8>, Problem>,
}

impl<'a> Linker<'a> {
    pub(super) fn new(datapacks: &'a [Datapack]) -> Self {
        let readers = datapacks.iter().map(|_| None).collect();
        Self { datapacks, readers, called: IndexMap::new(), checked: Vec::new(), bytes: 0 }
    }

    /// The last pack that has the function wins.
    pub(super) fn call(&mut self, id: &str) -> Result<FunctionId, Problem> {
        let file = file_of("function", id, "mcfunction");
        let pack = self.datapacks.iter().rposition(|pack| pack.has(&file)).ok_or_else(|| self.not_found(id))?;
        Ok(FunctionId(self.called.insert_full(file, (bare(id).into(), pack)).0))
    }

    /// The next function, which must be [defined](Self::define) before another is asked for.
    pub(super) fn next_unchecked(&mut self) -> Option<Unchecked> {
        let (file, (name, pack)) = self.called.get_index(self.checked.len())?;
        let (file, name, pack) = (file.clone(), Arc::clone(name), *pack);
        Some(Unchecked { name, place: self.datapacks[pack].place_of(&file), bytes: self.read(pack, &file) })
    }

    pub(super) fn define(&mut self, function: Function) {
        self.checked.push(function);
    }

    pub(super) fn finish(self) -> Functions {
        Functions(self.checked)
    }

    fn read(&mut self, pack: usize, file: &str) -> Result<Vec<u8>, Problem> {
        let too_large = || Problem::new(format!("the scene's functions are larger than {} MiB", FUNCTION_BYTES >> 20));
        if self.bytes > FUNCTION_BYTES {
            return Err(too_large());
        }
        let reader = match &mut self.readers[pack] {
            Some(reader) => reader,
            unopened => unopened.insert(self.datapacks[pack].reader()?),
        };
        let bytes = reader.read(file)?;
        self.bytes += bytes.len();
        if self.bytes > FUNCTION_BYTES { Err(too_large()) } else { Ok(bytes) }
    }

    fn not_found(&self, id: &str) -> Problem {
        if self.datapacks.is_empty() {
            return Problem::new(format!("no function {} without a data pack; give one with --datapack", quoted(id)));
        }
        let id_of = |file: &str| {
            let (namespace, path) = file.strip_prefix("data/")?.split_once('/')?;
            Some(format!("{namespace}:{}", path.strip_prefix("function/")?.strip_suffix(".mcfunction")?))
        };
        let known: Vec<_> = self.datapacks.iter().flat_map(Datapack::files).filter_map(id_of).collect();
        let suggestion = suggest(id, known.iter().map(|known| bare(known))).map(str::to_owned);
        Problem { message: format!("no function {} in the data pack", quoted(id)), suggestion }
    }
}
