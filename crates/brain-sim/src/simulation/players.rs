//! The `player` command.

use brain_world::Store;

use super::Simulation;
use crate::scene::PlayerAction;

impl Simulation<'_> {
    pub(super) fn direct_player(&mut self, name: &str, action: &PlayerAction) {
        let world = &mut self.world;
        let complaint = match (action, world.player_named(name)) {
            (&PlayerAction::Spawn { pos, rotation }, old) => {
                old.into_iter().for_each(|old| world.remove(old));
                let player = world.add_player(name, pos);
                return world.move_player(player, pos, rotation.yaw, rotation.pitch);
            }
            (_, None) => "has died",
            (&PlayerAction::LookAt(point), Some(player)) => {
                let body = world.body_mut(player);
                return body.face_towards(body.facts.eyes(), point);
            }
            (PlayerAction::Kill, Some(player)) => return world.remove(player),
            (PlayerAction::Use, Some(player)) if !world.right_click(player) => {
                "aims at nothing that the simulator can use"
            }
            (PlayerAction::Attack, Some(player)) if !world.left_click(player) => "aims at no mob within reach",
            (PlayerAction::Use | PlayerAction::Attack, Some(_)) => return,
        };
        self.recorder.warn(format!("`{name}` {complaint}"));
    }
}
