//! The `data` command.

use brain_host::{EntityFlag, EntityId};
use valence_nbt::{Compound, Value};

use super::Simulation;
use crate::files::snbt;
use crate::files::tree::{to_nbt, to_tags};
use crate::scene::{EntityData, NbtPath, Selector};

impl Simulation<'_> {
    pub(super) fn get_data(&mut self, target: &Selector, path: &NbtPath, scale: Option<f64>) -> Option<()> {
        let id = self.select_one(target)?;
        let mut nbt = self.world.save(id);
        nbt.merge(self.save_mind(id));
        let scaled = |value: Value| match scale {
            Some(scale) => value.as_f64().map(|number| Value::Int((number * scale).floor() as i32)),
            None => Some(value),
        };
        let text = path.find(&nbt).and_then(scaled).as_ref().map(snbt::print);
        self.recorder.print(&self.world, id, text.unwrap_or_else(|| "nothing at that path".to_owned()));
        Some(())
    }

    /// As in the game, the entity is saved, changed and loaded, so its mind keeps only what it saves.
    pub(super) fn merge_data(&mut self, target: &Selector, data: &EntityData) -> Option<()> {
        let id = self.select_one(target)?;
        let mut saved = self.save_mind(id);
        saved.merge(data.nbt.clone());
        self.world.load_position(id, data);
        self.world.load(id, data);
        if self.world.entities.facts(id).has(EntityFlag::Mob) {
            self.awaken(id, Some(&to_tags(saved)));
        }
        Some(())
    }

    fn save_mind(&mut self, id: EntityId) -> Compound {
        to_nbt(self.minds.call(&mut self.world, id, |mind, host| mind.save(&*host)).unwrap_or_default())
    }
}
