//! The knot that ties leads to a fence.

use brain_data::{block_tags, entity_types};
use brain_host::{Aabb, BlockPos, EntityId};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::click::Click;
use crate::damage::DamageSource;
use crate::store::{Group, Store};
use crate::{leashes, spawning};

const HEIGHT_ON_THE_POST: f64 = 0.375;
const CHECK_INTERVAL: i32 = 100;

/// A knot has no state of its own: each mob knows its holder.
#[derive(Clone, Debug, Default)]
pub struct LeashKnot {}

impl LeashKnot {
    /// The knot on a fence, which is made if there is none.
    pub(crate) fn at(store: &mut impl Store, fence: BlockPos) -> EntityId {
        let mut found = None;
        store.for_each_overlapping(Group::Others, Aabb::of_block(fence), |id| {
            if store.body(id).own.get::<Self>().is_some() && store.facts(id).block() == fence {
                found = Some(id);
            }
        });
        let position = fence.bottom_center().up(HEIGHT_ON_THE_POST);
        found.unwrap_or_else(|| spawning::create(store, entity_types::LEASH_KNOT, position))
    }

    /// Removes a holder if it is a knot with no lead left.
    pub(crate) fn remove_if_unused(store: &mut impl Store, holder: EntityId) {
        let is_knot = store.get(holder).is_some_and(|body| body.own.get::<Self>().is_some());
        if is_knot && leashes::led_by(store, holder).is_empty() {
            spawning::remove(store, holder);
        }
    }
}

impl Hooks for LeashKnot {
    /// Now and then it looks whether its fence is still there.
    fn tick(store: &mut impl Store, id: EntityId) {
        store.body_mut(id).ticks_lived += 1;
        let is_due = store.body(id).ticks_lived % CHECK_INTERVAL == 0;
        if is_due && !store.catalog().is(store.blocks().state(store.facts(id).block()), block_tags::FENCES) {
            spawning::remove(store, id);
        }
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        leashes::use_knot(store, id, click)
    }

    fn hurt_lifeless(store: &mut impl Store, id: EntityId, _: DamageSource, _: f32) -> bool {
        spawning::remove(store, id);
        true
    }
}
