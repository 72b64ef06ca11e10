//! The loot tables of data packs.

use brain_data::Catalog;

use super::{Datapack, MIB, file_of};
use crate::files::problem::{Note, Problem};

/// Of all tables that are read. The game's own files are far below it.
const LOOT_BYTES: u64 = 16 * MIB;

/// Replaces each table that a run can roll by that of the last pack that has it.
pub(crate) fn read_loot(packs: &[Datapack], catalog: &mut Catalog) -> Result<(), Note> {
    let open = |pack| Datapack::reader(pack).map_err(|problem| problem.at(&pack.place_of(""), None));
    let mut readers = packs.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    let mut room = LOOT_BYTES;
    let read = |table: &str| {
        let file = file_of("loot_table", table, "json");
        let Some(reader) = readers.iter_mut().rfind(|reader| reader.pack.has(&file)) else { return Ok(None) };
        let mut unlimited = u64::MAX;
        let json = reader.read_text(&file, &mut unlimited).map_err(|problem| problem.message)?;
        let too_large = || format!("the packs' loot tables are larger than {} MiB", LOOT_BYTES / MIB);
        room = room.checked_sub(json.len() as u64).ok_or_else(too_large)?;
        Ok(Some(json))
    };
    catalog.replace_loot(read).map_err(|error| {
        let file = file_of("loot_table", &error.table, "json");
        let place = packs.iter().rfind(|pack| pack.has(&file)).map_or(file.clone(), |pack| pack.place_of(&file));
        Problem::new(error.problem()).at(&place, None)
    })
}
