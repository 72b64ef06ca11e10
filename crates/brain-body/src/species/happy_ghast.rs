//! A happy ghast's body: its two ways of flying, holding still, healing and carrying.

use brain_core::{Compound, Tag};
use brain_data::{Breath, entity_types};
use brain_host::{
    Aabb, Attribute, BodyFlag, Dimension, Effect, EntityFlag, EntityId, EntityKey, EquipmentSlot, Host, Vec3,
};
use brain_nav::{Controls, Navigator, Profile};

use super::Hooks;
use crate::click::Click;
use crate::host::BodyHost;
use crate::leashes::Tether;
use crate::saving::{Keys, set};

use crate::store::{Parts, Store};
use crate::{damage, feeding, gear, mounts, riding, sounds};

/// For how long it holds still after the cause has gone.
const STILL_TICKS: i32 = 10;
/// Until it has lived this long, its timer does not run down.
const SETTLING_TICKS: i32 = 60;

/// What only a happy ghast has.
#[derive(Clone, Debug, Default)]
pub struct HappyGhast {
    still_timeout: i32,
    has_baby_pilot: bool,
    /// As of its last tick.
    passengers: usize,
    /// While this runs, clients show the four ropes of what it carries.
    pub(super) towing_ticks: u8,
}

impl HappyGhast {
    pub(super) fn is_still(&self) -> bool {
        self.still_timeout > 0
    }
}

impl Hooks for HappyGhast {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(ghast) = store.body_mut(id).own.get_mut::<Self>() {
            set(&mut ghast.still_timeout, keys.int("still_timeout"));
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saved.extend(store.body(id).own.get::<Self>().map(|it| ("still_timeout".into(), Tag::Int(it.still_timeout))));
    }

    /// Catches up with a change of age or of passengers.
    fn before_ai_step(store: &mut impl Store, id: EntityId) {
        let is_stood_on = is_stood_on(store, id);
        let body = store.body_mut(id);
        let Some((ghast, living)) = body.own.get_mut::<Self>().zip(body.living.as_mut()) else { return };
        let is_baby = body.facts.has(EntityFlag::Baby);
        if std::mem::replace(&mut ghast.has_baby_pilot, is_baby) != is_baby {
            let baby = is_baby.then(|| (Profile::baby_happy_ghast(), Controls::baby_happy_ghast()));
            if let Some((pilot, (profile, controls))) =
                living.pilot.as_mut().zip(baby.or_else(|| body.record.navigation.clone()))
            {
                // How far its body has turned after its head carries over.
                (pilot.controls.movement, pilot.controls.look) = (controls.movement, controls.look);
                pilot.navigator = Navigator::new(profile);
            }
            if is_baby {
                ghast.still_timeout = 0;
            }
        }
        let aboard = body.ride.passengers.len();
        let before = std::mem::replace(&mut ghast.passengers, aboard);
        if aboard < before {
            ghast.still_timeout = STILL_TICKS;
            living.home.take_if(|_| aboard == 0);
        } else if aboard > before {
            ghast.still_timeout = if is_stood_on { ghast.still_timeout.min(STILL_TICKS) } else { 0 };
        }
        body.flags.set(BodyFlag::HoldingStill, ghast.still_timeout > 0);
    }

    /// Runs the still timer. An adult that holds still is as solid as a block.
    fn after_tick(store: &mut impl Store, id: EntityId) {
        heal_slowly(store, id);
        let is_stood_on = is_stood_on(store, id);
        let Parts { body, level, .. } = store.parts(id);
        let Some(Self { still_timeout, towing_ticks, .. }) = body.own.get_mut() else { return };
        *towing_ticks = towing_ticks.saturating_sub(1);
        if is_stood_on {
            *still_timeout = STILL_TICKS;
        } else if *still_timeout > 0 && body.ticks_lived > SETTLING_TICKS {
            *still_timeout -= 1;
        }
        level.colliders.solids.retain(|&(solid, _)| solid != id);
        if *still_timeout > 0 && !body.facts.has(EntityFlag::Baby) && body.facts.is_alive() {
            level.colliders.solids.push((id, body.facts.bounds()));
        }
    }

    fn ambient_interval(store: &impl Store, id: EntityId) -> i32 {
        let body = store.body(id);
        body.stature().sounds.ambient_interval * if body.ride.passengers.is_empty() { 1 } else { 6 }
    }

