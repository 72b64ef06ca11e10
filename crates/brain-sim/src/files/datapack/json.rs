//! The JSON files of data packs that replace those of earlier packs as a whole.

use serde_json::Value;

use super::{Datapack, Reader};
use crate::files::problem::{Note, Problem};

/// Reads files from a stack of packs, each of which it opens once.
pub(super) struct Stack<'a> {
    packs: Vec<(&'a Datapack, Reader<'a>)>,
    room: u64,
}

pub(super) struct JsonFile {
    pub(super) place: String,
    pub(super) text: String,
    pub(super) json: Value,
}

impl<'a> Stack<'a> {
    pub(super) fn open(packs: &'a [Datapack]) -> Result<Self, Note> {
        let open = |pack: &'a Datapack| match pack.reader() {
            Ok(reader) => Ok((pack, reader)),
            Err(problem) => Err(problem.at(&pack.place_of(""), None)),
        };
        Ok(Self { packs: packs.iter().map(open).collect::<Result<_, _>>()?, room: super::JSON_BYTES })
    }

    /// The file of the last pack that has it.
    pub(super) fn read(&mut self, file: &str) -> Result<Option<JsonFile>, Note> {
        let Some((pack, reader)) = self.packs.iter_mut().rfind(|(pack, _)| pack.has(file)) else { return Ok(None) };
        let place = pack.place_of(file);
        let text = reader.read_text(file, &mut self.room).map_err(|problem| problem.at(&place, None))?;
        let json = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| Problem::new(format!("it is not JSON: {error}")).at(&place, None))?;
        Ok(Some(JsonFile { place, text, json }))
    }
}

impl JsonFile {
    pub(super) fn fault(&self, message: impl Into<String>) -> Note {
        Problem::new(message).at(&self.place, None)
    }
}
