//! The smallest real host: a level in a plain map, with all that a goat or a camel needs.
//!
//! Minds are kept apart from the level, so that one can be borrowed while the other is.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};

use brain_core::SeededRandom;
use brain_host::*;
use brain_mobs::{Mind, MindQueries, MobRegistry};
use brain_nav::{NavContext, Pathfinder};

use crate::blocks::Blocks;
use crate::figure::Figure;
use crate::legs::{Legs, mover};

/// A whole server: a level, and the minds of its mobs.
#[derive(Debug)]
pub struct Ranch {
    /// The level.
    pub pasture: Pasture,
    /// By the id of their bodies.
    pub minds: BTreeMap<EntityId, Mind>,
    mobs: MobRegistry,
}

impl Ranch {
    /// A server of the game's own mobs.
    pub fn new(pasture: Pasture) -> Self {
        Self { pasture, minds: BTreeMap::new(), mobs: MobRegistry::vanilla() }
    }

    /// Adds an entity, with a mind if its type has one.
    pub fn spawn(&mut self, figure: Figure) -> EntityId {
        let id = self.pasture.add(figure, SpawnReason::Natural);
        self.deliver();
        id
    }

    /// One game tick.
    pub fn tick(&mut self) {
        self.pasture.time += 1;
        for id in Vec::from_iter(self.pasture.animals.keys().copied()) {
            let Some(host) = &mut self.pasture.host(id) else { continue };
            if let Some(mind) = self.minds.get_mut(&id) {
                mind.begin_tick(host);
                mind.think(host);
                host.move_body();
                mind.end_tick(host);
            } else {
                host.move_body();
            }
            self.deliver();
        }
    }

    /// Sequential delivery: first in, first out, before the next mob ticks.
    fn deliver(&mut self) {
        while let Some((id, event)) = self.pasture.events.pop_front() {
            let Some(host) = &mut self.pasture.host(id) else { continue };
            let kind = host.me().figure.breed.id;
            if matches!(event, Event::Spawned(_)) && self.mobs.get(kind).is_some() {
                let seed = host.pasture.random.next_seed();
                self.minds.insert(id, self.mobs.create(kind, seed, host).expect("the host has navigation"));
            }
            if let Some(mind) = self.minds.get_mut(&id) {
                mind.handle(host, event);
            }
            if matches!(event, Event::Died { .. }) {
                self.pasture.animals.remove(&id);
                self.minds.remove(&id);
            }
        }
    }
}

/// A level.
#[derive(Debug)]
pub struct Pasture {
    /// The game time.
    pub time: i64,
    /// Its blocks.
    pub blocks: Blocks,
    /// An ordered map gives box queries their stable order.
    pub animals: BTreeMap<EntityId, Animal>,
    /// Posted, and not yet delivered.
    pub events: VecDeque<(EntityId, Event)>,
    pathfinder: Pathfinder,
    random: SeededRandom,
    last_id: u64,
}

/// An entity.
#[derive(Debug)]
pub struct Animal {
    /// What it is, and where.
    pub figure: Figure,
    legs: Legs,
    summary: Option<Summary>,
}

impl Pasture {
    /// A level with no entities. The same seed gives the same run.
    pub fn new(blocks: Blocks, seed: u64) -> Self {
        let (pathfinder, random) = (Pathfinder::new(), SeededRandom::new(seed));
        Self { time: 0, blocks, animals: BTreeMap::new(), events: VecDeque::new(), pathfinder, random, last_id: 0 }
    }

    /// Adds a body under an id that was never used, and posts `Spawned` to it.
    pub fn add(&mut self, figure: Figure, reason: SpawnReason) -> EntityId {
        self.last_id += 1;
        let id = EntityId(self.last_id);
        self.animals.insert(id, Animal { legs: Legs::new(&figure), figure, summary: None });
        self.events.push_back((id, Event::Spawned(reason)));
        id
    }

    /// The level as one body's mind gets it.
    pub fn host(&mut self, id: EntityId) -> Option<PastureHost<'_>> {
        self.animals.contains_key(&id).then_some(PastureHost { pasture: self, id })
    }
}

/// A [`Pasture`], bound to a body that is in it.
#[derive(Debug)]
pub struct PastureHost<'a> {
    pasture: &'a mut Pasture,
    id: EntityId,
}

impl PastureHost<'_> {
    /// The host's own part of a mob's tick, between `think` and `end_tick`.
    pub fn move_body(&mut self) {
        let Pasture { animals, blocks, random, events, .. } = &mut *self.pasture;
        let Some(Animal { figure, legs, summary }) = animals.get_mut(&self.id) else { return };
        legs.walk(figure, blocks, random, summary.as_ref().is_some_and(Summary::refuses_to_move));
        events.extend(figure.grow_older().map(|event| (self.id, event)));
    }

    fn me(&self) -> &Animal {
        &self.pasture.animals[&self.id]
    }

    fn me_mut(&mut self) -> &mut Animal {
        self.pasture.animals.get_mut(&self.id).expect("no effect removes a body")
    }

    fn navigate<R>(&mut self, with: impl FnOnce(&mut Legs, &mut NavContext<'_, Blocks>) -> R) -> R {
        let Pasture { animals, blocks, pathfinder, random, time, .. } = &mut *self.pasture;
        let Animal { figure, legs, .. } = animals.get_mut(&self.id).expect("no effect removes a body");
        with(legs, &mut NavContext { terrain: blocks, pathfinder, mover: &mover(figure), random, time: *time })
    }
}

