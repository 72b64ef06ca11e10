//! Giving each behavior its places in a brain's storage.

use super::plan::{Detail, Node, Work};
use super::storage::Storage;
use crate::game::Game;
use crate::task::{Order, Policy};

impl Storage {
    /// Places a behavior with its guards and children.
    pub(super) fn place<G: Game>(&mut self, id: usize, nodes: &mut [Node<G>], details: &[Detail<G>]) {
        self.place_sharing(id, &mut None, nodes, details);
    }

    /// Behaviors that never run together keep their end times in one place, `end`.
    fn place_sharing<G: Game>(
        &mut self,
        id: usize,
        end: &mut Option<u32>,
        nodes: &mut [Node<G>],
        details: &[Detail<G>],
    ) {
        details[id].guards.clone().for_each(|guard| self.place(guard, nodes, details));
        let node = &mut nodes[id];
        node.cell = self.cell_if(details[id].has_state) as u32;
        if node.times_out {
            node.end = *end.get_or_insert_with(|| self.new_number() as u32);
        }
        let Work::Gate(children) = &mut node.work else { return };
        children.order = self.first_orders.len()..self.first_orders.len() + children.ids.len();
        self.first_orders.extend((0..=u8::MAX).take(children.ids.len()));
        if children.gate.order == Order::Shuffled {
            children.stream = self.new_number();
            self.shufflers.push(children.stream);
        }
        let (policy, mut shared_end) = (children.gate.policy, None);
        for child in children.ids.clone() {
            match policy {
                Policy::RunOne => self.place_sharing(child, &mut shared_end, nodes, details),
                Policy::TryAll => self.place(child, nodes, details),
            }
        }
    }

    fn new_number(&mut self) -> usize {
        self.numbers += 1;
        self.numbers - 1
    }
}
