//! Plays of a villager's day.

use brain_core::vanilla::memories::{HOME, LAST_SLEPT, NEAREST_HOSTILE, POTENTIAL_JOB_SITE};
use brain_host::{AnyKey, BlockFlag, BlockKey, BlockPos, EntityFlag, EntityKey, Profession};

use super::Play;
use super::scene::{Scene, spot};
use crate::conformance::stage::{Outcome, on_floor, require};

pub(super) const PLAYS: &[Play] = &[
    Play { subject: "taking a job", mobs: "villager", run: takes_a_job },
    Play { subject: "a night in bed", mobs: "villager", run: sleeps },
    Play { subject: "summoning a golem", mobs: "villager", run: summons_a_golem },
];

const MORNING: i64 = 2000;

fn takes_a_job(scene: &mut Scene<'_>) -> Outcome {
    scene.server.set_clock(MORNING);
    scene.place(on_floor(6, 0), "lectern")?;
    scene.wait(
        200,
        "it claims no lectern: see that placing one adds a point of interest, and `Pois::take`",
        |scene| scene.remembers(POTENTIAL_JOB_SITE),
    )?;
    let me = scene.me;
    scene.wait(400, "it claims a lectern and does not become a librarian: see `Village::set_profession`", |scene| {
        scene.host(|host| host.village()?.career(me)).is_some_and(|career| career.profession == Profession::Librarian)
    })
}

fn has_key(scene: &mut Scene<'_>, pos: BlockPos, block: &str, key: BlockKey) -> Outcome {
    let has_it = scene.host(|host| host.block(pos)).is_some_and(|block| block.is(key));
    require(has_it, &format!("{block} lacks {}", AnyKey::Block(key)))
}

/// A hut whose door faces west, around the bed.
fn build_hut(scene: &mut Scene<'_>, door: BlockPos, bed: BlockPos) -> Outcome {
    for (x, z) in (0..=5).flat_map(|x| (-2..=2).map(move |z: i32| (x, z))) {
        let is_wall = (x == 0 || x == 5 || z.abs() == 2) && (x, z) != (0, 0);
        (if is_wall { 0 } else { 2 }..=2).try_for_each(|y| scene.place(door.offset(x, y, z), "stone"))?;
    }
    scene.place(door, "oak_door[facing=east,half=lower]")?;
    scene.place(door.above(), "oak_door[facing=east,half=upper]")?;
    scene.place(bed.offset(-1, 0, 0), "red_bed[facing=east,part=foot]")?;
    scene.place(bed, "red_bed[facing=east,part=head]")?;
    has_key(scene, door, "an oak door", BlockKey::MobInteractableDoors)?;
    has_key(scene, bed, "a red bed", BlockKey::VillagersCanSleepOnBed)
}

fn sleeps(scene: &mut Scene<'_>) -> Outcome {
    let (me, door) = (scene.me, on_floor(3, 0));
    build_hut(scene, door, door.offset(4, 0, 0))?;
    let is_open = |scene: &mut Scene<'_>| scene.host(|host| host.block(door)).is_some_and(|it| it.has(BlockFlag::Open));
    scene.wait(
        200,
        "it claims no bed behind a door: see the bed's point of interest, and paths through doors",
        |scene| scene.remembers(HOME),
    )?;
    scene.wait(400, "the door to its bed stays shut: see the effect `OpenDoor`, and the flag `Open`", is_open)?;
    scene.wait(300, "it does not sleep: see `Village::lie_down`, and the flag `Sleeping`", |scene| {
        scene.has(me, EntityFlag::Sleeping)
    })?;
    scene.wait(40, "the door stays open behind it: see the effect `CloseDoor`", |scene| !is_open(scene))?;
    let gets_up = scene.happens(100, |scene| !scene.has(me, EntityFlag::Sleeping));
    require(!gets_up, "it gets up again at night: a sleeper must stay where `lie_down` put it")?;
    scene.server.set_clock(24_000 + MORNING);
    scene.wait(100, "it sleeps on in the morning: see `Village::wake`", |scene| !scene.has(me, EntityFlag::Sleeping))
}

fn summons_a_golem(scene: &mut Scene<'_>) -> Outcome {
    let villagers = [scene.me, scene.spawn_adult("villager", spot(1, 1))?, scene.spawn_adult("villager", spot(-1, 1))?];
    // Fences keep the villagers together, and the zombie in their sight and out of reach.
    let ring =
        |radius: i32| (-radius..=radius).flat_map(move |a| [(a, radius), (a, -radius), (radius, a), (-radius, a)]);
    ring(2).chain(ring(1).map(|(x, z)| (x + 5, z))).try_for_each(|(x, z)| scene.place(on_floor(x, z), "oak_fence"))?;
    scene.spawn_adult("zombie", spot(5, 0))?;
    let now = scene.host(|host| host.info().time);
    for villager in villagers {
        scene.server.with_memories(villager, &mut |memories| memories.set(LAST_SLEPT, now));
    }
    scene.wait(100, "it does not fear a zombie in plain sight", |scene| scene.remembers(NEAREST_HOSTILE))?;
    let fault = "three scared villagers who have slept summon no golem: see `publish`, `peer` and `summon_golem`";
    scene.wait(800, fault, |scene| scene.count(|entity| entity.is(EntityKey::IronGolem)) > 0)
}
