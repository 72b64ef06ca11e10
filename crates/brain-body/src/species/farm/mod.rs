//! The bodies of the cow and the pig, and the breed that they and the chicken have.

mod chicken;
mod sheep;

use brain_core::{Compound, Random, Tag};
use brain_data::{Climate, ItemStack, LootEntity, bare, entity_types, items};
use brain_host::{BodyFlag, Difficulty, EntityFlag, EntityId, EquipmentSlot, Key, Slot};

pub use self::chicken::Chicken;
pub use self::sheep::Sheep;
use super::{Hooks, OwnState, Parents, lightning};
use crate::click::Click;
use crate::saving::{Keys, set};
use crate::state::EntityBody;
use crate::store::Store;
use crate::{age, conversion, feeding, gear, mounts, sounds, stacks};

/// What only a cow or a pig has, and a chicken among other things: its looks and its voice.
#[derive(Clone, Debug)]
pub struct Breed {
    pub(super) variant: Climate,
    pub(super) voice: &'static str,
}

impl Default for Breed {
    fn default() -> Self {
        Self { variant: Climate::Temperate, voice: "classic" }
    }
}

pub(super) fn breed_of(body: &EntityBody) -> Option<&Breed> {
    body.own.get::<Breed>().or_else(|| body.own.get::<Chicken>().map(|chicken| &chicken.breed))
}

fn breed_mut(body: &mut EntityBody) -> Option<&mut Breed> {
    match &mut body.own {
        OwnState::Breed(breed) | OwnState::Chicken(Chicken { breed, .. }) => Some(breed),
        _ => None,
    }
}

fn voices_of(body: &EntityBody) -> &'static [&'static str] {
    match body.record.id {
        entity_types::COW => &["classic", "moody"],
        entity_types::PIG => &["big", "classic", "mini"],
        _ => &["classic", "picky"],
    }
}

impl Hooks for Breed {
    /// Its variant is picked among those that suit the biome, and one does.
    fn set_up(store: &mut impl Store, id: EntityId) {
        let variant = store.biome(store.facts(id).block()).farm_animal;
        let (voices, random) = (voices_of(store.body(id)), &mut store.level_mut().random);
        random.int_below(1);
        let voice = random.index(voices.len()).map(|index| voices[index]);
        if let Some(breed) = breed_mut(store.body_mut(id)) {
            breed.variant = variant;
            set(&mut breed.voice, voice);
        }
    }

    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        let variant = breed_of(store.body(parents.model())).map(|breed| breed.variant);
        if let Some(breed) = breed_mut(store.body_mut(id)) {
            set(&mut breed.variant, variant);
        }
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let voices = voices_of(store.body(id));
        let Some(breed) = breed_mut(store.body_mut(id)) else { return };
        set(&mut breed.variant, keys.text("variant").and_then(|name| Climate::named(bare(name))));
        set(
            &mut breed.voice,
            keys.text("sound_variant").and_then(|name| voices.iter().copied().find(|&it| it == bare(name))),
        );
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(breed) = breed_of(store.body(id)) else { return };
        for (key, name) in [("variant", breed.variant.path()), ("sound_variant", breed.voice)] {
            saved.insert(key.into(), Tag::String(format!("minecraft:{name}")));
        }
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        milk(store, id, click)
            || ride(store, id, click)
            || feeding::feed(store, id, click)
            || gear::put_on(store, id, click)
    }

    /// A saddled pig obeys a carrot on a stick.
    fn obeys_rider(store: &impl Store, id: EntityId) -> bool {
        let dangles_carrot = |&rider: &EntityId| {
            let mut held = EquipmentSlot::HANDS.into_iter().filter_map(|hand| store.body(rider).equipped(hand));
            held.any(|stack| stack.item == items::CARROT_ON_A_STICK)
        };
        is_saddled_pig(store.body(id)) && store.body(id).ride.passengers.first().is_some_and(dangles_carrot)
    }

    fn saddle_sound(_: &impl Store, _: EntityId) -> &'static str {
        "entity.pig.saddle"
    }

    /// A pig becomes a zombified piglin, armed by a draw of the pig's.
    fn on_lightning(store: &mut impl Store, id: EntityId) {
        if store.body(id).record.id != entity_types::PIG || store.level().info.difficulty == Difficulty::Peaceful {
            return lightning::scorch(store, id);
        }
        let pig = store.body_mut(id);
        let weapon = if pig.random.one_in(20) { items::GOLDEN_SPEAR } else { items::GOLDEN_SWORD };
        let (is_baby, picks_up_loot) = (pig.facts.has(EntityFlag::Baby), pig.has(BodyFlag::PicksUpLoot));
        let piglin = conversion::convert(store, id, entity_types::ZOMBIFIED_PIGLIN);
        let body = store.body_mut(piglin);
        age::set_baby(body, is_baby);
        body.flags.set(BodyFlag::PicksUpLoot, picks_up_loot);
        body.flags.set(BodyFlag::Persistent, true);
        let weapon = stacks::made(store, ItemStack::new(weapon, 1));
        stacks::put(store, Slot::Equipment(piglin, EquipmentSlot::MainHand), &weapon);
        crate::refresh_body(store, piglin);
    }

    fn describe_for_loot(store: &impl Store, id: EntityId, entity: &mut LootEntity) {
        set(&mut entity.variant, breed_of(store.body(id)).map(|breed| breed.variant));
    }
}

fn milk(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let gives_milk = store.body(id).record.id == entity_types::COW && !store.facts(id).has(EntityFlag::Baby);
    let is_milked = gives_milk && click.holds(store, items::BUCKET);
    if is_milked {
        sounds::play_around(store, click.player, "entity.cow.milk");
        click.exchange(store, ItemStack::new(items::MILK_BUCKET, 1));
    }
    is_milked
}

fn is_saddled_pig(body: &EntityBody) -> bool {
    body.record.id == entity_types::PIG && body.equipped(EquipmentSlot::Saddle).is_some()
}

fn ride(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let is_free = is_saddled_pig(store.body(id)) && store.body(id).ride.passengers.is_empty();
    let gets_on = is_free && !click.is_sneaking(store) && !feeding::holds_food(store, id, click);
    if gets_on {
        mounts::climb_on(store, id, click);
    }
    gets_on
}
