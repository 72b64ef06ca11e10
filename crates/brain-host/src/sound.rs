//! What minds play.

use brain_core::closed_set;

use crate::own_keys::{DefineError, OwnKeys, open_set};

static OWN_SOUNDS: OwnKeys<(), 256> = OwnKeys::new();

impl Sound {
    /// A sound of one's own, such as `forest:entity.deer.bellow`. The same name gives the same sound again.
    ///
    /// # Errors
    /// The name has no namespace of its own, or 256 sounds are defined already.
    pub fn define(name: &str) -> Result<Self, DefineError> {
        OWN_SOUNDS.define(name, ()).map(Self::Own)
    }
}

open_set! {
    /// The sounds that minds play.
    Sound and OWN_SOUNDS {
        AllayAmbientWithItem = "minecraft:entity.allay.ambient_with_item",
        AllayAmbientWithoutItem = "minecraft:entity.allay.ambient_without_item",
        AllayItemGiven = "minecraft:entity.allay.item_given",
        AllayItemTaken = "minecraft:entity.allay.item_taken",
        AllayItemThrown = "minecraft:entity.allay.item_thrown",
        AmethystBlockChime = "minecraft:block.amethyst_block.chime",
        ArmadilloAmbient = "minecraft:entity.armadillo.ambient",
        ArmadilloLand = "minecraft:entity.armadillo.land",
        ArmadilloRoll = "minecraft:entity.armadillo.roll",
        ArmadilloUnrollFinish = "minecraft:entity.armadillo.unroll_finish",
        ArmadilloUnrollStart = "minecraft:entity.armadillo.unroll_start",
        AxolotlAttack = "minecraft:entity.axolotl.attack",
        AxolotlIdleAir = "minecraft:entity.axolotl.idle_air",
        AxolotlIdleWater = "minecraft:entity.axolotl.idle_water",
        BreezeCharge = "minecraft:entity.breeze.charge",
        BreezeInhale = "minecraft:entity.breeze.inhale",
        BreezeJump = "minecraft:entity.breeze.jump",
        BreezeLand = "minecraft:entity.breeze.land",
        BreezeShoot = "minecraft:entity.breeze.shoot",
        BreezeSlide = "minecraft:entity.breeze.slide",
        CamelHuskSit = "minecraft:entity.camel_husk.sit",
        CamelHuskStand = "minecraft:entity.camel_husk.stand",
        CamelSit = "minecraft:entity.camel.sit",
        CamelStand = "minecraft:entity.camel.stand",
        CopperGolemItemDrop = "minecraft:entity.copper_golem.item_drop",
        CopperGolemItemNoDrop = "minecraft:entity.copper_golem.item_no_drop",
        CopperGolemNoItemGet = "minecraft:entity.copper_golem.no_item_get",
        CopperGolemNoItemNoGet = "minecraft:entity.copper_golem.no_item_no_get",
        CreakingActivate = "minecraft:entity.creaking.activate",
        CreakingAmbient = "minecraft:entity.creaking.ambient",
        CreakingAttack = "minecraft:entity.creaking.attack",
        CreakingDeactivate = "minecraft:entity.creaking.deactivate",
        CreakingFreeze = "minecraft:entity.creaking.freeze",
        CreakingUnfreeze = "minecraft:entity.creaking.unfreeze",
        CropPlant = "minecraft:item.crop.plant",
        FrogEat = "minecraft:entity.frog.eat",
        FrogLaySpawn = "minecraft:entity.frog.lay_spawn",
        FrogLongJump = "minecraft:entity.frog.long_jump",
        FrogStep = "minecraft:entity.frog.step",
        FrogTongue = "minecraft:entity.frog.tongue",
        GoatHornBreak = "minecraft:entity.goat.horn_break",
        GoatLongJump = "minecraft:entity.goat.long_jump",
        GoatPrepareRam = "minecraft:entity.goat.prepare_ram",
        GoatRamImpact = "minecraft:entity.goat.ram_impact",
        GoatScreamingLongJump = "minecraft:entity.goat.screaming.long_jump",
        GoatScreamingPrepareRam = "minecraft:entity.goat.screaming.prepare_ram",
        GoatScreamingRamImpact = "minecraft:entity.goat.screaming.ram_impact",
        GoatStep = "minecraft:entity.goat.step",
        HoglinAmbient = "minecraft:entity.hoglin.ambient",
        HoglinAngry = "minecraft:entity.hoglin.angry",
        HoglinAttack = "minecraft:entity.hoglin.attack",
        HoglinConvertedToZombified = "minecraft:entity.hoglin.converted_to_zombified",
        HoglinRetreat = "minecraft:entity.hoglin.retreat",
        IronGolemAttack = "minecraft:entity.iron_golem.attack",
        NautilusDash = "minecraft:entity.nautilus.dash",
        PiglinAdmiringItem = "minecraft:entity.piglin.admiring_item",
        PiglinAmbient = "minecraft:entity.piglin.ambient",
        PiglinAngry = "minecraft:entity.piglin.angry",
        PiglinBruteAmbient = "minecraft:entity.piglin_brute.ambient",
        PiglinBruteAngry = "minecraft:entity.piglin_brute.angry",
        PiglinBruteConvertedToZombified = "minecraft:entity.piglin_brute.converted_to_zombified",
        PiglinCelebrate = "minecraft:entity.piglin.celebrate",
        PiglinConvertedToZombified = "minecraft:entity.piglin.converted_to_zombified",
        PiglinJealous = "minecraft:entity.piglin.jealous",
        PiglinRetreat = "minecraft:entity.piglin.retreat",
        SnifferDiggingStop = "minecraft:entity.sniffer.digging_stop",
        SnifferDropSeed = "minecraft:entity.sniffer.drop_seed",
        SnifferEggPlop = "minecraft:block.sniffer_egg.plop",
        SnifferHappy = "minecraft:entity.sniffer.happy",
        SnifferScenting = "minecraft:entity.sniffer.scenting",
        SnifferSniffing = "minecraft:entity.sniffer.sniffing",
        TurtleEggBreak = "minecraft:entity.turtle.egg_break",
        VillagerCelebrate = "minecraft:entity.villager.celebrate",
        VillagerWorkArmorer = "minecraft:entity.villager.work_armorer",
        VillagerWorkButcher = "minecraft:entity.villager.work_butcher",
        VillagerWorkCartographer = "minecraft:entity.villager.work_cartographer",
        VillagerWorkCleric = "minecraft:entity.villager.work_cleric",
        VillagerWorkFarmer = "minecraft:entity.villager.work_farmer",
        VillagerWorkFisherman = "minecraft:entity.villager.work_fisherman",
        VillagerWorkFletcher = "minecraft:entity.villager.work_fletcher",
        VillagerWorkLeatherworker = "minecraft:entity.villager.work_leatherworker",
        VillagerWorkLibrarian = "minecraft:entity.villager.work_librarian",
        VillagerWorkMason = "minecraft:entity.villager.work_mason",
        VillagerWorkShepherd = "minecraft:entity.villager.work_shepherd",
        VillagerWorkToolsmith = "minecraft:entity.villager.work_toolsmith",
        VillagerWorkWeaponsmith = "minecraft:entity.villager.work_weaponsmith",
        WardenAgitated = "minecraft:entity.warden.agitated",
        WardenAmbient = "minecraft:entity.warden.ambient",
        WardenAngry = "minecraft:entity.warden.angry",
        WardenAttackImpact = "minecraft:entity.warden.attack_impact",
        WardenDig = "minecraft:entity.warden.dig",
        WardenEmerge = "minecraft:entity.warden.emerge",
        WardenListening = "minecraft:entity.warden.listening",
        WardenListeningAngry = "minecraft:entity.warden.listening_angry",
        WardenRoar = "minecraft:entity.warden.roar",
        WardenSniff = "minecraft:entity.warden.sniff",
        WardenSonicBoom = "minecraft:entity.warden.sonic_boom",
        WardenSonicCharge = "minecraft:entity.warden.sonic_charge",
        WardenTendrilClicks = "minecraft:entity.warden.tendril_clicks",
        ZoglinAmbient = "minecraft:entity.zoglin.ambient",
        ZoglinAngry = "minecraft:entity.zoglin.angry",
        ZoglinAttack = "minecraft:entity.zoglin.attack",
        ZombieDestroyEgg = "minecraft:entity.zombie.destroy_egg",
        ZombieNautilusDash = "minecraft:entity.zombie_nautilus.dash",
        ZombifiedPiglinAmbient = "minecraft:entity.zombified_piglin.ambient",
        ZombifiedPiglinAngry = "minecraft:entity.zombified_piglin.angry",
    }
}

closed_set! {
    /// The volume slider that a sound falls under.
    SoundCategory {
        Ambient = "ambient",
        Blocks = "block",
        Hostile = "hostile",
        Neutral = "neutral",
        Players = "player",
        Weather = "weather",
    }
}
