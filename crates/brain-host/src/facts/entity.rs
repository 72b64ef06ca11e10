//! What a brain knows of any entity.

use brain_core::closed_set;
use brain_core::vanilla::{BlockPos, EntityId, EntityKey, EntityType, KeySet, Uuid, Vec3};

use crate::geometry::Aabb;

/// The facts about an entity that brains read all the time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entity {
    /// The middle of the bottom of its box.
    pub position: Vec3,
    /// Its box and eyes, in its present pose.
    pub size: Size,
    /// Its type.
    pub kind: EntityType,
    /// The yes-or-no facts that any mind may read, such as being a baby.
    pub flags: EntityFlags,
}

impl Entity {
    /// An entity with no flags.
    pub const fn new(kind: EntityType, position: Vec3, size: Size) -> Self {
        Self { position, size, kind, flags: EntityFlags::EMPTY }
    }

    /// Whether its type has this id or tag.
    #[inline]
    pub fn is(&self, key: EntityKey) -> bool {
        self.kind.is(key)
    }

    /// Whether it has this flag.
    #[inline]
    pub fn has(&self, flag: EntityFlag) -> bool {
        self.flags.contains(flag)
    }

    /// Whether it is not dying.
    #[inline]
    pub fn is_alive(&self) -> bool {
        !self.has(EntityFlag::Dying)
    }

    /// The block that its feet are in.
    #[inline]
    pub fn block(&self) -> BlockPos {
        self.position.block()
    }

    /// Where its eyes are.
    #[inline]
    pub fn eyes(&self) -> Vec3 {
        self.position.up(self.size.eye_height.into())
    }

    /// Its box.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        self.size.bounds_at(self.position)
    }
}

/// The size of a body, in blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// Along both x and z.
    pub width: f32,
    /// From the feet up.
    pub height: f32,
    /// From the feet up.
    pub eye_height: f32,
}

impl Size {
    /// The box of a body of this size that stands at `feet`.
    #[inline]
    pub fn bounds_at(self, feet: Vec3) -> Aabb {
        let half = f64::from(self.width / 2.0);
        Aabb::new(feet - Vec3::new(half, 0.0, half), feet + Vec3::new(half, self.height.into(), half))
    }
}

/// The facts about an entity that brains seldom read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Detail {
    /// Its lasting identity.
    pub uuid: Uuid,
    /// In half hearts.
    pub health: f32,
    /// In degrees: 0 faces south, and 90 west.
    pub yaw: f32,
    /// In degrees, positive downwards.
    pub pitch: f32,
    /// Like `yaw`, for the head.
    pub head_yaw: f32,
    /// What it rides.
    pub vehicle: Option<EntityId>,
    /// While it rides, the y of its seat.
    pub seat_height: f64,
    /// Who sits in its first seat.
    pub first_passenger: Option<EntityId>,
    /// Who tamed it.
    pub owner: Option<EntityId>,
    /// Who caused the last damage to it, within the past 40 ticks.
    pub last_hurt_by: Option<EntityId>,
    /// In ticks: below 0 for a baby, above 0 while it may not breed.
    pub age: i32,
    /// The size of a slime or magma cube.
    pub cube_size: Option<u8>,
}

impl Detail {
    /// A detail with every other field at zero or `None`.
    pub fn new(uuid: Uuid, health: f32) -> Self {
        Self { uuid, health, ..Self::default() }
    }
}

/// Which entities a box query is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Class {
    /// Mobs, players and armor stands, the dying included.
    Living,
    /// Dropped items.
    Items,
    /// Players, in the order in which they joined.
    Players,
}

/// A status effect on an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// 0 for level I.
    pub amplifier: u8,
    /// `None` if it is endless.
    pub ticks_left: Option<u32>,
}

impl Status {
    /// A status that lasts so long, or for ever.
    pub const fn new(amplifier: u8, ticks_left: Option<u32>) -> Self {
        Self { amplifier, ticks_left }
    }
}

/// A set of [`EntityFlag`]s.
pub type EntityFlags = KeySet<EntityFlag>;

