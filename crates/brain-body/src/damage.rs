//! Hits, knockback and healing.

use brain_core::Random;
use brain_data::{Catalog, DamageTypeId, EntityTrait, damage_type_tags, damage_types, entity_type_tags};
use brain_host::{
    Attribute, Damage, Difficulty, Entity, EntityFlag, EntityId, EntityKey, Event, GameEvent, Hurt, HurtOutcome,
    MindQueries, StatusEffect, Vec3,
};

use crate::blocks::BlockGetter;
use crate::cue::Cue;
use crate::host::BodyHost;
use crate::physics::travel;
use crate::sounds::{self, BodySound};
use crate::state::{Defenses, EntityBody};
use crate::store::{Parts, Store};
use crate::{age, death, minds, omissions, sleeping, spawning, species, vehicles, vibrations};

const KNOCKBACK: f64 = 0.4_f32 as f64;

/// What hurts, and who is behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DamageSource {
    /// The type of damage.
    pub kind: DamageTypeId,
    /// What touched the victim, such as an arrow.
    pub direct: Option<EntityId>,
    /// Who is to blame, such as the archer.
    pub cause: Option<EntityId>,
    /// Where it comes from, if not from its direct entity.
    pub origin: Option<Vec3>,
    /// The way that it knocks its victim, if not away from where it comes from.
    pub heading: Option<Vec3>,
}

impl DamageSource {
    /// Damage from nobody and nowhere.
    pub const fn new(kind: DamageTypeId) -> Self {
        Self { kind, direct: None, cause: None, origin: None, heading: None }
    }

    /// This damage, dealt by an entity that is also to blame for it.
    #[must_use]
    pub const fn by(self, attacker: EntityId) -> Self {
        Self { direct: Some(attacker), cause: Some(attacker), ..self }
    }

    /// What minds are told of it.
    fn facts(self, amount: f32, catalog: &Catalog) -> Damage {
        let mut damage = Damage::new(catalog.damage_types[self.kind].keys, amount);
        (damage.direct, damage.cause) = (self.direct, self.cause);
        damage
    }
}

/// Tries to hurt an entity, and tells its mind how that went. Says whether it landed.
pub fn hurt(store: &mut impl Store, id: EntityId, source: DamageSource, amount: f32) -> bool {
    let Some(body) = store.get(id) else { return false };
    if body.living.is_none() {
        return !is_immune(store, id, source) && species::hurt_lifeless(store, id, source, amount);
    }
    if let Some(has_landed) = species::take_hit_otherwise(store, id, source) {
        return has_landed;
    }
    let body = store.body(id);
    let (health_before, damage) = (body.health(), source.facts(amount, store.catalog()));
    let outcome = match let_through(store, id, &damage) {
        Some(amount) => take_hit(store, id, source, amount),
        None => HurtOutcome::Failed,
    };
    let mut hurt = Hurt::new(damage, health_before, outcome);
    if hurt.landed() && source.kind != damage_types::GENERIC_KILL {
        omissions::after_hit(store, id, source);
    }
    hurt.precedes_knockback = species::flinches_first(store, id);
    let is_fatal = hurt.landed() && !store.is_alive(id);
    if hurt.precedes_knockback {
        minds::tell(store, id, Event::Hurt(hurt));
    }
    if outcome == HurtOutcome::FullHit {
        reel(store, id, source);
    }
    let reaction = (!hurt.precedes_knockback).then_some(hurt);
    if is_fatal {
        death::die_of(store, id, source, reaction);
    } else if let Some(hurt) = reaction {
        minds::tell(store, id, Event::Hurt(hurt));
    }
    if hurt.landed() && store.get(id).is_some() {
        species::after_hurt(store, id, source, health_before);
    }
    hurt.landed()
}

/// Tries to hurt an entity with damage from nobody.
pub fn suffer(store: &mut impl Store, id: EntityId, kind: DamageTypeId, amount: f32) {
    hurt(store, id, DamageSource::new(kind), amount);
}

