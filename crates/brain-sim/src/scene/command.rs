//! The checked commands of a scene. All ids are resolved, and positions are once the command runs.

use std::sync::Arc;

use brain_data::{BlockFilter, DamageTypeId, ItemStack};
use brain_host::{Difficulty, Dimension, EquipmentSlot, StatusEffect};
use brain_world::GameMode;

use super::coordinates::{Angles, Position};
use super::edits::{Cloning, Filling, Placement, Placing};
use super::entity_data::{EntityData, NewEntity};
use super::functions::{FunctionId, Functions};
use super::nbt_path::NbtPath;
use super::selector::Selector;

/// A command and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    /// The line of the scene, from 1. A build that is run by itself has no lines, and this is 0.
    pub(crate) line: usize,
    /// What to do.
    pub(crate) command: Command,
    /// The functions that the scene calls.
    pub(crate) functions: Arc<Functions>,
}

/// One thing that a scene does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// `fill` and `setblock`
    Fill(Filling),
    /// `clone`
    Clone(Cloning),
    /// `place template`, where and when the scene's own line says.
    Place(Placement),
    /// `place template` under `execute` or in a function.
    PlaceWhenRun(Placing),
    /// `summon`. The place stands for the entity's own.
    Summon { entity: NewEntity, at: Position },
    /// `time`
    Time(ClockChange),
    /// `gamerule`
    GameRule(GameRule),
    /// `difficulty`
    Difficulty(Difficulty),
    /// No line of a scene: the dimension that it is played in.
    Enter(Dimension),
    /// `tp` and `teleport`. Without `facing`, a target keeps its own, or takes that of the entity it goes to.
    Teleport { targets: Selector, to: Destination, facing: Option<Facing> },
    /// `kill`
    Kill(Selector),
    /// `damage`
    Damage { target: Selector, amount: f32, kind: DamageTypeId, source: DamageSource },
    /// `data get`. With a `scale`, the number at `path` is multiplied by it and rounded down.
    GetData { holder: Holder, path: NbtPath, scale: Option<f64> },
    /// `data merge entity`
    MergeData { target: Selector, data: EntityData },
    /// `data merge block`
    MergeBlockData { pos: Position, data: valence_nbt::Compound },
    /// `tag`
    Tag { targets: Selector, action: TagAction },
    /// `ride ... mount`
    Mount { rider: Selector, vehicle: Selector },
    /// `ride ... dismount`
    Dismount(Selector),
    /// `give`. The stack may be larger than a slot holds.
    Give { targets: Selector, stack: ItemStack },
    /// `execute`. Without a command to run, it answers whether its tests pass.
    Execute { clauses: Vec<Clause>, run: Option<Box<Command>> },
    /// `function`: one, or the members of a tag.
    Call(Vec<FunctionId>),
    /// `tick step` and `tick sprint`: this many ticks pass.
    Tick(u32),
    /// `player`
    Player { name: String, action: PlayerAction },
    /// `item replace entity`. No stack empties the slot.
    ReplaceEntityItem { targets: Selector, slot: EntitySlot, stack: Option<ItemStack> },
    /// `item replace block`. No stack empties the slot.
    ReplaceBlockItem { pos: Position, slot: u8, stack: Option<ItemStack> },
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
        let entities = match self.innermost() {
            Self::Summon { entity, .. } => std::slice::from_ref(entity),
            Self::PlaceWhenRun(placing) => placing.template.entities(),
            Self::Place(placement) => &placement.entities,
            _ => &[],
        };
        entities.iter().flat_map(NewEntity::with_riders)
    }

    /// What an `execute` runs, or else itself.
    pub(super) fn innermost(&self) -> &Self {
        if let Self::Execute { run: Some(command), .. } = self { command } else { self }
    }
}

/// A part of an `execute`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Clause {
    /// `as`: each entity becomes `@s`.
    As(Selector),
    /// `at`: each entity lends its position and its rotation.
    At(Selector),
    /// `positioned`
    Positioned(Position),
    /// `positioned as`: each entity lends its position.
    PositionedAs(Selector),
    /// `if`
    If(Condition),
    /// `unless`
    Unless(Condition),
}

