//! The sensors of piglins, brutes and hoglins.

use brain_core::Sensor;
use brain_core::vanilla::memories::*;
use brain_core::vanilla::sensors;
use brain_host::state::CANNOT_BE_HUNTED;
use brain_host::{
    BlockFlag, BlockKey, Cx, Entity, EntityFlag, EntityId, EntityKey, EquipmentSlot, ItemKey, Minecraft, MobContext,
    Reach, Slot,
};

use crate::animals::holds;
use crate::nearby::{find_nearby, refill};
use crate::targeting::can_attack;
use crate::vision::{Among, Vision};

/// How far piglins and hoglins notice a repellent.
pub const REPELLENT_REACH: Reach = Reach { horizontal: 8, vertical: 4 };

const NEMESES: [EntityKey; 2] = [EntityKey::WitherSkeleton, EntityKey::Wither];

/// Everything that a piglin watches for: repellents, foes, hoglins, players with and without gold, and its pack.
pub fn piglin_specific_sensor() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        find_repellent(cx, BlockKey::PiglinRepellents);
        let mut seen = PiglinSights::default();
        refill(cx, NEAREST_VISIBLE_ADULT_PIGLINS, |cx, pack| {
            cx.each_visible(
                Among::Any,
                |_, _, _| true,
                |cx, id, entity| {
                    if is_adult_pack_member(entity) {
                        pack.push(id);
                        seen.adult_piglins += 1;
                    } else {
                        seen.note(cx, id, entity);
                    }
                },
            );
        });
        cx.memories.set_or_erase(NEAREST_VISIBLE_NEMESIS, seen.nemesis);
        cx.memories.set_or_erase(NEAREST_VISIBLE_HUNTABLE_HOGLIN, seen.huntable_hoglin);
        cx.memories.set_or_erase(NEAREST_VISIBLE_BABY_HOGLIN, seen.baby_hoglin);
        cx.memories.set_or_erase(NEAREST_VISIBLE_ZOMBIFIED, seen.zombified);
        cx.memories.set_or_erase(NEAREST_TARGETABLE_PLAYER_NOT_WEARING_GOLD, seen.player_without_gold);
        cx.memories.set_or_erase(NEAREST_PLAYER_HOLDING_WANTED_ITEM, seen.player_with_loved_item);
        cx.set(VISIBLE_ADULT_PIGLIN_COUNT, seen.adult_piglins);
        cx.set(VISIBLE_ADULT_HOGLIN_COUNT, seen.adult_hoglins);
        list_pack(cx);
    };
    Sensor::new(sensors::PIGLIN_SPECIFIC_SENSOR, scan)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
        .registers(NEAREST_LIVING_ENTITIES)
        .registers(NEAREST_VISIBLE_NEMESIS)
        .registers(NEAREST_TARGETABLE_PLAYER_NOT_WEARING_GOLD)
        .registers(NEAREST_PLAYER_HOLDING_WANTED_ITEM)
        .registers(NEAREST_VISIBLE_HUNTABLE_HOGLIN)
        .registers(NEAREST_VISIBLE_BABY_HOGLIN)
        .registers(NEAREST_VISIBLE_ADULT_PIGLINS)
        .registers(NEARBY_ADULT_PIGLINS)
        .registers(VISIBLE_ADULT_PIGLIN_COUNT)
        .registers(VISIBLE_ADULT_HOGLIN_COUNT)
        .registers(NEAREST_REPELLENT)
}

#[derive(Default)]
struct PiglinSights {
    nemesis: Option<EntityId>,
    huntable_hoglin: Option<EntityId>,
    baby_hoglin: Option<EntityId>,
    zombified: Option<EntityId>,
    player_without_gold: Option<EntityId>,
    player_with_loved_item: Option<EntityId>,
    adult_piglins: i32,
    adult_hoglins: i32,
}

