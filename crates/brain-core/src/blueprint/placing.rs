//! Giving each sensor and behavior its places in a brain's storage.

use super::plan::{Detail, Node, Scanner, Work};
use super::storage::Storage;
use crate::game::Game;
use crate::gate_stream::GateStream;
use crate::record::{Draft, Field};
use crate::sensor::Sensor;
use crate::task::{Order, Policy};

/// Those that are placed one after another lie side by side.
#[derive(Default)]
pub(super) struct Placing {
    cells: usize,
    record: Draft,
    ends: Vec<Field<i32>>,
}

impl Placing {
    pub(super) fn place_sensor<G: Game>(&mut self, sensor: Sensor<G>) -> Scanner<G> {
        let cell = self.cell_if(sensor.scan.has_state);
        Scanner { rate: sensor.rate, due: self.record.add(0), cell, scan: sensor.scan }
    }

    /// Places a behavior with its guards and children.
    pub(super) fn place<G: Game>(&mut self, id: usize, nodes: &mut [Node<G>], details: &[Detail<G>]) {
        self.place_sharing(id, &mut None, nodes, details);
    }

    pub(super) fn finish(self) -> Storage {
        Storage { cells: self.cells, first_record: self.record.finish(), ends: self.ends.into() }
    }

    /// Behaviors that never run together keep their end times in one place, `end`.
    fn place_sharing<G: Game>(
        &mut self,
        id: usize,
        end: &mut Option<Field<i32>>,
        nodes: &mut [Node<G>],
        details: &[Detail<G>],
    ) {
        details[id].guards.clone().for_each(|guard| self.place(guard, nodes, details));
        let node = &mut nodes[id];
        node.cell = self.cell_if(details[id].has_state) as u32;
        if node.times_out {
            node.end = *end.get_or_insert_with(|| self.new_end());
        }
        let Work::Gate(children) = &mut node.work else { return };
        children.order = self.record.add_order(children.ids.len());
        if children.gate.order == Order::Shuffled {
            children.stream = self.record.add(GateStream::NONE);
        }
        let (policy, mut shared_end) = (children.gate.policy, None);
        for child in children.ids.clone() {
            match policy {
                Policy::RunOne => self.place_sharing(child, &mut shared_end, nodes, details),
                Policy::TryAll => self.place(child, nodes, details),
            }
        }
    }

    /// Whatever has no state never uses the answer.
    fn cell_if(&mut self, has_state: bool) -> usize {
        let cell = self.cells;
        self.cells += usize::from(has_state);
        cell
    }

    fn new_end(&mut self) -> Field<i32> {
        let end = self.record.add(0);
        self.ends.push(end);
        end
    }
}
