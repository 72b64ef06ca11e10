//! A camel's body: grazing, eating, being ridden, and staying put while it sits.

mod seats;

use brain_core::{Compound, Random};
use brain_data::{BlockState, StepSound, block_tags, entity_types, items};
use brain_host::{BlockKey, BodyFlag, EntityFlag, EntityId, EntityKey, EquipmentSlot, GameEvent, MindQueries, Vec3};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::click::Click;
use crate::cue::Cue;
use crate::mounts::{self, Dash};
use crate::saving::{Keys, flag, set};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{age, damage, feeding, gear, riding, sounds, vibrations};

const HEAD_LIMIT: f32 = 30.0;
const HEALS_ONCE_IN: i32 = 900;
const GRAZES_ONCE_IN: i32 = 300;
const GRAZING_TICKS: u8 = 50;
const HEALING_FROM_FOOD: f32 = 2.0;
const GROWTH_FROM_FOOD: i32 = 200;
const DASH_COOLDOWN: u8 = 55;
/// Players take only two of its seats.
const SEATS_FOR_PLAYERS: usize = 2;

/// The id of a sound, for a camel or a husk.
macro_rules! sound {
    ($body:expr, $name:literal) => {
        if is_husk($body) { concat!("entity.camel_husk.", $name) } else { concat!("entity.camel.", $name) }
    };
}

/// What only a camel or camel husk has.
#[derive(Clone, Debug, Default)]
pub struct Camel {
    /// For how long it has been grazing, if it is.
    grazed_ticks: Option<u8>,
    pub(super) dash: Dash,
    /// The keys of the horse family, which no rule reads of a camel.
    pub(super) is_tame: bool,
    pub(super) is_bred: bool,
}

impl Camel {
    pub(super) fn is_grazing(&self) -> bool {
        self.grazed_ticks.is_some()
    }
}

impl Hooks for Camel {
    fn baby_chance(_: &impl Store, _: EntityId) -> Option<f32> {
        Some(0.2)
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Some(camel) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(&mut camel.grazed_ticks, keys.flag("EatingHaystack").map(|grazes| grazes.then_some(0)));
        set(&mut camel.is_tame, keys.flag("Tame"));
        set(&mut camel.is_bred, keys.flag("Bred"));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(camel) = store.body(id).own.get::<Self>() else { return };
        let flags = [("EatingHaystack", camel.is_grazing()), ("Tame", camel.is_tame), ("Bred", camel.is_bred)];
        saved.extend(flags.map(|(key, is_set)| (key.to_owned(), flag(is_set))));
    }

    /// A dying camel goes on, unless it is saddled and ridden.
    fn is_immobile(store: &impl Store, id: EntityId) -> bool {
        let body = store.body(id);
        let is_mount = !body.ride.passengers.is_empty() && body.equipped(EquipmentSlot::Saddle).is_some();
        is_grazing(body) || (!body.facts.is_alive() && is_mount)
    }

    /// Now and then it swishes its tail.
    fn before_ai_step(store: &mut impl Store, id: EntityId) {
        store.body_mut(id).random.discard(1, DrawKind::Int(200));
    }

    fn keeps_gaze(store: &impl Store, id: EntityId) -> bool {
        riding::driver(store, id).is_some()
    }

    fn keeps_heading(store: &impl Store, id: EntityId) -> bool {
        refuses_to_move(store.body(id))
    }

    fn before_travel(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        if refuses_to_move(body) && body.facts.has(EntityFlag::OnGround) {
            let steering = &mut body.steering;
            (steering.velocity, steering.sideways, steering.forward) = (Vec3::ZERO.up(steering.velocity.y), 0.0, 0.0);
        }
    }

    fn after_tick(store: &mut impl Store, id: EntityId) {
        tick_dash(store, id);
        let Parts { body, blocks, .. } = store.parts(id);
        if refuses_to_move(body) {
            body.rein_in_head(HEAD_LIMIT);
        }
        if body.facts.is_alive() && body.random.one_in(HEALS_ONCE_IN) {
            damage::heal(body, 1.0);
        }
        let Some(camel) = body.own.get_mut::<Self>().filter(|_| body.facts.is_alive()) else { return };
        if camel.grazed_ticks.is_none()
            && body.ride.passengers.is_empty()
            && body.random.one_in(GRAZES_ONCE_IN)
            && blocks.info(body.facts.block().below()).block.is(BlockKey::GrassBlock)
        {
            camel.grazed_ticks = Some(0);
        }
        camel.grazed_ticks = camel.grazed_ticks.map(|ticks| ticks + 1).filter(|&ticks| ticks <= GRAZING_TICKS);
    }

    fn on_landing(store: &mut impl Store, id: EntityId, distance: f64) {
        let is_baby = store.facts(id).has(EntityFlag::Baby);
        if distance > 1.0 {
            sounds::play_with(
                store,
                id,
                if is_baby { "entity.baby_horse.land" } else { "entity.horse.land" },
                0.4,
                1.0,
            );
        }
    }

