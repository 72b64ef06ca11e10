//! A host that owns nothing, and borrows its world from `bevy_ecs` queries.
//!
//! A mind is a component. It is in no query of the host's, so a system can hold one mutably beside the whole level.

use std::borrow::Cow;
use std::collections::VecDeque;

use bevy_ecs::entity::Entity as Handle;
use bevy_ecs::prelude::{
    Bundle, Commands, Component, IntoScheduleConfigs, Query, Res, ResMut, Resource, Schedule, World,
};
use bevy_ecs::system::SystemParam;
use brain_core::SeededRandom;
use brain_host::*;
use brain_mobs::{Mind, MindQueries, MobRegistry};
use brain_nav::{NavContext, Pathfinder};

use crate::blocks::Blocks;
use crate::figure::Figure;
use crate::legs::{Legs, mover};

/// A mob's AI.
#[derive(Component, Debug)]
pub struct Thinker(pub Mind);

/// What an entity is, and where.
#[derive(Component, Debug)]
pub struct Flesh(pub Figure);

/// A body that is yet to get its mind.
#[derive(Component, Debug)]
pub struct Arrived(pub SpawnReason);

#[derive(Component)]
struct Motor(Legs);

/// Kept outside the mind, where every other mind can read it.
#[derive(Component)]
struct Published(Option<Summary>);

/// What the entities of a level share.
#[derive(Resource, Debug)]
pub struct Meadow {
    /// The game time.
    pub time: i64,
    /// Its blocks.
    pub blocks: Blocks,
    /// Posted, and not yet delivered.
    pub events: VecDeque<(EntityId, Event)>,
    pathfinder: Pathfinder,
    random: SeededRandom,
}

#[derive(Resource)]
struct Mobs(MobRegistry);

/// A world with the resources that [`systems`] need.
pub fn world(blocks: Blocks, seed: u64) -> World {
    let (pathfinder, random) = (Pathfinder::new(), SeededRandom::new(seed));
    let mut world = World::new();
    world.insert_resource(Meadow { time: 0, blocks, events: VecDeque::new(), pathfinder, random });
    world.insert_resource(Mobs(MobRegistry::vanilla()));
    world
}

/// The components of a new entity.
pub fn arrival(figure: Figure, reason: SpawnReason) -> impl Bundle {
    (Motor(Legs::new(&figure)), Flesh(figure), Published(None), Arrived(reason))
}

/// One game tick.
pub fn systems() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.add_systems((give_minds, tick_entities).chain());
    schedule
}

/// A handle's bits hold its generation, so an id is not used again when its index is.
pub fn id_of(handle: Handle) -> EntityId {
    EntityId(handle.to_bits())
}

/// An id that is no handle's gives one that finds nothing.
pub fn handle_of(id: EntityId) -> Handle {
    Handle::try_from_bits(id.0).unwrap_or(Handle::PLACEHOLDER)
}

/// A body must be in the queries before its mind is made, and `Commands` put it there only after the system ends.
fn give_minds(arrivals: Query<(Handle, &Arrived)>, mobs: Res<Mobs>, mut level: Access) {
    for (handle, &Arrived(reason)) in &arrivals {
        level.commands.entity(handle).remove::<Arrived>();
        let seed = level.meadow.random.next_seed();
        let Some(host) = &mut level.host(id_of(handle)) else { continue };
        let kind = host.me().0.breed.id;
        if mobs.0.get(kind).is_some() {
            let mut mind = mobs.0.create(kind, seed, host).expect("the host has navigation");
            mind.handle(host, Event::Spawned(reason));
            level.commands.entity(handle).insert(Thinker(mind));
        }
    }
}

