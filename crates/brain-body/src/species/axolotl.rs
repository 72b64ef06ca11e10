//! An axolotl's body: its variant, its bucket and its need of water.

use brain_core::{Compound, Random, Tag, closed_set};
use brain_data::Breath;
use brain_host::{Birth, BodyFlag, EntityFlag, EntityId, Event, Key, Looks};

use super::{Hooks, Parents};
use crate::buckets::{self, Catch};
use crate::click::Click;
use crate::saving::Keys;
use crate::sounds::BodySound;
use crate::store::Store;
use crate::{age, feeding, minds};

/// Of the five variants, all but blue are found in the wild.
const COMMON_VARIANTS: i32 = 4;
const BLUE_ONCE_IN: i32 = 1200;
const VARIANT_COMPONENT: &str = "minecraft:axolotl/variant";
const AIR_FROM_A_BOTTLE: i32 = 1800;

closed_set! {
    /// The color of an axolotl, in the order of the numbers that it is saved as.
    AxolotlVariant {
        Lucy = "lucy",
        Wild = "wild",
        Gold = "gold",
        Cyan = "cyan",
        Blue = "blue",
    }
}

/// What only an axolotl has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Axolotl {
    /// Its color.
    pub variant: AxolotlVariant,
}

impl Default for Axolotl {
    fn default() -> Self {
        Self { variant: AxolotlVariant::Lucy }
    }
}

impl Hooks for Axolotl {
    /// A group has two variants, and each of its members one of those. From the third on they are babies.
    fn set_up(store: &mut impl Store, id: EntityId) {
        let level = store.level_mut();
        let (mut alone, random) = (Default::default(), &mut level.random);
        let pack = level.pack.as_mut().unwrap_or(&mut alone);
        let of_group = *pack.variants.get_or_insert_with(|| [(); 2].map(|()| random.int_below(COMMON_VARIANTS)));
        let (variant, is_baby) = (of_group[random.index(of_group.len()).unwrap_or(0)], pack.members >= 2);
        set_variant(store, id, Some(numbered(variant)));
        if is_baby {
            age::make_newborn(store, id);
        }
    }

    fn baby_chance(_: &impl Store, _: EntityId) -> Option<f32> {
        None
    }

    fn birth_from_egg(store: &mut impl Store, id: EntityId) -> Option<Birth> {
        let (random, mut birth) = (&mut store.body_mut(id).random, Birth::new(Looks::Parent, None));
        birth.is_rare = random.one_in(BLUE_ONCE_IN);
        // Either pick has only one outcome here.
        if birth.is_rare {
            random.int_below(1);
        } else {
            random.boolean();
        }
        Some(birth)
    }

    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        let inherited = store.body(parents.model()).own.get::<Self>().map(|model| model.variant);
        set_variant(store, id, if parents.is_rare { Some(AxolotlVariant::Blue) } else { inherited });
    }

    fn apply_components(store: &mut impl Store, id: EntityId, components: Keys<'_>) {
        set_variant(store, id, components.text(VARIANT_COMPONENT).and_then(AxolotlVariant::named));
    }

    fn leave_bucket(store: &mut impl Store, id: EntityId, data: Keys<'_>) {
        minds::tell(store, id, Event::LeftBucket { hunting_cooldown: data.long("HuntingCooldown") });
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        set_variant(store, id, keys.int("Variant").map(numbered));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let axolotl = store.body(id).own.get::<Self>();
        saved.extend(axolotl.map(|it| ("Variant".into(), Tag::Int(it.variant.index() as i32))));
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        buckets::catch(store, id, click) || feeding::feed(store, id, click)
    }

    fn enter_bucket(store: &impl Store, id: EntityId, catch: Catch<'_>) {
        let variant = store.body(id).own.get::<Self>().map(|it| Tag::String(it.variant.name().into()));
        catch.components.extend(variant.map(|variant| (VARIANT_COMPONENT.into(), variant)));
        let path = ["Brain", "memories", "minecraft:has_hunting_cooldown"];
        let cooldown = path.into_iter().try_fold(catch.saved, Keys::compound).and_then(|memory| memory.long("ttl"));
        catch.entity_data.extend(cooldown.map(|ticks| ("HuntingCooldown".into(), Tag::Long(ticks))));
    }

    fn on_splashed(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        body.air = body.record.air.min(body.air + AIR_FROM_A_BOTTLE);
    }

    fn flinches_first(_: &impl Store, _: EntityId) -> bool {
        true
    }

    fn vanishes_when_far(store: &impl Store, id: EntityId) -> bool {
        store.body(id).name.is_none()
    }

    fn is_wet(store: &impl Store, id: EntityId) -> bool {
        let facts = store.facts(id);
        facts.has(EntityFlag::InWater) || store.is_rained_on(facts.block())
    }

    fn breath(store: &impl Store, id: EntityId) -> Breath {
        if store.body(id).has(BodyFlag::NoAi) { Breath::Anywhere } else { Breath::Water }
    }

    fn own_sound(_: &impl Store, _: EntityId, sound: BodySound) -> Option<&'static str> {
        match sound {
            BodySound::Swim => Some("entity.axolotl.swim"),
            BodySound::Splash => Some("entity.axolotl.splash"),
            _ => None,
        }
    }
}

/// As in the game, a number that is no variant's reads as the first.
fn numbered(number: i32) -> AxolotlVariant {
    AxolotlVariant::ALL.get(number as usize).copied().unwrap_or(AxolotlVariant::Lucy)
}

fn set_variant(store: &mut impl Store, id: EntityId, variant: Option<AxolotlVariant>) {
    if let Some((axolotl, variant)) = store.body_mut(id).own.get_mut::<Axolotl>().zip(variant) {
        axolotl.variant = variant;
    }
}
