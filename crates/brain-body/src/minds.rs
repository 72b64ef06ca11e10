//! Calling on minds, and telling them what has happened.

use brain_core::Compound;
use brain_core::vanilla::memories::JOB_SITE;
use brain_host::{EntityId, Event, Host, Summary, Think};
use brain_nav::{Controls, LookControl, LookStyle, MoveControl, MoveStyle, Profile, Travel};

use crate::change::Change;
use crate::host::BodyHost;
use crate::state::Pilot;
use crate::store::{Parts, Store};

/// With so many calls on minds under way, one inside the other, events wait. That bounds the stack.
const DEEPEST_CALL: u32 = 24;

/// Calls on an entity's mind with its host. `None` if it is gone, has no mind, or its mind is running already.
#[inline]
pub fn call<S: Store, R>(
    store: &mut S,
    id: EntityId,
    call: impl FnOnce(&mut S::Mind, &mut dyn Host) -> R,
) -> Option<R> {
    let result = call_alone(store, id, call)?;
    if !store.level().mail.is_empty() {
        deliver_mail(store, id);
    }
    Some(result)
}

/// Tells an entity's mind of an event, if it has one: at once, as the game does, or as soon as that mind stops running.
pub fn tell(store: &mut impl Store, id: EntityId, event: Event) {
    let depth = store.level().calls_on_minds;
    let is_told = depth < DEEPEST_CALL && call(store, id, |mind, host| mind.handle(host, event)).is_some();
    if !is_told && depth > 0 {
        store.level_mut().mail.push_back((id, event));
    }
}

#[inline]
fn call_alone<S: Store, R>(
    store: &mut S,
    id: EntityId,
    call: impl FnOnce(&mut S::Mind, &mut dyn Host) -> R,
) -> Option<R> {
    store.get(id)?;
    let mut mind = store.mind_slot(id).take()?;
    store.level_mut().calls_on_minds += 1;
    let result = store.around_mind(|store| call(&mut mind, &mut BodyHost::new(store, id)));
    store.level_mut().calls_on_minds -= 1;
    *store.mind_slot(id) = Some(mind);
    Some(result)
}

/// Delivers what has waited for the mind that has just stopped. Once no mind runs, that is all the mail.
#[inline(never)]
fn deliver_mail(store: &mut impl Store, stopped: EntityId) {
    let is_outermost = store.level().calls_on_minds == 0;
    while let Some(index) = store.level().mail.iter().position(|&(receiver, _)| is_outermost || receiver == stopped)
        && let Some((receiver, event)) = store.level_mut().mail.remove(index)
    {
        call_alone(store, receiver, |mind, host| mind.handle(host, event));
    }
}

/// Gives a new mob its mind, if its type has one. A server may have defined one for any type, and a body with no way of
/// its own to follow paths then walks.
pub(crate) fn awaken(store: &mut impl Store, id: EntityId) {
    let seed = store.level().seeds.body(store.body(id).made);
    *store.mind_slot(id) = store.new_mind(id, seed).map(Box::new);
    let has_mind = store.mind_slot(id).is_some();
    if let Some(living) = store.body_mut(id).living.as_mut().filter(|living| has_mind && living.pilot.is_none()) {
        let controls = Controls::new(MoveControl::new(MoveStyle::Ground), LookControl::new(LookStyle::Ordinary));
        living.pilot = Some(Pilot::new((Profile::new(Travel::Ground), controls)));
        living.refresh_path_limits();
    }
    store.level_mut().changes.push(Change::Awakened(id));
}

/// Has a mob's mind take in saved data.
pub(crate) fn load(store: &mut impl Store, id: EntityId, saved: &Compound) {
    let problems = call(store, id, |mind, host| mind.load(host, saved));
    store.level_mut().load_problems.extend(problems.into_iter().flatten());
}

/// Keeps what an entity's mind has published.
pub(crate) fn publish(store: &mut impl Store, id: EntityId, summary: Option<Summary>) {
    let Parts { body, level, .. } = store.parts(id);
    let job_site = summary.as_ref().filter(|_| !body.is_removed()).and_then(|summary| summary.get(JOB_SITE));
    if let Some(living) = &mut body.living {
        level.job_sites.assign(&mut living.job_site, job_site);
        living.summary = summary;
    }
}
