//! A villager's body and career.

use brain_core::vanilla::{BlockPos, EntityId, GlobalPos, Vec3};
use brain_core::{Activity, Schedule};

use super::profession::Profession;
use crate::event::Birth;

/// A villager's body.
pub trait Village {
    /// The career of any villager.
    fn career(&self, villager: EntityId) -> Option<Career>;

    /// Changes the body's profession and discards its offers. False if that is refused. [`career`](Self::career) must
    /// show the change at once.
    fn set_profession(&mut self, profession: Profession) -> bool;

    /// Lies down in the bed whose head is at `bed`, atomically, and gives the body's new position.
    fn lie_down(&mut self, bed: BlockPos) -> Option<Vec3>;

    /// Gets up, frees the bed, and gives the body's new position. Do not post [`Woke`](crate::Event::Woke) for this.
    fn wake(&mut self) -> Vec3;

    /// Adds a baby with no profession at the body's position, and gives both parents the age 6000. The child's mind
    /// must get `birth` in its [`Spawned`](crate::Event::Spawned) event. False if there will be no child.
    fn bear_child(&mut self, partner: EntityId, birth: Birth) -> bool;

    /// Adds an iron golem that stands in this block. False if there will be none.
    fn summon_golem(&mut self, feet: BlockPos) -> bool;

    /// Hears that a golem did not fit into this block. The game has made it and set it up by then, which costs draws.
    fn discard_golem(&mut self, _feet: BlockPos) {}

    /// The activity due at the body's position, for a host whose data packs replace the schedule of this
    /// [track](Schedule::track).
    fn scheduled(&self, schedule: &Schedule) -> Option<Activity> {
        let _ = schedule;
        None
    }

    /// Whether another mind's [summary](crate::Level::peer) might have this `job_site`. A host that counts them as
    /// they are published spares each employed villager a look at all its neighbors in every tick.
    fn may_share_job_site(&self, site: GlobalPos) -> bool {
        let _ = site;
        true
    }
}

/// A villager's trade, and its standing in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Career {
    /// Its profession.
    pub profession: Profession,
    /// From 1, a novice, to 5.
    pub level: u8,
    /// What it has earned by trading.
    pub experience: i32,
}

impl Career {
    /// A novice that has never traded.
    pub const fn new(profession: Profession) -> Self {
        Self { profession, level: 1, experience: 0 }
    }
}
