//! The rules of both nautiluses outside their brains.

use brain_core::Table;
use brain_core::vanilla::activities::{FIGHT, IDLE};
use brain_core::vanilla::memories::{ANGRY_AT, ATTACK_TARGET};
use brain_host::{BodyFlag, Cx, Effect, EquipmentSlot, Event, Habits, Home, Minecraft, MobContext, Slot, SpawnReason};

use super::table::{table, zombie_table};
use super::target::{can_attack, resent, rest_from_hunting};
use crate::queries::Answers;
use crate::species::{Species, Variant};

/// How far a tame adult without a saddle strays from where it was left, in blocks.
pub const HOME_RADIUS: u32 = 32;
/// The same, for a baby or with a saddle.
pub const SMALL_HOME_RADIUS: u32 = 16;
/// So far outside its home, it makes a new one.
pub const HOME_SLACK: u32 = 8;

pub(crate) static SPECIES: Species = species("nautilus", |_| table());
pub(crate) static ZOMBIE_SPECIES: Species = species("zombie_nautilus", |_| zombie_table());

const fn species(id: &'static str, table: fn(Variant) -> Table<Minecraft>) -> Species {
    const ANSWERS: Answers =
        Answers { can_leash: |it| it.get(ANGRY_AT).is_none() && it.get(ATTACK_TARGET).is_none(), ..Answers::PLAIN };
    let mut habits = Habits::PLAIN;
    habits.can_attack = Some(can_attack);
    Species { habits, answers: Some(&ANSWERS), after_brain, handle, ..Species::new(id, table) }
}

fn after_brain(cx: &mut Cx) {
    cx.switch_to_first_possible(&[FIGHT, IDLE]);
    if cx.body().has(BodyFlag::Tame)
        && !cx.body().has(BodyFlag::Leashed)
        && cx.host.detail(cx.id()).is_some_and(|me| me.first_passenger.is_none())
    {
        keep_home(cx);
    }
}

fn keep_home(cx: &mut Cx) {
    let is_saddled = cx.host.stack(Slot::Equipment(cx.id(), EquipmentSlot::Saddle)).is_some();
    let radius = if cx.is_baby() || is_saddled { SMALL_HOME_RADIUS } else { HOME_RADIUS };
    let center = cx.own_block();
    let still_suits =
        |home: Home| home.radius == radius && Home { radius: radius + HOME_SLACK, ..home }.contains(center);
    if !cx.body().home.is_some_and(still_suits) {
        cx.host.apply(Effect::SetHome(Home { center, radius }));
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
