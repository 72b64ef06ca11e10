//! One whole mind in a test world, with a log of when it did what.

use brain_core::vanilla::memories::WALK_TARGET;
use brain_core::{Activity, AnyMemory, Memory, MemoryValue};
use brain_host::*;
use brain_mobs::MindQueries;
use brain_testkit::{Crowd, Report, TestEntity, TestWorld, table_text};

/// A cooldown that no test outlasts.
pub(crate) const LONG: i32 = 100_000;

/// What sets one case of a test apart.
pub(crate) type Change = fn(&mut Solo);

pub(crate) struct Solo {
    pub(crate) crowd: Crowd,
    pub(crate) id: EntityId,
}

impl Solo {
    pub(crate) fn new(world: TestWorld, kind: EntityKey) -> Self {
        Self::within(world, TestEntity::of(kind))
    }

    pub(crate) fn of(body: TestEntity) -> Self {
        Self::within(TestWorld::new(), body)
    }

    fn within(world: TestWorld, body: TestEntity) -> Self {
        let mut crowd = Crowd::new(world);
        let id = crowd.spawn(body);
        Self { crowd, id }
    }

    /// Adds a body without a mind, so many blocks to the east.
    pub(crate) fn add(&mut self, body: TestEntity, east: f64) -> EntityId {
        self.crowd.world.spawn(body.at(0.5 + east, 64.0, 0.5))
    }

    /// Adds a body without a mind, where it stands.
    pub(crate) fn place(&mut self, body: TestEntity) -> EntityId {
        self.crowd.world.spawn(body)
    }

    pub(crate) fn body(&mut self) -> &mut TestEntity {
        &mut self.crowd.world[self.id]
    }

    pub(crate) fn get<T: MemoryValue>(&self, memory: Memory<T>) -> Option<T> {
        self.crowd.get(self.id, memory)
    }

    pub(crate) fn set<T: MemoryValue>(&mut self, memory: Memory<T>, value: T) -> &mut Self {
        self.crowd.set(self.id, memory, value);
        self
    }

    pub(crate) fn erase(&mut self, memory: impl Into<AnyMemory>) -> &mut Self {
        self.crowd.with(self.id, |cx| cx.erase(memory));
        self
    }

    pub(crate) fn ttl(&self, memory: impl Into<AnyMemory>) -> Option<i64> {
        self.crowd.mind(self.id).brain().memories().ttl(memory)
    }

    pub(crate) fn activity(&self) -> Activity {
        self.crowd.activity(self.id)
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.crowd.send(self.id, event);
    }

    pub(crate) fn summary(&mut self) -> Summary {
        self.body().summary.clone().unwrap()
    }

    pub(crate) fn ambient_sound(&mut self) -> Option<Sound> {
        self.crowd.mind(self.id).clone().ambient_sound(&mut self.crowd.world.host(self.id))
    }

    pub(crate) fn table_text(&self) -> String {
        table_text(self.crowd.mind(self.id).brain().blueprint().outline())
    }

    /// The sounds played since the last tick began.
    pub(crate) fn sounds(&mut self) -> Vec<Sound> {
        self.body().effects.iter().filter_map(sound_of).collect()
    }

    pub(crate) fn enter(&mut self, activity: Activity) -> &mut Self {
        self.crowd.with(self.id, |cx| cx.switch_if_possible(activity));
        assert_eq!(self.activity(), activity);
        self
    }

    pub(crate) fn tick(&mut self, ticks: i64) -> Report {
        self.crowd.tick_through(self.crowd.world.info.time + ticks)
    }

    /// Ticks until every sensor has scanned, and then clears the records.
    pub(crate) fn look_around(&mut self) -> &mut Self {
        self.tick(41);
        self.erase(WALK_TARGET).tick(1);
        self.erase(WALK_TARGET).crowd.world.clear_records();
        self
    }

    /// Tells the mind of a mob's hit, and leaves the body as it is.
    pub(crate) fn hit(&mut self, attacker: EntityId, amount: f32, outcome: HurtOutcome) {
        let damage = Damage::new([DamageKey::MobAttack, DamageKey::PanicCauses].into(), amount).by(attacker);
        let health = self.body().detail.health;
        self.send(Event::Hurt(Hurt::new(damage, health, outcome)));
    }

    /// How much of an attacker's hit its mind lets through.
    pub(crate) fn damage_taken(&mut self, attacker: EntityId, amount: f32) -> Option<f32> {
        let damage = Damage::new(DamageKey::MobAttack.into(), amount).by(attacker);
        self.summary().damage_taken(&self.crowd.world.host(self.id), &damage)
    }

    pub(crate) fn count(&mut self, effect: Effect) -> usize {
        self.body().effects.iter().filter(|&&applied| applied == effect).count()
    }

    /// The strength and heading of the first knockback that it has dealt.
    pub(crate) fn knockback(&mut self) -> Option<(f64, Vec3)> {
        self.body().effects.iter().find_map(|effect| match *effect {
            Effect::Knockback { strength, heading, .. } => Some((strength, heading)),
            _ => None,
        })
    }

    /// The block that it means to walk to.
    pub(crate) fn goal(&self) -> Option<BlockPos> {
        if let Tracker::Block(block) = self.get(WALK_TARGET)?.tracker { Some(block) } else { None }
    }

    pub(crate) fn run(&mut self, ticks: usize) -> Log {
        let tick = |_| {
            self.body().effects.clear();
            let report = self.crowd.tick();
            (self.crowd.world.info.time, report, self.body().effects.clone())
        };
        Log((0..ticks).map(tick).collect())
    }
}

/// Its queries answer with game times.
pub(crate) struct Log(Vec<(i64, Report, Vec<Effect>)>);

impl Log {
    pub(crate) fn starts(&self, name: &str) -> Vec<i64> {
        self.0.iter().filter(|(_, report, _)| report.starts_of(name) > 0).map(|tick| tick.0).collect()
    }

    pub(crate) fn stops(&self, name: &str) -> Vec<i64> {
        self.0.iter().filter(|(_, report, _)| report.stops_of(name) > 0).map(|tick| tick.0).collect()
    }

    pub(crate) fn plays(&self, sound: Sound) -> Vec<i64> {
        self.does(|effect| sound_of(effect) == Some(sound))
    }

    /// One time for each effect that matches.
    pub(crate) fn does(&self, matches: impl Fn(&Effect) -> bool) -> Vec<i64> {
        let timed = self.0.iter().flat_map(|(time, _, effects)| effects.iter().map(move |effect| (*time, effect)));
        timed.filter(|(_, effect)| matches(effect)).map(|(time, _)| time).collect()
    }
}

#[track_caller]
pub(crate) fn assert_near(found: Vec3, expected: [f64; 3]) {
    let [x, y, z] = expected;
    assert!(found.closer_than(Vec3::new(x, y, z), 1e-6), "{found:?} is not {expected:?}");
}

fn sound_of(effect: &Effect) -> Option<Sound> {
    match *effect {
        Effect::Sound { sound, .. } | Effect::AttachedSound { sound, .. } => Some(sound),
        _ => None,
    }
}
