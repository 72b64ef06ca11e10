//! Notifications and shape updates, and the one queue that they share.

use brain_data::{BlockId, BlockState, blocks};
use brain_host::Direction::{Down, East, North, South, Up, West};
use brain_host::{BlockPos, Direction};

use super::setting::{Drops, UpdateFlags};
use crate::families::{behavior_of, reshape};
use crate::world::World;

const NOTIFY_ORDER: [Direction; 6] = [West, East, Down, Up, North, South];
const SHAPE_ORDER: [Direction; 6] = [West, East, North, South, Down, Up];
/// One run of the queue takes this many requests, and loses the rest. That cuts off a loop of updates.
const MOST_REQUESTS: u32 = 1_000_000;

/// The updates that wait while another is delivered. They are walked depth first, with no recursion.
#[derive(Debug, Default)]
pub(crate) struct UpdateQueue {
    stack: Vec<Request>,
    /// Made during the present delivery, in order.
    added: Vec<Request>,
    /// In the present run. It is 0 while the queue is idle.
    requests: u32,
}

/// The news that the state on one side of a block has changed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShapeUpdate {
    pub(crate) pos: BlockPos,
    pub(crate) side: Direction,
    pub(crate) neighbor: BlockState,
}

#[derive(Clone, Copy, Debug)]
enum Request {
    Notify {
        pos: BlockPos,
        cause: BlockId,
    },
    /// It goes to `state`, even if that is gone by then.
    NotifyAsOfNow {
        pos: BlockPos,
        state: BlockState,
        cause: BlockId,
    },
    /// `next` is the place in the order of the side whose turn it is.
    NotifyAround {
        pos: BlockPos,
        cause: BlockId,
        except: Option<Direction>,
        next: u8,
    },
    Shape {
        update: ShapeUpdate,
        flags: UpdateFlags,
        depth: u16,
    },
}

impl World {
    /// Tells the six neighbors of a cell that `cause` has changed.
    pub(crate) fn notify_around(&mut self, pos: BlockPos, cause: BlockId) {
        self.request(Request::NotifyAround { pos, cause, except: None, next: 0 });
    }

    /// Tells the neighbors of a cell, but for the one on `side`, that `cause` has changed.
    pub(crate) fn notify_around_except(&mut self, pos: BlockPos, cause: BlockId, side: Direction) {
        self.request(Request::NotifyAround { pos, cause, except: Some(side), next: 0 });
    }

    /// Notifies around each of a cell's six neighbors.
    pub(crate) fn notify_widely(&mut self, pos: BlockPos, cause: BlockId) {
        Direction::ALL.into_iter().for_each(|side| self.notify_around(side.step(pos, 1), cause));
    }

    /// Tells one cell that `cause` has changed.
    pub(crate) fn notify(&mut self, pos: BlockPos, cause: BlockId) {
        self.request(Request::Notify { pos, cause });
    }

    /// Tells the state that a cell has now, even if that is gone when its turn comes.
    pub(crate) fn notify_as_of_now(&mut self, pos: BlockPos, cause: BlockId) {
        self.request(Request::NotifyAsOfNow { pos, state: self.block(pos), cause });
    }

    /// Tells the comparators beside a cell, or behind a conductor, that its reading may have changed.
    pub(crate) fn alert_comparators(&mut self, pos: BlockPos) {
        let cause = self.block(pos).block();
        for side in Direction::HORIZONTAL {
            let beside = side.step(pos, 1);
            let reader = if self.is_conductor(beside) { side.step(pos, 2) } else { beside };
            if self.block(reader).block() == blocks::COMPARATOR {
                self.notify_as_of_now(reader, cause);
            }
        }
    }

    /// What a state becomes in a cell, in view of all six neighbors. It is not written.
    pub(crate) fn fit(&mut self, pos: BlockPos, state: BlockState) -> BlockState {
        SHAPE_ORDER.into_iter().fold(state, |state, side| {
            let neighbor = self.block(side.step(pos, 1));
            reshape(self, state, ShapeUpdate { pos, side, neighbor })
        })
    }

    pub(crate) fn update_neighbor_shapes(&mut self, pos: BlockPos, state: BlockState, flags: UpdateFlags, depth: u16) {
        for side in SHAPE_ORDER {
            let update = ShapeUpdate { pos: side.step(pos, 1), side: side.opposite(), neighbor: state };
            self.send_shape_update(update, flags, depth);
        }
    }

    /// The answer is written with `flags` and `depth`.
    pub(crate) fn send_shape_update(&mut self, update: ShapeUpdate, flags: UpdateFlags, depth: u16) {
        self.request(Request::Shape { update, flags, depth });
    }

    fn request(&mut self, request: Request) {
        let queue = &mut self.updates;
        queue.requests = queue.requests.saturating_add(1);
        if queue.requests > 1 {
            queue.added.extend((queue.requests <= MOST_REQUESTS).then_some(request));
            return;
        }
        let mut next = Some(request);
        while let Some(request) = next {
            self.deliver(request);
            let queue = &mut self.updates;
            queue.stack.extend(queue.added.drain(..).rev());
            next = queue.stack.pop();
        }
        self.updates.requests = 0;
    }

    fn deliver_notification(&mut self, pos: BlockPos, cause: BlockId) {
        let state = self.block(pos);
        behavior_of(state).neighbor_changed(self, pos, state, cause);
    }

    fn deliver(&mut self, request: Request) {
        match request {
            Request::Notify { pos, cause } => self.deliver_notification(pos, cause),
            Request::NotifyAsOfNow { pos, state, cause } => {
                behavior_of(state).neighbor_changed(self, pos, state, cause)
            }
            Request::NotifyAround { pos, cause, except, next } => {
                if usize::from(next) + 1 < NOTIFY_ORDER.len() {
                    self.updates.stack.push(Request::NotifyAround { pos, cause, except, next: next + 1 });
                }
                let side = NOTIFY_ORDER[usize::from(next)];
                if Some(side) != except {
                    self.deliver_notification(side.step(pos, 1), cause);
                }
            }
            Request::Shape { update, flags, depth } => {
                let state = self.block(update.pos);
                match reshape(self, state, update) {
                    answer if answer == state => {}
                    BlockState::AIR => _ = self.destroy(update.pos, Drops::Loot, None, depth),
                    answer => _ = self.write(update.pos, answer, flags, depth),
                }
            }
        }
    }
}
