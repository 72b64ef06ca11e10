//! The ready-made entity types.

use brain_host::Attribute::{self, AttackDamage, FollowRange, TemptRange};
use brain_host::MobCategory::{self, *};
use brain_host::{EntityKeys, EntityType, Size};

use super::answers_to;

/// What all entities of a type start with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    category: MobCategory,
    pub(crate) size: Size,
    pub(crate) baby_size: Size,
    /// 0 if it is not living.
    pub(crate) health: f64,
    pub(crate) speed: f64,
    pub(crate) attributes: &'static [(Attribute, f64)],
}

impl Kind {
    pub(crate) fn named(name: &str) -> Option<(Self, EntityType)> {
        let number = KINDS.iter().position(|kind| kind.name == name)?;
        let keys = EntityKeys::matching(|key| answers_to(name, key, TAGS));
        Some((KINDS[number], EntityType::new(number as u32, KINDS[number].category, keys)))
    }

    const fn living(self, health: f64, speed: f64) -> Self {
        Self { health, speed, ..self }
    }

    const fn baby(self, [width, height, eye_height]: [f32; 3]) -> Self {
        Self { baby_size: Size { width, height, eye_height }, ..self }
    }

    const fn with(self, attributes: &'static [(Attribute, f64)]) -> Self {
        Self { attributes, ..self }
    }
}

const fn kind(name: &'static str, category: MobCategory, [width, height, eye_height]: [f32; 3]) -> Kind {
    let size = Size { width, height, eye_height };
    Kind { name, category, size, baby_size: size, health: 0.0, speed: 0.0, attributes: &[] }
}

