//! Plays of the clocks, and of moving, looking and floating.

use brain_host::{Attribute, EntityFlag, math};

use super::Play;
use super::scene::{MIDNIGHT, Scene, YARD, spot};
use crate::conformance::stage::{Outcome, on_floor, require};

pub(super) const PLAYS: &[Play] = &[
    Play { subject: "looking at a player", mobs: "goat cow sheep pig chicken villager", run: looks_at_a_player },
    Play { subject: "floating", mobs: "goat cow sheep pig villager", run: floats },
];

pub(super) fn time_passes(scene: &mut Scene<'_>) -> Outcome {
    const TICKS: u32 = 5;
    let (before, lived) = (scene.host(|host| host.info()), scene.body().ticks_lived);
    require(before.clock == MIDNIGHT, "`info().clock` is not the time of day that was set, so no schedule is kept")?;
    scene.happens(TICKS, |_| false);
    let after = scene.host(|host| host.info());
    require(after.time - before.time == i64::from(TICKS), "`info().time` does not rise by 1 in each tick")?;
    require(after.clock - before.clock == i64::from(TICKS), "`info().clock` does not rise by 1 in each tick")?;
    require(scene.body().ticks_lived - lived == TICKS as i32, "`body().ticks_lived` does not rise by 1 in each tick")
}

pub(super) fn moves_about(scene: &mut Scene<'_>) -> Outcome {
    // Mobs stop wandering when no player is near.
    let watcher = scene.add_player(spot(YARD - 1, YARD - 1))?;
    scene.server.make_creative(watcher);
    let mut has_had_a_path = false;
    let has_moved = scene.happens(3000, |scene| {
        has_had_a_path |= scene.host(|host| host.navigation().is_some_and(|it| !it.state().is_done()));
        !scene.is_near(spot(0, 0), 1.0)
    });
    let me = scene.me;
    let fault = if scene.host(|host| host.attribute(me, Attribute::MovementSpeed)) <= 0.0 {
        "its `MovementSpeed` is 0"
    } else if has_had_a_path {
        "it follows paths, so `Navigation::advance`, the move control or the physics does not move the body"
    } else if !scene.has(me, EntityFlag::OnGround) {
        "it lacks the flag `OnGround`, without which a walker finds no path"
    } else {
        "it never follows a path; see that `think` is called, and what `find_path` answers"
    };
    require(has_moved, &format!("the mob stays where it was put: {fault}"))
}

fn looks_at_a_player(scene: &mut Scene<'_>) -> Outcome {
    const TICKS_IN_A_ROW: u32 = 15;
    // Shut in a cell with low walls, its head cannot face the player just by walking that way.
    for (x, z) in (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z))).filter(|&cell| cell != (0, 0)) {
        scene.place(on_floor(x, z), "oak_fence")?;
    }
    let (me, player) = (scene.me, scene.add_player(spot(2, 1).up(3.0))?);
    let (eyes, mut ticks) = (scene.entity(player)?.eyes(), 0);
    scene.wait(
        2000,
        "its head never turns up to a player: the effect `LookAt` does not reach the look control",
        |scene| {
            let view = scene.host(|host| host.entity(me).zip(host.detail(me)));
            let faces = view.is_some_and(|(entity, detail)| {
                let ahead = math::view_vector(detail.pitch, detail.head_yaw);
                detail.pitch < -20.0 && ahead.dot((eyes - entity.eyes()).unit()) > 0.9
            });
            ticks = if faces { ticks + 1 } else { 0 };
            ticks >= TICKS_IN_A_ROW
        },
    )
}

fn floats(scene: &mut Scene<'_>) -> Outcome {
    const DEPTH: i32 = 3;
    for (x, z) in (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z))).filter(|&cell| cell != (0, 0)) {
        (0..=DEPTH).try_for_each(|y| scene.place(on_floor(x, z).offset(0, y, 0), "stone"))?;
    }
    (0..DEPTH).try_for_each(|y| scene.place(on_floor(0, 0).offset(0, y, 0), "water"))?;
    let me = scene.me;
    scene.wait(5, "a body in water lacks the flag `InWater`", |scene| scene.has(me, EntityFlag::InWater))?;
    require(scene.body().fluid_depth > 0.5, "`body().fluid_depth` does not show how deep it stands, so it drowns")?;
    scene.wait(200, "it does not swim up, so it drowns: the effect `Jump` does not lift a body in water", |scene| {
        scene.entity(me).is_ok_and(|it| it.position.y > spot(0, 0).y + 1.5)
    })
}
