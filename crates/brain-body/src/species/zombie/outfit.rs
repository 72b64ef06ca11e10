//! A zombie's spawn set-up: its age, its mount, its gear and its attributes.

use brain_core::Random;
use brain_data::{ItemStack, Operation, entity_types, items};
use brain_host::{
    Attribute, BodyFlag, Difficulty, EntityFlag, EntityId, EquipmentSlot, ItemId, LocalDifficulty, Slot, SpawnReason,
};

use super::set_breaks_doors;
use crate::chance::DrawKind;
use crate::shape::refresh_body;
use crate::species::Chicken;
use crate::store::{Group, Parts, Store};
use crate::{age, riding, spawning, stacks};

const ARMOR_SLOTS: [EquipmentSlot; 4] =
    [EquipmentSlot::Head, EquipmentSlot::Chest, EquipmentSlot::Legs, EquipmentSlot::Feet];
/// By tier, in the order of [`ARMOR_SLOTS`].
const ARMOR: [[ItemId; 4]; 6] = {
    use items::*;
    [
        [LEATHER_HELMET, LEATHER_CHESTPLATE, LEATHER_LEGGINGS, LEATHER_BOOTS],
        [COPPER_HELMET, COPPER_CHESTPLATE, COPPER_LEGGINGS, COPPER_BOOTS],
        [GOLDEN_HELMET, GOLDEN_CHESTPLATE, GOLDEN_LEGGINGS, GOLDEN_BOOTS],
        [CHAINMAIL_HELMET, CHAINMAIL_CHESTPLATE, CHAINMAIL_LEGGINGS, CHAINMAIL_BOOTS],
        [IRON_HELMET, IRON_CHESTPLATE, IRON_LEGGINGS, IRON_BOOTS],
        [DIAMOND_HELMET, DIAMOND_CHESTPLATE, DIAMOND_LEGGINGS, DIAMOND_BOOTS],
    ]
};

/// Why a zombie's attributes are rolled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Spawn,
    Conversion,
}

/// What follows the set-up of every mob. Each piece of gear has its draw for an enchantment, but gets none.
pub(super) fn set_up(store: &mut impl Store, id: EntityId) {
    let kind = store.body(id).record.id;
    super::infection::dress_for_biome(store, id);
    roll_pickup(store, id);
    if roll_youth(store) {
        age::make_newborn(store, id);
        find_mount(store, id);
    }
    roll_door_breaking(store, id);
    if kind == entity_types::ZOMBIFIED_PIGLIN {
        let weapon = if store.level_mut().random.one_in(20) { items::GOLDEN_SPEAR } else { items::GOLDEN_SWORD };
        issue(store, id, EquipmentSlot::MainHand, weapon);
    } else {
        roll_armor(store, id);
        roll_weapon(store, id);
    }
    let pieces = store.body(id).stacks().count() as u32;
    store.level_mut().random.discard(pieces, DrawKind::Float);
    roll_attributes(store, id, Occasion::Spawn);
    if kind == entity_types::HUSK {
        roll_pickup(store, id);
    }
}

pub(super) fn roll_door_breaking(store: &mut impl Store, id: EntityId) {
    let breaks_doors = happens(store, special_factor(store) * 0.1);
    set_breaks_doors(store.body_mut(id), breaks_doors);
}

/// These draws are the body's own.
pub(super) fn roll_attributes(store: &mut impl Store, id: EntityId, occasion: Occasion) {
    let factor = special_factor(store);
    let Parts { body, .. } = store.parts(id);
    let (Some(living), random) = (&mut body.living, &mut body.random) else { return };
    if body.record.id != entity_types::ZOMBIFIED_PIGLIN {
        living.attributes.set_base(Attribute::SpawnReinforcements, random.double() * f64::from(0.1_f32));
    }
    let mut add = |name: &str, operation: Operation, attribute, amount| {
        living.attributes.permanent.push((format!("minecraft:{name}"), operation.of(attribute, amount)));
    };
    add("random_spawn_bonus", Operation::Add, Attribute::KnockbackResistance, random.double() * f64::from(0.05_f32));
    let keenness = random.double() * 1.5 * f64::from(factor);
    if keenness > 1.0 {
        add("zombie_random_spawn_bonus", Operation::MultiplyTotal, Attribute::FollowRange, keenness);
    }
    let is_leader = random.float() < factor * 0.05;
    if is_leader {
        add("leader_zombie_bonus", Operation::Add, Attribute::SpawnReinforcements, random.double() * 0.25 + 0.5);
        add("leader_zombie_bonus", Operation::MultiplyTotal, Attribute::MaxHealth, random.double() * 3.0 + 1.0);
        if occasion == Occasion::Spawn {
            // Refreshing brings this down to its new greatest health.
            living.vitals.health = f32::MAX;
        }
        set_breaks_doors(body, true);
    }
    refresh_body(store, id);
    if let Some(living) = &mut store.body_mut(id).living {
        living.refresh_path_limits();
    }
}

