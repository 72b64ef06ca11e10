//! The sensors that list what is around: living entities, players and items.

use brain_core::vanilla::memories::*;
use brain_core::vanilla::{Sighting, make_room, sensors};
use brain_core::{Cause, CauseKind, Memory, Sensor};
use brain_host::{Attribute, Class, Cx, Entity, EntityFlag, EntityId, Minecraft, MobContext, Reach, Slot};

use crate::causes::{hidden, items_near};
use crate::targeting::{is_attackable, is_targetable};

/// Writes `mobs`, everything alive in the box of the follow range, and a fresh `visible_mobs` over the same.
pub fn nearest_living_entities() -> Sensor<Minecraft> {
    Sensor::new(sensors::NEAREST_LIVING_ENTITIES, scan_living)
        .registers(NEAREST_LIVING_ENTITIES)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
}

pub(crate) fn scan_living(cx: &mut Cx) {
    let (range, me) = (cx.attribute(Attribute::FollowRange), cx.id());
    let is_other = |id, entity: &Entity, _| id != me && entity.is_alive();
    cx.with_nearest(cx.me().bounds().grown(range, range), Class::Living, is_other, |cx, nearest| {
        refill(cx, NEAREST_LIVING_ENTITIES, |_, mobs| {
            make_room(mobs, nearest.len());
            mobs.extend(nearest.ids());
        });
        let mut view = cx.memories.recycle(NEAREST_VISIBLE_LIVING_ENTITIES);
        view.refill(nearest.iter().map(|(id, entity)| Sighting::new(*id, entity.kind)));
        cx.set(NEAREST_VISIBLE_LIVING_ENTITIES, view);
    });
}

/// The first entity of `mobs`, seen or not, that is still in the level and passes a filter.
pub fn find_nearby(cx: &mut Cx, mut filter: impl FnMut(&mut Cx, EntityId, &Entity) -> bool) -> Option<EntityId> {
    let mut index = 0;
    loop {
        let id = *cx.memories.get(NEAREST_LIVING_ENTITIES)?.get(index)?;
        if cx.host.entity(id).is_some_and(|entity| filter(cx, id, &entity)) {
            return Some(id);
        }
        index += 1;
    }
}

/// Writes the players within the follow range, the nearest visible one, and those that are attackable.
pub fn nearest_players() -> Sensor<Minecraft> {
    let scan = |cx: &mut Cx| {
        let range = cx.attribute(Attribute::FollowRange);
        let is_near = |_, player: &Entity, squared| !player.has(EntityFlag::Spectator) && squared < range * range;
        cx.with_nearest(cx.me().bounds().grown(range, range), Class::Players, is_near, |cx, nearest| {
            refill(cx, NEAREST_PLAYERS, |_, players| players.extend(nearest.ids()));
            nearest.retain(|player| is_targetable(cx, player));
            cx.memories.set_or_erase(NEAREST_VISIBLE_PLAYER, nearest.ids().next());
            nearest.retain(|player| is_attackable(cx, player));
            refill(cx, NEAREST_VISIBLE_ATTACKABLE_PLAYERS, |_, players| players.extend(nearest.ids()));
            cx.memories.set_or_erase(NEAREST_VISIBLE_ATTACKABLE_PLAYER, nearest.ids().next());
        });
    };
    Sensor::new(sensors::NEAREST_PLAYERS, scan)
        .registers(NEAREST_PLAYERS)
        .registers(NEAREST_VISIBLE_PLAYER)
        .registers(NEAREST_VISIBLE_ATTACKABLE_PLAYER)
        .registers(NEAREST_VISIBLE_ATTACKABLE_PLAYERS)
}

/// How far from its body a mob looks for dropped items. The horizontal reach also bounds their distance.
pub const ITEM_REACH: Reach = Reach { horizontal: 32, vertical: 16 };

/// Writes `nearest_visible_wanted_item`: the nearest dropped item in sight that the mob
/// [wants](brain_host::Habits::wants), within [`ITEM_REACH`].
pub fn nearest_items() -> Sensor<Minecraft> {
    const RANGE: f64 = ITEM_REACH.horizontal as f64;
    const HEIGHT: f64 = ITEM_REACH.vertical as f64;
    let scan = |cx: &mut Cx| {
        let bounds = cx.me().bounds().grown(RANGE, HEIGHT);
        let (wants, is_near) = (cx.habits().wants, |_, _: &Entity, squared| squared < RANGE * RANGE);
        let wanted = cx.with_nearest(bounds, Class::Items, is_near, |cx, nearest| {
            nearest.ids().find(|&item| wants(cx, Slot::Dropped(item)) && cx.host.line_of_sight(cx.id(), item))
        });
        cx.memories.set_or_erase(NEAREST_VISIBLE_WANTED_ITEM, wanted);
        cx.explain_absence(NEAREST_VISIBLE_WANTED_ITEM, |cx| {
            let nearest = items_near(cx, wants).first().and_then(|&(item, _)| hidden(cx, item));
            nearest.unwrap_or_else(|| Cause::new(CauseKind::Absence, "no item that it would take lies near"))
        });
    };
    Sensor::new(sensors::NEAREST_ITEMS, scan).registers(NEAREST_VISIBLE_WANTED_ITEM)
}

/// Rewrites a list memory in the allocation that it had.
pub(crate) fn refill<T>(cx: &mut Cx, memory: Memory<Vec<T>>, fill: impl FnOnce(&mut Cx, &mut Vec<T>))
where
    Vec<T>: brain_core::MemoryValue,
{
    let mut list = cx.memories.recycle(memory);
    list.clear();
    fill(cx, &mut list);
    cx.set(memory, list);
}