/// The ordinary attack, with the attacker's damage and knockback. Says whether it landed.
pub fn attack(store: &mut impl Store, attacker: EntityId, victim: EntityId, kind: DamageTypeId) -> bool {
    let body = store.body(attacker);
    let (amount, knockback) =
        (body.attribute(Attribute::AttackDamage), body.attribute(Attribute::AttackKnockback) / 2.0);
    let landed = hurt(store, victim, DamageSource::new(kind).by(attacker), amount as f32);
    if landed && knockback > 0.0 {
        shove(store, attacker, victim, knockback);
    }
    landed
}

/// Knocks a victim back along the attacker's yaw, which costs the attacker some of its speed.
pub(crate) fn shove(store: &mut impl Store, attacker: EntityId, victim: EntityId, strength: f64) {
    const RECOIL: f64 = 0.6;
    let steering = &mut store.body_mut(attacker).steering;
    steering.velocity = steering.velocity.scaled(Vec3::new(RECOIL, 1.0, RECOIL));
    let heading = travel::heading(steering.yaw);
    knock(store, victim, strength, heading);
}

/// What `/kill` does.
pub fn kill(store: &mut impl Store, id: EntityId) {
    if store.facts(id).has(EntityFlag::Living) {
        suffer(store, id, damage_types::GENERIC_KILL, f32::MAX);
    } else if vehicles::is_vehicle(store.body(id)) {
        vehicles::remove(store, id);
    } else {
        spawning::remove(store, id);
    }
}

/// Gives a body health, unless it is dying.
pub fn heal(body: &mut EntityBody, amount: f32) {
    if let Some(living) = body.living.as_mut().filter(|_| body.facts.is_alive()) {
        living.vitals.health = (living.vitals.health + amount).min(living.attributes[Attribute::MaxHealth] as f32);
    }
}

/// Knocks a body along the level part of `heading`, less its resistance. An ordinary hit has the strength 0.4.
pub fn knock_back(body: &mut EntityBody, strength: f64, heading: Vec3) {
    let power = strength * (1.0 - body.attribute(Attribute::KnockbackResistance));
    if power <= 0.0 || body.facts.is(EntityKey::Player) || body.posture().is_frozen {
        return;
    }
    let mut way = heading.horizontal();
    while way.length_squared() < 1e-5_f32.into() {
        way = -Vec3::new(body.random.triangle(0.0, 0.01), 0.0, body.random.triangle(0.0, 0.01));
    }
    body.steering.velocity = velocity_after_knockback(&body.facts, body.steering.velocity, power, way);
}

/// Knocks any entity back. A player's client moves it, so that is only told.
pub(crate) fn knock(store: &mut impl Store, id: EntityId, strength: f64, heading: Vec3) {
    let Parts { body, level, .. } = store.parts(id);
    knock_back(body, strength, heading);
    let power = strength * (1.0 - body.attribute(Attribute::KnockbackResistance));
    if body.facts.is(EntityKey::Player) && power > 0.0 {
        let velocity = velocity_after_knockback(&body.facts, body.steering.velocity, power, heading.horizontal());
        level.cue(Cue::Thrown(id, velocity));
    }
}

/// The velocity of an entity that is knocked along the level `way`, with the `power` that its resistance has left.
pub fn velocity_after_knockback(victim: &Entity, old: Vec3, power: f64, way: Vec3) -> Vec3 {
    const HIGHEST_HOP: f64 = 0.4;
    let rise = if victim.has(EntityFlag::OnGround) { HIGHEST_HOP.min(old.y / 2.0 + power) } else { old.y };
    (old.horizontal() * 0.5 + way.unit() * power).up(rise)
}

/// What the victim's mind lets through: a shell takes some of it, and a buried warden none.
fn let_through(store: &mut impl Store, id: EntityId, damage: &Damage) -> Option<f32> {
    match store.body(id).summary().cloned() {
        Some(summary) => summary.damage_taken(&BodyHost::new(store, id), damage),
        None => Some(damage.amount),
    }
}

