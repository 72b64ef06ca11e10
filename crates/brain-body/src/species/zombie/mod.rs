//! The bodies of the zombie, the husk, the drowned, the zombie villager and the zombified piglin.

mod infection;
mod outfit;
mod reinforcements;

use brain_core::{Compound, Tag};
use brain_data::{EntityTypeId, entity_types};
use brain_host::{BodyFlag, EntityFlag, EntityId, LevelEvent};

use self::infection::FormerLife;
use super::Hooks;
use crate::chance::RandomStream;
use crate::click::Click;
use crate::damage::DamageSource;
use crate::physics::fluids;
use crate::saving::{Keys, flag, set};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{conversion, sounds};

/// With its eyes under water for so long, it begins to convert.
const SOAKING_TICKS: i32 = 600;
const DROWNING_TICKS: i32 = 300;

/// What only a zombie of any kind has.
#[derive(Clone, Debug, Default)]
pub struct Zombie {
    /// Whether its eyes were in water when its last tick began.
    was_submerged: bool,
    water_ticks: i32,
    /// The ticks until it converts, once that has begun.
    drowning: Option<i32>,
    /// That of a zombie villager.
    former_life: Option<Box<FormerLife>>,
}

impl Zombie {
    pub(super) fn is_drowning(&self) -> bool {
        self.drowning.is_some()
    }

    pub(super) fn former_life(&self) -> Option<&FormerLife> {
        self.former_life.as_deref()
    }

    /// A zombie villager draws its profession before anything else that the living draw.
    pub(super) fn draw_first(&mut self, kind: EntityTypeId, random: &mut RandomStream) {
        if kind == entity_types::ZOMBIE_VILLAGER {
            self.former_life = Some(Box::new(FormerLife::random(random)));
        }
    }
}

impl Hooks for Zombie {
    fn after_set_up(store: &mut impl Store, id: EntityId) {
        // The drowned has a set-up of its own, which is not here.
        if store.body(id).record.id != entity_types::DROWNED {
            outfit::set_up(store, id);
        }
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let body = store.body_mut(id);
        if let Some(breaks_doors) = keys.flag("CanBreakDoors") {
            set_breaks_doors(body, breaks_doors);
        }
        let Some(zombie) = body.own.get_mut::<Self>() else { return };
        set(&mut zombie.water_ticks, keys.int("InWaterTime"));
        set(&mut zombie.drowning, keys.int("DrownedConversionTime").map(|ticks| (ticks >= 0).then_some(ticks)));
        infection::load(store, id, keys);
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let body = store.body(id);
        let Some(zombie) = body.own.get::<Self>() else { return };
        let water_ticks = if body.facts.has(EntityFlag::InWater) { zombie.water_ticks } else { -1 };
        saved.extend([
            ("CanBreakDoors".into(), flag(body.has(BodyFlag::BreaksDoors))),
            ("InWaterTime".into(), Tag::Int(water_ticks)),
            ("DrownedConversionTime".into(), Tag::Int(zombie.drowning.unwrap_or(-1))),
        ]);
        if let Some(life) = &zombie.former_life {
            life.save(saved);
        }
    }

    fn before_base_tick(store: &mut impl Store, id: EntityId) {
        if store.is_alive(id) {
            soak(store, id);
            infection::advance_cure(store, id);
        }
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        infection::offer_cure(store, id, click)
    }

    fn after_hurt(store: &mut impl Store, id: EntityId, source: DamageSource, _: f32) {
        reinforcements::call(store, id, source);
    }

    fn claims_victim(store: &mut impl Store, id: EntityId, victim: EntityId) -> bool {
        infection::takes_hold(store, id, victim)
    }

    fn convert_victim(store: &mut impl Store, id: EntityId, victim: EntityId) {
        infection::infect(store, id, victim);
    }

    fn baby_pitch(store: &impl Store, id: EntityId) -> f32 {
        if store.body(id).record.id == entity_types::ZOMBIE_VILLAGER { 2.0 } else { sounds::BABY_PITCH }
    }

    fn vanishes_when_far(store: &impl Store, id: EntityId) -> bool {
        store.body(id).own.get::<Self>().and_then(|it| it.former_life.as_ref()).is_none_or(|life| !life.is_valued())
    }
}

fn set_breaks_doors(body: &mut EntityBody, breaks_doors: bool) {
    if body.has(BodyFlag::BreaksDoors) != breaks_doors {
        body.flags.set(BodyFlag::BreaksDoors, breaks_doors);
        if let Some(pilot) = body.pilot_mut() {
            pilot.navigator.profile.opens_doors = breaks_doors;
        }
    }
}

/// Under water, a husk becomes a zombie, and a zombie a drowned.
fn soak(store: &mut impl Store, id: EntityId) {
    let Parts { body, blocks, .. } = store.parts(id);
    let (kind, event) = match body.record.id {
        entity_types::ZOMBIE => (entity_types::DROWNED, LevelEvent::ZombieDrowned),
        entity_types::HUSK => (entity_types::ZOMBIE, LevelEvent::HuskDrowned),
        _ => return,
    };
    let (has_ai, is_submerged) = (!body.has(BodyFlag::NoAi), fluids::is_under_water(blocks, body.facts.eyes()));
    let Some(zombie) = body.own.get_mut::<Zombie>().filter(|_| has_ai) else { return };
    let was_submerged = std::mem::replace(&mut zombie.was_submerged, is_submerged);
    match zombie.drowning {
        Some(0) => {
            let breaks_doors = body.has(BodyFlag::BreaksDoors);
            let new = conversion::convert_with_gear(store, id, kind);
            set_breaks_doors(store.body_mut(new), breaks_doors);
            outfit::roll_attributes(store, new, outfit::Occasion::Conversion);
            sounds::announce(store, new, event);
        }
        Some(left) => zombie.drowning = Some(left - 1),
        None if was_submerged => {
            zombie.water_ticks = zombie.water_ticks.saturating_add(1);
            zombie.drowning = (zombie.water_ticks >= SOAKING_TICKS).then_some(DROWNING_TICKS);
        }
        None => zombie.water_ticks = -1,
    }
}
