//! The body of a slime or magma cube: its size, its hops, its touch and its splitting.

use std::f32::consts::PI;

use brain_core::{Compound, Random, Tag};
use brain_data::{LootEntity, damage_types, entity_types};
use brain_host::{Attribute, BodyFlag, EntityFlag, EntityId, LocalDifficulty, Vec3};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::chance::DrawKind;
use crate::damage::{self, DamageSource};
use crate::physics::travel;
use crate::saving::{Keys, flag, set};
use crate::shape::refresh_body;
use crate::sounds::{self, BodySound};
use crate::state::EntityBody;
use crate::store::{Parts, Store};
use crate::{conversion, spawning};

/// How far a cube's touch reaches beyond its box.
const MELEE_REACH: f64 = 0.828_285_648_512_600_4;

/// What only a slime or magma cube has.
#[derive(Clone, Debug, Default)]
pub struct Cube {
    size: u8,
    was_on_ground: bool,
}

impl Cube {
    /// How many times as large as the smallest it is.
    pub fn size(&self) -> u8 {
        self.size
    }
}

impl Hooks for Cube {
    fn on_created(store: &mut impl Store, id: EntityId) {
        set_size(store, id, 1);
        let body = store.body_mut(id);
        let heading = 180.0 * body.steering.yaw / PI;
        if let Some(pilot) = body.pilot_mut() {
            pilot.controls.movement.head(heading, false);
        }
    }

    /// A new one has the size 1, 2 or 4, and is likelier to be large where the game is hard.
    fn set_up(store: &mut impl Store, id: EntityId) {
        let level = store.level_mut();
        let growth_chance = 0.5 * LocalDifficulty::new(&level.info, 0).special_factor();
        let mut doublings = level.random.int_below(3);
        if doublings < 2 && level.random.float() < growth_chance {
            doublings += 1;
        }
        set_size(store, id, 1 << doublings);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        match keys.int("Size").map(|size| size.clamp(0, 126) as u8 + 1) {
            Some(size) if store.body(id).ticks_lived == 0 => set_size(store, id, size),
            // A merge loads the old health and attributes over those of the new size.
            Some(size) => resize(store, id, size),
            None => {}
        }
        if let Some(cube) = store.body_mut(id).own.get_mut::<Self>() {
            set(&mut cube.was_on_ground, keys.flag("wasOnGround"));
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(cube) = store.body(id).own.get::<Self>() else { return };
        saved.insert("Size".into(), Tag::Int(i32::from(cube.size) - 1));
        saved.insert("wasOnGround".into(), flag(cube.was_on_ground));
    }

    fn after_jump(store: &mut impl Store, id: EntityId) {
        let Parts { body, blocks, .. } = store.parts(id);
        let boost = if is_magma(body) { f32::from(size_of(body)) * 0.1 } else { 0.0 };
        body.steering.velocity.y = (travel::jump_power(body, blocks) + boost).into();
    }

    fn before_travel(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        if is_magma(body) && body.has(BodyFlag::InLava) && body.steering.jumping && travel::is_afloat(body) {
            body.steering.velocity.y = (0.22 + f32::from(size_of(body)) * 0.05).into();
        }
        if body.pilot_mut().is_some_and(|pilot| pilot.controls.movement.take_hop()) {
            let pitch = voice_pitch(body) * if size_of(body) == 1 { 1.4 } else { 0.8 };
            sounds::play_with(store, id, BodySound::Jump, Self::voice_volume(store, id), pitch);
        }
    }

    /// It lands with a squish, and a ring of particles whose draws are the body's.
    fn after_tick(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        let is_on_ground = body.facts.has(EntityFlag::OnGround);
        let Some(cube) = body.own.get_mut::<Self>() else { return };
        if !std::mem::replace(&mut cube.was_on_ground, is_on_ground) && is_on_ground {
            body.random.discard(2 * (body.facts.size.width * 32.0).ceil() as u32, DrawKind::Float);
            let pitch = voice_pitch(body) / 0.8;
            sounds::play_with(store, id, BodySound::Squish, Self::voice_volume(store, id), pitch);
        }
    }

    fn before_corpse_goes(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        let (kind, facts, size) = (body.record.id, body.facts, size_of(body));
        if size <= 1 {
            return;
        }
        for index in 0..body.random.between(2..=4) {
            let [x, z] = [index % 2, index / 2].map(|side| f64::from((side as f32 - 0.5) * (facts.size.width / 2.0)));
            let child = spawning::make(store, kind, facts.position + Vec3::new(x, 0.5, z));
            conversion::hand_down(store, id, child);
            set_size(store, child, size / 2);
            store.body_mut(child).steering.yaw = store.body_mut(id).random.float() * 360.0;
            spawning::add(store, child);
        }
    }

    fn describe_for_loot(store: &impl Store, id: EntityId, entity: &mut LootEntity) {
        entity.cube_size = Some(size_of(store.body(id)));
    }

    fn size_factor(store: &impl Store, id: EntityId) -> f32 {
        size_of(store.body(id)).into()
    }

    fn voice_volume(store: &impl Store, id: EntityId) -> f32 {
        0.4 * f32::from(size_of(store.body(id)))
    }

    fn own_sound(store: &impl Store, id: EntityId, sound: BodySound) -> Option<&'static str> {
        let body = store.body(id);
        let (is_slime, is_small) = (body.record.id == entity_types::SLIME, body.own.get::<Self>()?.size() == 1);
        Some(match (sound, is_slime, is_small) {
            (BodySound::Attack, ..) => "entity.slime.attack",
            (BodySound::Hurt, false, false) => "entity.magma_cube.hurt",
            (BodySound::Hurt, true, false) => "entity.slime.hurt",
            (BodySound::Death, false, false) => "entity.magma_cube.death",
            (BodySound::Death, true, false) => "entity.slime.death",
            (BodySound::Jump, false, _) => "entity.magma_cube.jump",
            (BodySound::Jump, true, false) => "entity.slime.jump",
            (BodySound::Jump, true, true) => "entity.slime.jump_small",
            (BodySound::Squish, false, false) => "entity.magma_cube.squish",
            (BodySound::Squish, false, true) => "entity.magma_cube.squish_small",
            (BodySound::Squish, true, false) => "entity.slime.squish",
            (BodySound::Squish, true, true) => "entity.slime.squish_small",
            _ => return None,
        })
    }

