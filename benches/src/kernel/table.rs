//! The shape of an adult villager's table, with stand-in behaviors.

use brain_core::vanilla::activities::*;
use brain_core::vanilla::{BlockPos, EntityId};
use brain_core::{Gate, GateKind, Order, Policy};

use super::keys::*;
use super::rules::*;
use super::subject::{Entry, Listing};

const RUN_ONE: Gate = Gate { order: Order::Shuffled, policy: Policy::RunOne, kind: GateKind::Running };
const TRIGGER_ONE: Gate = Gate { kind: GateKind::Trigger, ..RUN_ONE };

pub(super) fn activities<E: Entry>() -> Vec<Listing<E>> {
    vec![
        (REST, None, rest()),
        (CORE, None, core()),
        (HIDE, None, hide()),
        (MEET, Some(MEETING_POINT.present()), meet()),
        (PRE_RAID, None, pre_raid()),
        (IDLE, None, idle()),
        (WORK, Some(JOB_SITE.present()), work()),
        (RAID, None, raid()),
        (PANIC, None, panic()),
    ]
}

#[rustfmt::skip]
fn core<E: Entry>() -> Vec<(i32, E)> {
    let (walks, looks) = (WALK_TARGET.registered(), LOOK_TARGET.registered());
    vec![
        (0, E::timed(&[], 60..=60, Refuse)),
        (0, E::one_shot(&[PATH.present(), DOORS_TO_CLOSE.registered(), MOBS.registered()], Validate(PATH))),
        (0, E::timed(&[LOOK_TARGET.present()], 45..=90, LookSink)),
        (0, E::timed(&[], 60..=60, PanicTrigger)),
        (0, E::one_shot(&[], Refuse)),
        (0, E::one_shot(&[HEARD_BELL_TIME.present()], Refuse)),
        (0, E::one_shot(&[], CheckRaid)),
        (0, validate(JOB_SITE)),
        (0, validate(POTENTIAL_JOB_SITE)),
        (1, E::timed(&[CANT_REACH_SINCE.registered(), PATH.absent(), WALK_TARGET.present()], 150..=250, MoveSink)),
        (2, E::one_shot(&[JOB_SITE.present(), MOBS.present()], Validate(MOBS))),
        (3, E::timed(&[walks, looks], 60..=60, Refuse)),
        (5, E::one_shot(&[looks, WALK_TARGET.absent(), WANTED_ITEM.present(), PICKUP_COOLDOWN.registered()], Refuse)),
        (6, E::one_shot(&[POTENTIAL_JOB_SITE.absent(), JOB_SITE.absent()], Acquire(JOB_SITE))),
        (7, E::timed(&[POTENTIAL_JOB_SITE.present()], 1200..=1200, Linger)),
        (8, E::one_shot(&[POTENTIAL_JOB_SITE.present(), JOB_SITE.absent(), MOBS.present(), walks, looks], Refuse)),
        (10, E::one_shot(&[HOME.absent()], Acquire(HOME))),
        (10, E::one_shot(&[MEETING_POINT.absent()], Acquire(MEETING_POINT))),
        (10, E::one_shot(&[POTENTIAL_JOB_SITE.present(), JOB_SITE.registered()], Refuse)),
        (10, E::one_shot(&[JOB_SITE.absent()], Refuse)),
    ]
}

