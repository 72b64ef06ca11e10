//! A villager's body: its looks, its career and its offers.

use brain_core::{Compound, Tag};
use brain_data::{ItemStack, Items, bare};
use brain_host::{BodyFlag, Career, EntityFlag, EntityId, Key, Looks, Profession};

use super::{Hooks, Parents};
use crate::aim::ENTITY_REACH;
use crate::blocks::BlockGetter;
use crate::saving::{self, Keys, set};
use crate::store::{Parts, Store};

const USUAL_MAX_USES: i32 = 4;

/// What only a villager has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Villager {
    /// Its profession, level and experience.
    pub career: Career,
    /// The id of its looks, such as `minecraft:plains`.
    pub variant: String,
    /// What it trades.
    pub offers: Vec<Trade>,
    pub(crate) customer: Option<EntityId>,
}

/// One of a villager's offers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trade {
    /// The one or two stacks that it costs.
    pub costs: Vec<ItemStack>,
    /// What it gives.
    pub result: ItemStack,
    /// How often it was used since the last restock.
    pub uses: i32,
    /// How often it can be.
    pub max_uses: i32,
    /// What raises its price.
    pub demand: i32,
}

impl Default for Villager {
    fn default() -> Self {
        let variant = "minecraft:plains".to_owned();
        Self { career: Career::new(Profession::None), variant, offers: Vec::new(), customer: None }
    }
}

/// The player that a villager trades with, as long as that one stays near.
pub fn customer(store: &impl Store, id: EntityId) -> Option<EntityId> {
    const TRADING_RANGE: f64 = ENTITY_REACH + 4.0;
    let is_near = |&player: &EntityId| {
        let around = store.facts(id).bounds().grown(TRADING_RANGE, TRADING_RANGE);
        store.is_alive(player) && store.facts(player).bounds().intersects(around)
    };
    store.body(id).own.get::<Villager>()?.customer.filter(is_near)
}

impl Hooks for Villager {
    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        let model = match parents.looks {
            Looks::Parent => store.body(parents.parent).own.get::<Self>(),
            Looks::Partner => store.body(parents.partner).own.get::<Self>(),
            _ => None,
        };
        let variant = model.map(|model| model.variant.clone());
        let body = store.body_mut(id);
        body.flags.set(BodyFlag::PicksUpLoot, true);
        if let Some(child) = body.own.get_mut::<Self>() {
            set(&mut child.variant, variant);
        }
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Parts { body, blocks, .. } = store.parts(id);
        let Some(villager) = body.own.get_mut::<Self>() else { return };
        set(&mut villager.career.experience, keys.int("Xp"));
        if let Some(offers) = keys.compound("Offers") {
            let trade = |offer| Trade::load(offer, &blocks.catalog().items);
            villager.offers = offers.compounds("Recipes").filter_map(trade).collect();
        }
        if let Some(data) = keys.compound("VillagerData") {
            set(&mut villager.career.profession, data.text("profession").and_then(Profession::named));
            set(&mut villager.career.level, data.int("level").map(|level| level.clamp(1, 5) as u8));
            set(&mut villager.variant, data.text("type").map(|name| format!("minecraft:{}", bare(name))));
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(villager) = store.body(id).own.get::<Self>() else { return };
        let data = Tag::compound([
            ("level", Tag::Int(villager.career.level.into())),
            ("profession", Tag::String(villager.career.profession.name().into())),
            ("type", Tag::String(villager.variant.clone())),
        ]);
        saved.extend([("VillagerData".into(), data), ("Xp".into(), Tag::Int(villager.career.experience))]);
        if !villager.offers.is_empty() {
            let recipes = villager.offers.iter().map(|offer| offer.save(&store.catalog().items));
            saved.insert("Offers".into(), Tag::compound([("Recipes", Tag::List(recipes.collect()))]));
        }
    }

    fn interact(store: &mut impl Store, id: EntityId, player: EntityId) -> bool {
        let is_free = customer(store, id).is_none();
        let body = store.body_mut(id);
        let can_trade = !body.facts.flags.intersects([EntityFlag::Baby, EntityFlag::Sleeping]);
        if let Some(villager) = body.own.get_mut::<Self>().filter(|it| is_free && can_trade && !it.offers.is_empty()) {
            villager.customer = Some(player);
        }
        true
    }
}

impl Trade {
    fn load(keys: Keys<'_>, items: &Items) -> Option<Self> {
        let stack = |key| keys.compound(key)?.as_stack(items);
        Some(Self {
            costs: std::iter::once(stack("buy")?).chain(stack("buyB")).collect(),
            result: stack("sell")?,
            uses: keys.int("uses").unwrap_or(0),
            max_uses: keys.int("maxUses").unwrap_or(USUAL_MAX_USES),
            demand: keys.int("demand").unwrap_or(0),
        })
    }

    fn save(&self, items: &Items) -> Tag {
        let stacks = ["buy", "buyB"].into_iter().zip(&self.costs).chain([("sell", &self.result)]);
        let numbers = [("uses", self.uses), ("maxUses", self.max_uses), ("demand", self.demand)];
        let stacks = stacks.map(|(key, stack)| (key, saving::save_stack(stack, items)));
        Tag::compound(stacks.chain(numbers.map(|(key, number)| (key, Tag::Int(number)))))
    }
}
