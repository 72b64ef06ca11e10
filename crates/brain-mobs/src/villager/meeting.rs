//! Meeting another villager, to gossip and share items.

use brain_behaviors::{Acts, Approach, one_shot};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::{
    Cx, EntityId, EntityKey, ItemKey, ItemKeys, Minecraft, MobContext, Profession, Sink, Source, Stack, Vec3,
};
use brain_sensors::Vision;

use super::body::{SPEED, career_of, profession, seen_villager};
use super::golem::{GOSSIP_QUORUM, summon_golem_if_needed};
use super::gossip;
use super::inventory::{self, BREEDING_FOOD, food_points, requested_items};
use crate::aims;

/// How two villagers walk up to each other.
pub(crate) const TOGETHER: Approach = Approach { speed: SPEED, close_enough: 2 };
/// They are together up to this squared distance.
pub(crate) const TOGETHER_SQUARED: f64 = 5.0;

/// Near the bell, now and then walks over to another villager.
#[derive(Clone, Copy, Debug)]
pub struct SocializeAtBell;

impl IntoTask<Minecraft> for SocializeAtBell {
    fn into_task(self) -> Task<Minecraft> {
        const ACTS_ONCE_IN: i32 = 100;
        const BELL_DISTANCE: f64 = 4.0;
        const RANGE_SQUARED: f64 = 32.0;
        one_shot("SocializeAtBell")
            .writes(WALK_TARGET)
            .writes(LOOK_TARGET)
            .present(MEETING_POINT)
            .needs(NEAREST_VISIBLE_LIVING_ENTITIES)
            .absent(INTERACTION_TARGET)
            .run(|cx, bell| {
                if !cx.level_random().one_in(ACTS_ONCE_IN) {
                    return cx.defer("acts in one tick of a hundred");
                }
                if !cx.is_at(bell, BELL_DISTANCE) {
                    return cx
                        .refuse_with(|| format!("is not within {BELL_DISTANCE} blocks of the bell at {}", bell.pos));
                }
                if cx.first_visible(EntityKey::Villager, |_, _, _| true).is_none() {
                    return cx.refuse("sees no villager");
                }
                let near = cx.first_visible(EntityKey::Villager, |cx, _, other| {
                    other.position.distance_squared(cx.position()) <= RANGE_SQUARED
                });
                if let Some(other) = near {
                    cx.set(INTERACTION_TARGET, other);
                    cx.follow(other, Approach { speed: 0.3, close_enough: 1 });
                }
                true
            })
    }
}

/// Stands with the villager in `interaction_target`, gossips, and throws it spare food and what its profession needs.
/// Gossip can summon an iron golem.
#[derive(Clone, Copy, Debug)]
pub struct TradeWithVillager;

impl Behavior<Minecraft> for TradeWithVillager {
    /// What the partner asks for and this villager does not.
    type State = ItemKeys;

    fn declare(&self) -> Declaration {
        Declaration::new("TradeWithVillager")
            .when([INTERACTION_TARGET.present(), NEAREST_VISIBLE_LIVING_ENTITIES.present()])
    }

    fn can_start(&self, _: &mut ItemKeys, cx: &mut Cx) -> bool {
        partner(cx).is_some() || cx.refuse("the one it attends to is not a villager in sight")
    }

    fn start(&self, wanted: &mut ItemKeys, cx: &mut Cx) {
        let Some(partner) = partner(cx) else { return };
        cx.pair_up(partner, TOGETHER);
        let own = requested_items(profession(cx));
        *wanted =
            requested_items(career_of(cx, partner).profession).iter().filter(|&item| !own.contains(item)).collect();
    }

    fn can_continue(&self, _: &mut ItemKeys, cx: &mut Cx) -> bool {
        partner(cx).is_some() || cx.refuse("has lost sight of the other villager")
    }

    fn tick(&self, wanted: &mut ItemKeys, cx: &mut Cx) {
        let Some(partner) = cx.get(INTERACTION_TARGET) else { return };
        let Some(there) = cx.locate(partner).map(|found| found.position) else { return };
        if there.distance_squared(cx.position()) > TOGETHER_SQUARED {
            return;
        }
        cx.pair_up(partner, TOGETHER);
        if gossip::exchange(cx, partner) {
            summon_golem_if_needed(cx, GOSSIP_QUORUM);
        }
        let is_farmer = profession(cx) == Profession::Farmer;
        if food_points(cx, cx.id()) >= SPARE_FOOD && (is_farmer || food_points(cx, partner) < BREEDING_FOOD) {
            share(cx, there, |stack| stack.villager_food > 0);
        }
        if is_farmer && inventory::count(cx, ItemKey::Wheat) > SPARE_WHEAT {
            share(cx, there, |stack| stack.is(ItemKey::Wheat));
        }
        if !wanted.is_empty() {
            share(cx, there, |stack| stack.keys.intersects(*wanted));
        }
    }

    fn stop(&self, _: &mut ItemKeys, cx: &mut Cx) {
        cx.erase(INTERACTION_TARGET);
    }
}

/// From this many food points on, a villager shares.
pub(super) const SPARE_FOOD: u32 = 24;
/// With more wheat than this, a farmer shares.
const SPARE_WHEAT: u32 = 32;
/// Of a stack that is at most half full, it keeps this many.
const ITEMS_KEPT: u32 = 24;

fn partner(cx: &mut Cx) -> Option<EntityId> {
    seen_villager(cx, cx.get(INTERACTION_TARGET))
}

fn share(cx: &mut Cx, towards: Vec3, is_shared: impl Fn(Stack) -> bool) {
    let spare = |stack: Stack| {
        if stack.count > stack.limit / 2 { stack.count / 2 } else { stack.count.saturating_sub(ITEMS_KEPT) }
    };
    let is_plenty = |stack: Stack| stack.count > (stack.limit / 2).min(ITEMS_KEPT);
    if let Some((slot, stack)) = inventory::stacks(cx, cx.id()).find(|&(_, stack)| is_shared(stack) && is_plenty(stack))
    {
        cx.transfer(Source::Slot(slot), Sink::Throw(cx.toss_at(towards)), spare(stack));
        cx.achieve(aims::SHARING);
    }
}
