//! The body of a nautilus of either kind: taming, healing and riding it.

use brain_core::{Compound, Random, Tag};
use brain_data::{Breath, Climate, bare, entity_types, item_tags};
use brain_host::{BodyFlag, EntityEvent, EntityFlag, EntityId, EntityKey, EquipmentSlot, Key, StatusEffect, Uuid};

use super::{Hooks, Parents};
use crate::chance::DrawKind;
use crate::click::Click;
use crate::cue::Cue;
use crate::mounts::{self, Dash};
use crate::physics::fluids;
use crate::saving::{Keys, flag, set};
use crate::sounds::{self, BodySound};
use crate::state::{ActiveEffect, EntityBody};
use crate::store::Store;
use crate::{damage, effects, feeding, gear};

/// One pufferfish in so many tames it.
const TAMING_ODDS: i32 = 3;
const DASH_COOLDOWN: u8 = 40;

/// The id of a sound, for the kind and age of a body.
macro_rules! sound {
    ($body:expr, $name:expr) => {
        match $body {
            body if is_zombie(body) => concat!("entity.zombie_nautilus.", $name),
            body if body.facts.has(EntityFlag::Baby) => concat!("entity.baby_nautilus.", $name),
            _ => concat!("entity.nautilus.", $name),
        }
    };
}

/// The id of a sound that differs under water.
macro_rules! wet_or_dry {
    ($store:expr, $id:expr, $name:literal) => {
        match $store.body($id) {
            body if is_submerged($store, $id) => sound!(body, $name),
            body => sound!(body, concat!($name, "_land")),
        }
    };
}

/// What only a nautilus of either kind has.
#[derive(Clone, Debug)]
pub struct Nautilus {
    owner: Option<Uuid>,
    /// A zombie's: warm among corals, and else temperate.
    pub variant: Climate,
    pub(super) dash: Dash,
    /// A key of all tame animals, which no rule reads of a nautilus.
    pub(super) is_sitting: bool,
}

impl Default for Nautilus {
    fn default() -> Self {
        Self { owner: None, variant: Climate::Temperate, dash: Dash::default(), is_sitting: false }
    }
}

impl Nautilus {
    /// Who tamed it.
    pub fn owner(&self) -> Option<Uuid> {
        self.owner
    }
}

impl Hooks for Nautilus {
    /// A zombie's variant is picked among those that suit the biome, and one does.
    fn set_up(store: &mut impl Store, id: EntityId) {
        if is_zombie(store.body(id)) {
            store.level_mut().random.discard(1, DrawKind::Int(1));
            let variant = store.biome(store.facts(id).block()).zombie_nautilus;
            if let Some(nautilus) = store.body_mut(id).own.get_mut::<Self>() {
                nautilus.variant = variant;
            }
        }
    }

    /// The faster it swims, the more bubbles it leaves.
    fn after_tick(store: &mut impl Store, id: EntityId) {
        lend_breath(store, id);
        tick_dash(store, id);
        let body = store.body_mut(id);
        let chance = (body.steering.velocity.length() * 2.0).clamp(0.15_f32.into(), 1.0);
        if body.facts.has(EntityFlag::InWater) && f64::from(body.random.float()) < chance {
            body.random.discard(1, DrawKind::Double);
            body.random.discard(3, DrawKind::Float);
        }
    }