fn take_hit(store: &mut impl Store, id: EntityId, source: DamageSource, amount: f32) -> HurtOutcome {
    let amount = scaled_for_difficulty(store, id, source, amount.max(0.0));
    let Some(amount) = amount.filter(|_| !is_immune(store, id, source)) else { return HurtOutcome::Failed };
    sleeping::rouse(store, id);
    let is_by_player = source.cause.and_then(|cause| store.get(cause)).is_some_and(|it| it.facts.is(EntityKey::Player));
    let Parts { body, blocks, level } = store.parts(id);
    let defenses = defenses(body, source.kind, blocks.catalog());
    let Some(living) = &mut body.living else { return HurtOutcome::Failed };
    living.idle_ticks = 0;
    let Some(wound) = living.vitals.take_hit(amount, defenses) else { return HurtOutcome::Failed };
    living.vitals.last_cause = source.cause.map(|cause| (cause, level.info.time));
    if is_by_player {
        living.vitals.last_hurt_by_player = Some(level.info.time);
    }
    // It is dying before the hit makes its vibration, so no warden hears a killing blow.
    body.facts.flags.set(EntityFlag::Dying, living.vitals.health <= 0.0);
    age::set_love(body, 0);
    if wound.health_lost > 0.0 {
        vibrations::emit_from(store, id, GameEvent::EntityDamage);
    }
    if wound.is_full { HurtOutcome::FullHit } else { HurtOutcome::PartialHit }
}

/// What only a full hit does: it knocks the body back, and makes it cry out.
fn reel(store: &mut impl Store, id: EntityId, source: DamageSource) {
    store.level_mut().cue(Cue::Hurt { victim: id, kind: source.kind, cause: source.cause, direct: source.direct });
    if !store.catalog().is(source.kind, damage_type_tags::NO_KNOCKBACK) {
        let direct = source.direct.and_then(|direct| store.get(direct));
        let origin = source.origin.or(direct.map(|direct| direct.facts.position));
        let position = store.facts(id).position;
        knock(store, id, KNOCKBACK, source.heading.unwrap_or(position - origin.unwrap_or(position)));
    }
    sounds::hush(store, id);
    sounds::voice(store, id, if store.is_alive(id) { BodySound::Hurt } else { BodySound::Death });
}

fn defenses(body: &EntityBody, kind: DamageTypeId, catalog: &Catalog) -> Defenses {
    let mut defenses = Defenses::default();
    if !catalog.is(kind, damage_type_tags::BYPASSES_ARMOR) {
        defenses.armor = body.attribute(Attribute::Armor) as f32;
        defenses.toughness = body.attribute(Attribute::ArmorToughness) as f32;
    }
    if !catalog.is(kind, damage_type_tags::BYPASSES_RESISTANCE) && !catalog.is(kind, damage_type_tags::BYPASSES_EFFECTS)
    {
        defenses.resistance = body.level_of(StatusEffect::Resistance).unwrap_or(0);
    }
    defenses
}

pub(crate) fn is_immune(store: &impl Store, id: EntityId, source: DamageSource) -> bool {
    let (body, is) = (store.body(id), |tag| store.catalog().is(source.kind, tag));
    let cause = source.cause.and_then(|cause| store.get(cause));
    let is_shielded = body.facts.flags.intersects([EntityFlag::Creative, EntityFlag::Spectator])
        || body.facts.has(EntityFlag::Invulnerable) && !cause.is_some_and(|it| it.facts.has(EntityFlag::Creative));
    let resists_fire = body.record.is(EntityTrait::Fireproof) || body.level_of(StatusEffect::FireResistance).is_some();
    !body.facts.is_alive()
        || ((is_shielded || species::shrugs_off(store, id, source)) && !is(damage_type_tags::BYPASSES_INVULNERABILITY))
        || (is(damage_type_tags::IS_FIRE) && resists_fire)
        || (is(damage_type_tags::IS_FALL) && store.catalog().is(body.record.id, entity_type_tags::FALL_DAMAGE_IMMUNE))
}

/// The difficulty changes what mobs do to players. `None` if they do nothing.
fn scaled_for_difficulty(store: &impl Store, id: EntityId, source: DamageSource, amount: f32) -> Option<f32> {
    let cause = source.cause.and_then(|cause| store.get(cause));
    if !(store.facts(id).is(EntityKey::Player) && cause.is_some_and(|cause| cause.facts.has(EntityFlag::Mob))) {
        return Some(amount);
    }
    match store.level().info.difficulty {
        Difficulty::Peaceful => None,
        Difficulty::Easy => Some(amount.min(amount / 2.0 + 1.0)),
        Difficulty::Hard => Some(amount * 1.5),
        _ => Some(amount),
    }
}
