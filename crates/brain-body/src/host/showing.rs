//! A mind's effects as the sounds and cues that clients are sent.

use brain_data::BlockTrait;
use brain_host::{Breakage, Effect, EntityId, Key};

use crate::blocks::BlockGetter;
use crate::change::Change;
use crate::cue::Cue;
use crate::sounds::{self, SoundEvent};
use crate::store::Store;

/// Comes before the effect is carried out, while a block that it breaks is still there.
pub(super) fn report(store: &mut impl Store, id: EntityId, effect: Effect) {
    let Some(body) = store.get(id) else { return };
    let cue = match effect {
        Effect::Sound { sound, at: None, volume, pitch } => {
            return sounds::play_with(store, id, sound.path(), volume, pitch);
        }
        Effect::Sound { sound, at: Some(point), volume, pitch } => {
            let category = body.record.sound_source;
            return sounds::play_at(store, point, sound.path(), category, volume, pitch);
        }
        // A client mutes a sound that is attached to a silent body.
        Effect::AttachedSound { sound, category, volume, pitch, except } if !body.is_silent => {
            let position = body.facts.position;
            let sound = SoundEvent { id: sound.path(), source: Some(id), position, category, volume, pitch, except };
            return store.level_mut().changes.push(Change::Sound(sound));
        }
        Effect::Swing(hand) => Cue::Swing(id, hand),
        Effect::Particle(at, particle) => Cue::Particle(at, particle),
        Effect::EntityEvent(of, event) => Cue::Entity(of, event),
        Effect::LevelEvent(pos, event) => Cue::Level(pos, event),
        Effect::Cracks(pos, stage) => Cue::Cracks { breaker: id, pos, stage },
        Effect::RemoveBlock(pos, Breakage::Shown | Breakage::Destroyed) => Cue::Broken(pos, store.blocks().state(pos)),
        Effect::PlaceBlock(pos, _) if !store.blocks().info(pos).is(BlockTrait::Air) => {
            Cue::Broken(pos, store.blocks().state(pos))
        }
        _ => return,
    };
    store.level_mut().cue(cue);
}