fn tick_entities(mut minds: Query<&mut Thinker>, mut level: Access) {
    level.meadow.time += 1;
    for handle in Vec::from_iter(level.bodies.iter().map(|(handle, ..)| handle)) {
        let Some(host) = &mut level.host(id_of(handle)) else { continue };
        match minds.get_mut(handle) {
            Ok(mut thinker) if host.me().0.entity.is_alive() => {
                thinker.0.begin_tick(host);
                thinker.0.think(host);
                host.move_body();
                thinker.0.end_tick(host);
            }
            _ => host.move_body(),
        }
        while let Some((receiver, event)) = level.meadow.events.pop_front() {
            if let (Ok(mut thinker), Some(mut host)) = (minds.get_mut(handle_of(receiver)), level.host(receiver)) {
                thinker.0.handle(&mut host, event);
            }
            if matches!(event, Event::Died { .. }) {
                level.commands.entity(handle_of(receiver)).despawn();
            }
        }
    }
}

/// All that a host reads and writes, as one parameter of a system.
#[derive(SystemParam)]
#[expect(missing_debug_implementations, reason = "`Commands` has none")]
pub struct Access<'w, 's> {
    bodies: Query<'w, 's, (Handle, &'static mut Flesh, &'static mut Motor)>,
    summaries: Query<'w, 's, &'static mut Published>,
    meadow: ResMut<'w, Meadow>,
    commands: Commands<'w, 's>,
}

impl<'w, 's> Access<'w, 's> {
    /// The level as one body's mind gets it.
    pub fn host(&mut self, id: EntityId) -> Option<EcsHost<'_, 'w, 's>> {
        let handle = handle_of(id);
        self.bodies.contains(handle).then_some(EcsHost { level: self, handle })
    }

    fn read(&self, id: EntityId) -> Option<(&Figure, &Legs)> {
        self.bodies.get(handle_of(id)).ok().map(|(_, flesh, motor)| (&flesh.0, &motor.0))
    }
}

/// An [`Access`], bound to a body that is in it.
#[expect(missing_debug_implementations, reason = "`Access` has none")]
pub struct EcsHost<'a, 'w, 's> {
    level: &'a mut Access<'w, 's>,
    handle: Handle,
}

const STAYS: &str = "nothing despawns while a system runs";

impl EcsHost<'_, '_, '_> {
    fn me(&self) -> (&Figure, &Legs) {
        self.level.read(id_of(self.handle)).expect(STAYS)
    }

    fn change<R>(&mut self, handle: Handle, with: impl FnOnce(&mut Figure, &mut Legs, &mut Meadow) -> R) -> Option<R> {
        let (_, mut flesh, mut motor) = self.level.bodies.get_mut(handle).ok()?;
        Some(with(&mut flesh.0, &mut motor.0, &mut self.level.meadow))
    }

    fn navigate<R>(&mut self, with: impl FnOnce(&mut Legs, &mut NavContext<'_, Blocks>) -> R) -> R {
        let answer = self.change(self.handle, |figure, legs, Meadow { blocks, pathfinder, random, time, .. }| {
            with(legs, &mut NavContext { terrain: blocks, pathfinder, mover: &mover(figure), random, time: *time })
        });
        answer.expect(STAYS)
    }

    fn move_body(&mut self) {
        let id = id_of(self.handle);
        let stays_put = self.peer(id).is_some_and(|summary| summary.refuses_to_move());
        self.change(self.handle, |figure, legs, meadow| {
            legs.walk(figure, &meadow.blocks, &mut meadow.random, stays_put);
            meadow.events.extend(figure.grow_older().map(|event| (id, event)));
        });
    }
}

