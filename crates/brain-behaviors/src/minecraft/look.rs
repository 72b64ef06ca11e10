//! Choosing what to look at, and looking.

use std::ops::RangeInclusive;

use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::{Cx, Effect, EntityFlag, EntityKey, Minecraft, MobContext, Tracker};
use brain_sensors::{Among, Vision};

use super::acts::{Acts, one_shot};

/// Faces `look_target` for a while, or until it is out of sight, and then erases it.
#[derive(Clone, Debug)]
pub struct LookAtTargetSink {
    /// For how long. A new target does not restart the clock.
    pub ticks: RangeInclusive<i32>,
}

impl LookAtTargetSink {
    /// As every mob of the game has it.
    pub const USUAL: Self = Self { ticks: 45..=90 };
}

impl Behavior<Minecraft> for LookAtTargetSink {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("LookAtTargetSink").when([LOOK_TARGET.present()]).lasting(self.ticks.clone())
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        match cx.get(LOOK_TARGET) {
            Some(Tracker::Entity(id, _)) => {
                cx.locate(id).is_some_and(|found| !found.is_living || cx.alive(id).is_some() && cx.sees(id))
            }
            target => target.is_some(),
        }
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if let Some(point) = cx.get(LOOK_TARGET).and_then(|target| cx.aim_point(target)) {
            cx.host.apply(Effect::LookAt(point));
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        cx.erase(LOOK_TARGET);
    }
}

/// Looks at the nearest visible entity of some types that is not riding the body.
#[derive(Clone, Copy, Debug)]
pub struct SetEntityLookTarget {
    /// Which types.
    pub among: Among,
    /// In blocks, itself included.
    pub max_distance: f32,
}

impl IntoTask<Minecraft> for SetEntityLookTarget {
    fn into_task(self) -> Task<Minecraft> {
        let limit = f64::from(self.max_distance * self.max_distance);
        one_shot("SetEntityLookTarget").absent(LOOK_TARGET).needs(NEAREST_VISIBLE_LIVING_ENTITIES).run(move |cx| {
            let found = cx.first_visible(self.among, |cx, id, entity| {
                let rides_me = || cx.host.detail(id).is_some_and(|rider| rider.vehicle == Some(cx.id()));
                entity.position.distance_squared(cx.position()) <= limit
                    && !(entity.has(EntityFlag::Riding) && rides_me())
            });
            let Some(found) = found else { return cx.refuse("sees nothing of the kind in range") };
            cx.look_at(found);
            true
        })
    }
}

/// Makes the nearest visible entity of a type the `interaction_target`, and looks at it.
#[derive(Clone, Copy, Debug)]
pub struct SetLookAndInteract {
    /// Which type.
    pub with: EntityKey,
    /// In blocks, itself included.
    pub range: f64,
}

impl IntoTask<Minecraft> for SetLookAndInteract {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("SetLookAndInteract")
            .writes(LOOK_TARGET)
            .absent(INTERACTION_TARGET)
            .needs(NEAREST_VISIBLE_LIVING_ENTITIES)
            .run(move |cx| {
                let found = cx.first_visible(self.with, |cx, _, entity| {
                    entity.position.distance_squared(cx.position()) <= self.range * self.range
                });
                let Some(found) = found else { return cx.refuse("sees nobody to interact with in range") };
                cx.set(INTERACTION_TARGET, found);
                cx.look_at(found);
                true
            })
    }
}
