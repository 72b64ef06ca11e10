//! A queue of scheduled ticks, and the order in which they run.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::hash::Hash;

use brain_host::BlockPos;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::chunk::ChunkPos;

/// No more than this many run in one game tick. The rest stay due.
const LARGEST_BATCH: usize = 65_536;

/// At most one tick waits for each cell and type `T`, which is a block or a fluid.
#[derive(Debug)]
pub(crate) struct TickQueue<T> {
    queue: BTreeMap<Turn, (BlockPos, T)>,
    waiting: FxHashSet<(BlockPos, T)>,
    batch: VecDeque<(BlockPos, T)>,
    imminent: FxHashSet<(BlockPos, T)>,
    serial: u64,
}

/// A tick's place in the queue. The fields are in the order in which they rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn {
    pub(crate) due: i64,
    pub(crate) priority: i8,
    serial: u64,
}

impl<T> Default for TickQueue<T> {
    fn default() -> Self {
        Self {
            queue: BTreeMap::new(),
            waiting: FxHashSet::default(),
            batch: VecDeque::new(),
            imminent: FxHashSet::default(),
            serial: 0,
        }
    }
}

impl<T: Copy + Eq + Hash> TickQueue<T> {
    /// Does nothing if such a tick waits already, even a later one.
    pub(crate) fn add(&mut self, pos: BlockPos, kind: T, due: i64, priority: i8) {
        if self.waiting.insert((pos, kind)) {
            self.serial += 1;
            self.queue.insert(Turn { due, priority, serial: self.serial }, (pos, kind));
        }
    }

    /// Whether a tick is scheduled, and not yet in a batch.
    pub(crate) fn is_waiting(&self, pos: BlockPos, kind: T) -> bool {
        self.waiting.contains(&(pos, kind))
    }

    /// Whether a tick is in the present batch, and has not begun to run.
    pub(crate) fn is_imminent(&self, pos: BlockPos, kind: T) -> bool {
        self.imminent.contains(&(pos, kind))
    }

    /// The waiting ticks, the earliest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Turn, BlockPos, T)> {
        self.queue.iter().map(|(&turn, &(pos, kind))| (turn, pos, kind))
    }

    pub(crate) fn cancel(&mut self, is_cancelled: impl Fn(BlockPos) -> bool) {
        self.queue.retain(|_, &mut (pos, _)| !is_cancelled(pos));
        self.waiting.retain(|&(pos, _)| !is_cancelled(pos));
    }

    /// Takes out the ticks that are due, for [`next_in_batch`](Self::next_in_batch).
    pub(crate) fn form_batch(&mut self, now: i64) {
        if self.queue.first_key_value().is_some_and(|(first, _)| first.due < now) {
            return self.form_overdue_batch(now);
        }
        while let Some((&first, _)) = self.queue.first_key_value()
            && first.due == now
            && self.batch.len() < LARGEST_BATCH
        {
            self.take_out(first);
        }
    }

    pub(crate) fn next_in_batch(&mut self) -> Option<(BlockPos, T)> {
        let next = self.batch.pop_front()?;
        self.imminent.remove(&next);
        Some(next)
    }

    /// The due time orders ticks only within a chunk. Between chunks, priority and age alone decide.
    fn form_overdue_batch(&mut self, now: i64) {
        let mut by_chunk = FxHashMap::<ChunkPos, VecDeque<Turn>>::default();
        for (turn, pos, _) in self.iter().take_while(|(turn, ..)| turn.due <= now) {
            by_chunk.entry(ChunkPos::of(pos)).or_default().push_back(turn);
        }
        let head = |line: VecDeque<Turn>| {
            let &Turn { priority, serial, .. } = line.front()?;
            Some(Reverse((priority, serial, line)))
        };
        let mut lines: BinaryHeap<_> = by_chunk.into_values().filter_map(head).collect();
        while self.batch.len() < LARGEST_BATCH
            && let Some(Reverse((.., mut line))) = lines.pop()
            && let Some(turn) = line.pop_front()
        {
            self.take_out(turn);
            lines.extend(head(line));
        }
    }

    fn take_out(&mut self, turn: Turn) {
        if let Some(tick) = self.queue.remove(&turn) {
            self.waiting.remove(&tick);
            self.imminent.insert(tick);
            self.batch.push_back(tick);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: i32) -> BlockPos {
        BlockPos::new(x, 0, 0)
    }

    fn run(queue: &mut TickQueue<()>, now: i64) -> Vec<i32> {
        queue.form_batch(now);
        std::iter::from_fn(|| queue.next_in_batch()).map(|(pos, ())| pos.x).collect()
    }

    #[test]
    fn a_batch_runs_by_priority_and_then_by_age() {
        let mut queue = TickQueue::default();
        for (x, priority) in [(0, 0), (1, -1), (2, 0)] {
            queue.add(at(x), (), 102, priority);
        }
        assert!(run(&mut queue, 101).is_empty());
        assert_eq!(run(&mut queue, 102), [1, 0, 2]);
    }

    #[test]
    fn a_second_request_is_ignored_even_if_it_is_earlier() {
        let mut queue = TickQueue::default();
        queue.add(at(0), (), 120, 0);
        queue.add(at(0), (), 103, 0);
        assert!(run(&mut queue, 103).is_empty());
        assert_eq!(run(&mut queue, 120), [0]);
    }

    #[test]
    fn an_imminent_tick_does_not_block_a_new_one() {
        let mut queue = TickQueue::default();
        queue.add(at(0), (), 1, 0);
        queue.form_batch(1);
        assert!(queue.is_imminent(at(0), ()) && !queue.is_waiting(at(0), ()));
        queue.add(at(0), (), 1, 0);
        assert_eq!((queue.next_in_batch(), queue.next_in_batch()), (Some((at(0), ())), None));
        assert!(!queue.is_imminent(at(0), ()));
        assert_eq!(run(&mut queue, 2), [0]);
    }

    #[test]
    fn what_a_batch_cannot_hold_runs_in_the_next_tick() {
        let mut queue = TickQueue::default();
        (0..70_000).for_each(|x| queue.add(at(x), (), 50, 0));
        assert_eq!([50, 51].map(|now| run(&mut queue, now).len()), [65_536, 4_464]);
    }

    #[test]
    fn an_overdue_tick_goes_first_only_within_its_chunk() {
        let mut queue = TickQueue::default();
        for (x, due, priority) in [(0, 4, 0), (1, 5, -3), (16, 5, -1)] {
            queue.add(at(x), (), due, priority);
        }
        assert_eq!(run(&mut queue, 5), [16, 0, 1]);
    }
}
