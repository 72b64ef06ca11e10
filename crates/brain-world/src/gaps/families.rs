//! How much of each block family's rules a world has.

use std::sync::LazyLock;

use brain_data::{BlockId, BlockState, Family, blocks};

use crate::families::has_rules;

/// When a block does something in the game that it does not here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lacks {
    Never,
    Always,
    /// It grows or changes by chance, which matters only to a machine that notices or harvests it.
    Growth,
    /// It grows by chance into something else, or something that mobs use.
    Ripening,
    CactusDrops,
    Melting,
    Decay,
    Burning,
    Smelting,
    Brewing,
    Crafting,
    Dispensing,
    /// A hopper could fill it, or a comparator read it.
    Slots,
    /// It gives a signal that is not simulated.
    Signal,
    /// Rain or dripstone could fill it.
    Filling,
    Soaking,
    /// It keeps its distance from the ground up to date, and falls if that is too great.
    Settling,
}

/// A family that is named nowhere follows the one that it extends, and in the end lacks everything.
pub(super) fn lacks(state: BlockState) -> Lacks {
    static BY_BLOCK: LazyLock<Vec<Lacks>> = LazyLock::new(|| BlockId::all().map(of_block).collect());
    BY_BLOCK[state.block().index()]
}

fn of_block(block: BlockId) -> Lacks {
    match block.family() {
        Family::Plain if block == blocks::POTENT_SULFUR => Lacks::Always,
        Family::Plain => Lacks::Never,
        family => family.lineage().find_map(of_family).unwrap_or(Lacks::Always),
    }
}

#[rustfmt::skip]
fn of_family(family: Family) -> Option<Lacks> {
    use Family::*;
    Some(match family {
        BambooSapling | BambooStalk | BuddingAmethyst | ChorusFlower | Cocoa | Eyeblossom | GrowingPlant | Mushroom
        | NetherWart | PointedDripstone | RedstoneOre | Stem | AttachedStem | SweetBerryBush | Vine => Lacks::Growth,
        DriedGhast | PitcherCrop | Sapling | TurtleEgg => Lacks::Ripening,
        Cactus => Lacks::CactusDrops,
        FrostedIce => Lacks::Always,
        Ice | SnowLayer => Lacks::Melting,
        Leaves => Lacks::Decay,
        Fire => Lacks::Burning,
        AbstractFurnace => Lacks::Smelting,
        BrewingStand => Lacks::Brewing,
        Crafter => Lacks::Crafting,
        Dropper => Lacks::Never,
        Dispenser => Lacks::Dispensing,
        ChiseledBookShelf | DecoratedPot | Shelf => Lacks::Slots,
        EndPortalFrame | Jukebox | RespawnAnchor => Lacks::Signal,
        AbstractCauldron => Lacks::Filling,
        Sponge => Lacks::Soaking,
        Scaffolding => Lacks::Settling,
        // Bodies have the rules of these.
        Campfire | Hay | Honey | Ladder | LilyPad | Magma | Mud | PowderSnow | Slime | SoulSand | Web
        | WitherRose => Lacks::Never,
        // These act only on players, or when a player uses them.
        Beacon | Brushable | Cake | CartographyTable | CraftingTable | EnchantingTable | Grindstone
        | Infested | Loom | Pumpkin | Stonecutter => Lacks::Never,
        // These change only their looks, if anything.
        AbstractBanner | AbstractSkull | Air | Amethyst | Azalea | Barrier | BaseCoralPlantType | BigDripleafStem
        | BonemealableFeaturePlacer | Bush | CactusFlower | Carpet | ChorusPlant | Coral | CryingObsidian
        | DropExperience | DryVegetation | FireflyBush | Flower | FlowerBed | FlowerPot | GlazedTerracotta
        | HalfTransparent | HangingMoss | HangingRoots | HeavyCore | HugeMushroom | Lantern | LeafLitter | Light
        | MangroveRoots | MossyCarpet | Multiface | NetherFungus | NetherRoots | NetherSprouts | Netherrack | Nylium
        | Rod | RootedDirt | RotatedPillar | SeaPickle | Seagrass | ShelfMushroom | Sign | Slab | Snowy
        | SporeBlossom | StructureVoid | TallGrass | Torch | WeatheringCopperFull | WetSponge => Lacks::Never,
        _ if has_rules(family) => Lacks::Never,
        _ => return None,
    })
}
