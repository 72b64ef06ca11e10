//! The entities that have come, moved, changed or gone.

use std::collections::BTreeMap;

use brain_data::items;
use brain_host::{EntityFlag, EntityId, EquipmentSlot, Vec3};
use brain_world::{Store, World};

use crate::record::role;
use crate::trace::format::{Body, Line, rounded};

#[derive(Debug, Default)]
pub(super) struct Bodies {
    known: BTreeMap<EntityId, Known>,
}

#[derive(Debug, Default)]
struct Known {
    body: Option<Body>,
    place: Option<([f64; 3], i16)>,
    /// Its exact position, if it has a gold ingot in its off hand.
    gold_at: Option<Vec3>,
}

/// What a tick has done to the list of entities.
#[derive(Debug, Default)]
pub(super) struct Turnover {
    pub(super) new: Vec<EntityId>,
    pub(super) gone: Vec<EntityId>,
    /// Those that began the tick with a gold ingot in the off hand, and where.
    pub(super) gold_holders: Vec<(EntityId, Vec3)>,
}

impl Bodies {
    /// Those that are gone stay [known](Self::knows) until they are [forgotten](Self::forget).
    pub(super) fn changes(&mut self, world: &World, lines: &mut Vec<Line>) -> Turnover {
        let gone = self.known.keys().copied().filter(|&id| world.entity(id).is_none()).collect();
        let (mut turnover, mut moves) = (Turnover { gone, ..Turnover::default() }, Vec::new());
        for (entity, actor) in world.entities() {
            let (id, facts) = (number(entity), &actor.facts);
            let known = self.known.entry(entity).or_insert_with(|| {
                lines.push(Line::Entity {
                    id,
                    species: actor.record.name.into(),
                    living: facts.has(EntityFlag::Living),
                });
                turnover.new.push(entity);
                Known::default()
            });

            let body = body_of(world, entity);
            if known.body.as_ref() != Some(&body) {
                known.body = Some(body.clone());
                lines.push(Line::Body { id, body });
            }
            let [x, y, z] = [facts.position.x, facts.position.y, facts.position.z].map(rounded);
            let yaw = actor.steering.yaw.round().rem_euclid(360.0) as i16;
            if known.place.replace(([x, y, z], yaw)) != known.place {
                moves.push((id, x, y, z, yaw));
            }

            let held = actor.equipped(EquipmentSlot::OffHand).map(|stack| stack.item);
            let has_gold = held == Some(items::GOLD_INGOT);
            let held_at = std::mem::replace(&mut known.gold_at, has_gold.then_some(facts.position));
            turnover.gold_holders.extend(held_at.map(|position| (entity, position)));
        }
        if !moves.is_empty() {
            lines.push(Line::Moves { moves });
        }
        turnover
    }

    pub(super) fn knows(&self, id: EntityId) -> bool {
        self.known.contains_key(&id)
    }

    pub(super) fn forget(&mut self, id: EntityId) {
        self.known.remove(&id);
    }
}

/// What the trace calls an entity, present or gone.
pub(super) fn number(id: EntityId) -> u32 {
    World::serial_of(id) as u32
}

fn body_of(world: &World, id: EntityId) -> Body {
    let actor = world.body(id);
    let held = [EquipmentSlot::MainHand, EquipmentSlot::OffHand].map(|hand| actor.equipped(hand));
    let stacks = actor.dropped_stack().into_iter().chain(held.into_iter().flatten());
    Body {
        name: actor.name.clone(),
        role: role(actor).into(),
        width: rounded(world.facts(id).size.width),
        health: rounded(actor.health()),
        sleeping: actor.facts.has(EntityFlag::Sleeping),
        items: stacks.map(|stack| (world.catalog().items[stack.item].name.into(), stack.count)).collect(),
    }
}
