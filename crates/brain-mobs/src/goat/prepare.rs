//! Lining up for a ram.

use std::ops::RangeInclusive;

use brain_behaviors::{Acts, Motion};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::{BlockPos, Cx, Direction, EntityEvent, EntityId, Minecraft, MobContext, Sound, Vec3, WalkTarget};
use brain_sensors::{Among, Vision};
use smallvec::SmallVec;

/// Walks to a block in a straight line from the nearest victim, lowers its head there, and then sets `ram_target`.
#[derive(Clone, Debug)]
pub struct PrepareRamNearestTarget {
    /// The `ram_cooldown_ticks` after an attempt that came to nothing.
    pub cooldown_on_failure: fn(&Cx) -> i32,
    /// How long the run-up may be, in blocks.
    pub run_up: RangeInclusive<i32>,
    /// Of the walk to its start.
    pub speed: f32,
    /// Whom it rams.
    pub is_victim: fn(&mut Cx, EntityId) -> bool,
    /// For how many ticks it stands with its head down.
    pub prepare_ticks: i64,
    /// Played as it sets off.
    pub sound: fn(&Cx) -> Sound,
}

/// What a goat keeps for [`PrepareRamNearestTarget`]. As in the game, a plan outlasts the attempt that made it.
#[derive(Clone, Copy, Debug, Default)]
pub struct RamPreparation {
    plan: Option<Plan>,
    arrived: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    start: BlockPos,
    victim: EntityId,
    victims_block: BlockPos,
}

impl Behavior<Minecraft> for PrepareRamNearestTarget {
    type State = RamPreparation;

    fn declare(&self) -> Declaration {
        Declaration::new("PrepareRamNearestTarget")
            .lasting(160..=160)
            .when([
                LOOK_TARGET.registered(),
                RAM_COOLDOWN_TICKS.absent(),
                NEAREST_VISIBLE_LIVING_ENTITIES.present(),
                RAM_TARGET.absent(),
            ])
            .supplying(RAM_TARGET)
    }

    fn start(&self, state: &mut RamPreparation, cx: &mut Cx) {
        match cx.first_visible(Among::Any, |cx, id, _| (self.is_victim)(cx, id)) {
            Some(victim) => *state = self.prepare_for(cx, victim),
            None => cx.remark(|| "sees nobody to ram".into()),
        }
    }

    fn can_continue(&self, state: &mut RamPreparation, cx: &mut Cx) -> bool {
        match state.plan {
            Some(plan) => cx.require(cx.alive(plan.victim).is_some(), "its victim is gone"),
            None if cx.has(RAM_TARGET) => cx.refuse("is ready to ram"),
            None => cx.refuse_unless_said("has no run-up to its victim"),
        }
    }

    fn tick(&self, state: &mut RamPreparation, cx: &mut Cx) {
        let Some(plan) = state.plan else { return };
        cx.set(WALK_TARGET, WalkTarget::new(plan.start, self.speed));
        cx.look_at(plan.victim);
        if cx.alive(plan.victim).is_some_and(|victim| victim.block() != plan.victims_block) {
            cx.send_entity_event(EntityEvent::GoatRaisesHead);
            cx.stop_navigation();
            *state = self.prepare_for(cx, plan.victim);
        } else if cx.own_block() == plan.start {
            cx.send_entity_event(EntityEvent::GoatLowersHead);
            if cx.since(*state.arrived.get_or_insert(cx.now())) >= self.prepare_ticks {
                cx.set(RAM_TARGET, far_edge(plan.victims_block, plan.start));
                let pitch = cx.voice_pitch();
                cx.broadcast((self.sound)(cx), 1.0, pitch);
                state.plan = None;
            }
        }
    }

    fn stop(&self, _: &mut RamPreparation, cx: &mut Cx) {
        if !cx.has(RAM_TARGET) {
            cx.send_entity_event(EntityEvent::GoatRaisesHead);
            cx.set(RAM_COOLDOWN_TICKS, (self.cooldown_on_failure)(cx));
        }
    }
}

impl PrepareRamNearestTarget {
    fn prepare_for(&self, cx: &mut Cx, victim: EntityId) -> RamPreparation {
        let plan = cx.host.entity(victim).and_then(|entity| {
            let victims_block = entity.block();
            Some(Plan { start: self.start_of_run_up(cx, victims_block)?, victim, victims_block })
        });
        if plan.is_none() {
            cx.report_obstacle(|| {
                format!("can reach no straight, level run-up of {} blocks or more to its victim", self.run_up.start())
            });
        } else {
            cx.clear_obstacle();
        }
        RamPreparation { plan, arrived: None }
    }

    fn start_of_run_up(&self, cx: &mut Cx, victim: BlockPos) -> Option<BlockPos> {
        if !cx.is_walkable(victim) {
            return None;
        }
        let mut starts = SmallVec::<[BlockPos; 4]>::new();
        for direction in Direction::HORIZONTAL {
            let clear = (1..=*self.run_up.end()).take_while(|&steps| cx.is_walkable(direction.step(victim, steps)));
            let length = clear.last().unwrap_or(0);
            if length >= *self.run_up.start() {
                starts.push(direction.step(victim, length));
            }
        }
        let own = cx.own_block();
        starts.sort_by(|a, b| a.distance_squared(own).total_cmp(&b.distance_squared(own)));
        starts.into_iter().find(|&start| cx.can_reach(start, 0))
    }
}

/// The middle of the edge of a block's floor that is farthest from `start`.
fn far_edge(block: BlockPos, start: BlockPos) -> Vec3 {
    let half_step = |to: i32, from: i32| 0.5 * f64::from(to.cmp(&from) as i8);
    block.bottom_center() + Vec3::new(half_step(block.x, start.x), 0.0, half_step(block.z, start.z))
}
