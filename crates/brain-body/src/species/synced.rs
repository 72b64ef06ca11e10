//! The fields of a mob that clients are sent, with the indexes of 26.1.2.

use brain_data::{Climate, Growth, entity_types};
use brain_host::{
    BlockPos, BodyFlag, Career, EntityFlag, EntityId, EquipmentSlot, GolemState, Key, Pose, ShellState, Shown,
    SnifferState, Uuid,
};

use super::OwnState;
use crate::biome::VillagerType;
use crate::state::{EntityBody, Living};

/// The value of one synced field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Field {
    /// A boolean.
    Flag(bool),
    /// A byte of flags.
    Byte(u8),
    /// An int.
    Int(i32),
    /// A long.
    Long(i64),
    /// A float.
    Float(f32),
    /// A pose, by its number in the protocol.
    Pose(u8),
    /// The state of an armadillo, copper golem or sniffer, or a stage of weathering, by its number in the protocol.
    State(u8),
    /// An optional block.
    Block(Option<BlockPos>),
    /// An optional entity.
    Entity(Option<EntityId>),
    /// An optional UUID.
    Uuid(Option<Uuid>),
    /// An entry of the type's registry of variants.
    Variant(Climate),
    /// A villager's type, profession and level.
    Villager(VillagerType, Career),
}

/// The two fields that a mind keeps, and does not [show](Shown).
#[derive(Clone, Copy, Debug, Default)]
pub struct Remembered {
    /// The ticks until an allay can be duplicated.
    pub duplication_cooldown: i64,
    /// The tick of its life in which a sniffer's seed comes up.
    pub seed_tick: i32,
}

/// What a mind has shown, as far as only clients care.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appearance {
    is_aggressive: bool,
    is_charging: bool,
    is_dancing: bool,
    is_active: bool,
    shell: Option<ShellState>,
    golem: Option<GolemState>,
    sniffer: Option<SnifferState>,
    tongue_target: Option<EntityId>,
    anger: i32,
    pub(super) pose_stamp: i64,
}

impl Appearance {
    pub(crate) fn take_in(&mut self, shown: Shown) {
        match shown {
            Shown::Aggressive(is_aggressive) => self.is_aggressive = is_aggressive,
            Shown::Charging(is_charging) => self.is_charging = is_charging,
            Shown::Dancing(is_dancing) => self.is_dancing = is_dancing,
            Shown::Active(is_active) => self.is_active = is_active,
            Shown::Shell(shell) => self.shell = Some(shell),
            Shown::Golem(golem) => self.golem = Some(golem),
            Shown::Sniffer(sniffer) => self.sniffer = Some(sniffer),
            Shown::TongueTarget(target) => self.tongue_target = target,
            Shown::Anger(anger) => self.anger = anger,
            Shown::PoseStamp(stamp) => self.pose_stamp = stamp,
            _ => {}
        }
    }
}

/// A mob's fields by their indexes, in ascending order. A server sends those that differ from what it last sent.
pub fn fields(body: &EntityBody, remembered: Remembered) -> Vec<(u8, Field)> {
    let Some(living) = body.living.as_deref().filter(|_| body.facts.has(EntityFlag::Mob)) else { return Vec::new() };
    let hand = living.item_use.map(|used| used.hand);
    let mob_flags = [(1, body.has(BodyFlag::NoAi)), (2, living.is_left_handed), (4, living.appearance.is_aggressive)];
    let mut fields = vec![
        (1, Field::Int(body.air)),
        (6, Field::Pose(pose_number(body))),
        (8, bits([(1, hand.is_some()), (2, hand == Some(EquipmentSlot::OffHand))])),
        (9, Field::Float(body.health())),
        (14, Field::Block(living.bed)),
        (15, bits(mob_flags)),
    ];
    let is_ageable = matches!(body.record.growth, Growth::Ages | Growth::BornGrown)
        || matches!(body.own, OwnState::Camel(_) | OwnState::Nautilus(_));
    let age = [body.facts.has(EntityFlag::Baby), living.age.is_locked].map(Field::Flag);
    fields.extend((16..).zip(age.into_iter().filter(|_| is_ageable).chain(own_fields(body, living, remembered))));
    fields
}

