//! A record of what minds were told, kept apart from the claims, the reservations and the world that it is held against.

use std::collections::BTreeMap;

use brain_core::vanilla::memories::GOLEM_DETECTED_RECENTLY;
use brain_data::{ItemStack, entity_types};
use brain_host::{Aabb, Class, EntityId, ItemId};
use brain_mobs::villager::GOLEM_GROUP_RANGE;

use crate::snapshot::Snapshot;

/// For how many ticks a parent has no other child.
pub(crate) const BREEDING_COOLDOWN: i32 = 6000;
/// For how many ticks a villager that has had a golem wants no other.
pub(crate) const GOLEM_COOLDOWN: i32 = 600;

/// Something that a mob brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// It had a child.
    Birth,
    /// It summoned a golem.
    Golem,
    /// It took items off the ground.
    Pickup,
    /// It paid for an ingot.
    Barter,
    /// It was told that its strike kills.
    Kill,
    /// It lay down.
    Sleep,
}

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    pub(crate) feats: BTreeMap<Feat, u64>,
    pub(crate) made: BTreeMap<ItemId, u64>,
    pub(crate) used_up: BTreeMap<ItemId, u64>,
    /// Each parent of each child, with the time.
    pub(crate) parents: Vec<(EntityId, i64)>,
    /// Each villager that wanted each golem, with the time.
    pub(crate) summoners: Vec<(EntityId, i64)>,
}

impl Ledger {
    pub(crate) fn count(&mut self, feat: Feat) {
        *self.feats.entry(feat).or_default() += 1;
    }

    pub(crate) fn make(&mut self, stack: &ItemStack) {
        *self.made.entry(stack.item).or_default() += u64::from(stack.count);
    }

    pub(crate) fn use_up(&mut self, stack: &ItemStack) {
        *self.used_up.entry(stack.item).or_default() += u64::from(stack.count);
    }

    pub(crate) fn birth(&mut self, parents: [EntityId; 2], time: i64) {
        self.count(Feat::Birth);
        self.parents.extend(parents.map(|parent| (parent, time)));
    }

    /// Works the group out for itself. A bystander that has had its golem does not count, as in the game.
    pub(crate) fn golem(&mut self, summoner: EntityId, bounds: Aabb, snapshot: &Snapshot) {
        self.count(Feat::Golem);
        let mut group = Vec::new();
        snapshot.find(bounds.grown(GOLEM_GROUP_RANGE, GOLEM_GROUP_RANGE), Class::Living, &mut group);
        let wants_one = |id: &EntityId| {
            snapshot.entities[id].is(entity_types::VILLAGER)
                && snapshot.summaries.get(id).is_some_and(|summary| summary.get(GOLEM_DETECTED_RECENTLY).is_none())
        };
        group.retain(|id| *id == summoner || wants_one(id));
        self.summoners.extend(group.into_iter().map(|villager| (villager, snapshot.time)));
    }
}
