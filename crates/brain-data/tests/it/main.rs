//! The catalog, as a server uses it.

mod items;
mod loot;
mod loot_packs;
mod names;
