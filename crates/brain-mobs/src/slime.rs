//! The slime and the magma cube, which use neither paths nor the look control.
//!
//! Their goals give the body a [heading](Effect::Head) and ask it to [hop](Effect::Hop). The hops, the damage on touch
//! and the splitting are the body's.

use brain_behaviors::goals::{Declared, NearestAttackableTargetGoal, Quarry, Terms, target, turn_to};
use brain_host::{Cx, Effect, EffectKind, EntityFlag, EntityKey, MobContext, StatusEffect};
use goal_scheduler::{Flag, Goal, Pace};

use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;

/// The goals of either.
pub fn goals() -> GoalTable {
    let level_with_it = Quarry::players().only(|cx, _, player| (player.position.y - cx.position().y).abs() <= 4.0);
    GoalTable::new()
        .at(1, SlimeFloatGoal)
        .at(2, SlimeAttackGoal)
        .at(3, SlimeRandomDirectionGoal::default())
        .at(5, SlimeKeepOnJumpingGoal)
        .targeting(1, NearestAttackableTargetGoal::new(level_with_it))
        .targeting(3, NearestAttackableTargetGoal::new(Quarry::new("iron golem", EntityKey::IronGolem)))
}

pub(crate) static SLIME: MobDefinition = MobDefinition::of_goals("slime", goals);
pub(crate) static MAGMA_CUBE: MobDefinition = MobDefinition::of_goals("magma_cube", goals);

/// Bobs along in water or lava.
#[derive(Clone, Copy, Debug)]
pub struct SlimeFloatGoal;

impl Declared for SlimeFloatGoal {
    fn declare(&self) -> Terms {
        let effects = [EffectKind::Jump, EffectKind::Hop];
        Terms::new("SlimeFloatGoal").holding([Flag::Jump, Flag::Move]).every_tick().applying(effects)
    }
}

impl Goal<Cx<'_, '_>> for SlimeFloatGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        cx.require(cx.is_in_liquid(), "is in neither water nor lava")
    }

    fn tick(&mut self, cx: &mut Cx) {
        if cx.body_random().float() < 0.8 {
            cx.host.apply(Effect::Jump);
        }
        cx.host.apply(Effect::Hop { speed: 1.2 });
    }
}

/// Heads for the target.
#[derive(Clone, Copy, Debug)]
pub struct SlimeAttackGoal;

impl Declared for SlimeAttackGoal {
    fn declare(&self) -> Terms {
        let effects = [EffectKind::SetYaw, EffectKind::SetPitch, EffectKind::Head];
        Terms::new("SlimeAttackGoal").holding(Flag::Look).every_tick().applying(effects)
    }
}

impl Goal<Cx<'_, '_>> for SlimeAttackGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        target::require(cx).is_some()
    }

    fn tick(&mut self, cx: &mut Cx) {
        let Some(me) = cx.host.detail(cx.id()) else { return };
        let yaw = target::get(cx).and_then(|target| turn_to(cx, target, 10.0)).unwrap_or(me.yaw);
        let is_eager = cx.me().is(EntityKey::MagmaCube) || me.cube_size.is_some_and(|size| size > 1);
        cx.host.apply(Effect::Head { yaw, is_eager });
    }
}

/// Without a target, picks a new heading after every 2 to 5 seconds on the ground or afloat.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlimeRandomDirectionGoal {
    yaw: f32,
    passes_left: u32,
}

impl Declared for SlimeRandomDirectionGoal {
    fn declare(&self) -> Terms {
        Terms::new("SlimeRandomDirectionGoal").holding(Flag::Look).applying([EffectKind::Head])
    }
}

impl Goal<Cx<'_, '_>> for SlimeRandomDirectionGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        let is_borne = cx.me().has(EntityFlag::OnGround)
            || cx.is_in_liquid()
            || cx.host.status(cx.id(), StatusEffect::Levitation).is_some();
        (target::get(cx).is_none() || cx.refuse("has a target")) && cx.require(is_borne, "is in the air")
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.passes_left = self.passes_left.saturating_sub(1);
        if self.passes_left == 0 {
            self.passes_left = Pace::FullPasses.delay(cx.body_random().between(40..=99).unsigned_abs());
            self.yaw = cx.body_random().int_below(360) as f32;
        }
        cx.host.apply(Effect::Head { yaw: self.yaw, is_eager: false });
    }
}

/// Hops on and on.
#[derive(Clone, Copy, Debug)]
pub struct SlimeKeepOnJumpingGoal;

impl Declared for SlimeKeepOnJumpingGoal {
    fn declare(&self) -> Terms {
        Terms::new("SlimeKeepOnJumpingGoal").holding([Flag::Jump, Flag::Move]).applying([EffectKind::Hop])
    }
}

impl Goal<Cx<'_, '_>> for SlimeKeepOnJumpingGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        cx.require(!cx.me().has(EntityFlag::Riding), "is riding")
    }

    fn tick(&mut self, cx: &mut Cx) {
        cx.host.apply(Effect::Hop { speed: 1.0 });
    }
}
