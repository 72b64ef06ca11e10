//! Courting and breeding.

use std::ops::RangeInclusive;

use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::{Contest, Cx, Entity, EntityFlag, EntityId, Minecraft, MobContext};
use brain_sensors::{Among, Vision};

use super::acts::{Acts, Approach, COURT, END_COURTSHIP};
use super::words::nouns;

/// Courts the nearest visible animal that the body can mate with, and [breeds](brain_host::Habits::breed) if the two
/// are together in the one tick in which they are due.
///
/// Only one of the two runs it. The other hears of it through [`hear_shared_message`](super::hear_shared_message).
#[derive(Clone, Copy, Debug)]
pub struct AnimalMakeLove {
    /// Whom it looks among. A partner must also be of the body's own type.
    pub with: Among,
    /// How they walk up to each other.
    pub approach: Approach,
}

impl AnimalMakeLove {
    /// How long after the start the pair is due.
    pub const COURTSHIP_TICKS: RangeInclusive<i32> = 60..=109;
    /// They must then be nearer than this.
    pub const MATING_DISTANCE: f64 = 3.0;

    /// With any of its own type, at the movement speed, to within 2 blocks.
    pub const WITH_OWN_KIND: Self = Self { with: Among::Any, approach: Approach { speed: 1.0, close_enough: 2 } };

    /// At the movement speed, to within 2 blocks.
    pub fn with(partner: impl Into<Among>) -> Self {
        Self { with: partner.into(), ..Self::WITH_OWN_KIND }
    }

    fn is_fit(&self, cx: &mut Cx, id: EntityId, partner: &Entity) -> bool {
        id != cx.id()
            && self.with.includes(partner.kind)
            && partner.kind.number == cx.me().kind.number
            && cx.me().has(EntityFlag::InLove)
            && partner.has(EntityFlag::InLove)
            && (cx.habits().can_mate)(cx, id)
            && cx.peer(id, IS_PANICKING).is_none()
    }
}

/// The courtship in hand.
#[derive(Clone, Debug, Default)]
pub struct Courtship {
    /// Whom the start test found.
    chosen: EntityId,
    due: i64,
}

impl Behavior<Minecraft> for AnimalMakeLove {
    type State = Courtship;

    fn declare(&self) -> Declaration {
        Declaration::new("AnimalMakeLove")
            .when([NEAREST_VISIBLE_LIVING_ENTITIES.present(), BREED_TARGET.absent(), IS_PANICKING.absent()])
            .when([WALK_TARGET.registered(), LOOK_TARGET.registered()])
            .lasting(110..=110)
    }

    fn can_start(&self, courtship: &mut Courtship, cx: &mut Cx) -> bool {
        if !cx.me().has(EntityFlag::InLove) {
            return cx.refuse("is not in love: it has not been fed");
        }
        let found = cx.first_visible(self.with, |cx, id, partner| self.is_fit(cx, id, partner));
        let Some(partner) = found else {
            let kin = || if let Among::Keys(_) = self.with { nouns(self.with) } else { "of its kind".to_owned() };
            return cx.refuse_with(|| format!("sees no other {} that is in love and able to mate", kin()));
        };
        courtship.chosen = partner;
        true
    }

    fn start(&self, courtship: &mut Courtship, cx: &mut Cx) {
        cx.set(BREED_TARGET, courtship.chosen);
        cx.tell(courtship.chosen, COURT.with(()));
        cx.pair_up(courtship.chosen, self.approach);
        let wait = cx.body_random().between(AnimalMakeLove::COURTSHIP_TICKS);
        courtship.due = cx.after(wait);
    }

    fn can_continue(&self, courtship: &mut Courtship, cx: &mut Cx) -> bool {
        let Some(id) = cx.get(BREED_TARGET) else { return cx.refuse("has no partner any more") };
        let is_fit = cx.alive(id).is_some_and(|partner| self.is_fit(cx, id, &partner));
        cx.require(is_fit, "one of the two is no longer in love or able to mate")
            && (cx.sees(id) || cx.refuse("has lost sight of its partner"))
            && (cx.now() <= courtship.due
                || cx.report_obstacle(|| {
                    format!("did not get within {} blocks of its partner in time", AnimalMakeLove::MATING_DISTANCE)
                }))
            && cx.require(!cx.has(IS_PANICKING), "is panicking")
    }

    fn tick(&self, courtship: &mut Courtship, cx: &mut Cx) {
        let Some(partner) = cx.get(BREED_TARGET) else { return };
        cx.pair_up(partner, self.approach);
        if cx.now() >= courtship.due
            && cx.is_within(partner, AnimalMakeLove::MATING_DISTANCE)
            && cx.host.claim(Contest::Breed, &[cx.id(), partner])
        {
            cx.clear_obstacle();
            (cx.habits().breed)(cx, partner);
            cx.me_mut().flags.set(EntityFlag::InLove, false);
            cx.erase(BREED_TARGET);
            cx.tell(partner, END_COURTSHIP.with(()));
        }
    }

    fn stop(&self, _: &mut Courtship, cx: &mut Cx) {
        cx.erase(BREED_TARGET);
        cx.erase(WALK_TARGET);
        cx.erase(LOOK_TARGET);
    }
}

/// Whether the body has a `breed_target`.
pub fn is_breeding(cx: &mut Cx) -> bool {
    cx.require(cx.has(BREED_TARGET), "is not breeding")
}
