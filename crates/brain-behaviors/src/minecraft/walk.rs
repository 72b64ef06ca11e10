//! Choosing a walk towards or away from something.

use brain_core::vanilla::memories::*;
use brain_core::{Condition, IntoTask, Memory, MemoryValue, Task};
use brain_host::{BlockPos, Cx, EntityId, Minecraft, MobContext, Reach, Vec3, WalkTarget};
use brain_sensors::{Among, Vision};

use super::acts::{Acts, Approach, one_shot};
use super::per_body::PerBody;
use super::random_pos;
use super::words::{none_in_sight, nouns, pickup_ban};

/// What a behavior does about a walk that is already under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Walking {
    /// It waits for that walk to end.
    Wait,
    /// It replaces that walk.
    Interrupt,
}

impl Walking {
    fn condition(self) -> Condition {
        match self {
            Self::Wait => WALK_TARGET.absent(),
            Self::Interrupt => WALK_TARGET.registered(),
        }
    }
}

/// Walks to whatever the mob is looking at.
#[derive(Clone, Copy, Debug)]
pub struct SetWalkTargetFromLookTarget<S = f32> {
    /// A multiple of the movement speed.
    pub speed: S,
    /// It stops within this Manhattan distance.
    pub close_enough: u32,
}

impl<S: PerBody<f32>> IntoTask<Minecraft> for SetWalkTargetFromLookTarget<S> {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("SetWalkTargetFromLookTarget").absent(WALK_TARGET).present(LOOK_TARGET).run(move |cx, looked_at| {
            cx.set(WALK_TARGET, WalkTarget::new(looked_at, self.speed.of(cx)).within(self.close_enough));
            true
        })
    }
}

/// What a mob can keep away from: an entity or a block.
pub trait Threat: MemoryValue + Copy {
    /// Where it is.
    fn position(self, cx: &mut Cx) -> Option<Vec3>;
}

impl Threat for EntityId {
    fn position(self, cx: &mut Cx) -> Option<Vec3> {
        cx.locate(self).map(|found| found.position)
    }
}

impl Threat for BlockPos {
    fn position(self, _: &mut Cx) -> Option<Vec3> {
        Some(self.bottom_center())
    }
}

/// Picks a place on land away from a threat that is too close.
#[derive(Clone, Copy, Debug)]
pub struct SetWalkTargetAwayFrom<T> {
    /// The threat.
    pub threat: Memory<T>,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// At this distance the threat is far enough.
    pub distance: f64,
    /// A walk at this speed that already leads away is never replaced.
    pub walking: Walking,
}

impl<T: Threat> IntoTask<Minecraft> for SetWalkTargetAwayFrom<T> {
    fn into_task(self) -> Task<Minecraft> {
        const TRIES: usize = 10;
        const REACH: Reach = Reach { horizontal: 16, vertical: 7 };
        one_shot("SetWalkTargetAwayFrom").registered(WALK_TARGET).present(self.threat).run(move |cx, walk, threat| {
            if walk.is_some() && self.walking == Walking::Wait {
                return cx.refuse("is already walking");
            }
            let me = cx.position();
            let Some(threat) = threat.position(cx).filter(|threat| threat.closer_than(me, self.distance)) else {
                return cx
                    .refuse_with(|| format!("its {} is {} blocks away or more", self.threat.name(), self.distance));
            };
            let goal = walk.filter(|walk| walk.speed == self.speed).and_then(|walk| cx.aim_point(walk.tracker));
            if goal.is_some_and(|goal| (goal - me).dot(threat - me) < 0.0) {
                return cx.refuse("is already walking away");
            }
            let refuge = (0..TRIES).find_map(|_| random_pos::land_away(cx, REACH, threat));
            cx.stroll_to(refuge, self.speed);
            true
        })
    }
}

/// Walks to `nearest_visible_wanted_item`, if the body may pick things up.
#[derive(Clone, Copy, Debug)]
pub struct GoToWantedItem {
    /// A multiple of the movement speed.
    pub speed: f32,
    /// It fails at this distance from the item.
    pub max_distance: f64,
    /// Whether it drops a walk for the item.
    pub walking: Walking,
}

impl IntoTask<Minecraft> for GoToWantedItem {
    fn into_task(self) -> Task<Minecraft> {
        self.provided(|_| true)
    }
}

impl GoToWantedItem {
    /// This behavior with a further test, which is asked once there is an item and no cooldown.
    pub fn provided(self, test: fn(&mut Cx) -> bool) -> Task<Minecraft> {
        one_shot("GoToWantedItem")
            .writes(LOOK_TARGET)
            .when(self.walking.condition())
            .present(NEAREST_VISIBLE_WANTED_ITEM)
            .registered(ITEM_PICKUP_COOLDOWN_TICKS)
            .run(move |cx, item, cooldown| {
                let is_in_reach = cx.locate(item).is_some_and(|item| {
                    item.position.closer_than(cx.position(), self.max_distance)
                        && cx.level().border.contains(item.position.block())
                });
                let goes = cx.require(cooldown.is_none(), "is on its pickup cooldown")
                    && (test(cx) || cx.refuse_unless_said("has no use for the item now"))
                    && (is_in_reach
                        || cx.refuse_with(|| format!("the item is {} blocks away or more", self.max_distance)))
                    && ((cx.habits().picks_up_loot)(cx) || cx.refuse("cannot pick up loot"));
                if let Some(ban) = cx.wants_reasons().then(|| pickup_ban(cx)).flatten() {
                    cx.report_cause(|_| ban);
                } else {
                    cx.clear_obstacle();
                }
                if goes {
                    cx.follow(item, Approach { speed: self.speed, close_enough: 0 });
                }
                goes
            })
    }
}

/// Remembers the nearest visible entity of a type, and walks up to it.
///
/// It succeeds, and does nothing, if all that it sees are out of range.
#[derive(Clone, Copy, Debug)]
pub struct InteractWith {
    /// Which types.
    pub with: Among,
    /// In blocks, itself included.
    pub range: f64,
    /// Where the entity is remembered.
    pub remember_as: Memory<EntityId>,
    /// How it walks there.
    pub approach: Approach,
    /// A test that both the body and the entity must pass.
    pub both_must: Option<fn(&mut Cx, EntityId) -> bool>,
}

impl IntoTask<Minecraft> for InteractWith {
    fn into_task(self) -> Task<Minecraft> {
        let fits = move |cx: &mut Cx, id| self.both_must.is_none_or(|test| test(cx, id));
        one_shot("InteractWith")
            .writes(self.remember_as)
            .writes(LOOK_TARGET)
            .absent(WALK_TARGET)
            .needs(NEAREST_VISIBLE_LIVING_ENTITIES)
            .run(move |cx| {
                if !fits(cx, cx.id()) {
                    return cx.refuse_unless_said("is not ready for it");
                }
                if cx.first_visible(self.with, |cx, id, _| fits(cx, id)).is_none() {
                    return cx.refuse_with(|| {
                        format!(
                            "sees no {}{}",
                            nouns(self.with),
                            if self.both_must.is_some() { " that is ready too" } else { "" }
                        )
                    });
                }
                let in_range = cx.first_visible(self.with, |cx, id, entity| {
                    entity.position.distance_squared(cx.position()) <= self.range * self.range && fits(cx, id)
                });
                if let Some(partner) = in_range {
                    cx.set(self.remember_as, partner);
                    cx.follow(partner, self.approach);
                } else {
                    cx.refuse_with(|| none_in_sight(self.with, self.range));
                }
                true
            })
            .supplying(self.remember_as)
    }
}
