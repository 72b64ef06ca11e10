//! The catalog, as a server uses it.

mod items;
