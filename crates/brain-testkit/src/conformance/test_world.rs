//! The test world as a server to check, which also shows how little that takes.

use brain_host::{BlockPos, BodyFlag, EntityId, Event, Host, PoiKind, Section, Vec3};

use super::server::Server;
use crate::entity::TestEntity;
use crate::palette::blocks;
use crate::world::TestWorld;

impl Server for TestWorld {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        self.strikes_hurt = true;
        let horns = if mob == "goat" { &[BodyFlag::LeftHorn, BodyFlag::RightHorn][..] } else { &[] };
        // The suite reports this, as it does any server's panic.
        let body = TestEntity::in_catalog(&self.catalog, mob).unwrap_or_else(|unknown| panic!("{unknown}"));
        self.spawn(horns.iter().copied().fold(body.at(at.x, at.y, at.z), TestEntity::body_flagged))
    }

    fn remove(&mut self, id: EntityId) {
        self.remove(id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        match block {
            "composter" => _ = self.add_poi(pos, PoiKind::Farmer),
            "red_bed[part=head]" => _ = self.add_poi(pos, PoiKind::Home),
            "red_bed[part=foot]" => self.set_block(pos, blocks::bed()),
            "oak_door[half=lower]" | "oak_door[half=upper]" => self.set_block(pos, blocks::door()),
            "farmland" => self.set_block(pos, blocks::farmland()),
            "wheat[age=7]" => self.set_block(pos, blocks::ripe_wheat()),
            "water" => self.set_block(pos, blocks::water()),
            "chest" => self.add_chest(pos, []),
            _ => self.set_block(pos, blocks::stone()),
        }
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        call(&mut self.host(body));
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        std::iter::from_fn(|| self.next_event()).collect()
    }

    fn unloaded_block(&mut self) -> Option<BlockPos> {
        let far = BlockPos::new(200, 64, 200);
        self.unloaded.insert(Section::of(far));
        Some(far)
    }
}
