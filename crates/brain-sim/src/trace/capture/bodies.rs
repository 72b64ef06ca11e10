//! The entities that have come, moved, changed or gone.

use std::collections::BTreeMap;

use brain_data::bare;
use brain_host::{Entity, EntityFlag, EntityId, EquipmentSlot, ItemKey, Key, Level, Profession, Slot, Stack};

use super::cast::Cast;
use super::events::Turnover;
use super::item_names::{ItemNames, Stacks};
use crate::trace::format::{Body, Line, rounded};

/// No mob's inventory has more.
const INVENTORY_SLOTS: u8 = 8;
const WORN: [EquipmentSlot; 6] = {
    use EquipmentSlot::{Body, Chest, Feet, Head, Legs, Saddle};
    [Head, Chest, Legs, Feet, Body, Saddle]
};

#[derive(Debug, Default)]
pub(in crate::trace) struct Bodies {
    /// As the last frame showed them.
    known: BTreeMap<EntityId, Look>,
    shown: BTreeMap<EntityId, Look>,
}

/// An entity in one frame.
#[derive(Debug)]
pub(in crate::trace) struct Look {
    pub(super) facts: Entity,
    yaw: f32,
    health: f32,
    name: Option<String>,
    pub(super) last_hurt_by: Option<EntityId>,
    /// What it is, or what is in its hands.
    pub(super) items: Stacks,
    worn: Stacks,
    /// Whether it is what piglins barter for, or has that in its off hand.
    pub(super) has_gold: bool,
    pub(super) inventory: Stacks,
    pub(in crate::trace) profession: Option<Profession>,
}

impl Bodies {
    pub(super) fn show(&mut self, level: &dyn Level, cast: &mut Cast, names: &mut ItemNames, id: EntityId) {
        let Some(facts) = level.entity(id).filter(|_| !self.shown.contains_key(&id)) else { return };
        if !self.known.contains_key(&id) {
            let key = || facts.kind.keys.iter().map(Key::name).find(|name| !name.starts_with('#'));
            cast.introduce(id, bare(level.type_name(facts.kind).or_else(key).unwrap_or("entity")));
        }
        self.shown.insert(id, Look::of(level, names, id, facts));
    }

    pub(in crate::trace) fn edit(&mut self, id: EntityId, edit: impl FnOnce(&mut Look)) {
        self.shown.get_mut(&id).map(edit);
    }

    pub(super) fn shown(&self, id: EntityId) -> Option<&Look> {
        self.shown.get(&id)
    }

    /// An entity as the last frame showed it.
    pub(super) fn before(&self, id: EntityId) -> Option<&Look> {
        self.known.get(&id)
    }

    /// Each entity that is in both frames, as it was and as it is.
    pub(super) fn lasting(&self) -> impl Iterator<Item = (EntityId, &Look, &Look)> {
        self.shown.iter().filter_map(|(&id, now)| Some((id, self.known.get(&id)?, now)))
    }

    pub(super) fn changes(&mut self, cast: &mut Cast, names: &ItemNames, lines: &mut Vec<Line>) -> Turnover {
        let gone = self.known.keys().copied().filter(|id| !self.shown.contains_key(id)).collect();
        let mut new: Vec<_> = self.shown.keys().copied().filter(|id| !self.known.contains_key(id)).collect();
        new.sort_by_key(|&id| cast.number(id));
        for &entity in &new {
            let (facts, species) = (self.shown[&entity].facts, cast.species(entity).to_owned().into());
            let (living, hostile) = (facts.has(EntityFlag::Living), facts.has(EntityFlag::Hostile));
            lines.push(Line::Entity { id: cast.define(entity), species, living, hostile });
        }
        let mut moves = Vec::new();
        for (&entity, look) in &mut self.shown {
            let (id, known) = (cast.number(entity), self.known.get(&entity));
            look.name = cast.custom_name(entity).map(str::to_owned);
            if known.is_none_or(|known| known.lasting_parts() != look.lasting_parts()) {
                lines.push(Line::Body { id, body: look.body(cast.species(entity), names) });
            }
            let ([x, y, z], yaw) = look.place();
            if known.is_none_or(|known| known.place() != ([x, y, z], yaw)) {
                moves.push((id, x, y, z, yaw));
            }
        }
        if !moves.is_empty() {
            lines.push(Line::Moves { moves });
        }
        Turnover { new, gone, attacks: Vec::new() }
    }

    /// Makes this frame the last.
    pub(super) fn move_on(&mut self) {
        self.known = std::mem::take(&mut self.shown);
    }
}

impl Look {
    fn of(level: &dyn Level, names: &mut ItemNames, id: EntityId, facts: Entity) -> Self {
        let detail = level.detail(id).unwrap_or_default();
        let brief = |stack: Stack| (stack.item, stack.count);
        let equipped = |slot| level.stack(Slot::Equipment(id, slot));
        let mut look = Self {
            facts,
            yaw: detail.yaw,
            health: detail.health,
            name: None,
            last_hurt_by: detail.last_hurt_by,
            items: Stacks::new(),
            worn: Stacks::new(),
            has_gold: false,
            inventory: Stacks::new(),
            profession: None,
        };
        let gold_place = if facts.has(EntityFlag::Living) {
            look.items = names.learn(level, EquipmentSlot::HANDS.into_iter().filter_map(equipped).map(brief));
            look.worn = names.learn(level, WORN.into_iter().filter_map(equipped).map(brief));
            let pockets = (0..INVENTORY_SLOTS).filter_map(|slot| level.stack(Slot::Inventory(id, slot)));
            look.inventory = names.learn(level, pockets.map(brief));
            equipped(EquipmentSlot::OffHand)
        } else {
            let dropped = level.stack(Slot::Dropped(id));
            look.items = names.learn(level, dropped.map(brief));
            dropped
        };
        look.has_gold = gold_place.is_some_and(|stack| stack.is(ItemKey::GoldIngot));
        look
    }

    fn place(&self) -> ([f64; 3], i16) {
        let at = self.facts.position;
        ([at.x, at.y, at.z].map(rounded), self.yaw.round().rem_euclid(360.0) as i16)
    }

    /// All that its `body` line is made of.
    fn lasting_parts(&self) -> impl PartialEq {
        let flags = [EntityFlag::Baby, EntityFlag::Sleeping].map(|flag| self.facts.has(flag));
        let stacks = [&self.items, &self.worn, &self.inventory];
        (self.facts.size, rounded(self.health), flags, self.profession, &self.name, stacks)
    }

    fn body(&self, species: &str, names: &ItemNames) -> Body {
        let role = match self.profession {
            _ if self.facts.has(EntityFlag::Baby) => "baby",
            Some(Profession::None) => "jobless",
            Some(profession) => profession.path(),
            None => species,
        };
        Body {
            name: self.name.clone(),
            role: role.to_owned().into(),
            width: rounded(self.facts.size.width),
            height: rounded(self.facts.size.height),
            eyes: rounded(self.facts.size.eye_height),
            health: rounded(self.health),
            sleeping: self.facts.has(EntityFlag::Sleeping),
            items: names.of_all(&self.items),
            worn: names.of_all(&self.worn),
            inventory: names.of_all(&self.inventory),
        }
    }
}
