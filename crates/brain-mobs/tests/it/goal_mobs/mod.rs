//! The mobs that have only goals, and the goals that they share.

mod animals;
mod blocks;
mod fighting;
mod iron_golem;
mod zombies;

use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_host::{Damage, DamageKey, EntityId};
use brain_mobs::{MobKind, MobRegistry, Selector};
use brain_testkit::{Crowd, Draw, TestEntity, TestWorld};

/// One mob with a mind, whose full passes are in its first tick and at even times. Unless a test says otherwise, its
/// draws start nothing.
struct Pen {
    crowd: Crowd,
    id: EntityId,
}

impl Pen {
    fn of(mob: &str) -> Self {
        Self::with(TestEntity::named(mob))
    }

    fn with(body: TestEntity) -> Self {
        let mut pen = Self { crowd: Crowd::new(TestWorld::new()), id: EntityId::default() };
        pen.id = pen.animate(body);
        pen
    }

    fn animate(&mut self, body: TestEntity) -> EntityId {
        let id = self.crowd.world.spawn(body);
        self.crowd.animate(id).world[id].body.number = 0;
        self.crowd.world[id].random.always_int(1).always_float(0.5).always_double(0.5);
        id
    }

    /// Adds a body with no mind, so far to the east.
    fn add(&mut self, name: &str, distance: f64) -> EntityId {
        self.crowd.world.spawn(TestEntity::named(name).at(0.5 + distance, 64.0, 0.5))
    }

    fn me(&mut self) -> &mut TestEntity {
        &mut self.crowd.world[self.id]
    }

    fn target(&self) -> Option<EntityId> {
        self.crowd.get(self.id, ATTACK_TARGET)
    }

    fn runs(&self, name: &str) -> bool {
        let selectors = [Selector::Targeting, Selector::Ordinary];
        selectors.into_iter().any(|which| self.crowd.mind(self.id).goals(which).unwrap().is_running(name))
    }

    fn hurt_by(&mut self, attacker: EntityId) {
        self.crowd.world.hurt(self.id, Damage::new(DamageKey::MobAttack.into(), 1.0).by(attacker));
        self.crowd.deliver();
    }

    /// The draws of the tick at a time: the bound of an int, and `f`, `d`, `b` or `g` for the others.
    fn draws_at(&mut self, time: i64) -> String {
        self.crowd.tick_through(time - 1);
        self.me().random.draws.clear();
        self.crowd.tick();
        in_words(&self.me().random.draws)
    }

    /// Ticks until something holds, and gives that time.
    #[track_caller]
    fn tick_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> i64 {
        for _ in 0..2000 {
            self.crowd.tick();
            if holds(self) {
                return self.crowd.world.info.time;
            }
        }
        panic!("it never came to that");
    }
}

fn in_words(draws: &[Draw]) -> String {
    let word = |draw: &Draw| match draw {
        Draw::Int { bound, .. } => bound.to_string(),
        Draw::Float(_) => "f".into(),
        Draw::Double(_) => "d".into(),
        Draw::Boolean(_) => "b".into(),
        _ => "g".into(),
    };
    draws.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_reads_as_its_list_of_goals() {
    let mobs = MobRegistry::vanilla();
    for kind in mobs.iter().filter(|kind| !kind.has_brain()) {
        insta::assert_snapshot!(kind.id(), kind.goals().to_string());
    }
}

#[test]
fn the_registry_tells_them_from_the_brain_mobs() {
    let mobs = MobRegistry::vanilla();
    let rest: Vec<_> = mobs.iter().filter(|kind| !kind.has_brain()).map(MobKind::id).collect();
    let expected = "chicken cow husk iron_golem magma_cube pig sheep slime zombie zombie_villager zombified_piglin";
    assert_eq!(rest.join(" "), expected);
    assert_eq!(mobs.brain_mobs().count(), mobs.iter().count() - rest.len());
}

#[test]
fn every_goal_that_is_not_running_comes_to_give_a_reason() {
    for kind in MobRegistry::vanilla().iter().filter(|kind| !kind.has_brain()) {
        let mut pen = Pen::of(kind.id());
        pen.me().random.always_below(5, 0).always_below(3, 0);
        pen.crowd.tick_through(40);
        for goal in pen.crowd.mind(pen.id).explain_goals() {
            assert!(goal.is_running || goal.blocked_by.is_some() || goal.remark.is_some(), "{}: {goal:?}", kind.id());
        }
    }
}

#[test]
fn an_edit_takes_a_goal_from_the_minds_made_after_it() {
    let mut mobs = MobRegistry::vanilla();
    mobs.edit_goals("cow", |goals| goals.without("PanicGoal")).unwrap();
    let mut crowd = Crowd::with_registry(TestWorld::new(), mobs);
    let cow = crowd.world.spawn(TestEntity::named("cow"));
    let names: Vec<_> = crowd.animate(cow).mind(cow).goals(Selector::Ordinary).unwrap().names().take(2).collect();
    assert_eq!(names, ["FloatGoal", "BreedGoal"]);
}
