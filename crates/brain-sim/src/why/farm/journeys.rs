//! Where each hopper minecart has been.

use brain_body::vehicles::track::Rail;
use brain_body::{Store, vehicles};
use brain_data::property::POWERED;
use brain_data::{blocks, entity_types};
use brain_host::{BlockPos, EntityId};
use brain_world::World;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::containers::hopper_under;

#[derive(Default)]
pub(super) struct Journeys {
    going: IndexMap<EntityId, Journey, FxBuildHasher>,
    /// That of the last cart that has left the level.
    pub(super) ended: Option<Journey>,
}

pub(super) struct Journey {
    pub(super) place: BlockPos,
    pub(super) arrived: i64,
    pub(super) last_rail: Option<Rail>,
    /// It has got some way from where it began.
    pub(super) has_travelled: bool,
    /// The activator rail that has switched its hopper off.
    pub(super) locked_by: Option<BlockPos>,
    /// Since when it has held items and has not been over a hopper.
    pub(super) laden_since: Option<i64>,
    start: BlockPos,
    load: u32,
}

impl Journeys {
    /// Call it after each tick.
    pub(super) fn note(&mut self, world: &World) {
        const SOME_WAY: u32 = 2;
        let now = world.info().time;
        while let Some(index) = self.going.keys().position(|&id| world.entity(id).is_none()) {
            self.ended = self.going.shift_remove_index(index).map(|(_, journey)| journey);
        }
        for (id, cart) in world.entities().filter(|(_, body)| body.record.id == entity_types::HOPPER_MINECART) {
            let (place, rail) = (cart.facts.block(), Rail::under(world.blocks(), cart.facts.position));
            let journey = self.going.entry(id).or_insert_with(|| Journey::new(place, now));
            if journey.place != place {
                (journey.place, journey.arrived) = (place, now);
            }
            journey.last_rail = rail.or(journey.last_rail);
            journey.has_travelled |= rail.is_some() && place.manhattan(journey.start) >= SOME_WAY;
            if let Some(rail) = rail.filter(|rail| rail.state.block() == blocks::ACTIVATOR_RAIL) {
                journey.locked_by = rail.state.is(POWERED).then_some(rail.pos);
            }
            let load = vehicles::cargo(cart).iter().flatten().map(|stack| stack.count).sum();
            let is_relieved = load == 0 || load < journey.load || hopper_under(world, place).is_some();
            (journey.load, journey.laden_since) = (load, journey.laden_since.or(Some(now)).filter(|_| !is_relieved));
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Journey> {
        self.going.values()
    }
}

impl Journey {
    fn new(place: BlockPos, now: i64) -> Self {
        Self {
            place,
            arrived: now,
            last_rail: None,
            has_travelled: false,
            locked_by: None,
            laden_since: None,
            start: place,
            load: 0,
        }
    }
}
