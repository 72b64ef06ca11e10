//! What a brain knows of a block.

use brain_core::closed_set;
use brain_core::vanilla::KeySet;

/// The facts about one block state. A host keeps one for each state, in a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The block's id and tags.
    pub keys: BlockKeys,
    /// The tags of the fluid in it.
    pub fluid: FluidKeys,
    /// Its shape and state.
    pub flags: BlockFlags,
    /// For a composter, 0 to 8.
    pub composter_level: u8,
}

impl Block {
    /// A block that holds no fluid.
    pub const fn new(keys: BlockKeys, flags: BlockFlags) -> Self {
        Self { keys, fluid: FluidKeys::EMPTY, flags, composter_level: 0 }
    }

    /// Air.
    pub fn air() -> Self {
        Self::new(BlockKeys::EMPTY, [BlockFlag::Air, BlockFlag::NoCollision, BlockFlag::EmptyTop].into())
    }

    /// Whether it has this id or tag.
    #[inline]
    pub fn is(self, key: BlockKey) -> bool {
        self.keys.contains(key)
    }

    /// Whether it has this flag.
    #[inline]
    pub fn has(self, flag: BlockFlag) -> bool {
        self.flags.contains(flag)
    }

    /// Whether the fluid in it has this tag.
    #[inline]
    pub fn holds(self, fluid: FluidKey) -> bool {
        self.fluid.contains(fluid)
    }
}

/// The light at a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Light {
    /// 0 to 15: the greater of block light, and sky light less the night's darkening.
    pub brightness: u8,
    /// 0 to 15, whatever the time of day.
    pub sky: u8,
    /// The y just above the column's highest block that blocks motion or holds a fluid.
    pub surface: i32,
}

impl Light {
    /// Daylight under an open sky, in a column whose surface is at this height.
    pub const fn daylight(surface: i32) -> Self {
        Self { brightness: 15, sky: 15, surface }
    }

    /// Whether the sky's full light reaches the block.
    pub const fn sees_sky(self) -> bool {
        self.sky >= 15
    }
}

/// A set of [`BlockKey`]s.
pub type BlockKeys = KeySet<BlockKey>;
/// A set of [`FluidKey`]s.
pub type FluidKeys = KeySet<FluidKey>;
/// A set of [`BlockFlag`]s.
pub type BlockFlags = KeySet<BlockFlag>;

closed_set! {
    /// The blocks and block tags that brains ask about.
    BlockKey {
        Bell = "minecraft:bell",
        Chest = "minecraft:chest",
        Composter = "minecraft:composter",
        CrimsonNylium = "minecraft:crimson_nylium",
        Dirt = "minecraft:dirt",
        Farmland = "minecraft:farmland",
        Frogspawn = "minecraft:frogspawn",
        GrassBlock = "minecraft:grass_block",
        HoneyBlock = "minecraft:honey_block",
        Jukebox = "minecraft:jukebox",
        NoteBlock = "minecraft:note_block",
        PowderSnow = "minecraft:powder_snow",
        SoulCampfire = "minecraft:soul_campfire",
        TrappedChest = "minecraft:trapped_chest",
        TurtleEgg = "minecraft:turtle_egg",
        Water = "minecraft:water",
        CopperChests = "#minecraft:copper_chests",
        EdibleForSheep = "#minecraft:edible_for_sheep",
        FrogPreferJumpTo = "#minecraft:frog_prefer_jump_to",
        HoglinRepellents = "#minecraft:hoglin_repellents",
        MobInteractableDoors = "#minecraft:mob_interactable_doors",
        PiglinRepellents = "#minecraft:piglin_repellents",
        PreventMobSpawningInside = "#minecraft:prevent_mob_spawning_inside",
        SnapsGoatHorn = "#minecraft:snaps_goat_horn",
        SnifferDiggableBlock = "#minecraft:sniffer_diggable_block",
        SupportsFrogspawn = "#minecraft:supports_frogspawn",
        VillagerBabiesCanJumpOnBed = "#minecraft:villager_babies_can_jump_on_bed",
        VillagersCanSleepOnBed = "#minecraft:villagers_can_sleep_on_bed",
    }
}

closed_set! {
    /// The fluid tags that brains ask about.
    FluidKey {
        Water = "#minecraft:water",
        EntityFloatable = "#minecraft:entity_floatable",
        AxolotlTriesToFind = "#minecraft:axolotl_tries_to_find",
        FrogTriesToFindLandNear = "#minecraft:frog_tries_to_find_land_near",
        SupportsFrogspawn = "#minecraft:supports_frogspawn",
    }
}

closed_set! {
    /// A fact about a block state.
    BlockFlag {
        /// Any kind of air.
        Air = "air",
        /// Water, lava or a bubble column, and not just a waterlogged block.
        Liquid = "liquid",
        /// It holds a fluid.
        AnyFluid = "any_fluid",
        /// The game's legacy "solid" flag: true of slabs, beds and doors, but not of carpets.
        Solid = "solid",
        /// A full cube that cannot be seen through.
        OpaqueCube = "opaque_cube",
        /// Its collision shape is the whole cube.
        FullCube = "full_cube",
        /// Its collision shape is empty.
        NoCollision = "no_collision",
        /// Its top face supports anything.
        SturdyTop = "sturdy_top",
        /// The top face of its collision shape is whole.
        FullTop = "full_top",
        /// Its collision shape has no top face at the top of the cube.
        EmptyTop = "empty_top",
        /// A swimmer's path may go through it.
        Swimmable = "swimmable",
        /// It can give a redstone signal.
        SignalSource = "signal_source",
        /// Fire, lava, magma, a lit campfire, a lava cauldron, a wither rose, a berry bush, cactus or powder snow.
        Dangerous = "dangerous",
        /// Cobweb, cactus, any glass or glass pane, leaves, a conduit, plain or frosted ice, TNT, glowstone, a beacon or a sea lantern.
        BadGolemFloor = "bad_golem_floor",
        /// An open door.
        Open = "open",
        /// A lit campfire.
        Lit = "lit",
        /// A bed that someone lies in.
        Occupied = "occupied",
        /// Wheat, carrots, potatoes, beetroots or the torchflower crop.
        Crop = "crop",
        /// A crop at its greatest age.
        Ripe = "ripe",
    }
}
