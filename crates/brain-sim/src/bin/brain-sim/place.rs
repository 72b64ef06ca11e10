//! The options that choose a dimension, and an area of a world.

use std::path::Path;

use brain_host::{BlockPos, Dimension};
use brain_sim::files::WorldPart;
use brain_world::Region;

#[derive(Debug, clap::Args)]
pub(crate) struct Place {
    /// The part of a world to read, by two opposite corners [default: all of it]
    #[arg(long, num_args = 6, value_names = ["X1", "Y1", "Z1", "X2", "Y2", "Z2"])]
    #[arg(allow_negative_numbers = true, action = clap::ArgAction::Set)]
    area: Option<Vec<i32>>,
    /// The dimension to read or play in [default: the overworld, or the Nether for a farm whose mobs can only live there]
    #[arg(long, value_enum)]
    dimension: Option<DimensionName>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum DimensionName {
    #[value(alias = "minecraft:overworld")]
    Overworld,
    #[value(aliases = ["the_nether", "minecraft:the_nether"])]
    Nether,
}

impl Place {
    pub(crate) fn is_given(&self) -> bool {
        self.has_area() || self.dimension.is_some()
    }

    pub(crate) fn has_area(&self) -> bool {
        self.area.is_some()
    }

    pub(crate) fn dimension(&self) -> Option<Dimension> {
        self.dimension.map(|name| match name {
            DimensionName::Overworld => Dimension::OVERWORLD,
            DimensionName::Nether => Dimension::NETHER,
        })
    }

    /// This place in the world at `path`, if that is one.
    pub(crate) fn in_world(&self, path: &Path) -> Option<WorldPart> {
        let mut part = WorldPart::is_world(path).then(|| WorldPart::new(path))?;
        part.dimension = self.dimension().unwrap_or(part.dimension);
        if let Some(&[x1, y1, z1, x2, y2, z2]) = self.area.as_deref() {
            part.area = Some(Region::between(BlockPos::new(x1, y1, z1), BlockPos::new(x2, y2, z2)));
        }
        Some(part)
    }
}
