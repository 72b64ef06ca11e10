//! What the suite asks of a server.

use brain_host::{BlockPos, EntityId, Event, Host, Vec3};

/// A level of a server's, as a test can set it up. It starts as all air, without floor or entities, and with the blocks
/// within 32 of the origin loaded.
///
/// For a mob that needs `Items`, `Source::New` must make `gold_ingot`, `crossbow` and `wheat`, and what is dropped or
/// thrown must be an item entity by the time [`land`](Self::land) returns.
pub trait Server {
    /// Adds a grown mob of a type, such as `goat`, at rest and with no mind. It has the flags `Living`, `Mob` and
    /// `OnGround`. A goat has both horns.
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId;

    /// Takes an entity out of the level.
    fn remove(&mut self, id: EntityId);

    /// Places a block, written as in a command. Every host gets `stone`. The others come only with the mobs that need
    /// them: `oak_door[half=lower]`, `oak_door[half=upper]`, `red_bed[part=foot]`, `red_bed[part=head]`, `composter`,
    /// `farmland`, `wheat[age=7]`, `chest` and `water`.
    fn set_block(&mut self, pos: BlockPos, block: &str);

    /// Makes one call with the host that a mind of this body would get.
    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host));

    /// Lands whatever is queued, ends all claims, and gives the events in the order in which minds would get them.
    fn land(&mut self) -> Vec<(EntityId, Event)>;

    /// How the server ticks its mobs.
    fn delivery(&self) -> Delivery {
        Delivery::Sequential
    }

    /// A block at y = 64 that is not loaded, if the level has such a thing.
    fn unloaded_block(&mut self) -> Option<BlockPos> {
        None
    }
}

/// When what one mind does reaches the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delivery {
    /// Before the next mob ticks.
    Sequential,
    /// Between ticks, for many mobs tick at once.
    Parallel,
}
