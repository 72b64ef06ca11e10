//! Summoning an iron golem.

use brain_core::vanilla::activities::PANIC;
use brain_core::vanilla::memories::{GOLEM_DETECTED_RECENTLY, LAST_SLEPT, NEAREST_LIVING_ENTITIES};
use brain_core::{Cause, CauseKind};
use brain_host::{Class, Contest, Cx, Entity, EntityId, EntityKey, Message, MessageKind, MobContext};
use brain_sensors::GOLEM_DETECTED_TICKS;
use brain_sensors::causes::mobs_near;

use super::golem_place;
use crate::aims;

/// How many villagers must want a golem for a scared one to summon it.
pub const PANIC_QUORUM: usize = 3;
/// How many must want one for gossip to summon it.
pub(crate) const GOSSIP_QUORUM: usize = 5;
/// A villager wants a golem only if it lay down less than this many ticks ago.
pub const SLEPT_WITHIN: i64 = 24_000;
/// The group is every villager that overlaps the summoner's box, grown by this on every side.
pub const GOLEM_GROUP_RANGE: f64 = 10.0;

/// The receiver's group has a golem now.
const GOLEM_SUMMONED: MessageKind<()> = MessageKind::new("villager/golem_summoned");

/// Summons a golem if this villager wants one, `quorum` of its group do, and there is a place for it. The whole group
/// then wants none for 30 seconds. Says whether it did.
pub fn summon_golem_if_needed(cx: &mut Cx, quorum: usize) -> bool {
    if !wants_golem(cx, cx.id()) {
        return cx.refuse_for(|cx| Cause::consequence("summoned no golem").because(explain_objection(cx)));
    }
    let bounds = cx.me().bounds().grown(GOLEM_GROUP_RANGE, GOLEM_GROUP_RANGE);
    cx.with_entities(bounds, Class::Living, |cx, group| {
        group.retain(|&id| cx.host.entity(id).is_some_and(|entity| entity.is(EntityKey::Villager)));
        let ready = group.iter().filter(|&&member| objection(cx, member).is_none()).take(quorum).count();
        if ready < quorum {
            return cx.refuse_with(|| format!("summoned no golem: only {ready} of {quorum} villagers are ready"));
        }
        let Some(place) = golem_place::find(cx) else {
            // Most gossip ends without a golem, so that is no obstacle.
            let lack = |cx: &mut Cx| golem_place::explain_lack(cx);
            return if cx.is_active(PANIC) { cx.report_cause(lack) } else { cx.refuse_for(lack) };
        };
        if !(cx.host.claim(Contest::Golem, group)
            && cx.host.village().is_some_and(|village| village.summon_golem(place)))
        {
            return cx.report_obstacle(|| format!("the server did not allow a golem at {place}"));
        }
        cx.clear_obstacle();
        cx.achieve(aims::GOLEM);
        cx.remark(|| format!("summoned a golem at {place}"));
        let me = cx.id();
        group.iter().filter(|&&member| member != me).for_each(|&member| cx.tell(member, GOLEM_SUMMONED.with(())));
        start_cooldown(cx);
        true
    })
}

pub(super) fn hear(cx: &mut Cx, message: Message) {
    if message.read(GOLEM_SUMMONED).is_some() {
        start_cooldown(cx);
    }
}

fn start_cooldown(cx: &mut Cx) {
    cx.set_for(GOLEM_DETECTED_RECENTLY, true, GOLEM_DETECTED_TICKS);
}

/// Whether a villager has slept within a day, and has seen no golem lately.
pub fn wants_golem(cx: &Cx, villager: EntityId) -> bool {
    objection(cx, villager).is_none()
}

/// Why a villager, this one or another, wants no golem.
fn objection(cx: &Cx, villager: EntityId) -> Option<Objection> {
    let (last_slept, detected) = if villager == cx.id() {
        (cx.get(LAST_SLEPT), cx.get(GOLEM_DETECTED_RECENTLY))
    } else {
        (cx.peer(villager, LAST_SLEPT), cx.peer(villager, GOLEM_DETECTED_RECENTLY))
    };
    if last_slept.is_none_or(|time| cx.since(time) >= SLEPT_WITHIN) {
        Some(Objection::Sleepless)
    } else {
        detected.map(|_| Objection::GolemDetected)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Objection {
    Sleepless,
    GolemDetected,
}

fn explain_objection(cx: &Cx) -> Cause {
    let cooldown = || Cause::new(CauseKind::Waiting, "waits 600 ticks after summoning or detecting a golem");
    sleeplessness(cx).or_else(|| golem_near(cx)).unwrap_or_else(cooldown)
}

pub(super) fn sleeplessness(cx: &Cx) -> Option<Cause> {
    let is_sleepless = objection(cx, cx.id()) == Some(Objection::Sleepless);
    is_sleepless.then(|| Cause::consequence(format!("has not slept in the last {SLEPT_WITHIN} ticks")))
}

pub(super) fn golem_near(cx: &Cx) -> Option<Cause> {
    let nearby = cx.memories.get(NEAREST_LIVING_ENTITIES)?;
    let place = nearby.iter().filter_map(|&id| cx.alive(id)).find(|it| it.is(EntityKey::IronGolem))?.block();
    Some(Cause::new(CauseKind::Presence, format!("there is an iron golem near already, at {place}")).at(place))
}

/// Why too few others would join in a panic's summons, if they are too few.
pub(super) fn too_few(cx: &mut Cx) -> Option<Cause> {
    let is_villager = |entity: &Entity| entity.is(EntityKey::Villager);
    let group = mobs_near(cx, GOLEM_GROUP_RANGE, is_villager);
    let size = group.len() + 1;
    if size < PANIC_QUORUM {
        let mut others = mobs_near(cx, 2.0 * GOLEM_GROUP_RANGE, is_villager).into_iter();
        let stray = others.find(|(id, _)| group.iter().all(|(member, _)| member != id)).map(|(_, stray)| {
            let words = format!("the villager at {} is more than {GOLEM_GROUP_RANGE} blocks from it", stray.block());
            Cause::new(CauseKind::Distance, words).at(stray.block())
        });
        let words = format!("its group has only {size} of {PANIC_QUORUM} villagers within {GOLEM_GROUP_RANGE} blocks");
        return Some(Cause::new(CauseKind::Absence, words).at(cx.own_block()).because(stray));
    }
    // A wait that it shares with the others is no fault of theirs.
    let counts = |objection: &Objection| *objection == Objection::Sleepless || !cx.has(GOLEM_DETECTED_RECENTLY);
    let unready =
        Vec::from_iter(group.iter().filter_map(|&(id, it)| Some((it.block(), objection(cx, id).filter(counts)?))));
    let &(place, objection) = unready.first().filter(|_| size - unready.len() < PANIC_QUORUM)?;
    let state =
        if objection == Objection::Sleepless { "has not slept in the last day" } else { "has detected a golem lately" };
    let peer = Cause::new(CauseKind::Peer, format!("the villager at {place} {state}")).at(place);
    Some(Cause::consequence(format!("fewer than {} other villagers are ready", PANIC_QUORUM - 1)).because(peer))
}
