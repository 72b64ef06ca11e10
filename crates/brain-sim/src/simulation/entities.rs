//! The commands that add, move and hurt entities.

use brain_body::{damage, moving, riding, vibrations};
use brain_data::{DamageTypeId, EntityTrait};
use brain_host::{Difficulty, EntityId, EntityKey, GameEvent, Vec3};
use brain_world::Store;

use super::Simulation;
use super::commands::Outcome;
use super::executing::Source;
use crate::files::problem::Problem;
use crate::files::tree::to_tags;
use crate::scene::{DamageSource, Destination, Facing, NewEntity, Selector};

/// Riders tick inside the tick of their vehicle, so a tower without an end would overflow the stack.
const TALLEST_RIDE: usize = 256;

impl Simulation<'_> {
    pub(super) fn summon(&mut self, entity: &NewEntity, pos: Vec3) -> Outcome {
        let record = &self.world.catalog().entities[entity.kind];
        if self.world.info().difficulty == Difficulty::Peaceful && record.is(EntityTrait::VanishesOnPeaceful) {
            return Err(Problem::new(format!("no `{}` is summoned on peaceful, as in the game", record.name)));
        }
        self.add_entity(entity, pos);
        Ok(())
    }

    /// Adds an entity and its riders at `pos`.
    pub(super) fn add_entity(&mut self, entity: &NewEntity, pos: Vec3) -> EntityId {
        let id = match &entity.data {
            Some(data) => {
                let id = self.world.spawn_with(entity.kind, pos, &to_tags(data.nbt.clone()));
                self.report_load_problems();
                id
            }
            None => self.world.spawn(entity.kind, pos),
        };
        for rider in &entity.passengers {
            let rider = self.add_entity(rider, pos);
            riding::seat(&mut self.world, rider, id);
        }
        id
    }

    pub(super) fn teleport(
        &mut self,
        targets: &Selector,
        to: &Destination,
        facing: Option<&Facing>,
        source: Source,
    ) -> Outcome {
        let (point, mut rotation) = match to {
            Destination::Point(point) => (point.point(source.frame)?, None),
            Destination::Entity(guide) => {
                let guide = self.select_one(guide, source).map(|id| self.frame_of(id))?;
                (guide.pos, Some(guide.rotation))
            }
        };
        let mut sight: Option<Vec3> = None;
        match facing {
            Some(Facing::Rotation(angles)) => rotation = Some(angles.rotation(source.frame)),
            Some(Facing::Point(point)) => sight = Some(point.point(source.frame)?),
            Some(Facing::Feet(other)) => {
                sight = Some(self.select_one(other, source).map(|id| self.world.facts(id).position)?);
            }
            Some(Facing::Eyes(other)) => {
                sight = Some(self.select_one(other, source).map(|id| self.world.facts(id).eyes())?);
            }
            None => {}
        }
        for id in self.select(targets, source) {
            moving::teleport(&mut self.world, id, point);
            let body = self.world.body_mut(id);
            rotation.into_iter().for_each(|rotation| body.face(rotation.yaw, rotation.pitch));
            sight.into_iter().for_each(|sight| body.face_towards(point, sight));
        }
        Ok(())
    }

    /// What `damage` hurts with.
    pub(super) fn blow(
        &mut self,
        kind: DamageTypeId,
        origin: &DamageSource,
        source: Source,
    ) -> Result<damage::DamageSource, Problem> {
        let mut blow = damage::DamageSource::new(kind);
        match origin {
            DamageSource::None => {}
            DamageSource::At(point) => blow.origin = Some(point.point(source.frame)?),
            DamageSource::By { direct, cause } => {
                blow = blow.by(self.select_one(direct, source)?);
                if let Some(cause) = cause {
                    blow.cause = Some(self.select_one(cause, source)?);
                }
            }
        }
        Ok(blow)
    }

    /// As in the game, no free seat is needed.
    pub(super) fn mount(&mut self, rider: &Selector, vehicle: &Selector, source: Source) -> Outcome {
        let (rider, vehicle) = (self.select_one(rider, source)?, self.select_one(vehicle, source)?);
        let world = &mut self.world;
        let name = world.body(rider).record.name;
        if world.body(rider).ride.vehicle().is_some() {
            return Err(Problem::new(format!("the `{name}` is riding already")));
        }
        if world.facts(vehicle).is(EntityKey::Player) {
            return Err(Problem::new("a player cannot be ridden"));
        }
        if riding::root_vehicle(world, vehicle) == rider {
            return Err(Problem::new(format!("the `{name}` cannot ride itself or one of its riders")));
        }
        let stacked = std::iter::successors(Some(vehicle), |&id| world.body(id).ride.vehicle()).count();
        if stacked + height_of_ride(world, rider) > TALLEST_RIDE {
            return Err(Problem::new(format!("no more than {TALLEST_RIDE} entities can sit on top of each other")));
        }
        riding::seat(world, rider, vehicle);
        vibrations::emit(world, GameEvent::EntityMount, world.facts(vehicle).position, Some(rider));
        Ok(())
    }

    pub(super) fn dismount(&mut self, rider: &Selector, source: Source) -> Outcome {
        let rider = self.select_one(rider, source)?;
        let body = self.world.body(rider);
        if body.ride.vehicle().is_none() {
            return Err(Problem::new(format!("the `{}` is riding nothing", body.record.name)));
        }
        riding::dismount(&mut self.world, rider);
        Ok(())
    }
}

/// How many entities sit on top of each other, from this one upwards.
fn height_of_ride(store: &impl Store, id: EntityId) -> usize {
    1 + store.body(id).ride.passengers().iter().map(|&rider| height_of_ride(store, rider)).max().unwrap_or(0)
}