    fn breath(store: &impl Store, id: EntityId) -> Breath {
        if store.facts(id).has(EntityFlag::Baby) { Breath::Anywhere } else { store.body(id).record.breath }
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        if store.facts(id).has(EntityFlag::Baby) {
            return feeding::feed(store, id, click);
        }
        if gear::put_on(store, id, click) {
            return true;
        }
        let mounts = store.body(id).equipped(EquipmentSlot::Body).is_some() && !click.is_sneaking(store);
        if mounts {
            mounts::climb_on(store, id, click);
        }
        mounts
    }

    fn obeys_rider(store: &impl Store, id: EntityId) -> bool {
        let body = store.body(id);
        body.equipped(EquipmentSlot::Body).is_some() && !body.own.get().is_some_and(Self::is_still)
    }

    fn on_boarded(store: &mut impl Store, id: EntityId, _: EntityId) {
        if store.body(id).ride.passengers.len() == 1 {
            sounds::plain(store, id, "entity.happy_ghast.harness_goggles_down");
        }
    }

    fn on_left(store: &mut impl Store, id: EntityId) {
        if store.body(id).ride.passengers.is_empty() {
            sounds::plain(store, id, "entity.happy_ghast.harness_goggles_up");
        }
    }

    /// Riders get off on its back.
    fn dismount_spot(_: &impl Store, _: EntityId, _: EntityId) -> Option<Vec3> {
        None
    }

    fn tether(_: &impl Store, _: EntityId) -> Tether {
        Tether { elastic_from: 10.0, snaps_at: 16.0, follows: false }
    }

    fn on_pulled(store: &mut impl Store, id: EntityId) {
        BodyHost::new(store, id).apply(Effect::StopSteering);
    }

    fn on_leading(store: &mut impl Store, id: EntityId, led: EntityId) {
        use entity_types::{CAMEL, CAMEL_HUSK, DONKEY, HORSE, MULE, SKELETON_HORSE, SNIFFER, ZOMBIE_HORSE};
        const TOWING_TICKS: u8 = 5;
        let kind = store.body(led).record.id;
        let is_bulky = [CAMEL, CAMEL_HUSK, DONKEY, HORSE, MULE, SKELETON_HORSE, SNIFFER, ZOMBIE_HORSE].contains(&kind);
        if let Some(ghast) = store.body_mut(id).own.get_mut::<Self>().filter(|_| is_bulky) {
            ghast.towing_ticks = TOWING_TICKS;
        }
    }

    /// It is never larger than usual, whatever its `scale`.
    fn size_factor(store: &impl Store, id: EntityId) -> f32 {
        1.0 / (store.body(id).attribute(Attribute::Scale) as f32).max(1.0)
    }
}

/// It heals thirty times as fast in the rain or the clouds.
fn heal_slowly(store: &mut impl Store, id: EntityId) {
    const CLOUDS: (f64, f64) = (192.33, 196.33);
    const INTERVAL: i32 = 600;
    const INTERVAL_WHEN_WET: i32 = 20;
    let (ticks, facts) = (store.body(id).ticks_lived, store.facts(id));
    if ticks % INTERVAL_WHEN_WET != 0 {
        return;
    }
    let has_clouds = store.level().info.dimension == Dimension::OVERWORLD;
    let is_in_clouds = has_clouds && facts.bounds().max.y >= CLOUDS.0 && facts.position.y <= CLOUDS.1;
    if ticks % INTERVAL == 0 || is_in_clouds || store.is_rained_on(facts.block()) {
        damage::heal(store.body_mut(id), 1.0);
    }
}

fn is_stood_on(store: &impl Store, id: EntityId) -> bool {
    const SINK: f64 = 1e-5;
    let Aabb { min, max } = store.facts(id).bounds().grown(1.0, 0.0);
    let deck = max.y - SINK..max.y + (max.y - min.y) / 2.0;
    let present = store.level().players.iter().filter(|&&it| !store.facts(it).has(EntityFlag::Spectator));
    present.map(|&player| store.facts(riding::root_vehicle(store, player))).any(|root| {
        let Vec3 { x, y, z } = root.position;
        !root.is(EntityKey::HappyGhast)
            && deck.contains(&y)
            && (min.x..max.x).contains(&x)
            && (min.z..max.z).contains(&z)
    })
}
