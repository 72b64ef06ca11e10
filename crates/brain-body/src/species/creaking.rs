//! A creaking's body, and its bond with a heart.

use brain_core::{Compound, Tag};
use brain_data::property::{HEART_STATE, HeartState};
use brain_data::{BlockState, blocks, damage_type_tags};
use brain_host::{BlockPos, EntityEvent, EntityFlag, EntityId, GameEvent, Vec3};

use super::Hooks;
use crate::change::Change;
use crate::cue::Cue;
use crate::damage::{self, DamageSource};
use crate::saving::Keys;
use crate::sounds::BodySound;
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{death, sounds, spawning, vibrations};

const REST_TICKS: u8 = 8;
const TEAR_DOWN_TICKS: u8 = 46;

/// What only a creaking has.
#[derive(Clone, Debug, Default)]
pub struct Creaking {
    heart: Option<BlockPos>,
    /// While this runs, a bound one cannot be hit.
    rest_ticks: u8,
    /// For how long it has been falling apart since its heart was broken.
    torn_ticks: Option<u8>,
}

impl Creaking {
    /// The heart that it is bound to.
    pub fn heart(&self) -> Option<BlockPos> {
        self.heart
    }

    /// Whether its heart was broken, so that it is falling apart.
    pub fn is_tearing_down(&self) -> bool {
        self.torn_ticks.is_some()
    }

    /// Binds a creaking to the heart at a position, which it then keeps near.
    pub fn bind(body: &mut EntityBody, heart: BlockPos) {
        let Some(creaking) = body.own.get_mut::<Self>() else { return };
        creaking.heart = Some(heart);
        if let Some(pilot) = body.pilot_mut() {
            pilot.navigator.profile.bind_to_heart(heart);
        }
    }

    /// A creaking falls to pieces at once.
    pub fn crumble(store: &mut impl Store, id: EntityId) {
        const SPREAD: f64 = 0.3;
        let bounds = store.facts(id).bounds();
        let (at, spread): (Vec3, Vec3) = (bounds.center(), (bounds.max - bounds.min) * SPREAD);
        let heart = BlockState::from(blocks::CREAKING_HEART).with(HEART_STATE, HeartState::Awake);
        for (block, count) in [(blocks::PALE_OAK_WOOD.into(), 100), (heart, 10)] {
            store.level_mut().cue(Cue::Crumbs { block, count, at, spread });
        }
        sounds::voice(store, id, BodySound::Death);
        spawning::discard(store, id);
    }

    /// A creaking dies of what broke its heart, and crumbles after a while.
    pub fn tear_down(store: &mut impl Store, id: EntityId, source: DamageSource) {
        if !store.is_alive(id) {
            return;
        }
        death::record_player(store, id, source);
        death::die(store, id, source);
        sounds::voice(store, id, "entity.creaking.twitch");
        let body = store.body_mut(id);
        if let Some((creaking, living)) = body.own.get_mut::<Self>().zip(body.living.as_mut()) {
            (creaking.torn_ticks, living.vitals.health) = (Some(0), 0.0);
        }
    }
}

impl Hooks for Creaking {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(heart) = keys.block("home_pos") {
            Self::bind(store.body_mut(id), heart);
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saved.extend(heart_of(store, id).map(|at| ("home_pos".into(), Tag::IntArray(vec![at.x, at.y, at.z]))));
    }

    fn before_base_tick(store: &mut impl Store, id: EntityId) {
        let Some(heart) = heart_of(store, id) else { return };
        let is_orphaned = store.is_alive(id) && !store.heart_owns(heart, id);
        let Parts { body, level, .. } = store.parts(id);
        let Some((creaking, living)) = body.own.get_mut::<Self>().zip(body.living.as_mut()) else { return };
        body.fire_ticks = 0;
        if is_orphaned {
            living.vitals.health = 0.0;
            body.facts.flags.set(EntityFlag::Dying, true);
            level.changes.push(Change::LifeEnded(id, body.record.id));
        }
        if let Some(ticks) = &mut creaking.torn_ticks {
            // Its own count takes the place of a corpse's.
            living.vitals.death_ticks = 0;
            *ticks += 1;
            if *ticks >= TEAR_DOWN_TICKS {
                Self::crumble(store, id);
            }
        }
    }

    fn before_ai_step(store: &mut impl Store, id: EntityId) {
        if let Some(creaking) = store.body_mut(id).own.get_mut::<Self>() {
            creaking.rest_ticks = creaking.rest_ticks.saturating_sub(1);
        }
    }

    fn shrugs_off(store: &impl Store, id: EntityId, source: DamageSource) -> bool {
        heart_of(store, id).is_some() && store.catalog().is(source.kind, damage_type_tags::IS_FIRE)
    }

    /// A bound one loses no health: it sways, and its heart bleeds.
    fn take_hit_otherwise(store: &mut impl Store, id: EntityId, source: DamageSource) -> Option<bool> {
        let heart = heart_of(store, id)?;
        let is_bypassed = store.catalog().is(source.kind, damage_type_tags::BYPASSES_INVULNERABILITY);
        (!is_bypassed).then(|| sway(store, id, heart, source))
    }

    fn own_sound(store: &impl Store, id: EntityId, sound: BodySound) -> Option<&'static str> {
        (sound == BodySound::Hurt && heart_of(store, id).is_some()).then_some("entity.creaking.sway")
    }
}

fn heart_of(store: &impl Store, id: EntityId) -> Option<BlockPos> {
    store.body(id).own.get().and_then(Creaking::heart)
}

/// Says whether the hit landed.
fn sway(store: &mut impl Store, id: EntityId, heart: BlockPos, source: DamageSource) -> bool {
    let is_resting = store.body(id).own.get::<Creaking>().is_some_and(|creaking| creaking.rest_ticks > 0);
    if is_resting || damage::is_immune(store, id, source) {
        return false;
    }
    death::record_player(store, id, source);
    let is_by_player = death::is_credited_to_player(store, id);
    let direct = source.direct.filter(|&direct| store.contains(direct));
    let is_a_blow =
        direct.is_some_and(|it| store.facts(it).has(EntityFlag::Living) || store.body_mut(it).own.flight().is_some());
    if !is_a_blow && !is_by_player {
        return false;
    }
    if let Some(creaking) = store.body_mut(id).own.get_mut::<Creaking>() {
        creaking.rest_ticks = REST_TICKS;
    }
    store.level_mut().cue(Cue::Entity(id, EntityEvent::CreakingSways));
    vibrations::emit_from(store, id, GameEvent::EntityAction);
    if store.heart_owns(heart, id) {
        if is_by_player {
            store.bleed_heart(heart);
        }
        sounds::hush(store, id);
        sounds::voice(store, id, BodySound::Hurt);
    }
    true
}
