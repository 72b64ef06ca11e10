//! The villager's rules outside its brain: each tick's chores, and its answers to events.

use brain_core::vanilla::memories::{HEARD_BELL_TIME, HOME, JOB_SITE, LAST_WOKEN, MEETING_POINT, POTENTIAL_JOB_SITE};
use brain_host::{
    Answers, Capability, Cx, EffectKind, EntityEvent, EntityFlag, EntityKey, Event, Habits, Host, Hurt, Key, Message,
    MobContext, Profession, SpawnReason,
};

use super::reputation::Gossips;
use super::{breeding, golem, gossip, inventory, job, raid, sites, table, trading, work};
use crate::common;
use crate::definition::MobDefinition;
use crate::variant::Variant;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("villager", table::table)
    .needing_effects(EFFECTS)
    .with_variants(variants, variant_of)
    .switched_by(table::switcher_to)
    .needing(&[Capability::Navigation, Capability::Items, Capability::Pois, Capability::Village, Capability::Farming])
    .with_habits(HABITS)
    .answering(&Answers {
        reputation: |summary, subject| {
            summary.get_ref(gossip::GOSSIPS).map_or(0, |gossips| gossips.reputation(subject))
        },
        ..Answers::PLAIN
    })
    .on_create(create)
    .choosing_activity(after_brain)
    .on_end_tick(end_tick)
    .ending_tick_only_if(|memories, host| host.may_touch_items() || gossip::decay_is_due(memories, host.info().time))
    .reviewing_aims(super::aims::review_all)
    .on_event(handle)
    // The schedule must be consulted again, now that the sites are known.
    .on_load(|cx| cx.request_rebuild());

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[OpenDoor, CloseDoor, Jump, SetDropChance, ThrowLoot, GameEvent]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.wants = inventory::wants;
    habits
};

fn variants() -> Vec<Variant> {
    let at_both_ages = |profession| [Variant::ADULT, Variant::BABY].map(|age| age.with_profession(profession));
    Profession::all().flat_map(at_both_ages).filter(|&variant| variant != Variant::ADULT).collect()
}

fn variant_of(host: &mut dyn Host) -> Option<Variant> {
    let me = host.body().id;
    let is_baby = host.entity(me)?.has(EntityFlag::Baby);
    Some(Variant { is_baby, profession: host.village()?.career(me)?.profession })
}

/// The game's saves have these keys from the start.
fn create(cx: &mut Cx) {
    cx.set(inventory::FOOD_LEVEL, 0);
    cx.set(gossip::GOSSIPS, Gossips::default());
    cx.set(gossip::LAST_GOSSIP_DECAY, 0);
    cx.set(work::LAST_RESTOCK, 0);
    cx.set(work::RESTOCKS_TODAY, 0);
}

fn after_brain(cx: &mut Cx) {
    const SWEATS_ONCE_IN: i32 = 100;
    trading::remember_customer(cx);
    if cx.body_random().one_in(SWEATS_ONCE_IN) && raid::is_under_way(cx) {
        cx.send_entity_event(EntityEvent::VillagerSweat);
    }
    trading::close_empty_shop(cx);
}

fn end_tick(cx: &mut Cx) {
    inventory::pick_up_items(cx);
    gossip::decay_if_due(cx);
}

fn handle(cx: &mut Cx, event: Event) {
    match event {
        Event::Spawned(SpawnReason::Born(birth)) => breeding::be_born(cx, birth),
        Event::Hurt(hurt) => resent(cx, hurt),
        Event::Died { killer } => {
            if let Some(killer) = killer {
                gossip::tell_witnesses(cx, killer);
            }
            give_up_all_sites(cx);
        }
        Event::Converting => give_up_all_sites(cx),
        Event::AgeChanged => cx.request_rebuild(),
        Event::Woke => cx.set(LAST_WOKEN, cx.now()),
        Event::BellHeard => cx.set(HEARD_BELL_TIME, cx.now()),
        Event::Traded(player) => cx.set(trading::LAST_CUSTOMER, player),
        Event::Cured(Some(player)) => gossip::note(cx, player, gossip::CURED),
        Event::Peer { message, .. } => hear(cx, message),
        _ => {}
    }
}

fn hear(cx: &mut Cx, message: Message) {
    breeding::hear(cx, message);
    golem::hear(cx, message);
    gossip::hear(cx, message);
    job::hear(cx, message);
}

fn resent(cx: &mut Cx, hurt: Hurt) {
    let Some(attacker) = common::offender(cx, hurt) else { return };
    gossip::note(cx, attacker, gossip::HURT);
    if cx.me().is_alive() && cx.host.entity(attacker).is_some_and(|attacker| attacker.is(EntityKey::Player)) {
        cx.send_entity_event(EntityEvent::VillagerAngry);
    }
}

/// The memories go too, so that a death followed by a conversion cannot release a ticket twice.
fn give_up_all_sites(cx: &mut Cx) {
    for site in [HOME, JOB_SITE, POTENTIAL_JOB_SITE, MEETING_POINT] {
        sites::give_up(cx, site);
    }
}
