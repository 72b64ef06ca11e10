//! `data` and `tag`.

use brain_data::blocks;

use super::idle::refuse_lacking;
use super::words::Words;
use super::{Parsed, Parser};
use crate::files::problem::Problem;
use crate::files::snbt;
use crate::scene::command::{Command, Holder, TagAction};
use crate::scene::entity_data::{EntityData, read_block_data};
use crate::scene::nbt_path::NbtPath;
use crate::scene::warnings::NO_CHEST_LOOT;

const LARGEST_SCALE: f64 = 1e9;

impl Parser<'_> {
    pub(super) fn data(&mut self, words: &mut Words<'_>) -> Parsed {
        refuse_lacking("data", "modify remove", words)?;
        let merges = words.choice("action", &[("get", false), ("merge", true)])?;
        refuse_lacking(if merges { "data merge" } else { "data get" }, "storage", words)?;
        let holder = if words.choice("holder", &[("entity", true), ("block", false)])? {
            Holder::Entity(self.target(words)?)
        } else {
            Holder::Block(words.block_pos()?)
        };
        if !merges {
            let path = words.optional(|words| NbtPath::parse(words.next("path")?))?.unwrap_or_default();
            let scale = words.optional(|words| words.number("a scale", -LARGEST_SCALE..=LARGEST_SCALE))?;
            return Ok(Some(Command::GetData { holder, path, scale }));
        }
        let data = self.snbt(words.next("SNBT")?)?;
        Ok(Some(match holder {
            Holder::Entity(target) => Command::MergeData { target, data: EntityData::read(data, self.catalog)? },
            Holder::Block(pos) => {
                // The block is not known yet, and none has more slots than a chest.
                read_block_data(data.clone(), blocks::CHEST.into(), self.catalog)?;
                self.cautions.extend(data.contains_key("LootTable").then(|| NO_CHEST_LOOT.to_owned()));
                Command::MergeBlockData { pos, data }
            }
        }))
    }

    pub(super) fn tag(&mut self, words: &mut Words<'_>) -> Parsed {
        let targets = self.targets(words)?;
        let action = match words.choice("action", &["add", "remove", "list"].map(|action| (action, action)))? {
            "add" => TagAction::Add(tag_name(words)?),
            "remove" => TagAction::Remove(tag_name(words)?),
            _ => TagAction::List,
        };
        Ok(Some(Command::Tag { targets, action }))
    }
}

fn tag_name(words: &mut Words<'_>) -> Result<String, Problem> {
    let name = words.next("tag")?;
    if !name.chars().all(snbt::is_plain) {
        return Err(Problem::expected("a tag of letters, digits, `_`, `-`, `+` and `.`", name));
    }
    Ok(name.to_owned())
}