impl Level for EcsHost<'_, '_, '_> {
    fn info(&self) -> LevelInfo {
        LevelInfo::new(self.level.meadow.time)
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        self.level.read(id).map(|(figure, _)| figure.entity)
    }

    fn detail(&self, id: EntityId) -> Option<Detail> {
        self.level.read(id).map(|(figure, legs)| legs.detail(id, figure))
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        let start = found.len();
        let inside = self.level.bodies.iter().filter(|(_, flesh, _)| flesh.0.is_found(bounds, class));
        found.extend(inside.map(|(handle, ..)| id_of(handle)));
        // A query's order changes whenever an entity gains or loses a component.
        found[start..].sort_unstable();
    }

    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        uuid.to_bits().try_into().ok().map(EntityId).filter(|&id| self.level.read(id).is_some())
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        self.level.read(id).map_or(0.0, |(figure, _)| figure.attribute(attribute))
    }

    fn status(&self, _: EntityId, _: StatusEffect) -> Option<Status> {
        None
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        let Slot::Equipment(id, EquipmentSlot::MainHand) = slot else { return None };
        self.level.read(id)?.0.hand
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        self.level.meadow.blocks.block(pos)
    }

    fn light(&self, pos: BlockPos) -> Option<Light> {
        self.level.meadow.blocks.light(pos)
    }

    fn clip(&self, ray: Ray) -> Option<RayHit> {
        brain_nav::clip(&self.level.meadow.blocks, ray)
    }

    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool {
        match obstacles {
            Obstacles::Bodies => self.level.bodies.iter().any(|(_, flesh, _)| flesh.0.is_found(bounds, Class::Living)),
            _ => brain_nav::collides(&self.level.meadow.blocks, bounds),
        }
    }

    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>> {
        self.level.summaries.get(handle_of(id)).ok()?.0.as_ref().map(Cow::Borrowed)
    }
}

impl Host for EcsHost<'_, '_, '_> {
    fn body(&self) -> Body {
        let (figure, legs) = self.me();
        legs.body(id_of(self.handle), figure)
    }

    fn random(&mut self, _: Stream) -> &mut dyn Random {
        &mut self.level.meadow.random
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Knockback { victim, strength, heading } => {
                self.change(handle_of(victim), |_, legs, _| legs.knock_back(strength, heading));
            }
            Effect::Breed { partner, child } if self.level.read(partner).is_some() => {
                for parent in [self.handle, handle_of(partner)] {
                    self.change(parent, |figure, _, _| figure.become_parent());
                }
                if let Some(birth) = child {
                    let kid = self.me().0.child();
                    self.level.commands.spawn(arrival(kid, SpawnReason::Born(birth)));
                }
            }
            _ => _ = self.change(self.handle, |figure, legs, _| legs.obey(effect, figure)),
        }
    }

    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        let (attacker, melee) = (id_of(self.handle), self.me().0.attribute(Attribute::AttackDamage) as f32);
        let hit = self.change(handle_of(victim), |figure, _, meadow| {
            figure.suffer(strike, attacker, melee, |event| meadow.events.push_back((victim, event)))
        });
        hit.unwrap_or_default()
    }

    fn publish(&mut self, summary: &Summary) {
        self.level.summaries.get_mut(self.handle).expect(STAYS).0 = Some(summary.clone());
    }

    fn post(&mut self, receiver: EntityId, event: Event) {
        self.level.meadow.events.push_back((receiver, event));
    }

    /// A child is queued, but its parents change at once, so no second claim on them is ever made.
    fn claim(&mut self, _: Contest, _: &[EntityId]) -> bool {
        true
    }

    fn navigation(&mut self) -> Option<&mut dyn Navigation> {
        Some(self)
    }
}

impl Navigation for EcsHost<'_, '_, '_> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        self.navigate(|legs, cx| legs.navigator.find_path(cx, request))
    }

    fn follow(&mut self, speed: f64) -> bool {
        self.navigate(|legs, cx| legs.navigator.follow(cx.terrain, cx.mover, speed))
    }

    fn stop(&mut self) {
        self.navigate(|legs, _| legs.navigator.stop());
    }

    fn set_speed(&mut self, speed: f64) {
        self.navigate(|legs, _| legs.navigator.set_speed(speed));
    }

    fn state(&self) -> NavState {
        self.me().1.navigator.state()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        self.me().1.navigator.is_stable(&self.level.meadow.blocks, pos)
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        self.me().1.navigator.footing(&self.level.meadow.blocks, pos)
    }

    fn advance(&mut self) {
        self.navigate(|legs, cx| legs.navigator.advance(cx, &legs.steering, &mut legs.controls.movement));
    }
}
