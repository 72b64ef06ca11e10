//! The ids and tags without which each of the game's mobs loses a part of its work.

use brain_host::AnyKey::{self, Block, Damage, Entity, Fluid, Item};
use brain_host::{BlockKey, DamageKey, EntityKey, FluidKey, ItemKey};

/// What sensors, targeting and the choice of places to walk to ask about for any mob.
pub(crate) const OF_EVERY_MOB: [AnyKey; 3] =
    [Entity(EntityKey::Player), Fluid(FluidKey::Water), Damage(DamageKey::NoAnger)];

pub(crate) fn of(mob: &str) -> &'static [AnyKey] {
    match mob {
        "allay" => &[
            Block(BlockKey::Jukebox),
            Block(BlockKey::NoteBlock),
            Item(ItemKey::DuplicatesAllays),
            Damage(DamageKey::PanicCauses),
        ],
        "armadillo" => &[
            Item(ItemKey::ArmadilloFood),
            Item(ItemKey::Brush),
            Entity(EntityKey::Undead),
            Damage(DamageKey::PanicEnvironmentalCauses),
        ],
        "axolotl" => &[
            Item(ItemKey::AxolotlFood),
            Entity(EntityKey::AxolotlAlwaysHostiles),
            Entity(EntityKey::AxolotlHuntTargets),
            Fluid(FluidKey::AxolotlTriesToFind),
        ],
        "breeze" => &[Entity(EntityKey::IronGolem), Fluid(FluidKey::EntityFloatable)],
        "camel" => &[Item(ItemKey::CamelFood), Damage(DamageKey::PanicCauses)],
        "camel_husk" => &[Item(ItemKey::CamelHuskFood), Damage(DamageKey::PanicCauses)],
        "chicken" => &[Item(ItemKey::ChickenFood), Damage(DamageKey::PanicCauses)],
        "copper_golem" => &[
            Block(BlockKey::Chest),
            Block(BlockKey::CopperChests),
            Block(BlockKey::MobInteractableDoors),
            Damage(DamageKey::PanicCauses),
        ],
        "cow" => &[Item(ItemKey::CowFood), Damage(DamageKey::PanicCauses)],
        "creaking" => &[Item(ItemKey::GazeDisguiseEquipment)],
        "frog" => &[
            Block(BlockKey::FrogPreferJumpTo),
            Block(BlockKey::Frogspawn),
            Item(ItemKey::FrogFood),
            Entity(EntityKey::FrogFood),
            Fluid(FluidKey::FrogTriesToFindLandNear),
            Fluid(FluidKey::SupportsFrogspawn),
            Damage(DamageKey::PanicCauses),
        ],
        "goat" => &[
            Block(BlockKey::SnapsGoatHorn),
            Item(ItemKey::GoatFood),
            Damage(DamageKey::MobAttackNoAggro),
            Damage(DamageKey::PanicCauses),
        ],
        "happy_ghast" => &[
            Item(ItemKey::HappyGhastFood),
            Item(ItemKey::HappyGhastTemptItems),
            Entity(EntityKey::FollowableFriendlyMobs),
            Damage(DamageKey::PanicCauses),
        ],
        "hoglin" => &[Block(BlockKey::HoglinRepellents), Entity(EntityKey::Piglin), Damage(DamageKey::MobAttack)],
        "husk" | "zombie" | "zombie_villager" => &[
            Block(BlockKey::MobInteractableDoors),
            Block(BlockKey::TurtleEgg),
            Item(ItemKey::Eggs),
            Entity(EntityKey::Villager),
            Entity(EntityKey::IronGolem),
        ],
        "iron_golem" => &[
            Item(ItemKey::Poppy),
            Entity(EntityKey::CandidateForIronGolemGift),
            Entity(EntityKey::Villager),
            Damage(DamageKey::MobAttack),
        ],
        "magma_cube" | "slime" => &[Entity(EntityKey::IronGolem)],
        "nautilus" => &[
            Item(ItemKey::NautilusFood),
            Entity(EntityKey::NautilusHostiles),
            Damage(DamageKey::MobAttack),
            Damage(DamageKey::PanicCauses),
        ],
        "pig" => &[Item(ItemKey::PigFood), Damage(DamageKey::PanicCauses)],
        "piglin" => &[
            Block(BlockKey::MobInteractableDoors),
            Block(BlockKey::PiglinRepellents),
            Item(ItemKey::Crossbow),
            Item(ItemKey::GoldIngot),
            Item(ItemKey::GoldNugget),
            Item(ItemKey::IgnoredByPiglinBabies),
            Item(ItemKey::PiglinFood),
            Item(ItemKey::PiglinLoved),
            Item(ItemKey::PiglinPreferredWeapons),
            Item(ItemKey::PiglinRepellents),
            Item(ItemKey::PiglinSafeArmor),
            Entity(EntityKey::Hoglin),
        ],
        "piglin_brute" => &[Block(BlockKey::MobInteractableDoors), Item(ItemKey::GoldenAxe), Entity(EntityKey::Piglin)],
        "sheep" => &[
            Block(BlockKey::Dirt),
            Block(BlockKey::EdibleForSheep),
            Block(BlockKey::GrassBlock),
            Item(ItemKey::SheepFood),
            Damage(DamageKey::PanicCauses),
        ],
        "sniffer" => &[
            Block(BlockKey::SnifferDiggableBlock),
            Item(ItemKey::SnifferEgg),
            Item(ItemKey::SnifferFood),
            Damage(DamageKey::PanicCauses),
        ],
        "tadpole" => &[Item(ItemKey::FrogFood), Damage(DamageKey::PanicCauses)],
        "villager" => &[
            Block(BlockKey::Bell),
            Block(BlockKey::Composter),
            Block(BlockKey::Farmland),
            Block(BlockKey::MobInteractableDoors),
            Block(BlockKey::PreventMobSpawningInside),
            Block(BlockKey::VillagerBabiesCanJumpOnBed),
            Block(BlockKey::VillagersCanSleepOnBed),
            Item(ItemKey::BoneMeal),
            Item(ItemKey::Bread),
            Item(ItemKey::VillagerPicksUp),
            Item(ItemKey::VillagerPlantableSeeds),
            Item(ItemKey::Wheat),
            Item(ItemKey::WheatSeeds),
            Entity(EntityKey::IronGolem),
            Entity(EntityKey::Zombie),
        ],
        "warden" => &[Damage(DamageKey::BypassesInvulnerability), Damage(DamageKey::SonicBoom)],
        "zoglin" => &[Damage(DamageKey::MobAttack)],
        "zombie_nautilus" => {
            &[Item(ItemKey::NautilusFood), Entity(EntityKey::NautilusHostiles), Damage(DamageKey::MobAttack)]
        }
        _ => &[],
    }
}
