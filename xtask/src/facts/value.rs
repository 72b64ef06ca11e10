//! The types of memories' values, in Java, in `data/` and in Rust.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The type that the game gives a memory's value.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Value {
    None,
    Unit,
    Bool,
    Int,
    Long,
    Uuid,
    UuidList,
    Point,
    BlockPos,
    GlobalPos,
    GlobalPosList,
    GlobalPosSet,
    Damage,
    Path,
    SpearStatus,
    Tracker,
    VisibleEntities,
    WalkTarget,
    Entity,
    LivingEntity,
    Mob,
    AgeableMob,
    Player,
    ItemEntity,
    Hoglin,
    AbstractPiglin,
    LivingEntityList,
    PlayerList,
    HoglinList,
    AbstractPiglinList,
}

impl Value {
    /// From a Java type as a class file spells it, such as `Ljava/util/List<Ljava/util/UUID;>;`.
    pub(crate) fn from_signature(signature: &str) -> Option<Self> {
        let Some((collection, element)) = signature.strip_suffix(">;").and_then(|open| open.split_once('<')) else {
            return Self::from_class(signature);
        };
        Some(match (collection, Self::from_class(element)?) {
            ("Ljava/util/Set", Self::GlobalPos) => Self::GlobalPosSet,
            ("Ljava/util/List", Self::GlobalPos) => Self::GlobalPosList,
            ("Ljava/util/List", Self::Uuid) => Self::UuidList,
            ("Ljava/util/List", Self::LivingEntity) => Self::LivingEntityList,
            ("Ljava/util/List", Self::Player) => Self::PlayerList,
            ("Ljava/util/List", Self::Hoglin) => Self::HoglinList,
            ("Ljava/util/List", Self::AbstractPiglin) => Self::AbstractPiglinList,
            _ => return None,
        })
    }

    fn from_class(signature: &str) -> Option<Self> {
        Some(match signature.strip_prefix('L')?.strip_suffix(';')? {
            "java/lang/Void" => Self::None,
            "java/lang/Boolean" => Self::Bool,
            "java/lang/Integer" => Self::Int,
            "java/lang/Long" => Self::Long,
            "java/util/UUID" => Self::Uuid,
            "net/minecraft/core/BlockPos" => Self::BlockPos,
            "net/minecraft/core/GlobalPos" => Self::GlobalPos,
            "net/minecraft/util/Unit" => Self::Unit,
            "net/minecraft/world/phys/Vec3" => Self::Point,
            "net/minecraft/world/damagesource/DamageSource" => Self::Damage,
            "net/minecraft/world/level/pathfinder/Path" => Self::Path,
            "net/minecraft/world/entity/Entity" => Self::Entity,
            "net/minecraft/world/entity/LivingEntity" => Self::LivingEntity,
            "net/minecraft/world/entity/Mob" => Self::Mob,
            "net/minecraft/world/entity/AgeableMob" => Self::AgeableMob,
            "net/minecraft/world/entity/player/Player" => Self::Player,
            "net/minecraft/world/entity/item/ItemEntity" => Self::ItemEntity,
            "net/minecraft/world/entity/monster/hoglin/Hoglin" => Self::Hoglin,
            "net/minecraft/world/entity/monster/piglin/AbstractPiglin" => Self::AbstractPiglin,
            "net/minecraft/world/entity/ai/memory/WalkTarget" => Self::WalkTarget,
            "net/minecraft/world/entity/ai/memory/NearestVisibleLivingEntities" => Self::VisibleEntities,
            "net/minecraft/world/entity/ai/behavior/PositionTracker" => Self::Tracker,
            "net/minecraft/world/entity/ai/behavior/SpearAttack$SpearStatus" => Self::SpearStatus,
            _ => return None,
        })
    }

    pub(crate) fn rust_type(self) -> &'static str {
        match self {
            Self::None | Self::Unit => "()",
            Self::Bool => "bool",
            Self::Int => "i32",
            Self::Long => "i64",
            Self::Uuid => "Uuid",
            Self::UuidList => "Vec<Uuid>",
            Self::Point => "Vec3",
            Self::BlockPos => "BlockPos",
            Self::GlobalPos => "GlobalPos",
            Self::GlobalPosList => "Vec<GlobalPos>",
            Self::GlobalPosSet => "PosSet",
            Self::Damage => "Damage",
            Self::Path => "PathProgress",
            Self::SpearStatus => "SpearStatus",
            Self::Tracker => "Tracker",
            Self::VisibleEntities => "VisibleEntities",
            Self::WalkTarget => "WalkTarget",
            Self::Entity
            | Self::LivingEntity
            | Self::Mob
            | Self::AgeableMob
            | Self::Player
            | Self::ItemEntity
            | Self::Hoglin
            | Self::AbstractPiglin => "EntityId",
            Self::LivingEntityList | Self::PlayerList | Self::HoglinList | Self::AbstractPiglinList => "Vec<EntityId>",
        }
    }
}

/// As `data/` spells it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