#[rustfmt::skip]
const KINDS: &[Kind] = &[
    kind("allay", Creature, [0.35, 0.6, 0.36]).living(20.0, 0.1).with(&[(AttackDamage, 2.0)]),
    kind("armadillo", Creature, [0.7, 0.65, 0.26]).living(12.0, 0.14).baby([0.42, 0.39, 0.21875]),
    kind("armor_stand", Misc, [0.5, 1.975, 1.7775]).living(20.0, 0.7),
    kind("axolotl", Axolotls, [0.75, 0.42, 0.2751]).living(14.0, 1.0).baby([0.375, 0.21, 0.09375])
        .with(&[(AttackDamage, 2.0)]),
    kind("breeze", Monster, [0.6, 1.77, 1.3452]).living(30.0, 0.63).with(&[(FollowRange, 24.0), (AttackDamage, 3.0)]),
    kind("camel", Creature, [1.7, 2.375, 2.275]).living(32.0, 0.09).baby([0.95, 1.4, 1.38]),
    kind("camel_husk", Monster, [1.7, 2.375, 2.275]).living(32.0, 0.09),
    kind("cat", Creature, [0.6, 0.7, 0.35]).living(10.0, 0.3).baby([0.3, 0.35, 0.175]).with(&[(AttackDamage, 3.0)]),
    kind("cod", WaterAmbient, [0.5, 0.3, 0.195]).living(3.0, 0.7),
    kind("copper_golem", Misc, [0.49, 0.98, 0.8125]).living(12.0, 0.2),
    kind("cow", Creature, [0.9, 1.4, 1.3]).living(10.0, 0.2).baby([0.45, 0.7, 0.665]),
    kind("creaking", Monster, [0.9, 2.7, 2.3]).living(1.0, 0.4).with(&[(FollowRange, 32.0), (AttackDamage, 3.0)]),
    kind("creeper", Monster, [0.6, 1.7, 1.445]).living(20.0, 0.25).with(&[(AttackDamage, 2.0)]),
    kind("drowned", Monster, [0.6, 1.95, 1.74]).living(20.0, 0.23).baby([0.49, 0.99, 0.775])
        .with(&[(FollowRange, 35.0), (AttackDamage, 3.0)]),
    kind("evoker", Monster, [0.6, 1.95, 1.6575]).living(24.0, 0.5).with(&[(FollowRange, 12.0), (AttackDamage, 2.0)]),
    kind("frog", Creature, [0.5, 0.5, 0.425]).living(10.0, 1.0).with(&[(AttackDamage, 10.0)]),
    kind("ghast", Monster, [4.0, 4.0, 2.6]).living(10.0, 0.7).with(&[(FollowRange, 100.0)]),
    kind("goat", Creature, [0.9, 1.3, 1.105]).living(10.0, 0.2).baby([0.45, 0.65, 0.59375])
        .with(&[(AttackDamage, 2.0)]),
    kind("guardian", Monster, [0.85, 0.85, 0.425]).living(30.0, 0.5).with(&[(AttackDamage, 6.0)]),
    kind("happy_ghast", Creature, [4.0, 4.0, 2.6]).living(20.0, 0.05).baby([0.95, 0.95, 0.46875])
        .with(&[(TemptRange, 16.0)]),
    kind("hoglin", Monster, [1.3964844, 1.4, 1.19]).living(40.0, 0.3).baby([0.75, 0.85, 0.625])
        .with(&[(AttackDamage, 6.0)]),
    kind("husk", Monster, [0.6, 1.95, 1.74]).living(20.0, 0.23).baby([0.49, 0.99, 0.825])
        .with(&[(FollowRange, 35.0), (AttackDamage, 3.0)]),
    kind("illusioner", Monster, [0.6, 1.95, 1.6575]).living(32.0, 0.5)
        .with(&[(FollowRange, 18.0), (AttackDamage, 2.0)]),
    kind("iron_golem", Misc, [1.4, 2.7, 2.295]).living(100.0, 0.25).with(&[(AttackDamage, 15.0)]),
    kind("item", Misc, [0.25, 0.25, 0.2125]),
    kind("magma_cube", Monster, [0.52, 0.52, 0.325]).living(20.0, 0.2).with(&[(AttackDamage, 2.0)]),
    kind("nautilus", WaterCreature, [0.875, 0.95, 0.2751]).living(15.0, 1.0).baby([0.4375, 0.475, 0.13755])
        .with(&[(AttackDamage, 3.0)]),
    kind("oak_boat", Misc, [1.375, 0.5625, 0.5625]),
    kind("piglin", Monster, [0.6, 1.95, 1.79]).living(16.0, 0.35).baby([0.49, 0.98, 0.78]).with(&[(AttackDamage, 5.0)]),
    kind("piglin_brute", Monster, [0.6, 1.95, 1.79]).living(50.0, 0.35)
        .with(&[(FollowRange, 12.0), (AttackDamage, 7.0)]),
    kind("pillager", Monster, [0.6, 1.95, 1.6575]).living(24.0, 0.35).with(&[(FollowRange, 32.0), (AttackDamage, 5.0)]),
    kind("player", Misc, [0.6, 1.8, 1.62]).living(20.0, 0.1).with(&[(AttackDamage, 1.0)]),
    kind("pufferfish", WaterAmbient, [0.7, 0.7, 0.455]).living(3.0, 0.7),
    kind("ravager", Monster, [1.95, 2.2, 1.87]).living(100.0, 0.3).with(&[(FollowRange, 32.0), (AttackDamage, 12.0)]),
    kind("sheep", Creature, [0.9, 1.3, 1.235]).living(8.0, 0.23).baby([0.45, 0.65, 0.6175]),
    kind("skeleton", Monster, [0.6, 1.99, 1.74]).living(20.0, 0.25).with(&[(AttackDamage, 2.0)]),
    kind("slime", Monster, [0.52, 0.52, 0.325]).living(20.0, 0.7).with(&[(AttackDamage, 2.0)]),
    kind("sniffer", Creature, [1.9, 1.75, 1.05]).living(14.0, 0.1).baby([0.95, 0.875, 0.525]),
    kind("spider", Monster, [1.4, 0.9, 0.65]).living(16.0, 0.3).with(&[(AttackDamage, 2.0)]),
    kind("squid", WaterCreature, [0.8, 0.8, 0.4]).living(10.0, 0.7).baby([0.5, 0.63, 0.37]),
    kind("tadpole", Creature, [0.4, 0.3, 0.195]).living(6.0, 1.0),
    kind("vex", Monster, [0.4, 0.8, 0.51875]).living(14.0, 0.7).with(&[(AttackDamage, 4.0)]),
    kind("villager", Misc, [0.6, 1.95, 1.62]).living(20.0, 0.5).baby([0.49, 0.98, 0.63]),
    kind("vindicator", Monster, [0.6, 1.95, 1.6575]).living(24.0, 0.35)
        .with(&[(FollowRange, 12.0), (AttackDamage, 5.0)]),
    kind("warden", Monster, [0.9, 2.9, 2.465]).living(500.0, 0.3).with(&[(FollowRange, 24.0), (AttackDamage, 30.0)]),
    kind("witch", Monster, [0.6, 1.95, 1.62]).living(26.0, 0.25).with(&[(AttackDamage, 2.0)]),
    kind("wither", Monster, [0.9, 3.5, 2.975]).living(300.0, 0.6).with(&[(FollowRange, 40.0), (AttackDamage, 2.0)]),
    kind("wither_skeleton", Monster, [0.7, 2.4, 2.1]).living(20.0, 0.25).with(&[(AttackDamage, 2.0)]),
    kind("zoglin", Monster, [1.3964844, 1.4, 1.19]).living(40.0, 0.3).baby([0.75, 0.85, 0.625])
        .with(&[(AttackDamage, 6.0)]),
    kind("zombie", Monster, [0.6, 1.95, 1.74]).living(20.0, 0.23).baby([0.49, 0.99, 0.775])
        .with(&[(FollowRange, 35.0), (AttackDamage, 3.0)]),
    kind("zombie_horse", Monster, [1.3964844, 1.6, 1.52]).living(25.0, 0.225).baby([0.9775391, 1.12, 1.064]),
    kind("zombie_nautilus", Monster, [0.875, 0.95, 0.2751]).living(15.0, 1.1).with(&[(AttackDamage, 3.0)]),
    kind("zombie_villager", Monster, [0.6, 1.95, 1.74]).living(20.0, 0.23).baby([0.49, 0.99, 0.67])
        .with(&[(FollowRange, 35.0), (AttackDamage, 3.0)]),
    kind("zombified_piglin", Monster, [0.6, 1.95, 1.79]).living(20.0, 0.23).baby([0.49, 0.99, 0.78])
        .with(&[(FollowRange, 35.0), (AttackDamage, 5.0)]),
];

#[rustfmt::skip]
const TAGS: &[(&str, &str)] = &[
    ("#minecraft:axolotl_always_hostiles", "drowned guardian"),
    ("#minecraft:axolotl_hunt_targets", "cod pufferfish squid tadpole"),
    ("#minecraft:followable_friendly_mobs", "armadillo camel cat cow goat happy_ghast sheep sniffer villager"),
    ("#minecraft:frog_food", "magma_cube slime"),
    ("#minecraft:nautilus_hostiles", "pufferfish"),
    ("#minecraft:undead", "camel_husk drowned husk skeleton wither wither_skeleton zoglin zombie zombie_horse \
        zombie_nautilus zombie_villager zombified_piglin"),
];
