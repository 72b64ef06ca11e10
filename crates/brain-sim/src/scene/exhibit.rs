//! The commands that run a build by itself.

use std::path::Path;

use brain_data::Catalog;
use brain_host::BlockPos;
use brain_world::{FillMode, MAX_Y, MIN_Y, Region, Updates};

use super::command::Command;
use super::coordinates::Corners;
use super::edits::Filling;
use super::limits::Budget;
use super::template::Template;
use super::transform::{Mirror, Transform};
use crate::files::limits::read_file;
use crate::files::problem::Problem;

const USUAL_HEIGHT: i32 = 64;
/// It keeps what leaves the build out of the void, and no golem is summoned on it.
const FLOOR: &str = "glass";
const FLOOR_MARGIN: i32 = 16;

/// A floor, the build just as it was saved, and `ticks` ticks. Also gives what the user should know of the build.
pub(super) fn commands(path: &Path, ticks: u32, catalog: &Catalog) -> Result<([Command; 3], Vec<String>), Problem> {
    let template = Template::read(read_file(path)?, catalog)?;
    let size = template.size();
    let origin = BlockPos::new(0, (MAX_Y + 1 - size.y).clamp(MIN_Y + 1, USUAL_HEIGHT), 0);
    let far = origin.offset(size.x - 1 + FLOOR_MARGIN, -1, size.z - 1 + FLOOR_MARGIN);
    let region = Region::between(origin.offset(-FLOOR_MARGIN, -1, -FLOOR_MARGIN), far);
    let updates = Updates::Strict;
    let corners = Corners(region.min.into(), region.max.into());
    let block = FLOOR.parse::<brain_data::BlockState>()?.into();
    let floor = Filling { corners, block, data: None, filter: None, mode: FillMode::Replace, updates };

    let mut budget = Budget::default();
    budget.spend_blocks(region)?;
    let transform = Transform { origin, mirror: Mirror::None, quarter_turns: 0 };
    let (placement, remarks) = template.place(transform, updates, &mut budget, catalog)?;
    budget.spend_ticks(ticks)?;
    Ok(([Command::Fill(floor), Command::Place(placement), Command::Tick(ticks)], remarks))
}
