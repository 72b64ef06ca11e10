//! New entities.

use brain_core::Random;
use brain_host::{
    Birth, BlockPos, BodyFlag, Entity, EntityFlag, EntityId, EntityKey, Event, Looks, SpawnReason, Vec3, math,
};

use super::actor::Actor;
use super::{Deed, Happening, World};
use crate::catalog::EntityKind;
use crate::rulebook::{Operation, Stat};

pub(super) const NEWBORN_AGE: i32 = -24000;
/// The ticks until parents can breed again.
const PARENTS_AGE: i32 = 6000;
/// A new slime or magma cube has the size 1, 2 or 4.
const CUBE_SIZES: i32 = 3;

impl World<'_> {
    /// Adds a healthy adult at rest. It can be found at once, and first ticks in the next tick.
    pub(crate) fn spawn(&mut self, kind: EntityKind, position: Vec3) -> EntityId {
        let species = self.book.species(kind);
        let mut facts = Entity::new(species.seam, position, species.adult);
        facts.flags = species.flags;
        let id = self.entities.add(facts, Actor::new(species, self.random.next_seed()));
        self.start_listening(id);
        if species.is_cube {
            self.set_cube_size(id, 1);
        }
        if facts.has(EntityFlag::Mob) {
            self.newcomers.push_back(id);
        }
        self.log.push(Happening::Spawned(kind));
        id
    }

    /// The set-up that a new mob gets unless it comes with data of its own.
    pub(crate) fn set_up_spawn(&mut self, id: EntityId, reason: SpawnReason) {
        const BONUS_SPREAD: f64 = 0.114_85;
        if !self.entities.facts(id).has(EntityFlag::Mob) {
            return;
        }
        let bonus = Stat::FollowRange.modified(Operation::MultiplyBase, self.random.triangle(0.0, BONUS_SPREAD));
        self.entities[id].attributes.lasting.push(("minecraft:random_spawn_bonus".to_owned(), bonus));
        self.set_up_nether_mob(id);
        if self.entities.facts(id).is(EntityKey::Goat) {
            self.set_up_goat(id);
        } else if self.entities[id].species.is_cube {
            let size = 1 << self.random.int_below(CUBE_SIZES);
            self.set_cube_size(id, size);
        }
        self.refresh_body(id);
        self.refresh_path_limits(id);
        self.post(id, Event::Spawned(reason));
    }

    /// Starts both parents' cooldown, and adds their child if one is born at once.
    pub(crate) fn breed(&mut self, parent: EntityId, partner: EntityId, child: Option<Birth>) {
        if let Some(birth) = child {
            self.bear_child(parent, partner, birth);
        }
        for adult in [parent, partner] {
            self.set_age(adult, PARENTS_AGE);
            self.set_love(adult, 0);
            self.note(adult, if child.is_some() { Deed::HadChild } else { Deed::Mated });
        }
    }

    fn bear_child(&mut self, parent: EntityId, partner: EntityId, birth: Birth) {
        let child = self.spawn(self.entities[parent].species.kind, self.entities.facts(parent).position);
        let model = match birth.looks {
            Looks::Parent => self.entities[parent].villager.as_ref(),
            Looks::Partner => self.entities[partner].villager.as_ref(),
            _ => None,
        };
        let variant = model.map(|model| model.variant.clone());
        let actor = &mut self.entities[child];
        actor.age = NEWBORN_AGE;
        actor
            .flags
            .set(BodyFlag::Persistent, actor.species.seam.keys.intersects([EntityKey::Axolotl, EntityKey::Hoglin]));
        if let Some(villager) = &mut actor.villager {
            villager.variant = variant.unwrap_or_else(|| villager.variant.clone());
            actor.flags.set(BodyFlag::PicksUpLoot, true);
        }
        self.entities.set_flag(child, EntityFlag::Baby, true);
        self.set_owner(child, self.entities[parent].owner);
        if self.entities.facts(child).is(EntityKey::Goat) {
            self.set_up_kid(child, if birth.looks == Looks::Partner { partner } else { parent });
            self.fit_goat_to_age(child);
        }
        self.refresh_body(child);
        self.post(child, Event::Spawned(SpawnReason::Born(birth)));
        self.note(child, Deed::WasBorn);
    }

    pub(crate) fn summon_golem(&mut self, summoner: EntityId, feet: BlockPos) {
        let golem = self.spawn(self.book.kinds.iron_golem, feet.bottom_center());
        let yaw = math::wrap_degrees(self.random.float() * 360.0);
        self.entities[golem].face(yaw, 0.0);
        self.set_up_spawn(golem, SpawnReason::Natural);
        self.note(summoner, Deed::SummonedGolem);
    }

    /// Gives a slime or magma cube its size, with the health that goes with it.
    pub(super) fn set_cube_size(&mut self, id: EntityId, size: u8) {
        let actor = &mut self.entities[id];
        let health = f64::from(size).powi(2);
        actor.attributes.set_base(Stat::MaxHealth, health);
        (actor.cube_size, actor.vitals.health) = (Some(size), health as f32);
        self.refresh_body(id);
    }

    /// Call it when the follow range has been touched.
    pub(super) fn refresh_path_limits(&mut self, id: EntityId) {
        let actor = &mut self.entities[id];
        if let Some(pilot) = &mut actor.pilot {
            pilot.navigator.profile.set_follow_range(actor.attributes[Stat::FollowRange] as f32);
        }
    }
}
