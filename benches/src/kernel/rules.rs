//! Stand-ins for a villager's behaviors.

use brain_core::vanilla::activities::PANIC;
use brain_core::vanilla::{BlockPos, EntityId, Tracker, WalkTarget};
use brain_core::{MemoryValue, Random};

use super::keys::*;
use super::subject::{Rule, Subject};

const SPEED: f32 = 0.5;

/// Declares a rule that has no state and only an attempt.
macro_rules! attempts {
    ($($(#[$doc:meta])* $rule:ident $(($($field:ty),*))? = |$this:pat_param, $subject:pat_param| $body:expr;)*) => {$(
        $(#[$doc])*
        pub(super) struct $rule $(($(pub(super) $field),*))?;

        impl Rule for $rule {
            type State = ();

            fn attempt(&self, (): &mut (), $subject: &mut impl Subject) -> bool {
                let $this = self;
                $body
            }
        }
    )*};
}
pub(super) use attempts;

attempts! {
    /// Finds nothing to do: no water, no trade, no hero.
    Refuse = |_, _| false;
    /// Draws before it looks for a raid, and finds none.
    CheckRaid = |_, subject| subject.world().random.one_in(20);
    Schedule = |_, subject| {
        subject.consult_schedule();
        true
    };
    Look(Kind) = |Self(kind), subject| nearest(subject, *kind).map(|id| subject.set(LOOK_TARGET, Tracker::eyes(id))).is_some();
    Visit(Kind) = |Self(kind), subject| {
        let Some(id) = nearest(subject, *kind) else { return false };
        subject.set(INTERACTION_TARGET, id);
        subject.set(LOOK_TARGET, Tracker::eyes(id));
        subject.set(WALK_TARGET, WalkTarget::new(Tracker::feet(id), SPEED).within(2));
        true
    };
    Wander = |_, subject| {
        let goal = somewhere(subject);
        subject.set(WALK_TARGET, WalkTarget::new(goal, SPEED));
        true
    };
    FollowGaze = |_, subject| {
        let target = subject.get(LOOK_TARGET).copied();
        target.map(|target| subject.set(WALK_TARGET, WalkTarget::new(target, SPEED).within(2))).is_some()
    };
    CalmDown = |_, subject| {
        if !subject.has(NEAREST_HOSTILE) && !subject.has(HURT_BY) {
            subject.erase(HURT_BY_ENTITY);
            subject.consult_schedule();
        }
        true
    };
}

fn nearest(subject: &impl Subject, kind: Kind) -> Option<EntityId> {
    subject.get(VISIBLE_MOBS)?.iter().find(|neighbor| neighbor.kind == kind).map(|neighbor| neighbor.id)
}

fn somewhere(subject: &mut impl Subject) -> BlockPos {
    let drawn = subject.world().random.int_below(1 << 10);
    BlockPos::new(drawn & 31, 64, drawn >> 5)
}

/// Reads a memory, and finds nothing amiss.
pub(super) struct Validate<T>(pub(super) Key<T>);

impl<T: MemoryValue> Rule for Validate<T> {
    type State = ();

    fn attempt(&self, (): &mut (), subject: &mut impl Subject) -> bool {
        subject.get(self.0).is_none()
    }
}

/// Claims a place after a while.
pub(super) struct Acquire(pub(super) Key<BlockPos>);

impl Rule for Acquire {
    type State = i64;

    fn attempt(&self, next: &mut i64, subject: &mut impl Subject) -> bool {
        let world = subject.world();
        if *next == 0 {
            *next = world.time + i64::from(world.random.between(1..=20));
        }
        let is_due = world.time >= *next;
        if is_due {
            let place = somewhere(subject);
            subject.set(self.0, place);
        }
        is_due
    }
}

/// Walks to a remembered place, at most once in so many ticks.
pub(super) struct Stroll(pub(super) Key<BlockPos>, pub(super) i64);

impl Rule for Stroll {
    type State = i64;

    fn attempt(&self, next: &mut i64, subject: &mut impl Subject) -> bool {
        let Some(&place) = subject.get(self.0) else { return false };
        let now = subject.world().time;
        if now > *next {
            *next = now + self.1;
            subject.set(WALK_TARGET, WalkTarget::new(place, SPEED).within(1));
        }
        true
    }
}

/// Runs until it times out.
pub(super) struct Linger;

impl Rule for Linger {
    type State = ();

    fn attempt(&self, (): &mut (), _: &mut impl Subject) -> bool {
        true
    }

    fn can_continue(&self, (): &mut (), _: &mut impl Subject) -> bool {
        true
    }
}

/// Runs until it times out, at most once in so many ticks.
pub(super) struct Chore(pub(super) i64);

impl Rule for Chore {
    type State = i64;

    fn attempt(&self, next: &mut i64, subject: &mut impl Subject) -> bool {
        subject.world().time >= *next
    }

    fn start(&self, next: &mut i64, subject: &mut impl Subject) {
        *next = subject.world().time + self.0;
        subject.act(*next as u64);
    }

    fn can_continue(&self, _: &mut i64, subject: &mut impl Subject) -> bool {
        !subject.is_active(PANIC)
    }
}

pub(super) struct LookSink;

impl Rule for LookSink {
    type State = ();

    fn attempt(&self, (): &mut (), _: &mut impl Subject) -> bool {
        true
    }

    fn can_continue(&self, (): &mut (), subject: &mut impl Subject) -> bool {
        subject.get(LOOK_TARGET).is_some()
    }

    fn tick(&self, (): &mut (), subject: &mut impl Subject) {
        let target = subject.get(LOOK_TARGET).and_then(|target| target.entity());
        subject.act(target.map_or(0, |id| id.0));
    }

    fn stop(&self, (): &mut (), subject: &mut impl Subject) {
        subject.erase(LOOK_TARGET);
    }
}

/// Its state is the ticks left to walk.
pub(super) struct MoveSink;

impl Rule for MoveSink {
    type State = i32;

    fn attempt(&self, left: &mut i32, subject: &mut impl Subject) -> bool {
        *left = subject.world().random.between(10..=80);
        subject.erase(CANT_REACH_SINCE);
        true
    }

    fn start(&self, left: &mut i32, subject: &mut impl Subject) {
        subject.set(PATH, *left as u64);
    }

    fn can_continue(&self, left: &mut i32, subject: &mut impl Subject) -> bool {
        *left > 0 && subject.get(WALK_TARGET).is_some()
    }

    fn tick(&self, left: &mut i32, subject: &mut impl Subject) {
        *left -= 1;
        let close_enough = subject.get(WALK_TARGET).map_or(0, |target| target.close_enough);
        subject.act(close_enough.into());
    }

    fn stop(&self, _: &mut i32, subject: &mut impl Subject) {
        subject.erase(WALK_TARGET);
        subject.erase(PATH);
    }
}

/// Starts in every tick, and switches the activity in the middle of the start phase if there is a threat.
pub(super) struct PanicTrigger;

impl Rule for PanicTrigger {
    type State = ();

    fn attempt(&self, (): &mut (), _: &mut impl Subject) -> bool {
        true
    }

    fn start(&self, state: &mut (), subject: &mut impl Subject) {
        if self.can_continue(state, subject) && !subject.is_active(PANIC) {
            subject.erase(WALK_TARGET);
            subject.erase(LOOK_TARGET);
            subject.switch_if_possible(PANIC);
        }
    }

    fn can_continue(&self, (): &mut (), subject: &mut impl Subject) -> bool {
        subject.has(HURT_BY) || subject.has(NEAREST_HOSTILE)
    }
}
