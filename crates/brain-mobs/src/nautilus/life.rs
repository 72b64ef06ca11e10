//! The rules of both nautiluses outside their brains.

use brain_core::vanilla::activities::{FIGHT, IDLE};
use brain_core::vanilla::memories::{ANGRY_AT, ATTACK_TARGET};
use brain_core::{Memory, Table};
use brain_host::{
    Answers, BodyFlag, Cx, EffectKind, EntityFlag, EquipmentSlot, Event, Habits, Minecraft, MobContext, Slot,
    SpawnReason,
};

use super::table::{table, zombie_table};
use super::target::{can_attack, resent, rest_from_hunting};
use crate::definition::MobDefinition;
use crate::home::keep_home;
use crate::variant::Variant;

/// How far a tame adult without a saddle strays from where it was left, in blocks.
pub(crate) const HOME_RADIUS: u32 = 32;
/// How far a tame baby, or one with a saddle, strays from where it was left.
pub(crate) const SMALL_HOME_RADIUS: u32 = 16;
/// So far outside its home, it makes a new one.
pub(crate) const HOME_SLACK: u32 = 8;

pub(crate) static DEFINITION: MobDefinition = nautilus("nautilus", |_| table()).needing_effects(EFFECTS);
pub(crate) static ZOMBIE_DEFINITION: MobDefinition =
    nautilus("zombie_nautilus", |_| zombie_table()).needing_effects(ZOMBIE_EFFECTS).on_end_tick(note_rider);

/// For the summary: a mob sits in a zombie's first seat, as of the end of the last tick.
pub(super) const MOB_CONTROLLED: Memory<()> = Memory::state("nautilus_mob_controlled");

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[SetYaw, SetPitch, SetVelocity, Knockback, SetHome, Breed]
};

const ZOMBIE_EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[SetYaw, SetPitch, SetVelocity, Knockback, SetHome]
};

const fn nautilus(id: &'static str, table: fn(Variant) -> Table<Minecraft>) -> MobDefinition {
    const ANSWERS: Answers = Answers {
        can_leash: |it| {
            it.get(ANGRY_AT).is_none() && it.get(ATTACK_TARGET).is_none() && it.get(MOB_CONTROLLED).is_none()
        },
        ..Answers::PLAIN
    };
    let mut habits = Habits::PLAIN;
    habits.can_attack = Some(can_attack);
    MobDefinition::new(id, table)
        .with_one_table()
        .with_habits(habits)
        .answering(&ANSWERS)
        .choosing_activity(after_brain)
        .on_event(handle)
}

fn after_brain(cx: &mut Cx) {
    cx.switch_to_first_possible(&[FIGHT, IDLE]);
    if cx.body().has(BodyFlag::Tame) {
        let is_saddled = cx.host.stack(Slot::Equipment(cx.id(), EquipmentSlot::Saddle)).is_some();
        keep_home(cx, if cx.is_baby() || is_saddled { SMALL_HOME_RADIUS } else { HOME_RADIUS }, HOME_SLACK);
    }
}

fn note_rider(cx: &mut Cx) {
    let rider = cx.host.detail(cx.id()).and_then(|detail| cx.host.entity(detail.first_passenger?));
    let is_controlled = rider.is_some_and(|rider| rider.has(EntityFlag::Mob));
    // A write of the same value would still publish a new summary.
    if cx.has(MOB_CONTROLLED) != is_controlled {
        cx.memories.set_or_erase(MOB_CONTROLLED, is_controlled.then_some(()));
    }
}

fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Spawned(SpawnReason::Born(_)) => {}
        Event::Spawned(_) => rest_from_hunting(cx),
        Event::Hurt(hurt) if hurt.landed() => hurt.damage.cause.into_iter().for_each(|cause| resent(cx, cause)),
        _ => {}
    }
}
