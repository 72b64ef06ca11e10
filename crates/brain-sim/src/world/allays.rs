//! An allay's body, and the music that it listens to.

use brain_host::{
    Birth, BlockFlag, BlockKey, BlockPos, BodyFlag, EntityFlag, EntityId, EntityKey, EquipmentSlot, Event, Slot,
    SpawnReason,
};

use super::block_entities::Jukebox;
use super::{Deed, World};
use crate::rulebook::Noise;

/// The length of each disc's song, in seconds.
#[rustfmt::skip]
const SONGS: [(&str, i64); 21] = [
    ("5", 178), ("11", 71), ("13", 178), ("blocks", 345), ("cat", 185), ("chirp", 185), ("creator", 176),
    ("creator_music_box", 73), ("far", 174), ("lava_chicken", 134), ("mall", 197), ("mellohi", 96), ("otherside", 195),
    ("pigstep", 149), ("precipice", 299), ("relic", 218), ("stal", 150), ("strad", 188), ("tears", 175), ("wait", 238),
    ("ward", 251),
];
const SECOND: i64 = 20;

impl World<'_> {
    pub(super) fn finish_allay(&mut self, id: EntityId) {
        const HEALING_INTERVAL: i32 = 10;
        if self.entities[id].ticks_lived % HEALING_INTERVAL == 0 {
            self.heal(id, 1.0);
        }
    }

    /// A dying allay drops what it has collected and what it holds, whatever the game rules.
    pub(super) fn spill_allay(&mut self, id: EntityId) {
        for slot in [Slot::Inventory(id, 0), Slot::Equipment(id, EquipmentSlot::MainHand)] {
            if let Some(stack) = self.edit_slot(slot, Option::take).flatten() {
                self.drop_item(self.entities.facts(id).position, stack);
            }
        }
    }

    pub(crate) fn duplicate(&mut self, id: EntityId, birth: Birth) {
        let twin = self.spawn(self.entities[id].species.kind, self.entities.facts(id).position);
        self.entities[twin].flags.set(BodyFlag::Persistent, true);
        self.post(twin, Event::Spawned(SpawnReason::Born(birth)));
        self.note(twin, Deed::WasBorn);
    }

    /// A player's right-click. False if the block makes no music.
    pub(super) fn use_instrument(&mut self, player: EntityId, pos: BlockPos) -> bool {
        match self.terrain.info(pos).block {
            block if block.is(BlockKey::NoteBlock) => {
                self.tune_note_block(player, pos);
                true
            }
            block if block.is(BlockKey::Jukebox) => self.eject_disc(pos) || self.insert_disc(player, pos),
            _ => false,
        }
    }

    /// A playing jukebox makes itself known once a second. One that is gone falls silent.
    pub(super) fn play_jukeboxes(&mut self) {
        for index in 0..self.jukeboxes.len() {
            let Jukebox { pos, ticks_left: Some(left), .. } = self.jukeboxes[index] else { continue };
            let is_playing = left > 0 && self.terrain.info(pos).block.is(BlockKey::Jukebox);
            self.jukeboxes[index].ticks_left = is_playing.then_some(left - 1);
            if !is_playing || left % SECOND == 0 {
                self.tell_dancers(pos, Event::Jukebox { block: pos, is_playing });
            }
        }
        self.jukeboxes.retain(|jukebox| self.terrain.info(jukebox.pos).block.is(BlockKey::Jukebox));
    }

    fn tune_note_block(&mut self, player: EntityId, pos: BlockPos) {
        const NOTES: u8 = 25;
        let (blocks, state) = (&self.book.catalog.blocks, self.terrain.get(pos));
        let next = blocks.number(state, "note").map_or(0, |note| (note + 1) % NOTES);
        self.terrain.set(pos, blocks.with_number(state, "note", next));
        self.notice_block_changes();
        if self.terrain.info(pos.above()).block.has(BlockFlag::Air) {
            self.emit(Noise::NoteBlockPlay, pos.center(), Some(player));
        }
    }

    fn insert_disc(&mut self, player: EntityId, pos: BlockPos) -> bool {
        let hand = Slot::Equipment(player, EquipmentSlot::MainHand);
        let Some(disc) = self.stack(hand).cloned() else { return false };
        let title = self.book.catalog.items[disc.item].name.strip_prefix("music_disc_");
        let Some(&(_, seconds)) = SONGS.iter().find(|&&(song, _)| Some(song) == title) else { return false };
        if !self.entities.facts(player).has(EntityFlag::Creative) {
            self.use_up(hand, 1);
        }
        // A second of silence follows every song.
        self.jukeboxes.push(Jukebox { pos, disc, ticks_left: Some((seconds + 1) * SECOND) });
        self.show_record(pos);
        true
    }

    fn eject_disc(&mut self, pos: BlockPos) -> bool {
        const ABOVE_THE_SLOT: f64 = 1.01;
        let Some(index) = self.jukeboxes.iter().position(|jukebox| jukebox.pos == pos) else { return false };
        let jukebox = self.jukeboxes.remove(index);
        self.drop_item(pos.bottom_center().up(ABOVE_THE_SLOT), jukebox.disc);
        self.show_record(pos);
        self.tell_dancers(pos, Event::Jukebox { block: pos, is_playing: false });
        true
    }

    fn show_record(&mut self, pos: BlockPos) {
        let has_record = self.jukeboxes.iter().any(|jukebox| jukebox.pos == pos);
        self.terrain.set(pos, self.book.catalog.blocks.with_flag(self.terrain.get(pos), "has_record", has_record));
        self.notice_block_changes();
        self.emit(Noise::BlockChange, pos.center(), None);
    }

    /// A jukebox is heard at once, and through anything.
    fn tell_dancers(&mut self, pos: BlockPos, event: Event) {
        const EARSHOT: f64 = 10.0;
        for &id in &self.listeners {
            let allay = self.entities.get(id).filter(|listener| listener.is(EntityKey::Allay));
            if allay.is_some_and(|allay| allay.eyes().block().distance_squared(pos) <= EARSHOT * EARSHOT) {
                self.mail.push_back((id, event));
            }
        }
    }
}
