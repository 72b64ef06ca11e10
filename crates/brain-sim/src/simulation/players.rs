//! The `player` command.

use brain_host::{EntityId, EquipmentSlot};
use brain_mobs::Interaction;

use super::Simulation;
use super::minds::Minds;
use crate::rulebook::Noise;
use crate::scene::PlayerAction;
use crate::world::World;

impl Simulation<'_> {
    pub(super) fn direct_player(&mut self, name: &str, action: &PlayerAction) {
        let world = &mut self.world;
        let complaint = match (action, world.player_named(name)) {
            (&PlayerAction::Spawn { pos, rotation }, old) => {
                old.into_iter().for_each(|old| world.entities.remove(old));
                let player = world.join(name, pos);
                return world.entities[player].face(rotation.yaw, rotation.pitch);
            }
            (_, None) => "has died",
            (&PlayerAction::LookAt(point), Some(player)) => {
                let (facts, actor) = world.entities.parts(player);
                return actor.face_towards(facts.eyes(), point);
            }
            (PlayerAction::Kill, Some(player)) => return world.entities.remove(player),
            (PlayerAction::Use, Some(player)) if !right_click(world, &mut self.minds, player) => {
                "aims at nothing that the simulator can use"
            }
            (PlayerAction::Attack, Some(player)) if !world.player_attacks(player) => "aims at no mob within reach",
            (PlayerAction::Use | PlayerAction::Attack, Some(_)) => return,
        };
        self.recorder.warn(format!("`{name}` {complaint}"));
    }
}

/// The mind of the mob that is clicked has the first word. Returns whether the click met anything of use.
fn right_click(world: &mut World<'_>, minds: &mut Minds<'_>, player: EntityId) -> bool {
    let mob = world.entity_aimed_at(player).filter(|&mob| world.entities.is_alive(mob));
    let ask = |mob| minds.call(world, mob, |mind, host| mind.interact(host, player, EquipmentSlot::MainHand));
    let is_used = mob.and_then(ask).is_some_and(|answer| answer != Interaction::Pass) || world.player_uses(player);
    if let Some(mob) = mob.filter(|_| is_used) {
        world.emit(Noise::EntityInteract, world.entities.facts(mob).position, Some(player));
    }
    is_used
}
