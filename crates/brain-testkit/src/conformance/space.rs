//! Checks on blocks, rays and paths.

use brain_host::{Aabb, BlockFlag, BlockPos, Navigation, Obstacles, PathRequest, Ray, Vec3};

use super::rule::Check;
use super::stage::{Outcome, Stage, on_floor, require};

pub(super) const CHECKS: &[Check] = &[
    Check { subject: "blocks", run: blocks_have_their_flags },
    Check { subject: "unloaded blocks", run: unloaded_blocks_are_unknown },
    Check { subject: "rays and collisions", run: walls_are_in_the_way },
];

pub(super) const NAVIGATION: &[Check] = &[Check { subject: "paths", run: paths_are_found_and_followed }];

fn blocks_have_their_flags(stage: &mut Stage<'_>) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    let stone = stage.block(me, on_floor(3, 3).below());
    for flag in [BlockFlag::Solid, BlockFlag::OpaqueCube, BlockFlag::FullCube, BlockFlag::SturdyTop, BlockFlag::FullTop]
    {
        require(stone.has(flag), &format!("stone lacks the flag `{flag:?}`"))?;
    }
    let air = stage.block(me, on_floor(3, 3));
    require(air.has(BlockFlag::Air) && air.has(BlockFlag::NoCollision), "an empty block is not `Block::air()`")?;
    let level = stage.host(me, |host| host.info());
    for y in [level.min_y - 1, level.max_y + 1] {
        require(stage.block(me, BlockPos::new(0, y, 0)).has(BlockFlag::Air), "above and below the world must be air")?;
    }
    require(stage.host(me, |host| host.light(on_floor(3, 3))).is_some(), "`light` knows nothing of a loaded block")
}

fn unloaded_blocks_are_unknown(stage: &mut Stage<'_>) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    let Some(pos) = stage.server.unloaded_block() else { return Ok(()) };
    stage.host(me, |host| {
        require(host.block(pos).is_none(), "`block` answers for a block that is not loaded, or loads it")?;
        require(host.light(pos).is_none(), "`light` answers for a block that is not loaded, or loads it")?;
        let through = Ray::new(pos.center() - Vec3::new(1.0, 0.0, 0.0), pos.center() + Vec3::new(1.0, 0.0, 0.0));
        require(host.clip(through).is_some(), "a ray passes through a block that is not loaded")
    })
}

fn walls_are_in_the_way(stage: &mut Stage<'_>) -> Outcome {
    let [me, other] = [stage.spawn(-4.0, 0.0), stage.spawn(4.0, 0.0)];
    require(stage.host(me, |host| host.line_of_sight(me, other)), "there is no line of sight across an empty floor")?;
    let wall = on_floor(0, 0);
    (0..5).for_each(|y| stage.server.set_block(wall.offset(0, y, 0), "stone"));
    stage.host(me, |host| {
        require(!host.line_of_sight(me, other), "there is a line of sight through stone")?;
        let hit = host
            .clip(Ray::new(on_floor(-2, 0).center(), on_floor(2, 0).center()))
            .ok_or("a ray passes through stone")?;
        let is_on_the_face = hit.block == wall && hit.point.closer_than(wall.center() - Vec3::new(0.5, 0.0, 0.0), 0.01);
        require(is_on_the_face, "a ray's hit is not where it enters the block")?;
        let inside = Aabb::of_block(wall).grown(-0.25, -0.25);
        require(host.collides(inside, Obstacles::Blocks), "a box inside stone does not collide")?;
        let beside = Aabb::of_block(on_floor(1, 0));
        require(!host.collides(beside, Obstacles::Blocks), "a box that only touches stone collides")
    })
}

fn paths_are_found_and_followed(stage: &mut Stage<'_>) -> Outcome {
    // These cannot find a path out of water.
    if matches!(stage.mob, "tadpole" | "nautilus" | "zombie_nautilus") {
        let pool =
            (-2..=8).flat_map(|x| (-2..=2).flat_map(move |z| (0..3).map(move |y| on_floor(x, z).offset(0, y, 0))));
        pool.for_each(|pos| stage.server.set_block(pos, "water"));
    }
    let me = stage.spawn(0.0, 0.0);
    stage.host(me, |host| follow_and_stop(host.navigation().ok_or("the host has no navigation")?))
}

fn follow_and_stop(navigation: &mut dyn Navigation) -> Outcome {
    let (near, far) = (on_floor(3, 0), on_floor(6, 0));
    require(navigation.state().is_done(), "a new body's navigation is not done")?;
    let first = navigation.find_path(&PathRequest::to(&near, 0)).ok_or("there is no path across an empty floor")?;
    require(navigation.state().is_done(), "`find_path` sets off by itself, though it may be only a test")?;
    let path = navigation.find_path(&PathRequest::to(&far, 0)).ok_or("there is no path across an empty floor")?;
    require(path.reaches && path.target == far, "a path across an empty floor does not reach its target")?;
    require(path.serial != first.serial, "two different paths have one serial")?;
    require(navigation.follow(1.0), "`follow` refuses the path that was just found")?;
    let state = navigation.state();
    let is_followed = state.path.is_some_and(|followed| followed.serial == path.serial) && !state.is_done();
    require(is_followed, "after `follow`, `state` does not show the last search's path with a next node")?;
    navigation.stop();
    require(navigation.state().is_done(), "the navigation is not done after `stop`")
}
