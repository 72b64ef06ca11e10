//! `fill`, `setblock`, `clone` and `place`.

use brain_core::Compound;
use brain_data::{BlockFilter, BlockId, BlockPattern, Registry, split_state};
use brain_world::{CloneMask, CloneMode, FillMode, Updates};

use super::idle::refuse_lacking;
use super::words::{Words, unquoted};
use super::{Parsed, Parser, Scope};
use crate::files::problem::Problem;
use crate::scene::command::Command;
use crate::scene::coordinates::{Corners, Frame, Position};
use crate::scene::edits::{Cloning, Filling, Placing};
use crate::scene::entity_data::read_block_data;
use crate::scene::limits::Budget;
use crate::scene::transform::Mirror;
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
const CLONE_MODES: [(&str, CloneMode); 3] =
    [("normal", CloneMode::Normal), ("force", CloneMode::Force), ("move", CloneMode::Move)];
const ROTATIONS: [(&str, u8); 4] = [("none", 0), ("clockwise_90", 1), ("180", 2), ("counterclockwise_90", 3)];
const MIRRORS: [(&str, Mirror); 3] =
    [("none", Mirror::None), ("left_right", Mirror::LeftRight), ("front_back", Mirror::FrontBack)];

impl Parser<'_> {
    pub(super) fn fill(&mut self, words: &mut Words<'_>) -> Parsed {
        let corners = Corners(words.block_pos()?, words.block_pos()?);
        let block = self.block(words.next("block")?)?;
        let filter =
            if words.accept("replace") { words.optional(|words| self.filter(words.next("filter")?))? } else { None };
        let modes = if filter.is_some() { &MODES[2..] } else { &MODES };
        self.finish_fill(corners, block, filter, words, modes)
    }

    pub(super) fn setblock(&mut self, words: &mut Words<'_>) -> Parsed {
        let pos = words.block_pos()?;
        let block = self.block(words.next("block")?)?;
        self.finish_fill(Corners(pos, pos), block, None, words, &MODES[..4])
    }

    pub(super) fn clone_blocks(&mut self, words: &mut Words<'_>) -> Parsed {
        if words.accept("from") {
            words.dimension()?;
        }
        let source = Corners(words.block_pos()?, words.block_pos()?);
        if words.accept("to") {
            words.dimension()?;
        }
        let destination = words.block_pos()?;
        let updates = if words.accept("strict") { Updates::Strict } else { Updates::Neighbors };
        let masks = ["replace", "masked", "filtered"].map(|mask| (mask, mask));
        let mask = match words.optional(|words| words.choice("mask", &masks))? {
            Some("masked") => CloneMask::Masked,
            Some("filtered") => CloneMask::Filtered(self.filter(words.next("filter")?)?),
            _ => CloneMask::Replace,
        };
        let mode = words.optional(|words| words.choice("mode", &CLONE_MODES))?.unwrap_or(CloneMode::Normal);
        let cloning = Cloning { source, destination, mask, mode, updates };
        if self.scope == Scope::Scene {
            cloning.spend(Frame::default(), &mut self.budget)?;
        } else if source.is_absolute() && destination.is_absolute() {
            cloning.spend(Frame::default(), &mut Budget::default())?;
        }
        Ok(Some(Command::Clone(cloning)))
    }

    pub(super) fn place(&mut self, words: &mut Words<'_>) -> Parsed {
        refuse_lacking("place", "feature jigsaw structure", words)?;
        words.keyword("template")?;
        let id = unquoted(words.next("template")?);
        let origin = words.optional(Words::block_pos)?.unwrap_or(Position::HERE);
        let quarter_turns = words.optional(|words| words.choice("rotation", &ROTATIONS))?.unwrap_or(0);
        let mirror = words.optional(|words| words.choice("mirror", &MIRRORS))?.unwrap_or(Mirror::None);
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
        let placing = Placing { id: id.to_owned(), template, origin, mirror, quarter_turns, updates };
        if self.scope != Scope::Scene {
            return Ok(Some(Command::PlaceWhenRun(placing)));
        }
        let (placement, remarks) = placing.at(Frame::default(), &mut self.budget, self.catalog)?;
        self.cautions.extend(remarks);
        Ok(Some(Command::Place(placement)))
    }

    fn finish_fill(
        &mut self,
        corners: Corners,
        (block, data): (BlockPattern, Option<Compound>),
        filter: Option<BlockFilter>,
        words: &mut Words<'_>,
        modes: &[Mode],
    ) -> Parsed {
        let (mode, updates) = words.optional(|words| words.choice("mode", modes))?.unwrap_or(MODES[0].1);
        let filling = Filling { corners, block, data, filter, mode, updates };
        if self.scope == Scope::Scene {
            filling.spend(Frame::default(), &mut self.budget)?;
        } else if corners.is_absolute() {
            filling.spend(Frame::default(), &mut Budget::default())?;
        }
        Ok(Some(Command::Fill(filling)))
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

    pub(super) fn filter(&self, word: &str) -> Result<BlockFilter, Problem> {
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
