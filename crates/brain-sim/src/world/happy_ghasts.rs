//! A happy ghast's body: its two ways of flying, and holding still.

use brain_host::{Aabb, BodyFlag, EntityFlag, EntityId, EntityKey, Vec3};
use brain_nav::{Controls, Navigator, Profile};

use super::World;
use super::actor::Pilot;

/// For how long it holds still after the cause has gone.
const STILL_TICKS: i32 = 10;
/// Until it has lived this long, its timer does not run down.
const SETTLING_TICKS: i32 = 60;

impl World<'_> {
    /// Catches up with a change of age or of passengers, before the AI step.
    pub(super) fn prepare_happy_ghast(&mut self, id: EntityId) {
        let is_stood_on = self.is_stood_on(id);
        let (facts, actor) = self.entities.parts(id);
        let (ghast, is_baby) = (&mut actor.ghast, facts.has(EntityFlag::Baby));
        if std::mem::replace(&mut ghast.has_baby_pilot, is_baby) != is_baby {
            let baby = is_baby.then(|| (Profile::baby_happy_ghast(), Controls::baby_happy_ghast()));
            let kit = baby.or_else(|| actor.species.pilot.clone());
            actor.pilot = kit.map(|(profile, controls)| Pilot { navigator: Navigator::new(profile), controls });
            if is_baby {
                ghast.still_timeout = 0;
            }
        }
        let aboard = actor.ride.passengers.len();
        let before = std::mem::replace(&mut ghast.passengers, aboard);
        if aboard < before {
            ghast.still_timeout = STILL_TICKS;
            actor.home.take_if(|_| aboard == 0);
        } else if aboard > before {
            ghast.still_timeout = if is_stood_on { ghast.still_timeout.min(STILL_TICKS) } else { 0 };
        }
        actor.flags.set(BodyFlag::HoldingStill, ghast.still_timeout > 0);
    }

    /// Runs the still timer. An adult that holds still is as solid as a block.
    pub(super) fn finish_happy_ghast(&mut self, id: EntityId) {
        let is_stood_on = self.is_stood_on(id);
        let (facts, actor) = self.entities.parts(id);
        let timeout = &mut actor.ghast.still_timeout;
        if is_stood_on {
            *timeout = STILL_TICKS;
        } else if *timeout > 0 && actor.ticks_lived > SETTLING_TICKS {
            *timeout -= 1;
        }
        self.colliders.solids.retain(|&(solid, _)| solid != id);
        if *timeout > 0 && !facts.has(EntityFlag::Baby) {
            self.colliders.solids.push((id, facts.bounds()));
        }
    }

    fn is_stood_on(&self, id: EntityId) -> bool {
        const SINK: f64 = 1e-5;
        let Aabb { min, max } = self.entities.facts(id).bounds().grown(1.0, 0.0);
        let deck = max.y - SINK..max.y + (max.y - min.y) / 2.0;
        let present = self.entities.players().iter().filter(|&&it| !self.entities.facts(it).has(EntityFlag::Spectator));
        present.map(|&player| self.entities.facts(self.root_vehicle(player))).any(|root| {
            let Vec3 { x, y, z } = root.position;
            !root.is(EntityKey::HappyGhast)
                && deck.contains(&y)
                && (min.x..max.x).contains(&x)
                && (min.z..max.z).contains(&z)
        })
    }
}
