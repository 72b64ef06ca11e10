//! A small set of positions.

use super::space::GlobalPos;

/// Positions without repeats, in the order added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PosSet(Vec<GlobalPos>);

impl PosSet {
    /// Adds a position, unless it is there already.
    pub fn insert(&mut self, pos: GlobalPos) {
        if !self.0.contains(&pos) {
            self.0.push(pos);
        }
    }

    /// Keeps the positions that pass a test.
    pub fn retain(&mut self, mut keep: impl FnMut(GlobalPos) -> bool) {
        self.0.retain(|&pos| keep(pos));
    }
}

impl std::ops::Deref for PosSet {
    type Target = [GlobalPos];

    fn deref(&self) -> &[GlobalPos] {
        &self.0
    }
}

impl FromIterator<GlobalPos> for PosSet {
    fn from_iter<I: IntoIterator<Item = GlobalPos>>(positions: I) -> Self {
        let mut seen = std::collections::BTreeSet::new();
        Self(positions.into_iter().filter(|&pos| seen.insert(pos)).collect())
    }
}
