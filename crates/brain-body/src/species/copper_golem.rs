//! A copper golem's oxidation, its wax and its statue.

use std::ops::RangeInclusive;

use brain_core::{Compound, Random, Tag, closed_set};
use brain_data::property::{FACING, STATUE_POSE, StatuePose};
use brain_data::{BlockState, BlockTrait, ItemStack, StepSound, blocks, item_tags, items};
use brain_host::{EntityId, EquipmentSlot, GameEvent, Key, LevelEvent, Slot, SoundCategory};

use super::{Hooks, lightning};
use crate::blocks::BlockGetter;
use crate::click::Click;
use crate::cue::Cue;
use crate::saving::{Keys, set};
use crate::sounds::{self, BodySound};
use crate::store::{Parts, Store};
use crate::{death, footing, leashes, spawning, stacks, vibrations};

const STAGE_TICKS: RangeInclusive<i32> = 504_000..=552_000;
const STATUE_CHANCE: f32 = 0.0058;
/// What `next_weather_age` is before the first stage is scheduled, and under wax.
const UNSCHEDULED: i64 = -1;
const WAXED: i64 = -2;

closed_set! {
    /// The stages of oxidation, from the first.
    Weathering {
        Unaffected = "unaffected",
        Exposed = "exposed",
        Weathered = "weathered",
        Oxidized = "oxidized",
    }
}

/// The id of a sound, for a golem that is weathered or worse.
macro_rules! rusty {
    ($stage:expr, $name:literal) => {
        match $stage {
            Some(Weathering::Weathered) => Some(concat!("entity.copper_golem_weathered.", $name)),
            Some(Weathering::Oxidized) => Some(concat!("entity.copper_golem_oxidized.", $name)),
            _ => None,
        }
    };
}

/// How far a copper golem has oxidized.
#[derive(Clone, Debug)]
pub struct CopperGolem {
    /// Its color, and its voice.
    pub stage: Weathering,
    /// The game time of the next stage.
    next_weather_age: i64,
}

impl Default for CopperGolem {
    fn default() -> Self {
        Self { stage: Weathering::Unaffected, next_weather_age: UNSCHEDULED }
    }
}

impl CopperGolem {
    /// The sound of a golem that has just come to life.
    pub fn play_spawn_sound(store: &mut impl Store, id: EntityId) {
        sounds::plain(store, id, "entity.copper_golem.spawn");
    }

    /// Cuts off the poppy that an iron golem has put on the antenna, and says whether this is a golem that had one.
    pub fn shear(store: &mut impl Store, id: EntityId) -> bool {
        const ANTENNA_HEIGHT: f64 = 1.5;
        let (antenna, position) = (Slot::Equipment(id, EquipmentSlot::Saddle), store.facts(id).position);
        let is_shearable = |flower: &ItemStack| store.catalog().is(flower.item, item_tags::SHEARABLE_FROM_COPPER_GOLEM);
        let is_golem = store.is_alive(id) && stage_of(store, id).is_some();
        if !(is_golem && stacks::stack(store, antenna).is_some_and(is_shearable)) {
            return false;
        }
        sounds::play_at(store, position, "entity.copper_golem.shear", SoundCategory::Players, 1.0, 1.0);
        if let Some(flower) = stacks::take(store, antenna, u32::MAX) {
            stacks::drop_item(store, position.up(ANTENNA_HEIGHT), flower);
        }
        true
    }

    /// Takes off a stage, and any wax with it. Says whether there was one.
    fn lose_stage(&mut self) -> bool {
        let Some(earlier) = self.stage.index().checked_sub(1) else { return false };
        *self = Self { stage: Weathering::ALL[earlier], next_weather_age: UNSCHEDULED };
        true
    }
}

