//! `fill`, `setblock` and `place`.

use brain_core::Compound;
use brain_data::{BlockFilter, BlockId, BlockPattern, Registry, split_state};
use brain_world::{Fill, FillMode, Region, Updates};

use super::words::{Words, unquoted};
use super::{Parsed, Parser};
use crate::files::problem::Problem;
use crate::scene::command::Command;
use crate::scene::entity_data::read_block_data;
use crate::scene::transform::{Mirror, Transform};
use crate::scene::warnings::NO_CHEST_LOOT;

type Mode = (&'static str, (FillMode, Updates));

/// `setblock` has the first four, and a filter can be followed by the last four.
const MODES: [Mode; 6] = [
    ("replace", (FillMode::Replace, Updates::Neighbors)),
    ("keep", (FillMode::Keep, Updates::Neighbors)),
    ("destroy", (FillMode::Destroy, Updates::Neighbors)),
    ("strict", (FillMode::Replace, Updates::Strict)),
    ("hollow", (FillMode::Hollow, Updates::Neighbors)),
    ("outline", (FillMode::Outline, Updates::Neighbors)),
];
const ROTATIONS: [(&str, u8); 4] = [("none", 0), ("clockwise_90", 1), ("180", 2), ("counterclockwise_90", 3)];
const MIRRORS: [(&str, Mirror); 3] =
    [("none", Mirror::None), ("left_right", Mirror::LeftRight), ("front_back", Mirror::FrontBack)];

impl Parser<'_> {
    pub(super) fn fill(&mut self, words: &mut Words<'_>) -> Parsed {
        let region = Region::between(words.block_pos()?, words.block_pos()?);
        let block = self.block(words.next("block")?)?;
        let filter =
            if words.accept("replace") { words.optional(|words| self.filter(words.next("filter")?))? } else { None };
        let modes = if filter.is_some() { &MODES[2..] } else { &MODES };
        self.finish_fill(region, block, filter, words, modes)
    }

    pub(super) fn setblock(&mut self, words: &mut Words<'_>) -> Parsed {
        let pos = words.block_pos()?;
        let block = self.block(words.next("block")?)?;
        self.finish_fill(Region::between(pos, pos), block, None, words, &MODES[..4])
    }

    pub(super) fn place(&mut self, words: &mut Words<'_>) -> Parsed {
        words.keyword("template")?;
        let id = unquoted(words.next("template")?);
        let transform = Transform {
            origin: words.optional(Words::block_pos)?.unwrap_or_default(),
            quarter_turns: words.optional(|words| words.choice("rotation", &ROTATIONS))?.unwrap_or(0),
            mirror: words.optional(|words| words.choice("mirror", &MIRRORS))?.unwrap_or(Mirror::None),
        };
        if let Some(integrity) =
            words.optional(|words| words.number("an integrity", 0.0..=1.0))?.filter(|&part| part < 1.0)
        {
            return Err(Problem::new(format!(
                "integrity `{integrity}` is not supported; only whole templates are placed"
            )));
        }
        words.optional(|words| words.number("a seed", i32::MIN..=i32::MAX))?;
        let updates = if words.accept("strict") { Updates::Strict } else { Updates::Neighbors };
        let template = self.library.get(id, self.catalog)?;
        let (placement, remarks) = template.place(transform, updates, &mut self.budget, self.catalog)?;
        self.cautions.extend(remarks.into_iter().map(|remark| Problem::new(remark).within(id).message));
        Ok(Some(Command::Place(placement)))
    }

    fn finish_fill(
        &mut self,
        region: Region,
        (block, data): (BlockPattern, Option<Compound>),
        filter: Option<BlockFilter>,
        words: &mut Words<'_>,
        modes: &[Mode],
    ) -> Parsed {
        let (mode, updates) = words.optional(|words| words.choice("mode", modes))?.unwrap_or(MODES[0].1);
        self.budget.spend_blocks(region)?;
        let mut fill = Fill::new(region, block);
        (fill.data, fill.filter, fill.mode, fill.updates) = (data, filter, mode, updates);
        Ok(Some(Command::Fill(fill)))
    }

    fn block(&mut self, word: &str) -> Result<(BlockPattern, Option<Compound>), Problem> {
        let (state, data) = word.split_at(word.find('{').unwrap_or(word.len()));
        let pattern: BlockPattern = state.parse()?;
        if data.is_empty() {
            return Ok((pattern, None));
        }
        let data = self.snbt(data)?;
        self.cautions.extend(data.contains_key("LootTable").then(|| NO_CHEST_LOOT.to_owned()));
        let data = read_block_data(data, pattern.state, self.catalog)?;
        Ok((pattern, Some(data)))
    }

    fn filter(&self, word: &str) -> Result<BlockFilter, Problem> {
        if word.contains('{') {
            return Err(Problem::expected("a filter without block entity data", word));
        }
        let (name, properties) = split_state(word)?;
        let names = match name.strip_prefix('#') {
            Some(tag) => self.catalog.tags.members(Registry::Block, tag)?,
            None => &[name.into()],
        };
        let blocks: Vec<_> = names.iter().map(|name| BlockId::named(name)).collect::<Result<_, _>>()?;
        // The properties need to fit only one block of a tag.
        let misfits: Vec<_> =
            blocks.iter().filter_map(|&id| BlockPattern::new(id, properties.iter().copied()).err()).collect();
        if let Some(misfit) = misfits.first().filter(|_| misfits.len() == blocks.len()) {
            return Err(misfit.clone().into());
        }
        let properties = properties.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Ok(BlockFilter { blocks, properties })
    }
}
