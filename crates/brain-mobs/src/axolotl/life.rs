//! The axolotl's rules outside its brain.

use brain_behaviors::Acts;
use brain_core::vanilla::activities::{FIGHT, IDLE, PLAY_DEAD};
use brain_core::vanilla::memories::{HAS_HUNTING_COOLDOWN, PLAY_DEAD_TICKS};
use brain_host::state::PLAYING_DEAD;
use brain_host::{
    Answers, Birth, Cx, Effect, EffectKind, EntityFlag, EntityId, Event, Habits, Looks, MobContext, Sound, Strike,
};

use super::hunting::HUNTING_COOLDOWN;
use super::play_dead::consider_playing_dead;
use super::table::table;
use crate::definition::MobDefinition;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("axolotl", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .answering(&Answers { is_attackable: |it| it.get(PLAYING_DEAD.memory()) != Some(true), ..Answers::PLAIN })
    .choosing_activity(after_brain)
    .on_event(handle)
    .with_ambient_sound(ambient_sound);

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Show, Breed, AddStatus, RemoveStatus]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.melee = bite;
    habits.breed = breed;
    habits
};

fn after_brain(cx: &mut Cx) {
    let before = cx.activity();
    if before != PLAY_DEAD {
        cx.switch_to_first_possible(&[PLAY_DEAD, FIGHT, IDLE]);
        if before == FIGHT && cx.activity() != FIGHT {
            cx.set_for(HAS_HUNTING_COOLDOWN, true, HUNTING_COOLDOWN);
        }
    }
    cx.set_shown(PLAYING_DEAD, cx.get(PLAY_DEAD_TICKS).is_some_and(|ticks| ticks > 0));
}

fn bite(cx: &mut Cx, victim: EntityId) {
    if cx.host.strike(victim, Strike::Melee).landed {
        cx.play(Sound::AxolotlAttack, 1.0, 1.0);
    }
}

fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Hurt(hurt) => consider_playing_dead(cx, hurt),
        Event::LeftBucket { hunting_cooldown: Some(ticks) } => cx.set_for(HAS_HUNTING_COOLDOWN, true, ticks),
        _ => {}
    }
}

fn breed(cx: &mut Cx, partner: EntityId) {
    const BLUE_ONCE_IN: i32 = 1200;
    let mut birth = Birth::new(Looks::Parent, None);
    birth.is_rare = cx.body_random().one_in(BLUE_ONCE_IN);
    if birth.is_rare {
        // The game picks among the rare variants, of which there is one.
        cx.body_random().int_below(1);
    } else if !cx.body_random().boolean() {
        birth.looks = Looks::Partner;
    }
    cx.host.apply(Effect::Breed { partner, child: Some(birth) });
}

fn ambient_sound(cx: &mut Cx) -> Option<Sound> {
    let sound = if cx.me().has(EntityFlag::InWater) { Sound::AxolotlIdleWater } else { Sound::AxolotlIdleAir };
    (!cx.shown(PLAYING_DEAD)).then_some(sound)
}