    fn on_clicked(store: &mut impl Store, id: EntityId) {
        if is_husk(store.body(id)) {
            store.body_mut(id).flags.set(BodyFlag::Persistent, true);
        }
    }

    /// It takes every click but food that does it no good.
    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        let is_adult = !store.facts(id).has(EntityFlag::Baby);
        if is_adult && click.is_sneaking(store) {
            store.level_mut().cue(Cue::Inventory { player: click.player, mount: id });
        } else if gear::put_on(store, id, click) {
            return true;
        } else if feeding::holds_food(store, id, click) {
            return eat(store, id, click);
        } else if is_adult && store.body(id).ride.passengers.len() < SEATS_FOR_PLAYERS {
            mounts::climb_on(store, id, click);
        } else if !is_adult && click.holds(store, items::GOLDEN_DANDELION) {
            return feeding::give_dandelion(store, id, click);
        }
        true
    }

    fn on_pulled(store: &mut impl Store, id: EntityId) {
        stop_grazing(store.body_mut(id));
    }

    fn on_boarded(store: &mut impl Store, id: EntityId, rider: EntityId) {
        if store.facts(rider).is(EntityKey::Player) {
            let body = store.body_mut(id);
            stop_grazing(body);
            let (yaw, pitch) = (body.steering.yaw, body.steering.pitch);
            store.body_mut(rider).face(yaw, pitch);
        }
    }

    fn start_dash(store: &mut impl Store, id: EntityId) -> Option<&'static str> {
        let body = store.body_mut(id);
        let is_willing = !refuses_to_move(body);
        body.own
            .get_mut::<Self>()
            .filter(|camel| is_willing && camel.dash.cooldown == 0)?
            .dash
            .set(true, DASH_COOLDOWN);
        Some(sound!(body, "dash"))
    }

    fn obeys_rider(store: &impl Store, id: EntityId) -> bool {
        store.body(id).equipped(EquipmentSlot::Saddle).is_some()
    }

    fn seat(store: &impl Store, id: EntityId, rider: EntityId) -> Vec3 {
        seats::seat(store, id, rider)
    }

    fn step_sound(store: &impl Store, id: EntityId, floor: BlockState) -> Option<StepSound> {
        let (body, is_sand) = (store.body(id), store.catalog().is(floor, block_tags::CAMEL_SAND_STEP_SOUND_BLOCKS));
        match body.stature().sounds.step {
            Some(StepSound::Own(_, volume, pitch)) if is_sand => {
                Some(StepSound::Own(sound!(body, "step_sand"), volume, pitch))
            }
            usual => usual,
        }
    }

    fn saddle_sound(store: &impl Store, id: EntityId) -> &'static str {
        sound!(store.body(id), "saddle")
    }

    fn lands_softly(_: &impl Store, _: EntityId) -> bool {
        true
    }

    fn is_pushable(store: &impl Store, id: EntityId) -> bool {
        store.body(id).ride.passengers.is_empty()
    }
}

/// All that food can do for it, at once. Says whether it did anything.
fn eat(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let heals = store.body(id).is_wounded();
    damage::heal(store.body_mut(id), HEALING_FROM_FOOD);
    let (loves, grows) = (feeding::start_love(store, id, click), feeding::is_growing(store, id));
    if grows {
        // The place of a green spark.
        store.body_mut(id).random.discard(3, DrawKind::Double);
        age::grow_by(store, id, GROWTH_FROM_FOOD);
    }
    if !(heals || loves || grows) {
        return false;
    }
    let body = store.body_mut(id);
    if !body.is_silent {
        let (sound, pitch) = (sound!(body, "eat"), 1.0 + sounds::waver(&mut body.random) * 0.2);
        sounds::play_with(store, id, sound, 1.0, pitch);
    }
    vibrations::emit_from(store, id, GameEvent::Eat);
    click.spend(store);
    click.swing(store);
    true
}

fn tick_dash(store: &mut impl Store, id: EntityId) {
    let body = store.body_mut(id);
    let Some(camel) = body.own.get_mut::<Camel>() else { return };
    let has_landed = body.facts.flags.intersects([EntityFlag::OnGround, EntityFlag::InWater, EntityFlag::Riding]);
    if has_landed || body.flags.contains(BodyFlag::InLava) {
        camel.dash.end_if_due(DASH_COOLDOWN);
    }
    if camel.dash.cool_down() {
        sounds::plain(store, id, sound!(store.body(id), "dash_ready"));
    }
}

fn stop_grazing(body: &mut EntityBody) {
    if let Some(camel) = body.own.get_mut::<Camel>() {
        camel.grazed_ticks = None;
    }
}

fn is_husk(body: &EntityBody) -> bool {
    body.record.id == entity_types::CAMEL_HUSK
}

fn is_grazing(body: &EntityBody) -> bool {
    body.own.get::<Camel>().is_some_and(Camel::is_grazing)
}

/// Whether it sits or is changing its pose.
fn refuses_to_move(body: &EntityBody) -> bool {
    body.summary().is_some_and(MindQueries::refuses_to_move)
}