impl Hooks for CopperGolem {
    fn set_up(store: &mut impl Store, id: EntityId) {
        Self::play_spawn_sound(store, id);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Some(golem) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(&mut golem.stage, keys.text("weather_state").and_then(Weathering::named));
        set(&mut golem.next_weather_age, keys.long("next_weather_age"));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(golem) = store.body(id).own.get::<Self>() else { return };
        saved.insert("weather_state".into(), Tag::String(golem.stage.name().into()));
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
            due if golem.stage < Weathering::Oxidized && now >= due => {
                golem.stage = Weathering::ALL[golem.stage.index() + 1];
                golem.next_weather_age = if golem.stage == Weathering::Oxidized { 0 } else { stage_after(due) };
            }
            _ => {
                let has_room =
                    golem.stage == Weathering::Oxidized && blocks.info(body.facts.block()).is(BlockTrait::Air);
                if has_room && level.random.float() <= STATUE_CHANCE {
                    turn_to_statue(store, id);
                }
            }
        }
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        shear(store, id, click) || wax(store, id, click) || scrape(store, id, click)
    }

    fn on_lightning(store: &mut impl Store, id: EntityId) {
        lightning::scorch(store, id);
        store.body_mut(id).own.get_mut().map(Self::lose_stage);
    }

    fn drop_belongings(store: &mut impl Store, id: EntityId) {
        death::spill_sure_drops(store, id);
    }

    fn own_sound(store: &impl Store, id: EntityId, sound: BodySound) -> Option<&'static str> {
        match sound {
            BodySound::Hurt => rusty!(stage_of(store, id), "hurt"),
            BodySound::Death => rusty!(stage_of(store, id), "death"),
            _ => None,
        }
    }

    fn step_sound(store: &impl Store, id: EntityId, _: BlockState) -> Option<StepSound> {
        let rusty = rusty!(stage_of(store, id), "step").map(|sound| StepSound::Own(sound, 1.0, 1.0));
        rusty.or(store.body(id).stature().sounds.step)
    }
}

fn stage_of(store: &impl Store, id: EntityId) -> Option<Weathering> {
    store.body(id).own.get::<CopperGolem>().map(|golem| golem.stage)
}

fn shear(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let is_shorn = click.holds(store, items::SHEARS) && CopperGolem::shear(store, id);
    if is_shorn {
        vibrations::emit(store, GameEvent::Shear, store.facts(id).position, Some(click.player));
        click.wear(store, 1);
    }
    is_shorn
}

fn wax(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let has_wax = click.holds(store, items::HONEYCOMB);
    let Parts { body, level, .. } = store.parts(id);
    let Some(golem) = body.own.get_mut::<CopperGolem>().filter(|it| has_wax && it.next_weather_age != WAXED) else {
        return false;
    };
    golem.next_weather_age = WAXED;
    level.cue(Cue::Level(body.facts.block(), LevelEvent::WaxOn));
    click.spend(store);
    click.swing(store);
    true
}

/// An axe takes off the wax, or else a stage.
fn scrape(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let has_axe = click.holds_any(store, item_tags::AXES);
    let Parts { body, level, .. } = store.parts(id);
    let Some(golem) = body.own.get_mut::<CopperGolem>().filter(|_| has_axe) else { return false };
    let event = if golem.next_weather_age == WAXED {
        golem.next_weather_age = UNSCHEDULED;
        LevelEvent::WaxOff
    } else if golem.lose_stage() {
        LevelEvent::Scraped
    } else {
        return false;
    };
    level.cue(Cue::Level(body.facts.block(), event));
    sounds::plain(store, id, "item.axe.scrape");
    click.wear(store, 1);
    click.swing(store);
    true
}

fn turn_to_statue(store: &mut impl Store, id: EntityId) {
    const POSES: [StatuePose; 4] = [StatuePose::Standing, StatuePose::Sitting, StatuePose::Running, StatuePose::Star];
    let body = store.body_mut(id);
    let facing = footing::compass(body.steering.yaw);
    let pose = POSES[body.random.int_below(POSES.len() as i32) as usize];
    let statue = BlockState::from(blocks::OXIDIZED_COPPER_GOLEM_STATUE).with(STATUE_POSE, pose).with(FACING, facing);
    let (pos, name) = (body.facts.block(), body.name.clone());
    store.place_statue(pos, statue, name);
    death::spill_sure_drops(store, id);
    spawning::discard(store, id);
    sounds::plain(store, id, "entity.copper_golem_become_statue");
    leashes::release(store, id);
}
