//! The sensors of animals: food, grown-ups and frights.

use brain_core::vanilla::memories::*;
use brain_core::vanilla::sensors;
use brain_core::{Memory, Sensor, SensorType};
use brain_host::state::LAST_ATTACKER;
use brain_host::{
    Attribute, BodyFlag, Class, Cx, Entity, EntityFlag, EntityId, EntityKey, EquipmentSlot, ItemKey, Minecraft,
    MobContext, Slot,
};

use crate::body::last_attacker;
use crate::item_set::ItemSet;
use crate::nearby::find_nearby;
use crate::targeting::Targeting;
use crate::vision::{Among, Vision};

/// Writes `tempting_player`: the nearest player within the tempt range, seen or not, who holds the animal's food.
pub fn food_temptations(food: impl Into<ItemSet>) -> Sensor<Minecraft> {
    temptations(sensors::FOOD_TEMPTATIONS, food)
}

/// [`food_temptations`] for `#frog_food`.
pub fn frog_temptations() -> Sensor<Minecraft> {
    temptations(sensors::FROG_TEMPTATIONS, ItemKey::FrogFood)
}

/// [`food_temptations`] for `#nautilus_food`.
pub fn nautilus_temptations() -> Sensor<Minecraft> {
    temptations(sensors::NAUTILUS_TEMPTATIONS, ItemKey::NautilusFood)
}

fn temptations(kind: SensorType, food: impl Into<ItemSet>) -> Sensor<Minecraft> {
    let food = food.into();
    let scan = move |cx: &mut Cx| {
        let range = f64::from(cx.attribute(Attribute::TemptRange) as f32);
        let targeting = Targeting::NON_COMBAT.ignoring_sight().within(range);
        let reach = targeting.farthest();
        let tempts = |cx: &mut Cx, player| {
            let rides_me = |cx: &Cx| cx.host.detail(player).is_some_and(|player| player.vehicle == Some(cx.id()));
            food.is_held_by(cx, player) && targeting.test(cx, player) && !rides_me(cx)
        };
        let (bounds, any) = (cx.me().bounds().grown(reach, reach), |_, _: &_, _| true);
        let tempter =
            cx.with_nearest(bounds, Class::Players, any, |cx, all| all.ids().find(|&player| tempts(cx, player)));
        cx.memories.set_or_erase(TEMPTING_PLAYER, tempter);
    };
    Sensor::new(kind, scan).registers(TEMPTING_PLAYER)
}

/// Whether an entity has an item in either hand.
pub fn holds(cx: &Cx, holder: EntityId, item: ItemKey) -> bool {
    let mut held = EquipmentSlot::HANDS.into_iter().filter_map(|hand| cx.host.stack(Slot::Equipment(holder, hand)));
    held.any(|stack| stack.is(item))
}

/// Writes `nearest_visible_adult`: the nearest visible grown-up of the body's own type.
pub fn nearest_adult() -> Sensor<Minecraft> {
    adults(sensors::NEAREST_ADULT, |cx| Among::Type(cx.me().kind))
}

/// [`nearest_adult`] for any type in `#followable_friendly_mobs`.
pub fn nearest_adult_any_type() -> Sensor<Minecraft> {
    adults(sensors::NEAREST_ADULT_ANY_TYPE, |_| EntityKey::FollowableFriendlyMobs.into())
}

fn adults(kind: SensorType, among: fn(&Cx) -> Among) -> Sensor<Minecraft> {
    let scan = move |cx: &mut Cx| {
        if cx.has(NEAREST_VISIBLE_LIVING_ENTITIES) {
            let adult = cx.first_visible(among(cx), |_, _, entity| !entity.has(EntityFlag::Baby));
            cx.memories.set_or_erase(NEAREST_VISIBLE_ADULT, adult);
        }
    };
    Sensor::new(kind, scan).registers(NEAREST_VISIBLE_ADULT).registers(NEAREST_VISIBLE_LIVING_ENTITIES)
}

/// A sensor that raises a flag for a while whenever some entity of `mobs` passes a test.
#[derive(Clone, Copy, Debug)]
pub struct MobSensor {
    /// While this fails, the flag is erased instead.
    pub is_ready: fn(&mut Cx) -> bool,
    /// The test.
    pub matches: fn(&mut Cx, EntityId, &Entity) -> bool,
    /// The flag, which something else must register.
    pub flag: Memory<bool>,
    /// For how many brain ticks the flag stays.
    pub ttl: i64,
}

impl MobSensor {
    /// The sensor, under this name.
    pub fn into_sensor(self, kind: SensorType) -> Sensor<Minecraft> {
        let scan = move |cx: &mut Cx| {
            if !(self.is_ready)(cx) {
                cx.erase(self.flag);
            } else if find_nearby(cx, self.matches).is_some() {
                cx.set_for(self.flag, true, self.ttl);
            }
        };
        Sensor::new(kind, scan).registers(NEAREST_LIVING_ENTITIES)
    }
}

/// The brain ticks between two of an armadillo's looks for danger.
pub const ARMADILLO_SCAN_RATE: i32 = 5;
/// For how many brain ticks it remembers what it found.
pub const ARMADILLO_SCARE_TICKS: i64 = 80;

/// Every 5 ticks, renews `danger_detected_recently` for 80 if the undead, the last attacker, or a sprinting or riding
/// player is close.
pub fn armadillo_scare_detected() -> Sensor<Minecraft> {
    let sensor = MobSensor {
        is_ready: can_roll_up,
        matches: is_scary,
        flag: DANGER_DETECTED_RECENTLY,
        ttl: ARMADILLO_SCARE_TICKS,
    };
    sensor.into_sensor(sensors::ARMADILLO_SCARE_DETECTED).every(ARMADILLO_SCAN_RATE).registers(LAST_ATTACKER)
}

/// Whether an armadillo can be rolled up: it is calm, dry and unleashed, and neither rides nor is ridden.
pub fn can_roll_up(cx: &mut Cx) -> bool {
    !cx.has(IS_PANICKING)
        && !cx.me().flags.intersects([EntityFlag::InWater, EntityFlag::Riding])
        && !cx.body().flags.intersects([BodyFlag::InLava, BodyFlag::Leashed])
        && cx.host.detail(cx.id()).is_none_or(|me| me.first_passenger.is_none())
}

fn is_scary(cx: &mut Cx, id: EntityId, entity: &Entity) -> bool {
    const RANGE: f64 = 7.0;
    const HEIGHT: f64 = 2.0;
    let is_rushing_player = entity.is(EntityKey::Player)
        && !entity.has(EntityFlag::Spectator)
        && entity.flags.intersects([EntityFlag::Sprinting, EntityFlag::Riding]);
    cx.me().bounds().grown(RANGE, HEIGHT).intersects(entity.bounds())
        && (entity.is(EntityKey::Undead) || is_rushing_player || last_attacker(cx) == Some(id))
}
