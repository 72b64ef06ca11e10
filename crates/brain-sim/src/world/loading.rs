//! Giving a body the state that its NBT describes.

use brain_host::{BlockPos, BodyFlag, Entity, EntityFlag, EntityId, EntityKey, EquipmentSlot, Home, Key, Uuid, Vec3};
use valence_nbt::{Compound, List, Value};

use super::World;
use super::camels::is_camel;
use super::copper_golems::STAGES;
use super::damage::Blow;
use super::goats::GOAT_FLAGS;
use super::nautiluses::is_nautilus;
use crate::catalog::bare;
use crate::rulebook::{Growth, Operation, Stat};
use crate::scene::EntityData;

/// The keys of a mob's own flags.
const MOB_FLAGS: [(&str, BodyFlag); 3] =
    [("NoAI", BodyFlag::NoAi), ("PersistenceRequired", BodyFlag::Persistent), ("CanPickUpLoot", BodyFlag::PicksUpLoot)];
/// The keys of the flags that every entity has.
pub(super) const ENTITY_FLAGS: [(&str, EntityFlag); 2] =
    [("OnGround", EntityFlag::OnGround), ("Invulnerable", EntityFlag::Invulnerable)];

impl World<'_> {
    /// Applies the keys that `data` has, and leaves the rest of the body alone. As in the game, a key that is unknown
    /// or of the wrong type is passed over. `Pos` and `UUID` are for the caller.
    pub(crate) fn load(&mut self, id: EntityId, data: &EntityData) {
        let nbt = Keys(&data.nbt);
        self.load_entity(id, data);
        if self.entities.facts(id).has(EntityFlag::Living) {
            self.load_mob(id, nbt);
            self.load_villager(id, data);
            self.load_living(id, data);
        } else if self.entities[id].species.kind == self.book.kinds.item {
            let actor = &mut self.entities[id];
            actor.dropped.stack = data.item.clone().or(actor.dropped.stack.take());
            set(&mut actor.dropped.age, nbt.short("Age"));
            set(&mut actor.vitals.health, nbt.float("Health"));
            nbt.short("PickupDelay").into_iter().for_each(|delay| self.set_pickup_delay(id, delay));
        }
    }

    /// Gives an entity the `UUID` of its data, if that is free.
    pub(crate) fn load_uuid(&mut self, id: EntityId, data: &EntityData) {
        if let Some(ints) = Keys(&data.nbt).ints("UUID") {
            self.entities.set_uuid(id, Uuid::from_ints(ints));
        }
    }

    /// Moves an entity to the `Pos` of its data, kept inside the world.
    pub(crate) fn load_position(&mut self, id: EntityId, data: &EntityData) {
        let edge = self.info.border.radius;
        if let Some(position) = Keys(&data.nbt).numbers("Pos") {
            self.entities.place(id, Vec3::from(position.map(|coordinate| coordinate.clamp(-edge, edge))));
        }
    }

    fn load_entity(&mut self, id: EntityId, data: &EntityData) {
        const FASTEST: f64 = 10.0;
        let (nbt, actor) = (Keys(&data.nbt), &mut self.entities[id]);
        let tamed = |speeds: [f64; 3]| Vec3::from(speeds.map(|speed| if speed.abs() > FASTEST { 0.0 } else { speed }));
        set(&mut actor.steering.velocity, nbt.numbers("Motion").map(tamed));
        if let Some([yaw, pitch]) = nbt.numbers("Rotation") {
            actor.face((yaw % 360.0) as f32, pitch.clamp(-90.0, 90.0) as f32);
        }
        set(&mut actor.motion.is_weightless, nbt.flag("NoGravity"));
        set(&mut actor.motion.fall_distance, nbt.double("fall_distance"));
        set(&mut actor.vitals.fire_ticks, nbt.short("Fire"));
        set(&mut actor.vitals.air, nbt.short("Air"));
        set(&mut actor.name, data.name.clone().map(Some));
        set(&mut actor.tags, data.tags.clone());
        for (key, flag) in ENTITY_FLAGS.into_iter().chain([("Marker", EntityFlag::Marker)]) {
            nbt.flag(key).into_iter().for_each(|is_set| self.entities.set_flag(id, flag, is_set));
        }
    }

    fn load_mob(&mut self, id: EntityId, nbt: Keys<'_>) {
        let (facts, actor) = self.entities.parts(id);
        let (was_baby, is_tamable) = (facts.has(EntityFlag::Baby), is_nautilus(facts));
        for (key, flag) in flag_keys(facts) {
            nbt.flag(key).into_iter().for_each(|is_set| actor.flags.set(flag, is_set));
        }
        if let Some((center, radius)) = nbt.block("home_pos").zip(nbt.int("home_radius")) {
            actor.home = u32::try_from(radius).ok().map(|radius| Home { center, radius });
        }
        for &slot in EquipmentSlot::ALL {
            let chance = nbt.compound("drop_chances").and_then(|chances| chances.float(slot.name()));
            set(&mut actor.belongings.drop_chances[slot.index()], chance);
        }
        set(&mut actor.conversion.is_immune, nbt.flag("IsImmuneToZombification"));
        set(&mut actor.conversion.ticks, nbt.int("TimeInOverworld"));
        set(&mut actor.is_from_bucket, nbt.flag("FromBucket"));
        set(&mut actor.is_age_locked, nbt.flag("AgeLocked"));
        if facts.is(EntityKey::Tadpole) {
            set(&mut actor.age, nbt.int("Age"));
        } else if facts.is(EntityKey::HappyGhast) {
            set(&mut actor.ghast.still_timeout, nbt.int("still_timeout"));
        } else if facts.is(EntityKey::Armadillo) {
            set(&mut actor.scute_time, nbt.int("scute_time").map(Some));
        } else if facts.is(EntityKey::CopperGolem) {
            set(&mut actor.patina.stage, STAGES.iter().position(|&stage| nbt.text("weather_state") == Some(stage)));
            set(&mut actor.patina.next_age, nbt.0.get("next_weather_age").and_then(Value::as_i64));
        } else if let Some(grazes) = nbt.flag("EatingHaystack").filter(|_| is_camel(facts)) {
            actor.grazed_ticks = grazes.then_some(0);
        }
        let is_baby = match actor.species.growth {
            Growth::Ages => {
                set(&mut actor.age, nbt.int("Age"));
                Some(actor.age < 0)
            }
            Growth::BornGrown => {
                set(&mut actor.age, nbt.int("Age").map(|age| age.max(0)));
                None
            }
            Growth::Fixed => nbt.flag("IsBaby"),
            Growth::None => None,
        };
        if let Some(size) = nbt.int("Size").filter(|_| actor.species.is_cube) {
            self.set_cube_size(id, size.clamp(0, 126) as u8 + 1);
        }
        is_baby.into_iter().for_each(|is_baby| self.entities.set_flag(id, EntityFlag::Baby, is_baby));
        if is_baby == Some(!was_baby) {
            self.fit_goat_to_age(id);
        }
        if let Some(owner) = nbt.ints("Owner").filter(|_| is_tamable) {
            self.set_owner(id, Some(Uuid::from_ints(owner)));
        }
        nbt.int("InLove").into_iter().for_each(|ticks| self.set_love(id, ticks.max(0) as u32));
    }

    fn load_villager(&mut self, id: EntityId, data: &EntityData) {
        let (nbt, Some(villager)) = (Keys(&data.nbt), &mut self.entities[id].villager) else { return };
        set(&mut villager.career.profession, data.profession);
        set(&mut villager.career.experience, nbt.int("Xp"));
        set(&mut villager.offers, data.offers.clone());
        if let Some(standing) = nbt.compound("VillagerData") {
            set(&mut villager.career.level, standing.int("level").map(|level| level.clamp(1, 5) as u8));
            set(&mut villager.variant, standing.text("type").map(|name| format!("minecraft:{}", bare(name))));
        }
    }

    fn load_living(&mut self, id: EntityId, data: &EntityData) {
        let nbt = Keys(&data.nbt);
        let actor = &mut self.entities[id];
        for (slot, stack) in &data.equipment {
            actor.belongings.equipment_mut(*slot).into_iter().for_each(|held| held.clone_from(stack));
        }
        set(&mut actor.effects, data.effects.clone());
        if let Some(stacks) = &data.inventory {
            actor.belongings.inventory_mut().fill(None);
            stacks.iter().for_each(|stack| _ = self.stow(id, stack));
        }
        let touched: Vec<_> = nbt.compounds("attributes").filter_map(|entry| self.load_attribute(id, entry)).collect();
        let actor = &mut self.entities[id];
        // Without a health of its own, a new body has its greatest: refreshing brings this down to it.
        let full = (actor.ticks_lived == 0 && touched.contains(&Stat::MaxHealth)).then_some(f32::MAX);
        set(&mut actor.vitals.health, nbt.float("Health").map(|health| health.max(0.0)).or(full));
        self.refresh_body(id);
        if touched.contains(&Stat::FollowRange) {
            self.refresh_path_limits(id);
        }
        nbt.block("sleeping_pos").into_iter().for_each(|bed| self.take_lying_pose(id, bed));
        if self.entities[id].vitals.health == 0.0 && self.entities.is_alive(id) {
            self.die(id, Blow::new(self.book.harms.generic_kill, 0.0));
        }
    }

    fn load_attribute(&mut self, id: EntityId, entry: Keys<'_>) -> Option<Stat> {
        let (stat, attributes) = (Stat::named(entry.text("id")?)?, &mut self.entities[id].attributes);
        entry.double("base").into_iter().for_each(|base| attributes.set_base(stat, base));
        attributes.lasting.retain(|(_, modifier)| modifier.stat != stat);
        attributes.lasting.extend(entry.compounds("modifiers").filter_map(|modifier| {
            let operation = Operation::named(modifier.text("operation")?)?;
            Some((modifier.text("id")?.to_owned(), stat.modified(operation, modifier.double("amount")?)))
        }));
        Some(stat)
    }
}

