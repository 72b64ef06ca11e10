//! The tick: all minds at once, and then what they did, one thing at a time.

mod landing;
mod lifecycle;

use std::collections::BTreeMap;
use std::sync::Mutex;

use brain_data::BlockState;
use brain_host::{BlockPos, EntityId, Host};
use brain_mobs::{Mind, MobRegistry};
use rayon::prelude::*;

use crate::turn::{Private, Scratch, Shared, Turn, lock};

/// A level whose mobs tick in parallel, on the `rayon` pool that it is made and used in.
#[derive(Debug)]
pub struct World {
    pub(crate) shared: Shared,
    /// In the order of their ids, which is the order of delivery.
    pub(crate) mobs: BTreeMap<EntityId, Mutex<Mob>>,
    /// How many mobs have lost their last health to a strike.
    pub(crate) slain: u64,
    registry: MobRegistry,
    /// One for each thread.
    scratch: Vec<Mutex<Scratch>>,
    capacity: u32,
}

#[derive(Debug)]
pub(crate) struct Mob {
    /// Made when it is first needed, for that takes a host.
    pub(crate) mind: Option<Mind>,
    seed: u64,
    private: Private,
}

impl World {
    /// An empty level, which refuses births once it holds `capacity` minds.
    pub fn new(capacity: u32) -> Self {
        Self {
            shared: Shared::default(),
            mobs: BTreeMap::new(),
            slain: 0,
            registry: MobRegistry::vanilla(),
            scratch: (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect(),
            capacity,
        }
    }

    /// Ticks every mob, and lands and delivers all that comes of it.
    pub fn tick(&mut self) {
        self.shared.snapshot.time += 1;
        // Only `&self` is at hand in here, so the compiler sees to it that the snapshot stands still.
        self.mobs.par_iter().for_each(|(_, mob)| {
            self.with_mind(mob, |mind, turn| {
                mind.begin_tick(turn);
                if turn.me.body.facts.is_alive() {
                    mind.think(turn);
                    turn.move_body();
                }
                mind.end_tick(turn);
            });
        });
        self.settle();
    }

    /// Lands writes and delivers events by turns, until handling them brings nothing new.
    pub(crate) fn settle(&mut self) {
        loop {
            let events = self.land();
            if events.is_empty() {
                return self.end_claims();
            }
            for (receiver, event) in events {
                if let Some(mob) = self.mobs.get(&receiver) {
                    self.with_mind(mob, |mind, turn| mind.handle(turn, event));
                }
            }
        }
    }

    /// Lets go of all claims. Their events must have been handled.
    pub fn end_claims(&mut self) {
        lock(&self.shared.reservations).end_claims();
    }

    /// Places a block, between ticks.
    pub fn set_block(&mut self, pos: BlockPos, state: BlockState) {
        self.shared.snapshot.set_block(pos, state);
    }

    /// Lends the host that a mob's mind would get. Nothing happens if there is no such mob.
    pub fn with_host(&self, id: EntityId, call: impl FnOnce(&mut dyn Host)) {
        if let Some(mob) = self.mobs.get(&id) {
            self.take_turn(&mut lock(mob).private, |turn| call(turn));
        }
    }

    pub(crate) fn with_mind(&self, mob: &Mutex<Mob>, call: impl FnOnce(&mut Mind, &mut Turn<'_>)) {
        let Mob { mind, seed, private } = &mut *lock(mob);
        self.take_turn(private, |turn| {
            let mind = mind.get_or_insert_with(|| {
                let id = turn.me.body.record.name;
                self.registry.create(id, *seed, turn).expect("this host offers all that its mobs need")
            });
            call(mind, turn);
        });
    }

    fn take_turn(&self, private: &mut Private, call: impl FnOnce(&mut Turn<'_>)) {
        let thread = rayon::current_thread_index().unwrap_or(0);
        Turn::take(&self.shared, private, &mut lock(&self.scratch[thread % self.scratch.len()]), call);
    }
}
