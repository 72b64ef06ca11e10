//! Players on mounts, and the gear of those.

use brain_body::{Store, gear, mounts, riding};
use brain_data::ItemStack;
use brain_host::{EntityId, EquipmentSlot, Vec3};

use crate::world::World;

impl World {
    /// Takes a player or mob off what it rides.
    pub fn dismount(&mut self, rider: EntityId) {
        if self.get(rider).is_some() {
            riding::dismount(self, rider);
        }
    }

    /// Puts the mount that a player steers where the player's client has moved it. The angles are in degrees. Says
    /// whether the player steers one: it must sit in front, on a saddle or harness.
    pub fn steer(&mut self, player: EntityId, position: Vec3, yaw: f32, pitch: f32) -> bool {
        let position = self.inside_border(position);
        yaw.is_finite()
            && pitch.is_finite()
            && self.act(player, |world| mounts::steer(world, player, position, yaw, pitch))
    }

    /// A steering player presses forward, which gets a sitting camel up.
    pub fn urge_on(&mut self, player: EntityId) {
        self.act(player, |world| {
            mounts::urge_on(world, player);
            true
        });
    }

    /// A steering player jumps. Says whether the mount dashes.
    pub fn dash(&mut self, player: EntityId) -> bool {
        self.act(player, |world| mounts::dash(world, player))
    }

    /// Changes a mount's saddle or body slot as its inventory screen does, and gives what was there.
    ///
    /// # Errors
    /// The stack is handed back if it is not one item that the mount wears in that slot, or the mount is gone.
    pub fn swap_gear(
        &mut self,
        mount: EntityId,
        slot: EquipmentSlot,
        stack: Option<ItemStack>,
    ) -> Result<Option<ItemStack>, ItemStack> {
        if self.get(mount).is_none() {
            return stack.map_or(Ok(None), Err);
        }
        gear::swap_in_screen(self, mount, slot, stack)
    }
}
