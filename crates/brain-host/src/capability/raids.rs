//! Raids, as villagers meet them.

use brain_core::vanilla::BlockPos;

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
