//! An armadillo's scutes.

use std::ops::RangeInclusive;

use brain_core::{Compound, Random, Tag};
use brain_data::{LootTableId, items, loot_tables};
use brain_host::{EntityFlag, EntityId, GameEvent};

use super::Hooks;
use crate::click::Click;
use crate::saving::{Keys, set};
use crate::sounds::{self, BodySound};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{feeding, loot, stacks, vibrations};

const SHEDDING_INTERVAL: RangeInclusive<i32> = 6000..=11_999;

/// What only an armadillo has.
#[derive(Clone, Debug, Default)]
pub struct Armadillo {
    /// The AI steps until it sheds a scute.
    scute_time: i32,
}

impl Hooks for Armadillo {
    fn on_created(store: &mut impl Store, id: EntityId) {
        grow_scute(store.body_mut(id));
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(armadillo) = store.body_mut(id).own.get_mut::<Self>() {
            set(&mut armadillo.scute_time, keys.int("scute_time"));
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let ticks = store.body(id).own.get::<Self>().map(|armadillo| armadillo.scute_time);
        saved.extend(ticks.map(|ticks| ("scute_time".into(), Tag::Int(ticks))));
    }

    /// A baby keeps a scute that is due until it has grown up.
    fn after_brain(store: &mut impl Store, id: EntityId) {
        let Parts { body, level, .. } = store.parts(id);
        let Some(armadillo) = body.own.get_mut::<Self>() else { return };
        armadillo.scute_time = armadillo.scute_time.saturating_sub(1);
        if armadillo.scute_time <= 0 && level.rules.mob_drops && !body.facts.has(EntityFlag::Baby) {
            drop_scutes(store, id, loot_tables::GAMEPLAY_ARMADILLO_SHED, GameEvent::EntityPlace);
            sounds::voice(store, id, BodySound::Shed);
            grow_scute(store.body_mut(id));
        }
    }

    fn after_tick(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        if body.posture().is_rolled_up {
            body.rein_in_head(0.0);
        }
    }

    /// It rolls up and stops dead before the hit knocks it back.
    fn flinches_first(_: &impl Store, _: EntityId) -> bool {
        true
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        const BRUSH_WEAR: u32 = 16;
        if !(click.holds(store, items::BRUSH) && brush(store, id)) {
            return feeding::feed(store, id, click);
        }
        click.wear(store, BRUSH_WEAR);
        true
    }

    fn play_eating_sound(store: &mut impl Store, id: EntityId) {
        sounds::voice(store, id, "entity.armadillo.eat");
    }

    fn own_sound(store: &impl Store, id: EntityId, sound: BodySound) -> Option<&'static str> {
        (sound == BodySound::Hurt && store.body(id).posture().is_rolled_up).then_some("entity.armadillo.hurt_reduced")
    }
}

/// Brushes a scute off a body, and says whether that is an adult armadillo.
pub fn brush(store: &mut impl Store, id: EntityId) -> bool {
    let has_scutes = store.body(id).own.get::<Armadillo>().is_some() && !store.facts(id).has(EntityFlag::Baby);
    if has_scutes {
        drop_scutes(store, id, loot_tables::BRUSH_ARMADILLO, GameEvent::EntityInteract);
        sounds::plain(store, id, "entity.armadillo.brush");
    }
    has_scutes
}

fn grow_scute(body: &mut EntityBody) {
    if let Some(armadillo) = body.own.get_mut::<Armadillo>() {
        armadillo.scute_time = body.random.between(SHEDDING_INTERVAL);
    }
}

fn drop_scutes(store: &mut impl Store, id: EntityId, table: LootTableId, event: GameEvent) {
    for stack in loot::roll_for(store, id, table) {
        stacks::drop_at_feet(store, id, stack);
    }
    vibrations::emit_from(store, id, event);
}
