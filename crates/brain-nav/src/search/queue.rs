//! The open set. Its order among equal priorities shapes paths, so no other heap will do.

use super::nodes::NodeId;

#[derive(Clone, Copy, Debug)]
struct Entry {
    priority: f32,
    node: NodeId,
}

/// A binary min-heap of nodes whose priorities can change.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    entries: Vec<Entry>,
    /// By node: where in `entries` it is. Stale for nodes that are not queued.
    places: Vec<u32>,
}

impl Queue {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, node: NodeId, priority: f32) {
        if self.places.len() <= node.index() {
            self.places.resize((node.index() + 1).next_power_of_two(), 0);
        }
        let entry = Entry { priority, node };
        self.entries.push(entry);
        self.rise(self.entries.len() - 1, entry);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<NodeId> {
        let last = self.entries.pop()?;
        let Some(&root) = self.entries.first() else { return Some(last.node) };
        self.sink(0, last);
        Some(root.node)
    }

    /// Changes the priority of a node that is queued.
    #[inline]
    pub(super) fn reprioritize(&mut self, node: NodeId, priority: f32) {
        let place = self.places[node.index()] as usize;
        let entry = Entry { priority, node };
        if priority < self.entries[place].priority { self.rise(place, entry) } else { self.sink(place, entry) }
    }

    #[inline]
    fn rise(&mut self, mut place: usize, entry: Entry) {
        while place > 0 && entry.priority < self.entries[(place - 1) / 2].priority {
            let parent = (place - 1) / 2;
            self.put(place, self.entries[parent]);
            place = parent;
        }
        self.put(place, entry);
    }

    #[inline]
    fn sink(&mut self, mut place: usize, entry: Entry) {
        loop {
            let left = 2 * place + 1;
            let child = match self.entries.get(left..) {
                Some([first, second, ..]) => left + usize::from(second.priority <= first.priority),
                Some([_]) => left,
                _ => break,
            };
            if self.entries[child].priority >= entry.priority {
                break;
            }
            self.put(place, self.entries[child]);
            place = child;
        }
        self.put(place, entry);
    }

    #[inline]
    fn put(&mut self, place: usize, entry: Entry) {
        self.entries[place] = entry;
        self.places[entry.node.index()] = place as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(mut queue: Queue) -> Vec<u32> {
        std::iter::from_fn(|| queue.pop()).map(|node| node.0).collect()
    }

    #[test]
    fn equal_priorities_come_out_first_then_backwards() {
        let mut queue = Queue::default();
        (0..5).for_each(|node| queue.push(NodeId(node), 1.0));
        assert_eq!(drain(queue), [0, 4, 3, 2, 1]);
    }

    #[test]
    fn a_changed_priority_moves_a_node_either_way() {
        let mut queue = Queue::default();
        (0..5).for_each(|node| queue.push(NodeId(node), node as f32));
        queue.reprioritize(NodeId(3), -1.0);
        queue.reprioritize(NodeId(0), 9.0);
        assert_eq!(drain(queue), [3, 1, 2, 4, 0]);
    }
}
