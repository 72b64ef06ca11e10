//! Jukeboxes.

use brain_body::aim::BlockHit;
use brain_body::saving::{Keys, save_stack};
use brain_body::{Store, stacks, vibrations};
use brain_core::{Compound, Tag};
use brain_data::property::HAS_RECORD;
use brain_data::{BlockState, Catalog, ItemStack};
use brain_host::{BlockPos, EntityFlag, EntityId, EquipmentSlot, GameEvent, Slot};

use super::{BlockBehavior, BlockData};
use crate::blocks::BlockEntity;
use crate::world::World;

const SECOND: i64 = 20;
const ABOVE_THE_SLOT: f64 = 1.01;

pub(super) struct Jukebox;

/// What a jukebox holds and plays.
#[derive(Clone, Debug, Default)]
pub(crate) struct Song {
    pub(crate) disc: Option<ItemStack>,
    /// For how long it has played, until it is over.
    ticks: Option<i64>,
}

impl Song {
    pub(super) fn save(&self, catalog: &Catalog, saved: &mut Compound) {
        saved.extend(self.disc.as_ref().map(|disc| ("RecordItem".into(), save_stack(disc, &catalog.items))));
        saved.extend(self.ticks.map(|ticks| ("ticks_since_song_started".into(), Tag::Long(ticks))));
    }

    pub(super) fn load(&mut self, catalog: &Catalog, keys: Keys<'_>) {
        if let Some(disc) = keys.compound("RecordItem") {
            *self = Self { disc: disc.as_stack(&catalog.items), ticks: keys.long("ticks_since_song_started") };
        }
    }
}

impl BlockBehavior for Jukebox {
    fn new_data(&self) -> BlockData {
        BlockData::Jukebox(Song::default())
    }

    /// One that plays makes itself known once a second. A second of silence follows every song.
    fn tick_block_entity(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        let Some(&mut Song { disc: Some(ItemStack { item, .. }), ticks: Some(ticks) }) = song_at(world, pos) else {
            return;
        };
        let seconds = world.catalog().items[item].song_seconds.unwrap_or(0);
        let is_playing = ticks < (i64::from(seconds) + 1) * SECOND;
        if let Some(song) = song_at(world, pos) {
            song.ticks = is_playing.then(|| ticks + 1);
        }
        if !is_playing || ticks % SECOND == 0 {
            vibrations::emit_jukebox(world, pos, is_playing);
        }
    }

    fn use_block(
        &self,
        world: &mut World,
        state: BlockState,
        player: EntityId,
        BlockHit { pos, .. }: BlockHit,
    ) -> bool {
        let Some(song) = song_at(world, pos).map(std::mem::take) else { return false };
        let has_record = song.disc.is_none();
        if has_record && !insert_disc(world, pos, player) {
            return false;
        }
        eject(world, pos, song);
        world.set_block(pos, state.with(HAS_RECORD, has_record));
        vibrations::emit(world, GameEvent::BlockChange, pos.center(), None);
        true
    }

    fn on_block_entity_removed(&self, world: &mut World, pos: BlockPos, entity: BlockEntity) {
        if let BlockData::Jukebox(song) = entity.data {
            eject(world, pos, song);
        }
    }

    /// However it goes, its listeners must hear that it has fallen silent.
    fn on_remove(&self, world: &mut World, pos: BlockPos, _: BlockState, _: crate::UpdateFlags) {
        vibrations::emit_jukebox(world, pos, false);
    }
}

fn song_at(world: &mut World, pos: BlockPos) -> Option<&mut Song> {
    if let BlockData::Jukebox(song) = &mut world.block_entity_mut(pos)?.data { Some(song) } else { None }
}

fn insert_disc(world: &mut World, pos: BlockPos, player: EntityId) -> bool {
    let hand = Slot::Equipment(player, EquipmentSlot::MainHand);
    let held = stacks::stack(world, hand).filter(|stack| world.catalog().items[stack.item].song_seconds.is_some());
    let Some(disc) = held.map(|stack| ItemStack { count: 1, ..stack.clone() }) else { return false };
    if !world.facts(player).has(EntityFlag::Creative) {
        stacks::take(world, hand, 1);
    }
    song_at(world, pos).map(|song| *song = Song { disc: Some(disc), ticks: Some(0) }).is_some()
}

fn eject(world: &mut World, pos: BlockPos, song: Song) {
    if let Some(disc) = song.disc {
        stacks::drop_item(world, pos.bottom_center().up(ABOVE_THE_SLOT), disc);
        vibrations::emit_jukebox(world, pos, false);
    }
}