#[rustfmt::skip]
fn work<E: Entry>() -> Vec<(i32, E)> {
    let at_ease = [LOOK_TARGET.absent(), WALK_TARGET.absent(), SECONDARY_JOB_SITE.present()];
    vec![
        (2, return_to(JOB_SITE)),
        (3, give_gift()),
        (5, minimal_look()),
        (5, E::gate(RUN_ONE, &[], None, vec![
            (7, E::timed(&[JOB_SITE.present(), LOOK_TARGET.registered()], 60..=60, Chore(300))),
            (2, E::one_shot(&[WALK_TARGET.registered(), JOB_SITE.present()], Stroll(JOB_SITE, 180))),
            (5, E::one_shot(&[WALK_TARGET.registered(), JOB_SITE.present()], Stroll(JOB_SITE, 80))),
            (5, E::one_shot(&[WALK_TARGET.registered(), SECONDARY_JOB_SITE.present(), JOB_SITE.present()], Stroll(JOB_SITE, 100))),
            (5, E::timed(&at_ease, 60..=60, Chore(40))),
            (7, E::timed(&at_ease[..2], 60..=60, Refuse)),
        ])),
        (10, show_trades()),
        (10, look_and_interact()),
        (99, E::one_shot(&[], Schedule)),
    ]
}

#[rustfmt::skip]
fn rest<E: Entry>() -> Vec<(i32, E)> {
    let sleep = [HOME.present(), LAST_WOKEN.registered(), LAST_SLEPT.registered(), WALK_TARGET.registered(), CANT_REACH_SINCE.registered()];
    vec![
        (2, return_to(HOME)),
        (3, validate(HOME)),
        (3, E::timed(&sleep, 12_000..=12_000, Chore(100))),
        (5, E::gate(RUN_ONE, &[HOME.absent()], None, vec![
            (1, E::one_shot(&[WALK_TARGET.absent(), HOME.absent()], Refuse)),
            (4, wander()),
            (2, wander()),
            (2, E::timed(&[], 20..=40, Linger)),
        ])),
        (5, minimal_look()),
        (99, E::one_shot(&[], Schedule)),
    ]
}

#[rustfmt::skip]
fn meet<E: Entry>() -> Vec<(i32, E)> {
    let socialize = [WALK_TARGET.registered(), LOOK_TARGET.registered(), MEETING_POINT.present(), VISIBLE_MOBS.present(), INTERACTION_TARGET.absent()];
    vec![
        (2, E::gate(TRIGGER_ONE, &[], None, vec![
            (2, E::one_shot(&[WALK_TARGET.registered(), MEETING_POINT.present()], Stroll(MEETING_POINT, 180))),
            (2, E::one_shot(&socialize, Visit(Kind::Villager))),
        ])),
        (2, return_to(MEETING_POINT)),
        (3, give_gift()),
        (3, validate(MEETING_POINT)),
        (3, with_partner(INTERACTION_TARGET)),
        (5, full_look()),
        (10, show_trades()),
        (10, look_and_interact()),
        (99, E::one_shot(&[], Schedule)),
    ]
}

#[rustfmt::skip]
fn idle<E: Entry>() -> Vec<(i32, E)> {
    let visit = [INTERACTION_TARGET.registered(), LOOK_TARGET.registered(), WALK_TARGET.absent(), VISIBLE_MOBS.present()];
    vec![
        (2, E::gate(RUN_ONE, &[], None, vec![
            (2, E::one_shot(&visit, Visit(Kind::Villager))),
            (1, E::one_shot(&visit, Refuse)),
            (1, E::one_shot(&visit, Visit(Kind::Cat))),
            (1, wander()),
            (1, E::one_shot(&[WALK_TARGET.absent(), LOOK_TARGET.present()], FollowGaze)),
            (1, E::timed(&[NEAREST_BED.present(), WALK_TARGET.absent()], 60..=60, Chore(100))),
            (1, E::timed(&[], 30..=60, Linger)),
        ])),
        (3, give_gift()),
        (3, look_and_interact()),
        (3, show_trades()),
        (3, with_partner(INTERACTION_TARGET)),
        (3, with_partner(BREED_TARGET)),
        (5, full_look()),
        (99, E::one_shot(&[], Schedule)),
    ]
}

fn panic<E: Entry>() -> Vec<(i32, E)> {
    vec![
        (0, E::one_shot(&[HURT_BY.registered(), HURT_BY_ENTITY.registered(), NEAREST_HOSTILE.registered()], CalmDown)),
        (1, E::one_shot(&[WALK_TARGET.registered(), NEAREST_HOSTILE.present()], Validate(NEAREST_HOSTILE))),
        (1, E::one_shot(&[WALK_TARGET.registered(), HURT_BY_ENTITY.present()], Validate(HURT_BY_ENTITY))),
        (3, wander()),
        (5, minimal_look()),
    ]
}

