//! Game events, and what blocks do to vibrations and gusts of wind.

use brain_core::closed_set;
use brain_host::{Key, KeySet};

use crate::catalog::{Catalog, Registry};

closed_set! {
    /// The game events that the simulator's bodies and blocks emit.
    Noise {
        BlockChange = "block_change",
        BlockClose = "block_close",
        BlockDestroy = "block_destroy",
        BlockOpen = "block_open",
        BlockPlace = "block_place",
        BlockActivate = "block_activate",
        BlockDeactivate = "block_deactivate",
        ContainerClose = "container_close",
        ContainerOpen = "container_open",
        EntityAction = "entity_action",
        EntityDamage = "entity_damage",
        EntityDie = "entity_die",
        EntityDismount = "entity_dismount",
        EntityInteract = "entity_interact",
        EntityMount = "entity_mount",
        EntityPlace = "entity_place",
        Equip = "equip",
        Explode = "explode",
        HitGround = "hit_ground",
        ItemInteractFinish = "item_interact_finish",
        NoteBlockPlay = "note_block_play",
        ProjectileLand = "projectile_land",
        ProjectileShoot = "projectile_shoot",
        Splash = "splash",
        Step = "step",
        Swim = "swim",
        Unequip = "unequip",
    }
}

impl Noise {
    /// Of two that are equally near, a listener takes the higher.
    pub(crate) fn frequency(self) -> u8 {
        match self {
            Self::Step | Self::Swim => 1,
            Self::ProjectileLand | Self::HitGround | Self::Splash => 2,
            Self::ItemInteractFinish | Self::ProjectileShoot => 3,
            Self::EntityAction | Self::Unequip => 4,
            Self::EntityDismount | Self::Equip => 5,
            Self::EntityInteract | Self::EntityMount => 6,
            Self::EntityDamage => 7,
            Self::ContainerClose | Self::BlockClose | Self::BlockDeactivate => 9,
            Self::ContainerOpen | Self::BlockOpen | Self::BlockActivate | Self::NoteBlockPlay => 10,
            Self::BlockChange => 11,
            Self::BlockDestroy => 12,
            Self::BlockPlace => 13,
            Self::EntityPlace => 14,
            Self::EntityDie | Self::Explode => 15,
        }
    }

    /// The members of a game event tag.
    pub(super) fn tagged(catalog: &Catalog, tag: &str) -> KeySet<Self> {
        Self::ALL.iter().copied().filter(|noise| catalog.tags.has(Registry::GameEvent, tag, noise.name())).collect()
    }
}

/// What one kind of block does to what travels through the air.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Response {
    /// Steps and landings on it make no vibration.
    pub(crate) dampens: bool,
    /// No vibration passes through it.
    pub(crate) occludes: bool,
    pub(crate) to_wind: Gust,
}

/// What a wind charge's burst does to a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gust {
    #[default]
    Passes,
    IsStopped,
    /// A door, trapdoor or gate.
    Swings,
    /// A lever.
    Flips,
    /// A button, which stays down for so many ticks.
    Presses(u8),
    /// A candle.
    Snuffs,
    /// A bell.
    Rings,
}

impl Response {
    pub(super) fn of(name: &str, catalog: &Catalog) -> Self {
        let tagged = |tag| catalog.tags.has(Registry::Block, tag, name);
        let to_wind = match name {
            "iron_door" | "iron_trapdoor" => Gust::Passes,
            "lever" => Gust::Flips,
            "bell" => Gust::Rings,
            "stone_button" | "polished_blackstone_button" => Gust::Presses(20),
            _ if tagged("buttons") => Gust::Presses(30),
            _ if tagged("doors") || tagged("trapdoors") || tagged("fence_gates") => Gust::Swings,
            _ if tagged("blocks_wind_charge_explosions") => Gust::IsStopped,
            _ if name.ends_with("candle") || name.ends_with("candle_cake") => Gust::Snuffs,
            _ => Gust::Passes,
        };
        Self { dampens: tagged("dampens_vibrations"), occludes: tagged("occludes_vibration_signals"), to_wind }
    }
}
