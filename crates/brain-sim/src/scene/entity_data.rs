//! The NBT of entities and containers, with the ids in it checked and resolved.

use std::sync::Arc;

use brain_host::{EquipmentSlot, ItemId, Profession, Vec3};
use valence_nbt::{Compound, Value};

use crate::catalog::{BlockInfo, Catalog, EffectId, EntityKind, ItemStack, UnknownName, bare};
use crate::files::component::plain_text;
use crate::files::limits::LARGEST_STACK;
use crate::files::nbt::{self, required};
use crate::files::problem::{Problem, choose_key};
use crate::files::upgrade::VILLAGER_TYPES;

/// An entity to add to the world.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewEntity {
    /// Its type.
    pub(crate) kind: EntityKind,
    /// Its feet. This overrides any `Pos` in the data.
    pub(crate) pos: Vec3,
    /// Its NBT. Only an entity without any gets the game's spawn set-up.
    pub(crate) data: Option<EntityData>,
    /// Its riders, to be added after it.
    pub(crate) passengers: Vec<NewEntity>,
}

/// An entity's NBT, whole, and beside it the parts that hold ids. A part is `None` where its key is missing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct EntityData {
    /// All keys as written, but for a new entity's `Passengers`. Its numbers are finite.
    pub(crate) nbt: Compound,
    /// `CustomName`, as plain text.
    pub(crate) name: Option<String>,
    /// `Tags`
    pub(crate) tags: Option<Vec<String>>,
    /// The slots that `equipment` names. No stack empties a slot.
    pub(crate) equipment: Vec<(EquipmentSlot, Option<ItemStack>)>,
    /// `Inventory`
    pub(crate) inventory: Option<Vec<ItemStack>>,
    /// The `Item` of an item entity.
    pub(crate) item: Option<ItemStack>,
    /// `active_effects`
    pub(crate) effects: Option<Vec<ActiveEffect>>,
    /// `VillagerData.profession`
    pub(crate) profession: Option<Profession>,
    /// `Offers.Recipes`
    pub(crate) offers: Option<Vec<Trade>>,
}

/// A status effect that an entity starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ActiveEffect {
    /// Which.
    pub(crate) effect: EffectId,
    /// 0 is level I.
    pub(crate) amplifier: u8,
    /// How long it lasts, unless for ever.
    pub(crate) ticks: Option<u32>,
}

/// One of a villager's offers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trade {
    /// The one or two stacks that it costs.
    pub(crate) costs: Vec<ItemStack>,
    /// What it gives.
    pub(crate) result: ItemStack,
    /// How often it was used since the last restock.
    pub(crate) uses: i32,
    /// How often it can be.
    pub(crate) max_uses: i32,
    /// What raises its price.
    pub(crate) demand: i32,
}

/// The stacks in a container, by slot.
pub(crate) type Contents = Vec<(u8, ItemStack)>;

