//! The names and values of synced fields.

use brain_core::closed_set;
use brain_data::{Climate, ItemStack};
use brain_host::{BlockPos, Career, EntityId, GolemState, ShellState, SnifferState, Uuid};

use crate::biome::VillagerType;
use crate::species::copper_golem::Weathering;

/// One field of an entity's data.
#[derive(Clone, Debug, PartialEq)]
pub struct SyncedField {
    /// What the game calls it. Together with the entity's type, this tells the field in any version.
    pub name: FieldName,
    /// Its index in 26.1.2.
    pub index: u8,
    /// What it holds.
    pub value: Field,
}

/// The value of one synced field.
#[derive(Clone, Debug, PartialEq)]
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
    /// An optional text component, as plain text.
    Text(Option<String>),
    /// A stack, or nothing.
    Stack(Option<ItemStack>),
    /// A pose.
    Pose(ShownPose),
    /// How far an armadillo is rolled up.
    Shell(ShellState),
    /// What a copper golem does at a chest.
    Golem(GolemState),
    /// How far a copper golem has oxidized.
    Weathering(Weathering),
    /// What a sniffer is doing.
    Sniffer(SnifferState),
    /// An optional block.
    Block(Option<BlockPos>),
    /// An optional entity.
    Entity(Option<EntityId>),
    /// An optional UUID.
    Uuid(Option<Uuid>),
    /// An entry of the type's registry of variants.
    Variant(Climate),
    /// An entry of the type's registry of sound variants, such as `moody`.
    Voice(&'static str),
    /// A villager's type, profession and level.
    Villager(VillagerType, Career),
}

closed_set! {
    /// Every pose that clients know. A pose's [`index`](brain_host::Key::index) is its number in the protocol, from 1.19.3 on.
    ShownPose {
        Standing = "standing",
        FallFlying = "fall_flying",
        Sleeping = "sleeping",
        Swimming = "swimming",
        SpinAttack = "spin_attack",
        Crouching = "crouching",
        LongJumping = "long_jumping",
        Dying = "dying",
        Croaking = "croaking",
        UsingTongue = "using_tongue",
        Sitting = "sitting",
        Roaring = "roaring",
        Sniffing = "sniffing",
        Emerging = "emerging",
        Digging = "digging",
        Sliding = "sliding",
        Shooting = "shooting",
        Inhaling = "inhaling",
    }
}

closed_set! {
    /// The game's name for a synced field, in lower case and without `DATA_` and `_ID`.
    FieldName {
        AgeLocked = "age_locked",
        AirSupply = "air_supply",
        ArmadilloState = "armadillo_state",
        Baby = "baby",
        BoostTime = "boost_time",
        CanDuplicate = "can_duplicate",
        CanMove = "can_move",
        ClientAngerLevel = "client_anger_level",
        Converting = "converting",
        CopperGolemState = "copper_golem_state",
        CustomName = "custom_name",
        CustomNameVisible = "custom_name_visible",
        Dancing = "dancing",
        Dash = "dash",
        DropSeedAtTick = "drop_seed_at_tick",
        DrownedConversion = "drowned_conversion",
        Flags = "flags",
        FromBucket = "from_bucket",
        HasLeftHorn = "has_left_horn",
        HasRightHorn = "has_right_horn",
        Health = "health",
        HomePos = "home_pos",
        ImmuneToZombification = "immune_to_zombification",
        IsActive = "is_active",
        IsChargingCrossbow = "is_charging_crossbow",
        IsDancing = "is_dancing",
        IsLeashHolder = "is_leash_holder",
        IsScreamingGoat = "is_screaming_goat",
        IsTearingDown = "is_tearing_down",
        Item = "item",
        LastPoseChangeTick = "last_pose_change_tick",
        LivingEntityFlags = "living_entity_flags",
        MobFlags = "mob_flags",
        NoGravity = "no_gravity",
        OwnerUuid = "owneruuid",
        PlayingDead = "playing_dead",
        Pose = "pose",
        SharedFlags = "shared_flags",
        Silent = "silent",
        Size = "size",
        SleepingPos = "sleeping_pos",
        SoundVariant = "sound_variant",
        SpecialType = "special_type",
        State = "state",
        StaysStill = "stays_still",
        TicksFrozen = "ticks_frozen",
        TongueTarget = "tongue_target",
        UnhappyCounter = "unhappy_counter",
        Value = "value",
        Variant = "variant",
        VillagerData = "villager_data",
        VillagerDataFinalized = "villager_data_finalized",
        WeatherState = "weather_state",
        Wool = "wool",
    }
}
