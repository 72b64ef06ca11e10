//! The last facts of entities that have left the level, which minds may still remember.

use brain_host::{Entity, EntityFlag, EntityId};
use rustc_hash::{FxBuildHasher, FxHashMap};

/// An entity is kept for at least so many ticks, which outlasts every scan, walk and flight that can name it.
const KEPT_TICKS: i64 = 600;
/// Room from the start, so that the odd removal in a settled level allocates nothing.
const ROOM: usize = 16;

/// Those who left in the present span of ticks, and in the one before.
#[derive(Debug)]
pub(crate) struct Departed {
    recent: FxHashMap<EntityId, Entity>,
    older: FxHashMap<EntityId, Entity>,
    span: i64,
}

impl Departed {
    pub(crate) fn new() -> Self {
        let empty = || FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher);
        Self { recent: empty(), older: empty(), span: 0 }
    }

    /// Keeps an entity that leaves at `time`, as not alive.
    pub(crate) fn keep(&mut self, id: EntityId, mut facts: Entity, time: i64) {
        let span = time.div_euclid(KEPT_TICKS);
        if std::mem::replace(&mut self.span, span) != span {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
        }
        facts.flags.set(EntityFlag::Dying, true);
        self.recent.insert(id, facts);
    }

    pub(crate) fn get(&self, id: EntityId) -> Option<Entity> {
        self.recent.get(&id).or_else(|| self.older.get(&id)).copied()
    }
}
