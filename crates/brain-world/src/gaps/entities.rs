//! The entities that lack a part of their rules.

use brain_body::species::{OwnState, Sheep};
use brain_body::{EntityBody, Store};
use brain_data::{EntityTrait, EntityTypeId, blocks, entity_types};
use brain_host::{BodyFlag, EntityId, StatusEffect};

use super::{DOES_NOTHING, Gap};
use crate::region::Region;
use crate::world::World;

/// They have no rules in the game either.
const ORNAMENTS: [EntityTypeId; 6] = [
    entity_types::BLOCK_DISPLAY,
    entity_types::INTERACTION,
    entity_types::ITEM_DISPLAY,
    entity_types::MARKER,
    entity_types::PAINTING,
    entity_types::TEXT_DISPLAY,
];

impl World {
    /// What an entity would do in the game as things stand, and does not do here.
    pub fn gap_of(&self, id: EntityId) -> Option<Gap> {
        let body = self.get(id).filter(|body| body.facts.is_alive())?;
        let record = &body.record;
        let has_omen = [StatusEffect::BadOmen, StatusEffect::RaidOmen].iter().any(|&it| body.level_of(it).is_some());
        let (name, lack) = if record.is(EntityTrait::Mob) && self.mind(id).is_none() && !body.has(BodyFlag::NoAi) {
            (record.name, "its AI is not simulated, so it only stands, falls and drifts")
        } else if !record.is(EntityTrait::Living) && !OwnState::has_hooks(record) && !ORNAMENTS.contains(&record.id) {
            (record.name, DOES_NOTHING)
        } else if has_omen && record.id == entity_types::PLAYER {
            ("raid", "an omen starts no raid")
        } else if self.waits_for_grass(body) {
            ("grass_block", "grass does not spread back to where a sheep has eaten it")
        } else {
            return None;
        };
        Some(Gap { name, lack, pos: body.facts.block() })
    }

    fn waits_for_grass(&self, body: &EntityBody) -> bool {
        let floor = body.facts.block().below();
        let around = Region::between(floor.offset(-1, -1, -1), floor.offset(1, 1, 1));
        body.own.get::<Sheep>().is_some_and(|sheep| sheep.is_sheared)
            && self.block(floor).block() == blocks::DIRT
            && around.positions().any(|pos| self.block(pos).block() == blocks::GRASS_BLOCK)
    }
}
