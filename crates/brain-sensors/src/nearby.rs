//! The sensors that list what is around: living entities, players and items.

use brain_core::vanilla::memories::*;
use brain_core::vanilla::{Sighting, sensors};
use brain_core::{Cause, CauseKind, Memory, Sensor};
use brain_host::{Aabb, Attribute, Class, Cx, Entity, EntityFlag, EntityId, Minecraft, MobContext, Reach, Slot};

use crate::causes::{hidden, items_near};
use crate::targeting::{is_attackable, is_targetable};

/// Writes `mobs`, everything alive in the box of the follow range, and a fresh `visible_mobs` over the same.
pub fn nearest_living_entities() -> Sensor<Minecraft> {
    Sensor::with_state(sensors::NEAREST_LIVING_ENTITIES, scan_living)
        .registers(NEAREST_LIVING_ENTITIES)
        .registers(NEAREST_VISIBLE_LIVING_ENTITIES)
}

pub(crate) fn scan_living(ranking: &mut Ranking, cx: &mut Cx) {
    let range = cx.attribute(Attribute::FollowRange);
    let me = cx.id();
    ranking
        .fill(cx, cx.me().bounds().grown(range, range), Class::Living, |id, entity, _| id != me && entity.is_alive());
    refill(cx, NEAREST_LIVING_ENTITIES, |_, mobs| mobs.extend(ranking.ids()));
    let mut view = cx.memories.recycle(NEAREST_VISIBLE_LIVING_ENTITIES);
    view.refill(ranking.ids().filter_map(|id| Some(Sighting::new(id, cx.host.entity(id)?.kind))));
    cx.set(NEAREST_VISIBLE_LIVING_ENTITIES, view);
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
    let scan = |ranking: &mut Ranking, cx: &mut Cx| {
        let range = cx.attribute(Attribute::FollowRange);
        ranking.fill(cx, cx.me().bounds().grown(range, range), Class::Players, |_, player, distance_squared| {
            !player.has(EntityFlag::Spectator) && distance_squared < range * range
        });
        refill(cx, NEAREST_PLAYERS, |_, players| players.extend(ranking.ids()));
        ranking.retain(|player| is_targetable(cx, player));
        cx.memories.set_or_erase(NEAREST_VISIBLE_PLAYER, ranking.ids().next());
        ranking.retain(|player| is_attackable(cx, player));
        refill(cx, NEAREST_VISIBLE_ATTACKABLE_PLAYERS, |_, players| players.extend(ranking.ids()));
        cx.memories.set_or_erase(NEAREST_VISIBLE_ATTACKABLE_PLAYER, ranking.ids().next());
    };
    Sensor::with_state(sensors::NEAREST_PLAYERS, scan)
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
    let scan = |ranking: &mut Ranking, cx: &mut Cx| {
        let bounds = cx.me().bounds().grown(RANGE, HEIGHT);
        ranking.fill(cx, bounds, Class::Items, |_, _, distance_squared| distance_squared < RANGE * RANGE);
        let wants = cx.habits().wants;
        let wanted = ranking.ids().find(|&item| wants(cx, Slot::Dropped(item)) && cx.host.line_of_sight(cx.id(), item));
        cx.memories.set_or_erase(NEAREST_VISIBLE_WANTED_ITEM, wanted);
        cx.explain_absence(NEAREST_VISIBLE_WANTED_ITEM, |cx| {
            let nearest = items_near(cx, wants).first().and_then(|&(item, _)| hidden(cx, item));
            nearest.unwrap_or_else(|| Cause::new(CauseKind::Absence, "no item that it would take lies near"))
        });
    };
    Sensor::with_state(sensors::NEAREST_ITEMS, scan).registers(NEAREST_VISIBLE_WANTED_ITEM)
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

/// The result of a box query, nearest first. A sensor keeps one, so that it sorts without allocating.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ranking(Vec<Ranked>);

/// The bits of a squared distance, which rank as it does, above a place in the host's order, which breaks ties. Once
/// sorted, the place gives way to the id. One number sorts several times faster than a record.
type Ranked = u128;

impl Ranking {
    pub(crate) fn fill(
        &mut self,
        cx: &mut Cx,
        bounds: Aabb,
        class: Class,
        keep: impl Fn(EntityId, &Entity, f64) -> bool,
    ) {
        self.0.clear();
        cx.with_entities(bounds, class, |cx, found| {
            self.0.extend(found.iter().enumerate().filter_map(|(place, &id)| {
                let entity = cx.host.entity(id)?;
                let distance_squared = entity.position.distance_squared(cx.position());
                let ranked = Ranked::from(distance_squared.to_bits()) << 64 | place as Ranked;
                keep(id, &entity, distance_squared).then_some(ranked)
            }));
            self.0.sort_unstable();
            self.0.iter_mut().for_each(|ranked| *ranked = found[*ranked as u64 as usize].0.into());
        });
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = EntityId> {
        self.0.iter().map(|&id| EntityId(id as u64))
    }

    fn retain(&mut self, mut keep: impl FnMut(EntityId) -> bool) {
        self.0.retain(|&id| keep(EntityId(id as u64)));
    }
}
