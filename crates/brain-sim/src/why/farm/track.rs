//! The rails that hang together, and where they break off.

use brain_body::Store;
use brain_body::vehicles::track::Rail;
use brain_host::{BlockPos, Direction};
use brain_world::World;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

const MOST_RAILS: usize = 4096;

/// Nearest first, from one of them.
pub(super) struct Track<'a> {
    world: &'a World,
    rails: IndexMap<BlockPos, Rail, FxBuildHasher>,
}

impl<'a> Track<'a> {
    pub(super) fn through(world: &'a World, start: Rail) -> Self {
        let (mut rails, mut done) = (IndexMap::from_iter([(start.pos, start)]), 0);
        while let Some(rail) = rails.get_index(done).filter(|_| done < MOST_RAILS).map(|(_, &rail)| rail) {
            rails.extend(rail.ends().into_iter().filter_map(|end| joined(world, rail, end)).map(|it| (it.pos, it)));
            done += 1;
        }
        Self { world, rails }
    }

    pub(super) fn contains(&self, pos: BlockPos) -> bool {
        self.rails.contains_key(&pos)
    }

    /// The nearest cell at which it ends although rails go on: one is missing there, or lies crosswise.
    pub(super) fn gap(&self) -> Option<BlockPos> {
        let mut ends = self.rails.values().flat_map(|&rail| rail.ends().map(|end| (rail, end)));
        ends.find_map(|(rail, end)| {
            let cell = rail.beyond(end);
            let leads_here = |side: Direction| {
                Rail::at(self.world.blocks(), side.step(cell, 1))
                    .is_some_and(|other| other.pos != rail.pos && other.ends().contains(&side.opposite()))
            };
            (joined(self.world, rail, end).is_none() && Direction::HORIZONTAL.into_iter().any(leads_here))
                .then_some(cell)
        })
    }
}

/// The rail that goes on from one end of another.
fn joined(world: &World, rail: Rail, end: Direction) -> Option<Rail> {
    let cell = rail.beyond(end);
    [cell, cell.below()]
        .into_iter()
        .filter_map(|pos| Rail::at(world.blocks(), pos))
        .find(|next| next.ends().contains(&end.opposite()))
}