impl NewEntity {
    pub(super) fn read(
        kind: EntityKind,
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
        if catalog.entities[kind].name == "item" && data.as_ref().is_none_or(|data| data.item.is_none()) {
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
    pub(super) fn with_riders(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.passengers.iter().flat_map(Self::with_riders)).collect()
    }
}

impl EntityData {
    pub(super) fn read(nbt: Compound, catalog: &Catalog) -> Result<Self, Problem> {
        nbt::check_finite(&nbt)?;
        nbt::numbers::<3>(&nbt, "Pos")?;
        nbt::numbers::<3>(&nbt, "Motion")?;
        nbt::numbers::<2>(&nbt, "Rotation")?;
        let stacks = |all: &[Compound]| all.iter().filter_map(|one| read_stack(one, catalog).transpose()).collect();
        let effects = |all: &[Compound]| all.iter().map(|one| read_effect(one, catalog)).collect();
        let trades = |offers| nbt::compounds(offers, "Recipes")?.iter().map(|one| read_trade(one, catalog)).collect();
        Ok(Self {
            name: nbt.get("CustomName").and_then(|name| plain_text(name.as_value_ref())),
            tags: nbt::strings(&nbt, "Tags")?.map(<[String]>::to_vec),
            equipment: part(&nbt, "equipment", |slots| read_equipment(slots, catalog))?.unwrap_or_default(),
            inventory: list_part(&nbt, "Inventory", stacks)?,
            item: part(&nbt, "Item", |stack| read_stack(stack, catalog))?.flatten(),
            effects: list_part(&nbt, "active_effects", effects)?,
            profession: part(&nbt, "VillagerData", read_profession)?.flatten(),
            offers: part(&nbt, "Offers", trades)?,
            nbt,
        })
    }
}

/// The `Items` of a block entity, if it has that key and the block is a container.
pub(super) fn read_contents(nbt: &Compound, block: &BlockInfo, catalog: &Catalog) -> Result<Option<Contents>, Problem> {
    if block.slots == 0 {
        return Ok(None);
    }
    let in_slot = |stack: &Compound| {
        let slot = nbt::int(stack, "Slot")?.unwrap_or(0);
        let slot = u8::try_from(slot).ok().filter(|&slot| slot < block.slots).ok_or_else(|| {
            Problem::new(format!("a {} has no slot `{slot}`; its last is {}", block.name, block.slots - 1))
        })?;
        Ok(read_stack(stack, catalog)?.map(|stack| (slot, stack)))
    };
    list_part(nbt, "Items", |all| all.iter().filter_map(|stack| in_slot(stack).transpose()).collect())
}

/// A stack of `count` items, which is no stack if the item is air.
pub(super) fn make_stack(item: ItemId, count: u32, components: Compound, catalog: &Catalog) -> Option<ItemStack> {
    let namespaced =
        |(key, value): (String, Value)| (if key.contains(':') { key } else { format!("minecraft:{key}") }, value);
    let components = (!components.is_empty()).then(|| Arc::new(components.into_iter().map(namespaced).collect()));
    (catalog.items[item].name != "air").then_some(ItemStack { item, count, components })
}

fn part<'a, T>(
    nbt: &'a Compound,
    key: &str,
    read: impl FnOnce(&'a Compound) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    nbt::compound(nbt, key)?.map(read).transpose().map_err(|problem| problem.within(key))
}

fn list_part<T>(
    nbt: &Compound,
    key: &str,
    read: impl FnOnce(&[Compound]) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    let all = nbt::compounds(nbt, key)?;
    nbt.contains_key(key).then(|| read(all)).transpose().map_err(|problem| problem.within(key))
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

fn read_equipment(slots: &Compound, catalog: &Catalog) -> Result<Vec<(EquipmentSlot, Option<ItemStack>)>, Problem> {
    let read_slot = |key: &String| {
        let slot = choose_key("slot", key)?;
        Ok((slot, read_stack(required(nbt::compound, slots, key)?, catalog)?))
    };
    slots.keys().map(read_slot).collect()
}

fn read_effect(effect: &Compound, catalog: &Catalog) -> Result<ActiveEffect, Problem> {
    Ok(ActiveEffect {
        effect: catalog.afflictions.effect(required(nbt::string, effect, "id")?)?,
        // The game stores it in a signed byte.
        amplifier: nbt::int(effect, "amplifier")?.unwrap_or(0) as u8,
        ticks: u32::try_from(nbt::int(effect, "duration")?.unwrap_or(0)).ok(),
    })
}

fn read_trade(trade: &Compound, catalog: &Catalog) -> Result<Trade, Problem> {
    const USUAL_MAX_USES: i32 = 4;
    let stack = |key| part(trade, key, |stack| read_stack(stack, catalog)).map(Option::flatten);
    let needed = |key| stack(key)?.ok_or_else(|| Problem::new(format!("`{key}` is missing")));
    Ok(Trade {
        costs: std::iter::once(needed("buy")?).chain(stack("buyB")?).collect(),
        result: needed("sell")?,
        uses: nbt::int(trade, "uses")?.unwrap_or(0),
        max_uses: nbt::int(trade, "maxUses")?.unwrap_or(USUAL_MAX_USES),
        demand: nbt::int(trade, "demand")?.unwrap_or(0),
    })
}

fn read_profession(villager: &Compound) -> Result<Option<Profession>, Problem> {
    if let Some(kind) = nbt::string(villager, "type")?.filter(|kind| !VILLAGER_TYPES.contains(&bare(kind))) {
        return Err(UnknownName::new("villager type", kind, VILLAGER_TYPES).into());
    }
    nbt::string(villager, "profession")?.map(|name| choose_key("profession", name)).transpose()
}
