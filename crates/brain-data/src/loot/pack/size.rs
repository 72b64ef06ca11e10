//! The limits that keep one roll short, whatever a pack holds.

use rustc_hash::FxHashMap;

use crate::loot::condition::Condition;
use crate::loot::function::Function;
use crate::loot::table::{Entry, Gives, Pool};
use crate::loot::{Loot, LootTableId};

const DEEPEST: usize = 32;
/// Of one roll: the entries tried, the conditions tested, the functions applied and the items made.
const MOST_STEPS: u64 = 1_000_000;

/// Bounds on one roll of something.
#[derive(Clone, Copy, Default)]
struct Size {
    steps: u64,
    stacks: u64,
    depth: usize,
}

type Refusal = (LootTableId, String);

struct Survey<'a> {
    loot: &'a Loot,
    done: FxHashMap<LootTableId, Size>,
    open: Vec<LootTableId>,
}

pub(super) fn check(loot: &Loot) -> Result<(), Refusal> {
    let mut ids = Vec::from_iter(loot.from_packs.keys().copied());
    ids.sort_by_key(|id| id.0);
    let mut survey = Survey { loot, done: FxHashMap::default(), open: Vec::new() };
    ids.into_iter().try_for_each(|id| survey.table(id).map(drop))
}

impl Survey<'_> {
    fn table(&mut self, id: LootTableId) -> Result<Size, Refusal> {
        if let Some(&size) = self.done.get(&id) {
            return Ok(size);
        }
        let too_deep = || format!("loot tables include each other more than {DEEPEST} deep");
        if self.open.contains(&id) {
            return Err(self.refuse("it includes itself, in a cycle".to_owned()));
        }
        if self.open.len() == DEEPEST {
            return Err(self.refuse(too_deep()));
        }
        self.open.push(id);
        let mut size = Size::default();
        for pool in &self.loot.table(id).pools {
            let pool = self.pool(pool)?;
            size.steps = size.steps.saturating_add(pool.steps);
            size.stacks = size.stacks.saturating_add(pool.stacks);
            size.depth = size.depth.max(pool.depth);
        }
        size = size.through(&self.loot.table(id).functions);
        size.depth += 1;
        if size.depth > DEEPEST {
            return Err(self.refuse(too_deep()));
        }
        if size.steps > MOST_STEPS {
            return Err(self.refuse(format!("one roll of it could take more than {MOST_STEPS} steps or items")));
        }
        self.open.pop();
        self.done.insert(id, size);
        Ok(size)
    }

    fn pool(&mut self, pool: &Pool) -> Result<Size, Refusal> {
        let (one, rolls) = (self.choice(&pool.entries)?.through(&pool.functions), pool.rolls.bound());
        let steps = one.steps.max(1).saturating_mul(rolls).saturating_add(cost(&pool.conditions));
        Ok(Size { steps, stacks: one.stacks.saturating_mul(rolls), depth: one.depth })
    }

    /// Every entry is tried, and one gives its stacks.
    fn choice(&mut self, entries: &[Entry]) -> Result<Size, Refusal> {
        let mut size = Size::default();
        for entry in entries {
            let one = match &entry.gives {
                Gives::Item(_) => Size { steps: 1, stacks: 1, depth: 0 },
                Gives::Items(items) => Size { steps: items.len() as u64 + 1, stacks: items.len() as u64, depth: 0 },
                Gives::AnyItem(items) => Size { steps: items.len() as u64 + 1, stacks: 1, depth: 0 },
                &Gives::Table(nested) => self.table(nested)?,
                Gives::FirstOf(children) | Gives::EachOf(children) => self.choice(children)?,
            };
            let one = one.through(&entry.functions);
            size.steps = size.steps.saturating_add(one.steps).saturating_add(cost(&entry.conditions));
            (size.stacks, size.depth) = (size.stacks.max(one.stacks), size.depth.max(one.depth));
        }
        Ok(size)
    }

    /// Blames the innermost table that a pack has.
    fn refuse(&self, cause: String) -> Refusal {
        let culprit = self.open.iter().rfind(|id| self.loot.from_packs.contains_key(id));
        (*culprit.expect("a survey begins at a pack's table"), cause)
    }
}

impl Size {
    fn through(self, functions: &[Function]) -> Self {
        let each = functions.iter().map(Function::cost).fold(0, u64::saturating_add);
        Self { steps: self.steps.saturating_add(each.saturating_mul(self.stacks)), ..self }
    }
}

fn cost(conditions: &[Condition]) -> u64 {
    conditions.iter().map(Condition::cost).fold(1, u64::saturating_add)
}
