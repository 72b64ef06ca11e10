//! Following, and moving about at random.

use super::OneShot;
use super::mind::command;
use crate::intent::{Gait, Intent};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::Situation;
use crate::space::Position;
use crate::standing::Command;
use crate::units::Meters;

pub(crate) fn follow_leader() -> Rule {
    OneShot::new("FollowLeader").present(LEADER).run(|cx, leader| {
        let following = &cx.host.kind.following;
        let intent = if cx.is_near(leader, following.stop_within) {
            Intent::Face(leader)
        } else {
            Intent::by_path(leader, if cx.is_near(leader, following.run_beyond) { Gait::Walk } else { Gait::Run })
        };
        let distance = cx.distance(leader);
        cx.steer(intent, || format!("its leader is {distance:.1} m away"))
    })
}

pub(crate) fn wander() -> Rule {
    OneShot::new("Wander").registered(PATROL_POINT).present(SPAWN_POINT).run(|cx, patrol_point, spawn_point| {
        let center = match (command(cx), patrol_point) {
            (Some(Command::Stay(place)), _) | (_, Some(place)) => place,
            (Some(_), None) => cx.here(),
            (None, None) if cx.has(HUNTING) => cx.here(),
            (None, None) => spawn_point,
        };
        wander_around(cx, center, Gait::Walk)
    })
}

/// Goes to a spot near `center` and waits there, until it is time for a new one.
pub(super) fn wander_around(cx: &mut Cx, center: Position, gait: Gait) -> bool {
    let wandering = &cx.host.kind.wandering;
    let spot = cx.get(WANDER_SPOT).unwrap_or_else(|| {
        let spot = center.scatter(Meters(0.0), wandering.range, cx.body_random());
        cx.hold(WANDER_SPOT, spot, wandering.interval);
        spot
    });
    let intent =
        if cx.here().has_reached(spot, wandering.arrival) { Intent::Stand } else { Intent::by_path(spot, gait) };
    cx.steer(intent, || format!("keeps near {center}"))
}
