//! Sounds and cues as packets.

use brain_host::{EntityId, EquipmentSlot};
use brain_world::{Change, Cue, SoundEvent, Store};
use valence::prelude::*;
use valence::protocol::packets::play::{
    BlockBreakingProgressS2c, EntityAnimationS2c, EntityDamageS2c, EntityStatusS2c, ItemPickupAnimationS2c,
    PlaySoundS2c, WorldEventS2c,
};
use valence::protocol::sound::{SoundCategory, SoundId};
use valence::protocol::{VarInt, WritePacket};
use valence::registry::RegistryCodec;

use crate::level::Mobs;
use crate::mirror::per_second;
use crate::names::{self, ToValence};
use crate::players::Player;

/// How far a sound of the volume 1 carries, and how far the events of blocks do.
const EARSHOT: f64 = 16.0;
const SIGHT: f64 = 64.0;

/// Goes straight to each client, ahead of the removal of any entity that it is about. Valence's layers would reorder the
/// packets, and its `EntityStatuses` sends only the first eight events.
pub(crate) fn send(levels: Query<&Mobs>, mut clients: Query<(&mut Client, &Position)>, codec: Res<RegistryCodec>) {
    for mobs in &levels {
        for viewer in &mobs.players {
            let Ok((client, position)) = clients.get_mut(viewer.client) else { continue };
            let mut audience =
                Audience { mobs, viewer, client: client.into_inner(), position: position.0, codec: &codec };
            for change in &mobs.changes {
                match change {
                    Change::Sound(sound) => _ = audience.hear(sound),
                    Change::Cue(cue) => _ = audience.see(*cue),
                    _ => {}
                }
            }
        }
    }
}

struct Audience<'a> {
    mobs: &'a Mobs,
    viewer: &'a Player,
    client: &'a mut Client,
    position: DVec3,
    codec: &'a RegistryCodec,
}

/// Each method gives `None` for what this client does not get.
impl Audience<'_> {
    fn hear(&mut self, sound: &SoundEvent) -> Option<()> {
        const POSITIONS_PER_BLOCK: f64 = 8.0;
        let position = self.within(EARSHOT * f64::from(sound.volume.max(1.0)), sound.position)?;
        // A client makes its own player's sounds.
        if [sound.except, sound.source].contains(&Some(self.viewer.id)) {
            return None;
        }
        self.client.write_packet(&PlaySoundS2c {
            id: SoundId::Direct { id: names::sound(sound.id)?.to_ident().into(), range: None },
            category: category(sound.category),
            position: (position * POSITIONS_PER_BLOCK).as_ivec3(),
            volume: sound.volume,
            pitch: sound.pitch,
            seed: valence::rand::random(),
        });
        Some(())
    }

    fn see(&mut self, cue: Cue) -> Option<()> {
        const BLOCK_BROKEN: i32 = 2001;
        let number = |id| self.mobs.number_for(self.viewer, id);
        match cue {
            Cue::Entity(id, event) => {
                self.client.write_packet(&EntityStatusS2c { entity_id: number(id)?, entity_status: event.id() })
            }
            Cue::Swing(id, hand) => {
                let swing = if hand == EquipmentSlot::OffHand {
                    EntityAnimation::SwingOffHand
                } else {
                    EntityAnimation::SwingMainHand
                };
                self.client
                    .write_packet(&EntityAnimationS2c { entity_id: VarInt(number(id)?), animation: swing as u8 });
            }
            Cue::Hurt { victim, kind, cause, direct } => {
                let optional = |id: Option<EntityId>| VarInt(id.and_then(number).map_or(0, |number| number + 1));
                let name = self.mobs.world.catalog().damage_types[kind].name;
                self.client.write_packet(&EntityDamageS2c {
                    entity_id: VarInt(number(victim)?),
                    source_type_id: damage_type(self.codec, name).or_else(|| damage_type(self.codec, "generic"))?,
                    source_cause_id: optional(cause),
                    source_direct_id: optional(direct),
                    source_pos: None,
                });
            }
            Cue::Thrown(player, velocity) if player == self.viewer.id => self.client.set_velocity(per_second(velocity)),
            Cue::PickedUp { item, by, count } => self.client.write_packet(&ItemPickupAnimationS2c {
                collected_entity_id: VarInt(number(item)?),
                collector_entity_id: VarInt(number(by)?),
                pickup_item_count: VarInt(count as i32),
            }),
            Cue::Cracks { breaker, pos, stage } => self.client.write_packet(&BlockBreakingProgressS2c {
                entity_id: VarInt(number(breaker)?),
                position: pos.shown(),
                destroy_stage: stage.unwrap_or(u8::MAX),
            }),
            Cue::Level(pos, event) => self.level_event(pos, event.id_and_data())?,
            Cue::Broken(pos, state) => {
                self.level_event(pos, (BLOCK_BROKEN, names::shown_block(state).to_raw().into()))?
            }
            Cue::Particle(at, brain_host::Particle::SonicBoom) => {
                let at = self.within(SIGHT, at)?;
                self.client.play_particle(&Particle::SonicBoom, false, at, Vec3::ZERO, 0.0, 1);
            }
            _ => {}
        }
        Some(())
    }

    fn level_event(&mut self, pos: brain_host::BlockPos, (event, data): (i32, i32)) -> Option<()> {
        self.within(SIGHT, pos.center())?;
        self.client.write_packet(&WorldEventS2c { event, location: pos.shown(), data, disable_relative_volume: false });
        Some(())
    }

    fn within(&self, range: f64, point: brain_host::Vec3) -> Option<DVec3> {
        Some(point.shown()).filter(|point| point.distance(self.position) < range)
    }
}

fn damage_type(codec: &RegistryCodec, name: &str) -> Option<VarInt> {
    let index = codec.registries.get("minecraft:damage_type")?.iter().position(|entry| entry.name.path() == name)?;
    Some(VarInt(index as i32))
}

fn category(ours: brain_host::SoundCategory) -> SoundCategory {
    match ours {
        brain_host::SoundCategory::Ambient => SoundCategory::Ambient,
        brain_host::SoundCategory::Blocks => SoundCategory::Block,
        brain_host::SoundCategory::Hostile => SoundCategory::Hostile,
        brain_host::SoundCategory::Players => SoundCategory::Player,
        brain_host::SoundCategory::Weather => SoundCategory::Weather,
        _ => SoundCategory::Neutral,
    }
}
