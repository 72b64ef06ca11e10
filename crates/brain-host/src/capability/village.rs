//! What villagers need beside points of interest: their bodies, fields, trades and raids.

use brain_core::vanilla::{BlockPos, EntityId, GlobalPos, Vec3};
use brain_core::{Activity, Schedule};

use super::profession::Profession;
use crate::event::Birth;
use crate::facts::{ItemId, Slot};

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

/// Crops and composters. [`Level::block`](crate::Level::block) should show each change at once.
pub trait Farming {
    /// Breaks a crop, with its drops.
    fn harvest(&mut self, pos: BlockPos);

    /// Plants one of the seeds in a slot, and uses it up. False if nothing was planted.
    fn plant(&mut self, pos: BlockPos, seeds: Slot) -> bool;

    /// Applies one bone meal from a slot, and uses it up. False if the block did not take it.
    fn fertilize(&mut self, pos: BlockPos, bone_meal: Slot) -> bool;

    /// Puts one item from a slot into a composter that is below level 7, and gives its level afterwards.
    fn compost(&mut self, pos: BlockPos, item: Slot) -> u8;

    /// Empties a composter at level 8, whose bone meal pops out.
    fn empty_composter(&mut self, pos: BlockPos);
}

/// The body's trade offers. A villager on a host without this has none.
pub trait Trading {
    /// The player that it is trading with.
    fn customer(&self) -> Option<EntityId>;

    /// Ends that trade.
    fn dismiss_customer(&mut self);

    /// Its offer of this index, counting from 0 without gaps.
    fn offer(&self, index: usize) -> Option<Offer>;

    /// Sets every offer's uses to 0.
    fn reset_uses(&mut self);

    /// Adds twice its uses, less its most uses, to every offer's demand.
    fn update_demand(&mut self);
}

/// A trade offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The item that it costs.
    pub cost: ItemId,
    /// A second item that it costs.
    pub second_cost: Option<ItemId>,
    /// It has uses left.
    pub is_in_stock: bool,
    /// It has been used since it was last restocked.
    pub is_used: bool,
}

impl Offer {
    /// An unused offer with one cost.
    pub const fn new(cost: ItemId) -> Self {
        Self { cost, second_cost: None, is_in_stock: true, is_used: false }
    }
}

/// The level's raids. On a host without this there are none, and no villager rings a bell.
pub trait Raids {
    /// The nearest active raid whose center is less than 96 blocks away.
    fn raid_at(&self, pos: BlockPos) -> Option<Raid>;

    /// A raid that was seen earlier, wherever it is.
    fn raid(&self, id: RaidId) -> Option<Raid>;

    /// The body rings a bell.
    fn ring_bell(&mut self, pos: BlockPos);
}

/// A raid, by the host's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RaidId(pub u32);

/// A raid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Raid {
    /// Which one.
    pub id: RaidId,
    /// How far it has got.
    pub stage: RaidStage,
}

impl Raid {
    /// A raid at a stage.
    pub const fn new(id: RaidId, stage: RaidStage) -> Self {
        Self { id, stage }
    }
}

/// How far a raid has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RaidStage {
    /// The first wave has not spawned.
    Gathering,
    /// A wave has spawned, and no pause before another has begun.
    Fighting,
    /// No raider is alive, and the next wave's cooldown is running.
    BetweenWaves,
    /// The village has won.
    Won,
    /// The village has lost.
    Lost,
    /// It is over.
    Stopped,
}