impl PiglinSights {
    fn note(&mut self, cx: &mut Cx, id: EntityId, entity: &Entity) {
        if entity.is(EntityKey::Hoglin) && entity.has(EntityFlag::Baby) {
            self.baby_hoglin.get_or_insert(id);
        } else if entity.is(EntityKey::Hoglin) {
            self.adult_hoglins += 1;
            if self.huntable_hoglin.is_none() && cx.peer(id, CANNOT_BE_HUNTED) != Some(true) {
                self.huntable_hoglin = Some(id);
            }
        } else if entity.is(EntityKey::Player) {
            if self.player_without_gold.is_none() && !wears_gold(cx, id) && can_attack(cx, id) {
                self.player_without_gold = Some(id);
            }
            if !entity.has(EntityFlag::Spectator) && holds(cx, id, ItemKey::PiglinLoved) {
                self.player_with_loved_item.get_or_insert(id);
            }
        } else if entity.kind.keys.intersects(NEMESES) {
            self.nemesis.get_or_insert(id);
        } else if entity.kind.keys.intersects([EntityKey::ZombifiedPiglin, EntityKey::Zoglin]) {
            self.zombified.get_or_insert(id);
        }
    }
}

/// Whether an entity wears any `#piglin_safe_armor`.
pub fn wears_gold(cx: &Cx, player: EntityId) -> bool {
    let mut worn = EquipmentSlot::ARMOR.into_iter().filter_map(|slot| cx.host.stack(Slot::Equipment(player, slot)));
    worn.any(|piece| piece.is(ItemKey::PiglinSafeArmor))
}

/// A brute's nearest visible wither skeleton or wither, and its pack.
pub fn piglin_brute_specific_sensor() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        let nemesis = cx.first_visible(NEMESES, |_, _, _| true);
        cx.memories.set_or_erase(NEAREST_VISIBLE_NEMESIS, nemesis);
        list_pack(cx);
    };
    Sensor::new(sensors::PIGLIN_BRUTE_SPECIFIC_SENSOR, scan)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
        .registers(NEAREST_VISIBLE_NEMESIS)
        .registers(NEARBY_ADULT_PIGLINS)
}

fn list_pack(cx: &mut Cx) {
    refill(cx, NEARBY_ADULT_PIGLINS, |cx, pack| {
        find_nearby(cx, |_, id, entity| {
            pack.extend(is_adult_pack_member(entity).then_some(id));
            false
        });
    });
}

fn is_adult_pack_member(entity: &Entity) -> bool {
    entity.is(EntityKey::PiglinBrute) || entity.is(EntityKey::Piglin) && !entity.has(EntityFlag::Baby)
}

/// A hoglin's nearest repellent, and the grown piglins and hoglins that it sees. Brutes do not count.
pub fn hoglin_specific_sensor() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        find_repellent(cx, BlockKey::HoglinRepellents);
        let (mut nearest_piglin, mut piglins, mut hoglins) = (None, 0, 0);
        refill(cx, NEAREST_VISIBLE_ADULT_HOGLINS, |cx, herd| {
            let is_adult = |_: &mut Cx, _, entity: &Entity| !entity.has(EntityFlag::Baby);
            cx.each_visible([EntityKey::Piglin, EntityKey::Hoglin], is_adult, |_, id, entity| {
                if entity.is(EntityKey::Piglin) {
                    nearest_piglin.get_or_insert(id);
                    piglins += 1;
                } else {
                    herd.push(id);
                    hoglins += 1;
                }
            });
        });
        cx.memories.set_or_erase(NEAREST_VISIBLE_ADULT_PIGLIN, nearest_piglin);
        cx.set(VISIBLE_ADULT_PIGLIN_COUNT, piglins);
        cx.set(VISIBLE_ADULT_HOGLIN_COUNT, hoglins);
    };
    Sensor::new(sensors::HOGLIN_SPECIFIC_SENSOR, scan)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
        .registers(NEAREST_REPELLENT)
        .registers(NEAREST_VISIBLE_ADULT_PIGLIN)
        .registers(NEAREST_VISIBLE_ADULT_HOGLINS)
        .registers(VISIBLE_ADULT_PIGLIN_COUNT)
        .registers(VISIBLE_ADULT_HOGLIN_COUNT)
}

fn find_repellent(cx: &mut Cx, repellents: BlockKey) {
    let repels = |pos: &_| {
        let block = cx.block(*pos);
        let is_cold_campfire = block.is(BlockKey::SoulCampfire) && !block.has(BlockFlag::Lit);
        block.is(repellents) && !(is_cold_campfire && repellents == BlockKey::PiglinRepellents)
    };
    let center = cx.own_block();
    let found = if cx.host.may_hold(center, REPELLENT_REACH, repellents) {
        REPELLENT_REACH.nearest_first(center).find(repels)
    } else {
        None
    };
    cx.memories.set_or_erase(NEAREST_REPELLENT, found);
}
