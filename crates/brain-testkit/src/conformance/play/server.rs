//! What the suite asks of a server that runs its own ticks.

use brain_core::Memories;
use brain_host::{BlockPos, EntityId, EquipmentSlot, Host, Vec3};

/// A level of a server's with its minds running, as a test can set it up and step it.
///
/// It starts as all air, on normal difficulty, with the default game rules and with the blocks within 32 of the origin
/// loaded. Names come without `minecraft:`. The suite looks for a name that the server knows where it has a choice, so
/// refuse an unknown one and do not panic.
pub trait LiveServer {
    /// Adds an entity as `/summon` does, with its mind if its type has one. `None` if the server lacks the type.
    ///
    /// A piglin, brute or hoglin must not turn into a zombie, and a villager must pick up items, as with the keys
    /// `IsImmuneToZombification` and `CanPickUpLoot`.
    fn spawn(&mut self, kind: &str, at: Vec3) -> Option<EntityId>;

    /// Adds a player in survival mode, who looks south and stays where it is put.
    fn add_player(&mut self, at: Vec3) -> EntityId;

    /// Puts a player into creative mode.
    fn make_creative(&mut self, player: EntityId);

    /// Takes an entity out of the level.
    fn remove(&mut self, id: EntityId);

    /// Puts one item into a slot of a player or a mob. False if the server lacks the item.
    fn equip(&mut self, id: EntityId, slot: EquipmentSlot, item: &str) -> bool;

    /// Places a block, written as in a command, such as `oak_door[half=upper]`. False if the server lacks the block.
    fn set_block(&mut self, pos: BlockPos, block: &str) -> bool;

    /// Sets the time of day, as `/time set` does.
    fn set_clock(&mut self, clock: i64);

    /// A player hits an entity.
    fn attack(&mut self, player: EntityId, victim: EntityId);

    /// A player right-clicks an entity with the main hand.
    fn use_entity(&mut self, player: EntityId, target: EntityId);

    /// Runs one whole tick: time, minds, bodies and the delivery of events.
    fn step(&mut self);

    /// Makes one call, between ticks, with the host that the mind of this mob gets.
    fn with_host(&mut self, mob: EntityId, call: &mut dyn FnMut(&mut dyn Host));

    /// A mob's memories, from `mind.brain_mut().memories_mut()`. The suite reads them, and cuts long cooldowns short.
    fn with_memories(&mut self, mob: EntityId, call: &mut dyn FnMut(&mut Memories));
}
