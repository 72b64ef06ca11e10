//! A body as NBT, under the game's keys.

use brain_host::{BlockPos, EntityFlag, EntityId, EntityKey, Key};
use valence_nbt::{Compound, List, compound};

use super::World;
use super::actor::{Actor, Conversion, Villager};
use super::camels::is_camel;
use super::copper_golems::STAGES;
use super::loading::{ENTITY_FLAGS, flag_keys};
use crate::catalog::ItemStack;
use crate::rulebook::{Growth, Stat};
use crate::scene::{ActiveEffect, Trade};

impl World<'_> {
    /// The keys of an entity that the simulator keeps.
    pub(crate) fn save(&self, id: EntityId) -> Compound {
        let (facts, actor) = (self.entities.facts(id), &self.entities[id]);
        let mut nbt = compound! {
            "Pos" => List::Double(facts.position.to_array().into()),
            "Motion" => List::Double(actor.steering.velocity.to_array().into()),
            "Rotation" => List::Float(vec![actor.steering.yaw, actor.steering.pitch]),
            "UUID" => actor.uuid.to_ints().to_vec(),
            "Air" => actor.vitals.air as i16,
            "Fire" => actor.vitals.fire_ticks as i16,
            "fall_distance" => actor.motion.fall_distance,
        };
        nbt.extend(ENTITY_FLAGS.map(|(key, flag)| entry(key, facts.has(flag))));
        nbt.extend(actor.motion.is_weightless.then(|| entry("NoGravity", true)));
        nbt.extend(actor.name.clone().map(|name| entry("CustomName", name)));
        nbt.extend((!actor.tags.is_empty()).then(|| entry("Tags", List::String(actor.tags.clone()))));
        if let Some(stack) = &actor.dropped.stack {
            nbt.merge(compound! {
                "Item" => self.save_stack(stack),
                "Age" => actor.dropped.age as i16,
                "PickupDelay" => actor.dropped.pickup_delay as i16,
                "Health" => actor.vitals.health as i16,
            });
        }
        if facts.has(EntityFlag::Living) {
            self.save_living(actor, &mut nbt);
        }
        if facts.has(EntityFlag::Mob) {
            nbt.extend(flag_keys(facts).map(|(key, flag)| entry(key, actor.has(flag))));
            nbt.extend(actor.owner.map(|owner| entry("Owner", owner.to_ints().to_vec())));
            nbt.extend(actor.is_from_bucket.then(|| entry("FromBucket", true)));
        }
        if actor.species.zombifies {
            let Conversion { is_immune, ticks } = actor.conversion;
            nbt.extend([entry("IsImmuneToZombification", is_immune), entry("TimeInOverworld", ticks)]);
        }
        let growth = actor.species.growth;
        nbt.extend((growth == Growth::Fixed).then(|| entry("IsBaby", facts.has(EntityFlag::Baby))));
        if matches!(growth, Growth::Ages | Growth::BornGrown) || facts.is(EntityKey::Tadpole) {
            nbt.extend([entry("Age", actor.age), entry("AgeLocked", actor.is_age_locked)]);
        }
        nbt.extend(facts.is(EntityKey::HappyGhast).then(|| entry("still_timeout", actor.ghast.still_timeout)));
        nbt.extend(is_camel(facts).then(|| entry("EatingHaystack", actor.grazed_ticks.is_some())));
        nbt.extend(actor.scute_time.map(|ticks| entry("scute_time", ticks)));
        if facts.is(EntityKey::CopperGolem) {
            let patina = actor.patina;
            nbt.extend([entry("weather_state", STAGES[patina.stage]), entry("next_weather_age", patina.next_age)]);
        }
        actor.villager.iter().for_each(|villager| self.save_villager(villager, &mut nbt));
        nbt
    }

    fn save_living(&self, actor: &Actor<'_>, nbt: &mut Compound) {
        let stats = Stat::ALL.iter().filter_map(|&stat| save_attribute(actor, stat));
        nbt.extend([entry("Health", actor.vitals.health), entry("attributes", List::Compound(stats.collect()))]);
        let equipment = actor.belongings.equipment().map(|(slot, stack)| entry(slot.name(), self.save_stack(stack)));
        let equipment: Compound = equipment.collect();
        nbt.extend((!equipment.is_empty()).then(|| entry("equipment", equipment)));
        let effects: Vec<_> = actor.effects.iter().map(|effect| self.save_effect(effect)).collect();
        nbt.extend((!effects.is_empty()).then(|| entry("active_effects", List::Compound(effects))));
        if actor.species.inventory_slots > 0 {
            let stacks = actor.belongings.inventory().iter().flatten().map(|stack| self.save_stack(stack));
            nbt.insert("Inventory", List::Compound(stacks.collect()));
        }
        nbt.extend(actor.bed.map(|bed| entry("sleeping_pos", ints(bed))));
        nbt.extend(actor.cube_size.map(|size| entry("Size", i32::from(size) - 1)));
        nbt.extend((actor.love_ticks > 0).then(|| entry("InLove", actor.love_ticks as i32)));
        if let Some(home) = actor.home {
            nbt.extend([entry("home_pos", ints(home.center)), entry("home_radius", home.radius as i32)]);
        }
    }

    fn save_villager(&self, villager: &Villager, nbt: &mut Compound) {
        let standing = compound! {
            "level" => i32::from(villager.career.level),
            "profession" => villager.career.profession.name(),
            "type" => villager.variant.clone(),
        };
        nbt.extend([entry("VillagerData", standing), entry("Xp", villager.career.experience)]);
        if !villager.offers.is_empty() {
            let recipes = villager.offers.iter().map(|offer| self.save_offer(offer));
            nbt.insert("Offers", compound! { "Recipes" => List::Compound(recipes.collect()) });
        }
    }

    fn save_offer(&self, offer: &Trade) -> Compound {
        let mut nbt = compound! {
            "sell" => self.save_stack(&offer.result),
            "uses" => offer.uses,
            "maxUses" => offer.max_uses,
            "demand" => offer.demand,
        };
        nbt.extend(["buy", "buyB"].into_iter().zip(&offer.costs).map(|(key, cost)| entry(key, self.save_stack(cost))));
        nbt
    }

    fn save_effect(&self, active: &ActiveEffect) -> Compound {
        compound! {
            "id" => format!("minecraft:{}", self.book.catalog.afflictions[active.effect].name),
            "amplifier" => active.amplifier as i8,
            "duration" => active.ticks.map_or(-1, |ticks| ticks as i32),
        }
    }

    fn save_stack(&self, stack: &ItemStack) -> Compound {
        let id = format!("minecraft:{}", self.book.catalog.items[stack.item].name);
        let mut nbt = compound! { "id" => id, "count" => stack.count as i32 };
        nbt.extend(stack.components.as_deref().map(|components| entry("components", components.clone())));
        nbt
    }
}

/// An attribute that differs from the type's.
fn save_attribute(actor: &Actor<'_>, stat: Stat) -> Option<Compound> {
    let base = actor.attributes.base(stat)?;
    let own = actor.attributes.lasting.iter().filter(|(_, modifier)| modifier.stat == stat);
    let modifiers: Vec<_> = own
        .map(|(id, modifier)| {
            compound! { "id" => id.clone(), "amount" => modifier.amount, "operation" => modifier.operation.name() }
        })
        .collect();
    let differs = !modifiers.is_empty() || actor.species.attributes.base(stat) != Some(base);
    differs.then(|| compound! { "id" => stat.name(), "base" => base, "modifiers" => List::Compound(modifiers) })
}

fn entry(key: &str, value: impl Into<valence_nbt::Value>) -> (String, valence_nbt::Value) {
    (key.to_owned(), value.into())
}

fn ints(pos: BlockPos) -> Vec<i32> {
    vec![pos.x, pos.y, pos.z]
}
