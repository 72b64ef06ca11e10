//! A copper golem's oxidation.

use std::ops::RangeInclusive;

use brain_core::{Compound, Random, Tag};
use brain_data::{BlockTrait, blocks};
use brain_host::{EntityId, EquipmentSlot, Key, Slot};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::saving::{Keys, set};
use crate::store::{Parts, Store};
use crate::{spawning, stacks};

/// The values of `weather_state`.
const STAGES: [&str; 4] = ["unaffected", "exposed", "weathered", "oxidized"];
const OXIDIZED: usize = STAGES.len() - 1;
const STAGE_TICKS: RangeInclusive<i32> = 504_000..=552_000;
const STATUE_CHANCE: f32 = 0.0058;
/// What `next_weather_age` is before the first stage is scheduled, and under wax.
const UNSCHEDULED: i64 = -1;
const WAXED: i64 = -2;

/// How far a copper golem has oxidized.
#[derive(Clone, Debug)]
pub struct CopperGolem {
    /// From 0, unaffected, to 3.
    stage: usize,
    /// The game time of the next stage.
    next_weather_age: i64,
}

impl Default for CopperGolem {
    fn default() -> Self {
        Self { stage: 0, next_weather_age: UNSCHEDULED }
    }
}

impl Hooks for CopperGolem {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Some(golem) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(&mut golem.stage, STAGES.iter().position(|&stage| keys.text("weather_state") == Some(stage)));
        set(&mut golem.next_weather_age, keys.long("next_weather_age"));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(golem) = store.body(id).own.get::<Self>() else { return };
        saved.insert("weather_state".into(), Tag::String(STAGES[golem.stage].into()));
        saved.insert("next_weather_age".into(), Tag::Long(golem.next_weather_age));
    }

    fn after_tick(store: &mut impl Store, id: EntityId) {
        let Parts { body, blocks, level } = store.parts(id);
        let Some(golem) = body.own.get_mut::<Self>() else { return };
        let now = level.info.time;
        let mut stage_after = |time: i64| time.saturating_add(level.random.between(STAGE_TICKS).into());
        match golem.next_weather_age {
            WAXED => {}
            UNSCHEDULED => golem.next_weather_age = stage_after(now),
            due if golem.stage < OXIDIZED && now >= due => {
                golem.stage += 1;
                golem.next_weather_age = if golem.stage == OXIDIZED { 0 } else { stage_after(due) };
            }
            _ => {
                let has_room = golem.stage == OXIDIZED && blocks.info(body.facts.block()).is(BlockTrait::Air);
                if has_room && level.random.float() <= STATUE_CHANCE {
                    turn_to_statue(store, id);
                }
            }
        }
    }
}

fn turn_to_statue(store: &mut impl Store, id: EntityId) {
    store.set_block(store.facts(id).block(), blocks::OXIDIZED_COPPER_GOLEM_STATUE.into());
    for &slot in EquipmentSlot::ALL {
        if store.body(id).living.as_ref().is_some_and(|living| living.belongings.is_sure_drop(slot))
            && let Some(stack) = stacks::take(store, Slot::Equipment(id, slot), u32::MAX)
        {
            stacks::drop_at_feet(store, id, stack);
        }
    }
    spawning::discard(store, id);
}
