//! The copper golem's rules outside its brain.

use std::ops::RangeInclusive;

use brain_behaviors::Acts;
use brain_core::Prospect;
use brain_core::vanilla::activities::IDLE;
use brain_core::vanilla::memories::TRANSPORT_ITEMS_COOLDOWN_TICKS;
use brain_host::state::GOLEM_STATE;
use brain_host::{
    Answers, BodyFlag, Capability, Cx, EffectKind, EntityId, EquipmentSlot, Event, GolemState, Interaction, MobContext,
    Sink, Slot, Source,
};

use super::errand::{self, OPENED_CHEST};
use super::table;
use crate::aims;
use crate::definition::MobDefinition;

/// How many ticks a new golem waits before it looks for a chest. One that is loaded with a brain does not wait.
pub(crate) const FIRST_COOLDOWN: RangeInclusive<i32> = 60..=99;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("copper_golem", |_| table::table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .needing(&[Capability::Navigation, Capability::Items, Capability::Containers])
    .answering(&Answers { opened_chest: |summary| summary.get(OPENED_CHEST), ..Answers::PLAIN })
    .on_create(create)
    .choosing_activity(|cx| cx.switch_to_first_possible(&[IDLE]))
    .reviewing_aims(|cx| {
        let leash = cx.body().has(BodyFlag::Leashed).then(|| aims::own_trait(cx, "is on a leash"));
        aims::review(cx, aims::SORTING, Prospect::Evident, |_| vec![("freedom", leash)]);
    })
    .on_event(|cx, event| {
        if matches!(event, Event::Hurt(hurt) if hurt.landed()) {
            cx.set_shown(GOLEM_STATE, GolemState::Idle);
        }
    })
    .on_interact(hand_over);

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[OpenDoor, CloseDoor, Halt, SetVelocity, Show, SetDropChance]
};

fn create(cx: &mut Cx) {
    let cooldown = cx.body_random().between(FIRST_COOLDOWN);
    cx.set(TRANSPORT_ITEMS_COOLDOWN_TICKS, cooldown);
}

/// Throws what it carries to a player who holds out an empty hand.
fn hand_over(cx: &mut Cx, player: EntityId, hand: EquipmentSlot) -> Interaction {
    let asker = cx.host.entity(player).filter(|_| cx.host.stack(Slot::Equipment(player, hand)).is_none());
    let Some(asker) = asker else { return Interaction::Pass };
    match cx.transfer(Source::Slot(errand::hand(cx)), Sink::Throw(cx.toss_at(asker.position)), u32::MAX) {
        0 => Interaction::Pass,
        _ => Interaction::Consumed,
    }
}
