//! The adult's goals of staying afloat and following food.

use brain_behaviors::goals::{Declared, FloatGoal, TemptGoal, Terms};
use brain_host::{BodyFlag, Cx, ItemKey, MobContext};
use brain_sensors::ItemSet;
use goal_scheduler::{Flag, Goal};

use super::TEMPTED_DISTANCE;
use super::home::is_harnessed;

/// Rises out of water and lava, unless the ghast is holding still.
#[derive(Clone, Copy, Debug)]
pub struct HappyGhastFloatGoal;

impl Declared for HappyGhastFloatGoal {
    fn declare(&self) -> Terms {
        Terms::new("HappyGhastFloatGoal").holding(Flag::Jump).every_tick()
    }
}

impl Goal<Cx<'_, '_>> for HappyGhastFloatGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        cx.require(!cx.body().has(BodyFlag::HoldingStill), "is holding still for a player") && FloatGoal.can_start(cx)
    }

    fn tick(&mut self, cx: &mut Cx) {
        FloatGoal.tick(cx);
    }
}

/// Drifts towards the nearest player who holds a snowball or, if the ghast has none on, a harness.
pub fn tempt_goal() -> TemptGoal {
    let bait = ItemSet::matching(|cx, stack| {
        stack.is(if is_harnessed(cx) { ItemKey::HappyGhastFood } else { ItemKey::HappyGhastTemptItems })
    });
    TemptGoal::new(1.0, bait).stopping_at(TEMPTED_DISTANCE).drifting()
}