closed_set! {
    /// A fact about an entity.
    EntityFlag {
        /// A mob, a player or an armor stand.
        Living = "living",
        /// A mob.
        Mob = "mob",
        /// Of the game's hostile class: a zombie, a slime or a hoglin, but no zombie horse.
        Hostile = "hostile",
        /// Its health is 0.
        Dying = "dying",
        /// A baby.
        Baby = "baby",
        /// A player in spectator mode.
        Spectator = "spectator",
        /// A player in creative mode.
        Creative = "creative",
        /// By its flag or its timer; not by the cooldown after a hit.
        Invulnerable = "invulnerable",
        /// Invisible.
        Invisible = "invisible",
        /// An armor stand that is a marker.
        Marker = "marker",
        /// Sneaking.
        Sneaking = "sneaking",
        /// Sprinting.
        Sprinting = "sprinting",
        /// Asleep.
        Sleeping = "sleeping",
        /// A passenger.
        Riding = "riding",
        /// Its last move down was stopped.
        OnGround = "on_ground",
        /// Touching water.
        InWater = "in_water",
        /// An animal that has been fed to breed.
        InLove = "in_love",
        /// A dropped item that cannot be picked up yet.
        PickupDelayed = "pickup_delayed",
    }
}

closed_set! {
    /// The attributes that minds and bodies read.
    Attribute {
        Armor = "minecraft:armor",
        ArmorToughness = "minecraft:armor_toughness",
        AttackDamage = "minecraft:attack_damage",
        AttackKnockback = "minecraft:attack_knockback",
        FallDamageMultiplier = "minecraft:fall_damage_multiplier",
        FlyingSpeed = "minecraft:flying_speed",
        FollowRange = "minecraft:follow_range",
        Gravity = "minecraft:gravity",
        JumpStrength = "minecraft:jump_strength",
        KnockbackResistance = "minecraft:knockback_resistance",
        MaxHealth = "minecraft:max_health",
        MovementSpeed = "minecraft:movement_speed",
        SafeFallDistance = "minecraft:safe_fall_distance",
        Scale = "minecraft:scale",
        SpawnReinforcements = "minecraft:spawn_reinforcements",
        StepHeight = "minecraft:step_height",
        TemptRange = "minecraft:tempt_range",
    }
}

closed_set! {
    /// The status effects.
    StatusEffect {
        Absorption = "minecraft:absorption",
        BadOmen = "minecraft:bad_omen",
        Blindness = "minecraft:blindness",
        BreathOfTheNautilus = "minecraft:breath_of_the_nautilus",
        ConduitPower = "minecraft:conduit_power",
        Darkness = "minecraft:darkness",
        DolphinsGrace = "minecraft:dolphins_grace",
        FireResistance = "minecraft:fire_resistance",
        Glowing = "minecraft:glowing",
        Haste = "minecraft:haste",
        HealthBoost = "minecraft:health_boost",
        HeroOfTheVillage = "minecraft:hero_of_the_village",
        Hunger = "minecraft:hunger",
        Infested = "minecraft:infested",
        InstantDamage = "minecraft:instant_damage",
        InstantHealth = "minecraft:instant_health",
        Invisibility = "minecraft:invisibility",
        JumpBoost = "minecraft:jump_boost",
        Levitation = "minecraft:levitation",
        Luck = "minecraft:luck",
        MiningFatigue = "minecraft:mining_fatigue",
        Nausea = "minecraft:nausea",
        NightVision = "minecraft:night_vision",
        Oozing = "minecraft:oozing",
        Poison = "minecraft:poison",
        RaidOmen = "minecraft:raid_omen",
        Regeneration = "minecraft:regeneration",
        Resistance = "minecraft:resistance",
        Saturation = "minecraft:saturation",
        SlowFalling = "minecraft:slow_falling",
        Slowness = "minecraft:slowness",
        Speed = "minecraft:speed",
        Strength = "minecraft:strength",
        TrialOmen = "minecraft:trial_omen",
        Unluck = "minecraft:unluck",
        WaterBreathing = "minecraft:water_breathing",
        Weakness = "minecraft:weakness",
        Weaving = "minecraft:weaving",
        WindCharged = "minecraft:wind_charged",
        Wither = "minecraft:wither",
    }
}
