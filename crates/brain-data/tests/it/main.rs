//! The catalog, as a server uses it.

mod binding;
mod facts;
mod items;
mod loot;
mod loot_packs;
mod names;
