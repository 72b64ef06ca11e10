//! The NBT of entities and containers, with the ids in it checked.

use std::sync::Arc;

use brain_data::{BlockState, Catalog, EntityTypeId, ItemStack, UnknownName, bare};
use brain_host::{EquipmentSlot, ItemId, Profession, StatusEffect, Vec3};
use valence_nbt::{Compound, Value};

use crate::files::limits::LARGEST_STACK;
use crate::files::nbt::{self, required};
use crate::files::problem::{Problem, choose_key};
use crate::files::tree::to_tags;
use crate::files::upgrade::VILLAGER_TYPES;

/// An entity to add to the world.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewEntity {
    /// Its type.
    pub(crate) kind: EntityTypeId,
    /// Its feet. This overrides any `Pos` in the data.
    pub(crate) pos: Vec3,
    /// Its NBT. Only an entity without any gets the game's spawn set-up.
    pub(crate) data: Option<EntityData>,
    /// Its riders, to be added after it.
    pub(crate) passengers: Vec<NewEntity>,
}

/// An entity's NBT, whose ids are known and whose numbers are finite.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct EntityData {
    /// All keys as written, but for a new entity's `Passengers`.
    pub(crate) nbt: Compound,
    holds_item: bool,
}

impl NewEntity {
    pub(super) fn read(
        kind: EntityTypeId,
        pos: Vec3,
        mut nbt: Option<Compound>,
        catalog: &Catalog,
    ) -> Result<Self, Problem> {
        if catalog.entities[kind].name == "player" {
            return Err(Problem::new("a `player` cannot be summoned; write `player NAME spawn at X Y Z`"));
        }
        let riders = nbt.as_mut().map_or(Ok(Vec::new()), |nbt| nbt::take_compounds(nbt, "Passengers"))?;
        let passengers = riders.into_iter().map(|rider| Self::read_with_id(pos, rider, catalog));
        let passengers = passengers.collect::<Result<_, _>>().map_err(|problem| problem.within("Passengers"))?;
        let data = nbt.map(|nbt| EntityData::read(nbt, catalog)).transpose()?;
        if catalog.entities[kind].name == "item" && data.as_ref().is_none_or(|data| !data.holds_item) {
            return Err(Problem::new("an `item` needs a stack, like {Item:{id:\"apple\",count:1}}"));
        }
        Ok(Self { kind, pos, data, passengers })
    }

    pub(super) fn read_with_id(pos: Vec3, nbt: Compound, catalog: &Catalog) -> Result<Self, Problem> {
        let kind = catalog.entities.named(required(nbt::string, &nbt, "id")?)?;
        Self::read(kind, pos, Some(nbt), catalog)
    }

    /// Whether it is summoned without `NoAI`.
    pub(crate) fn has_ai(&self) -> bool {
        self.data.as_ref().and_then(|data| data.nbt.get("NoAI")?.as_bool()) != Some(true)
    }

    /// Shows `change` the place and the data of this entity and of all that ride it.
    pub(super) fn for_each_mut(&mut self, change: &mut impl FnMut(&mut Vec3, &mut Compound)) {
        if let Some(data) = &mut self.data {
            change(&mut self.pos, &mut data.nbt);
        }
        self.passengers.iter_mut().for_each(|rider| rider.for_each_mut(change));
    }

    /// This entity and all that ride it.
    pub(crate) fn with_riders(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.passengers.iter().flat_map(Self::with_riders)).collect()
    }
}

impl EntityData {
    pub(super) fn read(nbt: Compound, catalog: &Catalog) -> Result<Self, Problem> {
        nbt::check_finite(&nbt)?;
        nbt::numbers::<3>(&nbt, "Pos")?;
        nbt::numbers::<3>(&nbt, "Motion")?;
        nbt::numbers::<2>(&nbt, "Rotation")?;
        nbt::strings(&nbt, "Tags")?;
        part(&nbt, "equipment", |slots| check_equipment(slots, catalog))?;
        check_each(&nbt, "Inventory", |stack| read_stack(stack, catalog))?;
        let holds_item = part(&nbt, "Item", |stack| read_stack(stack, catalog))?.flatten().is_some();
        check_each(&nbt, "active_effects", check_effect)?;
        part(&nbt, "VillagerData", read_profession)?;
        part(&nbt, "Offers", |offers| {
            nbt::compounds(offers, "Recipes")?.iter().try_for_each(|trade| check_trade(trade, catalog))
        })?;
        Ok(Self { nbt, holds_item })
    }
}