    fn sunshade(_: &impl Store, _: EntityId) -> EquipmentSlot {
        EquipmentSlot::Body
    }

    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        if let Some(owner) = store.body(parents.parent).own.get().and_then(Self::owner) {
            tame(store.body_mut(id), owner);
        }
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(owner) = keys.uuid("Owner") {
            tame(store.body_mut(id), owner);
        }
        let Some(nautilus) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(&mut nautilus.is_sitting, keys.flag("Sitting"));
        set(
            &mut nautilus.variant,
            keys.text("variant").and_then(|name| Climate::named(bare(name))).filter(|&it| it != Climate::Cold),
        );
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(nautilus) = store.body(id).own.get::<Self>() else { return };
        saved.extend(nautilus.owner.map(|owner| ("Owner".into(), Tag::IntArray(owner.to_ints().into()))));
        saved.insert("Sitting".into(), flag(nautilus.is_sitting));
        if is_zombie(store.body(id)) {
            saved.insert("variant".into(), Tag::String(format!("minecraft:{}", nautilus.variant.path())));
        }
    }

    fn on_clicked(store: &mut impl Store, id: EntityId) {
        store.body_mut(id).flags.set(BodyFlag::Persistent, true);
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        let (body, is_food) = (store.body(id), feeding::holds_food(store, id, click));
        if body.facts.has(EntityFlag::Baby) {
            return feeding::feed(store, id, click);
        }
        if !body.has(BodyFlag::Tame) {
            return try_taming(store, id, click);
        }
        if click.is_sneaking(store) {
            if body.ride.passengers.iter().all(|&rider| rider == click.player) {
                store.level_mut().cue(Cue::Inventory { player: click.player, mount: id });
            }
        } else if is_food && body.is_wounded() {
            let nutrition = click.item(store).map_or(0, |food| store.catalog().items[food].nutrition);
            damage::heal(store.body_mut(id), (2 * nutrition).max(1).into());
            feeding::spend_food(store, click);
            Self::play_eating_sound(store, id);
        } else if is_food {
            return feeding::feed(store, id, click);
        } else if !gear::put_on(store, id, click) {
            mounts::climb_on(store, id, click);
        }
        true
    }

    fn play_eating_sound(store: &mut impl Store, id: EntityId) {
        sounds::voice(store, id, sound!(store.body(id), "eat"));
    }

    fn start_dash(store: &mut impl Store, id: EntityId) -> Option<&'static str> {
        store.body_mut(id).own.get_mut::<Self>().filter(|it| it.dash.cooldown == 0)?.dash.set(true, DASH_COOLDOWN);
        Some(wet_or_dry!(store, id, "dash"))
    }

    fn resists(_: &impl Store, _: EntityId, effect: StatusEffect) -> bool {
        effect == StatusEffect::Poison
    }

    fn breath(store: &impl Store, id: EntityId) -> Breath {
        if store.body(id).has(BodyFlag::NoAi) { Breath::Anywhere } else { store.body(id).record.breath }
    }

    fn takes_gear(store: &impl Store, id: EntityId) -> bool {
        store.body(id).has(BodyFlag::Tame) && !store.facts(id).has(EntityFlag::Baby)
    }

    fn obeys_rider(store: &impl Store, id: EntityId) -> bool {
        store.body(id).equipped(EquipmentSlot::Saddle).is_some()
    }

    fn own_sound(store: &impl Store, id: EntityId, sound: BodySound) -> Option<&'static str> {
        Some(match sound {
            BodySound::Ambient => wet_or_dry!(store, id, "ambient"),
            BodySound::Hurt => wet_or_dry!(store, id, "hurt"),
            BodySound::Death => wet_or_dry!(store, id, "death"),
            BodySound::Swim => sound!(store.body(id), "swim"),
            _ => return None,
        })
    }

    fn saddle_sound(store: &impl Store, id: EntityId) -> &'static str {
        if is_submerged(store, id) { "item.nautilus_saddle_underwater_equip" } else { "item.nautilus_saddle_equip" }
    }
}

/// Says whether it took the food, even if that did not tame it.
fn try_taming(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    if !click.holds_any(store, item_tags::NAUTILUS_TAMING_ITEMS) {
        return false;
    }
    feeding::spend_food(store, click);
    let owner = store.body(click.player).uuid;
    let body = store.body_mut(id);
    let is_tamed = body.random.one_in(TAMING_ODDS);
    if is_tamed {
        tame(body, owner);
        if let Some(pilot) = body.pilot_mut() {
            pilot.navigator.stop();
        }
    }
    store.level_mut().cue(Cue::Entity(id, if is_tamed { EntityEvent::Tamed } else { EntityEvent::TamingFailed }));
    Nautilus::play_eating_sound(store, id);
    click.swing(store);
    true
}

fn lend_breath(store: &mut impl Store, id: EntityId) {
    const BREATH: ActiveEffect =
        ActiveEffect { effect: StatusEffect::BreathOfTheNautilus, amplifier: 0, ticks: Some(60) };
    const RENEWAL_INTERVAL: i64 = 40;
    let Some(&rider) = store.body(id).ride.passengers.first() else { return };
    let is_due = store.body(rider).level_of(BREATH.effect).is_none() || store.level().info.time % RENEWAL_INTERVAL == 0;
    if is_due && store.facts(rider).is(EntityKey::Player) {
        effects::give(store, rider, BREATH);
    }
}

fn tick_dash(store: &mut impl Store, id: EntityId) {
    let Some(nautilus) = store.body_mut(id).own.get_mut::<Nautilus>() else { return };
    nautilus.dash.end_if_due(DASH_COOLDOWN);
    if nautilus.dash.cool_down() {
        sounds::voice(store, id, wet_or_dry!(store, id, "dash_ready"));
    }
}

fn is_zombie(body: &EntityBody) -> bool {
    body.record.id == entity_types::ZOMBIE_NAUTILUS
}

fn is_submerged(store: &impl Store, id: EntityId) -> bool {
    fluids::is_under_water(store.blocks(), store.facts(id).eyes())
}

fn tame(body: &mut EntityBody, owner: Uuid) {
    if let Some(nautilus) = body.own.get_mut::<Nautilus>() {
        nautilus.owner = Some(owner);
        body.flags.set(BodyFlag::Tame, true);
    }
}
