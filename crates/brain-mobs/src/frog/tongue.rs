//! Catching prey.

use brain_behaviors::{Acts, Motion};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::state::{POSE, TONGUE_TARGET};
use brain_host::{Cx, Effect, EntityId, Minecraft, MobContext, Pose, Removal, Sound, Strike};
use brain_sensors::frog_can_eat;

use crate::aims;

/// The tongue catches prey that is nearer than this, in blocks.
pub(crate) const TONGUE_REACH: f32 = 1.75;
/// How fast the tongue pulls prey in, in blocks a tick.
pub(crate) const PULL_SPEED: f64 = 0.75;
/// The prey is eaten when more than this many ticks have passed since the catch.
pub(crate) const CATCH_TICKS: i32 = 6;
/// The meal is over when more than this many have.
pub(crate) const EAT_TICKS: i32 = 10;
/// How many unreachable targets a frog remembers.
pub(crate) const UNREACHABLE_TARGETS_KEPT: usize = 5;
/// For how many ticks it remembers them.
pub(crate) const UNREACHABLE_TARGETS_TICKS: i64 = 100;

const CHASE_SPEED: f32 = 2.0;
const TICKS_BETWEEN_AIMS: i32 = 10;
const VOLUME: f32 = 2.0;

/// Hops up to `attack_target`, pulls it in and eats it. Prey that no path comes near is given up for a while.
#[derive(Clone, Copy, Debug)]
pub struct ShootTongue {
    /// Played at the catch.
    pub tongue_sound: Sound,
    /// Played at the bite.
    pub eat_sound: Sound,
}

/// What a frog keeps for [`ShootTongue`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Hunt(Phase);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    Approach {
        aims_again_in: i32,
    },
    /// With the ticks since the catch.
    Catch(i32),
    Eat(i32),
    #[default]
    Done,
}

impl Behavior<Minecraft> for ShootTongue {
    type State = Hunt;

    fn declare(&self) -> Declaration {
        Declaration::new("ShootTongue").lasting(100..=100).when([
            WALK_TARGET.absent(),
            LOOK_TARGET.registered(),
            ATTACK_TARGET.present(),
            IS_PANICKING.absent(),
        ])
    }

    fn can_start(&self, _: &mut Hunt, cx: &mut Cx) -> bool {
        let Some(prey) = cx.get(ATTACK_TARGET) else { return cx.refuse("has no prey") };
        if !can_reach(cx, prey) {
            cx.erase(ATTACK_TARGET);
            give_up_on(cx, prey);
            return cx.report_obstacle(|| format!("no path to within {TONGUE_REACH} blocks of its prey"));
        }
        cx.clear_obstacle();
        cx.require(cx.shown(POSE) != Pose::Croaking, "is croaking")
            && cx.require(frog_can_eat(cx, prey), "cannot eat its target")
    }

    fn start(&self, hunt: &mut Hunt, cx: &mut Cx) {
        let Some(prey) = cx.get(ATTACK_TARGET) else { return };
        cx.look_at(prey);
        cx.set_shown(TONGUE_TARGET, Some(prey));
        hunt.0 = chase(cx, prey);
    }

    fn can_continue(&self, hunt: &mut Hunt, cx: &mut Cx) -> bool {
        cx.require(hunt.0 != Phase::Done, "has eaten")
            && cx.require(cx.has(ATTACK_TARGET), "its prey is gone")
            && cx.require(!cx.has(IS_PANICKING), "is panicking")
    }

    fn tick(&self, hunt: &mut Hunt, cx: &mut Cx) {
        let Some(prey) = cx.get(ATTACK_TARGET) else { return };
        cx.set_shown(TONGUE_TARGET, Some(prey));
        hunt.0 = match hunt.0 {
            Phase::Approach { .. } if (cx.distance_squared_to(prey) as f32).sqrt() < TONGUE_REACH => {
                self.catch(cx, prey);
                Phase::Catch(0)
            }
            Phase::Approach { aims_again_in: ..=0 } => chase(cx, prey),
            Phase::Approach { aims_again_in } => Phase::Approach { aims_again_in: aims_again_in - 1 },
            Phase::Catch(ticks @ CATCH_TICKS..) => {
                self.eat(cx, prey);
                Phase::Eat(ticks + 1)
            }
            Phase::Catch(ticks) => Phase::Catch(ticks + 1),
            Phase::Eat(EAT_TICKS..) | Phase::Done => Phase::Done,
            Phase::Eat(ticks) => Phase::Eat(ticks + 1),
        };
    }

    fn stop(&self, _: &mut Hunt, cx: &mut Cx) {
        cx.erase(ATTACK_TARGET);
        cx.set_shown(TONGUE_TARGET, None);
        cx.set_shown(POSE, Pose::Standing);
    }
}

impl ShootTongue {
    fn catch(self, cx: &mut Cx, prey: EntityId) {
        cx.broadcast(self.tongue_sound, VOLUME, 1.0);
        cx.set_shown(POSE, Pose::UsingTongue);
        if let Some(found) = cx.locate(prey) {
            cx.host.apply(Effect::Fling(prey, (cx.position() - found.position).unit() * PULL_SPEED));
        }
    }

    fn eat(self, cx: &mut Cx, prey: EntityId) {
        cx.broadcast(self.eat_sound, VOLUME, 1.0);
        if cx.alive(prey).is_some() && cx.host.strike(prey, Strike::Melee).killed {
            cx.host.apply(Effect::Remove(prey, Removal::Killed));
            cx.achieve(aims::MEAL);
        }
    }
}

fn can_reach(cx: &mut Cx, prey: EntityId) -> bool {
    let path = cx.locate(prey).and_then(|found| cx.path_to(found.position.block(), 0));
    path.is_some_and(|path| (path.distance_left() as f32) < TONGUE_REACH)
}

fn give_up_on(cx: &mut Cx, prey: EntityId) {
    let Some(uuid) = cx.host.detail(prey).map(|prey| prey.uuid) else { return };
    let was_remembered = cx.has(UNREACHABLE_TONGUE_TARGETS);
    let mut given_up = cx.memories.recycle(UNREACHABLE_TONGUE_TARGETS);
    if !was_remembered {
        given_up.clear();
    }
    if !given_up.contains(&uuid) {
        if given_up.len() >= UNREACHABLE_TARGETS_KEPT {
            given_up.remove(0);
        }
        given_up.push(uuid);
    }
    cx.set_for(UNREACHABLE_TONGUE_TARGETS, given_up, UNREACHABLE_TARGETS_TICKS);
}

fn chase(cx: &mut Cx, prey: EntityId) -> Phase {
    let position = cx.locate(prey).map(|found| found.position);
    cx.stroll_to(position, CHASE_SPEED);
    Phase::Approach { aims_again_in: TICKS_BETWEEN_AIMS }
}