fn special_factor(store: &impl Store) -> f32 {
    LocalDifficulty::new(&store.level().info, 0).special_factor()
}

fn happens(store: &mut impl Store, chance: f32) -> bool {
    store.level_mut().random.float() < chance
}

fn is_hard(store: &impl Store) -> bool {
    store.level().info.difficulty == Difficulty::Hard
}

fn roll_pickup(store: &mut impl Store, id: EntityId) {
    let picks_up_loot = happens(store, 0.55 * special_factor(store));
    store.body_mut(id).flags.set(BodyFlag::PicksUpLoot, picks_up_loot);
}

/// The first of a pack decides for all.
fn roll_youth(store: &mut impl Store) -> bool {
    const BABY_CHANCE: f32 = 0.05;
    let is_young = store.level().pack.and_then(|pack| pack.is_young).unwrap_or_else(|| happens(store, BABY_CHANCE));
    if let Some(pack) = &mut store.level_mut().pack {
        pack.is_young = Some(is_young);
    }
    is_young
}

/// Now and then a baby rides a chicken that is near, or a new one.
fn find_mount(store: &mut impl Store, id: EntityId) {
    const CHANCE: f64 = 0.05;
    let chicken = if f64::from(store.level_mut().random.float()) < CHANCE {
        store.with_nearby(Group::Living, store.facts(id).bounds().grown(5.0, 3.0), |store, found| {
            found.iter().copied().find(|&other| {
                let body = store.body(other);
                let is_free = !body.facts.has(EntityFlag::Riding) && body.ride.passengers.is_empty();
                body.record.id == entity_types::CHICKEN && body.facts.is_alive() && is_free
            })
        })
    } else if f64::from(store.level_mut().random.float()) < CHANCE {
        let chicken = spawning::create(store, entity_types::CHICKEN, store.facts(id).position);
        store.body_mut(chicken).steering.yaw = store.body(id).steering.yaw;
        // It is no member of its rider's pack.
        let pack = store.level_mut().pack.take();
        spawning::set_up(store, chicken, SpawnReason::Natural);
        store.level_mut().pack = pack;
        Some(chicken)
    } else {
        None
    };
    if let Some(chicken) = chicken {
        Chicken::make_jockeys(store.body_mut(chicken));
        riding::seat(store, id, chicken);
    }
}

fn roll_armor(store: &mut impl Store, id: EntityId) {
    const UPGRADE_CHANCE: f32 = 0.1087;
    if !happens(store, 0.15 * special_factor(store)) {
        return;
    }
    let lowest = store.level_mut().random.int_below(3) as usize;
    let tier = lowest + (0..3).filter(|_| happens(store, UPGRADE_CHANCE)).count();
    let end_chance = if is_hard(store) { 0.1 } else { 0.25 };
    for (slot, piece) in ARMOR_SLOTS.into_iter().zip(ARMOR[tier]) {
        if slot != EquipmentSlot::Head && happens(store, end_chance) {
            break;
        }
        issue(store, id, slot, piece);
    }
}

fn roll_weapon(store: &mut impl Store, id: EntityId) {
    if happens(store, if is_hard(store) { 0.05 } else { 0.01 }) {
        let weapon = match store.level_mut().random.int_below(6) {
            0 => items::IRON_SWORD,
            1 => items::IRON_SPEAR,
            _ => items::IRON_SHOVEL,
        };
        issue(store, id, EquipmentSlot::MainHand, weapon);
    }
}

fn issue(store: &mut impl Store, id: EntityId, slot: EquipmentSlot, item: ItemId) {
    if store.body(id).equipped(slot).is_none() {
        let stack = stacks::made(store, ItemStack::new(item, 1));
        stacks::put(store, Slot::Equipment(id, slot), &stack);
    }
}
