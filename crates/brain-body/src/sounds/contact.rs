//! The sounds of a body that meets the ground or the water.

use std::sync::LazyLock;

use brain_core::Random;
use brain_data::{BlockId, BlockTrait, Catalog, EntityTrait, StepSound, block_tags, entity_type_tags};
use brain_host::{BlockPos, EntityId, Vec3};

use super::{BodySound, plain, play_with};
use crate::blocks::BlockGetter;
use crate::species;
use crate::state::EntityBody;
use crate::store::Store;

/// How a body's steps on amethyst ring: louder, the more of them there were lately.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chime {
    last_tick: i32,
    intensity: f32,
}

/// A step on the block at `pos`.
pub(crate) fn step(store: &mut impl Store, id: EntityId, pos: BlockPos) {
    const OF_THE_BLOCK: f32 = 0.15;
    let floor = store.blocks().state(pos);
    if store.level().reports_effects {
        match species::step_sound(store, id, floor) {
            Some(StepSound::Own(sound, volume, pitch)) => play_with(store, id, sound, volume, pitch),
            Some(StepSound::Block) => {
                play_with(store, id, store.catalog().blocks[floor.block()].step_sound, OF_THE_BLOCK, 1.0);
            }
            None => {}
        }
    }
    if store.catalog().is(floor, block_tags::CRYSTAL_SOUND_BLOCKS) {
        chime(store, id);
    }
}

/// A fall onto the block at `pos` that does so much harm.
pub(crate) fn hard_landing(store: &mut impl Store, id: EntityId, pos: BlockPos, harm: f32) {
    const BIG_ABOVE: f32 = 4.0;
    /// By block.
    static THUDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let catalog = Catalog::vanilla();
        BlockId::all().map(|block| catalog.blocks[block].step_sound.replace(".step", ".fall")).collect()
    });
    let record = &store.body(id).record;
    if !store.level().reports_effects || store.catalog().is(record.id, entity_type_tags::FALL_DAMAGE_IMMUNE) {
        return;
    }
    let is_monster = record.is(EntityTrait::Monster) && !record.is(EntityTrait::Animal);
    let sound = match (is_monster, harm > BIG_ABOVE) {
        (true, true) => "entity.hostile.big_fall",
        (true, false) => "entity.hostile.small_fall",
        (false, true) => "entity.generic.big_fall",
        (false, false) => "entity.generic.small_fall",
    };
    if !species::lands_softly(store, id) {
        plain(store, id, sound);
    }
    let floor = *store.blocks().info(pos);
    if !floor.is(BlockTrait::Air) {
        play_with(store, id, THUDS[floor.id.index()].as_str(), 0.5, 0.75);
    }
}

/// The volume of a sound that is not a voice.
pub(super) fn volume_of(body: &EntityBody, sound: BodySound) -> f32 {
    let Vec3 { x, y, z } = body.steering.velocity;
    let speed = (0.2 * x * x + y * y + 0.2 * z * z).sqrt() as f32;
    match sound {
        BodySound::Swim => (speed * 0.35).min(1.0),
        BodySound::Splash => (speed * 0.2).min(1.0),
        BodySound::Burn => 0.4,
        BodySound::Extinguish => 0.7,
        _ => 1.0,
    }
}

fn chime(store: &mut impl Store, id: EntityId) {
    const INTERVAL: i32 = 20;
    let body = store.body_mut(id);
    let Some(chime) = body.living.as_mut().map(|living| &mut living.chime) else { return };
    let quiet_for = body.ticks_lived - chime.last_tick;
    if quiet_for >= INTERVAL {
        let intensity = (chime.intensity * 0.997_f32.powi(quiet_for) + 0.07).min(1.0);
        *chime = Chime { last_tick: body.ticks_lived, intensity };
        let pitch = 0.5 + intensity * body.random.float() * 1.2;
        play_with(store, id, "block.amethyst_block.chime", 0.1 + intensity * 1.2, pitch);
    }
}
