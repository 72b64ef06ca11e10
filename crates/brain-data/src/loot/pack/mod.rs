//! Loot tables in the game's JSON, as data packs have them.

mod conditions;
mod functions;
mod json;
mod pools;
mod size;

use brain_host::{Key, LootTable};
use indexmap::IndexMap;

use self::json::{Fault, Node};
use super::table::Table;
use super::{Loot, LootTableId};
use crate::catalog::Catalog;
use crate::names::namespaced;

/// Why a data pack's loot table is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in the loot table `{table}`: {}", self.problem())]
#[non_exhaustive]
pub struct LootError {
    /// The table's namespaced id.
    pub table: String,
    /// Where in its JSON, like `pools[0].rolls`. It is empty for the table as a whole.
    pub place: String,
    /// What is wrong.
    pub cause: String,
}

impl LootError {
    /// The place and the cause.
    pub fn problem(&self) -> String {
        if self.place.is_empty() { self.cause.clone() } else { format!("in `{}`: {}", self.place, self.cause) }
    }

    fn whole(table: &str, cause: String) -> Self {
        Self { table: table.to_owned(), place: String::new(), cause }
    }
}

/// The tables to read, by namespaced id and in the order of their numbers. One that is not the game's has the error to
/// give if no pack has it.
type Wanted = IndexMap<String, Option<LootError>>;

/// The state of reading one file.
struct Reader<'a> {
    catalog: &'a Catalog,
    name: &'a str,
    wanted: &'a mut Wanted,
}

type Source<'a> = dyn FnMut(&str) -> Result<Option<String>, String> + 'a;

pub(super) fn load(catalog: &Catalog, read: &mut Source<'_>) -> Result<Loot, LootError> {
    let mut wanted: Wanted = LootTableId::all().map(|id| (namespaced(id.name()), None)).collect();
    let (mut loot, mut index) = (Loot::default(), 0);
    for own in LootTable::all().skip(LootTable::ALL.len()) {
        let (number, _) = wanted.insert_full(own.name().to_owned(), None);
        loot.own.insert(own.into(), LootTableId(number as u32));
    }
    while let Some((name, if_missing)) = wanted.get_index(index) {
        let name = name.clone();
        match (read(&name).map_err(|cause| LootError::whole(&name, cause))?, if_missing) {
            (Some(json), _) => {
                let table = Reader { catalog, name: &name, wanted: &mut wanted }.file(&json)?;
                loot.from_packs.insert(LootTableId(index as u32), table);
            }
            (None, Some(error)) => return Err(error.clone()),
            (None, None) => {}
        }
        index += 1;
    }
    size::check(&loot).map_err(|(id, cause)| LootError::whole(&wanted.keys()[id.0 as usize], cause))?;
    Ok(loot)
}

impl Reader<'_> {
    fn file(&mut self, json: &str) -> Result<Table, LootError> {
        let value = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| LootError::whole(self.name, format!("it is no JSON: {error}")))?;
        self.table(&Node::root(&value)).map_err(|fault| self.error(fault))
    }

    /// The number of the table that a text names, which is read later.
    fn include(&mut self, node: &Node<'_>) -> Result<LootTableId, Fault> {
        let name = namespaced(node.id()?);
        let if_missing =
            self.error(node.fault(format_args!("the table `{name}` is neither built in nor in a data pack")));
        let entry = self.wanted.entry(name);
        let id = LootTableId(entry.index() as u32);
        entry.or_insert(Some(if_missing));
        Ok(id)
    }

    fn error(&self, Fault { place, cause }: Fault) -> LootError {
        LootError { table: self.name.to_owned(), place, cause }
    }
}
