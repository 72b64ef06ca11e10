//! A copper golem's oxidation, and who has a chest open.

use std::ops::RangeInclusive;

use brain_core::Random;
use brain_host::{Aabb, BlockFlag, BlockPos, EntityId, EntityKey, EquipmentSlot, Key, Slot};
use brain_mobs::MindQueries;

use super::World;
use super::parts::{UNSCHEDULED, WAXED};
use crate::rulebook::Noise;

/// The values of `weather_state`.
pub(super) const STAGES: [&str; 4] = ["unaffected", "exposed", "weathered", "oxidized"];
const STAGE_TICKS: RangeInclusive<i32> = 504_000..=552_000;
const STATUE_CHANCE: f32 = 0.0058;
impl World<'_> {
    pub(super) fn oxidize(&mut self, id: EntityId) {
        const LAST: usize = STAGES.len() - 1;
        let (facts, actor) = self.entities.parts(id);
        let (patina, now) = (&mut actor.patina, self.info.time);
        let mut stage_after = |time: i64| time.saturating_add(self.random.between(STAGE_TICKS).into());
        match patina.next_age {
            WAXED => {}
            UNSCHEDULED => patina.next_age = stage_after(now),
            due if patina.stage < LAST && now >= due => {
                patina.stage += 1;
                patina.next_age = if patina.stage == LAST { 0 } else { stage_after(due) };
            }
            _ if patina.stage == LAST => {
                let has_room = self.terrain.info(facts.block()).block.has(BlockFlag::Air);
                if has_room && self.random.float() <= STATUE_CHANCE {
                    self.turn_to_statue(id);
                }
            }
            _ => {}
        }
    }

    fn turn_to_statue(&mut self, id: EntityId) {
        let (position, blocks) = (self.entities.facts(id).position, &self.book.catalog.blocks);
        let statue = blocks.named("oxidized_copper_golem_statue").expect("the built-in catalog has it");
        self.terrain.set(position.block(), blocks[statue].default);
        self.notice_block_changes();
        for &slot in EquipmentSlot::ALL {
            let is_kept = self.entities[id].belongings.drop_chances[slot.index()] > 1.0;
            if let Some(stack) = self.edit_slot(Slot::Equipment(id, slot), Option::take).flatten().filter(|_| is_kept) {
                self.drop_item(position, stack);
            }
        }
        self.discard(id);
    }

    /// Nobody has two chests open.
    pub(crate) fn open_chest(&mut self, id: EntityId, pos: BlockPos) {
        if !self.is_chest_open(pos) {
            self.emit(Noise::ContainerOpen, pos.center(), Some(id));
        }
        self.entities[id].opened_chest = Some(pos);
        if let Some(container) = self.containers.get_mut(&pos) {
            container.openers.retain(|&opener| opener != id && self.entities.is_alive(opener));
            container.openers.push(id);
        }
    }

    pub(crate) fn close_chest(&mut self, id: EntityId, pos: BlockPos) {
        if self.entities[id].opened_chest.take_if(|&mut opened| opened == pos).is_some() && !self.is_chest_open(pos) {
            self.emit(Noise::ContainerClose, pos.center(), Some(id));
        }
    }

    /// Whether someone holds either half of a chest open. A golem can walk off without closing it, and a player shuts
    /// it only by leaving.
    pub(crate) fn is_chest_open(&self, pos: BlockPos) -> bool {
        const PLAYER_RANGE: f64 = 8.5;
        let holds_open = |half: BlockPos, id: EntityId| {
            let (facts, actor) = (self.entities.facts(id), &self.entities[id]);
            actor.opened_chest == Some(half)
                && if facts.is(EntityKey::Player) {
                    Aabb::of_block(half).grown(PLAYER_RANGE, PLAYER_RANGE).intersects(facts.bounds())
                } else {
                    actor.summary.as_ref().is_none_or(|summary| summary.opened_chest() == Some(half))
                }
        };
        [Some(pos), self.terrain.other_chest_half(pos)].into_iter().flatten().any(|half| {
            let mut openers = self.containers.get(&half).into_iter().flat_map(|container| &container.openers);
            openers.any(|&id| self.entities.is_alive(id) && holds_open(half, id))
        })
    }
}
