//! The suite passes a sound host, and names the fault of each broken one.

use std::borrow::Cow;
use std::cell::Cell;

use brain_core::SeededRandom;
use brain_host::*;
use brain_mobs::MobRegistry;
use brain_testkit::conformance::{self, Delivery, Server};
use brain_testkit::{TestHost, TestWorld};

#[test]
fn the_test_world_passes_for_every_mob() {
    let mobs = MobRegistry::vanilla();
    let findings = conformance::check(TestWorld::new, &mobs.iter().map(|kind| kind.id()).collect::<Vec<_>>());
    assert!(findings.is_clean(), "{findings}");
    assert!(findings.passed > 100, "{findings}");
}

#[test]
fn an_unknown_mob_or_none_at_all_is_no_pass() {
    assert!(!conformance::check(TestWorld::new, &["bat"]).is_clean());
    assert!(!conformance::check(TestWorld::new, &[]).is_clean());
}

#[test]
fn each_broken_host_fails_for_its_own_fault() {
    use Flaw::*;
    for (flaw, mob, subject, words) in [
        (ShiftingOrder, "goat", "query order", "different orders"),
        (ClearsBuffer, "goat", "box queries", "must append"),
        (Ghosts, "goat", "vanished entities", "`entity` still finds"),
        (PanicsOnTheVanished, "goat", "vanished entities", "the host panicked: no such entity"),
        (UnloadedIsAir, "goat", "unloaded blocks", "`block` answers"),
        (ParallelWithoutClaims, "goat", "claims", "both succeed"),
        (LastInFirstOut, "goat", "message delivery", "first in, first out"),
        (ForgetsSummaries, "goat", "summaries", "last published"),
        (ReseedsEveryCall, "goat", "random numbers", "starts over"),
        (Ignores(EffectKind::Knockback), "goat", "the effect Knockback", "no velocity"),
        (Ignores(EffectKind::CloseDoor), "piglin", "the effect CloseDoor", "both halves"),
        (Lacks(Capability::Pois), "villager", "creating a mind", "needs the capability Pois"),
    ] {
        let findings = conformance::check(|| Flawed { world: TestWorld::new(), flaw, queries: Cell::new(0) }, &[mob]);
        let is_named = findings.faults.iter().any(|fault| fault.subject == subject && fault.problem.contains(words));
        assert!(is_named, "{flaw:?}: {findings}");
    }
}

#[test]
fn a_crossbow_that_cannot_shoot_is_a_fault() {
    let without_gear = || {
        let mut world = TestWorld::new();
        world.gear.clear();
        world
    };
    let findings = conformance::check(without_gear, &["piglin"]);
    assert!(findings.faults.iter().any(|fault| fault.problem.contains("`gear` of a crossbow")), "{findings}");
}

#[test]
fn an_effect_that_a_mob_does_not_need_may_be_ignored() {
    let flaw = Flaw::Ignores(EffectKind::Knockback);
    assert!(
        conformance::check(|| Flawed { world: TestWorld::new(), flaw, queries: Cell::new(0) }, &["zoglin"]).is_clean()
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    ShiftingOrder,
    ClearsBuffer,
    Ghosts,
    PanicsOnTheVanished,
    UnloadedIsAir,
    ParallelWithoutClaims,
    LastInFirstOut,
    ForgetsSummaries,
    ReseedsEveryCall,
    Ignores(EffectKind),
    Lacks(Capability),
}

struct Flawed {
    world: TestWorld,
    flaw: Flaw,
    queries: Cell<usize>,
}

impl Server for Flawed {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        if let Flaw::Lacks(capability) = self.flaw {
            self.world.withheld = capability.into();
        }
        Server::spawn(&mut self.world, mob, at)
    }

    fn remove(&mut self, id: EntityId) {
        self.world.remove(id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        Server::set_block(&mut self.world, pos, block);
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        let (flaw, queries) = (self.flaw, &self.queries);
        call(&mut FlawedHost { sound: self.world.host(body), flaw, queries, fresh: SeededRandom::new(1) });
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        let mut events = self.world.land();
        if self.flaw == Flaw::LastInFirstOut {
            events.reverse();
        }
        events
    }

    fn delivery(&self) -> Delivery {
        if self.flaw == Flaw::ParallelWithoutClaims { Delivery::Parallel } else { Delivery::Sequential }
    }

    fn unloaded_block(&mut self) -> Option<BlockPos> {
        self.world.unloaded_block()
    }
}

struct FlawedHost<'a> {
    sound: TestHost<'a>,
    flaw: Flaw,
    queries: &'a Cell<usize>,
    fresh: SeededRandom,
}

