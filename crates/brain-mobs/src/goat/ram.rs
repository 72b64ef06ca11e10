//! The ram itself.

use std::ops::RangeInclusive;

use brain_behaviors::Acts;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::{
    Attribute, BlockKey, BodyFlag, Cx, DamageKey, Effect, EntityEvent, EntityId, Horn, Minecraft, MobContext, Sound,
    Strike, Toss, Vec3, WalkTarget,
};

use super::aims::review_ram;
use crate::aims;
use crate::collision::{impact_bonus, touching};

/// A goat's impact for each unit of its present speed.
const IMPACT_PER_SPEED: f32 = 1.65;
const LEAST_IMPACT: f32 = 0.2;
const GREATEST_IMPACT: f32 = 3.0;
/// What a shield leaves of the impact.
const SHIELDED: f32 = 0.5;
/// A walk target this near `ram_target` ends the ram.
const RUN_OVER: f64 = 0.25;

/// Runs at `ram_target`, until it hits a victim, snaps a horn on a block, or has arrived.
#[derive(Clone, Copy, Debug)]
pub struct RamTarget {
    /// What the next `ram_cooldown_ticks` is drawn from.
    pub cooldown: fn(&Cx) -> RangeInclusive<i32>,
    /// Whom it hits on the way.
    pub is_victim: fn(&mut Cx, EntityId) -> bool,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// The factor on the knockback.
    pub force: fn(&Cx) -> f64,
    /// Played on hitting a victim or a block.
    pub impact_sound: fn(&Cx) -> Sound,
    /// Played on losing a horn.
    pub horn_break_sound: Sound,
}

impl Behavior<Minecraft> for RamTarget {
    /// The direction of the run.
    type State = Vec3;

    fn declare(&self) -> Declaration {
        Declaration::new("RamTarget").when([RAM_COOLDOWN_TICKS.absent(), RAM_TARGET.present()]).lasting(200..=200)
    }

    fn start(&self, heading: &mut Vec3, cx: &mut Cx) {
        let Some(target) = cx.get(RAM_TARGET) else { return };
        // The game measures from the block's corner, so a victim flies off a little askew.
        *heading = (target - cx.own_block().corner()).horizontal().unit();
        cx.set(WALK_TARGET, WalkTarget::new(target.block(), self.speed));
    }

    fn can_continue(&self, _: &mut Vec3, cx: &mut Cx) -> bool {
        cx.has(RAM_TARGET) || cx.defer("has finished its ram")
    }

    fn tick(&self, heading: &mut Vec3, cx: &mut Cx) {
        if let Some(victim) = touching(cx, self.is_victim) {
            cx.remark(|| "hit its victim".into());
            review_ram(cx, Some("hit its victim"));
            self.hit(cx, victim, *heading);
            self.finish(cx);
            cx.broadcast((self.impact_sound)(cx), 1.0, 1.0);
        } else if is_facing_hard_block(cx) {
            cx.remark(|| "hit a block that snaps horns".into());
            review_ram(cx, None);
            cx.broadcast((self.impact_sound)(cx), 1.0, 1.0);
            if let Some(horn) = horn_to_lose(cx) {
                drop_horn(cx, horn);
                cx.achieve(aims::HORN);
                cx.broadcast(self.horn_break_sound, 1.0, 1.0);
            }
            self.finish(cx);
        } else if is_run_over(cx) {
            cx.remark(|| "hit neither its victim nor a block that snaps horns".into());
            review_ram(cx, Some("met nothing"));
            self.finish(cx);
        }
    }
}

impl RamTarget {
    fn hit(&self, cx: &mut Cx, victim: EntityId, heading: Vec3) {
        let damage = cx.attribute(Attribute::AttackDamage) as f32;
        cx.host.strike(victim, Strike::Exact(DamageKey::MobAttackNoAggro, damage));
        let impact = (cx.body().speed * IMPACT_PER_SPEED).clamp(LEAST_IMPACT, GREATEST_IMPACT) + impact_bonus(cx);
        let share = if cx.host.strike(victim, Strike::BlockOnly(damage)).blocked { SHIELDED } else { 1.0 };
        let strength = f64::from(share * impact) * (self.force)(cx);
        cx.host.apply(Effect::Knockback { victim, strength, heading });
    }

    fn finish(&self, cx: &mut Cx) {
        cx.send_entity_event(EntityEvent::GoatRaisesHead);
        let range = (self.cooldown)(cx);
        let cooldown = cx.level_random().between(range);
        cx.set(RAM_COOLDOWN_TICKS, cooldown);
        cx.erase(RAM_TARGET);
    }
}

fn is_facing_hard_block(cx: &Cx) -> bool {
    let ahead = (cx.position() + cx.body().velocity.horizontal().unit()).block();
    [ahead, ahead.above()].into_iter().any(|pos| cx.block(pos).is(BlockKey::SnapsGoatHorn))
}

fn horn_to_lose(cx: &mut Cx) -> Option<Horn> {
    match (cx.body().has(BodyFlag::LeftHorn), cx.body().has(BodyFlag::RightHorn)) {
        _ if cx.is_baby() => None,
        (true, true) => Some(if cx.body_random().boolean() { Horn::Left } else { Horn::Right }),
        (true, false) => Some(Horn::Left),
        (false, true) => Some(Horn::Right),
        (false, false) => None,
    }
}

fn drop_horn(cx: &mut Cx, horn: Horn) {
    const SPEEDS: [(f32, f32); 3] = [(-0.2, 0.2), (0.3, 0.7), (-0.2, 0.2)];
    let [x, y, z] = SPEEDS.map(|(least, most)| f64::from(cx.body_random().float() * (most - least) + least));
    cx.host.apply(Effect::DropHorn(horn, Toss { from: cx.position(), velocity: Vec3::new(x, y, z) }));
}

fn is_run_over(cx: &mut Cx) -> bool {
    let goal = cx.get(WALK_TARGET).and_then(|walk| cx.aim_point(walk.tracker));
    goal.zip(cx.get(RAM_TARGET)).is_none_or(|(goal, target)| goal.closer_than(target, RUN_OVER))
}
