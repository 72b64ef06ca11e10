//! The checked commands of a scene. All positions are absolute and all ids are resolved.

use brain_data::{BlockState, DamageTypeId, ItemStack};
use brain_host::{BlockPos, Difficulty, EquipmentSlot, StatusEffect, Vec3};
use brain_world::{Fill, GameMode, Updates};

use super::entity_data::{EntityData, NewEntity};
use super::nbt_path::NbtPath;
use super::selector::Selector;

/// A command and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    /// The line of the scene, from 1. A build that is run by itself has no lines, and this is 0.
    pub(crate) line: usize,
    /// What to do.
    pub(crate) command: Command,
}

/// One thing that a scene does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// `fill` and `setblock`
    Fill(Fill),
    /// `place template`
    Place(Placement),
    /// `summon`
    Summon(NewEntity),
    /// `time set`: the time of day, in ticks.
    SetTime(i64),
    /// `time add`, in ticks.
    AddTime(i64),
    /// `gamerule`
    GameRule(GameRule),
    /// `difficulty`
    Difficulty(Difficulty),
    /// `tp` and `teleport`. Without `facing`, a target keeps its own, or takes that of the entity it goes to.
    Teleport { targets: Selector, to: Destination, facing: Option<Facing> },
    /// `kill`
    Kill(Selector),
    /// `damage`
    Damage { target: Selector, amount: f32, kind: DamageTypeId, source: DamageSource },
    /// `data get entity`. With a `scale`, the number at `path` is multiplied by it and rounded down.
    GetData { target: Selector, path: NbtPath, scale: Option<f64> },
    /// `data merge entity`
    MergeData { target: Selector, data: EntityData },
    /// `tick step` and `tick sprint`: this many ticks pass.
    Tick(u32),
    /// `player`. The player has been spawned by an earlier command, unless this one does that.
    Player { name: String, action: PlayerAction },
    /// `item replace entity`. No stack empties the slot.
    ReplaceEntityItem { targets: Selector, slot: EntitySlot, stack: Option<ItemStack> },
    /// `item replace block`. No stack empties the slot.
    ReplaceBlockItem { pos: BlockPos, slot: u8, stack: Option<ItemStack> },
    /// `effect give`. No `ticks` means for ever, and amplifier 0 is level I.
    GiveEffect { targets: Selector, effect: StatusEffect, ticks: Option<u32>, amplifier: u8 },
    /// `effect clear`: one effect, or all.
    ClearEffect { targets: Selector, effect: Option<StatusEffect> },
    /// `gamemode`
    GameMode { targets: Selector, mode: GameMode },
}

impl Command {
    /// The entities that it adds, riders included.
    pub(crate) fn entities(&self) -> impl Iterator<Item = &NewEntity> {
        let entities = match self {
            Self::Summon(entity) => std::slice::from_ref(entity),
            Self::Place(placement) => &placement.entities,
            _ => &[],
        };
        entities.iter().flat_map(NewEntity::with_riders)
    }
}

/// A structure, already turned and moved to its place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placement {
    /// For [`World::place_blocks`](brain_world::World::place_blocks).
    pub(crate) blocks: Vec<(BlockPos, BlockState)>,
    /// Whether the blocks adapt to each other.
    pub(crate) updates: Updates,
    /// The keys of its block entities.
    pub(crate) block_entities: Vec<(BlockPos, brain_core::Compound)>,
    /// Its entities, to be added after the blocks.
    pub(crate) entities: Vec<NewEntity>,
    /// The points of interest whose tickets its mobs hold. The game keeps those in a file that no build includes.
    pub(crate) claims: Vec<BlockPos>,
}

/// A game rule that the simulator heeds, with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameRule {
    /// `advance_time`: the time of day runs. True at first.
    AdvanceTime(bool),
    /// `block_drops`: broken blocks drop items. True at first.
    BlockDrops(bool),
    /// `forgive_dead_players`: anger ends with a player's death. True at first.
    ForgiveDeadPlayers(bool),
    /// `max_entity_cramming`: how many mobs may overlap unharmed, or 0 for any number. 24 at first.
    MaxEntityCramming(u32),
    /// `mob_drops`: dying mobs drop items. True at first.
    MobDrops(bool),
    /// `mob_griefing`: mobs change blocks and pick up items. True at first.
    MobGriefing(bool),
    /// `random_tick_speed`: random ticks for each section and tick. 3 at first.
    RandomTickSpeed(u32),
    /// `universal_anger`: angry mobs turn on any player. False at first.
    UniversalAnger(bool),
}

/// Where a teleport leads.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    /// To a point.
    Point(Vec3),
    /// To an entity's feet.
    Entity(Selector),
}

/// Which way an entity is turned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Facing {
    /// By angles.
    Rotation(Rotation),
    /// Towards a point.
    Point(Vec3),
    /// Towards an entity's feet.
    Feet(Selector),
    /// Towards an entity's eyes.
    Eyes(Selector),
}

/// A view direction, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rotation {
    /// 0 is south and 90 is west.
    pub(crate) yaw: f32,
    /// Positive is down.
    pub(crate) pitch: f32,
}

/// Where damage comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DamageSource {
    /// Nowhere.
    None,
    /// A point.
    At(Vec3),
    /// The `direct` entity, which is also to blame unless there is another `cause`.
    By { direct: Box<Selector>, cause: Option<Box<Selector>> },
}

/// What a stand-in player does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayerAction {
    /// Joins in survival mode, with its feet at `pos`.
    Spawn { pos: Vec3, rotation: Rotation },
    /// Turns so that its line of sight passes through a point.
    LookAt(Vec3),
    /// Right-clicks once.
    Use,
    /// Left-clicks once.
    Attack,
    /// Leaves the game.
    Kill,
}

/// A place where an entity keeps a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntitySlot {
    /// Held or worn.
    Equipment(EquipmentSlot),
    /// In a villager's or piglin's inventory, from 0 to 7.
    MobInventory(u8),
    /// In a player's inventory, from 0 to 35. The first nine are the hotbar, and 0 is the main hand.
    PlayerInventory(u8),
}
