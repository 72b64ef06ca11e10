//! When a villager takes note of a deed, passes gossip on, and forgets it.

use brain_core::{Memories, Memory};
use brain_host::{Contest, Cx, EntityId, EntityKey, Message, MessageKind, MobContext, Uuid};
use brain_sensors::Vision;

use super::reputation::{GossipKind, Gossips};

/// All that a villager has heard.
pub const GOSSIPS: Memory<Gossips> = Memory::saved_state("Gossips");
/// When its gossip last faded.
pub const LAST_GOSSIP_DECAY: Memory<i64> = Memory::saved_state("LastGossipDecay");
/// When it last gossiped. Absent counts as 0, so nobody gossips in a world's first minute.
pub const LAST_GOSSIP_TIME: Memory<i64> = Memory::state("villager/last_gossip_time");
/// For how many ticks a villager that has gossiped does not again.
pub(crate) const GOSSIP_COOLDOWN: i64 = 1200;

/// What a deed adds to the gossip about its doer.
pub(super) type Deed = &'static [(GossipKind, i32)];
pub(super) const CURED: Deed = &[(GossipKind::MajorPositive, 20), (GossipKind::MinorPositive, 25)];
pub(super) const TRADED: Deed = &[(GossipKind::Trading, 2)];
pub(super) const HURT: Deed = &[(GossipKind::MinorNegative, 25)];
const KILLED: Deed = &[(GossipKind::MajorNegative, 25)];

/// The sender has taken gossip from the receiver.
const GOSSIPED: MessageKind<()> = MessageKind::new("villager/gossiped");
/// The sender, who saw the receiver, was killed by this entity.
const WITNESSED: MessageKind<Uuid> = MessageKind::new("villager/witnessed");

pub(super) fn note(cx: &mut Cx, doer: EntityId, deed: Deed) {
    if let Some(doer) = cx.host.detail(doer) {
        note_by_uuid(cx, doer.uuid, deed);
    }
}

fn note_by_uuid(cx: &mut Cx, doer: Uuid, deed: Deed) {
    edit(cx, |_, gossips| deed.iter().for_each(|&(kind, amount)| gossips.add(doer, kind, amount)));
}

fn edit(cx: &mut Cx, change: impl FnOnce(&mut Cx, &mut Gossips)) {
    let mut gossips = cx.memories.get_mut(GOSSIPS).map(std::mem::take).unwrap_or_default();
    change(cx, &mut gossips);
    cx.set(GOSSIPS, gossips);
}

pub(super) fn tell_witnesses(cx: &mut Cx, killer: EntityId) {
    if let Some(killer) = cx.host.detail(killer) {
        cx.each_visible(
            EntityKey::Villager,
            |_, _, _| true,
            |cx, witness, _| cx.tell(witness, WITNESSED.with(killer.uuid)),
        );
    }
}

/// Takes gossip from a partner, who learns nothing, unless either has gossiped lately. Says whether they did.
pub(super) fn exchange(cx: &mut Cx, partner: EntityId) -> bool {
    let is_resting = |last: Option<i64>| (0..GOSSIP_COOLDOWN).contains(&cx.since(last.unwrap_or(0)));
    let pair = [cx.id(), partner];
    if is_resting(cx.get(LAST_GOSSIP_TIME))
        || is_resting(cx.peer(partner, LAST_GOSSIP_TIME))
        || !cx.host.claim(Contest::Gossip, &pair)
    {
        return false;
    }
    let summary = cx.host.peer(partner).map(|summary| summary.into_owned());
    if let Some(theirs) = summary.as_ref().and_then(|summary| summary.get_ref(GOSSIPS)) {
        edit(cx, |cx, own| own.take_from(theirs, cx.body_random()));
    }
    cx.set(LAST_GOSSIP_TIME, cx.now());
    cx.tell(partner, GOSSIPED.with(()));
    true
}

pub(super) fn hear(cx: &mut Cx, message: Message) {
    if message.read(GOSSIPED).is_some() {
        cx.set(LAST_GOSSIP_TIME, cx.now());
    }
    if let Some(killer) = message.read(WITNESSED) {
        note_by_uuid(cx, killer, KILLED);
    }
}

/// Gossip fades once a day. The first call only starts the count.
pub(super) fn decay_if_due(cx: &mut Cx) {
    if decay_is_due(cx.memories, cx.now()) {
        if cx.get(LAST_GOSSIP_DECAY).is_some_and(|last| last != 0) {
            cx.memories.get_mut(GOSSIPS).into_iter().for_each(Gossips::decay);
        }
        cx.set(LAST_GOSSIP_DECAY, cx.now());
    }
}

pub(super) fn decay_is_due(memories: &Memories, now: i64) -> bool {
    const INTERVAL: i64 = 24_000;
    memories.get(LAST_GOSSIP_DECAY).is_none_or(|&last| last == 0 || now.saturating_sub(last) >= INTERVAL)
}