impl Level for PastureHost<'_> {
    fn info(&self) -> LevelInfo {
        LevelInfo::new(self.pasture.time)
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        Some(self.pasture.animals.get(&id)?.figure.entity)
    }

    fn detail(&self, id: EntityId) -> Option<Detail> {
        self.pasture.animals.get(&id).map(|animal| animal.legs.detail(id, &animal.figure))
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        let inside = self.pasture.animals.iter().filter(|(_, animal)| animal.figure.is_found(bounds, class));
        found.extend(inside.map(|(&id, _)| id));
    }

    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        uuid.to_bits().try_into().ok().map(EntityId).filter(|id| self.pasture.animals.contains_key(id))
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        self.pasture.animals.get(&id).map_or(0.0, |animal| animal.figure.attribute(attribute))
    }

    fn status(&self, _: EntityId, _: StatusEffect) -> Option<Status> {
        None
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        let Slot::Equipment(id, EquipmentSlot::MainHand) = slot else { return None };
        self.pasture.animals.get(&id)?.figure.hand
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        self.pasture.blocks.block(pos)
    }

    fn light(&self, pos: BlockPos) -> Option<Light> {
        self.pasture.blocks.light(pos)
    }

    fn clip(&self, ray: Ray) -> Option<RayHit> {
        brain_nav::clip(&self.pasture.blocks, ray)
    }

    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool {
        match obstacles {
            Obstacles::Bodies => {
                self.pasture.animals.values().any(|other| other.figure.is_found(bounds, Class::Living))
            }
            _ => brain_nav::collides(&self.pasture.blocks, bounds),
        }
    }

    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>> {
        self.pasture.animals.get(&id)?.summary.as_ref().map(Cow::Borrowed)
    }
}

impl Host for PastureHost<'_> {
    fn body(&self) -> Body {
        self.me().legs.body(self.id, &self.me().figure)
    }

    fn random(&mut self, _: Stream) -> &mut dyn Random {
        &mut self.pasture.random
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Knockback { victim, strength, heading } => {
                if let Some(victim) = self.pasture.animals.get_mut(&victim) {
                    victim.legs.knock_back(strength, heading);
                }
            }
            Effect::Breed { partner, child } => {
                let Some(partner) = self.pasture.animals.get_mut(&partner) else { return };
                partner.figure.become_parent();
                self.me_mut().figure.become_parent();
                if let Some(birth) = child {
                    self.pasture.add(self.me().figure.child(), SpawnReason::Born(birth));
                }
            }
            _ => {
                let Animal { figure, legs, .. } = self.me_mut();
                legs.obey(effect, figure);
            }
        }
    }

    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        let melee = self.attribute(self.id, Attribute::AttackDamage) as f32;
        let Pasture { animals, events, .. } = &mut *self.pasture;
        let Some(animal) = animals.get_mut(&victim) else { return Hit::default() };
        animal.figure.suffer(strike, self.id, melee, |event| events.push_back((victim, event)))
    }

    fn publish(&mut self, summary: &Summary) {
        self.me_mut().summary = Some(summary.clone());
    }

    fn post(&mut self, receiver: EntityId, event: Event) {
        self.pasture.events.push_back((receiver, event));
    }

    /// Everything lands before the next mob ticks, so nothing is ever contested.
    fn claim(&mut self, _: Contest, _: &[EntityId]) -> bool {
        true
    }

    fn navigation(&mut self) -> Option<&mut dyn Navigation> {
        Some(self)
    }
}

impl Navigation for PastureHost<'_> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        self.navigate(|legs, cx| legs.navigator.find_path(cx, request))
    }

    fn follow(&mut self, speed: f64) -> bool {
        self.navigate(|legs, cx| legs.navigator.follow(cx.terrain, cx.mover, speed))
    }

    fn stop(&mut self) {
        self.me_mut().legs.navigator.stop();
    }

    fn set_speed(&mut self, speed: f64) {
        self.me_mut().legs.navigator.set_speed(speed);
    }

    fn state(&self) -> NavState {
        self.me().legs.navigator.state()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        self.me().legs.navigator.is_stable(&self.pasture.blocks, pos)
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        self.me().legs.navigator.footing(&self.pasture.blocks, pos)
    }

    fn advance(&mut self) {
        self.navigate(|legs, cx| legs.navigator.advance(cx, &legs.steering, &mut legs.controls.movement));
    }
}
