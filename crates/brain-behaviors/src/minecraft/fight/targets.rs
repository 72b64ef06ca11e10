//! Taking a target, and dropping it.

use brain_core::vanilla::memories::{ATTACK_TARGET, CANT_REACH_WALK_TARGET_SINCE};
use brain_core::{IntoTask, Memory, Task};
use brain_host::{Cx, EntityFlag, EntityId, EntityKey, Intent, Minecraft, MobContext, Uuid};
use brain_sensors::{RecentlyAttackable, Vision, can_attack};

use crate::minecraft::acts::one_shot;

/// A mob tires of a target that no path has reached for more ticks than this.
pub const TIRES_AFTER: i64 = 200;

/// Makes what a finder gives the `attack_target`, if the body can attack it and the host allows that.
#[derive(Clone, Copy, Debug)]
pub struct StartAttacking {
    /// Asked only while there is no target. It may draw and write.
    pub finder: fn(&mut Cx) -> Option<EntityId>,
}

impl IntoTask<Minecraft> for StartAttacking {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("StartAttacking")
            .absent(ATTACK_TARGET)
            .writes(CANT_REACH_WALK_TARGET_SINCE)
            .run(move |cx| {
                let Some(target) = (self.finder)(cx) else {
                    return cx.refuse_unless_said("sees nobody that it would attack");
                };
                if !can_attack(cx, target) {
                    return cx.refuse("cannot attack the one that it found");
                }
                if !cx.host.allow(Intent::Target(target)) {
                    return cx.refuse("the server did not allow its target");
                }
                cx.set(ATTACK_TARGET, target);
                cx.erase(CANT_REACH_WALK_TARGET_SINCE);
                true
            })
            .supplying(ATTACK_TARGET)
    }
}

/// Erases an `attack_target` that is dead, gone, not to be attacked or not worth it. It always succeeds.
#[derive(Clone, Copy, Debug)]
pub struct StopAttackingIfTargetInvalid {
    /// Whether it drops a target that it has been unable to reach for [`TIRES_AFTER`] ticks.
    pub tires: bool,
    /// A further reason to drop the target.
    pub stop_when: fn(&mut Cx, EntityId) -> bool,
    /// If set, it drops the target once so many tries in a row have found it not
    /// [attackable](brain_sensors::is_attackable). The count carries over from one target to the next.
    pub patience: Option<i32>,
    /// Runs just before the memory is erased.
    pub on_erased: fn(&mut Cx, EntityId),
}

impl StopAttackingIfTargetInvalid {
    /// It tires, and has no other rule.
    pub const USUAL: Self = Self { tires: true, stop_when: |_, _| false, patience: None, on_erased: |_, _| {} };
}

impl IntoTask<Minecraft> for StopAttackingIfTargetInvalid {
    fn into_task(self) -> Task<Minecraft> {
        let begun = one_shot("StopAttackingIfTargetInvalid").present(ATTACK_TARGET);
        begun.registered(CANT_REACH_WALK_TARGET_SINCE).run_with(
            move |recently: &mut RecentlyAttackable, cx, target, unreachable_since| {
                let reason = if !can_attack(cx, target) || cx.alive(target).is_none() {
                    "it is dead, gone or not to be attacked"
                } else if self.tires && unreachable_since.is_some_and(|time| cx.since(time) > TIRES_AFTER) {
                    "no path has reached it for 200 ticks"
                } else if (self.stop_when)(cx, target) {
                    "it is no longer wanted"
                } else if self.patience.is_some_and(|tries| !recently.test(cx, target, tries)) {
                    "it has been out of sight or range for too long"
                } else {
                    return true;
                };
                cx.remark(|| format!("dropped its target: {reason}"));
                (self.on_erased)(cx, target);
                cx.erase(ATTACK_TARGET);
                true
            },
        )
    }
}

/// Whether a memory holds an entity of a type that is alive and seen.
pub fn is_valid_target(cx: &mut Cx, memory: Memory<EntityId>, kind: EntityKey) -> bool {
    cx.get(memory).is_some_and(|id| cx.alive(id).is_some_and(|entity| entity.is(kind)) && cx.sees(id))
}

/// Whether there is an `attack_target`, and the squared distance to `other` is greater than that to it by more than
/// the square of `margin`.
pub fn is_much_farther_than_target(cx: &mut Cx, other: EntityId, margin: f64) -> bool {
    cx.get(ATTACK_TARGET)
        .is_some_and(|target| cx.distance_squared_to(other) > cx.distance_squared_to(target) + margin * margin)
}

/// `old` if there is one and it is strictly nearer, and otherwise `new`.
pub fn nearer_of(cx: &mut Cx, old: Option<EntityId>, new: EntityId) -> EntityId {
    old.filter(|&old| cx.distance_squared_to(old) < cx.distance_squared_to(new)).unwrap_or(new)
}

/// The living entity in this level, dying or not, whose UUID a memory holds.
pub fn living_by_uuid(cx: &Cx, memory: Memory<Uuid>) -> Option<EntityId> {
    let id = cx.host.by_uuid(cx.get(memory)?)?;
    cx.host.entity(id)?.has(EntityFlag::Living).then_some(id)
}
