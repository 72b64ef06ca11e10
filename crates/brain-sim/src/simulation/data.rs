//! The `data` command.

use brain_body::saving;
use valence_nbt::Value;

use super::Simulation;
use crate::files::snbt;
use crate::files::tree::{to_nbt, to_tags};
use crate::scene::{EntityData, NbtPath, Selector};

impl Simulation<'_> {
    pub(super) fn get_data(&mut self, target: &Selector, path: &NbtPath, scale: Option<f64>) -> Option<()> {
        let id = self.select_one(target)?;
        let nbt = to_nbt(saving::save(&mut self.world, id));
        let scaled = |value: Value| match scale {
            Some(scale) => value.as_f64().map(|number| Value::Int((number * scale).floor() as i32)),
            None => Some(value),
        };
        let text = path.find(&nbt).and_then(scaled).as_ref().map(snbt::print);
        self.recorder.print(&self.world, id, text.unwrap_or_else(|| "nothing at that path".to_owned()));
        Some(())
    }

    pub(super) fn merge_data(&mut self, target: &Selector, data: &EntityData) -> Option<()> {
        let id = self.select_one(target)?;
        self.world.merge_entity(id, &to_tags(data.nbt.clone()));
        self.report_load_problems();
        Some(())
    }

    pub(super) fn report_load_problems(&mut self) {
        for problem in self.world.load_problems() {
            self.recorder.warn(format!("`{}` was not loaded: {}", problem.entry, problem.cause));
        }
    }
}
