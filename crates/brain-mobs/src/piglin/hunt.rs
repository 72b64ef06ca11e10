//! Hunting hoglins.

use brain_behaviors::one_shot;
use brain_core::vanilla::memories::*;
use brain_core::{IntoTask, LegacyRandom, Random, Task};
use brain_host::{Contest, Cx, EntityId, EntityKey, Minecraft, MobContext};

use super::pack;
use crate::rivals::is_a;

/// How often the death of a hoglin is celebrated with a dance.
pub const DANCE_CHANCE: f32 = 0.1;

/// Sets an adult and its pack on a hoglin, unless one of those that it sees has hunted lately.
#[derive(Clone, Copy, Debug)]
pub struct StartHuntingHoglin;

impl IntoTask<Minecraft> for StartHuntingHoglin {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("StartHuntingHoglin")
            .present(NEAREST_VISIBLE_HUNTABLE_HOGLIN)
            .absent(ANGRY_AT)
            .absent(HUNTED_RECENTLY)
            .writes(NEAREST_VISIBLE_ADULT_PIGLINS)
            .run_with(|hunters: &mut Vec<EntityId>, cx, hoglin| {
                if cx.is_baby() {
                    return cx.refuse("is a baby");
                }
                hunters.clear();
                hunters.extend(cx.memories.get(NEAREST_VISIBLE_ADULT_PIGLINS).into_iter().flatten());
                if hunters.iter().any(|&hunter| cx.peer(hunter, HUNTED_RECENTLY).is_some()) {
                    return cx.refuse("sees a piglin that has hunted lately");
                }
                hunters.push(cx.id());
                if !cx.host.claim(Contest::Hunt, hunters) {
                    return cx.refuse("has been beaten to it by another of its pack");
                }
                pack::start_hunt(cx, hoglin);
                true
            })
    }
}

/// Rests from hunting when its target is a dying hoglin. It always succeeds.
#[derive(Clone, Copy, Debug)]
pub struct RememberIfHoglinWasKilled;

impl IntoTask<Minecraft> for RememberIfHoglinWasKilled {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("RememberIfHoglinWasKilled").present(ATTACK_TARGET).writes(HUNTED_RECENTLY).run(|cx, target| {
            if cx.host.entity(target).is_some_and(|target| target.is(EntityKey::Hoglin) && !target.is_alive()) {
                pack::rest_from_hunting(cx);
            }
            true
        })
    }
}

/// The time decides, so that a whole pack agrees.
pub(super) fn wants_to_dance(cx: &mut Cx, killed: EntityId) -> bool {
    is_a(cx, killed, EntityKey::Hoglin) && LegacyRandom::new(cx.now()).float() < DANCE_CHANCE
}
