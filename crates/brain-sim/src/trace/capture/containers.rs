//! The containers whose contents have changed.

use std::collections::BTreeMap;

use brain_host::BlockPos;

use super::item_names::{ItemNames, Stacks};
use crate::trace::format::{Cell, Line, cell};

/// Those that hold anything, as the trace has them and as this frame shows them.
#[derive(Debug, Default)]
pub(super) struct Containers {
    known: BTreeMap<Cell, Stacks>,
    shown: BTreeMap<Cell, Stacks>,
}

impl Containers {
    /// Stacks of one item are added up.
    pub(super) fn show(&mut self, pos: BlockPos, stacks: Stacks) {
        let mut totals = Stacks::new();
        for (item, count) in stacks {
            match totals.iter_mut().find(|(known, _)| *known == item) {
                Some((_, total)) => *total = total.saturating_add(count),
                None => totals.push((item, count)),
            }
        }
        if !totals.is_empty() {
            self.shown.insert(cell(pos), totals);
        }
    }

    pub(super) fn changes(&mut self, names: &ItemNames, lines: &mut Vec<Line>) {
        let emptied = self.known.keys().filter(|at| !self.shown.contains_key(*at));
        lines.extend(emptied.map(|&at| Line::Container { at, items: Vec::new() }));
        let changed = self.shown.iter().filter(|&(at, stacks)| self.known.get(at) != Some(stacks));
        lines.extend(changed.map(|(&at, stacks)| Line::Container { at, items: names.of_all(stacks) }));
        self.known = std::mem::take(&mut self.shown);
    }
}
