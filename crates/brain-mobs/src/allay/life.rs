//! The allay's rules outside its brain.

use brain_behaviors::Acts;
use brain_core::vanilla::activities::IDLE;
use brain_core::vanilla::memories::{LIKED_NOTEBLOCK_POSITION, LIKED_PLAYER};
use brain_host::{
    Answers, Capability, Cx, Damage, EffectKind, EntityId, EntityKey, EquipmentSlot, Event, GlobalPos, Habits,
    Interaction, Level, Sink, Slot, Sound, Source, SpawnReason, Summary, Uuid, Vibration,
};

use super::{dance, delivery, items, table};
use crate::definition::MobDefinition;
use crate::pickup;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("allay", |_| table::table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .needing(&[Capability::Navigation, Capability::Items])
    .with_habits(HABITS)
    .answering(&Answers { damage_taken, likes, hears, ..Answers::PLAIN })
    .on_create(|cx| cx.set(dance::DUPLICATION_COOLDOWN, 0))
    .choosing_activity(|cx| cx.switch_to_first_possible(&[IDLE]))
    .on_end_tick(end_tick)
    .reviewing_aims(super::aims::review_all)
    .on_event(handle)
    .on_interact(interact)
    .with_ambient_sound(|cx| {
        Some(if items::has_sample(cx) { Sound::AllayAmbientWithItem } else { Sound::AllayAmbientWithoutItem })
    });

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Jump, Show, Duplicate]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.wants = items::wants;
    habits.picks_up_loot = items::picks_up_loot;
    habits
};

fn likes(summary: &Summary, player: Uuid) -> bool {
    summary.get(LIKED_PLAYER) == Some(player)
}

/// While it likes one note block, it is deaf to all others.
fn hears(summary: &Summary, level: &dyn Level, _: EntityId, vibration: &Vibration) -> bool {
    let source = GlobalPos::new(level.info().dimension, vibration.block);
    summary.get(LIKED_NOTEBLOCK_POSITION).is_none_or(|liked| liked == source)
}

fn damage_taken(summary: &Summary, level: &dyn Level, damage: &Damage) -> Option<f32> {
    let player = damage.cause.filter(|&id| level.entity(id).is_some_and(|cause| cause.is(EntityKey::Player)));
    let is_friend = player.and_then(|id| level.detail(id)).is_some_and(|player| likes(summary, player.uuid));
    (!is_friend).then_some(damage.amount)
}

fn end_tick(cx: &mut Cx) {
    const VERTICAL_REACH: f64 = 1.0;
    pickup::each_wanted(cx, VERTICAL_REACH, |cx, item| _ = cx.transfer(Source::Slot(item), Sink::Inventory, u32::MAX));
    dance::tick(cx);
}

fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Spawned(SpawnReason::Born(birth)) => dance::be_born(cx, birth),
        Event::Vibration(vibration) => delivery::hear_note(cx, vibration.block),
        Event::Jukebox { block, is_playing: true } => dance::hear_music(cx, block),
        Event::Jukebox { block, is_playing: false } => dance::hear_music_end(cx, block),
        _ => {}
    }
}

fn interact(cx: &mut Cx, player: EntityId, hand: EquipmentSlot) -> Interaction {
    let is_bare = cx.host.stack(Slot::Equipment(player, hand)).is_none();
    let is_used = if !is_bare {
        dance::try_duplicating(cx, player, hand) || (!items::has_sample(cx) && items::accept_sample(cx, player, hand))
    } else if hand == EquipmentSlot::MainHand && items::has_sample(cx) {
        items::return_sample(cx, player);
        true
    } else {
        false
    };
    if is_used { Interaction::Consumed } else { Interaction::Pass }
}
