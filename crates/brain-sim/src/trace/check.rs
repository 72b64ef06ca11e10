//! Whether the lines of a trace agree with each other. The page relies on all that is checked here.

use rustc_hash::{FxHashMap, FxHashSet};

use super::format::{Cell, Line, Mind};

/// The page keeps 8 KiB for each cube of 16 blocks that holds any. A scene may build in half as many.
pub(super) const MOST_SECTIONS: usize = 1 << 15;
const FARTHEST_BLOCK: u32 = 1 << 25;
const HIGHEST_BLOCK: u32 = 2048;

#[derive(Debug, Default)]
pub(super) struct Checker {
    tick: Option<u32>,
    has_ended: bool,
    states: FxHashSet<u16>,
    sections: FxHashSet<[i32; 3]>,
    /// Each with the number of its behaviors.
    tables: FxHashMap<u32, usize>,
    /// Those that are not gone, each with the number of its table's behaviors.
    entities: FxHashMap<u32, Option<usize>>,
    newest_entity: Option<u32>,
}

impl Checker {
    /// Takes the next line, or says what is wrong with it.
    pub(super) fn check(&mut self, line: &Line) -> Result<(), String> {
        match line {
            Line::Unknown => {}
            _ if self.has_ended => return Err("a record follows the `end`".to_owned()),
            &Line::Tick { tick, .. } => {
                if let Some(last) = self.tick.replace(tick).filter(|&last| last >= tick) {
                    return Err(format!("tick {tick} follows tick {last}"));
                }
            }
            Line::BlockState(state) => _ = self.states.insert(state.id),
            Line::Blocks { rows } => rows.iter().try_for_each(|&row| self.check_row(row))?,
            &Line::Entity { id, .. } => {
                if let Some(last) = self.newest_entity.replace(id).filter(|&last| last >= id) {
                    return Err(format!("entity {id} follows entity {last}, and ids must rise"));
                }
                self.entities.insert(id, None);
            }
            &Line::Body { id, .. } | &Line::Event { id, .. } => _ = self.entity(id)?,
            Line::Moves { moves } => moves.iter().try_for_each(|&(id, ..)| self.entity(id).map(drop))?,
            &Line::Gone { id } => {
                self.entity(id)?;
                self.entities.remove(&id);
            }
            Line::Table { id, behaviors, .. } => {
                if let Some(index) = (0..behaviors.len()).find(|&index| behaviors[index].gate >= Some(index)) {
                    return Err(format!("behavior {index} does not come after its gate"));
                }
                self.tables.insert(*id, behaviors.len());
            }
            Line::Mind(mind) => self.check_mind(mind)?,
            Line::Start { .. } | Line::Container { .. } | Line::Run { .. } | Line::Warning { .. } => {}
            Line::End => self.has_ended = true,
        }
        Ok(())
    }

    pub(super) fn tick(&self) -> u32 {
        self.tick.unwrap_or(0)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn check_row(&mut self, (x, y, z, length, state): (i32, i32, i32, u8, u16)) -> Result<(), String> {
        if !self.states.contains(&state) {
            return Err(format!("there is no block state {state}"));
        }
        if !is_in_a_world([x, y, z]) {
            return Err(format!("{x} {y} {z} is outside any world"));
        }
        self.sections.extend((x >> 4..=(x + i32::from(length) - 1) >> 4).map(|east| [east, y >> 4, z >> 4]));
        if self.sections.len() > MOST_SECTIONS {
            return Err(format!("the blocks lie in more than {MOST_SECTIONS} cubes of 16"));
        }
        Ok(())
    }

    fn check_mind(&mut self, mind: &Mind) -> Result<(), String> {
        let behaviors = |table| self.tables.get(&table).copied().ok_or_else(|| format!("there is no table {table}"));
        let new = mind.table.map(behaviors).transpose()?;
        let known = self.entity(mind.id)?;
        *known = new.or(*known);
        let count = known.ok_or_else(|| format!("the mind of entity {} has no table", mind.id))?;
        match mind.behaviors.iter().find(|&&(index, ..)| index >= count) {
            Some((index, ..)) => Err(format!("the table of entity {} has no behavior {index}", mind.id)),
            None => Ok(()),
        }
    }

    fn entity(&mut self, id: u32) -> Result<&mut Option<usize>, String> {
        self.entities.get_mut(&id).ok_or_else(|| format!("there is no entity {id}"))
    }
}

pub(super) fn is_in_a_world([x, y, z]: Cell) -> bool {
    x.unsigned_abs().max(z.unsigned_abs()) <= FARTHEST_BLOCK && y.unsigned_abs() <= HIGHEST_BLOCK
}
