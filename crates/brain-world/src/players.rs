//! Players, whose moves and clicks come from outside.

use brain_body::aim::BlockHit;
use brain_body::species::player::{self, GameMode};
use brain_body::{Store, interaction, stacks};
use brain_data::{ItemStack, entity_types};
use brain_host::{EntityFlag, EntityId, EquipmentSlot, Slot, Vec3};

use crate::world::World;

impl World {
    /// Adds a player in survival mode. It stays where it is put.
    pub fn add_player(&mut self, name: &str, position: Vec3) -> EntityId {
        player::join(self, name, self.inside_border(position))
    }

    /// The player of this name.
    pub fn player_named(&self, name: &str) -> Option<EntityId> {
        self.level.players().iter().copied().find(|&id| self.body(id).name.as_deref() == Some(name))
    }

    /// Puts a player's feet at a position, and turns its view. The angles are in degrees.
    pub fn move_player(&mut self, player: EntityId, position: Vec3, yaw: f32, pitch: f32) {
        if self.is_player(player) && yaw.is_finite() && pitch.is_finite() {
            self.place(player, self.inside_border(position));
            self.body_mut(player).face(yaw, pitch);
        }
    }

    /// Changes a player's game mode.
    pub fn set_game_mode(&mut self, player: EntityId, mode: GameMode) {
        if self.is_player(player) {
            player::set_game_mode(self, player, mode);
        }
    }

    /// Sets what a player or mob holds or wears in a slot.
    pub fn equip(&mut self, id: EntityId, slot: EquipmentSlot, stack: Option<ItemStack>) {
        stacks::edit(self, Slot::Equipment(id, slot), |held| *held = stack);
    }

    /// A player right-clicks an entity with the main hand. Says whether that did anything.
    pub fn use_entity(&mut self, player: EntityId, target: EntityId) -> bool {
        self.act(player, |world| interaction::use_entity(world, player, target))
    }

    /// A player right-clicks a block with the main hand. Says whether that did anything.
    pub fn use_block(&mut self, player: EntityId, hit: BlockHit) -> bool {
        self.act(player, |world| Store::use_block(world, player, hit))
    }

    /// A player hits an entity at full strength. Says whether the hit landed.
    pub fn attack(&mut self, player: EntityId, victim: EntityId) -> bool {
        self.act(player, |world| interaction::attack(world, player, victim))
    }

    /// A player right-clicks whatever it looks at. Says whether that did anything.
    pub fn right_click(&mut self, player: EntityId) -> bool {
        self.act(player, |world| interaction::right_click(world, player))
    }

    /// A player left-clicks whatever it looks at. Says whether it met an entity.
    pub fn left_click(&mut self, player: EntityId) -> bool {
        self.act(player, |world| interaction::left_click(world, player))
    }

    fn is_player(&self, id: EntityId) -> bool {
        self.get(id).is_some_and(|body| body.record.id == entity_types::PLAYER)
    }

    /// The dead and spectators do nothing.
    fn act(&mut self, player: EntityId, action: impl FnOnce(&mut Self) -> bool) -> bool {
        let may_act = self.is_player(player) && self.is_alive(player) && !self.facts(player).has(EntityFlag::Spectator);
        may_act && action(self)
    }
}
