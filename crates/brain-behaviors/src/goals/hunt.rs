//! The goals that choose a target.

use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_core::{Cause, CauseKind};
use brain_host::state::ATTACKER_STAMP;
use brain_host::{Attribute, Cx, Entity, EntityId, EntityKey, GameRule, MobContext};
use brain_sensors::causes::unseen_if;
use brain_sensors::{Among, Targeting, can_attack, last_attacker};
use goal_scheduler::{Flag, Goal};

use super::common::{EVERYWHERE, Quarry, is_at_home, passes};
use super::target::{self, Hold};
use super::terms::{Declared, Terms};

/// Now and then takes the nearest of its quarry that it sees within the follow range.
#[derive(Clone, Copy, Debug)]
pub struct NearestAttackableTargetGoal {
    quarry: Quarry,
    /// In full passes.
    interval: i32,
    hold: Hold,
    found: EntityId,
}

impl NearestAttackableTargetGoal {
    /// One that looks every 10 ticks on average, and gives up after 3 seconds out of sight.
    pub fn new(quarry: Quarry) -> Self {
        Self { quarry, interval: passes(10), hold: Hold::unless_unseen_for(60), found: EntityId::default() }
    }

    /// Sets the mean ticks between two looks.
    #[must_use]
    pub const fn every(self, ticks: u16) -> Self {
        Self { interval: passes(ticks as i32), ..self }
    }

    /// Has it keep a target that it no longer sees. To be chosen, one must still be seen.
    #[must_use]
    pub const fn through_walls(self) -> Self {
        Self { hold: Hold::THROUGH_WALLS, ..self }
    }
}

impl Declared for NearestAttackableTargetGoal {
    fn declare(&self) -> Terms {
        let name = format!("NearestAttackableTargetGoal({})", self.quarry.noun);
        Terms::new(name).holding(Flag::Target).registers(ATTACK_TARGET)
    }
}

impl Goal<Cx<'_, '_>> for NearestAttackableTargetGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        // It says nothing of a look that it skips, so that what its last look found stays on record.
        if self.interval > 0 && !cx.body_random().one_in(self.interval) {
            return false;
        }
        let range = cx.attribute(Attribute::FollowRange);
        let growth = if self.quarry.is_players() { EVERYWHERE } else { (range, range) };
        let Some(found) = self.quarry.nearest(cx, growth, Targeting::COMBAT.within(range), cx.me().eyes()) else {
            return cx.refuse_for(|cx| {
                let Quarry { noun, among, filter } = self.quarry;
                let is_prey =
                    |cx: &mut Cx, id, it: &Entity| among.includes(it.kind) && filter(cx, id, it) && can_attack(cx, id);
                let cause = unseen_if(cx, noun, |_| range, is_prey).filter(|cause| cause.kind != CauseKind::Absence);
                Cause::new(CauseKind::Absence, format!("sees no {noun} to attack within {range:.0} blocks"))
                    .because(cause)
            });
        };
        self.found = found;
        true
    }

    fn start(&mut self, cx: &mut Cx) {
        self.hold.take(cx, self.found);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        self.hold.keep(cx)
    }

    fn stop(&mut self, cx: &mut Cx) {
        self.hold.release(cx);
    }
}

/// Turns on whoever last hurt the body. While it runs, a new attacker changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct HurtByTargetGoal {
    alerts: Option<Among>,
    /// The [`ATTACKER_STAMP`] that it last acted on.
    stamp: i32,
    hold: Hold,
}

impl HurtByTargetGoal {
    /// One that tells nobody.
    pub const ALONE: Self = Self { alerts: None, stamp: 0, hold: Hold::unless_unseen_for(300) };

    /// One that also [alerts](target::alert) the mobs of some types.
    pub fn alerting(among: impl Into<Among>) -> Self {
        Self { alerts: Some(among.into()), ..Self::ALONE }
    }
}

impl Declared for HurtByTargetGoal {
    fn declare(&self) -> Terms {
        Terms::new("HurtByTargetGoal").holding(Flag::Target).registers(ATTACK_TARGET).registers(ATTACKER_STAMP)
    }
}

impl Goal<Cx<'_, '_>> for HurtByTargetGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        let is_news = cx.get(ATTACKER_STAMP).unwrap_or(0) != self.stamp;
        let Some(attacker) = last_attacker(cx).filter(|_| is_news) else {
            return cx.refuse("nobody has hurt it lately");
        };
        let targeting = Targeting::COMBAT.ignoring_sight().ignoring_visibility();
        targeting.test_if(cx, attacker, |cx, attacker| {
            let blames_all = attacker.is(EntityKey::Player) && cx.level().allows(GameRule::UniversalAnger);
            !blames_all && is_at_home(cx, attacker.block())
        }) || cx.refuse("cannot attack the one that hurt it")
    }

    fn start(&mut self, cx: &mut Cx) {
        self.stamp = cx.get(ATTACKER_STAMP).unwrap_or(0);
        let Some(attacker) = last_attacker(cx) else { return };
        self.hold.take_for_good(cx, attacker);
        if let Some(among) = self.alerts {
            target::alert(cx, among, attacker);
        }
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        self.hold.keep(cx)
    }

    fn stop(&mut self, cx: &mut Cx) {
        self.hold.release(cx);
    }
}
