//! Playing dead.

use brain_behaviors::one_shot;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::state::PLAYING_DEAD;
use brain_host::{Attribute, BodyFlag, Cx, Effect, EntityFlag, Hurt, Minecraft, MobContext, Status, StatusEffect};

/// For how many ticks an axolotl plays dead, and regenerates.
pub(crate) const PLAYING_DEAD_TICKS: i32 = 200;
/// One hit in so many can make it play dead.
pub(crate) const PLAY_DEAD_ODDS: i32 = 3;

/// A hit of this much is always hard enough. A lesser one is in proportion.
const HARD_HIT: i32 = 3;
/// Below this share of its health, any hit is hard enough.
const WEAKENED: f32 = 0.5;

/// Drops whatever it was walking to and looking at, and regenerates, while it plays dead in water.
#[derive(Clone, Copy, Debug)]
pub struct PlayDead;

impl Behavior<Minecraft> for PlayDead {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("PlayDead")
            .when([PLAY_DEAD_TICKS.present(), HURT_BY_ENTITY.present()])
            .lasting(PLAYING_DEAD_TICKS..=PLAYING_DEAD_TICKS)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.me().has(EntityFlag::InWater), "is not in water")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.erase(WALK_TARGET);
        cx.erase(LOOK_TARGET);
        let status = Status::new(0, Some(PLAYING_DEAD_TICKS.unsigned_abs()));
        cx.host.apply(Effect::AddStatus(cx.id(), StatusEffect::Regeneration, status));
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        self.can_start(&mut (), cx) && cx.require(cx.has(PLAY_DEAD_TICKS), "has played dead long enough")
    }
}

/// Counts `play_dead_ticks` down, and then goes back to the default activity. Nothing else ends `play_dead`.
#[derive(Clone, Copy, Debug)]
pub struct ValidatePlayDead;

impl IntoTask<Minecraft> for ValidatePlayDead {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("ValidatePlayDead").present(PLAY_DEAD_TICKS).writes(HURT_BY_ENTITY).run(|cx, ticks| {
            if ticks > 0 {
                cx.set(PLAY_DEAD_TICKS, ticks - 1);
            } else {
                cx.erase(PLAY_DEAD_TICKS);
                cx.erase(HURT_BY_ENTITY);
                cx.switch_to_default();
            }
            true
        })
    }
}

/// Reacts to any attempt to hurt it, even one that fails.
pub(super) fn consider_playing_dead(cx: &mut Cx, Hurt { damage, health_before, .. }: Hurt) {
    let is_weakened = health_before / (cx.attribute(Attribute::MaxHealth) as f32) < WEAKENED;
    if !cx.body().has(BodyFlag::NoAi)
        && cx.body_random().one_in(PLAY_DEAD_ODDS)
        && ((cx.body_random().int_below(HARD_HIT) as f32) < damage.amount || is_weakened)
        && damage.amount < health_before
        && cx.me().has(EntityFlag::InWater)
        && damage.cause.or(damage.direct).is_some()
        && !cx.shown(PLAYING_DEAD)
    {
        cx.set(PLAY_DEAD_TICKS, PLAYING_DEAD_TICKS);
    }
}
