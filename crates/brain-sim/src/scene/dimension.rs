//! The dimension that a scene is played in.

use std::borrow::Cow;
use std::sync::Arc;

use brain_data::Catalog;
use brain_host::Dimension;
use valence_nbt::{Compound, Value};

use super::command::{Command, Step};
use super::entity_data::NewEntity;
use super::{NO_LINE, Note, Scene};
use crate::files::problem::Bearing;

const MOVED_TO_THE_NETHER: &str = "it runs in the Nether, since its piglins or hoglins would have turned into zombies \
                                   anywhere else; `--dimension overworld` runs it there all the same";

impl Scene {
    /// Has it played in the overworld or the Nether. The sites that a build's mobs remember move there with it.
    pub fn set_dimension(&mut self, dimension: Dimension) {
        self.warnings.retain(|note| note.message != MOVED_TO_THE_NETHER);
        self.steps.retain(|step| !matches!(step.command, Command::Enter(_)));
        for step in &mut self.steps {
            if let (Command::Place(placement), Some(name)) = (&mut step.command, dimension.vanilla_name()) {
                let entities = placement.entities.iter_mut();
                entities.for_each(|entity| entity.for_each_mut(&mut |_, data| move_sites(data, name)));
            }
        }
        self.steps.insert(0, Step { line: NO_LINE, command: Command::Enter(dimension), functions: Arc::default() });
    }

    /// The scene as a farm is meant: in the Nether if it has been given no dimension and its mobs would turn elsewhere.
    pub(crate) fn in_fitting_dimension(&self, catalog: &Catalog) -> Cow<'_, Self> {
        let mut scene = Cow::Borrowed(self);
        if self.stray_from_the_nether(catalog).is_some() {
            scene.to_mut().infer_dimension(catalog);
        }
        scene
    }

    /// Moves it to the Nether if it has been given no dimension and its mobs could only have lived there, and says so.
    pub(super) fn infer_dimension(&mut self, catalog: &Catalog) {
        if self.stray_from_the_nether(catalog).is_some() {
            self.set_dimension(Dimension::NETHER);
            self.warnings.push(self.note(NO_LINE, MOVED_TO_THE_NETHER.to_owned()).with(Bearing::Result));
        }
    }

    /// Says that a mob will turn into a zombie, unless the overworld was asked for or the scene ends before that.
    pub(crate) fn warn_of_zombification(&self, catalog: &Catalog) -> Option<Note> {
        const ZOMBIFICATION_TICKS: u64 = 300;
        let (line, entity) = self.stray_from_the_nether(catalog).filter(|_| self.ticks() > ZOMBIFICATION_TICKS)?;
        let message = format!(
            "a `{}` turns into a zombie after {ZOMBIFICATION_TICKS} ticks in the overworld; `--dimension nether` runs \
             the scene in the Nether",
            catalog.entities[entity.kind].name
        );
        Some(self.note(line, message).with(Bearing::Result))
    }

    /// The first mob that needs the Nether, with its line, unless the scene has been given a dimension.
    fn stray_from_the_nether(&self, catalog: &Catalog) -> Option<(usize, &NewEntity)> {
        if self.steps.iter().any(|step| matches!(step.command, Command::Enter(_))) {
            return None;
        }
        let mut entities = self.steps.iter().flat_map(|step| step.command.entities().map(|entity| (step.line, entity)));
        entities.find(|(_, entity)| needs_the_nether(entity, catalog))
    }
}

/// It would turn elsewhere, and had not begun to when it was saved.
fn needs_the_nether(entity: &NewEntity, catalog: &Catalog) -> bool {
    let is_set = |key| entity.data.as_ref().and_then(|data| data.nbt.get(key)?.as_bool()) == Some(true);
    let would_turn = catalog.entities[entity.kind].zombifies_to.is_some() && entity.has_ai();
    would_turn && !is_set("IsImmuneToZombification") && !is_set("TimeInOverworld")
}

fn move_sites(data: &mut Compound, dimension: &str) {
    if data.contains_key("pos") && data.contains_key("dimension") {
        data.insert("dimension", dimension);
    }
    for (_, value) in data.iter_mut() {
        if let Value::Compound(inner) = value {
            move_sites(inner, dimension);
        }
    }
}
