//! Hits, knockback and death.

use brain_core::Random;
use brain_host::{
    Damage, DamageKey, Difficulty, EntityFlag, EntityId, EntityKey, EquipmentSlot, Event, Hurt, HurtOutcome, Key, Vec3,
    math,
};
use brain_mobs::MindQueries;

use super::{BodyHost, Deed, Happening, World};
use crate::rulebook::{Harm, Noise, Stat};

/// A full hit starts this cooldown, and only a greater hit counts during its first half.
const COOLDOWN: u8 = 20;
const KNOCKBACK: f64 = 0.4_f32 as f64;

/// An attempt to hurt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub(crate) harm: Harm,
    pub(crate) damage: Damage,
    /// Where it comes from, if not from its direct entity.
    pub(crate) origin: Option<Vec3>,
}

impl Blow {
    pub(crate) fn new(harm: Harm, amount: f32) -> Self {
        Self { harm, damage: Damage::new(harm.keys, amount), origin: None }
    }

    pub(crate) fn by(self, attacker: EntityId) -> Self {
        Self { damage: self.damage.by(attacker), ..self }
    }
}

impl World<'_> {
    /// Tries to hurt an entity, and tells its mind how that went. Returns whether it landed.
    pub(crate) fn hurt(&mut self, id: EntityId, blow: Blow) -> bool {
        let Some(facts) = self.entities.get(id) else { return false };
        if !facts.has(EntityFlag::Living) {
            return self.hurt_item(id, blow);
        }
        let health_before = self.entities[id].vitals.health;
        let outcome = self.softened(id, blow).map_or(HurtOutcome::Failed, |blow| self.take_blow(id, blow));
        let hurt = Hurt::new(blow.damage, health_before, outcome);
        self.post(id, Event::Hurt(hurt));
        if hurt.landed() && self.entities[id].vitals.health <= 0.0 {
            self.die(id, blow);
        }
        hurt.landed()
    }

    /// The ordinary attack, with the attacker's damage and knockback. Returns whether it landed.
    pub(crate) fn attack(&mut self, attacker: EntityId, victim: EntityId, harm: Harm) -> bool {
        const RECOIL: f64 = 0.6;
        let attributes = &self.entities[attacker].attributes;
        let (amount, knockback) = (attributes[Stat::AttackDamage] as f32, attributes[Stat::AttackKnockback] / 2.0);
        let landed = self.hurt(victim, Blow::new(harm, amount).by(attacker));
        if landed && knockback > 0.0 {
            let steering = &mut self.entities[attacker].steering;
            steering.velocity = steering.velocity.scaled(Vec3::new(RECOIL, 1.0, RECOIL));
            let ahead = math::view_vector(0.0, steering.yaw);
            self.knock_back(victim, knockback, ahead);
        }
        landed
    }

    /// What `/kill` does.
    pub(crate) fn kill(&mut self, id: EntityId) {
        if self.entities.facts(id).has(EntityFlag::Living) {
            self.suffer(id, self.book.harms.generic_kill, f32::MAX);
        } else {
            self.entities.remove(id);
        }
    }

    pub(super) fn heal(&mut self, id: EntityId, amount: f32) {
        let (facts, actor) = self.entities.parts(id);
        if facts.is_alive() {
            actor.vitals.health = (actor.vitals.health + amount).min(actor.attributes[Stat::MaxHealth] as f32);
        }
    }

    /// What the victim's mind lets through: a shell takes some of it, and a buried warden none.
    fn softened(&mut self, id: EntityId, mut blow: Blow) -> Option<Blow> {
        if let Some(summary) = self.entities[id].summary.clone() {
            blow.damage.amount = summary.damage_taken(&BodyHost { world: self, id }, &blow.damage)?;
        }
        Some(blow)
    }

    fn take_blow(&mut self, id: EntityId, blow: Blow) -> HurtOutcome {
        let amount = self.scaled_for_difficulty(id, blow);
        if self.is_immune(id, blow) || amount.is_none() {
            return HurtOutcome::Failed;
        }
        self.rouse(id);
        let (amount, actor) = (amount.unwrap_or_default(), &mut self.entities[id]);
        actor.idle_ticks = 0;
        let vitals = &mut actor.vitals;
        let is_full = vitals.cooldown <= COOLDOWN / 2;
        if !is_full && amount <= vitals.last_amount {
            return HurtOutcome::Failed;
        }
        let dealt = if is_full { amount } else { amount - vitals.last_amount };
        (vitals.last_amount, vitals.last_cause) = (amount, blow.damage.cause.map(|cause| (cause, self.info.time)));
        self.lose_health(id, blow.harm, dealt);
        self.set_love(id, 0);
        if !is_full {
            return HurtOutcome::PartialHit;
        }
        self.entities[id].vitals.cooldown = COOLDOWN;
        if blow.harm.knocks_back {
            let direct = blow.damage.direct.and_then(|direct| self.entities.get(direct));
            let origin = blow.origin.or(direct.map(|direct| direct.position));
            let position = self.entities.facts(id).position;
            self.knock_back(id, KNOCKBACK, position - origin.unwrap_or(position));
        }
        HurtOutcome::FullHit
    }

    fn is_immune(&self, id: EntityId, blow: Blow) -> bool {
        let (facts, actor) = (self.entities.facts(id), &self.entities[id]);
        let cause = blow.damage.cause.and_then(|cause| self.entities.get(cause));
        let is_shielded = facts.flags.intersects([EntityFlag::Creative, EntityFlag::Spectator])
            || (facts.has(EntityFlag::Invulnerable) && !cause.is_some_and(|cause| cause.has(EntityFlag::Creative)));
        let resists_fire = actor.species.is_fireproof || actor.level_of(self.book.effects.fire_resistance).is_some();
        // Of all that mobs and the surroundings do, only fire breaks an armor stand.
        let stands_firm = facts.is(EntityKey::ArmorStand)
            && !blow.harm.is_fire
            && !cause.is_some_and(|cause| cause.is(EntityKey::Player));
        !facts.is_alive()
            || ((is_shielded || stands_firm) && !blow.damage.is(DamageKey::BypassesInvulnerability))
            || (blow.harm.is_fire && resists_fire)
            || (blow.harm.is_fall && actor.species.is_fall_immune)
    }

    /// The difficulty changes what mobs do to players. `None` if they do nothing.
    fn scaled_for_difficulty(&self, id: EntityId, blow: Blow) -> Option<f32> {
        let amount = blow.damage.amount.max(0.0);
        let cause = blow.damage.cause.and_then(|cause| self.entities.get(cause));
        if !(self.entities.facts(id).is(EntityKey::Player) && cause.is_some_and(|cause| cause.has(EntityFlag::Mob))) {
            return Some(amount);
        }
        match self.info.difficulty {
            Difficulty::Peaceful => None,
            Difficulty::Easy => Some(amount.min(amount / 2.0 + 1.0)),
            Difficulty::Hard => Some(amount * 1.5),
            _ => Some(amount),
        }
    }

    fn lose_health(&mut self, id: EntityId, harm: Harm, mut amount: f32) {
        const FULL_PROTECTION: f32 = 25.0;
        const MOST_ARMOR: f32 = 20.0;
        const RESISTANCE_PER_LEVEL: f32 = 5.0;
        let actor = &mut self.entities[id];
        let less = |protection: f32| (1.0 - protection / FULL_PROTECTION).max(0.0);
        if !harm.bypasses_armor {
            let (armor, toughness) =
                (actor.attributes[Stat::Armor] as f32, actor.attributes[Stat::ArmorToughness] as f32);
            amount *= less((armor - amount / (2.0 + toughness / 4.0)).max(armor / 5.0).min(MOST_ARMOR));
        }
        if !harm.bypasses_resistance {
            amount *= less(actor.level_of(self.book.effects.resistance).unwrap_or(0) as f32 * RESISTANCE_PER_LEVEL);
        }
        let absorbed = amount.min(actor.vitals.absorption);
        actor.vitals.absorption -= absorbed;
        actor.vitals.health = (actor.vitals.health - (amount - absorbed)).max(0.0);
        if amount > absorbed {
            self.emit_from(id, Noise::EntityDamage);
        }
    }

    /// Players stay where they are put, and so does a frozen creaking.
    pub(crate) fn change_velocity(&mut self, id: EntityId, change: impl FnOnce(Vec3) -> Vec3) {
        if self.entities.get(id).is_some_and(|facts| !facts.is(EntityKey::Player))
            && !self.entities[id].display.is_frozen
        {
            let velocity = &mut self.entities[id].steering.velocity;
            *velocity = change(*velocity);
        }
    }

    pub(crate) fn knock_back(&mut self, id: EntityId, strength: f64, towards: Vec3) {
        const HIGHEST_HOP: f64 = 0.4;
        let (facts, actor) = self.entities.parts(id);
        let power = strength * (1.0 - actor.attributes[Stat::KnockbackResistance]);
        if power <= 0.0 || facts.is(EntityKey::Player) || actor.display.is_frozen {
            return;
        }
        let mut way = towards.horizontal();
        while way.length_squared() < 1e-5 {
            way = Vec3::new(actor.random.triangle(0.0, 0.01), 0.0, actor.random.triangle(0.0, 0.01));
        }
        let old = actor.steering.velocity;
        let rise = if facts.has(EntityFlag::OnGround) { HIGHEST_HOP.min(old.y / 2.0 + power) } else { old.y };
        actor.steering.velocity = (old.horizontal() * 0.5 + way.unit() * power).up(rise);
    }

    pub(super) fn die(&mut self, id: EntityId, blow: Blow) {
        self.entities.set_flag(id, EntityFlag::Dying, true);
        self.emit_from(id, Noise::EntityDie);
        self.post(id, Event::Died { killer: blow.damage.cause });
        self.log.push(Happening::Gone(self.entities[id].species.kind));
        self.note(id, Deed::Died(blow.harm.name));
        if self.entities.facts(id).is(EntityKey::Allay) {
            self.spill_allay(id);
        }
        let killer = blow.damage.cause.and_then(|cause| self.entities.get(cause));
        if self.rules.mob_drops && self.entities.facts(id).has(EntityFlag::Mob) {
            self.drop_equipment(id, killer.is_some_and(|killer| killer.is(EntityKey::Player)));
        }
    }

    /// A chance above 1 marks what a mob has picked up, which it drops however it dies.
    fn drop_equipment(&mut self, id: EntityId, killed_by_player: bool) {
        for &slot in EquipmentSlot::ALL {
            let (&facts, actor) = self.entities.parts(id);
            let chance = actor.belongings.drop_chances[slot.index()];
            let drops = |_: &mut _| (killed_by_player || chance > 1.0) && actor.random.float() < chance;
            if let Some(stack) = actor.belongings.equipment_mut(slot).and_then(|held| held.take_if(drops)) {
                self.drop_item(facts.position, stack);
            }
        }
    }

    fn hurt_item(&mut self, id: EntityId, blow: Blow) -> bool {
        if self.entities[id].dropped.stack.is_none() || self.is_immune(id, blow) {
            return false;
        }
        self.entities[id].vitals.health -= blow.damage.amount;
        if self.entities[id].vitals.health <= 0.0 {
            self.expire(id);
        }
        true
    }
}
