//! What a mob has done that has not landed yet.

use brain_data::{BlockState, ItemStack};
use brain_host::{Birth, BlockPos, Damage, EntityId, Event, Summary, Vec3};

use crate::facts::Facts;

/// Each mob has its own, so queuing takes no lock, and going through the mobs by id gives the order of delivery.
#[derive(Debug, Default)]
pub(crate) struct Queue {
    pub(crate) draft: Option<Facts>,
    pub(crate) summary: Option<Summary>,
    pub(crate) writes: Vec<Write>,
}

/// A change to something other than the body itself.
#[derive(Clone, Debug)]
pub(crate) enum Write {
    Post(EntityId, Event),
    SetBlock(BlockPos, BlockState),
    TakeTicket(BlockPos),
    ReleaseTicket(BlockPos),
    TakeItems(EntityId, u32),
    DropItems(ItemStack, Vec3),
    Wound { victim: EntityId, damage: Damage, loss: f32 },
    Push(EntityId, Vec3),
    Ride(Option<EntityId>),
    Bear { partner: EntityId, birth: Birth },
    SummonGolem(BlockPos),
}

impl Queue {
    pub(super) fn block_at(&self, pos: BlockPos) -> Option<BlockState> {
        self.writes.iter().rev().find_map(|write| match *write {
            Write::SetBlock(at, state) if at == pos => Some(state),
            _ => None,
        })
    }

    pub(super) fn taken_from(&self, item: EntityId) -> u32 {
        let taken = self.writes.iter().map(|write| match *write {
            Write::TakeItems(from, count) if from == item => count,
            _ => 0,
        });
        taken.sum()
    }
}
