//! The commands that run a build by itself.

use brain_data::{Catalog, blocks};
use brain_host::BlockPos;
use brain_world::{MAX_Y, MIN_Y, Region, Structure, Updates};

use super::Scene;
use super::command::Command;
use super::edits::Placement;
use super::limits::Budget;
use super::template::Template;
use super::transform::{Mirror, Transform};
use crate::files::problem::Problem;

const USUAL_HEIGHT: i32 = 64;
const FLOOR_MARGIN: i32 = 16;

impl Scene {
    /// Whether it is a build alone, so that nothing says where in a world it stands.
    pub(crate) fn can_move(&self) -> bool {
        self.exhibit.is_some() && self.script.is_none()
    }

    /// The same with its corner at another x and z, if it [can move](Self::can_move) there.
    pub(crate) fn moved_to(&self, corner: (i32, i32), catalog: &Catalog) -> Option<Self> {
        let (commands, _) = commands(self.exhibit.as_ref().filter(|_| self.can_move())?, corner, catalog).ok()?;
        let mut scene = self.clone();
        let placings = scene.steps.iter_mut().filter(|step| matches!(step.command, Command::Place(_)));
        placings.zip(commands).for_each(|(step, command)| step.command = command);
        if let Command::Enter(dimension) = self.steps[0].command {
            scene.set_dimension(dimension);
        }
        Some(scene)
    }
}

/// A floor, and the build just as it was saved, with its low corner at `x` and `z`.
/// Also gives what the user should know of the build.
pub(super) fn commands(
    template: &Template,
    (x, z): (i32, i32),
    catalog: &Catalog,
) -> Result<(Vec<Command>, Vec<String>), Problem> {
    let size = template.size();
    let origin = BlockPos::new(x, (MAX_Y + 1 - size.y).clamp(MIN_Y + 1, USUAL_HEIGHT), z);
    let far = origin.offset(size.x - 1 + FLOOR_MARGIN, -1, size.z - 1 + FLOOR_MARGIN);
    let region = Region::between(origin.offset(-FLOOR_MARGIN, -1, -FLOOR_MARGIN), far);

    let mut budget = Budget::default();
    budget.spend_blocks(region)?;
    let transform = Transform { origin, mirror: Mirror::None, quarter_turns: 0 };
    let (placement, remarks) = template.place(transform, Updates::Strict, &mut budget, catalog)?;
    Ok((vec![glass(region), Command::Place(placement)], remarks))
}

/// Glass keeps things out of the void, and no golem is summoned on it. It is placed as a structure, since it may be
/// more than the game fills at once.
pub(super) fn glass(region: Region) -> Command {
    let mut structure = Structure::default();
    structure.blocks.extend(region.positions().map(|pos| (pos, blocks::GLASS.into())));
    let (entities, claims, strangers, asides) = Default::default();
    Command::Place(Placement { structure, updates: Updates::Strict, entities, claims, strangers, asides })
}
