//! Between the NBT that scenes are written in and the tree that minds save to.

pub(super) use crate::files::tree::{to_nbt, to_tags};
