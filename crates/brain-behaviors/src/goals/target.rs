//! Whom a mob with goals attacks. It is kept in `attack_target`, and is not saved.

use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_host::{Aabb, Attribute, Class, Cx, EntityId, Intent, Message, MessageKind, MobContext, Vec3};
use brain_sensors::{Among, can_attack, is_ally};

/// Gives the receiver this target, unless it has one.
const ALERT: MessageKind<EntityId> = MessageKind::new("goals/alert");

/// The target. One that the body cannot attack just now stays stored, and is not given.
pub fn get(cx: &mut Cx) -> Option<EntityId> {
    cx.get(ATTACK_TARGET).filter(|&target| can_attack(cx, target))
}

/// The target, or else the reason that there is none.
pub fn require(cx: &mut Cx) -> Option<EntityId> {
    let target = get(cx);
    cx.require(target.is_some(), "has no target");
    target
}

/// Takes an entity as the target. One that the body cannot attack clears it.
pub fn set(cx: &mut Cx, target: EntityId) {
    if get(cx).is_none() {
        (cx.habits().on_new_target)(cx, target);
    }
    if !can_attack(cx, target) {
        clear(cx);
    } else if cx.get(ATTACK_TARGET) != Some(target) && cx.host.allow(Intent::Target(target)) {
        cx.set(ATTACK_TARGET, target);
    }
}

/// Forgets the target.
pub fn clear(cx: &mut Cx) {
    cx.erase(ATTACK_TARGET);
}

/// Offers a foe to the other mobs of some types within the follow range, and 10 blocks up or down. Each takes it
/// unless it has a target already.
pub fn alert(cx: &mut Cx, among: Among, foe: EntityId) {
    tell_neighbors(cx, among, ALERT.with(foe));
}

pub(super) fn tell_neighbors(cx: &mut Cx, among: Among, message: Message) {
    const HEIGHT: f64 = 10.0;
    let unit = Aabb::new(cx.position(), cx.position() + Vec3::new(1.0, 1.0, 1.0));
    cx.with_entities(unit.grown(cx.attribute(Attribute::FollowRange), HEIGHT), Class::Living, |cx, found| {
        for &other in &*found {
            if other != cx.id() && cx.host.entity(other).is_some_and(|other| among.includes(other.kind)) {
                cx.tell(other, message);
            }
        }
    });
}

pub(crate) fn hear(cx: &mut Cx, message: Message) {
    if let Some(foe) = message.read(ALERT)
        && foe != cx.id()
        && get(cx).is_none()
        && !is_ally(cx, foe)
    {
        set(cx, foe);
    }
}

/// The hold that a running targeting goal has on the target, whoever set that.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    /// For how many full passes the target may be out of sight. `None` follows it through walls.
    patience: Option<i32>,
    unseen: i32,
    /// Stands in while there is no target.
    fallback: Option<EntityId>,
}

impl Hold {
    /// One that lasts however long the target is out of sight.
    pub const THROUGH_WALLS: Self = Self { patience: None, unseen: 0, fallback: None };

    /// One that ends once the target has been out of sight for so many ticks.
    pub const fn unless_unseen_for(ticks: i32) -> Self {
        Self { patience: Some(super::common::passes(ticks)), ..Self::THROUGH_WALLS }
    }

    /// Sets the target, as the goal starts.
    pub fn take(&mut self, cx: &mut Cx, target: EntityId) {
        set(cx, target);
        self.unseen = 0;
    }

    pub(super) fn take_for_good(&mut self, cx: &mut Cx, target: EntityId) {
        self.take(cx, target);
        self.fallback = get(cx);
    }

    /// Whether the goal can go on: the target can be attacked, is within the follow range, and was seen lately.
    pub fn keep(&mut self, cx: &mut Cx) -> bool {
        let Some(target) = get(cx).or(self.fallback).filter(|&it| can_attack(cx, it) && !is_ally(cx, it)) else {
            return cx.refuse("can no longer attack its target");
        };
        if cx.distance_squared_to(target) > cx.attribute(Attribute::FollowRange).powi(2) {
            return cx.refuse("its target is beyond its follow range");
        }
        if let Some(patience) = self.patience {
            self.unseen = if cx.has_line_of_sight(target) { 0 } else { self.unseen + 1 };
            if self.unseen > patience {
                return cx.refuse("has not seen its target for too long");
            }
        }
        set(cx, target);
        true
    }

    /// Clears the target, as the goal stops.
    pub fn release(&mut self, cx: &mut Cx) {
        clear(cx);
        self.fallback = None;
    }
}