macro_rules! as_the_sound_host {
    ($($method:ident(&self $(, $name:ident: $kind:ty)*) -> $answer:ty;)*) => {
        $(fn $method(&self $(, $name: $kind)*) -> $answer { self.sound.$method($($name),*) })*
    };
    ($($method:ident(&mut self $(, $name:ident: $kind:ty)*) -> $answer:ty;)*) => {
        $(fn $method(&mut self $(, $name: $kind)*) -> $answer { self.sound.$method($($name),*) })*
    };
}

impl Level for FlawedHost<'_> {
    fn entity(&self, id: EntityId) -> Option<Entity> {
        let stand_in = || self.sound.entity(self.sound.body().id).filter(|_| self.flaw == Flaw::Ghosts);
        self.sound.entity(id).or_else(stand_in)
    }

    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        if self.flaw == Flaw::ClearsBuffer {
            found.clear();
        }
        self.sound.entities(bounds, class, found);
        if self.flaw == Flaw::ShiftingOrder && self.queries.replace(self.queries.get() + 1) % 2 == 1 {
            found.reverse();
        }
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        assert!(self.flaw != Flaw::PanicsOnTheVanished || self.entity(id).is_some(), "no such entity");
        self.sound.attribute(id, attribute)
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        self.sound.block(pos).or((self.flaw == Flaw::UnloadedIsAir).then(Block::air))
    }

    as_the_sound_host! {
        info(&self) -> LevelInfo;
        detail(&self, id: EntityId) -> Option<Detail>;
        by_uuid(&self, uuid: Uuid) -> Option<EntityId>;
        status(&self, id: EntityId, effect: StatusEffect) -> Option<Status>;
        stack(&self, slot: Slot) -> Option<Stack>;
        light(&self, pos: BlockPos) -> Option<Light>;
        clip(&self, ray: Ray) -> Option<RayHit>;
        collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool;
        peer(&self, id: EntityId) -> Option<Cow<'_, Summary>>;
    }
}

impl Host for FlawedHost<'_> {
    fn random(&mut self, stream: Stream) -> &mut dyn Random {
        if self.flaw == Flaw::ReseedsEveryCall { &mut self.fresh } else { self.sound.random(stream) }
    }

    fn apply(&mut self, effect: Effect) {
        if self.flaw != Flaw::Ignores(effect.kind()) {
            self.sound.apply(effect);
        }
    }

    fn publish(&mut self, summary: &Summary) {
        if self.flaw != Flaw::ForgetsSummaries {
            self.sound.publish(summary);
        }
    }

    as_the_sound_host! {
        body(&self) -> Body;
    }

    as_the_sound_host! {
        strike(&mut self, victim: EntityId, strike: Strike) -> Hit;
        post(&mut self, receiver: EntityId, event: Event) -> ();
        claim(&mut self, contest: Contest, entities: &[EntityId]) -> bool;
        navigation(&mut self) -> Option<&mut dyn Navigation>;
        items(&mut self) -> Option<&mut dyn Items>;
        pois(&mut self) -> Option<&mut dyn Pois>;
        village(&mut self) -> Option<&mut dyn Village>;
        farming(&mut self) -> Option<&mut dyn Farming>;
    }
}
