//! `player` and `give`.

use brain_body::state::ActiveEffect;
use brain_body::{effects, refresh_body, stacks};
use brain_data::ItemStack;
use brain_host::{EntityFlag, EntityId, EntityKey, StatusEffect};
use brain_world::Store;

use super::Simulation;
use super::commands::Outcome;
use crate::files::problem::Problem;
use crate::scene::{Frame, PlayerAction};

/// The ticks that a held button rests after a click that did something.
const USE_COOLDOWN: u8 = 3;
/// A stand-in can neither flee nor heal, so it has resistance V, as those in the recordings of the game do.
const STAND_INS_RESISTANCE: ActiveEffect = ActiveEffect { effect: StatusEffect::Resistance, amplifier: 4, ticks: None };

/// A player holds the right button down.
#[derive(Debug)]
pub(super) struct HeldButton {
    player: EntityId,
    cooldown: u8,
}

impl Simulation<'_> {
    pub(super) fn direct_player(&mut self, name: &str, action: &PlayerAction, frame: Frame) -> Outcome {
        let world = &mut self.world;
        let complaint = |complaint| Err(Problem::new(format!("`{name}` {complaint}")));
        let player = world.player_named(name);
        if matches!(action, PlayerAction::Use | PlayerAction::KeepUsing | PlayerAction::Stop) {
            self.held_buttons.retain(|button| Some(button.player) != player);
        }
        match (action, player) {
            (PlayerAction::Spawn { pos, angles }, old) => {
                let (pos, rotation) = (pos.point(frame)?, angles.rotation(frame));
                old.into_iter().for_each(|old| world.remove(old));
                let player = world.add_player(name, pos);
                world.move_player(player, pos, rotation.yaw, rotation.pitch);
                effects::give(world, player, STAND_INS_RESISTANCE);
            }
            (_, None) => return complaint("has died, or is not there"),
            (PlayerAction::LookAt(point), Some(player)) => {
                let body = world.body_mut(player);
                body.face_towards(body.facts.eyes(), point.point(frame)?);
            }
            (PlayerAction::Kill, Some(player)) => world.remove(player),
            (PlayerAction::KeepUsing, Some(player)) => self.held_buttons.push(HeldButton { player, cooldown: 0 }),
            (PlayerAction::Use, Some(player)) if !world.right_click(player) => {
                return complaint("aims at nothing that the simulator can use");
            }
            (PlayerAction::Attack, Some(player)) if !world.left_click(player) => {
                return complaint("aims at no mob within reach");
            }
            (PlayerAction::Use | PlayerAction::Attack | PlayerAction::Stop, Some(_)) => {}
        }
        Ok(())
    }

    /// The clicks of held buttons, at the end of a tick.
    pub(super) fn repeat_uses(&mut self) {
        self.held_buttons.retain(|button| self.world.is_alive(button.player));
        for button in &mut self.held_buttons {
            if button.cooldown > 0 {
                button.cooldown -= 1;
            } else if self.world.right_click(button.player) {
                button.cooldown = USE_COOLDOWN;
            }
        }
    }

    /// What does not fit is dropped, unless the player is in creative mode.
    pub(super) fn give(&mut self, player: EntityId, stack: &ItemStack) -> Outcome {
        let world = &mut self.world;
        if !world.facts(player).is(EntityKey::Player) {
            return Err(Problem::new(format!(
                "only a player takes a `give`, and no `{}`",
                world.body(player).record.name
            )));
        }
        let mut left = stack.count - stacks::stow(world, player, stack);
        refresh_body(world, player);
        while left > 0 && !world.facts(player).has(EntityFlag::Creative) {
            let count = left.min(world.catalog().items[stack.item].limit);
            self.budget.spend_entities(1)?;
            stacks::drop_at_feet(world, player, ItemStack { count, ..stack.clone() });
            left -= count;
        }
        Ok(())
    }
}