/// The keys of all the flags that a mob of this type has.
pub(super) fn flag_keys(facts: &Entity) -> impl Iterator<Item = (&'static str, BodyFlag)> + use<> {
    MOB_FLAGS.into_iter().chain(facts.is(EntityKey::Goat).then_some(GOAT_FLAGS).into_iter().flatten())
}

fn set<T>(field: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *field = value;
    }
}

/// A compound whose keys are read leniently: any number serves as any other.
#[derive(Clone, Copy)]
struct Keys<'a>(&'a Compound);

impl<'a> Keys<'a> {
    fn flag(self, key: &str) -> Option<bool> {
        self.0.get(key)?.as_bool()
    }

    fn short(self, key: &str) -> Option<i32> {
        self.0.get(key)?.as_i16().map(i32::from)
    }

    fn int(self, key: &str) -> Option<i32> {
        self.0.get(key)?.as_i32()
    }

    fn float(self, key: &str) -> Option<f32> {
        self.0.get(key)?.as_f32()
    }

    fn double(self, key: &str) -> Option<f64> {
        self.0.get(key)?.as_f64()
    }

    fn text(self, key: &str) -> Option<&'a str> {
        if let Value::String(text) = self.0.get(key)? { Some(text) } else { None }
    }

    fn compound(self, key: &str) -> Option<Self> {
        if let Value::Compound(inner) = self.0.get(key)? { Some(Self(inner)) } else { None }
    }

    fn compounds(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        let all = if let Some(Value::List(List::Compound(all))) = self.0.get(key) { &all[..] } else { &[] };
        all.iter().map(Self)
    }

    fn numbers<const N: usize>(self, key: &str) -> Option<[f64; N]> {
        let all: Vec<f64> = match self.0.get(key)? {
            Value::List(list) => list.iter().map(|value| value.as_f64()).collect::<Option<_>>()?,
            Value::IntArray(ints) => ints.iter().copied().map(f64::from).collect(),
            _ => return None,
        };
        all.try_into().ok()
    }

    fn ints<const N: usize>(self, key: &str) -> Option<[i32; N]> {
        self.numbers(key).map(|numbers| numbers.map(|number| number as i32))
    }

    fn block(self, key: &str) -> Option<BlockPos> {
        self.ints(key).map(|[x, y, z]| BlockPos::new(x, y, z))
    }
}