/// The keys of a block entity, once its `Items` are known to fit the block.
pub(crate) fn read_block_data(
    nbt: Compound,
    block: BlockState,
    catalog: &Catalog,
) -> Result<brain_core::Compound, Problem> {
    let slots = catalog.blocks[block.block()].slots;
    if slots > 0 {
        check_each(&nbt, "Items", |stack| match nbt::int(stack, "Slot")?.unwrap_or(0) {
            slot if (0..slots.into()).contains(&slot) => read_stack(stack, catalog),
            slot => Err(Problem::new(format!("a {} has no slot `{slot}`; its last is {}", block.name(), slots - 1))),
        })?;
    }
    Ok(to_tags(nbt))
}

/// A stack of `count` items, which is no stack if the item is air.
pub(super) fn make_stack(item: ItemId, count: u32, components: Compound, catalog: &Catalog) -> Option<ItemStack> {
    let namespaced =
        |(key, value): (String, Value)| (if key.contains(':') { key } else { format!("minecraft:{key}") }, value);
    let components =
        (!components.is_empty()).then(|| Arc::new(to_tags(components.into_iter().map(namespaced).collect())));
    (catalog.items[item].name != "air").then_some(ItemStack { item, count, components })
}

fn part<'a, T>(
    nbt: &'a Compound,
    key: &str,
    read: impl FnOnce(&'a Compound) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    nbt::compound(nbt, key)?.map(read).transpose().map_err(|problem| problem.within(key))
}

fn check_each<T>(nbt: &Compound, key: &str, read: impl Fn(&Compound) -> Result<T, Problem>) -> Result<(), Problem> {
    nbt::compounds(nbt, key)?.iter().try_for_each(|one| read(one).map(drop)).map_err(|problem| problem.within(key))
}

fn read_stack(stack: &Compound, catalog: &Catalog) -> Result<Option<ItemStack>, Problem> {
    if stack.is_empty() {
        return Ok(None);
    }
    let item = catalog.items.named(required(nbt::string, stack, "id")?)?;
    let count = nbt::int(stack, "count")?.unwrap_or(1);
    if !(1..=LARGEST_STACK).contains(&count) {
        return Err(Problem::expected(&format!("a count from 1 to {LARGEST_STACK}"), &count.to_string()));
    }
    Ok(make_stack(item, count as u32, nbt::compound(stack, "components")?.cloned().unwrap_or_default(), catalog))
}

fn check_equipment(slots: &Compound, catalog: &Catalog) -> Result<(), Problem> {
    slots.keys().try_for_each(|key| {
        choose_key::<EquipmentSlot>("slot", key)?;
        read_stack(required(nbt::compound, slots, key)?, catalog).map(drop)
    })
}

fn check_effect(effect: &Compound) -> Result<(), Problem> {
    choose_key::<StatusEffect>("effect", required(nbt::string, effect, "id")?)?;
    ["amplifier", "duration"].into_iter().try_for_each(|key| nbt::int(effect, key).map(drop))
}

fn check_trade(trade: &Compound, catalog: &Catalog) -> Result<(), Problem> {
    for key in ["buy", "buyB", "sell"] {
        if part(trade, key, |stack| read_stack(stack, catalog))?.flatten().is_none() && key != "buyB" {
            return Err(Problem::new(format!("`{key}` is missing")));
        }
    }
    ["uses", "maxUses", "demand"].into_iter().try_for_each(|key| nbt::int(trade, key).map(drop))
}

fn read_profession(villager: &Compound) -> Result<Option<Profession>, Problem> {
    if let Some(kind) = nbt::string(villager, "type")?.filter(|kind| !VILLAGER_TYPES.contains(&bare(kind))) {
        return Err(UnknownName::new("villager type", kind, VILLAGER_TYPES).into());
    }
    nbt::string(villager, "profession")?.map(|name| choose_key("profession", name)).transpose()
}
