//! A host's own goals in a mind.

use brain_core::{Context, Embedding};
use brain_host::{BodyFlag, EntityId, EntityKey, Event, Host, Minecraft, MobContext};
use brain_mobs::Selector::{Ordinary, Targeting};
use brain_mobs::{Mind, MobKind, MobRegistry, Selector};
use brain_testkit::{TestEntity, TestHost, TestWorld};
use goal_scheduler::{Flag, Goal, ScheduledGoal};

/// A server whose host borrows data of its own.
struct Server;

struct Visit<'a> {
    seam: TestHost<'a>,
    log: &'a mut Vec<String>,
}

impl Embedding for Server {
    type Inner = Minecraft;
    type Host<'a> = Visit<'a>;

    fn inner_host<'b>(visit: &'b mut Visit<'_>) -> &'b mut dyn Host {
        &mut visit.seam
    }
}

/// Always runs, and logs its name with the tick.
#[derive(Clone)]
struct Diarist(&'static str);

impl Goal<Context<'_, '_, Server>> for Diarist {
    fn can_start(&mut self, _: &mut Context<Server>) -> bool {
        true
    }

    fn tick(&mut self, cx: &mut Context<Server>) {
        let tick = cx.inner().body().ticks_lived;
        cx.host.log.push(format!("{}{tick}", self.0));
    }

    fn stop(&mut self, cx: &mut Context<Server>) {
        cx.host.log.push(format!("{} stops", self.0));
    }
}

fn diarist(name: &'static str, flag: Flag) -> ScheduledGoal<Diarist> {
    ScheduledGoal::new(name, 1, Diarist(name)).holding(flag)
}

struct Mob {
    world: TestWorld,
    id: EntityId,
    mind: Mind<Server>,
    log: Vec<String>,
}

impl Mob {
    /// Its number is 1.
    fn new(body: TestEntity) -> Self {
        let (mut world, mut log, kind) = (TestWorld::new(), Vec::new(), body.name());
        let id = world.spawn(body);
        let mind = MobRegistry::embedded().create(kind, 1, &mut Visit { seam: world.host(id), log: &mut log }).unwrap();
        Self { world, id, mind, log }
    }

    fn call<R>(&mut self, call: impl FnOnce(&mut Mind<Server>, &mut Visit) -> R) -> R {
        call(&mut self.mind, &mut Visit { seam: self.world.host(self.id), log: &mut self.log })
    }

    fn add(&mut self, selector: Selector, goal: ScheduledGoal<Diarist>) {
        self.call(|mind, host| mind.add_goal(host, selector, goal));
    }

    /// Gives all that has been logged since the last run.
    fn run(&mut self, ticks: i32) -> String {
        for _ in 0..ticks {
            self.world[self.id].body.ticks_lived += 1;
            self.world.set_time(self.world.info.time + 1);
            self.call(|mind, host| {
                mind.begin_tick(host);
                mind.think(host);
                mind.end_tick(host);
            });
        }
        std::mem::take(&mut self.log).join(", ")
    }
}

fn camel() -> Mob {
    Mob::new(TestEntity::of(EntityKey::Camel))
}

#[test]
fn the_registry_reports_the_mobs_that_have_both_systems() {
    let mobs = MobRegistry::vanilla();
    assert!(mobs.dual_system().map(MobKind::id).eq(["camel", "camel_husk", "happy_ghast", "tadpole"]));
    let count = |body| Mob::new(body).mind.goals(Ordinary).map(|goals| goals.names().count());
    let at_both_ages = |key| [TestEntity::of(key).baby(), TestEntity::of(key)].map(count);
    assert_eq!(at_both_ages(EntityKey::Camel), [Some(0), Some(0)]);
    assert_eq!(at_both_ages(EntityKey::HappyGhast), [Some(0), Some(3)]);
    assert_eq!(at_both_ages(EntityKey::Villager), [None, None]);
}

#[test]
fn a_hosts_goals_run_beside_the_brain_with_targeting_first() {
    let bodies = [EntityKey::Camel, EntityKey::Villager].map(TestEntity::of);
    for body in bodies.into_iter().chain([TestEntity::of(EntityKey::HappyGhast).baby()]) {
        let mut mob = Mob::new(body);
        mob.add(Ordinary, diarist("a", Flag::Move));
        mob.add(Ordinary, diarist("b", Flag::Look).every_tick());
        mob.add(Targeting, diarist("t", Flag::Move));
        mob.mind.brain_mut().observe(brain_core::Observe::Events);
        assert_eq!(mob.run(3), "t1, a1, b1, b2, t3, a3, b3");
        assert!(
            mob.mind.brain_mut().drain_observations().any(|seen| matches!(seen, brain_core::Observation::Started(_)))
        );
    }
}

#[test]
fn a_goal_is_stopped_when_it_is_replaced_or_removed_but_not_in_a_clone() {
    fn is_portable<T: Send + Sync + Clone + 'static>(value: &T) -> T {
        value.clone()
    }
    let mut mob = camel();
    mob.add(Ordinary, diarist("a", Flag::Move));
    mob.run(2);
    let twin = is_portable(&mob.mind);
    mob.add(Ordinary, ScheduledGoal::new("a", 1, Diarist("b")));
    assert_eq!(mob.run(2), "a stops, b3");
    assert_eq!(
        [Targeting, Ordinary, Ordinary].map(|from| mob.call(|mind, host| mind.remove_goal(host, from, "a"))),
        [false, true, false]
    );
    assert_eq!(mob.run(2), "b stops");
    mob.mind = twin;
    assert_eq!(mob.run(2), "a7");
}

#[test]
fn a_hosts_goal_outlasts_growing_up_even_under_a_built_in_name() {
    let mut mob = Mob::new(TestEntity::of(EntityKey::HappyGhast).baby());
    mob.add(Ordinary, diarist("TemptGoal", Flag::Look));
    mob.run(2);
    mob.world[mob.id].set_age(0);
    assert_eq!(mob.run(2), "TemptGoal3");
    assert!(mob.mind.goals(Ordinary).unwrap().goals().map(|entry| entry.goal.is_built_in()).eq([false, true, true]));
}

#[test]
fn every_fifth_tick_a_steering_mob_or_a_boat_takes_controls_from_the_ordinary_goals() {
    let cases = [(BodyFlag::SteeredByMob, "t7, m stops, j stops"), (BodyFlag::InBoat, "t7, j stops, m7")];
    for (flag, expected) in cases {
        let mut mob = camel();
        mob.add(Targeting, diarist("t", Flag::Move));
        mob.add(Ordinary, diarist("m", Flag::Move));
        mob.add(Ordinary, diarist("j", Flag::Jump));
        mob.world[mob.id].body.flags.set(flag, true);
        assert!(mob.run(5).ends_with("t5, m5, j5"));
        mob.world[mob.id].body.flags.set(flag, false);
        assert_eq!(mob.run(2), expected);
        assert!(mob.run(4).ends_with("t11, m11, j11"));
    }
}

#[test]
fn a_snapped_leash_disables_moving_until_then() {
    let mut mob = camel();
    mob.add(Ordinary, diarist("m", Flag::Move));
    mob.run(1);
    mob.call(|mind, host| mind.handle(host, Event::LeashSnapped));
    assert_eq!(mob.run(6), "m stops, m7");
}
