//! Loot tables, drawn as the game draws them.

mod built_in;
mod condition;
mod context;
mod function;
mod pack;
mod roll;
mod sequences;
mod table;
mod xoroshiro;

use std::sync::LazyLock;

use brain_core::Random;
use brain_host::{Key, LootTable};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::context::{Climate, LootContext, LootEntity, Wool};
pub use self::pack::LootError;
pub use self::sequences::RandomSequences;
use self::table::Table;
pub use self::xoroshiro::XoroshiroRandom;
use crate::catalog::Catalog;
use crate::ids::loot_tables::NAMES;
use crate::item::ItemStack;
use crate::names::bare;

/// A loot table, such as [`loot_tables::BRUSH_ARMADILLO`](crate::loot_tables::BRUSH_ARMADILLO).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LootTableId(pub(crate) u32);

impl LootTableId {
    /// The number of the first table that a program [defines](LootTable::define). No pack has so many.
    const FIRST_OWN: u32 = 1 << 30;

    /// The game's table with this id, which may leave out `minecraft:`.
    pub fn find(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<FxHashMap<&str, LootTableId>> =
            LazyLock::new(|| NAMES.iter().copied().zip(LootTableId::all()).collect());
        BY_NAME.get(bare(name)).copied()
    }

    /// Every table that blocks, bodies or minds roll.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..NAMES.len() as u32).map(Self)
    }

    /// Its id, without `minecraft:`.
    pub fn name(self) -> &'static str {
        let own = || LootTable::all().find(|&table| Self::from(table) == self).map_or("", Key::name);
        NAMES.get(self.0 as usize).copied().unwrap_or_else(own)
    }
}

impl From<LootTable> for LootTableId {
    fn from(table: LootTable) -> Self {
        static BY_KEY: LazyLock<Vec<LootTableId>> = LazyLock::new(|| {
            LootTable::ALL.iter().map(|key| LootTableId::find(key.name()).expect("minds roll known tables")).collect()
        });
        match table {
            LootTable::Own(key) => Self(Self::FIRST_OWN + key.number() as u32),
            _ => BY_KEY[table.index()],
        }
    }
}

/// What one roll of a table gives, in order.
pub type LootStacks = SmallVec<[ItemStack; 4]>;

/// The built-in tables, under those of data packs.
#[derive(Debug, Default)]
pub(crate) struct Loot {
    /// A table that only packs have is numbered after the game's.
    from_packs: FxHashMap<LootTableId, Table>,
    /// The number among those of each table that the program has defined.
    own: FxHashMap<LootTableId, LootTableId>,
}

impl Loot {
    fn table(&self, id: LootTableId) -> &Table {
        let id = self.own.get(&id).copied().unwrap_or(id);
        self.from_packs.get(&id).unwrap_or_else(|| built_in::table(id))
    }
}

impl Catalog {
    /// Rolls a table on its own sequence. A data pack's table that names none draws from `level_random`.
    ///
    /// No stack is above its item's limit. A stack can have the count 0: it is not dropped, but a broken block still
    /// draws a place for it.
    pub fn roll_loot(
        &self,
        table: LootTableId,
        context: &LootContext,
        sequences: &mut RandomSequences,
        level_random: &mut dyn Random,
    ) -> LootStacks {
        let table = self.loot.table(table);
        match table.sequence {
            Some(name) => roll::roll(self, table, context, sequences.stream(name)),
            None => roll::roll(self, table, context, level_random),
        }
    }

    /// Like [`roll_loot`](Self::roll_loot), on any stream.
    pub fn roll_loot_on(&self, table: LootTableId, context: &LootContext, random: &mut dyn Random) -> LootStacks {
        roll::roll(self, self.loot.table(table), context, random)
    }

    /// False for a table of the game's whose contents are neither built in nor read from a pack. It gives nothing.
    pub fn knows_loot(&self, table: LootTableId) -> bool {
        !built_in::is_unknown(table) || self.loot.from_packs.contains_key(&table)
    }

    /// The sequence that a table names, if it does.
    pub fn loot_sequence<'a>(
        &self,
        table: LootTableId,
        sequences: &'a mut RandomSequences,
    ) -> Option<&'a mut XoroshiroRandom> {
        self.loot.table(table).sequence.map(|name| sequences.stream(name))
    }

    /// Replaces loot tables by those of data packs. `read` gives the game's JSON for an id such as
    /// `minecraft:blocks/wheat`, or `None` if no pack has it. It is asked for each of [`LootTableId::all`], for each
    /// table that the program has [defined](LootTable::define), and for the tables that those include. A defined table
    /// gives nothing until it is read in this way.
    ///
    /// # Errors
    /// A table cannot be read, or has something that cannot be applied. The catalog is then unchanged.
    pub fn replace_loot(
        &mut self,
        mut read: impl FnMut(&str) -> Result<Option<String>, String>,
    ) -> Result<(), LootError> {
        self.loot = pack::load(self, &mut read)?;
        Ok(())
    }
}
