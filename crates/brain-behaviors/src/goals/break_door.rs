//! Battering a door down.

use brain_host::{
    BlockFlag, BlockKey, BlockPos, BodyFlag, Breakage, Cx, Difficulty, Effect, EffectKind, EquipmentSlot, GameRule,
    LevelEvent, MobContext,
};
use goal_scheduler::Goal;

use super::terms::{Declared, Terms};

const TICKS_TO_BREAK: i32 = 240;
const CRACK_STAGES: f32 = 10.0;

/// On hard, has a body that [breaks doors](BodyFlag::BreaksDoors) beat down a shut one that blocks its path, in 12
/// seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct BreakDoorGoal {
    door: BlockPos,
    ticks: i32,
    cracks: Option<u8>,
}

fn is_door(cx: &Cx, pos: BlockPos) -> bool {
    cx.block(pos).is(BlockKey::MobInteractableDoors)
}

fn door_in_the_way(cx: &mut Cx) -> Option<BlockPos> {
    const NEAR_SQUARED: f64 = 2.25;
    for index in 0..cx.host.navigation()?.nodes_passed().saturating_add(2) {
        let Some(door) = cx.host.navigation()?.node(index).map(BlockPos::above) else { break };
        if (door.corner() - cx.position()).horizontal().length_squared() <= NEAR_SQUARED && is_door(cx, door) {
            return Some(door);
        }
    }
    Some(cx.own_block().above()).filter(|&door| is_door(cx, door))
}

impl BreakDoorGoal {
    fn is_worth_it(&self, cx: &mut Cx) -> bool {
        let is_open = is_door(cx, self.door) && cx.block(self.door).has(BlockFlag::Open);
        cx.require(cx.level().difficulty == Difficulty::Hard, "breaks doors only on hard")
            && cx.require(!is_open, "the door is open")
    }
}

fn is_able(cx: &mut Cx) -> bool {
    cx.require(cx.body().has(BodyFlag::BreaksDoors), "cannot break doors")
}

impl Declared for BreakDoorGoal {
    fn declare(&self) -> Terms {
        Terms::new("BreakDoorGoal").every_tick().applying([EffectKind::RemoveBlock])
    }
}

impl Goal<Cx<'_, '_>> for BreakDoorGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if !is_able(cx) {
            return false;
        }
        let is_blocked = cx.body().has(BodyFlag::HitWall) && !cx.nav_state().is_done();
        let Some(door) = is_blocked.then(|| door_in_the_way(cx)).flatten() else {
            return cx.refuse("no door is in its way");
        };
        self.door = door;
        cx.require(cx.level().allows(GameRule::MobGriefing), "the rule mob_griefing is off") && self.is_worth_it(cx)
    }

    fn start(&mut self, _: &mut Cx) {
        self.ticks = 0;
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        is_able(cx)
            && cx.require(self.ticks <= TICKS_TO_BREAK, "has broken the door")
            && cx.require(cx.is_near(self.door, 2.0), "has left the door")
            && self.is_worth_it(cx)
    }

    fn tick(&mut self, cx: &mut Cx) {
        if cx.body_random().one_in(20) {
            cx.host.apply(Effect::LevelEvent(self.door, LevelEvent::DoorBattered));
            cx.host.apply(Effect::Swing(EquipmentSlot::MainHand));
        }
        self.ticks += 1;
        let cracks = Some((self.ticks as f32 / TICKS_TO_BREAK as f32 * CRACK_STAGES) as u8);
        if std::mem::replace(&mut self.cracks, cracks) != cracks {
            cx.host.apply(Effect::Cracks(self.door, cracks));
        }
        if self.ticks == TICKS_TO_BREAK && cx.level().difficulty == Difficulty::Hard {
            cx.host.apply(Effect::RemoveBlock(self.door, Breakage::Shown));
            cx.host.apply(Effect::LevelEvent(self.door, LevelEvent::DoorBroken));
        }
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.host.apply(Effect::Cracks(self.door, None));
    }
}
