//! The fields of an entity that clients are sent, by the game's names.

mod appearance;
mod field;
mod own;

use brain_host::{BodyFlag, EntityFlag, EquipmentSlot, Pose, StatusEffect};

pub(crate) use self::appearance::Appearance;
pub use self::field::{Field, FieldName, ShownPose, SyncedField};
use super::OwnState;
use crate::state::{EntityBody, Living};

/// The two fields that a mind keeps, and does not [show](brain_host::Shown).
#[derive(Clone, Copy, Debug, Default)]
pub struct Remembered {
    /// The ticks until an allay can be duplicated.
    pub duplication_cooldown: i64,
    /// The tick of its life in which a sniffer's seed comes up.
    pub seed_tick: i32,
}

/// Fields in the order of their indexes.
struct Fields(Vec<SyncedField>);

impl Fields {
    fn at(&mut self, index: u8, name: FieldName, value: Field) {
        self.0.push(SyncedField { name, index, value });
    }

    fn then(&mut self, name: FieldName, value: Field) {
        self.at(self.0.last().map_or(0, |last| last.index + 1), name, value);
    }

    fn flag(&mut self, name: FieldName, is_set: bool) {
        self.then(name, Field::Flag(is_set));
    }
}

/// An entity's fields, in the order of their indexes. A server sends those that differ from what it last sent. A field
/// that is not among them keeps the client's default.
pub fn fields(body: &EntityBody, remembered: Remembered) -> Vec<SyncedField> {
    const MOST: usize = 18;
    let mut fields = Fields(Vec::with_capacity(MOST));
    add_those_of_any_entity(&mut fields, body);
    match (&body.own, body.living.as_deref()) {
        (OwnState::ItemEntity(item), _) => fields.then(FieldName::Item, Field::Stack(item.stack.clone())),
        (OwnState::Orb(orb), _) => fields.then(FieldName::Value, Field::Int(orb.value())),
        (_, Some(living)) => {
            add_those_of_the_living(&mut fields, body, living);
            if body.facts.has(EntityFlag::Mob) {
                let is_aggressive = living.appearance.is_aggressive;
                let flags = [(1, body.has(BodyFlag::NoAi)), (2, living.is_left_handed), (4, is_aggressive)];
                fields.then(FieldName::MobFlags, bits(flags));
                own::add(&mut fields, body, living, remembered);
            }
        }
        _ => {}
    }
    fields.0
}

fn add_those_of_any_entity(fields: &mut Fields, body: &EntityBody) {
    let has = |flag| body.facts.has(flag);
    let shared = [
        (1, body.fire_ticks > 0),
        (2, has(EntityFlag::Sneaking)),
        (8, has(EntityFlag::Sprinting)),
        (32, has(EntityFlag::Invisible)),
        (64, body.level_of(StatusEffect::Glowing).is_some()),
    ];
    fields.then(FieldName::SharedFlags, bits(shared));
    fields.then(FieldName::AirSupply, Field::Int(body.air));
    let is_player = matches!(body.own, OwnState::Player(_));
    fields.then(FieldName::CustomName, Field::Text(body.name.clone().filter(|_| !is_player)));
    let shows_name = body.other_keys.as_deref().and_then(|keys| crate::saving::Keys(keys).flag("CustomNameVisible"));
    fields.flag(FieldName::CustomNameVisible, shows_name == Some(true));
    fields.flag(FieldName::Silent, body.is_silent);
    fields.flag(FieldName::NoGravity, body.motion.is_weightless);
    fields.then(FieldName::Pose, Field::Pose(pose_of(body)));
    fields.then(FieldName::TicksFrozen, Field::Int(body.frost.ticks.into()));
}

fn add_those_of_the_living(fields: &mut Fields, body: &EntityBody, living: &Living) {
    let hand = living.item_use.map(|used| used.hand);
    fields.then(FieldName::LivingEntityFlags, bits([(1, hand.is_some()), (2, hand == Some(EquipmentSlot::OffHand))]));
    fields.then(FieldName::Health, Field::Float(body.health()));
    fields.at(14, FieldName::SleepingPos, Field::Block(living.bed));
}

fn pose_of(body: &EntityBody) -> ShownPose {
    match body.posture().pose {
        _ if !body.facts.is_alive() => ShownPose::Dying,
        _ if body.facts.has(EntityFlag::Sleeping) => ShownPose::Sleeping,
        _ if body.facts.has(EntityFlag::Sneaking) => ShownPose::Crouching,
        Pose::LongJumping => ShownPose::LongJumping,
        Pose::Croaking => ShownPose::Croaking,
        Pose::UsingTongue => ShownPose::UsingTongue,
        Pose::Sitting => ShownPose::Sitting,
        Pose::Roaring => ShownPose::Roaring,
        Pose::Sniffing => ShownPose::Sniffing,
        Pose::Emerging => ShownPose::Emerging,
        Pose::Digging => ShownPose::Digging,
        Pose::Sliding => ShownPose::Sliding,
        Pose::Shooting => ShownPose::Shooting,
        Pose::Inhaling => ShownPose::Inhaling,
        _ => ShownPose::Standing,
    }
}

fn bits<const N: usize>(flags: [(u8, bool); N]) -> Field {
    Field::Byte(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(bit, _)| bit).sum())
}
