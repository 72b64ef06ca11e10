//! Synced fields as the entity data of Minecraft 1.20.1.
//!
//! They are encoded here and not by Valence's components, which write a villager's level as four bytes and so corrupt
//! the fields after it, and which lack the sitting pose and so misnumber the warden's.

use brain_data::{Climate, Items};
use brain_host::{EntityId, Key, Profession};
use brain_world::{Field, FieldName, SyncedField};
use valence::entity::tracked_data::TrackedData;
use valence::entity::{FrogKind, VillagerProfession};
use valence::prelude::*;
use valence::protocol::{Encode, RawBytes, VarInt, VarLong};

use crate::names::{ToValence, shown_stack};

/// Up to here, the fields of every entity and mob have kept their indexes.
const LAST_COMMON_INDEX: u8 = 15;

/// The protocol's numbers for the types of value.
#[derive(Clone, Copy)]
enum Serializer {
    Byte = 0,
    Int = 1,
    Long = 2,
    Float = 3,
    OptionalText = 6,
    Stack = 7,
    Boolean = 8,
    OptionalBlock = 11,
    VillagerData = 18,
    OptionalInt = 19,
    Pose = 20,
    FrogVariant = 22,
    SnifferState = 25,
}

pub(crate) struct FieldWriter<'a> {
    pub(crate) kind: EntityKind,
    pub(crate) items: &'a Items,
    pub(crate) number_of: &'a dyn Fn(EntityId) -> Option<i32>,
}

impl FieldWriter<'_> {
    /// Writes the fields that differ from those which were `sent`. With none sent, the entity has no viewers yet.
    pub(crate) fn write(&self, fields: &[SyncedField], sent: &[SyncedField], data: &mut TrackedData) {
        let age_lock = fields.iter().find(|field| field.name == FieldName::AgeLocked).map(|field| field.index);
        for field in fields.iter().filter(|field| !sent.contains(field)) {
            if let Some((index, (serializer, bytes))) = self.index_of(field, age_lock).zip(self.encode(&field.value)) {
                data.insert_init_value(index, serializer as u8, RawBytes(&bytes));
                if !sent.is_empty() {
                    data.append_update_value(index, serializer as u8, RawBytes(&bytes));
                }
            }
        }
    }

    fn index_of(&self, field: &SyncedField, age_lock: Option<u8>) -> Option<u8> {
        let has_no_babies_yet = [EntityKind::DOLPHIN, EntityKind::GLOW_SQUID, EntityKind::SQUID].contains(&self.kind);
        match field.name {
            FieldName::AgeLocked | FieldName::SoundVariant | FieldName::Value | FieldName::VillagerDataFinalized => {
                None
            }
            FieldName::Variant if ![EntityKind::AXOLOTL, EntityKind::FROG].contains(&self.kind) => None,
            _ if has_no_babies_yet && field.index > LAST_COMMON_INDEX => None,
            // A pig's saddle stood where the age lock is now.
            FieldName::BoostTime => Some(field.index),
            _ => Some(field.index - u8::from(age_lock.is_some_and(|lock| lock < field.index))),
        }
    }

    fn encode(&self, value: &Field) -> Option<(Serializer, Vec<u8>)> {
        let ordinal = |index: usize| VarInt(index as i32);
        match value {
            Field::Flag(flag) => encoded(Serializer::Boolean, flag),
            Field::Byte(byte) => encoded(Serializer::Byte, byte),
            Field::Int(int) => encoded(Serializer::Int, VarInt(*int)),
            Field::Long(long) => encoded(Serializer::Long, VarLong(*long)),
            Field::Float(float) => encoded(Serializer::Float, float),
            Field::Text(text) => encoded(Serializer::OptionalText, text.clone().map(Text::text)),
            Field::Stack(stack) => encoded(Serializer::Stack, stack.as_ref().map(|it| shown_stack(self.items, it))),
            Field::Pose(pose) => encoded(Serializer::Pose, ordinal(pose.index())),
            Field::Sniffer(state) => encoded(Serializer::SnifferState, ordinal(state.index())),
            Field::Block(pos) => encoded(Serializer::OptionalBlock, pos.map(ToValence::shown)),
            Field::Entity(id) => {
                encoded(Serializer::OptionalInt, VarInt(id.and_then(self.number_of).map_or(0, |number| number + 1)))
            }
            Field::Variant(Climate::Cold) => encoded(Serializer::FrogVariant, FrogKind::Cold),
            Field::Variant(Climate::Warm) => encoded(Serializer::FrogVariant, FrogKind::Warm),
            Field::Variant(_) => encoded(Serializer::FrogVariant, FrogKind::Temperate),
            Field::Villager(kind, career) => {
                let data = (ordinal(kind.index()), profession(career.profession), VarInt(career.level.into()));
                encoded(Serializer::VillagerData, data)
            }
            _ => None,
        }
    }
}

fn encoded(serializer: Serializer, value: impl Encode) -> Option<(Serializer, Vec<u8>)> {
    let mut bytes = Vec::new();
    value.encode(&mut bytes).ok().map(|()| (serializer, bytes))
}

fn profession(ours: Profession) -> VillagerProfession {
    macro_rules! by_name {
        ($($name:ident)*) => {
            match ours {
                $(Profession::$name => VillagerProfession::$name,)*
                _ => VillagerProfession::None,
            }
        };
    }
    by_name!(Armorer Butcher Cartographer Cleric Farmer Fisherman Fletcher Leatherworker Librarian Mason Nitwit Shepherd Toolsmith Weaponsmith)
}
