//! Telling a build's format from its keys.

use valence_nbt::Compound;

use super::{Build, litematic, sponge, structure};
use crate::files::nbt;
use crate::files::problem::Problem;

impl Build {
    /// Whether this is the root of a build's file, rather than an entity.
    pub(crate) fn is_root(nbt: &Compound) -> bool {
        ["Regions", "Schematic", "Width", "size"].iter().any(|&key| nbt.contains_key(key))
    }

    /// Reads the root of a file, whose keys tell the format.
    pub(crate) fn read(mut nbt: Compound) -> Result<Self, Problem> {
        if let Some(inner) = nbt::take_compound(&mut nbt, "Schematic")? {
            sponge::read(inner)
        } else if nbt.contains_key("Regions") {
            litematic::read(nbt)
        } else if nbt.contains_key("Width") {
            sponge::read(nbt)
        } else if nbt.contains_key("size") {
            structure::read(nbt)
        } else {
            Err(Problem::new("it is NBT, but neither a structure nor a schematic"))
        }
    }
}