fn pre_raid<E: Entry>() -> Vec<(i32, E)> {
    vec![
        (0, E::one_shot(&[MEETING_POINT.present()], Refuse)),
        (0, E::gate(TRIGGER_ONE, &[], None, vec![(6, return_to(MEETING_POINT)), (2, wander())])),
        (5, minimal_look()),
        (99, E::one_shot(&[], CheckRaid)),
    ]
}

fn raid<E: Entry>() -> Vec<(i32, E)> {
    vec![
        (0, E::gate(TRIGGER_ONE, &[], None, vec![(5, wander()), (2, wander())])),
        (0, E::timed(&[], 600..=600, Refuse)),
        (2, find_hiding_place()),
        (5, minimal_look()),
        (99, E::one_shot(&[], CheckRaid)),
    ]
}

fn hide<E: Entry>() -> Vec<(i32, E)> {
    vec![
        (0, E::one_shot(&[HIDING_PLACE.present(), HEARD_BELL_TIME.present()], Refuse)),
        (1, find_hiding_place()),
        (5, minimal_look()),
    ]
}

fn full_look<E: Entry>() -> E {
    let mut children = vec![(8, look(Kind::Cat)), (2, look(Kind::Villager)), (2, look(Kind::Player))];
    children.extend((0..6).map(|_| (1, look(Kind::Other))));
    children.push((2, E::timed(&[], 30..=60, Linger)));
    E::gate(RUN_ONE, &[], None, children)
}

fn minimal_look<E: Entry>() -> E {
    let children = vec![(2, look(Kind::Villager)), (2, look(Kind::Player)), (8, E::timed(&[], 30..=60, Linger))];
    E::gate(RUN_ONE, &[], None, children)
}

fn look<E: Entry>(kind: Kind) -> E {
    E::one_shot(&[LOOK_TARGET.absent(), VISIBLE_MOBS.present()], Look(kind))
}

fn wander<E: Entry>() -> E {
    E::one_shot(&[WALK_TARGET.absent()], Wander)
}

fn validate<E: Entry>(place: Key<BlockPos>) -> E {
    E::one_shot(&[place.present()], Validate(place))
}

fn return_to<E: Entry>(place: Key<BlockPos>) -> E {
    E::one_shot(&[CANT_REACH_SINCE.registered(), WALK_TARGET.absent(), place.present()], Stroll(place, 1200))
}

fn give_gift<E: Entry>() -> E {
    let writes = [WALK_TARGET.registered(), LOOK_TARGET.registered(), INTERACTION_TARGET.registered()];
    E::timed(&[&writes[..], &[VISIBLE_PLAYER.present()]].concat(), 100..=100, Chore(600))
}

fn show_trades<E: Entry>() -> E {
    E::timed(&[INTERACTION_TARGET.present()], 400..=1600, Validate(INTERACTION_TARGET))
}

fn look_and_interact<E: Entry>() -> E {
    E::one_shot(
        &[LOOK_TARGET.registered(), INTERACTION_TARGET.absent(), VISIBLE_MOBS.present()],
        Validate(VISIBLE_MOBS),
    )
}

fn with_partner<E: Entry>(partner: Key<EntityId>) -> E {
    let child = E::timed(&[partner.present(), VISIBLE_MOBS.present()], 60..=60, Linger);
    E::gate(Gate { order: Order::Ordered, ..RUN_ONE }, &[], Some(partner.registered()), vec![(1, child)])
}

fn find_hiding_place<E: Entry>() -> E {
    E::one_shot(&[WALK_TARGET.absent(), HOME.registered(), HIDING_PLACE.registered()], Acquire(HIDING_PLACE))
}
