//! The registry files in `data/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

const FORMAT: u32 = 1;

#[derive(Deserialize)]
pub(crate) struct Registry<Entry> {
    format: u32,
    pub(crate) game_version: String,
    pub(crate) entries: Vec<Entry>,
}

pub(crate) fn read<Entry: DeserializeOwned>(repository: &Path, name: &str) -> Result<Registry<Entry>> {
    let file = format!("data/{name}.json");
    let text = fs::read_to_string(repository.join(&file)).with_context(|| format!("cannot read {file}"))?;
    let registry: Registry<Entry> = serde_json::from_str(&text).with_context(|| format!("{file} is not valid"))?;
    ensure!(registry.format == FORMAT, "{file} has format {}, and only {FORMAT} is known", registry.format);
    Ok(registry)
}

#[derive(Deserialize)]
pub(crate) struct Key {
    pub(crate) id: String,
    /// The name of the game's constant, which ours takes too.
    pub(crate) field: String,
}

#[derive(Deserialize)]
pub(crate) struct Memory {
    #[serde(flatten)]
    pub(crate) key: Key,
    pub(crate) value: Value,
    pub(crate) saved: bool,
}

#[derive(Deserialize)]
pub(crate) struct Schedule {
    #[serde(flatten)]
    pub(crate) key: Key,
    pub(crate) period: u32,
    pub(crate) keyframes: Vec<(u32, String)>,
}

/// The type that the game gives a memory's value.
#[derive(Clone, Copy, Deserialize)]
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
