//! Saving and loading whole minds. What one kind alone saves is tested with that kind.

mod faults;
mod fixtures;
mod formats;
pub(crate) mod round_trip;
mod strangers;

use std::sync::LazyLock;

use brain_core::{Compound, LoadProblem, Tag};
use brain_host::{Career, EntityId, Key, Profession};
use brain_mobs::{Mind, MobRegistry};
use brain_testkit::{TestEntity, TestWorld};

pub(crate) static MOBS: LazyLock<MobRegistry> = LazyLock::new(MobRegistry::vanilla);

/// A mind that has just been loaded.
struct Loaded {
    world: TestWorld,
    id: EntityId,
    mind: Mind,
    problems: Vec<LoadProblem>,
}

impl Loaded {
    /// As a server does, it reads the body's keys first, and loads the mind beside a player who last hurt it.
    fn of(mob: &str, saved: &Compound) -> Self {
        Self::with_registry(&MOBS, mob, saved)
    }

    fn with_registry(mobs: &MobRegistry, mob: &str, saved: &Compound) -> Self {
        let mut world = TestWorld::new().at_time(30_000);
        let mut body = TestEntity::named(mob);
        body.set_age(saved.get("Age").and_then(Tag::as_long).unwrap_or(0) as i32);
        if let Some(profession) = saved.get("VillagerData").and_then(|data| data.get("profession")?.as_str()) {
            body.career = Some(Career::new(Profession::named(profession).unwrap()));
        }
        let id = world.spawn(body);
        if let Some(Ok(ints)) = saved.get("last_hurt_by_mob").and_then(Tag::as_ints).map(<[i32; 4]>::try_from) {
            let mut attacker = TestEntity::player().at(9.5, 64.0, 0.5);
            attacker.detail.uuid = brain_host::Uuid::from_ints(ints);
            world.spawn(attacker);
        }
        let (mind, problems) = mobs.load(mob, saved, 1, &mut world.host(id)).unwrap();
        Self { world, id, mind, problems }
    }

    fn save(&mut self) -> Compound {
        self.mind.save(&self.world.host(self.id))
    }

    fn problems(&self) -> Vec<String> {
        self.problems.iter().map(ToString::to_string).collect()
    }

    fn losses(&self) -> Vec<&LoadProblem> {
        self.problems.iter().filter(|problem| !problem.is_kept).collect()
    }
}

fn brain<'a>(entries: impl IntoIterator<Item = (&'a str, Tag)>) -> Compound {
    [("Brain".to_owned(), Tag::compound([("memories", Tag::compound(entries))]))].into()
}

fn entry(value: Tag) -> Tag {
    Tag::compound([("value", value)])
}

fn text(text: &str) -> Tag {
    Tag::String(text.to_owned())
}

fn site(dimension: &str) -> Tag {
    Tag::compound([("dimension", text(dimension)), ("pos", Tag::IntArray(vec![1, 64, -3]))])
}

/// So many lists, one within the other.
fn nested(depth: usize) -> Tag {
    (0..depth).fold(Tag::Int(0), |inner, _| Tag::List(vec![inner]))
}
