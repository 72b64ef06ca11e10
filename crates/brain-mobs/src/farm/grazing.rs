//! A sheep's grazing.

use brain_behaviors::Motion;
use brain_behaviors::goals::{Declared, Terms};
use brain_host::{BlockKey, Breakage, Cx, Effect, EffectKind, EntityEvent, GameRule, MobContext};
use goal_scheduler::{Flag, Goal};

const PASSES: u8 = 20;
/// It bites with so many full passes left.
const BITE: u8 = 2;

/// Now and then eats the plant that the body stands in, or the grass block under it. A baby does so far more often.
#[derive(Clone, Copy, Debug, Default)]
pub struct EatBlockGoal {
    passes_left: u8,
}

/// What eating does to the blocks here, if there is anything to eat.
fn meal(cx: &Cx) -> Option<Effect> {
    let pos = cx.own_block();
    if cx.block(pos).is(BlockKey::EdibleForSheep) {
        Some(Effect::RemoveBlock(pos, Breakage::Destroyed))
    } else {
        cx.block(pos.below()).is(BlockKey::GrassBlock).then_some(Effect::PlaceBlock(pos.below(), BlockKey::Dirt))
    }
}

impl Declared for EatBlockGoal {
    fn declare(&self) -> Terms {
        let effects = [EffectKind::RemoveBlock, EffectKind::PlaceBlock, EffectKind::Graze];
        Terms::new("EatBlockGoal").holding([Flag::Move, Flag::Look, Flag::Jump]).applying(effects)
    }
}

impl Goal<Cx<'_, '_>> for EatBlockGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        let odds = if cx.is_baby() { 25 } else { 500 };
        (cx.body_random().one_in(odds) || cx.refuse("grazes only now and then, by chance"))
            && cx.require(meal(cx).is_some(), "stands on no grass")
    }

    fn start(&mut self, cx: &mut Cx) {
        self.passes_left = PASSES;
        cx.send_entity_event(EntityEvent::Grazes);
        cx.stop_navigation();
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        cx.require(self.passes_left > 0, "has grazed")
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.passes_left = self.passes_left.saturating_sub(1);
        if self.passes_left == BITE
            && let Some(change) = meal(cx)
        {
            if cx.level().allows(GameRule::MobGriefing) {
                cx.host.apply(change);
            }
            cx.host.apply(Effect::Graze);
        }
    }
}
