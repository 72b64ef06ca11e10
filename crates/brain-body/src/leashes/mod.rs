//! Leads: who holds whom.

mod clicks;
mod pulling;

use brain_core::{Compound, Tag};
use brain_data::{EntityTrait, ItemStack, items};
use brain_host::{Aabb, BlockPos, BodyFlag, EntityId, MindQueries, Uuid, Vec3};

pub use self::clicks::tie_to_fence;
pub(crate) use self::clicks::{cut, let_go, pass_leads_on, put_on, use_knot};
pub(crate) use self::pulling::tick;
use crate::cue::Cue;
use crate::saving::Keys;
use crate::species::LeashKnot;
use crate::state::EntityBody;
use crate::store::{Group, Store};
use crate::{riding, stacks};

/// A mob's lead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leash {
    holder: Holder,
    /// How fast the rope is turning the mob, in degrees a tick.
    spin: f64,
}

/// The other end of a lead. A mob that was loaded looks for it in its ticks.
#[derive(Clone, Copy, Debug)]
enum Holder {
    Present(EntityId),
    Awaited(Uuid),
    Fence(BlockPos),
}

/// The lengths of a type's lead, between the middles of the two boxes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tether {
    pub(crate) elastic_from: f64,
    pub(crate) snaps_at: f64,
    /// Whether the mob walks after its holder while the rope is slack.
    pub(crate) follows: bool,
}

impl Tether {
    pub(crate) const USUAL: Self = Self { elastic_from: 6.0, snaps_at: 12.0, follows: true };
}

/// Who holds a mob's lead.
pub fn holder_of(body: &EntityBody) -> Option<EntityId> {
    match body.living.as_ref()?.leash?.holder {
        Holder::Present(holder) => Some(holder),
        _ => None,
    }
}

/// Whether a mob takes a lead just now.
pub fn can_leash(store: &impl Store, id: EntityId) -> bool {
    let body = store.body(id);
    body.record.is(EntityTrait::Leashable) && body.summary().is_none_or(MindQueries::can_leash)
}

/// The mobs near a holder whose leads it holds.
pub(crate) fn led_by(store: &impl Store, holder: EntityId) -> Vec<EntityId> {
    led_near(store, holder, middle(store, holder))
}

/// Gives a mob's lead to a holder, which takes the mob off whatever it rides.
pub fn tie(store: &mut impl Store, id: EntityId, holder: EntityId) {
    let former = holder_of(store.body(id));
    set_leash(store.body_mut(id), Some(Holder::Present(holder)));
    store.level_mut().cue(Cue::Leash(id, Some(holder)));
    if let Some(former) = former.filter(|&former| former != holder) {
        LeashKnot::remove_if_unused(store, former);
    }
    riding::dismount(store, id);
}

/// Cuts an entity's own lead and all that it holds, and says whether there was any.
pub fn cut_all(store: &mut impl Store, id: EntityId) -> bool {
    let own = holder_of(store.body(id)).map(|_| id);
    let freed: Vec<_> = own.into_iter().chain(led_by(store, id)).collect();
    freed.iter().for_each(|&mob| drop_lead(store, mob));
    !freed.is_empty()
}

/// Frees a mob and drops its lead, if it has one.
pub(crate) fn drop_lead(store: &mut impl Store, id: EntityId) {
    if untie(store, id) {
        drop_item(store, id);
    }
}

/// Frees a mob, whose lead vanishes. Says whether it had one.
pub(crate) fn untie(store: &mut impl Store, id: EntityId) -> bool {
    let body = store.body_mut(id);
    let Some(holder) = holder_of(body) else { return false };
    set_leash(body, None);
    if let Some(living) = &mut body.living {
        living.home = None;
    }
    store.level_mut().cue(Cue::Leash(id, None));
    LeashKnot::remove_if_unused(store, holder);
    true
}

/// Frees a mob that, or whose holder, is no more. The lead drops as the game rule `entity_drops` says.
pub(crate) fn release(store: &mut impl Store, id: EntityId) {
    if untie(store, id) && store.level().rules.entity_drops {
        drop_item(store, id);
    }
}

pub(crate) fn load(body: &mut EntityBody, keys: Keys<'_>) {
    let entity = keys.compound("leash").and_then(|leash| leash.uuid("UUID")).map(Holder::Awaited);
    if let Some(holder) = entity.or(keys.block("leash").map(Holder::Fence)) {
        set_leash(body, Some(holder));
    }
}

pub(crate) fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
    let Some(leash) = store.body(id).living.as_ref().and_then(|living| living.leash) else { return };
    let fence = |pos: BlockPos| Tag::IntArray(vec![pos.x, pos.y, pos.z]);
    let entity = |uuid: Uuid| Tag::compound([("UUID", Tag::IntArray(uuid.to_ints().into()))]);
    let holder = match leash.holder {
        Holder::Fence(pos) => fence(pos),
        Holder::Awaited(uuid) => entity(uuid),
        Holder::Present(holder) => match store.get(holder) {
            Some(knot) if knot.own.get::<LeashKnot>().is_some() => fence(knot.facts.block()),
            Some(holder) => entity(holder.uuid()),
            None => return,
        },
    };
    saved.insert("leash".into(), holder);
}

fn set_leash(body: &mut EntityBody, holder: Option<Holder>) {
    if let Some(living) = &mut body.living {
        living.leash = holder.map(|holder| Leash { holder, spin: 0.0 });
        body.flags.set(BodyFlag::Leashed, matches!(holder, Some(Holder::Present(_))));
    }
}

fn drop_item(store: &mut impl Store, id: EntityId) {
    let lead = stacks::made(store, ItemStack::new(items::LEAD, 1));
    stacks::drop_at_feet(store, id, lead);
}

fn led_near(store: &impl Store, holder: EntityId, point: Vec3) -> Vec<EntityId> {
    const RANGE: f64 = 16.0;
    let mut led = Vec::new();
    store.for_each_overlapping(Group::Living, Aabb::new(point, point).grown(RANGE, RANGE), |id| {
        if holder_of(store.body(id)) == Some(holder) {
            led.push(id);
        }
    });
    led
}

fn middle(store: &impl Store, id: EntityId) -> Vec3 {
    store.facts(id).bounds().center()
}

fn length(store: &impl Store, id: EntityId, holder: EntityId) -> f64 {
    (middle(store, id) - middle(store, holder)).length()
}
