//! Calling on minds, and telling them what has happened.

use brain_core::Compound;
use brain_core::vanilla::memories::JOB_SITE;
use brain_host::{EntityId, Event, Host, Summary, Think};
use brain_nav::{Controls, LookControl, LookStyle, MoveControl, MoveStyle, Profile, Travel};

use crate::change::Change;
use crate::host::BodyHost;
use crate::state::Pilot;
use crate::store::{Parts, Store};

/// Calls on an entity's mind with its host. `None` if it is gone, has no mind, or its mind is running already.
#[inline]
pub fn call<S: Store, R>(
    store: &mut S,
    id: EntityId,
    call: impl FnOnce(&mut S::Mind, &mut dyn Host) -> R,
) -> Option<R> {
    store.get(id)?;
    let mut mind = store.mind_slot(id).take()?;
    let result = store.around_mind(|store| call(&mut mind, &mut BodyHost::new(store, id)));
    *store.mind_slot(id) = Some(mind);
    Some(result)
}

/// Tells an entity's mind of an event, if it has one.
pub fn tell(store: &mut impl Store, id: EntityId, event: Event) {
    store.level_mut().mail.push_back((id, event));
}

/// Gives new mobs their minds and delivers all events, first in first out.
#[inline]
pub fn settle(store: &mut impl Store) {
    while !(store.level().newcomers.is_empty() && store.level().mail.is_empty()) {
        if let Some(id) = store.level_mut().newcomers.pop_front() {
            awaken(store, id, None);
        } else if let Some((receiver, event)) = store.level_mut().mail.pop_front() {
            call(store, receiver, |mind, host| mind.handle(host, event));
        }
    }
}

/// Gives a mob a mind, new or from saved data, if its type has one.
pub(crate) fn awaken(store: &mut impl Store, id: EntityId, saved: Option<&Compound>) {
    if store.body(id).record.is(brain_data::EntityTrait::Brain) {
        let seed = store.body_mut(id).random.next_seed();
        publish(store, id, None);
        *store.mind_slot(id) = store.new_mind(id, seed, saved).map(Box::new);
    } else {
        awaken_custom(store, id, saved);
    }
    store.level_mut().changes.push(Change::Awakened(id));
}

/// A server may have defined a mind for a type that has none of ours. Asking takes no draw from the body's stream, and a
/// body with no way of its own to follow paths then walks.
fn awaken_custom(store: &mut impl Store, id: EntityId, saved: Option<&Compound>) {
    let Some(mind) = store.new_mind(id, store.body(id).uuid.to_bits() as u64, saved) else { return };
    *store.mind_slot(id) = Some(Box::new(mind));
    if let Some(living) = store.body_mut(id).living.as_mut().filter(|living| living.pilot.is_none()) {
        let controls = Controls::new(MoveControl::new(MoveStyle::Ground), LookControl::new(LookStyle::Ordinary));
        living.pilot = Some(Pilot::new((Profile::new(Travel::Ground), controls)));
        living.refresh_path_limits();
    }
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
