//! A level of `brain-world` as a live server. A server's own test looks like this.

use brain_body::{saving, spawning};
use brain_core::{Memories, Tag};
use brain_data::{BlockState, ItemStack};
use brain_host::{BlockPos, EntityId, EquipmentSlot, Host, Vec3};
use brain_testkit::conformance::LiveServer;
use brain_world::{GameMode, Store, World};

pub(super) struct Sound(pub(super) World);

pub(super) fn spawn(store: &mut impl Store, kind: &str, at: Vec3) -> Option<EntityId> {
    let id = spawning::spawn(store, store.catalog().entities.find(kind)?, at);
    if matches!(kind, "hoglin" | "piglin" | "piglin_brute" | "villager") {
        let keys = ["IsImmuneToZombification", "CanPickUpLoot"].map(|key| (key.to_owned(), Tag::Byte(1)));
        saving::merge(store, id, &keys.into());
    }
    Some(id)
}

impl LiveServer for Sound {
    fn spawn(&mut self, kind: &str, at: Vec3) -> Option<EntityId> {
        spawn(&mut self.0, kind, at)
    }

    fn add_player(&mut self, at: Vec3) -> EntityId {
        let player = self.0.add_player("Alex", at);
        self.0.move_player(player, at, 0.0, 0.0);
        player
    }

    fn make_creative(&mut self, player: EntityId) {
        self.0.set_game_mode(player, GameMode::Creative);
    }

    fn remove(&mut self, id: EntityId) {
        self.0.remove(id);
    }

    fn equip(&mut self, id: EntityId, slot: EquipmentSlot, item: &str) -> bool {
        let item = self.0.catalog().items.find(item);
        item.map(|item| self.0.equip(id, slot, Some(ItemStack::new(item, 1)))).is_some()
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) -> bool {
        block.parse::<BlockState>().map(|state| self.0.set_block(pos, state)).is_ok()
    }

    fn set_clock(&mut self, clock: i64) {
        self.0.set_clock(clock);
    }

    fn attack(&mut self, player: EntityId, victim: EntityId) {
        self.0.attack(player, victim);
    }

    fn use_entity(&mut self, player: EntityId, target: EntityId) {
        self.0.use_entity(player, target);
    }

    fn step(&mut self) {
        self.0.step();
    }

    fn with_host(&mut self, mob: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        self.0.with_mind(mob, |_, host| call(host));
    }

    fn with_memories(&mut self, mob: EntityId, call: &mut dyn FnMut(&mut Memories)) {
        self.0.with_mind(mob, |mind, _| call(mind.brain_mut().memories_mut()));
    }
}
