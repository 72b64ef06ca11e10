//! A villager's body: its looks, its career and its offers.

use brain_core::{Compound, Random, Tag};
use brain_data::{Items, entity_types};
use brain_host::{
    Birth, BodyFlag, Career, Difficulty, EntityFlag, EntityId, Event, Key, Looks, Profession, SpawnReason,
};

use super::{Hooks, Parents, lightning};
use crate::biome::VillagerType;
use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::click::Click;
use crate::saving::{Keys, flag, set};
use crate::sounds::BodySound;
use crate::store::{Parts, Store};
use crate::trading::{self, Customer, Trade};
use crate::{conversion, interaction, minds, spawning};

/// What only a villager has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Villager {
    /// Its profession, level and experience.
    pub career: Career,
    /// Its looks.
    pub variant: VillagerType,
    /// What it trades.
    pub offers: Vec<Trade>,
    /// Its looks are settled, and no biome changes them.
    pub(crate) is_finalized: bool,
    /// For how much longer it shakes its head.
    pub(crate) head_shake: u8,
    pub(crate) customer: Option<Customer>,
}

impl Default for Villager {
    fn default() -> Self {
        Self {
            career: Career::new(Profession::None),
            variant: VillagerType::Plains,
            offers: Vec::new(),
            is_finalized: false,
            head_shake: 0,
            customer: None,
        }
    }
}

impl Villager {
    /// Applies the keys of its looks, career and offers.
    pub(crate) fn load_keys(&mut self, keys: Keys<'_>, items: &Items) {
        set(&mut self.career.experience, keys.int("Xp"));
        if let Some(offers) = keys.compound("Offers") {
            self.offers = offers.compounds("Recipes").filter_map(|offer| Trade::load(offer, items)).collect();
        }
        if let Some(data) = keys.compound("VillagerData") {
            set(&mut self.career.profession, data.text("profession").and_then(Profession::named));
            set(&mut self.career.level, data.int("level").map(|level| level.clamp(1, 5) as u8));
            set(&mut self.variant, data.text("type").and_then(VillagerType::named));
            self.is_finalized = true;
        }
        set(&mut self.is_finalized, keys.flag("VillagerDataFinalized"));
    }

    /// Writes the keys of its looks, career and offers.
    pub(crate) fn save_keys(&self, items: &Items, saved: &mut Compound) {
        let data = Tag::compound([
            ("level", Tag::Int(self.career.level.into())),
            ("profession", Tag::String(self.career.profession.name().into())),
            ("type", Tag::String(self.variant.name().into())),
        ]);
        saved.extend([("VillagerData".into(), data), ("Xp".into(), Tag::Int(self.career.experience))]);
        saved.insert("VillagerDataFinalized".into(), flag(self.is_finalized));
        if !self.offers.is_empty() {
            let recipes = self.offers.iter().map(|offer| offer.save(items));
            saved.insert("Offers".into(), Tag::compound([("Recipes", Tag::List(recipes.collect()))]));
        }
    }
}

impl Hooks for Villager {
    fn set_up(store: &mut impl Store, id: EntityId) {
        settle_looks(store, id, store.biome(store.facts(id).block()).villager);
    }

    fn birth_from_egg(store: &mut impl Store, id: EntityId) -> Option<Birth> {
        let takes_after_biome = store.body_mut(id).random.double() < 0.5;
        Some(Birth::new(if takes_after_biome { Looks::Biome } else { Looks::Parent }, None))
    }

    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        let model = store.body(parents.model()).own.get::<Self>().filter(|_| parents.looks != Looks::Biome);
        let variant = model.map_or_else(|| store.biome(store.facts(id).block()).villager, |model| model.variant);
        settle_looks(store, id, variant);
        store.body_mut(id).flags.set(BodyFlag::PicksUpLoot, true);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Parts { body, blocks, .. } = store.parts(id);
        if let Some(villager) = body.own.get_mut::<Self>() {
            villager.load_keys(keys, &blocks.catalog().items);
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        store.body(id).own.get::<Self>().inspect(|villager| villager.save_keys(&store.catalog().items, saved));
    }

    fn after_tick(store: &mut impl Store, id: EntityId) {
        if let Some(villager) = store.body_mut(id).own.get_mut::<Self>() {
            villager.head_shake = villager.head_shake.saturating_sub(1);
        }
        trading::tick(store, id);
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        let is_busy = store.facts(id).has(EntityFlag::Sleeping) || trading::customer(store, id).is_some();
        if is_busy || interaction::holds_own_egg(store, id, click) {
            return false;
        }
        trading::open(store, id, click);
        true
    }

    /// It becomes a witch, unharmed.
    fn on_lightning(store: &mut impl Store, id: EntityId) {
        if store.level().info.difficulty == Difficulty::Peaceful {
            return lightning::scorch(store, id);
        }
        trading::close(store, id);
        minds::tell(store, id, Event::Converting);
        let witch = conversion::convert(store, id, entity_types::WITCH);
        // A raider's set-up draws whether it leads a patrol, which a witch never does.
        store.level_mut().random.discard(1, DrawKind::Float);
        spawning::set_up(store, witch, SpawnReason::Natural);
        store.body_mut(witch).flags.set(BodyFlag::Persistent, true);
    }

    fn own_sound(store: &impl Store, id: EntityId, sound: BodySound) -> Option<&'static str> {
        (sound == BodySound::Ambient && trading::customer(store, id).is_some()).then_some("entity.villager.trade")
    }
}

fn settle_looks(store: &mut impl Store, id: EntityId, variant: VillagerType) {
    if let Some(villager) = store.body_mut(id).own.get_mut::<Villager>().filter(|villager| !villager.is_finalized) {
        (villager.variant, villager.is_finalized) = (variant, true);
    }
}
