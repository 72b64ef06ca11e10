//! Telling a build's format from its keys.

use valence_nbt::Compound;

use super::{Build, litematic, sponge, structure};
use crate::files::problem::Problem;
use crate::files::{binary, nbt, text};

impl Build {
    /// Whether this is the root of a build's file, rather than an entity.
    pub(crate) fn is_root(nbt: &Compound) -> bool {
        ["Regions", "Schematic", "Width", "size"].iter().any(|&key| nbt.contains_key(key))
    }

    /// Reads a file, in NBT or in SNBT.
    pub(crate) fn from_file(bytes: Vec<u8>) -> Result<Self, Problem> {
        if !bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii_start().starts_with(b"{") {
            return Self::read(binary::read(bytes)?);
        }
        Self::read(text::parse_file(&bytes).map_err(|(line, problem)| problem.inside(format_args!("line {line}")))?)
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
