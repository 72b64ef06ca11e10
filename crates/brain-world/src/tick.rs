//! The order of a tick.

use brain_body::{BlockGetter, Store, tick};

use crate::world::World;

impl World {
    /// Runs one game tick.
    pub fn step(&mut self) {
        let stale = self.stale_changes.min(self.level.changes.len());
        self.level.changes.drain(..stale);
        self.entities.sweep();
        self.level.advance_time();
        self.is_stepping = true;
        self.as_one_edit(|world| {
            world.run_scheduled_ticks();
            world.run_fluid_ticks();
            world.run_random_ticks();
        });
        self.run_block_events();
        self.tick_entities();
        self.tick_block_entities();
        tick::tick_players(self);
        self.is_stepping = false;
        self.stale_changes = self.level.changes.len();
    }

    /// An entity that is added on the way first ticks in the next tick. One that has strayed into a chunk that is not
    /// loaded waits there.
    fn tick_entities(&mut self) {
        for index in 0..self.entities.order().len() {
            self.entities.look_ahead(index, &self.states);
            let id = self.entities.order()[index];
            if self.states.is_all_loaded() || self.states.is_loaded(self.facts(id).block()) {
                tick::tick_entity(self, id);
            }
        }
    }
}