    fn experience(store: &mut impl Store, id: EntityId) -> i32 {
        store.body(id).own.get::<Self>().map_or(0, |cube| cube.size().into())
    }
}

/// Has a body, if it is a cube, hurt a player or an iron golem that has come up against it.
pub(super) fn sting(store: &mut impl Store, id: EntityId, victim: EntityId) {
    let (body, other) = (store.body(id), store.facts(victim));
    let Some(cube) = body.own.get::<Cube>() else { return };
    let can_sting = (is_magma(body) || cube.size > 1)
        && body.facts.is_alive()
        && !body.has(BodyFlag::NoAi)
        && body.facts.bounds().grown(MELEE_REACH, 0.0).intersects(other.bounds())
        && store.blocks().line_of_sight(body.facts.eyes(), other.eyes());
    let amount = body.attribute(Attribute::AttackDamage) as f32 + if is_magma(body) { 2.0 } else { 0.0 };
    if can_sting && damage::hurt(store, victim, DamageSource::new(damage_types::MOB_ATTACK).by(id), amount) {
        let pitch = voice_pitch(store.body_mut(id));
        sounds::play(store, id, BodySound::Attack, pitch);
    }
}

fn is_magma(body: &EntityBody) -> bool {
    body.record.id == entity_types::MAGMA_CUBE
}

fn size_of(body: &EntityBody) -> u8 {
    body.own.get().map_or(1, Cube::size)
}

fn voice_pitch(body: &mut EntityBody) -> f32 {
    sounds::waver(&mut body.random) * 0.2 + 1.0
}

/// Gives it a size, with the health and the attributes that go with it.
fn set_size(store: &mut impl Store, id: EntityId, size: u8) {
    let body = store.body_mut(id);
    let armor = if is_magma(body) { 3.0 * f64::from(size) } else { 0.0 };
    let Some(living) = &mut body.living else { return };
    let health = f64::from(size).powi(2);
    living.attributes.set_base(Attribute::MaxHealth, health);
    living.attributes.set_base(Attribute::MovementSpeed, (0.2 + 0.1 * f32::from(size)).into());
    living.attributes.set_base(Attribute::AttackDamage, size.into());
    living.attributes.set_base(Attribute::Armor, armor);
    living.vitals.health = health as f32;
    resize(store, id, size);
}

/// A change of size also lines it up with its head.
fn resize(store: &mut impl Store, id: EntityId, size: u8) {
    let body = store.body_mut(id);
    let Some(cube) = body.own.get_mut::<Cube>() else { return };
    if std::mem::replace(&mut cube.size, size).max(1) != size {
        (body.steering.yaw, body.steering.body_yaw) = (body.steering.head_yaw, body.steering.head_yaw);
    }
    refresh_body(store, id);
}
