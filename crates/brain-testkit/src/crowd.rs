//! Whole minds in a test world.

use std::collections::BTreeMap;

use brain_core::{Activity, AnyMemory, Compound, LoadProblem, Memory, MemoryValue, Observe};
use brain_host::{BodyFlag, Cx, EntityId, EquipmentSlot, Event, MessageKind};
use brain_mobs::{Interaction, Mind, MobKind, MobRegistry};

use crate::entity::TestEntity;
use crate::report::Report;
use crate::world::TestWorld;

/// No mind acts on this, but each publishes its summary after it.
const NUDGE: MessageKind<()> = MessageKind::new("testkit/nudge");

/// A world whose mobs have whole minds, run as a sequential server runs them: one after another in the order of
/// spawning, with all events delivered before the next one ticks.
///
/// Nobody ages, and only a body whose navigation [walks](crate::TestNavigation::walks) moves.
///
/// ```
/// use brain_core::vanilla::activities::PANIC;
/// use brain_host::EntityKey;
/// use brain_testkit::{Crowd, TestEntity, TestWorld};
///
/// let mut crowd = Crowd::new(TestWorld::new());
/// let villager = crowd.spawn(TestEntity::of(EntityKey::Villager));
/// crowd.spawn(TestEntity::of(EntityKey::Zombie).at(4.5, 64.0, 0.5));
/// crowd.tick_through(40);
/// assert_eq!(crowd.activity(villager), PANIC);
/// ```
#[derive(Debug)]
pub struct Crowd {
    /// The world.
    pub world: TestWorld,
    mobs: MobRegistry,
    minds: BTreeMap<EntityId, Mind>,
}

impl Crowd {
    /// A crowd of the game's mobs. Entities that are in the world already have no minds.
    pub fn new(world: TestWorld) -> Self {
        Self::with_registry(world, MobRegistry::vanilla())
    }

    /// A crowd whose mobs come from any registry.
    pub fn with_registry(world: TestWorld, mobs: MobRegistry) -> Self {
        Self { world, mobs, minds: BTreeMap::new() }
    }

    /// Adds an entity, and [animates](Self::animate) it if its type has a brain. A mob that has only goals, such as a
    /// zombie, stands still unless you animate it.
    #[track_caller]
    pub fn spawn(&mut self, entity: TestEntity) -> EntityId {
        let id = self.world.spawn(entity);
        if self.has_brain(id) {
            self.animate(id);
        }
        id
    }

    /// Gives an entity of the world a new mind. It is not told that it has [spawned](Event::Spawned).
    ///
    /// # Panics
    /// If the registry cannot make the mind.
    #[track_caller]
    pub fn animate(&mut self, id: EntityId) -> &mut Self {
        let made = self.mobs.create(self.world[id].name(), id.0, &mut self.world.host(id));
        self.adopt(id, made.expect("the mind cannot be made"));
        self
    }

    /// Gives an entity of the world a saved mind, and says what was wrong with the save.
    ///
    /// # Panics
    /// If the registry cannot make the mind.
    #[track_caller]
    pub fn load(&mut self, id: EntityId, saved: &Compound) -> Vec<LoadProblem> {
        let made = self.mobs.load(self.world[id].name(), saved, id.0, &mut self.world.host(id));
        let (mind, problems) = made.expect("the mind cannot be made");
        self.adopt(id, mind);
        problems
    }

    /// Saves a mind.
    #[track_caller]
    pub fn save(&mut self, id: EntityId) -> Compound {
        self.minds[&id].save(&self.world.host(id))
    }

    /// Ticks at the next game time.
    pub fn tick(&mut self) -> Report {
        self.tick_at(self.world.info.time + 1)
    }

    /// Ticks every mind once, at a game time, and reports on all of them together.
    pub fn tick_at(&mut self, time: i64) -> Report {
        self.world.set_time(time);
        self.minds.values_mut().for_each(|mind| mind.brain_mut().drain_observations().for_each(drop));
        self.deliver();
        for id in Vec::from_iter(self.minds.keys().copied()) {
            self.tick_one(id);
            self.deliver();
        }
        Report::of(self.minds.values_mut().flat_map(|mind| mind.brain_mut().drain_observations()))
    }

