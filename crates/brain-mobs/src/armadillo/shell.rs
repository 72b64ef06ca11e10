//! Rolling up, peeking, and rolling out.

use std::ops::RangeInclusive;

use brain_behaviors::{Acts, Motion, one_shot};
use brain_core::vanilla::memories::DANGER_DETECTED_RECENTLY;
use brain_core::{Behavior, Declaration, Memory, Task};
use brain_host::state::SHELL;
use brain_host::{Cx, Effect, EntityEvent, EntityFlag, GameEvent, Minecraft, MobContext, ShellState, Sound};
use brain_sensors::can_roll_up;

/// The ticks for which its [shell](SHELL) has been in its present state.
pub const SHELL_AGE: Memory<i64> = Memory::state("shell_age");
/// For how many ticks it remembers danger.
pub const DANGER_TICKS: i64 = brain_sensors::ARMADILLO_SCARE_TICKS;
/// Danger is near while its memory has more than this left.
pub const NEAR_DANGER_TICKS: i64 = 75;
/// It is rolled up after more than this many ticks of rolling.
pub const ROLLING_TICKS: i64 = 10;
/// It begins to unroll when the memory of danger has less than this left.
pub const UNROLLING_TICKS: i64 = 30;
/// The ticks between two peeks, while danger is near.
pub const PEEK_INTERVAL: RangeInclusive<i32> = 150..=450;

/// Rolls up, peeks out now and then while danger is near, and begins to unroll as the memory of it fades.
#[derive(Clone, Copy, Debug)]
pub struct ArmadilloBallUp;

/// When to peek next.
#[derive(Clone, Debug, Default)]
pub struct Lookout {
    ticks_to_peek: i32,
    was_danger_near: bool,
}

impl Behavior<Minecraft> for ArmadilloBallUp {
    type State = Lookout;

    fn declare(&self) -> Declaration {
        Declaration::new("ArmadilloBallUp").lasting(6000..=6000)
    }

    fn can_start(&self, _: &mut Lookout, cx: &mut Cx) -> bool {
        cx.require(cx.me().has(EntityFlag::OnGround), "is off the ground")
            && cx.require(!cx.is_in_liquid(), "is in water or lava")
    }

    fn start(&self, _: &mut Lookout, cx: &mut Cx) {
        roll_up(cx);
    }

    fn can_continue(&self, _: &mut Lookout, cx: &mut Cx) -> bool {
        cx.require(is_scared(cx), "has unrolled")
    }

    fn tick(&self, lookout: &mut Lookout, cx: &mut Cx) {
        lookout.ticks_to_peek -= i32::from(lookout.ticks_to_peek > 0);
        let (shell, is_on_ground) = (cx.shown(SHELL), cx.me().has(EntityFlag::OnGround));
        if shell == ShellState::Rolling && cx.get(SHELL_AGE).is_some_and(|age| age > ROLLING_TICKS) {
            change_shell(cx, ShellState::Scared);
            if is_on_ground {
                cx.play(Sound::ArmadilloLand, 1.0, 1.0);
            }
            return;
        }
        let danger_left = cx.memories.ttl(DANGER_DETECTED_RECENTLY).unwrap_or(i64::MAX);
        let is_danger_near = danger_left > NEAR_DANGER_TICKS;
        if std::mem::replace(&mut lookout.was_danger_near, is_danger_near) != is_danger_near {
            lookout.ticks_to_peek = cx.body_random().between(PEEK_INTERVAL);
        }
        match shell {
            ShellState::Scared if lookout.ticks_to_peek == 0 && is_on_ground && is_danger_near => {
                cx.send_entity_event(EntityEvent::ArmadilloPeeks);
                lookout.ticks_to_peek = cx.body_random().between(PEEK_INTERVAL);
            }
            ShellState::Scared if danger_left < UNROLLING_TICKS => {
                cx.play(Sound::ArmadilloUnrollStart, 1.0, 1.0);
                change_shell(cx, ShellState::Unrolling);
            }
            ShellState::Unrolling if danger_left > UNROLLING_TICKS => change_shell(cx, ShellState::Scared),
            _ => {}
        }
    }

    fn stop(&self, _: &mut Lookout, cx: &mut Cx) {
        if !can_roll_up(cx) {
            roll_out(cx);
        }
    }
}

/// The game writes this one-shot in place, so it bears the name of the armadillo's AI.
pub(super) fn roll_out_when_safe() -> Task<Minecraft> {
    one_shot("ArmadilloAi").absent(DANGER_DETECTED_RECENTLY).run(|cx| {
        let was_scared = is_scared(cx);
        roll_out(cx);
        cx.require(was_scared, "is not rolled up")
    })
}

/// Whether an armadillo is rolled up, or on its way in or out.
pub fn is_scared(cx: &Cx) -> bool {
    cx.shown(SHELL) != ShellState::Idle
}

/// Stops dead, falls out of love, and begins to roll up, unless it is [scared](is_scared) already.
pub fn roll_up(cx: &mut Cx) {
    if !is_scared(cx) {
        cx.stop_in_place();
        cx.me_mut().flags.set(EntityFlag::InLove, false);
        cx.host.apply(Effect::ClearLove);
        cx.emit(GameEvent::EntityAction);
        cx.voice(Sound::ArmadilloRoll);
        change_shell(cx, ShellState::Rolling);
    }
}

/// Stands up at once, if it is [scared](is_scared).
pub fn roll_out(cx: &mut Cx) {
    if is_scared(cx) {
        cx.emit(GameEvent::EntityAction);
        cx.voice(Sound::ArmadilloUnrollFinish);
        change_shell(cx, ShellState::Idle);
    }
}

fn change_shell(cx: &mut Cx, shell: ShellState) {
    cx.set_shown(SHELL, shell);
    cx.set(SHELL_AGE, 0);
}
