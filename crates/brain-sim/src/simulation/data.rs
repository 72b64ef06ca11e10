//! `data` and `tag`.

use brain_body::saving;
use brain_host::{BlockPos, EntityId};
use brain_world::Store;
use valence_nbt::{Compound, List, Value};

use super::Simulation;
use super::commands::Outcome;
use super::executing::Source;
use crate::files::problem::Problem;
use crate::files::snbt;
use crate::files::tree::{to_nbt, to_tags};
use crate::scene::{EntityData, Holder, NbtPath, Selector, TagAction, read_block_data};

/// Of one entity, as in the game.
const MOST_TAGS: usize = 1024;

impl Simulation<'_> {
    pub(super) fn get_data(&mut self, holder: &Holder, path: &NbtPath, scale: Option<f64>, source: Source) -> Outcome {
        let scaled = |value: Value| match scale {
            Some(scale) => value.as_f64().map(|number| Value::Int((number * scale).floor() as i32)),
            None => Some(value),
        };
        let answer = |nbt: Compound| {
            let text = path.find(&nbt).and_then(scaled).as_ref().map(snbt::print);
            text.unwrap_or_else(|| "nothing at that path".to_owned())
        };
        match holder {
            Holder::Entity(target) => {
                let id = self.select_one(target, source)?;
                let text = answer(to_nbt(saving::save(&mut self.world, id)));
                self.recorder.print(&self.world, id, &text);
            }
            Holder::Block(pos) => {
                let pos = pos.block(source.frame)?;
                let subject = format!("{} at {pos}", self.world.block(pos).name());
                self.recorder.print_about(&self.world, &subject, &answer(self.block_data(pos)?));
            }
        }
        Ok(())
    }

    pub(super) fn merge_data(&mut self, target: &Selector, data: &EntityData, source: Source) -> Outcome {
        let id = self.select_one(target, source)?;
        self.world.merge_entity(id, &to_tags(data.nbt.clone()));
        self.labels.file(id, self.world.body(id));
        self.report_load_problems();
        Ok(())
    }

    pub(super) fn merge_block_data(&mut self, pos: BlockPos, changes: &Compound) -> Outcome {
        let mut data = self.block_data(pos)?;
        data.merge(changes.clone());
        let data = read_block_data(data, self.world.block(pos), self.world.catalog())?;
        self.world.merge_block_entity(pos, &data);
        Ok(())
    }

    pub(super) fn tag(&mut self, id: EntityId, action: &TagAction) {
        let tags = &mut self.world.body_mut(id).tags;
        match action {
            TagAction::Add(tag) if tags.contains(tag) => {}
            TagAction::Add(_) if tags.len() >= MOST_TAGS => {
                self.recorder.warn(format!("an entity has at most {MOST_TAGS} tags"));
            }
            TagAction::Add(tag) => {
                tags.push(tag.clone());
                self.labels.file_tag(id, tag);
            }
            TagAction::Remove(tag) => tags.retain(|own| own != tag),
            TagAction::List => {
                let text = snbt::print(&List::String(tags.clone()).into());
                self.recorder.print(&self.world, id, &text);
            }
        }
        self.recorder.on_retagged(&mut self.world, id);
    }

    pub(super) fn report_load_problems(&mut self) {
        for problem in self.world.load_problems() {
            self.recorder.warn(format!("`{}` was not loaded: {}", problem.entry, problem.cause));
        }
    }

    fn block_data(&self, pos: BlockPos) -> Result<Compound, Problem> {
        let missing = || Problem::new(format!("the `{}` at {pos} has no data", self.world.block(pos).name()));
        self.world.save_block_entity(pos).map(to_nbt).ok_or_else(missing)
    }
}