    /// Ticks at every game time up to and including `last`, and reports on all those ticks together.
    pub fn tick_through(&mut self, last: i64) -> Report {
        Report::of((self.world.info.time + 1..=last).flat_map(|time| self.tick_at(time).observations))
    }

    /// Posts an event, and [delivers](Self::deliver) it.
    pub fn send(&mut self, receiver: EntityId, event: Event) {
        self.world.post(receiver, event);
        self.deliver();
    }

    /// Hands out events until none is left. An entity without a mind gets one if it is told that it has spawned.
    pub fn deliver(&mut self) {
        while let Some((id, event)) = self.world.next_event() {
            if matches!(event, Event::Spawned(_)) && !self.minds.contains_key(&id) && self.has_brain(id) {
                self.animate(id);
            }
            if let Some(mind) = self.minds.get_mut(&id).filter(|_| self.world.get(id).is_some()) {
                mind.handle(&mut self.world.host(id), event);
            }
        }
    }

    /// An entity's mind, whose brain records events and reasons.
    #[track_caller]
    pub fn mind(&self, id: EntityId) -> &Mind {
        self.minds.get(&id).expect("this entity has no mind")
    }

    /// Calls a function with the context that a mind's behaviors get. Its peers see the result at once.
    #[track_caller]
    pub fn with<R>(&mut self, id: EntityId, call: impl FnOnce(&mut Cx) -> R) -> R {
        let mind = self.minds.get_mut(&id).expect("this entity has no mind");
        let mut host = self.world.host(id);
        let result = call(&mut mind.brain_mut().turn(&mut host).cx);
        mind.handle(&mut host, Event::Peer { sender: id, message: NUDGE.with(()) });
        result
    }

    /// A player right-clicks a mob with a hand. What comes of it is [delivered](Self::deliver).
    #[track_caller]
    pub fn interact(&mut self, id: EntityId, player: EntityId, hand: EquipmentSlot) -> Interaction {
        let mind = self.minds.get_mut(&id).expect("this entity has no mind");
        let answer = mind.interact(&mut self.world.host(id), player, hand);
        self.deliver();
        answer
    }

    /// A mind's activity.
    #[track_caller]
    pub fn activity(&self, id: EntityId) -> Activity {
        self.mind(id).brain().activity()
    }

    /// A copy of the value of a mind's memory.
    #[track_caller]
    pub fn get<T: MemoryValue + Clone>(&self, id: EntityId, memory: Memory<T>) -> Option<T> {
        self.mind(id).brain().memories().get(memory).cloned()
    }

    /// Whether a mind's memory holds a value.
    #[track_caller]
    pub fn has(&self, id: EntityId, memory: impl Into<AnyMemory>) -> bool {
        self.mind(id).brain().memories().has(memory)
    }

    /// Writes a mind's memory.
    ///
    /// # Panics
    /// If it is not registered, since the write would be lost.
    #[track_caller]
    pub fn set<T: MemoryValue>(&mut self, id: EntityId, memory: Memory<T>, value: T) -> &mut Self {
        assert!(self.mind(id).brain().memories().holds(memory.registered()), "`{}` is not registered", memory.name());
        self.with(id, |cx| cx.set(memory, value));
        self
    }

    fn has_brain(&self, id: EntityId) -> bool {
        self.world.get(id).is_some_and(|entity| self.mobs.get(entity.name()).is_some_and(MobKind::has_brain))
    }

    fn adopt(&mut self, id: EntityId, mut mind: Mind) {
        mind.brain_mut().observe(Observe::EventsAndReasons);
        self.minds.insert(id, mind);
    }

    fn tick_one(&mut self, id: EntityId) {
        let Some(mind) = self.minds.get_mut(&id).filter(|_| self.world.get(id).is_some()) else { return };
        let entity = &mut self.world[id];
        entity.live_one_tick();
        let is_passive = entity.body.flags.intersects([BodyFlag::NoAi, BodyFlag::SteeredByPlayer]);
        let thinks = entity.facts.is_alive() && !is_passive;
        let mut host = self.world.host(id);
        mind.begin_tick(&mut host);
        if thinks {
            mind.think(&mut host);
        }
        mind.end_tick(&mut host);
    }
}
