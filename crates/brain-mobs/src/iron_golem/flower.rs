//! Holding out a poppy.

use brain_behaviors::goals::{Declared, Quarry, Terms, look_at};
use brain_host::{Cx, Effect, EffectKind, EntityEvent, EntityId, EntityKey, EquipmentSlot, ItemKey, MobContext, Slot};
use brain_sensors::Targeting;
use goal_scheduler::{Flag, Goal};

const RANGE: f64 = 6.0;
const HEIGHT: f64 = 2.0;
/// One in so many full passes.
const ODDS: i32 = 8000;
const PASSES: u8 = 200;
/// Where a copper golem wears its poppy.
const ANTENNA: EquipmentSlot = EquipmentSlot::Saddle;

/// By day, very seldom, holds a poppy out to a villager or a copper golem for 20 seconds. Only the golem takes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct OfferFlowerGoal {
    recipient: EntityId,
    passes_left: u8,
}

impl Declared for OfferFlowerGoal {
    fn declare(&self) -> Terms {
        let effects = [EffectKind::LookAtQuickly, EffectKind::Gift];
        Terms::new("OfferFlowerGoal").holding([Flag::Move, Flag::Look]).applying(effects)
    }
}

impl Goal<Cx<'_, '_>> for OfferFlowerGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if !cx.host.is_bright_outside() {
            return cx.refuse("it is dark outside");
        }
        if !cx.body_random().one_in(ODDS) {
            return cx.refuse("offers a flower only very seldom, by chance");
        }
        let friends = Quarry::new("friend", EntityKey::CandidateForIronGolemGift);
        let found = friends.nearest(cx, (RANGE, HEIGHT), Targeting::NON_COMBAT.within(RANGE), cx.position());
        let Some(recipient) = found else { return cx.refuse("sees no villager or copper golem within 6 blocks") };
        self.recipient = recipient;
        true
    }

    fn start(&mut self, cx: &mut Cx) {
        self.passes_left = PASSES;
        cx.send_entity_event(EntityEvent::OffersFlower);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        cx.require(self.passes_left > 0, "has held its flower out long enough")
    }

    fn tick(&mut self, cx: &mut Cx) {
        look_at(cx, self.recipient, 30.0, 30.0);
        self.passes_left = self.passes_left.saturating_sub(1);
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.send_entity_event(EntityEvent::WithdrawsFlower);
        let around = cx.me().bounds().grown(RANGE, HEIGHT);
        let recipient = cx.host.entity(self.recipient);
        if self.passes_left == 0
            && recipient.is_some_and(|it| it.is(EntityKey::AcceptsIronGolemGift) && it.bounds().intersects(around))
            && cx.host.stack(Slot::Equipment(self.recipient, ANTENNA)).is_none()
        {
            cx.host.apply(Effect::Gift { to: self.recipient, slot: ANTENNA, item: ItemKey::Poppy });
        }
    }
}
