//! Breeding, and keeping near a grown-up.

use brain_host::{Class, Contest, Cx, Effect, EffectKind, Entity, EntityFlag, EntityId, MindQueries, MobContext};
use brain_sensors::{Among, Targeting};
use goal_scheduler::{Flag, Goal};

use super::common::{Quarry, go_to, passes};
use super::terms::{Declared, Terms};

/// How far an animal looks for a mate or a grown-up.
const RANGE: f64 = 8.0;
/// Mates breed from nearer than this, and a baby keeps within it.
const CLOSE: f64 = 3.0;
const COURTSHIP: i32 = passes(60);

/// While in love, walks to the nearest of its own type that is in love too, and [breeds](brain_host::Habits::breed)
/// after 3 seconds.
#[derive(Clone, Copy, Debug)]
pub struct BreedGoal {
    speed: f64,
    partner: EntityId,
    /// In full passes.
    courted_for: i32,
}

impl BreedGoal {
    /// At a multiple of the movement speed.
    pub const fn at(speed: f64) -> Self {
        Self { speed, partner: EntityId(0), courted_for: 0 }
    }
}

fn is_willing(cx: &mut Cx, id: EntityId, partner: &Entity) -> bool {
    partner.has(EntityFlag::InLove) && !cx.host.peer(id).is_some_and(|summary| summary.is_panicking())
}

impl Declared for BreedGoal {
    fn declare(&self) -> Terms {
        Terms::new("BreedGoal").holding([Flag::Move, Flag::Look]).applying([EffectKind::Breed])
    }
}

impl Goal<Cx<'_, '_>> for BreedGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if !cx.me().has(EntityFlag::InLove) {
            return cx.refuse("is not in love: it has not been fed");
        }
        let mates = Quarry::new("mate", Among::Type(cx.me().kind))
            .only(|cx, id, partner| is_willing(cx, id, partner) && (cx.habits().can_mate)(cx, id));
        let targeting = Targeting::NON_COMBAT.ignoring_sight().within(RANGE);
        let Some(partner) = mates.nearest(cx, (RANGE, RANGE), targeting, cx.position()) else {
            return cx.refuse("no other of its kind within 8 blocks is in love and calm");
        };
        self.partner = partner;
        true
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        let is_wanted = cx.alive(self.partner).is_some_and(|partner| is_willing(cx, self.partner, &partner));
        cx.require(is_wanted, "its partner is no longer in love and calm")
            && cx.require(self.courted_for < 2 * COURTSHIP, "did not get within 3 blocks of its partner in time")
    }

    fn tick(&mut self, cx: &mut Cx) {
        let Some(partner) = cx.host.entity(self.partner) else { return };
        cx.host.apply(Effect::LookAt(partner.eyes()));
        go_to(cx, self.partner, self.speed);
        self.courted_for += 1;
        if self.courted_for >= COURTSHIP
            && cx.is_within(self.partner, CLOSE)
            && cx.host.claim(Contest::Breed, &[cx.id(), self.partner])
        {
            (cx.habits().breed)(cx, self.partner);
            cx.me_mut().flags.set(EntityFlag::InLove, false);
        }
    }

    fn stop(&mut self, _: &mut Cx) {
        self.courted_for = 0;
    }
}

/// Has a baby walk after the nearest grown-up of its type. It holds no control, so it replaces any other goal's path.
#[derive(Clone, Copy, Debug)]
pub struct FollowParentGoal {
    speed: f64,
    parent: EntityId,
    /// In full passes.
    until_repath: i32,
}

impl FollowParentGoal {
    /// At a multiple of the movement speed.
    pub const fn at(speed: f64) -> Self {
        Self { speed, parent: EntityId(0), until_repath: 0 }
    }
}

/// The last listed wins a tie.
fn nearest_grown_up(cx: &mut Cx) -> Option<(EntityId, f64)> {
    cx.with_entities(cx.me().bounds().grown(RANGE, RANGE / 2.0), Class::Living, |cx, found| {
        let kin = found.iter().rev().filter_map(|&id| Some((id, cx.host.entity(id)?)));
        kin.filter(|(_, other)| other.kind.number == cx.me().kind.number && !other.has(EntityFlag::Baby))
            .map(|(id, other)| (id, other.position.distance_squared(cx.position())))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    })
}

impl Declared for FollowParentGoal {
    fn declare(&self) -> Terms {
        Terms::new("FollowParentGoal")
    }
}

impl Goal<Cx<'_, '_>> for FollowParentGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if !cx.is_baby() {
            return cx.refuse("is grown up");
        }
        let Some((parent, squared)) = nearest_grown_up(cx) else { return cx.refuse("no grown-up of its kind is near") };
        self.parent = parent;
        cx.require(squared >= CLOSE * CLOSE, "is beside a grown-up")
    }

    fn start(&mut self, _: &mut Cx) {
        self.until_repath = 0;
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        const LOST: f64 = 16.0;
        let squared = cx.distance_squared_to(self.parent);
        cx.require(cx.is_baby(), "is grown up")
            && cx.require(cx.alive(self.parent).is_some() && squared <= LOST * LOST, "has lost the grown-up")
            && cx.require(squared >= CLOSE * CLOSE, "is beside a grown-up")
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.until_repath -= 1;
        if self.until_repath <= 0 {
            self.until_repath = passes(10);
            go_to(cx, self.parent, self.speed);
        }
    }
}