/// The fields that follow those of every mob, and those of age.
fn own_fields(body: &EntityBody, living: &Living, remembered: Remembered) -> Vec<Field> {
    use Field::{Flag, Int};
    let (shown, is_baby) = (&living.appearance, body.facts.has(EntityFlag::Baby));
    match &body.own {
        OwnState::Allay(_) => vec![Flag(shown.is_dancing), Flag(remembered.duplication_cooldown == 0)],
        OwnState::Armadillo(_) => vec![state(shown.shell)],
        OwnState::Axolotl(axolotl) => {
            vec![Int(axolotl.variant.index() as i32), Flag(living.posture.is_playing_dead), Flag(living.is_from_bucket)]
        }
        OwnState::Camel(camel) => vec![
            bits([(2, camel.is_tame), (8, camel.is_bred), (16, camel.is_grazing())]),
            Flag(camel.dash.is_under_way),
            Field::Long(shown.pose_stamp),
        ],
        OwnState::CopperGolem(golem) => vec![state(Some(golem.stage)), state(shown.golem)],
        OwnState::Creaking(creaking) => vec![
            Flag(!living.posture.is_frozen),
            Flag(shown.is_active),
            Flag(creaking.is_tearing_down()),
            Field::Block(creaking.heart()),
        ],
        OwnState::Frog(frog) => vec![Field::Variant(frog.variant), Field::Entity(shown.tongue_target)],
        OwnState::Goat(_) => {
            [BodyFlag::Screaming, BodyFlag::LeftHorn, BodyFlag::RightHorn].map(|flag| Flag(body.has(flag))).into()
        }
        OwnState::HappyGhast(ghast) => vec![Flag(ghast.towing_ticks > 0), Flag(ghast.is_still())],
        OwnState::Hoglin(hoglin) => vec![Flag(hoglin.zombification.is_immune)],
        OwnState::Nautilus(nautilus) => {
            let flags = bits([(1, nautilus.is_sitting), (4, body.has(BodyFlag::Tame))]);
            let variant = (body.record.id == entity_types::ZOMBIE_NAUTILUS).then_some(Field::Variant(nautilus.variant));
            [flags, Field::Uuid(nautilus.owner()), Flag(nautilus.dash.is_under_way)]
                .into_iter()
                .chain(variant)
                .collect()
        }
        OwnState::Piglin(brute) if body.record.id == entity_types::PIGLIN_BRUTE => {
            vec![Flag(brute.zombification.is_immune)]
        }
        OwnState::Piglin(piglin) => {
            [piglin.zombification.is_immune, is_baby, shown.is_charging, shown.is_dancing].map(Flag).into()
        }
        OwnState::Sniffer(_) => vec![state(shown.sniffer), Int(remembered.seed_tick)],
        OwnState::Tadpole(_) => vec![Flag(false), Flag(living.age.is_locked)],
        OwnState::Villager(villager) => vec![
            Int(villager.head_shake.into()),
            Field::Villager(villager.variant, villager.career),
            Flag(villager.is_finalized),
        ],
        OwnState::Warden(_) => vec![Int(shown.anger)],
        OwnState::Zoglin(_) => vec![Flag(is_baby)],
        _ => Vec::new(),
    }
}

fn pose_number(body: &EntityBody) -> u8 {
    match body.posture().pose {
        _ if !body.facts.is_alive() => 7,
        _ if body.facts.has(EntityFlag::Sleeping) => 2,
        Pose::LongJumping => 6,
        Pose::Croaking => 8,
        Pose::UsingTongue => 9,
        Pose::Sitting => 10,
        Pose::Roaring => 11,
        Pose::Sniffing => 12,
        Pose::Emerging => 13,
        Pose::Digging => 14,
        Pose::Sliding => 15,
        Pose::Shooting => 16,
        Pose::Inhaling => 17,
        _ => 0,
    }
}

fn state(state: Option<impl Key>) -> Field {
    Field::State(state.map_or(0, Key::index) as u8)
}

fn bits<const N: usize>(flags: [(u8, bool); N]) -> Field {
    Field::Byte(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(bit, _)| bit).sum())
}
