//! The lasting anger of a neutral mob: a grudge, and the time at which it ends.
//!
//! A mob that has it lists [`ResetUniversalAngerTargetGoal`], which registers the state, and calls [`update`] once in
//! each tick, [`on_load`] after loading, and [`forgive`] for [`Event::PlayerDied`](brain_host::Event::PlayerDied).

use std::ops::RangeInclusive;

use brain_core::Memory;
use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_host::state::{ATTACKER_STAMP, LAST_ATTACKER};
use brain_host::{
    Cx, Difficulty, Entity, EntityFlag, EntityId, EntityKey, GameRule, Message, MessageKind, MobContext, Uuid,
};
use brain_sensors::{Among, can_attack, last_attacker};
use goal_scheduler::Goal;

use super::target;
use super::terms::{Declared, Terms};

/// Whom it is angry at.
pub const GRUDGE: Memory<Uuid> = Memory::saved_state("angry_at");
/// The game time at which its anger ends, or -1.
pub const ANGER_END_TIME: Memory<i64> = Memory::saved_state("anger_end_time");
/// The ticks of anger left, as older saves have them.
const ANGER_TICKS_LEFT: Memory<i32> = Memory::saved_state("AngerTime");

const ANGER_TICKS: RangeInclusive<i32> = 400..=780;
const CALM: i64 = -1;

/// The receiver is now angry at all players.
const BLAME_ALL: MessageKind<()> = MessageKind::new("goals/blame_all");

/// Whether its anger has time left.
pub fn is_angry(cx: &Cx) -> bool {
    cx.get(ANGER_END_TIME).is_some_and(|end| end > 0 && end > cx.now())
}

/// Whether it can attack an entity, and holds a grudge against that one or, under `universal_anger`, all players.
pub fn is_angry_at(cx: &mut Cx, id: EntityId, entity: &Entity) -> bool {
    let blames_all = cx.level().allows(GameRule::UniversalAnger) && is_angry(cx) && !cx.has(GRUDGE);
    (is_grudge(cx, id) || blames_all && entity.is(EntityKey::Player)) && can_attack(cx, id)
}

/// Makes the target its grudge, and ends an anger that is over. It draws once if there is a target.
pub fn update(cx: &mut Cx) {
    let former = cx.get(GRUDGE);
    let is_dead_mob = |it: Entity| it.has(EntityFlag::Mob) && !it.is_alive();
    if cx.get(ATTACK_TARGET).is_some_and(|id| cx.host.entity(id).is_some_and(is_dead_mob) && is_grudge(cx, id)) {
        return calm_down(cx);
    }
    if let Some(foe) = target::get(cx).and_then(|target| cx.host.detail(target)) {
        cx.set(GRUDGE, foe.uuid);
        restart_timer(cx);
    }
    let Some(former) = former else { return };
    let is_spared = cx.host.by_uuid(former).and_then(|id| cx.host.entity(id)).is_some_and(|foe| {
        let is_aloof = foe.flags.intersects([EntityFlag::Creative, EntityFlag::Spectator]);
        foe.is(EntityKey::Player) && (is_aloof || cx.level().difficulty == Difficulty::Peaceful)
    });
    if is_spared || !is_angry(cx) {
        calm_down(cx);
    }
}

/// Takes up a loaded grudge as the target, if that entity is in the level.
pub fn on_load(cx: &mut Cx) {
    let end = cx.get(ANGER_END_TIME).or_else(|| cx.get(ANGER_TICKS_LEFT).map(|ticks| cx.after(ticks)));
    cx.set(ANGER_END_TIME, end.unwrap_or(CALM));
    cx.erase(ANGER_TICKS_LEFT);
    if let Some(foe) = cx.get(GRUDGE).and_then(|grudge| cx.host.by_uuid(grudge)) {
        target::set(cx, foe);
    }
}

/// Calms down if a player who has died is its grudge, and `forgive_dead_players` is on.
pub fn forgive(cx: &mut Cx, player: EntityId) {
    if cx.level().allows(GameRule::ForgiveDeadPlayers) && is_grudge(cx, player) {
        calm_down(cx);
    }
}

/// Forgets its last attacker, its grudge and its target.
pub fn calm_down(cx: &mut Cx) {
    cx.erase(LAST_ATTACKER);
    cx.set(ATTACKER_STAMP, cx.body().ticks_lived);
    cx.erase(GRUDGE);
    target::clear(cx);
    cx.set(ANGER_END_TIME, CALM);
}

pub(crate) fn hear(cx: &mut Cx, message: Message) {
    if message.read(BLAME_ALL).is_some() {
        blame_all(cx);
    }
}

fn blame_all(cx: &mut Cx) {
    calm_down(cx);
    restart_timer(cx);
}

fn restart_timer(cx: &mut Cx) {
    let ticks = cx.body_random().between(ANGER_TICKS);
    cx.set(ANGER_END_TIME, cx.after(ticks));
}

fn is_grudge(cx: &Cx, id: EntityId) -> bool {
    cx.get(GRUDGE).is_some_and(|grudge| cx.host.detail(id).is_some_and(|it| it.uuid == grudge))
}

/// Under `universal_anger`, turns a player's hit into anger at all players.
#[derive(Clone, Copy, Debug)]
pub struct ResetUniversalAngerTargetGoal {
    alerts: bool,
    stamp: i32,
}

impl ResetUniversalAngerTargetGoal {
    /// One that tells nobody.
    pub const ALONE: Self = Self { alerts: false, stamp: 0 };
    /// One that angers the mobs of its own type nearby too.
    pub const ALERTING: Self = Self { alerts: true, stamp: 0 };
}

impl Declared for ResetUniversalAngerTargetGoal {
    fn declare(&self) -> Terms {
        Terms::new("ResetUniversalAngerTargetGoal")
            .registers(ATTACK_TARGET)
            .registers(ATTACKER_STAMP)
            .registers(GRUDGE)
            .registers(ANGER_END_TIME)
            .registers(ANGER_TICKS_LEFT)
    }
}

impl Goal<Cx<'_, '_>> for ResetUniversalAngerTargetGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if !cx.level().allows(GameRule::UniversalAnger) {
            return cx.refuse("the rule universal_anger is off");
        }
        let by_player = last_attacker(cx).and_then(|id| cx.host.entity(id)).is_some_and(|it| it.is(EntityKey::Player));
        cx.require(by_player && cx.get(ATTACKER_STAMP).unwrap_or(0) > self.stamp, "no player has hurt it lately")
    }

    fn start(&mut self, cx: &mut Cx) {
        self.stamp = cx.get(ATTACKER_STAMP).unwrap_or(0);
        blame_all(cx);
        if self.alerts {
            target::tell_neighbors(cx, Among::Type(cx.me().kind), BLAME_ALL.with(()));
        }
    }
}
