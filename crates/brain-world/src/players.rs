//! Players, whose moves and clicks come from outside.

use brain_body::aim::BlockHit;
use brain_body::species::player::{self, GameMode};
use brain_body::{Click, Store, buckets, interaction, stacks};
use brain_data::{FluidKind, ItemStack, entity_types, items};
use brain_host::{BlockPos, EntityFlag, EntityId, EquipmentSlot, Slot, Vec3};

use crate::blocks::Drops;
use crate::families::behavior_of;
use crate::families::fluid::bucket;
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

    /// Has a player sneak, or stop that.
    pub fn set_sneaking(&mut self, player: EntityId, is_sneaking: bool) {
        if self.is_player(player) {
            self.body_mut(player).facts.flags.set(EntityFlag::Sneaking, is_sneaking);
        }
    }

    /// Sets what a player or mob holds or wears in a slot.
    pub fn equip(&mut self, id: EntityId, slot: EquipmentSlot, stack: Option<ItemStack>) {
        stacks::edit(self, Slot::Equipment(id, slot), |held| *held = stack);
    }

    /// A player throws a stack that has left an inventory of the server's. Gives the dropped item.
    pub fn throw_item(&mut self, player: EntityId, stack: ItemStack) -> Option<EntityId> {
        (self.is_player(player) && stack.count > 0).then(|| player::throw(self, player, stack))
    }

    /// A player right-clicks an entity with the main hand. Says whether that did anything.
    pub fn use_entity(&mut self, player: EntityId, target: EntityId) -> bool {
        self.click_entity(Click::main_hand(player), target)
    }

    /// A player right-clicks an entity with either hand. Says whether that did anything.
    pub fn click_entity(&mut self, click: Click, target: EntityId) -> bool {
        self.act(click.player, |world| interaction::use_entity(world, click, target))
    }

    /// A player empties a bucket that holds a mob into a block. Gives the mob, unless there is no room for its water.
    pub fn empty_bucket(&mut self, click: Click, pos: BlockPos) -> Option<EntityId> {
        let bucket =
            click.stack(self).filter(|it| self.may_act(click.player) && buckets::mob_in(it.item).is_some())?.clone();
        if !bucket::pour(self, pos, FluidKind::Water) {
            return None;
        }
        click.exchange(self, ItemStack::new(items::BUCKET, 1));
        buckets::release(self, &bucket, pos.bottom_center(), Some(click.player))
    }

    /// A thrown bottle of water bursts at a point, and wets the axolotls around.
    pub fn splash_water(&mut self, point: Vec3) {
        buckets::splash_water(self, self.inside_border(point));
    }

    /// A player breaks a block, which drops its loot unless the player is in creative mode. Says whether there was one.
    pub fn mine_block(&mut self, player: EntityId, pos: BlockPos) -> bool {
        self.act(player, |world| {
            let (state, is_creative) = (world.block(pos), world.facts(player).has(EntityFlag::Creative));
            behavior_of(state).before_player_breaks(world, pos, state, player);
            world.destroy_block(pos, if is_creative { Drops::Nothing } else { Drops::Loot }, Some(player))
        })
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
    fn may_act(&self, player: EntityId) -> bool {
        self.is_player(player) && self.is_alive(player) && !self.facts(player).has(EntityFlag::Spectator)
    }

    pub(crate) fn act(&mut self, player: EntityId, action: impl FnOnce(&mut Self) -> bool) -> bool {
        self.may_act(player) && action(self)
    }
}
