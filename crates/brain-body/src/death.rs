//! Dying, and what the dead drop.

use brain_core::{Random, Tag};
use brain_data::{EntityTrait, Growth, ItemStack};
use brain_host::{Aabb, EntityEvent, EntityFlag, EntityId, EquipmentSlot, Event, GameEvent, Hurt, Key, Slot};

use crate::blocks::BlockGetter;
use crate::change::{Change, Milestone};
use crate::cue::Cue;
use crate::damage::DamageSource;
use crate::state::EntityBody;
use crate::store::{Group, Parts, Store};
use crate::{experience, loot, minds, species, stacks, vibrations};

/// For how long a player's hit earns the credit for a death.
const CREDIT_TICKS: i64 = 100;
const DROP_CHANCE_PER_LOOTING: f32 = 0.01;

/// A body's health has reached 0. It stays in the level as a corpse for a second.
pub fn die(store: &mut impl Store, id: EntityId, source: DamageSource) {
    die_of(store, id, source, None);
}

/// A body [dies](die). Its mind hears of the `blow` only after the drops, so a piglin drops the gold that it admired.
pub(crate) fn die_of(store: &mut impl Store, id: EntityId, source: DamageSource, blow: Option<Hurt>) {
    store.body_mut(id).facts.flags.set(EntityFlag::Dying, true);
    let claimant =
        source.cause.filter(|&killer| store.get(killer).is_some() && species::claims_victim(store, killer, id));
    if claimant.is_none() {
        vibrations::emit_from(store, id, GameEvent::EntityDie);
    }
    let Parts { body, level, .. } = store.parts(id);
    level.changes.push(Change::LifeEnded(id, body.record.id));
    level.note(id, Milestone::Died(source.kind));
    if claimant.is_none() {
        leave_drops(store, id, source);
        store.level_mut().cue(Cue::Entity(id, EntityEvent::Death));
    }
    if let Some(blow) = blow {
        minds::tell(store, id, Event::Hurt(blow));
    }
    minds::tell(store, id, Event::Died { killer: source.cause });
    if let Some(killer) = claimant {
        species::convert_victim(store, killer, id);
    } else if store.level().players.contains(&id) {
        tell_of_players_death(store, id);
    }
}

/// Loot, equipment, belongings and experience.
fn leave_drops(store: &mut impl Store, id: EntityId, source: DamageSource) {
    if store.level().rules.mob_drops && leaves_loot(store.body(id)) {
        loot::drop_on_death(store, id, source);
        drop_equipment(store, id, source);
        species::drop_with_loot(store, id);
    }
    species::drop_belongings(store, id);
    if store.level().rules.mob_drops && store.facts(id).has(EntityFlag::Mob) && is_credited_to_player(store, id) {
        let amount = species::experience(store, id);
        experience::award(store, store.facts(id).position, amount);
    }
}

/// Whether a player has hurt a body so lately that its death counts as by that player.
pub(crate) fn is_credited_to_player(store: &impl Store, id: EntityId) -> bool {
    let hit = store.body(id).living.as_ref().and_then(|living| living.vitals.last_hurt_by_player);
    hit.is_some_and(|time| store.level().info.time - time <= CREDIT_TICKS)
}

/// Those who bear the player a grudge may forgive it.
fn tell_of_players_death(store: &mut impl Store, player: EntityId) {
    let around = Aabb::of_block(store.facts(player).block()).grown(32.0, 10.0);
    store.with_nearby(Group::Living, around, |store, mobs| {
        mobs.iter().for_each(|&mob| minds::tell(store, mob, Event::PlayerDied(player)));
    });
}

/// Notes the time of a hit, if a player is to blame for it.
pub(crate) fn record_player(store: &mut impl Store, id: EntityId, source: DamageSource) {
    let Parts { body, level, .. } = store.parts(id);
    if let Some(living) = body.living.as_mut().filter(|_| source.cause.is_some_and(|it| level.players.contains(&it))) {
        living.vitals.last_hurt_by_player = Some(level.info.time);
    }
}

/// Drops the equipment that a body drops however it ends.
pub(crate) fn spill_sure_drops(store: &mut impl Store, id: EntityId) {
    for &slot in EquipmentSlot::ALL {
        if store.body(id).living.as_ref().is_some_and(|living| living.belongings.is_sure_drop(slot)) {
            stacks::spill(store, id, Slot::Equipment(id, slot));
        }
    }
}

/// Of babies, only monsters that never grow up do.
fn leaves_loot(body: &EntityBody) -> bool {
    let is_ageless_monster = body.record.is(EntityTrait::Monster) && body.record.growth == Growth::Fixed;
    body.facts.has(EntityFlag::Mob) && (!body.facts.has(EntityFlag::Baby) || is_ageless_monster)
}

fn drop_equipment(store: &mut impl Store, id: EntityId, source: DamageSource) {
    let is_by_player = is_credited_to_player(store, id);
    let bonus = DROP_CHANCE_PER_LOOTING * f32::from(players_looting(store, source));
    for &slot in EquipmentSlot::ALL {
        let Parts { body, blocks, .. } = store.parts(id);
        let Some(belongings) = body.living.as_mut().map(|living| &mut living.belongings) else { return };
        let (chance, is_sure) = (belongings.drop_chances[slot.index()], belongings.is_sure_drop(slot));
        let drops = |stack: &mut ItemStack| {
            let may_drop =
                chance != 0.0 && (is_sure || is_by_player) && stack.enchantment_level("vanishing_curse") == 0;
            may_drop && body.random.float() < chance + bonus
        };
        let Some(mut stack) = belongings.equipment_mut(slot).take_if(drops) else { continue };
        if let Some(durability) = blocks.catalog().items[stack.item].durability.filter(|_| !is_sure) {
            wear_down(&mut stack, durability as i32, &mut body.random);
        }
        stacks::drop_at_feet(store, id, stack);
    }
}

fn players_looting(store: &impl Store, source: DamageSource) -> u8 {
    let player = source.cause.filter(|cause| store.level().players().contains(cause));
    let weapon = player.and_then(|player| store.body(player).equipped(EquipmentSlot::MainHand));
    weapon.map_or(0, |weapon| weapon.enchantment_level("looting"))
}

fn wear_down(stack: &mut ItemStack, durability: i32, random: &mut dyn Random) {
    let most_left = random.int_below((durability - 3).max(1));
    stack.set_component("minecraft:damage", Tag::Int(durability - random.int_below(most_left + 1)));
}