/// What `execute` can test.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    /// The block at a position passes a filter.
    Block(Position, BlockFilter),
    /// A selector finds something.
    Entity(Selector),
}

/// What `time` does to the overworld's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClockChange {
    /// To so many ticks.
    Set(i64),
    /// By so many ticks.
    Add(i64),
    /// Forward, until it is this tick of a day.
    SkipTo(i64),
    Pause,
    Resume,
    /// So many ticks of the clock to one of the game.
    Rate(f32),
}

/// What has data.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Holder {
    Entity(Selector),
    Block(Position),
}

/// What `tag` does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TagAction {
    Add(String),
    Remove(String),
    List,
}

/// A game rule that the simulator heeds, with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameRule {
    /// `advance_time`: the time of day runs. True at first.
    AdvanceTime(bool),
    /// `block_drops`: broken blocks drop items. True at first.
    BlockDrops(bool),
    /// `entity_drops`: leads, broken vehicles, and falling blocks that cannot land drop as items. True at first.
    EntityDrops(bool),
    /// `fire_spread_radius_around_player`: how near a player must be for lava to start fires, if at all. 128 at first.
    FireSpreadRadius(Option<u32>),
    /// `lava_source_conversion`: lava between two sources becomes one. False at first.
    LavaSourceConversion(bool),
    /// `water_source_conversion`: water between two sources becomes one. True at first.
    WaterSourceConversion(bool),
    /// `forgive_dead_players`: anger ends with a player's death. True at first.
    ForgiveDeadPlayers(bool),
    /// `max_block_modifications`: the largest `fill` or `clone` that the game carries out. 32,768 at first.
    MaxBlockModifications(u32),
    /// `max_command_forks`: how many times one `execute` may run its command. 65,536 at first.
    MaxCommandForks(u32),
    /// `max_command_sequence_length`: how many commands one line may set off. 65,536 at first.
    MaxCommandSequenceLength(u32),
    /// `max_entity_cramming`: how many mobs may overlap unharmed, or 0 for any number. 24 at first.
    MaxEntityCramming(u32),
    /// `mob_drops`: dying mobs drop items. True at first.
    MobDrops(bool),
    /// `mob_griefing`: mobs change blocks and pick up items. True at first.
    MobGriefing(bool),
    /// `random_tick_speed`: random ticks for each section and tick. 3 at first.
    RandomTickSpeed(u32),
    /// `spawn_mobs`: zombies call reinforcements, and creaking hearts spawn. True at first.
    /// No mob spawns naturally either way.
    SpawnMobs(bool),
    /// `spawn_monsters`: both need this too. True at first.
    SpawnMonsters(bool),
    /// `universal_anger`: angry mobs turn on any player. False at first.
    UniversalAnger(bool),
}

/// Where a teleport leads.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    /// To a point.
    Point(Position),
    /// To an entity's feet.
    Entity(Box<Selector>),
}

/// Which way an entity is turned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Facing {
    /// By angles.
    Rotation(Angles),
    /// Towards a point.
    Point(Position),
    /// Towards an entity's feet.
    Feet(Box<Selector>),
    /// Towards an entity's eyes.
    Eyes(Box<Selector>),
}

/// Where damage comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DamageSource {
    /// Nowhere.
    None,
    /// A point.
    At(Position),
    /// The `direct` entity, which is also to blame unless there is another `cause`.
    By { direct: Box<Selector>, cause: Option<Box<Selector>> },
}

/// What a stand-in player does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayerAction {
    /// Joins in survival mode, with its feet at `pos`.
    Spawn { pos: Position, angles: Angles },
    /// Turns so that its line of sight passes through a point.
    LookAt(Position),
    /// Right-clicks once.
    Use,
    /// Holds the right button down.
    KeepUsing,
    /// Lets go of the button.
    Stop,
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
